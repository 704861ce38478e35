#include "formats/read/meaning.h"

void place_givens(ReadContext *context, const CellTable *table, const int *meanings,
                  Puzzle *puzzle) {
    const int cell_count = table->height * table->width;
    for (int cell = 0; cell < cell_count; cell++) {
        const int meaning = meanings[table->cells[cell]], earlier = puzzle->givens[cell];
        if (meaning == UNDECIDED)
            continue;
        if (earlier != UNDECIDED && earlier != meaning)
            fail_at(context->scope, table_position(context, table, cell), "%s at %s, where %s",
                    quoted(context->scope, table->tokens.items[table->cells[cell]].text),
                    place_name(context->scope, table->width, cell),
                    earlier == HOLE ? "the puzzle has a hole" : "the puzzle gives another symbol");
        if (meaning == HOLE && puzzle->regions)
            puzzle->regions[cell] = HOLE;
        puzzle->givens[cell] = meaning;
    }
}

void read_givens(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const Symbols *symbols = &reading_outline(context, puzzle)->symbols;
    place_givens(context, table, find_meanings(context, table, symbols), puzzle);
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
