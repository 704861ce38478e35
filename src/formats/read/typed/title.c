/* A faulty first row must never pass for a title, or the rest would be solved as another puzzle.
 * So a title needs a foreign cell, which the grid does not hold, and mostly strays: among givens
 * those are the foreign ones, and among regions those that touch none like them. */
#include "formats/read/typed/title.h"

#include "base/unicode.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"
#include "formats/read/typed/one_line.h"

#include <stdlib.h>
#include <strings.h>

enum { LONGEST_TITLE = 400, LONGEST_WORD = 16, LONGEST_CHARACTER = 4 };

bool has_word(Span text) {
    for (int at = 2; at < text.length; at++) {
        const char *word = text.bytes + at - 2;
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

bool is_report(Span text) {
    if (!has_byte(text, ' ') || text.length > LONGEST_TITLE)
        return false;
    text = span_trim(text);
    Span rest = text;
    return has_word(span_cut(&rest, ':')) && has_byte(text, ' ') && !has_any(text, ",;\t") &&
           !repeats_a_word(text) &&
           (first_byte(rest) == ' '
                ? rest.length <= 2 * LONGEST_WORD && is_upper(text.bytes[0])
                : text.bytes[text.length - 1] == '.' && is_lower(text.bytes[text.length - 2]));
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

/* A number or a date, unless a clue may have been meant. */
static bool is_serial(const ReadContext *context, const Row *line) {
    return line->packed && is_digit(first_byte(line->text)) && line->count < SMALLEST_LIKELY_LINE &&
           !(is_header_line(line) && context->expectation->rules->clue_kinds.count > 0);
}

/* As in `10x18`, either way round. */
static bool states_size(Span text, int height, int width) {
    long long first, second;
    text = span_trim(text);
    return cut_number(&text, &first) && (skip_mark(&text, "x") || skip_mark(&text, "×")) &&
           span_integer(text, &second) &&
           ((first == height && second == width) || (first == width && second == height));
}

/* With the shape of a row it must be one long field, or words. Since any words may be regions,
 * those must also be unlike the rest, and complete no square. */
static bool is_title_like_a_row(const Sheet *sheet, const Row *line, Census census, int height) {
    const ReadContext *context = sheet->context;
    if (line->delimiter && census.cells == 1)
        return has_word(line->text) || line->cells[0].length > LONGEST_CHARACTER;
    if (!has_word(line->text) || (context->subject && line->count == context->subject->width))
        return false;
    if (!sheet->splitting.regions)
        return true;
    if (height + 1 == line->count || context->input->forced)
        return false;
    return line->packed ? is_prose(line->text) && 2 * census.foreign >= census.cells
                        : census.foreign == census.cells && census.strays == census.cells;
}

bool is_title(const Sheet *sheet, const Row *line, const Row *rows, int count) {
    if (line->text.length > LONGEST_TITLE)
        return false;
    if (line->count != rows->count && states_size(line->text, count, rows->count))
        return true;
    const Row title = split_like(sheet, line, rows);
    const Census census = take_census(sheet, &title, rows, count);
    const bool is_astray = census.foreign > 0 && 2 * census.strays >= census.cells;
    if (line->packed == rows->packed && line->delimiter == rows->delimiter &&
        abs(line->count - rows->count) <= 1)
        return is_astray && is_title_like_a_row(sheet, line, census, count);
    if (has_word(line->text))
        return is_astray || (census.foreign > 0 && is_prose(line->text));
    /* Without a word, only a square below or wholly foreign characters show that it is no row. */
    if (!row_fits(rows, count))
        return take_census(sheet, line, rows, count).foreign == line->count && is_astray &&
               !is_header_line(line);
    return is_serial(sheet->context, line) || (is_astray && !is_header_line(line));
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

bool is_heading(const Row *line, const Row *puzzle) {
    if (has_long_field(line) || line->count == puzzle->count)
        return has_long_field(puzzle) && !has_long_field(line);
    return is_prose(line->text) || is_report(line->text) || is_header_line(line) ||
           names_puzzles(line->text) || (has_word(line->text) && line->delimiter) ||
           (has_long_field(puzzle) && !line->packed);
}

/* As in `10 mines`: a number, and the plural of a symbol that is not just the genre's name. */
static bool states_total(const ReadContext *context, Span text) {
    const Symbols *named = &context->input->named;
    if (!has_clue_grid(context) || !has_any(text, "0123456789"))
        return false;
    for (; text.length > 0; text = span_from(text, text.length > 0 && !is_letter(text.bytes[0]))) {
        const char *word = span_string(context->scope, cut_name(&text));
        for (int i = 0;
             i < named->count && strcasecmp(word, context->expectation->rules->name) != 0; i++)
            if (strcasecmp(word, format_string(context->scope, "%ss", named->names[i])) == 0)
                return true;
    }
    return false;
}

/* Prose gets the same note each time, so that a batch of titled grids has it only once. */
void take_titles(ReadContext *context, const Row *lines, int count) {
    for (const Row *line = lines; line < lines + count; line++)
        if (states_total(context, line->text))
            fail_at(
                context->scope, (Position){.file = context->position.file, .line = line->line},
                "%s may be a total, for which %s has no clue; remove it, or state it in the rules",
                quoted(context->scope, line->text), context->expectation->rules->name);
    for (; count > 0 && context->input->puzzles > 0 && is_report(lines->text); count--, lines++)
        reading_note(context, "the text after a puzzle was ignored");
    if (count == 0)
        return;
    bool has_prose = false;
    for (const Row *line = lines; line < lines + count; line++)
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
