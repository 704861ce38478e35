#include "lang/parser.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "lang/lexer.h"

#include <string.h>

typedef struct {
    Scope *scope;
    Token token;           /* the next one */
    Position previous_end; /* of the one before it */
    int nesting;
} Parser;

static const Expr zero = {.kind = EXPR_NUMBER, .number = 0};
static const Expr one = {.kind = EXPR_NUMBER, .number = 1};

static Token advance(Parser *parser) {
    const Token token = parser->token;
    parser->previous_end = token_end(token);
    parser->token = token_at(parser->scope, parser->previous_end, false);
    return token;
}

static bool accept(Parser *parser, const char *text) {
    if (!span_is(parser->token.text, text))
        return false;
    advance(parser);
    return true;
}

static const char *describe_token(const Parser *parser) {
    const Span text = parser->token.text;
    if (parser->token.kind == TOKEN_END)
        return "end of line";
    return format_string(parser->scope, "`%.*s`", min_int(text.length, 40), text.bytes);
}

_Noreturn static void fail_expecting(const Parser *parser, const char *wanted) {
    fail_at(parser->scope, parser->token.position, "unexpected %s; expected %s",
            describe_token(parser), wanted);
}

static void expect(Parser *parser, const char *text) {
    if (!accept(parser, text))
        fail_expecting(parser, format_string(parser->scope, "`%s`", text));
}

/* The index of the next token among `words`, without taking it. */
static int find_choice(const Parser *parser, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (span_is(parser->token.text, words[i]))
            return i;
    fail_at(parser->scope, parser->token.position, "unexpected %s%s", describe_token(parser),
            suggest_word(parser->scope, parser->token.text, words, count));
}

static int expect_choice(Parser *parser, const char *const *words, int count) {
    const int choice = find_choice(parser, words, count);
    advance(parser);
    return choice;
}

static long long expect_number(Parser *parser) {
    long long number;
    if (!span_integer(parser->token.text, &number))
        fail_at(parser->scope, parser->token.position, "this number is too large");
    advance(parser);
    return number;
}

static const char *expect_name(Parser *parser, const char *wanted) {
    if (parser->token.kind != TOKEN_WORD)
        fail_expecting(parser, wanted);
    return span_string(parser->scope, advance(parser).text);
}

/* A name that is being defined. `reserved` ends with null. */
static const char *expect_new_name(Parser *parser, const char *wanted,
                                   const char *const *reserved) {
    for (; *reserved; reserved++)
        if (span_is(parser->token.text, *reserved))
            fail_at(parser->scope, parser->token.position,
                    "`%s` has a meaning of its own, and cannot be %s", *reserved, wanted);
    return expect_name(parser, wanted);
}

_Noreturn static void fail_too_deep(const Parser *parser, Position position) {
    fail_at(parser->scope, position, "this expression is more than %d levels deep", MAX_NESTING);
}

static Expr *new_expr(Parser *parser, ExprKind kind, Position position, const Expr *left,
                      const Expr *right) {
    const int depth = left ? 1 + max_int(left->depth, right ? right->depth : 0) : 0;
    if (depth > MAX_NESTING)
        fail_too_deep(parser, position);
    Expr *expr = NEW(parser->scope, Expr);
    *expr =
        (Expr){.kind = kind, .position = position, .left = left, .right = right, .depth = depth};
    return expr;
}

static const Expr *parse_expr(Parser *parser);
static const Expr *parse_factor(Parser *parser);

static const Expr *parse_nested(Parser *parser, const Expr *(*parse)(Parser *)) {
    if (++parser->nesting > MAX_NESTING)
        fail_too_deep(parser, parser->token.position);
    const Expr *expr = parse(parser);
    parser->nesting--;
    return expr;
}

static const Expr *parse_parenthesised(Parser *parser) {
    expect(parser, "(");
    const Expr *expr = parse_nested(parser, parse_expr);
    expect(parser, ")");
    return expr;
}

