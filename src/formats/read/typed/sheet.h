/* The typed rows that lie ahead in the stream, what their look tells of them, and their readings.
 */
#ifndef GRIDLAW_FORMATS_READ_TYPED_SHEET_H
#define GRIDLAW_FORMATS_READ_TYPED_SHEET_H

#include "formats/read/typed/typed.h"

/* Without the lines that only surround them. It starts with its first two members, and nothing may
 * then be dropped from the stream but by sheet_drop(). */
typedef struct {
    ReadContext *context;
    Splitting splitting;
    Rows rows;
    Row plain; /* the next that is surely a row, which is `plain_ahead` lines ahead */
    int plain_ahead, lines_seen, cell_count;
    Gap gap; /* since the last row */
    bool is_ruled_off;
    bool ended;             /* there are no more rows in sight */
    bool overflowed;        /* because there are more than any grid has */
    const Form *form_after; /* because this starts */
} Sheet;

/* Null if there is no such row. It may move the rows that were asked for earlier. */
const Row *sheet_row(Sheet *sheet, int index);
Rows copy_rows(Sheet *sheet, int first, int count);

/* Drops from the stream all up to the end of the first `count` rows, or of what was seen if there
 * are none. The rows stay valid. */
void sheet_drop(Sheet *sheet, int count);

/* Whether it starts with one of the rules' own characters, and holds only those and blanks. */
bool is_all_symbols(const Splitting *splitting, const Row *row);

/* ---- extent.c ---- */

/* A block is a run of rows without a gap, or of rows that all have the same gap between them. */
typedef struct {
    int first;  /* of the sheet's rows */
    int block;  /* rows in the first block */
    int joined; /* rows in it and the blocks of its width that follow, up to a square */
    bool even;  /* those blocks are all of one height */
    int width;  /* of the typical row */
} Extent;

/* Of the grid that starts at an existing row. `height` is what a header says, or 0. */
Extent find_extent(Sheet *sheet, int first, int height);

/* Spaces may only group the cells of a square's packed rows, as in `53. .7. ...`. If they do, the
 * sheet is split so, and the extent changed to suit it. */
void regroup(Sheet *sheet, Extent *extent);

/* Whether a square is followed by a row of dashes or of empty cells, and then by another. */
bool has_divider(Sheet *sheet, int first, int side);

/* ---- title.c ---- */

/* Whether it starts as a sentence or a heading does, or ends in a colon. */
bool is_prose(const Row *line);

/* What a generator prints after a puzzle: `Difficulty: Easy`, or a whole sentence. */
bool is_report(Span text);

/* Beside a grid of these rows. */
bool is_title(const Sheet *sheet, const Row *line, const Row *rows, int count);

/* Above one puzzle a line, where a stray line is rather a bad puzzle. */
bool is_heading(const Row *line, const Row *puzzle);

/* Makes the sheet's first rows the context's title, and notes it. */
void take_titles(const Sheet *sheet, int count);

enum { MOST_HEADER_NUMBERS = 3 };

typedef struct {
    long long numbers[MOST_HEADER_NUMBERS];
    int count; /* 0 if there is no header */
} Header;

/* Whether it may be a header: a few numbers, of which the first is not 0. */
bool is_header_line(const Row *line);

/* False unless the line is only numbers, perhaps before empty cells, and the header has room. */
bool add_header_line(Header *header, const Row *line);

/* ---- header.c ---- */

/* The header that starts at this row, and the grid below it. */
Header find_header(Sheet *sheet, int first, Extent *grid);

/* Gives the context its k. Fails if the size is another. */
void apply_header(ReadContext *context, const Header *header, int height, int width);

/* ---- margins.c: each gives the rows without something, or no rows if it is not there ---- */

Rows without_last_column(Scope *scope, Rows rows); /* that is empty */

/* All empty rows and all empty edges, if that leaves no empty cell. */
Rows without_empty_cells(Scope *scope, Rows rows);

/* The empty rows and columns beyond a square, if there is no doubt which they are. */
Rows without_margins(Scope *scope, Rows rows);

/* Numbers or letters in order, along the top, down the left, or both. */
Rows without_labels(Scope *scope, Rows rows, bool has_numbered_symbols);

/* Where no other cell is empty, those that end a row are only separators. Else the same rows. */
Rows without_final_separators(Scope *scope, Rows rows);

bool has_one_width(Rows rows);

/* ---- one_line.c ---- */

/* As in `aab abb ccc`: most of the words have as many characters as there are words. */
bool are_packed_rows(const ReadContext *context, const Row *row);

/* Whether it has several fields, and one is a word long enough to be a puzzle. */
bool has_long_field(const Row *row);

Puzzle *read_one_line(ReadContext *context, Span line);

/* ---- Each way to read the top of a sheet, and how well it suits the rules ---- */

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

/* Within a batch: whether a line that starts like a comment or a divider is a puzzle after all, and
 * whether one that follows a gap starts something else. */
bool is_disguised_puzzle(ReadContext *context, Span line, LineKind kind);
bool ends_batch(ReadContext *context, Span next);

#endif
