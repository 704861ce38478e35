/* Bounds that no clauses state in advance. Each assignment is read as a grid, and where that breaks
 * one, the reasons why become a clause. They are facts about the grid which settle the term, so no
 * solution has them all where the guard holds. */
#include "formula/drawn/sets.h"
#include "formula/lowering.h"
#include "solve/encode/encode.h"
#include "solve/encode/primitives.h"

#include <stdlib.h>

typedef struct {
    LazyBound bound;
    int guard;
} Claim;

struct LazyClaims {
    const Encoding *encoding;
    VECTOR(Claim) claims;
};

typedef struct {
    Reasons reasons;
    const Encoding *encoding;
    const bool *values;
    Ints clause;
} Cutter;

/* The literal of a condition on sets may be wrong in this assignment, so it is not trusted. */
static bool takes_literal(Reasons *reasons, const Term *condition) {
    Cutter *cutter = (Cutter *)reasons;
    const Ints lowered = cutter->encoding->formula->lowering->literals,
               encoded = cutter->encoding->literals;
    const int own =
        condition->set || condition->id >= lowered.count ? 0 : lowered.items[condition->id];
    const int literal = is_constant(own) ? own
                        : own && abs(own) < encoded.count
                            ? (own < 0 ? -1 : 1) * encoded.items[abs(own)]
                            : 0;
    const bool holds = evaluate_term(reasons->evaluation, condition).least;
    if (!literal || literal_holds(cutter->values, literal) != holds)
        return false;
    PUSH(reasons->evaluation->scope, cutter->clause, holds ? -literal : literal);
    return true;
}

static void add_cut(Cutter *cutter, const Claim *claim, Cnf *cuts) {
    Reasons *reasons = &cutter->reasons;
    const int *grid = reasons->evaluation->grid;
    reasons->mark++;
    reasons->sites.count = cutter->clause.count = 0;
    add_reasons_to_miss(reasons, claim->bound.term, claim->bound.bounds);
    FOR_EACH (const int, site, reasons->sites)
        if (grid[*site] >= 0)
            PUSH(cuts->scope, cutter->clause, -cell_literal(cutter->encoding, *site, grid[*site]));
    PUSH(cuts->scope, cutter->clause, -claim->guard);
    sort_distinct(&cutter->clause);
    cnf_add(cuts, cutter->clause.items, cutter->clause.count);
}

static void find_cuts(const void *data, const bool *values, Cnf *cuts) {
    const LazyClaims *lazy = data;
    const Model *model = lazy->encoding->model;
    int *grid = NEW_ARRAY(cuts->scope, int, model->site_count);
    decode_grid(lazy->encoding, values, grid);
    Evaluation evaluation = evaluation_new(cuts->scope, model, grid);
    Cutter cutter = {
        {&evaluation, takes_literal, .marks = NEW_ARRAY(cuts->scope, int, evaluation.term_count)},
        lazy->encoding,
        values,
        {0}};
    const Term *cut = NULL;
    FOR_EACH (const Claim, claim, lazy->claims) {
        check_stop_at(cuts->scope, claim - lazy->claims.items);
        if (claim->bound.term == cut || !literal_holds(values, claim->guard))
            continue;
        const long long value = evaluate_term(&evaluation, claim->bound.term).least;
        if (value < claim->bound.bounds.least || value > claim->bound.bounds.most) {
            add_cut(&cutter, claim, cuts);
            cut = claim->bound.term;
        }
    }
}

void encode_lazy(Encoding *encoding, const Primitive *primitive) {
    Scope *scope = encoding->cnf->scope;
    if (!encoding->lazy) {
        encoding->lazy = NEW(scope, LazyClaims);
        encoding->lazy->encoding = encoding;
        PUSH(scope, encoding->cnf->lazy, (LazyClauses){find_cuts, encoding->lazy});
    }
    PUSH(scope, encoding->lazy->claims,
         (Claim){primitive->lazy, encoded_literal(encoding, primitive->guard)});
}
