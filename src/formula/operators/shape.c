/* A shape's number starts with its size, so that a set which has grown too large is known to have
 * another shape. The rest is its very cells if the box around them is small, and else a hash. */
#include "base/random.h"
#include "formula/drawn/sets.h"

enum { SIZE_SHIFT = 50, MOST_TOLD_SIZE = 255, MOST_EXACT_BOX = 44, HASH_BITS = 48, TURNS = 8 };

static long long first_of_size(long long size) {
    return (size < MOST_TOLD_SIZE ? size : MOST_TOLD_SIZE) << SIZE_SHIFT;
}

Offset turned_offset(Offset cell, int turn) {
    const Offset swapped = turn & 4 ? (Offset){cell.columns, cell.rows} : cell;
    return (Offset){turn & 1 ? -swapped.rows : swapped.rows,
                    turn & 2 ? -swapped.columns : swapped.columns};
}

static long long number_as_turned(const Offset *cells, int count, int turn) {
    Offset low = turned_offset(cells[0], turn), high = low;
    for (int i = 1; i < count; i++) {
        const Offset cell = turned_offset(cells[i], turn);
        low = (Offset){min_int(low.rows, cell.rows), min_int(low.columns, cell.columns)};
        high = (Offset){max_int(high.rows, cell.rows), max_int(high.columns, cell.columns)};
    }
    const long long width = high.columns - low.columns + 1;
    const bool is_exact = width * (high.rows - low.rows + 1) <= MOST_EXACT_BOX;
    uint64_t bits = 0;
    for (int i = 0; i < count; i++) {
        const Offset cell = turned_offset(cells[i], turn);
        const long long place = (cell.rows - low.rows) * width + cell.columns - low.columns;
        bits += is_exact ? 1ULL << place : hash_add(hash_add(1, (uint64_t)width), (uint64_t)place);
    }
    return is_exact ? width << MOST_EXACT_BOX | (long long)bits
                    : 3LL << HASH_BITS | (long long)(bits >> (64 - HASH_BITS));
}

long long shape_number(const Offset *cells, int count, bool may_turn) {
    long long least = count > 0 ? number_as_turned(cells, count, 0) : 0;
    for (int turn = 1; turn < TURNS && may_turn && count > 0; turn++) {
        const long long number = number_as_turned(cells, count, turn);
        least = number < least ? number : least;
    }
    return first_of_size(count) | least;
}

long long shape_number_of_cells(Scope *scope, Ints cells, int width, bool may_turn) {
    Offset *offsets = NEW_ARRAY(scope, Offset, cells.count);
    for (int i = 0; i < cells.count; i++)
        offsets[i] = (Offset){cells.items[i] / width, cells.items[i] % width};
    const long long number = shape_number(offsets, cells.count, may_turn);
    scope_release(scope, offsets, (size_t)cells.count * sizeof *offsets);
    return number;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const SetExtent *extent = extent_of(evaluation, term->operands[0]);
    if (extent->undecided)
        return (Range){first_of_size(extent->cells.count),
                       first_of_size(extent->cells.count + extent->undecided) + first_of_size(1) -
                           1};
    const long long number = shape_number_of_cells(evaluation->scope, extent->cells,
                                                   evaluation->model->width, term->constants[0]);
    return (Range){number, number};
}

/* A shape as it lies would be another one on the turned grid. */
static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    return term->constants[0] ? image_in_place(mover, term, operands) : NULL;
}

static const Operator shape = {
    .name = "shape", .evaluate = evaluate, .image = image, .is_opaque = true};

const Term *term_shape(Terms *terms, const Term *set, bool may_turn) {
    return term_make(terms, (Term){.op = &shape, 1, 1, &set, &(long long){may_turn}});
}

/* Shapes allow no arithmetic, so the only number that is made of two is their difference. */
bool equates_shapes(const Term *condition, const Term *sets[2], bool *may_turn) {
    if (!is_within(condition) || bounds_of_within(condition).least != 0 ||
        bounds_of_within(condition).most != 0 || !is_sum(condition->operands[0]) ||
        condition->operands[0]->operand_count != 2)
        return false;
    const Term *const *sides = condition->operands[0]->operands;
    if (sides[0]->op != &shape || sides[1]->op != &shape)
        return false;
    sets[0] = sides[0]->operands[0];
    sets[1] = sides[1]->operands[0];
    *may_turn = sides[0]->constants[0] || sides[1]->constants[0];
    return true;
}
