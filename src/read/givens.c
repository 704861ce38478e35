#include "read/meaning.h"
#include "read/scan.h"
#include "read/tidy.h"

/* Aligned grids double the blank, as in `12 .. 3`. */
static bool is_blank_mark(Span text) {
    if (text.length == 2 && text.bytes[0] == text.bytes[1])
        text.length = 1;
    return text.length == 0 || is_one_of(text, ".0_xX*-");
}

static int find_symbol(const Symbols *symbols, Span text) {
    for (int i = 0; symbols->names && i < symbols->count; i++)
        if (span_equal(text, without_emoji_selector(span_of(symbols->characters[i]))))
            return i;
    /* A spreadsheet with empty cells may write whole numbers as `5.0`. */
    if (text.length > 2 && span_is(span_from(text, text.length - 2), ".0"))
        text.length -= 2;
    return symbol_read(symbols, text);
}

/* `--format bits` writes two symbols as 0 and 1, whatever their own characters are. Where 0 or 1
 * may mean something else, only a grid that must be full can be told to be bits. */
static bool holds_bits(const ReadContext *context, const CellTable *table, const Symbols *symbols) {
    bool has_stranger = false, has_one = false;
    FOR_EACH (const Token, token, table->tokens) {
        if (!is_one_of(token->text, "01."))
            return false;
        has_one |= span_is(token->text, "1");
        has_stranger |= !span_is(token->text, ".") && find_symbol(symbols, token->text) < 0;
    }
    if (symbols->count != 2 || context->input->bits)
        return symbols->count == 2;
    const bool one_is_stranger = has_one && find_symbol(symbols, span_of("1")) < 0;
    return context->expectation->filled ? has_stranger : one_is_stranger;
}

bool holds_only_symbols(const ReadContext *context, const CellTable *table,
                        const Symbols *symbols) {
    FOR_EACH (const Token, token, table->tokens)
        if (find_symbol(symbols, token->text) < 0 && !is_blank_mark(token->text))
            return holds_bits(context, table, symbols);
    return true;
}

static const char *list_symbols(Scope *scope, const Symbols *symbols) {
    if (!symbols->names)
        return format_string(scope, "%d..%d", symbols->first_number,
                             symbols->first_number + symbols->count - 1);
    Text list = text_new(scope);
    for (int i = 0; i < symbols->count; i++)
        text_format(&list, "%s`%s` (%s)", i ? ", " : "", symbols->characters[i], symbols->names[i]);
    return list.bytes;
}

_Noreturn static void refuse_symbol(ReadContext *context, const CellTable *table,
                                    const Token *token, const Symbols *symbols) {
    Scope *scope = context->scope;
    fail_at(scope, table_position(context, table, token->first_cell),
            "unknown symbol %s at %s; the symbols are %s, and `.` is undecided",
            quoted(scope, token->text), place_name(scope, table->width, token->first_cell),
            list_symbols(scope, symbols));
}

static const char *blank_name(Scope *scope, const CellTable *table, const Token *blank) {
    return format_string(scope, "%s at %s",
                         blank->text.length ? quoted(scope, blank->text) : "the empty cell",
                         place_name(scope, table->width, blank->first_cell));
}

/* One of the two may be a slip for a symbol. */
_Noreturn static void refuse_mixture(ReadContext *context, const CellTable *table,
                                     const Token *first, const Token *second) {
    const Token *rarer = first->uses < second->uses ? first : second;
    fail_at(context->scope, table_position(context, table, rarer->first_cell),
            "a mixture of blanks: neither %s nor %s is a symbol; write every undecided cell as `.`",
            blank_name(context->scope, table, first), blank_name(context->scope, table, second));
}

static int *find_meanings(ReadContext *context, const CellTable *table, const Symbols *symbols) {
    const bool bits = holds_bits(context, table, symbols);
    int *meanings = NEW_ARRAY(context->scope, int, table->tokens.count);
    const Token *blank = NULL;
    for (int i = 0; i < table->tokens.count; i++) {
        const Token *token = &table->tokens.items[i];
        meanings[i] = bits && is_one_of(token->text, "01") ? token->text.bytes[0] - '0'
                                                           : find_symbol(symbols, token->text);
        if (meanings[i] == UNDECIDED && table->has_header && is_one_of(token->text, "@#"))
            meanings[i] = HOLE;
        if (meanings[i] != UNDECIDED)
            continue;
        if (!is_blank_mark(token->text))
            refuse_symbol(context, table, token, symbols);
        if (blank)
            refuse_mixture(context, table, blank, token);
        blank = token;
    }
    if (blank && is_one_of(blank->text, "xX*"))
        reading_note(context, "`%c` was taken as a blank", blank->text.bytes[0]);
    return meanings;
}

void read_givens(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const int *meanings = find_meanings(context, table, &reading_outline(context, puzzle)->symbols);
    for (int cell = 0; cell < table->height * table->width; cell++) {
        const int meaning = meanings[table->cells[cell]], earlier = puzzle->givens[cell];
        if (meaning == UNDECIDED)
            continue;
        if (earlier != UNDECIDED && earlier != meaning)
            fail_at(context->scope, table_position(context, table, cell), "%s at %s, where %s",
                    quoted(context->scope, table->tokens.items[table->cells[cell]].text),
                    place_name(context->scope, table->width, cell),
                    earlier == HOLE ? "the puzzle has a hole" : "the puzzle gives another symbol");
        if (meaning == HOLE && puzzle->regions)
            puzzle->regions[cell] = HOLE;
        puzzle->givens[cell] = meaning;
    }
}
