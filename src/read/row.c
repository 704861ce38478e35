#include "read/row.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "read/scan.h"
#include "read/tidy.h"

enum { MOST_CELLS = MAX_SIDE * (MAX_SIDE + 1) };

typedef VECTOR(Span) Spans;

Splitting splitting_for(const ReadContext *context, bool regions) {
    return (Splitting){.named = &context->input->named, .regions = regions};
}

static bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Whether the text holds this mark, and it is free to be punctuation. */
static bool has_mark(Span text, char mark, const Splitting *splitting) {
    return has_byte(text, mark) && !is_symbol_character(splitting->named, (Span){&mark, 1});
}

Span unquoted(Span cell) {
    cell = span_trim(cell);
    if (cell.length >= 2 && cell.bytes[0] == cell.bytes[cell.length - 1] &&
        (cell.bytes[0] == '"' || cell.bytes[0] == '\'' || cell.bytes[0] == '`'))
        return span_trim((Span){cell.bytes + 1, cell.length - 2});
    return cell;
}

/* A `#` among single characters or numbers may be a cell, so a comment needs a word. */
static Span without_comment(Span text, const Splitting *splitting) {
    if (splitting->hash_is_cell || !has_mark(text, '#', splitting))
        return text;
    for (int at = 1, hash = 0, letters = 0; at < text.length; at++) {
        if (!hash && text.bytes[at] == '#' && is_space(text.bytes[at - 1]))
            hash = at;
        letters = is_letter(text.bytes[at]) ? letters + 1 : 0;
        if (hash && (letters >= 2 || !splitting->regions))
            return (Span){text.bytes, hash - 1};
    }
    return text;
}

/* `[1, 2, 3],` is a row as a program prints it. */
static Span without_brackets(Span text, const Splitting *splitting) {
    Span inner = span_trim(text);
    if (inner.length > 0 && inner.bytes[inner.length - 1] == ',')
        inner.length--;
    if (inner.length < 3 || !has_mark((Span){inner.bytes, 1}, '[', splitting) ||
        memchr(inner.bytes, ']', (size_t)inner.length) != inner.bytes + inner.length - 1)
        return text;
    return (Span){inner.bytes + 1, inner.length - 2};
}

/* A tab at either end is indentation, unless the row is a spreadsheet's and all but empty. */
static bool is_tab_separated(Span text) {
    const Span inner = span_trim(text);
    int tabs = 0;
    for (int at = 0; inner.length <= 2 && at < text.length; at++)
        tabs += text.bytes[at] == '\t';
    return tabs >= 3 || has_byte(inner, '\t');
}

/* As in a Markdown table, where a cell may be empty: `| 5 | 3 |   |`. */
static bool is_bar_separated(Span text) {
    Span rest = span_trim(text);
    int fields = 0;
    if (!span_skip(&rest, "|"))
        return false;
    for (; rest.length > 0; fields++) {
        Span field = span_cut(&rest, '|');
        const int padded = field.length, length = span_cut_word(&field).length;
        if (field.length > 0 || padded == 0 || (length > 1 && padded == length))
            return false;
    }
    return fields >= 4;
}

static char find_separator(Span text, const Splitting *splitting) {
    if (has_mark(text, ',', splitting))
        return ',';
    if (has_mark(text, ';', splitting))
        return ';';
    if (has_mark(text, '\t', splitting) && is_tab_separated(text))
        return '\t';
    return has_mark(text, '|', splitting) && is_bar_separated(text) ? '|' : '\0';
}

static Spans split_fields(Scope *scope, Span text, char separator, bool keep_empty_ends) {
    Spans fields = {0};
    if (separator == '|')
        text = span_from(span_trim(text), 1);
    const bool ends_empty = separator != '|' && text.bytes[text.length - 1] == separator;
    while (text.length > 0 && fields.count < MOST_CELLS) {
        const Span field = unquoted(span_cut(&text, separator));
        if (field.length > 0 || fields.count > 0 || keep_empty_ends)
            PUSH(scope, fields, field);
    }
    if (ends_empty)
        PUSH(scope, fields, text);
    while (!keep_empty_ends && fields.count > 0 && fields.items[fields.count - 1].length == 0)
        fields.count--;
    return fields;
}

/* The bytes below 128 that part cells. Brackets mark cells in our own pictures. */
typedef struct {
    bool parts[128];
} Gaps;

