/* The meanings of pieces, areas and paths, and of the words about shape. */
#ifndef GRIDLAW_LANGUAGE_DRAWN_DRAWN_H
#define GRIDLAW_LANGUAGE_DRAWN_DRAWN_H

#include "formula/drawn/sets.h"
#include "language/ground/folds.h"
#include "language/ground/selection.h"

/* Which group or move a word stands for. */
typedef enum { DRAWN_AREA, DRAWN_PIECE, DRAWN_PATH } DrawnKind;

/* ---- divisions.c ---- */

/* With `heeds_crossings`, each cell of a path where lines may cross has two vertices. */
const Term *division_of_word(Grounder *grounder, const Expr *word, bool heeds_crossings);
const Term *division_by_symbols(Grounder *grounder);
const Term *division_into_pieces(Grounder *grounder);

/* ---- components.c ---- */

/* The cells of a move that IS_DRAWN. */
Members reach_drawn(Grounder *grounder, const Expr *move, int start);

/* A group at each vertex. With `is_once`, each counts only at its first. */
Selection select_drawn(Grounder *grounder, const Expr *word, bool is_once);

/* Whether the groups at two vertices are one and the same. */
const Term *is_same_group(Grounder *grounder, const Term *set, const Term *other);

/* A better term for a comparison of two numbers, where they speak of sets; or null. */
const Term *compare_sets(Grounder *grounder, const Term *left, Relation relation,
                         const Term *right);

/* ---- paths.c ---- */

/* The cells of a path in their order along it, if it starts at the cell and never branches. */
Members order_along_path(Grounder *grounder, const Term *division, const Members *path, int start);

/* `increasing` over such a list, by which of each two cells comes first. */
const Term *rises_along_path(Fold *fold);

#endif
