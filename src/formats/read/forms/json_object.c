/* What `--format json` writes: `parameters`, rows of `regions`, `givens` and `grid`, `clues` and
 * lines. The grid is read only as an answer to be checked. Other programs' names for a puzzle's
 * members are understood too. A member that is left over is noted, or refused if it may hold clues.
 */
#include "base/unicode.h"
#include "formats/clues/json.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/read/forms/form.h"
#include "formats/read/typed/typed.h"

enum { MOST_NAMED = 5 };

typedef struct {
    ReadContext *context;
    json_t *object;
    Text known; /* between spaces, the members that were read or that our own output adds */
} Members;

static bool recognises(Span line) {
    return line.bytes[0] == '{' &&
           (line.length == 1 ||
            (skip_mark(&line, "{") && first_byte(line) == '"' && has_byte(line, ':')));
}

static void read_parameters(ReadContext *context, json_t *parameters) {
    const char *name;
    json_t *value;
    json_object_foreach(parameters, name, value) {
        long long number;
        if (!read_whole_number(value, &number) || context->settings.count == MAX_STATEMENTS)
            REFUSE(context, "the parameter %s must be a whole number",
                   quoted(context->scope, span_of(name)));
        PUSH(context->scope, context->settings, (Setting){name, number, true});
    }
}

/* Where the symbols have names, a number is a symbol's place among them. */
static Span cell_text(ReadContext *context, const json_t *cell, bool is_symbol) {
    const Symbols *named = &context->input->named;
    long long number;
    if (json_is_string(cell))
        return span_of(json_string_value(cell));
    if (json_is_null(cell))
        return span_of(".");
    if (!read_whole_number(cell, &number))
        REFUSE(context, "a cell must be a whole number, a string or null");
    if (is_symbol && number >= 0 && number < named->count)
        return span_of(named->characters[number]);
    return span_of(format_string(context->scope, "%lld", number));
}

/* A list of rows, each a list or a string; or the whole grid as one string. */
static CellTable table_of_member(const Members *members, const char *key, bool regions,
                                 bool are_symbols) {
    ReadContext *context = members->context;
    const json_t *array = json_object_get(members->object, key);
    if (json_is_string(array))
        return table_of_line(context, span_of(json_string_value(array)), regions, context->subject);
    const Splitting splitting = splitting_for(context, regions);
    const int count = (int)json_array_size(array);
    Row *rows = NEW_ARRAY(context->scope, Row, min_int(count, MAX_SIDE));
    for (int i = 0; i < min_int(count, MAX_SIDE); i++) {
        const json_t *cells = json_array_get(array, (size_t)i);
        const int width = (int)json_array_size(cells);
        if (json_is_string(cells))
            rows[i] = row_split(context->scope, span_of(json_string_value(cells)), &splitting);
        else if (width <= MAX_SIDE)
            rows[i] = (Row){.cells = NEW_ARRAY(context->scope, Span, width), .count = width};
        if (rows[i].count == 0)
            REFUSE(context, "row %d of `%s` must be a list of 1 to %d cells", i + 1, key, MAX_SIDE);
        rows[i].line = context->position.line;
        for (int j = 0; j < width; j++)
            rows[i].cells[j] = cell_text(context, json_array_get(cells, (size_t)j), are_symbols);
    }
    return table_of_rows(context, rows, count);
}

static json_t *take(Members *members, const char *key) {
    text_format(&members->known, " %s", key);
    return json_object_get(members->object, key);
}

/* Of these between spaces. */
static bool has_any_member(const Members *members, const char *keys) {
    for (Span rest = span_of(keys); rest.length > 0;)
        if (json_object_get(members->object,
                            span_string(members->context->scope, span_cut_word(&rest))))
            return true;
    return false;
}

static bool has_rows(const Members *members, const char *key) {
    const json_t *rows = json_object_get(members->object, key);
    return json_is_array(rows) || json_string_length(rows) > 0;
}

/* `key` if the object has such rows, else null. */
static const char *take_rows(Members *members, const char *key) {
    const json_t *rows = take(members, key);
    if (rows && !json_is_null(rows) && !has_rows(members, key))
        REFUSE(members->context, "`%s` must be a list of rows", key);
    return has_rows(members, key) ? key : NULL;
}

