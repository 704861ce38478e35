#include "solve/oracle.h"

#include "encode/implied.h"

struct Oracle {
    Scope *scope;
    const Model *model;
    Encoding *encoding;
    Solver *solver;
    int decision_limit;
    bool has_implied;
    int *literals; /* room for one for each cell, and one more */
    bool *values;  /* of the latest solution */
};

Oracle *oracle_new(Scope *scope, const Model *model, int decision_limit) {
    Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
    Oracle *oracle = NEW(scope, Oracle);
    *oracle = (Oracle){.scope = scope,
                       .model = model,
                       .encoding = encoding,
                       .solver = solver_new(scope, encoding->cnf),
                       .decision_limit = decision_limit,
                       .literals = NEW_ARRAY(scope, int, model->cell_count + 1),
                       .values = NEW_ARRAY(scope, bool, encoding->projection.count + 1)};
    solver_skip_probing(oracle->solver);
    return oracle;
}

static SatResult ask(Oracle *oracle, const int *assumptions, int count) {
    SatResult result = SAT_UNKNOWN;
    if (!oracle->has_implied)
        result = solver_solve(oracle->solver, assumptions, count, DECISIONS_BEFORE_IMPLIED);
    if (result == SAT_UNKNOWN) {
        if (!oracle->has_implied)
            encode_implied(oracle->encoding);
        oracle->has_implied = true;
        result = solver_solve(oracle->solver, assumptions, count, oracle->decision_limit);
    }
    if (result == SAT_SATISFIABLE)
        solver_copy_values(oracle->solver, oracle->values, oracle->encoding->projection.count);
    return result;
}

static bool can_hold(Oracle *oracle, int cell, int symbol) {
    const int literal = cell_literal(oracle->encoding, cell, symbol);
    return literal_holds(oracle->values, literal) || ask(oracle, &literal, 1) == SAT_SATISFIABLE;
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
    decode_grid(oracle->encoding, oracle->values, grid);
    return result;
}

static int agreement(const Oracle *oracle, Givens givens, int cell) {
    return cell_literal(oracle->encoding, cell, givens.solution[cell]);
}

static SatResult ask_with_givens(Oracle *oracle, Givens givens, int literal) {
    int count = 0;
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        if (givens.given[cell])
            oracle->literals[count++] = agreement(oracle, givens, cell);
    oracle->literals[count++] = literal;
    return ask(oracle, oracle->literals, count);
}

bool oracle_can_differ(Oracle *oracle, Givens givens, int cell) {
    return ask_with_givens(oracle, givens, -agreement(oracle, givens, cell)) != SAT_UNSATISFIABLE;
}

static SatResult ask_for_new_doubt(Oracle *oracle, Givens givens, const bool *doubtful) {
    Cnf *cnf = oracle->encoding->cnf;
    const int asking = cnf_new_variable(cnf);
    int count = 0;
    for (int cell = 0; cell < oracle->model->cell_count; cell++)
        if (!givens.given[cell] && !doubtful[cell])
            oracle->literals[count++] = -agreement(oracle, givens, cell);
    oracle->literals[count++] = -asking;
    cnf_add(cnf, oracle->literals, count);
    const SatResult result = ask_with_givens(oracle, givens, asking);
    CLAUSE(cnf, -asking);
    return result;
}

bool oracle_find_doubtful(Oracle *oracle, Givens givens, Ints *cells) {
    const int cell_count = oracle->model->cell_count;
    bool *doubtful = NEW_ARRAY(oracle->scope, bool, cell_count);
    SatResult result;
    while ((result = ask_for_new_doubt(oracle, givens, doubtful)) == SAT_SATISFIABLE)
        for (int cell = 0; cell < cell_count; cell++)
            doubtful[cell] |= !literal_holds(oracle->values, agreement(oracle, givens, cell));
    cells->count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        if (doubtful[cell])
            cells->items[cells->count++] = cell;
    scope_release(oracle->scope, doubtful, (size_t)cell_count * sizeof *doubtful);
    return result == SAT_UNSATISFIABLE;
}
