/* The finder of boards, on pictures that the input draws: every ten bytes are a box or a board. A
 * file's checksums would keep most changes from ever reaching it. */
#include "formats/read/screenshot/board.h"
#include "support/screens.h"
#include "system/fuzz/harness.h"

#include <stdlib.h>

enum { STEP = 10, MOST_STEPS = 24 };

static void draw_step(Scope *scope, Screen screen, const uint8_t *step) {
    if (step[0] % 2) {
        fill_box(screen, step[1], step[2], step[3] / 1.5, step[4] / 1.5,
                 (Colour){step[5], step[6], step[7]});
        return;
    }
    Random random = {step[9]};
    Puzzle *puzzle = puzzle_new(scope, 1 + step[3] % 16, 1 + step[3] / 16, (Position){0});
    puzzle->colours = random_palette(scope, &random, 18);
    puzzle->regions = NEW_ARRAY(scope, int, puzzle_cell_count(puzzle));
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        puzzle->regions[cell] = random_below(&random, 1 + step[8] % 18);
        if (random_below(&random, 256) < step[0])
            puzzle->givens[cell] = random_below(&random, 2);
    }
    draw_board(screen, puzzle,
               (BoardLook){step[1] - 20, step[2] - 20, 2 + step[4] / 7.0, step[5] / 64.0,
                           step[6] / 32.0, (Colour){step[7], step[7], step[7]}});
}

static void draw_and_read(Scope *scope, void *data) {
    const Span *input = data;
    const uint8_t *bytes = (const uint8_t *)input->bytes;
    const Screen screen =
        screen_new(scope, 1 + bytes[0], 1 + bytes[1], (Colour){bytes[2], bytes[2], bytes[2]});
    for (int at = 3; at + STEP <= min_int(input->length, STEP * MOST_STEPS); at += STEP)
        draw_step(scope, screen, bytes + at);
    const Image image = image_of_pixels(scope, screen.width, screen.height, screen.pixels);
    const Board board = find_board(scope, &image, (Position){0});
    const Paint paint = read_paint(scope, &board, (Position){0});
    for (int cell = 0; cell < board_cells(&board); cell++)
        if (paint.classes[paint.classes[cell]] != paint.classes[cell])
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Budget budget = {.jobs = 1};
    Scope *scope = scope_open_root(&budget);
    Failure failure;
    if (size >= 3 &&
        !attempt(scope, draw_and_read, &(Span){(const char *)data, (int)size}, &failure) &&
        failure.status != STATUS_BAD_INPUT)
        abort();
    scope_close(scope);
    return 0;
}
