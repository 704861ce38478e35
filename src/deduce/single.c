/* Steps that one limit decides: a full group, a last place, a cell's last symbol. */
#include "deduce/deduce.h"

/* In the order in which players look. With more than two symbols, nobody wants to be told that a
 * 5 rules out other 5s in its row: that is done in silence, and named by the steps that use it. */
typedef enum { RANK_SILENT, RANK_FULL, RANK_AREA, RANK_LINE, RANK_CELL, RANK_COUNT } Rank;

typedef struct {
    Ints limits;
    int next;
} Queue;

/* The limits that have run out of room. */
typedef struct Agenda {
    Queue queues[RANK_COUNT];
} Agenda;

static Rank rank_of(const Theory *theory, const Limit *limit) {
    if (!limit->is_lower)
        return theory->binary ? RANK_FULL : RANK_SILENT;
    if (limit->premise == NO_PREMISE)
        return RANK_CELL;
    if (theory->binary && !theory->sparse)
        return RANK_FULL;
    const GroupKind kind = theory->premises.items[limit->premise].group->kind;
    return kind == GROUP_REGION || kind == GROUP_BOX ? RANK_AREA : RANK_LINE;
}

static void consider(Deducer *deducer, int limit) {
    if (limit_room(deducer->slate, limit) > 0 || !slate_forces(deducer->slate, limit))
        return;
    Queue *queue =
        &deducer->agenda->queues[rank_of(deducer->theory, limit_at(deducer->slate, limit))];
    PUSH(deducer->scope, queue->limits, limit);
}

static void update_agenda(Deducer *deducer) {
    Slate *slate = deducer->slate;
    while (slate->followed < slate->length) {
        const int literal = slate->trail[slate->followed++];
        for (int i = slate->watch_starts[literal]; i < slate->watch_starts[literal + 1]; i++)
            consider(deducer, slate->watches[i].limit);
    }
}

static void open_agenda(Deducer *deducer) {
    deducer->agenda = NEW(deducer->scope, Agenda);
    update_agenda(deducer);
    for (int limit = 0; limit < deducer->theory->limits.count; limit++)
        if (limit_at(deducer->slate, limit)->most <= 0)
            consider(deducer, limit);
}

static int next_limit(Deducer *deducer, Rank rank) {
    Queue *queue = &deducer->agenda->queues[rank];
    while (queue->next < queue->limits.count) {
        const int limit = queue->limits.items[queue->next++];
        if (slate_forces(deducer->slate, limit))
            return limit;
    }
    return NO_LIMIT;
}

static void strike_out_candidates(Deducer *deducer) {
    Slate *slate = deducer->slate;
    for (int done = 1; !is_broken(slate); done++) {
        update_agenda(deducer);
        const int limit = next_limit(deducer, RANK_SILENT);
        if (limit == NO_LIMIT)
            break;
        slate_enforce(slate, limit);
        if (done % 1024 == 0)
            check_stop(deducer->scope);
    }
    slate->settled = slate->length;
}

static void conclude(Deducer *deducer, int limit) {
    const Slate *slate = deducer->slate;
    const Limit *deciding = limit_at(slate, limit);
    if (!slate->truth[deciding->guard]) {
        PUSH(deducer->scope, deducer->found.literals, negation(deciding->guard));
        return;
    }
    for (int i = 0; i < deciding->size; i++)
        if (is_open(slate, deciding->literals[i]))
            PUSH(deducer->scope, deducer->found.literals, negation(deciding->literals[i]));
}

bool deduce_single(Deducer *deducer, int size) {
    (void)size;
    if (!deducer->agenda)
        open_agenda(deducer);
    strike_out_candidates(deducer);
    int limit = deducer->slate->broken_limit;
    for (int rank = RANK_FULL; limit == NO_LIMIT && rank < RANK_COUNT; rank++)
        limit = next_limit(deducer, (Rank)rank);
    if (limit == NO_LIMIT)
        return false;
    deducer->found.technique = TECHNIQUE_SINGLE;
    deducer->found.limit = limit;
    if (!is_broken(deducer->slate))
        conclude(deducer, limit);
    support_add_limit(deducer->support, limit);
    return true;
}
