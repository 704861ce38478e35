/* A cut is a clause about pieces of the grid, made when it is needed: these sites wall a piece in,
 * so it cannot reach the rest, or has only one way out. */
#ifndef GRIDLAW_REASON_DEDUCE_CUT_H
#define GRIDLAW_REASON_DEDUCE_CUT_H

#include "reason/deduce/theory.h"

typedef enum {
    CUT_APART,      /* the piece cannot reach the other */
    CUT_BEYOND,     /* what follows lies where the piece cannot reach */
    CUT_EXIT,       /* the piece has one way to the other */
    CUT_EARLY_LOOP, /* a line would close the piece, and leave the other out */
    CUT_EXCESS,     /* the area has too much */
    CUT_FULL,       /* the area can take none of the cells beside it */
    CUT_SHORT,      /* the area cannot grow enough */
    CUT_GROWTH,     /* the area has one way to grow */
    CUT_TOO_FAR,    /* the areas that have what it lacks are too small to reach it */
} CutKind;

typedef struct {
    CutKind kind;
    int premise;
    Ints others;            /* further premises, which bound the areas that are too small */
    Ints reasons;           /* true literals */
    Ints literals;          /* open ones that follow; none if it is a contradiction */
    int site, other;        /* one in the piece; and one outside it, or NO_SITE */
    int member;             /* the literal that puts `site` in the piece */
    const AreaBound *bound; /* null for connection */
} Cut;

/* What the finders of cuts read, and their scratch. */
typedef struct {
    Scope *scope;
    const Theory *theory;
    const bool *truth, *allowed; /* for each literal, and each premise */
    Ints looked_at;              /* the open literals on which the answers so far depended */
    Cut *cut;                    /* to be filled in */
} CutSearch;

/* Keeps the room that the cut had. */
static inline Cut *begin_cut(const CutSearch *search, CutKind kind, int premise) {
    Cut *cut = search->cut;
    *cut =
        (Cut){kind, premise, cut->others, cut->reasons, cut->literals, NO_SITE, NO_SITE, 0, NULL};
    cut->others.count = cut->reasons.count = cut->literals.count = 0;
    return cut;
}

/* Both look near a literal that has just become true. Unless `is_thorough`, they give up on what
 * takes a long walk. */
typedef struct ConnectionCuts ConnectionCuts;
ConnectionCuts *connection_cuts_new(CutSearch *search, const Connection *connection);
bool find_connection_cut(ConnectionCuts *pieces, int literal, bool is_thorough);

typedef struct AreaCuts AreaCuts;
AreaCuts *area_cuts_new(CutSearch *search);
bool find_area_cut(AreaCuts *areas, int literal);

#endif
