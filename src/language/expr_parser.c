#include "language/expr_parser.h"

#include "base/limits.h"
#include "language/words.h"

typedef Expr *GrammarRule(Cursor *cursor);

/* No word of a test is reserved, so a symbol may be named `none` and a parameter `not`. The tokens
 * around it tell a keyword from a name. This is a number, or a word that could not follow a name.
 */
static bool is_plainly_operand(const Token *token) {
    static const char *const connectives[] = {"and",  "or",  "in",  "where", "then",
                                              "else", "div", "mod", "by",    "with"};
    return token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_WORD && find_token(token, connectives, COUNT_OF(connectives)) < 0);
}

static bool may_open_term(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD || span_is(token->text, "(") ||
           span_is(token->text, "-");
}

/* Whether only operands and the four signs of arithmetic, in turn, lie between an opening
 * parenthesis and its partner: `(not - 1)` subtracts. */
static bool encloses_arithmetic(const Token *opening) {
    static const char *const signs[] = {"+", "-", "*", "/"};
    bool wants_operand = true;
    int open = 1;
    for (const Token *token = opening + 1; open > 0; token++) {
        const bool is_sign = find_token(token, signs, COUNT_OF(signs)) >= 0;
        if (wants_operand && may_open_term(token)) {
            open += span_is(token->text, "(");
            wants_operand = token->kind == TOKEN_MARK || span_is(token->text, "isqrt");
        } else if (!wants_operand && (is_sign || span_is(token->text, ")"))) {
            open -= !is_sign;
            wants_operand = is_sign;
        } else {
            return false;
        }
    }
    return true;
}

static void check_depth(const Cursor *cursor, int depth, Position position) {
    if (depth > MAX_NESTING)
        fail_at(cursor->scope, position, "this expression is more than %d levels deep",
                MAX_NESTING);
}

static Expr *finish(const Cursor *cursor, Expr shape) {
    Expr *expr = expr_new(cursor->scope, shape);
    /* An amount's bound may be as deep as any other sum. */
    check_depth(cursor, expr->depth - (expr->kind == EXPR_AMOUNT), expr->position);
    return expr;
}

/* Every circle in the grammar passes through here. */
static Expr *nested(Cursor *cursor, GrammarRule *parse) {
    check_depth(cursor, ++cursor->nesting, cursor->token->position);
    Expr *expr = parse(cursor);
    cursor->nesting--;
    return expr;
}

static Expr *parse_name(Cursor *cursor, const char *wanted) {
    Expr shape = {.kind = EXPR_NAME, .position = cursor->token->position};
    shape.name = expect_name(cursor, wanted);
    Expr *name = finish(cursor, shape);
    PUSH(cursor->scope, cursor->statement->mentions, name);
    return name;
}

/* Its kind is EXPR_NAME, and no token is taken, unless the next is such a word. */
static Expr accept_word(Cursor *cursor, unsigned forms, ExprType place) {
    const ExprKind kind = find_word(cursor->token->text, forms, place);
    const Position position = kind ? take_token(cursor).position : cursor->token->position;
    return (Expr){.kind = kind, .position = position, .name = lexicon[kind].spelling};
}

_Noreturn static void fail_unknown_call(Cursor *cursor, ExprType place) {
    /* These are no functions, but a slip for one of them would look like a call. */
    static const char *const openings[] = {"exactly", "not", "if"};
    const Token *token = cursor->token;
    const bool opens_fact = token == cursor->fact;
    if (find_token(token, openings, COUNT_OF(openings)) >= 0 ||
        find_word(token->text, FORM_LIST, place))
        fail_at(cursor->scope, token->position, "put this `%.*s` in parentheses",
                SPAN_ARGUMENTS(token->text));
    Words offers = {0};
    for (int kind = 0; kind < lexicon_size; kind++)
        if (is_written_at(&lexicon[kind], FORMS_CALLED | (opens_fact ? FORM_LIST : 0), place))
            PUSH(cursor->scope, offers, lexicon[kind].spelling);
    for (int i = 0; opens_fact && i < COUNT_OF(openings); i++)
        PUSH(cursor->scope, offers, openings[i]);
    fail_at(cursor->scope, token->position, "unknown function `%.*s`%s",
            SPAN_ARGUMENTS(token->text),
            suggest_word(cursor->scope, token->text, offers.items, offers.count));
}

static void parse_operands(Cursor *cursor, Expr *call);

