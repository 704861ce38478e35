/* Where a test lets a component end up. */
#include "count/tracks/census.h"

static void suppose(Census *census, const Term *term, Range range) {
    Evaluation *evaluation = &census->evaluation;
    if (!evaluation->is_known[term->id])
        census->learnt.items[census->learnt.count++] = term->id;
    evaluation->is_known[term->id] = true;
    evaluation->ranges[term->id] = range;
}

static void suppose_sum(Census *census, const Term *sum, Range range) {
    const long long cap = is_set_sum(sum) ? set_sum_of(sum).cap : LLONG_MAX;
    suppose(census, sum,
            (Range){range.least < cap ? range.least : cap, range.most < cap ? range.most : cap});
}

/* With what has been supposed, which is then forgotten. */
static Range conclude(Census *census, const Term *term) {
    const Range value = evaluate_term(&census->evaluation, term);
    FOR_EACH (const int, id, census->learnt)
        census->evaluation.is_known[*id] = false;
    census->learnt.count = 0;
    return value;
}

/* Whether a test holds, or a count leaves it out, if its root is no member or else not the first.
 */
static bool is_idle(Census *census, const Test *test, bool is_member) {
    const bool has_cells = is_member || test->reaches_out;
    suppose(census, test->division->operands[test->root], (Range){is_member, is_member});
    FOR_EACH (const Term *, sum, test->sums)
        suppose(census, *sum, has_cells ? (*sum)->range : (Range){0, 0});
    if (test->earlier)
        suppose_sum(census, test->earlier,
                    (Range){is_member, has_cells ? test->earlier->range.most : 0});
    const Range value = conclude(census, test->term);
    return test->total ? !value.most : value.least;
}

static int find_verdict(Census *census, Subject *subject, const Test *test) {
    const Term *member = test->division ? test->division->operands[test->root] : NULL;
    const Range belongs = member ? conclude(census, member) : (Range){1, 1};
    if ((!belongs.least && !is_idle(census, test, false)) ||
        (test->earlier && !is_idle(census, test, true)))
        return NO_VERDICT;
    SumSpace *space = &subject->space;
    bool points[MOST_POINTS];
    for (int point = 0; point < space->size && belongs.most; point++) {
        FOR_EACH (const Term *, sum, test->sums) {
            const int index = index_among(census->scope, &subject->weights, weights_of(*sum));
            const long long value = point_value(space, point, index), most = (*sum)->range.most;
            const bool is_open = value == space->caps.items[index] && most > value;
            suppose_sum(census, *sum, (Range){value, is_open ? most : value});
        }
        if (member)
            suppose(census, member, (Range){1, 1});
        if (test->earlier)
            suppose(census, test->earlier, (Range){0, 0});
        const Range holds = conclude(census, test->term);
        if (holds.least != holds.most)
            return NO_VERDICT;
        points[point] = holds.least;
    }
    return belongs.most ? intern(&space->verdicts, points, (size_t)space->size) : ALL_POINTS;
}

static bool judge(Census *census, Subject *subject, Test *test) {
    const int cases = count_cases(census, test);
    bool is_decided = cases <= MOST_SYMBOLS;
    test->verdicts = NEW_ARRAY(census->scope, int, cases);
    census->grid[test->root] = subject->division ? UNDECIDED : subject->symbol;
    for (int symbol = 0; symbol < cases && is_decided; symbol++) {
        check_stop(census->scope);
        FOR_EACH (const int, site, test->sites)
            census->grid[*site] = symbol;
        test->verdicts[symbol] = find_verdict(census, subject, test);
        is_decided = test->verdicts[symbol] != NO_VERDICT;
    }
    FOR_EACH (const int, site, test->sites)
        census->grid[*site] = UNDECIDED;
    census->grid[test->root] = UNDECIDED;
    return is_decided;
}

/* Raises the caps until every test is decided at every point. */
bool judge_all(Census *census, Subject *subject) {
    for (int cap = 1; cap < MOST_POINTS; cap += 1 + cap / 2) {
        Ints caps = {0};
        FOR_EACH (const Term *, weights, subject->weights)
            PUSH(census->scope, caps,
                 (*weights)->range.most < cap ? (int)(*weights)->range.most : cap);
        subject->space = space_new(census->scope, caps);
        bool is_decided = subject->space.size <= MOST_POINTS;
        FOR_EACH (Test, test, subject->tests)
            is_decided = is_decided && judge(census, subject, test);
        if (is_decided)
            return true;
    }
    return false;
}
