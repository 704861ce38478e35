/* The sites of an answer, in layers. A layer is a lattice with a domain: each of its sites holds
 * one of its symbols. A site is a step from one point to another, where the points are the cells or
 * their corners. So a cell is a step of no length, a line between cells is a step among cells, and
 * the side of a cell is a step among corners.
 *
 * Sites are numbered layer by layer, each in reading order, which is the order of `--format line`.
 * The first layer is the cells, and a site of any other is called an edge: first come the further
 * layers of cells, then the lines, and then the borders of pieces. Holes belong to the puzzle, and
 * are sites like any other. */
#ifndef GRIDLAW_MODEL_PUZZLE_LAYERS_H
#define GRIDLAW_MODEL_PUZZLE_LAYERS_H

#include "base/limits.h"
#include "model/puzzle/geometry.h"

/* The symbol of a line is how many run there. A border is a step between two cells, and holds 1 if
 * they lie in different pieces. */
typedef enum { LAYER_SYMBOLS, LAYER_LINES, LAYER_BORDERS } LayerKind;

struct Layer {
    LayerKind kind;
    const char *name; /* among those of its kind: "shade", "horizontal", "rising", "step(1,-2)" */
    bool on_corners;
    Offset step; /* down, or straight to the right */
    /* Those of lines and borders have the names of prose, and the puzzle file's marks. */
    const Symbols *symbols;
    int first, rows, columns;
    int first_place; /* a place is a site with one of its symbols, and they are numbered alike */
};

/* ---- The table: layers.c ---- */

/* What the rules ask for, beside what the geometry's first six members say. */
typedef struct {
    const Symbols *symbols; /* null if the rules have none */
    VECTOR(Layer) further;  /* layers of cells, each with only its name and symbols */
    VECTOR(Offset) steps;   /* of lines between cells, in any order; none if they are orthogonal */
    int most_lines;         /* up to MAX_PARALLEL_LINES; 0 stands for 1 */
    bool has_pieces;
} LayerPlan;

/* It keeps the names and symbols. False if there would be more than MAX_LAYERS. */
bool add_layers(Scope *scope, Geometry *geometry, const LayerPlan *plan);

/* The same layers on a grid of another size. */
Geometry geometry_resized(Scope *scope, const Geometry *geometry, int height, int width);

/* The rows and columns that the layer would have there. */
Offset layer_size(const Geometry *geometry, const Layer *layer, int height, int width);

/* What files call the layers of a kind: "lines". */
const char *layer_noun(LayerKind kind);

/* Or null. */
const Layer *find_layer(const Geometry *geometry, LayerKind kind, Span name);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a declared name
#define FOR_LAYERS_FROM(start, layer, geometry)                                                    \
    for (const Layer *layer = (geometry)->layers.items + (start);                                  \
         layer < (geometry)->layers.items + (geometry)->layers.count; layer++)
// NOLINTEND(bugprone-macro-parentheses)

/* Those of an answer; and those after the cells. */
#define FOR_LAYERS(layer, geometry) FOR_LAYERS_FROM(!(geometry)->has_symbols, layer, geometry)
#define FOR_EDGE_LAYERS(layer, geometry) FOR_LAYERS_FROM(1, layer, geometry)

static inline int layer_end(const Layer *layer) {
    return layer->first + layer->rows * layer->columns;
}

static inline int layer_place(const Layer *layer, int site, int symbol) {
    return layer->first_place + (site - layer->first) * layer->symbols->count + symbol;
}

static inline const Layer *last_layer(const Geometry *geometry) {
    return &geometry->layers.items[geometry->layers.count - 1];
}

static inline int count_sites(const Geometry *geometry) {
    return layer_end(last_layer(geometry));
}

static inline int count_places(const Geometry *geometry) {
    return layer_place(last_layer(geometry), count_sites(geometry), 0);
}

/* The first site of an answer. */
static inline int first_site(const Geometry *geometry) {
    return geometry->has_symbols ? 0 : geometry->height * geometry->width;
}

static inline const Layer *site_layer(const Geometry *geometry, int site) {
    const Layer *layer = geometry->layers.items;
    while (site >= layer_end(layer))
        layer++;
    return layer;
}

static inline int site_place(const Geometry *geometry, int site, int symbol) {
    return layer_place(site_layer(geometry, site), site, symbol);
}

static inline int site_symbol_count(const Geometry *geometry, int site) {
    return site_layer(geometry, site)->symbols->count;
}

/* ---- Where a site lies: sites.c ---- */

/* The row and column of the point that it starts from. */
Offset site_start(const Geometry *geometry, int site);

/* The points at its ends, in reading order among the cells or the corners. */
Pair edge_points(const Geometry *geometry, int site);
int count_points(const Geometry *geometry);

/* The rows and columns of the cells that it joins, parts or lies in. Around cells, one may be
 * outside the grid; as a cell, that one is NO_SITE. */
void edge_places(const Geometry *geometry, int site, Offset places[2]);
Pair edge_cells(const Geometry *geometry, int site);

/* The site of that kind that leads from a point by the step, forwards or backwards; or NO_SITE. */
int site_from(const Geometry *geometry, LayerKind kind, Offset point, Offset step);

/* The line that leaves the cell that way, or is that side of it; or NO_SITE. */
int edge_of_cell(const Geometry *geometry, int cell, Direction direction);

/* NO_SITE at the rim, or without pieces. */
int border_of_cell(const Geometry *geometry, int cell, Direction direction);

/* NO_SITE without lines across cells. */
int diagonal_of_cell(const Geometry *geometry, int cell, bool rises);

/* Writes the lines that end at a point, and returns how many. One that wraps round to its own start
 * is there twice. Orthogonal ones come in the order left, right, up, down. */
int lines_at_point(const Geometry *geometry, int point, int sites[2 * MAX_LAYERS]);

/* A turn or a mirror: first the sides are swapped, and then the rows or the columns are reversed.
 */
typedef struct {
    bool swaps_sides, reverses_rows, reverses_columns;
} Isometry;

/* NO_SITE if the layers are not symmetric in that way. The grid's shape must be. */
int turned_site(const Geometry *geometry, Isometry turn, int site);

/* "r3c4", "the shade of r3c4", "r3c4-r3c5", "r3c4|r3c5" for a border, "the top of r3c4" or "the
 * rising diagonal of r3c4". */
const char *site_name(Scope *scope, const Geometry *geometry, int site);

/* What it holds: "tree", "7" or "a line". */
const char *content_name(Scope *scope, const Geometry *geometry, int site, int symbol);

/* Of the lines: "r3c4" or "the top left corner of r3c4". */
const char *point_name(Scope *scope, const Geometry *geometry, int point);

#endif
