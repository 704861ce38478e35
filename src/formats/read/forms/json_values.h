/* Numbers, clues and lines in a JSON object. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_JSON_VALUES_H
#define GRIDLAW_FORMATS_READ_FORMS_JSON_VALUES_H

#include "formats/read/context.h"

#include <jansson.h>

/* Some programs write every number with a point. */
bool read_whole_number(const json_t *value, long long *number);

/* The names end with null. */
bool is_among(const char *name, const char *const *names);

/* Notes each member whose name is not among `known`. */
void note_unknown_members(ReadContext *context, json_t *object, const char *const *known);

/* A list of [row, column]. The member may be null. */
void read_json_holes(ReadContext *context, const json_t *holes, Puzzle *puzzle);

/* For each name, a list of {"cells": [[1, 1], ...], "value": 12}. The member may be null. */
void read_json_clues(ReadContext *context, json_t *clues, Puzzle *puzzle);

/* {"horizontal": ROWS, "vertical": ROWS} of 1, 0 and null. The member may be null. */
void read_json_lines(ReadContext *context, json_t *lines, Puzzle *puzzle);

#endif
