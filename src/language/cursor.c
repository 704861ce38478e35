#include "language/cursor.h"

Token take_token(Cursor *cursor) {
    const Token token = *cursor->token;
    cursor->token += token.kind != TOKEN_END;
    return token;
}

int find_token(const Token *token, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (is_token(token, words[i]))
            return i;
    return -1;
}

bool accept_token(Cursor *cursor, const char *text) {
    return accept_choice(cursor, &text, 1) == 0;
}

int accept_choice(Cursor *cursor, const char *const *words, int count) {
    const int choice = find_token(cursor->token, words, count);
    if (choice >= 0)
        take_token(cursor);
    return choice;
}

static const char *describe_token(const Cursor *cursor) {
    const Span text = cursor->token->text;
    if (cursor->token->kind == TOKEN_END)
        return "end of line";
    return format_string(cursor->scope, "`%.*s`", min_int(text.length, 40), text.bytes);
}

/* A missing `)` or a stray comma shows only on a later line. */
static const char *describe_start(const Cursor *cursor) {
    if (cursor->token->position.line == cursor->first_line)
        return "";
    return format_string(cursor->scope, " (in the statement that goes on from line %lld)",
                         cursor->first_line);
}

void fail_expecting(const Cursor *cursor, const char *wanted) {
    fail_at(cursor->scope, cursor->token->position, "unexpected %s; expected %s%s",
            describe_token(cursor), wanted, describe_start(cursor));
}

void expect(Cursor *cursor, const char *text) {
    if (!accept_token(cursor, text))
        fail_expecting(cursor, format_string(cursor->scope, "`%s`", text));
}

int expect_choice(Cursor *cursor, const char *const *words, int count) {
    const int choice = accept_choice(cursor, words, count);
    if (choice < 0)
        fail_at(cursor->scope, cursor->token->position, "unexpected %s%s%s", describe_token(cursor),
                suggest_word(cursor->scope, cursor->token->text, words, count),
                describe_start(cursor));
    return choice;
}

long long expect_number(Cursor *cursor) {
    long long number;
    if (!span_integer(cursor->token->text, &number))
        fail_at(cursor->scope, cursor->token->position, "this number is too large");
    take_token(cursor);
    return number;
}

const char *expect_name(Cursor *cursor, const char *wanted) {
    if (cursor->token->kind != TOKEN_WORD)
        fail_expecting(cursor, wanted);
    PUSH(cursor->scope, cursor->statement->namings, cursor->token->place);
    return span_string(cursor->scope, take_token(cursor).text);
}
