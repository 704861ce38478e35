#include "formats/read/delimited.h"

#include "base/unicode.h"
#include "formats/read/scan.h"

#include <csv.h>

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

char find_delimiter(Span text, const Marks *marks, const Splitting *splitting) {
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

Row split_record(Scope *scope, Span text, char delimiter, const Marks *marks) {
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
