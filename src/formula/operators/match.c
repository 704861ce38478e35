/* A perfect matching between the true conditions of two parts. The constants are the size of the
 * first part, and then the pairs that may be partners.
 *
 * If the sure conditions of each part can be matched among the possible ones of the other, then one
 * matching covers them all (Mendelsohn and Dulmage), so each part is tried by itself. */
#include "formula/counts.h"
#include "formula/operators/operators.h"

#include <stdlib.h>

enum { UNMATCHED = -1 };

typedef struct {
    Range *conditions;
    Ints *candidates; /* for each condition, the partners that may be true */
    int *partner, *came_from, *visited_by, *queue;
} Matching;

static Matching matching_new(Scope *scope, Evaluation *evaluation, const Term *term) {
    const int count = term->operand_count;
    const Matching matching = {
        NEW_ARRAY(scope, Range, count),           NEW_ARRAY(scope, Ints, count),
        new_filled_ints(scope, count, UNMATCHED), NEW_ARRAY(scope, int, count),
        new_filled_ints(scope, count, UNMATCHED), NEW_ARRAY(scope, int, count)};
    for (int i = 0; i < count; i++)
        matching.conditions[i] = evaluate_term(evaluation, term->operands[i]);
    for (int i = 1; i < term->constant_count; i += 2) {
        const int a = (int)term->constants[i], b = (int)term->constants[i + 1];
        if (matching.conditions[a].most && matching.conditions[b].most) {
            PUSH(scope, matching.candidates[a], b);
            PUSH(scope, matching.candidates[b], a);
        }
    }
    return matching;
}

static void flip_path(const Matching *matching, int end) {
    while (end != UNMATCHED) {
        const int from = matching->came_from[end], released = matching->partner[from];
        matching->partner[end] = from;
        matching->partner[from] = end;
        end = released;
    }
}

/* Breadth first along alternating paths. */
static bool augment(const Matching *matching, int start) {
    matching->queue[0] = start;
    for (int head = 0, tail = 1; head < tail; head++)
        FOR_EACH (const int, other, matching->candidates[matching->queue[head]]) {
            if (matching->visited_by[*other] == start)
                continue;
            matching->visited_by[*other] = start;
            matching->came_from[*other] = matching->queue[head];
            if (matching->partner[*other] == UNMATCHED) {
                flip_path(matching, *other);
                return true;
            }
            matching->queue[tail++] = matching->partner[*other];
        }
    return false;
}

/* A true condition that is left without a partner, or UNMATCHED. */
static int find_single(Evaluation *evaluation, const Term *term, bool *is_decided) {
    Scope *scope = scope_open(evaluation->scope);
    const Matching matching = matching_new(scope, evaluation, term);
    int single = UNMATCHED;
    *is_decided = true;
    for (int i = 0; i < term->operand_count && single == UNMATCHED; i++) {
        check_stop_at(scope, i);
        for (int j = 0; i == term->constants[0] && j < term->operand_count; j++)
            matching.partner[j] = UNMATCHED;
        *is_decided &= matching.conditions[i].least == matching.conditions[i].most;
        if (matching.conditions[i].least && !augment(&matching, i))
            single = i;
    }
    scope_close(scope);
    return single;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    /* Even where the puzzle alone decides it, a term that is kept can say what is wrong. */
    if (!evaluation->grid)
        return (Range){0, 1};
    bool is_decided;
    const bool can_match = find_single(evaluation, term, &is_decided) == UNMATCHED;
    return (Range){can_match && is_decided, can_match};
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    (void)limit;
    Scope *scope = evaluation->scope;
    bool is_decided;
    const int single = find_single(evaluation, term, &is_decided);
    Fault fault = {NULL, "cannot be paired off", term_sites(scope, term->operands[single])};
    const bool has_own_sites = fault.sites.count > 0;
    for (int i = 1; i < term->constant_count && !has_own_sites; i++)
        if (term->constants[i] == single) {
            const Ints sites =
                term_sites(scope, term->operands[term->constants[i % 2 ? i + 1 : i - 1]]);
            FOR_EACH (const int, site, sites)
                PUSH(scope, fault.sites, *site);
        }
    if (fault.sites.count > 0)
        fault.text =
            format_string(scope, "cannot be paired off: a partner is missing %s %s",
                          has_own_sites ? "for" : "near",
                          site_name(scope, &evaluation->model->geometry, fault.sites.items[0]));
    PUSH(scope, *faults, fault);
}