/* The grid under a name that does not say which layer it is. Our own `grid` is a solution. */
static const char *take_bare_rows(Members *members, const char *layer) {
    static const char *const names[] = {"board", "puzzle", "grid"};
    const bool is_ours = has_any_member(members, "verdict parameters");
    for (int i = 0; i < COUNT_OF(names); i++)
        if (has_rows(members, names[i]) && !(is_ours && strcmp(names[i], "grid") == 0)) {
            reading_note(members->context, "the member `%s` was taken as the %s", names[i], layer);
            return take_rows(members, names[i]);
        }
    return NULL;
}

static void take_parameter(Members *members, const char *key, const char *name) {
    ReadContext *context = members->context;
    long long number;
    if (rules_find_parameter(context->rules, name) < 0 ||
        !read_whole_number(json_object_get(members->object, key), &number))
        return;
    take(members, key);
    const Setting *earlier = settings_find(&context->settings, name);
    if (earlier && earlier->value != number)
        REFUSE(context, "`%s` is %lld, but %s is also given as %lld", key, number, name,
               earlier->value);
    PUSH(context->scope, context->settings, (Setting){name, number, true});
}

/* Other programs keep prose under this name, or the name of a genre that we call otherwise. */
static void take_rules(Members *members) {
    ReadContext *context = members->context;
    const char *name = json_string_value(json_object_get(members->object, "rules"));
    if (name && reading_state_rules(context, span_of(name)))
        take(members, "rules");
    else if (name && context->lacks_rules)
        refuse_stated_rules(context, span_of(name));
}

static void take_settings(Members *members) {
    ReadContext *context = members->context;
    json_t *parameters = take(members, "parameters");
    if (parameters && !json_is_null(parameters) && !json_is_object(parameters))
        REFUSE(context, "`parameters` must be an object, with a number for each name");
    read_parameters(context, parameters);
    FOR_EACH (const Statement *, parameter, context->rules->parameters)
        take_parameter(members, (*parameter)->name, (*parameter)->name);
    take_parameter(members, "stars", "k");
    if (json_is_string(json_object_get(members->object, "title")))
        context->title =
            printable_string(context->scope, span_of(json_string_value(take(members, "title"))));
}

/* What the object states for a side, or else `otherwise`. */
static long long take_side(Members *members, const char *key, long long otherwise) {
    long long side;
    const bool is_parameter = rules_find_parameter(members->context->rules, "size") >= 0;
    if (!json_object_get(members->object, key) && !is_parameter)
        key = "size";
    if (!read_whole_number(json_object_get(members->object, key), &side))
        return otherwise;
    take(members, key);
    return side;
}

static Puzzle *puzzle_of_size(Members *members, const CellTable *table) {
    ReadContext *context = members->context;
    const long long height = take_side(members, "height", table->height);
    const long long width = take_side(members, "width", table->width);
    if (height != table->height || width != table->width)
        REFUSE(context, "the JSON object states a size of %lld×%lld, but its grid is %d×%d", height,
               width, table->height, table->width);
    return reading_puzzle(context, height, width);
}

static Puzzle *read_without_layers(Members *members) {
    ReadContext *context = members->context;
    const bool has_more =
        has_any_member(members, "clues holes walls lines given_lines layers given_layers borders "
                                "given_borders pieces given_pieces");
    const Offset usual = has_more ? expected_size(context) : (Offset){0};
    const long long height = take_side(members, "height", usual.rows);
    const long long width = take_side(members, "width", usual.columns);
    if (!has_more && (!json_object_get(members->object, "parameters") || !height || !width))
        REFUSE(context, "the JSON object has no `regions` and no `givens`");
    if (!height || !width)
        REFUSE(context,
               "nothing gives the grid's size; `height` and `width` must be whole numbers above 0");
    return reading_puzzle(context, height, width);
}

