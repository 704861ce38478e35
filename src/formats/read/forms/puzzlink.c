/* puzz.link and pzv.jp: ANYTHING?NAME/[v:VARIANT/][FLAGS/]COLUMNS/ROWS/BODY, for the genres in
 * formats/links/genres.c. */
#include "base/limits.h"
#include "formats/read/forms/form.h"
#include "formats/read/forms/site.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"

/* The name may end in `_edit` or `_play`. */
static const LinkGenre *cut_genre(Span *query) {
    Span mode = span_cut(query, '/');
    const Span name = span_cut(&mode, '_');
    return mode.length == 0 || span_is(mode, "edit") || span_is(mode, "play")
               ? find_link_genre(name)
               : NULL;
}

/* Without a `?`, the sides tell a link from the path of a file. */
static bool recognises(Span line) {
    Span rest = line;
    skip_mark(&rest, "<");
    if (span_skip(&rest, "http://") || span_skip(&rest, "https://"))
        return !has_byte(line, '#') || has_byte(line, '?');
    if (!has_byte(line, '/'))
        return false;
    rest = query_of(line);
    long long side;
    return cut_genre(&rest) && (has_byte(line, '?') || span_integer(span_cut(&rest, '/'), &side));
}

static long long cut_side(ReadContext *context, Span *rest, const char *what) {
    long long value;
    const Span field = span_cut(rest, '/');
    if (!span_integer(field, &value) || value < 0)
        REFUSE(context, "the link has %s where the number of %s should be",
               field.length ? quoted(context->scope, field) : "nothing", what);
    return value;
}

_Noreturn static void refuse_unknown_genre(ReadContext *context) {
    Text names = text_new(context->scope);
    for (const LinkGenre *genre = link_genres; genre->rules; genre++)
        text_format(&names, "%s`?%s/`",
                    genre == link_genres ? ""
                    : genre[1].rules     ? ", "
                                         : " or ",
                    genre->names[0]);
    REFUSE(context, "only links with %s can be read; nothing is downloaded", names.bytes);
}

typedef struct {
    ReadContext *context;
    Span query;
    const LinkGenre *genre;
    Span variant;
    bool is_full;
    Puzzle *puzzle;
} Decoding;

/* Removes what stands before the size. The site passes over any flag that means nothing to the
 * genre. */
static void cut_flags(Span *rest, Decoding *decoding) {
    while (is_letter(first_byte(*rest)) && has_byte(*rest, '/')) {
        const Span field = span_cut(rest, '/');
        Span flags = field;
        if (span_skip(&flags, "v:"))
            decoding->variant = field;
        else
            decoding->is_full |= decoding->genre->has_full_flag && has_byte(flags, 'f');
    }
}

static void decode_query(Scope *scope, void *data) {
    (void)scope;
    Decoding *decoding = data;
    ReadContext *context = decoding->context;
    Span rest = span_cut(&decoding->query, '&');
    const LinkGenre *genre = decoding->genre = cut_genre(&rest);
    if (!genre)
        refuse_unknown_genre(context);
    cut_flags(&rest, decoding);
    const long long width = cut_side(context, &rest, "columns");
    const long long height = cut_side(context, &rest, "rows");
    const int rim = height <= MAX_SIDE && width <= MAX_SIDE ? genre->rim : 0;
    decoding->puzzle = reading_puzzle(context, height + rim, width + rim);
    const int *kinds =
        match_link_kinds(context->scope, genre, context->expectation->rules->clue_kinds);
    if (!kinds)
        refuse_site_genre(context, genre);
    read_link_body(context->scope, genre, kinds, rest, decoding->puzzle);
}

/* To the site a `%` is a character of the body like any other. Only where that makes no puzzle has
 * some other program put it there, as an escape. */
static Puzzle *read_link(ReadContext *context, Span line) {
    line = without_fragment(line);
    Decoding link = {.context = context, .query = query_of(line)};
    Failure failure;
    if (!has_byte(line, '%') || !reading_attempt(context, decode_query, &link, &failure)) {
        link = (Decoding){.context = context,
                          .query = query_of(percent_decoded(context->scope, line))};
        decode_query(context->scope, &link);
    }
    Puzzle *puzzle = link.puzzle;
    require_site_genre(context, link.genre, link.variant, puzzle);
    if (link.is_full)
        require_full_loop(context, puzzle);
    if (puzzle->regions)
        require_region_count(context, puzzle, reading_outline(context, puzzle)->regions_wanted);
    return puzzle;
}

const Form puzzlink_form = {.name = "url", .recognises = recognises, .read_line = read_link};
