#include "count/engine.h"

#include "base/arithmetic.h"
#include "count/diagram/circuit.h"

#include <string.h>

/* A sum in which every cell weighs alike. */
typedef struct {
    Ints cells;         /* ascending */
    const int *weights; /* for each symbol, the same in every cell; the least is 0 */
    Bounds bounds;
} CellSum;

typedef VECTOR(CellSum) CellSums;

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

/* False unless the tallies and these sums say all that the formula does. Givens would hide their
 * cells from a sum, so this reads a formula that does not know them. */
static bool find_cell_sums(Scope *scope, const Formula *formula, CellSums *sums) {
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
    Circuit *circuit = found ? circuit_new(scratch, open, NULL, cells) : NULL;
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

bool tighten_measures(Bounds *bounds, const Measures *measures, int size) {
    Bounds all = {0, 0};
    for (int i = 0; i < measures->count; i++) {
        if (i >= measures->symbols)
            bounds[i] = bounds_meet(
                bounds[i], (Bounds){0, size * measures->heaviest.items[i - measures->symbols]});
        else
            all = (Bounds){all.least + bounds[i].least, all.most + bounds[i].most};
        if (bounds[i].least > bounds[i].most)
            return false;
    }
    for (int symbol = 0; symbol < measures->symbols; symbol++)
        bounds[symbol] = tightened_part(bounds[symbol], all, (Bounds){size, size});
    return all.least <= size && size <= all.most;
}

int given_count(const Side *side, int line) {
    int count = 0;
    for (int place = 0; place < side->lines.length; place++)
        count += side->profiles[line].givens[place] != UNDECIDED;
    return count;
}

bool same_profile(const Profile *a, const Profile *b, int length, const Measures *measures) {
    return memcmp(a->givens, b->givens, (size_t)length * sizeof(int)) == 0 &&
           memcmp(a->bounds, b->bounds, (size_t)measures->count * sizeof(Bounds)) == 0;
}

static bool has_holes(const Model *model) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] == HOLE)
            return true;
    return false;
}

static int measure_of(Scope *scope, Measures *measures, const int *weights, int symbols) {
    for (int sum = 0; sum < measures->heaviest.count; sum++)
        if (memcmp(measures->weights.items + sum * measures->symbols, weights,
                   (size_t)symbols * sizeof *weights) == 0)
            return measures->symbols + sum;
    int heaviest = 0;
    for (int symbol = 0; symbol < measures->symbols; symbol++) {
        PUSH(scope, measures->weights, symbol < symbols ? weights[symbol] : 0);
        heaviest = max_int(heaviest, symbol < symbols ? weights[symbol] : 0);
    }
    PUSH(scope, measures->heaviest, heaviest);
    return measures->count++;
}

static Side open_side(Scope *scope, const Model *model, const Measures *measures, Lines lines) {
    const Side side = {lines, lines.count == 1, false, NEW_ARRAY(scope, Profile, lines.count)};
    for (int line = 0, hole = model->symbols.count; line < lines.count; line++) {
        int *givens = NEW_ARRAY(scope, int, lines.length), holes = 0;
        for (int place = 0; place < lines.length; place++) {
            const int given = model->puzzle->givens[line_cell(&lines, line, place)];
            givens[place] = given == HOLE ? hole : given;
            holes += given == HOLE;
        }
        Bounds *bounds = NEW_ARRAY(scope, Bounds, measures->count);
        for (int i = 0; i < measures->count; i++)
            bounds[i] = i < hole                ? (Bounds){0, lines.length}
                        : i < measures->symbols ? (Bounds){holes, holes}
                                                : (Bounds){0, UNBOUNDED};
        side.profiles[line] = (Profile){givens, bounds};
    }
    return side;
}

/* The bounds of the row or column that has exactly these cells, or null. */
static Bounds *bounds_of_line(const Model *model, const Problem *problem, const int *cells,
                              int size) {
    const int hole = model->symbols.count, width = model->width;
    for (int is_row = 1; is_row >= 0; is_row--) {
        const Side *side = is_row ? &problem->rows : &problem->columns;
        const int line = is_row ? cells[0] / width : cells[0] % width;
        Bounds *bounds = side->profiles[line].bounds;
        bool is_line = size == side->lines.length -
                                   (hole < problem->measures.symbols ? bounds[hole].least : 0);
        for (int i = 1; is_line && i < size; i++)
            is_line = (is_row ? cells[i] / width : cells[i] % width) == line;
        if (is_line)
            return bounds;
    }
    return NULL;
}

static void absorb(const Model *model, Problem *problem, const int *cells, int size, int measure,
                   Bounds demand) {
    Bounds *bounds = bounds_of_line(model, problem, cells, size);
    if (bounds)
        bounds[measure] = bounds_meet(bounds[measure], demand);
    problem->only_lines &= bounds != NULL;
}

/* Two equal rows would put two of the symbol in one column. */
static bool keeps_apart(const Side *side, const Side *across, int symbol) {
    for (int line = 0; line < side->lines.count; line++)
        if (side->profiles[line].bounds[symbol].least < 1)
            return false;
    for (int line = 0; line < across->lines.count; line++)
        if (across->profiles[line].bounds[symbol].most > 1)
            return false;
    return true;
}

static void draw_conclusions(const Model *model, Problem *problem) {
    Side *sides[] = {&problem->rows, &problem->columns};
    for (int i = 0; i < 2; i++)
        for (int line = 0; line < sides[i]->lines.count; line++)
            problem->impossible |= !tighten_measures(sides[i]->profiles[line].bounds,
                                                     &problem->measures, sides[i]->lines.length);
    for (int i = 0; i < 2; i++) {
        for (int symbol = 0; symbol < model->symbols.count; symbol++)
            sides[i]->kept_apart |= keeps_apart(sides[i], sides[!i], symbol);
        sides[i]->distinct = sides[i]->lines.distinct && !sides[i]->kept_apart;
    }
}

void find_profiles(Scope *scope, Problem *problem) {
    const Formula *formula = problem->formula;
    const Model *model = formula->model;
    const int symbols = model->symbols.count + has_holes(model);
    CellSums sums = {0};
    problem->measures = (Measures){.symbols = symbols, .count = symbols};
    problem->only_lines = find_cell_sums(scope, formula, &sums);
    if (!problem->only_lines)
        sums.count = 0;
    FOR_EACH (const CellSum, sum, sums)
        measure_of(scope, &problem->measures, sum->weights, model->symbols.count);
    problem->rows = open_side(scope, model, &problem->measures, model_rows(model));
    problem->columns = open_side(scope, model, &problem->measures, model_columns(model));
    FOR_EACH (const Tally, tally, formula->stated) {
        problem->only_lines &= tally->when_cell == ALWAYS;
        problem->impossible |= tally->when_cell == ALWAYS && tally->least > tally->most;
        if (tally->when_cell == ALWAYS && tally->least <= tally->most && tally->size > 0)
            absorb(model, problem, tally->cells, tally->size, tally->symbol,
                   (Bounds){tally->least, tally->most});
    }
    FOR_EACH (const CellSum, sum, sums)
        absorb(model, problem, sum->cells.items, sum->cells.count,
               measure_of(scope, &problem->measures, sum->weights, model->symbols.count),
               sum->bounds);
    draw_conclusions(model, problem);
}
