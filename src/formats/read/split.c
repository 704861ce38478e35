/* A line to its cells: CSV, TSV or a Markdown table; words; or packed characters. */
#include "base/unicode.h"
#include "formats/read/row.h"

#include <csv.h>

enum { MOST_ROW_CELLS = MAX_SIDE * (MAX_SIDE + 1), LONGEST_NUMBER = 3 };

/* The bytes that a line holds and that are free to be punctuation. */
typedef struct {
    bool has[256];
} Marks;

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

/* A tab, else a semicolon, else a comma, else a bar; or 0. */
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
    if (record->row.count < MOST_ROW_CELLS)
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
        {.cells = NEW_ARRAY(scope, Span, min_int(most, MOST_ROW_CELLS)), .delimiter = delimiter},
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
    Splitting splitting = {.named = &context->input->named, .regions = regions};
    FOR_EACH (const ClueKind, kind, context->rules->clue_kinds)
        splitting.has_lists |=
            kind->is_list && (kind->placement == ON_CELL || kind->placement == ON_CORNER);
    return splitting;
}

/* Several words, of which each with a comma is a list. */
static bool is_row_of_lists(Span text) {
    int count = 0;
    for (text = span_trim(text); text.length > 0; count++) {
        const Span word = span_cut_word(&text);
        if (has_byte(word, ',') && !read_entry_values(NULL, word, NULL))
            return false;
    }
    return count > 1;
}

/* A `#` may also be a cell, or in a label such as `Region #1`. */
static Span without_comment(Span text, const Splitting *splitting) {
    int at = 1;
    while (at < text.length && (text.bytes[at] != '#' || !strchr(" \t", text.bytes[at - 1])))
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
    Marks marks = find_marks(text, splitting->named);
    if (splitting->has_lists && is_row_of_lists(text))
        marks.has[','] = false;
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
