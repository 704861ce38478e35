#include "solve/incremental.h"

#include "base/workers.h"

#include <math.h>
#include <stdlib.h>

/* More cubes even out the jobs' shares, but each repeats some of the others' work. */
enum { CANDIDATES = 200, CUBES_PER_JOB = 16, MOST_DEPTH = 12 };

typedef struct {
    int variable;
    double score;
} Candidate;

static int best_first(const void *a, const void *b) {
    const Candidate *first = a, *second = b;
    return first->score != second->score ? (first->score < second->score) * 2 - 1
                                         : first->variable - second->variable;
}

/* By the product of the Jeroslow-Wang weights of their two literals. */
static Candidate *rank_variables(Scope *scope, const Cnf *cnf) {
    double *weights = NEW_ARRAY(scope, double, 2 * (size_t)cnf->variable_count + 1);
    weights += cnf->variable_count;
    for (int end = 0, start = 0; end < cnf->literals.count; end++) {
        const double weight = cnf->literals.items[end] ? 0 : ldexp(1, start - end);
        for (; !cnf->literals.items[end] && start <= end; start++)
            weights[cnf->literals.items[start]] += weight;
    }
    Candidate *candidates = NEW_ARRAY(scope, Candidate, cnf->variable_count);
    for (int variable = 1; variable <= cnf->variable_count; variable++)
        candidates[variable - 1] = (Candidate){variable, weights[variable] * weights[-variable]};
    qsort(candidates, (size_t)cnf->variable_count, sizeof *candidates, best_first);
    return candidates;
}

/* Lookahead: a good variable has many consequences either way. */
static const Candidate *choose_variables(Scope *scope, Solver *solver, const Cnf *cnf) {
    Candidate *candidates = rank_variables(scope, cnf);
    const int count = min_int(cnf->variable_count, CANDIDATES);
    for (int i = 0; i < count; i++) {
        const double if_true = (double)solver_consequences(solver, candidates[i].variable);
        candidates[i].score =
            if_true * (double)solver_consequences(solver, -candidates[i].variable);
    }
    qsort(candidates, (size_t)count, sizeof *candidates, best_first);
    return candidates;
}

typedef struct {
    const Encoding *encoding;
    const Candidate *variables;
    int depth, most;
    Solver **solvers; /* for each worker, which keeps what it learns from cube to cube */
    atomic_int found;
    bool *values; /* of the first solution */
} Conquest;

static void conquer_cube(Scope *scope, void *data, int worker, long long index) {
    Conquest *conquest = data;
    const Projection projection = conquest->encoding->projection;
    if (!conquest->solvers[worker]) {
        conquest->solvers[worker] = solver_new(scope, conquest->encoding->cnf);
        solver_skip_probing(conquest->solvers[worker]);
    }
    Solver *solver = conquest->solvers[worker];
    int cube[MOST_DEPTH];
    for (int i = 0; i < conquest->depth; i++)
        cube[i] =
            (index >> (conquest->depth - 1 - i) & 1 ? 1 : -1) * conquest->variables[i].variable;
    while (solver_solve(solver, cube, conquest->depth, NO_DECISION_LIMIT) == SAT_SATISFIABLE) {
        bool *values = NEW_ARRAY(scope, bool, projection.count + 1);
        solver_copy_values(solver, values, projection.count);
        const int earlier = atomic_fetch_add(&conquest->found, 1);
        for (int variable = 1; variable <= projection.count && earlier == 0; variable++)
            conquest->values[variable] = values[variable];
        if (earlier + 1 >= conquest->most)
            fail(scope, STATUS_NO, "enough solutions");
        solver_exclude(solver, projection, values);
    }
}

static void conquer(Scope *scope, void *data) {
    const Conquest *conquest = data;
    parallel_for(scope, 1LL << conquest->depth, conquer_cube, data);
}

int count_in_cubes(IncrementalSolver *solver, int most, int *grid) {
    const Encoding *encoding = solver->encoding;
    Scope *scope = scope_open(encoding->cnf->scope);
    Conquest conquest = {.encoding = encoding,
                         .variables = choose_variables(scope, solver->picosat, encoding->cnf),
                         .most = most,
                         .solvers = NEW_ARRAY(scope, Solver *, scope_jobs(scope)),
                         .values = NEW_ARRAY(scope, bool, encoding->projection.count + 1)};
    while (1LL << conquest.depth < (long long)CUBES_PER_JOB * scope_jobs(scope) &&
           conquest.depth < min_int(MOST_DEPTH, encoding->cnf->variable_count))
        conquest.depth++;
    Failure failure;
    const bool is_complete = attempt(scope, conquer, &conquest, &failure);
    if (!is_complete && failure.status != STATUS_NO && !failure.out_of_memory)
        fail_with(scope, &failure);
    if (is_complete && atomic_load(&conquest.found) == 1)
        decode_grid(encoding, conquest.values, grid);
    scope_close(scope);
    return is_complete ? atomic_load(&conquest.found) : most;
}
