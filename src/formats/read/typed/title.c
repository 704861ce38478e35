/* A faulty first row must never pass for a title, or the rest would be solved as another puzzle.
 * So a title needs a foreign cell, which the grid could not hold, and at least half of its cells
 * must be strays: among givens foreign ones, and among regions those that touch none like them. */
#include "formats/read/typed/title.h"

#include "base/unicode.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"
#include "formats/read/typed/header.h"
#include "formats/read/typed/one_line.h"

#include <stdlib.h>
#include <strings.h>

enum { LONGEST_TITLE = 400, LONGEST_WORD = 16, LONGEST_CHARACTER = 4 };

static bool has_word(Span line) {
    for (int at = 2; at < line.length; at++) {
        const char *word = line.bytes + at - 2;
        if (is_letter(word[0]) && is_letter(word[1]) && is_letter(word[2]) &&
            (word[0] | 0x20) != (word[1] | 0x20) && word[1] != word[2])
            return true;
    }
    return false;
}

/* As a row of labels such as `Red Red Blue` does. */
static bool repeats_a_word(Span text) {
    Span last = {0};
    while (text.length > 0) {
        int length = 0;
        while (length < text.length && !strchr(" \t,;", text.bytes[length]))
            length++;
        const Span word = {text.bytes, length};
        if (length > 0 && span_equal(word, last))
            return true;
        last = length > 0 ? word : last;
        text = span_from(text, min_int(length + 1, text.length));
    }
    return false;
}

bool is_prose(Span text) {
    text = span_trim(text);
    if (text.length > LONGEST_TITLE || !has_word(text) || repeats_a_word(text))
        return false;
    const bool has_space = has_byte(text, ' ');
    if (text.bytes[text.length - 1] == ':' || (has_space && (unsigned char)text.bytes[0] >= 128))
        return true;
    while (!is_letter(text.bytes[0]))
        text = span_from(text, 1);
    const Span word = cut_name(&text);
    return is_upper(word.bytes[0]) && word.length <= LONGEST_WORD &&
           (has_space || (word.length > 1 && is_lower(word.bytes[1])));
}

static bool is_foreign(const Sheet *sheet, Span cell, const Row *rows, int count) {
    long long number;
    const Symbols *named = sheet->splitting.named;
    const bool may_be_symbol =
        named->names ? symbol_read(named, cell) >= 0 : span_integer(cell, &number);
    if (!sheet->splitting.regions && (may_be_symbol || span_is(cell, ".")))
        return false;
    for (int i = 0; i < count; i++)
        if (row_has_cell(&rows[i], cell))
            return false;
    return true;
}

/* The line, split as the rows are. */
static Row split_like(const Sheet *sheet, const Row *line, const Row *row) {
    Scope *scope = sheet->context->scope;
    Splitting splitting = sheet->splitting;
    splitting.packed = true;
    if (row->packed && !line->packed)
        return row_split(scope, line->text, &splitting);
    const Span whole = span_trim(line->text);
    return line->packed && !row->packed ? (Row){.cells = COPY_ARRAY(scope, &whole, 1), .count = 1}
                                        : *line;
}

/* Only a lone number that says nothing of the puzzle may be left out. */
static bool may_be_header(const ReadContext *context, const Row *line, int height, int width) {
    Header header = {0};
    return header_add_line(&header, line) &&
           (header.count > 1 || header_suits(context, &header, height, width));
}

/* Of a line's cells that are not empty. */
typedef struct {
    int cells, foreign, strays;
} Census;

static Census take_census(const Sheet *sheet, const Row *title, const Row *rows, int count) {
    Census census = {0};
    for (int i = 0; i < title->count; i++) {
        if (title->cells[i].length == 0)
            continue;
        const bool foreign = is_foreign(sheet, title->cells[i], rows, count);
        census.cells++;
        census.foreign += foreign;
        census.strays += sheet->splitting.regions ? !touches_its_like(title, i, rows) : foreign;
    }
    return census;
}

