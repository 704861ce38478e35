/* A faulty first row must never pass for a title, or the rest would be solved as another puzzle.
 * So a title has to be unlike the rows below: by the cells it uses, and by how varied they are. */
#include "read/typed/title.h"

#include "read/scan.h"
#include "read/typed/typed.h"

enum { LONGEST_TITLE = 400, ROWS_COMPARED = 32 };

static bool has_word(Span line) {
    for (int at = 2; at < line.length; at++) {
        const char *word = line.bytes + at - 2;
        if (is_letter(word[0]) && is_letter(word[1]) && is_letter(word[2]) &&
            (word[0] | 0x20) != (word[1] | 0x20) && word[1] != word[2])
            return true;
    }
    return false;
}

bool is_prose(Span line) {
    line = span_trim(line);
    if (line.length == 0 || line.length > LONGEST_TITLE || !has_word(line))
        return false;
    if (line.bytes[line.length - 1] == ':')
        return true;
    int at = 0;
    while (at < line.length && !is_letter(line.bytes[at]))
        at++;
    Span rest = span_from(line, at);
    const Span word = cut_name(&rest);
    return is_upper(word.bytes[0]) && word.length <= 16 &&
           (has_byte(line, ' ') || (word.length > 1 && is_lower(word.bytes[1])));
}

/* Of a would-be title's cells. A foreign one is in none of the rows below. */
typedef struct {
    int count, distinct, foreign, distinct_foreign;
} Likeness;

static bool same_but_for_case(Span a, Span b) {
    return span_equal(a, b) || (a.length == 1 && b.length == 1 && is_letter(a.bytes[0]) &&
                                (a.bytes[0] ^ 0x20) == b.bytes[0]);
}

static bool is_among(Span cell, const Span *cells, int count) {
    for (int i = 0; i < count; i++)
        if (same_but_for_case(cell, cells[i]))
            return true;
    return false;
}

static Likeness compare(const Sheet *sheet, int first, int count) {
    const Row *body = &sheet->rows.items[first];
    Splitting splitting = sheet->splitting;
    splitting.packed = body->packed;
    const Row title = row_split(sheet->context->scope, sheet->rows.items[0].text, &splitting);
    Likeness likeness = {0};
    for (int i = 0; i < title.count; i++) {
        if (title.cells[i].length == 0)
            continue;
        const bool is_new = !is_among(title.cells[i], title.cells, i);
        bool is_foreign = true;
        for (int row = 0; is_foreign && row < min_int(count, ROWS_COMPARED); row++)
            is_foreign = !is_among(title.cells[i], body[row].cells, body[row].count);
        likeness.count++;
        likeness.distinct += is_new;
        likeness.foreign += is_foreign;
        likeness.distinct_foreign += is_new && is_foreign;
    }
    return likeness;
}

/* As wide as the square below it: a word, or a spreadsheet's heading that is no row of symbols. */
static bool tops_square(const Sheet *sheet, int count) {
    if (!is_square(sheet, 1, count))
        return false;
    const Likeness likeness = compare(sheet, 1, count);
    const bool is_heading =
        is_prose(sheet->rows.items[0].text)
            ? 2 * likeness.foreign >= likeness.count
            : likeness.count >= 3 && likeness.distinct_foreign == likeness.count;
    return is_heading && (sheet->splitting.regions ||
                          !try_rows(*sheet->context, sheet->rows.items, count + 1).puzzle);
}

static bool is_unlike(Sheet *sheet, int first, Extent body) {
    const Span title = sheet->rows.items[0].text;
    const Likeness likeness = compare(sheet, first, body.piece);
    const bool is_varied = 2 * likeness.distinct > likeness.count;
    const bool is_spaced = has_byte(span_trim(title), ' ');
    if (is_square(sheet, first, body.joined) && body.joined > 1)
        return likeness.foreign > 0 &&
               (is_varied || (is_spaced && sheet->rows.items[first].packed) || is_prose(title));
    if (is_prose(title))
        return 2 * likeness.distinct_foreign >= likeness.distinct || is_spaced;
    const bool heads_batch =
        body.width >= 16 && sheet->rows.items[1].gap == GAP_NONE && sheet_has(sheet, first + 1);
    const bool heads_puzzle = body.piece > 1 || body.width >= 16;
    return heads_puzzle && !heads_batch && has_word(title) && (is_varied || is_spaced) &&
           likeness.distinct_foreign >= 2 && 2 * likeness.foreign > likeness.count &&
           likeness.count < 36;
}

