#include "formats/links/codec.h"

#include <string.h>

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

int cut_digits(Span *text, int count, int base) {
    int number = 0;
    for (int i = 0; i < count; i++) {
        const char *digit = i < text->length ? memchr(digits, text->bytes[i], (size_t)base) : NULL;
        if (!digit)
            return -1;
        number = number * base + (int)(digit - digits);
    }
    *text = span_from(*text, count);
    return number;
}

void put_digits(Text *out, int number, int count, int base) {
    if (count > 1)
        put_digits(out, number / base, count - 1, base);
    text_add_char(out, digits[number % base]);
}

int split_numbers(const char *code, int numbers[MOST_NUMBERS]) {
    int count = 0;
    for (Span rest = span_of(code); rest.length > 0; count++) {
        const Span field = span_cut(&rest, ',');
        long long number = UNKNOWN_NUMBER;
        if (count == MOST_NUMBERS || (!span_is(field, "-") && !span_integer(field, &number)) ||
            number > INT_MAX)
            return 0;
        numbers[count] = number < 0 ? UNKNOWN_NUMBER : (int)number;
    }
    return count;
}

enum { NO_NUMBER = -2 };

static int number_of(const char *code) {
    int numbers[MOST_NUMBERS];
    return split_numbers(code, numbers) == 1 ? numbers[0] : NO_NUMBER;
}

static bool add_copies(Scope *scope, Words *codes, const char *code, int count) {
    for (int i = 0; i < count; i++)
        PUSH(scope, *codes, code);
    return true;
}

