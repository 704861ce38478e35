/* The steps from rule text to rules, in their order. */
#ifndef GRIDLAW_LANGUAGE_LOADING_H
#define GRIDLAW_LANGUAGE_LOADING_H

#include "language/lexer.h"
#include "language/rules.h"

typedef VECTOR(Statement *) Parsed;

/* parser.c. Names are not looked up, but the origin must have its functions, and the files that it
 * uses. The lexed text and the origin must outlive the statement. */
Statement *parse_lexed(Scope *scope, const Lexed *lexed, const Origin *origin);

/* A text that is one expression, as the statement that would maximize it. */
Statement *parse_quantity(Scope *scope, const char *file, Span text, const Origin *origin);

/* names.c: slips that the parser and the binder both meet. `functions` are further offers. */
_Noreturn void fail_unknown_function(Scope *scope, const Expr *call, ExprType place,
                                     Words functions);
_Noreturn void fail_unstoppable(Scope *scope, Position until);

/* Fails if what looks like a call is a test that lacks its parentheses. */
void check_called_name(Scope *scope, const Expr *call);

/* renaming.c: gives another name to all that a built-in declares and a user's declaration hides. */
void rename_hidden(Scope *scope, Parsed statements);

/* Whether both say the same of that name; or, if it is null, in all. */
bool are_alike(const Statement *a, const Statement *b, const char *name);

/* hiding.c: tells each mention of a built-in word which declarations do not hide it. */
void settle_hiding(Scope *scope, Parsed statements);

/* No built-in hides a word or a name from another. */
bool are_all_built_in(Parsed statements);

/* A `for` declares its names too. */
bool declares(const Statement *statement, const char *name);

/* Whether no clue or `let` may have that name. */
bool is_reserved_group(Span name);

/* Whether the comment of a statement in an export says that the word is built in there. */
bool is_marked_built_in(const Statement *statement, Span word);

/* In an export, where all files are one, a comment that opens so lists a statement's `unhidden`. */
#define UNHIDDEN_WORDS "built-in words:"

/* gather.c. A file's statements must come after those of the files that it uses. */
void gather_statements(Scope *scope, Rules *rules, Parsed statements);

/* resolve.c: replaces each statement by its bound copy. */
void resolve_rules(Scope *scope, Rules *rules);

/* link_parser.c: once the rules are resolved. */
void bind_links(Scope *scope, Rules *rules, Parsed statements);

#endif
