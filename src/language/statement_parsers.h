/* A function for each kind of statement. It reads all that follows the keyword. */
#ifndef GRIDLAW_LANGUAGE_STATEMENT_PARSERS_H
#define GRIDLAW_LANGUAGE_STATEMENT_PARSERS_H

#include "language/cursor.h"
#include "language/syntax.h"

typedef void StatementParser(Cursor *cursor, Statement *statement);

/* declaration_parser.c */
StatementParser parse_use, parse_param, parse_sides, parse_symbols, parse_clue, parse_let;
StatementParser parse_layer, parse_lines, parse_rows_or_columns, parse_nouns;

/* Without its quotes. */
Span expect_string(Cursor *cursor, const char *wanted);

/* link_parser.c */
StatementParser parse_link, parse_save;

/* rule_parser.c */
StatementParser parse_ranges, parse_each, parse_around, parse_connected, parse_match;
StatementParser parse_objective;
Exprs parse_list(Cursor *cursor, Expr *parse_item(Cursor *cursor));

#endif
