/* What the steps of generating share. */
#ifndef GRIDLAW_REASON_GENERATE_DRAFT_H
#define GRIDLAW_REASON_GENERATE_DRAFT_H

#include "base/random.h"
#include "reason/deduce/grade.h"
#include "reason/generate/generate.h"
#include "solve/incremental.h"

/* A grid divided into connected regions, which change a cell at a time. */
typedef struct {
    int height, width, cell_count;
    int region_count;
    int smallest, largest; /* the sizes that regions are to have */
    int unevenness;        /* of those sizes, from 0 up */
    int *regions;          /* for each cell */
    int *sizes;            /* for each region */
} Layout;

enum { SIDES = 4, OUTSIDE = -1 };

/* The region across one of a cell's sides, or OUTSIDE. */
int layout_beside(const Layout *layout, int cell, int side);

/* How many of the cell's sides the region touches. */
int layout_contact(const Layout *layout, int cell, int region);

/* Whether the cell's region would surely stay in one piece without it. */
bool layout_can_spare(const Layout *layout, int cell);

void layout_move(Layout *layout, int cell, int region);
uint64_t layout_hash(const Layout *layout);

/* Fills in a layout whose fields before `regions` are set, such that each region has an allowed
 * size and, unless `solution` is null, holds its quota of it. False if none was found. */
bool grow_regions(Scope *scope, Layout *layout, const Quota *quota, const int *solution,
                  Random *random);

/* Questions about a model's solutions whose answers follow from the model alone. Whichever
 * solution PicoSAT happens to find only saves questions, so a new encoding or another build of
 * PicoSAT changes no answer, unless a question runs into the decision limit. */

typedef struct {
    Scope *scope;
    const Model *model;
    Encoding *encoding;
    IncrementalSolver *solver;
    int decision_limit; /* for each question; may be NO_DECISION_LIMIT */
    Ints standing;      /* literals that questions about givens assume too */
    Ints literals;      /* scratch */
} Oracle;

Oracle *oracle_new(Scope *scope, const Model *model, int decision_limit);

/* How a solution is picked, where the sites before leave a choice. */
typedef struct {
    int shunned; /* a symbol that is the last resort, or UNDECIDED */
    int percent; /* the chance of the second of two symbols; 0 treats all symbols alike */
} Bias;

/* Fills `grid` with a solution that `random` picks. Its lines reach all parts of the grid. The
 * oracle can take no more questions afterwards. */
SatResult oracle_pick_solution(Oracle *oracle, Random *random, Bias bias, int *grid);

/* A solution, and which of its sites are given. */
typedef struct {
    int *solution;
    bool *given;
} Givens;

/* Whether there is a solution that keeps the givens, and in which the cell holds the symbol, or,
 * if that is its own, any other. */
SatResult oracle_ask(Oracle *oracle, Givens givens, int cell, int symbol);

/* Sets `sites` to those that the givens leave open, ascending. False when the decisions run out.
 * `sites` must have room for every site. */
bool oracle_find_doubtful(Oracle *oracle, Givens givens, Ints *sites);

/* Has the solver look near a solution first; and the same, but forbids that one. */
void prefer_solution(IncrementalSolver *solver, const int *solution);
void forbid_solution(IncrementalSolver *solver, const int *solution);

/* A puzzle in the making. */
typedef struct {
    const PuzzleSpec *spec;
    Layout layout; /* its regions are null if the rules use none */
    Givens givens; /* the solution shows the holes */
    Clues clues;   /* those of the skeleton come first */
    Random *random;
} Draft;

/* Whether a clue of the draft, by its index, is the setter's own and must stay. */
static inline bool is_in_skeleton(const Draft *draft, int index) {
    return index < draft->spec->skeleton->clues.count;
}

/* Whether a clue of the draft, by its index, is a tag that may take any value. */
bool is_open_tag(const Draft *draft, int index);

/* In a repair, whether the setter's clues leave no place for another. */
static inline bool adds_no_clue(const Draft *draft) {
    return draft->spec->task == TASK_ADD &&
           draft->clues.count == draft->spec->skeleton->clues.count;
}

static inline Clues copy_clues(Scope *scope, Clues clues) {
    return (Clues){COPY_ARRAY(scope, clues.items, clues.count), clues.count, clues.count};
}

/* Its skeleton, holes, regions and clues, with its own givens or without. */
Puzzle *draft_puzzle(Scope *scope, const Draft *draft, bool with_givens);
const Model *draft_model(Scope *scope, const Draft *draft, bool with_givens);

/* Whether the site is one that a puzzle can show, and the skeleton does not. */
bool can_be_given(const Draft *draft, int site);
void give_everything(Draft *draft);
int count_givens(const Draft *draft);

/* Whether its solution obeys the rules; and whether a bounded search proves that no other does. */
bool keeps_its_solution(Scope *outer, const Draft *draft);
bool is_surely_unique(Scope *outer, const Draft *draft, int decision_limit);

/* The cell that it is, or one that it touches. */
int cell_of_site(const Model *model, int site);
int steps_between(const Model *model, int cell, int other);

/* The sites in random order, but first those of a symbol that fills most of the grid, and edges
 * without a line: a queen is a better clue than a score of empty squares. */
int *order_of_removal(Scope *scope, const Draft *draft);

/* Whether a draft with one solution is no harder than is wished. */
bool is_easy_enough(Scope *outer, const Draft *draft);

/* Where a half turn, or a mirror between left and right, takes the parts of a puzzle. Without a
 * symmetry each is its own image. */

int site_image(const PuzzleSpec *spec, int site);
Ints cells_image(Scope *scope, const PuzzleSpec *spec, Ints cells);

enum { NO_IMAGE = -1 };