/* False if one of them is NO_NUMBER. */
static bool add_numbers(Scope *scope, Words *codes, const int *numbers, int count) {
    static const char *const small[] = {"-", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const char *code = NULL;
    for (const int *number = numbers; number < numbers + count; number++) {
        if (*number == NO_NUMBER)
            return false;
        const char *own = *number < 10 ? small[*number + 1] : format_string(scope, "%d", *number);
        code = code ? format_string(scope, "%s,%s", code, own) : own;
    }
    return add_copies(scope, codes, code, 1);
}

static bool add_number(Scope *scope, Words *codes, int number) {
    return add_numbers(scope, codes, &number, 1);
}

static int cut_number(Span *text, int count, int base) {
    const int number = cut_digits(text, count, base);
    return number < 0 ? NO_NUMBER : number;
}

static int run_length(const char *const *codes, int count, const char *code, int longest) {
    int length = 0;
    while (length < min_int(count, longest) && strcmp(codes[length], code) == 0)
        length++;
    return length;
}

static int gap_digit(const Codec *codec) {
    return (int)(strchr(digits, codec->gap) - digits);
}

bool read_token(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    Span rest = *text;
    const int length = codec->gap ? cut_digits(&rest, 1, 36) - gap_digit(codec) + 1 : 0;
    if (length > 0)
        add_copies(scope, codes, ".", length);
    else if (rest = *text, !codec->read(scope, codec, &rest, codes))
        return false;
    *text = rest;
    return true;
}

int write_token(Text *out, const Codec *codec, const char *const *codes, int count) {
    const int length = codec->gap ? run_length(codes, count, ".", 36 - gap_digit(codec)) : 0;
    if (length == 0)
        return codec->write(out, codec, codes, count);
    put_digits(out, gap_digit(codec) + length - 1, 1, 36);
    return length;
}

/* ---- Several places to a character ---- */

/* Five bits or three trits, the highest first. */
static bool read_packed(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    int weight = 1;
    for (int i = 0; i < codec->padding; i++)
        weight *= codec->base;
    const int packed = cut_digits(text, 1, weight * codec->base);
    for (; packed >= 0 && weight > 0; weight /= codec->base)
        add_number(scope, codes, packed / weight % codec->base);
    return packed >= 0;
}

/* A code that has no digit is left out, which reading the link back will show. */
static int write_packed(Text *out, const Codec *codec, const char *const *codes, int count) {
    int packed = 0;
    for (int i = 0; i <= codec->padding; i++) {
        const int number = i < count ? number_of(codes[i]) : 0;
        packed = packed * codec->base + (number > 0 && number < codec->base ? number : 0);
    }
    put_digits(out, packed, 1, 36);
    return codec->padding + 1;
}

/* The lower half of the digits is a 1, and the upper half a 0, with up to 17 zeros after it. */
static bool read_sparse(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    const int digit = cut_digits(text, 1, 36);
    return digit >= 0 && add_number(scope, codes, digit < 18) &&
           add_copies(scope, codes, codec->blank, digit % 18);
}

static int write_sparse(Text *out, const Codec *codec, const char *const *codes, int count) {
    const int zeros = run_length(codes + 1, count - 1, codec->blank, 17);
    put_digits(out, (number_of(codes[0]) == 1 ? 0 : 18) + zeros, 1, 36);
    return 1 + zeros;
}

/* A digit is one of `base` numbers, plus `base` for each empty place after it. The two of a dot
 * start from 1. */
static int least_of(const Codec *codec) {
    return codec->base == 2;
}

static bool read_spaced(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    const int digit = cut_digits(text, 1, codec->base * (codec->padding + 1));
    if (digit < 0)
        return span_skip(text, ".") && add_number(scope, codes, UNKNOWN_NUMBER);
    return add_number(scope, codes, least_of(codec) + digit % codec->base) &&
           add_copies(scope, codes, ".", digit / codec->base);
}

static int write_spaced(Text *out, const Codec *codec, const char *const *codes, int count) {
    const int number = number_of(codes[0]) - least_of(codec);
    if (number == UNKNOWN_NUMBER && !least_of(codec)) {
        text_add_char(out, '.');
        return 1;
    }
    if (number < 0 || number >= codec->base)
        return 0;
    int empty = run_length(codes + 1, count - 1, ".", codec->padding);
    empty = 1 + empty == count ? codec->padding : empty;
    put_digits(out, number + codec->base * empty, 1, 36);
    return 1 + empty;
}

/* ---- One number to a place ---- */

/* A prefix says how many digits follow, and what is added to them. Older links have `%` for `@`. */
static const struct {
    const char *prefix;
    int least, length, added;
} magnitudes[] = {{"", 0, 1, 0},          {"-", 16, 2, 0},       {"+", 256, 3, 0},
                  {"=", 4096, 3, 4096},   {"%", 8192, 3, 8192},  {"@", 8192, 3, 8192},
                  {"*", 12240, 4, 12240}, {"$", 77776, 5, 77776}};

enum { LARGEST_HEX = 77776 + 0xfffff };

static int cut_hex(Span *text) {
    for (int i = 0; i < COUNT_OF(magnitudes); i++) {
        Span rest = *text;
        const int number = span_skip(&rest, magnitudes[i].prefix)
                               ? cut_digits(&rest, magnitudes[i].length, 16)
                               : -1;
        if (number >= 0) {
            *text = rest;
            return number + magnitudes[i].added;
        }
    }
    return span_skip(text, ".") ? UNKNOWN_NUMBER : NO_NUMBER;
}

static void put_hex(Text *out, int number) {
    int i = COUNT_OF(magnitudes) - 1;
    while (i >= 0 && number < magnitudes[i].least)
        i--;
    text_add(out, i < 0 ? "." : magnitudes[i].prefix);
    if (i >= 0)
        put_digits(out, number - magnitudes[i].added, magnitudes[i].length, 16);
}

/* `base` of them, which are four in a compass. There `_` is a black cell. */
static bool read_hex(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    if (codec->base > 1 && span_skip(text, "_"))
        return add_copies(scope, codes, "#", 1);
    int numbers[MOST_NUMBERS];
    for (int i = 0; i < codec->base; i++)
        numbers[i] = cut_hex(text);
    return add_numbers(scope, codes, numbers, codec->base);
}

static int write_hex(Text *out, const Codec *codec, const char *const *codes, int count) {
    int numbers[MOST_NUMBERS];
    if (codec->base > 1 && run_length(codes, count, "#", 1)) {
        text_add_char(out, '_');
        return 1;
    }
    if (split_numbers(codes[0], numbers) != codec->base)
        return 0;
    for (int i = 0; i < codec->base; i++)
        if (numbers[i] > LARGEST_HEX)
            return 0;
    for (int i = 0; i < codec->base; i++)
        put_hex(out, numbers[i]);
    return 1;
}

/* Numbers as far as the gaps leave room. Any other character is its own code. */
static int largest_of(const Codec *codec) {
    return gap_digit(codec) < 16 ? gap_digit(codec) - 1 : 255;
}

static bool read_letters(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    const char first = text->bytes[0];
    if (first == '.' || (first == '-' && largest_of(codec) > 15) || memchr(digits, first, 16))
        return add_number(scope, codes, cut_hex(text));
    *text = span_from(*text, 1);
    return first > ' ' && first <= '~' && first != '-' &&
           add_copies(scope, codes, format_string(scope, "%c", first), 1);
}

static int write_letters(Text *out, const Codec *codec, const char *const *codes, int count) {
    const int number = number_of(codes[0]);
    (void)count;
    if (number > largest_of(codec))
        return 0;
    if (number == NO_NUMBER)
        text_add(out, codes[0]);
    else
        put_hex(out, number);
    return 1;
}

/* One digit, or two after `-`. In base 36, `.` is no number, and `@` or `%` an unknown one. */
static bool read_wide(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    if (span_skip(text, "."))
        return add_copies(scope, codes, ".", 1);
    if (span_skip(text, "@") || span_skip(text, "%"))
        return add_number(scope, codes, UNKNOWN_NUMBER);
    const int length = span_skip(text, "-") ? 2 : 1;
    return add_number(scope, codes, cut_number(text, length, codec->base));
}

static int write_wide(Text *out, const Codec *codec, const char *const *codes, int count) {
    const int number = number_of(codes[0]), base = codec->base;
    (void)count;
    if (number >= base * base || (number < 0 && base < 36))
        return 0;
    text_add(out, number == NO_NUMBER ? "." : number < 0 ? "@" : number < base ? "" : "-");
    if (number >= 0)
        put_digits(out, number, number < base ? 1 : 2, base);
    return 1;
}

/* In decimal, and then a `/`. */
static bool read_field(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    (void)codec;
    const int number = number_of(span_string(scope, span_cut(text, '/')));
    return number >= 0 && add_number(scope, codes, number);
}

static int write_field(Text *out, const Codec *codec, const char *const *codes, int count) {
    (void)codec, (void)count;
    text_format(out, "%d/", max_int(0, number_of(codes[0])));
    return 1;
}

/* ---- Several numbers to a place ---- */

/* The code has `base` numbers: a direction up to 4, a value, and perhaps a shade, which the link
 * has first. 5 more on the direction, or a `-` before it, make the value longer. `+` is a block. */
static bool read_arrows(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    if (span_skip(text, "+"))
        return add_copies(scope, codes, "#", 1);
    const int shade = codec->base > 2 ? cut_number(text, 1, 10) : 0;
    const bool is_long = span_skip(text, "-");
    const int way = cut_digits(text, 1, 10), length = is_long ? 3 : 1 + way / 5;
    const int value = span_skip(text, ".") ? UNKNOWN_NUMBER : cut_number(text, length, 16);
    return way >= 0 && add_numbers(scope, codes, (int[]){way % 5, value, shade}, codec->base);
}

static int write_arrows(Text *out, const Codec *codec, const char *const *codes, int count) {
    int numbers[MOST_NUMBERS];
    (void)count;
    if (split_numbers(codes[0], numbers) != codec->base || numbers[0] < 0 || numbers[1] > 0xfff)
        return 0;
    const int value = numbers[1], length = value < 0x10 ? 1 : value < 0x100 ? 2 : 3;
    if (codec->base > 2)
        put_digits(out, max_int(0, numbers[2]), 1, 10);
    text_add(out, length == 3 ? "-" : "");
    put_digits(out, numbers[0] % 5 + (length == 2 ? 5 : 0), 1, 10);
    if (value < 0)
        text_add_char(out, '.');
    else
        put_digits(out, value, length, 16);
    return 1;
}

/* The runs around a cell. One is a digit, and `9` is four of 1. Other lists are numbered from
 * `first`, in a base that holds their longest run, with 0 for an unknown one. */
static const struct {
    int first, base;
} rings[MOST_NUMBERS + 2] = {[2] = {360, 6}, [3] = {396, 4}, [4] = {460, 2}, [5] = {476, 0}};

static bool read_rings(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    (void)codec;
    if (span_skip(text, "9"))
        return add_copies(scope, codes, "1,1,1,1", 1);
    if (text->bytes[0] < 'a')
        return add_number(scope, codes,
                          span_skip(text, ".") ? UNKNOWN_NUMBER : cut_number(text, 1, 9));
    int packed = cut_digits(text, 2, 36), count = 2, numbers[MOST_NUMBERS];
    if (packed < rings[2].first || packed >= rings[MOST_NUMBERS + 1].first)
        return false;
    while (count < MOST_NUMBERS && packed >= rings[count + 1].first)
        count++;
    packed -= rings[count].first;
    for (int i = count - 1; i >= 0; i--, packed /= rings[count].base)
        numbers[i] = packed % rings[count].base > 0 ? packed % rings[count].base : UNKNOWN_NUMBER;
    return add_numbers(scope, codes, numbers, count);
}

static int write_rings(Text *out, const Codec *codec, const char *const *codes, int count) {
    int numbers[MOST_NUMBERS], packed = 0;
    const int length = split_numbers(codes[0], numbers);
    (void)codec;
    for (int i = 0; i < length; i++) {
        if (numbers[i] >= (length == 1 ? 9 : rings[length].base))
            return 0;
        packed = packed * rings[length].base + max_int(0, numbers[i]);
    }
    if (length == 1)
        put_hex(out, numbers[0]);
    else if (run_length(codes, count, "1,1,1,1", 1))
        text_add_char(out, '9');
    else if (length > 1)
        put_digits(out, rings[length].first + packed, 2, 36);
    return length > 0;
}

static const char sum_digits[] = "-0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

static int cut_sum(Span *text) {
    const char *digit =
        text->length > 0 ? memchr(sum_digits, text->bytes[0], sizeof sum_digits - 1) : NULL;
    *text = span_from(*text, digit != NULL);
    return digit ? (int)(digit - sum_digits) - 1 : NO_NUMBER;
}

/* The code has the sum across and then the one down. The link has `base` of them, down first. */
static bool read_sums(Scope *scope, const Codec *codec, Span *text, Words *codes) {
    if (codec->base > 1 && span_skip(text, "."))
        return add_copies(scope, codes, "-,-", 1);
    const int down = cut_sum(text);
    return add_numbers(scope, codes, (int[]){codec->base > 1 ? cut_sum(text) : down, down}, 2);
}

static int write_sums(Text *out, const Codec *codec, const char *const *codes, int count) {
    int sums[MOST_NUMBERS];
    (void)count;
    if (split_numbers(codes[0], sums) != 2)
        sums[0] = sums[1] = UNKNOWN_NUMBER;
    for (int i = 0; i < 2; i++)
        sums[i] = sums[i] < (int)strlen(sum_digits) - 1 ? sums[i] : UNKNOWN_NUMBER;
    const int larger = max_int(sums[0], sums[1]);
    if (codec->base == 1)
        text_add_char(out, sum_digits[larger + 1]);
    else if (larger < 0)
        text_add_char(out, '.');
    else
        text_format(out, "%c%c", sum_digits[sums[1] + 1], sum_digits[sums[0] + 1]);
    return 1;
}

const Codec lone_sums_codec = {read_sums, write_sums, .base = 1, .blank = "-,-"};

static const Codec codecs[] = {
    [CODEC_BITS] = {read_packed, write_packed, .base = 2, .padding = 4, .blank = "0"},
    [CODEC_TRITS] = {read_packed, write_packed, .base = 3, .padding = 2, .blank = "0"},
    [CODEC_SPARSE] = {read_sparse, write_sparse, .blank = "0"},
    [CODEC_FOUR] = {read_spaced, write_spaced, 'g', .base = 5, .padding = 2},
    [CODEC_SPOTS] = {read_spaced, write_spaced, 'g', .base = 2, .padding = 7},
    [CODEC_HEX] = {read_hex, write_hex, 'g', .base = 1},
    [CODEC_QUADS] = {read_hex, write_hex, 'g', .base = 4},
    [CODEC_LETTERS] = {.read = read_letters, .write = write_letters},
    [CODEC_BASE32] = {read_wide, write_wide, .base = 32, .blank = "0"},
    [CODEC_BASE36] = {read_wide, write_wide, .base = 36},
    [CODEC_ARROWS] = {read_arrows, write_arrows, 'a', .base = 2},
    [CODEC_SHADED_ARROWS] = {read_arrows, write_arrows, 'a', .base = 3},
    [CODEC_RINGS] = {read_rings, write_rings, .gap = 'g'},
    [CODEC_SUMS] = {read_sums, write_sums, 'k', .base = 2},
    [CODEC_FIELD] = {.read = read_field, .write = write_field},
};

Codec codec_of(const LinkPart *part) {
    Codec codec = part->codec == CODEC_SHAPES  ? shapes_codec
                  : part->codec == CODEC_SHIPS ? ships_codec
                                               : codecs[part->codec];
    if (part->codec_text)
        codec.gap = *part->codec_text;
    codec.blank = codec.blank ? codec.blank : ".";
    return codec;
}
