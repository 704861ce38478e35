/* The ways in which puzz.link spells a sequence of entries. robx/pzprjs defines them. */
#ifndef GRIDLAW_FORMATS_LINKS_CODEC_H
#define GRIDLAW_FORMATS_LINKS_CODEC_H

#include "base/text.h"
#include "base/vector.h"

/* An entry is one of these, or a number from 0. */
enum { NO_ENTRY = -1, BARE_ENTRY = -2 };

typedef struct {
    /* Removes one token from a text that is not empty, and adds its entries. False if it is none.
     */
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

#endif
