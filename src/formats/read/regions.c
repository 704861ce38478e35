/* `w` and `W` may be two regions, or one in which a capital marks a tree. The reading with the
 * number of regions that the rules imply is taken; where any number will do, the one that leaves
 * fewer regions in pieces. */
#include "base/unicode.h"
#include "formats/read/meaning.h"

#include <strings.h>

/* More labels than this are not compared without their case. */
enum { MOST_FOLDED = 1024 };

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

/* A copy of the puzzle, with a region for each label. */
static Puzzle with_regions(Scope *scope, const CellTable *table, bool fold, Puzzle puzzle) {
    const Token *tokens = table->tokens.items;
    int *of_token = NEW_ARRAY(scope, int, table->tokens.count);
    puzzle.labels = NEW_ARRAY(scope, const char *, table->tokens.count);
    puzzle.region_count = 0;
    for (int i = 0; i < table->tokens.count; i++) {
        int twin = fold && table->tokens.count <= MOST_FOLDED ? 0 : i;
        while (twin < i && !differ_only_in_case(tokens[twin].text, tokens[i].text))
            twin++;
        of_token[i] = is_hole(table, tokens[i].text) ? HOLE
                      : twin < i                     ? of_token[twin]
                                                     : puzzle.region_count++;
        if (of_token[i] != HOLE && (twin == i || is_small_letter(tokens[i].text)))
            puzzle.labels[of_token[i]] = printable_string(scope, tokens[i].text);
    }
    const int cell_count = puzzle_cell_count(&puzzle);
    puzzle.regions = NEW_ARRAY(scope, int, cell_count);
    for (int cell = 0; cell < cell_count; cell++) {
        puzzle.regions[cell] = of_token[table->cells[cell]];
        if (puzzle.regions[cell] == HOLE)
            puzzle.givens[cell] = HOLE;
    }
    return puzzle;
}

/* How many cells hold a capital, which may mark the second of two symbols; or -1 if none can. */
static int count_capitals(const CellTable *table, const Model *model) {
    int capitals = 0;
    FOR_EACH (const Token, token, table->tokens) {
        if (!is_capital(token->text) && !is_small_letter(token->text) &&
            !is_hole(table, token->text))
            return -1;
        capitals += is_capital(token->text) * token->uses;
    }
    return model->symbols.count == 2 ? capitals : -1;
}

/* In a puzzle the small letters are still open; in an answer they hold the first symbol. */
static void read_case(ReadContext *context, const CellTable *table, const Model *model, bool folded,
                      Puzzle *puzzle) {
    const int capitals = count_capitals(table, model), cell_count = puzzle_cell_count(puzzle);
    const bool is_answer = context->expectation->filled && !context->has_givens_layer;
    if (capitals < 0 || (!is_answer && (!folded || 2 * capitals > cell_count))) {
        if (folded)
            reading_note(context, "labels that differ only in case were taken as one region");
        return;
    }
    for (int cell = 0; cell < cell_count; cell++)
        if (is_capital(text_at(table, cell)))
            puzzle->givens[cell] = 1;
        else if (is_small_letter(text_at(table, cell)) && context->expectation->filled)
            puzzle->givens[cell] = 0;
    if (!is_answer)
        reading_note(context, "each capital was taken as a given %s",
                     symbol_name(context->scope, &model->symbols, 1));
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

static bool prefers_folding(ReadContext *context, const CellTable *table, const Model *model,
                            const Puzzle *exact, const Puzzle *folded) {
    const int wanted = model->regions_wanted;
    if (wanted > 0)
        return exact->region_count - wanted > wanted - folded->region_count;
    return count_capitals(table, model) >= 0 &&
           (context->expectation->filled || count_stray_pieces(context->scope, folded) <=
                                                count_stray_pieces(context->scope, exact));
}

void read_regions(ReadContext *context, const CellTable *table, Puzzle *puzzle) {
    Scope *scope = context->scope;
    const Model *model = reading_outline(context, puzzle);
    FOR_EACH (const Token, token, table->tokens)
        if (token->text.length == 0)
            refuse_cell(context, table, token->first_cell, " has no region; write `.` for a hole");
    const bool is_answer = context->expectation->filled;
    const Puzzle exact = with_regions(scope, table, false, *puzzle);
    const bool is_settled = exact.region_count == model->regions_wanted && !is_answer;
    const Puzzle folded = is_settled ? exact : with_regions(scope, table, true, *puzzle);
    const bool has_twins = folded.region_count < exact.region_count;
    const bool fold = has_twins && prefers_folding(context, table, model, &exact, &folded);
    *puzzle = fold ? folded : exact;
    if (is_answer && puzzle->region_count < model->regions_wanted &&
        holds_only_symbols(context, table, &model->symbols))
        refuse_lone_solution(context);
    require_region_count(context, puzzle, model->regions_wanted);
    puzzle->colours = colours_of_emoji(scope, puzzle->labels, puzzle->region_count);
    if (fold || (is_answer && !has_twins))
        read_case(context, table, model, fold, puzzle);
}

void read_walls(ReadContext *context, Walls walls, Puzzle *puzzle) {
    puzzle_set_regions(context->scope, puzzle, enclosed_areas(context->scope, puzzle, walls));
    require_region_count(context, puzzle, reading_outline(context, puzzle)->regions_wanted);
}
