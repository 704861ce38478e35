/* The link's grid lacks the top row and the left column, which are black. Their sums come last, and
 * only those that a white cell follows. The site wants different digits in a run even if it has no
 * sum; our rules want them where there is a clue, so such a run has a bare one. A
 * sum that no white cell follows stays in the link, but the site neither shows nor checks it. */
#include "formats/links/body.h"

enum { ACROSS, DOWN, WAYS };

/* Whether that many white cells follow the cell that way. */
static bool starts_run(const Puzzle *puzzle, int cell, int way, int length) {
    const Geometry geometry = {.height = puzzle->height, .width = puzzle->width};
    for (int i = 0; i < length; i++) {
        cell = cell_beside(&geometry, cell, way == ACROSS ? DIRECTION_RIGHT : DIRECTION_DOWN);
        if (cell == NO_SITE || puzzle->givens[cell] == HOLE)
            return false;
    }
    return true;
}

static bool is_on_rim(const Puzzle *puzzle, int cell) {
    return cell < puzzle->width || cell % puzzle->width == 0;
}

/* The cells of the rim whose sums that way are in the link. */
static Ints rim_cells(Scope *scope, const Puzzle *puzzle, int way) {
    Ints cells = {0};
    for (int i = 1; i < (way == DOWN ? puzzle->width : puzzle->height); i++) {
        const int cell = way == DOWN ? i : i * puzzle->width;
        if (starts_run(puzzle, cell, way, 1))
            PUSH(scope, cells, cell);
    }
    return cells;
}

static void read_sums(BodyReader *reader, const Part *part) {
    Puzzle *puzzle = reader->puzzle;
    const int count = puzzle_cell_count(puzzle);
    const int *entry = take_entries(reader, part->codec,
                                    WAYS * (puzzle->height - 1) * (puzzle->width - 1), "sums");
    int *sums[WAYS] = {new_filled_ints(reader->scope, count, BARE_ENTRY),
                       new_filled_ints(reader->scope, count, BARE_ENTRY)};
    for (int cell = 0; cell < count; cell++) {
        for (int way = DOWN; way >= ACROSS && !is_on_rim(puzzle, cell); way--)
            sums[way][cell] = *entry++;
        puzzle->givens[cell] = sums[DOWN][cell] == NO_ENTRY ? UNDECIDED : HOLE;
    }
    for (int way = DOWN; way >= ACROSS; way--) {
        const Ints rim = rim_cells(reader->scope, puzzle, way);
        entry = take_entries(reader, &kakuro_sums_codec, rim.count, "sums on the rim");
        for (int i = 0; i < rim.count; i++)
            sums[way][rim.items[i]] = entry[i];
    }
    for (int way = ACROSS; way <= DOWN; way++)
        for (int cell = 0; cell < count; cell++)
            if (starts_run(puzzle, cell, way, sums[way][cell] == BARE_ENTRY ? 2 : 1))
                add_entry_as_clue(reader, &(Part){.kind = way}, cell, sums[way][cell]);
}

/* For each cell, what the link says of it that way. */
static const int *show_sums(BodyWriter *writer, const Part *part, int way) {
    Scope *scope = writer->out->scope;
    const Puzzle *puzzle = writer->puzzle;
    int *sums =
        show_clues(writer, &(Part){.codec = part->codec, .kind = way}, puzzle_cell_count(puzzle));
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const bool is_black = puzzle->givens[cell] == HOLE;
        const bool is_sound =
            !is_black ? sums[cell] == NO_ENTRY && !is_on_rim(puzzle, cell)
            : sums[cell] == NO_ENTRY
                ? !starts_run(puzzle, cell, way, 2)
                : sums[cell] == BARE_ENTRY || (sums[cell] > 0 && starts_run(puzzle, cell, way, 1));
        if (!is_sound)
            fail(
                scope, STATUS_BAD_INPUT,
                "a link needs black cells along the top and the left, and one with a sum from 1 to "
                "%d before each run, but %s is otherwise",
                part->codec->largest, cell_name(scope, puzzle->width, cell));
        writer->shows_given[cell] = is_black;
        sums[cell] = is_black && sums[cell] == NO_ENTRY ? BARE_ENTRY : sums[cell];
    }
    return sums;
}

static void write_sums(BodyWriter *writer, const Part *part) {
    Scope *scope = writer->out->scope;
    const Puzzle *puzzle = writer->puzzle;
    const int *across = show_sums(writer, part, ACROSS);
    const int *sums[WAYS] = {across, show_sums(writer, part, DOWN)};
    Ints entries = {0};
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        for (int way = DOWN; way >= ACROSS && !is_on_rim(puzzle, cell); way--)
            PUSH(scope, entries, sums[way][cell]);
    put_entries(writer, part->codec, entries.items, entries.count);
    for (int way = DOWN; way >= ACROSS; way--) {
        const Ints rim = rim_cells(scope, puzzle, way);
        FOR_EACH (const int, cell, rim)
            put_entries(writer, &kakuro_sums_codec, &sums[way][*cell], 1);
    }
}

const PartShape kakuro_sums = {read_sums, write_sums};
