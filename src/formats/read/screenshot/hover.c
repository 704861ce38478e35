/* A game darkens or lightens the cell under the pointer, which then looks like a region of its own.
 * Where walls are wider than other lines, they tell: a cell that is alone with its colour belongs
 * to the neighbours from which no wall parts it. Otherwise only the count of regions can. There
 * must be one too many, and one way alone to mend that by taking a cell for a shade of another. */
#include "formats/read/screenshot/board.h"
#include "model/puzzle/geometry.h"

#include <math.h>
#include <stdlib.h>

/* The distance from a true shade: in a clean picture, and at the most. */
enum { NEAR_SHADE = 5, FAR_SHADE = 14 };

/* In cells: how far from its middle a line reaches at most. */
static const double reach = 0.14;

/* The mean along the middle of the cell's far side, that many pixels after the line. */
static double lightness_after(const Board *board, Axis axis, const int *cell, int pixels) {
    enum { PLACES = 8 };
    const double place = cell[axis] + 1 + pixels / board->pitch[axis];
    double sum = 0;
    for (int i = 0; i < PLACES; i++)
        sum += board->image->lightness[pixel_at(board, axis, place,
                                                cell[!axis] + 0.25 + 0.5 * i / (PLACES - 1))];
    return sum / PLACES;
}

/* Scaling and compression spread a line's ink, but keep its amount. So a width is the sum, across
 * the line, of how far each pixel has gone from its cell's lightness towards the ink's. That is
 * taken for black, or for white if the line is lighter than both cells. */
double line_width(const Board *board, Axis axis, int cell) {
    const int at[AXES] = {cell % board->count[AXIS_X], cell / board->count[AXIS_X]};
    const int far = max_int(2, (int)(reach * board->pitch[axis]));
    const double before = lightness_after(board, axis, at, -far),
                 after = lightness_after(board, axis, at, far);
    const bool is_light = lightness_after(board, axis, at, 0) > fmax(before, after);
    double width = 0;
    for (int pixels = 1 - far; pixels < far && at[axis] + 1 < board->count[axis]; pixels++) {
        const double plain = pixels < 0 ? before : pixels > 0 ? after : (before + after) / 2;
        width += (lightness_after(board, axis, at, pixels) - plain) /
                 (is_light ? 256 - plain : -1 - plain);
    }
    return fmax(0, width);
}

/* The line between two neighbours. */
typedef struct {
    int cells[2];
    double width;
    bool parts_classes;
} Border;

typedef struct {
    Scope *scope;
    Position position;
    const Board *board;
    const Paint *paint;
    int *sizes; /* of the classes */
    VECTOR(Border) borders;
    double thin, thick; /* the usual widths within a class, and between two */
    int hovered, host;  /* a cell, and a neighbour whose region it is in; or NO_SITE */
} Survey;

static unsigned char blended(int channel, int towards, int percent) {
    return (unsigned char)min_int(255, channel + (towards - channel) * percent / 100);
}

/* Whether a cell's colour is near one that dimming, brightening or a white veil makes of another's.
 */
static bool is_shade(const Survey *survey, int cell, int other, double tolerance) {
    const Colour plain = survey->paint->colours[other];
    for (int towards = 0; towards <= 255; towards += 255)
        for (int percent = towards ? 0 : -30; percent <= 50; percent++) {
            const Colour shade = {blended(plain.red, towards, percent),
                                  blended(plain.green, towards, percent),
                                  blended(plain.blue, towards, percent)};
            if (colour_distance(survey->paint->colours[cell], shade) <= tolerance)
                return true;
        }
    return false;
}

static bool is_alone(const Survey *survey, int cell) {
    return survey->sizes[survey->paint->classes[cell]] == 1;
}

/* Those within a class come first, and each kind in order of width. */
static int compare_borders(const void *first, const void *second) {
    const Border *a = first, *b = second;
    return a->parts_classes != b->parts_classes ? a->parts_classes - b->parts_classes
                                                : (a->width > b->width) - (a->width < b->width);
}

static void survey_borders(Survey *survey) {
    const int width = survey->board->count[AXIS_X], count = board_cells(survey->board);
    const int *classes = survey->paint->classes;
    int inner = 0;
    for (int line = 0; line < AXES * count; line++) {
        const Axis axis = (Axis)(line % AXES);
        const int cell = line / AXES, next = cell + (axis ? width : 1);
        if (axis ? next >= count : next % width == 0)
            continue;
        PUSH(survey->scope, survey->borders,
             (Border){{cell, next},
                      line_width(survey->board, axis, cell),
                      classes[cell] != classes[next]});
        inner += classes[cell] == classes[next];
    }
    Border *borders = survey->borders.items;
    qsort(borders, (size_t)survey->borders.count, sizeof *borders, compare_borders);
    survey->thin = inner > 0 ? borders[(inner - 1) / 2].width : 0;
    survey->thick =
        inner < survey->borders.count ? borders[(inner + survey->borders.count - 1) / 2].width : 0;
}

