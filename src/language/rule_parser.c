/* The statements that say what must hold. */
#include "base/limits.h"
#include "language/expr_parser.h"
#include "language/statement_parsers.h"

const char *const shape_words[SHAPE_CLUE] = {
    "row", "column", "region", "grid", "diagonal", "main_diagonal", "cell", "run", "box", "window"};

/* ("minimize" | "maximize") sum */
void parse_objective(Cursor *cursor, Statement *statement) {
    statement->first = parse_sum(cursor);
}

/* ":" test {"," test} */
static void parse_tests(Cursor *cursor, Statement *statement) {
    expect(cursor, ":");
    do {
        const Expr *test = parse_test(cursor);
        PUSH(cursor->scope, statement->tests, test);
    } while (accept_token(cursor, ","));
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
void parse_each(Cursor *cursor, Statement *statement) {
    do {
        const Shape shape = parse_group(cursor);
        PUSH(cursor->scope, statement->shapes, shape);
    } while (accept_token(cursor, ","));
    parse_tests(cursor, statement);
}

static void add_move(Cursor *cursor, Statement *statement) {
    const MoveSyntax move = parse_move(cursor);
    if (move.kind == MOVE_BEFORE)
        fail_at(cursor->scope, move.position, "`before` can only follow `in`");
    PUSH(cursor->scope, statement->moves, move);
}

/* "around" ("any" | term) "by" move {"," move} tests */
void parse_around(Cursor *cursor, Statement *statement) {
    if (is_next(cursor, "each") || is_next(cursor, "same"))
        fail_at(cursor->scope, cursor->token->position,
                "`around` takes a symbol; did you mean `any`?");
    if (!accept_token(cursor, "any"))
        statement->first = parse_target(cursor);
    expect(cursor, "by");
    do
        add_move(cursor, statement);
    while (accept_token(cursor, ","));
    parse_tests(cursor, statement);
}

/* "connected" ("lines" | test). Binding tells the two apart, as a symbol may be named `lines`. */
void parse_connected(Cursor *cursor, Statement *statement) {
    statement->first = parse_test(cursor);
}

/* "match" term "with" term "by" move */
void parse_match(Cursor *cursor, Statement *statement) {
    statement->first = parse_target(cursor);
    expect(cursor, "with");
    statement->second = parse_target(cursor);
    expect(cursor, "by");
    add_move(cursor, statement);
}

/* "for" NAME "=" sum ".." sum {"," NAME "=" sum ".." sum} ":" */
void parse_ranges(Cursor *cursor, Statement *statement) {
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
    } while (accept_token(cursor, ","));
    expect(cursor, ":");
}
