/* A candidate's rows as one grid. */
#include "base/limits.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"
#include "formats/read/typed/boxes.h"
#include "formats/read/typed/candidate.h"
#include "formats/read/typed/one_line.h"

/* Under a header, all the cells may be on one line. */
static CellTable table_of_candidate(Candidate *candidate) {
    ReadContext *context = &candidate->context;
    const Row *rows = candidate->rows.items;
    const long long *stated = candidate->header.numbers;
    if (candidate->header.count == 0 || candidate->rows.count > 1 || stated[0] == 1)
        return table_of_rows(context, rows, candidate->rows.count);
    const bool has_size = candidate->header.count > 1 && square_side(rows->count) != stated[0];
    return table_of_square(context, *rows,
                           has_size ? reading_puzzle(context, stated[0], stated[1]) : NULL);
}

static void read_grid(Scope *scope, void *data) {
    (void)scope;
    Candidate *candidate = data;
    ReadContext *context = &candidate->context;
    CellTable table = table_of_candidate(candidate);
    table.has_header = candidate->header.count > 0;
    Puzzle *puzzle = reading_puzzle(context, table.height, table.width);
    if (table.has_header)
        apply_header(context, &candidate->header, puzzle);
    context->has_givens_layer = candidate->givens.count > 0;
    read_bare_grid(context, &table, puzzle);
    if (context->has_givens_layer) {
        const CellTable givens = table_of_rows(context, candidate->givens.items, table.height);
        if (givens.width != table.width)
            REFUSE(context, "the givens are %d wide, but the regions are %d", givens.width,
                   table.width);
        read_givens(context, &givens, puzzle);
    }
    if (table.rows && table.height == table.width && !puzzle->regions && !context->subject)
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
    candidate->evidence.unbalanced &= context->input->usual_height != puzzle->height;
    if (evidence->refused || evidence->unbalanced || (candidate->is_band && evidence->box_height))
        candidate->standing = STANDING_FAILED;
    else if (evidence->clashes || evidence->scattered ||
             (candidate->rows.items[0].packed && is_too_wide_to_pack(context, puzzle->width)))
        candidate->standing = STANDING_DOUBTFUL;
}