/* For each clue, the first that stands at the image of its place; or NO_IMAGE. */
int *clue_images(Scope *scope, const PuzzleSpec *spec, Clues clues);

/* Whether a draft may get more clues of the kind than its skeleton has. */
bool may_add(const PuzzleSpec *spec, int kind);

/* Cages share out the grid, and have cages.c to place them. */
bool is_cage(const PuzzleSpec *spec, int kind);

/* A clue is not drawn across a wrapped side. NO_SITE for a hole. */
int step_from(const Draft *draft, int cell, Direction direction);

/* Bare clues in every place that suits the kind; none for cages, rays, or a kind that no rule uses.
 */
Clues places_for(Scope *scope, const Draft *draft, int kind);

/* What the draft has before its clues are read: its skeleton's, its tags, and bare fixtures. */
Clues standing_clues(Scope *scope, const Draft *draft, bool with_holes);

/* The draft's skeleton and fixtures, and every other clue that is true of its solution, but for
 * cages and for any that would break the symmetry. For TASK_FILL, only the skeleton's, with their
 * values. */
Clues read_all_clues(Scope *scope, const Draft *draft);

/* Takes bare clues, all of one kind. Returns those that can be true of the
 * draft's solution, with the values and ways that make them so. Those that have ways keep them,
 * and their order. */
Clues read_clues(Scope *scope, const Draft *draft, Clues places);

/* lists.c. Gives a list to each of the clues that the model's constraints run over. They are those
 * of its puzzle. */
void read_lists(Scope *keeping, const Model *model, const int *solution, Clues clues);

/* A way for a clue to point: the side with that number, or the next that leads to a cell. */
Offset way_from(const Draft *draft, const Clue *clue, int turns);

/* scenery.c. What stands on the board before there is a solution: holes, and fixtures such as the
 * trees of Tents. Both follow the symmetry that is wished. Replaces the draft's holes and clues.
 * The clues are bare, and some grid may or may not obey them. Any regions must be in place. */
void set_scenery(Scope *scope, Draft *draft);

/* Its last step: a bare clue on each hole that may have one, so that a solution leaves it a value.
 */
void mark_holes(Scope *scope, Draft *draft);

/* Whether a clue stands on the cell, or beside it in a draft whose solution is still open. */
bool is_crowded(const Draft *draft, int cell);
void add_fixture(Scope *scope, Draft *draft, int kind, int cell);

/* fitting.c. Fixtures and tags, made to suit a solution that is already there. */

/* Adds bare fixtures where the solution breaks the rules without them. */
void place_fixtures(Scope *scope, Draft *draft);

/* Adds tags of each kind that the draft has none of, and gives values to the bare ones that are
 * open to it. False if it found none that the solution obeys. */
bool fit_tags(Scope *scope, Draft *draft);

/* Renumbers rising tags from 1 without gaps, if the puzzle stays as good. */
void close_up_tags(Scope *scope, Draft *draft);

/* paths.c. Lines between cells, as paths that do not branch. */

/* The cells of each path, from one end. */
typedef VECTOR(Ints) Paths;
Paths list_paths(Scope *scope, const Draft *draft);

/* Replaces the solution by about so many random paths that cover the grid. None that `is_taut` runs
 * beside itself, where it could take a short cut. */
void draw_paths(Scope *outer, Draft *draft, int wanted, bool is_taut);

/* An oracle on a draft whose regions change between questions. Its spec has spare cells. */

typedef struct RegionOracle RegionOracle;

RegionOracle *region_oracle_new(Scope *scope, const Draft *draft);

/* As oracle_ask() and oracle_find_doubtful(). In a trial, a cell has just moved and may well move
 * back. */
SatResult regions_ask(RegionOracle *oracle, int cell, int symbol, bool is_trial);
bool regions_find_doubtful(RegionOracle *oracle, Ints *cells);

/* The steps from a spec to a puzzle, in their order. */

/* Replaces the draft's solution with a random one of the model, if it finds one. */
SatResult pick_solution(Scope *outer, Draft *draft, const Model *model, int shunned);

/* first_draft.c. Only what the spec says; for TASK_THIN, that is the setter's whole puzzle. */
Draft skeleton_draft(Scope *scope, const PuzzleSpec *spec, Random *random);

/* The start of a puzzle: a solution, which is random unless the spec has one, with any regions,
 * holes and fixtures. Every site of the draft is given. Refuses the spec if a bounded search finds
 * nothing. */
Draft first_draft(Scope *scope, const PuzzleSpec *spec, Random *random);

/* settling.c. Gives the draft all the clues that its solution allows, and leaves as few sites in
 * doubt under them as a bounded effort finds. Only those are given afterwards, unless the rules
 * have many symbols, where givens are usual and all stay. */
void settle_clues(Scope *scope, Draft *draft);

/* filling.c. In place of the other steps: gives the hidden clues values, and the draft the one
 * solution that it then has. False, and the draft is spoilt, if a bounded search found none. */
bool fill_draft(Scope *scope, Draft *draft);

/* cages.c. Takes a draft in which every site is given, and leaves it with the same one solution,
 * and with connected cages in place of as many givens as it can. Does nothing if the rules have no
 * cages. */
void cut_into_cages(Scope *scope, Draft *draft);

/* reshape.c. Takes a draft in which every cell is given, and leaves it with the same one solution
 * and as few givens as a bounded effort finds. Some of those may be needless. */
void reshape_regions(Scope *outer, Draft *draft);

typedef struct {
    int count; /* of givens and clues, without those that may not go */
    int held;  /* how many, with their images, only keep the puzzle from being too hard */
} Remainder;

/* thinning.c. Of a draft with one solution, removes givens and then clues, each with its image,
 * until the number that is wished is reached or all that are left are needed. */
Remainder thin_draft(Scope *outer, Draft *draft);

#endif
