#include "explain/cells.h"

#include "encode/encode.h"
#include "model/checker.h"
#include "sat/solver.h"
#include "solve/solve.h"

/* A model whose doubtful givens have become assumptions. */
typedef struct {
    Scope *scope;
    const Model *model;
    const Encoding *encoding;
    Solver *solver;
    Ints cells;   /* of the doubtful givens */
    int *assumed; /* for each of them: its literal, the negation of that, or TRUE_LITERAL */
} AssumedGivens;

static int given_literal(const AssumedGivens *doubts, int index) {
    const int cell = doubts->cells.items[index];
    return cell_literal(doubts->encoding, cell, doubts->model->puzzle->givens[cell]);
}

static AssumedGivens assume_givens(Scope *parent, const Model *model, const Puzzle *trusted) {
    Scope *scope = scope_open(parent);
    AssumedGivens doubts = {.scope = scope, .model = model};
    int *givens = COPY_ARRAY(scope, model->puzzle->givens, model->cell_count);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (givens[cell] >= 0 && (!trusted || trusted->givens[cell] < 0)) {
            givens[cell] = UNDECIDED;
            PUSH(scope, doubts.cells, cell);
        }
    doubts.encoding = encode(scope, model_with_givens(scope, model, givens), &(EncodeOptions){0});
    doubts.solver = solver_new(scope, doubts.encoding->cnf);
    solver_skip_probing(doubts.solver);
    doubts.assumed = NEW_ARRAY(scope, int, doubts.cells.count);
    for (int i = 0; i < doubts.cells.count; i++)
        doubts.assumed[i] = given_literal(&doubts, i);
    return doubts;
}

static bool is_possible(const AssumedGivens *doubts) {
    return solver_solve(doubts->solver, doubts->assumed, doubts->cells.count, NO_DECISION_LIMIT) ==
           SAT_SATISFIABLE;
}

static bool is_possible_with(const AssumedGivens *doubts, int index, int literal) {
    const int usual = doubts->assumed[index];
    doubts->assumed[index] = literal;
    const bool possible = is_possible(doubts);
    doubts->assumed[index] = usual;
    return possible;
}

static void keep_agreeing(const Model *model, int *common, const int *grid) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (common[cell] != grid[cell])
            common[cell] = UNDECIDED;
}

/* Each such clause implies the one before, so none need be taken back. */
static void require_a_difference(const AssumedGivens *doubts, const int *common, int *clause) {
    int length = 0;
    for (int cell = 0; cell < doubts->model->cell_count; cell++)
        if (common[cell] >= 0) {
            clause[length] = -cell_literal(doubts->encoding, cell, common[cell]);
            solver_prefer(doubts->solver, clause[length++]);
        }
    cnf_add(doubts->encoding->cnf, clause, length);
}

const int *find_common_cells(Scope *scope, const Answer *answer) {
    const Model *model = answer->model;
    int *common = COPY_ARRAY(scope, answer->grid, model->cell_count);
    const AssumedGivens doubts = assume_givens(scope, model, model->puzzle);
    const int variables = doubts.encoding->cnf->variable_count;
    bool *values = NEW_ARRAY(doubts.scope, bool, variables + 1);
    int *grid = COPY_ARRAY(doubts.scope, answer->other, model->cell_count);
    int *clause = NEW_ARRAY(doubts.scope, int, model->cell_count);
    for (;;) {
        keep_agreeing(model, common, grid);
        require_a_difference(&doubts, common, clause);
        if (!is_possible(&doubts))
            break;
        solver_copy_values(doubts.solver, values, variables);
        decode_grid(doubts.encoding, values, grid);
        require_solution(doubts.scope, model, grid, "PicoSAT");
    }
    scope_close(doubts.scope);
    return common;
}

static bool has_a_given(const Model *model) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (model->puzzle->givens[cell] >= 0)
            return true;
    return false;
}

