/* What `link` and `save` say: how puzz.link spells a genre in a link and in a saved file. Either is
 * a row of parts. A part has a code for each of some places, and its cases say what codes mean. */
#ifndef GRIDLAW_LANGUAGE_LINK_H
#define GRIDLAW_LANGUAGE_LINK_H

#include "language/syntax.h"

/* The members of these two are in the order of their words in link_parser.c. */
typedef enum {
    AT_CELLS,
    AT_CORNERS,
    AT_DOTS,   /* the middles of cells, and of the inner edges and corners */
    AT_ROOMS,  /* the first cell of each region */
    AT_SIDES,  /* above and to the left */
    AT_TOTALS, /* the same, for clues that mean the same at either end of their line */
    AT_FRAME,  /* on all four sides */
    AT_RUNS,   /* the cells, of which the top row and left column lie outside the site's grid */
    AT_GRID,   /* one place */
    AT_TEXT,   /* none: the part is its string */
    AT_EDGES,  /* between cells, as are those below, which have cases of their own */
    AT_REGIONS,
    AT_WALLS,
    AT_LINES,
    AT_BORDERS,
} LinkPlaces;

typedef enum {
    CODEC_BITS,
    CODEC_TRITS,
    CODEC_SPARSE,
    CODEC_FOUR,
    CODEC_HEX,
    CODEC_LETTERS,
    CODEC_BASE32,
    CODEC_BASE36,
    CODEC_ARROWS,
    CODEC_SHADED_ARROWS,
    CODEC_QUADS,
    CODEC_RINGS,
    CODEC_SUMS,
    CODEC_SPOTS,
    CODEC_FIELD,
    CODEC_SHAPES,
    CODEC_SHIPS,
    CODEC_COUNT,
} LinkCodec;

typedef enum {
    MEANS_CLUE,
    MEANS_SETTING,
    MEANS_SYMBOL,   /* with that number, or place among the names */
    MEANS_ANY_MARK, /* the symbol with the code's number */
    MEANS_HOLE,
    MEANS_WALL,
    MEANS_OUTLINE, /* a wall that says nothing within a region */
    MEANS_LINE,
    MEANS_BORDER,
    MEANS_PIPE,  /* the lines that leave a cell are just these */
    MEANS_BLANK, /* nothing, and so it is written */
    MEANS_NOTE,  /* nothing that the rules speak of */
} MeaningKind;

/* After the four Directions. */
enum { WAY_FALLING = DIRECTIONS, WAY_RISING, WAY_FORWARD, WAY_BACKWARD };

typedef struct {
    MeaningKind kind;
    int number;    /* a kind of clue, a symbol, or what an edge holds */
    unsigned ways; /* a bit for each */
    bool is_given; /* it is the setter's, and no player's mark */
    int depth;     /* of a clue on a side: how many others stand between it and the grid */
    const char *name;
    Position position;
} Meaning;

enum { MOST_MEANINGS = 4 };

/* In a pattern, N is a number, P a positive one, Q one that may be unknown, M one that may be
 * missing, and L a list. These values go to the last of the meanings. D is a direction. */
#define VALUE_LETTERS "NPQML"

typedef struct {
    const char *pattern;
    int count;
    Meaning meanings[MOST_MEANINGS];
} LinkCase;

typedef VECTOR(LinkCase) LinkCases;

typedef struct {
    LinkPlaces places;
    LinkCodec codec;
    const char *text, *codec_text; /* the strings after those two words, or null */
    bool is_optional, is_rimmed, is_numbered;
    bool is_implied; /* a finished board may lack some of its marks */
    bool is_newer;   /* a file of the first version lacks it */
    LinkCases cases;
    int depth; /* the kinds of clue on a side */
    bool has_lists;
} LinkPart;

typedef VECTOR(LinkPart) LinkParts;

/* Each of its strings is words between spaces, and may be empty. */
typedef struct Link {
    const char *names; /* the first is written */
    const char *saved_name;
    const char *flags;    /* that these rules obey */
    const char *variants; /* the flags that change the rules */
    const char *sides;    /* of the only squares that the site has */
    bool is_wide;         /* the site would mean another puzzle by a tall grid */
    LinkParts body, saved;
    const Origin *origin;
} Link;

#endif
