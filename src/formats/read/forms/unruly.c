/* Unruly's IDs: each letter skips some undecided cells, and its case says what comes next. */
#include "formats/read/forms/id_genre.h"
#include "formats/read/scan.h"
#include "formats/read/table.h"

static void decode_givens(ReadContext *context, Span letters, Puzzle *puzzle) {
    const int cell_count = puzzle_cell_count(puzzle);
    int cell = 0;
    for (int at = 0; at < letters.length; at++) {
        const char letter = letters.bytes[at];
        if (!is_letter(letter))
            REFUSE(context, "an Unruly ID holds only letters, but this goes on with %s",
                   quoted(context->scope, span_from(letters, at)));
        const int skipped = (letter | 0x20) - 'a';
        cell += skipped;
        if (skipped < 'z' - 'a' && cell++ < cell_count)
            puzzle->givens[cell - 1] = is_upper(letter);
    }
    /* The last letter places a dummy just past the grid. */
    if (cell != cell_count + 1)
        REFUSE(context, "the ID is %s: it describes %d cells, and a %d×%d grid has %d",
               cell <= cell_count ? "cut off" : "too long", max_int(0, cell - 1), puzzle->height,
               puzzle->width, cell_count);
}

Puzzle *read_unruly(ReadContext *context, const GameId *id) {
    Puzzle *puzzle = reading_puzzle(context, id->second, id->first);
    decode_givens(context, id->description, puzzle);
    if (is_accepted(context, id))
        return puzzle;
    IdGenre genre = {.genre = id->distinct ? "use takuzu" : "use unruly",
                     .trait = id->distinct ? "Unruly with distinct rows and columns"
                                           : "Unruly in which rows and columns may repeat",
                     .fitting = id->distinct ? "`takuzu`" : "`unruly`"};
    if (!id->distinct)
        PUSH(context->scope, genre.rivals, "use takuzu");
    require_genre(context, id, puzzle, &genre);
    return puzzle;
}
