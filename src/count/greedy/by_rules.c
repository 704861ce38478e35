/* Only the constraints that read a cell are asked about it. Most are upper limits on a count, and
 * one look at such a group tells all the symbols that it bars. */
#include "count/greedy/greedy.h"

#include "formula/operators/operators.h"

#include <string.h>

Ints cells_in_order(Scope *scope, const Model *model, bool by_antidiagonals) {
    const int height = model->height, width = model->width;
    Ints cells = {0};
    for (int line = 0; line < (by_antidiagonals ? height + width - 1 : height); line++)
        for (int column = 0; column < width; column++) {
            const int row = by_antidiagonals ? line - column : line;
            if (row >= 0 && row < height && site_given(model, row * width + column) != HOLE)
                PUSH(scope, cells, row * width + column);
        }
    return cells;
}

typedef struct {
    Scope *scope;
    const Model *model;
    int *grid;
    Ints *readers;   /* for each cell, constraints */
    Ints everywhere; /* those that may read any cell */
    int *visits;     /* by term, the latest constraint that met it */
    int *held;       /* by symbol */
    bool *is_barred;
    TermList tests; /* that are left to the checker, for the cell in hand */
    Evaluation evaluation;
    Ints learnt;
} Filler;

static void add_once(Scope *scope, Ints *constraints, int constraint) {
    if (constraints->count == 0 || constraints->items[constraints->count - 1] != constraint)
        PUSH(scope, *constraints, constraint);
}

static void add_reader(Filler *filler, const Term *term, int constraint) {
    if (is_fixed(term) || filler->visits[term->id] == constraint)
        return;
    filler->visits[term->id] = constraint;
    if (!term->op->ignores_layout || term->op->ignores_names) {
        add_once(filler->scope, &filler->everywhere, constraint);
        return;
    }
    for (int i = 0; i < term->op->site_constants; i++)
        if (term->constants[i] != NO_SITE)
            add_once(filler->scope, &filler->readers[term->constants[i]], constraint);
    for (int i = 0; i < term->site_count; i++)
        add_once(filler->scope, &filler->readers[term->sites[i]], constraint);
    for (int i = 0; i < term->operand_count; i++)
        add_reader(filler, term->operands[i], constraint);
}

static bool is_upper_limit(const Amount *amount) {
    return amount->least <= 0 && (amount->symbol != EACH_SYMBOL || amount->centre == NO_SITE);
}

static void bar_symbols(Filler *filler, const Amount *amount, int cell) {
    const int symbols = filler->model->symbols.count;
    const bool is_centre = amount->centre == cell;
    const int centre = amount->centre == NO_SITE || is_centre ? 0 : filler->grid[amount->centre];
    if (centre == UNDECIDED || (!is_centre && amount->when != ANY_SYMBOL && centre != amount->when))
        return;
    if (!is_centre && amount->most == 0 && amount->symbol != EACH_SYMBOL) {
        filler->is_barred[amount->symbol == SAME_SYMBOL ? centre : amount->symbol] = true;
        return;
    }
    bool is_member = false;
    memset(filler->held, 0, (size_t)symbols * sizeof *filler->held);
    for (int i = 0; i < amount->size; i++) {
        is_member |= amount->cells[i] == cell;
        if (filler->grid[amount->cells[i]] >= 0)
            filler->held[filler->grid[amount->cells[i]]]++;
    }
    for (int symbol = 0; symbol < symbols; symbol++) {
        const int middle = is_centre ? symbol : centre;
        const int counted = amount->symbol == SAME_SYMBOL   ? middle
                            : amount->symbol == EACH_SYMBOL ? symbol
                                                            : amount->symbol;
        filler->is_barred[symbol] |=
            (amount->when == ANY_SYMBOL || middle == amount->when) &&
            filler->held[counted] + (is_member && counted == symbol) > amount->most;
    }
}

/* The test that fails goes first, as it is likely to bar the next symbol too. */
static bool passes_tests(Filler *filler) {
    Evaluation *evaluation = &filler->evaluation;
    const Term **tests = filler->tests.items;
    int passed = 0;
    evaluation->scope = scope_open(filler->scope);
    while (passed < filler->tests.count && evaluate_term(evaluation, tests[passed]).most != 0)
        passed++;
    FOR_EACH (const int, id, filler->learnt)
        evaluation->is_known[*id] = false;
    filler->learnt.count = 0;
    scope_close(evaluation->scope);
    evaluation->memory = NULL;
    evaluation->extents = NULL;
    if (passed == filler->tests.count)
        return true;
    const Term *failed = tests[passed];
    tests[passed] = tests[0];
    tests[0] = failed;
    return false;
}

static bool fill_cell(Filler *filler, int cell) {
    const Model *model = filler->model;
    memset(filler->is_barred, 0, (size_t)model->symbols.count * sizeof(bool));
    filler->tests.count = 0;
    FOR_EACH (const int, constraint, filler->readers[cell]) {
        const Term *test = model->constraints.items[*constraint].test;
        const Amount amount = is_amount(test) ? amount_of(test) : (Amount){.least = 1};
        if (is_upper_limit(&amount))
            bar_symbols(filler, &amount, cell);
        else
            PUSH(filler->scope, filler->tests, test);
    }
    FOR_EACH (const int, constraint, filler->everywhere)
        PUSH(filler->scope, filler->tests, model->constraints.items[*constraint].test);
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        if (filler->is_barred[symbol])
            continue;
        check_stop(filler->scope);
        filler->grid[cell] = symbol;
        if (passes_tests(filler))
            return true;
    }
    filler->grid[cell] = UNDECIDED;
    return false;
}

int fill_greedily(Scope *scope, const Model *model, Ints order, int *grid) {
    const int terms = terms_count(model->terms);
    Filler filler = {scope,
                     model,
                     grid,
                     NEW_ARRAY(scope, Ints, model->cell_count),
                     .visits = new_filled_ints(scope, terms, -1),
                     NEW_ARRAY(scope, int, model->symbols.count),
                     NEW_ARRAY(scope, bool, model->symbols.count),
                     .evaluation = evaluation_new(scope, model, grid)};
    RESERVE(scope, filler.learnt, terms);
    filler.evaluation.learnt = &filler.learnt;
    for (int i = 0; i < model->constraints.count; i++) {
        check_stop_at(scope, i);
        add_reader(&filler, model->constraints.items[i].test, i);
    }
    FOR_EACH (const int, cell, order)
        if (grid[*cell] == UNDECIDED && !fill_cell(&filler, *cell))
            return *cell;
    return NO_SITE;
}
