/* The last resort: asks the SAT solver why some cells cannot differ from the solution, and shrinks
 * the smallest of its answers. If even that is too hard, the step rests on every premise, which is
 * sound because the cell is known to be forced. So a path always ends.
 *
 * Each premise is encoded under a selector of its own, and a test assumes the selectors. The solver
 * gets a premise's limits, and those of its constraints that say more. */
#include "reason/deduce/deduce.h"
#include "solve/encode/cardinality.h"

#include <string.h>

/* Even a test that needs no decision has to propagate its assumptions. */
enum { DECISIONS_PER_CALL = 20 };
enum { USUAL_LITERALS = 100000 };

static int formula_literal(const Cores *cores, int literal) {
    int *variable = &cores->variables[literal / 2];
    const Variable about = cores->trail->theory->variables.items[literal / 2];
    if (*variable == 0)
        *variable = about.site == NO_SITE
                        ? cnf_new_variable(cores->cnf)
                        : cell_literal(cores->solver->encoding, about.site, about.symbol);
    return is_positive(literal) ? *variable : -*variable;
}

/* Returns how many limits that took: the two bounds of one count share a counter. */
static int encode_limit(Cores *cores, int index, int selector) {
    const Theory *theory = cores->trail->theory;
    const Limit *limit = &theory->limits.items[index];
    if (limit->forbids_crossing)
        return 1;
    const bool has_mirror = index + 1 < theory->limits.count && limit[1].mirrors_last;
    const int unless[] = {-selector, -formula_literal(cores, limit->guard)};
    cores->literals.count = 0;
    for (int i = 0; i < limit->size; i++)
        PUSH(cores->cnf->scope, cores->literals, formula_literal(cores, limit->literals[i]));
    const int condition = limit->guard == ALWAYS_TRUE
                              ? selector
                              : -cnf_define_or(cores->cnf, unless, COUNT_OF(unless));
    encode_cardinality(cores->cnf, (Methods){0},
                       (Cardinality){cores->literals.items, limit->size,
                                     has_mirror ? limit->size - limit[1].most : 0, limit->most,
                                     condition});
    return 1 + has_mirror;
}

static void encode_premise(Cores *cores, int index, int selector) {
    const Theory *theory = cores->trail->theory;
    const Premise *premise = premise_at(theory, index);
    cores->selectors[index] = selector;
    if (premise->kind == PREMISE_GIVEN) {
        const int given = site_given(theory->model, premise->first);
        CLAUSE(cores->cnf, -selector,
               formula_literal(cores, literal_of(theory, premise->first, given)));
    }
    for (int done = 0; done < premise->limit_count;)
        done += encode_limit(cores, premise->first_limit + done, selector);
}

/* A rule about each drawn group has a good encoding only if it holds at every cell. So a search
 * for the next step never does without it. */
static bool is_indivisible(const Premise *premise) {
    return premise->constraints.count > 0 && premise->named->kind == GROUP_DRAWN;
}

/* The selectors are numbered as the premises are listed. */
static Encoding *encode_constraints(Scope *scope, const Trail *trail, const Ints *premises,
                                    bool is_for_steps) {
    const Model *model = trail->theory->model;
    Constraints constraints = {0};
    Ints selectors = {0};
    for (int i = 0; i < premises->count; i++)
        FOR_EACH (const int, index, trail->theory->premises.items[premises->items[i]].constraints) {
            PUSH(scope, constraints, model->constraints.items[*index]);
            PUSH(scope, selectors,
                 is_for_steps && is_indivisible(premise_at(trail->theory, premises->items[i]))
                     ? NO_SELECTOR
                     : i);
        }
    return encode(
        scope,
        model_of_constraints(scope, model_with_givens(scope, model, trail->grid), constraints),
        &(EncodeOptions){.selectors = selectors.items, .selector_count = premises->count});
}

Cores *cores_new(Scope *scope, const Trail *trail, const Ints *premises, bool is_for_steps) {
    const Theory *theory = trail->theory;
    Encoding *encoding = encode_constraints(scope, trail, premises, is_for_steps);
    Cores *cores = NEW(scope, Cores);
    *cores = (Cores){.trail = trail,
                     .cnf = encoding->cnf,
                     .solver = incremental_new(encoding),
                     .variables = NEW_ARRAY(scope, int, theory->variables.count),
                     .selectors = NEW_ARRAY(scope, int, theory->premises.count)};
    cores->variables[ALWAYS_TRUE] = TRUE_LITERAL;
    for (int i = 0; i < premises->count; i++) {
        check_stop(scope);
        encode_premise(cores, premises->items[i], selector_literal(encoding, i));
    }
    cores->cost = 1 + cores->cnf->literals.count / USUAL_LITERALS;
    return cores;
}

/* An auxiliary literal holds only as long as its premise does. */
static void tell_facts(Cores *cores) {
    for (const Trail *trail = cores->trail; trail && cores->told < trail->settled; cores->told++)
        if (!is_auxiliary(trail->theory, trail->literals[cores->told]))
            CLAUSE(cores->cnf, formula_literal(cores, trail->literals[cores->told]));
}

/* Whether the members can hold with a literal of the theory, or NO_LITERAL. If they cannot, those
 * that had no part in that are dropped. */
static SatResult cores_test(Cores *cores, Ints *members, int supposed, int decision_limit) {
    tell_facts(cores);
    Ints *assumed = &cores->literals;
    assumed->count = 0;
    FOR_EACH (const int, member, *members)
        PUSH(cores->cnf->scope, *assumed, cores->selectors[*member]);
    if (supposed != NO_LITERAL)
        PUSH(cores->cnf->scope, *assumed, formula_literal(cores, supposed));
    const SatResult result =
        incremental_solve(cores->solver, assumed->items, assumed->count, decision_limit);
    if (result != SAT_UNSATISFIABLE)
        return result;
    int kept = 0;
    FOR_EACH (const int, member, *members)
        if (incremental_failed(cores->solver, cores->selectors[*member]))
            members->items[kept++] = *member;
    members->count = kept;
    return result;
}

