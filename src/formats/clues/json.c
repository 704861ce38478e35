#include "formats/clues/json.h"

#include "formats/clues/sections.h"
#include "model/puzzle/pieces.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

/* Each in the place that it points to. */
static const char *const way_words[3][3] = {
    {"up-left", "up", "up-right"}, {"left", "", "right"}, {"down-left", "down", "down-right"}};

static void release(void *value) {
    json_decref(value);
}

json_t *parse_json(ReadContext *context, Span text, const char *fault) {
    json_error_t error;
    errno = 0;
    json_t *object = json_loadb(text.bytes, (size_t)text.length, JSON_REJECT_DUPLICATES, &error);
    if (object)
        scope_defer(context->scope, release, object);
    /* Jansson reports some failed allocations as faults of syntax. */
    if (errno == ENOMEM || (!object && error.text[0] == '\0'))
        fail_out_of_memory(context->scope);
    if (!object)
        REFUSE(context, "%s: %s", fault, error.text);
    return object;
}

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
        else
            text_add(&entry, json_is_null(item) ? "?" : "!");
    }
    text_add(&entry, is_list && span_is(text_span(&entry), "?") ? "," : "");
    if (!read_entry(list->scope, list->kind, text_span(&entry), clue) && count > 0)
        fail_at(list->scope, clue->position, "the `value` of a `%s` must be %s or null",
                list->kind->name,
                list->kind->holds_shapes ? "a list of shapes such as \"###/.#.\","
                                         : "a whole number, a list");
}

static void read_way(const ClueList *list, const json_t *way, Clue *clue) {
    if (!way || json_is_null(way))
        return;
    for (int i = 0; i < 9 && json_string_length(way) > 0 && !has_way(clue); i++)
        if (strcmp(json_string_value(way), way_words[i / 3][i % 3]) == 0) {
            clue->way = (Offset){i / 3 - 1, i % 3 - 1};
            return;
        }
    fail_at(list->scope, clue->position,
            "a `%s` may have one `way`, such as \"up\", \"right\" or \"down-left\"",
            list->kind->name);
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
        const json_t *cells = json_object_get(object, "cells");
        const json_t *way = list.kind->is_pointing ? json_object_get(object, "way") : NULL;
        const json_t *colour =
            list.kind->placement == ON_GRID ? NULL : json_object_get(object, "color");
        Clue clue = !cells && json_is_object(object) && list.kind->placement == ON_GRID
                        ? (Clue){0}
                        : find_place(context, &list, read_cells(context, &list, cells));
        clue.position = context->position;
        if ((int)json_object_size(object) > !!cells + !!value + !!way + !!colour)
            REFUSE(context, "a `%s` has only the members `cells`%s%s and `value`", list.kind->name,
                   list.kind->is_pointing ? ", `way`" : "",
                   list.kind->placement == ON_GRID ? "" : ", `color`");
        if (colour && !json_is_null(colour) && !json_is_string(colour))
            REFUSE(context, "the `color` of a `%s` must be a name from CSS", list.kind->name);
        if (json_is_string(colour))
            clue.colour = span_string(list.scope, span_of(json_string_value(colour)));
        read_values(&list, value, &clue);
        read_way(&list, way, &clue);
        clue_list_add(&list, clue);
    }
}

