/* The numbers above a grid: `ROWS COLS K`, `ROWS COLS`, `SIDE K` or `SIDE`, on one line or more. */
#include "formats/read/typed/sheet.h"

static bool may_be_k(const ReadContext *context, long long number, int side) {
    return number > 0 && number <= side / 2 && rules_find_parameter(context->rules, "k") >= 0;
}

/* A lone 1 is as likely to number the puzzle, and k=1 is tried first anyway. */
static bool is_lone_k(const ReadContext *context, const Header *header, int side) {
    return header->count == 1 && header->numbers[0] > 1 &&
           may_be_k(context, header->numbers[0], side);
}

static bool header_states(const ReadContext *context, const Header *header, int height, int width) {
    if (header->numbers[0] != height)
        return false;
    if (header->count == 1)
        return height == width && width > 1;
    return header->numbers[1] == width ||
           (header->count == 2 && height == width && may_be_k(context, header->numbers[1], width));
}

/* All the cells may be on one line. */
static Extent extent_under(Sheet *sheet, const Header *header, int first) {
    const long long height = header->numbers[0], width = header->numbers[header->count > 1];
    const int cells = sheet_row(sheet, first)->count;
    if (height > 1 && cells > width && cells % height == 0 &&
        (cells / height == width || cells / height == height))
        return (Extent){first, 1, 1, true, cells};
    return find_extent(sheet, first, height > MAX_SIDE ? 0 : (int)height);
}

static bool is_header(const Sheet *sheet, const Header *header, const Row *line, Extent grid) {
    ReadContext *context = sheet->context;
    const long long first = header->numbers[0];
    const int side = grid.joined == 1 ? square_side(grid.width) : grid.width;
    if (line->count != grid.width && !(line->delimiter && row_fits(line, grid.width)))
        return (header->count > 1 && (first <= MAX_SIDE || !line->packed)) ||
               (grid.width > 1 && (first == side || first == grid.width)) ||
               is_lone_k(context, header, side);
    /* A line as wide as the grid is a header only if all its numbers are right, and the user has
     * not counted it in. Among givens it must not complete a square, nor be one number in a
     * spreadsheet. */
    const bool regions = sheet->splitting.regions;
    const bool is_pair = regions && grid.joined % 2 == 0 && grid.joined / 2 == first;
    if (!header_states(context, header, is_pair ? grid.joined / 2 : grid.joined, grid.width))
        return false;
    if (regions && row_has_cell(line, (Span){0}))
        return true;
    return grid.joined > 1 && !context->input->forced &&
           context->input->usual_height != grid.joined + 1 &&
           (grid.joined + 1 != grid.width || has_clue_grid(context)) &&
           (header->count > 1 || !line->delimiter);
}

/* Without its corners, the top of a narrow frame looks like a header. */
static bool tops_frame(const ReadContext *context, const Row *line, const Row *below) {
    if (wants_frame(context) && line->count == MOST_HEADER_NUMBERS &&
        below->count == line->count + 2)
        return true;
    return may_have_open_frame(context) && below->count == line->count + 1 &&
           !is_digit(first_byte(below->cells[1])) &&
           (is_digit(first_byte(below->cells[0])) ||
            is_digit(first_byte(below->cells[line->count])));
}

Header find_header(Sheet *sheet, int first, Extent *grid) {
    Header header = {0}, found = {0};
    for (int below = first + 1; sheet_row(sheet, below); below++) {
        const Row line = *sheet_row(sheet, below - 1);
        if (tops_frame(sheet->context, &line, sheet_row(sheet, below)) ||
            !add_header_line(&header, &line))
            break;
        const Extent extent = extent_under(sheet, &header, below);
        if (!is_header(sheet, &header, &line, extent))
            continue;
        if (row_fits(&line, extent.width))
            reading_note(sheet->context, "line %lld was taken as a header", line.line);
        found = header;
        *grid = extent;
    }
    return found;
}

/* The only kind of clue that is one number for the whole grid, or -1. */
static int total_kind(const Rules *rules) {
    int found = -1, count = 0;
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        if (rules->clue_kinds.items[kind].placement == ON_GRID &&
            !rules->clue_kinds.items[kind].is_list) {
            found = kind;
            count++;
        }
    return count == 1 ? found : -1;
}

void apply_header(ReadContext *context, const Header *header, int height, int width) {
    const long long *numbers = header->numbers;
    const bool is_only_k = height == width && is_lone_k(context, header, width);
    if (is_only_k && !settings_find(context->expectation->settings, "k"))
        REFUSE(context,
               "`%lld` may be a title or the number of stars; write `k = %lld`, or give k=",
               numbers[0], numbers[0]);
    if (!is_only_k && !header_states(context, header, height, width))
        REFUSE(context, "the header says %lld rows and %lld columns, but the grid has %d and %d",
               numbers[0], numbers[header->count > 1], height, width);
    if (!is_only_k && header->count < 3 && (header->count == 1 || numbers[1] == width))
        return;
    const Rules *rules = context->rules;
    if (rules_find_parameter(rules, "k") < 0 && total_kind(rules) >= 0 && header->count == 3) {
        context->total =
            (Clue){total_kind(rules), .values = COPY_ARRAY(context->scope, numbers + 2, 1),
                   .value_count = 1, .position = context->position};
        return;
    }
    if (rules_find_parameter(rules, "k") < 0 &&
        (rules->clue_kinds.count > 0 || !rules->uses_regions))
        REFUSE(context,
               "%s has no use for the header's `%lld`; remove it, or state it in the rules",
               rules->name, numbers[header->count - 1]);
    PUSH(context->scope, context->settings, (Setting){"k", numbers[header->count - 1], true});
}
