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
    {deduce_by_pieces, ONLY_WHOLE, GRADE_EASY},
    {deduce_by_pieces, IN_PART, GRADE_EASY},
    {deduce_by_clauses, 1, GRADE_EASY},
    {deduce_by_clues, 1, GRADE_EASY},
    {deduce_by_chain, 0, GRADE_EASY},
    {deduce_by_pigeonhole, 1, GRADE_EASY},
    {deduce_by_cases, 1, GRADE_EASY},
    {deduce_by_clues, 2, GRADE_EASY},
    {deduce_by_pieces, WITH_NEIGHBOURS, GRADE_MEDIUM},
    {deduce_by_chain, 2, GRADE_MEDIUM},
    {deduce_by_pigeonhole, 2, GRADE_MEDIUM},
    {deduce_by_chain, 6, GRADE_MEDIUM},
    {deduce_by_extents, IN_PART, GRADE_MEDIUM},
    {deduce_by_pigeonhole, 4, GRADE_HARD},
    {deduce_by_chain, 16, GRADE_HARD},
    {deduce_by_chain, ANY_SIZE, GRADE_HARD},
    {deduce_by_search, ANY_SIZE, GRADE_HARD},
    {NULL, 0, GRADE_HARD},
};

/* A clue's fillings come before its clauses, so that one step says all that it leaves. */
static const Rung many_symbol_clue_ladder[] = {
    {deduce_single, 1, GRADE_EASY},
    {deduce_by_pieces, ONLY_WHOLE, GRADE_EASY},
    {deduce_by_pieces, IN_PART, GRADE_EASY},
    {deduce_by_clauses, 0, GRADE_EASY},
    {deduce_by_clues, 1, GRADE_EASY},
    {deduce_by_clauses, 1, GRADE_EASY},
    {deduce_by_pigeonhole, 4, GRADE_MEDIUM},
    {deduce_by_chain, 0, GRADE_MEDIUM},
    {deduce_by_extents, IN_PART, GRADE_MEDIUM},
    {deduce_by_pieces, WITH_NEIGHBOURS, GRADE_MEDIUM},
    {deduce_by_chain, 2, GRADE_HARD},
    {deduce_by_chain, 6, GRADE_HARD},
    {deduce_by_chain, ANY_SIZE, GRADE_HARD},
    {deduce_by_search, ANY_SIZE, GRADE_HARD},
    {NULL, 0, GRADE_HARD},
};
// clang-format on

Deducer *deducer_new(Scope *scope, const Theory *theory, const bool *allowed, const int *forced) {
    Deducer *deducer = NEW(scope, Deducer);
    *deducer = (Deducer){scope,
                         theory,
                         trail_new(scope, theory, allowed),
                         forced,
                         .support = NEW(scope, Support),
                         .is_agreed = NEW_ARRAY(scope, bool, literal_count(theory))};
    *deducer->support =
        (Support){scope, deducer->trail, .roles = NEW_ARRAY(scope, Role, theory->premises.count),
                  .visits = NEW_ARRAY(scope, long long, theory->variables.count)};
    return deducer;
}

static bool is_like_one(const Theory *theory, Ints literals, int count, int literal) {
    for (int i = 0; i < count && !is_auxiliary(theory, literal); i++)
        if (site_layer(&theory->model->geometry, literal_site(theory, literal)) ==
                site_layer(&theory->model->geometry, literal_site(theory, literals.items[i])) &&
            literal_symbol(theory, literal) == literal_symbol(theory, literals.items[i]) &&
            is_positive(literal) == is_positive(literals.items[i]))
            return true;
    return false;
}

/* To a player a bridge is one thing, however many cells it crosses. So what is found of a line that
 * may be double is carried on as far as the rules without clues take it. */
static void carry_along_lines(Deducer *deducer) {
    const Theory *theory = deducer->theory;
    Trail *trail = deducer->trail;
    Ints *literals = &deducer->found.literals;
    const int count = literals->count, facts = deducer->support->facts.count;
    if (!deducer->carrier.variables) {
        deducer->carrier = fence_around_all(deducer->scope, theory);
        deducer->carrier.stands_alone = true;
        for (int i = 0; i < theory->premises.count; i++)
            deducer->carrier.premises[i] = !is_group(premise_at(theory, i));
    }
    trail->fence = &deducer->carrier;
    for (int i = 0; i < count; i++)
        if (is_open(trail, literals->items[i]))
            trail_set(trail, literals->items[i], BY_CHOICE);
    const int start = trail->length;
    for (int place = trail_follow(trail, ALL_ROUNDS) ? start : trail->length; place < trail->length;
         place++)
        if (is_like_one(theory, *literals, count, trail->literals[place])) {
            PUSH(deducer->scope, *literals, trail->literals[place]);
            support_add_reason(deducer->support, trail->reasons[trail->literals[place] / 2]);
        }
    deducer->support->facts.count = facts;
    int kept = 0;
    FOR_EACH (const int, literal, *literals) {
        const int site = literal_site(theory, *literal), symbol = trail->grid[site];
        if (literal_decides(theory, *literal) || symbol < 0 ||
            !has_int(*literals, literal_of(theory, site, symbol)))
            literals->items[kept++] = *literal;
    }
    literals->count = kept;
    trail_undo(trail, trail->settled);
    trail->fence = NULL;
}

bool deduce(Deducer *deducer, Grade hardest) {
    static const Rung *const ladders[2][2] = {{two_symbol_ladder, many_symbol_ladder},
                                              {two_symbol_clue_ladder, many_symbol_clue_ladder}};
    Deduction *found = &deducer->found;
    const Rung *rung = ladders[deducer->theory->has_clues][deducer->theory->has_candidates];
    for (; rung->find && rung->grade <= hardest; rung++) {
        check_stop(deducer->scope);
        support_clear(deducer->support);
        found->literals.count = found->links.count = found->supposed.count = 0;
        found->reason = NO_LIMIT;
        found->grade = rung->grade;
        if (!rung->find(deducer, rung->size))
            continue;
        if (deducer->theory->model->geometry.most_lines > 1 && found->literals.count > 0)
            carry_along_lines(deducer);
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
}

/* It need not find a hard step to know that one is needed. Singles lead to the same trail in any
 * order, so they are taken unrecorded; but what a clue is found to leave depends on when it is
 * looked at, so with clues it takes every step that a path does. */
Grade grade_puzzle(Scope *scope, const Model *model, const int *solution) {
    Scope *scratch = scope_open(scope);
    Deducer *deducer = deducer_new(scratch, theory_new(scratch, model), NULL, solution);
    Grade grade = GRADE_EASY;
    if (!deducer->theory->has_clues)
        trail_follow_all(deducer->trail);
    deducer_accept(deducer);
    while (grade != GRADE_HARD && has_forced_site(deducer)) {
        const Grade next = deduce(deducer, GRADE_MEDIUM) ? deducer->found.grade : GRADE_HARD;
        grade = next > grade ? next : grade;
        deducer_accept(deducer);
        if (!deducer->theory->has_clues)
            trail_follow(deducer->trail, ALL_ROUNDS);
        deducer->trail->settled = deducer->trail->length;
    }
    scope_close(scratch);
    return grade;
}
