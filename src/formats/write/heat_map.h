/* A square grid of numbers from 1 up as a picture: dark for the least, bright for the largest. */
#ifndef GRIDLAW_FORMATS_WRITE_HEAT_MAP_H
#define GRIDLAW_FORMATS_WRITE_HEAT_MAP_H

#include "base/text.h"

#include <stdint.h>

/* It keeps only a sum for each square tile of cells, so it is small however large the grid. */
typedef struct {
    int side;
    int tile_side, tiles; /* cells along a tile, and tiles along the grid */
    uint64_t *sums;
} HeatMap;

HeatMap heat_map_new(Scope *scope, int side);

/* Once for every cell, in any order. */
static inline void heat_map_add(HeatMap *map, int row, int column, long long number) {
    map->sums[row / map->tile_side * map->tiles + column / map->tile_side] += (uint64_t)number;
}

/* A PNG file, at most 1024 pixels wide, in which each tile shows the mean of its cells. */
Span heat_map_png(Scope *scope, const HeatMap *map, long long largest);

#endif
