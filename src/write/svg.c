/* Shapes and text only, on white, with nothing that needs colour to be read. */
#include "base/unicode.h"
#include "write/picture.h"

#include <string.h>

/* In the picture's units. A unit is a pixel, unless the picture would pass the width of a page. */
enum { CELL = 48, MARGIN = 16, TITLE_HEIGHT = 36, CAPTION_HEIGHT = 28, PAGE_WIDTH = 680 };

#define INK "#1f2430"
#define FOUND_INK "#1d4fa3"
#define MARK_INK "#d22d2d"

static void add_escaped(Text *out, const char *string) {
    for (; *string; string++) {
        const char *special = strchr("<>&\"'", *string);
        if (special)
            text_format(out, "&#%d;", *special);
        else
            text_add_char(out, *string);
    }
}

static void draw_text(Text *out, int x, int y, const char *attributes, const char *string) {
    text_format(out, "<text x=\"%d\" y=\"%d\" %s>", x, y, attributes);
    add_escaped(out, string);
    text_add(out, "</text>\n");
}

static int count_characters(const char *string) {
    int count = 0;
    for (Span rest = span_of(string); rest.length > 0; count++)
        rest = span_from(rest, max_int(1, grapheme_length(rest)));
    return count;
}

/* The largest size up to `size` at which it fits, a letter being at most 0.6 of that wide. */
static int fitting_size(const char *string, int size, int room) {
    return max_int(4, min_int(size, 5 * room / (3 * max_int(1, count_characters(string)))));
}

/* A rectangle for each run of cells in one zone. */
static void draw_floors(Text *out, const Picture *picture) {
    const Model *model = picture->model;
    text_add(out, "<g shape-rendering=\"crispEdges\">\n");
    for (int row = 0; row < model->height; row++)
        for (int column = 0, end; column < model->width; column = end) {
            const int zone = zone_at(picture, row, column);
            for (end = column + 1; end < model->width && zone_at(picture, row, end) == zone;)
                end++;
            if (zone == HOLE || picture->tints)
                text_format(out, "<path d=\"M%d %dh%dv%dH%dz\" fill=\"#%06x\"/>\n", column * CELL,
                            row * CELL, (end - column) * CELL, CELL, column * CELL,
                            zone == HOLE ? 0x5b6270 : picture->tints[zone]->rgb);
        }
    text_add(out, "</g>\n");
}

static void draw_rules(Text *out, const Model *model) {
    text_add(out, "<path stroke=\"" INK "\" stroke-opacity=\"0.28\" d=\"");
    for (int row = 1; row < model->height; row++)
        text_format(out, "M0 %dh%d", row * CELL, model->width * CELL);
    for (int column = 1; column < model->width; column++)
        text_format(out, "M%d 0v%d", column * CELL, model->height * CELL);
    text_add(out, "\"/>\n");
}

static void draw_walls(Text *out, const Picture *picture) {
    const Model *model = picture->model;
    text_add(out, "<path fill=\"none\" stroke=\"" INK "\" stroke-width=\"3\" "
                  "stroke-linecap=\"square\" d=\"");
    text_format(out, "M0 0h%dv%dH0z", model->width * CELL, model->height * CELL);
    for (int cell = 0; cell < model->cell_count; cell++) {
        const int row = cell / model->width, column = cell % model->width;
        if (row > 0 && picture->zones[cell] != picture->zones[cell - model->width])
            text_format(out, "M%d %dh%d", column * CELL, row * CELL, CELL);
        if (column > 0 && picture->zones[cell] != picture->zones[cell - 1])
            text_format(out, "M%d %dv%d", column * CELL, row * CELL, CELL);
    }
    text_add(out, "\"/>\n");
}

