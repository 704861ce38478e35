/* What a picture of an answer shows, on a terminal or in print. It all follows from the structure
 * of the rules and the puzzle, and never from their names. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_PICTURE_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_PICTURE_H

#include "formats/write/style.h"
#include "model/answer.h"

/* Pictures lie on a lattice twice as fine as the grid. Its spots are the corners of cells (both
 * coordinates even), the cells (both odd) and the gaps between cells, the rim included. */

typedef struct {
    int y, x;
} Spot;

static inline int count_spots(const Model *model) {
    return (2 * model->height + 1) * (2 * model->width + 1);
}

static inline int spot_index(const Model *model, Spot spot) {
    return spot.y * (2 * model->width + 1) + spot.x;
}

static inline Spot spot_at(const Model *model, int index) {
    return (Spot){index / (2 * model->width + 1), index % (2 * model->width + 1)};
}

static inline Spot spot_of_cell(const Model *model, int cell) {
    return (Spot){cell / model->width * 2 + 1, cell % model->width * 2 + 1};
}

static inline Spot spot_beside(Spot spot, int direction) {
    const Offset offset = direction_offset((Direction)direction);
    return (Spot){spot.y + offset.rows, spot.x + offset.columns};
}

static inline bool is_on_lattice(const Model *model, Spot spot) {
    return spot.y >= 0 && spot.y <= 2 * model->height && spot.x >= 0 && spot.x <= 2 * model->width;
}

static inline bool is_gap(Spot spot) {
    return (spot.y + spot.x) % 2 != 0;
}

static inline bool is_corner(Spot spot) {
    return spot.y % 2 == 0 && spot.x % 2 == 0;
}

/* The cell at the spot, or else the one below it or to its right; or NO_SITE. */
static inline int cell_of_spot(const Model *model, Spot spot) {
    const bool is_inside =
        spot.y >= 0 && spot.y < 2 * model->height && spot.x >= 0 && spot.x < 2 * model->width;
    return is_inside ? spot.y / 2 * model->width + spot.x / 2 : NO_SITE;
}

/* The cells on either side of a gap; NO_SITE outside. */
static inline Pair cells_of_gap(const Model *model, Spot gap) {
    const Spot before = spot_beside(gap, gap.y % 2 ? DIRECTION_LEFT : DIRECTION_UP);
    return (Pair){cell_of_spot(model, before), cell_of_spot(model, gap)};
}

/* The first or second of the corners that a gap lies between, or of the cells that it parts. */
static inline Spot end_of_gap(Spot gap, bool is_across, int end) {
    const int step = end ? 1 : -1;
    return gap.y % 2 == is_across ? (Spot){gap.y, gap.x + step} : (Spot){gap.y + step, gap.x};
}

/* The things that are drawn as shapes rather than as text. */
typedef enum {
    FIGURE_NONE,
    FIGURE_BLANK,
    FIGURE_FILLED,
    FIGURE_STAR,
    FIGURE_CROWN,
    FIGURE_WHITE_STONE,
    FIGURE_BLACK_STONE,
    FIGURE_SUN,
    FIGURE_MOON,
    FIGURE_BULB,
    FIGURE_MINE,
    FIGURE_TENT,
    FIGURE_TREE,
    FIGURE_DIAMOND,
    FIGURE_WHITE_SQUARE,
    FIGURE_BLACK_SQUARE,
    FIGURE_WHITE_TRIANGLE,
    FIGURE_BLACK_TRIANGLE,
    FIGURE_BLACK_WEDGE,
    FIGURE_UPPER_LEFT, /* these four fill that half of the cell */
    FIGURE_UPPER_RIGHT,
    FIGURE_LOWER_RIGHT,
    FIGURE_LOWER_LEFT,
    FIGURE_COUNT,
} Figure;

static inline bool is_star(Figure figure) {
    return figure == FIGURE_STAR || figure == FIGURE_CROWN;
}

/* What a picture is made on, which decides the characters that it may use. */
typedef enum { MEDIUM_ASCII, MEDIUM_TERMINAL, MEDIUM_SVG, MEDIUM_PRESS } Medium;

static inline bool is_terminal(Medium medium) {
    return medium <= MEDIUM_TERMINAL;
}

bool can_show(Medium medium, const char *string);

