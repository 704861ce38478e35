#include "formats/read/forms/json_values.h"

#include "formats/read/forms/clue_list.h"
#include "formats/read/table.h"

#include <limits.h>
#include <string.h>

enum { MOST_NAMED = 5 };

bool read_whole_number(const json_t *value, long long *number) {
    if (json_is_integer(value)) {
        *number = json_integer_value(value);
        return *number != LLONG_MIN;
    }
    const double real = json_number_value(value);
    if (!json_is_number(value) || real < -1e15 || real > 1e15)
        return false;
    *number = (long long)real;
    return (double)*number == real;
}

bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

void note_unknown_members(ReadContext *context, json_t *object, const char *const *known) {
    Text names = text_new(context->scope);
    int count = 0;
    const char *name;
    const json_t *value;
    json_object_foreach(object, name, value) {
        if (!is_among(name, known) && count++ < MOST_NAMED)
            text_format(&names, "%s%s", count > 1 ? ", " : "",
                        quoted(context->scope, span_of(name)));
    }
    if (count > MOST_NAMED)
        text_format(&names, " and %d more", count - MOST_NAMED);
    if (count > 0)
        reading_note(context, "the JSON member%s %s %s ignored", plural(count), names.bytes,
                     count == 1 ? "was" : "were");
}

/* -1 if it is no pair of numbers. */
static int read_cell(ReadContext *context, const Puzzle *puzzle, const json_t *pair) {
    long long row, column;
    if (json_array_size(pair) != 2 || !read_whole_number(json_array_get(pair, 0), &row) ||
        !read_whole_number(json_array_get(pair, 1), &column))
        return -1;
    return require_cell(context->scope, puzzle, row, column, context->position);
}

void read_json_holes(ReadContext *context, const json_t *holes, Puzzle *puzzle) {
    if (holes && !json_is_null(holes) && !json_is_array(holes))
        REFUSE(context, "`holes` must be a list of [row, column] counted from 1");
    for (size_t i = 0; i < json_array_size(holes); i++) {
        const int cell = read_cell(context, puzzle, json_array_get(holes, i));
        if (cell < 0)
            REFUSE(context, "each of the `holes` must be [row, column], counted from 1");
        if (puzzle->givens[cell] >= 0 || (puzzle->regions && puzzle->regions[cell] != HOLE))
            REFUSE(context, "%s is among the `holes`, but has a symbol or a region",
                   cell_name(context->scope, puzzle->width, cell));
        puzzle->givens[cell] = HOLE;
    }
}

static Ints read_cells(const ClueList *list, const json_t *cells) {
    ReadContext *context = list->context;
    Ints read = {0};
    for (size_t i = 0; i == 0 || i < json_array_size(cells); i++) {
        const int cell = read_cell(context, list->puzzle, json_array_get(cells, i));
        if (cell < 0)
            REFUSE(context, "each `%s` needs `cells`, a list of [row, column] counted from 1",
                   list->kind->name);
        PUSH(context->scope, read, cell);
    }
    return read;
}

static void read_values(const ClueList *list, const json_t *value, Clue *clue) {
    if (!value || json_is_null(value))
        return;
    const bool is_list = json_is_array(value);
    const int count = is_list ? (int)json_array_size(value) : 1;
    /* The empty list is written `0`. */
    clue->value_count = max_int(count, list->kind->is_list);
    long long *values = NEW_ARRAY(list->context->scope, long long, clue->value_count);
    for (int i = 0; i < count; i++)
        if (!read_whole_number(is_list ? json_array_get(value, (size_t)i) : value, &values[i]))
            REFUSE(list->context, "the `value` of a `%s` must be a whole number, a list or null",
                   list->kind->name);
    clue->values = values;
}

/* Whether they are the cells of that place, perhaps without its holes. */
static bool are_cells_of(const ClueList *list, const Clue *place, Ints cells) {
    const Ints all = clue_cells(list->context->scope, list->puzzle, list->kind, place);
    int matched = 0;
    FOR_EACH (const int, cell, all) {
        if (matched < cells.count && cells.items[matched] == *cell)
            matched++;
        else if (list->puzzle->givens[*cell] != HOLE)
            return false;
    }
    return matched == cells.count;
}

/* In a narrow grid two corners or sides have the same cells, so a free one is taken. */
static void find_corner_or_side(const ClueList *list, Ints cells, Clue *clue) {
    const int width = list->puzzle->width;
    const bool is_corner = list->kind->placement == ON_CORNER;
    if (is_corner)
        sort_ints(cells.items, cells.count);
    const int row = cells.items[0] / width, column = cells.items[0] % width;
    int best = -1;
    for (int i = 0; i < DIRECTIONS; i++) {
        Clue place = *clue;
        place.side = is_corner ? 0 : (Direction)i;
        place.place = is_corner             ? (row + i / 2) * (width + 1) + column + i % 2
                      : i <= DIRECTION_DOWN ? column
                                            : row;
        if (!are_cells_of(list, &place, cells))
            continue;
        const Ints all = clue_cells(list->context->scope, list->puzzle, list->kind, &place);
        const int merit = 2 * !clue_list_has(list, &place) + (all.count == cells.count);
        if (merit > best) {
            best = merit;
            *clue = place;
        }
    }
    if (best < 0)
        REFUSE(list->context, "the cells of the `%s` from %s are not %s", list->kind->name,
               cell_name(list->context->scope, width, cells.items[0]),
               is_corner ? "those at one corner" : "a whole row or column, in order from its side");
}

