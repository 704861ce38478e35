/* Where walls are wider than other lines, they tell: a cell that is alone with its colour belongs
 * to the neighbours from which no wall parts it. Otherwise only the count of regions can. There
 * must be one too many, and one way alone to mend that by taking a cell for a shade of another. */
#include "formats/read/screenshot/hover.h"

#include "formats/read/screenshot/line_widths.h"
#include "model/puzzle/geometry.h"

#include <math.h>
#include <stdlib.h>

/* The distance from a true shade: in a clean picture, and at the most. */
enum { NEAR_SHADE = 5, FAR_SHADE = 14 };

/* The line between two neighbours. */
typedef struct {
    int cells[2];
    double width;
} Border;

typedef struct {
    Scope *scope;
    Position position;
    int width, cell_count;
    Paint *paint;
    int *sizes; /* of the classes */
    VECTOR(Border) borders;
    double thin, thick; /* the usual widths within a class, and between two */
} Survey;

static unsigned char blended(int channel, int towards, int percent) {
    return (unsigned char)min_int(255, channel + (towards - channel) * percent / 100);
}

/* How far a colour is from the nearest that dimming, brightening or a white veil makes of another.
 */
static double distance_from_shade(Colour colour, Colour plain) {
    double least = INFINITY;
    for (int towards = 0; towards <= 255; towards += 255)
        for (int percent = towards ? 0 : -30; percent <= 50; percent++) {
            const Colour shade = {blended(plain.red, towards, percent),
                                  blended(plain.green, towards, percent),
                                  blended(plain.blue, towards, percent)};
            least = fmin(least, colour_distance(colour, shade));
        }
    return least;
}

static bool is_shade(const Survey *survey, int cell, int other, double tolerance) {
    const Colour *colours = survey->paint->colours;
    return distance_from_shade(colours[cell], colours[other]) <= tolerance;
}

static bool parts_classes(const Survey *survey, const Border *border) {
    return survey->paint->classes[border->cells[0]] != survey->paint->classes[border->cells[1]];
}

static bool is_alone(const Survey *survey, int cell) {
    return survey->sizes[survey->paint->classes[cell]] == 1;
}

static int compare_widths(const void *first, const void *second) {
    const double a = ((const Border *)first)->width, b = ((const Border *)second)->width;
    return (a > b) - (a < b);
}

/* The borders are in order of width. */
static double median_width(const Survey *survey, bool between_classes) {
    int rest = 0;
    FOR_EACH (const Border, border, survey->borders)
        rest += parts_classes(survey, border) == between_classes;
    FOR_EACH (const Border, border, survey->borders)
        if (parts_classes(survey, border) == between_classes && (rest -= 2) <= 0)
            return border->width;
    return 0;
}

static void survey_borders(Survey *survey, const Image *image, const Lattice *board) {
    const LineWidths widths = measure_lines(survey->scope, image, board);
    for (int cell = 0; cell < survey->cell_count; cell++) {
        survey->sizes[survey->paint->classes[cell]]++;
        if ((cell + 1) % survey->width != 0)
            PUSH(survey->scope, survey->borders,
                 (Border){{cell, cell + 1}, widths.after[AXIS_X][cell]});
        if (cell + survey->width < survey->cell_count)
            PUSH(survey->scope, survey->borders,
                 (Border){{cell, cell + survey->width}, widths.after[AXIS_Y][cell]});
    }
    qsort(survey->borders.items, (size_t)survey->borders.count, sizeof(Border), compare_widths);
    survey->thin = median_width(survey, false);
    survey->thick = median_width(survey, true);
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
        misfits += parts_classes(survey, border) ? wall_share(survey, border) < 0.5
                                                 : wall_share(survey, border) > 0.5;
    return misfits <= DIRECTIONS + survey->borders.count / 50;
}

