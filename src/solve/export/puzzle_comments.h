/* The comments of an export that state its puzzle. */
#ifndef GRIDLAW_SOLVE_EXPORT_PUZZLE_COMMENTS_H
#define GRIDLAW_SOLVE_EXPORT_PUZZLE_COMMENTS_H

#include "language/ground/ground.h"
#include "solve/export/comments.h"

void write_puzzle_comments(CommentWriter *writer, const Model *model);
const Puzzle *read_puzzle_comments(CommentReader *reader, const Rules *rules,
                                   const Settings *settings);

/* These add words to a comment: " ROW COLUMN", and " horizontal ROW COLUMN" or " vertical ...". */
void add_cell_words(Text *comment, int width, int cell);
void add_edge_words(Text *comment, const Geometry *geometry, int edge);

int take_cell(CommentReader *reader, int height, int width);
int take_edge(CommentReader *reader, const Geometry *geometry);
int take_symbol(CommentReader *reader, const Symbols *symbols);

#endif
