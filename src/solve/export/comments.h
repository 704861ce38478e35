/* The comments of an export: each a keyword and its words. Users' names stand in them, yet no
 * other program may trip on one, so some bytes are escaped and a long comment is folded. */
#ifndef GRIDLAW_SOLVE_EXPORT_COMMENTS_H
#define GRIDLAW_SOLVE_EXPORT_COMMENTS_H

#include "solve/export/export.h"

typedef struct {
    Text comment;
    LineWriter out;
    char mark; /* that starts a line */
} CommentWriter;

/* Ends the comment that has been built in `comment`, with these last words. */
void write_comment(CommentWriter *writer, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    Scope *scope;
    Comments comments;
    Position whole;
    int next;      /* the comment to look at next */
    Position here; /* of the current comment */
    Span rest;     /* what is left of it */
} CommentReader;

/* Version 1 had neither escapes nor folds. */
CommentReader comment_reader_new(Scope *scope, const char *file, Comments comments, int version);

/* Moves to the next comment that starts with the keyword. After the last, it starts over. */
bool next_comment(CommentReader *reader, const char *keyword);

long long take_integer(CommentReader *reader, long long least, long long most);
int take_number(CommentReader *reader, int least, int most);

_Noreturn void fail_damaged(const CommentReader *reader, Position position, const char *fault);

/* ---- puzzle_comments.c ---- */

void write_puzzle_comments(CommentWriter *writer, const Model *model);
const Puzzle *read_puzzle_comments(CommentReader *reader, const Rules *rules,
                                   const Settings *settings);

void write_variable_comments(CommentWriter *writer, const Model *model, SiteVariables variables);

/* Of a formula with that many variables. */
SiteVariables read_variable_comments(CommentReader *reader, const Model *model, int count);

#endif
