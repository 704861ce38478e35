/* What `--format json` writes: `parameters`, and rows of `regions`, `givens` and `grid`. The grid
 * is read only as an answer to be checked. */
#include "base/limits.h"
#include "base/unicode.h"
#include "read/forms/brackets.h"
#include "read/forms/form.h"
#include "read/meaning.h"
#include "read/scan.h"

#include <errno.h>
#include <jansson.h>

static bool recognises(Span line) {
    return line.bytes[0] == '{' &&
           (line.length == 1 ||
            (skip_mark(&line, "{") && first_byte(line) == '"' && has_byte(line, ':')));
}

static void release(void *value) {
    json_decref(value);
}

static json_t *parse(ReadContext *context, Span text) {
    json_error_t error;
    errno = 0;
    json_t *object = json_loadb(text.bytes, (size_t)text.length, JSON_REJECT_DUPLICATES, &error);
    if (object)
        scope_defer(context->scope, release, object);
    /* Jansson reports some failed allocations as faults of syntax. */
    if (errno == ENOMEM || (!object && error.text[0] == '\0'))
        fail_out_of_memory(context->scope);
    if (!object)
        REFUSE(context, "bad JSON: %s", error.text);
    return object;
}

/* Some programs write every number with a point. */
static bool read_whole_number(const json_t *value, long long *number) {
    const double real = json_number_value(value);
    if (!json_is_number(value) || real < -1e15 || real > 1e15)
        return false;
    *number = (long long)real;
    return (double)*number == real;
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

static CellTable table_of_member(ReadContext *context, const json_t *object, const char *key) {
    const json_t *array = json_object_get(object, key);
    const int count = (int)json_array_size(array);
    Row *rows = NEW_ARRAY(context->scope, Row, min_int(count, MAX_SIDE));
    for (int i = 0; i < min_int(count, MAX_SIDE); i++) {
        const json_t *cells = json_array_get(array, (size_t)i);
        if (json_array_size(cells) == 0 || json_array_size(cells) > MAX_SIDE)
            REFUSE(context, "row %d of `%s` must be a list of 1 to %d cells", i + 1, key, MAX_SIDE);
        rows[i] = (Row){.count = (int)json_array_size(cells), .line = context->position.line};
        rows[i].cells = NEW_ARRAY(context->scope, Span, rows[i].count);
        for (int j = 0; j < rows[i].count; j++)
            rows[i].cells[j] =
                cell_text(context, json_array_get(cells, (size_t)j), strcmp(key, "regions") != 0);
    }
    return table_of_rows(context, rows, count);
}

static bool has_rows(const json_t *object, const char *key) {
    return json_is_array(json_object_get(object, key));
}

static Puzzle *read_empty(ReadContext *context, const json_t *object) {
    long long height, width;
    if (!json_object_get(object, "parameters") ||
        !read_whole_number(json_object_get(object, "height"), &height) ||
        !read_whole_number(json_object_get(object, "width"), &width))
        REFUSE(context, "the JSON object has no `regions` and no `givens`");
    return reading_puzzle(context, height, width);
}

static Puzzle *read_object(ReadContext *context) {
    json_t *object = parse(context, take_bracketed(context));
    read_parameters(context, json_object_get(object, "parameters"));
    const char *title = json_string_value(json_object_get(object, "title"));
    if (title)
        context->title = printable_string(context->scope, span_of(title));
    const char *cells =
        context->expectation->filled && has_rows(object, "grid") ? "grid" : "givens";
    const bool has_regions = has_rows(object, "regions");
    context->has_givens_layer = true;
    if (!has_regions && !has_rows(object, cells))
        return read_empty(context, object);
    CellTable table = table_of_member(context, object, has_regions ? "regions" : cells);
    Puzzle *puzzle = reading_puzzle(context, table.height, table.width);
    if (has_regions)
        read_regions(context, &table, puzzle);
    if (!has_rows(object, cells))
        return puzzle;
    table = table_of_member(context, object, cells);
    if (table.height != puzzle->height || table.width != puzzle->width)
        REFUSE(context, "`%s` and `regions` differ in size", cells);
    read_givens(context, &table, puzzle);
    return puzzle;
}

const Form json_form = {.name = "json", .recognises = recognises, .read = read_object};
