#include "language/ground/inspect.h"

#include "base/random.h"
#include "base/table.h"
#include "formula/drawn/sets.h"
#include "language/ground/ranges.h"
#include "model/puzzle/names.h"

#include <string.h>

/* Far more than anyone reads, and few enough to fit in memory whatever the grid. */
enum { MOST_VIOLATIONS = 100000 };

Model *roomiest_outline(Scope *scope, const Rules *rules, const Settings *settings,
                        const Puzzle *puzzle) {
    Model *first = ground_outline(scope, rules, settings, puzzle);
    if (first->symbols.names)
        return first;
    Ranges ranges = ranges_open(scope, rules, settings, puzzle);
    ranges_skip_to_last(&ranges);
    Model *last = ranges.open.count > 0 ? ranges_try(scope, &ranges, ground_outline) : NULL;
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

enum { VISITS_PER_SITE = 32 };

/* The drawn sets that a test reads, as they lie on this grid. */
typedef struct {
    Ints firsts, cells; /* the first cell of each; and those of all */
    long long visits_left;
} Found;

static void find_sets(Evaluation *evaluation, const Term *term, Found *found) {
    for (int i = 0; i < term->operand_count && !is_drawn_set(term); i++)
        if (term->operands[i]->set && --found->visits_left > 0)
            find_sets(evaluation, term->operands[i], found);
    const Ints vertices = is_drawn_set(term) ? extent_of(evaluation, term)->cells : (Ints){0};
    int first = INT_MAX;
    FOR_EACH (const int, vertex, vertices)
        first = min_int(first, *vertex % evaluation->model->cell_count);
    if (vertices.count == 0 || has_int(found->firsts, first))
        return;
    PUSH(evaluation->scope, found->firsts, first);
    FOR_EACH (const int, vertex, vertices)
        PUSH(evaluation->scope, found->cells, *vertex % evaluation->model->cell_count);
}

/* A group goes by its first cell. Under `each two` it is a GROUP_CELL that has kept its noun. */
static void rename_fault(Evaluation *evaluation, const Group *group, Violation *fault) {
    Scope *scope = evaluation->scope;
    const int width = evaluation->model->width, count = group->kind == GROUP_CELL ? 2 : 1;
    Found found = {.visits_left = 1LL * VISITS_PER_SITE * evaluation->model->site_count};
    find_sets(evaluation, fault->constraint->test, &found);
    if (found.firsts.count != count || found.visits_left <= 0 ||
        !has_int(found.cells, group->index))
        return;
    sort_distinct(&found.firsts);
    sort_distinct(&found.cells);
    const char *first = cell_name(scope, width, found.firsts.items[0]);
    const char *complaint = count == 2 ? " break the rule" : fault->text + strlen(fault->group);
    fault->group = count == 2 ? format_string(scope, "the %ss of %s and %s", group->move->where,
                                              first, cell_name(scope, width, found.firsts.items[1]))
                              : format_string(scope, "the %s of %s", group->move->where, first);
    fault->text = format_string(scope, "%s%s", fault->group, complaint);
    fault->cells = found.cells;
}

/* A rule about each drawn group fails at each of its cells. A player wants to hear of it once. */
static void merge_drawn_faults(Scope *scope, Findings *findings) {
    Evaluation evaluation = evaluation_new(scope, findings->model, findings->grid);
    Table seen = table_new(scope, 1, 0);
    const Violations all = findings->violations;
    findings->violations.count = 0;
    FOR_EACH (Violation, fault, all) {
        const Group *group = fault->constraint ? fault->constraint->group : NULL;
        if (group && group->move && group->kind != GROUP_AROUND) {
            check_stop(scope);
            rename_fault(&evaluation, group, fault);
            const size_t known = seen.count;
            table_intern(&seen,
                         &(Word){hash_add_span((uintptr_t)fault->rule, span_of(fault->text))});
            if (seen.count == known)
                continue;
        }
        findings->violations.items[findings->violations.count++] = *fault;
    }
    evaluation_release(&evaluation);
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
    merge_drawn_faults(scope, &best);
    for (int site = 0; site < best.model->site_count; site++)
        if (grid[site] == UNDECIDED)
            PUSH(scope, best.undecided, site);
    return best;
}
