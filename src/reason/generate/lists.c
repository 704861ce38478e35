/* The lists of `sizes`, `shapes` and `sums`, read off a solution. Reading checks them afterwards.
 */
#include "base/forest.h"
#include "language/words.h"
#include "reason/generate/draft.h"

#include <stdlib.h>

/* For each cell, what the expression comes to; 1 without one. */
static const long long *values_at_cells(Scope *scope, const Draft *draft, const Model *model,
                                        const Expr *expr) {
    const Term **terms = expr ? ground_at_cells(scope, draft->spec->rules, model, expr) : NULL;
    Evaluation evaluation = evaluation_new(scope, model, draft->givens.solution);
    long long *values = NEW_ARRAY(scope, long long, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        values[cell] = terms ? evaluate_term(&evaluation, terms[cell]).least : 1;
    return values;
}

static void take_sums(Scope *keeping, const Group *group, const long long *is_counted,
                      const long long *weights, Clue *clue) {
    long long *sums = NEW_ARRAY(keeping, long long, group->size + 1);
    int count = 0;
    for (int i = 0; i < group->size; i++)
        if (is_counted[group->cells[i]]) {
            count += i == 0 || !is_counted[group->cells[i - 1]];
            sums[count - 1] += weights[group->cells[i]];
        }
    clue->values = sums;
    clue->value_count = max_int(count, 1);
}

static int by_size(const void *a, const void *b) {
    const ShapeCells *one = a, *other = b;
    return one->count != other->count ? one->count - other->count
                                      : one->items->rows * MAX_SIDE + one->items->columns -
                                            other->items->rows * MAX_SIDE - other->items->columns;
}

static void move_to_corner(ShapeCells shape) {
    Offset corner = shape.items[0];
    FOR_EACH (const Offset, cell, shape)
        corner.columns = min_int(corner.columns, cell->columns);
    FOR_EACH (Offset, cell, shape)
        *cell = (Offset){cell->rows - corner.rows, cell->columns - corner.columns};
}

/* The smallest come first, so that their order gives nothing away. */
static void take_parts(Scope *keeping, const Model *model, const Group *group,
                       const long long *is_counted, Clue *clue) {
    Scope *scope = scope_open(keeping);
    int *parents = new_forest(scope, model->cell_count);
    int *part_of = NEW_ARRAY(scope, int, model->cell_count);
    bool *is_in = NEW_ARRAY(scope, bool, model->cell_count);
    for (int i = 0; i < group->size; i++)
        is_in[group->cells[i]] = is_counted[group->cells[i]];
    for (int i = 0; i < DIRECTIONS * group->size; i++) {
        const int cell = group->cells[i / DIRECTIONS];
        const int other = cell_beside(&model->geometry, cell, i % DIRECTIONS);
        if (other != NO_SITE && is_in[cell] && is_in[other])
            unite(parents, cell, other);
    }
    ShapeCells *parts = NEW_ARRAY(keeping, ShapeCells, group->size + 1);
    int count = 0;
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int root = find_root(parents, cell);
        if (!is_in[cell])
            continue;
        part_of[cell] = root == cell ? count++ : part_of[root];
        PUSH(keeping, parts[part_of[cell]], site_start(&model->geometry, cell));
    }
    qsort(parts, (size_t)count, sizeof *parts, by_size);
    long long *sizes = NEW_ARRAY(keeping, long long, count + 1);
    for (int i = 0; i < count; i++) {
        sizes[i] = parts[i].count;
        move_to_corner(parts[i]);
    }
    clue->values = sizes;
    clue->value_count = max_int(count, 1);
    clue->shapes = count > 0 && model->clue_kinds.items[clue->kind].holds_shapes ? parts : NULL;
    scope_close(scope);
}

void read_parts(Scope *keeping, const Draft *draft, const Model *model, Clues clues) {
    Scope *scope = scope_open(keeping);
    const Expr *list = draft->spec->roles[clues.items->kind].list;
    const bool adds_up = word_of(list)->takes == TYPE_NUMBER;
    const long long *is_counted =
        values_at_cells(scope, draft, model, adds_up ? list->condition : list->body);
    const long long *weights = values_at_cells(scope, draft, model, adds_up ? list->body : NULL);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Group *group = constraint->group;
        if (!group->clue || group->clue->kind != clues.items->kind)
            continue;
        Clue *clue = &clues.items[group->clue - clues.items];
        if (adds_up)
            take_sums(keeping, group, is_counted, weights, clue);
        else
            take_parts(keeping, model, group, is_counted, clue);
    }
    scope_close(scope);
}
