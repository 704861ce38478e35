/* One way to read the top of a sheet, and how well it suits the rules. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_CANDIDATE_H
#define GRIDLAW_FORMATS_READ_TYPED_CANDIDATE_H

#include "formats/read/plausible.h"
#include "formats/read/typed/header.h"

typedef enum { STANDING_UNUSABLE, STANDING_CLASHING, STANDING_SOUND } Standing;

/* The preferences of docs/formats.md. Nothing else breaks a tie. */
typedef enum {
    PREFERENCE_LAST_RESORT,
    PREFERENCE_NONE,
    PREFERENCE_SQUARE, /* as it stands */
    PREFERENCE_MARKED, /* by labels along two edges, or by blanks that its empty edges lack */
} Preference;

typedef struct {
    ReadContext context; /* a copy, for the notes that come with this candidate */
    Header header;       /* it may have no numbers */
    Rows rows, layer;    /* the second holds the givens or clues, beside regions */
    int end;             /* the sheet's first row after them */
    bool by_line;        /* each row is a puzzle */
    bool is_band;        /* more rows of its width follow a gap */
    Preference preference;

    Puzzle *puzzle; /* of a grid */
    Failure failure;
    MisreadEvidence evidence;
    Standing standing;
} Candidate;

typedef VECTOR(Candidate *) Candidates;

/* ---- grids.c ---- */

/* Each grid that may start at this row. The first is the text as it stands. */
Candidates list_grids(Sheet *sheet, const Header *header, Extent extent);

/* ---- grid.c ---- */

/* Parses the rows strictly. If they are a puzzle, the candidate is sound until it is examined. */
void parse_grid(Candidate *candidate);
void examine_grid(Candidate *candidate);

/* ---- lines.c ---- */

/* Parses and examines some of the rows. Returns whether they look like a batch, good or bad. */
bool examine_lines(Candidate *candidate, const Sheet *sheet, Candidate *grid);

/* Whether it is a puzzle, and could be no row of one. */
bool is_surely_a_line(ReadContext *context, const Row *row);

#endif
