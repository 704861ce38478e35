#include "language/parser.h"

#include "base/limits.h"
#include "language/expr_parser.h"
#include "language/statement_parsers.h"

static StatementKind parse_keyword(Cursor *cursor, Statement *statement) {
    /* The last is only there to be suggested. */
    static const char *const keywords[] = {"use",      "param",    "grid", "symbols", "clue",
                                           "let",      "lines",    "wrap", "call",    "distinct",
                                           "minimize", "maximize", "each", "around",  "connected",
                                           "loop",     "match",    "for"};
    if (accept_token(cursor, "minimise"))
        return STATEMENT_MINIMIZE;
    if (accept_token(cursor, "maximise"))
        return STATEMENT_MAXIMIZE;
    if (!accept_token(cursor, "for"))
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
                                                   [STATEMENT_GRID] = parse_sides,
                                                   [STATEMENT_SYMBOLS] = parse_symbols,
                                                   [STATEMENT_CLUE] = parse_clue,
                                                   [STATEMENT_LET] = parse_let,
                                                   [STATEMENT_LINES] = parse_lines,
                                                   [STATEMENT_WRAP] = parse_rows_or_columns,
                                                   [STATEMENT_CALL] = parse_nouns,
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
