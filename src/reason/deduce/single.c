/* Steps that one limit or cut decides: a full group, a last place, a cell's last symbol, a piece's
 * only way out. And those that the clauses of one premise decide. */
#include "reason/deduce/deduce.h"

/* In the order in which players look. With more than two symbols, nobody wants to be told that a
 * 5 rules out other 5s in its row: that is done in silence, and named by the steps that use it. */
typedef enum {
    RANK_SILENT,
    RANK_FULL,
    RANK_AREA,
    RANK_LINE,
    RANK_CELL,
    RANK_BRIDGE,
    RANK_CLAUSE,
    RANK_COUNT
} Rank;

typedef struct {
    Ints limits;
    int next;
} Queue;

/* The limits that have run out of room. */
typedef struct Agenda {
    Queue queues[RANK_COUNT];
    int without_cuts; /* so many of the trail's literals have none near them */
} Agenda;

/* What a limit that forces something does to its first open literal. */
static int first_forced(const Trail *trail, const Limit *limit) {
    for (int i = 0; trail->truth[limit->guard] && i < limit->size; i++)
        if (is_open(trail, limit->literals[i]))
            return negation(limit->literals[i]);
    return negation(limit->guard);
}

static Rank rank_of(const Deducer *deducer, const Limit *limit) {
    const Theory *theory = deducer->theory;
    const int forced = first_forced(deducer->trail, limit);
    if (limit->premise != NO_PREMISE && premise_at(theory, limit->premise)->rule == &pencil_rule)
        return RANK_SILENT;
    if (limit->kind == LIMIT_CLAUSE && !is_auxiliary(theory, forced) &&
        is_of_bridges(deducer->trail, (int)(limit - theory->limits.items)))
        return deducer->takes_crosses_as_made && !draws_something(theory, forced) ? RANK_SILENT
                                                                                  : RANK_BRIDGE;
    if (limit->kind == LIMIT_CLAUSE)
        return is_auxiliary(theory, forced) ? RANK_SILENT : RANK_CLAUSE;
    if (deducer->takes_crosses_as_made && is_plain_fact(theory, limit))
        return RANK_SILENT;
    const bool is_plain_cross = deducer->takes_crosses_as_made && !is_placement(theory, forced) &&
                                (limit->most > 0 || limit->guard != ALWAYS_TRUE);
    if (!limit->is_lower)
        return is_plain_cross || !literal_decides(theory, forced) ? RANK_SILENT : RANK_FULL;
    if (limit->premise == NO_PREMISE)
        return RANK_CELL;
    if (is_binary(theory, forced) && !is_sparse(theory, forced))
        return RANK_FULL;
    const GroupKind kind = theory->premises.items[limit->premise].group->kind;
    return kind == GROUP_REGION || kind == GROUP_BOX ? RANK_AREA : RANK_LINE;
}

static void consider(Deducer *deducer, int limit) {
    if (limit_room(deducer->trail, limit) > 0 || !trail_forces(deducer->trail, limit))
        return;
    Queue *queue = &deducer->agenda->queues[rank_of(deducer, limit_at(deducer->trail, limit))];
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
    for (int done = 0; !is_broken(trail); done++) {
        update_agenda(deducer);
        const int limit = next_limit(deducer, RANK_SILENT);
        if (limit == NO_LIMIT)
            break;
        trail_enforce(trail, limit);
        check_stop_at(deducer->scope, done);
    }
    trail->settled = trail->length;
}

static int next_cut(Deducer *deducer) {
    Trail *trail = deducer->trail;
    int *done = &deducer->agenda->without_cuts;
    for (; trail->finder && *done < trail->length; ++*done) {
        check_stop_at(deducer->scope, *done);
        trail_drop_cuts(trail);
        const int reason = trail_find_cut(trail, trail->literals[*done], true);
        if (reason != NO_LIMIT)
            return reason;
    }
    return NO_LIMIT;
}

/* A cut decides nodes, and those may be conditions on cells that only clauses define. */
static bool settles_auxiliaries(Trail *trail, int reason) {
    const Cut *cut = cut_at(trail, reason);
    for (int i = 0; cut && i < cut->literals.count; i++)
        if (is_auxiliary(trail->theory, cut->literals.items[i]) &&
            is_open(trail, cut->literals.items[i]))
            trail_set(trail, cut->literals.items[i], reason);
    if (trail->length == trail->settled)
        return false;
    trail->settled_cuts = trail->used_cuts;
    return true;
}

