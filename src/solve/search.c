#include "solve/search.h"

#include "encode/implied.h"
#include "model/checker.h"
#include "sat/outside.h"
#include "sat/solver.h"

enum { DOUBTING_DECISIONS = 5000 };

struct Search {
    Scope *scope;
    Encoding *encoding;
    const SolveOptions *options;
    Solver *solver;
    bool has_implied;
    bool *values; /* of the latest solution, or null before the first */
};

static void add_implied(Search *search) {
    encode_implied(search->encoding);
    search->has_implied = true;
}

Search *search_new(Encoding *encoding, const SolveOptions *options) {
    Scope *scope = encoding->cnf->scope;
    Search *search = NEW(scope, Search);
    *search = (Search){.scope = scope, .encoding = encoding, .options = options};
    if (options->solver) {
        add_implied(search);
        return search;
    }
    search->solver = solver_new(scope, encoding->cnf);
    solver_skip_probing(search->solver);
    return search;
}

bool doubt_unsatisfiable(const Cnf *cnf, const char *author) {
    Scope *scope = scope_open(cnf->scope);
    const SatResult result = solver_solve(solver_new(scope, cnf), NULL, 0, DOUBTING_DECISIONS);
    if (result == SAT_SATISFIABLE)
        fail(scope, STATUS_BAD_INPUT,
             "%s gave a wrong answer: it says unsatisfiable, but the formula has a solution",
             author);
    scope_close(scope);
    return result == SAT_UNSATISFIABLE;
}

static SatResult ask_outside_solver(Search *search, const char *author) {
    const Cnf *cnf = search->encoding->cnf;
    const Reply reply = outside_solve(search->scope, search->options->solver, cnf);
    if (reply.result == SAT_UNSATISFIABLE)
        doubt_unsatisfiable(cnf, author);
    search->values = reply.values;
    return reply.result;
}

static SatResult run_picosat(Search *search) {
    if (!search->has_implied) {
        const SatResult result = solver_solve(search->solver, NULL, 0, DECISIONS_BEFORE_IMPLIED);
        if (result != SAT_UNKNOWN)
            return result;
        add_implied(search);
    }
    const int limit = search->options->decision_limit;
    return solver_solve(search->solver, NULL, 0, limit ? limit : NO_DECISION_LIMIT);
}

static SatResult ask_picosat(Search *search) {
    const int count = search->encoding->projection.count;
    const SatResult result = run_picosat(search);
    if (result == SAT_SATISFIABLE) {
        search->values = NEW_ARRAY(search->scope, bool, count + 1);
        solver_copy_values(search->solver, search->values, count);
    }
    return result;
}

static void exclude_latest(Search *search) {
    const Projection projection = search->encoding->projection;
    int *clause = NEW_ARRAY(search->scope, int, projection.count);
    cnf_add(search->encoding->cnf, clause, blocking_clause(projection, search->values, clause));
}

SatResult search_next(Search *search, Scope *scope, const int **grid) {
    const Model *model = search->encoding->model;
    const char *author =
        search->solver ? "PicoSAT"
                       : format_string(search->scope, "the solver `%s`", search->options->solver);
    if (search->values)
        exclude_latest(search);
    const SatResult result =
        search->solver ? ask_picosat(search) : ask_outside_solver(search, author);
    if (result != SAT_SATISFIABLE)
        return result;
    int *found = NEW_ARRAY(scope, int, model->cell_count);
    decode_grid(search->encoding, search->values, found);
    require_solution(scope, model, found, author);
    *grid = found;
    return result;
}