static Gaps find_gaps(Span text, const Splitting *splitting) {
    Gaps gaps = {{[' '] = true, ['\t'] = true, ['\v'] = true, ['\f'] = true}};
    gaps.parts['|'] = has_mark(text, '|', splitting);
    gaps.parts['+'] = !splitting->regions && has_mark(text, '+', splitting);
    gaps.parts['['] = gaps.parts[']'] =
        has_mark(text, '[', splitting) && has_mark(text, ']', splitting);
    gaps.parts['('] = gaps.parts[')'] =
        !splitting->regions && has_mark(text, '(', splitting) && has_mark(text, ')', splitting);
    return gaps;
}

static bool is_gap(const Gaps *gaps, char byte) {
    return (unsigned char)byte < 128 && gaps->parts[(unsigned char)byte];
}

static Spans split_words(Scope *scope, Span text, const Gaps *gaps) {
    Spans words = {0};
    for (int at = 0; at < text.length && words.count < MOST_CELLS; at++) {
        const int start = at;
        while (at < text.length && !is_gap(gaps, text.bytes[at]))
            at++;
        if (at > start)
            PUSH(scope, words, unquoted((Span){text.bytes + start, at - start}));
    }
    return words;
}

static Spans split_packed(Scope *scope, Span text, const Gaps *gaps) {
    Spans cells = {0};
    cells.items = NEW_ARRAY(scope, Span, min_int(text.length, MOST_CELLS));
    for (int at = 0, length; at < text.length && cells.count < MOST_CELLS; at += length) {
        const bool is_ascii = (unsigned char)text.bytes[at + (at + 1 < text.length)] < 128 &&
                              (unsigned char)text.bytes[at] < 128;
        length = is_ascii ? 1 : max_int(1, grapheme_length(span_from(text, at)));
        if (!is_gap(gaps, text.bytes[at]))
            cells.items[cells.count++] = (Span){text.bytes + at, length};
    }
    return cells;
}

/* One field and a separator after it, as in `"aabbcc",`. */
static bool is_lone_field(Spans fields) {
    return fields.count == 1 ||
           (fields.count == 2 && fields.items[0].length > 0 && fields.items[1].length == 0);
}

static Row split_plain(Scope *scope, Span text, const Splitting *splitting) {
    text = span_trim(text);
    const Gaps gaps = find_gaps(text, splitting);
    const bool is_quoted = text.length > 0 && has_mark(text, text.bytes[0], splitting);
    const bool packed = splitting->packed || !has_mark(text, ' ', splitting);
    const Spans cells = packed ? split_packed(scope, is_quoted ? unquoted(text) : text, &gaps)
                               : split_words(scope, text, &gaps);
    if (cells.count == 1 && !packed && cells.items[0].length > 2) {
        const Spans inner = split_packed(scope, cells.items[0], &gaps);
        return (Row){.cells = inner.items, .count = inner.count, .packed = true};
    }
    return (Row){.cells = cells.items, .count = cells.count, .packed = packed};
}

Row row_split(Scope *scope, Span text, const Splitting *splitting) {
    Span inner = without_brackets(without_comment(text, splitting), splitting);
    const char separator = find_separator(inner, splitting);
    Spans fields = {0};
    if (separator)
        fields = split_fields(scope, inner, separator, !splitting->regions);
    Row row = {.cells = fields.items, .count = fields.count};
    if (!separator || is_lone_field(fields))
        row = split_plain(scope, separator ? fields.items[0] : inner, splitting);
    row.text = text;
    return row;
}

bool row_fits(const Row *row, int width) {
    return row->count == width || (row->count == width + 1 &&
                                   (row->cells[0].length == 0 || row->cells[width].length == 0));
}

bool row_has_cell(const Row *row, Span cell) {
    for (int i = 0; i < row->count; i++)
        if (span_equal(row->cells[i], cell))
            return true;
    return false;
}

bool row_is_empty(const Row *row) {
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].length > 0)
            return false;
    return true;
}

/* A tie goes to the rows that would make a square. */
const Row *typical_row(const Row *rows, int count) {
    const Row *typical = rows;
    for (int i = 0, most = 0; i < count && most <= count; i++) {
        int votes = rows[i].count == count;
        for (int j = i; j < count; j++)
            votes += 2 * (rows[j].count == rows[i].count);
        if (votes > most) {
            most = votes;
            typical = &rows[i];
        }
    }
    return typical;
}
