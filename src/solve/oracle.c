#include "solve/oracle.h"

#include "solve/incremental.h"

#include <string.h>

struct Oracle {
    Scope *scope;
    const Model *model;
    Encoding *encoding;
    IncrementalSolver *solver;
    int decision_limit;
    int *literals; /* room for one for each cell, and one more */
};

Oracle *oracle_new(Scope *scope, const Model *model, int decision_limit) {
    Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
    Oracle *oracle = NEW(scope, Oracle);
    *oracle = (Oracle){.scope = scope,
                       .model = model,
                       .encoding = encoding,
                       .solver = incremental_new(encoding),
                       .decision_limit = decision_limit,
                       .literals = NEW_ARRAY(scope, int, model->cell_count + 1)};
    return oracle;
}

static SatResult ask(Oracle *oracle, const int *assumptions, int count) {
    return incremental_solve(oracle->solver, assumptions, count, oracle->decision_limit);
}

static bool can_hold(Oracle *oracle, int cell, int symbol) {
    const int literal = cell_literal(oracle->encoding, cell, symbol);
    return incremental_grid(oracle->solver)[cell] == symbol ||
           ask(oracle, &literal, 1) == SAT_SATISFIABLE;
}

/* The latest solution always agrees with the cells that are fixed, so some symbol will do. */
static void fix_cell(Oracle *oracle, int cell, const int *symbols, int shunned) {
    int chosen = shunned;
    for (int i = 0; i < oracle->model->symbols.count && chosen == shunned; i++)
        if (symbols[i] != shunned && can_hold(oracle, cell, symbols[i]))
            chosen = symbols[i];
    CLAUSE(oracle->encoding->cnf, cell_literal(oracle->encoding, cell, chosen));
}

/* Row by row, since cells scattered over the whole grid make the hardest completion problems. */
SatResult oracle_pick_solution(Oracle *oracle, Random *random, int shunned, int *grid) {
    const Model *model = oracle->model;
    const SatResult result = ask(oracle, NULL, 0);
    if (result != SAT_SATISFIABLE)
        return result;
    int *columns = shuffled_numbers(oracle->scope, random, model->width);
    int *symbols = shuffled_numbers(oracle->scope, random, model->symbols.count);
    for (int row = 0; row < model->height; row++) {
        random_shuffle(random, columns, model->width);
        for (int i = 0; i < model->width; i++) {
            random_shuffle(random, symbols, model->symbols.count);
            fix_cell(oracle, row * model->width + columns[i], symbols, shunned);
        }
    }
    memcpy(grid, incremental_grid(oracle->solver), (size_t)model->site_count * sizeof *grid);
    return result;
}

/* Returns how many there are. */
static int assume_givens(Oracle *oracle, Givens givens) {
    int count = 0;
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        if (givens.given[cell])
            oracle->literals[count++] = cell_literal(oracle->encoding, cell, givens.solution[cell]);
    return count;
}

bool oracle_can_differ(Oracle *oracle, Givens givens, int cell) {
    const int count = assume_givens(oracle, givens);
    oracle->literals[count] = -cell_literal(oracle->encoding, cell, givens.solution[cell]);
    return ask(oracle, oracle->literals, count + 1) != SAT_UNSATISFIABLE;
}

bool oracle_find_doubtful(Oracle *oracle, Givens givens, Ints *cells) {
    const Model *model = oracle->model;
    int *backbone = new_filled_ints(oracle->scope, model->site_count, UNDECIDED);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (!givens.given[cell])
            backbone[cell] = givens.solution[cell];
    const bool is_complete =
        narrow_to_backbone(oracle->solver, oracle->literals, assume_givens(oracle, givens),
                           backbone, oracle->decision_limit);
    cells->count = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (!givens.given[cell] && backbone[cell] == UNDECIDED)
            cells->items[cells->count++] = cell;
    scope_release(oracle->scope, backbone, (size_t)model->site_count * sizeof *backbone);
    return is_complete;
}
