/* Undoes what editors, browsers and word processors do to plain text. */
#include "formats/read/stream.h"

#include <string.h>
#include <utf8proc.h>

/* The first range that holds a code point applies. */
static const struct {
    int first, last;
    const char *plain;
} replacements[] = {
    {0x001a, 0x001a, ""},    /* the end of a DOS file */
    {0x00a0, 0x00a0, " "},   /* no-break space */
    {0x00b7, 0x00b7, "."},   /* middle dot */
    {0x2000, 0x200a, " "},   /* spaces of set widths */
    {0x200b, 0x200b, ""},    /* zero-width space */
    {0x200e, 0x200f, ""},    /* marks of direction */
    {0x2010, 0x2015, "-"},   /* dashes */
    {0x2018, 0x2019, "'"},   /* curly quotes */
    {0x201c, 0x201e, "\""},  /* curly quotes */
    {0x2026, 0x2026, "..."}, /* ellipsis */
    {0x202f, 0x202f, " "},   /* narrow no-break space */
    {0x2060, 0x2060, ""},    /* word joiner */
    {0x2212, 0x2212, "-"},   /* minus */
    {0x2500, 0x2501, "-"},   /* horizontal lines */
    {0x2502, 0x2503, "|"},   /* vertical lines */
    {0x2550, 0x2550, "-"},   /* double horizontal line */
    {0x2551, 0x2551, "|"},   /* double vertical line */
    {0x2504, 0x257f, "+"},   /* corners and crossings */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {0xfeff, 0xfeff, ""},    /* byte order mark, also where files were joined */
};

Span without_emoji_selector(Span cell) {
    if (cell.length > 3 && memcmp(cell.bytes + cell.length - 3, "\xef\xb8\x8f", 3) == 0)
        cell.length -= 3;
    return cell;
}

bool is_symbol_character(const Symbols *symbols, Span character) {
    for (int i = 0; symbols->names && i < symbols->count; i++)
        if (span_is(character, symbols->characters[i]))
            return true;
    return false;
}

/* `narrow` is room for the ASCII twin of a full-width character. */
static Span plain_form(Span character, int code, const Symbols *symbols, char *narrow) {
    if (code >= 0xff01 && code <= 0xff5e && !is_symbol_character(symbols, character)) {
        *narrow = (char)(code - 0xff01 + '!');
        return (Span){narrow, 1};
    }
    for (int i = 0; i < COUNT_OF(replacements); i++)
        if (code >= replacements[i].first && code <= replacements[i].last)
            return is_symbol_character(symbols, character) ? character
                                                           : span_of(replacements[i].plain);
    return character;
}

/* A straight quote in place of a curly one would end a string of JSON early. */
static bool ends_within_quotes(bool is_within, const char *bytes, int from, int to) {
    for (int at = from; at < to; at++)
        is_within ^= bytes[at] == '"' && (at == 0 || bytes[at - 1] != '\\');
    return is_within;
}

int tidy_line(char *bytes, int length, const Symbols *symbols) {
    /* With `--blank ' '`, the blanks at the ends of a row must outlast all trimming. */
    const bool has_blank_spaces = is_symbol_character(symbols, span_of(" "));
    for (int at = 0; has_blank_spaces && at < length; at++)
        bytes[at] = (char)(bytes[at] == ' ' ? '.' : bytes[at]);
    int kept = 0;
    while (kept < length && (unsigned char)(bytes[kept] - ' ') < 0x60)
        kept++;
    bool is_quoted = kept < length && ends_within_quotes(false, bytes, 0, kept);
    for (int at = kept; at < length;) {
        utf8proc_int32_t code;
        int step = (int)utf8proc_iterate((const utf8proc_uint8_t *)bytes + at, length - at, &code);
        if (step <= 0) {
            /* Not UTF-8. In Latin-1, a byte is its own code point. */
            step = 1;
            code = (unsigned char)bytes[at];
        }
        char narrow;
        Span plain = plain_form((Span){bytes + at, step}, code, symbols, &narrow);
        is_quoted = ends_within_quotes(is_quoted, bytes, at, at + step);
        if (is_quoted && step > 1 && (span_is(plain, "\"") || span_is(plain, "\\")))
            plain = (Span){bytes + at, step};
        memmove(bytes + kept, plain.bytes, (size_t)plain.length);
        kept += plain.length;
        at += step;
    }
    return kept;
}
