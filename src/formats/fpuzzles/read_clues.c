/* Setters draw whatever rule the site lacks, and explain it in prose. So a drawing is taken only
 * where it plainly repeats a constraint. */
#include "base/interner.h"
#include "base/unicode.h"
#include "formats/clues/json.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/read/meaning.h"

Span fpuzzles_text(Scope *scope, const json_t *value) {
    long long number;
    if (read_whole_number(value, &number))
        return span_of(format_string(scope, "%lld", number));
    if (json_is_real(value))
        return span_of(format_string(scope, "%g", json_real_value(value)));
    if (json_is_string(value))
        return span_trim(span_of(json_string_value(value)));
    return span_of(says_nothing(value) ? "" : json_is_true(value) ? "true" : "a list or object");
}

Span remark_of(Scope *scope, const json_t *cage, Span *word) {
    Span text = fpuzzles_text(scope, json_object_get(cage, "value"));
    *word = cut_name(&text);
    return is_letter(first_byte(*word)) && span_skip(&text, ": ") ? span_trim(text) : (Span){0};
}

typedef struct {
    ReadContext *context;
    Puzzle *puzzle;
    ClueList *lists;       /* by kind */
    Interner footprints;   /* each list of cells that a constraint has, sorted */
    int *last_line, lines; /* by cell, the number of the last line that had it */
    const Key *key;        /* being read */
    const json_t *entry;
} ClueReader;

_Noreturn static void refuse_entry(const ClueReader *reader, const char *fault) {
    REFUSE(reader->context, "a `%s` %s", reader->key->key, fault);
}

/* From 0; a row or column of -1 or the size is outside. False if it is further out, or no name. */
static bool parse_place(const ClueReader *reader, const json_t *name, Offset *place) {
    Span text = fpuzzles_text(reader->context->scope, name);
    long long row, column;
    if (!cut_cell(&text, &row, &column) || text.length > 0 || row > reader->puzzle->height + 1 ||
        column > reader->puzzle->width + 1)
        return false;
    *place = (Offset){(int)row - 1, (int)column - 1};
    return true;
}

static int cell_of(const ClueReader *reader, Offset place) {
    const int size = reader->puzzle->width;
    return cell_at(&(Geometry){.height = size, .width = size}, place.rows, place.columns);
}

static int inner_cell(const ClueReader *reader, const json_t *name) {
    Offset place;
    return parse_place(reader, name, &place) ? cell_of(reader, place) : NO_SITE;
}

static int require_inner_cell(const ClueReader *reader, const json_t *name) {
    Scope *scope = reader->context->scope;
    const int cell = inner_cell(reader, name);
    if (cell == NO_SITE)
        refuse_entry(reader, format_string(scope, "has the cell %s, which is not in the grid",
                                           quoted(scope, fpuzzles_text(scope, name))));
    return cell;
}

/* A number that lists with the same cells share. */
static int footprint(ClueReader *reader, const json_t *names) {
    Ints cells = {0};
    PUSH(reader->context->scope, cells, INT_MAX);
    for (size_t i = 0; i < json_array_size(names); i++)
        PUSH(reader->context->scope, cells, inner_cell(reader, json_array_get(names, i)));
    sort_distinct(&cells);
    return intern(&reader->footprints, cells.items, (size_t)cells.count * sizeof(int));
}

static Ints read_cell_list(ClueReader *reader, const json_t *names) {
    Ints cells = {0};
    if (!json_is_array(names))
        refuse_entry(reader, "lacks a list of its cells");
    for (size_t i = 0; i < json_array_size(names); i++)
        PUSH(reader->context->scope, cells, require_inner_cell(reader, json_array_get(names, i)));
    footprint(reader, names);
    return cells;
}

static Ints member_cells(ClueReader *reader, const char *member) {
    return read_cell_list(reader, json_object_get(reader->entry, member));
}

static Placement placement_of(KeyShape shape) {
    return shape == KEY_CELL || shape == KEY_MARKS ? ON_CELL
           : shape == KEY_CORNER                   ? ON_CORNER
           : shape == KEY_SIDE                     ? ON_SIDE
                                                   : ON_CELLS;
}

