#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/lz_string.h"
#include "formats/write/json.h"
#include "model/checker.h"

#include <stdlib.h>

static const char fpuzzles_site[] = "https://f-puzzles.com/?load=";
static const char sudokupad_site[] = "https://sudokupad.app/fpuzzles";

/* The built-ins of which the keys say all. The first has a link of puzz.link too. */
static const char *const genres[] = {"sudoku", "sudoku-x",       "killer",
                                     "jigsaw", "variant-sudoku", "variant-jigsaw"};

static int genre_of(const Rules *rules) {
    for (int i = 0; rules && rules->origin->is_built_in && i < COUNT_OF(genres); i++)
        if (strcmp(rules->name, genres[i]) == 0)
            return i;
    return -1;
}

bool wants_fpuzzles(const Rules *rules, const Style *style) {
    return is_fpuzzles_format(style->format) ||
           (style->format == FORMAT_URL && genre_of(rules) > 0);
}

typedef struct {
    Json object;
    const Model *model;
    const Key *key; /* of the clue in hand */
    const Clue *clue;
    bool is_other; /* its kind is the key's second */
} ClueWriter;

static Json list_named(Json object, const char *name) {
    json_t *list = json_object_get(object.value, name);
    return list ? (Json){object.scope, list} : json_add_array(object, name);
}

static Offset place_of(const Model *model, int cell) {
    return (Offset){cell / model->width, cell % model->width};
}

static void add_place(Json parent, const char *name, Offset place) {
    json_add_string(parent, name,
                    format_string(parent.scope, "R%dC%d", place.rows + 1, place.columns + 1));
}

static void add_cells(Json parent, const char *name, const Model *model, const int *cells,
                      int count) {
    const Json list = json_add_array(parent, name);
    for (int i = 0; i < count; i++)
        add_place(list, NULL, place_of(model, cells[i]));
}

static bool is_inside(const Model *model, int row, int column) {
    return row >= 0 && row < model->height && column >= 0 && column < model->width;
}

/* The step by which the cells cross the whole grid; none if they do not. */
static Offset crossing_step(const Model *model, Ints cells) {
    const Offset first = place_of(model, cells.items[0]);
    for (int way = 0; way < 4; way++) {
        const Offset step = {way < 2 ? 1 : -1, way % 2 ? -1 : 1};
        bool fits = true;
        for (int i = -1; i <= cells.count && fits; i++) {
            const int row = first.rows + i * step.rows, column = first.columns + i * step.columns;
            fits = is_inside(model, row, column)
                       ? i >= 0 && i < cells.count && cells.items[i] == row * model->width + column
                       : i < 0 || i == cells.count;
        }
        if (fits)
            return step;
    }
    return (Offset){0};
}

static Offset side_place(const Model *model, const Clue *clue) {
    const int beyond =
        clue->side == DIRECTION_UP || clue->side == DIRECTION_LEFT ? -1 : model->width;
    return clue->side == DIRECTION_UP || clue->side == DIRECTION_DOWN
               ? (Offset){beyond, clue->place}
               : (Offset){clue->place, beyond};
}

static bool is_quadruple(long long value) {
    bool has_zero = value < 1 || value > 9999;
    for (; value > 0; value /= 10)
        has_zero |= value % 10 == 0;
    return !has_zero;
}

/* Whether its entry would be read as a clue that means the same. */
static bool can_show(const ClueWriter *writer, Ints cells) {
    const Model *model = writer->model;
    const Clue *clue = writer->clue;
    const KeyShape shape = writer->key->shape;
    const bool needs_value = writer->is_other && shape != KEY_LETTER && shape != KEY_ARROW;
    const Setting *negative = settings_find(&model->parameters, "negative_double");
    if (needs_value && clue->value_count == 0)
        return false;
    switch (shape) {
    case KEY_CORNER:
        return cells.count == 4 && model->width <= 9 && is_quadruple(clue->values[0]);
    case KEY_CELLS:
        return !needs_value || clue->values[0] != 0;
    case KEY_DOT:
        return cells.count == 2 && !(needs_value && writer->key->usual == 2 && negative &&
                                     negative->value == 1 && clue->values[0] != 2);
    case KEY_LETTER:
        return cells.count == 2;
    case KEY_CLONE:
        return cells.count % 2 == 0;
    case KEY_LINES:
        return cells.count > 1;
    case KEY_ARROW:
        return !writer->is_other
                   ? cells.count > 1
                   : cells.count > 2 && model->width <= 9 && cells.items[0] < cells.items[1];
    case KEY_DIAGONAL:
        return crossing_step(model, cells).rows != 0;
    default:
        return true;
    }
}

