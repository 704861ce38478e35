/* Rule text to statements. */
#include "language/expr_parser.h"
#include "language/loading.h"
#include "language/statement_parsers.h"
#include "language/words.h"

static const struct {
    const char *keyword;
    StatementKind kind;
    Purpose purpose;
    StatementParser *parse;
    unsigned needs;
} forms[] = {
    {"use", STATEMENT_USE, PURPOSE_SETTING, parse_use, 0},
    {"param", STATEMENT_PARAM, PURPOSE_SETTING, parse_param, 0},
    {"grid", STATEMENT_GRID, PURPOSE_SETTING, parse_sides, 0},
    {"symbols", STATEMENT_SYMBOLS, PURPOSE_SETTING, parse_symbols, 0},
    {"clue", STATEMENT_CLUE, PURPOSE_DECLARATION, parse_clue, 0},
    {"let", STATEMENT_LET, PURPOSE_DECLARATION, parse_let, 0},
    {"lines", STATEMENT_LINES, PURPOSE_SETTING, parse_lines, 0},
    {"pieces", STATEMENT_PIECES, PURPOSE_DECLARATION, NULL, 0},
    {"layer", STATEMENT_LAYER, PURPOSE_SETTING, parse_layer, 0},
    {"wrap", STATEMENT_WRAP, PURPOSE_DECLARATION, parse_rows_or_columns, 0},
    {"call", STATEMENT_CALL, PURPOSE_DECLARATION, parse_nouns, 0},
    {"link", STATEMENT_LINK, PURPOSE_SETTING, parse_link, 0},
    {"save", STATEMENT_LINK, PURPOSE_SETTING, parse_save, 0},
    {"distinct", STATEMENT_DISTINCT, PURPOSE_DEMAND, parse_rows_or_columns, NEEDS_SYMBOLS},
    {"minimize", STATEMENT_MINIMIZE, PURPOSE_DEMAND, parse_objective, 0},
    {"maximize", STATEMENT_MAXIMIZE, PURPOSE_DEMAND, parse_objective, 0},
    {"minimise", STATEMENT_MINIMIZE, PURPOSE_DEMAND, parse_objective, 0},
    {"maximise", STATEMENT_MAXIMIZE, PURPOSE_DEMAND, parse_objective, 0},
    {"each", STATEMENT_EACH, PURPOSE_RULE, parse_each, 0},
    {"around", STATEMENT_AROUND, PURPOSE_RULE, parse_around, 0},
    {"connected", STATEMENT_CONNECTED, PURPOSE_RULE, parse_connected, 0},
    {"acyclic", STATEMENT_ACYCLIC, PURPOSE_RULE, parse_connected, 0},
    {"loop", STATEMENT_LOOP, PURPOSE_RULE, NULL, NEEDS_LINES},
    {"match", STATEMENT_MATCH, PURPOSE_RULE, parse_match, 0},
};

static void parse_statement(Cursor *cursor, Statement *statement) {
    const bool is_repeated = accept_token(cursor, "for");
    if (is_repeated)
        parse_ranges(cursor, statement);
    const char *keywords[COUNT_OF(forms) + 1];
    int rows[COUNT_OF(forms)], count = 0;
    for (int row = 0; row < COUNT_OF(forms); row++)
        if (!is_repeated || forms[row].purpose == PURPOSE_RULE) {
            rows[count] = row;
            keywords[count++] = forms[row].keyword;
        }
    keywords[count] = "for"; /* only to be suggested */
    const int row = rows[expect_choice(cursor, keywords, count + !is_repeated)];
    statement->kind = forms[row].kind;
    statement->purpose = forms[row].purpose;
    statement->needs = forms[row].needs;
    if (forms[row].parse)
        forms[row].parse(cursor, statement);
}

static Statement *begin_statement(Scope *scope, const Lexed *lexed, Cursor *cursor) {
    const Token *first = lexed->tokens;
    Statement *statement = NEW(scope, Statement);
    *cursor = (Cursor){scope, first, .statement = statement, first->position.line};
    *statement =
        (Statement){.position = first->position, .text = lexed->text, .comment = lexed->comment};
    return statement;
}

static void expect_end(const Cursor *cursor) {
    if (cursor->token->kind != TOKEN_END)
        fail_expecting(cursor, "the end of the line");
}

Statement *parse_lexed(Scope *scope, const Lexed *lexed, const Origin *origin) {
    Cursor cursor;
    Statement *statement = begin_statement(scope, lexed, &cursor);
    statement->origin = origin;
    parse_statement(&cursor, statement);
    expect_end(&cursor);
    return statement;
}

Statement *parse_quantity(Scope *scope, const char *file, Span text, const Origin *origin) {
    const LexedFile lexed = lex_file(scope, (Position){.file = file}, text);
    if (lexed.count == 0)
        fail_at(scope, (Position){.file = file}, "expected an expression, such as `count(tree)`");
    Cursor cursor;
    Statement *statement = begin_statement(scope, lexed.items, &cursor);
    statement->origin = origin;
    statement->kind = STATEMENT_MAXIMIZE;
    statement->purpose = PURPOSE_DEMAND;
    statement->first = parse_test(&cursor);
    expect_end(&cursor);
    if (lexed.count > 1)
        fail_at(scope, lexed.items[1].tokens->position, "expected only one expression");
    return statement;
}
