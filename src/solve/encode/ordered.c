/* The generalised totalizer, with clauses in both directions, so that the inputs fix every step.
 *
 * A window on the whole gives one on each part: the whole's, less what the other part can add. */
#include "solve/encode/ordered.h"

#include "formula/lowering.h"

#include <math.h>
#include <stdlib.h>

/* How many of the values are below the mark. */
static int count_below(Ordered number, long long mark) {
    int low = 0;
    for (int high = number.count; low < high;) {
        const int middle = (low + high) / 2;
        if (number.values[middle] < mark)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int step_at(Ordered number, int index) {
    return index < number.count ? number.steps[index] : FALSE_LITERAL;
}

static Range range_of(Ordered number) {
    return (Range){number.values[0], number.values[number.count - 1]};
}

/* Every sum that has the number shares them. */
static const int *steps_of(Encoding *encoding, const Number *number) {
    if (encoding->steps.items[number->id])
        return encoding->steps.items[number->id];
    Cnf *cnf = encoding->cnf;
    const int last = number->count - 1;
    int *steps = NEW_ARRAY(cnf->scope, int, number->count);
    steps[0] = TRUE_LITERAL;
    for (int i = 1; i <= last; i++)
        steps[i] = i == last ? encoded_literal(encoding, number->alternatives[i].literal)
                   : i == 1  ? -encoded_literal(encoding, number->alternatives[0].literal)
                             : cnf_new_variable(cnf);
    for (int i = 1; i < last; i++) {
        const int here = encoded_literal(encoding, number->alternatives[i].literal);
        CLAUSE(cnf, -steps[i + 1], steps[i]);
        CLAUSE(cnf, -here, steps[i]);
        CLAUSE(cnf, -here, -steps[i + 1]);
        CLAUSE(cnf, -steps[i], steps[i + 1], here);
    }
    return encoding->steps.items[number->id] = steps;
}

static Ordered of_addend(Scope *scope, Encoding *encoding, const Addend *addend) {
    const int count = addend->number->count, *rising = steps_of(encoding, addend->number);
    long long *values = NEW_ARRAY(scope, long long, count);
    int *steps = COPY_ARRAY(scope, rising, count);
    for (int i = 0; i < count; i++) {
        const int from = addend->coefficient > 0 ? i : count - 1 - i;
        values[i] = addend->coefficient * addend->number->alternatives[from].value;
        if (addend->coefficient < 0 && i > 0)
            steps[i] = -rising[from + 1];
    }
    return (Ordered){count, values, steps};
}

static int compare_values(const void *a, const void *b) {
    const long long first = *(const long long *)a, second = *(const long long *)b;
    return (first > second) - (first < second);
}

static Ordered new_sum(Scope *scope, Encoding *encoding, const Ordered parts[2], Window window) {
    const Range range = window.range;
    Table seen = table_new(scope, 1, 0);
    long long pairs = 0;
    for (int i = 0; i < parts[0].count; i++) {
        const long long part = parts[0].values[i];
        const int start = count_below(parts[1], range.least - part);
        const int stop = count_below(parts[1], range.most + 1 - part);
        pairs += stop - start;
        require_formula_size(scope, encoding->model, encoding->cnf->literals.count + 8 * pairs);
        check_stop_at(scope, i);
        if (start > 0 && !window.forbids_less)
            table_intern(&seen, &(Word){(Word)range.least});
        if (stop < parts[1].count && !window.forbids_more)
            table_intern(&seen, &(Word){(Word)range.most});
        for (int j = start; j < stop; j++)
            table_intern(&seen, &(Word){(Word)(part + parts[1].values[j])});
    }
    if (seen.count == 0) {
        CLAUSE(encoding->cnf, FALSE_LITERAL);
        table_intern(&seen, &(Word){(Word)range.least});
    }
    long long *values = scope_copy(scope, seen.entries, seen.count, sizeof *values);
    int *steps = NEW_ARRAY(scope, int, seen.count);
    qsort(values, seen.count, sizeof *values, compare_values);
    for (size_t i = 0; i < seen.count; i++) {
        steps[i] = i ? cnf_new_variable(encoding->cnf) : TRUE_LITERAL;
        if (i)
            CLAUSE(encoding->cnf, -steps[i], steps[i - 1]);
    }
    const Ordered sum = {(int)seen.count, values, steps};
    table_release(&seen);
    return sum;
}

static Ordered add(Scope *scope, Encoding *encoding, const Ordered parts[2], Window window) {
    const Ordered a = parts[0], b = parts[1], sum = new_sum(scope, encoding, parts, window);
    const Range range = range_of(sum);
    for (int i = 0; i < a.count; i++) {
        /* Of the pairs that lie beyond an end, the nearest says all. */
        const int start = max_int(count_below(b, range.least - a.values[i]) - 1, 0);
        const int stop = min_int(count_below(b, range.most + 1 - a.values[i]) + 1, b.count);
        for (int j = start; j < stop; j++) {
            const long long value = a.values[i] + b.values[j];
            const int below = count_below(sum, value);
            const int reached = window.forbids_more ? below : min_int(below, sum.count - 1);
            const int missed = below + (below < sum.count && sum.values[below] == value);
            CLAUSE(encoding->cnf, -a.steps[i], -b.steps[j], step_at(sum, reached));
            CLAUSE(encoding->cnf, step_at(a, i + 1), step_at(b, j + 1),
                   -step_at(sum, window.forbids_less ? missed : max_int(missed, 1)));
        }
    }
    return sum;
}

static Window window_less(Window window, Range other) {
    window.range = (Range){window.range.least - other.most, window.range.most - other.least};
    return window;
}

static Ordered whole_sum(Scope *scope, Encoding *encoding, LinearBound sum, Window window) {
    if (sum.count == 1)
        return of_addend(scope, encoding, sum.addends);
    Ordered halves[2];
    split_sum(scope, encoding, &sum, window, halves);
    return add(scope, encoding, halves, window);
}

/* All but the last addend, one by one. */
static Ordered sum_in_turn(Scope *scope, Encoding *encoding, const LinearBound *sum,
                           Window window) {
    Range rest = addends_range(sum->addends + 1, sum->count - 1);
    Ordered parts[2] = {of_addend(scope, encoding, sum->addends)};
    for (int i = 1; i < sum->count - 1; i++) {
        parts[1] = of_addend(scope, encoding, &sum->addends[i]);
        rest = (Range){rest.least - range_of(parts[1]).least, rest.most - range_of(parts[1]).most};
        parts[0] = add(scope, encoding, parts, window_less(window, rest));
    }
    return parts[0];
}

/* Returns at most how many values the sum has in the window, and adds to `pairs`. */
static double estimate_part(const Addend *addends, int count, Window window, double *pairs) {
    if (count == 1)
        return addends->number->count;
    const int cut = count / 2;
    const Range first = addends_range(addends, cut),
                second = addends_range(addends + cut, count - cut);
    const double joined =
        estimate_part(addends, cut, window_less(window, second), pairs) *
        estimate_part(addends + cut, count - cut, window_less(window, first), pairs);
    const double width = fmin((double)window.range.most, (double)(first.most + second.most)) -
                         fmax((double)window.range.least, (double)(first.least + second.least)) + 2;
    *pairs += joined;
    return fmin(joined, fmax(width, 1));
}

double estimate_adders(const LinearBound *sum, Window window) {
    const int cut = sum->count / 2;
    const Addend *rest = sum->addends + cut;
    double pairs = 0;
    estimate_part(sum->addends, cut, window_less(window, addends_range(rest, sum->count - cut)),
                  &pairs);
    estimate_part(rest, sum->count - cut, window_less(window, addends_range(sum->addends, cut)),
                  &pairs);
    return pairs;
}

void split_sum(Scope *scope, Encoding *encoding, const LinearBound *sum, Window window,
               Ordered halves[2]) {
    const bool in_turn = encoding->methods.cardinality == CARDINALITY_SEQUENTIAL;
    const int cut = in_turn ? sum->count - 1 : sum->count / 2;
    const LinearBound first = {.addends = sum->addends, .count = cut};
    const LinearBound second = {.addends = sum->addends + cut, .count = sum->count - cut};
    halves[0] = in_turn
                    ? sum_in_turn(scope, encoding, sum, window)
                    : whole_sum(scope, encoding, first,
                                window_less(window, addends_range(second.addends, second.count)));
    halves[1] = whole_sum(scope, encoding, second, window_less(window, range_of(halves[0])));
}

void imply_at_least(Cnf *cnf, int condition, const Ordered halves[2], long long mark) {
    for (int i = halves[0].count - 1, before = 0; i >= 0; i--) {
        const int needed = count_below(halves[1], mark - halves[0].values[i]);
        if (needed > before)
            CLAUSE(cnf, -condition, step_at(halves[0], i + 1), step_at(halves[1], needed));
        before = needed;
    }
}

void imply_below(Cnf *cnf, int condition, const Ordered halves[2], long long mark) {
    for (int i = 0, before = halves[1].count; i < halves[0].count; i++) {
        const int too_much = count_below(halves[1], mark - halves[0].values[i]);
        if (too_much < before)
            CLAUSE(cnf, -condition, -halves[0].steps[i], -halves[1].steps[too_much]);
        before = too_much;
    }
}
