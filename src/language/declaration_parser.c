/* The statements that say what there is. */
#include "base/limits.h"
#include "base/unicode.h"
#include "language/expr_parser.h"
#include "language/loading.h"
#include "language/statement_parsers.h"
#include "language/words.h"

#include <string.h>

/* A name that is being defined. `reserved` ends with null. */
static const char *expect_new_name(Cursor *cursor, const char *wanted,
                                   const char *const *reserved) {
    for (; *reserved; reserved++)
        if (is_next(cursor, *reserved))
            fail_at(cursor->scope, cursor->token->position,
                    "`%s` has a meaning of its own, and cannot be %s", *reserved, wanted);
    return expect_name(cursor, wanted);
}

Span expect_string(Cursor *cursor, const char *wanted) {
    if (cursor->token->kind != TOKEN_STRING)
        fail_expecting(cursor, format_string(cursor->scope, "%s in double quotes", wanted));
    const Span text = take_token(cursor).text;
    return (Span){text.bytes + 1, text.length - 2};
}

static const char *expect_prose(Cursor *cursor) {
    return printable_string(cursor->scope, expect_string(cursor, "a word"));
}

/* "use" NAME */
void parse_use(Cursor *cursor, Statement *statement) {
    statement->position = cursor->token->position;
    statement->name = expect_name(cursor, "the name of a rule file, without `.rules`");
}

/* "param" NAME "=" sum [".." sum] */
void parse_param(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"width", "height", "isqrt", "by", "of", NULL};
    statement->position = cursor->token->position;
    statement->name = expect_new_name(cursor, "a parameter's name", reserved);
    expect(cursor, "=");
    statement->first = parse_sum(cursor);
    if (accept_token(cursor, ".."))
        statement->second = parse_sum(cursor);
}

/* "grid" sum "by" sum */
void parse_sides(Cursor *cursor, Statement *statement) {
    statement->first = parse_sum(cursor);
    expect(cursor, "by");
    statement->second = parse_sum(cursor);
}

static void add_new_word(Scope *scope, Words *words, const char *word, Position position) {
    if (words->count == MAX_SYMBOLS)
        fail_at(scope, position, "too many symbols; the limit is %d", MAX_SYMBOLS);
    FOR_EACH (const char *, earlier, *words)
        if (strcmp(*earlier, word) == 0)
            fail_at(scope, position, "two symbols are both `%s`", word);
    PUSH(scope, *words, word);
}

static const char *expect_character(Cursor *cursor) {
    const Position position = cursor->token->position;
    const Span character = expect_string(cursor, "the symbol's character");
    if (character.length == 0 || grapheme_length(character) != character.length ||
        !is_printable(character) || span_is(character, " "))
        fail_at(cursor->scope, position, "a symbol is written as one visible character");
    if (span_is(character, "."))
        fail_at(cursor->scope, position,
                "\".\" stands for a hole or an undecided cell; choose another, such as \"-\"");
    return span_string(cursor->scope, character);
}

static bool opens_named_symbol(const Token *token) {
    if (token->kind != TOKEN_WORD || is_token(token + 1, "div") || is_token(token + 1, "mod"))
        return false;
    return token[1].kind != TOKEN_MARK || is_token(token + 1, ",");
}

/* One character for each of the first numbers. */
static void parse_faces(Cursor *cursor, Words *faces) {
    const Position position = cursor->token->position;
    for (Span rest = expect_string(cursor, "what pictures show for the numbers");
         rest.length > 0;) {
        const Span face = {rest.bytes, max_int(1, grapheme_length(rest))};
        if (!is_printable(face))
            fail_at(cursor->scope, position, "a symbol is shown as one visible character");
        add_new_word(cursor->scope, faces, span_string(cursor->scope, face), position);
        rest = span_from(rest, face.length);
    }
}

/* "symbols" (sum ".." sum ["as" STRING] | NAME STRING {"," NAME STRING}) */
void parse_symbols(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"any", "each", "same", NULL};
    if (!opens_named_symbol(cursor->token)) {
        statement->first = parse_sum(cursor);
        expect(cursor, "..");
        statement->second = parse_sum(cursor);
        if (accept_token(cursor, "as"))
            parse_faces(cursor, &statement->characters);
        return;
    }
    do {
        Position position = cursor->token->position;
        add_new_word(cursor->scope, &statement->names,
                     expect_new_name(cursor, "a symbol's name", reserved), position);
        position = cursor->token->position;
        add_new_word(cursor->scope, &statement->characters, expect_character(cursor), position);
    } while (accept_token(cursor, ","));
}

/* The name of a clue or a `let`. */
static const char *expect_name_but_group(Cursor *cursor, const char *wanted,
                                         const char *const *reserved) {
    if (is_reserved_group(cursor->token->text))
        fail_at(cursor->scope, cursor->token->position, "`%.*s` is a group, and cannot be %s",
                SPAN_ARGUMENTS(cursor->token->text), wanted);
    return expect_new_name(cursor, wanted, reserved);
}