/* The two parts have equally many true conditions, which a SAT solver would take exponential time
 * to find. If one part is fixed, that is a plain count of the other, and presolve can use it. */
static void require_balance(Lowering *lowering, const Term *term, int guard) {
    bool is_open[2] = {false, false}, all_plain = true;
    for (int i = 0; i < term->operand_count; i++) {
        is_open[i < term->constants[0]] |= !is_fixed(term->operands[i]);
        all_plain &= is_plain(term->operands[i]);
    }
    if (lowering->is_early != (all_plain && is_open[0] != is_open[1]))
        return;
    Linear excess = {0};
    for (int i = 0; i < term->operand_count; i++)
        linear_add(lowering, &excess, i < term->constants[0] ? 1 : -1,
                   lower_to_number(lowering, term->operands[i]));
    const LinearBound bound = normal_bound(lowering, &excess, (Range){0, 0});
    if (!lowering->is_early || bound.bounds.least > bound.bounds.most)
        require_within(lowering, guard, &excess, (Range){0, 0});
    else
        takes_sum(lowering, guard, &excess, (Range){0, 0});
}

/* Each condition is false, or has just one of its pairs chosen. */
static void require(Lowering *lowering, const Term *term, int guard) {
    require_balance(lowering, term, guard);
    if (lowering->is_early) {
        lowering_defer(lowering, term, false, guard);
        return;
    }
    Scope *scope = scope_open(lowering->scope);
    Ints *ways = NEW_ARRAY(scope, Ints, term->operand_count);
    for (int i = 0; i < term->operand_count; i++) {
        const int literal = lower_condition(lowering, term->operands[i]);
        PUSH(scope, ways[i], -literal);
    }
    for (int i = 1; i < term->constant_count; i += 2) {
        Ints *a = &ways[term->constants[i]], *b = &ways[term->constants[i + 1]];
        if (a->items[0] == TRUE_LITERAL || b->items[0] == TRUE_LITERAL)
            continue;
        const int chosen = new_choice(lowering);
        PUSH(scope, *a, chosen);
        PUSH(scope, *b, chosen);
    }
    for (int i = 0; i < term->operand_count; i++)
        require_count(lowering, guard, ways[i].items, ways[i].count, (Range){1, 1});
    scope_close(scope);
}

static int compare_pairs(const void *a, const void *b) {
    const Pair *one = a, *other = b;
    return one->first != other->first ? one->first - other->first : one->second - other->second;
}

/* With each side's conditions in order of age, and then the pairs in order. */
static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    const int count = term->operand_count, left = (int)term->constants[0];
    const int pair_count = term->constant_count / 2;
    Pair *ages = NEW_ARRAY(mover->scope, Pair, count);
    for (int i = 0; i < count; i++)
        ages[i] = (Pair){operands[i]->id, i};
    qsort(ages, (size_t)left, sizeof *ages, compare_pairs);
    qsort(ages + left, (size_t)(count - left), sizeof *ages, compare_pairs);
    TermList sorted = {0};
    int *places = NEW_ARRAY(mover->scope, int, count);
    for (int i = 0; i < count; i++) {
        places[ages[i].second] = i;
        PUSH(mover->scope, sorted, operands[ages[i].second]);
    }
    Pair *pairs = NEW_ARRAY(mover->scope, Pair, pair_count);
    for (int i = 0; i < pair_count; i++)
        pairs[i] = (Pair){places[term->constants[1 + 2 * i]], places[term->constants[2 + 2 * i]]};
    qsort(pairs, (size_t)pair_count, sizeof *pairs, compare_pairs);
    return term_match(mover->terms, sorted, left, pairs, pair_count);
}

static const Operator match = {.name = "match",
                               .image = image,
                               .ignores_layout = true,
                               .evaluate = evaluate,
                               .find_faults = find_faults,
                               .require = require,
                               .may_be_count = true};

const Term *term_match(Terms *terms, TermList conditions, int left_count, const Pair *pairs,
                       int pair_count) {
    Scope *scope = scope_open(terms_scope(terms));
    long long *constants = NEW_ARRAY(scope, long long, 1 + 2 * (size_t)pair_count);
    constants[0] = left_count;
    for (int i = 0; i < pair_count; i++) {
        constants[1 + 2 * i] = pairs[i].first;
        constants[2 + 2 * i] = pairs[i].second;
    }
    const Term *term = term_make(
        terms,
        (Term){.op = &match, conditions.count, 1 + 2 * pair_count, conditions.items, constants});
    scope_close(scope);
    return term;
}
