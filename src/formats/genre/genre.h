/* Which genre some rules are, by what they mean on one puzzle and not by their name or spelling:
 * the genre's own rules are ground on that puzzle, and the normal forms compared. */
#ifndef GRIDLAW_FORMATS_GENRE_GENRE_H
#define GRIDLAW_FORMATS_GENRE_GENRE_H

#include "language/ground/ground.h"

typedef Model *ModelMaker(Scope *scope, const Rules *rules, const Settings *settings,
                          const Puzzle *puzzle);

/* Null, with `failure` filled in, if the puzzle does not suit the rules. */
const Model *try_making(Scope *scope, ModelMaker *make, const Rules *rules,
                        const Settings *settings, const Puzzle *puzzle, Failure *failure);

typedef struct {
    bool has_its_rules; /* the model demands all that the genre does */
    bool has_no_others; /* and nothing else */
} Likeness;

/* `genre` is the text of its rules, such as "use sudoku". A parameter of theirs that `settings`
 * leaves open has the model's value, and `k` its star count. Both answers are false if the rules do
 * not apply to the puzzle, or have other symbols, lines or kinds of clue. */
Likeness compare_with_genre(Scope *outer, const Model *model, const char *genre, Settings settings);

/* Whether they are that built-in, or use it. */
bool builds_on(const Rules *rules, const char *built_in);

/* Whether the model means just what the built-in rules of that name do. */
bool is_genre(Scope *scope, const Model *model, const char *name);

/* How many of the second of two symbols the model wants in every row, or 0. */
int star_count(Scope *scope, const Model *model);

/* For each wanted kind the index of its counterpart among `own`: the one with its name and
 * placement, or else the next with its placement. Null if one has none; but a clue on the grid,
 * which a puzzle may lack, is then -1. */
const int *match_clue_kinds(Scope *scope, ClueKinds wanted, ClueKinds own);

/* What a model demands, in a form that can be compared with another's however each was spelt. */
typedef struct NormalForm NormalForm;

/* The givens are no part of it. */
const NormalForm *normal_form_new(Scope *scope, const Model *model);

/* Whether the first demands all that the second does. A yes is certain; a no may also mean that
 * they say one thing in ways too far apart. Their models have the same sites and symbols. */
bool normal_form_implies(const NormalForm *form, const NormalForm *other);

#endif
