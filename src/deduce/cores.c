/* Each premise is encoded under a selector of its own, and a test assumes the selectors. */
#include "deduce/cores.h"

#include "encode/cardinality.h"

#include <string.h>

struct Cores {
    Scope *scope;
    const Trail *trail;
    Cnf *cnf;
    Solver *solver;
    int *variables; /* for each of the theory's, its literal in the formula */
    int *selectors; /* for each premise */
    Ints literals;  /* room for one constraint, or for the assumptions */
};

static int formula_literal(const Cores *cores, int literal) {
    const int variable = cores->variables[literal / 2];
    return is_positive(literal) ? variable : -variable;
}

/* Returns how many limits that took: the two bounds of one count share a counter. */
static int encode_limit(Cores *cores, int index, int selector) {
    const Theory *theory = cores->trail->theory;
    const Limit *limit = &theory->limits.items[index];
    const bool has_mirror = index + 1 < theory->limits.count && limit[1].mirrors_last;
    const int unless[] = {-selector, -formula_literal(cores, limit->guard)};
    cores->literals.count = 0;
    for (int i = 0; i < limit->size; i++)
        PUSH(cores->scope, cores->literals, formula_literal(cores, limit->literals[i]));
    encode_cardinality(cores->cnf, (Methods){0},
                       (Cardinality){cores->literals.items, limit->size,
                                     has_mirror ? limit->size - limit[1].most : 0, limit->most,
                                     -cnf_define_or(cores->cnf, unless, COUNT_OF(unless))});
    return 1 + has_mirror;
}

/* A literal that can be true only if the cells differ. */
static int encode_difference(Cores *cores, int first, int second) {
    const Theory *theory = cores->trail->theory;
    const int *grid = cores->trail->grid;
    if (grid[first] == HOLE || grid[second] == HOLE)
        return grid[first] == grid[second] ? FALSE_LITERAL : TRUE_LITERAL;
    const int differ = cnf_new_variable(cores->cnf);
    for (int symbol = 0; symbol < theory->model->symbols.count; symbol++)
        CLAUSE(cores->cnf, -differ, -formula_literal(cores, literal_of(theory, first, symbol)),
               -formula_literal(cores, literal_of(theory, second, symbol)));
    return differ;
}

static void encode_pair(Cores *cores, const Premise *pair, int selector) {
    const Lines lines = premise_lines(cores->trail->theory, pair->kind);
    cores->literals.count = 0;
    PUSH(cores->scope, cores->literals, -selector);
    for (int place = 0; place < lines.length; place++)
        PUSH(cores->scope, cores->literals,
             encode_difference(cores, line_cell(&lines, pair->first, place),
                               line_cell(&lines, pair->second, place)));
    cnf_add(cores->cnf, cores->literals.items, cores->literals.count);
}

static void encode_premise(Cores *cores, int index) {
    const Theory *theory = cores->trail->theory;
    const Premise *premise = &theory->premises.items[index];
    const int selector = cores->selectors[index] = cnf_new_variable(cores->cnf);
    if (premise->kind == PREMISE_GIVEN) {
        const int given = theory->model->puzzle->givens[premise->first];
        CLAUSE(cores->cnf, -selector,
               formula_literal(cores, literal_of(theory, premise->first, given)));
    } else if (premise->kind != PREMISE_GROUP) {
        encode_pair(cores, premise, selector);
    }
    for (int done = 0; done < premise->limit_count;)
        done += encode_limit(cores, premise->first_limit + done, selector);
}

Cores *cores_new(Scope *scope, const Trail *trail, const Ints *premises) {
    const Theory *theory = trail->theory;
    Cores *cores = NEW(scope, Cores);
    *cores = (Cores){.scope = scope, .trail = trail, .cnf = cnf_new(scope)};
    cores->variables = NEW_ARRAY(scope, int, theory->variable_count + 1);
    cores->selectors = NEW_ARRAY(scope, int, theory->premises.count);
    for (int literal = 0; literal <= theory->always; literal += 2)
        cores->variables[literal / 2] = is_open(trail, literal) ? cnf_new_variable(cores->cnf)
                                        : trail->truth[literal] ? TRUE_LITERAL
                                                                : FALSE_LITERAL;
    for (int limit = 0;
         limit < theory->limits.count && limit_at(trail, limit)->premise == NO_PREMISE;) {
        check_stop(scope);
        limit += encode_limit(cores, limit, TRUE_LITERAL);
    }
    FOR_EACH (const int, premise, *premises) {
        check_stop(scope);
        encode_premise(cores, *premise);
    }
    cores->solver = solver_new(scope, cores->cnf);
    solver_skip_probing(cores->solver);
    return cores;
}

SatResult cores_test(Cores *cores, Ints *premises, int supposed, int decision_limit) {
    Ints *assumed = &cores->literals;
    assumed->count = 0;
    FOR_EACH (const int, premise, *premises)
        PUSH(cores->scope, *assumed, cores->selectors[*premise]);
    if (supposed != NO_LITERAL)
        PUSH(cores->scope, *assumed, formula_literal(cores, supposed));
    const SatResult result =
        solver_solve(cores->solver, assumed->items, assumed->count, decision_limit);
    if (result != SAT_UNSATISFIABLE)
        return result;
    int kept = 0;
    FOR_EACH (const int, premise, *premises)
        if (solver_failed(cores->solver, cores->selectors[*premise]))
            premises->items[kept++] = *premise;
    premises->count = kept;
    return result;
}

/* Moves one premise to the front, keeping the others in order. */
static void put_first(Ints *premises, int premise) {
    memmove(premises->items + 1, premises->items, (size_t)premises->count * sizeof(int));
    premises->items[0] = premise;
    premises->count++;
}

/* Deletion-based MUS, with clause-set refinement. The last premise is tested, and goes to the front
 * if it is needed: it is then needed in every unsatisfiable subset too. */
bool cores_shrink(Cores *cores, Ints *premises, int supposed, int each, long long all) {
    const long long last_decision = solver_decisions(cores->solver) + all;
    bool *tested = NEW_ARRAY(cores->scope, bool, cores->trail->theory->premises.count);
    bool is_minimal = true;
    while (premises->count > 0 && !tested[premises->items[premises->count - 1]]) {
        if (solver_decisions(cores->solver) > last_decision)
            return false;
        const int premise = premises->items[--premises->count];
        const SatResult result = cores_test(cores, premises, supposed, each);
        tested[premise] = true;
        is_minimal &= result != SAT_UNKNOWN;
        if (result != SAT_UNSATISFIABLE)
            put_first(premises, premise);
    }
    return is_minimal;
}

static bool is_settled(const Trail *trail, const Premise *premise) {
    if (premise->kind == PREMISE_GIVEN)
        return trail->grid[premise->first] != UNDECIDED;
    for (int i = 0; i < premise->limit_count; i++) {
        const int limit = premise->first_limit + i;
        if (!trail->truth[negation(limit_at(trail, limit)->guard)] && limit_need(trail, limit) > 0)
            return false;
    }
    return premise->kind == PREMISE_GROUP;
}

Ints unsettled_premises(Scope *scope, const Trail *trail) {
    Ints premises = {0};
    for (int major = 0; major < 2; major++)
        for (int i = 0; i < trail->theory->premises.count; i++) {
            const Premise *premise = &trail->theory->premises.items[i];
            if (trail->allowed[i] && is_major(premise) == major && !is_settled(trail, premise))
                PUSH(scope, premises, i);
        }
    return premises;
}