static void add_named(ClueReader *reader, const char *name, Clue clue) {
    ReadContext *context = reader->context;
    const Rules *rules = context->rules;
    const Placement placement = placement_of(reader->key->shape);
    const int kind = clue_kind_named(rules->clue_kinds, span_of(name));
    if (kind < 0 || rules->clue_kinds.items[kind].placement != placement)
        REFUSE(context,
               "the puzzle has a `%s`, but the rules `%s` have no clue `%s`; leave RULES out",
               reader->key->key, rules->name, name);
    ClueList *list = &reader->lists[kind];
    if (!list->kind)
        *list = clue_list_open(context, reader->puzzle, kind);
    clue.position = context->position;
    if (placement == ON_CELLS ? clue.cells.count > 0
                              : placement != ON_CELL || !clue_list_has(list, &clue))
        clue_list_add(list, clue);
}

static void add_numbered(ClueReader *reader, Clue clue, long long value) {
    clue.values = COPY_ARRAY(reader->context->scope, &value, 1);
    clue.value_count = 1;
    add_named(reader, reader->key->other, clue);
}

static Span entry_value(const ClueReader *reader) {
    return fpuzzles_text(reader->context->scope, json_object_get(reader->entry, "value"));
}

/* As the kind that the entry's value calls for. */
static void add_by_value(ClueReader *reader, Clue clue) {
    Scope *scope = reader->context->scope;
    const Key *key = reader->key;
    const Span text = entry_value(reader);
    long long value = usual_value(key, reader->puzzle->width);
    if (text.length > 0 && !span_integer(text, &value))
        refuse_entry(reader, format_string(scope, "has the value %s, which is no number",
                                           quoted(scope, text)));
    if (key->plain && value == usual_value(key, reader->puzzle->width))
        add_named(reader, key->plain, clue);
    else if (!key->other)
        refuse_entry(reader, "has a value, whose meaning only the prose can tell");
    else if (text.length > 0)
        add_numbered(reader, clue, value);
}

static void read_pair(ClueReader *reader) {
    const Clue clue = {.cells = member_cells(reader, "cells")};
    if (clue.cells.count != 2)
        refuse_entry(reader, "must have two cells");
    if (reader->key->shape == KEY_DOT)
        add_by_value(reader, clue);
    else if (is_one_of(entry_value(reader), "XxVv"))
        add_named(reader,
                  has_any(entry_value(reader), "Xx") ? reader->key->plain : reader->key->other,
                  clue);
    else
        refuse_entry(reader, "is neither X nor V");
}

static void read_quadruple(ClueReader *reader) {
    const int size = reader->puzzle->width;
    const Ints cells = member_cells(reader, "cells");
    const json_t *values = json_object_get(reader->entry, "values");
    sort_ints(cells.items, cells.count);
    const int first = cells.count == 4 ? cells.items[0] : NO_SITE;
    if (first == NO_SITE || first % size == size - 1 || cells.items[1] != first + 1 ||
        cells.items[2] != first + size || cells.items[3] != first + size + 1)
        refuse_entry(reader, "must have the four cells at a corner");
    if (size > 9)
        refuse_entry(reader, "cannot be read above size 9");
    if (json_array_size(values) > 4 || !(json_is_array(values) || says_nothing(values)))
        refuse_entry(reader, "must have a list of up to four `values`");
    long long digits = 0;
    for (size_t i = 0; i < json_array_size(values); i++) {
        const Span digit = fpuzzles_text(reader->context->scope, json_array_get(values, i));
        if (!is_one_of(digit, "123456789"))
            refuse_entry(reader, "has a value that is no digit from 1 to 9");
        digits = 10 * digits + digit.bytes[0] - '0';
    }
    const int corner = (first / size + 1) * (size + 1) + first % size + 1;
    if (digits > 0)
        add_numbered(reader, (Clue){.place = corner}, digits);
}

static void read_clone(ClueReader *reader) {
    Ints cells = member_cells(reader, "cells");
    const Ints copy = member_cells(reader, "cloneCells");
    if (copy.count != cells.count)
        refuse_entry(reader, "must have as many `cloneCells` as `cells`");
    FOR_EACH (const int, cell, copy)
        PUSH(reader->context->scope, cells, *cell);
    add_by_value(reader, (Clue){.cells = cells});
}

