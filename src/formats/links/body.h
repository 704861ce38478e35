/* The body of a link is a few parts in a row, each of which spells one layer of the puzzle. */
#ifndef GRIDLAW_FORMATS_LINKS_BODY_H
#define GRIDLAW_FORMATS_LINKS_BODY_H

#include "model/model.h"
#include "model/puzzle/walls.h"

/* An entry is one of these, or a number from 0. */
enum { NO_ENTRY = -1, BARE_ENTRY = -2 };

/* A way in which the site spells a sequence of entries. robx/pzprjs defines them. */
typedef struct {
    /* Removes a token from a text that is not empty, and adds its entries; or returns false. */
    bool (*read)(Scope *scope, Span *text, Ints *entries);
    /* Writes one token for the first of the entries, and returns how many it stands for. */
    int (*write)(Text *out, const int *entries, int count);
    int largest;
    int blank;            /* the entry of a place on which nothing was entered */
    int padding;          /* how many entries the last token may add past the end */
    const char *alphabet; /* for messages */
} Codec;

/* These have neither NO_ENTRY nor BARE_ENTRY. */
extern const Codec bits_codec, trits_codec, sparse_bits_codec;

extern const Codec up_to_four_codec, hexadecimal_codec, base_36_codec;

/* Kakuro's. A cell is two entries, which are both NO_ENTRY if it is white; a sum is one. */
extern const Codec kakuro_cells_codec, kakuro_sums_codec;

/* In both, `kinds` has the rules' index for each of the genre's kinds of clue. */
typedef struct {
    Scope *scope;
    Span rest;
    Puzzle *puzzle;
    const int *kinds;
    bool is_blank;        /* the link has no body, which on the site is an empty board */
    bool has_inner_walls; /* that part no regions */
} BodyReader;

typedef struct {
    Text *out;
    const Model *model;
    const Puzzle *puzzle;
    const int *kinds;
    bool *shows_clue, *shows_given; /* whatever no part has shown makes the link a false one */
} BodyWriter;

typedef struct Part Part;

typedef struct {
    void (*read)(BodyReader *reader, const Part *part);
    void (*write)(BodyWriter *writer, const Part *part);
} PartShape;

struct Part {
    const PartShape *shape;
    const Codec *codec;
    int kind;           /* of clue, among the genre's */
    bool has_far_sides; /* clues on sides stand below and to the right too */
    Direction side;     /* the one of them that is at hand */
};

/* Fails if the body has fewer, or is misspelt. `what` is for the message: "walls". */
const int *take_entries(BodyReader *reader, const Codec *codec, int count, const char *what);

/* Whether nothing is left but what may close a link in Markdown, a quotation or a sentence. */
bool is_body_over(const BodyReader *reader);

/* Does nothing for NO_ENTRY. */
void add_entry_as_clue(BodyReader *reader, const Part *part, int place, int entry);

void put_entries(BodyWriter *writer, const Codec *codec, const int *entries, int count);

/* Whether the clue is of the part's kind and side. */
bool belongs_to_part(const BodyWriter *writer, const Part *part, const Clue *clue);

/* An entry for each of that many places. The clues that the codec can spell count as shown. */
int *show_clues(BodyWriter *writer, const Part *part, int count);

/* cells.c: an entry for each cell, which is */
extern const PartShape cell_numbers;   /* its clue */
extern const PartShape numbered_holes; /* a hole, with its clue if the entry is a number */
extern const PartShape cell_marks;     /* 0, or from 1 the kind of its bare clue, from the part's */
extern const PartShape given_symbols;  /* its given, from 1 */

/* regions.c */
extern const PartShape stars_in_a_line, region_walls, region_numbers;

/* The walls right of each cell, and those below, each without the rim. */
Walls walls_of_bits(Scope *scope, const Puzzle *puzzle, const int *right, const int *below);

/* sides.c: for each row or column a number, or a list that ends next to the grid. */
extern const PartShape side_numbers, side_lists;

/* kakuro.c: the black cells and their sums. The kinds are across, then down. */
extern const PartShape kakuro_sums;

#endif
