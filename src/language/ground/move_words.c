#include "language/ground/move_words.h"

static const MoveWords in_sight = {" in its sight", "in sight of", "be in sight of each other"};
static const MoveWords in_reach = {" within its reach", "within reach of",
                                   "be within reach of each other"};

static const MoveWords by_kind[MOVE_BEFORE] = {
    [MOVE_UP] = {" above it", "above", "be one above the other"},
    [MOVE_DOWN] = {" below it", "below", "be one below the other"},
    [MOVE_LEFT] = {" to its left", "to the left of", "be one to the left of the other"},
    [MOVE_RIGHT] = {" to its right", "to the right of", "be one to the right of the other"},
    [MOVE_ROOK] = {" in line with it", "in line with", "see each other"},
    [MOVE_BISHOP] = {" on its diagonals", "on a diagonal with", "share a diagonal"},
    [MOVE_QUEEN] = {" a queen's move away", "a queen's move from", "be a queen's move apart"},
    [MOVE_ORTHOGONAL] = {" beside it", "beside", "be side by side"},
    [MOVE_KING] = {" touching it", "next to", "touch"},
    [MOVE_KNIGHT] = {" a knight's move away", "a knight's move from", "be a knight's move apart"},
    [MOVE_AREA] = {" in its area", "in the area of", "share an area"},
    [MOVE_LINKED] = {" linked to it", "linked to", "be linked"}};

static const MoveWords *words_of(const MoveSyntax *move) {
    return move->until ? &in_sight : move->rows ? &in_reach : &by_kind[move->kind];
}

const MoveWords *move_words(Scope *scope, const MoveSyntax *moves, int count) {
    const MoveWords *first = words_of(moves), *last = words_of(moves + count - 1);
    if (count > 2)
        return &in_reach;
    if (first == last)
        return first;
    const MoveWords joined = {format_string(scope, "%s or%s", first->where, last->where),
                              format_string(scope, "%s or %s", first->relation, last->relation),
                              format_string(scope, "%s or %s", first->forbidden, last->forbidden)};
    return COPY_ARRAY(scope, &joined, 1);
}
