/* Solo's IDs: Sudoku with boxes or a jigsaw's regions, and perhaps diagonals. */
#include "formats/read/forms/id_genre.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"

static void decode_givens(ReadContext *context, Span text, Puzzle *puzzle) {
    const int side = puzzle->width, cell_count = puzzle_cell_count(puzzle);
    int cell = 0;
    while (text.length > 0) {
        long long number;
        const Span before = text;
        if (is_lower(text.bytes[0]) || text.bytes[0] == '_') {
            cell += text.bytes[0] == '_' ? 0 : text.bytes[0] - 'a' + 1;
            text = span_from(text, 1);
        } else if (!cut_number(&text, &number) || number < 1 || number > side) {
            REFUSE(context, "the ID's givens must be from 1 to %d, but go on with %s", side,
                   quoted(context->scope, before));
        } else if (cell++ < cell_count) {
            puzzle->givens[cell - 1] = (int)number - 1;
        }
    }
    if (cell != cell_count)
        REFUSE(context, "the ID is %s: it describes %d cells, and a %d×%d grid has %d",
               cell < cell_count ? "cut off" : "too long", cell, side, side, cell_count);
}

/* How many edges the text describes, of which the last is a dummy wall. */
static int decode_walls(Span text, int side, int open_for_z, Walls walls) {
    const int half = side * (side - 1);
    int edge = 0;
    for (int at = 0; at < text.length; at++) {
        const char letter = text.bytes[at];
        edge += letter == '_' ? 0 : letter == 'z' ? open_for_z : letter - 'a' + 1;
        if (letter == 'z' || edge++ >= 2 * half)
            continue;
        const int line = (edge - 1) % half / (side - 1), place = (edge - 1) % half % (side - 1);
        if (edge <= half)
            walls.right[line * side + place] = true;
        else
            walls.below[place * side + line] = true;
    }
    return edge;
}

static void read_jigsaw(ReadContext *context, Span text, Puzzle *puzzle) {
    const int side = puzzle->width, wanted = 2 * side * (side - 1) + 1;
    for (int at = 0; at < text.length; at++)
        if (!is_lower(text.bytes[at]) && text.bytes[at] != '_')
            REFUSE(context, "the ID's walls may hold only a-z and `_`, but go on with %s",
                   quoted(context->scope, span_from(text, at)));
    Walls walls = walls_new(context->scope, puzzle);
    const int edges = decode_walls(text, side, 26, walls);
    if (edges != wanted) {
        walls = walls_new(context->scope, puzzle);
        if (decode_walls(text, side, 25, walls) != wanted)
            REFUSE(context, "the ID is %s: its walls describe %d edges, and a %d×%d grid has %d",
                   edges < wanted ? "cut off" : "too long", max_int(0, edges - 1), side, side,
                   wanted - 1);
    }
    puzzle_set_regions(context->scope, puzzle, enclosed_areas(context->scope, puzzle, walls));
    require_region_count(context, puzzle, side);
}

static IdGenre genre_of(Scope *scope, const GameId *id, int side) {
    const char *plain = id->jigsaw ? "use jigsaw" : "use sudoku";
    const char *crossed = format_string(scope, "%s\neach main_diagonal: all different", plain);
    IdGenre genre = {.genre = id->diagonals ? crossed : plain};
    genre.trait = format_string(
        scope, "Solo with%s diagonals and with %s", id->diagonals ? "" : "out",
        id->jigsaw ? "a jigsaw's regions"
                   : format_string(scope, "boxes %lld high and %lld wide", id->first, id->second));
    if (id->jigsaw) {
        genre.fitting =
            id->diagonals ? "`use jigsaw` with `each main_diagonal: all different`" : "`jigsaw`";
    } else {
        genre.fitting =
            format_string(scope, "`sudoku%s`, with h=%lld", id->diagonals ? "-x" : "", id->first);
        PUSH(scope, genre.settings, (Setting){"h", id->first, false});
    }
    if (!id->diagonals)
        PUSH(scope, genre.rivals, crossed);
    /* Boxes that are whole lines make a Latin square, which has no others. */
    for (int high = 2; (id->first == 1 || id->second == 1) && high < side; high++)
        if (side % high == 0)
            PUSH(scope, genre.rivals,
                 format_string(scope, "use sudoku\neach box(%d, %d): all different", high,
                               side / high));
    return genre;
}

Puzzle *read_solo(ReadContext *context, const GameId *id) {
    const long long side = id->first * (id->second ? id->second : 1);
    Puzzle *puzzle = reading_puzzle(context, side, side);
    if (!id->jigsaw)
        reading_imply(context, puzzle, "h", id->first);
    Span walls = id->description;
    decode_givens(context, id->jigsaw ? span_cut(&walls, ',') : id->description, puzzle);
    if (id->jigsaw)
        read_jigsaw(context, walls, puzzle);
    if (!is_accepted(context, id)) {
        const IdGenre genre = genre_of(context->scope, id, puzzle->width);
        require_genre(context, id, puzzle, &genre);
    }
    return puzzle;
}
