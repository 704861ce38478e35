/* One way to read the top of a sheet, and how well it suits the rules. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_CANDIDATE_H
#define GRIDLAW_FORMATS_READ_TYPED_CANDIDATE_H

#include "formats/read/typed/sheet.h"

typedef enum { STANDING_UNUSABLE, STANDING_CLASHING, STANDING_SOUND } Standing;

/* The preferences of docs/formats.md. Nothing else breaks a tie. */
typedef enum {
    PREFERENCE_LAST_RESORT,
    PREFERENCE_NONE,
    PREFERENCE_SQUARE, /* as it stands */
    PREFERENCE_MARKED, /* by labels along two edges, or by blanks that its empty edges lack */
} Preference;

/* That a puzzle was misread. It needs the ground model, so it is not for every puzzle. */
typedef struct {
    bool refused;              /* the rules do not apply to it at all */
    int clashes;               /* the rules that its givens already break, up to one for each row */
    bool unbalanced;           /* its rows and its columns ask for different totals */
    int box_height, box_width; /* of the rules' first box, or 0 */
    Failure failure;           /* why it was refused */
} Evidence;

typedef struct {
    ReadContext context; /* a copy, for the notes that come with this candidate */
    Header header;
    Rows rows, layer; /* the second holds the givens or clues, beside regions */
    int end;          /* the sheet's first row after them */
    bool by_line;     /* each row is a puzzle */
    bool is_band;     /* more rows of its width follow a gap */
    Preference preference;
    Puzzle *puzzle; /* of a grid that could be parsed */
    Evidence evidence;
    Standing standing;
} Candidate;

typedef VECTOR(Candidate) Candidates;

Evidence look_for_misreading(const ReadContext *context, const Puzzle *puzzle);

/* Whether the row is packed, though a grid of its width has symbols of two characters. */
bool is_too_wide_to_pack(const ReadContext *context, const Row *row);

/* Each grid that may start at this row. The first is the text as it stands. */
Candidates list_grids(Sheet *sheet, const Header *header, Extent extent);

/* Parses each strictly, and gives it its standing. */
void examine_grids(Candidates grids, bool has_rival);

/* Parses and examines some of the rows. Returns whether they look like a batch, good or bad. */
bool examine_lines(Candidate *lines, const Sheet *sheet, Candidate *grid);

/* Whether it is a puzzle, and could be no row of one. */
bool is_surely_a_line(const ReadContext *context, const Row *row);

#endif
