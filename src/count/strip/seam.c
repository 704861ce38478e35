/* Fields are given out as they fall vacant, so no two blocks lay out their states alike. But a
 * register can be named by when it is next used, and a vertex by when it leaves. Under those names,
 * two visits that do the same have the same hash. */
#include "count/strip/strip.h"

#include <stdlib.h>
#include <string.h>

/* A register, or the label of a vertex, that lasts across a position. */
typedef struct {
    long long due; /* its next use, or its departure */
    int name;
} Lodger;

typedef VECTOR(Lodger) Lodgers;

struct Seam {
    const Walk *walk;
    Lodgers *at_start, *at_end; /* of the registers, and then of each partition */
    Word **labels;              /* for each partition and label at the end, that at the start */
};

static long long time_of(int position, int event) {
    return (long long)position * INT_MAX + event;
}

static int by_due(const void *a, const void *b) {
    const Lodger *one = a, *other = b;
    return (one->due > other->due) - (one->due < other->due);
}

static int index_of(const Walk *walk, const Partition *partition) {
    int index = 0;
    while (walk->partitions.items[index] != partition)
        index++;
    return index;
}

/* A scan from the walk's end towards its start. */
typedef struct {
    Scope *scope;
    const Walk *walk;
    long long *dues; /* of each register; 0 once it has none */
    int *events;     /* for each, how many lie behind the scan */
    int *departed;   /* for each partition, how many vertices have left behind the scan */
} Scan;

static uint64_t hash_visit(Scan *scan, int position) {
    const Visit *visit = &scan->walk->visits[position];
    uint64_t hash = hash_add(0, (uint64_t)visit->choices);
    for (int i = visit->events.count - 1; i >= 0; i--) {
        const Event *event = &visit->events.items[i];
        long long *due = &scan->dues[event->target];
        hash = hash_add(hash, event_hash(scan->scope, scan->walk, visit, event));
        hash = hash_add(hash, *due ? (uint64_t)(*due - time_of(position, 0)) : 0);
        hash = hash_add(hash, --scan->events[event->target] == 0);
        *due = time_of(position, i);
    }
    for (int i = visit->links.count - 1; i >= 0; i--) {
        const Link *link = &visit->links.items[i];
        const int index = index_of(scan->walk, link->partition);
        const int now = scan->departed[index] -= link->kind == LINK_LEAVE;
        const int parts[] = {index, (int)link->kind, link->summary,
                             link->departures[link->first.label] - now,
                             link->departures[link->second.label] - now};
        for (int j = 0; j < COUNT_OF(parts); j++)
            hash = hash_add(hash, (uint64_t)parts[j]);
        for (int choice = 0; choice < visit->choices; choice++)
            hash = hash_add(hash, !link->test || link->test[choice] == TRUE_DIAGRAM);
    }
    return hash;
}

/* The scan has come to the position. */
static Lodgers *list_lodgers(const Scan *scan, int position) {
    const Walk *walk = scan->walk;
    Lodgers *lists = NEW_ARRAY(scan->scope, Lodgers, 1 + walk->partitions.count);
    for (int i = 0; i < walk->registers.count; i++)
        if (scan->dues[i] && scan->events[i] > 0)
            PUSH(scan->scope, lists[0], (Lodger){scan->dues[i], i});
    for (int i = 0; i < walk->partitions.count; i++) {
        const Partition *partition = walk->partitions.items[i];
        const int *departures = NULL;
        for (int earlier = position - 1; earlier >= 0 && !departures; earlier--)
            FOR_EACH (const Link, link, walk->visits[earlier].links)
                departures = link->partition == partition ? link->departures : departures;
        for (int label = 1; departures && label <= partition->slots; label++)
            if (departures[label] > scan->departed[i])
                PUSH(scan->scope, lists[1 + i], (Lodger){departures[label], label});
    }
    for (int i = 0; i <= walk->partitions.count; i++)
        if (lists[i].count > 1)
            qsort(lists[i].items, (size_t)lists[i].count, sizeof(Lodger), by_due);
    return lists;
}

