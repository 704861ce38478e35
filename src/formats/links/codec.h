/* The ways in which puzz.link packs a row of codes into a link; robx/pzprjs defines them. A code is
 * spelt much as in the site's saved files: `.` for none, `-` for an unknown number, `12`, `4,2`. */
#ifndef GRIDLAW_FORMATS_LINKS_CODEC_H
#define GRIDLAW_FORMATS_LINKS_CODEC_H

#include "language/link.h"

typedef struct Codec Codec;

struct Codec {
    /* Removes a token from a text that is not empty, and adds its codes; or returns false. */
    bool (*read)(Scope *scope, const Codec *codec, Span *text, Words *codes);
    /* Writes a token for the first of the codes, and returns how many it stands for: 0 if it has
     * no spelling. */
    int (*write)(Text *out, const Codec *codec, const char *const *codes, int count);
    char gap;          /* stands for one empty place, the next digit for two, and so on; or 0 */
    int base;          /* where one function serves several codecs */
    int padding;       /* how many codes the last token may add past the end */
    const char *blank; /* the code of an empty place, if it is not `.` */
};

Codec codec_of(const LinkPart *part);

/* For the cells of `runs` that lie outside the site's grid, which have one sum each. */
extern const Codec lone_sums_codec;

/* The codec's own two, with the gaps. */
bool read_token(Scope *scope, const Codec *codec, Span *text, Words *codes);
int write_token(Text *out, const Codec *codec, const char *const *codes, int count);

enum { UNKNOWN_NUMBER = -1, MOST_NUMBERS = 4 };

/* Of a code such as `3,-`. Returns how many, or 0 if it is no such code. */
int split_numbers(const char *code, int numbers[MOST_NUMBERS]);

/* Removes that many digits, and returns their number; or removes nothing, and returns -1. */
int cut_digits(Span *text, int count, int base);
void put_digits(Text *out, int number, int count, int base);

/* bank.c: the code is a list as a puzzle file has it, of shapes or of the lengths of ships. */
extern const Codec shapes_codec, ships_codec;

#endif
