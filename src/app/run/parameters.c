#include "app/run/parameters.h"

#include <string.h>

/* A list's items may be ranges themselves. */
static ValueRanges parse_ranges(Scope *scope, const char *name, const char *value) {
    ValueRanges ranges = {0};
    Span rest = span_of(value);
    do {
        Span item = span_cut(&rest, ',');
        const bool is_range = item.length > 0 && memchr(item.bytes, '.', (size_t)item.length);
        ValueRange range;
        if (!span_integer(span_cut(&item, '.'), &range.first) ||
            (is_range && !(span_skip(&item, ".") && span_integer(item, &range.last))))
            fail(scope, STATUS_BAD_INPUT,
                 "%s=%s: the value must be a whole number, a range A..B or a list A,B,C", name,
                 value);
        if (!is_range)
            range.last = range.first;
        if (range.last < range.first)
            fail(scope, STATUS_BAD_INPUT, "%s=%s: the range is empty", name, value);
        PUSH(scope, ranges, range);
    } while (rest.length > 0);
    return ranges;
}

void parameters_set(Scope *scope, Parameters *parameters, const char *name, const char *value) {
    Parameters changed = *parameters;
    if (changed.varying && strcmp(changed.varying, name) == 0)
        changed.varying = NULL;
    name = span_string(scope, span_of(name));
    const ValueRanges ranges = parse_ranges(scope, name, value ? value : "0");
    changed.first_values = settings_with(scope, &changed.first_values, name, ranges.items[0].first);
    if (!value) {
        changed.first_values.count--;
    } else if (strpbrk(value, ".,")) {
        if (changed.varying)
            fail(scope, STATUS_BAD_INPUT,
                 "only one parameter may have several values, not both %s and %s", changed.varying,
                 name);
        changed.varying = name;
        changed.ranges = ranges;
    }
    *parameters = changed;
}
