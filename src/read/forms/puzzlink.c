/* puzz.link and pzv.jp: ANYTHING?starbattle/COLS/ROWS/K/BODY, and Norinori's, which has no K. */
#include "read/forms/form.h"
#include "read/meaning.h"
#include "read/scan.h"

enum { BITS = 5 };

/* What follows the `?` and any `name=value&`. */
static Span query_of(Span line) {
    Span rest = line;
    if (has_byte(line, '?'))
        span_cut(&rest, '?');
    for (Span after = rest; has_byte(after, '&') && !has_byte(span_cut(&after, '&'), '/');)
        rest = after;
    return rest;
}

static bool recognises(Span line) {
    Span rest = line;
    skip_mark(&rest, "<");
    if (span_skip(&rest, "http://") || span_skip(&rest, "https://"))
        return !has_byte(line, '#') || has_byte(line, '?');
    if (!has_byte(line, '/'))
        return false;
    rest = query_of(line);
    return span_skip(&rest, "starbattle") || span_skip(&rest, "norinori");
}

static long long cut_field(ReadContext *context, Span *rest, const char *what) {
    long long value;
    const Span field = span_cut(rest, '/');
    if (!span_integer(field, &value) || value < 0)
        REFUSE(context, "the link has %s where %s should be",
               field.length ? quoted(context->scope, field) : "nothing", what);
    return value;
}

static int digit_value(char digit) {
    return is_digit(digit) ? digit - '0' : digit >= 'a' && digit <= 'v' ? digit - 'a' + 10 : -1;
}

static bool bit_at(const char *digits, int bit) {
    return digit_value(digits[bit / BITS]) >> (BITS - 1 - bit % BITS) & 1;
}

static Walls decode_walls(ReadContext *context, const Puzzle *puzzle, Span body) {
    const int height = puzzle->height, width = puzzle->width;
    const int first_part = ((width - 1) * height + BITS - 1) / BITS;
    const int wanted = first_part + (width * (height - 1) + BITS - 1) / BITS;
    for (int at = 0; at < body.length; at++)
        if (digit_value(body.bytes[at]) < 0)
            REFUSE(context, "the link's walls may hold only 0-9 and a-v, but go on with %s",
                   quoted(context->scope, span_from(body, at)));
    if (body.length != wanted)
        REFUSE(context, "the link is %s: its walls have %d characters, and a %d×%d grid needs %d",
               body.length < wanted ? "cut off" : "too long", body.length, height, width, wanted);
    const Walls walls = walls_new(context->scope, puzzle);
    for (int bit = 0; bit < (width - 1) * height; bit++)
        walls.right[bit / (width - 1) * width + bit % (width - 1)] = bit_at(body.bytes, bit);
    for (int bit = 0; bit < width * (height - 1); bit++)
        walls.below[bit] = bit_at(body.bytes + first_part, bit);
    return walls;
}

static Puzzle *read_link(ReadContext *context, Span line) {
    Span rest = query_of(percent_decoded(context->scope, line));
    /* What may close a link in Markdown, a quotation or a sentence. */
    while (rest.length > 0 && is_one_of(span_from(rest, rest.length - 1), ">)\"'`.,;/"))
        rest.length--;
    rest = span_cut(&rest, '&');
    const Span name = span_cut(&rest, '/');
    Span suffix = name;
    const bool has_k = span_skip(&suffix, "starbattle");
    if ((!has_k && !span_skip(&suffix, "norinori")) ||
        (suffix.length > 0 && !span_is(suffix, "_edit") && !span_is(suffix, "_play")))
        REFUSE(context, "only links with `?starbattle/` or `?norinori/` can be read; nothing is "
                        "downloaded");
    const long long width = cut_field(context, &rest, "the number of columns");
    const long long height = cut_field(context, &rest, "the number of rows");
    Puzzle *puzzle = reading_puzzle(context, height, width);
    if (has_k)
        reading_imply(context, puzzle, "k", cut_field(context, &rest, "the number of stars"));
    read_walls(context, decode_walls(context, puzzle, rest), puzzle);
    return puzzle;
}

const Form puzzlink_form = {.name = "url", .recognises = recognises, .read_line = read_link};
