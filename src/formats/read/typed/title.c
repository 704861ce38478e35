/* A faulty first row must never pass for a title, or the rest would be solved as another puzzle.
 * So a title needs a foreign cell, which the grid does not hold, and mostly strays: among givens
 * those are the foreign ones, and among regions those that touch none like them. */
#include "base/unicode.h"
#include "formats/read/typed/sheet.h"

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

bool is_prose(const Row *line) {
    Span text = span_trim(line->text);
    if (text.length > LONGEST_TITLE || !has_word(text))
        return false;
    /* `Red Red Blue` is a row of labels. */
    for (int i = 0; !line->packed && i < line->count; i++)
        if (line->cells[i].length > 0 && touches_its_like(line, i, NULL))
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
    Span rest = text = span_trim(text);
    if (!has_word(span_cut(&rest, ':')) || !has_byte(text, ' ') || has_any(text, ",;\t"))
        return false;
    return first_byte(rest) == ' '
               ? rest.length <= 2 * LONGEST_WORD && is_upper(text.bytes[0])
               : text.bytes[text.length - 1] == '.' && is_lower(text.bytes[text.length - 2]);
}

static bool is_foreign(const Sheet *sheet, Span cell, const Row *rows, int count) {
    long long number;
    const Symbols *named = sheet->splitting.named;
    const bool may_be_symbol =
        named->names ? symbol_read(named, cell) >= 0 : span_integer(cell, &number);
    bool is_known = !sheet->splitting.regions && (may_be_symbol || span_is(cell, "."));
    for (int i = 0; i < count && !is_known; i++)
        is_known = row_has_cell(&rows[i], cell);
    return !is_known;
}

/* As in `10x18`, either way round. */
static bool states_size(Span text, int height, int width) {
    long long first, second;
    return cut_number(&text, &first) && (skip_mark(&text, "x") || skip_mark(&text, "×")) &&
           span_integer(text, &second) &&
           ((first == height && second == width) || (first == width && second == height));
}

bool is_title(const Sheet *sheet, const Row *line, const Row *rows, int count) {
    const ReadContext *context = sheet->context;
    const bool regions = sheet->splitting.regions;
    Span whole = span_trim(line->text);
    /* The top row of a Kakuro is unlike all the others. */
    if (has_byte(whole, '\\') && !has_word(whole))
        return false;
    if (line->count != rows->count && states_size(whole, count, rows->count))
        return true;
    Row split = line->packed && !rows->packed ? (Row){.cells = &whole, .count = 1} : *line;
    if (rows->packed && !line->packed)
        split = row_split(context->scope, whole,
                          &(Splitting){sheet->splitting.named, regions, .packed = true});
    int cells = 0, foreign = 0, strays = 0;
    for (int i = 0; i < split.count && whole.length <= LONGEST_TITLE; i++) {
        const bool is_there = split.cells[i].length > 0;
        const bool is_new = is_there && is_foreign(sheet, split.cells[i], rows, count);
        cells += is_there;
        foreign += is_new;
        strays += regions ? is_there && !touches_its_like(&split, i, rows) : is_new;
    }
    const bool is_astray = foreign > 0 && 2 * strays >= cells;
    const bool is_row_shaped = line->packed == rows->packed && line->delimiter == rows->delimiter &&
                               abs(line->count - rows->count) <= 1;
    /* Without a word, only a square below or wholly foreign characters show that it is no row. */
    if (!has_word(whole))
        return is_astray && !is_header_line(line) &&
               (!is_row_shaped || (cells == 1 && split.cells[0].length > LONGEST_CHARACTER)) &&
               (row_fits(rows, count) ||
                (foreign == cells && !(line->packed && has_any(whole, ".?"))));
    if (!is_row_shaped || (line->delimiter && cells == 1))
        return is_astray || (foreign > 0 && is_prose(line));
    if (!is_astray || (context->subject && line->count == context->subject->width))
        return false;
    /* Any words may be regions, so those must also be unlike the rest, and complete no square. */
    const bool is_unlike =
        line->packed ? is_prose(line) && 2 * foreign >= cells : foreign == cells && strays == cells;
    return !regions || (is_unlike && count + 1 != line->count && !context->input->forced);
}

bool is_heading(const Row *line, const Row *puzzle) {
    /* What tables call the column of their puzzles. */
    static const char *const names[] = {"puzzle", "quiz", "sudoku", "question", "board", "grid"};
    if (has_long_field(puzzle) || has_long_field(line) || line->count == puzzle->count)
        return has_long_field(puzzle) && !has_long_field(line);
    for (int i = 0; i < COUNT_OF(names); i++)
        if (span_skip(&(Span){line->text.bytes, line->text.length}, names[i]))
            return true;
    return is_prose(line) || is_header_line(line) || (has_word(line->text) && line->delimiter);
}

/* As in `10 mines`: a number, and the plural of a symbol that is not just the genre's name. */
static bool states_total(const ReadContext *context, Span text) {
    const Symbols *named = &context->input->named;
    if (!has_clue_grid(context) || !has_any(text, "0123456789"))
        return false;
    for (; text.length > 0; text = span_from(text, text.length > 0 && !is_letter(text.bytes[0]))) {
        const char *word = span_string(context->scope, cut_name(&text));
        for (int i = 0; i < named->count && strcasecmp(word, context->rules->name) != 0; i++)
            if (strcasecmp(word, format_string(context->scope, "%ss", named->names[i])) == 0)
                return true;
    }
    return false;
}

/* Prose gets the same note each time, so that a batch of titled grids has it only once. */
void take_titles(const Sheet *sheet, int count) {
    ReadContext *context = sheet->context;
    for (int i = 0; i < count; i++) {
        const Row *line = &sheet->rows.items[i];
        if (states_total(context, line->text))
            fail_at(
                context->scope, line_position(context, line->line),
                "%s may be a total, for which %s has no clue; remove it, or state it in the rules",
                quoted(context->scope, line->text), context->rules->name);
        if (!context->title && context->input->puzzles > 0 && is_report(line->text)) {
            reading_note(context, "the text after a puzzle was ignored");
            continue;
        }
        if (is_prose(line))
            reading_note(context, "the text above the puzzle was taken as a title");
        else
            reading_note(context, "line %lld was taken as a title", line->line);
        Span text = span_trim(line->text);
        while (text.length > 1 && is_one_of(span_from(text, text.length - 1), ",;:"))
            text.length--;
        if (!context->title)
            context->title = printable_string(context->scope, unquoted(text));
    }
}

bool add_header_line(Header *header, const Row *line) {
    for (int i = 1; line->delimiter && i < line->count; i++)
        if (line->cells[i].length > 0 && line->cells[i - 1].length == 0)
            return false;
    for (Span rest = span_trim(line->text); rest.length > 0; rest = span_trim(rest)) {
        if (header->count == MOST_HEADER_NUMBERS ||
            !cut_number(&rest, &header->numbers[header->count++]))
            return false;
        while (skip_mark(&rest, ",") || skip_mark(&rest, ";"))
            continue;
    }
    return !row_is_empty(line) && header->numbers[0] > 0;
}

bool is_header_line(const Row *line) {
    return add_header_line(&(Header){0}, line);
}
