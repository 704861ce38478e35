/* A candidate's rows as one grid. */
#include "base/limits.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"
#include "formats/read/typed/boxes.h"
#include "formats/read/typed/candidate.h"
#include "formats/read/typed/one_line.h"

#include <stddef.h>

/* A frame's first and last rows may lack their corners. */
static void add_corners(Scope *scope, Rows rows) {
    for (Row *row = rows.items; rows.count > 2 && row < rows.items + rows.count;
         row += rows.count - 1) {
        if (row->count + 2 != rows.items[1].count)
            continue;
        Span *cells = NEW_ARRAY(scope, Span, row->count + 2);
        memcpy(cells + 1, row->cells, (size_t)row->count * sizeof *cells);
        row->cells = cells;
        row->count += 2;
    }
}

/* Under a header, all the cells may be on one line. */
static CellTable table_of_candidate(Candidate *candidate) {
    ReadContext *context = &candidate->context;
    const Row *rows = candidate->rows.items;
    if (wants_frame(context))
        add_corners(context->scope, candidate->rows);
    const long long *stated = candidate->header.numbers;
    if (candidate->header.count == 0 || candidate->rows.count > 1 || stated[0] == 1)
        return table_of_rows(context, rows, candidate->rows.count);
    const bool has_size = candidate->header.count > 1 && square_side(rows->count) != stated[0];
    return table_of_square(context, *rows,
                           has_size ? reading_puzzle(context, stated[0], stated[1]) : NULL);
}

static bool lines_up(const Row *row, const Row *other, int column) {
    const Span cell = row->cells[column], above = other->cells[column];
    const ptrdiff_t shift = (cell.bytes - row->text.bytes) - (above.bytes - other->text.bytes);
    return shift == 0 || shift == above.length - cell.length;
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
            const Span *cell = &row->cells[column];
            is_padded |= column > 0 ? cell->bytes > cell[-1].bytes + cell[-1].length + 1
                                    : table->width == 1 && cell->bytes > row->text.bytes;
            is_uneven |=
                row > table->rows && (row->gap >= GAP_BLANK || !lines_up(row, row - 1, column));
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

static void read_grid(Scope *scope, void *data) {
    (void)scope;
    Candidate *candidate = data;
    ReadContext *context = &candidate->context;
    CellTable table = table_of_candidate(candidate);
    refuse_spaces_as_blanks(context, &table);
    table.has_header = candidate->header.count > 0;
    const int frame = wants_frame(context) && candidate->header.numbers[0] != table.height ? 2 : 0;
    if (table.has_header)
        apply_header(context, &candidate->header, table.height - frame, table.width - frame);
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

void parse_grid(Candidate *candidate) {
    if (reading_attempt(&candidate->context, read_grid, candidate, &candidate->failure))
        candidate->standing = STANDING_SOUND;
}

/* A solution needs only its puzzle's size. The bands of a Sudoku are no rectangles, though each
 * would obey the rules. */
void examine_grid(Candidate *candidate) {
    ReadContext *context = &candidate->context;
    const Puzzle *puzzle = candidate->puzzle;
    if (!puzzle || context->subject)
        return;
    const MisreadEvidence *evidence = &candidate->evidence;
    candidate->evidence = look_for_misreading(context, puzzle);
    candidate->evidence.unbalanced &=
        context->input->usual_height != puzzle->height && !context->input->forced;
    if (evidence->refused || evidence->unbalanced || (candidate->is_band && evidence->box_height))
        candidate->standing = STANDING_UNUSABLE;
    else if (evidence->clashes || evidence->scattered ||
             (candidate->rows.items[0].packed && is_too_wide_to_pack(context, puzzle->width)))
        candidate->standing = STANDING_CLASHING;
}
