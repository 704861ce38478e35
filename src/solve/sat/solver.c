#include "solve/sat/solver.h"

#include "base/stats.h"
#include "solve/sat/units.h"

#include <limits.h>
#include <picosat/picosat.h>

struct Solver {
    Scope *scope, *memory; /* the second is PicoSAT's */
    PicoSAT *picosat;
    const Cnf *cnf;
    int loaded; /* literals of the formula */
    unsigned allocations;
    Ints clause;        /* scratch */
    bool assumed_false; /* the last call was refuted without asking PicoSAT */
    long long noted_decisions, noted_propagations;
};

static void note_effort(Solver *solver) {
    const long long decisions = solver_decisions(solver);
    const long long propagations = (long long)picosat_propagations(solver->picosat);
    stats_add(solver->scope, STAT_DECISIONS, decisions - solver->noted_decisions);
    stats_add(solver->scope, STAT_PROPAGATIONS, propagations - solver->noted_propagations);
    solver->noted_decisions = decisions;
    solver->noted_propagations = propagations;
}

/* PicoSAT polls its interrupt only every 1024 decisions of one call, which can be seconds apart,
 * but it allocates for every clause that it learns. So the allocator watches the budget too. */
static void *resize(void *data, void *memory, size_t old_size, size_t new_size) {
    Solver *solver = data;
    if (++solver->allocations % 512 == 0) {
        note_effort(solver);
        check_stop(solver->scope);
    }
    if (new_size > 0)
        return scope_resize(solver->memory, memory, old_size, new_size);
    scope_release(solver->memory, memory, old_size);
    return NULL;
}

static void *allocate(void *data, size_t size) {
    return resize(data, NULL, 0, size);
}

static void release(void *data, void *memory, size_t size) {
    resize(data, memory, size, 0);
}

static int is_interrupted(void *data) {
    return should_stop(((const Solver *)data)->scope);
}

/* There is no picosat_reset(): all that it would free belongs to the scope. */
Solver *solver_new(Scope *scope, const Cnf *cnf) {
    Solver *solver = NEW(scope, Solver);
    *solver = (Solver){.scope = scope, .memory = scope_open_foreign(scope), .cnf = cnf};
    solver->picosat = picosat_minit(solver, allocate, resize, release);
    picosat_set_interrupt(solver->picosat, solver, is_interrupted);
    return solver;
}

void solver_trace(Solver *solver, FILE *trace) {
    picosat_set_incremental_rup_file(solver->picosat, trace, solver->cnf->variable_count,
                                     solver->cnf->clause_count);
}

/* Millions at once would take longer than a stop may. */
static void declare_variables(Solver *solver) {
    const int wanted = solver->cnf->variable_count, step = 1 << 19;
    for (int known; (known = picosat_variables(solver->picosat)) < wanted;) {
        picosat_adjust(solver->picosat, min_int(wanted, known + step));
        if (wanted - known > step)
            check_stop(solver->scope);
    }
}

static void load_new_clauses(Solver *solver) {
    const Cnf *cnf = solver->cnf;
    const Activity outer = begin_activity(solver->scope, LOADING);
    note_formula(solver->scope, cnf->variable_count, cnf->clause_count);
    declare_variables(solver);
    while (solver->loaded < cnf->literals.count) {
        if (++solver->loaded % 65536 == 0)
            check_stop(solver->scope);
        picosat_add(solver->picosat, cnf->literals.items[solver->loaded - 1]);
    }
    begin_activity(solver->scope, outer);
}

static void load_open_clauses(Solver *solver, const signed char *values) {
    const Ints all = solver->cnf->literals;
    for (int start = 0, end = 0, index = 0; start < all.count; start = ++end) {
        bool is_met = false;
        for (; all.items[end]; end++)
            is_met |= values[all.items[end]] > 0;
        for (int i = start; i <= end && !is_met; i++)
            if (values[all.items[i]] == 0)
                picosat_add(solver->picosat, all.items[i]);
        check_stop_at(solver->scope, index++);
    }
}

void solver_load_simplified(Solver *solver, int probed_count) {
    const Cnf *cnf = solver->cnf;
    Scope *scope = scope_open(solver->scope);
    const Activity outer = begin_activity(scope, LOADING);
    const signed char *values = find_units(scope, cnf, probed_count);
    declare_variables(solver);
    for (int variable = 1; values && variable <= cnf->variable_count; variable++)
        if (values[variable])
            solver_add(solver, &(int){values[variable] * variable}, 1);
    if (values)
        load_open_clauses(solver, values);
    else
        solver_add(solver, NULL, 0);
    solver->loaded = cnf->literals.count;
    begin_activity(scope, outer);
    scope_close(scope);
}

