/* A Kakuro as it is printed: `17\23` is a black cell with the sum down and the sum across. */
#include "formats/read/meaning.h"

static int kind_on_cell(const ReadContext *context, const char *name) {
    const ClueKinds kinds = context->rules->clue_kinds;
    const int kind = clue_kind_named(kinds, span_of(name));
    return kind >= 0 && kinds.items[kind].placement == ON_CELL ? kind : -1;
}

bool shows_split_cells(const ReadContext *context, const CellTable *table) {
    FOR_EACH (const Token, token, table->tokens)
        if (has_byte(token->text, '\\'))
            return kind_on_cell(context, "across") >= 0 && kind_on_cell(context, "down") >= 0;
    return false;
}

/* A sum with no white cell after it shows that the halves, or black and white, are the other way
 * round. */
static void read_sums(ReadContext *context, const CellTable *table, bool is_down, Puzzle *puzzle) {
    ClueList list =
        clue_list_open(context, puzzle, kind_on_cell(context, is_down ? "down" : "across"));
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        Span across = text_at(table, cell);
        const Span down = has_byte(across, '\\') ? span_cut(&across, '\\') : (Span){0};
        const Span half = span_trim(is_down ? down : across);
        long long sum;
        if (!down.bytes || half.length == 0 || is_blank_mark(half) || span_is(half, "#"))
            continue;
        if (!span_integer(half, &sum))
            refuse_cell(context, table, cell, " is no pair of sums, such as `17\\23` or `\\4`");
        if (sum == 0)
            continue;
        const int next = cell + (is_down ? puzzle->width : 1);
        if ((is_down ? next >= puzzle_cell_count(puzzle) : next % puzzle->width == 0) ||
            puzzle->givens[next] == HOLE)
            refuse_cell(
                context, table, cell,
                " has a sum that no white cell follows; write DOWN\\ACROSS, and `.` for white");
        clue_list_add(&list, (Clue){.place = cell,
                                    .values = COPY_ARRAY(context->scope, &sum, 1),
                                    .value_count = 1,
                                    .position = table_position(context, table, cell)});
    }
}

Puzzle *puzzle_of_split_cells(ReadContext *context, const CellTable *table) {
    Puzzle *puzzle = reading_puzzle(context, table->height, table->width);
    Span *cells = NEW_ARRAY(context->scope, Span, puzzle_cell_count(puzzle));
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const Span text = text_at(table, cell);
        const bool is_black =
            has_byte(text, '\\') || is_one_of(text, "@#xX*B") || span_is(text, "XX");
        if (!is_black && (cell < table->width || cell % table->width == 0))
            refuse_cell(context, table, cell,
                        " has no room for its sum; write `\\` or `#` if it is black");
        cells[cell] = is_black ? span_of("@") : text;
    }
    CellTable givens = table_of_cells(context, table->height, table->width, cells);
    givens.rows = table->rows;
    givens.has_header = true;
    read_givens(context, &givens, puzzle);
    read_sums(context, table, false, puzzle);
    read_sums(context, table, true, puzzle);
    return puzzle;
}
