#include "lang/parser.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "lang/expr_parser.h"

#include <string.h>

const char *const shape_words[SHAPE_CLUE] = {
    "row", "column", "region", "grid", "diagonal", "main_diagonal", "cell", "run", "box", "window"};

/* A name that is being defined. `reserved` ends with null. */
static const char *expect_new_name(Cursor *cursor, const char *wanted,
                                   const char *const *reserved) {
    for (; *reserved; reserved++)
        if (is_next(cursor, *reserved))
            fail_at(cursor->scope, cursor->token->position,
                    "`%s` has a meaning of its own, and cannot be %s", *reserved, wanted);
    return expect_name(cursor, wanted);
}

static Span expect_string(Cursor *cursor, const char *wanted) {
    if (cursor->token->kind != TOKEN_STRING)
        fail_expecting(cursor, format_string(cursor->scope, "%s in double quotes", wanted));
    const Span text = advance(cursor).text;
    return (Span){text.bytes + 1, text.length - 2};
}

static const char *expect_prose(Cursor *cursor) {
    return printable_string(cursor->scope, expect_string(cursor, "a word"));
}

/* "use" NAME */
static void parse_use(Cursor *cursor, Statement *statement) {
    statement->position = cursor->token->position;
    statement->name = expect_name(cursor, "the name of a rule file, without `.rules`");
}

/* "param" NAME "=" sum [".." sum] */
static void parse_param(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"width", "height", "isqrt", "by", "of", NULL};
    statement->position = cursor->token->position;
    statement->name = expect_new_name(cursor, "a parameter's name", reserved);
    expect(cursor, "=");
    statement->first = parse_sum(cursor);
    if (accept(cursor, ".."))
        statement->second = parse_sum(cursor);
}

/* "grid" sum "by" sum */
static void parse_grid(Cursor *cursor, Statement *statement) {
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
    if (token->kind != TOKEN_WORD || span_is(token[1].text, "div") || span_is(token[1].text, "mod"))
        return false;
    return token[1].kind != TOKEN_MARK || span_is(token[1].text, ",");
}

/* "symbols" (sum ".." sum | NAME STRING {"," NAME STRING}) */
static void parse_symbols(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"any", "each", "same", NULL};
    if (!opens_named_symbol(cursor->token)) {
        statement->first = parse_sum(cursor);
        expect(cursor, "..");
        statement->second = parse_sum(cursor);
        return;
    }
    do {
        Position position = cursor->token->position;
        add_new_word(cursor->scope, &statement->names,
                     expect_new_name(cursor, "a symbol's name", reserved), position);
        position = cursor->token->position;
        add_new_word(cursor->scope, &statement->characters, expect_character(cursor), position);
    } while (accept(cursor, ","));
}

/* The name of a clue or a `let`. */
static const char *expect_name_but_group(Cursor *cursor, const char *wanted,
                                         const char *const *reserved) {
    if (find_token(cursor->token, shape_words, SHAPE_CLUE) >= 0)
        fail_at(cursor->scope, cursor->token->position, "`%.*s` is a group, and cannot be %s",
                SPAN_ARGUMENTS(cursor->token->text), wanted);
    return expect_new_name(cursor, wanted, reserved);
}

/* "clue" NAME {"," NAME} "on" placement ["as" [style] [STRING]] */
static void parse_clue(Cursor *cursor, Statement *statement) {
    static const char *const reserved[] = {"givens", "regions", "title", NULL};
    static const char *const placements[] = {"cell", "corner", "region", "side", "cells"};
    static const char *const styles[] = {"cage", "thermometer", "arrow", "line", "sign"};
    statement->position = cursor->token->position;
    do {
        const char *name = expect_name_but_group(cursor, "a clue's name", reserved);
        PUSH(cursor->scope, statement->names, name);
    } while (accept(cursor, ","));
    expect(cursor, "on");
    statement->clue.placement = (Placement)expect_choice(cursor, placements, COUNT_OF(placements));
    if (!accept(cursor, "as"))
        return;
    if (cursor->token->kind != TOKEN_STRING && cursor->token->kind != TOKEN_END)
        statement->clue.style = (ClueStyle)(1 + expect_choice(cursor, styles, COUNT_OF(styles)));
    if (cursor->token->kind == TOKEN_STRING)
        statement->clue.mark = expect_prose(cursor);
}

/* "let" NAME "=" test */
static void parse_let(Cursor *cursor, Statement *statement) {
    statement->position = cursor->token->position;
    statement->name = expect_name_but_group(cursor, "a name for `let`", (const char *[]){NULL});
    expect(cursor, "=");
    statement->first = parse_test(cursor);
}