/* Each is due a block later than its fellow, or is that very one, as where the strip wraps. */
static bool lodgers_match(Lodgers start, Lodgers end, long long shift) {
    bool do_match = start.count == end.count;
    for (int i = 0; i < start.count && do_match; i++)
        do_match = end.items[i].due == start.items[i].due + shift ||
                   end.items[i].due == start.items[i].due;
    return do_match;
}

const Seam *seam_new(Scope *scope, const Walk *walk, int first, int end) {
    const int partitions = walk->partitions.count, period = end - first;
    Scan scan = {scope, walk, NEW_ARRAY(scope, long long, walk->registers.count),
                 NEW_ARRAY(scope, int, walk->registers.count), NEW_ARRAY(scope, int, partitions)};
    for (int position = 0; position < walk->length; position++)
        FOR_EACH (const Event, event, walk->visits[position].events)
            scan.events[event->target]++;
    for (int i = 0; i < partitions; i++)
        scan.departed[i] = walk->partitions.items[i]->last_departure;
    Seam seam = {walk, .labels = NEW_ARRAY(scope, Word *, partitions)};
    uint64_t *hashes = NEW_ARRAY(scope, uint64_t, walk->length + period);
    const int *departed_by_end = NULL;
    for (int position = walk->length - 1; position >= first; position--) {
        check_stop(scope);
        hashes[position] = hash_visit(&scan, position);
        if (position < end && hashes[position] != hashes[position + period])
            return NULL;
        if (position == end) {
            seam.at_end = list_lodgers(&scan, end);
            departed_by_end = COPY_ARRAY(scope, scan.departed, partitions);
        }
    }
    seam.at_start = list_lodgers(&scan, first);
    if (!seam.at_end || !lodgers_match(seam.at_start[0], seam.at_end[0], time_of(period, 0)))
        return NULL;
    for (int i = 0; i < partitions; i++) {
        const Lodgers start = seam.at_start[1 + i], later = seam.at_end[1 + i];
        if (!lodgers_match(start, later, departed_by_end[i] - scan.departed[i]))
            return NULL;
        seam.labels[i] = NEW_ARRAY(scope, Word, walk->partitions.items[i]->slots + 1);
        for (int j = 0; j < start.count; j++)
            seam.labels[i][later.items[j].name] = (Word)start.items[j].name;
    }
    return COPY_ARRAY(scope, &seam, 1);
}

static void relabel(const Partition *partition, const Word *labels, const Word *from, Word *to) {
    flip_field(to, &partition->labels, (Word)partition->slots + 1,
               label_in(from, partition, &partition->finished));
    for (Word old = 1; old <= (Word)partition->slots; old++) {
        const Word own = labels[old];
        if (!own)
            continue;
        flip_field(to, &partition->labels, own, labels[field_of(from, &partition->labels, old)]);
        if (partition->track->summaries)
            flip_field(to, &partition->summaries, own, field_of(from, &partition->summaries, old));
        for (Word rival = 1; partition->track->has_borders && rival <= (Word)partition->slots;
             rival++)
            if (labels[rival] && field_of(from, &partition->rivals, old) & bit_of(rival))
                flip_field(to, &partition->rivals, own, bit_of(labels[rival]));
    }
}

void cross_seam(const Seam *seam, const Word *from, Word *to) {
    const Walk *walk = seam->walk;
    memset(to, 0, (size_t)walk->words * sizeof *to);
    for (int i = 0; i < seam->at_end->count; i++) {
        const Register *old = &walk->registers.items[seam->at_end->items[i].name];
        const Register *own = &walk->registers.items[seam->at_start->items[i].name];
        to[own->word] |= (from[old->word] >> old->shift & (((Word)1 << old->bits) - 1))
                         << own->shift;
    }
    for (int i = 0; i < walk->partitions.count; i++)
        relabel(walk->partitions.items[i], seam->labels[i], from, to);
}
