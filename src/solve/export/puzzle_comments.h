/* The comments of an export that state its puzzle. */
#ifndef GRIDLAW_SOLVE_EXPORT_PUZZLE_COMMENTS_H
#define GRIDLAW_SOLVE_EXPORT_PUZZLE_COMMENTS_H

#include "language/ground/ground.h"
#include "solve/export/comments.h"

void write_puzzle_comments(CommentWriter *writer, const Model *model);
const Puzzle *read_puzzle_comments(CommentReader *reader, const Rules *rules,
                                   const Settings *settings);

/* The keywords of the comments for an edge's variable, and for a given one. */
extern const char *const edge_keywords[], *const given_edge_keywords[];

/* These add words to a comment: " ROW COLUMN", and the same after the name of the edge's layer. */
void add_cell_words(Text *comment, int width, int cell);
void add_edge_words(Text *comment, const Geometry *geometry, int edge);

/* A further layer's symbol by its name; and the number of lines or borders. */
const char *edge_symbol_word(Scope *scope, const Geometry *geometry, int edge, int symbol);

int take_cell(CommentReader *reader, int height, int width);
int take_edge(CommentReader *reader, const Geometry *geometry, LayerKind kind);
int take_edge_symbol(CommentReader *reader, const Geometry *geometry, int edge);
int take_symbol(CommentReader *reader, const Symbols *symbols);

#endif
