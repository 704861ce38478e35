#include "language/ground/for_names.h"

#include "base/limits.h"
#include "language/ground/evaluate.h"

ForNames for_names_open(Values *values, const Statement *statement) {
    const int count = statement->ranges.count;
    values->for_names = NEW_ARRAY(values->scope, long long, count);
    return (ForNames){values, statement->ranges, NEW_ARRAY(values->scope, long long, count), false,
                      0};
}

/* False if the range is empty. */
static bool begin_range(ForNames *names, int index) {
    const ForRange *range = &names->ranges.items[index];
    const long long first = evaluate(names->values, range->first);
    const long long last = evaluate(names->values, range->last);
    names->values->for_names[index] = first;
    names->lasts[index] = last;
    names->total += range->first->size + range->last->size;
    names->total += first <= last ? CONSTRAINT_OVERHEAD * ((double)last - (double)first + 1) : 0;
    if (names->total > MAX_MODEL_SIZE)
        fail_at(names->values->scope, range->position,
                "the model is too large: with this range its size passes the limit of %d",
                MAX_MODEL_SIZE);
    return first <= last;
}

bool for_names_next(ForNames *names) {
    long long *current = names->values->for_names;
    bool goes_deeper = !names->has_begun;
    int index = goes_deeper ? 0 : names->ranges.count - 1;
    names->has_begun = true;
    for (long long step = 0; index >= 0 && index < names->ranges.count; step++) {
        check_stop_at(names->values->scope, step);
        if (goes_deeper) {
            goes_deeper = begin_range(names, index);
        } else {
            goes_deeper = current[index] < names->lasts[index];
            current[index] += goes_deeper;
        }
        index += goes_deeper ? 1 : -1;
    }
    return index >= 0;
}
