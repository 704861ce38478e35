#include "read/meaning.h"

void read_bare_grid(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const Puzzle *subject = context->subject;
    if (reading_wants_regions(context) ||
        (subject && subject->regions && reading_outline(context, puzzle)->symbols.count == 2 &&
         !holds_only_symbols(context, table, &reading_outline(context, puzzle)->symbols) &&
         table->tokens.count >= subject->region_count))
        read_regions(context, table, puzzle);
    else
        read_givens(context, table, puzzle);
}

Puzzle *puzzle_of_table(ReadContext *context, const CellTable *table) {
    Puzzle *puzzle = reading_puzzle(context, table->height, table->width);
    read_bare_grid(context, table, puzzle);
    return puzzle;
}

void read_marks(ReadContext *context, const int *marks, Puzzle *puzzle) {
    const int symbol_count = reading_outline(context, puzzle)->symbols.count;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if (marks[cell] > 0 && symbol_count != 2)
            REFUSE(context, "the puzzle is marked with trees, but %s has %d symbols; `trees` fits",
                   context->expectation->rules_name, symbol_count);
        if (puzzle->givens[cell] != HOLE && (marks[cell] > 0 || context->expectation->filled))
            puzzle->givens[cell] = marks[cell] == 2;
    }
}
