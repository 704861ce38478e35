#include "formats/read/typed/header.h"

#include "formats/read/scan.h"

/* A spreadsheet's empty cells may only follow the numbers. */
bool header_add_line(Header *header, const Row *line) {
    const int before = header->count;
    for (int i = 0; line->delimiter && i < line->count; i++)
        if (i == 0 ? line->cells[0].length == 0
                   : line->cells[i].length > 0 && line->cells[i - 1].length == 0)
            return false;
    for (Span rest = span_trim(line->text); rest.length > 0; rest = span_trim(rest)) {
        if (header->count == MOST_HEADER_NUMBERS ||
            !cut_number(&rest, &header->numbers[header->count++]))
            return false;
        while (skip_mark(&rest, ",") || skip_mark(&rest, ";"))
            continue;
    }
    return header->count > before && header->numbers[0] > 0;
}

bool is_header_line(const Row *line) {
    Header header = {0};
    return header_add_line(&header, line);
}

static bool may_be_k(const ReadContext *context, long long number, int side) {
    return number > 0 && number <= side / 2 &&
           rules_find_parameter(context->expectation->rules, "k") >= 0;
}

/* A lone 1 is as likely to number the puzzle, and k=1 is tried first anyway. */
static bool is_lone_k(const ReadContext *context, const Header *header, int side) {
    return header->count == 1 && header->numbers[0] > 1 &&
           may_be_k(context, header->numbers[0], side);
}

bool header_states(const ReadContext *context, const Header *header, int height, int width) {
    if (header->numbers[0] != height)
        return false;
    if (header->count == 1)
        return height == width && width > 1;
    return header->numbers[1] == width ||
           (header->count == 2 && height == width && may_be_k(context, header->numbers[1], width));
}

bool header_suits(const ReadContext *context, const Header *header, int height, int width) {
    const long long rows = header->numbers[0], columns = header->numbers[header->count > 1];
    const int side = height == 1 ? square_side(width) : height == width ? width : 0;
    if (header_states(context, header, side, side) || is_lone_k(context, header, side))
        return true;
    return width > 1 && (columns == width || (header->count > 1 && rows == height) ||
                         has_cell_count(rows, columns, width));
}

void apply_header(ReadContext *context, const Header *header, Puzzle *puzzle) {
    const long long *numbers = header->numbers;
    const bool is_only_k =
        puzzle->height == puzzle->width && is_lone_k(context, header, puzzle->width);
    if (is_only_k && !settings_find(context->expectation->settings, "k"))
        REFUSE(context,
               "`%lld` may be a title or the number of stars; write `k = %lld`, or give k=",
               numbers[0], numbers[0]);
    if (!is_only_k && !header_states(context, header, puzzle->height, puzzle->width))
        REFUSE(context, "the header says %lld rows and %lld columns, but the grid has %d and %d",
               numbers[0], numbers[header->count > 1], puzzle->height, puzzle->width);
    if (is_only_k || header->count == 3 || (header->count == 2 && numbers[1] != puzzle->width))
        reading_imply(context, puzzle, "k", numbers[header->count - 1]);
}
