/* A cell's area: the cells joined to it through cells with its symbol. On a partial grid it holds
 * at least the cells joined through decided ones, and at most those joined through open ones too.
 */
#include "base/table.h"
#include "formula/areas/areas.h"
#include "formula/drawn/sets.h"

typedef struct AreaExtent {
    Ints cells; /* those that are certain come first */
    int certain;
    const Term *summed; /* the last weights that were added up over it, and their sum */
    Range sum;
} AreaExtent;

static void spread(Scope *scope, const Evaluation *evaluation, Table *seen, Ints *cells,
                   bool through_open) {
    const int symbol = evaluate_site(evaluation, cells->items[0]);
    for (int i = 0; i < cells->count; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int other = cell_beside(&evaluation->model->geometry, cells->items[i], direction);
            const int held = other == NO_SITE ? HOLE : evaluate_site(evaluation, other);
            const bool is_open = held == UNDECIDED || symbol == UNDECIDED;
            if (held != HOLE && (is_open ? through_open : held == symbol) &&
                table_intern(seen, &(Word){(Word)other}) == cells->count)
                PUSH(scope, *cells, other);
        }
}

static AreaExtent area_extent(Scope *scope, const Evaluation *evaluation, int cell) {
    Table seen = table_new(scope, 1, 0);
    AreaExtent extent = {0};
    table_intern(&seen, &(Word){(Word)cell});
    PUSH(scope, extent.cells, cell);
    spread(scope, evaluation, &seen, &extent.cells, false);
    extent.certain = extent.cells.count;
    spread(scope, evaluation, &seen, &extent.cells, true);
    return extent;
}

static Range evaluate_same_area(Evaluation *evaluation, const Term *term) {
    if (!evaluation->grid)
        return (Range){0, 1};
    Scope *scope = scope_open(evaluation->scope);
    const AreaExtent extent = area_extent(scope, evaluation, (int)term->constants[0]);
    Range holds = {0, 0};
    for (int i = 0; i < extent.cells.count; i++)
        if (extent.cells.items[i] == term->constants[1])
            holds = (Range){i < extent.certain, 1};
    scope_close(scope);
    return holds;
}

/* An end that has saturated stays so. */
static long long add_end(long long a, long long b, long long beyond) {
    long long sum;
    if (a == beyond || b == beyond)
        return beyond;
    if (__builtin_add_overflow(a, b, &sum) || sum == LLONG_MIN)
        return a < 0 ? -LLONG_MAX : LLONG_MAX;
    return sum;
}

static Range add_weight(Range sum, Range weight, bool is_certain) {
    const long long least = is_certain || weight.least < 0 ? weight.least : 0;
    const long long most = is_certain || weight.most > 0 ? weight.most : 0;
    return (Range){add_end(sum.least, least, -LLONG_MAX), add_end(sum.most, most, LLONG_MAX)};
}

/* Bounds the sum over any set of cells. */
static Range evaluate_weights(Evaluation *evaluation, const Term *term) {
    Range sum = {0, 0};
    for (int cell = 0; cell < term->operand_count; cell++)
        sum = add_weight(sum, evaluate_term(evaluation, term->operands[cell]), false);
    return sum;
}

static Range add_up(Evaluation *evaluation, const AreaExtent *extent, const Term *weights) {
    Range sum = {0, 0};
    for (int i = 0; i < extent->cells.count; i++)
        sum = add_weight(sum, evaluate_term(evaluation, weights->operands[extent->cells.items[i]]),
                         i < extent->certain);
    return sum;
}

/* The cells of a closed area share it, so a check floods each just once. */
static void remember(Evaluation *evaluation, AreaExtent extent) {
    if (extent.certain < extent.cells.count || evaluation->learnt)
        return;
    Scope *scope = evaluation_memory(evaluation);
    if (!evaluation->areas)
        evaluation->areas = NEW_ARRAY(scope, AreaExtent *, evaluation->model->cell_count);
    extent.cells.items = COPY_ARRAY(scope, extent.cells.items, extent.cells.count);
    AreaExtent *kept = COPY_ARRAY(scope, &extent, 1);
    FOR_EACH (const int, cell, extent.cells)
        evaluation->areas[*cell] = kept;
}

static Range evaluate_area_sum(Evaluation *evaluation, const Term *term) {
    const Term *weights = term->operands[0];
    if (!evaluation->grid) {
        const Range own = weights->operands[term->constants[0]]->range;
        const Range surplus = {own.least > 0 ? own.least : 0, own.most < 0 ? own.most : 0};
        return add_weight(weights->range, surplus, true);
    }
    AreaExtent *known = evaluation->areas ? evaluation->areas[term->constants[0]] : NULL;
    if (known) {
        known->sum = known->summed == weights ? known->sum : add_up(evaluation, known, weights);
        known->summed = weights;
        return known->sum;
    }
    Scope *scope = scope_open(evaluation->scope);
    check_stop(scope);
    const AreaExtent extent = area_extent(scope, evaluation, (int)term->constants[0]);
    const Range sum = add_up(evaluation, &extent, weights);
    remember(evaluation, extent);
    scope_close(scope);
    return sum;
}

