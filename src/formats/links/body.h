/* The body of a link is a few parts in a row, each of which spells one layer of the puzzle. */
#ifndef GRIDLAW_FORMATS_LINKS_BODY_H
#define GRIDLAW_FORMATS_LINKS_BODY_H

#include "formats/links/codec.h"
#include "model/model.h"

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

#endif
