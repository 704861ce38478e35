#include "language/expr_parser.h"

#include "base/limits.h"
#include "language/loading.h"
#include "language/words.h"

typedef Expr *GrammarRule(Cursor *cursor);

static bool is_at_side(const Token *token) {
    return is_token(token, "at") && !is_token(token + 1, "most") && !is_token(token + 1, "least");
}

/* No word of a test is reserved, so a symbol may be named `none` and a parameter `not`. The tokens
 * around it tell a keyword from a name. This is a number, or a word that could not follow a name.
 */
static bool is_plainly_operand(const Token *token) {
    static const char *const connectives[] = {"and",  "or",  "in",  "where", "then",
                                              "else", "div", "mod", "by",    "with"};
    if (is_token(token, "at"))
        return !is_at_side(token);
    return token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_WORD && find_token(token, connectives, COUNT_OF(connectives)) < 0);
}

static bool may_open_term(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD || is_token(token, "(") ||
           is_token(token, "-") || token->kind == TOKEN_STRING;
}

/* Whether only operands and the four signs of arithmetic, in turn, lie between an opening
 * parenthesis and its partner: `(not - 1)` subtracts. */
static bool encloses_arithmetic(const Token *opening) {
    static const char *const signs[] = {"+", "-", "*", "/"};
    bool wants_operand = true;
    int open = 1;
    for (const Token *token = opening + 1; open > 0; token++) {
        const bool is_sign = find_token(token, signs, COUNT_OF(signs)) >= 0;
        if (wants_operand && may_open_term(token) && token->kind != TOKEN_STRING) {
            open += is_token(token, "(");
            wants_operand = token->kind == TOKEN_MARK || is_token(token, "isqrt");
        } else if (!wants_operand && (is_sign || is_token(token, ")"))) {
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

static bool lists(Words words, const Token *token) {
    return find_token(token, words.items, words.count) >= 0;
}

/* A `let` with operands hides a word in its own file and in those that use it. */
static bool calls_let(const Cursor *cursor) {
    const Origin *origin = cursor->statement->origin;
    if (!origin ||
        (origin->is_export && is_marked_built_in(cursor->statement, cursor->token->text)))
        return false;
    FOR_EACH (const Origin *, used, origin->used)
        if (lists((*used)->functions, cursor->token))
            return true;
    return lists(origin->functions, cursor->token);
}

/* The statement's own names hide even the words for sides and moves. */
static bool is_own_name(const Cursor *cursor) {
    FOR_EACH (const ForRange, range, cursor->statement->ranges)
        if (range->is_of_sides && is_next(cursor, range->name))
            return true;
    return lists(cursor->statement->operands, cursor->token);
}

static bool is_call(const Token *token) {
    return token->kind == TOKEN_WORD && is_token(token + 1, "(");
}

/* The token after the parenthesis that closes this one, or the end. */
static const Token *after_parentheses(const Token *token, bool *has_comma) {
    int open = 0;
    do {
        open += is_token(token, "(") - is_token(token, ")");
        *has_comma |= open == 1 && is_token(token, ",");
        token++;
    } while (open > 0 && token->kind != TOKEN_END);
    return token;
}

/* Whether no term could be written so. A bare word is left for the binder to tell. */
static bool is_plainly_move(const Token *token) {
    for (int depth = 0; depth < MAX_NESTING && token->kind != TOKEN_END; depth++, token++) {
        bool has_comma = false;
        const Token *opening = token + is_call(token);
        const Token *next =
            is_token(opening, "(") ? after_parentheses(opening, &has_comma) : token + 1;
        if (is_token(next, "until") || is_token(next, "where"))
            return true;
        if (!is_token(token, "("))
            return is_call(token) && find_word(token->text, FORMS_CALLED, TYPE_MOVE);
        if (has_comma)
            return true;
    }
    return false;
}

Expr *parse_operand(Cursor *cursor) {
    return is_plainly_move(cursor->token) && !calls_let(cursor) ? parse_move(cursor)
                                                                : parse_test(cursor);
}

/* NAME "(" operand {"," operand} ")" */
static Expr *parse_let_call(Cursor *cursor) {
    Expr call = {.kind = EXPR_CALL, .position = cursor->token->position};
    const bool is_let = calls_let(cursor);
    call.opens_fact = cursor->token == cursor->fact;
    call.name = expect_name(cursor, "a name");
    if (!is_let)
        check_called_name(cursor->scope, &call);
    expect(cursor, "(");
    do {
        const Expr *argument = nested(cursor, parse_operand);
        PUSH(cursor->scope, call.arguments, argument);
    } while (accept_token(cursor, ","));
    /* It is more likely a slip for a word, such as `count`, than a call. */
    if ((!is_next(cursor, ")") || is_token(cursor->token + 1, "of")) && !is_let)
        fail_unknown_function(cursor->scope, &call, TYPE_ANY, (Words){0});
    expect(cursor, ")");
    return finish(cursor, call);
}

static void parse_operands(Cursor *cursor, Expr *call);
static Expr *parse_primary(Cursor *cursor);
static Expr *parse_term(Cursor *cursor);

/* A move or a group that is a word, with its operands. Of kind EXPR_NAME if there is none. */
static Expr accept_whole_word(Cursor *cursor, ExprType place) {
    Expr word = {.position = cursor->token->position};
    if (is_call(cursor->token)
            ? calls_let(cursor) && !find_word(cursor->token->text, FORM_PAIR, place)
            : is_own_name(cursor))
        return word;
    word = accept_word(cursor, is_call(cursor->token) ? FORMS_CALLED : FORM_BARE, place);
    if (!word.kind)
        word = accept_word(cursor, FORM_BARE | FORMS_CALLED, place);
    const unsigned forms = word_of(&word)->forms;
    if (forms & FORMS_CALLED && (is_next(cursor, "(") || !(forms & FORM_BARE)))
        parse_operands(cursor, &word);
    word.type = place;
    return word;
}

static Expr *parse_filter(Cursor *cursor) {
    return parse_target(cursor, AFTER_OTHER);
}

/* {"where" term} */
static Expr *parse_filters(Cursor *cursor, Expr *source, ExprKind kind) {
    for (int count = 1; accept_token(cursor, "where"); count++) {
        check_depth(cursor, count, cursor->token->position);
        Expr filtered = {kind, .position = source->position, .name = "where", .move = source};
        filtered.condition = nested(cursor, parse_filter);
        source = expr_new(cursor->scope, filtered);
    }
    return source;
}

Expr *parse_group(Cursor *cursor) {
    const bool may_be_clue = !is_call(cursor->token) && !is_reserved_group(cursor->token->text);
    const Expr word = may_be_clue ? (Expr){0} : accept_whole_word(cursor, TYPE_GROUP);
    if (!word.kind && !may_be_clue)
        fail_unknown_function(cursor->scope, parse_name(cursor, "a group"), TYPE_GROUP, (Words){0});
    Expr *group = word.kind ? expr_new(cursor->scope, word) : parse_name(cursor, "a group");
    group->type = TYPE_GROUP;
    return parse_filters(cursor, group, EXPR_GROUP_WHERE);
}

/* move {"," move}, as one */
static Expr *parse_union(Cursor *cursor) {
    Expr *moves = parse_move(cursor);
    for (int count = 1; accept_token(cursor, ","); count++) {
        check_depth(cursor, count, cursor->token->position);
        Expr both = {.kind = EXPR_UNION, .position = moves->position, .left = moves};
        both.right = parse_move(cursor);
        moves = expr_new(cursor->scope, both);
    }
    return moves;
}

/* "(" moves ")" | (MOVE [operands] | side) ["until" term] */
static Expr *parse_unfiltered_move(Cursor *cursor) {
    if (accept_token(cursor, "(")) {
        Expr *inner = nested(cursor, parse_union);
        expect(cursor, ")");
        return inner;
    }
    Expr move = accept_whole_word(cursor, TYPE_MOVE);
    if (!move.kind) {
        Expr *named = is_call(cursor->token) ? parse_primary(cursor) : parse_name(cursor, "a move");
        named->type = named->kind ? named->type : TYPE_MOVE;
        if (!is_next(cursor, "until"))
            return named;
        move = (Expr){.kind = EXPR_UNTIL, .position = cursor->token->position, .move = named};
    } else if (!has_flag(&move, IS_RAY) && is_next(cursor, "until")) {
        fail_unstoppable(cursor->scope, cursor->token->position);
    }
    if (accept_token(cursor, "until"))
        move.body = nested(cursor, parse_filter);
    return expr_new(cursor->scope, move);
}

Expr *parse_move(Cursor *cursor) {
    return parse_filters(cursor, parse_unfiltered_move(cursor), EXPR_MOVE_WHERE);
}

/* What follows an opening parenthesis. */
static Expr *parse_enclosed(Cursor *cursor) {
    return nested(cursor, encloses_arithmetic(cursor->token - 1) ? parse_sum : parse_test);
}

static Expr *parse_clue_name(Cursor *cursor) {
    return parse_name(cursor, "a clue's name");
}

static Expr *parse_side(Cursor *cursor) {
    if (cursor->token->kind != TOKEN_WORD && !is_next(cursor, "("))
        fail_expecting(cursor, "a side");
    return parse_primary(cursor);
}

/* "each" group ":" test */
static void parse_counted_groups(Cursor *cursor, Expr *count) {
    expect(cursor, "each");
    count->kind = EXPR_COUNT_EACH;
    count->move = nested(cursor, parse_group);
    expect(cursor, ":");
    count->body = nested(cursor, parse_test);
}

static void parse_fold(Cursor *cursor, Expr *fold) {
    const Lexeme *word = word_of(fold);
    fold->body = nested(cursor, word->takes == TYPE_TARGET ? parse_test : parse_sum);
    if (word->forms & (FORM_COUNT | FORM_FOLD) && accept_token(cursor, "in"))
        fold->move = (word->forms & FORM_FOLD ? parse_unfiltered_move : parse_move)(cursor);
    if (word->takes == TYPE_TARGET || (word->forms & FORM_FOLD && !is_next(cursor, "where")))
        return;
    expect(cursor, "where");
    fold->condition = nested(cursor, parse_test);
}

/* In the form that the table gives the word. */
static void parse_operands(Cursor *cursor, Expr *call) {
    const Lexeme *word = word_of(call);
    expect(cursor, "(");
    if (call->kind == EXPR_COUNT && is_next(cursor, "each") &&
        is_plainly_operand(cursor->token + 1)) {
        parse_counted_groups(cursor, call);
    } else if (is_fold(call)) {
        parse_fold(cursor, call);
    } else if (word->forms & FORM_AREA) {
        call->body = nested(cursor, parse_test);
        call->move = accept_token(cursor, "by") ? nested(cursor, parse_union) : NULL;
    } else if (word->takes == TYPE_SIDE || word->takes == TYPE_CLUE) {
        call->left = nested(cursor, word->takes == TYPE_SIDE ? parse_side : parse_clue_name);
    } else {
        call->left = is_term_type(word->type) ? parse_enclosed(cursor) : nested(cursor, parse_sum);
    }
    if (call->kind == EXPR_STEP && is_next(cursor, ")") && call->left->type != TYPE_NUMBER) {
        call->kind = EXPR_STEP_TO;
    } else if (word->forms & FORM_PAIR) {
        expect(cursor, ",");
        call->right = nested(cursor, parse_sum);
    }
    expect(cursor, ")");
}

static const char *expect_shape(Cursor *cursor) {
    const Token token = take_token(cursor);
    const Span rows = {token.text.bytes + 1, token.text.length - 2};
    if (read_shape(cursor->scope, rows).count == 0)
        fail_at(cursor->scope, token.position,
                "a shape is rows of `#` and `.` with `/` between them, such as \"###/.#.\"");
    return span_string(cursor->scope, rows);
}

/* Notes it for exports, in which a `let` of another file may have its name. */
static Expr parse_called_word(Cursor *cursor) {
    Expr word = accept_word(cursor, FORMS_CALLED, TYPE_ANY);
    PUSH(cursor->scope, cursor->statement->called, word.name);
    parse_operands(cursor, &word);
    return word;
}

/* NUMBER | NAME | STRING | "-" term | "(" test ")" | WORD operands | NAME operands */
static Expr *parse_primary(Cursor *cursor) {
    const Token *token = cursor->token;
    Expr term = {.kind = EXPR_NUMBER, .position = token->position};
    if (accept_token(cursor, "(")) {
        Expr *inner = parse_enclosed(cursor);
        expect(cursor, ")");
        return inner;
    }
    if (token->kind == TOKEN_NUMBER) {
        term.number = expect_number(cursor);
    } else if (token->kind == TOKEN_STRING) {
        term.kind = EXPR_SHAPE;
        term.name = expect_shape(cursor);
    } else if (accept_token(cursor, "-")) {
        term.kind = EXPR_NEGATE;
        term.name = "-";
        term.left = nested(cursor, parse_term);
    } else if (is_call(token)) {
        if (!find_word(token->text, FORMS_CALLED, TYPE_ANY) || calls_let(cursor))
            return parse_let_call(cursor);
        term = parse_called_word(cursor);
    } else if ((is_next(cursor, "of") || is_next(cursor, "by")) && is_plainly_operand(token + 1)) {
        fail_expecting(cursor, "a number or a parameter");
    } else {
        return parse_name(cursor, "a number or a name");
    }
    return finish(cursor, term);
}

/* {"at" (side | "step" operands)} */
static Expr *parse_places(Cursor *cursor, Expr *term) {
    while (is_at_side(cursor->token)) {
        Expr at = {EXPR_AT, .position = take_token(cursor).position, .name = "at", .body = term};
        Expr step = {.kind = EXPR_STEP_TO, .position = at.position, .name = "at"};
        if (is_next(cursor, "step") && is_call(cursor->token))
            step = accept_whole_word(cursor, TYPE_MOVE);
        else
            step.left = nested(cursor, parse_side);
        at.move = expr_new(cursor->scope, step);
        term = finish(cursor, at);
    }
    return term;
}

static Expr *parse_term(Cursor *cursor) {
    return parse_places(cursor, parse_primary(cursor));
}

Expr *parse_target(Cursor *cursor, After after) {
    const Token *token = cursor->token;
    if (is_next(cursor, "not") && (is_plainly_operand(token + 1) || is_token(token + 1, "(")) &&
        !is_token(token + 1, "until")) {
        Expr negation = {.kind = EXPR_NOT, .position = take_token(cursor).position};
        check_depth(cursor, ++cursor->nesting, token->position);
        negation.left = parse_target(cursor, after);
        cursor->nesting--;
        return finish(cursor, negation);
    }
    const bool is_name = token->kind == TOKEN_WORD && !is_call(token);
    Expr *target = is_name || !may_open_term(token)
                       ? parse_name(cursor, "a symbol's name or number, or a condition")
                       : parse_primary(cursor);
    target->after = after;
    return parse_places(cursor, target);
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
    amount->move = accept_token(cursor, "in") ? parse_move(cursor) : NULL;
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
    PUSH(cursor->scope, cursor->statement->called, test.name);
    parse_operands(cursor, &test);
    expect(cursor, "=");
    test.left = parse_clue_name(cursor);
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
    if (is_call(token) && find_word(token->text, FORM_LIST, TYPE_ANY) && !calls_let(cursor))
        return parse_list_test(cursor);
    if (is_next(cursor, "symmetric") && is_token(token + 1, "about")) {
        Expr symmetry = accept_word(cursor, FORM_BARE, TYPE_ANY);
        expect(cursor, "about");
        symmetry.left = parse_clue_name(cursor);
        return finish(cursor, symmetry);
    }
    if (is_next(cursor, "if") && is_plainly_operand(token + 1))
        fail_at(cursor->scope, token->position, "put this `if` in parentheses");
    check_opening(cursor);
    Expr *expr = parse_comparison(cursor);
    if (cursor->token == token + 1 && is_token(token, "increasing") &&
        !lists(cursor->statement->operands, token))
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
