/* A section's lines as a grid, or as the entries along one side. */
#include "formats/read/forms/section.h"

#include "base/unicode.h"

static int character_length(Span text) {
    const bool is_ascii = (unsigned char)text.bytes[0] < 128 &&
                          (text.length == 1 || (unsigned char)text.bytes[1] < 128);
    return is_ascii ? 1 : max_int(1, grapheme_length(text));
}

/* Perhaps with a way after them. */
static bool is_numbers(Span word) {
    cut_way(&word);
    return span_is(word, "?") || read_entry_values(NULL, word, NULL);
}

/* One of a single row has no `/` to tell it from a comment, so in a table it ends in one. */
static bool is_shapes(Span word) {
    cut_way(&word);
    return has_only(word, "#./,?") && has_byte(word, '#') && has_byte(word, '/');
}

static bool is_entry(Span word) {
    if (cut_colour(&word).length > 0 && word.length == 0)
        return false;
    return character_length(word) == word.length || is_numbers(word) || is_shapes(word);
}

static const Span *first_non_entry(const EntryRow *row) {
    FOR_EACH (const Span, word, row->entries)
        if (!is_entry(*word))
            return word;
    return NULL;
}

/* The line is packed if it has no spaces, unless the width is 1. A list is never packed, or `2,1,3`
 * could pass for five entries. */
static EntryRow split_entries(Scope *scope, Span line, int width) {
    EntryRow row = {0};
    Span rest = line;
    const Span first = span_cut_word(&rest);
    const bool is_list = has_byte(first, ',') && is_numbers(first);
    const bool is_packed = rest.length == 0 && width != 1 && !is_list;
    rest = is_packed ? first : span_trim(line);
    RESERVE(scope, row.entries, min_int(width, rest.length));
    while (rest.length > 0) {
        const Span entry =
            is_packed ? (Span){rest.bytes, character_length(rest)} : span_cut_word(&rest);
        PUSH(scope, row.entries, entry);
        rest = span_from(rest, is_packed ? entry.length : 0);
    }
    return row;
}

/* A width of 0 is any. */
static bool is_row_of(const EntryRow *row, int width) {
    return (width == 0 || row->entries.count == width) && !first_non_entry(row);
}

/* A `#` after a blank may be a bare clue. It starts a comment if the row does not fit with it. */
static EntryRow split_commented(Scope *scope, Span line, int width) {
    const EntryRow whole = split_entries(scope, line, width);
    if (is_row_of(&whole, width))
        return whole;
    for (int i = 1; i < whole.entries.count; i++) {
        const Span word = whole.entries.items[i];
        if (word.bytes[0] != '#' || (i > 1 && i < width))
            continue;
        const EntryRow before =
            split_entries(scope, (Span){line.bytes, (int)(word.bytes - line.bytes)}, width);
        if (i > 1 || is_row_of(&before, width))
            return before;
    }
    return whole;
}

bool is_decoration(Span line) {
    return (first_byte(line) == '#' && !has_any(line, ".?")) ||
           (first_byte(line) == '#' && has_letters_in_a_row(line)) || span_skip(&line, "% ") ||
           span_skip(&line, "// ") || span_skip(&line, "```") || span_skip(&line, "~~~") ||
           (line.length >= 3 && has_only(line, "-="));
}

static bool has_entries(Scope *scope, Span line, int count) {
    const EntryRow row = split_entries(scope, line, count);
    return is_row_of(&row, count);
}

static void require_entries(Scope *scope, const Section *section, const EntryRow *row) {
    const Span *stranger = first_non_entry(row);
    if (stranger)
        fail_at(scope, row->position,
                "%s is no entry of `%.*s:`; expected a number, `.` or one other character",
                quoted(scope, *stranger), SPAN_ARGUMENTS(section->heading));
}

static int first_width(Scope *scope, const Section *section) {
    int width = 0;
    FOR_EACH (const NumberedLine, line, section->lines) {
        const EntryRow row = split_commented(scope, line->text, 0);
        if (!is_decoration(line->text))
            return row.entries.count;
        width = is_row_of(&row, 0) ? row.entries.count : width;
    }
    return width;
}

/* The rows of a grid that was saved from a spreadsheet, in which an empty cell is no clue; or none
 * if it is not one. Entries in a single column may only be indented. */