TitleVerdict judge_title(const Sheet *sheet, const Row *line, const Row *rows, int count,
                         bool is_square) {
    if (line->text.length > LONGEST_TITLE ||
        may_be_header(sheet->context, line, count, rows->count))
        return TITLE_NEVER;
    const Row title = split_like(sheet, line, rows);
    const int surplus = abs(title.count - rows->count);
    const bool is_number_or_date =
        line->packed && is_digit(first_byte(line->text)) && line->count < SMALLEST_LIKELY_LINE;
    if (is_number_or_date && is_square && surplus > 1)
        return TITLE_MAYBE;
    const Census census = take_census(sheet, &title, rows, count);
    const bool is_all_foreign = census.foreign == census.cells,
               is_astray = 2 * census.strays >= census.cells;
    const bool is_unlike =
        sheet->splitting.regions
            ? is_astray && (title.packed || surplus > 1 || is_all_foreign)
            : is_astray || (surplus > 0 && (is_square || rows->gap >= GAP_BLANK));
    const bool is_all_strange =
        is_all_foreign && census.strays == census.cells &&
        (census.cells > 2 || (census.cells == 1 && title.cells[0].length > LONGEST_CHARACTER));
    const bool may_be_a_slip =
        !is_square && surplus <= 1 && !has_word(line->text) && !is_all_strange;
    if (census.foreign == 0 || !is_unlike || may_be_a_slip)
        return TITLE_NEVER;
    const bool names_columns = is_square && is_all_strange && !title.packed;
    return is_prose(line->text) || names_columns ? TITLE_SURELY : TITLE_MAYBE;
}

/* What tables call the column of their puzzles. */
static bool names_puzzles(Span text) {
    static const char *const names[] = {"puzzle", "quiz", "sudoku", "question", "board", "grid"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (text.length >= (int)strlen(names[i]) &&
            strncasecmp(text.bytes, names[i], strlen(names[i])) == 0)
            return true;
    return false;
}

TitleVerdict judge_heading(const ReadContext *context, const Row *line, const Row *puzzles,
                           int count) {
    const bool is_short = line->count < SMALLEST_LIKELY_LINE &&
                          puzzles->text.length >= SMALLEST_LIKELY_LINE &&
                          line->count != puzzles->count;
    const bool fills_one_cell =
        line->count > 2 && row_is_empty(&(Row){.cells = line->cells + 1, .count = line->count - 1});
    const bool is_set_apart = count == 1 || puzzles->gap != GAP_NONE;
    const bool heads_table =
        has_long_field(puzzles) && !line->packed && has_word(line->text) && !has_long_field(line);
    const bool counts_them = is_header_line(line) &&
                             !may_be_header(context, line, count, count > 1 ? 0 : puzzles->count);
    const bool is_heading =
        heads_table || (fills_one_cell && has_word(line->text) && line->count != puzzles->count) ||
        (is_prose(line->text) && line->count != puzzles->count) ||
        (is_short &&
         (counts_them || names_puzzles(line->text) || (is_set_apart && !is_header_line(line))));
    return is_heading ? TITLE_SURELY : TITLE_NEVER;
}

/* Prose gets the same note each time, so that a batch of titled grids has it only once. */
void take_titles(ReadContext *context, const Row *lines, int count) {
    if (count == 0)
        return;
    bool has_prose = false;
    for (const Row *line = lines; count > 0 && line < lines + count; line++)
        if (is_prose(line->text))
            has_prose = true;
        else
            reading_note(context, "line %lld was taken as a title", line->line);
    if (has_prose)
        reading_note(context, "the text above the puzzle was taken as a title");
    if (context->title)
        return;
    Span text = span_trim(lines->text);
    while (text.length > 1 && is_one_of(span_from(text, text.length - 1), ",;:"))
        text.length--;
    context->title = printable_string(context->scope, unquoted(text));
}
