/* Finds the easiest thing that a player could deduce next, by trying kinds of reasoning in order
 * of difficulty. Each kind has a file of its own. */
#ifndef GRIDLAW_REASON_DEDUCE_DEDUCE_H
#define GRIDLAW_REASON_DEDUCE_DEDUCE_H

#include "reason/deduce/grade.h"
#include "reason/deduce/trail.h"
#include "solve/incremental.h"

/* Conflict analysis: what a deduction rests on, found by following the trail's reasons back. */

/* A premise leads if the deduction reasons with it. It is in the background if it only accounts
 * for something known: a given, or a candidate that was struck out without a step. */
typedef enum { ROLE_NONE, ROLE_BACKGROUND, ROLE_LEADING } Role;

typedef struct {
    Scope *scope;
    const Trail *trail;
    Ints premises;
    Role *roles;  /* for each premise */
    Ints earlier; /* the conclusions of earlier steps; may repeat */
    Ints links;   /* places in the trail of the supposed literals behind the last contradiction */
    Ints facts;   /* the known literals of sites that leading premises use; may repeat */
    Ints pending;
    long long *visits, visit; /* for each variable, the last walk that reached it */
} Support;

void support_clear(Support *support);

/* A leading limit or cut, with all its true literals. */
void support_add_reason(Support *support, int reason);

/* A leading premise, with all that is known of its sites. */
void support_add_premise(Support *support, int premise);

typedef enum {
    TECHNIQUE_SINGLE,     /* one limit or cut decides */
    TECHNIQUE_PREMISE,    /* one premise, or two, allow nothing else */
    TECHNIQUE_PIGEONHOLE, /* some groups take up all the room in others */
    TECHNIQUE_CASES,      /* every way to fill a few groups agrees */
    TECHNIQUE_EXTENTS,    /* every way to complete a piece, area or path agrees */
    TECHNIQUE_CHAIN,      /* a supposition forces its way to a contradiction */
    TECHNIQUE_SEARCH,     /* the SAT solver finds no way */
} Technique;

/* A placement that a supposition forces. */
typedef struct {
    int literal, reason;
} Consequence;

typedef struct {
    Technique technique;
    Grade grade;
    Ints literals; /* what follows; none if it is a contradiction */
    int reason;    /* the limit or cut that decides or, in a chain, breaks; or NO_LIMIT */
    int premise;   /* of TECHNIQUE_PREMISE */
    Ints demands;  /* pigeonhole: lower limits */
    Ints supplies; /* pigeonhole: upper limits */
    VECTOR(Consequence) links;
    Ints supposed; /* chain: the links, and all else that leads to the contradiction */
    int root;      /* extents: a vertex of the component */
    Ints cells;    /* that it gains; or all that it has, if it is then whole */
    bool is_whole;
    Ints crowded; /* vertices whose own components had no way left */
} Deduction;

/* How much is asked of a component's ways: that there is only one; what they share; or what those
 * share that leave each neighbour a way too. */
typedef enum { ONLY_WHOLE, IN_PART, WITH_NEIGHBOURS } Thoroughness;

typedef struct {
    Scope *scope;
    const Theory *theory;
    Trail *trail;
    const int *forced; /* the symbol that a site has in every solution, or UNDECIDED; or null */
    Deduction found;
    Support *support;           /* of what was found */
    bool takes_crosses_as_made; /* those that a placed symbol or line makes by itself */
    /* What the kinds of reasoning keep between steps. */
    struct Agenda *agenda;
    struct Families *families;
    Ints agreed;     /* the literals that every filling so far has */
    bool *is_agreed; /* the same, for each literal */
    struct CaseCache *case_cache;
    struct ClueAgenda *clue_agendas[2]; /* for one clue, and for two */
    struct ExtentAgenda *extent_agendas[WITH_NEIGHBOURS + 1];
    struct ChainCache *chain_caches;
    struct Cores *cores;
    Fence carrier;
} Deducer;

/* `allowed` is as for trail_new(). */
Deducer *deducer_new(Scope *scope, const Theory *theory, const bool *allowed, const int *forced);

