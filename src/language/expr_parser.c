#include "language/expr_parser.h"

#include "base/limits.h"
#include "language/lookahead.h"

typedef const Expr *GrammarRule(Cursor *cursor);

static const char *const sides[DIRECTIONS] = {"up", "down", "left", "right"};

static void check_depth(const Cursor *cursor, int depth, Position position) {
    if (depth > MAX_NESTING)
        fail_at(cursor->scope, position, "this expression is more than %d levels deep",
                MAX_NESTING);
}

static const Expr *finish(const Cursor *cursor, Expr shape) {
    const Expr *expr = expr_new(cursor->scope, shape);
    /* An amount's bound may be as deep as any other sum. */
    check_depth(cursor, expr->depth - (expr->kind == EXPR_AMOUNT), expr->position);
    return expr;
}

/* Every circle in the grammar passes through here. */
static const Expr *nested(Cursor *cursor, GrammarRule *parse) {
    check_depth(cursor, ++cursor->nesting, cursor->token->position);
    const Expr *expr = parse(cursor);
    cursor->nesting--;
    return expr;
}

/* move = "orthogonal" | "king" | "knight" | "step" "(" sum "," sum ")"
 *      | ray ["until" term] | "area" | "linked" | "before"
 * ray  = side | "rook" | "bishop" | "queen" | "ray" "(" sum "," sum ")" */
MoveSyntax parse_move(Cursor *cursor) {
    static const char *const moves[] = {"up",     "down",   "left", "right",  "rook",
                                        "bishop", "queen",  "ray",  "step",   "orthogonal",
                                        "king",   "knight", "area", "linked", "before"};
    MoveSyntax move = {.position = cursor->token->position};
    move.kind = (MoveKind)expect_choice(cursor, moves, COUNT_OF(moves));
    if (move.kind == MOVE_RAY || move.kind == MOVE_STEP) {
        expect(cursor, "(");
        move.rows = nested(cursor, parse_sum);
        expect(cursor, ",");
        move.columns = nested(cursor, parse_sum);
        expect(cursor, ")");
    }
    if (move.kind > MOVE_RAY && is_next(cursor, "until"))
        fail_at(cursor->scope, cursor->token->position,
                "`until` can only follow a move along lines, such as `rook` or `left`");
    if (accept_token(cursor, "until"))
        move.until = nested(cursor, parse_target);
    return move;
}

/* ["in" move] */
static const MoveSyntax *parse_source(Cursor *cursor) {
    if (!accept_token(cursor, "in"))
        return NULL;
    const MoveSyntax move = parse_move(cursor);
    return COPY_ARRAY(cursor->scope, &move, 1);
}

/* call = ("abs" | "isqrt" | "centre") "(" test ")" | ("line" | "wall") "(" side ")"
 *      | "count" "(" test ["in" move] ")"
 *      | ("sum" | "product" | "min" | "max") "(" sum ["in" move] ["where" test] ")" */
static const Expr *parse_call(Cursor *cursor) {
    /* The last few are no functions, but a slip for one of them would look like a call. */
    static const char *const functions[] = {"abs",  "isqrt", "centre",  "center",  "line",
                                            "wall", "count", "sum",     "product", "min",
                                            "max",  "runs",  "exactly", "not",     "if"};
    static const ExprKind kinds[] = {EXPR_ABS,     EXPR_ISQRT, EXPR_CENTRE, EXPR_CENTRE,
                                     EXPR_LINE,    EXPR_WALL,  EXPR_COUNT,  EXPR_SUM,
                                     EXPR_PRODUCT, EXPR_MIN,   EXPR_MAX};
    const Token word = *cursor->token;
    const int function = accept_choice(cursor, functions, COUNT_OF(kinds));
    if (find_token(&word, functions, COUNT_OF(functions)) >= COUNT_OF(kinds))
        fail_at(cursor->scope, word.position, "put this `%.*s` in parentheses",
                SPAN_ARGUMENTS(word.text));
    if (function < 0)
        fail_at(cursor->scope, word.position, "unknown function `%.*s`%s",
                SPAN_ARGUMENTS(word.text),
                suggest_word(cursor->scope, word.text, functions, COUNT_OF(functions)));
    Expr call = {.kind = kinds[function], .position = word.position, .name = functions[function]};
    expect(cursor, "(");
    if (call.kind == EXPR_LINE || call.kind == EXPR_WALL) {
        call.direction = (Direction)expect_choice(cursor, sides, DIRECTIONS);
    } else if (is_fold(&call)) {
        call.body = nested(cursor, call.kind == EXPR_COUNT ? parse_test : parse_sum);
        call.move = parse_source(cursor);
        if (call.kind != EXPR_COUNT && accept_token(cursor, "where"))
            call.condition = nested(cursor, parse_test);
    } else {
        call.left = nested(cursor, encloses_arithmetic(cursor->token - 1) ? parse_sum : parse_test);
    }
    expect(cursor, ")");
    return finish(cursor, call);
}

