/* `w` and `W` may be two regions, or one in which a capital marks a tree. The reading with the
 * number of regions that the rules imply is taken; where any number will do, the one that leaves
 * fewer regions in pieces. */
#include "base/unicode.h"
#include "formats/read/meaning.h"
#include "formats/read/scan.h"

#include <strings.h>

/* More labels than this are not compared without their case. */
enum { MOST_FOLDED = 1024 };

typedef struct {
    int *of_token; /* a region, or HOLE */
    int count;
} Grouping;

static bool is_hole(const CellTable *table, Span text) {
    return is_one_of(text, table->has_header ? ".@#" : ".");
}

static bool is_capital(Span text) {
    return text.length == 1 && is_upper(text.bytes[0]);
}

static bool is_small_letter(Span text) {
    return text.length == 1 && is_lower(text.bytes[0]);
}

static bool differ_only_in_case(Span a, Span b) {
    return a.length == b.length && (a.bytes[0] | 0x20) == (b.bytes[0] | 0x20) &&
           strncasecmp(a.bytes, b.bytes, (size_t)a.length) == 0;
}

static Grouping group_tokens(Scope *scope, const CellTable *table, bool fold) {
    const Token *tokens = table->tokens.items;
    Grouping grouping = {NEW_ARRAY(scope, int, table->tokens.count), 0};
    for (int i = 0; i < table->tokens.count; i++) {
        int twin = fold && table->tokens.count <= MOST_FOLDED ? 0 : i;
        while (twin < i && !differ_only_in_case(tokens[twin].text, tokens[i].text))
            twin++;
        grouping.of_token[i] = is_hole(table, tokens[i].text) ? HOLE
                               : twin < i                     ? grouping.of_token[twin]
                                                              : grouping.count++;
    }
    return grouping;
}

static void apply_grouping(Scope *scope, const CellTable *table, Grouping grouping,
                           Puzzle *puzzle) {
    const int cell_count = puzzle_cell_count(puzzle);
    puzzle->regions = NEW_ARRAY(scope, int, cell_count);
    for (int cell = 0; cell < cell_count; cell++) {
        puzzle->regions[cell] = grouping.of_token[table->cells[cell]];
        if (puzzle->regions[cell] == HOLE)
            puzzle->givens[cell] = HOLE;
    }
    puzzle->region_count = grouping.count;
    puzzle->labels = NEW_ARRAY(scope, const char *, grouping.count);
    for (int i = 0; i < table->tokens.count; i++) {
        const int region = grouping.of_token[i];
        const Span text = table->tokens.items[i].text;
        if (region != HOLE && (!puzzle->labels[region] || is_small_letter(text)))
            puzzle->labels[region] = printable_string(scope, text);
    }
}

static int stray_pieces(Scope *scope, const CellTable *table, Grouping grouping,
                        const Puzzle *puzzle) {
    Puzzle *trial = puzzle_copy(scope, puzzle);
    apply_grouping(scope, table, grouping, trial);
    return count_stray_pieces(scope, trial);
}

typedef struct {
    int capitals, small, other; /* cells */
} Census;

static Census count_letters(const CellTable *table) {
    Census census = {0};
    FOR_EACH (const Token, token, table->tokens) {
        if (is_capital(token->text))
            census.capitals += token->uses;
        else if (is_small_letter(token->text))
            census.small += token->uses;
        else if (!is_hole(table, token->text))
            census.other += token->uses;
    }
    return census;
}

/* In a puzzle the small letters are still open; in an answer they hold the first symbol. */
static void mark_capitals(const ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const Span text = table->tokens.items[table->cells[cell]].text;
        if (is_capital(text))
            puzzle->givens[cell] = 1;
        else if (is_small_letter(text) && context->expectation->filled)
            puzzle->givens[cell] = 0;
    }
}

