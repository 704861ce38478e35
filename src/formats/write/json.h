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
void json_add_real(Json parent, const char *key, double value);
void json_add_boolean(Json parent, const char *key, bool value);

/* A null string is JSON's null. Invalid UTF-8 and control characters but newlines become `?`. */
void json_add_string(Json parent, const char *key, const char *string);

/* An array of [row, column] pairs, counted from 1. Other sites are passed over. */
void json_add_cells(Json parent, const char *key, const Model *model, Ints cells);

/* The cells among the sites under `key`, as above, and then the edges. */
void json_add_sites(Json parent, const char *key, const char *prefix, const Model *model,
                    Ints sites);

/* Under `layers`, `lines` and `borders` after the prefix, each if the rules have such. An edge is
 * the two cells that it joins or parts, of which one may lie outside the grid; or else its cell and
 * the name of its layer. */
void json_add_edges(Json parent, const char *prefix, const Model *model, Ints sites);

/* "layers", "lines" or "borders". */
const char *json_noun(LayerKind kind);

bool has_edges_of(const Geometry *geometry, LayerKind kind);

/* An array of rows. An entry is null if it is negative, and otherwise has `first` added. */
void json_add_table(Json parent, const char *key, Offset size, const int *entries, int first);

/* An array of rows. A cell is its symbol's number, a named symbol's place from 0, or null. */
void json_add_grid(Json parent, const char *key, const Model *model, const int *grid);

/* An object with a number for each name. */
void json_add_settings(Json parent, const char *key, const Settings *settings);

/* What every line about a model has: `height`, `width`, `parameters` and any `title`. */
void json_add_model(Json object, const Model *model);

/* Appends it without spaces, and a newline. Under --stats, it first gains those so far. */
void json_write_line(Text *out, Json object);

#endif