static void place_clue(const ClueList *list, Ints cells, Clue *clue) {
    const Placement placement = list->kind->placement;
    const int *regions = list->puzzle->regions;
    clue->place = cells.items[0];
    if (placement == ON_CELLS)
        clue->cells = cells;
    if (placement == ON_CORNER || placement == ON_SIDE)
        find_corner_or_side(list, cells, clue);
    if (placement == ON_CELL && cells.count > 1)
        REFUSE(list->context, "a `%s` has one cell, not %d", list->kind->name, cells.count);
    for (int i = 1; placement == ON_REGION && regions && i < cells.count; i++)
        if (regions[cells.items[i]] != regions[clue->place])
            REFUSE(list->context, "the cells of the `%s` from %s are not in one region",
                   list->kind->name,
                   cell_name(list->context->scope, list->puzzle->width, clue->place));
}

static void read_kind(ClueList *list, const json_t *clues) {
    ReadContext *context = list->context;
    if (!json_is_array(clues))
        REFUSE(context, "the clues `%s` must be a list", list->kind->name);
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const json_t *object = json_array_get(clues, i);
        const json_t *value = json_object_get(object, "value");
        Clue clue = {.position = context->position};
        place_clue(list, read_cells(list, json_object_get(object, "cells")), &clue);
        if (json_object_size(object) > (value ? 2 : 1))
            REFUSE(context, "a `%s` has only the members `cells` and `value`", list->kind->name);
        read_values(list, value, &clue);
        clue_list_add(list, clue);
    }
}

void read_json_clues(ReadContext *context, json_t *clues, Puzzle *puzzle) {
    const Rules *rules = context->expectation->rules;
    if (!clues || json_is_null(clues))
        return;
    if (!json_is_object(clues))
        REFUSE(context, "`clues` must be an object, with a list for each name");
    Words names = {0};
    FOR_EACH (const ClueKind, kind, rules->clue_kinds)
        PUSH(context->scope, names, kind->name);
    const char *name;
    const json_t *value;
    json_object_foreach(clues, name, value) {
        if (find_clue_kind(rules, span_of(name)) < 0)
            REFUSE(
                context, "%s has no clue %s%s", rules->name, quoted(context->scope, span_of(name)),
                names.count ? suggest_word(context->scope, span_of(name), names.items, names.count)
                            : "");
    }
    for (int kind = 0; kind < names.count; kind++) {
        if (!json_object_get(clues, names.items[kind]))
            continue;
        ClueList list = clue_list_open(context, puzzle, kind);
        read_kind(&list, json_object_get(clues, names.items[kind]));
    }
}

static void read_block(ReadContext *context, const json_t *lines, const char *key, EdgeBlock block,
                       Puzzle *puzzle) {
    const json_t *rows = json_object_get(lines, key);
    bool is_sound = !rows || (json_is_array(rows) && (int)json_array_size(rows) == block.rows);
    for (int i = 0; rows && is_sound && i < block.rows * block.columns; i++) {
        const json_t *row = json_array_get(rows, (size_t)(i / block.columns));
        const json_t *entry = json_array_get(row, (size_t)(i % block.columns));
        long long mark = json_is_null(entry) ? UNDECIDED : json_is_true(entry);
        is_sound = (int)json_array_size(row) == block.columns &&
                   (json_is_null(entry) || json_is_boolean(entry) ||
                    (read_whole_number(entry, &mark) && (mark == 0 || mark == 1)));
        if (is_sound)
            mark_edge(context, puzzle, block.first + i, (int)mark, context->position);
    }
    if (!is_sound)
        REFUSE(context, "the `%s` lines must be %d row%s of %d entries, each 1, 0 or null", key,
               block.rows, plural(block.rows), block.columns);
}

void read_json_lines(ReadContext *context, json_t *lines, Puzzle *puzzle) {
    static const char *const members[] = {"horizontal", "vertical"};
    if (!lines || json_is_null(lines))
        return;
    if (!json_is_object(lines))
        REFUSE(context, "lines must be an object with `horizontal` and `vertical`");
    const Geometry geometry =
        geometry_under_rules(context->expectation->rules, puzzle->height, puzzle->width);
    read_block(context, lines, members[0], horizontal_edges(&geometry), puzzle);
    read_block(context, lines, members[1], vertical_edges(&geometry), puzzle);
    if (json_object_size(lines) > (size_t) !!json_object_get(lines, members[0]) +
                                      (size_t) !!json_object_get(lines, members[1]))
        REFUSE(context, "lines have only the members `horizontal` and `vertical`");
}
