/* One way to read the top of a sheet, and how well it goes. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_CANDIDATE_H
#define GRIDLAW_FORMATS_READ_TYPED_CANDIDATE_H

#include "formats/read/plausible.h"
#include "formats/read/typed/extent.h"
#include "formats/read/typed/header.h"

/* Each from worst to best. */
typedef enum { STANDING_FAILED, STANDING_DOUBTFUL, STANDING_SOUND } Standing;

typedef enum {
    SHAPE_UNLIKELY, /* equal blocks that join up to no square, or the lines of a near square */
    SHAPE_PLAIN,    /* any other rectangle, or lines */
    SHAPE_JOINED,   /* unequal blocks, which can only be one grid */
    SHAPE_SQUARE,   /* or lines that are plainly a batch */
} GridShape;

typedef struct {
    ReadContext context; /* a copy, for the notes that come with this candidate */
    Sheet *sheet;
    int titles;        /* of the sheet's rows, on top */
    bool is_sure;      /* the first of them can be no row */
    Header header;     /* below them; it may have no numbers */
    int first, end;    /* the sheet's rows below both */
    bool by_line;      /* each row is a puzzle */
    bool is_band;      /* more rows of its width follow a gap */
    Rows rows, givens; /* what is kept of them; the givens only beside regions */
    int dropped;       /* rows and columns */
    GridShape shape;

    Puzzle *puzzle; /* of a grid */
    Failure failure;
    MisreadEvidence evidence;
    bool is_all_sound; /* of lines */
    Standing standing;
} Candidate;

typedef VECTOR(Candidate *) Candidates;

/* ---- list.c ---- */

/* Adds every way to read the sheet's first puzzle. */
void list_candidates(Sheet *sheet, Candidates *candidates);

/* ---- grid.c ---- */

/* Parses the rows strictly. If they are a puzzle, the candidate is sound until it is examined. */
void parse_grid(Candidate *candidate);
void examine_grid(Candidate *candidate);

/* ---- lines.c ---- */

/* Parses and examines some of the lines. */
void survey_lines(Candidate *candidate);

/* Whether it is a puzzle, and could be no row of one. */
bool is_surely_a_line(ReadContext *context, const Row *row);

/* ---- rank.c ---- */

/* The best, with a note if another came close. Fails on a tie. */
Candidate *choose_candidate(Candidates candidates);

#endif
