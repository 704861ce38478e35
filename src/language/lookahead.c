#include "language/lookahead.h"

#include "language/cursor.h"

bool is_plainly_operand(const Token *token) {
    static const char *const connectives[] = {"and",  "or",  "in",  "where", "then",
                                              "else", "div", "mod", "by",    "with"};
    return token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_WORD && find_token(token, connectives, COUNT_OF(connectives)) < 0);
}

bool may_open_term(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD || span_is(token->text, "(") ||
           span_is(token->text, "-");
}

bool encloses_arithmetic(const Token *opening) {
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