static Json add_drawing(const ClueWriter *writer, const char *list) {
    const Cosmetic *cosmetic = &writer->key->cosmetic;
    const Json drawing = json_add_object(list_named(writer->object, list), NULL);
    json_add_string(drawing, "fontC", "#000000");
    if (cosmetic->colour)
        json_add_string(drawing, "outlineC", cosmetic->colour);
    json_add_string(drawing, "fromConstraint", cosmetic->name);
    return drawing;
}

/* Returns the list for its cells. */
static Json add_label(const ClueWriter *writer, double size) {
    const Clue *clue = writer->clue;
    const char *mark = writer->model->clue_kinds.items[clue->kind].mark;
    const Json text = add_drawing(writer, "text");
    json_add_string(text, "value",
                    format_string(text.scope, "%s%lld", mark ? mark : "", clue->values[0]));
    json_add_real(text, "size", size);
    return json_add_array(text, "cells");
}

static void draw_line(const ClueWriter *writer, Ints cells) {
    const Model *model = writer->model;
    const Json line = add_drawing(writer, "line");
    add_cells(json_add_array(line, "lines"), NULL, model, cells.items, cells.count);
    json_add_real(line, "width", 0.25);
    for (int end = 0; end < writer->key->cosmetic.ringed_ends; end++) {
        const Json ring = add_drawing(writer, "circle");
        add_cells(ring, "cells", model, &cells.items[end ? cells.count - 1 : 0], 1);
        json_add_string(ring, "baseC", "#FFFFFF");
        json_add_real(ring, "width", 0.85);
        json_add_real(ring, "height", 0.85);
    }
    const Json label = writer->is_other ? add_label(writer, 0.5) : line;
    for (int i = 0; i < 2 && writer->is_other; i++)
        add_place(label, NULL, place_of(model, cells.items[i]));
}

/* The sites would otherwise show nothing of it. */
static void draw_clue(const ClueWriter *writer, Ints cells) {
    if (writer->key->shape == KEY_LINES)
        draw_line(writer, cells);
    else if (writer->key->shape == KEY_SIDE)
        add_place(add_label(writer, 0.7), NULL, side_place(writer->model, writer->clue));
    else
        add_cells(add_drawing(writer, "cage"), "cells", writer->model, cells.items, 1);
}

static void add_diagonal(Json entry, const Model *model, Ints cells) {
    const Offset first = place_of(model, cells.items[0]), step = crossing_step(model, cells);
    add_place(entry, "cell", (Offset){first.rows - step.rows, first.columns - step.columns});
    json_add_string(entry, "direction",
                    (char[]){step.rows < 0 ? 'U' : 'D', step.columns < 0 ? 'L' : 'R', '\0'});
}

static void add_places(const ClueWriter *writer, Json entry, Ints cells) {
    const Model *model = writer->model;
    const KeyShape shape = writer->key->shape;
    const int own = shape == KEY_CLONE   ? cells.count / 2
                    : shape == KEY_ARROW ? 1 + writer->is_other
                                         : cells.count;
    const int before_line = shape == KEY_ARROW ? own - 1 : 0;
    if (shape == KEY_CELL)
        add_place(entry, "cell", place_of(model, cells.items[0]));
    else if (shape == KEY_SIDE)
        add_place(entry, "cell", side_place(model, writer->clue));
    else if (shape != KEY_LINES)
        add_cells(entry, "cells", model, cells.items, own);
    if (shape == KEY_LINES || shape == KEY_ARROW)
        add_cells(json_add_array(entry, "lines"), NULL, model, cells.items + before_line,
                  cells.count - before_line);
    if (shape == KEY_CLONE)
        add_cells(entry, "cloneCells", model, cells.items + own, own);
    if (shape == KEY_DIAGONAL)
        add_diagonal(entry, model, cells);
}

static void add_value(const ClueWriter *writer, Json entry) {
    const Key *key = writer->key;
    const char *digits = clue_values(entry.scope, writer->clue);
    if (key->shape == KEY_CORNER)
        for (const Json values = json_add_array(entry, "values"); *digits; digits++)
            json_add_integer(values, NULL, *digits - '0');
    else if (key->shape == KEY_LETTER)
        json_add_string(entry, "value", writer->is_other ? "V" : "X");
    else if (writer->is_other && key->shape != KEY_ARROW)
        json_add_string(entry, "value", digits);
    else if (key->usual == HALF_THE_SIZE)
        json_add_string(entry, "value",
                        format_string(entry.scope, "%d", usual_value(key, writer->model->width)));
}

static bool is_called(const char *name, const ClueKind *kind) {
    return name && strcmp(name, kind->name) == 0;
}

