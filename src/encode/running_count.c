/* A sequential counter whose steps are slices. Two neighbouring slices often have less room
 * together than apart, because their cells touch. That narrows every partial sum, and a clause for
 * each step says it outright, so that the counter sees crowding however the cliques are aligned. */
#include "encode/running_count.h"

#include "encode/tallies.h"

static void cut_into_slices(Encoding *encoding, const Tally *tally, Axis axis,
                            RunningCount *count) {
    Scope *scope = encoding->cnf->scope;
    const Model *model = encoding->model;
    int *keys = NEW_ARRAY(scope, int, tally->size);
    for (int i = 0; i < tally->size; i++)
        keys[i] = line_of(model, axis, tally->cells[i]) * model->cell_count + tally->cells[i];
    sort_ints(keys, tally->size);
    for (int i = 0, line = -1; i < tally->size; i++) {
        if (keys[i] / model->cell_count != line) {
            line = keys[i] / model->cell_count;
            PUSH(scope, count->slices, (Slice){.line = line});
        }
        PUSH(scope, count->slices.items[count->slices.count - 1].cells,
             keys[i] % model->cell_count);
    }
}

static int room_in_both(Conflicts *conflicts, const Slice *a, const Slice *b) {
    const Ints both = merge_cells(conflicts->scope, a->cells.items, a->cells.count, b->cells.items,
                                  b->cells.count);
    return min_int(cover_with_cliques(conflicts, both.items, both.count).count,
                   a->cliques.count + b->cliques.count);
}

RunningCount running_count_plan(Encoding *encoding, const Tally *tally, Axis axis) {
    Conflicts *conflicts = symbol_conflicts(encoding, tally->symbol);
    RunningCount count = {.symbol = tally->symbol, .total = tally->least};
    cut_into_slices(encoding, tally, axis, &count);
    Slice *slices = count.slices.items;
    for (int i = 0, two_back = 0; i < count.slices.count; i++) {
        Slice *slice = &slices[i];
        slice->cliques = cover_with_cliques(conflicts, slice->cells.items, slice->cells.count);
        slice->room_with_previous =
            i > 0 ? room_in_both(conflicts, slice - 1, slice) : slice->cliques.count;
        slice->room_up_to =
            min_int(count.room + slice->cliques.count, two_back + slice->room_with_previous);
        two_back = count.room;
        count.room = slice->room_up_to;
    }
    for (int i = count.slices.count - 2; i >= 0; i--) {
        slices[i].room_after = slices[i + 1].room_after + slices[i + 1].cliques.count;
        if (i + 2 < count.slices.count)
            slices[i].room_after = min_int(
                slices[i].room_after, slices[i + 2].room_after + slices[i + 2].room_with_previous);
    }
    return count;
}

static Unary count_slice(Encoding *encoding, const Slice *slice, int symbol, SumBounds bounds) {
    const int *literals = clique_literals(encoding, &slice->cliques, symbol);
    Unary *terms = NEW_ARRAY(encoding->cnf->scope, Unary, slice->cliques.count);
    for (int i = 0; i < slice->cliques.count; i++)
        terms[i] = unary_of_literal(&literals[i]);
    if (slice->cliques.count == 1)
        return terms[0];
    return unary_sum(encoding->cnf, encoding->methods.cardinality, terms, slice->cliques.count,
                     bounds);
}

void running_count_encode(Encoding *encoding, RunningCount *count) {
    Unary previous = {0}, two_back = {0};
    FOR_EACH (Slice, slice, count->slices) {
        const SumBounds bounds = {count->total - slice->room_after,
                                  min_int(count->total, slice->room_up_to), false};
        const SumBounds step = {bounds.least - previous.most, bounds.most - previous.least, false};
        const Unary held = unary_add(encoding->cnf, previous,
                                     count_slice(encoding, slice, count->symbol, step), bounds);
        for (int value = held.least; value <= held.most; value++)
            CLAUSE(encoding->cnf, -unary_at_least(held, value),
                   unary_at_least(two_back, value - slice->room_with_previous));
        two_back = previous;
        previous = slice->held_up_to = held;
    }
}

Unary running_count_at(const RunningCount *count, int line) {
    Unary held = {0};
    FOR_EACH (const Slice, slice, count->slices)
        if (slice->line <= line)
            held = slice->held_up_to;
    return held;
}
