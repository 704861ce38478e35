#include "solve/incremental.h"

#include "base/stats.h"
#include "model/checker.h"
#include "solve/encode/implied.h"

IncrementalSolver *incremental_new(Encoding *encoding) {
    Scope *scope = encoding->cnf->scope;
    IncrementalSolver *solver = NEW(scope, IncrementalSolver);
    *solver = (IncrementalSolver){.scope = scope,
                                  .encoding = encoding,
                                  .picosat = solver_new(scope, encoding->cnf),
                                  .values = NEW_ARRAY(scope, bool, encoding->projection.count + 1),
                                  .grid = NEW_ARRAY(scope, int, encoding->model->site_count)};
    solver_skip_probing(solver->picosat);
    return solver;
}

static SatResult search(IncrementalSolver *solver, const int *assumptions, int count, int limit) {
    if (!solver->has_implied) {
        const bool is_short = limit != NO_DECISION_LIMIT && limit < DECISIONS_BEFORE_IMPLIED;
        const SatResult result = solver_solve(solver->picosat, assumptions, count,
                                              is_short ? limit : DECISIONS_BEFORE_IMPLIED);
        if (result != SAT_UNKNOWN || is_short)
            return result;
        const Activity outer = begin_activity(solver->scope, ENCODING);
        encode_implied(solver->encoding);
        begin_activity(solver->scope, outer);
        solver->has_implied = true;
    }
    return solver_solve(solver->picosat, assumptions, count, limit);
}

SatResult incremental_solve(IncrementalSolver *solver, const int *assumptions, int count,
                            int decision_limit) {
    const Encoding *encoding = solver->encoding;
    if (solver->is_exhausted)
        return SAT_UNSATISFIABLE;
    const SatResult result = search(solver, assumptions, count, decision_limit);
    if (result != SAT_SATISFIABLE)
        return result;
    solver_copy_values(solver->picosat, solver->values, encoding->projection.count);
    decode_grid(encoding, solver->values, solver->grid);
    if (!encoding->is_relaxed)
        require_own_solution(solver->scope, encoding->model, solver->grid, "PicoSAT");
    return result;
}

void incremental_exclude(IncrementalSolver *solver) {
    const Projection projection = solver->encoding->projection;
    solver->is_exhausted = projection.count == 0;
    RESERVE(solver->scope, solver->clause, projection.count);
    cnf_add(solver->encoding->cnf, solver->clause.items,
            blocking_clause(projection, solver->values, solver->clause.items));
}

bool incremental_failed(const IncrementalSolver *solver, int assumption) {
    return !solver->is_exhausted && solver_failed(solver->picosat, assumption);
}

/* Asks for a solution that differs at any site that is still in the backbone. */
static SatResult find_other(IncrementalSolver *solver, Ints assumptions, const int *grid,
                            int decision_limit) {
    Encoding *encoding = solver->encoding;
    const int asking = assumptions.items[assumptions.count - 1] = cnf_new_variable(encoding->cnf);
    solver->clause.count = 0;
    for (int site = 0; site < encoding->model->site_count; site++)
        if (grid[site] >= 0)
            PUSH(solver->scope, solver->clause, -cell_literal(encoding, site, grid[site]));
    /* The more sites differ at once, the fewer questions it takes. */
    FOR_EACH (const int, literal, solver->clause)
        solver_prefer(solver->picosat, *literal);
    PUSH(solver->scope, solver->clause, -asking);
    cnf_add(encoding->cnf, solver->clause.items, solver->clause.count);
    const SatResult result =
        incremental_solve(solver, assumptions.items, assumptions.count, decision_limit);
    CLAUSE(encoding->cnf, -asking);
    return result;
}

bool narrow_to_backbone(IncrementalSolver *solver, const int *assumptions, int count, int *grid,
                        int decision_limit) {
    const Ints asked = {NEW_ARRAY(solver->scope, int, count + 1), count + 1, count + 1};
    for (int i = 0; i < count; i++)
        asked.items[i] = assumptions[i];
    SatResult result;
    while ((result = find_other(solver, asked, grid, decision_limit)) == SAT_SATISFIABLE)
        for (int site = 0; site < solver->encoding->model->site_count; site++)
            if (grid[site] != solver->grid[site])
                grid[site] = UNDECIDED;
    scope_release(solver->scope, asked.items, (size_t)asked.count * sizeof(int));
    return result == SAT_UNSATISFIABLE;
}

bool doubt_unsatisfiable(const Cnf *cnf, const char *author) {
    Scope *scope = scope_open(cnf->scope);
    const SatResult result = solver_solve(solver_new(scope, cnf), NULL, 0, DECISIONS_OF_DOUBT);
    if (result == SAT_SATISFIABLE)
        fail(scope, STATUS_BAD_INPUT,
             "%s gave a wrong answer: it says unsatisfiable, but the formula has a solution",
             author);
    scope_close(scope);
    return result == SAT_UNSATISFIABLE;
}
