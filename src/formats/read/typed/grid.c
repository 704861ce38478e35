/* A candidate's rows as one grid, with any boxes that bars and lines draw in it. */
#include "formats/read/typed/sheet.h"

#include <stddef.h>

/* A frame's first and last rows may lack their corners. */
static void add_corners(const ReadContext *context, Rows rows) {
    if (rows.count < 3 || !(wants_frame(context) || may_have_open_frame(context)))
        return;
    const Row *inner = &rows.items[1];
    for (Row *row = rows.items; row < rows.items + rows.count; row += rows.count - 1) {
        const int missing = inner->count - row->count;
        if (missing != 2 && !(missing == 1 && may_have_open_frame(context)))
            continue;
        if (!wants_frame(context) && !has_any(row->text, "0123456789"))
            continue;
        const bool lacks_first = missing == 2 || !is_digit(first_byte(inner->cells[row->count]));
        Span *cells = NEW_ARRAY(context->scope, Span, inner->count);
        memcpy(cells + lacks_first, row->cells, (size_t)row->count * sizeof *cells);
        row->cells = cells;
        row->count = inner->count;
    }
}

/* Under a header, all the cells may be on one line. */
static CellTable table_of_candidate(Candidate *candidate) {
    ReadContext *context = &candidate->context;
    const Row *rows = candidate->rows.items;
    add_corners(context, candidate->rows);
    const long long *stated = candidate->header.numbers;
    if (candidate->header.count == 0 || candidate->rows.count > 1 || stated[0] == 1)
        return table_of_rows(context, rows, candidate->rows.count);
    const bool has_size = candidate->header.count > 1 && square_side(rows->count) != stated[0];
    return table_of_square(context, *rows,
                           has_size ? reading_puzzle(context, stated[0], stated[1]) : NULL);
}

/* Spaces that are blanks would make a smaller grid with none, whose columns do not line up. */
static void refuse_spaces_as_blanks(ReadContext *context, const CellTable *table) {
    if (!table->rows || table->rows->delimiter || !has_clue_grid(context) ||
        reading_wants_regions(context) || context->expectation->blank)
        return;
    FOR_EACH (const Token, token, table->tokens)
        if (is_one_of(token->text, ".-_?"))
            return;
    bool is_padded = false, is_uneven = false;
    for (const Row *row = table->rows; row < table->rows + table->height && !row->delimiter; row++)
        for (int column = 0; column < table->width; column++) {
            const Span *cell = &row->cells[column], *first = &table->rows->cells[column];
            const ptrdiff_t shift =
                (cell->bytes - row->text.bytes) - (first->bytes - table->rows->text.bytes);
            is_padded |= column > 0 ? cell->bytes > cell[-1].bytes + cell[-1].length + 1
                                    : table->width == 1 && cell->bytes > row->text.bytes;
            is_uneven |= (row > table->rows && row->gap >= GAP_BLANK) ||
                         (shift != 0 && shift != first->length - cell->length);
        }
    if (is_padded && is_uneven)
        REFUSE(context, "spaces may be blanks here; give `--blank ' '` if so, or else `--blank .`");
}

/* Else its blank would be the label of one great region, or of holes. */
static void refuse_clues_without_regions(ReadContext *context, const CellTable *table) {
    FOR_EACH (const Token, token, table->tokens)
        if (is_one_of(token->text, ".-_?") && 2 * token->uses > table->height * table->width)
            REFUSE(context, "this looks like clues; put a grid of regions of the same size below "
                            "them, or `regions:` above it if it is the regions");
}

/* The cells in each part of a row between these marks, or 0 if the parts are unequal. */
static int part_width(ReadContext *context, const Row *row, char mark) {
    const Splitting splitting = splitting_for(context, false);
    int width = 0;
    for (Span rest = row->text; has_byte(row->text, mark) && rest.length > 0;) {
        const int count = row_split(context->scope, span_cut(&rest, mark), &splitting).count;
        if (count > 0 && width > 0 && count != width)
            return 0;
        width = max_int(width, count);
    }
    return width > 1 && width < row->count ? width : 0;
}

/* The rows in each band between drawn lines, or between any gaps; or 0 likewise. */
static int band_height(const Row *rows, int count, bool drawn) {
    int height = 0;
    for (int i = 1; i < count; i++) {
        const bool starts_band = drawn ? rows[i].is_ruled_off : rows[i].gap >= GAP_BLANK;
        if (starts_band && height == 0)
            height = i;
        if (height > 0 && starts_band != (i % height == 0))
            return 0;
    }
    return height > 1 && count % height == 0 ? height : 0;
}

