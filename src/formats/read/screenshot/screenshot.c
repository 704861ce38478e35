/* A PNG or JPEG picture of a board with coloured regions, as a puzzle. */
#include "formats/read/forms/form.h"
#include "formats/read/screenshot/board.h"

bool is_screenshot(Source *source) {
    Span start = source_peek_at_least(source, 2);
    return span_skip(&start, "\x89P") || span_skip(&start, "\xff\xd8");
}

Span read_picture_file(Scope *scope, Source source) {
    source.scope = scope;
    Text file = text_new(scope);
    char buffer[16384];
    for (int length; (length = source_read(&source, buffer, COUNT_OF(buffer))) > 0;) {
        if (length > MAX_SCREENSHOT_BYTES - file.length)
            fail_at(scope, (Position){.file = source.name},
                    "too large: the limit for a picture is %d MiB", MAX_SCREENSHOT_BYTES >> 20);
        text_add_span(&file, (Span){buffer, length});
    }
    return text_span(&file);
}

/* A colour is one region even where it lies apart, if that gives the number that the rules need.
 * Otherwise the board has used a colour again. */
static void set_regions(ReadContext *context, const Paint *paint, int wanted, Puzzle *puzzle) {
    Scope *scope = context->scope;
    puzzle_set_regions(scope, puzzle, paint->classes);
    const int colour_count = puzzle->region_count;
    const int piece_count = colour_count + count_stray_pieces(scope, puzzle);
    if (colour_count == 1)
        REFUSE(context, "all cells of the %d×%d board have one colour, so it shows no regions",
               puzzle->height, puzzle->width);
    if (paint->has_close_colours && colour_count != wanted)
        REFUSE(context,
               "some of the board's colours are too close to tell its regions for certain");
    if (wanted > 0 && colour_count != wanted && piece_count != wanted)
        REFUSE(context, "the %d×%d board has %d colours, but the rules need %d regions",
               puzzle->height, puzzle->width, colour_count, wanted);
    if (colour_count != wanted && piece_count > colour_count) {
        read_walls(context, walls_of_regions(scope, puzzle), puzzle);
        reading_note(context, "areas of one colour that lie apart were taken as different regions");
    }
    Colour *colours = NEW_ARRAY(scope, Colour, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        colours[puzzle->regions[cell]] = paint->colours[paint->classes[cell]];
    puzzle->colours = colours;
}

static void set_marks(ReadContext *context, const Board *board, const Paint *paint,
                      Puzzle *puzzle) {
    int *marks = NEW_ARRAY(context->scope, int, board_cells(board));
    for (int cell = 0; cell < board_cells(board); cell++) {
        marks[cell] = (int)read_mark(board, cell, paint->colours[cell]);
        if (marks[cell] == MARK_UNCLEAR)
            REFUSE(context,
                   "the mark at %s is unclear; move the pointer away, or take a sharper screenshot",
                   cell_name(context->scope, puzzle->width, cell));
    }
    read_marks(context, marks, puzzle);
}

Puzzle *read_screenshot(ReadContext *context, const Source *source) {
    const Position position = context->position = (Position){.file = source->name};
    const bool wants_marks = context->expectation->wants_progress || context->expectation->filled;
    if (!context->rules->uses_regions)
        REFUSE(context, "a screenshot gives only regions, and `%s` has no rule about them",
               context->rules->name);
    Scope *scope = scope_open(context->scope);
    const Image image = decode_image(scope, read_picture_file(scope, *source), position);
    const Board board = find_board(scope, &image, position);
    Puzzle *puzzle = reading_puzzle(context, board.count[AXIS_Y], board.count[AXIS_X]);
    const int wanted = reading_outline(context, puzzle)->regions_wanted;
    if (wanted > 0 && puzzle->height != puzzle->width)
        REFUSE(context, "the board shows %d rows and %d columns, so it may be cut off or covered",
               puzzle->height, puzzle->width);
    if (wanted == 0 && board.fault_unless_square)
        REFUSE(context, "%s", board.fault_unless_square);
    Paint paint = read_paint(scope, &board, position);
    undo_hover(scope, &board, &paint, wanted, position);
    set_regions(context, &paint, wanted, puzzle);
    if (puzzle->height != puzzle->width)
        reading_note(context, "the board in the screenshot was read as %d×%d", puzzle->height,
                     puzzle->width);
    if (wants_marks && reading_outline(context, puzzle)->symbols.count == 2)
        set_marks(context, &board, &paint, puzzle);
    else if (context->subject || context->expectation->filled)
        REFUSE(context, "the digits in a screenshot are not read, so it can only be the puzzle");
    else if (paint.marked_count > 0)
        reading_note(context, "the marks in %d cell%s of the screenshot were ignored",
                     paint.marked_count, plural(paint.marked_count));
    scope_close(scope);
    return puzzle;
}
