#include "formats/clues/json.h"

#include "formats/clues/sections.h"
#include "formats/read/forms/clue_list.h"
#include "formats/read/table.h"

#include <limits.h>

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

static Ints read_cells(ReadContext *context, const ClueList *list, const json_t *cells) {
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

/* A list's items are the parts of its entry, and the empty list is the entry `0`. */
static void read_values(const ClueList *list, const json_t *value, Clue *clue) {
    const bool is_list = json_is_array(value);
    const size_t count = is_list ? json_array_size(value) : value && !json_is_null(value);
    Text entry = text_new(list->scope);
    text_add(&entry, is_list && count == 0 && list->kind->is_list ? "0" : "");
    for (size_t i = 0; i < count; i++) {
        const json_t *item = is_list ? json_array_get(value, i) : value;
        long long number;
        text_add(&entry, i > 0 ? "," : "");
        if (read_whole_number(item, &number))
            text_add_integer(&entry, number);
        else if (json_is_string(item))
            text_add(&entry, json_string_value(item));
    }
    if (!read_entry_values(list->scope, text_span(&entry), clue) && count > 0)
        fail_at(list->scope, clue->position,
                "the `value` of a `%s` must be a whole number, a list or null", list->kind->name);
}

/* -1 unless they are the cells of that place; 0 if they lack some of its holes, and else 1. Any
 * cells of a region stand for it. */
static int match_place(const ClueList *list, const Clue *place, Ints cells) {
    const Puzzle *puzzle = list->puzzle;
    if (traits_of(list->kind)->is_regional) {
        FOR_EACH (const int, cell, cells)
            if (puzzle->regions && puzzle->regions[*cell] != puzzle->regions[place->place])
                return -1;
        return 1;
    }
    const Ints all = clue_cells(list->scope, puzzle, list->kind, place);
    int matched = 0;
    FOR_EACH (const int, cell, all) {
        if (matched < cells.count && cells.items[matched] == *cell)
            matched++;
        else if (puzzle->givens[*cell] != HOLE)
            return -1;
    }
    return matched < cells.count ? -1 : all.count == cells.count;
}

/* In a narrow grid two corners or sides have the same cells, so a free one is taken. */
static Clue find_place(ReadContext *context, const ClueList *list, Ints cells) {
    const PlacementTraits *traits = traits_of(list->kind);
    Clue best = {.cells = cells};
    if (traits->dimensions == 2)
        sort_ints(cells.items, cells.count);
    const Clues candidates =
        places_with_cell(list->scope, list->puzzle, list->kind, cells.items[0]);
    int most = -1;
    FOR_EACH (const Clue, place, candidates) {
        const int match = match_place(list, place, cells);
        const int merit = match + 2 * (candidates.count > 1 && !clue_list_has(list, place));
        if (match >= 0 && merit > most) {
            most = merit;
            best = *place;
        }
    }
    if (most < 0 && traits->table_count > 0)
        REFUSE(context, "the cells of the `%s` from %s are not %s", list->kind->name,
               cell_name(context->scope, list->puzzle->width, cells.items[0]), traits->shape);
    return best;
}

static void read_kind(ReadContext *context, ClueList list, const json_t *clues) {
    if (clues && !json_is_array(clues))
        REFUSE(context, "the clues `%s` must be a list", list.kind->name);
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const json_t *object = json_array_get(clues, i);
        const json_t *value = json_object_get(object, "value");
        Clue clue = find_place(context, &list,
                               read_cells(context, &list, json_object_get(object, "cells")));
        clue.position = context->position;
        if (json_object_size(object) > (value ? 2 : 1))
            REFUSE(context, "a `%s` has only the members `cells` and `value`", list.kind->name);
        read_values(&list, value, &clue);
        clue_list_add(&list, clue);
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
        if (clue_kind_named(rules->clue_kinds, span_of(name)) < 0)
            REFUSE(
                context, "%s has no clue %s%s", rules->name, quoted(context->scope, span_of(name)),
                names.count ? suggest_word(context->scope, span_of(name), names.items, names.count)
                            : "");
    }
    for (int kind = 0; kind < names.count; kind++)
        read_kind(context, clue_list_open(context, puzzle, kind),
                  json_object_get(clues, names.items[kind]));
    note_holes_in_clues(context, puzzle);
}

