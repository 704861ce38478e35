/* Neighbouring patches of one size are linked. A walk along the links gives each patch its row and
 * column, and a least-squares line through their centres gives each axis its start and pitch. */
#include "formats/read/screenshot/lattice.h"

#include <math.h>

/* In cells: how far a patch may be off its line, and all of them on average. */
static const double most_offset = 0.2, most_scatter = 0.07;

typedef struct {
    int neighbours[AXES][2]; /* before and after it, from 1; or 0 */
    int place[AXES];
    bool is_placed;
} Node;

/* A line and the uneven pixels beside it lie between two patches. */
static double longest_step(int size) {
    return 1.4 * size + 5;
}

static bool comes_after(const Patch *first, const Patch *second, Axis axis) {
    const int size = max_int(first->size, second->size);
    const double step = second->centre[axis] - first->centre[axis];
    return step > 0.8 * size && step <= longest_step(size) &&
           fabs(second->centre[!axis] - first->centre[!axis]) <= most_offset * size &&
           are_like_sizes(first->size, second->size);
}

static void link_if_adjacent(Node *nodes, Patches patches, int first, int second, Axis axis) {
    if (comes_after(&patches.items[first], &patches.items[second], axis)) {
        nodes[first].neighbours[axis][1] = second + 1;
        nodes[second].neighbours[axis][0] = first + 1;
    }
}

static Node *link_patches(Scope *scope, Patches patches) {
    Node *nodes = NEW_ARRAY(scope, Node, patches.count);
    for (int i = 0; i < patches.count; i++) {
        check_stop_at(scope, i);
        const double lowest = patches.items[i].centre[AXIS_Y] + longest_step(patches.items[i].size);
        for (int j = i + 1; j < patches.count &&
                            patches.items[j].centre[AXIS_Y] - patches.items[j].size / 2.0 <= lowest;
             j++) {
            link_if_adjacent(nodes, patches, i, j, AXIS_X);
            link_if_adjacent(nodes, patches, j, i, AXIS_X);
            link_if_adjacent(nodes, patches, i, j, AXIS_Y);
        }
    }
    return nodes;
}

/* The patches that links lead to from the first. */
static Ints place_group(Scope *scope, Node *nodes, int first) {
    Ints group = {0};
    PUSH(scope, group, first);
    nodes[first].is_placed = true;
    for (int i = 0; i < group.count; i++)
        for (int way = 0; way < 2 * AXES; way++) {
            const Node *node = &nodes[group.items[i]];
            const int next = node->neighbours[way / 2][way % 2] - 1;
            if (next < 0 || nodes[next].is_placed)
                continue;
            nodes[next].is_placed = true;
            nodes[next].place[AXIS_X] = node->place[AXIS_X];
            nodes[next].place[AXIS_Y] = node->place[AXIS_Y];
            nodes[next].place[way / 2] += way % 2 ? 1 : -1;
            PUSH(scope, group, next);
        }
    return group;
}

typedef struct {
    Patches patches;
    const Node *nodes;
    Ints members;
} Group;

/* Leaves out the places at either end that have few patches: a button beside the board, say. */
static int first_busy_place(Scope *scope, const Group *group, Axis axis, int *count) {
    const int reach = group->members.count;
    int *uses = NEW_ARRAY(scope, int, 2 * reach + 1), most = 0, first = 0, last = 2 * reach;
    FOR_EACH (const int, member, group->members)
        most = max_int(most, ++uses[reach + group->nodes[*member].place[axis]]);
    while (2 * uses[first] < most)
        first++;
    while (2 * uses[last] < most)
        last--;
    *count = last - first + 1;
    return first - reach;
}

static void fit_axis(Scope *scope, const Group *group, Axis axis, Lattice *lattice) {
    const int first = first_busy_place(scope, group, axis, &lattice->count[axis]);
    if (lattice->count[axis] < SMALLEST_BOARD)
        return;
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    FOR_EACH (const int, member, group->members) {
        const double place = group->nodes[*member].place[axis] - first + 0.5;
        const double centre = group->patches.items[*member].centre[axis];
        if (place < 0 || place > lattice->count[axis])
            continue;
        n++;
        x += place;
        y += centre;
        xx += place * place;
        xy += place * centre;
        yy += centre * centre;
    }
    const double pitch = (n * xy - x * y) / (n * xx - x * x), start = (y - pitch * x) / n;
    lattice->pitch[axis] = pitch;
    lattice->start[axis] = start;
    lattice->is_askew |=
        pitch < 1 || (yy - start * y - pitch * xy) / n > pow(most_scatter * pitch, 2);
}

Lattices fit_lattices(Scope *scope, Patches patches) {
    Node *nodes = link_patches(scope, patches);
    Lattices lattices = {0};
    for (int i = 0; i < patches.count; i++) {
        if (nodes[i].is_placed)
            continue;
        const Group group = {patches, nodes, place_group(scope, nodes, i)};
        Lattice lattice = {.patch_count = group.members.count};
        if (lattice.patch_count < 2 * SMALLEST_BOARD)
            continue;
        fit_axis(scope, &group, AXIS_X, &lattice);
        fit_axis(scope, &group, AXIS_Y, &lattice);
        if (min_int(lattice.count[AXIS_X], lattice.count[AXIS_Y]) >= SMALLEST_BOARD)
            PUSH(scope, lattices, lattice);
    }
    return lattices;
}

int pixel_at(const Image *image, const Lattice *lattice, double x, double y) {
    const double column = fmin(fmax(lattice_at(lattice, AXIS_X, x), 0), image->width - 1);
    const double row = fmin(fmax(lattice_at(lattice, AXIS_Y, y), 0), image->height - 1);
    return (int)(row + 0.5) * image->width + (int)(column + 0.5);
}