static EntryRows delimited_rows(Scope *scope, const Section *section, int width) {
    EntryRows rows = {0};
    int least = INT_MAX, most = -1;
    char delimiter = '\0';
    FOR_EACH (const NumberedLine, line, section->records) {
        const Row fields = row_split(scope, line->text, &(Splitting){.named = &(Symbols){0}});
        if (!fields.delimiter && is_decoration(span_trim(line->text)))
            continue;
        delimiter = fields.delimiter;
        width = width ? width : fields.count;
        if (!delimiter || fields.count != width)
            return (EntryRows){0};
        EntryRow row = {.position = section_position(section, line)};
        for (int i = 0; i < width; i++) {
            const bool is_empty = fields.cells[i].length == 0;
            PUSH(scope, row.entries, is_empty ? span_of(".") : fields.cells[i]);
            least = is_empty ? least : min_int(least, i);
            most = is_empty ? most : max_int(most, i);
        }
        if (first_non_entry(&row))
            return (EntryRows){0};
        PUSH(scope, rows, row);
    }
    return delimiter != '\t' || least < most ? rows : (EntryRows){0};
}

EntryRows section_rows(Scope *scope, const Section *section, int width) {
    if (section->may_be_sheet) {
        const EntryRows rows = delimited_rows(scope, section, width);
        if (rows.count > 0)
            return rows;
    }
    width = width ? width : first_width(scope, section);
    EntryRows rows = {0};
    FOR_EACH (const NumberedLine, line, section->lines) {
        check_stop_at(scope, line->number);
        if (is_decoration(line->text) && !has_entries(scope, line->text, width))
            continue;
        EntryRow row = split_commented(scope, line->text, width);
        row.position = section_position(section, line);
        require_entries(scope, section, &row);
        if (row.entries.count != width)
            fail_at(scope, row.position, "row %d of `%.*s:` has %d %s, but needs %d",
                    rows.count + 1, SPAN_ARGUMENTS(section->heading), row.entries.count,
                    row.entries.count == 1 ? "entry" : "entries", width);
        PUSH(scope, rows, row);
    }
    return rows;
}

EntryRows section_grid(Scope *scope, const Section *section, int height, int width) {
    const EntryRows rows = section_rows(scope, section, width);
    if (rows.count != height && rows.count > 0)
        fail_at(scope, rows.count > height ? rows.items[height].position : section->position,
                "`%.*s:` has %d row%s, but needs %d", SPAN_ARGUMENTS(section->heading), rows.count,
                plural(rows.count), height);
    if (rows.count != height)
        fail_at(scope, section->position, "no grid follows `%.*s:`",
                SPAN_ARGUMENTS(section->heading));
    return rows;
}

/* Nonograms are often typed with a line for each list, and spaces between its numbers. */
static EntryRow list_of_each_line(Scope *scope, const Section *section, NumberedLines lines,
                                  int count) {
    if (count == 0)
        fail_at(scope, section->position,
                "each line of `%.*s:` may be one list or several clues; start with `height = H` "
                "and `width = W`",
                SPAN_ARGUMENTS(section->heading));
    EntryRow list = {.position = section->position};
    FOR_EACH (const NumberedLine, line, lines) {
        Text joined = text_new(scope);
        for (Span rest = line->text; rest.length > 0 && rest.bytes[0] != '#';) {
            text_add(&joined, joined.length > 0 ? "," : "");
            text_add_span(&joined, span_cut_word(&rest));
        }
        PUSH(scope, list.entries, joined.length > 0 ? text_span(&joined) : line->text);
    }
    require_entries(scope, section, &list);
    return list;
}

EntryRow section_list(Scope *scope, const Section *section, int count) {
    NumberedLines lines = {0};
    FOR_EACH (const NumberedLine, line, section->lines)
        if (!is_decoration(line->text) ||
            (lines.count == 0 && count > 0 && has_entries(scope, line->text, count)))
            PUSH(scope, lines, *line);
    EntryRow list = {.position = section->position};
    bool has_commas = false;
    FOR_EACH (const NumberedLine, line, lines) {
        has_commas |= has_byte(line->text, ',');
        EntryRow row = split_commented(scope, line->text, lines.count > 1 ? 1 : count);
        if (lines.count > 1 && !has_byte(line->text, '#'))
            row = split_entries(scope, line->text, 1);
        row.position = section_position(section, line);
        require_entries(scope, section, &row);
        FOR_EACH (const Span, entry, row.entries)
            PUSH(scope, list.entries, *entry);
    }
    if (section->has_lists && !has_commas && lines.count > 1 && list.entries.count > lines.count &&
        (count == 0 || count == lines.count))
        return list_of_each_line(scope, section, lines, count);
    if (count > 0 && list.entries.count != count)
        fail_at(scope, section->position, "`%.*s:` has %d %s, but the grid has %d %s%s",
                SPAN_ARGUMENTS(section->heading), list.entries.count,
                list.entries.count == 1 ? "entry" : "entries", count,
                section->side <= DIRECTION_DOWN ? "column" : "row", plural(count));
    return list;
}
