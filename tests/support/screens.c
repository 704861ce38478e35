#include "support/screens.h"

#include <stdio.h> /* before jpeglib.h, which needs it */

#include <jpeglib.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

Screen screen_new(Scope *scope, int width, int height, Colour background) {
    const Screen screen = {width, height, NEW_ARRAY(scope, Colour, (size_t)width * (size_t)height)};
    for (int i = 0; i < width * height; i++)
        screen.pixels[i] = background;
    return screen;
}

static unsigned char mix(int under, int over, double share) {
    return (unsigned char)(under + (over - under) * share + 0.5);
}

static double coverage(int pixel, double start, double length) {
    const double end = start + length;
    return (pixel + 1 < end ? pixel + 1 : end) - (pixel > start ? pixel : start);
}

/* A pixel that is partly covered is blended, as in a picture that was scaled. */
void fill_box(Screen screen, double left, double top, double width, double height, Colour colour) {
    for (int y = max_int(0, (int)top); y < top + height && y < screen.height; y++)
        for (int x = max_int(0, (int)left); x < left + width && x < screen.width; x++) {
            const double share = coverage(x, left, width) * coverage(y, top, height);
            Colour *pixel = &screen.pixels[y * screen.width + x];
            *pixel =
                (Colour){mix(pixel->red, colour.red, share), mix(pixel->green, colour.green, share),
                         mix(pixel->blue, colour.blue, share)};
        }
}

static void draw_mark(Screen screen, double x, double y, double pitch, int given) {
    const Colour ink = {20, 20, 20};
    const int reach = (int)(pitch * (given ? 0.36 : 0.15));
    for (int step = -reach; step <= reach && given >= 0; step++) {
        const double half = sqrt(reach * reach - step * step);
        if (given)
            fill_box(screen, x - half, floor(y) + step, 2 * half, 1, ink);
        for (int way = -1; way <= 1 && !given; way += 2)
            fill_box(screen, x + way * step - 1, y + step - 1, 2, 2, ink);
    }
}

static int region_at(const Puzzle *puzzle, int row, int column) {
    const bool is_inside =
        row >= 0 && row < puzzle->height && column >= 0 && column < puzzle->width;
    return is_inside ? puzzle->regions[row * puzzle->width + column] : HOLE;
}

void draw_board(Screen screen, const Puzzle *puzzle, BoardLook look) {
    const double pitch = look.pitch;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int row = cell / puzzle->width, column = cell % puzzle->width;
        const double x = look.left + column * pitch, y = look.top + row * pitch;
        const double right = round(x + pitch), bottom = round(y + pitch);
        fill_box(screen, round(x), round(y), right - round(x), bottom - round(y),
                 puzzle->colours[puzzle->regions[cell]]);
        draw_mark(screen, x + pitch / 2, y + pitch / 2, pitch, puzzle->givens[cell]);
    }
    for (int row = 0; row <= puzzle->height; row++)
        for (int column = 0; column <= puzzle->width; column++) {
            const int own = region_at(puzzle, row, column);
            const double x = look.left + column * pitch, y = look.top + row * pitch;
            const double left = own == region_at(puzzle, row, column - 1) ? look.thin : look.thick;
            const double top = own == region_at(puzzle, row - 1, column) ? look.thin : look.thick;
            if (row < puzzle->height)
                fill_box(screen, x - left / 2, y - left / 2, left, pitch + left, look.line);
            if (column < puzzle->width)
                fill_box(screen, x - top / 2, y - top / 2, pitch + top, top, look.line);
        }
}

const Colour *random_palette(Scope *scope, Random *random, int count) {
    const int *order = shuffled_numbers(scope, random, 18);
    Colour *colours = NEW_ARRAY(scope, Colour, count);
    for (int i = 0; i < count; i++)
        colours[i] = (Colour){(unsigned char)(80 + order[i] % 3 * 80),
                              (unsigned char)(130 + order[i] / 9 * 70),
                              (unsigned char)(70 + order[i] / 3 % 3 * 85)};
    return colours;
}

Screen crop_screen(Scope *scope, Screen screen, int left, int top, int width, int height) {
    const Screen part = screen_new(scope, width, height, (Colour){0});
    for (int y = 0; y < height; y++)
        memcpy(&part.pixels[(size_t)y * (size_t)width],
               &screen.pixels[(top + y) * screen.width + left], (size_t)width * sizeof(Colour));
    return part;
}

Span screen_as_png(Scope *scope, Screen screen) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)screen.width,
                     .height = (png_uint_32)screen.height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = NEW_ARRAY(scope, char, size);
    if (!png_image_write_to_memory(&png, bytes, &size, 0, screen.pixels, 0, NULL))
        fail(scope, STATUS_INTERNAL, "%s", png.message);
    return (Span){bytes, (int)size};
}

Span screen_as_jpeg(Scope *scope, Screen screen, int quality) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = (JDIMENSION)screen.width;
    jpeg.image_height = (JDIMENSION)screen.height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < screen.height; y++)
        jpeg_write_scanlines(
            &jpeg, &(JSAMPROW){(JSAMPROW)&screen.pixels[(size_t)y * (size_t)screen.width]}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    scope_defer(scope, free, bytes);
    return (Span){(const char *)bytes, (int)size};
}