static bool is_uniform(const Sheet *sheet, int first, int count) {
    for (int i = first + 1; i < first + count; i++)
        if (sheet->rows.items[i].count != sheet->rows.items[first].count)
            return false;
    return true;
}

/* Below any further lines of the title, and any header. */
static int find_body(Sheet *sheet) {
    for (int first = 1; first <= MOST_TITLE_LINES && sheet_has(sheet, first); first++) {
        const int count = find_extent(sheet, first).joined;
        if (count > 2 && is_square(sheet, first, count))
            return first;
    }
    int first = 1;
    while (first < MOST_TITLE_LINES && is_prose(sheet->rows.items[first].text) &&
           sheet_has(sheet, first + 1) &&
           sheet->rows.items[first].count != sheet->rows.items[first + 1].count)
        first++;
    return first;
}

/* With no rows below to compare it with, only prose will do. */
static bool stands_alone(Sheet *sheet) {
    if (sheet_has(sheet, MOST_TITLE_LINES) ||
        (!sheet->form_after && sheet->context->input->puzzles == 0))
        return false;
    FOR_EACH (const Row, row, sheet->rows)
        if (!is_prose(row->text) || (!sheet->form_after && !has_byte(span_trim(row->text), ' ')))
            return false;
    return sheet->rows.count < 3 || !is_uniform(sheet, 0, sheet->rows.count);
}

/* Words in the first cell of a row that is otherwise empty. */
static bool is_spreadsheet_title(const Row *row, const Symbols *named) {
    const Row rest = {.cells = row->cells + 1, .count = row->count - 1};
    return rest.count > 1 && row_is_empty(&rest) && has_word(row->cells[0]) &&
           symbol_read(named, row->cells[0]) < 0;
}

bool starts_with_title(Sheet *sheet) {
    if (sheet->rows.items[0].text.length > LONGEST_TITLE)
        return false;
    if (is_spreadsheet_title(&sheet->rows.items[0], sheet->splitting.named))
        return sheet_has(sheet, 1);
    const Extent own = find_extent(sheet, 0);
    if (own.joined > 1 && is_square(sheet, 0, own.joined) &&
        !(own.joined == 2 && is_prose(sheet->rows.items[0].text)))
        return false;
    if (own.piece > 2 && sheet->rows.items[0].count == own.width)
        return tops_square(sheet, own.piece - 1);
    if (stands_alone(sheet))
        return true;
    if (!sheet_has(sheet, 1))
        return false;
    const int first = find_body(sheet);
    const Extent body = find_extent(sheet, first);
    if (sheet->rows.items[0].count == body.width && !is_prose(sheet->rows.items[0].text))
        return false;
    return is_unlike(sheet, first, body);
}

static int read_numbers(Span text, long long *numbers, int most) {
    int count = 0;
    for (text = span_trim(text); text.length > 0; count++) {
        if (count == most || !cut_number(&text, &numbers[count]))
            return 0;
        while (skip_mark(&text, ",") || skip_mark(&text, ";"))
            continue;
        text = span_trim(text);
    }
    return count;
}

/* A header has one of its sides right at least. Above three columns it looks like a row, so there
 * it needs both. */
bool starts_with_header(Sheet *sheet, Header *header) {
    long long numbers[3];
    const int count = read_numbers(sheet->rows.items[0].text, numbers, COUNT_OF(numbers));
    if (count == 0 || numbers[0] == 0 || (count == 1 && sheet->rows.items[0].count > 3))
        return false;
    *header = (Header){numbers[0], numbers[count > 1], count == 3 ? numbers[2] : -1};
    if (!sheet_has(sheet, 1))
        return false;
    const Extent body = find_extent(sheet, 1);
    const bool width_agrees = header->width == body.width;
    const bool height_agrees = header->height == body.piece || header->height == body.joined;
    if (count == 1)
        return width_agrees && header->height > 1 && sheet->rows.items[0].count != body.width;
    if (count == body.width)
        return width_agrees && height_agrees && (count == 3 || sheet->splitting.regions);
    return width_agrees || (height_agrees && body.width > count + 1) ||
           has_cell_count(header->height, header->width, body.width);
}
