/* The lists of `runs`, `sums`, `sizes` and `shapes`, read off a solution. Whatever list a clue has,
 * the term that tests it has the same operands. Reading checks the lists afterwards. */
#include "formula/drawn/sets.h"
#include "reason/generate/draft.h"

#include <stdlib.h>

static const Term *find_list_test(const Term *term) {
    const Term *found = is_runs(term) || is_sums(term) || is_parts(term) ? term : NULL;
    for (int i = 0; i < term->operand_count && !found && !is_drawn_set(term); i++)
        found = find_list_test(term->operands[i]);
    return found;
}

/* A run is a stretch of ones, which a 0 ends. */
static void take_stretches(Scope *keeping, Evaluation *evaluation, const Term *test, Clue *clue) {
    const long long gap = is_runs(test) ? 0 : test->constants[0];
    long long *sums = NEW_ARRAY(keeping, long long, test->operand_count + 1);
    int count = 0;
    bool is_in_stretch = false;
    for (int i = 0; i < test->operand_count; i++) {
        const long long number = evaluate_term(evaluation, test->operands[i]).least;
        if (number > gap) {
            count += !is_in_stretch;
            sums[count - 1] += number;
        }
        is_in_stretch = number < gap ? is_in_stretch : number > gap;
    }
    clue->values = sums;
    clue->value_count = max_int(count, 1);
}

static int by_size(const void *a, const void *b) {
    const Ints *one = a, *other = b;
    return one->count != other->count ? one->count - other->count : *one->items - *other->items;
}

/* The smallest come first, so that their order gives nothing away. */
static void take_parts(Scope *keeping, Evaluation *evaluation, const Term *test, Clue *clue) {
    const Model *model = evaluation->model;
    const Parts parts = parts_of(evaluation->scope, &model->geometry,
                                 extent_of(evaluation, test->operands[0])->cells);
    if (parts.count == 0)
        return;
    FOR_EACH (Ints, part, parts)
        sort_ints(part->items, part->count);
    qsort(parts.items, (size_t)parts.count, sizeof *parts.items, by_size);
    long long *sizes = NEW_ARRAY(keeping, long long, parts.count);
    ShapeCells *shapes = NEW_ARRAY(keeping, ShapeCells, parts.count);
    for (int i = 0; i < parts.count; i++) {
        const Offset corner = box_around(parts.items[i], model->width).low;
        sizes[i] = parts.items[i].count;
        FOR_EACH (const int, cell, parts.items[i])
            PUSH(keeping, shapes[i],
                 (Offset){*cell / model->width - corner.rows,
                          *cell % model->width - corner.columns});
    }
    clue->values = sizes;
    clue->value_count = parts.count;
    clue->shapes = model->clue_kinds.items[clue->kind].holds_shapes ? shapes : NULL;
}

void read_lists(Scope *keeping, const Model *model, const int *solution, Clues clues) {
    Scope *scope = scope_open(keeping);
    Evaluation evaluation = evaluation_new(scope, model, solution);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Clue *clue = constraint->group->clue;
        const Term *test = clue ? find_list_test(constraint->test) : NULL;
        if (test && clue->kind == clues.items->kind)
            (is_parts(test) ? take_parts : take_stretches)(keeping, &evaluation, test,
                                                           &clues.items[clue - clues.items]);
    }
    scope_close(scope);
}
