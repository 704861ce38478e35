/* The colours of regions, and what prose calls them. */
#ifndef GRIDLAW_MODEL_PUZZLE_COLOURS_H
#define GRIDLAW_MODEL_PUZZLE_COLOURS_H

#include "base/text.h"

typedef struct {
    unsigned char red, green, blue;
} Colour;

/* From 0 for black to 255 for white. */
static inline int colour_lightness(Colour colour) {
    return (77 * colour.red + 150 * colour.green + 29 * colour.blue) >> 8;
}

/* By its name in CSS, such as `steelblue`; false if there is none. */
bool colour_named(Span name, Colour *colour);

/* In YCbCr, where JPEG's errors are about even. Black is 255 from white. */
double colour_distance(Colour first, Colour second);

/* A different name for each colour: "red"; "light blue" beside "dark blue"; or, where shades do
 * not tell them apart, with its label: "blue (c)". */
const char **colour_words(Scope *scope, const Colour *colours, const char *const *labels,
                          int count);

/* The colours of squares, circles, hearts and the like; grey for any other label. Null unless most
 * labels have one. */
const Colour *colours_of_emoji(Scope *scope, const char *const *labels, int count);

#endif
