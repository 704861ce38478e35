/* A sequential counter whose steps are slices. Two neighbouring slices often have less room
 * together than apart, because their cells touch. That narrows every partial sum. Each two are also
 * added in one step, by their own cliques, so that the counter sees crowding however the cliques
 * are aligned, and shares each block of two by two with the counters that cross it. */
#include "solve/encode/running_count.h"

#include "solve/encode/tallies.h"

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

static Cliques cover_both(Conflicts *conflicts, const Slice *a, const Slice *b) {
    const Ints both = merge_cells(conflicts->scope, a->cells.items, a->cells.count, b->cells.items,
                                  b->cells.count);
    return cover_with_cliques(conflicts, both.items, both.count);
}

RunningCount running_count_plan(Encoding *encoding, const Tally *tally, Axis axis) {
    Conflicts *conflicts = symbol_conflicts(encoding, tally->symbol);
    RunningCount count = {.symbol = tally->symbol, .total = tally->least};
    cut_into_slices(encoding, tally, axis, &count);
    Slice *slices = count.slices.items;
    for (int i = 0, two_back = 0; i < count.slices.count; i++) {
        Slice *slice = &slices[i];
        slice->cliques = cover_with_cliques(conflicts, slice->cells.items, slice->cells.count);
        slice->with_previous = i > 0 ? cover_both(conflicts, slice - 1, slice) : slice->cliques;
        slice->room_with_previous =
            min_int(slice->with_previous.count,
                    slice->cliques.count + (i > 0 ? slice[-1].cliques.count : 0));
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

/* What the cliques hold, which takes the count from `before` to within `after`. */
static Unary count_step(Encoding *encoding, const Cliques *cliques, int symbol, Unary before,
                        SumBounds after) {
    const int *literals = clique_literals(encoding, cliques, symbol);
    Unary *terms = NEW_ARRAY(encoding->cnf->scope, Unary, cliques->count);
    for (int i = 0; i < cliques->count; i++)
        terms[i] = unary_of_literal(&literals[i]);
    if (cliques->count == 1)
        return terms[0];
    return unary_sum(encoding->cnf, encoding->methods.cardinality, terms, cliques->count,
                     (SumBounds){after.least - before.most, after.most - before.least, false});
}

void running_count_encode(Encoding *encoding, RunningCount *count) {
    Cnf *cnf = encoding->cnf;
    const int symbol = count->symbol;
    const bool has_conflicts = symbol_conflicts(encoding, symbol)->edge_count > 0;
    Unary previous = {0}, two_back = {0};
    FOR_EACH (Slice, slice, count->slices) {
        const SumBounds bounds = {count->total - slice->room_after,
                                  min_int(count->total, slice->room_up_to), false};
        const Unary own = count_step(encoding, &slice->cliques, symbol, previous, bounds);
        const Unary held = unary_add(cnf, previous, own, bounds);
        if (has_conflicts && slice > count->slices.items)
            unary_link(cnf, two_back,
                       count_step(encoding, &slice->with_previous, symbol, two_back, bounds), held,
                       false);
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
