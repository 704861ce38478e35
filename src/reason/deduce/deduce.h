/* Finds the easiest thing that a player could deduce next, by trying kinds of reasoning in order
 * of difficulty. Each kind has a file of its own. */
#ifndef GRIDLAW_REASON_DEDUCE_DEDUCE_H
#define GRIDLAW_REASON_DEDUCE_DEDUCE_H

#include "reason/deduce/grade.h"
#include "reason/deduce/support.h"

typedef enum {
    TECHNIQUE_SINGLE,     /* one limit or cut decides */
    TECHNIQUE_PREMISE,    /* one premise, or two, allow nothing else */
    TECHNIQUE_PIGEONHOLE, /* some groups take up all the room in others */
    TECHNIQUE_CASES,      /* every way to fill a few groups agrees */
    TECHNIQUE_CHAIN,      /* a supposition forces its way to a contradiction */
    TECHNIQUE_SEARCH,     /* the SAT solver finds no way */
} Technique;

/* A placement that a supposition forces. */
typedef struct {
    int literal, reason;
} Link;

typedef struct {
    Technique technique;
    Grade grade;
    Ints literals; /* what follows; none if it is a contradiction */
    int reason;    /* the limit or cut that decides or, in a chain, breaks; or NO_LIMIT */
    int premise;   /* of TECHNIQUE_PREMISE */
    Ints demands;  /* pigeonhole: lower limits */
    Ints supplies; /* pigeonhole: upper limits */
    VECTOR(Link) links;
} Deduction;

typedef struct {
    Scope *scope;
    const Theory *theory;
    Trail *trail;
    const int *forced; /* the symbol that a site has in every solution, or UNDECIDED; or null */
    Deduction found;
    Support *support; /* of what was found */
    int step_count;
    bool takes_crosses_as_made; /* those that a placed symbol or line makes by itself */
    /* What the kinds of reasoning keep between steps. */
    struct Agenda *agenda;
    struct Families *families;
    struct CaseCache *case_cache;
    struct ClueAgenda *clue_agendas[2]; /* for one clue, and for two */
    struct ChainCache *chain_caches;
    struct Cores *cores;
} Deducer;

/* `allowed` is as for trail_new(). */
Deducer *deducer_new(Scope *scope, const Theory *theory, const bool *allowed, const int *forced);

/* Fills in `found` and `support`. With `forced` and GRADE_HARD, it succeeds as long as a forced
 * site is undecided. */
bool deduce(Deducer *deducer, Grade hardest);

/* Whether a forced site is still undecided. */
static inline bool has_forced_site(const Deducer *deducer) {
    for (int site = deducer->theory->model->site_count - 1; deducer->forced && site >= 0; site--)
        if (deducer->trail->grid[site] == UNDECIDED && deducer->forced[site] >= 0)
            return true;
    return false;
}

/* Writes what was found on the trail, as the next step. */
void deducer_accept(Deducer *deducer);

/* Takes every step that one limit decides, without recording any. The theory has no clues. */
void deducer_take_singles(Deducer *deducer);

/* The kinds of reasoning. Pigeonholes, cases and chains need a trail on which no single limit
 * decides anything. `size` bounds the groups, or the links of a chain. */
bool deduce_single(Deducer *deducer, int size);
bool deduce_by_clauses(Deducer *deducer, int size);
bool deduce_by_clues(Deducer *deducer, int size);
bool deduce_by_pigeonhole(Deducer *deducer, int size);
bool deduce_by_cases(Deducer *deducer, int size);
bool deduce_by_chain(Deducer *deducer, int size);
bool deduce_by_search(Deducer *deducer, int size);

/* Only contradictions: groups that need more than there is room for. */
bool deduce_overcrowding(Deducer *deducer);

#endif
