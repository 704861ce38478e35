/* Making a puzzle with exactly one solution, for any rules. */
#ifndef GRIDLAW_REASON_GENERATE_GENERATE_H
#define GRIDLAW_REASON_GENERATE_GENERATE_H

#include "formula/quota.h"
#include "language/ground/ground.h"
#include "model/answer.h"
#include "reason/explain/spare_clues.h"

typedef enum {
    NO_TAGS,
    TAGS_FILL_GRID,  /* as in Hitori */
    TAGS_NAME_PATHS, /* at their ends, as in Numberlink */
    TAGS_RISE,       /* along a path, as in Zip */
} Tagging;

/* What the rules do with a kind of clue, which decides how a setter may use it. */
typedef struct {
    Statements statements; /* that run over it, split */
    /* A copy of one of those, cut down to "its value is large enough"; null if no test is an
     * equation with the value on one side. */
    const Statement *lower_bound;
    /* Those that read the value of a clue which they do not run over. Such clues are tags: their
     * values cannot be read off a solution one by one. */
    Statements entangling;
    Tagging tagging;
    bool has_value, is_number;
    bool is_looked_for;  /* other rules ask which cells have it */
    bool is_fixture;     /* that, or anything else but its own statements speaks of it */
    bool stands_on_hole; /* it only looks around, and holes block the view */
    bool suits_pairs;    /* it speaks only of the ends or extremes, or compares the two */
    bool has_viewpoint;  /* from the opposite side, it would say something else */
    unsigned sides;      /* a bit for each Direction in which it looks along one ray */
} ClueRole;

/* One for each kind. It may replace the rules by plainer ones that say the same of any draft. */
ClueRole *find_roles(Scope *scope, const Rules **rules);

/* The same rules, each with one word after `each` and one test, however they were put together. */
Statements split_statements(Scope *scope, Statements statements);

typedef enum {
    IGNORES_REGIONS,
    MAY_ONLY_COUNT, /* it adds up what their cells hold; the formula tells if that is a count */
    ASKS_SHAPE,
} RegionUse;

/* Of a statement that was split. */
RegionUse use_of_regions(const Statement *part);

typedef enum { SYMMETRY_NONE, SYMMETRY_ROTATION, SYMMETRY_MIRROR } Symmetry;

/* How many givens and clues a puzzle keeps. */
typedef enum { KEEP_FEWEST, KEEP_NUMBER, KEEP_ALL_CLUES } Keeping;

/* Zero asks for nothing. */
typedef struct {
    int difficulty; /* a Grade */
    Symmetry symmetry;
    Keeping keeping;
    int number; /* with KEEP_NUMBER */
} Wishes;

typedef enum {
    TASK_NEW,
    TASK_THIN, /* take needless clues and givens from a setter's puzzle */
    TASK_FILL, /* give values to its hidden clues */
    TASK_ADD,  /* add to it what it needs to be unique */
} Task;

/* What all the puzzles of one request have in common. Threads may share it. */
typedef struct {
    const Rules *rules;
    Settings settings;
    Wishes wishes;
    const Model *bare; /* an empty grid, under all the rules but those on regions */
    Quota quota;
    bool quota_says_all; /* that the rules ask of regions */
    int region_size;     /* that the genre has, or 0 */
    const ClueRole *roles;
    bool has_holes, has_fixtures; /* for some kind of clue */
    const Rules *stated; /* as they were written, which is how a finished puzzle is judged */
    Tagging tagging;     /* the last in the list that any kind has */
    Task task;
    const Puzzle *source;   /* the setter's, or null */
    const Puzzle *skeleton; /* all of it that stays; empty for a new puzzle */
    const int *solution;    /* that the puzzle must have, or null */
} PuzzleSpec;

/* Sets the size of regions, and which clues stand on holes, where a `link` shows that. */
void follow_conventions(PuzzleSpec *spec, ClueRole *roles);

/* Refuses what is impossible at a glance. */
PuzzleSpec spec_new(Scope *scope, const Rules *rules, const Settings *settings, Wishes wishes);

/* The same, starting from a model's puzzle, which may lack regions only if a solution is given. For
 * TASK_THIN, that solution must be its only one. */
PuzzleSpec spec_from(Scope *scope, const Rules *rules, const Model *model, Task task,
                     const int *solution, Wishes wishes);

/* Whether the generator chooses where the kind stands before it reads any values. */
static inline bool is_scattered(const PuzzleSpec *spec, int kind) {
    return spec->roles[kind].is_fixture && !spec->roles[kind].tagging &&
           spec->rules->clue_kinds.items[kind].placement == ON_CELL;
}

/* Whether it has a `?` in place of a value. */
bool is_hidden(const PuzzleSpec *spec, const Clue *clue);

/* Whether there are regions, and cells that they can trade without changing what they count. */
static inline bool has_loose_regions(const PuzzleSpec *spec) {
    return spec->rules->uses_regions && spec->quota_says_all && spec->quota.filler != UNDECIDED;
}

/* The same, or the regions count something and the rules ask more of them, as in LITS. */
static inline bool has_spare_cells(const PuzzleSpec *spec) {
    return has_loose_regions(spec) || (spec->quota.smallest > 0 && spec->quota.filler != UNDECIDED);
}

static inline bool has_clues_or_edges(const PuzzleSpec *spec) {
    return spec->rules->clue_kinds.count > 0 || spec->rules->geometry.layers.count > 1;
}

/* Bad input: "cannot generate trees on 3 by 3 with k=1: REASON". */
_Noreturn void refuse_spec(Scope *scope, const PuzzleSpec *spec, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* One candidate, which depends only on the spec and the seed. It has been solved afresh and
 * found unique, and has no given or clue that the wishes do not need. Its model is null if its
 * grade or its number of givens is not the one wished for, or its hidden clues got no values that
 * make it unique. Fails, as bad input, where there is no
 * puzzle to be found. */
Answer generate_puzzle(Scope *scope, const PuzzleSpec *spec, uint64_t seed);

/* The last guard before a puzzle is shown: solves it afresh, and fails unless it is unique. */
Answer prove_unique(Scope *scope, const Model *model);

/* The answer must be unique. */
SpareClues find_spare_clues(Scope *outer, const Rules *rules, const Answer *answer);

/* Making an ambiguous puzzle unique, with few changes. */

typedef struct {
    const Rules *rules;
    const Settings *settings;
    const Model *model;  /* of the puzzle, which has several solutions */
    const bool *is_kept; /* for each region, whether it must keep its cells and gain none */
    uint64_t seed;
} RepairJob;

/* The puzzle with more of the rules' own clues, at the end of its list; or if none helps, after
 * some cells have gone to neighbouring regions. If that is not enough, it has more givens too. No
 * single change can be undone. It has been solved afresh and found unique. */
Answer repair_puzzle(Scope *scope, const RepairJob *job);

#endif