/* factor = NUMBER | NAME | "-" factor | ["isqrt"] "(" expr ")" */
static const Expr *parse_factor(Parser *parser) {
    const Token token = parser->token;
    if (span_is(token.text, "("))
        return parse_parenthesised(parser);
    if (accept(parser, "isqrt"))
        return new_expr(parser, EXPR_ISQRT, token.position, parse_parenthesised(parser), NULL);
    if (accept(parser, "-"))
        return new_expr(parser, EXPR_NEGATE, token.position, parse_nested(parser, parse_factor),
                        NULL);
    Expr *expr = new_expr(parser, EXPR_NUMBER, token.position, NULL, NULL);
    if (token.kind == TOKEN_NUMBER) {
        expr->number = expect_number(parser);
        return expr;
    }
    if (span_is(token.text, "of") || span_is(token.text, "by"))
        fail_expecting(parser, "a number or a parameter");
    expr->kind = EXPR_NAME;
    expr->name = expect_name(parser, "a number or a parameter");
    if (span_is(parser->token.text, "("))
        fail_at(parser->scope, token.position, "unknown function `%s`; did you mean `isqrt`?",
                expr->name);
    return expr;
}

/* term = factor {("*" | "/") factor} */
static const Expr *parse_term(Parser *parser) {
    const Expr *expr = parse_factor(parser);
    for (;;) {
        const Position position = parser->token.position;
        const bool multiply = accept(parser, "*");
        if (!multiply && !accept(parser, "/"))
            return expr;
        expr = new_expr(parser, multiply ? EXPR_MULTIPLY : EXPR_DIVIDE, position, expr,
                        parse_factor(parser));
    }
}

/* expr = term {("+" | "-") term} */
static const Expr *parse_expr(Parser *parser) {
    const Expr *expr = parse_term(parser);
    for (;;) {
        const Position position = parser->token.position;
        const bool add = accept(parser, "+");
        if (!add && !accept(parser, "-"))
            return expr;
        expr = new_expr(parser, add ? EXPR_ADD : EXPR_SUBTRACT, position, expr, parse_term(parser));
    }
}

/* target = NAME | NUMBER | "any" | "each" | "same" */
static Target parse_target(Parser *parser) {
    Target target = {.kind = TARGET_NAME, .position = parser->token.position};
    if (parser->token.kind == TOKEN_NUMBER) {
        target.kind = TARGET_NUMBER;
        target.number = expect_number(parser);
    } else if (accept(parser, "any")) {
        target.kind = TARGET_ANY;
    } else if (accept(parser, "each")) {
        target.kind = TARGET_EACH;
    } else if (accept(parser, "same")) {
        target.kind = TARGET_SAME;
    } else {
        target.name = expect_name(parser, "a symbol's name or number");
    }
    return target;
}

/* test   = amount "of" (symbol | "each" | "same") | "all" "different"
 * amount = "none" | ("exactly" | "at" "most" | "at" "least") expr */
static Test parse_test(Parser *parser, StatementKind within) {
    enum { EXACTLY, AT, NONE, ALL };
    static const char *const openings[] = {"exactly", "at", "none", "all"};
    static const char *const directions[] = {"most", "least"};
    Test test = {0};
    const int opening = expect_choice(parser, openings, COUNT_OF(openings));
    if (opening == ALL) {
        expect(parser, "different");
        return (Test){.most = &one, .target.kind = TARGET_EACH};
    }
    if (opening == NONE)
        test.least = test.most = &zero;
    else if (opening == EXACTLY)
        test.least = test.most = parse_expr(parser);
    else if (expect_choice(parser, directions, COUNT_OF(directions)) == 0)
        test.most = parse_expr(parser);
    else
        test.least = parse_expr(parser);
    expect(parser, "of");
    test.target = parse_target(parser);
    if (test.target.kind == TARGET_ANY)
        fail_at(parser->scope, test.target.position, "unexpected `any`; did you mean `each`?");
    if (test.target.kind == TARGET_SAME && within != STATEMENT_AROUND)
        fail_at(parser->scope, test.target.position,
                "`same` only has a meaning in an `around` rule; did you mean `each`?");
    return test;
}

/* tests = ":" test {"," test} */
static void parse_tests(Parser *parser, Statement *statement) {
    expect(parser, ":");
    do {
        const Test test = parse_test(parser, statement->kind);
        PUSH(parser->scope, statement->tests, test);
    } while (accept(parser, ","));
}

/* group = "row" | "column" | "region" | "grid" | "diagonal" | "main_diagonal"
 *       | "run" "(" expr ")" | ("box" | "window") "(" expr "," expr ")" */
