#include "support/test.h"

#include "formats/write/heat_map.h"

#include <png.h>

typedef struct {
    int width;
    uint8_t *greys;
} Picture;

static Picture read_back(Scope *scope, const HeatMap *map, long long largest) {
    const Span png = heat_map_png(scope, map, largest);
    png_image image = {.version = PNG_IMAGE_VERSION};
    EXPECT(png_image_begin_read_from_memory(&image, png.bytes, (size_t)png.length));
    EXPECT_INT(image.height, image.width);
    image.format = PNG_FORMAT_GRAY;
    const Picture picture = {(int)image.width, scope_allocate(scope, image.width, image.height)};
    EXPECT(png_image_finish_read(&image, NULL, picture.greys, 0, NULL));
    return picture;
}

static int grey_at(Picture picture, int y, int x) {
    return picture.greys[y * picture.width + x];
}

TEST(a_small_grid_is_enlarged_and_larger_numbers_are_lighter) {
    HeatMap map = heat_map_new(scope, 4);
    for (int cell = 0; cell < 16; cell++)
        heat_map_add(&map, cell / 4, cell % 4, cell + 1);
    const Picture picture = read_back(scope, &map, 16);
    EXPECT_INT(picture.width, 512);
    for (int cell = 0, previous = -1; cell < 16; cell++) {
        const int y = cell / 4 * 128, x = cell % 4 * 128;
        EXPECT(grey_at(picture, y, x) > previous);
        previous = grey_at(picture, y, x);
        EXPECT_INT(grey_at(picture, y + 127, x + 127), previous);
    }
}

TEST(a_large_grid_shows_means_up_to_its_ragged_edge) {
    const int side = 1025;
    HeatMap map = heat_map_new(scope, side);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            heat_map_add(&map, row, column, row < 2 ? 1 + row * 2 : row < 4 ? 2 : 3);
    const Picture picture = read_back(scope, &map, 3);
    EXPECT_INT(picture.width, 513);
    EXPECT_INT(grey_at(picture, 0, 0), grey_at(picture, 1, 0));
    EXPECT(grey_at(picture, 1, 0) < grey_at(picture, 2, 0));
    EXPECT_INT(grey_at(picture, 512, 512), grey_at(picture, 2, 0));
}

TEST(a_single_cell_is_dark) {
    HeatMap map = heat_map_new(scope, 1);
    heat_map_add(&map, 0, 0, 1);
    EXPECT(grey_at(read_back(scope, &map, 1), 0, 0) < 40);
}
