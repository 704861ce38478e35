#include "reason/deduce/deduce.h"

typedef struct {
    bool (*find)(Deducer *deducer, int size);
    int size;
    Grade grade;
} Rung;

enum { ANY_SIZE = 1 << 20 };

// clang-format off
static const Rung two_symbol_ladder[] = {
    {deduce_single, 1, GRADE_EASY},
    {deduce_by_clauses, 1, GRADE_EASY},
    {deduce_by_cases, 1, GRADE_EASY},
    {deduce_by_pigeonhole, 1, GRADE_EASY},
    {deduce_by_chain, 0, GRADE_EASY},
    {deduce_by_cases, 2, GRADE_EASY},
    {deduce_by_pigeonhole, 2, GRADE_MEDIUM},
    {deduce_by_cases, 3, GRADE_MEDIUM},
    {deduce_by_pigeonhole, 4, GRADE_HARD},
    {deduce_by_chain, 1, GRADE_HARD},
    {deduce_by_pigeonhole, 8, GRADE_HARD},
    {deduce_by_chain, 3, GRADE_HARD},
    {deduce_by_cases, 4, GRADE_HARD},
    {deduce_by_chain, ANY_SIZE, GRADE_HARD},
    {deduce_by_search, ANY_SIZE, GRADE_HARD},
    {NULL, 0, GRADE_HARD},
};

/* With more symbols, all but singles need pencil marks, and a group has too many fillings for a
 * player to go through those of several. */
static const Rung many_symbol_ladder[] = {
    {deduce_single, 1, GRADE_EASY},
    {deduce_by_clauses, 1, GRADE_EASY},
    {deduce_by_pigeonhole, 1, GRADE_MEDIUM},
    {deduce_by_chain, 0, GRADE_MEDIUM},
    {deduce_by_pigeonhole, 4, GRADE_MEDIUM},
    {deduce_by_chain, 2, GRADE_HARD},
    {deduce_by_cases, 1, GRADE_HARD},
    {deduce_by_chain, ANY_SIZE, GRADE_HARD},
    {deduce_by_search, ANY_SIZE, GRADE_HARD},
    {NULL, 0, GRADE_HARD},
};

/* Clues overlap everywhere, so what three or more of them imply together comes as a short chain. */
static const Rung two_symbol_clue_ladder[] = {
    {deduce_single, 1, GRADE_EASY},
    {deduce_by_clauses, 1, GRADE_EASY},
    {deduce_by_clues, 1, GRADE_EASY},
    {deduce_by_chain, 0, GRADE_EASY},
    {deduce_by_pigeonhole, 1, GRADE_EASY},
    {deduce_by_cases, 1, GRADE_EASY},
    {deduce_by_clues, 2, GRADE_EASY},
    {deduce_by_chain, 2, GRADE_MEDIUM},
    {deduce_by_pigeonhole, 2, GRADE_MEDIUM},
    {deduce_by_chain, 6, GRADE_MEDIUM},
    {deduce_by_pigeonhole, 4, GRADE_HARD},
    {deduce_by_chain, 16, GRADE_HARD},
    {deduce_by_chain, ANY_SIZE, GRADE_HARD},
    {deduce_by_search, ANY_SIZE, GRADE_HARD},
    {NULL, 0, GRADE_HARD},
};

/* A clue's fillings come before its clauses, so that one step says all that it leaves. */
static const Rung many_symbol_clue_ladder[] = {
    {deduce_single, 1, GRADE_EASY},
    {deduce_by_clues, 1, GRADE_EASY},
    {deduce_by_clauses, 1, GRADE_EASY},
    {deduce_by_pigeonhole, 4, GRADE_MEDIUM},
    {deduce_by_chain, 0, GRADE_MEDIUM},
    {deduce_by_chain, 2, GRADE_HARD},
    {deduce_by_chain, 6, GRADE_HARD},
    {deduce_by_chain, ANY_SIZE, GRADE_HARD},
    {deduce_by_search, ANY_SIZE, GRADE_HARD},
    {NULL, 0, GRADE_HARD},
};
// clang-format on

static const Rung *ladder_of(const Theory *theory) {
    if (theory->has_clues)
        return theory->binary ? two_symbol_clue_ladder : many_symbol_clue_ladder;
    return theory->binary ? two_symbol_ladder : many_symbol_ladder;
}

Deducer *deducer_new(Scope *scope, const Theory *theory, const bool *allowed, const int *forced) {
    Deducer *deducer = NEW(scope, Deducer);
    *deducer = (Deducer){.scope = scope, .theory = theory, .forced = forced};
    deducer->trail = trail_new(scope, theory, allowed);
    deducer->support = support_new(scope, deducer->trail);
    return deducer;
}

bool deduce(Deducer *deducer, Grade hardest) {
    Deduction *found = &deducer->found;
    for (const Rung *rung = ladder_of(deducer->theory); rung->find && rung->grade <= hardest;
         rung++) {
        check_stop(deducer->scope);
        support_clear(deducer->support);
        found->literals.count = found->links.count = 0;
        found->reason = NO_LIMIT;
        found->grade = rung->grade;
        if (rung->find(deducer, rung->size))
            return true;
    }
    return false;
}

void deducer_accept(Deducer *deducer) {
    Trail *trail = deducer->trail;
    FOR_EACH (const int, literal, deducer->found.literals)
        if (is_open(trail, *literal))
            trail_set(trail, *literal, BY_STEP);
    trail->settled = trail->length;
    deducer->step_count++;
}

void deducer_take_singles(Deducer *deducer) {
    Trail *trail = deducer->trail;
    if (deducer->step_count == 0)
        trail_enforce_all(trail);
    trail_follow(trail, ALL_ROUNDS);
    trail->settled = trail->length;
}
