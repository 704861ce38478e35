/* Star Battle's codes. The Lab's SBN is n twice, k, `W` or `e`, the walls, and after an `e` the
 * marks. */
#include "formats/read/forms/form.h"

enum { HEADER = 4, BITS = 6, MARKS_EACH = 3, SITE_PADDING = 2, SMALLEST_RECOGNISED = 4 };

static int digit_value(char digit) {
    static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                   "abcdefghijklmnopqrstuvwxyz-_";
    const char *found = strchr(alphabet, digit);
    return found ? (int)(found - alphabet) : -1;
}

static int wall_digits(int side) {
    return (2 * side * (side - 1) + BITS - 1) / BITS;
}

static int mark_digits(int side, int padding) {
    return (padding + side * side + MARKS_EACH - 1) / MARKS_EACH;
}

static int length_of(Span code, int padding) {
    const int side = digit_value(code.bytes[0]);
    return HEADER + wall_digits(side) + (code.bytes[3] == 'e' ? mark_digits(side, padding) : 0);
}

static bool is_whole(Span code) {
    return code.length == length_of(code, SITE_PADDING) || code.length == length_of(code, 0);
}

static bool has_header(Span line) {
    return line.length >= HEADER && line.bytes[0] == line.bytes[1] &&
           (line.bytes[3] == 'W' || line.bytes[3] == 'e') && digit_value(line.bytes[0]) > 0 &&
           digit_value(line.bytes[2]) >= 0;
}

/* A packed row such as `AA2eee` may start the same way, but its neighbours mostly agree. */
static bool recognises(Span line) {
    if (!has_header(line))
        return false;
    const int side = digit_value(line.bytes[0]), k = digit_value(line.bytes[2]);
    const Span code = span_cut(&line, '~');
    if (!is_digit(code.bytes[2]) || k < 1 || (k > 1 && 2 * k > side) || code.length < HEADER)
        return false;
    int repeats = 0;
    for (int at = HEADER; at < code.length; at++)
        repeats += code.bytes[at] == code.bytes[at - 1];
    if (code.bytes[3] == 'W' || is_whole(code))
        return side >= SMALLEST_RECOGNISED || is_whole(code);
    return code.length > 2 * HEADER && 4 * repeats < code.length - HEADER;
}

static Walls decode_walls(Scope *scope, const Puzzle *puzzle, const char *digits) {
    const int side = puzzle->width, bits = BITS * wall_digits(side);
    const int padding = bits - 2 * side * (side - 1);
    const Walls walls = walls_new(scope, puzzle);
    for (int at = padding; at < bits; at++)
        if (digit_value(digits[at / BITS]) >> (BITS - 1 - at % BITS) & 1)
            set_wall(walls, side, at - padding);
    return walls;
}

static int mark_at(const char *digits, int index) {
    return digit_value(digits[index / MARKS_EACH]) >> 2 * (MARKS_EACH - 1 - index % MARKS_EACH) & 3;
}

/* Whether the marks fill just these digits, and those that stand for no cell are 0. */
static bool fits_padding(int side, Span digits, int padding) {
    if (digits.length != mark_digits(side, padding))
        return false;
    for (int index = 0; index < MARKS_EACH * digits.length; index++)
        if ((index < padding || index >= padding + side * side) && mark_at(digits.bytes, index))
            return false;
    return true;
}

/* The site puts two zeros before the first cell, and its older encoders none. Where both readings
 * fit, the site's is right. */
static const int *decode_marks(ReadContext *context, int side, Span digits) {
    const int count = side * side;
    const int padding = fits_padding(side, digits, SITE_PADDING) ? SITE_PADDING : 0;
    if (!fits_padding(side, digits, padding))
        REFUSE(context, "the SBN has more marks than the grid has cells");
    int *marks = NEW_ARRAY(context->scope, int, count);
    for (int cell = 0; cell < count; cell++) {
        marks[cell] = mark_at(digits.bytes, padding + cell);
        if (marks[cell] > 2)
            REFUSE(context, "the SBN has an unknown mark at %s",
                   place_name(context->scope, side, cell));
    }
    return marks;
}

static Puzzle *read_sbn(ReadContext *context, Span line) {
    const Span code = span_trim(span_cut(&line, '~'));
    if (!has_header(code))
        REFUSE(context, "an SBN starts with its size twice, its stars, and `W` or `e`");
    for (int at = 0; at < code.length; at++)
        if (digit_value(code.bytes[at]) < 0)
            REFUSE(context,
                   "an SBN holds only 0-9, A-Z, a-z, `-` and `_`, but this goes on with %s",
                   quoted(context->scope, span_from(code, at)));
    const int side = digit_value(code.bytes[0]), marks_start = HEADER + wall_digits(side);
    const bool has_marks = code.bytes[3] == 'e';
    const int wanted = length_of(code, SITE_PADDING);
    if (!is_whole(code))
        REFUSE(context, "the SBN is %s: it has %d characters, and a %d×%d grid%s needs %d",
               code.length < wanted ? "cut off" : "too long", code.length, side, side,
               has_marks ? " with marks" : "", wanted);
    reading_choose_rules(context, "trees");
    Puzzle *puzzle = reading_puzzle(context, side, side);
    reading_imply(context, puzzle, "k", digit_value(code.bytes[2]));
    read_walls(context, decode_walls(context->scope, puzzle, code.bytes + HEADER), puzzle);
    if (has_marks)
        read_marks(context, decode_marks(context, side, span_from(code, marks_start)), puzzle);
    return puzzle;
}

const Form sbn_form = {
    .name = "sbn", .recognises = recognises, .read_line = read_sbn, .names_rules = true};

/* ---- A layout: SIDExSTARS.LABELS, with a letter for each cell's region ---- */

static bool cut_layout(Span *line, long long *side, long long *stars) {
    return cut_number(line, side) && span_skip(line, "x") && cut_number(line, stars) &&
           span_skip(line, ".") && is_letter(first_byte(*line));
}

/* A title such as `9x9.txt` is too short. */
static bool is_layout(Span line) {
    long long side, stars;
    return cut_layout(&line, &side, &stars) && stars < side && line.length > side &&
           !has_byte(line, ' ');
}

static Puzzle *read_layout(ReadContext *context, Span line) {
    long long side, stars;
    if (!cut_layout(&line, &side, &stars))
        REFUSE(context, "a layout is like `9x2.AAABBB...`: the side, the stars and the regions");
    reading_choose_rules(context, "trees");
    Puzzle *puzzle = reading_puzzle(context, side, side);
    reading_imply(context, puzzle, "k", stars);
    const Span labels = span_cut(&line, '.');
    if (labels.length != puzzle_cell_count(puzzle))
        REFUSE(context, "the layout is %s: it has %d labels, and a %lld×%lld grid has %d cells",
               labels.length < puzzle_cell_count(puzzle) ? "cut off" : "too long", labels.length,
               side, side, puzzle_cell_count(puzzle));
    if (line.length > 0)
        reading_note(context, "%s after the layout was ignored", quoted(context->scope, line));
    Span *cells = NEW_ARRAY(context->scope, Span, labels.length);
    for (int cell = 0; cell < labels.length; cell++)
        cells[cell] = (Span){labels.bytes + cell, 1};
    const CellTable table = table_of_cells(context, puzzle->height, puzzle->width, cells);
    read_regions(context, &table, puzzle);
    return puzzle;
}

const Form layout_form = {
    .name = "layout", .recognises = is_layout, .read_line = read_layout, .names_rules = true};
