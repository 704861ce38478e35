#include "formats/read/forms/section_rows.h"

#include "formats/read/scan.h"
#include "formats/read/table.h"

#include <limits.h>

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
    FOR_EACH (const SectionLine, line, section->lines) {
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
    FOR_EACH (const SectionLine, line, section->records) {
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
    FOR_EACH (const SectionLine, line, section->lines) {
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
static EntryRow list_of_each_line(Scope *scope, const Section *section, SectionLines lines,
                                  int count) {
    if (count == 0)
        fail_at(scope, section->position,
                "each line of `%.*s:` may be one list or several clues; start with `height = H` "
                "and `width = W`",
                SPAN_ARGUMENTS(section->heading));
    EntryRow list = {.position = section->position};
    FOR_EACH (const SectionLine, line, lines) {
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
    SectionLines lines = {0};
    FOR_EACH (const SectionLine, line, section->lines)
        if (!is_decoration(line->text) ||
            (lines.count == 0 && count > 0 && has_entries(scope, line->text, count)))
            PUSH(scope, lines, *line);
    EntryRow list = {.position = section->position};
    bool has_commas = false;
    FOR_EACH (const SectionLine, line, lines) {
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
