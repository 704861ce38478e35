/* The statements that say what must hold. */
#include "base/limits.h"
#include "language/expr_parser.h"
#include "language/statement_parsers.h"
#include "language/words.h"

/* ("minimize" | "maximize") sum */
void parse_objective(Cursor *cursor, Statement *statement) {
    statement->first = parse_sum(cursor);
}

/* item {"," item} */
static Exprs parse_list(Cursor *cursor, Expr *parse_item(Cursor *cursor)) {
    Exprs list = {0};
    do {
        const Expr *item = parse_item(cursor);
        PUSH(cursor->scope, list, item);
    } while (accept_token(cursor, ","));
    return list;
}

/* "each" group {"," group} ":" test {"," test} */
void parse_each(Cursor *cursor, Statement *statement) {
    statement->groups = parse_list(cursor, parse_group);
    expect(cursor, ":");
    statement->tests = parse_list(cursor, parse_test);
}

static Expr *parse_move_after_by(Cursor *cursor) {
    Expr *move = parse_move(cursor);
    if (has_flag(move, NEEDS_ORDER))
        fail_at(cursor->scope, move->position, "`%s` can only follow `in`", move->name);
    return move;
}

/* "around" ("any" | term) "by" move {"," move} ":" test {"," test} */
void parse_around(Cursor *cursor, Statement *statement) {
    if (is_next(cursor, "each") || is_next(cursor, "same"))
        fail_at(cursor->scope, cursor->token->position,
                "`around` takes a symbol; did you mean `any`?");
    if (!accept_token(cursor, "any"))
        statement->first = parse_target(cursor, AFTER_AROUND);
    expect(cursor, "by");
    statement->moves = parse_list(cursor, parse_move_after_by);
    expect(cursor, ":");
    statement->tests = parse_list(cursor, parse_test);
}

/* "connected" ("lines" | test). Binding tells the two apart, as a symbol may be named `lines`. */
void parse_connected(Cursor *cursor, Statement *statement) {
    statement->first = parse_test(cursor);
}

/* "match" term "with" term "by" move */
void parse_match(Cursor *cursor, Statement *statement) {
    statement->first = parse_target(cursor, AFTER_OTHER);
    expect(cursor, "with");
    statement->second = parse_target(cursor, AFTER_OTHER);
    expect(cursor, "by");
    PUSH(cursor->scope, statement->moves, parse_move_after_by(cursor));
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
