#include "solve/search.h"

#include "model/checker.h"
#include "solve/encode/implied.h"
#include "solve/sat/outside.h"

#include <string.h>

enum { DOUBTING_DECISIONS = 5000 };

struct Search {
    Scope *scope;
    Encoding *encoding;
    const SolveOptions *options;
    IncrementalSolver *picosat; /* null for an outside solver */
    bool has_found;
    const bool *values; /* of the outside solver's latest solution */
};

Search *search_new(Encoding *encoding, const SolveOptions *options) {
    Scope *scope = encoding->cnf->scope;
    Search *search = NEW(scope, Search);
    *search = (Search){.scope = scope, .encoding = encoding, .options = options};
    if (options->solver)
        encode_implied(encoding);
    else
        search->picosat = incremental_new(encoding);
    return search;
}

IncrementalSolver *search_solver(const Search *search) {
    return search->picosat;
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

static SatResult ask_outside_solver(Search *search, int *grid) {
    Scope *scope = search->scope;
    const Encoding *encoding = search->encoding;
    const char *author = format_string(scope, "the solver `%s`", search->options->solver);
    if (search->has_found) {
        int *clause = NEW_ARRAY(scope, int, encoding->projection.count);
        cnf_add(encoding->cnf, clause,
                blocking_clause(encoding->projection, search->values, clause));
    }
    const Reply reply = outside_solve(scope, search->options->solver, encoding->cnf);
    if (reply.result == SAT_UNSATISFIABLE)
        doubt_unsatisfiable(encoding->cnf, author);
    if (reply.result == SAT_SATISFIABLE) {
        search->values = reply.values;
        decode_grid(encoding, reply.values, grid);
        require_solution(scope, encoding->model, grid, author);
    }
    return reply.result;
}

static SatResult ask_picosat(Search *search, int *grid) {
    if (search->has_found)
        incremental_exclude(search->picosat);
    const int limit = search->options->decision_limit;
    const SatResult result =
        incremental_solve(search->picosat, NULL, 0, limit ? limit : NO_DECISION_LIMIT);
    memcpy(grid, incremental_grid(search->picosat),
           (size_t)search->encoding->model->site_count * sizeof *grid);
    return result;
}

SatResult search_next(Search *search, Scope *scope, const int **grid) {
    int *found = NEW_ARRAY(scope, int, search->encoding->model->site_count);
    const SatResult result = (search->picosat ? ask_picosat : ask_outside_solver)(search, found);
    search->has_found = result == SAT_SATISFIABLE;
    if (search->has_found)
        *grid = found;
    return result;
}