/* [style] [COLOUR] [STRING] */
static void parse_look(Cursor *cursor, ClueKind *kind) {
    static const char *const styles[] = {"cage", "thermometer", "arrow", "line",
                                         "sign", "ray",         "symbol"};
    Colour colour;
    if (cursor->token->kind == TOKEN_WORD &&
        (find_token(cursor->token, styles, COUNT_OF(styles)) >= 0 ||
         !colour_named(cursor->token->text, &colour)))
        kind->style = (ClueStyle)(1 + expect_choice(cursor, styles, COUNT_OF(styles)));
    if (cursor->token->kind == TOKEN_WORD) {
        if (!colour_named(cursor->token->text, &colour))
            fail_expecting(cursor, "the name of a colour in CSS, such as `steelblue`");
        kind->colour = span_string(cursor->scope, take_token(cursor).text);
    }
    if (cursor->token->kind == TOKEN_STRING)
        kind->mark = expect_prose(cursor);
}

/* "clue" NAME {"," NAME} "on" placement ["pointing"] ["as" look] */
void parse_clue(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"givens", "regions", "title", NULL};
    statement->position = cursor->token->position;
    do {
        const char *name = expect_name_but_group(cursor, "a clue's name", reserved);
        PUSH(cursor->scope, statement->names, name);
    } while (accept_token(cursor, ","));
    expect(cursor, "on");
    const char *placements[PLACEMENTS];
    for (int i = 0; i < PLACEMENTS; i++)
        placements[i] = placement_traits[i].word;
    statement->clue.placement = (Placement)expect_choice(cursor, placements, COUNT_OF(placements));
    statement->clue.is_pointing = accept_token(cursor, "pointing");
    if (accept_token(cursor, "as"))
        parse_look(cursor, &statement->clue);
}

static void parse_operand_names(Cursor *cursor, Words *names) {
    do {
        if (find_token(cursor->token, names->items, names->count) >= 0 ||
            names->count == MAX_NESTING)
            fail_at(cursor->scope, cursor->token->position,
                    "a `let` may have up to %d operands, each with a name of its own", MAX_NESTING);
        const char *name =
            expect_new_name(cursor, "an operand's name", (const char *[]){"each", "same", NULL});
        PUSH(cursor->scope, *names, name);
    } while (accept_token(cursor, ","));
    expect(cursor, ")");
}

/* "let" NAME ["(" NAME {"," NAME} ")"] "=" operand */
void parse_let(Cursor *cursor, Statement *statement) {
    statement->position = cursor->token->position;
    statement->name = expect_name_but_group(cursor, "a name for `let`", (const char *[]){NULL});
    if (accept_token(cursor, "("))
        parse_operand_names(cursor, &statement->operands);
    expect(cursor, "=");
    statement->first = parse_operand(cursor);
}

/* "layer" NAME symbols */
void parse_layer(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"givens", "regions", "title", "any",
                                           "each",   "same",    NULL};
    statement->position = cursor->token->position;
    statement->name = expect_name_but_group(cursor, "a layer's name", reserved);
    parse_symbols(cursor, statement);
}

static Expr *parse_line_step(Cursor *cursor) {
    Expr *move = parse_move(cursor);
    if (move->kind != EXPR_STEP && (!word_of(move)->steps || has_flag(move, IS_RAY)))
        fail_at(cursor->scope, move->position,
                "lines can only follow `orthogonal`, `king`, `knight` and `step(r, c)`");
    return move;
}

/* "lines" ("between" "cells" ["by" moves] ["up" "to" sum] ["crossing"]
 *          | ("around" | "across") "cells") */
void parse_lines(Cursor *cursor, Statement *statement) {
    static const char *const places[] = {"between", "around", "across"};
    statement->edges = (EdgeKind)(1 + expect_choice(cursor, places, COUNT_OF(places)));
    expect(cursor, "cells");
    if (statement->edges != EDGES_BETWEEN_CELLS)
        return;
    if (accept_token(cursor, "by"))
        statement->moves = parse_list(cursor, parse_line_step);
    if (accept_token(cursor, "up")) {
        expect(cursor, "to");
        statement->first = parse_sum(cursor);
    }
    const Position position = cursor->token->position;
    statement->crosses = accept_token(cursor, "crossing");
    bool is_plain = !statement->first;
    FOR_EACH (const Expr *, move, statement->moves)
        is_plain &= word_of(*move)->step_count == DIRECTIONS;
    if (statement->crosses && !is_plain)
        fail_at(cursor->scope, position, "`crossing` goes only with single, orthogonal lines");
}

/* ("wrap" | "distinct") ("rows" | "columns") {"," ("rows" | "columns")} */
void parse_rows_or_columns(Cursor *cursor, Statement *statement) {
    static const char *const lines[] = {"rows", "columns"};
    do {
        if (expect_choice(cursor, lines, COUNT_OF(lines)) == 0)
            statement->rows = true;
        else
            statement->columns = true;
    } while (accept_token(cursor, ","));
}

/* "call" symbol STRING "," STRING */
void parse_nouns(Cursor *cursor, Statement *statement) {
    if (cursor->token->kind != TOKEN_WORD && cursor->token->kind != TOKEN_NUMBER)
        fail_expecting(cursor, "a symbol's name or number");
    statement->first = parse_target(cursor, AFTER_CALL);
    statement->noun.one = expect_prose(cursor);
    expect(cursor, ",");
    statement->noun.several = expect_prose(cursor);
}
