/* How a puzzle writes the rules' symbols and its blanks. */
#include "formats/clues/pencil.h"
#include "formats/read/meaning.h"

typedef struct {
    const char *name; /* for a note; null if it needs none */
    const char *const *letters;
    const char *packed; /* the letters, if they are capitals or digits; the rules' own if neither */
    bool has_crosses;   /* `x` is the first symbol */
} Alphabet;

static const Alphabet own = {0}, bits = {.packed = "01"}, crosses = {.has_crosses = true};
static const Alphabet common_alphabets[] = {
    {"0-F", .packed = "0123456789ABCDEF"},
    {"A-P", .packed = "ABCDEFGHIJKLMNOP"},
    {"1 and 2", .packed = "12"},
    {"O and X", .packed = "OX"},
};

/* Aligned grids double the blank, as in `12 .. 3`. */
bool is_blank_mark(Span text) {
    if (text.length == 2 && text.bytes[0] == text.bytes[1])
        text.length = 1;
    return text.length == 0 || is_one_of(text, ".0_xX*-");
}

static int find_letter(const char *const *letters, int count, Span text) {
    for (int i = 0; letters && i < count; i++)
        if (span_equal(text, without_emoji_selector(span_of(letters[i]))))
            return i;
    return UNDECIDED;
}

static int find_symbol(const Alphabet *alphabet, const Symbols *symbols, Span text) {
    if (alphabet->letters)
        return find_letter(alphabet->letters, symbols->count, text);
    if (alphabet->packed) {
        const char byte = first_byte(text);
        const char *found = strchr(alphabet->packed, is_lower(byte) ? byte - 'a' + 'A' : byte);
        return found && text.length == 1 ? (int)(found - alphabet->packed) : UNDECIDED;
    }
    /* A batch of Sudoku spends its time on digits. */
    const int digit = text.length == 1 && is_digit(text.bytes[0])
                          ? text.bytes[0] - '0' - symbols->first_number
                          : -1;
    if (!symbols->names && digit >= 0 && digit < symbols->count)
        return digit;
    const int letter = find_letter(symbols->characters, symbols->count, text);
    const int symbol = letter == UNDECIDED ? symbol_read(symbols, text) : letter;
    const bool is_cross = alphabet->has_crosses && (is_one_of(text, "xX") || span_is(text, "×"));
    return symbol == UNDECIDED && is_cross ? 0 : symbol;
}

/* How a table reads in one alphabet. */
typedef struct {
    const Alphabet *alphabet;
    int *meanings;
    const Token *stranger, *blank, *second_blank;
} Fit;

/* `?` may be a slip and `-1` a symbol, so they are blanks only where they outnumber each symbol. */
static bool is_commonest(const CellTable *table, const Token *token) {
    FOR_EACH (const Token, other, table->tokens)
        if (other != token && other->uses >= token->uses)
            return false;
    return true;
}

/* Once --blank is given, no other mark is guessed at. */
static bool may_be_blank(const ReadContext *context, const CellTable *table, const Token *token,
                         const Alphabet *alphabet, const Symbols *symbols) {
    const Span text = token->text;
    if (context->expectation->blank)
        return text.length == 0 || span_is(text, ".");
    if (span_is(text, "?") || span_is(text, "-1"))
        return is_commonest(table, token);
    return is_blank_mark(text) && (!alphabet->name || find_symbol(&own, symbols, text) < 0);
}

static Fit try_alphabet(const ReadContext *context, const CellTable *table, const Symbols *symbols,
                        const Alphabet *alphabet) {
    const char *stated = context->expectation->blank;
    Fit fit = {alphabet, .meanings = NEW_ARRAY(context->scope, int, table->tokens.count)};
    int *meaning = fit.meanings;
    FOR_EACH (const Token, token, table->tokens) {
        const bool is_stated = stated && find_letter(&stated, 1, token->text) == 0;
        *meaning = is_stated ? UNDECIDED : find_symbol(alphabet, symbols, token->text);
        if (*meaning == UNDECIDED && !is_stated && table->has_header &&
            is_one_of(token->text, "@#"))
            *meaning = HOLE;
        if (*meaning++ != UNDECIDED)
            continue;
        if (!is_stated && !may_be_blank(context, table, token, alphabet, symbols))
            fit.stranger = fit.stranger ? fit.stranger : token;
        else if (!fit.blank)
            fit.blank = token;
        else if (!fit.second_blank && !stated)
            fit.second_blank = token;
    }
    return fit;
}

static bool fits(Fit fit) {
    return !fit.stranger && !fit.second_blank;
}

/* `--format bits` writes two symbols as 0 and 1, whatever their own characters are. Where 0 or 1
 * may mean something else, only a grid that must be full can be told to be bits. */
