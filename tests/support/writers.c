#include "support/writers.h"

Puzzle *random_regions(Scope *scope, Random *random, int height, int width, int count) {
    Puzzle *puzzle = puzzle_new(scope, height, width, (Position){0});
    const int cell_count = height * width;
    int *regions = new_filled_ints(scope, cell_count, UNDECIDED);
    for (int filled = 0; filled < cell_count;) {
        const int cell = random_below(random, cell_count), way = random_below(random, 4);
        const int row = cell / width + (way == 0) - (way == 1);
        const int column = cell % width + (way == 2) - (way == 3);
        const bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
        if (regions[cell] != UNDECIDED || (filled >= count && !is_inside))
            continue;
        regions[cell] = filled < count ? filled : regions[row * width + column];
        filled += regions[cell] != UNDECIDED;
    }
    puzzle_set_regions(scope, puzzle, regions);
    return puzzle;
}

void add_random_givens(Random *random, Puzzle *puzzle, int symbol_count, int rarity) {
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (random_below(random, rarity) == 0)
            puzzle->givens[cell] = random_below(random, symbol_count);
}

/* Between left and right neighbours row by row, then upper and lower ones column by column. */
static Ints edge_walls(Scope *scope, const Puzzle *puzzle) {
    const int side = puzzle->width, *regions = puzzle->regions;
    Ints walls = {0};
    for (int row = 0; row < side; row++)
        for (int column = 0; column + 1 < side; column++)
            PUSH(scope, walls, regions[row * side + column] != regions[row * side + column + 1]);
    for (int column = 0; column < side; column++)
        for (int row = 0; row + 1 < side; row++)
            PUSH(scope, walls, regions[row * side + column] != regions[(row + 1) * side + column]);
    return walls;
}

void write_sbn(Text *out, const Puzzle *puzzle, int k) {
    const char *digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    const int side = puzzle->width, cell_count = side * side;
    bool has_marks = false;
    for (int cell = 0; cell < cell_count; cell++)
        has_marks |= puzzle->givens[cell] >= 0;
    text_format(out, "%c%c%c%c", digits[side], digits[side], digits[k], has_marks ? 'e' : 'W');
    const Ints walls = edge_walls(out->scope, puzzle);
    for (int i = 0, digit = 0; i < walls.count; i++) {
        digit = 2 * digit + walls.items[i];
        if ((walls.count - 1 - i) % 6 == 0) {
            text_add_char(out, digits[digit]);
            digit = 0;
        }
    }
    for (int first = -2; has_marks && first < cell_count; first += 3) {
        int digit = 0;
        for (int cell = first; cell < first + 3; cell++)
            digit = 4 * digit + (cell >= 0 && cell < cell_count ? puzzle->givens[cell] + 1 : 0);
        text_add_char(out, digits[digit]);
    }
}

void write_pzprv3(Text *out, const Puzzle *puzzle, int k, char newline) {
    const int width = puzzle->width, first = out->length;
    text_format(out, "pzprv3\nstarbattle\n%d\n%d\n%d\n%d\n", puzzle->height, width, k,
                puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        text_format(out, "%d %s", puzzle->regions[cell], (cell + 1) % width ? "" : "\n");
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        text_format(out, "%c %s", ".+#"[puzzle->givens[cell] + 1], (cell + 1) % width ? "" : "\n");
    for (int at = first; at < out->length; at++)
        if (out->bytes[at] == '\n')
            out->bytes[at] = newline;
}

void write_facts(Text *out, Random *random, const Puzzle *puzzle) {
    const int cell_count = puzzle_cell_count(puzzle), width = puzzle->width;
    int *order = NEW_ARRAY(out->scope, int, cell_count);
    for (int cell = 0; cell < cell_count; cell++)
        order[cell] = cell;
    random_shuffle(random, order, cell_count);
    for (int i = 0; i < cell_count; i++)
        text_format(out, "c(%d,%d,%d).%c", order[i] % width + 1, order[i] / width + 1,
                    puzzle->regions[order[i]] + 1, random_below(random, 4) ? ' ' : '\n');
}

void write_unruly(Text *out, const Puzzle *puzzle) {
    const int cell_count = puzzle_cell_count(puzzle);
    for (int cell = 0, run = 0; cell <= cell_count; cell++, run++) {
        const int given = cell < cell_count ? puzzle->givens[cell] : 0;
        if (given == UNDECIDED)
            continue;
        for (; run > 24; run -= 25)
            text_add_char(out, given ? 'Z' : 'z');
        text_add_char(out, (char)((given ? 'A' : 'a') + run));
        run = -1;
    }
}

static void write_solo_walls(Text *out, const Puzzle *puzzle, int open_for_z) {
    const Ints walls = edge_walls(out->scope, puzzle);
    text_add_char(out, ',');
    for (int i = 0, run = 0; i <= walls.count; i++, run++) {
        if (i < walls.count && !walls.items[i])
            continue;
        for (; run > 25; run -= open_for_z)
            text_add_char(out, 'z');
        text_add_char(out, (char)(run ? 'a' + run - 1 : '_'));
        run = -1;
    }
}

void write_solo(Text *out, const Puzzle *puzzle, int open_for_z) {
    const int cell_count = puzzle_cell_count(puzzle);
    for (int cell = 0, run = 0; cell <= cell_count; cell++, run++) {
        if (cell < cell_count && puzzle->givens[cell] == UNDECIDED)
            continue;
        if (run == 0 && cell > 0 && cell < cell_count)
            text_add_char(out, '_');
        for (; run > 0; run -= 26)
            text_add_char(out, (char)('a' + min_int(run, 26) - 1));
        if (cell < cell_count)
            text_add_integer(out, puzzle->givens[cell] + 1);
        run = -1;
    }
    if (puzzle->regions)
        write_solo_walls(out, puzzle, open_for_z);
}
