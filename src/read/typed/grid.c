/* A typed grid, a row to a line. */
#include "base/limits.h"
#include "read/plausible.h"
#include "read/scan.h"
#include "read/typed/typed.h"

typedef struct {
    ReadContext *context;
    const Row *rows;
    GridReading reading;
} Trial;

static void read_rows(Scope *scope, void *data) {
    (void)scope;
    Trial *trial = data;
    const CellTable table = table_of_rows(trial->context, trial->rows, trial->reading.count);
    trial->reading.packed = table.packed;
    trial->reading.puzzle = puzzle_of_table(trial->context, &table);
}

GridReading try_rows(ReadContext context, const Row *rows, int count) {
    Trial trial = {&context, rows, {.count = count}};
    reading_attempt(&context, read_rows, &trial, &trial.reading.failure);
    trial.reading.note = context.note;
    return trial.reading;
}

static void add_note(Sheet *sheet, GridReading *reading, const char *note) {
    reading->note =
        reading->note ? format_string(sheet->context->scope, "%s; %s", reading->note, note) : note;
}

static GridReading try_top(Sheet *sheet, int count) {
    return try_rows(*sheet->context, sheet->rows.items, count);
}

static bool is_square_puzzle(const GridReading *reading) {
    return reading->puzzle && reading->puzzle->height == reading->puzzle->width;
}

/* Pieces of one width are one grid with blank lines in it, or several rectangles. The bands of a
 * Sudoku are never rectangles, though each would obey the rules. */
static GridReading choose_pieces(Sheet *sheet, Extent extent) {
    ReadContext *context = sheet->context;
    GridReading joined = try_top(sheet, extent.joined), piece = try_top(sheet, extent.piece);
    if (!piece.puzzle || extent.piece == 1)
        return joined;
    const Signs of_piece = look_for_signs(context, piece.puzzle);
    if (!joined.puzzle)
        return of_piece.refused || of_piece.unbalanced || of_piece.has_boxes ? joined : piece;
    if (of_piece.refused || of_piece.unbalanced || of_piece.has_boxes)
        return joined;
    const Signs of_joined = look_for_signs(context, joined.puzzle);
    const bool is_whole = is_square_puzzle(&joined) || !extent.even;
    GridReading *chosen =
        is_whole && (is_plausible(&of_joined) || !is_plausible(&of_piece)) ? &joined : &piece;
    if (is_whole)
        add_note(
            sheet, chosen,
            format_string(context->scope,
                          "blank lines were taken to %s; height=%d would read it the other way",
                          chosen == &piece ? "part grids" : "lie within one grid",
                          chosen == &piece ? extent.joined : extent.piece));
    return *chosen;
}

/* Spaces may only group the cells of packed rows. Never where a row is plainly separated: a cell
 * left out there could make up for the second digit of a 10. */
static bool may_be_grouped(const Sheet *sheet, int count) {
    bool has_spaces = false;
    for (const Row *row = sheet->rows.items; row < sheet->rows.items + count; row++) {
        int short_cells = 0;
        for (int i = 0; !row->packed && i < row->count; i++)
            short_cells += row->cells[i].length < 2;
        if (short_cells > 1)
            return false;
        has_spaces |= !row->packed;
    }
    return has_spaces;
}

static GridReading try_extent(Sheet *sheet) {
    const Extent extent = find_extent(sheet, 0);
    const Puzzle *subject = sheet->context->subject;
    const InputState *input = sheet->context->input;
    const int height = subject ? subject->height : input->last_height;
    const bool is_known = subject || input->last_width == extent.width;
    if (extent.joined == extent.piece || (is_known && height == extent.piece))
        return try_top(sheet, extent.piece);
    return is_known && height == extent.joined ? try_top(sheet, extent.joined)
                                               : choose_pieces(sheet, extent);
}

GridReading try_grid(Sheet *sheet) {
    const GridReading reading = try_extent(sheet);
    if (is_square_puzzle(&reading) || !may_be_grouped(sheet, reading.count))
        return reading;
    Sheet grouped = sheet_open(sheet->context, sheet->splitting);
    grouped.splitting.packed = true;
    if (!sheet_has(&grouped, 0))
        return reading;
    GridReading packed = try_extent(&grouped);
    const bool is_better =
        is_square_puzzle(&packed) || (!reading.puzzle && !is_square(sheet, 0, reading.count) &&
                                      find_extent(&grouped, 0).width == packed.count);
    const long long last_line = grouped.rows.items[packed.count - 1].line;
    if (!is_better)
        return reading;
    for (packed.count = 1;
         sheet_has(sheet, packed.count) && sheet->rows.items[packed.count].line <= last_line;)
        packed.count++;
    return packed;
}

/* The header's height, unless the rows plainly go on or stop short. */
static int rows_under_header(Sheet *sheet, long long height) {
    if (!sheet_has(sheet, 0))
        return 0;
    const Extent extent = find_extent(sheet, 0);
    const bool next_is_header =
        extent.piece > height && extent.width > 3 && sheet->rows.items[height].count <= 3;
    if (extent.piece >= height)
        return next_is_header ? (int)height : extent.piece;
    int count = extent.piece;
    while (count < height && count <= MAX_SIDE && sheet_has(sheet, count) &&
           sheet->rows.items[count].count == extent.width)
        count++;
    return count;
}

Puzzle *read_under_header(ReadContext *context, long long height, long long width, long long k) {
    Splitting splitting = splitting_for(context, reading_wants_regions(context));
    splitting.hash_is_cell = true;
    Sheet sheet = sheet_open(context, splitting);
    sheet.header_width = (int)(width > MAX_SIDE ? MAX_SIDE : width);
    const bool is_one_line = height > 1 && sheet_has(&sheet, 0) &&
                             has_cell_count(height, width, sheet.rows.items[0].count);
    const int count = is_one_line ? 1 : rows_under_header(&sheet, height);
    sheet_drop(&sheet, count);
    Puzzle *puzzle = reading_puzzle(context, height, width);
    CellTable table = is_one_line ? table_of_cells(context, puzzle->height, puzzle->width,
                                                   sheet.rows.items[0].cells)
                                  : table_of_rows(context, sheet.rows.items, count);
    if (table.height != height || table.width != width)
        REFUSE(context, "the header says %lld rows and %lld columns, but the grid has %d and %d",
               height, width, table.height, table.width);
    if (height != width && !reading_wants_regions(context))
        reading_note(context, "line %lld was taken as a header", context->position.line);
    if (k >= 0)
        reading_imply(context, puzzle, "k", k);
    table.has_header = true;
    read_bare_grid(context, &table, puzzle);
    return puzzle;
}

Rows take_grid_rows(ReadContext *context, bool regions) {
    Sheet sheet = sheet_open(context, splitting_for(context, regions));
    sheet.is_one_grid = true;
    if (!sheet_has(&sheet, 0))
        return (Rows){0};
    const int count = find_extent(&sheet, 0).joined;
    sheet_drop(&sheet, count);
    return (Rows){sheet.rows.items, count, count};
}