/* Deletion-based MUS, with clause-set refinement. The last member is tested, and goes to the front
 * if it is needed: it is then needed in every unsatisfiable subset too. */
bool cores_shrink(Cores *cores, Ints *members, int supposed, int each, long long all) {
    long long last_decision = solver_decisions(cores->solver->picosat) + all;
    int largest = 0;
    FOR_EACH (const int, member, *members)
        largest = max_int(largest, *member);
    bool *tested = NEW_ARRAY(cores->cnf->scope, bool, largest + 1), is_minimal = true;
    while (members->count > 0 && !tested[members->items[members->count - 1]]) {
        if (solver_decisions(cores->solver->picosat) > last_decision)
            return false;
        const int member = members->items[--members->count];
        const SatResult result = cores_test(cores, members, supposed, each);
        tested[member] = true;
        last_decision -= DECISIONS_PER_CALL;
        is_minimal &= result != SAT_UNKNOWN;
        if (result == SAT_UNSATISFIABLE)
            continue;
        memmove(members->items + 1, members->items, (size_t)members->count++ * sizeof(int));
        members->items[0] = member;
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
    return premise->constraints.count == 0;
}

Ints unsettled_premises(Scope *scope, const Trail *trail) {
    Ints premises = {0};
    for (int counts = 0; counts < 2; counts++)
        for (int i = 0; i < trail->theory->premises.count; i++) {
            const Premise *premise = premise_at(trail->theory, i);
            if (trail->allowed[i] && is_group(premise) == counts && !is_settled(trail, premise))
                PUSH(scope, premises, i);
        }
    return premises;
}

enum { MOST_TRIED = 12, DECISIONS_EACH = 1000, DECISIONS_TO_SHRINK = 10000 };

/* What is forced in a site. With many symbols, only a placement is sure to get the path further. */
static Ints forced_literals(Scope *scope, const Deducer *deducer) {
    Ints literals = {0};
    for (int site = 0; site < deducer->theory->model->site_count; site++)
        if (deducer->trail->grid[site] == UNDECIDED && deducer->forced[site] >= 0)
            PUSH(scope, literals, literal_of(deducer->theory, site, deducer->forced[site]));
    return literals;
}

static int count_groups(const Theory *theory, const Ints *premises) {
    int count = 0;
    FOR_EACH (const int, premise, *premises)
        count += is_group(premise_at(theory, *premise));
    return count;
}

/* How much supposing the opposite decides at once: a sign that it will fail soon. */
static int reach_of(Trail *trail, int literal) {
    trail_set(trail, negation(literal), BY_CHOICE);
    trail_follow(trail, ALL_ROUNDS);
    const int reach = trail->length - trail->settled;
    trail_undo(trail, trail->settled);
    return reach;
}

static int take_furthest(const Ints *literals, int *reaches) {
    int best = 0;
    for (int i = 1; i < literals->count; i++)
        if (reaches[i] > reaches[best])
            best = i;
    reaches[best] = 0;
    return literals->items[best];
}

static int first_placement(const Theory *theory, const Ints *literals) {
    FOR_EACH (const int, literal, *literals)
        if (is_placement(theory, *literal))
            return *literal;
    return literals->items[0];
}

/* Returns the literal, and narrows the premises to those that it follows from. */
static int find_core(Scope *scope, Deducer *deducer, Ints *premises) {
    const Theory *theory = deducer->theory;
    const Ints literals = forced_literals(scope, deducer), all = *premises;
    if (!deducer->cores)
        deducer->cores = cores_new(deducer->scope, deducer->trail, &all, true);
    Cores *cores = deducer->cores;
    int *reaches = NEW_ARRAY(scope, int, literals.count), best = NO_LITERAL;
    for (int i = 0; i < literals.count; i++) {
        check_stop(scope);
        reaches[i] = reach_of(deducer->trail, literals.items[i]);
    }
    const int cost = cores->cost;
    for (int i = 0; i < min_int(literals.count, max_int(MOST_TRIED / cost, 1)); i++) {
        const int literal = take_furthest(&literals, reaches);
        Ints core = {COPY_ARRAY(scope, all.items, all.count), all.count, all.count};
        if (cores_test(cores, &core, negation(literal), DECISIONS_EACH) == SAT_UNSATISFIABLE &&
            (best == NO_LITERAL || count_groups(theory, &core) < count_groups(theory, premises))) {
            best = literal;
            *premises = core;
        }
    }
    if (best == NO_LITERAL)
        return first_placement(theory, &literals);
    cores_shrink(cores, premises, negation(best), DECISIONS_EACH, DECISIONS_TO_SHRINK / cost);
    return best;
}

bool deduce_by_search(Deducer *deducer, int size) {
    (void)size;
    if (!has_forced_site(deducer))
        return false;
    Scope *scratch = scope_open(deducer->scope);
    Ints premises = unsettled_premises(scratch, deducer->trail);
    const int literal = find_core(scratch, deducer, &premises);
    deducer->found.technique = TECHNIQUE_SEARCH;
    PUSH(deducer->scope, deducer->found.literals, literal);
    for (int i = 0; i < deducer->theory->premises.count; i++)
        if (deducer->trail->allowed[i] && is_indivisible(premise_at(deducer->theory, i)))
            PUSH(scratch, premises, i);
    sort_distinct(&premises);
    FOR_EACH (const int, premise, premises)
        support_add_premise(deducer->support, *premise);
    scope_close(scratch);
    return true;
}
