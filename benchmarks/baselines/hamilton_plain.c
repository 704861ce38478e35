/* Hamiltonian cycles of the 2n by 2n grid (OEIS A003763), by the plain transfer-matrix method. A
 * state has two bits for each edge across the cut: no line, or a path's left or right end. Exact to
 * n = 8. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 Ways;

enum { NONE, OPENS, CLOSES };

typedef struct {
    uint64_t *states;
    Ways *ways;
    uint32_t *slots; /* an index plus one, or 0 */
    uint32_t count;
} Layer;

static int slot_bits;

static void add(Layer *layer, uint64_t state, Ways ways) {
    uint64_t slot = state * 0x9e3779b97f4a7c15U >> (64 - slot_bits);
    while (layer->slots[slot] && layer->states[layer->slots[slot] - 1] != state)
        slot = (slot + 1) & ((1U << slot_bits) - 1);
    if (!layer->slots[slot]) {
        layer->states[layer->count] = state;
        layer->ways[layer->count] = 0;
        layer->slots[slot] = ++layer->count;
    }
    layer->ways[layer->slots[slot] - 1] += ways;
}

static uint64_t end_at(uint64_t end, int place) {
    return end << 2 * place;
}

/* The other end of the path that ends at `place`. */
static int partner(uint64_t state, int place, int step) {
    for (int depth = step; depth != 0;) {
        place += step;
        const uint64_t end = state >> 2 * place & 3;
        depth += (end == OPENS) - (end == CLOSES);
    }
    return place;
}

/* Returns the ways that close the cycle, if that is all that is left. */
static Ways visit(const Layer *from, Layer *to, int column, int may_go_down, int may_go_right) {
    Ways closed = 0;
    for (uint32_t i = 0; i < from->count; i++) {
        const uint64_t state = from->states[i] << (column == 0 ? 2 : 0);
        const uint64_t left = state >> 2 * column & 3, up = state >> (2 * column + 2) & 3;
        const uint64_t rest = state & ~end_at(15, column);
        const Ways ways = from->ways[i];
        if (!left && !up) {
            if (may_go_down && may_go_right)
                add(to, rest | end_at(OPENS, column) | end_at(CLOSES, column + 1), ways);
        } else if (!left || !up) {
            if (may_go_down)
                add(to, rest | end_at(left | up, column), ways);
            if (may_go_right)
                add(to, rest | end_at(left | up, column + 1), ways);
        } else if (left == up) {
            const int other =
                left == OPENS ? partner(state, column + 1, 1) : partner(state, column, -1);
            add(to, rest ^ end_at(OPENS ^ CLOSES, other), ways);
        } else if (left == CLOSES) {
            add(to, rest, ways);
        } else if (!rest) {
            closed += ways;
        }
    }
    return closed;
}

static void print(Ways ways) {
    if (ways >= 10)
        print(ways / 10);
    putchar('0' + (int)(ways % 10));
}

int main(int count, char **words) {
    const long n = count == 2 ? strtol(words[1], NULL, 10) : 0;
    if (n < 1 || n > 8)
        return 2;
    const int side = 2 * (int)n;
    slot_bits = 3 * (int)n < 8 ? 8 : 3 * (int)n - 2;
    const size_t room = (size_t)1 << slot_bits;
    static Layer layers[2];
    for (int i = 0; i < 2; i++) {
        layers[i] = (Layer){calloc(room, sizeof(uint64_t)), calloc(room, sizeof(Ways)),
                            calloc(room, sizeof(uint32_t)), 0};
        if (!layers[i].states || !layers[i].ways || !layers[i].slots)
            return 1;
    }
    add(&layers[0], 0, 1);
    Ways cycles = 0;
    for (int cell = 0; cell < side * side; cell++) {
        Layer *to = &layers[(cell + 1) % 2];
        memset(to->slots, 0, room * sizeof *to->slots);
        to->count = 0;
        cycles = visit(&layers[cell % 2], to, cell % side, cell / side + 1 < side,
                       cell % side + 1 < side);
    }
    print(cycles);
    putchar('\n');
    return 0;
}
