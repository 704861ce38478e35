/* What can be told of a move from its row in the table of words. */
#include "language/ground/moves.h"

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

bool is_plain_move(const Expr *move) {
    return word_of(move)->steps && !move->body;
}

Members reach_plainly(Grounder *grounder, const Expr *move, int start) {
    const Model *model = grounder->model;
    const Lexeme *word = word_of(move);
    const bool is_ray = word->flags & IS_RAY;
    const int step_count = word->step_count;
    take_step(grounder);
    RESERVE(grounder->scratch, grounder->reached, step_count * model->cell_count);
    int *cells = grounder->reached.items;
    const int height = model->height, width = model->width, *givens = model->puzzle->givens;
    const int start_row = start / width, start_column = start % width;
    int count = 0;
    for (int i = 0; i < step_count; i++) {
        const Offset offset = word->steps[i];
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
        } while (is_ray);
        /* So a rook's cells need no sorting. */
        if (is_ray && i < step_count / 2)
            reverse(cells + first, count - first);
    }
    count = step_count == 1 ? count : put_in_reading_order(cells, count);
    return (Members){.kind = MEMBERS_FIXED, .cells = cells, .size = count};
}

static const MoveWords in_sight = {" in its sight", "in sight of", "be in sight of each other"};
static const MoveWords in_reach = {" within its reach", "within reach of",
                                   "be within reach of each other"};

static const MoveWords *prose_of(const Expr *move) {
    return move->body && has_flag(move, IS_RAY) ? &in_sight
           : word_of(move)->prose.where         ? &word_of(move)->prose
                                                : &in_reach;
}

const MoveWords *move_words(Scope *scope, Exprs moves) {
    const MoveWords *first = prose_of(moves.items[0]),
                    *last = prose_of(moves.items[moves.count - 1]);
    if (moves.count > 2)
        return &in_reach;
    if (first == last)
        return first;
    const MoveWords joined = {format_string(scope, "%s or%s", first->where, last->where),
                              format_string(scope, "%s or %s", first->relation, last->relation),
                              format_string(scope, "%s or %s", first->forbidden, last->forbidden)};
    return COPY_ARRAY(scope, &joined, 1);
}
