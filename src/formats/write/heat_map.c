#include "formats/write/heat_map.h"

#include "base/vector.h"

#include <png.h>

enum { MOST_PIXELS = 1024, LEAST_PIXELS = 512, SHADES = 256 };

HeatMap heat_map_new(Scope *scope, int side) {
    HeatMap map = {.side = side, .tile_side = (side + MOST_PIXELS - 1) / MOST_PIXELS};
    map.tiles = (side + map.tile_side - 1) / map.tile_side;
    map.sums = NEW_ARRAY(scope, uint64_t, map.tiles * map.tiles);
    return map;
}

/* Ever lighter, so that the order survives in grey and for colour-blind readers. */
static void fill_palette(uint8_t palette[SHADES][3]) {
    static const int stops[][3] = {{12, 8, 50},   {84, 20, 120},  {164, 44, 108},
                                   {228, 92, 52}, {250, 170, 30}, {252, 250, 180}};
    const int span = (SHADES - 1) / (COUNT_OF(stops) - 1);
    for (int shade = 0; shade < SHADES; shade++) {
        const int stop = min_int(shade / span, COUNT_OF(stops) - 2), past = shade - stop * span;
        for (int part = 0; part < 3; part++)
            palette[shade][part] =
                (uint8_t)((stops[stop][part] * (span - past) + stops[stop + 1][part] * past) /
                          span);
    }
}

/* The last tile of a line may be cut short. */
static uint64_t cells_along(const HeatMap *map, int tile) {
    return (uint64_t)min_int(map->tile_side, map->side - tile * map->tile_side);
}

static uint8_t shade_of(const HeatMap *map, int row, int column, long long largest) {
    if (largest == 1)
        return 0;
    const uint64_t cells = cells_along(map, row) * cells_along(map, column);
    const uint64_t above_least = map->sums[row * map->tiles + column] - cells;
    return (uint8_t)(above_least * (SHADES - 1) / (cells * (uint64_t)(largest - 1)));
}

static Span encode_png(Scope *scope, const uint8_t *shades, int pixels) {
    uint8_t palette[SHADES][3];
    fill_palette(palette);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels,
                       .height = (png_uint_32)pixels,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = SHADES};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = NEW_ARRAY(scope, char, size);
    /* The image is valid and has room, so libpng can fail only for want of memory. */
    if (!png_image_write_to_memory(&image, bytes, &size, 0, shades, 0, palette))
        fail_out_of_memory(scope);
    return (Span){bytes, (int)size};
}

Span heat_map_png(Scope *scope, const HeatMap *map, long long largest) {
    const int zoom = (LEAST_PIXELS + map->tiles - 1) / map->tiles, pixels = map->tiles * zoom;
    uint8_t *shades = NEW_ARRAY(scope, uint8_t, pixels * pixels);
    for (int y = 0; y < pixels; y++)
        for (int x = 0; x < pixels; x++)
            shades[y * pixels + x] = shade_of(map, y / zoom, x / zoom, largest);
    return encode_png(scope, shades, pixels);
}
