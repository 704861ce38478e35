/* An image is made by the operators' own constructors wherever they have a normal form. So the
 * image of a symmetric rule's constraint is nearly always another of its constraints, the very
 * object. */
#include "count/classes/image.h"

#include "formula/operators/operators.h"

#include <stdlib.h>
#include <string.h>

/* `operands` are the images of the term's, and may be reordered. */
typedef const Term *Remake(const Mover *mover, const Term *term, const Term **operands);

static int older_first(const void *a, const void *b) {
    return (*(const Term *const *)a)->id - (*(const Term *const *)b)->id;
}

/* For an operator that knows the grid only through its operands and the sites that it names. */
static const Term *in_place(const Mover *mover, const Term *term, const Term **operands) {
    long long *constants = COPY_ARRAY(mover->scope, term->constants, term->constant_count);
    for (int i = 0; i < term->op->site_count; i++)
        constants[i] = mover->motion->images[constants[i]];
    if (term->op->is_unordered)
        qsort((void *)operands, (size_t)term->operand_count, sizeof(const Term *), older_first);
    Term shape = *term;
    shape.operands = operands;
    shape.constants = constants;
    return term_make(mover->model->terms, shape);
}

/* For one that has an operand for each cell, or none. */
static const Term *by_cell(const Mover *mover, const Term *term, const Term **operands) {
    const Term **moved = NEW_ARRAY(mover->scope, const Term *, term->operand_count);
    for (int cell = 0; cell < term->operand_count; cell++)
        moved[mover->motion->images[cell]] = operands[cell];
    return in_place(mover, term, moved);
}

static const Term *sum(const Mover *mover, const Term *term, const Term **operands) {
    operands[term->operand_count] = term_constant(mover->model->terms, 1);
    return term_sum(mover->model->terms, operands, term->constants, term->operand_count + 1);
}

static const Term *within(const Mover *mover, const Term *term, const Term **operands) {
    return term_in_range(mover->model->terms, operands[0],
                         (Range){term->constants[0], term->constants[1]});
}

static const Term *negation(const Mover *mover, const Term *term, const Term **operands) {
    (void)term;
    return term_not(mover->model->terms, operands[0]);
}

static const Term *same_area(const Mover *mover, const Term *term, const Term **operands) {
    (void)operands;
    const int *images = mover->motion->images;
    return term_same_area(mover->model->terms, images[term->constants[0]],
                          images[term->constants[1]]);
}

static const Term *distinct(const Mover *mover, const Term *term, const Term **operands) {
    (void)operands;
    return term_distinct(mover->model->terms, term->constants[0] != mover->motion->swaps_sides);
}

static int compare_pairs(const void *a, const void *b) {
    const Pair *one = a, *other = b;
    return one->first != other->first ? one->first - other->first : one->second - other->second;
}

/* With each side's conditions in order of age, and then the pairs in order. */
static const Term *match(const Mover *mover, const Term *term, const Term **operands) {
    const int count = term->operand_count, left = (int)term->constants[0];
    const int pair_count = term->constant_count / 2;
    Pair *ages = NEW_ARRAY(mover->scope, Pair, count);
    for (int i = 0; i < count; i++)
        ages[i] = (Pair){operands[i]->id, i};
    qsort(ages, (size_t)left, sizeof *ages, compare_pairs);
    qsort(ages + left, (size_t)(count - left), sizeof *ages, compare_pairs);
    TermList sorted = {0};
    int *places = NEW_ARRAY(mover->scope, int, count);
    for (int i = 0; i < count; i++) {
        places[ages[i].second] = i;
        PUSH(mover->scope, sorted, operands[ages[i].second]);
    }
    Pair *pairs = NEW_ARRAY(mover->scope, Pair, pair_count);
    for (int i = 0; i < pair_count; i++)
        pairs[i] = (Pair){places[term->constants[1 + 2 * i]], places[term->constants[2 + 2 * i]]};
    qsort(pairs, (size_t)pair_count, sizeof *pairs, compare_pairs);
    return term_match(mover->model->terms, sorted, left, pairs, pair_count);
}

typedef struct {
    const char *name;
    Remake *remake;
    bool stands_alone;
} Movable;

static const Movable movables[] = {
    {"holds", in_place, false},   {"value", in_place, false},      {"not", negation, false},
    {"and", in_place, false},     {"or", in_place, false},         {"if", in_place, false},
    {"sum", sum, false},          {"within", within, false},       {"product", in_place, false},
    {"extreme", in_place, false}, {"function", in_place, false},   {"runs", in_place, false},
    {"weights", by_cell, false},  {"same area", same_area, false}, {"area sum", in_place, false},
    {"connected", by_cell, true}, {"distinct", distinct, true},    {"match", match, true},
};

static const Movable *movable_of(const Term *term) {
    for (int i = 0; i < COUNT_OF(movables); i++)
        if (strcmp(term->op->name, movables[i].name) == 0)
            return &movables[i];
    return NULL;
}

bool stands_alone(const Term *term) {
    const Movable *movable = movable_of(term);
    return !is_fixed(term) && (!movable || movable->stands_alone);
}

Mover mover_new(Scope *scope, const Model *model, const Motion *motion) {
    return (Mover){scope, model, motion, NEW_ARRAY(scope, const Term *, terms_count(model->terms))};
}

const Term *term_image(const Mover *mover, const Term *term) {
    if (is_fixed(term) && !may_overflow(term))
        return term;
    if (mover->known[term->id])
        return mover->known[term->id];
    check_stop_at(mover->scope, term->id);
    const Movable *movable = movable_of(term);
    const Term **operands = NEW_ARRAY(mover->scope, const Term *, term->operand_count + 1);
    for (int i = 0; movable && i < term->operand_count; i++)
        if (!(operands[i] = term_image(mover, term->operands[i])))
            return NULL;
    return mover->known[term->id] = movable ? movable->remake(mover, term, operands) : NULL;
}
