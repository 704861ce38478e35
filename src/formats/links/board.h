/* A puzzle as puzz.link has it: a code at each of some spots. A spot counts half cells from the top
 * left corner, so a cell has an odd row and column, and a clue on a side lies outside. Links
 * (body.c) and saved files (saved.c) differ only in how they list the codes. */
#ifndef GRIDLAW_FORMATS_LINKS_BOARD_H
#define GRIDLAW_FORMATS_LINKS_BOARD_H

#include "base/table.h"
#include "formats/genre/genre.h"
#include "formats/links/codec.h"
#include "formats/read/stream.h"

/* A clue, or one number of a list on a side. */
typedef struct {
    Clue clue;
    int depth;
} ClueAtDepth;

typedef struct {
    Scope *scope;
    const Rules *rules;
    const Link *link;
    const int
        *kinds; /* for each of the link's kinds of clue the rules' own; null if they are alike */
    const Settings *settings; /* the user's */
    ModelMaker *outline;
    Puzzle *puzzle;
    Geometry geometry;
    Walls walls;
    bool is_saved;

    /* While reading. */
    Position position;
    VECTOR(ClueAtDepth) found;
    VECTOR(Pair) symbols; /* cells with numbers, which wait for the regions that may bound them */
    bool *has_clue;       /* for each cell */
    long long stated_regions; /* or 0 */
    bool minds_inner_walls;

    /* While writing. */
    const Model *model;
    const int *grid;
    bool is_solved;
    Table clues; /* from a kind and a spot to an index from 1 */
    bool *shown; /* the sites that have been written as the setter's */
} Board;

/* ---- spots.c ---- */

/* The spots whose codes stand together: a table of a file, or a run of tokens in a link. */
typedef struct {
    VECTOR(Offset) spots;
    int columns; /* of a table */
    const char *what;
} Band;

/* The puzzle has its size, which this checks against the link's limits. */
Board board_new(Scope *scope, const Rules *rules, const Link *link, Puzzle *puzzle);

/* The rows on top, and columns at the left, that the site's size leaves out. */
int link_rim(const Link *link);

/* A part has one or two; false past the last. The second may depend on what the first said. */
bool find_band(const Board *board, const LinkPart *part, int index, Band *band);

bool is_outside(const Board *board, Offset spot);
bool is_on_rim(const Board *board, Offset spot);

/* NO_SITE unless the spot is the middle of one. */
int cell_at_spot(const Board *board, Offset spot);

/* Where the site would show the clue; on a side, next to the grid. */
Offset spot_of_clue(const Board *board, const Clue *clue);

/* A bare clue of that kind there, with its depth; false if the kind cannot stand there. */
bool clue_at_spot(const Board *board, int kind, Offset spot, ClueAtDepth *found);

/* The site that a meaning speaks of, by one of its ways or else by the spot; or NO_SITE. */
enum { NO_WAY = -1 };
int site_at_spot(const Board *board, MeaningKind kind, Offset spot, int way);

/* Null unless the spot lies between two cells. */
bool *wall_at_spot(const Board *board, Offset spot);

/* ---- cases.c ---- */

/* Whether all its meanings can stand there. */
bool case_fits(const Board *board, const LinkPart *part, const LinkCase *own, Offset spot);

/* The index of the meaning that takes the first value of the pattern; the others follow. */
int first_with_value(const LinkCase *own);
int count_in_pattern(const LinkCase *own, const char *letters);

/* The way that a meaning names, and the one that a pattern's D counts. */
Offset way_of_meaning(const Meaning *meaning);
Offset way_of_digit(int digit);

static inline int own_kind(const Board *board, const Meaning *meaning) {
    return board->kinds ? board->kinds[meaning->number] : meaning->number;
}

/* ---- reading.c ---- */

/* Fails if the code is neither the blank nor one of the part's cases. */
void read_code(Board *board, const LinkPart *part, Offset spot, const char *code,
               const char *blank);

/* ---- assembly.c ---- */

void finish_puzzle(Board *board);

/* ---- spelling.c ---- */

/* The grid has a content for each site. */
void begin_spelling(Board *board, const Model *model, const int *grid, bool is_solved);
const char *spell_code(Board *board, const LinkPart *part, Offset spot, const char *blank);

/* ---- runs.c ---- */

enum { ACROSS, DOWN, RUN_WAYS };

/* Whether that many white cells follow the cell that way. */
bool starts_run(const Puzzle *puzzle, int cell, int way, int length);

/* Makes the clues that were found say what the site means by them. */
void settle_runs(Board *board, const LinkPart *part);

/* ---- body.c: what follows the size in a link ---- */

void read_body(Board *board, Span rest);
void write_body(Text *out, Board *board);

/* ---- saved.c: what follows the size and the flags in a pzprv3 file ---- */

typedef struct {
    NumberedLines lines; /* none is blank */
    int next;
    bool is_newer; /* than the first version */
} SavedFile;

void read_tables(Board *board, SavedFile *file);
void write_tables(Text *out, Board *board);

/* ---- unmarked.c ---- */

/* The puzzle as a finished board: what is not marked is empty, unless the site leaves it out even
 * then. Those sites are added to `implied`. */
Puzzle *as_finished(const Board *board, Ints *implied);

/* ---- likeness.c ---- */

/* Fails, and says what `form` cannot show, unless the puzzle that was read back is the one that was
 * written. */
void require_alike(const Board *written, const Board *read, const char *form);

#endif