/* "lines" ("between" | "around") "cells" */
static void parse_lines(Cursor *cursor, Statement *statement) {
    static const char *const places[] = {"between", "around"};
    statement->edges = (EdgeKind)(1 + expect_choice(cursor, places, COUNT_OF(places)));
    expect(cursor, "cells");
}

/* ("wrap" | "distinct") ("rows" | "columns") {"," ("rows" | "columns")} */
static void parse_rows_or_columns(Cursor *cursor, Statement *statement) {
    static const char *const lines[] = {"rows", "columns"};
    do {
        if (expect_choice(cursor, lines, COUNT_OF(lines)) == 0)
            statement->rows = true;
        else
            statement->columns = true;
    } while (accept(cursor, ","));
}

/* "call" symbol STRING "," STRING */
static void parse_call(Cursor *cursor, Statement *statement) {
    if (cursor->token->kind != TOKEN_WORD && cursor->token->kind != TOKEN_NUMBER)
        fail_expecting(cursor, "a symbol's name or number");
    statement->first = parse_target(cursor);
    statement->noun.one = expect_prose(cursor);
    expect(cursor, ",");
    statement->noun.several = expect_prose(cursor);
}

/* ("minimize" | "maximize") sum */
static void parse_objective(Cursor *cursor, Statement *statement) {
    statement->first = parse_sum(cursor);
}

/* ":" test {"," test} */
static void parse_tests(Cursor *cursor, Statement *statement) {
    expect(cursor, ":");
    do {
        const Expr *test = parse_test(cursor);
        PUSH(cursor->scope, statement->tests, test);
    } while (accept(cursor, ","));
}

/* group = "row" | "column" | "region" | "grid" | "diagonal" | "main_diagonal" | "cell" | CLUE
 *       | "run" "(" sum ")" | ("box" | "window") "(" sum "," sum ")" */
static Shape parse_group(Cursor *cursor) {
    Shape shape = {.kind = SHAPE_CLUE, .position = cursor->token->position};
    if (cursor->token->kind == TOKEN_WORD && !span_is(cursor->token[1].text, "(") &&
        find_token(cursor->token, shape_words, SHAPE_CLUE) < 0) {
        shape.name = expect_name(cursor, "a group");
        return shape;
    }
    shape.kind = (ShapeKind)expect_choice(cursor, shape_words, SHAPE_CLUE);
    if (shape.kind < SHAPE_RUN)
        return shape;
    expect(cursor, "(");
    shape.height = shape.width = parse_sum(cursor);
    if (shape.kind != SHAPE_RUN) {
        expect(cursor, ",");
        shape.width = parse_sum(cursor);
    }
    expect(cursor, ")");
    return shape;
}

/* "each" group {"," group} tests */
static void parse_each(Cursor *cursor, Statement *statement) {
    do {
        const Shape shape = parse_group(cursor);
        PUSH(cursor->scope, statement->shapes, shape);
    } while (accept(cursor, ","));
    parse_tests(cursor, statement);
}

static void add_move(Cursor *cursor, Statement *statement) {
    const MoveSyntax move = parse_move(cursor);
    if (move.kind == MOVE_BEFORE)
        fail_at(cursor->scope, move.position, "`before` can only follow `in`");
    PUSH(cursor->scope, statement->moves, move);
}

/* "around" ("any" | term) "by" move {"," move} tests */
static void parse_around(Cursor *cursor, Statement *statement) {
    if (is_next(cursor, "each") || is_next(cursor, "same"))
        fail_at(cursor->scope, cursor->token->position,
                "`around` takes a symbol; did you mean `any`?");
    if (!accept(cursor, "any"))
        statement->first = parse_target(cursor);
    expect(cursor, "by");
    do
        add_move(cursor, statement);
    while (accept(cursor, ","));
    parse_tests(cursor, statement);
}

/* "connected" ("lines" | test). Binding tells the two apart, as a symbol may be named `lines`. */
static void parse_connected(Cursor *cursor, Statement *statement) {
    statement->first = parse_test(cursor);
}

/* "match" term "with" term "by" move */
static void parse_match(Cursor *cursor, Statement *statement) {
    statement->first = parse_target(cursor);
    expect(cursor, "with");
    statement->second = parse_target(cursor);
    expect(cursor, "by");
    add_move(cursor, statement);
}

