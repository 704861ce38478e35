#include "count/sweep/walk.h"

#include "base/forest.h"
#include "base/limits.h"
#include "count/diagram/levels.h"

#include <stdlib.h>

/* Of a cell, or of the corner at its top left. */
static int rank_on(Course course, int row, int column) {
    const int side = MAX_SIDE + 1;
    const int ranks[COURSES] = {row * side + column, column * side + row,
                                (row + column) * side + row, (row - column + side) * side + row};
    return ranks[course];
}

static int station_of(const Geometry *geometry, Course course, int site) {
    const Pair ends = edge_points(geometry, site);
    const int stride = geometry->width + site_layer(geometry, site)->on_corners;
    return min_int(rank_on(course, ends.first / stride, ends.first % stride),
                   rank_on(course, ends.second / stride, ends.second % stride));
}

typedef struct {
    int component, station, site;
} SortKey;

static int compare_keys(const void *a, const void *b) {
    const SortKey *one = a, *other = b;
    if (one->component != other->component)
        return one->component - other->component;
    return one->station != other->station ? one->station - other->station : one->site - other->site;
}

Order order_sites(Scope *scope, const Geometry *geometry, Route route) {
    const int count = count_sites(geometry);
    const Order order = {new_forest(scope, count), NEW_ARRAY(scope, int, count)};
    int *starts = new_filled_ints(scope, count, INT_MAX);
    for (int site = 0; site < count; site++) {
        int station = station_of(geometry, route.course, site);
        for (int other = route.images ? route.images[site] : site; other != site;
             other = route.images[other])
            station = min_int(station, station_of(geometry, route.course, other));
        order.stations[site] = station;
        int *start = &starts[route.components ? route.components[site] : 0];
        *start = min_int(*start, station);
    }
    SortKey *keys = NEW_ARRAY(scope, SortKey, count);
    for (int site = 0; site < count; site++)
        keys[site] = (SortKey){starts[route.components ? route.components[site] : 0],
                               order.stations[site], site};
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int place = 0; place < count; place++)
        order.sites[place] = keys[place].site;
    return order;
}

/* Union-find over the sites, and then the defined variables. */
typedef struct {
    int *parents;
    bool *is_linked;
    int most_members; /* of a constraint that links them */
} Forest;

static void link_members(const Forest *forest, Ints *members) {
    sort_distinct(members);
    for (int i = 1; members->count <= forest->most_members && i < members->count; i++)
        forest->is_linked[unite(forest->parents, members->items[0], members->items[i])] = true;
}

static int member_of(const Formula *formula, int literal) {
    return abs(literal) < formula->first_defined
               ? variable_meaning(formula, abs(literal)).site
               : formula->model->site_count + abs(literal) - formula->first_defined;
}

static void link_constraints(Scope *scope, const Formula *formula, const Forest *forest) {
    Ints members = {0}, outputs = {0};
    FOR_EACH (const Tally, tally, formula->tallies) {
        check_stop_at(scope, tally - formula->tallies.items);
        members.count = 0;
        for (int i = 0; i < tally->size; i++)
            PUSH(scope, members, tally->cells[i]);
        if (tally->when_cell != ALWAYS)
            PUSH(scope, members, tally->when_cell);
        link_members(forest, &members);
    }
    FOR_EACH (const Primitive, primitive, formula->primitives) {
        check_stop_at(scope, primitive - formula->primitives.items);
        list_inputs(scope, primitive, &members);
        list_outputs(scope, primitive, &outputs);
        FOR_EACH (const int, output, outputs)
            PUSH(scope, members, *output);
        FOR_EACH (int, member, members)
            *member = member_of(formula, *member);
        link_members(forest, &members);
    }
}

const int *find_components(Scope *scope, const Problem *problem) {
    const int sites = problem->model->site_count;
    const int count = sites + problem->formula->definitions.count;
    const Forest forest = {new_forest(scope, count), NEW_ARRAY(scope, bool, count),
                           max_int(2, problem->model->cell_count / 2)};
    link_constraints(scope, problem->formula, &forest);
    int linked = 0;
    for (int site = 0; site < sites; site++) {
        forest.parents[site] = find_root(forest.parents, site);
        linked += forest.parents[site] == site && forest.is_linked[site];
    }
    return linked > 1 ? forest.parents : NULL;
}
