#include "formats/links/body.h"

#include <string.h>

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* Removes that many digits, and returns their number; or removes nothing, and returns -1. */
static int cut_digits(Span *text, int count, int base) {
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

static bool add_copies(Scope *scope, Ints *entries, int entry, int count) {
    for (int i = 0; i < count; i++)
        PUSH(scope, *entries, entry);
    return true;
}

static int run_length(const int *entries, int count, int entry, int longest) {
    int length = 0;
    while (length < min_int(count, longest) && entries[length] == entry)
        length++;
    return length;
}

/* One character is `width` digits of that base, the highest first. */
static bool read_packed(Scope *scope, Span *text, Ints *entries, int base, int width) {
    int weight = 1;
    for (int i = 1; i < width; i++)
        weight *= base;
    const int packed = cut_digits(text, 1, weight * base);
    for (; packed >= 0 && weight > 0; weight /= base)
        PUSH(scope, *entries, packed / weight % base);
    return packed >= 0;
}

static int write_packed(Text *out, const int *entries, int count, int base, int width) {
    int packed = 0;
    for (int i = 0; i < width; i++)
        packed = packed * base + (i < count ? entries[i] : 0);
    text_add_char(out, digits[packed]);
    return width;
}

static bool read_bits(Scope *scope, Span *text, Ints *entries) {
    return read_packed(scope, text, entries, 2, 5);
}

static int write_bits(Text *out, const int *entries, int count) {
    return write_packed(out, entries, count, 2, 5);
}

const Codec bits_codec = {read_bits, write_bits, 1, 0, 4, "0-9 and a-v"};

static bool read_trits(Scope *scope, Span *text, Ints *entries) {
    return read_packed(scope, text, entries, 3, 3);
}

static int write_trits(Text *out, const int *entries, int count) {
    return write_packed(out, entries, count, 3, 3);
}

const Codec trits_codec = {read_trits, write_trits, 2, 0, 2, "0-9 and a-q"};

/* The lower half of the digits is a 1, and the upper half a 0, with up to 17 zeros after it. */
static bool read_sparse_bits(Scope *scope, Span *text, Ints *entries) {
    const int digit = cut_digits(text, 1, 36);
    return digit >= 0 && add_copies(scope, entries, digit < 18, 1) &&
           add_copies(scope, entries, 0, digit % 18);
}

static int write_sparse_bits(Text *out, const int *entries, int count) {
    const int zeros = run_length(entries + 1, count - 1, 0, 17);
    text_add_char(out, digits[(entries[0] ? 0 : 18) + zeros]);
    return 1 + zeros;
}

const Codec sparse_bits_codec = {read_sparse_bits, write_sparse_bits, 1, 0, 0, "0-9 and a-z"};

/* `.` is a bare entry, and `g` to `z` are 1 to 20 places without one. */
static bool read_gap(Scope *scope, Span *text, Ints *entries) {
    if (span_skip(text, "."))
        return add_copies(scope, entries, BARE_ENTRY, 1);
    return text->bytes[0] >= 'g' && text->bytes[0] <= 'z' &&
           add_copies(scope, entries, NO_ENTRY, cut_digits(text, 1, 36) - 15);
}

static int write_gap(Text *out, const int *entries, int count) {
    const int length = run_length(entries, count, NO_ENTRY, 20);
    text_add_char(out, (char)(length > 0 ? digits[15 + length] : '.'));
    return max_int(1, length);
}

/* A digit is the number, plus 5 for each of up to two empty places after it. */
static bool read_up_to_four(Scope *scope, Span *text, Ints *entries) {
    const int digit = cut_digits(text, 1, 15);
    if (digit < 0)
        return read_gap(scope, text, entries);
    PUSH(scope, *entries, digit % 5);
    return add_copies(scope, entries, NO_ENTRY, digit / 5);
}

static int write_up_to_four(Text *out, const int *entries, int count) {
    if (entries[0] < 0)
        return write_gap(out, entries, count);
    int empty = run_length(entries + 1, count - 1, NO_ENTRY, 2);
    empty = 1 + empty == count ? 2 : empty;
    text_add_char(out, digits[entries[0] + 5 * empty]);
    return 1 + empty;
}

const Codec up_to_four_codec = {read_up_to_four,        write_up_to_four, 4, NO_ENTRY, 2,
                                "0-9, a-e, g-z and `.`"};

/* A prefix says how many digits follow, and what is added to them. Older links have `%` for `@`. */
static const struct {
    const char *prefix;
    int least, length, added;
} magnitudes[] = {{"", 0, 1, 0},          {"-", 16, 2, 0},       {"+", 256, 3, 0},
                  {"=", 4096, 3, 4096},   {"%", 8192, 3, 8192},  {"@", 8192, 3, 8192},
                  {"*", 12240, 4, 12240}, {"$", 77776, 5, 77776}};

static bool read_hexadecimal(Scope *scope, Span *text, Ints *entries) {
    for (int i = 0; i < COUNT_OF(magnitudes); i++) {
        Span rest = *text;
        const int number = span_skip(&rest, magnitudes[i].prefix)
                               ? cut_digits(&rest, magnitudes[i].length, 16)
                               : -1;
        if (number >= 0) {
            *text = rest;
            return add_copies(scope, entries, number + magnitudes[i].added, 1);
        }
    }
    return read_gap(scope, text, entries);
}

static int write_hexadecimal(Text *out, const int *entries, int count) {
    if (entries[0] < 0)
        return write_gap(out, entries, count);
    int i = COUNT_OF(magnitudes) - 1;
    while (entries[0] < magnitudes[i].least)
        i--;
    text_format(out, "%s%0*x", magnitudes[i].prefix, magnitudes[i].length,
                (unsigned)(entries[0] - magnitudes[i].added));
    return 1;
}

const Codec hexadecimal_codec = {read_hexadecimal,
                                 write_hexadecimal,
                                 77776 + 0xfffff,
                                 NO_ENTRY,
                                 0,
                                 "hexadecimal numbers, g-z and `.`"};

/* One digit, or two after `-`. `.` is no entry, and `@` or `%` a bare one. */
static bool read_base_36(Scope *scope, Span *text, Ints *entries) {
    if (span_skip(text, "."))
        return add_copies(scope, entries, NO_ENTRY, 1);
    if (span_skip(text, "@") || span_skip(text, "%"))
        return add_copies(scope, entries, BARE_ENTRY, 1);
    const int number = cut_digits(text, span_skip(text, "-") ? 2 : 1, 36);
    return number >= 0 && add_copies(scope, entries, number, 1);
}

static int write_base_36(Text *out, const int *entries, int count) {
    (void)count;
    const int entry = entries[0];
    if (entry >= 36)
        text_format(out, "-%c", digits[entry / 36]);
    text_add_char(out, (char)(entry == NO_ENTRY ? '.' : entry < 0 ? '@' : digits[entry % 36]));
    return 1;
}

const Codec base_36_codec = {
    read_base_36, write_base_36, 36 * 36 - 1, NO_ENTRY, 0, "numbers in base 36, `.` and `@`"};

static const char sum_digits[] = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* A sum of 0 stands for none, as `-` does. */
static bool read_sum(Scope *scope, Span *text, Ints *entries) {
    if (span_skip(text, "-") || span_skip(text, "0"))
        return add_copies(scope, entries, BARE_ENTRY, 1);
    const char *digit =
        text->length > 0 ? memchr(sum_digits, text->bytes[0], sizeof sum_digits - 1) : NULL;
    *text = span_from(*text, digit != NULL);
    return digit && add_copies(scope, entries, (int)(digit - sum_digits), 1);
}

static int write_sum(Text *out, const int *entries, int count) {
    (void)count;
    text_add_char(out, (char)(entries[0] < 0 ? '-' : sum_digits[entries[0]]));
    return 1;
}

const Codec kakuro_sums_codec = {read_sum, write_sum, 45, BARE_ENTRY, 0, "0-9, a-j, A-Z and `-`"};

/* `k` to `z` are 1 to 16 white cells, and `.` is a black one without sums. */
static bool read_kakuro_cells(Scope *scope, Span *text, Ints *entries) {
    if (span_skip(text, "."))
        return add_copies(scope, entries, BARE_ENTRY, 2);
    if (text->bytes[0] >= 'k' && text->bytes[0] <= 'z')
        return add_copies(scope, entries, NO_ENTRY, 2 * (cut_digits(text, 1, 36) - 19));
    const bool has_first = read_sum(scope, text, entries);
    return has_first && read_sum(scope, text, entries);
}

static int write_kakuro_cells(Text *out, const int *entries, int count) {
    const int white = run_length(entries, count, NO_ENTRY, 2 * 16) / 2;
    if (white == 0 && (entries[0] >= 0 || entries[1] >= 0))
        return write_sum(out, entries, 1) + write_sum(out, entries + 1, 1);
    text_add_char(out, (char)(white > 0 ? digits[19 + white] : '.'));
    return 2 * max_int(1, white);
}

const Codec kakuro_cells_codec = {read_kakuro_cells,           write_kakuro_cells, 45, NO_ENTRY, 0,
                                  "0-9, a-z, A-Z, `-` and `.`"};