void read_json_clues(ReadContext *context, json_t *clues, Puzzle *puzzle) {
    const Rules *rules = context->rules;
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

/* The entries of a table in reading order, each a symbol or UNDECIDED. */
static int *read_table(ReadContext *context, const json_t *rows, Offset size,
                       const Symbols *symbols, const char *what) {
    const int least = symbols->first_number, most = least + symbols->count - 1;
    int *marks = NEW_ARRAY(context->scope, int, size.rows *size.columns);
    bool is_sound = json_is_array(rows) && (int)json_array_size(rows) == size.rows;
    for (int i = 0; is_sound && i < size.rows * size.columns; i++) {
        const json_t *row = json_array_get(rows, (size_t)(i / size.columns));
        const json_t *entry = json_array_get(row, (size_t)(i % size.columns));
        long long number = json_is_true(entry);
        const bool is_number = json_is_boolean(entry) || read_whole_number(entry, &number);
        marks[i] = json_is_string(entry) ? symbol_read(symbols, span_of(json_string_value(entry)))
                   : is_number && number >= least && number <= most ? (int)number - least
                                                                    : UNDECIDED;
        is_sound = (int)json_array_size(row) == size.columns &&
                   (marks[i] != UNDECIDED || json_is_null(entry));
    }
    if (!is_sound)
        REFUSE(context, "%s must be %d row%s of %d entries, each %s or null", what, size.rows,
               plural(size.rows), size.columns,
               least == 0 && most == 1
                   ? "1, 0"
                   : format_string(context->scope, "from %d to %d", least, most));
    return marks;
}

_Noreturn static void refuse_members(ReadContext *context, const Geometry *geometry,
                                     LayerKind kind) {
    Text names = text_new(context->scope);
    FOR_EDGE_LAYERS (layer, geometry)
        if (layer->kind == kind)
            text_format(&names, "%s`%s`", names.length ? " and " : "", layer->name);
    REFUSE(context, "%s must be an object with only the members %s", json_noun(kind), names.bytes);
}

void read_json_edges(ReadContext *context, json_t *member, LayerKind kind, Puzzle *puzzle) {
    if (!member || json_is_null(member))
        return;
    const Geometry *geometry = &reading_outline(context, puzzle)->geometry;
    if (!json_is_object(member))
        refuse_members(context, geometry, kind);
    const char *name;
    const json_t *rows;
    json_object_foreach(member, name, rows) {
        const Layer *layer = find_layer(geometry, kind, span_of(name));
        if (!layer)
            refuse_members(context, geometry, kind);
        const int *marks =
            read_table(context, rows, (Offset){layer->rows, layer->columns}, layer->symbols,
                       format_string(context->scope, "the `%s` %s", name, layer_noun(kind)));
        for (int edge = layer->first; edge < layer_end(layer); edge++)
            mark_edge(context, geometry, puzzle, edge, marks[edge - layer->first],
                      context->position);
    }
}

static void read_marks_of_site(ReadContext *context, const json_t *list, const Layer *layer,
                               int site, Puzzle *puzzle) {
    size_t found = 0;
    for (int symbol = 0; symbol < layer->symbols->count; symbol++) {
        long long number;
        if (read_whole_number(json_array_get(list, found), &number) &&
            number == layer->symbols->first_number + symbol)
            found++;
        else if (puzzle_given(puzzle, site) < 0 || puzzle_given(puzzle, site) == symbol)
            PUSH(context->scope, puzzle->struck, (Pair){site, symbol});
    }
    if (!json_is_array(list) || found < json_array_size(list))
        REFUSE(context, "the pencil marks at %s must be a list of its symbols' numbers, ascending",
               site_name(context->scope, &reading_outline(context, puzzle)->geometry, site));
}

void read_json_pencil_marks(ReadContext *context, const json_t *cells, const json_t *sections,
                            Puzzle *puzzle) {
    if (!cells && !sections)
        return;
    const Model *outline = reading_outline(context, puzzle);
    size_t left = json_is_object(sections) ? json_object_size(sections) : sections != NULL;
    left += cells != NULL;
    FOR_LAYERS (layer, &outline->geometry) {
        const json_t *rows =
            layer->first ? json_object_get(sections, layer_heading(context->scope, layer)) : cells;
        const size_t columns = (size_t)layer->columns, count = (size_t)layer->rows * columns;
        left -= rows != NULL;
        for (size_t i = 0; rows && i < count; i++) {
            const json_t *row = json_array_get(rows, i / columns);
            const int site = layer->first + (int)i;
            if ((int)json_array_size(rows) != layer->rows || json_array_size(row) != columns)
                REFUSE(context, "the pencil marks must be %d row%s of %d lists", layer->rows,
                       plural(layer->rows), layer->columns);
            if (site_given(outline, site) != HOLE && puzzle_given(puzzle, site) != HOLE)
                read_marks_of_site(context, json_array_get(row, i % columns), layer, site, puzzle);
        }
    }
    if (left > 0)
        REFUSE(context, "some pencil marks are for a section that these rules do not have");
}

void read_json_walls(ReadContext *context, json_t *walls, Puzzle *puzzle) {
    size_t found = 0;
    for (int index = 0; index < WALL_TABLES; index++) {
        const WallTable table = wall_table(index, puzzle->height, puzzle->width);
        const json_t *rows = json_object_get(walls, table.name);
        if (!rows)
            continue;
        found++;
        const int *marks =
            read_table(context, rows, (Offset){table.rows, table.columns}, &(Symbols){.count = 2},
                       format_string(context->scope, "the `%s` walls", table.name));
        for (int entry = 0; entry < table.rows * table.columns; entry++)
            if (marks[entry] == 1)
                add_wall_entry(context->scope, puzzle, index, entry);
    }
    if (walls && !json_is_null(walls) &&
        (!json_is_object(walls) || json_object_size(walls) > found))
        REFUSE(context,
               "walls must be an object with only the members `horizontal` and `vertical`");
}

static void add_clue(Json list, const Model *model, const Clue *clue) {
    const ClueKind *kind = &model->clue_kinds.items[clue->kind];
    const Json object = json_add_object(list, NULL);
    if (kind->placement != ON_GRID)
        json_add_cells(object, "cells", model, clue_cells(list.scope, model->puzzle, kind, clue));
    Span entry = span_of(clue_values(list.scope, clue));
    const Json parent = kind->is_list && entry.length ? json_add_array(object, "value") : object;
    for (const char *key = kind->is_list ? NULL : "value"; entry.length > 0;) {
        const Span part =
            clue->shapes && clue->value_count > 1 ? span_cut_word(&entry) : span_cut(&entry, ',');
        long long number;
        if (span_integer(part, &number))
            json_add_integer(parent, key, number);
        else
            json_add_string(parent, key, span_is(part, "?") ? NULL : span_string(list.scope, part));
    }
    if (has_way(clue))
        json_add_string(object, "way", way_words[clue->way.rows + 1][clue->way.columns + 1]);
    if (clue->colour)
        json_add_string(object, "color", clue->colour);
}

static void add_walls(Json object, const Puzzle *puzzle) {
    const Json walls = json_add_object(object, "walls");
    for (int index = 0; index < WALL_TABLES; index++) {
        const WallTable table = wall_table(index, puzzle->height, puzzle->width);
        int *marks = NEW_ARRAY(object.scope, int, table.rows *table.columns);
        for (int entry = 0; entry < table.rows * table.columns; entry++)
            marks[entry] = has_wall_entry(puzzle, index, entry);
        json_add_table(walls, table.name, (Offset){table.rows, table.columns}, marks, 0);
    }
}

void json_add_clues(Json object, const Model *model) {
    if (model->puzzle->edges)
        json_add_layers(object, "given_", model, model_givens(object.scope, model));
    if (model->puzzle->walls.right)
        add_walls(object, model->puzzle);
    json_add_clue_lists(object, "clues", model, model->puzzle->clues);
}

void json_add_clue_lists(Json object, const char *key, const Model *model, Clues listed) {
    if (model->clue_kinds.count == 0)
        return;
    const Json clues = json_add_object(object, key);
    for (int kind = 0; kind < model->clue_kinds.count; kind++) {
        const Json list = json_add_array(clues, model->clue_kinds.items[kind].name);
        FOR_EACH (const Clue, clue, listed)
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

/* False if the borders say more, or less, than pieces would. */
static bool add_pieces(Json object, const char *prefix, const Model *model, const int *grid) {
    int *pieces = number_pieces(object.scope, &model->geometry, grid);
    if (!is_division(&model->geometry, grid, pieces))
        return false;
    for (int cell = 0; cell < model->cell_count; cell++)
        pieces[cell]--;
    json_add_table(object, format_string(object.scope, "%spieces", prefix),
                   (Offset){model->height, model->width}, pieces, 1);
    return true;
}

void json_add_layers(Json object, const char *prefix, const Model *model, const int *grid) {
    const Geometry *geometry = &model->geometry;
    for (LayerKind kind = LAYER_SYMBOLS; kind <= LAYER_BORDERS; kind++) {
        if ((kind == LAYER_BORDERS && geometry->has_pieces &&
             add_pieces(object, prefix, model, grid)) ||
            !decides_an_edge(geometry, kind, grid))
            continue;
        const Json member =
            json_add_object(object, format_string(object.scope, "%s%s", prefix, json_noun(kind)));
        FOR_EDGE_LAYERS (layer, geometry)
            if (layer->kind == kind)
                json_add_table(member, layer->name, (Offset){layer->rows, layer->columns},
                               grid + layer->first, layer->symbols->first_number);
    }
}