/* A side, a move or a group: a word of that type with its operands, or else a name. */
static Expr *parse_word(Cursor *cursor, ExprType place, const char *wanted) {
    Expr word = accept_word(cursor, FORM_BARE | FORMS_CALLED, place);
    if (!word.kind && cursor->token->kind == TOKEN_WORD && span_is(cursor->token[1].text, "("))
        fail_unknown_call(cursor, place);
    if (!word.kind)
        word.name = expect_name(cursor, wanted);
    const unsigned forms = word_of(&word)->forms;
    if (forms & FORMS_CALLED && (is_next(cursor, "(") || !(forms & FORM_BARE)))
        parse_operands(cursor, &word);
    word.type = place;
    return expr_new(cursor->scope, word);
}

Expr *parse_group(Cursor *cursor) {
    return parse_word(cursor, TYPE_GROUP, "a group");
}

static Expr *parse_stop(Cursor *cursor) {
    return parse_target(cursor, AFTER_OTHER);
}

/* move = MOVE [operands] ["until" term] */
Expr *parse_move(Cursor *cursor) {
    Expr move = *parse_word(cursor, TYPE_MOVE, "a move");
    if (move.kind && !has_flag(&move, IS_RAY) && is_next(cursor, "until"))
        fail_at(cursor->scope, cursor->token->position,
                "`until` can only follow a move along lines, such as `rook` or `left`");
    if (accept_token(cursor, "until"))
        move.body = nested(cursor, parse_stop);
    return expr_new(cursor->scope, move);
}

/* ["in" move] */
static Expr *parse_source(Cursor *cursor) {
    return accept_token(cursor, "in") ? parse_move(cursor) : NULL;
}

/* What follows an opening parenthesis. */
static Expr *parse_enclosed(Cursor *cursor) {
    return nested(cursor, encloses_arithmetic(cursor->token - 1) ? parse_sum : parse_test);
}

/* In the form that the table gives the word. */
static void parse_operands(Cursor *cursor, Expr *call) {
    const Lexeme *word = word_of(call);
    expect(cursor, "(");
    if (is_fold(call))
        call->body = nested(cursor, word->takes == TYPE_NUMBER ? parse_sum : parse_test);
    else if (word->takes == TYPE_SIDE)
        call->left = parse_word(cursor, TYPE_SIDE, "a side");
    else
        call->left = is_term_type(word->type) ? parse_enclosed(cursor) : nested(cursor, parse_sum);
    if (word->forms & FORM_PAIR) {
        expect(cursor, ",");
        call->right = nested(cursor, parse_sum);
    }
    if (word->forms & (FORM_COUNT | FORM_FOLD))
        call->move = parse_source(cursor);
    if (word->forms & FORM_FOLD && accept_token(cursor, "where"))
        call->condition = nested(cursor, parse_test);
    expect(cursor, ")");
}

/* term = NUMBER | NAME | "-" term | "(" test ")" | WORD operands */
static Expr *parse_term(Cursor *cursor) {
    const Token *token = cursor->token;
    Expr term = {.kind = EXPR_NUMBER, .position = token->position};
    if (accept_token(cursor, "(")) {
        Expr *inner = parse_enclosed(cursor);
        expect(cursor, ")");
        return inner;
    }
    if (token->kind == TOKEN_NUMBER) {
        term.number = expect_number(cursor);
    } else if (accept_token(cursor, "-")) {
        term.kind = EXPR_NEGATE;
        term.name = "-";
        term.left = nested(cursor, parse_term);
    } else if (token->kind == TOKEN_WORD && span_is(token[1].text, "(")) {
        term = accept_word(cursor, FORMS_CALLED, TYPE_ANY);
        if (!term.kind)
            fail_unknown_call(cursor, TYPE_ANY);
        parse_operands(cursor, &term);
    } else if ((is_next(cursor, "of") || is_next(cursor, "by")) && is_plainly_operand(token + 1)) {
        fail_expecting(cursor, "a number or a parameter");
    } else {
        return parse_name(cursor, "a number or a name");
    }
    return finish(cursor, term);
}

Expr *parse_target(Cursor *cursor, After after) {
    const Token *token = cursor->token;
    if (is_next(cursor, "not") && (is_plainly_operand(token + 1) || span_is(token[1].text, "(")))
        fail_at(cursor->scope, token->position, "this needs parentheses, as in `(not black)`");
    const bool is_name = token->kind == TOKEN_WORD && !span_is(token[1].text, "(");
    Expr *target = is_name || !may_open_term(token)
                       ? parse_name(cursor, "a symbol's name or number, or a condition")
                       : parse_term(cursor);
    target->after = after;
    return target;
}

