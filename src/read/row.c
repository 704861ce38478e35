#include "read/row.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "read/line.h"
#include "read/scan.h"
#include "read/tidy.h"

#include <csv.h>

enum { MOST_CELLS = MAX_SIDE * (MAX_SIDE + 1), LONGEST_NUMBER = 3 };

/* The bytes that a line holds and that are free to be punctuation. */
typedef struct {
    bool has[256];
} Marks;

static Marks find_marks(Span text, const Symbols *named) {
    Marks marks = {0};
    for (int at = 0; at < text.length; at++)
        marks.has[(unsigned char)text.bytes[at]] = true;
    for (int i = 0; named->names && i < named->count; i++)
        if (named->characters[i][0] && !named->characters[i][1])
            marks.has[(unsigned char)named->characters[i][0]] = false;
    return marks;
}

Splitting splitting_for(const ReadContext *context, bool regions) {
    return (Splitting){.named = &context->input->named, .regions = regions};
}

Span unquoted(Span cell) {
    cell = span_trim(cell);
    if (cell.length >= 2 && cell.bytes[0] == cell.bytes[cell.length - 1] &&
        (cell.bytes[0] == '"' || cell.bytes[0] == '\'' || cell.bytes[0] == '`'))
        return span_trim((Span){cell.bytes + 1, cell.length - 2});
    return cell;
}

/* A `#` may also be a cell, or in a label such as `Region #1`. */
static Span without_comment(Span text, const Splitting *splitting) {
    int at = 1;
    while (at < text.length && (text.bytes[at] != '#' || !is_blank(text.bytes[at - 1])))
        at++;
    if (at >= text.length)
        return text;
    const Span cells = {text.bytes, at - 1}, rest = span_from(text, at);
    if (starts_with_colour(rest) ||
        (rest.length > 1 && is_digit(rest.bytes[1]) && splitting->regions))
        return text;
    bool is_comment = !splitting->regions && at > 2 && !has_any(span_trim(cells), " \t,;");
    for (int i = 2; i < rest.length; i++)
        is_comment |= is_letter(rest.bytes[i]) && is_letter(rest.bytes[i - 1]);
    return is_comment ? cells : text;
}

/* `[1, 2, 3],` is a row as a program prints it. */
static Span without_brackets(Span text) {
    Span inner = span_trim(text);
    if (inner.length > 0 && inner.bytes[inner.length - 1] == ',')
        inner.length--;
    if (inner.length < 3 || inner.bytes[0] != '[' ||
        memchr(inner.bytes, ']', (size_t)inner.length) != inner.bytes + inner.length - 1)
        return text;
    return (Span){inner.bytes + 1, inner.length - 2};
}

/* Whether it stands outside quotes, and is not just a blank after another delimiter. */
static bool parts_fields(Span text, char delimiter) {
    bool is_quoted = false;
    for (int at = 0; at < text.length; at++) {
        is_quoted ^= text.bytes[at] == '"';
        if (text.bytes[at] == delimiter && !is_quoted)
            return delimiter != '\t' || at == 0 || !strchr(",;", text.bytes[at - 1]);
    }
    return false;
}

