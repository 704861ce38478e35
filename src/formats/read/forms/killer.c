/* The two strings in which forums pass on a 9×9 Killer Sudoku. */
#include "formats/read/forms/game_id.h"

enum { SIDE = 9, CELLS = SIDE * SIDE, CAGE_NUMBERS = 256 };

/* A cage's sum stands in one of its cells, and each of the others points on towards that. */
static const char sums[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
static const char arrows[] = "`^'< >,v.";

static bool is_in_arrows(Span line) {
    for (int at = 0; at < line.length; at++)
        if (line.length != CELLS || line.bytes[at] == ' ' ||
            (!strchr(sums, line.bytes[at]) && !strchr(arrows, line.bytes[at])))
            return false;
    return has_byte(line, '<') && has_byte(line, '^');
}

static bool recognises(Span line) {
    return span_skip(&line, "3x3::k:") || span_skip(&line, "3x3:d:k:") || is_in_arrows(line);
}

/* Gives each cell a number: 256 times its cage's sum, or 0 for none, and which cage that is. */
static void follow_arrows(ReadContext *context, Span line, long long *codes) {
    for (int cell = 0; cell < CELLS; cell++) {
        int head = cell;
        for (int steps = 0; strchr(arrows, line.bytes[head]); steps++) {
            const int way = (int)(strchr(arrows, line.bytes[head]) - arrows);
            const int row = head / SIDE + way / 3 - 1, column = head % SIDE + way % 3 - 1;
            if (row < 0 || row >= SIDE || column < 0 || column >= SIDE || steps == CELLS)
                REFUSE(context, "the arrows from %s lead to no sum",
                       cell_name(context->scope, SIDE, cell));
            head = row * SIDE + column;
        }
        codes[cell] = (strchr(sums, line.bytes[head]) - sums) * CAGE_NUMBERS + head;
    }
}

/* The long string has those numbers themselves. */
static void read_codes(ReadContext *context, Span rest, long long *codes) {
    for (int cell = 0; cell < CELLS; cell++)
        if (!span_integer(span_cut(&rest, ':'), &codes[cell]) || codes[cell] < 0)
            REFUSE(context, "the Killer's string is cut off or damaged at number %d of %d",
                   cell + 1, CELLS);
    if (rest.length > 0)
        REFUSE(context, "the Killer's string goes on after its %d numbers", CELLS);
}

static Puzzle *read_killer(ReadContext *context, Span line) {
    Scope *scope = context->scope;
    long long *codes = NEW_ARRAY(scope, long long, CELLS);
    const bool has_diagonals = span_skip(&line, "3x3:d:k:");
    if (has_diagonals || span_skip(&line, "3x3::k:"))
        read_codes(context, line, codes);
    else if (is_in_arrows(line))
        follow_arrows(context, line, codes);
    else
        REFUSE(context, "a Killer's string is 81 sums and arrows, or starts with `3x3::k:`");
    Decoded decoded = {find_game(context, span_of("Solo")),
                       .puzzle = reading_puzzle(context, SIDE, SIDE)};
    PUSH(scope, decoded.kinds, "cage");
    Ints *cages = NEW_ARRAY(scope, Ints, CAGE_NUMBERS);
    for (int cell = 0; cell < CELLS; cell++)
        if (codes[cell] >= CAGE_NUMBERS)
            PUSH(scope, cages[codes[cell] % CAGE_NUMBERS], cell);
    for (const Ints *cage = cages; cage < cages + CAGE_NUMBERS; cage++) {
        if (cage->count == 0)
            continue;
        FOR_EACH (const int, cell, *cage)
            if (codes[*cell] != codes[cage->items[0]])
                REFUSE(context, "the cage at %s has two sums", cell_name(scope, SIDE, *cell));
        const long long sum = codes[cage->items[0]] / CAGE_NUMBERS;
        PUSH(scope, decoded.puzzle->clues,
             (Clue){.cells = *cage,
                    .values = COPY_ARRAY(scope, &sum, 1),
                    .value_count = 1,
                    .position = context->position});
    }
    const GameId id = {span_of("3x3"), .first = 3, .second = 3,
                       .flags = {'k', has_diagonals ? 'x' : '\0'}};
    return puzzle_of_game(context, decoded, &id);
}

const Form killer_form = {
    .name = "killer", .recognises = recognises, .read_line = read_killer, .names_rules = true};
