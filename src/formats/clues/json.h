/* Clues, holes and lines in a JSON object, read and written. */
#ifndef GRIDLAW_FORMATS_CLUES_JSON_H
#define GRIDLAW_FORMATS_CLUES_JSON_H

#include "formats/read/context.h"
#include "formats/write/json.h"

#include <jansson.h>

/* It lasts as long as the puzzle's scope. `fault` starts the message if it is no JSON. */
json_t *parse_json(ReadContext *context, Span text, const char *fault);

/* Some programs write every number with a point. */
bool read_whole_number(const json_t *value, long long *number);

/* A list of [row, column]. The member may be null. */
void read_json_holes(ReadContext *context, const json_t *holes, Puzzle *puzzle);

/* For each name, a list of {"cells": [[1, 1], ...], "value": 12}. The member may be null. */
void read_json_clues(ReadContext *context, json_t *clues, Puzzle *puzzle);

/* For each layer of that kind, its name and its rows. The member may be null. */
void read_json_edges(ReadContext *context, json_t *member, LayerKind kind, Puzzle *puzzle);

/* Rows with a list for each cell, and the same under each section's heading. Either may be null. */
void read_json_pencil_marks(ReadContext *context, const json_t *cells, const json_t *sections,
                            Puzzle *puzzle);

/* {"horizontal": ROWS, "vertical": ROWS} of 1 and 0. The member may be null. */
void read_json_walls(ReadContext *context, json_t *walls, Puzzle *puzzle);

/* The members `clues`, if the rules declare any, `walls`, and those of the given edges. */
void json_add_clues(Json object, const Model *model);

/* Some of the puzzle's clues, as `clues` has them all. */
void json_add_clue_lists(Json object, const char *key, const Model *model, Clues listed);

/* The member `holes`, if there are any and no regions to show them. */
void json_add_holes(Json object, const Model *model);

/* `layers`, `lines` and `borders` after the prefix, each if the grid decides such an edge. Borders
 * that make a whole division are `pieces`. */
void json_add_layers(Json object, const char *prefix, const Model *model, const int *grid);

#endif
