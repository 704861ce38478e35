/* What stands beside the rows and columns: clues on a side, and the lines' own numbers. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_MARGINS_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_MARGINS_H

#include "formats/write/picture/lettering.h"

typedef struct {
    int lines, depth;
    const char **entries; /* null where there is none */
    bool has_lists;
    bool is_numbered; /* the outermost entries are the numbers of the lines */
} Margin;

/* A depth of 0 is next to the grid. */
static inline const char *margin_entry(const Margin *margin, int line, int depth) {
    return margin->entries[depth * margin->lines + line];
}

static inline bool holds_numbers(const Margin *margin, int depth) {
    return margin->is_numbered && depth == margin->depth - 1;
}

/* A margin for each Direction. */
const Margin *lay_out_margins(Scope *scope, const Model *model, const Lettering *letterings,
                              Medium medium, bool numbered);

#endif
