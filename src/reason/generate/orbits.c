#include "reason/generate/orbits.h"

#include "reason/generate/places.h"
#include "reason/generate/symmetry.h"

bool is_removable(const PuzzleSpec *spec, const Clue *clue) {
    return !spec->roles[clue->kind].is_fixture && spec->wishes.keeping != KEEP_ALL_CLUES;
}

/* Those of which the draft gives a site, or else the others. */
static void add_sites(Scope *scope, const Draft *draft, const int *order, bool are_given,
                      Orbits *orbits) {
    bool *is_listed = NEW_ARRAY(scope, bool, draft->spec->bare->site_count);
    for (int i = 0; i < draft->spec->bare->site_count; i++) {
        const int site = order[i], image = site_image(draft->spec, site);
        if (is_listed[site] || !can_be_given(draft, site) ||
            are_given != (draft->givens.given[site] || draft->givens.given[image]))
            continue;
        Ints orbit = {0};
        PUSH(scope, orbit, site);
        if (image != site)
            PUSH(scope, orbit, image);
        is_listed[image] = true;
        PUSH(scope, *orbits, orbit);
    }
}

/* Among cages the largest go first. They say least, and a puzzle of large cages alone can take
 * minutes to solve. */
static int *order_of_clues(Scope *scope, const Draft *draft) {
    const Clue *clues = draft->clues.items;
    int *order = shuffled_numbers(scope, draft->random, draft->clues.count);
    for (int i = 0; i < draft->clues.count; i++)
        for (int j = i + 1; j < draft->clues.count && is_cage(draft->spec, clues[order[i]].kind);
             j++) {
            const int first = order[i], later = order[j];
            if (is_cage(draft->spec, clues[later].kind) &&
                clues[later].cells.count > clues[first].cells.count) {
                order[i] = later;
                order[j] = first;
            }
        }
    return order;
}

static void add_clues(Scope *scope, const Draft *draft, Orbits *orbits) {
    const int count = draft->clues.count;
    const int *images = clue_images(scope, draft->spec, draft->clues);
    Ints *by_first_clue = NEW_ARRAY(scope, Ints, count);
    for (int i = 0; i < count; i++)
        if (is_removable(draft->spec, &draft->clues.items[i]))
            PUSH(scope, by_first_clue[min_int(images[i], images[images[i]])],
                 draft->spec->bare->site_count + i);
    const int *order = order_of_clues(scope, draft);
    for (int i = 0; i < count; i++)
        if (by_first_clue[order[i]].count > 0)
            PUSH(scope, *orbits, by_first_clue[order[i]]);
}

Orbits list_orbits(Scope *scope, const Draft *draft) {
    Orbits orbits = {0};
    const int *order = order_of_removal(scope, draft);
    if (draft->spec->wishes.keeping == KEEP_NUMBER)
        add_sites(scope, draft, order, false, &orbits);
    add_sites(scope, draft, order, true, &orbits);
    add_clues(scope, draft, &orbits);
    return orbits;
}
