#include "model/puzzle/symbols.h"

static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool symbols_fit_one_character(const Symbols *symbols) {
    return symbols->names || symbols->first_number + symbols->count < COUNT_OF(digits);
}

void symbol_write(Text *text, const Symbols *symbols, int symbol) {
    if (symbol < 0)
        text_add_char(text, '.');
    else if (symbols->names)
        text_add(text, symbols->characters[symbol]);
    else if (symbols_fit_one_character(symbols))
        text_add_char(text, digits[symbols->first_number + symbol]);
    else
        text_add_integer(text, symbols->first_number + symbol);
}

const char *symbol_name(Scope *scope, const Symbols *symbols, int symbol) {
    return symbols->names ? symbols->names[symbol]
                          : format_string(scope, "%d", symbols->first_number + symbol);
}

static int find_word(const char *const *words, int count, Span word) {
    for (int i = 0; i < count; i++)
        if (words[i] && span_is(word, words[i]))
            return i;
    return UNDECIDED;
}

int symbol_read(const Symbols *symbols, Span cell) {
    if (symbols->names) {
        const int symbol = find_word(symbols->characters, symbols->count, cell);
        return symbol != UNDECIDED ? symbol : find_word(symbols->names, symbols->count, cell);
    }
    long long number;
    const int letter = cell.length == 1 ? cell.bytes[0] | 0x20 : 0;
    if (letter >= 'a' && letter <= 'z' && symbols->faces &&
        symbols->first_number + symbols->count <= 10)
        return find_word(symbols->faces, symbols->count, cell);
    if (letter >= 'a' && letter <= 'z')
        number = letter - 'a' + 10;
    else if (!span_integer(cell, &number) || cell.bytes[0] == '-')
        return UNDECIDED;
    number -= symbols->first_number;
    return number >= 0 && number < symbols->count ? (int)number : UNDECIDED;
}
