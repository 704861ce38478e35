#include "formula/conflicts.h"

/* A larger group would add a square of edges, and gain little that its own clauses do not. */
enum { LARGEST_GROUP = 16, MOST_CANDIDATES = 64 };

/* Above this many cells, looking for the best place to start a clique would cost too much. */
enum { MOST_SEARCHED = 256 };

bool is_conflict(const Tally *tally) {
    if (tally->when_cell == ALWAYS)
        return tally->most == 1 && tally->size <= LARGEST_GROUP;
    return tally->most == 0 && tally->when_symbol == tally->symbol;
}

bool in_conflict(const Conflicts *conflicts, int a, int b) {
    FOR_EACH (const int, neighbour, conflicts->neighbours[a])
        if (*neighbour == b)
            return true;
    return false;
}

static void add_edge(Conflicts *conflicts, int a, int b) {
    if (in_conflict(conflicts, a, b))
        return;
    PUSH(conflicts->scope, conflicts->neighbours[a], b);
    PUSH(conflicts->scope, conflicts->neighbours[b], a);
    check_stop_at(conflicts->scope, ++conflicts->edge_count);
}

Conflicts *conflicts_new(Scope *scope, int cell_count, const Tallies *tallies, int symbol) {
    Conflicts *conflicts = NEW(scope, Conflicts);
    *conflicts = (Conflicts){scope, NEW_ARRAY(scope, Ints, cell_count), 0,
                             new_filled_ints(scope, cell_count, -1)};
    FOR_EACH (const Tally, tally, *tallies) {
        if (tally->symbol != symbol || !is_conflict(tally))
            continue;
        for (int i = 0; i < tally->size; i++) {
            if (tally->when_cell != ALWAYS)
                add_edge(conflicts, tally->when_cell, tally->cells[i]);
            for (int j = 0; tally->when_cell == ALWAYS && j < i; j++)
                add_edge(conflicts, tally->cells[j], tally->cells[i]);
        }
    }
    return conflicts;
}

Ints merge_cells(Scope *scope, const int *a, int a_count, const int *b, int b_count) {
    Ints both = {0};
    RESERVE(scope, both, a_count + b_count);
    for (int i = 0, j = 0; i < a_count || j < b_count;)
        PUSH(scope, both, j == b_count || (i < a_count && a[i] < b[j]) ? a[i++] : b[j++]);
    return both;
}

/* A cell's degree counts its uncovered neighbours; a covered cell's is -1. */
static void cover(Conflicts *conflicts, int cell) {
    conflicts->degrees[cell] = -1;
    FOR_EACH (const int, neighbour, conflicts->neighbours[cell])
        if (conflicts->degrees[*neighbour] > 0)
            conflicts->degrees[*neighbour]--;
}

/* Corners and tips have few ways to be covered, so they go first. `cells[0]` is uncovered. */
static int choose_seed(const Conflicts *conflicts, const int *cells, int count) {
    int seed = cells[0];
    for (int i = 1; i < min_int(count, MOST_SEARCHED); i++) {
        const int degree = conflicts->degrees[cells[i]];
        if (degree >= 0 && degree < conflicts->degrees[seed])
            seed = cells[i];
    }
    return seed;
}

/* The one that keeps most of the others, and then the one with the fewest other chances. */
static int choose_member(const Conflicts *conflicts, const int *candidates, int count) {
    int best = candidates[0], best_score = 0;
    for (int i = 0; i < count && count > 1; i++) {
        int kept = 0;
        for (int j = 0; j < count; j++)
            kept += in_conflict(conflicts, candidates[i], candidates[j]);
        const int score = kept * MOST_SEARCHED - conflicts->degrees[candidates[i]];
        if (i == 0 || score > best_score) {
            best = candidates[i];
            best_score = score;
        }
    }
    return best;
}

static void insert_ascending(int *cells, int count, int cell) {
    for (; count > 0 && cells[count - 1] > cell; count--)
        cells[count] = cells[count - 1];
    cells[count] = cell;
}

static int grow_clique(Conflicts *conflicts, int seed, int *members) {
    int candidates[MOST_CANDIDATES], count = 0, size = 0;
    FOR_EACH (const int, neighbour, conflicts->neighbours[seed])
        if (conflicts->degrees[*neighbour] >= 0 && count < MOST_CANDIDATES)
            candidates[count++] = *neighbour;
    for (int member = seed;; member = choose_member(conflicts, candidates, count)) {
        insert_ascending(members, size++, member);
        cover(conflicts, member);
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (member == seed || in_conflict(conflicts, member, candidates[i]))
                candidates[kept++] = candidates[i];
        count = kept;
        if (count == 0)
            return size;
    }
}

static void insert_clique(Scope *scope, Cliques *cliques, Clique clique) {
    PUSH(scope, *cliques, clique);
    int place = cliques->count - 1;
    for (; place > 0 && cliques->items[place - 1].cells[0] > clique.cells[0]; place--)
        cliques->items[place] = cliques->items[place - 1];
    cliques->items[place] = clique;
}

Cliques cover_with_cliques(Conflicts *conflicts, const int *cells, int count) {
    for (int i = 0; i < count; i++)
        conflicts->degrees[cells[i]] = 0;
    for (int i = 0; i < count; i++)
        FOR_EACH (const int, neighbour, conflicts->neighbours[cells[i]])
            conflicts->degrees[cells[i]] += conflicts->degrees[*neighbour] >= 0;
    Cliques cliques = {0};
    int *members = NEW_ARRAY(conflicts->scope, int, count);
    for (int first = 0; first < count; first++)
        while (conflicts->degrees[cells[first]] >= 0) {
            const int seed = choose_seed(conflicts, cells + first, count - first);
            const int size = grow_clique(conflicts, seed, members);
            insert_clique(conflicts->scope, &cliques, (Clique){members, size});
            members += size;
        }
    return cliques;
}
