#include "formats/read/bare_clues.h"

#include "formats/genre/genre.h"
#include "formats/read/forms/clue_list.h"
#include "formats/read/forms/entries.h"
#include "formats/read/scan.h"

/* A clue that is drawn as a mark is written as that or as its initial; any other, as its number. */
static bool writes_clue(const ClueKind *kind, Span text) {
    long long number;
    if (kind->placement != ON_CELL)
        return false;
    if (!kind->mark)
        return span_integer(text, &number) || span_is(text, "?");
    return span_is(text, kind->mark) ||
           (text.length == 1 && (text.bytes[0] | 0x20) == (kind->name[0] | 0x20));
}

/* The only kind that is written so, or -1. */
static int find_kind(const ReadContext *context, const Symbols *symbols, Span text) {
    const ClueKinds kinds = context->expectation->rules->clue_kinds;
    const char *blank = context->expectation->blank;
    if ((blank && span_is(text, blank)) || (!symbols->left_out && symbol_read(symbols, text) >= 0))
        return -1;
    int found = -1, count = 0;
    for (int kind = 0; kind < kinds.count; kind++)
        if (writes_clue(&kinds.items[kind], text) && count++ == 0)
            found = kind;
    return count == 1 ? found : -1;
}

typedef struct {
    const ReadContext *context;
    const Puzzle *puzzle;
    bool is_akari;
} Comparison;

static void compare_with_akari(Scope *scope, void *data) {
    Comparison *comparison = data;
    const Model *model = reading_ground(comparison->context, comparison->puzzle);
    comparison->is_akari =
        compare_with_genre(scope, model, "use akari", (Settings){0}).has_its_rules;
}

/* By the custom of that genre, which its rules do not state, a number stands on a wall. */
static bool are_clues_on_holes(const ReadContext *context, const Puzzle *puzzle) {
    Comparison comparison = {context, puzzle, false};
    Failure failure;
    return context->expectation->rules->symbols &&
           reading_attempt(context, compare_with_akari, &comparison, &failure) &&
           comparison.is_akari;
}

/* Of a cell without a clue. `-` is a symbol only beside `.`, since it is also a common blank. */
static int meaning_beside_clues(ReadContext *context, const CellTable *table, const Token *token,
                                const Symbols *symbols, bool has_walls) {
    const Span text = token->text;
    const char *blank = context->expectation->blank;
    const int symbol = symbols->left_out ? UNDECIDED : symbol_read(symbols, text);
    if ((blank && span_is(text, blank)) || (span_is(text, "-") && !table_has(table, ".")))
        return UNDECIDED;
    if (symbol != UNDECIDED)
        return symbol;
    if (is_one_of(text, has_walls ? "@#xX" : "@#"))
        return HOLE;
    if (text.length > 0 && !is_one_of(text, ".-_"))
        fail_at(context->scope, table_position(context, table, token->first_cell),
                "%s at %s is no clue and no symbol; `.` is a cell without either, or give --blank",
                quoted(context->scope, text),
                place_name(context->scope, table->width, token->first_cell));
    return UNDECIDED;
}

static void add_clues(ReadContext *context, const CellTable *table, const int *kinds, int kind,
                      Puzzle *puzzle) {
    ClueList list = clue_list_open(context, puzzle, kind);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        if (kinds[table->cells[cell]] != kind)
            continue;
        Clue clue = {.place = cell, .position = table_position(context, table, cell)};
        read_entry_values(context->scope, table->tokens.items[table->cells[cell]].text, &clue);
        clue_list_add(&list, clue);
    }
}

bool read_bare_clues(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    const int kind_count = context->expectation->rules->clue_kinds.count;
    if (kind_count == 0 || context->expectation->filled || context->expectation->alphabet)
        return false;
    const Symbols *symbols = &reading_outline(context, puzzle)->symbols;
    int *kinds = NEW_ARRAY(context->scope, int, table->tokens.count);
    bool has_clues = false;
    for (int i = 0; i < table->tokens.count; i++)
        has_clues |= (kinds[i] = find_kind(context, symbols, table->tokens.items[i].text)) >= 0;
    if (!symbols->left_out && (!has_clues || !symbols->names))
        return false;
    for (int kind = 0; kind < kind_count; kind++)
        add_clues(context, table, kinds, kind, puzzle);
    const bool has_walls = are_clues_on_holes(context, puzzle);
    int *meanings = NEW_ARRAY(context->scope, int, table->tokens.count);
    for (int i = 0; i < table->tokens.count; i++)
        meanings[i] = kinds[i] < 0 ? meaning_beside_clues(context, table, &table->tokens.items[i],
                                                          symbols, has_walls)
                      : has_walls  ? HOLE
                                   : UNDECIDED;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        puzzle->givens[cell] = meanings[table->cells[cell]];
    return true;
}
