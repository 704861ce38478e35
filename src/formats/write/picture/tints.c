/* The colours behind regions, and those of clues. */
#include "formats/write/picture/picture.h"

#include <limits.h>
#include <stdint.h>

/* Pale enough to print and to write on, and in an order that keeps like ones apart. */
static const struct {
    int rgb, xterm;
} palette[] = {
    {0xffd3ad, 223}, {0xb9d9f7, 153}, {0xc5e8b4, 157}, {0xf9c2cd, 218}, {0xfbf0a6, 229},
    {0xd6c6f2, 183}, {0xaee6de, 116}, {0xe0e0e0, 252}, {0xf7b3a1, 216}, {0xdde89a, 186},
    {0xb7c0f0, 147}, {0xe2cdb0, 180}, {0xf3cdf0, 225}, {0x9fd6b0, 114}, {0xd5f3f9, 195},
    {0xf5d77f, 221}, {0xd9b3c4, 181}, {0x9cc7dc, 110},
};

enum { TINTS = COUNT_OF(palette), REACH = 3, SPAN = 2 * REACH + 1, DARK_BELOW = 110 };
enum { XTERM_CUBE = 16, XTERM_GREYS = 232, XTERM_COLOURS = 256 };

static int xterm_level(int xterm, int stride) {
    if (xterm >= XTERM_GREYS)
        return 8 + 10 * (xterm - XTERM_GREYS);
    const int step = (xterm - XTERM_CUBE) / stride % 6;
    return step ? 55 + 40 * step : 0;
}

static Tint tint_of_colour(Colour colour) {
    Tint tint = {colour.red << 16 | colour.green << 8 | colour.blue, 0,
                 colour_lightness(colour) < DARK_BELOW};
    int nearest = INT_MAX;
    for (int xterm = XTERM_CUBE; xterm < XTERM_COLOURS; xterm++) {
        const int red = xterm_level(xterm, 36) - colour.red,
                  green = xterm_level(xterm, 6) - colour.green,
                  blue = xterm_level(xterm, 1) - colour.blue;
        const int distance = red * red + green * green + blue * blue;
        tint.xterm = distance < nearest ? xterm : tint.xterm;
        nearest = min_int(nearest, distance);
    }
    return tint;
}

static unsigned char thinned(int level, int lightness, int least) {
    return (unsigned char)(lightness >= least
                               ? level
                               : 255 - (255 - level) * (255 - least) / (255 - lightness));
}

Tint tint_named(const char *name, int least, bool is_grey) {
    Colour colour = {0};
    colour_named(span_of(name), &colour);
    const int lightness = colour_lightness(colour);
    if (is_grey)
        colour.red = colour.green = colour.blue = (unsigned char)lightness;
    return tint_of_colour((Colour){thinned(colour.red, lightness, least),
                                   thinned(colour.green, lightness, least),
                                   thinned(colour.blue, lightness, least)});
}

/* Each region has a tint of its own while they last; after that, one not yet used near its first
 * cell. The walls, not the tints, are what tells regions apart. */
static int choose_tint(const Puzzle *puzzle, const int *chosen, int cell) {
    const Geometry flat = {.height = puzzle->height, .width = puzzle->width};
    uint32_t taken = 0;
    for (int near = 0; near < SPAN * SPAN; near++) {
        const int other = cell_at(&flat, cell / flat.width + near / SPAN - REACH,
                                  cell % flat.width + near % SPAN - REACH);
        const int region = other == NO_SITE ? HOLE : puzzle->regions[other];
        if (region != HOLE && chosen[region] != UNDECIDED)
            taken |= 1U << chosen[region];
    }
    int tint = puzzle->regions[cell] % TINTS;
    for (int tries = 0; tries < TINTS && taken >> tint & 1; tries++)
        tint = (tint + 1) % TINTS;
    return tint;
}

const Tint *region_tints(Scope *scope, const Puzzle *puzzle) {
    Tint *tints = NEW_ARRAY(scope, Tint, puzzle->region_count);
    int *chosen = new_filled_ints(scope, puzzle->region_count, UNDECIDED);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int region = puzzle->regions[cell];
        if (region == HOLE || chosen[region] != UNDECIDED)
            continue;
        const int tint = chosen[region] = choose_tint(puzzle, chosen, cell);
        tints[region] = puzzle->colours ? tint_of_colour(puzzle->colours[region])
                                        : (Tint){palette[tint].rgb, palette[tint].xterm, false};
    }
    return tints;
}