void solver_add(Solver *solver, const int *literals, int count) {
    declare_variables(solver);
    for (int i = 0; i < count; i++)
        picosat_add(solver->picosat, literals[i]);
    picosat_add(solver->picosat, 0);
}

void solver_exclude(Solver *solver, Projection projection, const bool *values) {
    Ints *clause = &solver->clause;
    RESERVE(solver->scope, *clause, projection.count);
    solver_add(solver, clause->items, blocking_clause(projection, values, clause->items));
}

static SatResult run_picosat(Solver *solver, const int *assumptions, int count,
                             int decision_limit) {
    check_stop(solver->scope);
    for (int i = 0; i < count; i++)
        if (assumptions[i] != TRUE_LITERAL)
            picosat_assume(solver->picosat, assumptions[i]);
    const int result = picosat_sat(solver->picosat, decision_limit);
    note_effort(solver);
    switch (result) {
    case PICOSAT_SATISFIABLE:
        return SAT_SATISFIABLE;
    case PICOSAT_UNSATISFIABLE:
        return SAT_UNSATISFIABLE;
    default:
        check_stop(solver->scope);
        return SAT_UNKNOWN;
    }
}

/* Loads lazy clauses that the assignment breaks. False if there are none. */
static bool add_cuts(Solver *solver) {
    const Cnf *cnf = solver->cnf;
    if (cnf->lazy.count == 0)
        return false;
    Scope *scope = scope_open(solver->scope);
    bool *values = NEW_ARRAY(scope, bool, cnf->variable_count + 1);
    solver_copy_values(solver, values, cnf->variable_count);
    Cnf cuts = {.scope = scope, .variable_count = cnf->variable_count};
    FOR_EACH (const LazyClauses, lazy, cnf->lazy)
        lazy->find_cuts(lazy->data, values, &cuts);
    /* An empty clause takes a variable, which the formula may yet want for itself. */
    if (cuts.variable_count > cnf->variable_count)
        picosat_add(solver->picosat, 0);
    else
        FOR_EACH (const int, literal, cuts.literals)
            picosat_add(solver->picosat, *literal);
    stats_add(scope, STAT_CUTS, cuts.clause_count);
    scope_close(scope);
    return cuts.clause_count > 0;
}

SatResult solver_solve(Solver *solver, const int *assumptions, int count, int decision_limit) {
    check_stop(solver->scope);
    load_new_clauses(solver);
    solver->assumed_false = false;
    for (int i = 0; i < count; i++)
        solver->assumed_false |= assumptions[i] == FALSE_LITERAL;
    if (solver->assumed_false)
        return SAT_UNSATISFIABLE;
    const long long start = solver_decisions(solver);
    for (int left = decision_limit;;) {
        const SatResult result = run_picosat(solver, assumptions, count, left);
        if (result != SAT_SATISFIABLE || !add_cuts(solver))
            return result;
        if (decision_limit == NO_DECISION_LIMIT)
            continue;
        const long long spent = solver_decisions(solver) - start;
        if (spent > decision_limit)
            return SAT_UNKNOWN;
        left = decision_limit - (int)spent;
    }
}

void solver_copy_values(const Solver *solver, bool *values, int count) {
    for (int variable = 1; variable <= count; variable++)
        values[variable] = picosat_deref(solver->picosat, variable) > 0;
}

bool solver_failed(const Solver *solver, int assumption) {
    if (solver->assumed_false || is_constant(assumption))
        return assumption == FALSE_LITERAL;
    return picosat_failed_assumption(solver->picosat, assumption) != 0;
}

void solver_prefer(Solver *solver, int literal) {
    declare_variables(solver);
    if (!is_constant(literal))
        picosat_set_default_phase_lit(solver->picosat, literal, 1);
}

void solver_skip_probing(Solver *solver) {
    picosat_set_plain(solver->picosat, 1);
}

void solver_limit_propagations(Solver *solver, long long limit) {
    picosat_set_propagation_limit(solver->picosat, (unsigned long long)limit);
}

long long solver_consequences(Solver *solver, const int *literals, int count) {
    solver_limit_propagations(solver, LLONG_MAX);
    load_new_clauses(solver);
    const unsigned long long before = picosat_propagations(solver->picosat);
    /* Each assumption takes one of the decisions. */
    if (run_picosat(solver, literals, count, count) == SAT_UNSATISFIABLE)
        return 0;
    return (long long)(picosat_propagations(solver->picosat) - before);
}

long long solver_decisions(const Solver *solver) {
    return (long long)picosat_decisions(solver->picosat);
}