/* Sets the puzzle's h if that gives the rules the drawn boxes. Fails if they have others that the
 * user did not ask for. Spaces and blank lines draw boxes only together. */
static void read_drawn_boxes(ReadContext *context, const Row *rows, Puzzle *puzzle) {
    const int side = puzzle->width;
    int height = band_height(rows, side, true), width = part_width(context, rows, '|');
    if (!height && !width) {
        height = band_height(rows, side, false);
        width = height && rows->packed ? part_width(context, rows, ' ') : 0;
        if (!width || height * width != side)
            return;
    }
    const bool is_whole = height && width;
    height = height ? height : side / width;
    width = width ? width : side / height;
    const Evidence evidence = look_for_misreading(context, puzzle);
    if ((evidence.box_height == height && evidence.box_width == width) ||
        (!evidence.refused && !evidence.box_height && !is_whole))
        return;
    reading_imply(context, puzzle, "h", height);
    const Evidence with_h = look_for_misreading(context, puzzle);
    if (with_h.box_height == height && with_h.box_width == width) {
        reading_note(context, "the boxes are drawn %d high, so h=%d", height, height);
        return;
    }
    puzzle->settings.count--;
    const char *difference =
        format_string(context->scope, "the boxes are drawn %d high and %d wide, unlike those of %s",
                      height, width, context->rules->name);
    if (evidence.box_height && !settings_find(context->expectation->settings, "h"))
        REFUSE(context, "%s; remove the lines to keep those", difference);
    reading_note(context, "%s", difference);
}

static void read_grid(Scope *scope, void *data) {
    (void)scope;
    Candidate *candidate = data;
    ReadContext *context = &candidate->context;
    CellTable table = table_of_candidate(candidate);
    refuse_spaces_as_blanks(context, &table);
    table.has_header = candidate->header.count > 0;
    const int closed = wants_frame(context) && candidate->header.numbers[0] != table.height ? 2 : 0;
    const Offset rim =
        shows_open_frame(context, &table) ? open_frame_size(&table) : (Offset){closed, closed};
    if (table.has_header)
        apply_header(context, &candidate->header, table.height - rim.rows,
                     table.width - rim.columns);
    context->has_givens_layer = candidate->layer.count > 0;
    if (reading_wants_regions(context) && has_clue_grid(context) && !context->has_givens_layer)
        refuse_clues_without_regions(context, &table);
    Puzzle *puzzle = puzzle_of_table(context, &table);
    if (context->has_givens_layer) {
        const CellTable layer = table_of_rows(context, candidate->layer.items, table.height);
        read_clues_or_givens(context, &layer, puzzle);
    }
    if (table.rows && table.height == table.width && table.width == puzzle->width &&
        !puzzle->regions && !context->subject)
        read_drawn_boxes(context, table.rows, puzzle);
    candidate->puzzle = puzzle;
}

/* The bands of a Sudoku are no rectangles, though each would obey the rules. */
static Standing standing_of(Candidate *grid) {
    const InputState *input = grid->context.input;
    const Evidence *evidence = &grid->evidence;
    grid->evidence = look_for_misreading(&grid->context, grid->puzzle);
    const bool is_stated = input->usual_height == grid->puzzle->height || input->forced;
    if (evidence->refused || (evidence->unbalanced && !is_stated) ||
        (grid->is_band && evidence->box_height))
        return STANDING_UNUSABLE;
    const bool is_cramped =
        grid->rows.count > 1 && is_too_wide_to_pack(&grid->context, grid->rows.items);
    return evidence->clashes || is_cramped ? STANDING_CLASHING : STANDING_SOUND;
}

/* Examining needs the ground model, which a square without a rival can spare. A solution needs only
 * its puzzle's size. */
void examine_grids(Candidates grids, bool has_rival) {
    int readable = has_rival;
    FOR_EACH (Candidate, grid, grids)
        readable += reading_attempt(&grid->context, read_grid, grid, &grid->evidence.failure);
    FOR_EACH (Candidate, grid, grids) {
        const bool is_sure =
            grid->context.subject || (readable == 1 && grid->preference == PREFERENCE_SQUARE);
        grid->standing = !grid->puzzle ? STANDING_UNUSABLE
                         : is_sure     ? STANDING_SOUND
                                       : standing_of(grid);
    }
}
