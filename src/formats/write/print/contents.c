/* What is written in the cells of a printed grid, between them and at their corners. */
#include "formats/write/print/plate.h"

#include <math.h>
#include <string.h>

enum { SYMBOL_SIZE = 28, CLUE_SIZE = 26, SIGN_SIZE = 16, LABEL_SIZE = 12, ROOM = CELL - 10 };

static bool is_dark(const CellView *view) {
    return view->is_hole || view->figure == FIGURE_FILLED || (view->tint && view->tint->is_dark);
}

static int ink_on(const Scene *scene, const CellView *view, bool is_given) {
    return is_dark(view) ? WHITE : is_given ? scene->inks->given : scene->inks->found;
}

/* Without colour, a given is told by its bold type, or by a ring if it is a star. */
static void draw_symbol(const Scene *scene, const CellView *view, Point centre, double size) {
    const int ink = ink_on(scene, view, view->is_given);
    draw_figure(scene, view->figure, centre, size, ink);
    if (view->figure == FIGURE_NONE) {
        const bool makes_room = scene->picture->clues.has_labels;
        draw_words(scene->drawing, moved(centre, 0, makes_room ? 3 : 0),
                   (Font){.ink = ink,
                          .size = size * (SYMBOL_SIZE - 3 * makes_room),
                          .is_bold = view->is_given},
                   size * ROOM, view->text);
    } else if (is_star(view->figure) && view->is_given) {
        path_circle(scene->drawing, centre, 19);
        paint_path(scene->drawing, stroke_with(ink, 1, CAP_ROUND));
    }
}

/* Up to four entries of a list stand around the middle, as in Tapa. */
static void draw_entries(const Scene *scene, Point centre, Font font, double room,
                         const char *text) {
    static const Point places[3][4] = {
        {{-5, -5}, {5, 5}}, {{-6, -4}, {6, -4}, {0, 6}}, {{0, -7}, {-7, 0}, {7, 0}, {0, 7}}};
    int count = 1;
    for (const char *at = text; (at = strchr(at, ',')); at++)
        count++;
    if (count == 1 || count > 4 || strchr(text, ' ')) {
        draw_words(scene->drawing, centre, font, room, text);
        return;
    }
    const double scale = room / 23;
    Span rest = span_of(text);
    font.size = fmin(font.size, room * (count == 2 ? 0.55 : 0.47));
    for (const Point *place = places[count - 2]; place < places[count - 2] + count; place++)
        draw_words(scene->drawing, moved(centre, scale * place->x, scale * place->y), font,
                   room / 2, span_string(scene->picture->scope, span_cut(&rest, ',')));
}

/* A number has its arrow above it or, if that points up or down, to its right. */
static void draw_inscription(const Scene *scene, Inscription inscription, Point centre, double size,
                             int ink) {
    const Figure figure = inscription.figure;
    const Offset way = inscription.way;
    const bool has_arrow = *way_arrow(way), has_both = has_arrow && *inscription.text;
    const bool is_hollow = figure == FIGURE_WHITE_STONE || figure == FIGURE_WHITE_SQUARE ||
                           figure == FIGURE_WHITE_TRIANGLE;
    const bool is_solid = figure == FIGURE_BLACK_STONE || figure == FIGURE_BLACK_SQUARE ||
                          figure == FIGURE_BLACK_TRIANGLE || figure == FIGURE_BLACK_WEDGE;
    const bool is_coloured = inscription.lettering && ink != WHITE;
    const bool is_white = is_hollow || (!is_solid && ink == WHITE) ||
                          (is_coloured && !inscription.lettering->colour.is_dark);
    ink = is_coloured ? inscription.lettering->colour.rgb : ink;
    const int text_ink = figure == FIGURE_NONE ? ink : is_white ? scene->inks->given : WHITE;
    draw_figure(scene, figure, centre, has_both ? 1.25 * size : size, ink);
    size *= figure && has_both ? 0.8 : 1;
    const Point aside = way.rows == 0 ? (Point){0, -size} : (Point){size, 0};
    if (has_arrow)
        draw_way(scene, has_both ? moved(centre, 13 * aside.x, 13 * aside.y) : centre, way,
                 size * (has_both ? (way.rows && way.columns ? 18 : 24)
                         : figure ? 22
                                  : 32),
                 text_ink);
    draw_entries(scene, has_both ? moved(centre, -5 * aside.x, -5 * aside.y) : centre,
                 (Font){.ink = text_ink,
                        .size = size * (has_both ? 24
                                        : figure ? 20
                                                 : CLUE_SIZE)},
                 size * (figure || has_both ? 26 : ROOM), inscription.text);
}