/* How a symbol shows. */
typedef struct {
    const char *text; /* its character or, if the medium lacks that, its name */
    Figure figure;    /* that stands for the text, or FIGURE_NONE */
} Face;

/* One for each symbol of a layer of cells. */
const Face *symbol_faces(Scope *scope, const Model *model, const Layer *layer, Medium medium);

/* The figure that a clue's mark is a character for, or FIGURE_NONE. */
Figure figure_of_mark(const char *mark);

/* The figure as one character; empty for FIGURE_NONE. */
const char *figure_glyph(Figure figure, Medium medium);

typedef VECTOR(const char *) Sentences;

enum { NO_DIRECTION = -1 };

/* The colour behind a region or a clue. */
typedef struct {
    int rgb;      /* for print */
    int xterm;    /* the nearest of a terminal's 256 */
    bool is_dark; /* it needs white text */
} Tint;

/* One for each region: the puzzle's own colour, or else a pale one. */
const Tint *region_tints(Scope *scope, const Puzzle *puzzle);

/* A colour of CSS, thinned with white until its lightness, of 255, is at least `least`. */
Tint tint_named(const char *name, int least, bool is_grey);

/* What is written for a kind of clue, such that no two look alike. */
typedef struct {
    const char *suffix; /* after the value: its mark, the start of its name, both or nothing */
    Figure figure;      /* behind the value */
    int direction;      /* in which a clue on a cell looks, or NO_DIRECTION */
    bool has_values;    /* some clue of this kind in the puzzle is not bare */
    bool has_colour;
    Tint colour, light,
        pale; /* for marks; for lines behind symbols; for floors and figures there */
} Lettering;

/* What stands beside the rows or columns on one side: clues, and the lines' own numbers. */
typedef struct {
    int lines, depth;
    Sentences entries;            /* null where there is none */
    VECTOR(const Tint *) colours; /* for each entry; null for the usual ink */
    bool has_lists;
    bool is_numbered; /* the outermost entries are the numbers of the lines */
} Margin;

/* A depth of 0 is next to the grid. */
static inline const char *margin_entry(const Margin *margin, int line, int depth) {
    return margin->entries.items[depth * margin->lines + line];
}

static inline bool holds_numbers(const Margin *margin, int depth) {
    return margin->is_numbered && depth == margin->depth - 1;
}

typedef struct {
    const char *text; /* null if there is no inscription; may be empty */
    Figure figure;
    bool is_pointer; /* an inequality sign, which points in `direction` */
    Direction direction;
    Offset way;                 /* of its arrow, or none */
    bool is_sign;               /* so it is small even in a cell */
    const Lettering *lettering; /* if that has a colour; else null */
} Inscription;

/* A clue that stands outside the grid, one step before its first cell. */
typedef struct {
    int cell;
    Offset step;
    const char *text;
} Ray;

enum { CAGE_LAYERS = 3, NO_CAGE = -1 };

typedef struct {
    Inscription *inscriptions;   /* for each spot */
    const char **labels;         /* for each cell: small, at its top left; or null */
    const Tint **label_colours;  /* for each cell; or null */
    const char **across, **down; /* for each cell: in the halves of a split hole; or null */
    int *cages[CAGE_LAYERS];     /* for each cell a clue's index or NO_CAGE; null if unused */
    VECTOR(const Clue *) paths;  /* thermometers, arrows and lines */
    VECTOR(Ray) rays;
    VECTOR(const Clue *) banks;        /* lists on the grid, which stand under it as shapes */
    const Tint **floors;               /* for each cell; or null */
    Inscription *backs;                /* for each cell: a coloured figure behind its symbol */
    const char **quarters[DIRECTIONS]; /* for each cell: in the quarters of a compass; or null */
    bool has_labels;
    bool names_cells; /* the legend does */
} ClueLayout;

/* The spot between two cells that touch, if only at a corner. False if they do not. */
bool spot_between(const Model *model, int cell, int other, Spot *between);