static int lower_same_area(Lowering *lowering, const Term *term) {
    return define_same_area(lowering, (int)term->constants[0], (int)term->constants[1]);
}

static AreaSum sum_of(const Term *term) {
    return (AreaSum){(int)term->constants[0], term->operands[0], term->range};
}

static void lower_sum(Lowering *lowering, const Term *term, Linear *result) {
    add_area_sum(lowering, sum_of(term), result);
}

static int lower_sum_within(Lowering *lowering, const Term *term, Range bounds) {
    return define_area_sum_within(lowering, sum_of(term), bounds);
}

static void require_sum_within(Lowering *lowering, const Term *term, Range bounds, int guard) {
    require_area_sum_within(lowering, sum_of(term), bounds, guard);
}

/* A sum that can only be 0 or 1 stands for the condition that it is 1. */
static void require_one(Lowering *lowering, const Term *term, int guard) {
    require_sum_within(lowering, term, (Range){1, 1}, guard);
}

static void require_none(Lowering *lowering, const Term *term, int guard) {
    require_sum_within(lowering, term, (Range){0, 0}, guard);
}

static const Term *image_of_same_area(const Mover *mover, const Term *term, const Term **operands) {
    (void)operands;
    const int *images = mover->motion->images;
    return term_same_area(mover->terms, images[term->constants[0]], images[term->constants[1]]);
}

/* The area's cells, and those beside it. */
static void add_area_reasons(Reasons *reasons, const Term *term, Range missed) {
    (void)missed;
    Scope *scope = reasons->evaluation->scope;
    const Ints cells = area_extent(scope, reasons->evaluation, (int)term->constants[0]).cells;
    FOR_EACH (const int, cell, cells) {
        PUSH(scope, reasons->sites, *cell);
        for (int side = 0; side < DIRECTIONS; side++)
            if (cell_beside(&reasons->evaluation->model->geometry, *cell, side) != NO_SITE)
                PUSH(scope, reasons->sites,
                     cell_beside(&reasons->evaluation->model->geometry, *cell, side));
        if (term->operand_count > 0)
            add_reasons_for(reasons, term->operands[0]->operands[*cell]);
    }
}

static const Operator same_area = {.name = "same area",
                                   .image = image_of_same_area,
                                   .site_constants = 2,
                                   .evaluate = evaluate_same_area,
                                   .lower_condition = lower_same_area,
                                   .add_reasons = add_area_reasons};
static const Operator area_weights = {
    .name = "weights", .image = image_by_cell, .evaluate = evaluate_weights};
static const Operator area_sum = {.name = "area sum",
                                  .image = image_in_place,
                                  .site_constants = 1,
                                  .evaluate = evaluate_area_sum,
                                  .lower_number = lower_sum,
                                  .add_reasons = add_area_reasons,
                                  .lower_within = lower_sum_within,
                                  .require_within = require_sum_within,
                                  .require = require_one,
                                  .deny = require_none};

bool is_area_sum(const Term *term) {
    return term->op == &area_sum;
}

bool is_same_area(const Term *term) {
    return term->op == &same_area;
}

static bool is_hole(const Terms *terms, int cell) {
    return site_given(terms_model(terms), cell) == HOLE;
}

const Term *term_same_area(Terms *terms, int cell, int other) {
    if (is_hole(terms, cell) || is_hole(terms, other) || cell == other)
        return term_constant(terms, cell == other && !is_hole(terms, cell));
    const long long cells[] = {min_int(cell, other), max_int(cell, other)};
    return term_make(terms, (Term){.op = &same_area, .constant_count = 2, .constants = cells});
}

/* It comes to a constant only if every weight is 0. */
const Term *term_weights(Terms *terms, const Term *const *numbers) {
    return term_make(terms, (Term){.op = &area_weights,
                                   .operand_count = terms_model(terms)->cell_count,
                                   .operands = numbers});
}

const Term *term_area_sum(Terms *terms, int cell, const Term *weights) {
    if (is_hole(terms, cell) || is_fixed(weights))
        return term_constant(terms, 0);
    return term_make(terms, (Term){.op = &area_sum,
                                   .operand_count = 1,
                                   .constant_count = 1,
                                   .operands = &weights,
                                   .constants = &(long long){cell}});
}