static Shape parse_group(Parser *parser) {
    static const char *const groups[] = {"row",           "column", "region", "grid",  "diagonal",
                                         "main_diagonal", "run",    "box",    "window"};
    Shape shape = {.position = parser->token.position};
    shape.kind = (ShapeKind)expect_choice(parser, groups, COUNT_OF(groups));
    if (shape.kind < SHAPE_RUN)
        return shape;
    expect(parser, "(");
    shape.height = shape.width = parse_expr(parser);
    if (shape.kind != SHAPE_RUN) {
        expect(parser, ",");
        shape.width = parse_expr(parser);
    }
    expect(parser, ")");
    return shape;
}

/* "each" group {"," group} tests */
static void parse_each(Parser *parser, Statement *statement) {
    statement->centre.kind = TARGET_ANY;
    do {
        const Shape shape = parse_group(parser);
        PUSH(parser->scope, statement->shapes, shape);
    } while (accept(parser, ","));
    parse_tests(parser, statement);
}

/* "around" (symbol | "any") "by" ("orthogonal" | "king" | "knight") tests */
static void parse_around(Parser *parser, Statement *statement) {
    static const char *const moves[] = {"orthogonal", "king", "knight"};
    statement->centre = parse_target(parser);
    if (statement->centre.kind == TARGET_EACH || statement->centre.kind == TARGET_SAME)
        fail_at(parser->scope, statement->centre.position,
                "`around` takes a symbol; did you mean `any`?");
    expect(parser, "by");
    Shape shape = {.position = parser->token.position};
    shape.kind = (ShapeKind)(SHAPE_ORTHOGONAL + expect_choice(parser, moves, COUNT_OF(moves)));
    PUSH(parser->scope, statement->shapes, shape);
    parse_tests(parser, statement);
}

static void add_new_word(Parser *parser, Words *words, const char *word, Position position) {
    if (words->count == MAX_SYMBOLS)
        fail_at(parser->scope, position, "too many symbols; the limit is %d", MAX_SYMBOLS);
    FOR_EACH (const char *, earlier, *words)
        if (strcmp(*earlier, word) == 0)
            fail_at(parser->scope, position, "two symbols are both `%s`", word);
    PUSH(parser->scope, *words, word);
}

static const char *expect_character(Parser *parser) {
    const Token token = parser->token;
    if (token.kind != TOKEN_STRING)
        fail_expecting(parser, "the symbol's character in double quotes");
    const Span character = {token.text.bytes + 1, token.text.length - 2};
    if (character.length == 0 || grapheme_length(character) != character.length ||
        !is_printable(character) || span_is(character, " "))
        fail_at(parser->scope, token.position, "a symbol is written as one visible character");
    if (span_is(character, "."))
        fail_at(parser->scope, token.position,
                "\".\" stands for a hole or an undecided cell; choose another, such as \"-\"");
    advance(parser);
    return span_string(parser->scope, character);
}

/* "symbols" (expr ".." expr | NAME STRING {"," NAME STRING}) */
static void parse_symbols(Parser *parser, Statement *statement) {
    static const char *const reserved[] = {"any", "each", "same", NULL};
    const Token second = token_at(parser->scope, token_end(parser->token), false);
    const bool is_named = parser->token.kind == TOKEN_WORD &&
                          (second.kind != TOKEN_MARK || span_is(second.text, ","));
    if (!is_named) {
        statement->first = parse_expr(parser);
        expect(parser, "..");
        statement->second = parse_expr(parser);
        return;
    }
    do {
        Position position = parser->token.position;
        add_new_word(parser, &statement->names,
                     expect_new_name(parser, "a symbol's name", reserved), position);
        position = parser->token.position;
        add_new_word(parser, &statement->characters, expect_character(parser), position);
    } while (accept(parser, ","));
}

/* "param" NAME "=" expr [".." expr] */
static void parse_param(Parser *parser, Statement *statement) {
    static const char *const reserved[] = {"width", "height", "isqrt", "by", "of", NULL};
    statement->position = parser->token.position;
    statement->name = expect_new_name(parser, "a parameter's name", reserved);
    expect(parser, "=");
    statement->first = parse_expr(parser);
    if (accept(parser, ".."))
        statement->second = parse_expr(parser);
}

/* "grid" expr "by" expr */
static void parse_grid(Parser *parser, Statement *statement) {
    statement->first = parse_expr(parser);
    expect(parser, "by");
    statement->second = parse_expr(parser);
}