static void read_layer(ReadContext *context, const json_t *rows, const Geometry *geometry,
                       const Layer *layer, Puzzle *puzzle) {
    bool is_sound = json_is_array(rows) && (int)json_array_size(rows) == layer->rows;
    for (int i = 0; is_sound && i < layer->rows * layer->columns; i++) {
        const json_t *row = json_array_get(rows, (size_t)(i / layer->columns));
        const json_t *entry = json_array_get(row, (size_t)(i % layer->columns));
        long long mark = json_is_null(entry) ? UNDECIDED : json_is_true(entry);
        is_sound = (int)json_array_size(row) == layer->columns &&
                   (json_is_null(entry) || json_is_boolean(entry) ||
                    (read_whole_number(entry, &mark) && (mark == 0 || mark == 1)));
        if (is_sound)
            mark_edge(context, geometry, puzzle, layer->first + i, (int)mark, context->position);
    }
    if (!is_sound)
        REFUSE(context, "the `%s` lines must be %d row%s of %d entries, each 1, 0 or null",
               layer->name, layer->rows, plural(layer->rows), layer->columns);
}

void read_json_lines(ReadContext *context, json_t *lines, Puzzle *puzzle) {
    if (!lines || json_is_null(lines))
        return;
    if (!json_is_object(lines))
        REFUSE(context, "lines must be an object with `horizontal` and `vertical`");
    const Geometry geometry = geometry_resized(
        context->scope, &context->expectation->rules->geometry, puzzle->height, puzzle->width);
    const char *name;
    const json_t *rows;
    json_object_foreach(lines, name, rows) {
        const Layer *layer = find_layer(&geometry, LAYER_LINES, span_of(name));
        if (!layer)
            REFUSE(context, "lines have only the members `horizontal` and `vertical`");
        read_layer(context, rows, &geometry, layer, puzzle);
    }
}

static void add_clue(Json list, const Model *model, const Clue *clue) {
    const ClueKind *kind = &model->clue_kinds.items[clue->kind];
    const Json object = json_add_object(list, NULL);
    json_add_cells(object, "cells", model, clue_cells(list.scope, model->puzzle, kind, clue));
    Span entry = span_of(clue_values(list.scope, clue));
    const Json parent = kind->is_list && entry.length ? json_add_array(object, "value") : object;
    for (const char *key = kind->is_list ? NULL : "value"; entry.length > 0;) {
        const Span part = span_cut(&entry, ',');
        long long number;
        if (span_integer(part, &number))
            json_add_integer(parent, key, number);
        else
            json_add_string(parent, key, span_string(list.scope, part));
    }
}

void json_add_clues(Json object, const Model *model) {
    if (model->puzzle->edges)
        json_add_lines(object, "given_lines", model, model_givens(object.scope, model));
    if (model->clue_kinds.count == 0)
        return;
    const Json clues = json_add_object(object, "clues");
    for (int kind = 0; kind < model->clue_kinds.count; kind++) {
        const Json list = json_add_array(clues, model->clue_kinds.items[kind].name);
        FOR_EACH (const Clue, clue, model->puzzle->clues)
            if (clue->kind == kind)
                add_clue(list, model, clue);
    }
}

void json_add_holes(Json object, const Model *model) {
    Ints holes = {0};
    for (int cell = 0; cell < model->cell_count && !model->puzzle->regions; cell++)
        if (model->puzzle->givens[cell] == HOLE)
            PUSH(object.scope, holes, cell);
    if (holes.count > 0)
        json_add_cells(object, "holes", model, holes);
}

static void add_layer(Json lines, const Layer *layer, const int *grid) {
    const Json rows = json_add_array(lines, layer->name);
    for (int row = 0; row < layer->rows; row++) {
        const Json marks = json_add_array(rows, NULL);
        for (int column = 0; column < layer->columns; column++) {
            const int mark = grid[layer->first + row * layer->columns + column];
            if (mark < 0)
                json_add_string(marks, NULL, NULL);
            else
                json_add_integer(marks, NULL, mark);
        }
    }
}

void json_add_lines(Json object, const char *key, const Model *model, const int *grid) {
    if (!decides_an_edge(model, grid))
        return;
    const Json lines = json_add_object(object, key);
    FOR_EDGE_LAYERS (layer, &model->geometry)
        add_layer(lines, layer, grid);
}