/* Tabs around a row are indentation, but not those around one cell. */
static bool is_tab_separated(Span text, const Symbols *named) {
    const Span inner = span_trim(text), cell = unquoted(inner);
    const bool is_one_cell =
        cell.length == grapheme_length(cell) || symbol_read(named, cell) >= 0 ||
        (cell.length <= LONGEST_NUMBER && text.length - inner.length > cell.length);
    return is_one_cell || parts_fields(inner, '\t');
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

static char find_delimiter(Span text, const Marks *marks, const Splitting *splitting) {
    if (marks->has['\t'] && is_tab_separated(text, splitting->named))
        return '\t';
    if (marks->has[';'] && (!marks->has[','] || parts_fields(text, ';')))
        return ';';
    if (marks->has[','])
        return ',';
    return marks->has['|'] && !splitting->packed && is_bar_separated(text) ? '|' : '\0';
}

typedef struct {
    Row row;
    char *room; /* for the text of the next field */
} Record;

/* Must not fail: libcsv holds memory meanwhile. */
static void add_field(void *bytes, size_t length, void *data) {
    Record *record = data;
    if (length > 0)
        memcpy(record->room, bytes, length);
    if (record->row.count < MOST_CELLS)
        record->row.cells[record->row.count++] = unquoted((Span){record->room, (int)length});
    record->room += length;
}

static Row split_record(Scope *scope, Span text, char delimiter, const Marks *marks) {
    if (delimiter == '|') {
        text = span_from(span_trim(text), 1);
        text.length -= text.bytes[text.length - 1] == '|';
    }
    int most = 1;
    for (int at = 0; at < text.length; at++)
        most += text.bytes[at] == delimiter;
    Record record = {
        {.cells = NEW_ARRAY(scope, Span, min_int(most, MOST_CELLS)), .delimiter = delimiter},
        NEW_ARRAY(scope, char, text.length)};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_quote(&parser, marks->has['"'] ? '"' : '\0');
    csv_set_blk_size(&parser, (size_t)text.length + 1);
    const bool is_whole = csv_parse(&parser, text.bytes, (size_t)text.length, add_field, NULL,
                                    &record) == (size_t)text.length;
    if (is_whole)
        csv_fini(&parser, add_field, NULL, &record);
    csv_free(&parser);
    if (!is_whole)
        fail_out_of_memory(scope);
    return record.row;
}

/* The bytes that part cells. Brackets mark cells in our own pictures. */
static Marks find_gaps(const Marks *marks, const Splitting *splitting) {
    Marks gaps = {{[' '] = marks->has[' '], ['\t'] = true, ['\v'] = true, ['\f'] = true}};
    gaps.has['|'] = marks->has['|'];
    gaps.has['+'] = !splitting->regions && marks->has['+'];
    gaps.has['['] = gaps.has[']'] = marks->has['['] && marks->has[']'];
    gaps.has['('] = gaps.has[')'] = !splitting->regions && marks->has['('] && marks->has[')'];
    return gaps;
}

static Row split_words(Scope *scope, Span text, const Marks *gaps) {
    Row row = {.cells = NEW_ARRAY(scope, Span, min_int(text.length / 2 + 1, MOST_CELLS))};
    for (int at = 0; at < text.length && row.count < MOST_CELLS; at++) {
        const int start = at;
        while (at < text.length && !gaps->has[(unsigned char)text.bytes[at]])
            at++;
        if (at > start)
            row.cells[row.count++] = unquoted((Span){text.bytes + start, at - start});
    }
    return row;
}

static Row split_packed(Scope *scope, Span text, const Marks *gaps) {
    const int most = min_int(text.length, MOST_CELLS);
    Span *cells = NEW_ARRAY(scope, Span, most);
    const unsigned char *bytes = (const unsigned char *)text.bytes;
    int at = 0;
    for (; at < most && bytes[at] < 128 && !gaps->has[bytes[at]]; at++)
        cells[at] = (Span){text.bytes + at, 1};
    /* What follows may be an accent on the last of those. */
    at -= at > 0 && at < text.length;
    int count = at;
    for (int length; at < text.length && count < most; at += length) {
        length = max_int(1, grapheme_length(span_from(text, at)));
        if (!gaps->has[bytes[at]])
            cells[count++] = (Span){text.bytes + at, length};
    }
    return (Row){.cells = cells, .count = count, .packed = true};
}

static Row split_plain(Scope *scope, Span text, const Marks *marks, const Splitting *splitting) {
    text = span_trim(text);
    const Marks gaps = find_gaps(marks, splitting);
    if (splitting->packed || !gaps.has[' '] || !has_byte(text, ' ')) {
        const bool may_be_quoted = marks->has[(unsigned char)first_byte(text)];
        return split_packed(scope, may_be_quoted ? unquoted(text) : text, &gaps);
    }
    const Row words = split_words(scope, text, &gaps);
    const bool is_framed = words.count == 1 && words.cells[0].length > 2;
    return is_framed ? split_packed(scope, words.cells[0], &gaps) : words;
}

/* A whole row in one field, as in `"aabbcc",`. */
static bool is_lone_field(const Row *row, const Splitting *splitting) {
    if (row->count != 2)
        return row->count == 1;
    const Span field = row->cells[0];
    return row->cells[1].length == 0 && field.length > grapheme_length(field) &&
           symbol_read(splitting->named, field) < 0 && !span_is(span_from(field, 1), ".0");
}

Row row_split(Scope *scope, Span text, const Splitting *splitting) {
    const Marks marks = find_marks(text, splitting->named);
    Span inner = marks.has['#'] ? without_comment(text, splitting) : text;
    inner = marks.has['['] ? without_brackets(inner) : inner;
    const char delimiter = find_delimiter(inner, &marks, splitting);
    Row row = delimiter ? split_record(scope, inner, delimiter, &marks)
                        : split_plain(scope, inner, &marks, splitting);
    if (delimiter && is_lone_field(&row, splitting))
        row = split_plain(scope, row.cells[0], &marks, splitting);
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

bool touches_its_like(const Row *row, int column, const Row *other) {
    const Span cell = row->cells[column];
    for (int i = max_int(0, column - 1); i <= column + 1; i++)
        if ((i != column && i < row->count && span_equal(cell, row->cells[i])) ||
            (other && i < other->count && span_equal(cell, other->cells[i])))
            return true;
    return false;
}

/* A tie goes to the rows that would make a square. */
int typical_width(const Row *rows, int count) {
    int width = 0;
    for (int i = 0, most = 0; i < count && most <= count; i++) {
        int votes = rows[i].count == count;
        for (int j = i; j < count; j++)
            votes += 2 * (rows[j].count == rows[i].count);
        if (votes > most) {
            most = votes;
            width = rows[i].count;
        }
    }
    return width;
}