static void add_arrow(ClueReader *reader, Ints line) {
    Ints cells = member_cells(reader, "cells");
    const bool is_pill = cells.count == 2;
    if (cells.count == 0 || cells.count > 2)
        refuse_entry(reader, "must start in a circle, or in a pill of two cells");
    if (is_pill && reader->puzzle->width > 9)
        refuse_entry(reader, "with a pill cannot be read above size 9");
    if (!has_int(cells, line.items[0]))
        refuse_entry(reader, "has a line that does not start in its circle or pill");
    sort_ints(cells.items, cells.count);
    for (int i = 1; i < line.count; i++)
        PUSH(reader->context->scope, cells, line.items[i]);
    add_named(reader, is_pill ? reader->key->other : reader->key->plain, (Clue){.cells = cells});
}

/* A line may close or cross itself. A renban is only a set, and whispers only pairs. */
static void add_line(ClueReader *reader, Ints line) {
    Scope *scope = reader->context->scope;
    const bool is_set = strcmp(reader->key->key, "renban") == 0;
    const bool is_pairs = strcmp(reader->key->key, "whispers") == 0;
    Ints cells = {0};
    reader->lines++;
    for (int i = 0; i < line.count; i++) {
        const bool is_repeat =
            (is_set || is_pairs) && reader->last_line[line.items[i]] == reader->lines;
        if (is_repeat && is_pairs) {
            add_by_value(reader, (Clue){.cells = cells});
            cells = (Ints){0};
            PUSH(scope, cells, line.items[i - 1]);
            reader->last_line[line.items[i - 1]] = ++reader->lines;
        }
        reader->last_line[line.items[i]] = reader->lines;
        if (!is_repeat || !is_set)
            PUSH(scope, cells, line.items[i]);
    }
    add_by_value(reader, (Clue){.cells = cells});
}

static void read_entry_lines(ClueReader *reader) {
    const json_t *lines = json_object_get(reader->entry, "lines");
    if (!json_is_array(lines))
        refuse_entry(reader, "lacks a list of `lines`");
    footprint(reader, json_object_get(reader->entry, "cells"));
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const Ints line = read_cell_list(reader, json_array_get(lines, i));
        if (line.count > 1)
            (reader->key->shape == KEY_ARROW ? add_arrow : add_line)(reader, line);
    }
}

static Offset outer_place(const ClueReader *reader) {
    Offset place;
    if (!parse_place(reader, json_object_get(reader->entry, "cell"), &place) ||
        cell_of(reader, place) != NO_SITE)
        refuse_entry(reader, "must have a `cell` just outside the grid");
    return place;
}

static void read_side_clue(ClueReader *reader) {
    const int size = reader->puzzle->width;
    const Offset place = outer_place(reader);
    const bool faces_row = place.rows >= 0 && place.rows < size;
    if (!faces_row && (place.columns < 0 || place.columns == size))
        refuse_entry(reader, "stands at a corner, where it faces no row or column");
    const Direction side = faces_row ? (place.columns < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT)
                                     : (place.rows < 0 ? DIRECTION_UP : DIRECTION_DOWN);
    add_by_value(reader, (Clue){.side = side, .place = faces_row ? place.rows : place.columns});
}

static void read_diagonal(ClueReader *reader) {
    Scope *scope = reader->context->scope;
    const Span way = fpuzzles_text(scope, json_object_get(reader->entry, "direction"));
    if (way.length != 2 || !strchr("UD", way.bytes[0]) || !strchr("LR", way.bytes[1]))
        refuse_entry(reader, "must have the `direction` UL, UR, DL or DR");
    Ints cells = {0};
    for (Offset place = outer_place(reader);;) {
        place.rows += way.bytes[0] == 'U' ? -1 : 1;
        place.columns += way.bytes[1] == 'L' ? -1 : 1;
        if (cell_of(reader, place) == NO_SITE)
            break;
        PUSH(scope, cells, cell_of(reader, place));
    }
    if (cells.count == 0)
        refuse_entry(reader, "points away from the grid");
    add_by_value(reader, (Clue){.cells = cells});
}

