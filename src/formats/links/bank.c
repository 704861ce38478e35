/* A bank is `//` and the letter of one that the site knows, or `/COUNT/PIECE/PIECE...`. A piece is
 * its width and height in base 36, and then its cells as bits, without the final zeros. */
#include "formats/links/codec.h"

#include <string.h>

enum { LONGEST_SIDE = 35, BITS_IN_DIGIT = 5 };

static const struct {
    const char *letter;
    const char *statues, *ships;
} known_banks[] = {
    {"p", "12/337k/15v/24as/24bo/23fg/337i/23rg/334u/335s/33bk/24bk/337o", NULL},
    {"t", "5/14u/23bg/22u/23f/23eg", NULL},
    {"c", NULL, "6/31s/21o/21o/11g/11g/11g"},
    {"d", "10/14u/14u/23bg/23bg/22u/22u/23f/23f/23eg/23eg",
     "10/41u/31s/31s/21o/21o/21o/11g/11g/11g/11g"},
    {"e", NULL, "15/51v/41u/41u/31s/31s/31s/21o/21o/21o/21o/11g/11g/11g/11g/11g"},
    {"z", "0", "0"},
};

static bool has_ships(const Codec *codec) {
    return codec->base == 1;
}

static const char *known_bank(const Codec *codec, int index) {
    return has_ships(codec) ? known_banks[index].ships : known_banks[index].statues;
}

/* As rows, such as `###/.#.`. */
static bool read_piece(Span *text, Text *rows) {
    const int width = cut_digits(text, 1, 36), height = cut_digits(text, 1, 36);
    if (width < 1 || height < 1)
        return false;
    for (int cell = 0, bits = 0; cell < width * height; cell++) {
        if (cell % BITS_IN_DIGIT == 0)
            bits = max_int(0, cut_digits(text, 1, 32));
        text_add(rows, cell > 0 && cell % width == 0 ? "/" : "");
        text_add(rows, bits >> (BITS_IN_DIGIT - 1 - cell % BITS_IN_DIGIT) & 1 ? "#" : ".");
    }
    return true;
}

static bool read_pieces(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    long long count = 0;
    for (int digit; count <= text->length && (digit = cut_digits(text, 1, 10)) >= 0;)
        count = 10 * count + digit;
    Text list = text_new(scope), rows = text_new(scope);
    for (int i = 0; i < count; i++) {
        text_clear(&rows);
        if (!span_skip(text, "/") || !read_piece(text, &rows))
            return false;
        const ShapeCells shape = read_shape(scope, text_span(&rows));
        const Offset size = shape_size(shape);
        const bool is_ship =
            min_int(size.rows, size.columns) == 1 && size.rows * size.columns == shape.count;
        if (shape.count == 0 || (has_ships(codec) && !is_ship))
            return false;
        if (has_ships(codec))
            text_format(&list, "%s%d", i > 0 ? "," : "", shape.count);
        else
            text_format(&list, "%s%s", i > 0 ? " " : "", rows.bytes);
    }
    PUSH(scope, *codes, count > 0 ? list.bytes : "0");
    return true;
}

static bool read_bank(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    if (!span_skip(text, "//"))
        return span_skip(text, "/") && text->length > 0 && read_pieces(scope, codec, text, codes);
    for (int i = 0; i < COUNT_OF(known_banks); i++)
        if (known_bank(codec, i) && span_skip(text, known_banks[i].letter))
            return read_pieces(scope, codec, (Span[]){span_of(known_bank(codec, i))}, codes);
    return false;
}

static ShapeCells ship_of(Scope *scope, Span length) {
    ShapeCells ship = {0};
    long long cells;
    if (span_integer(length, &cells) && cells <= LONGEST_SIDE)
        for (int column = 0; column < cells; column++)
            PUSH(scope, ship, (Offset){0, column});
    return ship;
}

static void write_piece(Text *out, ShapeCells shape) {
    const Offset size = shape_size(shape);
    text_add_char(out, '/');
    put_digits(out, size.columns, 1, 36);
    put_digits(out, size.rows, 1, 36);
    int bits = 0, written = 0;
    FOR_EACH (const Offset, cell, shape) {
        const int index = cell->rows * size.columns + cell->columns;
        for (; written < index / BITS_IN_DIGIT; written++, bits = 0)
            put_digits(out, bits, 1, 32);
        bits |= 1 << (BITS_IN_DIGIT - 1 - index % BITS_IN_DIGIT);
    }
    put_digits(out, bits, 1, 32);
}

/* A piece that has no spelling is left out, which reading the link back will show. */
static int write_bank(Text *out, const Codec *codec, const char *const *codes, int count) {
    Text pieces = text_new(out->scope);
    int written = 0;
    (void)count;
    for (Span rest = span_of(codes[0]); rest.length > 0;) {
        const ShapeCells shape = has_ships(codec) ? ship_of(out->scope, span_cut(&rest, ','))
                                                  : read_shape(out->scope, span_cut(&rest, ' '));
        const Offset size = shape_size(shape);
        if (shape.count > 0 && max_int(size.rows, size.columns) <= LONGEST_SIDE) {
            write_piece(&pieces, shape);
            written++;
        }
    }
    const char *bank = format_string(out->scope, "%d%s", written, pieces.bytes);
    for (int i = 0; i < COUNT_OF(known_banks); i++)
        if (known_bank(codec, i) && strcmp(known_bank(codec, i), bank) == 0)
            bank = format_string(out->scope, "/%s", known_banks[i].letter);
    text_format(out, "/%s", bank);
    return 1;
}

const Codec shapes_codec = {read_bank, write_bank, .base = 2};
const Codec ships_codec = {read_bank, write_bank, .base = 1};
