#include "base/limits.h"
#include "base/unicode.h"
#include "model/puzzle/colours.h"
#include "model/puzzle/puzzle.h"

int clue_kind_named(ClueKinds kinds, Span name) {
    for (int kind = 0; kind < kinds.count; kind++)
        if (span_is(name, kinds.items[kind].name))
            return kind;
    return -1;
}

ClueList clue_list_new(Scope *scope, Puzzle *puzzle, ClueKinds kinds, int kind) {
    return (ClueList){scope, puzzle, &kinds.items[kind], kind, NULL};
}

static int slot_of(const ClueList *list, const Clue *clue) {
    return traits_of(list->kind)->is_regional ? list->puzzle->regions[clue->place]
                                              : (int)clue->side * MAX_SIDE + clue->place;
}

bool clue_list_has(const ClueList *list, const Clue *clue) {
    return list->taken_by && list->taken_by[slot_of(list, clue)] != 0;
}

static void take_cells(ClueList *list, Clue *clue) {
    const Puzzle *puzzle = list->puzzle;
    FOR_EACH (const int, cell, clue->cells) {
        if (list->taken_by[*cell] == puzzle->clues.count + 1)
            fail_at(list->scope, clue->position, "%s comes twice in one `%s`",
                    cell_name(list->scope, puzzle->width, *cell), list->kind->name);
        list->taken_by[*cell] = puzzle->clues.count + 1;
    }
    clue->place = clue->cells.items[0];
}

static void take_place(ClueList *list, const Clue *clue) {
    Scope *scope = list->scope;
    const Puzzle *puzzle = list->puzzle;
    const char *name = list->kind->name;
    const bool is_on_region = traits_of(list->kind)->is_regional;
    if (is_on_region && !puzzle->regions)
        fail_at(scope, clue->position, "`%s` is a clue on a region, but the puzzle has no regions",
                name);
    if (is_on_region && puzzle->regions[clue->place] == HOLE)
        fail_at(scope, clue->position, "the `%s` at %s is on a hole, which is in no region", name,
                cell_name(scope, puzzle->width, clue->place));
    if (clue_list_has(list, clue)) {
        const int cell =
            is_on_region ? clue->place : clue_cells(scope, puzzle, list->kind, clue).items[0];
        fail_at(scope, clue->position, "a second `%s` in one %s, at %s", name,
                is_on_region ? "region" : "place", cell_name(scope, puzzle->width, cell));
    }
    list->taken_by[slot_of(list, clue)] = puzzle->clues.count + 1;
}

void clue_list_add(ClueList *list, Clue clue) {
    Scope *scope = list->scope;
    Puzzle *puzzle = list->puzzle;
    check_stop_at(scope, puzzle->clues.count);
    if (!list->taken_by)
        list->taken_by = NEW_ARRAY(
            scope, int, max_int((puzzle->height + 1) * (puzzle->width + 1), DIRECTIONS * MAX_SIDE));
    clue.kind = list->kind_index;
    if (!list->kind->is_list &&
        (clue.value_count > 1 || (clue.value_count == 1 && clue.values[0] == ANY_ENTRY)))
        fail_at(scope, clue.position, "a `%s` is one number, not a list", list->kind->name);
    if (clue.colour && !colour_named(span_of(clue.colour), &(Colour){0}))
        fail_at(scope, clue.position, "`%s` is no colour; use a name from CSS, such as `red`",
                printable_string(scope, span_of(clue.colour)));
    if (traits_of(list->kind)->table_count == 0)
        take_cells(list, &clue);
    else
        take_place(list, &clue);
    PUSH(scope, puzzle->clues, clue);
}
