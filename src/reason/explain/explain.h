/* The one thing that there is to say about a puzzle, or about a player's progress on it. */
#ifndef GRIDLAW_REASON_EXPLAIN_EXPLAIN_H
#define GRIDLAW_REASON_EXPLAIN_EXPLAIN_H

#include "model/answer.h"
#include "reason/deduce/deduce.h"
#include "reason/explain/spare_clues.h"

/* What would follow if something were so, up to the contradiction. */
typedef struct {
    VECTOR(Pair) links; /* literals with their numbers in the sentence; the supposed one has 0 */
    Ints breach;        /* the sites of the contradiction */
    int *grid;          /* what is known before it */
    Ints supposed;      /* the links, and the crosses that they need */
    int line;           /* of the step's text, from 0 */
} Supposition;

/* As a picture shows it. */
Answer supposed_answer(Scope *scope, const Theory *theory, const Supposition *supposition);

/* A deduction with its reasons and its words. */
typedef struct {
    Ints literals; /* none if it is a contradiction */
    Ints premises; /* with the earlier steps, all that it needs; those it reasons with come first */
    Ints earlier;  /* the conclusions of earlier steps that it uses */
    Grade grade;
    const char *text;
    const char *reason; /* the text after the colon, if what comes before is a list; or null */
    VECTOR(Supposition) suppositions; /* those with links */
} Step;

typedef VECTOR(Step) Steps;

/* Each that some step names, once. */
Ints premises_of_steps(Scope *scope, const Theory *theory, Steps steps);

/* Deductions, one after another, each with its reasons. */

/* `forced` has the symbol that a site holds in every solution, or UNDECIDED. The steps decide all
 * such sites. Easy ones that only rule out what no later step cares about are left out. */
Steps path_to_solution(Scope *scope, const Theory *theory, const int *forced);

/* Just the steps needed to bring the allowed premises to a contradiction; none if a player's
 * reasoning finds none. With `by_counting`, one step: groups that need more room than they have. */
Steps path_to_contradiction(Scope *scope, const Theory *theory, const bool *allowed,
                            bool by_counting);

/* The steps up to the next placement, made one, without what it does not need. The
 * crosses that a placed symbol makes by itself take no step. If nothing more is to be placed, it is
 * the first step that decides a site.
 *
 * `forced` is as for path_to_solution(), and has a site that is open. `grid` gets what is known
 * after the step. */
Step next_step(Scope *scope, const Theory *theory, const int *forced, int *grid);

/* Questions about single sites and givens, put to the solver as assumptions. */

/* For an answer with two solutions: the symbol that each site has in all, or else UNDECIDED. */
const int *find_common_sites(Scope *scope, const Answer *answer);

/* Givens that break a rule outright are the fault that a player can see. If they break a count,
 * this is that count alone, with holes for all the cells outside it; so what is built from it is
 * small, however large the puzzle. Otherwise it is the model itself. */
const Model *focus_on_clash(Scope *scope, const Model *model);

typedef enum {
    BLAME_EACH,    /* every one of the sites is wrong */
    BLAME_ANY_ONE, /* without any one of them, there is a solution */
    BLAME_SOME,    /* they cannot all be right, and no single change is enough */
} BlameKind;

typedef struct {
    BlameKind kind;
    Ints sites;
} Blame;

/* For a model with no solution, in which only the givens of `trusted` are beyond doubt; it may be
 * null. No sites are blamed if the fault lies elsewhere. */
Blame blame_givens(Scope *scope, const Model *model, const Model *trusted);

/* The givens that a puzzle could do without. */
typedef struct {
    Ints alone;    /* without any one of these, the solution is still unique */
    Ints together; /* and so it is without all of these */
} SpareGivens;

/* The model must have exactly one solution. No other given can go after those that go together,
 * unless showing that it can takes more than a fixed amount of work. */
SpareGivens find_spare_givens(Scope *scope, const Theory *theory);

/* Why a puzzle has no solution. */

typedef struct {
    Ints premises;   /* they cannot hold together */
    bool is_minimal; /* without any one, they can; false if proving that took too many decisions */
    Steps reasoning; /* from them alone to a contradiction; none if that takes a search */
    const char *text;
    const bool *marked; /* the sites to look at */
} Conflict;

/* The model must have no solution. */
Conflict find_conflict(Scope *scope, const Theory *theory);

typedef enum {
    EXPLAINS_PATH,      /* steps, grade, spare */
    EXPLAINS_CONFLICT,  /* conflict */
    EXPLAINS_AMBIGUITY, /* undecided */
    EXPLAINS_NEXT_STEP, /* steps: one, or none when the puzzle is finished */
    EXPLAINS_MISTAKE,   /* blame */
} ExplanationKind;

typedef struct {
    ExplanationKind kind;
    Answer answer; /* the grid to show */
    const Theory *theory;
    const char *text; /* the finding, in whole sentences */
    Steps steps;
    Grade grade;
    SpareGivens spare;
    SpareClues spare_clues;
    Conflict conflict;
    Ints undecided;
    Blame blame;
} Explanation;

/* The verdict must be unique, multiple or none. */
Explanation explain_answer(Scope *scope, const Answer *answer);

/* Adds them to the explanation of a unique puzzle, and to its text. */
void add_spare_clues(Scope *scope, Explanation *path, SpareClues spare);

/* `progress` is the givens of all sites, with the player's marks added. If it is null, the marks
 * are among the givens, and any of those may be wrong. */
Explanation give_hint(Scope *scope, const Answer *answer, const int *progress);

/* "easy", "medium" or "hard". */
const char *grade_word(Grade grade);

#endif