/* A second solution without a given would have to differ at that given. */
SpareGivens find_spare_givens(Scope *scope, const Model *model) {
    SpareGivens spare = {0};
    if (!has_a_given(model))
        return spare;
    const AssumedGivens doubts = assume_givens(scope, model, NULL);
    Ints indices = {0};
    for (int i = 0; i < doubts.cells.count; i++)
        if (!is_possible_with(&doubts, i, -given_literal(&doubts, i))) {
            PUSH(doubts.scope, indices, i);
            PUSH(scope, spare.alone, doubts.cells.items[i]);
        }
    FOR_EACH (const int, index, indices)
        if (!is_possible_with(&doubts, *index, -given_literal(&doubts, *index))) {
            doubts.assumed[*index] = TRUE_LITERAL;
            PUSH(scope, spare.together, doubts.cells.items[*index]);
        }
    scope_close(doubts.scope);
    return spare;
}

/* After a refutation. */
static void drop_bystanders(const AssumedGivens *doubts) {
    for (int i = 0; i < doubts->cells.count; i++)
        if (!solver_failed(doubts->solver, doubts->assumed[i]))
            doubts->assumed[i] = TRUE_LITERAL;
}

/* Where a rule is broken outright, that is the clash that a player can see. */
static void focus_on_violation(const AssumedGivens *doubts) {
    const Model *model = doubts->model;
    const Violations found = check_grid(doubts->scope, model, model->puzzle->givens, 1);
    if (found.count == 0)
        return;
    bool *at_fault = NEW_ARRAY(doubts->scope, bool, model->cell_count);
    FOR_EACH (const int, cell, found.items->cells)
        at_fault[*cell] = true;
    for (int i = 0; i < doubts->cells.count; i++)
        if (!at_fault[doubts->cells.items[i]])
            doubts->assumed[i] = TRUE_LITERAL;
}

/* A minimal set of the doubtful givens that cannot hold together. */
static Ints find_clash(Scope *scope, const Model *model, const Puzzle *trusted) {
    const AssumedGivens doubts = assume_givens(scope, model, trusted);
    Ints clash = {0};
    focus_on_violation(&doubts);
    for (int i = 0; i < doubts.cells.count; i++) {
        if (doubts.assumed[i] == TRUE_LITERAL)
            continue;
        doubts.assumed[i] = TRUE_LITERAL;
        if (is_possible(&doubts)) {
            doubts.assumed[i] = given_literal(&doubts, i);
            PUSH(scope, clash, doubts.cells.items[i]);
        } else {
            drop_bystanders(&doubts);
        }
    }
    scope_close(doubts.scope);
    return clash;
}

static Verdict verdict_without(Scope *parent, const Model *model, int cell) {
    Scope *scope = scope_open(parent);
    int *givens = COPY_ARRAY(scope, model->puzzle->givens, model->cell_count);
    givens[cell] = UNDECIDED;
    const Verdict verdict =
        solve_model(scope, model_with_givens(scope, model, givens), &(SolveOptions){0}).verdict;
    scope_close(scope);
    return verdict;
}

/* A given whose removal mends the puzzle is in every clash, so one clash holds all of them. Taking
 * out the wrong mark leaves all the clues, which in a proper puzzle allow just one solution. */
Blame blame_givens(Scope *scope, const Model *model, const Puzzle *trusted) {
    const Ints clash = find_clash(scope, model, trusted);
    if (clash.count <= 1)
        return (Blame){BLAME_EACH, clash};
    Ints mending = {0}, proper = {0};
    FOR_EACH (const int, cell, clash) {
        const Verdict verdict = verdict_without(scope, model, *cell);
        if (verdict != VERDICT_NONE)
            PUSH(scope, mending, *cell);
        if (verdict == VERDICT_UNIQUE && !trusted)
            PUSH(scope, proper, *cell);
    }
    if (mending.count == 0)
        return (Blame){BLAME_SOME, clash};
    return (Blame){BLAME_ANY_ONE, proper.count > 0 ? proper : mending};
}