/* 0 for the usual line, and 1 for the usual wall. */
static double wall_share(const Survey *survey, const Border *border) {
    return (border->width - survey->thin) / (survey->thick - survey->thin);
}

/* The two kinds of line must differ, and no more than a few be of a width in between. */
static bool has_walls(const Survey *survey) {
    if (survey->thick < 1.4 * survey->thin + 0.4)
        return false;
    int misfits = 0;
    FOR_EACH (const Border, border, survey->borders)
        misfits += border->parts_classes ? wall_share(survey, border) < 0.5
                                         : wall_share(survey, border) > 0.5;
    return misfits <= DIRECTIONS + survey->borders.count / 50;
}

_Noreturn static void refuse_pair(const Survey *survey, const int *cells, const char *reason) {
    fail_at(survey->scope, survey->position,
            "it is unclear whether %s and %s are in one region: %s",
            cell_name(survey->scope, survey->board->count[AXIS_X], cells[0]),
            cell_name(survey->scope, survey->board->count[AXIS_X], cells[1]), reason);
}

static const char highlighted[] = "one may be highlighted; move the pointer off the board";

/* The end of the border that may be the other one under the pointer, or NO_SITE. */
static int shaded_end(const Survey *survey, const Border *border, double tolerance) {
    for (int end = 0; end < 2; end++)
        if (is_alone(survey, border->cells[end]) &&
            is_shade(survey, border->cells[end], border->cells[!end], tolerance))
            return border->cells[end];
    return NO_SITE;
}

/* There is one pointer, so all the borders that speak of it must agree. */
static void note_hover(Survey *survey, const Border *border, int cell) {
    const int *classes = survey->paint->classes;
    const int host = border->cells[0] + border->cells[1] - cell;
    if (cell == NO_SITE || (survey->hovered != NO_SITE &&
                            (survey->hovered != cell || classes[survey->host] != classes[host])))
        refuse_pair(survey, border->cells, highlighted);
    survey->hovered = cell;
    survey->host = host;
}

static void judge_by_walls(Survey *survey, const Border *border) {
    if (!border->parts_classes && wall_share(survey, border) > 0.85)
        refuse_pair(survey, border->cells, "they have one colour, but a wall between them");
    if (border->parts_classes && wall_share(survey, border) < 0.3)
        note_hover(survey, border, shaded_end(survey, border, FAR_SHADE));
}

/* The cell must be a shade of just one class. */
static void judge_by_count(Survey *survey, const Border *border) {
    const int cell = shaded_end(survey, border, NEAR_SHADE);
    int plain = 0;
    for (int other = 0; cell != NO_SITE && other < board_cells(survey->board); other++)
        plain += other != cell && survey->paint->classes[other] == other &&
                 is_shade(survey, cell, other, NEAR_SHADE);
    if (cell != NO_SITE)
        note_hover(survey, border, plain == 1 ? cell : NO_SITE);
}

/* A cell that has no neighbour of its own class, and is a shade of one that it has, may be under
 * the pointer even if it looks like a cell elsewhere. Only walls, or a count of regions that needs
 * it for one, clear it. */
static void require_no_suspect(const Survey *survey, bool is_count_right) {
    bool *has_like = NEW_ARRAY(survey->scope, bool, board_cells(survey->board));
    FOR_EACH (const Border, border, survey->borders)
        if (!border->parts_classes)
            has_like[border->cells[0]] = has_like[border->cells[1]] = true;
    FOR_EACH (const Border, border, survey->borders)
        for (int end = 0; end < 2; end++) {
            const int cell = border->cells[end];
            if (!has_like[cell] && !(is_count_right && is_alone(survey, cell)) &&
                is_shade(survey, cell, border->cells[!end], NEAR_SHADE))
                refuse_pair(survey, border->cells, highlighted);
        }
}

void undo_hover(Scope *scope, const Board *board, Paint *paint, int wanted, Position position) {
    Survey survey = {scope,
                     position,
                     board,
                     paint,
                     .sizes = NEW_ARRAY(scope, int, board_cells(board)),
                     .hovered = NO_SITE};
    survey_borders(&survey);
    int class_count = 0;
    for (int cell = 0; cell < board_cells(board); cell++)
        class_count += survey.sizes[paint->classes[cell]]++ == 0;
    const bool is_walled = has_walls(&survey);
    if (is_walled || (wanted > 0 && class_count == wanted + 1))
        FOR_EACH (const Border, border, survey.borders)
            (is_walled ? judge_by_walls : judge_by_count)(&survey, border);
    else
        require_no_suspect(&survey, class_count == wanted);
    if (survey.hovered != NO_SITE)
        paint->classes[survey.hovered] = paint->classes[survey.host];
}
