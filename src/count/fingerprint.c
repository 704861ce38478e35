/* A constraint is an amount or a term. Amounts are hashed as tallies, and terms as they stand, by
 * their operators' names: so there is no kind of constraint that it could overlook. */
#include "count/fingerprint.h"

#include "base/random.h"

#include <string.h>

static uint64_t hash_ints(uint64_t hash, const int *items, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, (uint64_t)items[i]);
    return hash;
}

/* `known` has the hash of each term that has been met, or 0. */
static uint64_t hash_term(const Term *term, uint64_t *known) {
    if (known[term->id])
        return known[term->id];
    uint64_t hash = hash_add_span((uint64_t)term->operand_count, span_of(term->op->name));
    for (int i = 0; i < term->constant_count; i++)
        hash = hash_add(hash, (uint64_t)term->constants[i]);
    for (int i = 0; i < term->operand_count; i++)
        hash = hash_add(hash, hash_term(term->operands[i], known));
    return known[term->id] = hash;
}

/* What terms may depend on, beside the size and the cells' givens. */
static uint64_t hash_setting(uint64_t hash, const Model *model) {
    const Geometry *geometry = &model->geometry;
    const int setting[] = {geometry->wraps_rows, geometry->wraps_columns, (int)geometry->edges,
                           model->symbols.names ? 0 : model->symbols.first_number};
    hash = hash_ints(hash, setting, COUNT_OF(setting));
    for (int edge = model->cell_count; edge < model->site_count; edge++)
        hash = hash_add(hash, (uint64_t)site_given(model, edge));
    return hash;
}

uint64_t problem_fingerprint(Scope *scope, const Problem *problem) {
    const Model *model = problem->model;
    const int outline[] = {model->height, model->width, model->symbols.count,
                           model->distinct_rows != NULL, model->distinct_columns != NULL};
    uint64_t hash = hash_ints(0, outline, COUNT_OF(outline));
    hash = hash_ints(hash, model->puzzle->givens, model->cell_count);
    FOR_EACH (const Tally, tally, problem->formula->stated) {
        const int test[] = {tally->size, tally->symbol,    tally->least,
                            tally->most, tally->when_cell, tally->when_symbol};
        hash = hash_ints(hash_ints(hash, test, COUNT_OF(test)), tally->cells, tally->size);
    }
    uint64_t *known = NEW_ARRAY(scope, uint64_t, terms_count(model->terms));
    bool has_more = problem->needs & NEEDS_EDGES;
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->test && strcmp(constraint->test->op->name, "distinct") != 0) {
            check_stop_at(scope, constraint - model->constraints.items);
            hash = hash_add(hash, hash_term(constraint->test, known));
            has_more = true;
        }
    return has_more ? hash_setting(hash, model) : hash;
}