static Puzzle *read_layers(Members *members) {
    ReadContext *context = members->context;
    const char *regions = take_rows(members, "regions"), *cells = take_rows(members, "givens");
    const char *answer = has_rows(members, "solution") ? "solution" : "grid";
    if (context->expectation->filled && has_rows(members, answer))
        cells = take_rows(members, answer);
    const bool is_bare = !cells;
    if (!regions && !cells && reading_wants_regions(context))
        regions = take_bare_rows(members, "regions");
    else if (!cells)
        cells = take_bare_rows(members, "puzzle's cells");
    context->has_givens_layer = true;
    if (!regions && !cells)
        return read_without_layers(members);
    const bool may_hold_clues = is_bare && has_clue_grid(context);
    CellTable table =
        table_of_member(members, regions ? regions : cells, regions, !regions && !may_hold_clues);
    if (is_bare && wants_frame(context) && !json_object_get(members->object, "clues"))
        return puzzle_in_frame(context, &table, read_clues_or_givens);
    Puzzle *puzzle = puzzle_of_size(members, &table);
    if (regions)
        read_regions(context, &table, puzzle);
    if (!cells)
        return puzzle;
    if (regions)
        table = table_of_member(members, cells, false, !may_hold_clues);
    if (table.height != puzzle->height || table.width != puzzle->width)
        REFUSE(context, "`%s` and `regions` differ in size", cells);
    table.has_header = true;
    (is_bare ? read_clues_or_givens : read_givens)(context, &table, puzzle);
    return puzzle;
}

/* An answer's own member, if one is wanted and there, or else that of the givens. */
static const char *take_edges(Members *members, const char *noun) {
    const char *given = format_string(members->context->scope, "given_%s", noun);
    take(members, given);
    if (!members->context->expectation->filled || !json_object_get(members->object, noun))
        return given;
    take(members, noun);
    return noun;
}

static void read_edges(Members *members, Puzzle *puzzle) {
    ReadContext *context = members->context;
    const Geometry *geometry = &context->rules->geometry;
    const char *pieces = geometry->has_pieces ? take_edges(members, "pieces") : NULL;
    for (LayerKind kind = LAYER_SYMBOLS; kind <= LAYER_BORDERS; kind++) {
        const char *key =
            has_edges_of(geometry, kind) ? take_edges(members, json_noun(kind)) : NULL;
        const bool is_superseded =
            key && pieces && strcmp(key, "given_borders") == 0 && strcmp(pieces, "pieces") == 0;
        if (key && !is_superseded)
            read_json_edges(context, json_object_get(members->object, key), kind, puzzle);
    }
    if (pieces && take_rows(members, pieces)) {
        const CellTable labels = table_of_member(members, pieces, true, false);
        if (labels.height != puzzle->height || labels.width != puzzle->width)
            REFUSE(context, "`%s` must be %d×%d", pieces, puzzle->height, puzzle->width);
        read_pieces(context, &labels, puzzle);
    }
    fill_unshown_cells(context, puzzle);
}

/* Under rules with clues, any list may be some of them, and `mines` a total. */
static void refuse_lost_clues(ReadContext *context, Span name, const json_t *value) {
    const ClueKinds kinds = context->rules->clue_kinds;
    const Span singular = {name.bytes, max_int(0, name.length - 1)};
    const bool holds_rows = json_array_size(value) > 0 && !json_is_string(json_array_get(value, 0));
    const bool is_total = json_is_number(value) && context->input->named.names &&
                          symbol_read(&context->input->named, singular) >= 0;
    if (kinds.count > 0 && !span_is(name, "solution") &&
        (holds_rows || is_total || clue_kind_named(kinds, name) >= 0))
        REFUSE(context, "the member %s may hold clues; put them under `clues`, or remove it",
               quoted(context->scope, name));
}

static void note_leftovers(Members *members) {
    ReadContext *context = members->context;
    if (take(members, "verdict"))
        text_add(&members->known,
                 " cells grid other marked guessed value lines other_lines marked_lines layers "
                 "other_layers marked_layers borders other_borders marked_borders pieces "
                 "other_pieces candidates section_candidates count counts section_counts");
    take(members, "symbols");
    Text names = text_new(context->scope);
    int count = 0;
    const char *name;
    const json_t *value;
    json_object_foreach(members->object, name, value) {
        if (lists_word(members->known.bytes, span_of(name)))
            continue;
        refuse_lost_clues(context, span_of(name), value);
        if (count++ < MOST_NAMED)
            text_format(&names, "%s%s", count > 1 ? ", " : "",
                        quoted(context->scope, span_of(name)));
    }
    if (count > MOST_NAMED)
        text_format(&names, " and %d more", count - MOST_NAMED);
    if (count > 0)
        reading_note(context, "the JSON member%s %s %s ignored", plural(count), names.bytes,
                     count == 1 ? "was" : "were");
}

