#include "language/ground/patterns.h"

/* Each is in reading order, so that its cells seldom need sorting. */
static const Offset orthogonal[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
static const Offset diagonal[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
static const Offset king[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
static const Offset knight[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                {1, -2},  {1, 2},  {2, -1},  {2, 1}};

const Pattern patterns[MOVE_BEFORE] = {[MOVE_UP] = {orthogonal, 1},
                                       [MOVE_LEFT] = {orthogonal + 1, 1},
                                       [MOVE_RIGHT] = {orthogonal + 2, 1},
                                       [MOVE_DOWN] = {orthogonal + 3, 1},
                                       [MOVE_ROOK] = {orthogonal, COUNT_OF(orthogonal)},
                                       [MOVE_BISHOP] = {diagonal, COUNT_OF(diagonal)},
                                       [MOVE_QUEEN] = {king, COUNT_OF(king)},
                                       [MOVE_ORTHOGONAL] = {orthogonal, COUNT_OF(orthogonal)},
                                       [MOVE_KING] = {king, COUNT_OF(king)},
                                       [MOVE_KNIGHT] = {knight, COUNT_OF(knight)}};

static void reverse(int *cells, int count) {
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        const int cell = cells[low];
        cells[low] = cells[high];
        cells[high] = cell;
    }
}

/* Returns how many different cells there are. */
static int put_in_reading_order(int *cells, int count) {
    int kept = 1;
    while (kept < count && cells[kept - 1] < cells[kept])
        kept++;
    if (kept >= count)
        return count;
    sort_ints(cells, count);
    kept = 1;
    for (int i = 1; i < count; i++)
        if (cells[i] != cells[kept - 1])
            cells[kept++] = cells[i];
    return kept;
}

int follow_pattern(const Model *model, MoveKind kind, int start, int *cells) {
    const Pattern pattern = patterns[kind];
    const int height = model->height, width = model->width, *givens = model->puzzle->givens;
    const int start_row = start / width, start_column = start % width;
    int count = 0;
    for (int i = 0; i < pattern.count; i++) {
        const Offset offset = pattern.offsets[i];
        const int first = count;
        int row = start_row, column = start_column;
        do {
            row += offset.rows;
            column += offset.columns;
            const bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
            const int cell =
                is_inside ? row * width + column : cell_at(&model->geometry, row, column);
            if (cell == NO_SITE || cell == start || givens[cell] == HOLE)
                break;
            cells[count++] = cell;
        } while (kind < MOVE_RAY);
        /* So a rook's cells need no sorting. */
        if (kind == MOVE_ROOK && i < 2)
            reverse(cells + first, count - first);
    }
    return pattern.count == 1 ? count : put_in_reading_order(cells, count);
}

int most_reached(const Model *model, const MoveSyntax *move) {
    const Geometry *geometry = &model->geometry;
    const int longest = max_int(model->height, model->width);
    const bool winds = geometry->wraps_rows && geometry->wraps_columns &&
                       (model->height != model->width || move->kind == MOVE_RAY);
    const int slanted = winds ? model->cell_count : longest;
    const int reached[MOVE_BEFORE + 1] = {[MOVE_UP] = model->height,
                                          [MOVE_DOWN] = model->height,
                                          [MOVE_LEFT] = model->width,
                                          [MOVE_RIGHT] = model->width,
                                          [MOVE_ROOK] = model->height + model->width,
                                          [MOVE_BISHOP] = 2 * slanted,
                                          [MOVE_QUEEN] = model->height + model->width + 2 * slanted,
                                          [MOVE_RAY] = slanted,
                                          [MOVE_STEP] = 1,
                                          [MOVE_ORTHOGONAL] = COUNT_OF(orthogonal),
                                          [MOVE_KING] = COUNT_OF(king),
                                          [MOVE_KNIGHT] = COUNT_OF(knight),
                                          [MOVE_AREA] = model->cell_count,
                                          [MOVE_LINKED] = DIRECTIONS};
    return min_int(reached[move->kind], model->cell_count);
}
