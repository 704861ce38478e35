/* It is LZW on units of UTF-16. A code of 0 or 1 brings a new unit of 8 or 16 bits, which becomes
 * an entry, and 2 is the end. Every code but the first also adds an entry: the last output and this
 * one's first unit. A code has as many bits as the number of the next entry, low bit first. */
#include "formats/fpuzzles/lz_string.h"

#include "base/decode.h"
#include "base/interner.h"

#include <string.h>

enum { NARROW_UNIT, WIDE_UNIT, END_OF_DATA, FIRST_ENTRY, DIGIT_BITS = 6, UNIT_BYTES = 2 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int code_width(int entries) {
    int width = 0;
    while ((FIRST_ENTRY + entries) >> width)
        width++;
    return width;
}

/* Bytes of the output. An entry has always stood there whole, so it needs no copy. */
typedef struct {
    int start, length;
} Stretch;

typedef struct {
    Span *data;
    Position where;
    int digit, bits_left;
    Text units;
    VECTOR(Stretch) entries;
} Expander;

static int take_bits(Expander *expander, int count) {
    int number = 0;
    for (int bit = 0; bit < count; bit++) {
        if (expander->bits_left == 0) {
            const int next = expander->data->length > 0 ? expander->data->bytes[0] : '=';
            const char *digit = memchr(digits, next == ' ' ? '+' : next, sizeof digits - 1);
            if (!digit)
                fail_at(expander->units.scope, expander->where,
                        "the link is cut off; paste all of it, on one line");
            expander->digit = (int)(digit - digits);
            expander->bits_left = DIGIT_BITS;
            *expander->data = span_from(*expander->data, 1);
        }
        number |= (expander->digit >> --expander->bits_left & 1) << bit;
    }
    return number;
}

/* The code may be that of the entry which it is about to add, and so overlap its own output. */
static void expand_code(Expander *expander, int code, Stretch last) {
    Text *units = &expander->units;
    if (code == NARROW_UNIT || code == WIDE_UNIT) {
        const int unit = take_bits(expander, code == WIDE_UNIT ? 16 : 8);
        PUSH(units->scope, expander->entries, (Stretch){units->length, UNIT_BYTES});
        text_add_span(units, (Span){(char[]){(char)(unit & 0xff), (char)(unit >> 8)}, UNIT_BYTES});
    }
    if (last.length > 0)
        PUSH(units->scope, expander->entries, (Stretch){last.start, last.length + UNIT_BYTES});
    if (code < FIRST_ENTRY)
        return;
    if (code - FIRST_ENTRY >= expander->entries.count)
        fail_at(units->scope, expander->where,
                "the link is damaged: a character of it was lost or changed");
    const Stretch entry = expander->entries.items[code - FIRST_ENTRY];
    for (int i = 0; i < entry.length; i++)
        text_add_char(units, units->bytes[entry.start + i]);
}

Span lz_string_expand(Scope *scope, Span *data, int limit, Position where) {
    Expander expander = {data, where, .units = text_new(scope)};
    Stretch last = {0};
    for (int code;
         (code = take_bits(&expander, code_width(expander.entries.count))) != END_OF_DATA;) {
        const int start = expander.units.length;
        expand_code(&expander, code, last);
        last = (Stretch){start, expander.units.length - start};
        check_stop_at(scope, expander.entries.count);
        if (expander.units.length / UNIT_BYTES > limit)
            fail_at(scope, where, "the link unpacks to more than %d MiB, which is the limit",
                    limit >> 20);
    }
    Span units = text_span(&expander.units);
    return cut_utf8(scope, CHARSET_UTF16LE, &units);
}

typedef struct {
    Text *out;
    int digit, bit_count;
    int entries_read; /* by a reader that has come this far */
} Compressor;

static void put_bits(Compressor *compressor, int number, int count) {
    for (int bit = 0; bit < count; bit++) {
        compressor->digit = compressor->digit << 1 | (number >> bit & 1);
        if (++compressor->bit_count < DIGIT_BITS)
            continue;
        text_add_char(compressor->out, digits[compressor->digit]);
        compressor->digit = compressor->bit_count = 0;
    }
}

/* An entry is an earlier one, or none, and a unit. */
static int entry_after(Interner *entries, int earlier, char unit, bool *is_new) {
    const int known = entries->keys.count, key[2] = {earlier, unit};
    const int entry = intern(entries, key, sizeof key);
    *is_new = entry == known;
    return entry;
}

void lz_string_compress(Text *out, Span text) {
    Interner entries = interner_new(out->scope);
    Compressor compressor = {.out = out};
    const int start = out->length;
    bool is_new_unit;
    int entry = entry_after(&entries, -1, text.bytes[0], &is_new_unit);
    for (int at = 1; at <= text.length; at++) {
        bool brings_unit = false, is_new = true;
        const bool is_end = at == text.length;
        const int single = is_end ? 0 : entry_after(&entries, -1, text.bytes[at], &brings_unit);
        const int longer = is_end ? 0 : entry_after(&entries, entry, text.bytes[at], &is_new);
        if (is_new) {
            put_bits(&compressor, is_new_unit ? NARROW_UNIT : FIRST_ENTRY + entry,
                     code_width(compressor.entries_read));
            put_bits(&compressor, text.bytes[at - 1], is_new_unit ? 8 : 0);
            compressor.entries_read += is_new_unit + (at > 1);
        }
        entry = is_new ? single : longer;
        is_new_unit = brings_unit;
    }
    put_bits(&compressor, END_OF_DATA, code_width(compressor.entries_read));
    put_bits(&compressor, 0, DIGIT_BITS - compressor.bit_count);
    while ((out->length - start) % 4 != 0)
        text_add_char(out, '=');
}
