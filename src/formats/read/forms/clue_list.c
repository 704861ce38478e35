#include "formats/read/forms/clue_list.h"

#include "base/limits.h"

ClueList clue_list_open(ReadContext *context, Puzzle *puzzle, int kind) {
    const int places = max_int((puzzle->height + 1) * (puzzle->width + 1), DIRECTIONS * MAX_SIDE);
    return (ClueList){.context = context,
                      .puzzle = puzzle,
                      .kind = &context->expectation->rules->clue_kinds.items[kind],
                      .kind_index = kind,
                      .taken_by = NEW_ARRAY(context->scope, int, places)};
}

static int slot_of(const ClueList *list, const Clue *clue) {
    if (list->kind->placement == ON_SIDE)
        return (int)clue->side * MAX_SIDE + clue->place;
    return list->kind->placement == ON_REGION ? list->puzzle->regions[clue->place] : clue->place;
}

bool clue_list_has(const ClueList *list, const Clue *clue) {
    return list->taken_by[slot_of(list, clue)] != 0;
}

static void take_cells(ClueList *list, const Clue *clue) {
    Scope *scope = list->context->scope;
    const Puzzle *puzzle = list->puzzle;
    FOR_EACH (const int, cell, clue->cells) {
        if (list->taken_by[*cell] == puzzle->clues.count + 1)
            fail_at(scope, clue->position, "%s comes twice in one `%s`",
                    cell_name(scope, puzzle->width, *cell), list->kind->name);
        list->taken_by[*cell] = puzzle->clues.count + 1;
        if (puzzle->givens[*cell] == HOLE && !list->has_noted_hole) {
            list->has_noted_hole = true;
            reading_note(list->context, "holes such as %s are left out of each `%s`",
                         cell_name(scope, puzzle->width, *cell), list->kind->name);
        }
    }
}

static void take_place(ClueList *list, const Clue *clue) {
    Scope *scope = list->context->scope;
    const Puzzle *puzzle = list->puzzle;
    const char *name = list->kind->name;
    const bool is_on_region = list->kind->placement == ON_REGION;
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
    Scope *scope = list->context->scope;
    check_stop_at(scope, list->puzzle->clues.count);
    clue.kind = list->kind_index;
    if (clue.value_count > 1 && !list->kind->is_list)
        fail_at(scope, clue.position, "a `%s` is one number, not a list", list->kind->name);
    if (list->kind->placement == ON_CELLS)
        take_cells(list, &clue);
    else
        take_place(list, &clue);
    PUSH(scope, list->puzzle->clues, clue);
}

int find_clue_kind(const Rules *rules, Span name) {
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        if (span_is(name, rules->clue_kinds.items[kind].name))
            return kind;
    return -1;
}

int require_cell(Scope *scope, const Puzzle *puzzle, long long row, long long column,
                 Position position) {
    if (row < 1 || row > puzzle->height || column < 1 || column > puzzle->width)
        fail_at(scope, position, "r%lldc%lld is outside the %d×%d grid", row, column,
                puzzle->height, puzzle->width);
    return (int)((row - 1) * puzzle->width + column - 1);
}

Geometry geometry_under_rules(const Rules *rules, int height, int width) {
    return (Geometry){height, width, rules->wraps_rows, rules->wraps_columns, rules->edges};
}

void mark_edge(ReadContext *context, Puzzle *puzzle, int edge, int mark, Position position) {
    if (mark == UNDECIDED)
        return;
    const Model grid = {.puzzle = context->subject ? context->subject : puzzle,
                        .cell_count = puzzle_cell_count(puzzle),
                        .geometry = geometry_under_rules(context->expectation->rules,
                                                         puzzle->height, puzzle->width)};
    if (mark == 1 && site_given(&grid, edge) == HOLE)
        fail_at(context->scope, position, "the holes leave no room for a line at %s",
                site_name(context->scope, &grid.geometry, edge));
    if (!puzzle->edges)
        puzzle->edges = new_filled_ints(context->scope,
                                        count_sites(&grid.geometry) - grid.cell_count, UNDECIDED);
    puzzle->edges[edge - grid.cell_count] = mark;
}

void fill_unshown_cells(const ReadContext *context, Puzzle *puzzle) {
    if (!context->expectation->filled || context->expectation->rules->symbols)
        return;
    const Puzzle *holes = context->subject ? context->subject : puzzle;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (holes->givens[cell] != HOLE && puzzle->givens[cell] == UNDECIDED)
            puzzle->givens[cell] = 0;
}
