/* puzz.link and pzv.jp: ANYTHING?NAME/[v:VARIANT/][FLAGS/]COLUMNS/ROWS/BODY. */
#include "formats/links/genres.h"
#include "formats/read/forms/form.h"
#include "formats/read/forms/site.h"

Span query_of(Span line) {
    Span rest = line;
    if (has_byte(line, '?'))
        span_cut(&rest, '?');
    for (Span after = rest; has_byte(after, '&') && !has_byte(span_cut(&after, '&'), '/');)
        rest = after;
    return rest;
}

/* A line with blanks is no link, but a saved file whose marks are `#`. */
Span without_fragment(Span line) {
    Span rest = line;
    return has_any(line, " \t") ? line : span_cut(&rest, '#');
}

/* The name may end in `_edit` or `_play`. Empty if it cannot be one. */
static Span cut_genre(Span *query) {
    Span mode = span_cut(query, '/');
    const Span name = span_cut(&mode, '_');
    bool is_name = mode.length == 0 || lists_word("edit play", mode);
    for (int at = 0; at < name.length; at++)
        is_name &= is_letter(name.bytes[at]) || is_digit(name.bytes[at]) || name.bytes[at] == '-';
    return is_name ? name : (Span){0};
}

/* A known genre and a `?` or a side tell a link from the path of a file, and so do the last two. */
static bool recognises(Span line) {
    Span rest = line;
    skip_mark(&rest, "<");
    if (span_skip(&rest, "http://") || span_skip(&rest, "https://"))
        return !has_byte(line, '#') || has_byte(line, '?');
    if (!has_byte(line, '/'))
        return false;
    rest = query_of(line);
    const Span name = cut_genre(&rest);
    long long side;
    const int signs = has_byte(line, '?') + span_integer(span_cut(&rest, '/'), &side);
    return is_letter(first_byte(name)) && signs > 0 &&
           (builtin_for_site(name) || (signs > 1 && span_integer(span_cut(&rest, '/'), &side)));
}

static long long cut_side(ReadContext *context, Span *rest, const char *what) {
    long long value;
    const Span field = span_cut(rest, '/');
    if (!span_integer(field, &value) || value < 0)
        REFUSE(context, "the link has %s where the number of %s should be",
               field.length ? quoted(context->scope, field) : "nothing", what);
    return value;
}

static Puzzle *read_query(ReadContext *context, Span line) {
    Span query = query_of(line), rest = span_cut(&query, '&');
    SiteGenre genre = {.name = cut_genre(&rest)};
    if (genre.name.length == 0 || (rest.length == 0 && !builtin_for_site(genre.name)))
        REFUSE(context, "this link holds no puzzle, as one to puzz.link does after `?GENRE/`; "
                        "nothing is downloaded");
    while (is_letter(first_byte(rest)) && has_byte(rest, '/')) {
        const Span flags = span_cut(&rest, '/');
        const bool is_variant = span_is((Span){flags.bytes, 2}, "v:");
        genre.variant = is_variant ? flags : genre.variant;
        for (int at = 0; !is_variant && at < flags.length; at++)
            if (!has_byte((Span){flags.bytes, at}, flags.bytes[at]))
                PUSH(context->scope, genre.flags, (Span){flags.bytes + at, 1});
    }
    const long long width = cut_side(context, &rest, "columns");
    Board board = open_board(context, &genre, cut_side(context, &rest, "rows"), width);
    read_body(&board, rest);
    return close_board(context, &genre, &board);
}

/* To the site a `%` is a character of the body like any other. Only where that makes no puzzle has
 * some other program put it there, as an escape. */
static Puzzle *read_link(ReadContext *context, Span line) {
    line = without_fragment(line);
    const bool is_escaped = has_byte(line, '%') && !try_reading(context, read_query, line);
    return read_query(context, is_escaped ? percent_decoded(context->scope, line) : line);
}

const Form puzzlink_form = {
    .name = "url", .recognises = recognises, .read_line = read_link, .names_rules = true};