static const Expr *parse_name(Cursor *cursor, const char *wanted) {
    Expr name = {.kind = EXPR_NAME, .position = cursor->token->position};
    name.name = expect_name(cursor, wanted);
    return finish(cursor, name);
}

/* term = NUMBER | NAME | "-" term | "(" test ")" | call */
const Expr *parse_term(Cursor *cursor) {
    const Token *token = cursor->token;
    Expr term = {.kind = EXPR_NUMBER, .position = token->position};
    if (accept_token(cursor, "(")) {
        const Expr *inner = nested(cursor, encloses_arithmetic(token) ? parse_sum : parse_test);
        expect(cursor, ")");
        return inner;
    }
    if (token->kind == TOKEN_NUMBER) {
        term.number = expect_number(cursor);
    } else if (accept_token(cursor, "-")) {
        term.kind = EXPR_NEGATE;
        term.left = nested(cursor, parse_term);
    } else if (token->kind == TOKEN_WORD && span_is(token[1].text, "(")) {
        return parse_call(cursor);
    } else if ((is_next(cursor, "of") || is_next(cursor, "by")) && is_plainly_operand(token + 1)) {
        fail_expecting(cursor, "a number or a parameter");
    } else {
        return parse_name(cursor, "a number or a name");
    }
    return finish(cursor, term);
}

const Expr *parse_target(Cursor *cursor) {
    const Token *token = cursor->token;
    if (is_next(cursor, "not") && (is_plainly_operand(token + 1) || span_is(token[1].text, "(")))
        fail_at(cursor->scope, token->position, "this needs parentheses, as in `(not black)`");
    const bool is_name = token->kind == TOKEN_WORD && !span_is(token[1].text, "(");
    if (is_name || !may_open_term(token))
        return parse_name(cursor, "a symbol's name or number, or a condition");
    return parse_term(cursor);
}

/* operand {sign operand}, where the kinds of the signs follow one another from `first`. */
static const Expr *parse_chain(Cursor *cursor, GrammarRule *operand, const char *const *signs,
                               int count, ExprKind first) {
    const Expr *expr = operand(cursor);
    for (;;) {
        Expr link = {.position = cursor->token->position, .left = expr};
        const int sign = accept_choice(cursor, signs, count);
        if (sign < 0)
            return expr;
        link.kind = (ExprKind)((int)first + sign);
        link.name = signs[sign];
        link.right = operand(cursor);
        expr = finish(cursor, link);
    }
}

/* product = term {("*" | "/" | "div" | "mod") term} */
static const Expr *parse_product(Cursor *cursor) {
    static const char *const signs[] = {"*", "/", "div", "mod"};
    return parse_chain(cursor, parse_term, signs, COUNT_OF(signs), EXPR_MULTIPLY);
}

/* sum = product {("+" | "-") product} */
const Expr *parse_sum(Cursor *cursor) {
    static const char *const signs[] = {"+", "-"};
    return parse_chain(cursor, parse_product, signs, COUNT_OF(signs), EXPR_ADD);
}

static const char *const relations[] = {"=", "!=", "<", "<=", ">", ">="};

/* "of" ("each" | "same" | term) ["in" move] */
static void parse_counted(Cursor *cursor, Expr *amount) {
    expect(cursor, "of");
    const Position position = cursor->token->position;
    if (is_next(cursor, "any"))
        fail_at(cursor->scope, position, "unexpected `any`; did you mean `each`?");
    if (accept_token(cursor, "each")) {
        amount->counted = OF_EACH;
    } else {
        amount->counted = is_next(cursor, "same") ? OF_SAME : OF_BODY;
        amount->body = parse_target(cursor);
    }
    if (find_token(cursor->token, relations, COUNT_OF(relations)) >= 0)
        fail_at(cursor->scope, position, "this needs parentheses, as in `of (value > 3)`");
    amount->move = parse_source(cursor);
}

/* amount "of" ... | "all" "different"
 * amount = "none" | "all" | ("exactly" | "at" "most" | "at" "least") sum */
