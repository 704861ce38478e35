#include "formats/read/row.h"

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

bool starts_with_colour(Span text) {
    enum { LENGTH = 7 };
    return text.length >= LENGTH && text.bytes[0] == '#' &&
           has_only((Span){text.bytes + 1, LENGTH - 1}, "0123456789abcdefABCDEF") &&
           (text.length == LENGTH || strchr(" \t,;", text.bytes[LENGTH]));
}

/* `-,,-` is a spreadsheet's row, and `---,,` its divider. */
static bool is_delimited_dashes(Span line) {
    for (int at = 1; at < line.length; at++)
        if (line.bytes[at] == line.bytes[at - 1] && strchr("-=", line.bytes[at]))
            return false;
    return has_any(line, ",;") || (has_byte(line, '\t') && !has_byte(span_trim(line), ' '));
}

/* As `.-------.-------.`: two or more boxes of at least six dashes each. */
static bool is_jointed_border(Span line) {
    const char joint = first_byte(line);
    if ((joint != '.' && joint != '\'') || line.bytes[line.length - 1] != joint)
        return false;
    int boxes = 0;
    for (Span rest = span_from(line, 1); rest.length > 0; boxes++) {
        const Span box = span_cut(&rest, joint);
        if (box.length < 6 || !has_only(box, "-"))
            return false;
    }
    return boxes > 1;
}

LineKind line_kind(Span line) {
    Span inner = span_trim(line);
    if (inner.length == 0)
        return has_byte(line, '\t') ? LINE_SEPARATORS : LINE_BLANK;
    const bool names_delimiter = inner.length <= (int)strlen("sep=;") && span_skip(&inner, "sep=");
    if (names_delimiter)
        return LINE_COMMENT; /* for Excel */
    if (is_letter(inner.bytes[0]) || is_digit(inner.bytes[0]) ||
        (starts_with_colour(inner) && has_byte(span_from(inner, 1), '#')))
        return LINE_PLAIN;
    if (span_skip(&inner, "```") || span_skip(&inner, "~~~"))
        return LINE_DASHES;
    if (inner.bytes[0] == '#' || inner.bytes[0] == '%' || span_skip(&inner, "// "))
        return LINE_COMMENT;
    if (has_only(inner, ",;\" \t"))
        return LINE_SEPARATORS;
    if (has_only(inner, "-=,; \t"))
        return is_delimited_dashes(line) ? LINE_PLAIN : LINE_DASHES;
    /* Some Sudoku programs draw their corners with `*` or `.`, and HoDoKu its joints too. */
    if (is_jointed_border(inner))
        return LINE_BORDER;
    if (inner.length > 6 && is_one_of((Span){inner.bytes, 1}, "*.") &&
        inner.bytes[inner.length - 1] == inner.bytes[0] &&
        (inner.bytes[0] == '*' || has_byte(inner, '+')))
        inner = (Span){inner.bytes + 1, inner.length - 2};
    return has_only(inner, "-=+|: \t") ? LINE_BORDER : LINE_PLAIN;
}
