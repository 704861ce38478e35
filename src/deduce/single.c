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
    if (limit_room(deducer->trail, limit) > 0 || !trail_forces(deducer->trail, limit))
        return;
    Queue *queue =
        &deducer->agenda->queues[rank_of(deducer->theory, limit_at(deducer->trail, limit))];
    PUSH(deducer->scope, queue->limits, limit);
}

static void update_agenda(Deducer *deducer) {
    Trail *trail = deducer->trail;
    while (trail->followed < trail->length) {
        const int literal = trail->literals[trail->followed++];
        for (int i = trail->watch_starts[literal]; i < trail->watch_starts[literal + 1]; i++)
            consider(deducer, trail->watches[i].limit);
    }
}

static void open_agenda(Deducer *deducer) {
    deducer->agenda = NEW(deducer->scope, Agenda);
    update_agenda(deducer);
    for (int limit = 0; limit < deducer->theory->limits.count; limit++)
        if (limit_at(deducer->trail, limit)->most <= 0)
            consider(deducer, limit);
}

static int next_limit(Deducer *deducer, Rank rank) {
    Queue *queue = &deducer->agenda->queues[rank];
    while (queue->next < queue->limits.count) {
        const int limit = queue->limits.items[queue->next++];
        if (trail_forces(deducer->trail, limit))
            return limit;
    }
    return NO_LIMIT;
}

static void strike_out_candidates(Deducer *deducer) {
    Trail *trail = deducer->trail;
    for (int done = 1; !is_broken(trail); done++) {
        update_agenda(deducer);
        const int limit = next_limit(deducer, RANK_SILENT);
        if (limit == NO_LIMIT)
            break;
        trail_enforce(trail, limit);
        check_stop_at(deducer->scope, done);
    }
    trail->settled = trail->length;
}

static void conclude(Deducer *deducer, int limit) {
    const Trail *trail = deducer->trail;
    const Limit *deciding = limit_at(trail, limit);
    if (!trail->truth[deciding->guard]) {
        PUSH(deducer->scope, deducer->found.literals, negation(deciding->guard));
        return;
    }
    for (int i = 0; i < deciding->size; i++)
        if (is_open(trail, deciding->literals[i]))
            PUSH(deducer->scope, deducer->found.literals, negation(deciding->literals[i]));
}

bool deduce_single(Deducer *deducer, int size) {
    (void)size;
    if (!deducer->agenda)
        open_agenda(deducer);
    strike_out_candidates(deducer);
    int limit = deducer->trail->broken_limit;
    for (int rank = RANK_FULL; limit == NO_LIMIT && rank < RANK_COUNT; rank++)
        limit = next_limit(deducer, (Rank)rank);
    if (limit == NO_LIMIT)
        return false;
    deducer->found.technique = TECHNIQUE_SINGLE;
    deducer->found.limit = limit;
    if (!is_broken(deducer->trail))
        conclude(deducer, limit);
    support_add_limit(deducer->support, limit);
    return true;
}
