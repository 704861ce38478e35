#include "formats/genre/genre.h"
#include "formats/links/body.h"

static void read_stars(BodyReader *reader, const Part *part) {
    (void)part;
    long long stars = 1;
    if (!reader->is_blank && (!span_integer(span_cut(&reader->rest, '/'), &stars) || stars < 0))
        fail_at(reader->scope, reader->puzzle->position,
                "the link has no number where the number of stars should be");
    PUSH(reader->scope, reader->puzzle->settings, (Setting){"k", stars, true});
}

/* With too few cells in a row for its stars, only the parameter tells their number. */
static void write_stars(BodyWriter *writer, const Part *part) {
    (void)part;
    const int stars = star_count(writer->out->scope, writer->model);
    const Setting *k = settings_find(&writer->model->parameters, "k");
    text_format(writer->out, "%lld/", stars > 0 ? stars : k ? k->value : 1);
}

const PartShape stars_in_a_line = {read_stars, write_stars};

Walls walls_of_bits(Scope *scope, const Puzzle *puzzle, const int *right, const int *below) {
    const Walls walls = walls_new(scope, puzzle);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        walls.right[cell] = (cell + 1) % puzzle->width != 0 && right[cell - cell / puzzle->width];
        walls.below[cell] = cell + puzzle->width < puzzle_cell_count(puzzle) && below[cell];
    }
    return walls;
}

static void read_walls(BodyReader *reader, const Part *part) {
    Puzzle *puzzle = reader->puzzle;
    const int height = puzzle->height, width = puzzle->width;
    const int *right = take_entries(reader, part->codec, height * (width - 1), "upright walls");
    const int *below = take_entries(reader, part->codec, (height - 1) * width, "level walls");
    const Walls walls = walls_of_bits(reader->scope, puzzle, right, below);
    puzzle_set_regions(reader->scope, puzzle, enclosed_areas(reader->scope, puzzle, walls));
    const int *regions = puzzle->regions;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        reader->has_inner_walls |= (walls.right[cell] && regions[cell] == regions[cell + 1]) ||
                                   (walls.below[cell] && regions[cell] == regions[cell + width]);
}

static void write_walls(BodyWriter *writer, const Part *part) {
    Scope *scope = writer->out->scope;
    const Puzzle *puzzle = writer->puzzle;
    const int *pieces = region_pieces(scope, puzzle);
    for (int region = 0; region < puzzle->region_count; region++)
        if (pieces[region] > 1)
            fail(scope, STATUS_BAD_INPUT,
                 "a link cannot show split regions, and region %s is in %d pieces",
                 puzzle->labels[region], pieces[region]);
    const Walls walls = walls_of_regions(scope, puzzle);
    Ints right = {0}, below = {0};
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if ((cell + 1) % puzzle->width != 0)
            PUSH(scope, right, walls.right[cell]);
        if (cell + puzzle->width < puzzle_cell_count(puzzle))
            PUSH(scope, below, walls.below[cell]);
    }
    put_entries(writer, part->codec, right.items, right.count);
    put_entries(writer, part->codec, below.items, below.count);
}

const PartShape region_walls = {read_walls, write_walls};

/* The regions come in the order of their first cells. The site counts a wall within a room as one
 * that a line of cells crosses, which regions cannot say. */
static void read_numbers(BodyReader *reader, const Part *part) {
    const Puzzle *puzzle = reader->puzzle;
    if (reader->has_inner_walls)
        fail_at(reader->scope, puzzle->position,
                "the link has a wall within a room, which regions cannot express");
    const int *entries = take_entries(reader, part->codec, puzzle->region_count, "rooms");
    for (int cell = 0, next = 0; next < puzzle->region_count; cell++)
        if (puzzle->regions[cell] == next)
            add_entry_as_clue(reader, part, cell, entries[next++]);
}

static void write_numbers(BodyWriter *writer, const Part *part) {
    Scope *scope = writer->out->scope;
    const Puzzle *puzzle = writer->puzzle;
    const int *of_cell = show_clues(writer, part, puzzle_cell_count(puzzle));
    int *ranks = new_filled_ints(scope, puzzle->region_count, -1);
    Ints entries = {0};
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int region = puzzle->regions[cell];
        if (region != HOLE && ranks[region] < 0) {
            ranks[region] = entries.count;
            PUSH(scope, entries, NO_ENTRY);
        }
        if (region != HOLE && of_cell[cell] != NO_ENTRY)
            entries.items[ranks[region]] = of_cell[cell];
    }
    put_entries(writer, part->codec, entries.items, entries.count);
}

const PartShape region_numbers = {read_numbers, write_numbers};
