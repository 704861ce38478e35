#include "formats/read/row.h"

#include "base/unicode.h"
#include "formats/read/delimited.h"
#include "formats/read/line.h"
#include "formats/read/scan.h"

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
    const Span inner = span_trim(cells);
    const bool follows_packed_row =
        !splitting->regions && inner.length > LONGEST_NUMBER && !has_any(inner, " \t,;");
    return follows_packed_row || has_letters_in_a_row(rest) ? cells : text;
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
    Row row = {.cells = NEW_ARRAY(scope, Span, min_int(text.length / 2 + 1, MOST_ROW_CELLS))};
    for (int at = 0; at < text.length && row.count < MOST_ROW_CELLS; at++) {
        const int start = at;
        while (at < text.length && !gaps->has[(unsigned char)text.bytes[at]])
            at++;
        if (at > start)
            row.cells[row.count++] = unquoted((Span){text.bytes + start, at - start});
    }
    return row;
}

static Row split_packed(Scope *scope, Span text, const Marks *gaps) {
    const int most = min_int(text.length, MOST_ROW_CELLS);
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

int row_numbers(const Row *line, long long *numbers, int most) {
    for (int i = 0; line->delimiter && i < line->count; i++)
        if (i == 0 ? line->cells[0].length == 0
                   : line->cells[i].length > 0 && line->cells[i - 1].length == 0)
            return 0;
    int count = 0;
    for (Span rest = span_trim(line->text); rest.length > 0; rest = span_trim(rest)) {
        if (count == most || !cut_number(&rest, &numbers[count++]))
            return 0;
        while (skip_mark(&rest, ",") || skip_mark(&rest, ";"))
            continue;
    }
    return count;
}

bool is_header_line(const Row *line) {
    long long numbers[MOST_HEADER_NUMBERS];
    return row_numbers(line, numbers, MOST_HEADER_NUMBERS) > 0 && numbers[0] > 0;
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
