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
Exprs parse_list(Cursor *cursor, Expr *parse_item(Cursor *cursor)) {
    Exprs list = {0};
    do {
        const Expr *item = parse_item(cursor);
        PUSH(cursor->scope, list, item);
    } while (accept_token(cursor, ","));
    return list;
}

static Expr *parse_move_after_by(Cursor *cursor) {
    Expr *move = parse_move(cursor);
    if (has_flag(move, NEEDS_ORDER))
        fail_at(cursor->scope, move->position, "`%s` can only follow `in`", move->name);
    return move;
}

/* ["by" move {"," move}] */
static Exprs parse_any_moves(Cursor *cursor) {
    return accept_token(cursor, "by") ? parse_list(cursor, parse_move_after_by) : (Exprs){0};
}

/* "each" (group {"," group} | "two" group ["by" moves]) ":" test {"," test} */
void parse_each(Cursor *cursor, Statement *statement) {
    const Token *second = cursor->token + 1;
    statement->is_of_two =
        is_next(cursor, "two") && second->kind == TOKEN_WORD && !is_token(second, "where");
    if (statement->is_of_two) {
        take_token(cursor);
        const Expr *group = parse_group(cursor);
        PUSH(cursor->scope, statement->groups, group);
        statement->moves = parse_any_moves(cursor);
    } else {
        statement->groups = parse_list(cursor, parse_group);
    }
    expect(cursor, ":");
    statement->tests = parse_list(cursor, parse_test);
}

/* "around" ("any" | term) "by" move {"," move} ":" test {"," test} */
void parse_around(Cursor *cursor, Statement *statement) {
    if (is_next(cursor, "each") || is_next(cursor, "same"))
        fail_at(cursor->scope, cursor->token->position,
                "`around` takes a symbol; did you mean `any`?");
    if (is_next(cursor, "any") && !is_token(cursor->token + 1, "at"))
        take_token(cursor);
    else
        statement->first = parse_target(cursor, AFTER_AROUND);
    expect(cursor, "by");
    statement->moves = parse_list(cursor, parse_move_after_by);
    expect(cursor, ":");
    statement->tests = parse_list(cursor, parse_test);
}

/* ("connected" | "acyclic") ("lines" | test ["by" moves]). Binding tells the two apart, as a symbol
 * may be named `lines`. */
void parse_connected(Cursor *cursor, Statement *statement) {
    statement->first = parse_test(cursor);
    statement->moves = parse_any_moves(cursor);
}

/* "match" term "with" term "by" move */
void parse_match(Cursor *cursor, Statement *statement) {
    statement->first = parse_target(cursor, AFTER_OTHER);
    expect(cursor, "with");
    statement->second = parse_target(cursor, AFTER_OTHER);
    expect(cursor, "by");
    PUSH(cursor->scope, statement->moves, parse_move_after_by(cursor));
}

static const Expr *number_at(Cursor *cursor, Position position, int number) {
    return expr_new(cursor->scope, (Expr){EXPR_NUMBER, .position = position, .number = number});
}

/* "for" range {"," range} ":"
 * range = NAME ("=" sum ".." sum | "in" "sides") */
void parse_ranges(Cursor *cursor, Statement *statement) {
    do {
        ForRange range = {.position = cursor->token->position};
        if (statement->ranges.count == MAX_NESTING)
            fail_at(cursor->scope, range.position, "a `for` may have at most %d names",
                    MAX_NESTING);
        range.name = expect_name(cursor, "a name");
        range.is_of_sides = accept_token(cursor, "in");
        expect(cursor, range.is_of_sides ? "sides" : "=");
        if (range.is_of_sides) {
            range.first = number_at(cursor, range.position, 0);
            range.last = number_at(cursor, range.position, DIRECTIONS - 1);
        } else {
            range.first = parse_sum(cursor);
            expect(cursor, "..");
            range.last = parse_sum(cursor);
        }
        PUSH(cursor->scope, statement->ranges, range);
    } while (accept_token(cursor, ","));
    expect(cursor, ":");
}