/* Fills in `found` and `support`. With `forced` and GRADE_HARD, it succeeds as long as a forced
 * site is undecided. */
bool deduce(Deducer *deducer, Grade hardest);

typedef bool Goal(const Theory *theory, int literal);

/* Whether a literal that is forced and still open meets the goal. */
static inline bool can_reach(const Deducer *deducer, Goal *goal) {
    const Theory *theory = deducer->theory;
    for (int site = theory->model->site_count - 1; deducer->forced && site >= 0; site--)
        if (deducer->trail->grid[site] == UNDECIDED && deducer->forced[site] >= 0 &&
            goal(theory, literal_of(theory, site, deducer->forced[site])))
            return true;
    return false;
}

static inline bool has_forced_site(const Deducer *deducer) {
    return can_reach(deducer, literal_decides);
}

/* Writes what was found on the trail, as the next step. */
void deducer_accept(Deducer *deducer);

/* The kinds of reasoning. Pigeonholes, cases and chains need a trail on which no single limit
 * decides anything. `size` bounds the groups, or the links of a chain. */
bool deduce_single(Deducer *deducer, int size);
bool deduce_by_clauses(Deducer *deducer, int size);
bool deduce_by_clues(Deducer *deducer, int size);
bool deduce_by_pigeonhole(Deducer *deducer, int size);
bool deduce_by_cases(Deducer *deducer, int size);
bool deduce_by_chain(Deducer *deducer, int size);
bool deduce_by_search(Deducer *deducer, int size);
bool deduce_by_extents(Deducer *deducer, int thoroughness);

/* The same, where the rules have pieces: there it is the first thing that a player tries. */
bool deduce_by_pieces(Deducer *deducer, int thoroughness);

/* Only contradictions: groups that need more than there is room for. */
bool deduce_overcrowding(Deducer *deducer);

/* The backbone of a few groups: what all their fillings share, given only the local premises. */

enum { MOST_OPEN_VARIABLES = 100 /* of one group */ };

/* A premise with something left to decide. */
typedef struct {
    int premise;
    Ints literals; /* the positive ones of its open variables */
} OpenGroup;

OpenGroup open_group(Scope *scope, const Trail *trail, int premise);

/* Turns every allowed major premise on or off. */
void heed_major_premises(Trail *trail, bool heeded);

/* With the major premises off, or within a fence: puts in the deducer what all fillings agree on,
 * or that there are none. False if nothing follows within a budget of choices. */
bool deduce_from_fillings(Deducer *deducer, const OpenGroup *groups, int count);

/* The fewest true variables that a filling of one group has among the cells of another; 0 if that
 * takes too many choices to tell. There must be two symbols. */
int least_share(Scope *scope, Trail *trail, int premise, const Group *other);

/* Unsatisfiable cores: small sets of assumptions that cannot hold together. */

typedef struct Cores {
    IncrementalSolver *solver;
    int *selectors; /* the literal that assumes each member: a premise, or anything else */
    Ints literals;  /* scratch */
    /* The rest is for premises. */
    const Trail *trail;
    Cnf *cnf;
    int *variables; /* for each of the theory's, its literal in the formula; 0 for none yet */
    int cost;       /* of a decision, from 1 for a formula of the usual size */
    int told;       /* so many of the trail's literals */
} Cores;

/* Only these premises can be asked about. What the trail has settled is taken as fact, now and at
 * each later test. So are the rules about each drawn group, if it `is_for_steps`. */
Cores *cores_new(Scope *scope, const Trail *trail, const Ints *premises, bool is_for_steps);

/* Drops members, the last first, from a set that is known to be impossible. Returns whether what
 * is left is proved minimal, within the decisions allowed for each test and for all. */
bool cores_shrink(Cores *cores, Ints *members, int supposed, int each, long long all);

/* The allowed premises that the trail has not settled; those best kept in a core come first. */
Ints unsettled_premises(Scope *scope, const Trail *trail);

#endif
