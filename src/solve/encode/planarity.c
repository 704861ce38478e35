/* In the plane, a path of one colour cannot cross a path of the other. So the colours cannot
 * alternate round a face of the grid: the two cells of one colour, joined through the face and by
 * their path, would fence in one of the other two. That rules out a 2 by 2 chequer, and more than
 * two changes round the rim. Holes only take paths away; wrapping opens a way round the fence. */
#include "solve/encode/planarity.h"

static void forbid_chequers(Cnf *cnf, const Geometry *geometry, const int *colours, int guard) {
    const int width = geometry->width;
    for (int row = 0; row + 1 < geometry->height; row++)
        for (int column = 0; column + 1 < width; column++) {
            const int *top = &colours[row * width + column], *bottom = top + width;
            if (!top[0] || !top[1] || !bottom[0] || !bottom[1])
                continue;
            CLAUSE(cnf, -guard, top[0], -top[1], -bottom[0], bottom[1]);
            CLAUSE(cnf, -guard, -top[0], top[1], bottom[0], -bottom[1]);
        }
}

static Ints rim_colours(Scope *scope, const Geometry *geometry, const int *colours) {
    static const Direction clockwise[] = {DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT,
                                          DIRECTION_UP};
    Ints rim = {0};
    for (int side = 0, cell = 0; side < DIRECTIONS; side++)
        for (int next; (next = cell_beside(geometry, cell, clockwise[side])) != NO_SITE;
             cell = next)
            if (colours[cell])
                PUSH(scope, rim, colours[cell]);
    return rim;
}

/* Forbids the cells to run true, false, true, false, with any gaps between. */
static void forbid_alternation(Cnf *cnf, Ints rim, int sign, int guard) {
    int matched[] = {TRUE_LITERAL, FALSE_LITERAL, FALSE_LITERAL, FALSE_LITERAL};
    FOR_EACH (const int, colour, rim) {
        CLAUSE(cnf, -guard, -matched[3], sign * *colour);
        for (int length = 3; length > 0; length--) {
            const int fits = (length % 2 ? sign : -sign) * *colour, now = cnf_new_variable(cnf);
            CLAUSE(cnf, -matched[length], now);
            CLAUSE(cnf, -matched[length - 1], -fits, now);
            CLAUSE(cnf, -now, matched[length], matched[length - 1]);
            CLAUSE(cnf, -now, matched[length], fits);
            matched[length] = now;
        }
    }
}

void encode_no_crossing(Cnf *cnf, const Geometry *geometry, const int *colours, int guard) {
    if (geometry->wraps_rows || geometry->wraps_columns || geometry->height < 2 ||
        geometry->width < 2)
        return;
    forbid_chequers(cnf, geometry, colours, guard);
    const Ints rim = rim_colours(cnf->scope, geometry, colours);
    forbid_alternation(cnf, rim, 1, guard);
    forbid_alternation(cnf, rim, -1, guard);
}
