#include "language/ground/inspect.h"

#include "language/ground/ranges.h"

/* Far more than anyone reads, and few enough to fit in memory whatever the grid. */
enum { MOST_VIOLATIONS = 100000 };

const Model *roomiest_outline(Scope *scope, const Rules *rules, const Settings *settings,
                              const Puzzle *puzzle) {
    const Model *first = ground_outline(scope, rules, settings, puzzle);
    if (first->symbols.names)
        return first;
    Ranges ranges = ranges_open(scope, rules, settings, puzzle);
    ranges_skip_to_last(&ranges);
    const Model *last = ranges.open.count > 0 ? ranges_try(scope, &ranges, ground_outline) : NULL;
    return last && last->symbols.first_number == first->symbols.first_number &&
                   last->symbols.count > first->symbols.count
               ? last
               : first;
}

/* Replaces `best` if the grid breaks fewer rules under the current values. */
static bool improve(Scope *scope, const Ranges *ranges, const Symbols *read_as, Findings *best) {
    const Model *model = ranges_try(scope, ranges, ground);
    if (!model || !has_symbols_of(model, best->grid, read_as) ||
        !has_symbols_of(model, ranges->puzzle->givens, read_as))
        return false;
    const int limit = best->model ? best->violations.count : MOST_VIOLATIONS + 1;
    const Violations violations = check_grid(scope, model, best->grid, limit);
    if (best->model && violations.count == limit)
        return false;
    best->model = model;
    best->violations = violations;
    best->guessed = ranges_text(scope, ranges);
    return true;
}

Findings inspect_grid(Scope *scope, const Rules *rules, const Settings *settings,
                      const Puzzle *puzzle, const int *grid) {
    const Symbols *read_as = &roomiest_outline(scope, rules, settings, puzzle)->symbols;
    Ranges ranges = ranges_open(scope, rules, settings, puzzle);
    Findings best = {.grid = grid};
    Scope *kept = NULL;
    do {
        check_stop(scope);
        Scope *own = scope_open(scope);
        const bool is_better = improve(own, &ranges, read_as, &best);
        scope_close(is_better ? kept : own);
        kept = is_better ? own : kept;
    } while ((!best.model || best.violations.count > 0) && ranges_next(&ranges));
    if (!best.model) {
        /* Every value was refused, and the first will say why. */
        ground(scope, rules, settings, puzzle);
        fail_at(scope, puzzle->position, "no value of the parameters has the grid's symbols");
    }
    best.has_more = best.violations.count > MOST_VIOLATIONS;
    best.violations.count -= best.has_more;
    for (int site = 0; site < best.model->site_count; site++)
        if (grid[site] == UNDECIDED)
            PUSH(scope, best.undecided, site);
    return best;
}