/* operand {WORD operand}, for the words of one form */
static Expr *parse_chain(Cursor *cursor, GrammarRule *operand, unsigned form) {
    Expr *expr = operand(cursor);
    while (find_word(cursor->token->text, form, TYPE_ANY)) {
        Expr link = accept_word(cursor, form, TYPE_ANY);
        link.left = expr;
        link.right = operand(cursor);
        expr = finish(cursor, link);
    }
    return expr;
}

/* product = term {("*" | "/" | "div" | "mod") term} */
static Expr *parse_product(Cursor *cursor) {
    return parse_chain(cursor, parse_term, FORM_TIMES);
}

/* sum = product {("+" | "-") product} */
Expr *parse_sum(Cursor *cursor) {
    return parse_chain(cursor, parse_product, FORM_PLUS);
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
    } else if (accept_token(cursor, "same")) {
        /* `value = same`, whatever else has those names. */
        Expr test = {.kind = EXPR_COMPARE, .position = position};
        test.left = finish(cursor, (Expr){EXPR_SAME, .position = position, "same"});
        test.right = finish(cursor, (Expr){EXPR_VALUE, .position = position, "same"});
        amount->counted = OF_SAME;
        amount->body = finish(cursor, test);
    } else {
        amount->body = parse_target(cursor, AFTER_OF);
    }
    if (find_token(cursor->token, relations, COUNT_OF(relations)) >= 0)
        fail_at(cursor->scope, position, "this needs parentheses, as in `of (value > 3)`");
    amount->move = parse_source(cursor);
}

/* amount "of" ... | "all" "different"
 * amount = "none" | "all" | ("exactly" | "at" "most" | "at" "least") sum */
static Expr *parse_amount(Cursor *cursor) {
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

/* WORD "(" test ")" "=" CLUE */
static Expr *parse_list_test(Cursor *cursor) {
    Expr test = accept_word(cursor, FORM_LIST, TYPE_ANY);
    parse_operands(cursor, &test);
    expect(cursor, "=");
    test.left = parse_name(cursor, "a clue's name");
    return finish(cursor, test);
}

/* sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum] */
static Expr *parse_comparison(Cursor *cursor) {
    Expr *left = parse_sum(cursor);
    Expr comparison = {.kind = EXPR_COMPARE, .position = cursor->token->position, .left = left};
    const int relation = accept_choice(cursor, relations, COUNT_OF(relations));
    if (relation < 0)
        return left;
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
static Expr *parse_fact(Cursor *cursor) {
    static const char *const amounts[] = {"none", "all", "at"};
    const Token *token = cursor->fact = cursor->token;
    if (is_next(cursor, "not") && may_open_term(token + 1)) {
        Expr negation = {.kind = EXPR_NOT, .position = take_token(cursor).position};
        negation.left = nested(cursor, parse_fact);
        return finish(cursor, negation);
    }
    if ((is_next(cursor, "exactly") && may_open_term(token + 1)) ||
        (find_token(token, amounts, COUNT_OF(amounts)) >= 0 && is_plainly_operand(token + 1)))
        return parse_amount(cursor);
    if (find_word(token->text, FORM_LIST, TYPE_ANY) && span_is(token[1].text, "("))
        return parse_list_test(cursor);
    if (is_next(cursor, "if") && is_plainly_operand(token + 1))
        fail_at(cursor->scope, token->position, "put this `if` in parentheses");
    check_opening(cursor);
    Expr *expr = parse_comparison(cursor);
    if (cursor->token == token + 1 && span_is(token->text, "increasing"))
        expr->kind = EXPR_INCREASING;
    return expr;
}

/* both = fact {"and" fact} */
static Expr *parse_both(Cursor *cursor) {
    return parse_chain(cursor, parse_fact, FORM_AND);
}

/* test = "if" test "then" test ["else" test] | both {"or" both} */
Expr *parse_test(Cursor *cursor) {
    if (!is_next(cursor, "if") || !may_open_term(cursor->token + 1))
        return parse_chain(cursor, parse_both, FORM_OR);
    Expr choice = {.kind = EXPR_IF, .position = take_token(cursor).position, .name = "if"};
    choice.condition = nested(cursor, parse_test);
    expect(cursor, "then");
    choice.left = nested(cursor, parse_test);
    if (accept_token(cursor, "else"))
        choice.right = nested(cursor, parse_test);
    return finish(cursor, choice);
}
