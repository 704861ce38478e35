#include "formats/read/typed/boxes.h"

#include "formats/read/plausible.h"
#include "formats/read/scan.h"

/* The cells in each part of a row between these marks, or 0 if the parts are unequal. */
static int part_width(ReadContext *context, const Row *row, char mark) {
    const Splitting splitting = splitting_for(context, false);
    int width = 0;
    for (Span rest = row->text; has_byte(row->text, mark) && rest.length > 0;) {
        const int count = row_split(context->scope, span_cut(&rest, mark), &splitting).count;
        if (count > 0 && width > 0 && count != width)
            return 0;
        width = max_int(width, count);
    }
    return width > 1 && width < row->count ? width : 0;
}

/* The rows in each band between drawn lines, or between any gaps; or 0 likewise. */
static int band_height(const Row *rows, int count, bool drawn) {
    int height = 0;
    for (int i = 1; i < count; i++) {
        const bool starts_band = drawn ? rows[i].is_ruled_off : rows[i].gap >= GAP_BLANK;
        if (starts_band && height == 0)
            height = i;
        if (height > 0 && starts_band != (i % height == 0))
            return 0;
    }
    return height > 1 && count % height == 0 ? height : 0;
}

static bool has_boxes(ReadContext *context, const Puzzle *puzzle, int height, int width) {
    const MisreadEvidence evidence = look_for_misreading(context, puzzle);
    return evidence.box_height == height && evidence.box_width == width;
}

/* Spaces and blank lines draw boxes only together. */
void read_drawn_boxes(ReadContext *context, const Row *rows, Puzzle *puzzle) {
    const int side = puzzle->width;
    int height = band_height(rows, side, true), width = part_width(context, rows, '|');
    if (!height && !width) {
        height = band_height(rows, side, false);
        width = height && rows->packed ? part_width(context, rows, ' ') : 0;
        if (!width || height * width != side)
            return;
    }
    const bool is_whole = height && width;
    height = height ? height : side / width;
    width = width ? width : side / height;
    const MisreadEvidence evidence = look_for_misreading(context, puzzle);
    if ((evidence.box_height == height && evidence.box_width == width) ||
        (!evidence.refused && !evidence.box_height && !is_whole))
        return;
    reading_imply(context, puzzle, "h", height);
    if (has_boxes(context, puzzle, height, width)) {
        reading_note(context, "the boxes are drawn %d high, so h=%d", height, height);
        return;
    }
    puzzle->settings.count--;
    const char *difference =
        format_string(context->scope, "the boxes are drawn %d high and %d wide, unlike those of %s",
                      height, width, context->expectation->rules_name);
    if (evidence.box_height && !settings_find(context->expectation->settings, "h"))
        REFUSE(context, "%s; remove the lines to keep those", difference);
    reading_note(context, "%s", difference);
}