static void add_clue(Json object, const Model *model, const Clue *clue) {
    const ClueKind *kind = &model->clue_kinds.items[clue->kind];
    const Key *key = fpuzzles_keys;
    while (key->key &&
           (is_flag(key) || !(is_called(key->plain, kind) || is_called(key->other, kind))))
        key++;
    const bool is_other =
        is_called(key->other, kind) && (clue->value_count > 0 || !is_called(key->plain, kind));
    const ClueWriter writer = {object, model, key, clue, is_other};
    const Ints cells = clue_cells(object.scope, model->puzzle, kind, clue);
    if (!key->key || !can_show(&writer, cells))
        fail(object.scope, STATUS_BAD_INPUT,
             "f-puzzles cannot show the `%s` %s; try --format puzzle", kind->name,
             traits_of(kind)->name(object.scope, model->puzzle, kind, clue));
    const Json entry = json_add_object(list_named(object, key->key), NULL);
    add_places(&writer, entry, cells);
    add_value(&writer, entry);
    if (key->cosmetic.name)
        draw_clue(&writer, cells);
}

static void add_flags(Json object, const Model *model, const Rules *rules) {
    for (const Key *key = fpuzzles_keys; is_flag(key); key++) {
        const Setting *setting = settings_find(&model->parameters, key->plain);
        if (!(setting && setting->value == 1) && !is_always_on(rules, key))
            continue;
        if (key->shape == KEY_FLAG)
            json_add_boolean(object, key->key, true);
        else
            json_add_string(list_named(object, "negative"), NULL, key->key);
    }
}

static void add_grid(Json object, const Model *model) {
    const Puzzle *puzzle = model->puzzle;
    const int size = model->width;
    const Setting *box_height = settings_find(&model->parameters, "h");
    const Json rows = json_add_array(object, "grid");
    int *areas = NEW_ARRAY(object.scope, int, model->cell_count);
    Json row = rows;
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int region =
            box_height ? box_of(size, (int)box_height->value, cell) : puzzle->regions[cell];
        if (model->height != size || puzzle->givens[cell] == HOLE || ++areas[region] > size ||
            region >= size)
            fail(object.scope, STATUS_BAD_INPUT,
                 "f-puzzles needs a square grid with no holes, and "
                 "regions as large as a row; try --format puzzle");
        row = cell % size == 0 ? json_add_array(rows, NULL) : row;
        const Json own = json_add_object(row, NULL);
        if (puzzle->givens[cell] >= 0) {
            json_add_integer(own, "value", puzzle->givens[cell] + 1);
            json_add_boolean(own, "given", true);
        }
        if (region != box_of(size, usual_box_height(size), cell))
            json_add_integer(own, "region", region);
    }
}

static Json object_of(Scope *scope, const Rules *rules, const Answer *answer, const Style *style) {
    const Model *model = answer->model;
    const char *title = style->title ? style->title : model->puzzle->title;
    const Json object = json_open(scope);
    json_add_integer(object, "size", model->width);
    if (title)
        json_add_string(object, "title", title);
    add_grid(object, model);
    add_flags(object, model, rules);
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        add_clue(object, model, clue);
    json_add_string(object, "ruleset", ruleset_of(scope, object.value));
    if (style->format != FORMAT_URL && answer->verdict == VERDICT_UNIQUE && answer->grid &&
        is_solution(scope, model, answer->grid))
        for (int cell = 0; cell < model->cell_count; cell++)
            json_add_integer(list_named(object, "solution"), NULL, answer->grid[cell] + 1);
    return object;
}

void write_fpuzzles(Text *out, const Rules *rules, const Answer *answer, const Style *style) {
    Scope *scope = out->scope;
    if (genre_of(rules) < 0)
        fail(scope, STATUS_BAD_INPUT,
             "f-puzzles can show only the built-in rules sudoku, sudoku-x, "
             "killer, jigsaw, variant-sudoku and variant-jigsaw");
    if (answer->model->puzzle->struck.count > 0)
        fail(scope, STATUS_BAD_INPUT, "a link cannot show pencil marks; try --format puzzle");
    char *json = json_dumps(object_of(scope, rules, answer, style).value,
                            JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    if (!json)
        fail_out_of_memory(scope);
    scope_defer(scope, free, json);
    if (style->format == FORMAT_FPUZZLES_JSON) {
        text_format(out, "%s\n", json);
        return;
    }
    Text data = text_new(scope);
    lz_string_compress(&data, span_of(json));
    /* In a path, two slashes would become one. */
    const bool is_path = style->format == FORMAT_SUDOKUPAD;
    text_add(out, is_path ? sudokupad_site : fpuzzles_site);
    for (const char *next = data.bytes; *next; next++)
        text_format(out, is_path && strchr("+/=", *next) ? "%%%02X" : "%c", *next);
    text_add_char(out, '\n');
}
