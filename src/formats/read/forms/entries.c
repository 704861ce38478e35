#include "formats/read/forms/entries.h"

#include "base/unicode.h"
#include "formats/read/scan.h"

static int character_length(Span text) {
    const bool is_ascii = (unsigned char)text.bytes[0] < 128 &&
                          (text.length == 1 || (unsigned char)text.bytes[1] < 128);
    return is_ascii ? 1 : max_int(1, grapheme_length(text));
}

/* Perhaps with a way after them. */
static bool is_numbers(Span word) {
    cut_way(&word);
    return span_is(word, "?") || read_entry_values(NULL, word, NULL);
}

/* One of a single row has no `/` to tell it from a comment, so in a table it ends in one. */
static bool is_shapes(Span word) {
    cut_way(&word);
    int at = 0;
    while (at < word.length && strchr("#./,?", word.bytes[at]))
        at++;
    return at == word.length && has_byte(word, '#') && has_byte(word, '/');
}

static bool is_entry(Span word) {
    if (cut_colour(&word).length > 0 && word.length == 0)
        return false;
    return character_length(word) == word.length || is_numbers(word) || is_shapes(word);
}

const Span *first_non_entry(const EntryRow *row) {
    FOR_EACH (const Span, word, row->entries)
        if (!is_entry(*word))
            return word;
    return NULL;
}

/* A list is never packed, or `2,1,3` could pass for five entries. */
EntryRow split_entries(Scope *scope, Span line, int width) {
    EntryRow row = {0};
    Span rest = line;
    const Span first = span_cut_word(&rest);
    const bool is_list = has_byte(first, ',') && is_numbers(first);
    const bool is_packed = rest.length == 0 && width != 1 && !is_list;
    rest = is_packed ? first : span_trim(line);
    RESERVE(scope, row.entries, min_int(width, rest.length));
    while (rest.length > 0) {
        const Span entry =
            is_packed ? (Span){rest.bytes, character_length(rest)} : span_cut_word(&rest);
        PUSH(scope, row.entries, entry);
        rest = span_from(rest, is_packed ? entry.length : 0);
    }
    return row;
}

bool is_row_of(const EntryRow *row, int width) {
    return (width == 0 || row->entries.count == width) && !first_non_entry(row);
}

/* A `#` after a blank may be a bare clue. It starts a comment if the row does not fit with it. */
EntryRow split_commented(Scope *scope, Span line, int width) {
    const EntryRow whole = split_entries(scope, line, width);
    if (is_row_of(&whole, width))
        return whole;
    for (int i = 1; i < whole.entries.count; i++) {
        const Span word = whole.entries.items[i];
        if (word.bytes[0] != '#' || (i > 1 && i < width))
            continue;
        const EntryRow before =
            split_entries(scope, (Span){line.bytes, (int)(word.bytes - line.bytes)}, width);
        if (i > 1 || is_row_of(&before, width))
            return before;
    }
    return whole;
}

bool is_decoration(Span line) {
    int dashes = 0;
    while (dashes < line.length && (line.bytes[dashes] == '-' || line.bytes[dashes] == '='))
        dashes++;
    return (first_byte(line) == '#' && !has_any(line, ".?")) ||
           (first_byte(line) == '#' && has_letters_in_a_row(line)) || span_skip(&line, "% ") ||
           span_skip(&line, "// ") || span_skip(&line, "```") || span_skip(&line, "~~~") ||
           (dashes >= 3 && dashes == line.length);
}
