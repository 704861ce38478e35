/* What is written for a clue, such that no two kinds look alike. */
#ifndef GRIDLAW_FORMATS_WRITE_PICTURE_LETTERING_H
#define GRIDLAW_FORMATS_WRITE_PICTURE_LETTERING_H

#include "formats/write/picture/figure.h"

typedef VECTOR(const char *) Sentences;

enum { NO_DIRECTION = -1 };

typedef struct {
    const char *suffix; /* after the value: its mark, the start of its name, both or nothing */
    Figure figure;      /* behind the value */
    int direction;      /* in which a clue on a cell looks, or NO_DIRECTION */
    bool has_values;    /* some clue of this kind in the puzzle is not bare */
} Lettering;

/* One for each kind of clue. The legend gains what any abbreviations stand for. */
const Lettering *letter_clues(Scope *scope, const Model *model, Medium medium, Sentences *legend);

/* The values, between commas, and the suffix. */
const char *clue_text(Scope *scope, const Clue *clue, const Lettering *lettering);

#endif
