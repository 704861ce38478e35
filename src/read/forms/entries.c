#include "read/forms/entries.h"

#include "base/unicode.h"
#include "read/scan.h"
#include "read/table.h"

static int character_length(Span text) {
    const bool is_ascii = (unsigned char)text.bytes[0] < 128 &&
                          (text.length == 1 || (unsigned char)text.bytes[1] < 128);
    return is_ascii ? 1 : max_int(1, grapheme_length(text));
}

/* How many numbers the word joins by commas; 0 if it is anything else. */
static int count_numbers(Span word) {
    int count = 0;
    long long number;
    if (word.length == 0 || word.bytes[word.length - 1] == ',')
        return 0;
    for (; word.length > 0; count++)
        if (!span_integer(span_cut(&word, ','), &number))
            return 0;
    return count;
}

static bool is_entry(Span word) {
    return character_length(word) == word.length || count_numbers(word) > 0;
}

static const Span *first_non_entry(const EntryRow *row) {
    FOR_EACH (const Span, word, row->entries)
        if (!is_entry(*word))
            return word;
    return NULL;
}

/* A list is never packed, or `2,1,3` could pass for five entries. */
static EntryRow split_entries(Scope *scope, Span line, int width) {
    EntryRow row = {0};
    Span rest = line;
    const Span first = span_cut_word(&rest);
    const bool is_packed = rest.length == 0 && width != 1 && count_numbers(first) < 2;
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

static bool fits(const EntryRow *row, int width) {
    return (width == 0 || row->entries.count == width) && !first_non_entry(row);
}

/* A `#` after a blank may be a bare clue. It starts a comment if the row does not fit with it. */
static EntryRow split_row(Scope *scope, Span line, int width) {
    const EntryRow whole = split_entries(scope, line, width);
    if (fits(&whole, width))
        return whole;
    for (int i = 1; i < whole.entries.count; i++) {
        const Span word = whole.entries.items[i];
        if (word.bytes[0] != '#' || (i > 1 && i < width))
            continue;
        const EntryRow before =
            split_entries(scope, (Span){line.bytes, (int)(word.bytes - line.bytes)}, width);
        if (i > 1 || fits(&before, width))
            return before;
    }
    return whole;
}

static bool has_entries(Scope *scope, Span line, int count) {
    const EntryRow row = split_entries(scope, line, count);
    return fits(&row, count);
}

bool is_decoration(Span line) {
    int dashes = 0;
    while (dashes < line.length && (line.bytes[dashes] == '-' || line.bytes[dashes] == '='))
        dashes++;
    return first_byte(line) == '#' || span_skip(&line, "% ") || span_skip(&line, "// ") ||
           span_skip(&line, "```") || span_skip(&line, "~~~") ||
           (dashes >= 3 && dashes == line.length);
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
    FOR_EACH (const SectionLine, line, section->lines) {
        const EntryRow row = split_row(scope, line->text, 0);
        if (!is_decoration(line->text))
            return row.entries.count;
        width = fits(&row, 0) ? row.entries.count : width;
    }
    return width;
}

EntryRows section_rows(Scope *scope, const Section *section, int width) {
    width = width ? width : first_width(scope, section);
    EntryRows rows = {0};
    FOR_EACH (const SectionLine, line, section->lines) {
        check_stop_at(scope, line->number);
        if (is_decoration(line->text) && !has_entries(scope, line->text, width))
            continue;
        EntryRow row = split_row(scope, line->text, width);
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

EntryRow section_list(Scope *scope, const Section *section, int count) {
    VECTOR(SectionLine) lines = {0};
    FOR_EACH (const SectionLine, line, section->lines)
        if (!is_decoration(line->text) ||
            (lines.count == 0 && count > 0 && has_entries(scope, line->text, count)))
            PUSH(scope, lines, *line);
    EntryRow list = {.position = section->position};
    FOR_EACH (const SectionLine, line, lines) {
        EntryRow row = split_row(scope, line->text, lines.count > 1 ? 1 : count);
        if (lines.count > 1 && !has_byte(line->text, '#'))
            row = split_entries(scope, line->text, 1);
        row.position = section_position(section, line);
        require_entries(scope, section, &row);
        FOR_EACH (const Span, entry, row.entries)
            PUSH(scope, list.entries, *entry);
    }
    if (count > 0 && list.entries.count != count)
        fail_at(scope, section->position, "`%.*s:` has %d %s, but the grid has %d %s%s",
                SPAN_ARGUMENTS(section->heading), list.entries.count,
                list.entries.count == 1 ? "entry" : "entries", count,
                section->side <= DIRECTION_DOWN ? "column" : "row", plural(count));
    return list;
}

void read_entry_values(Scope *scope, Span entry, Clue *clue) {
    clue->value_count = count_numbers(entry);
    long long *values = clue->value_count ? NEW_ARRAY(scope, long long, clue->value_count) : NULL;
    for (int i = 0; i < clue->value_count; i++)
        span_integer(span_cut(&entry, ','), &values[i]);
    clue->values = values;
}
