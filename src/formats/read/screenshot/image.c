#include "formats/read/screenshot/image.h"

#include "base/limits.h"

#include <stdio.h> /* before jpeglib.h, which needs it */

#include <jerror.h>
#include <jpeglib.h>
#include <png.h>
#include <string.h>

_Static_assert(sizeof(Colour) == 3, "the libraries write three bytes for each pixel");

static bool is_png(Span start) {
    return span_skip(&start, "\x89P");
}

bool is_image(Span start) {
    return is_png(start) || span_skip(&start, "\xff\xd8");
}

static Image image_new(Scope *scope, unsigned width, unsigned height, Position position) {
    if ((unsigned long long)width * height > MAX_SCREENSHOT_PIXELS)
        fail_at(scope, position, "the picture has %u×%u pixels; the limit is %d million", width,
                height, MAX_SCREENSHOT_PIXELS / 1000000);
    return (Image){(int)width, (int)height, NEW_ARRAY(scope, Colour, (size_t)width * height), NULL};
}

static void release_png(void *png) {
    png_image_free(png);
}

_Noreturn static void refuse_png(Scope *scope, const png_image *png, Position position) {
    if (strstr(png->message, "memory"))
        fail_out_of_memory(scope);
    fail_at(scope, position, "the PNG file is damaged: %s", png->message);
}

static Image decode_png(Scope *scope, Span file, Position position) {
    png_image *png = NEW(scope, png_image);
    png->version = PNG_IMAGE_VERSION;
    scope_defer(scope, release_png, png);
    if (!png_image_begin_read_from_memory(png, file.bytes, (size_t)file.length))
        refuse_png(scope, png, position);
    const Image image = image_new(scope, png->width, png->height, position);
    png->format = PNG_FORMAT_RGB;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(png, &(png_color){255, 255, 255}, image.pixels, 0, NULL))
        refuse_png(scope, png, position);
    return image;
}

typedef struct {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    Scope *scope;
    Position position;
} Jpeg;

static void release_jpeg(void *jpeg) {
    jpeg_destroy_decompress(&((Jpeg *)jpeg)->decoder);
}

static void refuse_jpeg(j_common_ptr decoder) {
    const Jpeg *jpeg = (const Jpeg *)decoder;
    if (decoder->err->msg_code == JERR_OUT_OF_MEMORY)
        fail_out_of_memory(jpeg->scope);
    char message[JMSG_LENGTH_MAX];
    decoder->err->format_message(decoder, message);
    fail_at(jpeg->scope, jpeg->position, "the JPEG file is damaged or unsupported: %s", message);
}

/* After a warning, which has a negative level, libjpeg would make up the pixels that it lacks. */
static void refuse_warning(j_common_ptr decoder, int level) {
    if (level < 0)
        refuse_jpeg(decoder);
}

static void heed_budget(j_common_ptr decoder) {
    check_stop(((const Jpeg *)decoder)->scope);
}

static Image decode_jpeg(Scope *scope, Span file, Position position) {
    Jpeg *jpeg = NEW(scope, Jpeg);
    *jpeg = (Jpeg){.progress.progress_monitor = heed_budget, .scope = scope, .position = position};
    struct jpeg_decompress_struct *decoder = &jpeg->decoder;
    decoder->err = jpeg_std_error(&jpeg->errors);
    jpeg->errors.error_exit = refuse_jpeg;
    jpeg->errors.emit_message = refuse_warning;
    scope_defer(scope, release_jpeg, jpeg);
    jpeg_create_decompress(decoder);
    decoder->progress = &jpeg->progress;
    jpeg_mem_src(decoder, (const unsigned char *)file.bytes, (unsigned long)file.length);
    jpeg_read_header(decoder, TRUE);
    const Image image = image_new(scope, decoder->image_width, decoder->image_height, position);
    decoder->out_color_space = JCS_RGB;
    jpeg_start_decompress(decoder);
    while (decoder->output_scanline < decoder->output_height) {
        JSAMPROW row = (JSAMPROW)&image.pixels[(size_t)image.width * decoder->output_scanline];
        jpeg_read_scanlines(decoder, &row, 1);
    }
    jpeg_finish_decompress(decoder);
    return image;
}

Image image_of_pixels(Scope *scope, int width, int height, Colour *pixels) {
    const int count = width * height;
    unsigned char *lightness = NEW_ARRAY(scope, unsigned char, count);
    for (int i = 0; i < count; i++)
        lightness[i] = (unsigned char)colour_lightness(pixels[i]);
    return (Image){width, height, pixels, lightness};
}

Image decode_image(Scope *scope, Span file, Position position) {
    const Image image = (is_png(file) ? decode_png : decode_jpeg)(scope, file, position);
    return image_of_pixels(scope, image.width, image.height, image.pixels);
}