static const Expr *parse_amount(Cursor *cursor) {
    static const char *const bounds[] = {"most", "least"};
    Expr amount = {.kind = EXPR_AMOUNT, .position = cursor->token->position};
    Expr fixed = {.kind = EXPR_NUMBER, .position = amount.position};
    if (accept_token(cursor, "none")) {
        amount.left = finish(cursor, fixed);
    } else if (accept_token(cursor, "exactly")) {
        amount.left = parse_sum(cursor);
    } else if (accept_token(cursor, "at")) {
        const bool is_lower = expect_choice(cursor, bounds, COUNT_OF(bounds));
        amount.relation = is_lower ? RELATION_AT_LEAST : RELATION_AT_MOST;
        amount.left = parse_sum(cursor);
    } else if (accept_token(cursor, "all") && !is_next(cursor, "of")) {
        if (!accept_token(cursor, "different"))
            fail_expecting(cursor, "`different` or `of`");
        fixed.number = 1;
        amount.left = finish(cursor, fixed);
        amount.relation = RELATION_AT_MOST;
        amount.counted = OF_EACH;
        return finish(cursor, amount);
    }
    parse_counted(cursor, &amount);
    return finish(cursor, amount);
}

/* "runs" "(" test ")" "=" CLUE */
static const Expr *parse_runs(Cursor *cursor) {
    Expr runs = {.kind = EXPR_RUNS, .position = take_token(cursor).position, .name = "runs"};
    expect(cursor, "(");
    runs.body = nested(cursor, parse_test);
    expect(cursor, ")");
    expect(cursor, "=");
    runs.left = parse_name(cursor, "a clue's name");
    return finish(cursor, runs);
}

/* sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum] */
static const Expr *parse_comparison(Cursor *cursor) {
    Expr comparison = {.kind = EXPR_COMPARE, .left = parse_sum(cursor)};
    comparison.position = cursor->token->position;
    const int relation = accept_choice(cursor, relations, COUNT_OF(relations));
    if (relation < 0)
        return comparison.left;
    comparison.relation = (Relation)relation;
    comparison.right = parse_sum(cursor);
    if (find_token(cursor->token, relations, COUNT_OF(relations)) >= 0)
        fail_at(cursor->scope, cursor->token->position,
                "a comparison has two sides; join two of them with `and`");
    return finish(cursor, comparison);
}

/* A word before an operand is no name, so it may be a slip for a keyword. */
static void check_opening(const Cursor *cursor) {
    static const char *const openings[] = {"exactly", "at", "none", "all", "not", "if"};
    const Token *token = cursor->token;
    if (token->kind != TOKEN_WORD || !is_plainly_operand(token + 1))
        return;
    const char *nearest = nearest_word(token->text, openings, COUNT_OF(openings));
    if (is_slip_for(token->text, nearest))
        fail_at(cursor->scope, token->position, "unexpected `%.*s`; did you mean `%s`?",
                SPAN_ARGUMENTS(token->text), nearest);
}

/* fact = "not" fact | amount ... | "increasing" | runs | comparison */
static const Expr *parse_fact(Cursor *cursor) {
    static const char *const amounts[] = {"none", "all", "at"};
    const Token *token = cursor->token;
    if (is_next(cursor, "not") && may_open_term(token + 1)) {
        Expr negation = {.kind = EXPR_NOT, .position = take_token(cursor).position};
        negation.left = nested(cursor, parse_fact);
        return finish(cursor, negation);
    }
    if ((is_next(cursor, "exactly") && may_open_term(token + 1)) ||
        (find_token(token, amounts, COUNT_OF(amounts)) >= 0 && is_plainly_operand(token + 1)))
        return parse_amount(cursor);
    if (is_next(cursor, "runs") && span_is(token[1].text, "("))
        return parse_runs(cursor);
    if (is_next(cursor, "if") && is_plainly_operand(token + 1))
        fail_at(cursor->scope, token->position, "put this `if` in parentheses");
    check_opening(cursor);
    const Expr *expr = parse_comparison(cursor);
    if (cursor->token != token + 1 || !span_is(token->text, "increasing"))
        return expr;
    return finish(cursor,
                  (Expr){.kind = EXPR_INCREASING, .position = expr->position, .name = expr->name});
}

/* both = fact {"and" fact} */
static const Expr *parse_both(Cursor *cursor) {
    return parse_chain(cursor, parse_fact, (const char *const[]){"and"}, 1, EXPR_AND);
}

/* test = "if" test "then" test ["else" test] | both {"or" both} */
const Expr *parse_test(Cursor *cursor) {
    if (!is_next(cursor, "if") || !may_open_term(cursor->token + 1))
        return parse_chain(cursor, parse_both, (const char *const[]){"or"}, 1, EXPR_OR);
    Expr choice = {.kind = EXPR_IF, .position = take_token(cursor).position, .name = "if"};
    choice.condition = nested(cursor, parse_test);
    expect(cursor, "then");
    choice.left = nested(cursor, parse_test);
    if (accept_token(cursor, "else"))
        choice.right = nested(cursor, parse_test);
    return finish(cursor, choice);
}