typedef struct {
    Scope *scope;
    const Model *model;
    Medium medium;
    const int *givens;        /* for each site */
    const int *grids[2];      /* the second may be null */
    bool *marked;             /* for each site; also where the two differ */
    const char *const *notes; /* for each site, words between spaces, or null */
    const Face **faces;       /* for each layer of cells, and each of its symbols */
    int cell_layers;          /* how many there are, with the first */
    bool is_monochrome, has_colours;
    bool has_symbols, has_lines_through, has_lines_around;
    const int *zones;            /* walls part different ones: regions, boxes or cages; or HOLE */
    bool has_zones;              /* more than one */
    const Tint *tints;           /* for each region; or null */
    const char **region_labels;  /* for each cell, where a piece of a region is named; or null */
    bool has_diagonals[2];       /* the falling and the rising one have rules of their own */
    bool writes_layers;          /* some further layer is text in every cell */
    bool writes_in_cells;        /* no symbol is blank, so clues must leave room */
    const Lettering *letterings; /* for each kind of clue */
    ClueLayout clues;
    const Margin *margins; /* for each Direction */
    Sentences legend;
    const char *title;   /* or null */
    const char *caption; /* or null */
} Picture;

/* Shows the givens if the answer has no grid. */
Picture picture_of(Scope *scope, const Answer *answer, const Style *style);

/* Its steps. The legend gains what any abbreviations and colours stand for, and spells out each
 * clue that finds no room in the grid. */
void letter_clues(Picture *picture);
void lay_out_clues(Picture *picture);
void lay_out_margins(Picture *picture, bool numbered);

/* That of its kind, in the clue's own colour if it has one. */
const Lettering *lettering_of(const Picture *picture, const Clue *clue);

/* A clue's numbers, or the symbols that they stand for. */
const char *shown_values(const Picture *picture, const Clue *clue);

/* Empty for no way. */
const char *way_glyph(Offset way, Medium medium);

/* An entry of a bank; a number is a bar of that length. It has no cells for a `?`. */
ShapeCells bank_shape(Scope *scope, const Clue *bank, int entry);

bool has_figure(const Picture *picture, Figure figure);

/* Its text, and then its figure and its way as characters. */
const char *inscription_text(const Picture *picture, Inscription inscription);

static inline Inscription inscription_at(const Picture *picture, Spot spot) {
    return picture->clues.inscriptions[spot_index(picture->model, spot)];
}

/* Whether it is a hole that a diagonal splits between two clues. */
static inline bool is_split(const Picture *picture, int cell) {
    return picture->clues.across[cell] || picture->clues.down[cell];
}

/* HOLE for NO_SITE. */
static inline int zone_of(const Picture *picture, int cell) {
    return cell == NO_SITE ? HOLE : picture->zones[cell];
}

/* Whether any of the cells at a corner is no hole. */
bool touches_cell(const Picture *picture, Spot corner);

/* One grid of a picture, as what shows in each cell and between cells. Only here are sites read:
 * a terminal and print just give these things a form. */

/* INK_NONE leaves the medium's own colours, as walls do. */
typedef enum { INK_NONE, INK_PLAIN, INK_GIVEN, INK_FOUND, INK_FAINT, INK_MARK } Ink;

typedef struct {
    const char *text; /* of its symbol; null if it has none */
    Figure figure;    /* that stands for the text */
    const Tint *tint; /* or null */
    bool is_hole, is_given, is_marked;
    const char *further;              /* what the further layers write there; or null */
    bool is_further_given, is_shaded; /* by a further layer */
    const char *note;                 /* or null */
} CellView;

/* An undecided line shows only if it is marked, and none is crossed out in a finished grid. */
typedef enum { LINE_UNSEEN, LINE_DRAWN, LINE_CROSSED_OUT, LINE_UNDECIDED } LineState;

/* A line or a border. It runs between any two spots, and stops halfway where it crosses a seam. */
typedef struct {
    LineState state;
    int count; /* of those that run side by side */
    Spot middle, ends[2];
    Ink ink;
    const char *note; /* or null */
} LineView;

/* What has its middle at a spot. */
typedef struct {
    LineView line, border; /* at a gap */
    bool is_wall;
    bool is_seam; /* on a side of the grid that is joined to the opposite one */
} SpotView;

typedef struct {
    CellView *cells;
    SpotView *spots;
    VECTOR(LineView) slants; /* the lines that are not at a gap, or jump over cells */
    bool is_full;            /* no site is undecided, so the places that stay empty need no mark */
    bool has_found;          /* some site holds what was not given */
} View;

View view_of(const Picture *picture, const int *grid);

#endif