static Clues take_runs(Members *members, const char *key) {
    ReadContext *context = members->context;
    const json_t *lines = take(members, key);
    Clues lists = {0};
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        Text text = text_new(context->scope);
        if (!json_is_array(line))
            text_add_span(&text, cell_text(context, line, false));
        for (size_t j = 0; j < json_array_size(line); j++) {
            const json_t *run = json_array_get(line, j);
            if (json_is_object(run) || json_is_array(run))
                refuse_colours(context);
            text_format(&text, "%.*s ", SPAN_ARGUMENTS(cell_text(context, run, false)));
        }
        PUSH(context->scope, lists, read_runs(context, text_span(&text), context->position.line));
    }
    return lists;
}

/* What other programs call a nonogram's lists for the rows and the columns; or null. */
static const char *const *find_runs(const Members *members) {
    static const char *const names[][2] = {{"rows", "columns"},
                                           {"rows", "cols"},
                                           {"ver", "hor"},
                                           {"row_clues", "col_clues"},
                                           {"row_clues", "column_clues"},
                                           {"rowClues", "colClues"},
                                           {"rowClues", "columnClues"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const json_t *rows = json_object_get(members->object, names[i][0]);
        if (json_is_array(rows) && json_is_array(json_object_get(members->object, names[i][1])) &&
            (members->context->lacks_rules ? json_is_array(json_array_get(rows, 0))
                                           : wants_runs(members->context)))
            return names[i];
    }
    return NULL;
}

static Puzzle *read_nonogram(Members *members, const char *const *names) {
    const Clues rows = take_runs(members, names[0]), columns = take_runs(members, names[1]);
    if (take_side(members, "height", rows.count) != rows.count ||
        take_side(members, "width", columns.count) != columns.count)
        REFUSE(members->context, "the JSON object states another size than the %d×%d of its lists",
               rows.count, columns.count);
    return puzzle_of_runs(members->context, rows, columns);
}

/* The record of a data set may have its puzzle only as a link. Null if there is none. */
static Puzzle *read_linked(ReadContext *context, json_t *object) {
    Span link = {0};
    const char *name;
    const json_t *value;
    json_object_foreach(object, name, value) {
        Span text = span_of(json_is_string(value) ? json_string_value(value) : ""), rest = text;
        if (!link.bytes && span_skip(&rest, "http") && form_of_address(text))
            link = text;
        else if (lists_word("regions givens clues grid board puzzle rows parameters",
                            span_of(name)) &&
                 !json_is_number(value))
            return NULL;
    }
    if (!link.bytes)
        return NULL;
    reading_note(context, "only the link in the JSON object was read");
    return form_of_address(link)->read_line(context, link);
}

static Puzzle *read_object(ReadContext *context) {
    Members members = {context, parse_json(context, take_bracketed(context), "bad JSON"),
                       text_new(context->scope)};
    if (is_fpuzzles(members.object))
        return read_fpuzzles(context, members.object);
    Puzzle *linked = read_linked(context, members.object);
    if (linked)
        return linked;
    take_rules(&members);
    const char *const *runs = find_runs(&members);
    if (runs)
        reading_choose_rules(context, "nonogram");
    require_rules(context);
    take_settings(&members);
    Puzzle *puzzle = runs ? read_nonogram(&members, runs) : read_layers(&members);
    read_json_holes(context, take(&members, "holes"), puzzle);
    read_json_clues(context, take(&members, "clues"), puzzle);
    if (context->rules->reads_walls)
        read_json_walls(context, take(&members, "walls"), puzzle);
    if (context->rules->geometry.layers.count > 1)
        read_edges(&members, puzzle);
    const json_t *marks = take(&members, "pencil_marks");
    const json_t *section_marks = take(&members, "section_pencil_marks");
    if (!context->expectation->filled)
        read_json_pencil_marks(context, marks, section_marks, puzzle);
    note_leftovers(&members);
    return puzzle;
}

const Form json_form = {
    .name = "json", .recognises = recognises, .read = read_object, .names_rules = true};