/* "distinct" ("rows" | "columns") {"," ("rows" | "columns")} */
static void parse_distinct(Parser *parser, Statement *statement) {
    static const char *const lines[] = {"rows", "columns"};
    do {
        if (expect_choice(parser, lines, COUNT_OF(lines)) == 0)
            statement->rows = true;
        else
            statement->columns = true;
    } while (accept(parser, ","));
}

/* "use" NAME */
static void parse_use(Parser *parser, Statement *statement) {
    parser->token = token_at(parser->scope, parser->token.position, true);
    statement->position = parser->token.position;
    statement->name = expect_name(parser, "the name of a rule file, without `.rules`");
}

static const char *expect_string(Parser *parser) {
    const Span text = parser->token.text;
    if (parser->token.kind != TOKEN_STRING)
        fail_expecting(parser, "a word in double quotes");
    advance(parser);
    return printable_string(parser->scope, (Span){text.bytes + 1, text.length - 2});
}

/* "clue" NAME {"," NAME} "on" placement ["as" [style] [STRING]] */
static void parse_clue(Parser *parser, Statement *statement) {
    static const char *const placements[] = {"cell", "corner", "region", "side", "cells"};
    static const char *const styles[] = {"cage", "thermometer", "arrow", "line", "sign"};
    do {
        const char *name = expect_name(parser, "a clue's name");
        PUSH(parser->scope, statement->names, name);
    } while (accept(parser, ","));
    expect(parser, "on");
    statement->clue.placement = (Placement)expect_choice(parser, placements, COUNT_OF(placements));
    if (!accept(parser, "as"))
        return;
    if (parser->token.kind != TOKEN_STRING)
        statement->clue.style = (ClueStyle)(1 + expect_choice(parser, styles, COUNT_OF(styles)));
    if (parser->token.kind == TOKEN_STRING)
        statement->clue.mark = expect_string(parser);
}

/* "lines" ("between" | "around") "cells" */
static void parse_lines(Parser *parser, Statement *statement) {
    static const char *const places[] = {"between", "around"};
    statement->edges = (EdgeKind)(1 + expect_choice(parser, places, COUNT_OF(places)));
    expect(parser, "cells");
}

/* "call" symbol STRING "," STRING */
static void parse_call(Parser *parser, Statement *statement) {
    statement->centre = parse_target(parser);
    statement->noun.one = expect_string(parser);
    expect(parser, ",");
    statement->noun.several = expect_string(parser);
}

static const Statement *parse_statement(Parser *parser) {
    static const char *const keywords[] = {"use",   "param",  "grid",     "symbols",
                                           "each",  "around", "distinct", "clue",
                                           "lines", "wrap",   "call"};
    static void (*const parsers[])(Parser *, Statement *) = {
        parse_use,      parse_param, parse_grid,  parse_symbols,  parse_each, parse_around,
        parse_distinct, parse_clue,  parse_lines, parse_distinct, parse_call};
    const Token first = parser->token;
    Statement *statement = NEW(parser->scope, Statement);
    statement->position = first.position;
    statement->kind = (StatementKind)expect_choice(parser, keywords, COUNT_OF(keywords));
    parsers[statement->kind](parser, statement);
    if (parser->token.kind != TOKEN_END)
        fail_expecting(parser, "the end of the line");
    const Span text = {first.text.bytes, parser->previous_end.offset - first.position.offset};
    statement->text = printable_string(parser->scope, text);
    return statement;
}

/* A line ends with LF, CRLF or CR. */
static Span cut_line(Span *rest) {
    Span line = {rest->bytes, 0};
    while (line.length < rest->length && line.bytes[line.length] != '\n' &&
           line.bytes[line.length] != '\r')
        line.length++;
    *rest = span_from(*rest, line.length);
    span_skip(rest, "\r");
    span_skip(rest, "\n");
    return line;
}

Statements parse_statements(Scope *scope, const char *file, Span text) {
    Statements statements = {0};
    for (long long line = 1; text.length > 0; line++) {
        const Position start = {file, line, cut_line(&text), 0};
        Parser parser = {.scope = scope, .token = token_at(scope, start, false)};
        if (parser.token.kind == TOKEN_END)
            continue;
        if (statements.count == MAX_STATEMENTS)
            fail_at(scope, start, "too many statements; the limit is %d", MAX_STATEMENTS);
        const Statement *statement = parse_statement(&parser);
        PUSH(scope, statements, statement);
    }
    return statements;
}