_Noreturn static void refuse_pair(const Survey *survey, const int *cells, const char *reason) {
    fail_at(survey->scope, survey->position,
            "it is unclear whether %s and %s are in one region: %s",
            cell_name(survey->scope, survey->width, cells[0]),
            cell_name(survey->scope, survey->width, cells[1]), reason);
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

/* A cell, and a neighbour whose region it is in; or NO_SITE for both. */
typedef Pair Hover;

/* There is one pointer, so all the borders that speak of it must agree. */
static void note_hover(const Survey *survey, const Border *border, int cell, Hover *hover) {
    const int *classes = survey->paint->classes;
    const int other = border->cells[0] + border->cells[1] - cell;
    if (cell == NO_SITE || (hover->first != NO_SITE &&
                            (hover->first != cell || classes[hover->second] != classes[other])))
        refuse_pair(survey, border->cells, highlighted);
    *hover = (Hover){cell, other};
}

static Hover hover_by_walls(const Survey *survey) {
    Hover hover = {NO_SITE, NO_SITE};
    FOR_EACH (const Border, border, survey->borders) {
        const double share = wall_share(survey, border);
        if (!parts_classes(survey, border) && share > 0.85)
            refuse_pair(survey, border->cells, "they have one colour, but a wall between them");
        if (parts_classes(survey, border) && share < 0.3)
            note_hover(survey, border, shaded_end(survey, border, FAR_SHADE), &hover);
    }
    return hover;
}

/* How many classes but its own the cell may be a shade of. */
static int count_plain_colours(const Survey *survey, int cell) {
    int count = 0;
    for (int other = 0; other < survey->cell_count; other++)
        count += other != cell && survey->paint->classes[other] == other &&
                 is_shade(survey, cell, other, NEAR_SHADE);
    return count;
}

static Hover hover_by_count(const Survey *survey) {
    Hover hover = {NO_SITE, NO_SITE};
    FOR_EACH (const Border, border, survey->borders) {
        const int cell = shaded_end(survey, border, NEAR_SHADE);
        if (cell != NO_SITE)
            note_hover(survey, border, count_plain_colours(survey, cell) == 1 ? cell : NO_SITE,
                       &hover);
    }
    return hover;
}

/* A cell that has no neighbour of its own class, and is a shade of one that it has, may be under
 * the pointer even if it looks like a cell elsewhere. Only walls, or a count of regions that needs
 * it for one, clear it. */
static void require_no_suspect(const Survey *survey, bool is_count_right) {
    bool *has_like = NEW_ARRAY(survey->scope, bool, survey->cell_count);
    FOR_EACH (const Border, border, survey->borders)
        if (!parts_classes(survey, border))
            has_like[border->cells[0]] = has_like[border->cells[1]] = true;
    FOR_EACH (const Border, border, survey->borders)
        for (int end = 0; end < 2; end++) {
            const int cell = border->cells[end];
            if (!has_like[cell] && !(is_count_right && is_alone(survey, cell)) &&
                is_shade(survey, cell, border->cells[!end], NEAR_SHADE))
                refuse_pair(survey, border->cells, highlighted);
        }
}

void undo_hover(Scope *scope, const Image *image, const Lattice *board, Paint *paint, int wanted,
                Position position) {
    Survey survey = {.scope = scope,
                     .position = position,
                     .width = board->count[AXIS_X],
                     .cell_count = lattice_cells(board),
                     .paint = paint,
                     .sizes = NEW_ARRAY(scope, int, lattice_cells(board))};
    survey_borders(&survey, image, board);
    int class_count = 0;
    for (int cell = 0; cell < survey.cell_count; cell++)
        class_count += survey.sizes[cell] > 0;
    Hover hover = {NO_SITE, NO_SITE};
    if (has_walls(&survey))
        hover = hover_by_walls(&survey);
    else if (wanted > 0 && class_count == wanted + 1)
        hover = hover_by_count(&survey);
    else
        require_no_suspect(&survey, class_count == wanted);
    if (hover.first != NO_SITE)
        paint->classes[hover.first] = paint->classes[hover.second];
}