/* A given star is black and a found one blue; without colour, the given has a ring. */
static void draw_symbol(Text *out, const Picture *picture, int cell, int symbol, bool is_full) {
    const Model *model = picture->model;
    const int x = cell % model->width * CELL + CELL / 2, y = cell / model->width * CELL + CELL / 2;
    const bool is_given = model->puzzle->givens[cell] >= 0;
    const char *ink = is_given ? INK : FOUND_INK;
    if (is_written_as(&model->symbols, symbol, "*")) {
        text_format(out,
                    "<path fill=\"%s\" d=\"M%d %dl4.1 10.3 11.1.8-8.5 7.1 2.7 10.8-9.4-5.9-9.4 5.9 "
                    "2.7-10.8-8.5-7.1 11.1-.8z\"/>\n",
                    ink, x, y - 15);
        if (is_given)
            text_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"19\" fill=\"none\" stroke=\"%s\"/>\n",
                        x, y, ink);
    } else if (!is_written_as(&model->symbols, symbol, "-")) {
        Text glyph = text_new(out->scope);
        symbol_write(&glyph, &model->symbols, symbol);
        const int size = fitting_size(glyph.bytes, 28, CELL - 14);
        draw_text(out, x, y + size * 9 / 25,
                  format_string(out->scope, "font-size=\"%d\" fill=\"%s\"%s", size, ink,
                                is_given ? " font-weight=\"bold\"" : ""),
                  glyph.bytes);
    } else if (is_given || !is_full) {
        text_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"3\" fill=\"%s\"/>\n", x, y, ink);
    }
}

/* A region is named where walls cannot show it, and when marks invite talk about it. */
static void draw_labels(Text *out, const Picture *picture, bool has_marks) {
    const Model *model = picture->model;
    for (int cell = 0; cell < model->cell_count; cell++) {
        if (!picture->starts_piece[cell])
            continue;
        const int region = picture->zones[cell];
        const char *label = model->puzzle->labels[region];
        if (picture->pieces[region] > 1 || has_marks)
            draw_text(out, cell % model->width * CELL + 5, cell / model->width * CELL + 13,
                      format_string(out->scope, "font-size=\"%d\" text-anchor=\"start\"",
                                    fitting_size(label, 11, CELL - 8)),
                      label);
    }
}

static void draw_grid(Text *out, const Picture *picture, const int *grid) {
    const Model *model = picture->model;
    bool is_full = true, has_marks = false;
    draw_floors(out, picture);
    draw_rules(out, model);
    for (int cell = 0; cell < model->cell_count; cell++) {
        is_full &= grid[cell] != UNDECIDED;
        has_marks |= picture->marked[cell];
        if (picture->marked[cell])
            text_format(out,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"7\" fill=\"#fff\" "
                        "fill-opacity=\"0.55\" stroke=\"" MARK_INK "\" stroke-width=\"2\"/>\n",
                        cell % model->width * CELL + 4, cell / model->width * CELL + 4, CELL - 8,
                        CELL - 8);
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        if (grid[cell] >= 0)
            draw_symbol(out, picture, cell, grid[cell], is_full);
    draw_labels(out, picture, has_marks && !picture->grids[1]);
    draw_walls(out, picture);
}

static void draw_heading(Text *out, int width, int y, int size, const char *weight,
                         const char *words) {
    draw_text(out, width / 2, y,
              format_string(out->scope, "font-size=\"%d\" font-weight=\"%s\"",
                            fitting_size(words, size, width - MARGIN), weight),
              words);
}

void draw_svg(Text *out, const Picture *picture) {
    const int count = picture->grids[1] ? 2 : 1, step = picture->model->width * CELL + 2 * MARGIN;
    const int top = MARGIN + (picture->title ? TITLE_HEIGHT : 0);
    const int bottom = top + picture->model->height * CELL;
    const int width = count * step,
              height = bottom + MARGIN + (picture->caption ? CAPTION_HEIGHT : 0);
    const int shown_width = min_int(width, PAGE_WIDTH);
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
                "text-anchor=\"middle\" fill=\"" INK "\">\n"
                "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                shown_width, (height * shown_width + width - 1) / width, width, height, width,
                height);
    if (picture->title)
        draw_heading(out, width, MARGIN + 20, 20, "bold", picture->title);
    for (int i = 0; i < count; i++) {
        text_format(out, "<g transform=\"translate(%d %d)\">\n", i * step + MARGIN, top);
        draw_grid(out, picture, picture->grids[i]);
        text_add(out, "</g>\n");
    }
    if (picture->caption)
        draw_heading(out, width, bottom + CAPTION_HEIGHT, 15, "normal", picture->caption);
    text_add(out, "</svg>\n");
}
