/* The pixels of a PNG or JPEG file. */
#include "formats/read/screenshot/board.h"

#include "base/on_demand.h"

#include <stdio.h> /* before jpeglib.h, which needs it */

#include <jerror.h>
#include <jpeglib.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <string.h>

_Static_assert(sizeof(Colour) == 3, "the libraries write three bytes for each pixel");

static Image image_new(Scope *scope, unsigned width, unsigned height, Position position) {
    if ((unsigned long long)width * height > MAX_SCREENSHOT_PIXELS)
        fail_at(scope, position, "the picture has %u×%u pixels; the limit is %d million", width,
                height, MAX_SCREENSHOT_PIXELS / 1000000);
    return (Image){(int)width, (int)height, NEW_ARRAY(scope, Colour, (size_t)width * height), NULL};
}

static const char exif_header[6] = "Exif\0";

/* From 1, for pixels that are stored as they are shown, to 8. */
static int exif_orientation(Scope *scope, Span exif) {
    if (exif.length <= (int)sizeof exif_header)
        return 1;
    const SharedLibrary library =
        load_library(scope, "libexif.so.12", "this picture needs libexif");
    LOCAL_FUNCTION(library, exif_data_new);
    LOCAL_FUNCTION(library, exif_data_load_data);
    LOCAL_FUNCTION(library, exif_content_get_entry);
    LOCAL_FUNCTION(library, exif_get_short);
    LOCAL_FUNCTION(library, exif_data_get_byte_order);
    LOCAL_FUNCTION(library, exif_data_unref);
    ExifData *data = exif_data_new_loaded();
    if (!data)
        fail_out_of_memory(scope);
    exif_data_load_data_loaded(data, (const unsigned char *)exif.bytes, (unsigned)exif.length);
    const ExifEntry *entry =
        exif_content_get_entry_loaded(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const int orientation =
        entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
            ? exif_get_short_loaded(entry->data, exif_data_get_byte_order_loaded(data))
            : 1;
    exif_data_unref_loaded(data);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

/* The picture as a viewer shows it, given its EXIF data. */
static Image upright(Scope *scope, Image stored, Span exif) {
    const int orientation = exif_orientation(scope, exif);
    if (orientation == 1)
        return stored;
    const bool transposes = orientation >= 5;
    const bool mirrors_x = orientation % 4 >= 2;
    const bool mirrors_y = orientation == 3 || orientation == 4 || orientation >= 7;
    const Image shown = {transposes ? stored.height : stored.width,
                         transposes ? stored.width : stored.height,
                         NEW_ARRAY(scope, Colour, stored.width * stored.height), NULL};
    for (int i = 0; i < stored.width * stored.height; i++) {
        const int x = transposes ? i / stored.width : i % stored.width;
        const int y = transposes ? i % stored.width : i / stored.width;
        shown.pixels[(mirrors_y ? shown.height - 1 - y : y) * shown.width +
                     (mirrors_x ? shown.width - 1 - x : x)] = stored.pixels[i];
    }
    return shown;
}

/* What either library hands to its callbacks. */
typedef struct {
    Scope *scope;
    Position position;
    Span rest;
    png_structp png;
    png_infop info;
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
} Decoding;

static void release(void *data) {
    Decoding *decoding = data;
    png_destroy_read_struct(&decoding->png, &decoding->info, NULL);
    jpeg_destroy_decompress(&decoding->jpeg);
}

static void refuse_png(png_structp decoder, const char *message) {
    const Decoding *png = png_get_error_ptr(decoder);
    if (strstr(message, "memory"))
        fail_out_of_memory(png->scope);
    fail_at(png->scope, png->position, "the PNG file is damaged: %s", message);
}

/* libpng warns only of what leaves the pixels whole. */
static void ignore_png_warning(png_structp decoder, const char *message) {
    (void)decoder;
    (void)message;
}

static void feed_png(png_structp decoder, png_bytep bytes, size_t count) {
    Decoding *png = png_get_io_ptr(decoder);
    check_stop(png->scope);
    if (count > (size_t)png->rest.length)
        png_error(decoder, "it is cut off");
    memcpy(bytes, png->rest.bytes, count);
    png->rest = span_from(png->rest, (int)count);
}

/* Not by the png_image_ calls, which lose lines of a 16-bit interlaced file. */
static Image decode_png(Scope *scope, Decoding *png) {
    png_structp decoder = png->png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, png, refuse_png, ignore_png_warning);
    png->info = png_create_info_struct(decoder);
    if (!png->info)
        fail_out_of_memory(scope);
    png_set_read_fn(decoder, png, feed_png);
    png_read_info(decoder, png->info);
    const Image image = image_new(scope, png_get_image_width(decoder, png->info),
                                  png_get_image_height(decoder, png->info), png->position);
    png_set_expand(decoder);
    png_set_scale_16(decoder);
    png_set_gray_to_rgb(decoder);
    png_set_background(decoder, &(png_color_16){0, 255, 255, 255, 255}, PNG_BACKGROUND_GAMMA_SCREEN,
                       0, 1);
    png_bytepp rows = NEW_ARRAY(scope, png_bytep, image.height);
    for (int y = 0; y < image.height; y++)
        rows[y] = (png_bytep)&image.pixels[(size_t)y * (size_t)image.width];
    png_read_image(decoder, rows);
    /* The file has the EXIF data without its header. */
    Text exif = text_new(scope);
    png_bytep bytes;
    png_uint_32 length;
    text_add_span(&exif, (Span){exif_header, sizeof exif_header});
    if (png_get_eXIf_1(decoder, png->info, &length, &bytes))
        text_add_span(&exif, (Span){(const char *)bytes, (int)length});
    return upright(scope, image, text_span(&exif));
}

static void refuse_jpeg(j_common_ptr decoder) {
    const Decoding *jpeg = decoder->client_data;
    if (decoder->err->msg_code == JERR_OUT_OF_MEMORY)
        fail_out_of_memory(jpeg->scope);
    char message[JMSG_LENGTH_MAX];
    decoder->err->format_message(decoder, message);
    fail_at(jpeg->scope, jpeg->position, "the JPEG file is damaged or unsupported: %s", message);
}

/* After most warnings, which have a negative level, libjpeg would make up the pixels that it lacks.
 * Cameras and phones write headers that earn the others. */
static void refuse_warning(j_common_ptr decoder, int level) {
    const int code = decoder->err->msg_code;
    const bool is_among_headers = ((j_decompress_ptr)decoder)->input_scan_number == 0;
    const bool is_harmless = code == JWRN_NOT_SEQUENTIAL || code == JWRN_JFIF_MAJOR ||
                             (code == JWRN_EXTRANEOUS_DATA && is_among_headers);
    if (level < 0 && !is_harmless)
        refuse_jpeg(decoder);
}

static void heed_budget(j_common_ptr decoder) {
    check_stop(((const Decoding *)decoder->client_data)->scope);
}

/* Other data, such as XMP, has the same marker. */
static Span exif_of_jpeg(const struct jpeg_decompress_struct *decoder) {
    for (jpeg_saved_marker_ptr marker = decoder->marker_list; marker; marker = marker->next)
        if (marker->data_length > sizeof exif_header &&
            memcmp(marker->data, exif_header, sizeof exif_header) == 0)
            return (Span){(const char *)marker->data, (int)marker->data_length};
    return (Span){0};
}

static Image decode_jpeg(Scope *scope, Decoding *jpeg) {
    struct jpeg_decompress_struct *decoder = &jpeg->jpeg;
    decoder->client_data = jpeg;
    decoder->err = jpeg_std_error(&jpeg->errors);
    jpeg->errors.error_exit = refuse_jpeg;
    jpeg->errors.emit_message = refuse_warning;
    jpeg_create_decompress(decoder);
    decoder->progress = &jpeg->progress;
    jpeg_mem_src(decoder, (const unsigned char *)jpeg->rest.bytes,
                 (unsigned long)jpeg->rest.length);
    jpeg_save_markers(decoder, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(decoder, TRUE);
    const Image image =
        image_new(scope, decoder->image_width, decoder->image_height, jpeg->position);
    decoder->out_color_space = JCS_RGB;
    jpeg_start_decompress(decoder);
    while (decoder->output_scanline < decoder->output_height) {
        JSAMPROW row = (JSAMPROW)&image.pixels[(size_t)image.width * decoder->output_scanline];
        jpeg_read_scanlines(decoder, &row, 1);
    }
    const Image shown = upright(scope, image, exif_of_jpeg(decoder));
    jpeg_finish_decompress(decoder);
    return shown;
}

Image image_of_pixels(Scope *scope, int width, int height, Colour *pixels) {
    const int count = width * height;
    unsigned char *lightness = NEW_ARRAY(scope, unsigned char, count);
    for (int i = 0; i < count; i++)
        lightness[i] = (unsigned char)colour_lightness(pixels[i]);
    return (Image){width, height, pixels, lightness};
}

Image decode_image(Scope *scope, Span file, Position position) {
    Decoding *decoding = NEW(scope, Decoding);
    *decoding = (Decoding){scope, position, file, .progress.progress_monitor = heed_budget};
    scope_defer(scope, release, decoding);
    const Image image = (file.bytes[1] == 'P' ? decode_png : decode_jpeg)(scope, decoding);
    return image_of_pixels(scope, image.width, image.height, image.pixels);
}
