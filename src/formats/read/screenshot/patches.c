/* Connected-component labelling, on the runs of even pixels in each row, with union-find. */
#include "formats/read/screenshot/patches.h"

#include "base/forest.h"

#include <stdlib.h>

/* In pixels. Shorter runs are the insides of lines, or noise. */
enum { SHORTEST_RUN = 3, SMALLEST_SIDE = 6 };

typedef struct {
    int left, right, top, bottom, area;
} Component;

typedef struct {
    int left, right, component;
} Run;

typedef VECTOR(Run) Runs;

typedef struct {
    Scope *scope;
    VECTOR(Component) components;
    Ints parents; /* of those; a root has the measures of all */
    Runs above, current;
    int next_above; /* the first run above that may touch the next one here */
} Labelling;

static void absorb(Component *into, const Component *other) {
    into->left = min_int(into->left, other->left);
    into->right = max_int(into->right, other->right);
    into->bottom = max_int(into->bottom, other->bottom);
    into->area += other->area;
}

static void add_run(Labelling *labelling, int left, int right, int y) {
    const Runs *above = &labelling->above;
    while (labelling->next_above < above->count && above->items[labelling->next_above].right < left)
        labelling->next_above++;
    const int own = labelling->components.count;
    int root = own;
    for (int i = labelling->next_above; i < above->count && above->items[i].left <= right; i++) {
        Component *components = labelling->components.items;
        const int other = find_root(labelling->parents.items, above->items[i].component);
        if (root != own && root != other) {
            absorb(&components[min_int(root, other)], &components[max_int(root, other)]);
            unite(labelling->parents.items, root, other);
        }
        root = min_int(root, other);
    }
    const Component run = {left, right, y, y, right - left + 1};
    if (root == own) {
        PUSH(labelling->scope, labelling->components, run);
        PUSH(labelling->scope, labelling->parents, own);
    } else {
        absorb(&labelling->components.items[root], &run);
    }
    PUSH(labelling->scope, labelling->current, (Run){left, right, root});
}

static void label_row(Labelling *labelling, const Image *image, int y, int contrast) {
    const int width = image->width;
    const unsigned char *row = &image->lightness[(size_t)y * (size_t)width];
    const unsigned char *above = row - width, *below = row + width;
    for (int x = 1; x < width - 1; x++) {
        const int left = x;
        while (x < width - 1 && abs(row[x - 1] - row[x + 1]) <= contrast &&
               abs(above[x] - below[x]) <= contrast)
            x++;
        if (x - left >= SHORTEST_RUN)
            add_run(labelling, left, x - 1, y);
    }
    const Runs spare = labelling->above;
    labelling->above = labelling->current;
    labelling->current = spare;
    labelling->current.count = labelling->next_above = 0;
}

Patches find_square_patches(Scope *scope, const Image *image, int contrast) {
    Labelling labelling = {.scope = scope_open(scope)};
    for (int y = 1; y < image->height - 1; y++) {
        check_stop_at(scope, y);
        label_row(&labelling, image, y, contrast);
    }
    Patches patches = {0};
    for (int i = 0; i < labelling.components.count; i++) {
        const Component *box = &labelling.components.items[i];
        const int width = box->right - box->left + 1, height = box->bottom - box->top + 1;
        if (labelling.parents.items[i] == i && min_int(width, height) >= SMALLEST_SIDE &&
            are_like_sizes(width, height) && 3 * box->area >= width * height)
            PUSH(scope, patches,
                 (Patch){{(box->left + box->right) / 2.0, (box->top + box->bottom) / 2.0},
                         max_int(width, height)});
    }
    scope_close(labelling.scope);
    return patches;
}
