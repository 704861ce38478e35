#include "write/link.h"

#include "puzzle/walls.h"

enum { BITS = 5 };

/* How many of the second symbol each such group holds, or 0 if the rules do not say exactly. */
static int exact_amount(const Model *model, GroupKind kind) {
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->amount && constraint->group->kind == kind &&
            constraint->amount->symbol == 1 &&
            constraint->amount->least == constraint->amount->most)
            return constraint->amount->least;
    return 0;
}

static int count_stars(Scope *scope, const Model *model) {
    const int stars = exact_amount(model, GROUP_REGION);
    if (model->symbols.count != 2 || stars == 0 || stars != exact_amount(model, GROUP_ROW))
        fail(scope, STATUS_BAD_INPUT,
             "--format url needs a Star Battle: two symbols, with the same number of the second in "
             "each row and region");
    return stars;
}

static void require_walled_regions(Scope *scope, const Model *model) {
    const Puzzle *puzzle = model->puzzle;
    for (int cell = 0; cell < model->cell_count; cell++)
        if (puzzle->givens[cell] == HOLE)
            fail(scope, STATUS_BAD_INPUT, "a link cannot show holes, and %s is one",
                 cell_name(scope, model->width, cell));
    const int *pieces = region_pieces(scope, puzzle);
    for (int region = 0; region < puzzle->region_count; region++)
        if (pieces[region] > 1)
            fail(scope, STATUS_BAD_INPUT,
                 "a link cannot show split regions, and region %s is in %d pieces",
                 puzzle->labels[region], pieces[region]);
}

/* The walls of the first `columns` cells in each of the first `rows` rows. */
static void write_walls(Text *out, const bool *walls, int width, int rows, int columns) {
    for (int first = 0; first < rows * columns; first += BITS) {
        int digit = 0;
        for (int bit = first; bit < first + BITS; bit++)
            digit =
                2 * digit + (bit < rows * columns && walls[bit / columns * width + bit % columns]);
        text_add_char(out, "0123456789abcdefghijklmnopqrstuv"[digit]);
    }
}

void write_link(Text *out, const Model *model) {
    const int stars = count_stars(out->scope, model);
    require_walled_regions(out->scope, model);
    const Walls walls = walls_of_regions(out->scope, model->puzzle);
    text_format(out, "https://puzz.link/p?starbattle/%d/%d/%d/", model->width, model->height,
                stars);
    write_walls(out, walls.right, model->width, model->height, model->width - 1);
    write_walls(out, walls.below, model->width, model->height - 1, model->width);
    text_add_char(out, '\n');
}