static void read_case(ReadContext *context, const CellTable *table, const Model *model, bool folded,
                      Puzzle *puzzle) {
    const Census census = count_letters(table);
    const bool may_mark = model->symbols.count == 2 && census.other == 0;
    if (may_mark && context->expectation->filled && !context->has_givens_layer) {
        mark_capitals(context, table, puzzle);
    } else if (folded && may_mark && census.capitals <= census.small) {
        mark_capitals(context, table, puzzle);
        reading_note(context, "each capital was taken as a given %s",
                     symbol_name(context->scope, &model->symbols, 1));
    } else if (folded) {
        reading_note(context, "labels that differ only in case were taken as one region");
    }
}

/* A slip of the finger makes a region of one cell. */
static const char *lone_cell_hint(Scope *scope, const Puzzle *puzzle, int surplus) {
    int *sizes = NEW_ARRAY(scope, int, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->regions[cell] != HOLE)
            sizes[puzzle->regions[cell]]++;
    Text hint = text_new(scope);
    for (int cell = 0, named = 0; surplus > 0 && cell < puzzle_cell_count(puzzle); cell++) {
        const int region = puzzle->regions[cell];
        if (region != HOLE && sizes[region] == 1 && named++ < 3)
            text_format(&hint, "; %s is only at %s", quoted(scope, span_of(puzzle->labels[region])),
                        place_name(scope, puzzle->width, cell));
    }
    return hint.bytes;
}

void require_region_count(ReadContext *context, const Puzzle *puzzle, int wanted) {
    const int found = puzzle->region_count;
    if (wanted > 0 && found != wanted)
        REFUSE(context, "%d region%s in a %d×%d grid%s; the rules need %d", found, plural(found),
               puzzle->height, puzzle->width,
               lone_cell_hint(context->scope, puzzle, found - wanted), wanted);
}

void refuse_lone_solution(ReadContext *context) {
    REFUSE(context, "this is a solution without its regions; give the puzzle first, as in "
                    "`check RULES PUZZLE SOLUTION`");
}

static void refuse_empty_labels(ReadContext *context, const CellTable *table) {
    FOR_EACH (const Token, token, table->tokens)
        if (token->text.length == 0)
            fail_at(context->scope, table_position(context, table, token->first_cell),
                    "the cell at %s has no region; write `.` for a hole",
                    place_name(context->scope, table->width, token->first_cell));
}

static bool prefers_folding(ReadContext *context, const CellTable *table, const Model *model,
                            Grouping exact, Grouping folded) {
    const int wanted = model->regions_wanted;
    if (folded.count == exact.count)
        return false;
    if (wanted > 0)
        return exact.count - wanted > wanted - folded.count;
    if (model->symbols.count != 2 || count_letters(table).other > 0)
        return false;
    return context->expectation->filled ||
           stray_pieces(context->scope, table, folded, model->puzzle) <=
               stray_pieces(context->scope, table, exact, model->puzzle);
}

void read_regions(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    Scope *scope = context->scope;
    const Model *model = reading_outline(context, puzzle);
    refuse_empty_labels(context, table);
    const Grouping exact = group_tokens(scope, table, false);
    const bool is_settled = exact.count == model->regions_wanted && !context->expectation->filled;
    const Grouping folded = is_settled ? exact : group_tokens(scope, table, true);
    const bool fold = prefers_folding(context, table, model, exact, folded);
    apply_grouping(scope, table, fold ? folded : exact, puzzle);
    if (context->expectation->filled && puzzle->region_count < model->regions_wanted &&
        holds_only_symbols(context, table, &model->symbols))
        refuse_lone_solution(context);
    require_region_count(context, puzzle, model->regions_wanted);
    puzzle->colours = colours_of_emoji(scope, puzzle->labels, puzzle->region_count);
    if (fold || folded.count == exact.count)
        read_case(context, table, model, fold, puzzle);
}

void read_walls(ReadContext *context, Walls walls, Puzzle *puzzle) {
    puzzle_set_regions(context->scope, puzzle, enclosed_areas(context->scope, puzzle, walls));
    require_region_count(context, puzzle, reading_outline(context, puzzle)->regions_wanted);
}