static void read_cell_clue(ClueReader *reader) {
    const int cell = require_inner_cell(reader, json_object_get(reader->entry, "cell"));
    add_by_value(reader, (Clue){.place = cell});
}

static void read_marked_cells(ClueReader *reader) {
    const Ints cells = member_cells(reader, "cells");
    FOR_EACH (const int, cell, cells)
        add_by_value(reader, (Clue){.place = *cell});
}

static void read_cage(ClueReader *reader) {
    add_by_value(reader, (Clue){.cells = member_cells(reader, "cells")});
}

static void (*const entry_readers[])(ClueReader *reader) = {
    [KEY_CELL] = read_cell_clue,    [KEY_MARKS] = read_marked_cells, [KEY_CORNER] = read_quadruple,
    [KEY_SIDE] = read_side_clue,    [KEY_CELLS] = read_cage,         [KEY_DOT] = read_pair,
    [KEY_LETTER] = read_pair,       [KEY_CLONE] = read_clone,        [KEY_LINES] = read_entry_lines,
    [KEY_ARROW] = read_entry_lines, [KEY_DIAGONAL] = read_diagonal};

static const json_t *member_list(ReadContext *context, const json_t *object, const char *name) {
    const json_t *list = json_object_get(object, name);
    if (!json_is_array(list) && !says_nothing(list))
        REFUSE(context, "`%s` must be a list", name);
    return list;
}

/* Every footprint that it has must be one that the constraints had. */
static void check_drawing(ClueReader *reader, const char *name, const json_t *drawing) {
    Scope *scope = reader->context->scope;
    const int known = reader->footprints.keys.count;
    const json_t *lines = json_object_get(drawing, "lines");
    if (!says_nothing(json_object_get(drawing, "fromConstraint")) ||
        (strcmp(name, "cage") == 0 && remark_of(scope, drawing, &(Span){0}).bytes))
        return;
    for (size_t i = 0; i < (lines ? json_array_size(lines) : 1); i++) {
        const json_t *names = lines ? json_array_get(lines, i) : json_object_get(drawing, "cells");
        const json_t *first = names ? json_array_get(names, 0) : json_object_get(drawing, "cell");
        if (!(lines && json_array_size(names) < 2) && (!names || footprint(reader, names) >= known))
            REFUSE(reader->context,
                   "the puzzle has a drawing that is no constraint, the `%s` at %s, so it may have "
                   "a rule that gridlaw cannot read",
                   name, quoted(scope, fpuzzles_text(scope, first)));
    }
}

/* Programs differ on which ratios are then banned. */
static void check_negative_ratio(const ClueReader *reader) {
    const int kind = clue_kind_named(reader->context->rules->clue_kinds, span_of("ratio"));
    if (kind >= 0 && reader->lists[kind].kind &&
        settings_find(&reader->puzzle->settings, "negative_double"))
        REFUSE(reader->context, "`negative` cannot be read with a `ratio` other than 2");
}

void read_fpuzzles_clues(ReadContext *context, const json_t *object, Puzzle *puzzle) {
    static const char *const drawings[] = {"line", "circle", "rectangle", "text", "cage"};
    Scope *scope = context->scope;
    const int kind_count = context->rules->clue_kinds.count;
    ClueReader reader = {context, puzzle, NEW_ARRAY(scope, ClueList, kind_count),
                         .footprints = interner_new(scope),
                         .last_line = NEW_ARRAY(scope, int, puzzle_cell_count(puzzle))};
    footprint(&reader, NULL);
    for (reader.key = fpuzzles_keys; reader.key->key; reader.key++) {
        const json_t *entries =
            is_flag(reader.key) ? NULL : member_list(context, object, reader.key->key);
        for (size_t i = 0; (reader.entry = json_array_get(entries, i)); i++)
            entry_readers[reader.key->shape](&reader);
    }
    check_negative_ratio(&reader);
    for (int i = 0; i < COUNT_OF(drawings); i++) {
        const json_t *list = member_list(context, object, drawings[i]);
        for (size_t j = 0; j < json_array_size(list); j++)
            check_drawing(&reader, drawings[i], json_array_get(list, j));
    }
}