static bool holds_bits(const ReadContext *context, const CellTable *table, const Symbols *symbols) {
    bool has_stranger = false, has_one = false;
    FOR_EACH (const Token, token, table->tokens) {
        if (symbols->count != 2 || !is_one_of(token->text, "01."))
            return false;
        has_one |= span_is(token->text, "1");
        has_stranger |= !span_is(token->text, ".") && find_symbol(&own, symbols, token->text) < 0;
    }
    const bool one_is_stranger = has_one && find_symbol(&own, symbols, span_of("1")) < 0;
    return context->input->bits || (context->expectation->filled ? has_stranger : one_is_stranger);
}

bool holds_only_symbols(const ReadContext *context, const CellTable *table,
                        const Symbols *symbols) {
    const Alphabet stated = {.letters = context->input->alphabet.items};
    return !try_alphabet(context, table, symbols, &own).stranger ||
           has_pencil_marks(context, table, symbols) || holds_bits(context, table, symbols) ||
           (context->input->alphabet.count == symbols->count &&
            !try_alphabet(context, table, symbols, &stated).stranger);
}

/* Rules such as those of trees, whose first symbol is the absence of the second. */
static bool has_marks(const Symbols *symbols) {
    return symbols->names && symbols->count == 2 &&
           is_one_of(span_of(symbols->characters[0]), "-_");
}

/* The only common alphabet that fits, if the rules' own does not. */
static Fit guess_alphabet(ReadContext *context, const CellTable *table, const Symbols *symbols) {
    Fit found = try_alphabet(context, table, symbols,
                             holds_bits(context, table, symbols)           ? &bits
                             : has_marks(symbols) && table_has(table, ".") ? &crosses
                                                                           : &own);
    const Fit first = found;
    int count = 0;
    for (int i = 0; !fits(first) && !has_marks(symbols) && i < COUNT_OF(common_alphabets); i++) {
        if ((int)strlen(common_alphabets[i].packed) != symbols->count)
            continue;
        const Fit fit = try_alphabet(context, table, symbols, &common_alphabets[i]);
        count += fits(fit);
        found = fits(fit) ? fit : found;
    }
    return count == 1 ? found : first;
}

static const char *list_symbols(Scope *scope, const Alphabet *alphabet, const Symbols *symbols) {
    const char *const *letters = alphabet->letters ? alphabet->letters : symbols->characters;
    if (!letters)
        return format_string(scope, "%d..%d", symbols->first_number,
                             symbols->first_number + symbols->count - 1);
    Text list = text_new(scope);
    for (int i = 0; i < symbols->count; i++)
        text_format(&list, "%s%s (%s)", i ? ", " : "", quoted(scope, span_of(letters[i])),
                    symbol_name(scope, symbols, i));
    return list.bytes;
}

static const char *token_name(Scope *scope, const CellTable *table, const Token *token) {
    return format_string(scope, "%s at %s",
                         token->text.length ? quoted(scope, token->text) : "the empty cell",
                         place_name(scope, table->width, token->first_cell));
}

/* One of two blanks may be a symbol, so the advice is never to rewrite either. */
_Noreturn static void refuse(ReadContext *context, const CellTable *table, const Symbols *symbols,
                             Fit fit) {
    Scope *scope = context->scope;
    const char *advice = "--alphabet and --blank say how a file writes them";
    if (fit.stranger)
        fail_at(scope, table_position(context, table, fit.stranger->first_cell),
                "unknown symbol %s; the symbols are %s, and `.` is undecided; %s",
                token_name(scope, table, fit.stranger), list_symbols(scope, fit.alphabet, symbols),
                advice);
    const Token *rarer = fit.blank->uses < fit.second_blank->uses ? fit.blank : fit.second_blank;
    fail_at(scope, table_position(context, table, rarer->first_cell),
            "a mixture of blanks: neither %s nor %s is a symbol; the symbols are %s; %s",
            token_name(scope, table, fit.blank), token_name(scope, table, fit.second_blank),
            list_symbols(scope, fit.alphabet, symbols), advice);
}

/* A solution may be ours, in the rules' own symbols, whatever its puzzle was written in. */
static bool is_our_solution(const ReadContext *context, const CellTable *table,
                            const Symbols *symbols, Fit fit) {
    bool is_ours = context->subject && (!fits(fit) || fit.blank) &&
                   (context->expectation->blank || context->expectation->alphabet);
    for (int i = 0; is_ours && i < table->tokens.count; i++) {
        const Span text = table->tokens.items[i].text;
        is_ours = find_symbol(&own, symbols, text) >= 0 || span_is(text, ".");
    }
    return is_ours;
}

