/* The body of a link: each band of each part in turn, packed by the part's codec. */
#include "formats/links/board.h"

#include <string.h>

enum { LARGEST_OUTSIDE = 255 };

/* Whether nothing is left but what may close a link in Markdown, a quotation or a sentence. */
static bool is_over(Span rest) {
    return has_only(rest, ">)]\"'`.,;/");
}

static Codec codec_for(const LinkPart *part, int band) {
    return part->places == AT_RUNS && band > 0 ? lone_sums_codec : codec_of(part);
}

static Words take_codes(const Board *board, const Codec *codec, const Band *band, Span *rest) {
    Scope *scope = board->scope;
    const int count = band->spots.count;
    Words codes = {0};
    RESERVE(scope, codes, count + 1);
    while (codes.count < count) {
        if (rest->length > 0 && read_token(scope, codec, rest, &codes))
            continue;
        if (is_over(*rest))
            fail_at(scope, board->position, "the link is cut off: its %s end after %d of %d",
                    band->what, codes.count, count);
        fail_at(scope, board->position, "the link's %s cannot go on with %s", band->what,
                quoted(scope, *rest));
    }
    if (codes.count > count + codec->padding)
        fail_at(scope, board->position, "the link is too long: its %s describe %d places, not %d",
                band->what, codes.count, count);
    return codes;
}

/* The site ignores all that follows. Here that must start with a mark that no code does, or else
 * the size may be wrong. */
static bool is_parted(const Board *board, Span rest) {
    const Codec last = codec_of(&board->link->body.items[board->link->body.count - 1]);
    return is_over((Span){rest.bytes, min_int(1, rest.length)}) &&
           (is_over(rest) || !read_token(board->scope, &last, &rest, &(Words){0}));
}

/* A link without a body is an empty board on the site. */
void read_body(Board *board, Span rest) {
    const bool is_blank = is_over(rest) && !has_byte(rest, '.');
    FOR_EACH (const LinkPart, part, board->link->body) {
        if (part->is_optional && (is_over(rest) || rest.bytes[0] == '/'))
            continue;
        if (part->places == AT_TEXT)
            span_skip(&rest, part->text);
        Band band;
        for (int index = 0; find_band(board, part, index, &band); index++) {
            const Codec codec = codec_for(part, index);
            const bool has_codes = !is_blank || part->places == AT_GRID;
            const Words codes = has_codes ? take_codes(board, &codec, &band, &rest) : (Words){0};
            for (int i = 0; i < band.spots.count; i++)
                read_code(board, part, band.spots.items[i],
                          codes.items ? codes.items[i] : codec.blank, codec.blank);
        }
    }
    if (!is_parted(board, rest))
        fail_at(board->scope, board->position,
                "the link is too long: %d character%s past what a %d×%d grid needs", rest.length,
                plural(rest.length), board->puzzle->height, board->puzzle->width);
}

/* A code that has no spelling is left out. Returns whether any is not blank. */
static bool write_band(Text *out, Board *board, const LinkPart *part, const Codec *codec,
                       const Band *band) {
    const int count = band->spots.count;
    const char **codes = NEW_ARRAY(board->scope, const char *, count);
    bool is_used = false;
    for (int i = 0, numbers[MOST_NUMBERS]; i < count; i++) {
        codes[i] = spell_code(board, part, band->spots.items[i], codec->blank);
        if (part->codec == CODEC_HEX && is_outside(board, band->spots.items[i]) &&
            split_numbers(codes[i], numbers) && numbers[0] > LARGEST_OUTSIDE)
            codes[i] = codec->blank;
        is_used |= strcmp(codes[i], codec->blank) != 0;
    }
    for (int at = 0; at < count;) {
        int length = write_token(out, codec, codes + at, count - at);
        if (length == 0) {
            codes[at] = codec->blank;
            length = write_token(out, codec, codes + at, count - at);
        }
        at += max_int(1, length);
    }
    return is_used;
}

/* Optional parts are left out at the end, if they are blank. */
void write_body(Text *out, Board *board) {
    Text pending = text_new(board->scope);
    FOR_EACH (const LinkPart, part, board->link->body) {
        bool is_needed = !part->is_optional;
        text_add(&pending, part->places == AT_TEXT ? part->text : "");
        Band band;
        for (int index = 0; find_band(board, part, index, &band); index++) {
            const Codec codec = codec_for(part, index);
            is_needed |= write_band(&pending, board, part, &codec, &band);
        }
        if (is_needed) {
            text_add(out, pending.bytes);
            text_clear(&pending);
        }
    }
}
