/* A run of empty places may go on from one side to the next, so one part has all its sides. */
#include "formats/links/body.h"

typedef struct {
    Part part; /* with this side */
    int lines; /* that meet it */
    int depth; /* the entries of one line */
    int first; /* among the entries of all sides */
} Side;

typedef struct {
    Side items[DIRECTIONS];
    int count, entry_count;
} Sides;

/* In the order of Direction. A list has room for as many runs as fit in its line. */
static Sides sides_of(const Puzzle *puzzle, const Part *part) {
    Sides sides = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!part->has_far_sides && (direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT))
            continue;
        Side side = {*part, side_length(puzzle, (Direction)direction), 1, sides.entry_count};
        side.part.side = (Direction)direction;
        if (part->shape == &side_lists)
            side.depth = (puzzle_cell_count(puzzle) / side.lines + 1) / 2;
        sides.items[sides.count++] = side;
        sides.entry_count += side.lines * side.depth;
    }
    return sides;
}

static void write_numbers(BodyWriter *writer, const Part *part) {
    const Sides sides = sides_of(writer->puzzle, part);
    Ints entries = {0};
    for (const Side *side = sides.items; side < sides.items + sides.count; side++) {
        const int *shown = show_clues(writer, &side->part, side->lines);
        for (int line = 0; line < side->lines; line++)
            PUSH(writer->out->scope, entries, shown[line]);
    }
    put_entries(writer, part->codec, entries.items, entries.count);
}

/* A line without numbers is an empty one. */
static void read_list(BodyReader *reader, const Side *side, int line, const int *entries) {
    long long *values = NEW_ARRAY(reader->scope, long long, side->depth);
    int count = 0;
    for (int i = side->depth - 1; i >= 0; i--) {
        if (entries[i] == BARE_ENTRY)
            fail_at(reader->scope, reader->puzzle->position,
                    "the link has a `?` in a list, which a clue cannot express");
        if (entries[i] > 0)
            values[count++] = entries[i];
    }
    add_entry_as_clue(reader, &side->part, line, BARE_ENTRY);
    Clue *clue = &reader->puzzle->clues.items[reader->puzzle->clues.count - 1];
    clue->values = values;
    clue->value_count = max_int(1, count);
}

static void read_sides(BodyReader *reader, const Part *part) {
    const Sides sides = sides_of(reader->puzzle, part);
    const int *entries = take_entries(reader, part->codec, sides.entry_count, "clues");
    for (const Side *side = sides.items; side < sides.items + sides.count; side++)
        for (int line = 0; line < side->lines; line++)
            if (part->shape == &side_lists)
                read_list(reader, side, line, &entries[side->first + line * side->depth]);
            else
                add_entry_as_clue(reader, &side->part, line, entries[side->first + line]);
}

static bool show_list(const Side *side, const Clue *clue, int *entries) {
    if (clue->value_count == 1 && clue->values[0] == 0)
        return true;
    if (clue->value_count == 0 || clue->value_count > side->depth)
        return false;
    for (int i = 0; i < clue->value_count; i++) {
        if (clue->values[i] < 1 || clue->values[i] > side->part.codec->largest)
            return false;
        entries[clue->value_count - 1 - i] = (int)clue->values[i];
    }
    return true;
}

static void write_lists(BodyWriter *writer, const Part *part) {
    const Sides sides = sides_of(writer->puzzle, part);
    const Clues clues = writer->puzzle->clues;
    int *entries = new_filled_ints(writer->out->scope, sides.entry_count, NO_ENTRY);
    for (const Side *side = sides.items; side < sides.items + sides.count; side++) {
        int found = 0;
        for (int i = 0; i < clues.count; i++) {
            const Clue *clue = &clues.items[i];
            if (!belongs_to_part(writer, &side->part, clue))
                continue;
            found++;
            writer->shows_clue[i] =
                show_list(side, clue, &entries[side->first + clue->place * side->depth]);
        }
        if (found < side->lines)
            fail(writer->out->scope, STATUS_BAD_INPUT,
                 "a link needs a clue for every line at the %s, and %d of the %d have none",
                 side_word(side->part.side), side->lines - found, side->lines);
    }
    put_entries(writer, part->codec, entries, sides.entry_count);
}

const PartShape side_numbers = {read_sides, write_numbers}, side_lists = {read_sides, write_lists};