/* Each number stands on its own side of a cross. */
static void draw_compass(const Scene *scene, int cell) {
    const Point centre = centre_of_cell(scene, cell);
    const int ink = ink_on(scene, &scene->view.cells[cell], true);
    bool is_there = false;
    for (int side = 0; side < DIRECTIONS; side++) {
        const Offset out = direction_offset((Direction)side);
        const char *text = scene->picture->clues.quarters[side][cell];
        is_there |= text != NULL;
        draw_words(scene->drawing, moved(centre, 14 * out.columns, 14 * out.rows),
                   (Font){.ink = ink, .size = 16}, 16, text);
    }
    for (int rise = -HALF_CELL; is_there && rise <= HALF_CELL; rise += CELL)
        path_segment(scene->drawing, moved(centre, -HALF_CELL, rise),
                     moved(centre, HALF_CELL, -rise));
    paint_path(scene->drawing, stroke_with(ink, 1, CAP_ROUND));
}

/* The clue that looks right stands above the diagonal, and the one that looks down below it. */
static void draw_split_hole(const Scene *scene, int cell) {
    const Point centre = centre_of_cell(scene, cell);
    const Font font = {.ink = WHITE, .size = 16, .is_bold = true};
    path_segment(scene->drawing, moved(centre, 2 - HALF_CELL, 2 - HALF_CELL),
                 moved(centre, HALF_CELL - 2, HALF_CELL - 2));
    paint_path(scene->drawing, stroke_with(WHITE, 1.2, CAP_ROUND));
    draw_words(scene->drawing, moved(centre, 10, -10), font, 22,
               scene->picture->clues.across[cell]);
    draw_words(scene->drawing, moved(centre, -10, 10), font, 22, scene->picture->clues.down[cell]);
}

/* A clue's label breaks the outline of its cage. A region's stands under it. */
static void draw_labels(const Scene *scene, int cell) {
    const Picture *picture = scene->picture;
    const char *label = picture->clues.labels[cell];
    const CellView *view = &scene->view.cells[cell];
    const int reach = HALF_CELL - 3 * view->is_marked;
    const Spot spot = spot_of_cell(picture->model, cell);
    const bool is_covered = inscription_at(picture, (Spot){spot.y - 1, spot.x - 1}).text != NULL;
    const Point corner = moved(point_of_spot(scene, spot), 10 * is_covered - reach, -reach);
    Font font = {ink_on(scene, view, true), LABEL_SIZE - 1, false, ANCHOR_START};
    draw_words(scene->drawing, moved(corner, 5, label ? 2 * reach - 9 : 9), font, ROOM,
               picture->region_labels[cell]);
    if (!label)
        return;
    const bool is_caged = picture->clues.cages[0] && picture->clues.cages[0][cell] != NO_CAGE;
    if (picture->clues.label_colours[cell] && !is_dark(view))
        font.ink = picture->clues.label_colours[cell]->rgb;
    font.size = is_caged ? LABEL_SIZE : picture->writes_in_cells ? 13 : 20;
    if (is_caged && !is_dark(view)) {
        path_rectangle(scene->drawing, moved(corner, 2, 2),
                       fmin(words_width(label, font.size), ROOM) + 3, font.size);
        paint_path(scene->drawing, fill_with(floor_of(scene, cell)));
    }
    draw_words(scene->drawing, moved(corner, is_caged ? 3.5 : 5, 2 + !is_caged + font.size / 2),
               font, ROOM, label);
}

/* Its words fill a square, row by row, as pencil marks do. */
static void draw_note(const Scene *scene, const char *note, Point centre, double room, int ink) {
    int count = 0, columns = 1;
    for (Span rest = span_of(note); span_cut_word(&rest).length > 0;)
        count++;
    while (columns * columns < count)
        columns++;
    columns -= columns > 1 && strchr(note, ':');
    const int rows = (count + columns - 1) / columns;
    const double width = room / columns, height = fmin(room / rows, 14);
    Span rest = span_of(note);
    for (int i = 0; i < count; i++) {
        const int row = i / columns, column = i % columns;
        draw_words(scene->drawing,
                   moved(centre, (column - (columns - 1) / 2.0) * width,
                         (row - (rows - 1) / 2.0) * height),
                   (Font){.ink = ink, .size = height}, width,
                   span_string(scene->picture->scope, span_cut_word(&rest)));
    }
}

static void draw_line_note(const Scene *scene, const LineView *line) {
    if (!line->note)
        return;
    const Point centre = point_of_spot(scene, line->middle);
    path_circle(scene->drawing, centre, 8);
    paint_path(scene->drawing, fill_with(WHITE));
    const char *cross = line->state == LINE_CROSSED_OUT ? "×" : "";
    draw_note(scene, format_string(scene->picture->scope, "%s%s", cross, line->note), centre, 20,
              scene->inks->mark);
}