void place_givens(ReadContext *context, const CellTable *table, const int *meanings,
                  Puzzle *puzzle) {
    const int cell_count = table->height * table->width;
    for (int cell = 0; cell < cell_count; cell++) {
        const int meaning = meanings[table->cells[cell]], earlier = puzzle->givens[cell];
        if (meaning == UNDECIDED)
            continue;
        if (earlier != UNDECIDED && earlier != meaning)
            refuse_cell(context, table, cell,
                        earlier == HOLE ? ", where the puzzle has a hole"
                                        : ", where the puzzle gives another symbol");
        if (meaning == HOLE && puzzle->regions)
            puzzle->regions[cell] = HOLE;
        puzzle->givens[cell] = meaning;
    }
}

/* Among many blanks, one such cell or a few numbers of two digits are more likely slips. */
bool has_pencil_marks(const ReadContext *context, const CellTable *table, const Symbols *symbols) {
    int pencilled = 0, blanks = 0;
    bool has_plain_list = false;
    FOR_EACH (const Token, token, table->tokens) {
        if (is_surely_pencilled(context->scope, symbols, token->text)) {
            pencilled += token->uses;
            has_plain_list |= token->text.length > 2 || symbols->names;
        } else if (is_blank_mark(token->text) && symbol_read(symbols, token->text) < 0) {
            blanks += token->uses;
        }
    }
    return (table->is_pencilled || pencilled > blanks || (has_plain_list && pencilled > 1)) &&
           !context->expectation->filled && !context->expectation->alphabet;
}

static void read_pencilled(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const Layer *layer = reading_outline(context, puzzle)->geometry.layers.items;
    if (table->is_pencilled &&
        (layer->symbols->count != table->width || layer->symbols->first_number != 1))
        REFUSE(context, "the line lists candidates from 1 to %d, but the symbols are %s",
               table->width, list_symbols(context->scope, &own, layer->symbols));
    int *meanings = NEW_ARRAY(context->scope, int, table->tokens.count);
    for (int cell = 0; cell < table->height * table->width; cell++) {
        const Span text = text_at(table, cell);
        int *meaning = &meanings[table->cells[cell]];
        *meaning = UNDECIDED;
        if (read_pencil_marks(context->scope, layer, cell, text, puzzle))
            continue;
        *meaning = span_is(text, "@") ? HOLE : find_symbol(&own, layer->symbols, text);
        if (*meaning == UNDECIDED && !is_blank_mark(text))
            refuse_cell(context, table, cell,
                        " is no symbol, and no list of candidates in ascending order");
    }
    if (!table->is_pencilled)
        reading_note(context, "cells with several symbols were taken as pencil marks");
    place_givens(context, table, meanings, puzzle);
}

void read_givens(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const Symbols *symbols = &reading_outline(context, puzzle)->symbols;
    if (has_pencil_marks(context, table, symbols)) {
        read_pencilled(context, table, puzzle);
        return;
    }
    const Words letters = context->input->alphabet;
    if (letters.count > 0 && letters.count != symbols->count)
        REFUSE(context, "--alphabet has %d symbol%s, but a %d×%d puzzle has %d", letters.count,
               plural(letters.count), table->height, table->width, symbols->count);
    const Alphabet stated = {.letters = letters.items};
    const Fit fit = letters.count > 0 ? try_alphabet(context, table, symbols, &stated)
                                      : guess_alphabet(context, table, symbols);
    if (is_our_solution(context, table, symbols, fit)) {
        for (int i = 0; i < table->tokens.count; i++)
            fit.meanings[i] = find_symbol(&own, symbols, table->tokens.items[i].text);
    } else if (!fits(fit)) {
        refuse(context, table, symbols, fit);
    } else if (fit.blank && is_one_of(fit.blank->text, "xX*") && !context->expectation->blank) {
        reading_note(context, "`%c` was taken as a blank", fit.blank->text.bytes[0]);
    }
    if (fit.alphabet->name)
        reading_note(context, "%s were taken as the symbols %s", fit.alphabet->name,
                     list_symbols(context->scope, &own, symbols));
    place_givens(context, table, fit.meanings, puzzle);
}

void read_marks(ReadContext *context, const int *marks, Puzzle *puzzle) {
    const int symbol_count = reading_outline(context, puzzle)->symbols.count;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if (marks[cell] > 0 && symbol_count != 2)
            REFUSE(context, "the puzzle is marked with trees, but %s has %d symbols; `trees` fits",
                   context->rules->name, symbol_count);
        if (puzzle->givens[cell] != HOLE && (marks[cell] > 0 || context->expectation->filled))
            puzzle->givens[cell] = marks[cell] == 2;
    }
}
