/* Hopcroft and Tarjan's search for articulation points, from a certain cell: a cell is needed if a
 * subtree below it has a certain cell and no edge that leads above it. */
#include "formula/areas/articulation.h"

#include <string.h>

typedef struct {
    int cell;
    int next;         /* index of the neighbour to try */
    int low;          /* the earliest cell that its subtree has an edge to */
    bool has_certain; /* in its subtree */
} Frame;

struct Articulation {
    Narrowing *narrowing;
    int *order; /* in which each cell was met, from 1 */
    Frame *stack;
};

Articulation *articulation_new(Narrowing *narrowing) {
    Scope *scope = narrowing->scope;
    Articulation *search = NEW(scope, Articulation);
    *search = (Articulation){narrowing, NEW_ARRAY(scope, int, narrowing->grid.count),
                             NEW_ARRAY(scope, Frame, narrowing->grid.count)};
    return search;
}

static void return_to(Articulation *search, Frame *parent, const Frame *child, int symbol) {
    parent->low = min_int(parent->low, child->low);
    parent->has_certain |= child->has_certain;
    if (child->has_certain && child->low >= search->order[parent->cell] &&
        place_of(search->narrowing, parent->cell, symbol) == PLACE_OPEN)
        conclude(search->narrowing, parent->cell, symbol, true);
}

static void search_from(Articulation *search, int root, int symbol) {
    const Network *grid = &search->narrowing->grid;
    int met = search->order[root] = 1;
    search->stack[0] = (Frame){root, grid->starts[root], met, true};
    for (int depth = 0; depth >= 0;) {
        Frame *frame = &search->stack[depth];
        if (frame->next == grid->starts[frame->cell + 1]) {
            if (depth-- > 0)
                return_to(search, frame - 1, frame, symbol);
            continue;
        }
        const int other = grid->neighbours[frame->next++];
        const Place place = place_of(search->narrowing, other, symbol);
        if (search->order[other]) {
            frame->low = min_int(frame->low, search->order[other]);
        } else if (place != PLACE_RULED_OUT) {
            search->order[other] = ++met;
            search->stack[++depth] =
                (Frame){other, grid->starts[other], met, place == PLACE_CERTAIN};
        }
    }
}

void infer_connection(Articulation *search, int symbol) {
    Narrowing *narrowing = search->narrowing;
    const int count = narrowing->grid.count;
    int root = 0;
    while (root < count && place_of(narrowing, root, symbol) != PLACE_CERTAIN)
        root++;
    narrowing->steps += count;
    if (root == count)
        return;
    memset(search->order, 0, (size_t)count * sizeof *search->order);
    search_from(search, root, symbol);
    for (int cell = 0; cell < count; cell++)
        if (!search->order[cell] && place_of(narrowing, cell, symbol) != PLACE_RULED_OUT)
            conclude(narrowing, cell, symbol, false);
}