static int next_reason(Deducer *deducer) {
    int reason;
    do {
        strike_out_candidates(deducer);
        reason = deducer->trail->broken;
        for (int rank = RANK_FULL; reason == NO_LIMIT && rank <= RANK_CELL; rank++)
            reason = next_limit(deducer, (Rank)rank);
        if (reason == NO_LIMIT)
            reason = next_cut(deducer);
    } while (settles_auxiliaries(deducer->trail, reason));
    return reason;
}

static void conclude(Deducer *deducer, int reason) {
    const Trail *trail = deducer->trail;
    Ints *literals = &deducer->found.literals;
    if (cut_at(trail, reason)) {
        FOR_EACH (const int, literal, cut_at(trail, reason)->literals)
            PUSH(deducer->scope, *literals, *literal);
        sort_distinct(literals);
        return;
    }
    const Limit *deciding = limit_at(trail, reason);
    if (!trail->truth[deciding->guard])
        PUSH(deducer->scope, *literals, negation(deciding->guard));
    for (int i = 0; trail->truth[deciding->guard] && i < deciding->size; i++)
        if (is_open(trail, deciding->literals[i]))
            PUSH(deducer->scope, *literals, negation(deciding->literals[i]));
}

/* One step says what a rule says of the cells of all its clues. */
static void add_like_facts(Deducer *deducer, const Limit *first) {
    const Theory *theory = deducer->theory;
    if (!is_plain_fact(theory, first))
        return;
    const Rule *rule = theory->premises.items[first->premise].rule;
    for (int index = 0; index < theory->limits.count; index++) {
        const Limit *limit = &theory->limits.items[index];
        if (is_plain_fact(theory, limit) && theory->premises.items[limit->premise].rule == rule &&
            limit->is_lower == first->is_lower && trail_forces(deducer->trail, index)) {
            conclude(deducer, index);
            support_add_reason(deducer->support, index);
        }
    }
    sort_distinct(&deducer->found.literals);
}

bool deduce_single(Deducer *deducer, int size) {
    (void)size;
    if (!deducer->agenda) {
        deducer->agenda = NEW(deducer->scope, Agenda);
        update_agenda(deducer);
        for (int limit = 0; limit < deducer->theory->limits.count; limit++)
            if (limit_at(deducer->trail, limit)->most <= 0)
                consider(deducer, limit);
    }
    const int reason = next_reason(deducer);
    if (reason == NO_LIMIT)
        return false;
    deducer->found.technique = TECHNIQUE_SINGLE;
    deducer->found.reason = reason;
    if (!is_broken(deducer->trail))
        conclude(deducer, reason);
    support_add_reason(deducer->support, reason);
    if (!is_broken(deducer->trail) && !cut_at(deducer->trail, reason))
        add_like_facts(deducer, limit_at(deducer->trail, reason));
    return true;
}

/* A rule on the whole grid decides things far apart for different reasons, so those are steps of
 * their own, unless they need no reason. What needs none is one step for the whole rule. */
static bool conclude_clauses(Deducer *deducer, Rank rank) {
    const Trail *trail = deducer->trail;
    const int first = next_limit(deducer, rank);
    if (first == NO_LIMIT)
        return false;
    Deduction *found = &deducer->found;
    found->technique = TECHNIQUE_PREMISE;
    found->reason = first;
    found->premise = limit_at(trail, first)->premise;
    const Premise *premise = premise_at(deducer->theory, found->premise);
    const bool is_wide = premise->group && premise->group->kind == GROUP_GRID;
    const Queue *queue = &deducer->agenda->queues[rank];
    for (int i = queue->next - 1; i < queue->limits.count; i++) {
        const int index = queue->limits.items[i];
        const Limit *limit = limit_at(trail, index);
        const bool is_alike = limit->premise == found->premise ||
                              (is_told_together(trail, first) && is_told_together(trail, index) &&
                               premise_at(deducer->theory, limit->premise)->rule == premise->rule);
        if (!is_alike || !trail_forces(trail, index) ||
            (is_wide && index != first && limit->size + limit_at(trail, first)->size > 2) ||
            has_int(found->literals, first_forced(trail, limit)) ||
            has_int(found->literals, negation(first_forced(trail, limit))))
            continue;
        conclude(deducer, index);
        support_add_reason(deducer->support, index);
    }
    sort_distinct(&found->literals);
    return true;
}

/* With a size of 0, only those about bridges. */
bool deduce_by_clauses(Deducer *deducer, int size) {
    return conclude_clauses(deducer, RANK_BRIDGE) ||
           (size > 0 && conclude_clauses(deducer, RANK_CLAUSE));
}