/* A clue that shares its cell with a symbol moves to the top right corner. Text breaks a line. */
static void draw_cell(const Scene *scene, int cell) {
    const Picture *picture = scene->picture;
    const Point centre = centre_of_cell(scene, cell);
    const Inscription clue = inscription_at(picture, spot_of_cell(picture->model, cell));
    const Inscription back = picture->clues.backs[cell];
    const CellView *view = &scene->view.cells[cell];
    const bool is_blank = view->figure == FIGURE_BLANK;
    const bool is_shared = view->text && !is_blank && view->figure != FIGURE_FILLED;
    const bool has_text =
        is_shared ? view->figure == FIGURE_NONE : clue.text && (*clue.text || *way_arrow(clue.way));
    if ((has_text || view->further) && picture->has_lines_through) {
        path_circle(scene->drawing, centre, clue.figure ? 16 : 14);
        paint_path(scene->drawing, fill_with(floor_of(scene, cell)));
    }
    draw_figure(scene, back.figure, centre, 1.2,
                back.lettering ? back.lettering->pale.rgb : scene->inks->faint);
    const bool has_two = picture->has_symbols && (view->further || picture->writes_layers);
    if (is_shared)
        draw_symbol(scene, view, has_two ? moved(centre, -9, -7) : centre, has_two ? 0.8 : 1);
    draw_words(scene->drawing, has_two ? moved(centre, 10, 9) : centre,
               (Font){ink_on(scene, view, view->is_further_given), has_two ? 20 : SYMBOL_SIZE,
                      view->is_further_given, ANCHOR_MIDDLE},
               has_two ? HALF_CELL : ROOM, view->further);
    if (is_split(picture, cell))
        draw_split_hole(scene, cell);
    draw_compass(scene, cell);
    if (clue.text)
        draw_inscription(scene, clue, is_shared ? moved(centre, 15, -15) : centre,
                         is_shared       ? 0.42
                         : !clue.is_sign ? 1
                         : *clue.text    ? 0.7
                                         : 0.4,
                         ink_on(scene, view, true));
    else if (is_blank && (view->is_given || !scene->view.is_full))
        draw_symbol(scene, view, centre, 1);
    if (view->note && (view->text || clue.text))
        draw_note(scene, view->note, moved(centre, 15, 15), 14,
                  is_dark(view) ? WHITE : scene->inks->mark);
    else if (view->note)
        draw_note(scene, view->note, centre, ROOM - 4, ink_on(scene, view, false));
    draw_labels(scene, cell);
}

static void draw_pointer(const Scene *scene, Point centre, Direction direction, int ink) {
    const Offset way = direction_offset(direction);
    const Point back = moved(centre, -3.5 * way.columns, -3.5 * way.rows);
    for (int pass = 0; pass < 2; pass++) {
        path_segment(scene->drawing, moved(back, 7 * way.rows, 7 * way.columns),
                     moved(centre, 4.5 * way.columns, 4.5 * way.rows));
        path_line(scene->drawing, moved(back, -7 * way.rows, -7 * way.columns));
        paint_path(scene->drawing,
                   pass ? stroke_with(ink, 2.5, CAP_ROUND) : stroke_with(WHITE, 9, CAP_ROUND));
    }
}

/* Each stands on white, which breaks the rule or wall under it. A corner's number has a ring. */
static void draw_sign(const Scene *scene, Spot spot, Inscription sign) {
    const Point centre = point_of_spot(scene, spot);
    const int ink = scene->inks->given;
    const int colour = sign.lettering ? sign.lettering->colour.rgb : ink;
    if (sign.is_pointer) {
        draw_pointer(scene, centre, sign.direction, colour);
    } else if (sign.figure != FIGURE_NONE) {
        draw_inscription(scene, sign, centre, *sign.text ? 0.7 : 0.4, ink);
    } else {
        const char *text = inscription_text(scene->picture, sign);
        const double radius = !is_corner(spot) ? 9 : strchr(text, ',') ? 16 : 13;
        path_circle(scene->drawing, centre, radius);
        paint_path(scene->drawing,
                   (Paint){.fill = WHITE, .stroke = ink, .width = is_corner(spot) ? 1.5 : 0});
        draw_entries(scene, centre,
                     (Font){.ink = colour, .size = SIGN_SIZE + 6 * is_gap(spot), .is_bold = true},
                     2 * radius - (strchr(text, ',') ? 8 : 4) * is_corner(spot), text);
    }
}

static void draw_ray(const Scene *scene, const Ray *ray) {
    const Point centre = centre_of_cell(scene, ray->cell);
    const Offset step = ray->step;
    draw_way(scene, moved(centre, -31 * step.columns, -31 * step.rows), step, 12,
             scene->inks->given);
    draw_words(scene->drawing, moved(centre, -46 * step.columns, -46 * step.rows),
               (Font){.ink = scene->inks->given, .size = 17}, 22, ray->text);
}

void draw_contents(const Scene *scene) {
    const Model *model = scene->picture->model;
    for (int cell = 0; cell < model->cell_count; cell++)
        draw_cell(scene, cell);
    FOR_EACH (const Ray, ray, scene->picture->clues.rays)
        draw_ray(scene, ray);
    for (int index = 0; index < count_spots(model); index++) {
        const Spot spot = spot_at(model, index);
        const Inscription sign = inscription_at(scene->picture, spot);
        if (sign.text && (is_gap(spot) || is_corner(spot)))
            draw_sign(scene, spot, sign);
        draw_line_note(scene, &scene->view.spots[index].line);
        draw_line_note(scene, &scene->view.spots[index].border);
    }
    FOR_EACH (const LineView, slant, scene->view.slants)
        draw_line_note(scene, slant);
}
