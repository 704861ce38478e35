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
        const double if_true = (double)solver_consequences(solver, &candidates[i].variable, 1);
        candidates[i].score =
            if_true * (double)solver_consequences(solver, &(int){-candidates[i].variable}, 1);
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

/* The cubes of an export are the leaves of a tree, so every assignment lies in just one. Each node
 * looks ahead for its variable, and gives more leaves to the side that decides less. */
enum { MOST_LOOKED_AT = 16, DECISIONS_FOR_EACH_LITERAL = 10 };

typedef struct {
    const Cnf *cnf;
    Scope *scope, *solver_scope;
    Solver *solver;
    Ints variables; /* of the sites, the most promising first */
    bool *is_taken; /* by variable */
    Ints cube, cubes;
} Splitter;

typedef struct {
    int variable;
    double gains[2]; /* in propagations, if it is false and if it is true */
} Branch;

/* In calls this short PicoSAT never drops what it learns, and would grow ever slower. */
static void renew_solver(Splitter *splitter) {
    if (splitter->solver && solver_decisions(splitter->solver) / DECISIONS_FOR_EACH_LITERAL <=
                                splitter->cnf->literals.count)
        return;
    scope_close(splitter->solver_scope);
    splitter->solver_scope = scope_open(splitter->scope);
    splitter->solver = solver_new(splitter->solver_scope, splitter->cnf);
    solver_skip_probing(splitter->solver);
}

/* Moves `first` past the variables that the cube decides; they stay decided below it. */
static Branch choose_branch(Splitter *splitter, int *first, int wanted) {
    const int depth = splitter->cube.count;
    int *cube = splitter->cube.items;
    const long long base = solver_consequences(splitter->solver, cube, depth);
    Branch best = {0};
    if (base == 0 && depth > 0)
        *first = splitter->variables.count;
    for (int i = *first; i < splitter->variables.count && wanted > 0; i++) {
        Branch branch = {.variable = splitter->variables.items[i]};
        bool is_open = !splitter->is_taken[branch.variable];
        for (int value = 0; value < 2 && is_open; value++) {
            cube[depth] = value ? branch.variable : -branch.variable;
            const long long found = solver_consequences(splitter->solver, cube, depth + 1);
            branch.gains[value] = found > base ? (double)(found - base) : 1;
            is_open = found > 0;
        }
        wanted -= is_open;
        *first += !is_open && !best.variable;
        if (is_open && branch.gains[0] * branch.gains[1] > best.gains[0] * best.gains[1])
            best = branch;
    }
    for (int variable = 1; !best.variable; variable++)
        if (!splitter->is_taken[variable])
            best = (Branch){variable, {1, 1}};
    return best;
}

/* How many cubes so many variables can make, or else a great number. */
static int room_for_cubes(int variables) {
    return 1 << min_int(variables, 30);
}

static void split(Splitter *splitter, int leaves, int first) {
    if (leaves == 1) {
        FOR_EACH (const int, literal, splitter->cube)
            PUSH(splitter->scope, splitter->cubes, *literal);
        PUSH(splitter->scope, splitter->cubes, 0);
        return;
    }
    renew_solver(splitter);
    const Branch branch = choose_branch(splitter, &first, min_int(leaves, MOST_LOOKED_AT));
    const int depth = splitter->cube.count++;
    /* A side gets an eighth at least, so that no cube grows long. */
    const int most =
        min_int(leaves - (leaves + 7) / 8, room_for_cubes(splitter->variables.count - depth - 1));
    const int fair = (int)(leaves * branch.gains[0] / (branch.gains[0] + branch.gains[1]));
    const int if_true = max_int(leaves - most, min_int(most, fair));
    splitter->is_taken[branch.variable] = true;
    splitter->cube.items[depth] = branch.variable;
    split(splitter, if_true, first);
    splitter->cube.items[depth] = -branch.variable;
    split(splitter, leaves - if_true, first);
    splitter->is_taken[branch.variable] = false;
    splitter->cube.count = depth;
}

Ints split_into_cubes(const Encoding *encoding, int count) {
    Scope *scope = encoding->cnf->scope;
    const int shown = encoding->projection.count;
    Splitter splitter = {encoding->cnf, scope, .is_taken = NEW_ARRAY(scope, bool, shown + 1)};
    const Candidate *ranked = rank_variables(scope, encoding->cnf);
    for (int i = 0; i < encoding->cnf->variable_count; i++)
        if (ranked[i].variable <= shown)
            PUSH(scope, splitter.variables, ranked[i].variable);
    RESERVE(scope, splitter.cube, shown + 1);
    split(&splitter, min_int(count, room_for_cubes(shown)), 0);
    return splitter.cubes;
}