/* "for" NAME "=" sum ".." sum {"," NAME "=" sum ".." sum} ":" */
static void parse_ranges(Cursor *cursor, Statement *statement) {
    do {
        ForRange range = {.position = cursor->token->position};
        if (statement->ranges.count == MAX_NESTING)
            fail_at(cursor->scope, range.position, "a `for` may have at most %d names",
                    MAX_NESTING);
        range.name = expect_name(cursor, "a name");
        expect(cursor, "=");
        range.first = parse_sum(cursor);
        expect(cursor, "..");
        range.last = parse_sum(cursor);
        PUSH(cursor->scope, statement->ranges, range);
    } while (accept(cursor, ","));
    expect(cursor, ":");
}

static StatementKind parse_keyword(Cursor *cursor, Statement *statement) {
    /* The last is only there to be suggested. */
    static const char *const keywords[] = {"use",      "param",    "grid", "symbols", "clue",
                                           "let",      "lines",    "wrap", "call",    "distinct",
                                           "minimize", "maximize", "each", "around",  "connected",
                                           "loop",     "match",    "for"};
    if (accept(cursor, "minimise"))
        return STATEMENT_MINIMIZE;
    if (accept(cursor, "maximise"))
        return STATEMENT_MAXIMIZE;
    if (!accept(cursor, "for"))
        return (StatementKind)expect_choice(cursor, keywords, COUNT_OF(keywords));
    parse_ranges(cursor, statement);
    return (StatementKind)(STATEMENT_EACH + expect_choice(cursor, keywords + STATEMENT_EACH,
                                                          STATEMENT_MATCH - STATEMENT_EACH + 1));
}

static Statement *begin_statement(const Lexer *lexer, Cursor *cursor) {
    const Token *first = lexer->tokens.items;
    *cursor = (Cursor){.scope = lexer->scope, .token = first, .first_line = first->position.line};
    Statement *statement = NEW(lexer->scope, Statement);
    *statement =
        (Statement){.position = first->position, .text = lexer->text, .comment = lexer->comment};
    return statement;
}

static void expect_end(const Cursor *cursor) {
    if (cursor->token->kind != TOKEN_END)
        fail_expecting(cursor, "the end of the line");
}

Statements parse_statements(Scope *scope, const char *file, Span text, const Origin *origin) {
    static void (*const parsers[])(Cursor *,
                                   Statement *) = {[STATEMENT_USE] = parse_use,
                                                   [STATEMENT_PARAM] = parse_param,
                                                   [STATEMENT_GRID] = parse_grid,
                                                   [STATEMENT_SYMBOLS] = parse_symbols,
                                                   [STATEMENT_CLUE] = parse_clue,
                                                   [STATEMENT_LET] = parse_let,
                                                   [STATEMENT_LINES] = parse_lines,
                                                   [STATEMENT_WRAP] = parse_rows_or_columns,
                                                   [STATEMENT_CALL] = parse_call,
                                                   [STATEMENT_DISTINCT] = parse_rows_or_columns,
                                                   [STATEMENT_MINIMIZE] = parse_objective,
                                                   [STATEMENT_MAXIMIZE] = parse_objective,
                                                   [STATEMENT_EACH] = parse_each,
                                                   [STATEMENT_AROUND] = parse_around,
                                                   [STATEMENT_CONNECTED] = parse_connected,
                                                   [STATEMENT_MATCH] = parse_match};
    Statements statements = {0};
    for (Lexer lexer = lexer_new(scope, file, text); lex_statement(&lexer);) {
        if (statements.count == MAX_STATEMENTS)
            fail_at(scope, lexer.line, "too many statements; the limit is %d", MAX_STATEMENTS);
        Cursor cursor;
        Statement *statement = begin_statement(&lexer, &cursor);
        statement->origin = origin;
        statement->kind = parse_keyword(&cursor, statement);
        if (parsers[statement->kind])
            parsers[statement->kind](&cursor, statement);
        expect_end(&cursor);
        PUSH(scope, statements, statement);
    }
    return statements;
}

const Statement *parse_quantity(Scope *scope, const char *file, Span text) {
    Lexer lexer = lexer_new(scope, file, text);
    if (!lex_statement(&lexer))
        fail_at(scope, (Position){.file = file}, "expected an expression, such as `count(tree)`");
    Cursor cursor;
    Statement *statement = begin_statement(&lexer, &cursor);
    statement->kind = STATEMENT_MAXIMIZE;
    statement->first = parse_test(&cursor);
    expect_end(&cursor);
    if (lex_statement(&lexer))
        fail_at(scope, lexer.tokens.items[0].position, "expected only one expression");
    return statement;
}
