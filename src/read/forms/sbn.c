/* Star Battle Lab's notation: n twice, k, `W` or `e`, the walls, and after an `e` the marks. */
#include "read/forms/form.h"
#include "read/meaning.h"
#include "read/scan.h"

enum { HEADER = 4, BITS = 6, MARKS_EACH = 3, SMALLEST_RECOGNISED = 4 };

static int digit_value(char digit) {
    static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                   "abcdefghijklmnopqrstuvwxyz-_";
    const char *found = strchr(alphabet, digit);
    return found ? (int)(found - alphabet) : -1;
}

static int wall_digits(int side) {
    return (2 * side * (side - 1) + BITS - 1) / BITS;
}

static int mark_digits(int side) {
    return (side * side + MARKS_EACH - 1) / MARKS_EACH;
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
    const int whole = HEADER + wall_digits(side) + (code.bytes[3] == 'e' ? mark_digits(side) : 0);
    int repeats = 0;
    for (int at = HEADER; at < code.length; at++)
        repeats += code.bytes[at] == code.bytes[at - 1];
    if (code.bytes[3] == 'W' || code.length == whole)
        return side >= SMALLEST_RECOGNISED || code.length == whole;
    return code.length > 2 * HEADER && 4 * repeats < code.length - HEADER;
}

static Walls decode_walls(Scope *scope, const Puzzle *puzzle, const char *digits) {
    const int side = puzzle->width, half = side * (side - 1);
    const int padding = BITS * wall_digits(side) - 2 * half;
    const Walls walls = walls_new(scope, puzzle);
    for (int bit = 0; bit < 2 * half; bit++) {
        const int at = padding + bit;
        const bool is_wall = digit_value(digits[at / BITS]) >> (BITS - 1 - at % BITS) & 1;
        const int line = bit % half / (side - 1), place = bit % half % (side - 1);
        if (bit < half)
            walls.right[line * side + place] = is_wall;
        else
            walls.below[place * side + line] = is_wall;
    }
    return walls;
}

static int mark_at(const char *digits, int index) {
    return digit_value(digits[index / MARKS_EACH]) >> 2 * (MARKS_EACH - 1 - index % MARKS_EACH) & 3;
}

/* The marks are padded at their end; if that holds marks, they can only be padded in front. */
static const int *decode_marks(ReadContext *context, int side, const char *digits) {
    const int count = side * side, padding = MARKS_EACH * mark_digits(side) - count;
    bool front_is_used = false, end_is_used = false;
    for (int i = 0; i < padding; i++) {
        front_is_used |= mark_at(digits, i) != 0;
        end_is_used |= mark_at(digits, count + i) != 0;
    }
    if (front_is_used && end_is_used)
        REFUSE(context, "the SBN has more marks than the grid has cells");
    int *marks = NEW_ARRAY(context->scope, int, count);
    for (int cell = 0; cell < count; cell++) {
        marks[cell] = mark_at(digits, cell + (end_is_used ? padding : 0));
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
    const int wanted = marks_start + (has_marks ? mark_digits(side) : 0);
    if (code.length != wanted)
        REFUSE(context, "the SBN is %s: it has %d characters, and a %d×%d grid%s needs %d",
               code.length < wanted ? "cut off" : "too long", code.length, side, side,
               has_marks ? " with marks" : "", wanted);
    Puzzle *puzzle = reading_puzzle(context, side, side);
    reading_imply(context, puzzle, "k", digit_value(code.bytes[2]));
    read_walls(context, decode_walls(context->scope, puzzle, code.bytes + HEADER), puzzle);
    if (has_marks)
        read_marks(context, decode_marks(context, side, code.bytes + marks_start), puzzle);
    return puzzle;
}

const Form sbn_form = {.name = "sbn", .recognises = recognises, .read_line = read_sbn};
