/* A clue's entry, read and written: its numbers or shapes, and its way. */
#include "base/limits.h"
#include "model/puzzle/clues.h"

#include <ctype.h>
#include <string.h>

static bool read_value(Span text, long long *value) {
    *value = ANY_ENTRY;
    return span_is(text, "?") || (span_integer(text, value) && *value != ANY_ENTRY);
}

bool read_entry_values(Scope *scope, Span entry, Clue *clue) {
    if (entry.length == 0 || span_is(entry, "?") ||
        (entry.bytes[entry.length - 1] == ',' && !span_is(entry, "?,")))
        return false;
    int count = 0;
    long long number;
    for (Span rest = entry; rest.length > 0; count++)
        if (!read_value(span_cut(&rest, ','), &number))
            return false;
    if (!clue)
        return true;
    long long *values = NEW_ARRAY(scope, long long, count);
    for (int i = 0; i < count; i++)
        read_value(span_cut(&entry, ','), &values[i]);
    clue->values = values;
    clue->value_count = count;
    return true;
}

/* Each in the place that it points to. */
static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
static const char *const typed_arrows[3][3] = {{"↖", "^", "↗"}, {"<", "", ">"}, {"↙", "v", "↘"}};

const char *way_arrow(Offset way) {
    return arrows[way.rows + 1][way.columns + 1];
}

static bool cut_end(Span *text, const char *end) {
    const int rest = text->length - (int)strlen(end);
    if (!*end || rest < 0 || !span_is(span_from(*text, rest), end))
        return false;
    text->length = rest;
    return true;
}

Offset cut_way(Span *entry) {
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (cut_end(entry, arrows[row][column]) || cut_end(entry, typed_arrows[row][column]))
                return (Offset){row - 1, column - 1};
    return (Offset){cut_end(entry, "V"), 0};
}

Span cut_colour(Span *entry) {
    int open = entry->length - 2;
    while (open >= 0 && isalpha((unsigned char)entry->bytes[open]))
        open--;
    const int length = entry->length - open - 2;
    if (open < 0 || length < 2 || entry->bytes[open] != '(' ||
        entry->bytes[entry->length - 1] != ')')
        return (Span){0};
    const Span name = {entry->bytes + open + 1, length};
    *entry = span_trim((Span){entry->bytes, open});
    return name;
}

ShapeCells read_shape(Scope *scope, Span rows) {
    ShapeCells shape = {0};
    Offset least = {MAX_SIDE, MAX_SIDE};
    for (int row = 0; rows.length > 0; row++) {
        const Span cells = span_cut(&rows, '/');
        if (cells.length == 0 || cells.length > MAX_SIDE || row >= MAX_SIDE)
            return (ShapeCells){0};
        for (int column = 0; column < cells.length; column++) {
            if (cells.bytes[column] == '.')
                continue;
            if (cells.bytes[column] != '#')
                return (ShapeCells){0};
            PUSH(scope, shape, (Offset){row, column});
            least = (Offset){min_int(least.rows, row), min_int(least.columns, column)};
        }
    }
    FOR_EACH (Offset, cell, shape)
        *cell = (Offset){cell->rows - least.rows, cell->columns - least.columns};
    return shape;
}

Offset shape_size(ShapeCells shape) {
    Offset size = {0, 0};
    FOR_EACH (const Offset, cell, shape)
        size = (Offset){cell->rows + 1, max_int(size.columns, cell->columns + 1)};
    return size;
}

/* Between spaces or, as a table needs them, between commas. */
static bool read_shapes(Scope *scope, Span entry, Clue *clue) {
    VECTOR(ShapeCells) shapes = {0};
    VECTOR(long long) sizes = {0};
    if (span_is(entry, "?"))
        return false;
    for (Span word = span_cut_word(&entry); word.length > 0; word = span_cut_word(&entry))
        while (word.length > 0) {
            const Span rows = span_cut(&word, ',');
            const ShapeCells shape = read_shape(scope, rows);
            if (shape.count == 0 && !span_is(rows, "?"))
                return false;
            PUSH(scope, shapes, shape);
            PUSH(scope, sizes, shape.count ? shape.count : ANY_ENTRY);
        }
    clue->shapes = shapes.items;
    clue->values = sizes.items;
    clue->value_count = sizes.count;
    return sizes.count > 0;
}

bool read_entry(Scope *scope, const ClueKind *kind, Span entry, Clue *clue) {
    const Offset way = kind->is_pointing ? cut_way(&entry) : (Offset){0, 0};
    const bool is_only_a_way =
        (way.rows != 0 || way.columns != 0) && (entry.length == 0 || span_is(entry, "?"));
    /* As in a list of numbers, `0` stands for no shapes at all. */
    const bool is_read = is_only_a_way || (kind->holds_shapes && !span_is(entry, "0")
                                               ? read_shapes(scope, entry, clue)
                                               : read_entry_values(scope, entry, clue));
    if (is_read)
        clue->way = way;
    return is_read;
}

static void write_shape(Text *out, ShapeCells shape) {
    const Offset size = shape_size(shape), *next = shape.items;
    for (int row = 0; row < size.rows; row++) {
        text_add(out, row > 0 ? "/" : "");
        for (int column = 0; column < size.columns; column++) {
            const bool is_in =
                next < shape.items + shape.count && next->rows == row && next->columns == column;
            text_add(out, is_in ? "#" : ".");
            next += is_in;
        }
    }
}

const char *clue_values(Scope *scope, const Clue *clue) {
    Text text = text_new(scope);
    for (int i = 0; i < clue->value_count; i++) {
        text_add(&text, i == 0 ? "" : clue->shapes ? " " : ",");
        if (clue->values[i] == ANY_ENTRY)
            text_add(&text, clue->value_count == 1 ? "?," : "?");
        else if (clue->shapes)
            write_shape(&text, clue->shapes[i]);
        else
            text_add_integer(&text, clue->values[i]);
    }
    return text.bytes;
}

const char *clue_entry(Scope *scope, const Clue *clue) {
    return format_string(scope, "%s%s", clue_values(scope, clue),
                         typed_arrows[clue->way.rows + 1][clue->way.columns + 1]);
}
