/* The last resort: asks the SAT solver why some cells cannot differ from the solution, and shrinks
 * the smallest of its answers. If even that is too hard, the step rests on every premise, which is
 * sound because the cell is known to be forced. So a path always ends. */
#include "reason/deduce/cores.h"
#include "reason/deduce/deduce.h"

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
        count += is_group(&theory->premises.items[*premise]);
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
        deducer->cores = cores_new(deducer->scope, deducer->trail, &all);
    Cores *cores = deducer->cores;
    int *reaches = NEW_ARRAY(scope, int, literals.count), best = NO_LITERAL;
    for (int i = 0; i < literals.count; i++) {
        check_stop(scope);
        reaches[i] = reach_of(deducer->trail, literals.items[i]);
    }
    const int cost = cores_decision_cost(cores);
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
    sort_distinct(&premises);
    FOR_EACH (const int, premise, premises)
        support_add_premise(deducer->support, *premise);
    scope_close(scratch);
    return true;
}
