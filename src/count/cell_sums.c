#include "count/cell_sums.h"

#include "base/arithmetic.h"
#include "count/diagram/primitives.h"

/* So that no sum over a line overflows an int. */
enum { MOST_WEIGHT = 1 << 20, MOST_SUM = 1 << 29 };
enum { MOST_SUMS_PER_LINE = 8 };

static bool has_only_sums(const Formula *formula) {
    const Model *model = formula->model;
    int sums = 0;
    FOR_EACH (const Primitive, primitive, formula->primitives) {
        if (primitive->defines)
            continue;
        if (primitive->kind != PRIMITIVE_LINEAR || primitive->guard != TRUE_LITERAL)
            return false;
        sums++;
    }
    return !formula_beyond(formula, CIRCUIT_KINDS) &&
           sums <= MOST_SUMS_PER_LINE * (model->height + model->width);
}

static bool read_sum(Scope *scope, Circuit *circuit, const LinearBound *bound, CellSum *sum) {
    const Model *model = circuit->formula->model;
    Linear linear = {0};
    for (int i = 0; i < bound->count; i++)
        PUSH(circuit->scope, linear.addends, bound->addends[i]);
    const Gains gains = gains_of(circuit, &linear);
    if (is_too_large(circuit) || circuit->required.count > 0)
        return false;
    int *weights = NEW_ARRAY(scope, int, model->symbols.count);
    *sum = (CellSum){.weights = weights,
                     .bounds = {(int)clamped((Long)bound->bounds.least - gains.constant, MOST_SUM),
                                (int)clamped((Long)bound->bounds.most - gains.constant, MOST_SUM)}};
    for (int cell = 0; cell < model->cell_count; cell++) {
        const long long *own = gains.gains[circuit->levels.of_sites[cell]];
        for (int symbol = 0; own && symbol < model->symbols.count; symbol++) {
            if (own[symbol] > MOST_WEIGHT ||
                (sum->cells.count > 0 && own[symbol] != weights[symbol]))
                return false;
            weights[symbol] = (int)own[symbol];
        }
        if (own)
            PUSH(scope, sum->cells, cell);
    }
    return sum->cells.count > 0;
}

/* Givens would hide their cells from a sum, so this reads a formula that does not know them. */
bool find_cell_sums(Scope *scope, const Formula *formula, CellSums *sums) {
    const Model *model = formula->model;
    if (model->site_count > model->cell_count || !has_only_sums(formula))
        return false;
    if (formula->primitives.count == 0)
        return true;
    Scope *scratch = scope_open(scope);
    const FormulaOptions options = {
        .presolve = PRESOLVE_NONE, .leaves_out_distinct = true, .ignores_objective = true};
    const Formula *open = formula_new(scratch, model, &options);
    int *cells = NEW_ARRAY(scratch, int, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        cells[cell] = cell;
    bool found = has_only_sums(open) && !open->domains.impossible;
    Circuit *circuit = found ? circuit_new(scratch, open, cells) : NULL;
    if (found)
        add_definitions(circuit);
    for (int i = 0; found && i < open->primitives.count; i++) {
        const Primitive *primitive = &open->primitives.items[i];
        CellSum sum;
        if (!primitive->defines && (found = read_sum(scope, circuit, &primitive->linear, &sum)))
            PUSH(scope, *sums, sum);
    }
    scope_close(scratch);
    return found;
}
