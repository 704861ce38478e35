
#include "formats/write/print/plate.h"

#include <math.h>

enum { TITLE_HEIGHT = 36, NOTE_HEIGHT = 22, NOTE_SIZE = 15, ENTRY_GAP = 10 };

static const Inks colour_inks = {.given = 0x1f2430,
                                 .found = 0x1d4fa3,
                                 .mark = 0xd22d2d,
                                 .faint = 0x6f7683,
                                 .rule = 0xa3a8b1,
                                 .hole = 0x5b6270,
                                 .shade = {{0x24406f, 0x1f2430}, {0x6482b8, 0x7b8290}},
                                 .path = 0xd3d6db,
                                 .line = 0xd2b8ee,
                                 .light = 0xffd34d,
                                 .leaf = 0x2f8f4e};

/* No two inks are the same, so an ink still says what it is for. */
static const Inks grey_inks = {.given = 0x000000,
                               .found = 0x3c3c3c,
                               .mark = 0x101010,
                               .faint = 0x707070,
                               .rule = 0x9a9a9a,
                               .hole = 0x8a8a8a,
                               .shade = {{0x3c3c3c, 0x000000}, {0x777777, 0x555555}},
                               .path = 0xd6d6d6,
                               .line = 0xbcbcbc,
                               .light = WHITE,
                               .leaf = 0x707070};

static Font font_of_entry(const Inks *inks, const Margin *margin, int depth) {
    const bool is_number = holds_numbers(margin, depth);
    return (Font){.ink = is_number ? inks->faint : inks->given,
                  .size = is_number           ? 16
                          : margin->has_lists ? 22
                                              : 26};
}

/* How far the entries at one depth reach from those inside them. */
static double band_width(const Inks *inks, const Margin *margin, Direction side, int depth) {
    const double size = font_of_entry(inks, margin, depth).size;
    double widest = size * 0.8;
    for (int line = 0; line < margin->lines && direction_offset(side).columns; line++)
        if (margin_entry(margin, line, depth))
            widest = fmax(widest, words_width(margin_entry(margin, line, depth), size));
    return widest + ENTRY_GAP;
}

static double margin_width(const Inks *inks, const Picture *picture, Direction side) {
    double width = picture->margins[side].depth > 0 ? ENTRY_GAP / 2 : 0;
    for (int depth = 0; depth < picture->margins[side].depth; depth++)
        width += band_width(inks, &picture->margins[side], side, depth);
    return width;
}

static void draw_margin(const Scene *scene, Direction side) {
    const Model *model = scene->picture->model;
    const Margin *margin = &scene->picture->margins[side];
    const Offset out = direction_offset(side);
    double reach = ENTRY_GAP / 2.0;
    for (int depth = 0; depth < margin->depth; depth++) {
        const double band = band_width(scene->inks, margin, side, depth), far = reach + band / 2;
        for (int line = 0; line < margin->lines; line++) {
            const Spot rim = out.rows ? (Spot){(out.rows + 1) * model->height, 2 * line + 1}
                                      : (Spot){2 * line + 1, (out.columns + 1) * model->width};
            const Tint *colour = margin->colours.items[depth * margin->lines + line];
            Font font = font_of_entry(scene->inks, margin, depth);
            font.ink = colour ? colour->rgb : font.ink;
            draw_words(scene->drawing,
                       moved(point_of_spot(scene, rim), far * out.columns, far * out.rows), font,
                       out.rows ? CELL - 6 : band, margin_entry(margin, line, depth));
        }
        reach += band;
    }
}

static void add_note(Drawing *plate, int ink, const char *note) {
    if (!note)
        return;
    draw_words(plate, (Point){plate->width / 2, plate->height + 4},
               (Font){.ink = ink, .size = NOTE_SIZE}, plate->width - PLATE_BORDER, note);
    plate->height += NOTE_HEIGHT;
}

/* Its shapes from left to right, in as many shelves as the plate's width needs. */
static void add_bank(Drawing *plate, const Inks *inks, const Clue *bank, double left) {
    enum { BLOCK = 15 };
    Point corner = {left, plate->height - 4};
    int rows = 1;
    for (int entry = 0; entry < bank->value_count; entry++) {
        const ShapeCells shape = bank_shape(plate->scope, bank, entry);
        const Offset size = shape.count ? shape_size(shape) : (Offset){1, 1};
        if (corner.x > left && corner.x + size.columns * BLOCK > plate->width - PLATE_BORDER) {
            corner = (Point){left, corner.y + (rows + 0.7) * BLOCK};
            rows = 1;
        }
        FOR_EACH (const Offset, cell, shape)
            path_rectangle(plate, moved(corner, cell->columns * BLOCK, cell->rows * BLOCK), BLOCK,
                           BLOCK);
        paint_path(plate, (Paint){.fill = inks->given, .stroke = WHITE, .width = 1});
        draw_words(plate, moved(corner, BLOCK / 2.0, BLOCK / 2.0),
                   (Font){.ink = inks->given, .size = BLOCK}, BLOCK, shape.count ? NULL : "?");
        rows = max_int(rows, size.rows);
        corner.x += (size.columns + 0.7) * BLOCK;
        plate->width = fmax(plate->width, corner.x);
    }
    plate->height = ceil(corner.y + rows * BLOCK + PLATE_BORDER);
}

Drawing *draw_plate(Scope *scope, const Picture *picture, const Style *style) {
    const Model *model = picture->model;
    const Inks *inks = style->monochrome ? &grey_inks : &colour_inks;
    const Point origin = {ceil(PLATE_BORDER + margin_width(inks, picture, DIRECTION_LEFT)),
                          ceil(PLATE_BORDER + margin_width(inks, picture, DIRECTION_UP))};
    const double width = origin.x + model->width * CELL + PLATE_BORDER +
                         ceil(margin_width(inks, picture, DIRECTION_RIGHT));
    const int count = picture->grids[1] ? 2 : 1;
    Drawing *plate = drawing_new(scope, count * width,
                                 origin.y + model->height * CELL + PLATE_BORDER +
                                     ceil(margin_width(inks, picture, DIRECTION_DOWN)));
    for (int i = 0; i < count; i++) {
        const Scene scene = {plate, picture, inks, view_of(picture, picture->grids[i]),
                             moved(origin, i * width, 0)};
        draw_underlay(&scene);
        draw_contents(&scene);
        for (int side = 0; side < DIRECTIONS; side++)
            draw_margin(&scene, (Direction)side);
    }
    FOR_EACH (const Clue *, bank, picture->clues.banks) {
        if (picture->clues.banks.count > 1)
            add_note(plate, inks->given, model->clue_kinds.items[(*bank)->kind].name);
        add_bank(plate, inks, *bank, origin.x);
    }
    FOR_EACH (const char *, sentence, picture->legend)
        add_note(plate, inks->given, *sentence);
    add_note(plate, inks->given, picture->caption);
    return plate;
}

Drawing *entitle_plate(Scope *scope, const Drawing *plate, const char *title,
                       const char *footnote) {
    const double top = title ? TITLE_HEIGHT : 0;
    Drawing *whole = drawing_new(scope, plate->width, top + plate->height);
    draw_words(whole, (Point){whole->width / 2, PLATE_BORDER + 13},
               (Font){.size = 20, .is_bold = true}, whole->width - PLATE_BORDER, title);
    draw_part(whole, plate, (Point){0, top}, 1);
    add_note(whole, 0, footnote);
    return whole;
}
