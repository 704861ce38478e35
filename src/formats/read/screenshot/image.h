/* The pixels of a PNG or JPEG file. */
#ifndef GRIDLAW_FORMATS_READ_SCREENSHOT_IMAGE_H
#define GRIDLAW_FORMATS_READ_SCREENSHOT_IMAGE_H

#include "base/position.h"
#include "model/puzzle/colours.h"

typedef struct {
    int width, height;
    Colour *pixels;           /* in reading order */
    unsigned char *lightness; /* of each */
} Image;

enum { SIGNATURE_BYTES = 2 };

bool is_image(Span start);

Image image_of_pixels(Scope *scope, int width, int height, Colour *pixels);

/* Turned as its EXIF data says. Fails on a damaged file, and on too many pixels before it decodes
 * any. */
Image decode_image(Scope *scope, Span file, Position position);

#endif
