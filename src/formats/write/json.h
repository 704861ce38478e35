/* One line of JSON, built piece by piece. Whatever fails midway, the scope frees it all. */
#ifndef GRIDLAW_FORMATS_WRITE_JSON_H
#define GRIDLAW_FORMATS_WRITE_JSON_H

#include "model/model.h"

/* An object or an array. */
typedef struct {
    Scope *scope;
    struct json_t *value;
} Json;

/* An empty object that lasts as long as the scope. */
Json json_open(Scope *scope);

/* Each adds a member to an object or, with a null key, an item to an array. */
Json json_add_object(Json parent, const char *key);
Json json_add_array(Json parent, const char *key);
void json_add_integer(Json parent, const char *key, long long value);
void json_add_boolean(Json parent, const char *key, bool value);

/* A null string is JSON's null. Invalid UTF-8 and control characters but newlines become `?`. */
void json_add_string(Json parent, const char *key, const char *string);

/* An array of [row, column] pairs, counted from 1. */
void json_add_cells(Json parent, const char *key, const Model *model, Ints cells);

/* The cells among the sites under `key`, as above. Where the rules have lines, the edges go under
 * `edges_key`, each as the two cells that it joins or parts; one may lie outside the grid. */
void json_add_sites(Json parent, const char *key, const char *edges_key, const Model *model,
                    Ints sites);

/* The edges alone; nothing where the rules have no lines. */
void json_add_edges(Json parent, const char *key, const Model *model, Ints sites);

/* An array of rows. A cell is its symbol's number, a named symbol's place from 0, or null. */
void json_add_grid(Json parent, const char *key, const Model *model, const int *grid);

/* An object with a number for each name. */
void json_add_settings(Json parent, const char *key, const Settings *settings);

/* What every line about a model has: `height`, `width`, `parameters` and any `title`. */
void json_add_model(Json object, const Model *model);

/* Appends it without spaces, and a newline. */
void json_write_line(Text *out, Json object);

#endif
