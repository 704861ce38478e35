/* Every test is hashed, so there is no kind of constraint that it could overlook. */
#include "count/fingerprint.h"

#include "base/random.h"

static uint64_t hash_ints(uint64_t hash, const int *items, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, (uint64_t)items[i]);
    return hash;
}

uint64_t problem_fingerprint(Scope *scope, const Problem *problem) {
    const Model *model = problem->model;
    const Geometry *geometry = &model->geometry;
    const int outline[] = {
        model->height,        model->width,
        model->symbols.count, model->symbols.names ? 0 : model->symbols.first_number,
        geometry->wraps_rows, geometry->wraps_columns,
        (int)geometry->edges};
    uint64_t hash = hash_ints(0, outline, COUNT_OF(outline));
    hash = hash_ints(hash, model_givens(scope, model), model->site_count);
    uint64_t *known = NEW_ARRAY(scope, uint64_t, terms_count(model->terms));
    FOR_EACH (const Constraint, constraint, model->constraints) {
        check_stop_at(scope, constraint - model->constraints.items);
        hash = hash_add(hash, term_hash(constraint->test, known));
    }
    return hash;
}
