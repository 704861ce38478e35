/* The things that pictures draw as shapes rather than as text. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_FIGURE_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_FIGURE_H

#include "formats/write/style.h"
#include "model/model.h"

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
    FIGURE_COUNT,
} Figure;

static inline bool is_star(Figure figure) {
    return figure == FIGURE_STAR || figure == FIGURE_CROWN;
}

/* What a picture is made on, which decides the characters that it may use. */
typedef enum { MEDIUM_ASCII, MEDIUM_TERMINAL, MEDIUM_SVG, MEDIUM_PDF } Medium;

static inline bool is_terminal(Medium medium) {
    return medium <= MEDIUM_TERMINAL;
}

enum { PDF_CODES_END = 0x2800 };

Medium medium_of(const Style *style);
bool has_character(Medium medium, int code);
bool can_show(Medium medium, const char *string);

/* A figure for each symbol, or FIGURE_NONE for one that is written. */
const Figure *symbol_figures(Scope *scope, const Model *model);

/* The figure that a clue's mark is a character for, or FIGURE_NONE. */
Figure figure_of_mark(const char *mark);

/* The figure as one character; empty for FIGURE_NONE. */
const char *figure_glyph(Figure figure, Medium medium);

#endif
