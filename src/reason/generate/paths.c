/* A random walk among the ways to cover a grid with paths. It starts with a path in each cell. In a
 * step, an end joins a cell beside it. That merges two paths, unless the cell gives up a line that
 * it had, and so the number of paths never grows. */
#include "reason/generate/draft.h"

enum { STEPS_PER_CELL = 1000, SHORTEST_PATH = 3 };

typedef struct {
    const Geometry *geometry;
    int *grid;
    int (*cells)[DIRECTIONS], (*edges)[DIRECTIONS]; /* beside each cell, or NO_SITE */
    int *stamps;                                    /* for each cell, the last walk that met it */
    int stamp;
    Ints path; /* of the latest walk */
} Cover;

static Cover open_cover(Scope *scope, const Draft *draft) {
    const Model *bare = draft->spec->bare;
    const int count = bare->cell_count;
    Cover cover = {&bare->geometry, draft->givens.solution,
                   (int(*)[DIRECTIONS])NEW_ARRAY(scope, int, DIRECTIONS *count),
                   (int(*)[DIRECTIONS])NEW_ARRAY(scope, int, DIRECTIONS *count),
                   .stamps = NEW_ARRAY(scope, int, count)};
    for (int cell = 0; cell < count; cell++)
        for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++) {
            cover.cells[cell][way] = cell_beside(cover.geometry, cell, way);
            cover.edges[cell][way] = edge_of_cell(cover.geometry, cell, way);
        }
    RESERVE(scope, cover.path, count);
    return cover;
}

static bool has_line(const Cover *cover, int cell, int way) {
    return cover->edges[cell][way] != NO_SITE && cover->grid[cover->edges[cell][way]] > 0;
}

static int count_lines(const Cover *cover, int cell) {
    int count = 0;
    for (int way = 0; way < DIRECTIONS; way++)
        count += has_line(cover, cell, way);
    return count;
}

/* Lists the cells that lines join to the start; from an end, in their order. True if they make a
 * path, and it is taut if that is asked. */
static bool walk(Cover *cover, int start, bool is_taut) {
    Ints *path = &cover->path;
    path->items[0] = start;
    path->count = 1;
    cover->stamps[start] = ++cover->stamp;
    int contacts = 0;
    for (int i = 0; i < path->count; i++)
        for (int way = 0, cell = path->items[i]; way < DIRECTIONS; way++) {
            const int next = cover->cells[cell][way];
            if (has_line(cover, cell, way) && cover->stamps[next] != cover->stamp) {
                cover->stamps[next] = cover->stamp;
                path->items[path->count++] = next;
            }
        }
    FOR_EACH (const int, cell, *path)
        for (int way = 0; way < DIRECTIONS; way++) {
            const int next = cover->cells[*cell][way];
            contacts += is_taut ? next != NO_SITE && cover->stamps[next] == cover->stamp
                                : has_line(cover, *cell, way);
        }
    return contacts == 2 * (path->count - 1);
}

Paths list_paths(Scope *scope, const Draft *draft) {
    Cover cover = open_cover(scope, draft);
    Paths paths = {0};
    for (int cell = 0; cell < draft->spec->bare->cell_count; cell++)
        if (cover.stamps[cell] == 0 && count_lines(&cover, cell) == 1 &&
            walk(&cover, cell, false)) {
            const int length = cover.path.count;
            PUSH(scope, paths, (Ints){COPY_ARRAY(scope, cover.path.items, length), length, length});
        }
    return paths;
}

/* Returns whether two paths became one. */
static bool try_step(Cover *cover, Random *random, int end, bool may_merge, bool is_taut) {
    const int way = random_below(random, DIRECTIONS), cut_way = random_below(random, DIRECTIONS);
    const int joined = cover->edges[end][way], cell = cover->cells[end][way];
    if (joined == NO_SITE || cover->grid[joined])
        return false;
    const bool cuts = has_line(cover, cell, cut_way);
    if (!cuts && (!may_merge || count_lines(cover, cell) > 1))
        return false;
    const int cut = cuts ? cover->edges[cell][cut_way] : joined;
    cover->grid[cut] = 0;
    cover->grid[joined] = 1;
    if (walk(cover, end, is_taut) &&
        (!cuts || may_merge ||
         (walk(cover, cover->cells[cell][cut_way], false) && cover->path.count >= SHORTEST_PATH)))
        return !cuts;
    cover->grid[cut] = 1;
    cover->grid[joined] = 0;
    return false;
}

void draw_paths(Scope *outer, Draft *draft, int wanted, bool is_taut) {
    Scope *scope = scope_open(outer);
    const Model *bare = draft->spec->bare;
    Cover cover = open_cover(scope, draft);
    for (int site = 0; site < bare->site_count; site++)
        cover.grid[site] = 0;
    for (int sweep = 0, count = bare->cell_count; sweep < STEPS_PER_CELL; sweep++) {
        check_stop(scope);
        for (int cell = 0; cell < bare->cell_count; cell++)
            if (count_lines(&cover, cell) < 2)
                count -= try_step(&cover, draft->random, cell, count > wanted, is_taut);
    }
    scope_close(scope);
}
