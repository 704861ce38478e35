/* One solver answers every question: each clue holds under a selector, each given is assumed, and
 * the draft's own solution is forbidden. One pass is enough, since what is needed now is needed
 * among fewer too. After a run of removals, several are tried at once, which changes no outcome.
 *
 * An entry is a site's given, or after those a clue. An orbit is an entry with its images. */
#include "generate/thinning.h"

#include "encode/encode.h"
#include "generate/symmetry.h"

enum { RUN_BEFORE_BATCHES = 3 };

typedef VECTOR(Ints) Orbits;

typedef struct {
    Scope *scope;
    Draft *draft;
    Clues clues; /* all that the draft began with */
    int site_count, entry_count;
    bool *is_shown; /* for each entry */
    int shown;
    Orbits orbits; /* in the order of removal */
    int last_odd;  /* the last of them with an odd size, or -1 */
    IncrementalSolver *solver;
    int *assumptions;
} Thinning;

static void add_orbit(Thinning *thinning, Ints orbit) {
    if (orbit.count % 2)
        thinning->last_odd = thinning->orbits.count;
    FOR_EACH (const int, entry, orbit)
        thinning->is_shown[*entry] = true;
    thinning->shown += orbit.count;
    PUSH(thinning->scope, thinning->orbits, orbit);
}

/* Those of which the draft gives a site, or else the others. */
static void add_site_orbits(Thinning *thinning, const int *order, bool are_given) {
    const Draft *draft = thinning->draft;
    for (int i = 0; i < thinning->site_count; i++) {
        const int site = order[i], image = site_image(draft->spec, site);
        if (thinning->is_shown[site] || !can_be_given(draft, site) ||
            are_given != (draft->givens.given[site] || draft->givens.given[image]))
            continue;
        Ints orbit = {0};
        PUSH(thinning->scope, orbit, site);
        if (image != site && can_be_given(draft, image))
            PUSH(thinning->scope, orbit, image);
        add_orbit(thinning, orbit);
    }
}

static void add_clue_orbits(Thinning *thinning) {
    const Draft *draft = thinning->draft;
    const int count = draft->clues.count;
    const int *images = clue_images(thinning->scope, draft->spec, draft->clues);
    Ints *orbits = NEW_ARRAY(thinning->scope, Ints, count);
    for (int i = 0; i < count; i++) {
        const int entry = thinning->site_count + i;
        if (draft->spec->roles[draft->clues.items[i].kind].is_fixture ||
            draft->spec->wishes.keeping == KEEP_ALL_CLUES)
            thinning->is_shown[entry] = true;
        else
            PUSH(thinning->scope, orbits[min_int(images[i], images[images[i]])], entry);
    }
    const int *order = shuffled_numbers(thinning->scope, draft->random, count);
    for (int i = 0; i < count; i++)
        if (orbits[order[i]].count > 0)
            add_orbit(thinning, orbits[order[i]]);
}

static bool has_selector(const Thinning *thinning, const Clue *clue) {
    const PuzzleSpec *spec = thinning->draft->spec;
    return clue && !spec->roles[clue->kind].is_fixture && spec->wishes.keeping != KEEP_ALL_CLUES;
}

static void open_solver(Thinning *thinning) {
    Scope *scope = thinning->scope;
    const Model *model = draft_model(scope, thinning->draft, false);
    int *selectors = new_filled_ints(scope, model->constraints.count, NO_SELECTOR);
    for (int i = 0; i < model->constraints.count; i++) {
        const Clue *clue = model->constraints.items[i].group->clue;
        if (has_selector(thinning, clue))
            selectors[i] = (int)(clue - thinning->clues.items);
    }
    thinning->solver = incremental_new(
        encode(scope, model,
               &(EncodeOptions){.selectors = selectors, .selector_count = thinning->clues.count}));
    forbid_solution(thinning->solver, thinning->draft->givens.solution);
    thinning->assumptions = NEW_ARRAY(scope, int, thinning->entry_count + 1);
}

static int entry_literal(const Thinning *thinning, int entry) {
    const Encoding *encoding = incremental_encoding(thinning->solver);
    return entry < thinning->site_count
               ? cell_literal(encoding, entry, thinning->draft->givens.solution[entry])
               : selector_literal(encoding, entry - thinning->site_count);
}

static void update_draft(const Thinning *thinning) {
    Draft *draft = thinning->draft;
    for (int site = 0; site < thinning->site_count; site++)
        draft->givens.given[site] = thinning->is_shown[site];
    draft->clues.count = 0;
    for (int i = 0; i < thinning->clues.count; i++)
        if (thinning->is_shown[thinning->site_count + i])
            draft->clues.items[draft->clues.count++] = thinning->clues.items[i];
}

/* Without just one given, any new solution differs at that very site. */
static bool is_still_unique(const Thinning *thinning, Ints removed) {
    int count = 0;
    for (int entry = 0; entry < thinning->entry_count; entry++)
        if (thinning->is_shown[entry])
            thinning->assumptions[count++] = entry_literal(thinning, entry);
    if (removed.count == 1 && removed.items[0] < thinning->site_count)
        thinning->assumptions[count++] = -entry_literal(thinning, removed.items[0]);
    return incremental_solve(thinning->solver, thinning->assumptions, count, NO_DECISION_LIMIT) ==
           SAT_UNSATISFIABLE;
}

/* A minimal puzzle of clues is hardly ever easy, so there the grade is kept up all along. */
static bool keeps_grade(const Thinning *thinning) {
    const PuzzleSpec *spec = thinning->draft->spec;
    if (!has_clues_or_edges(spec) && spec->wishes.keeping == KEEP_FEWEST)
        return true;
    update_draft(thinning);
    return is_easy_enough(thinning->scope, thinning->draft);
}

static bool try_removing(Thinning *thinning, Ints entries) {
    FOR_EACH (const int, entry, entries)
        thinning->is_shown[*entry] = false;
    const bool stands = is_still_unique(thinning, entries) && keeps_grade(thinning);
    FOR_EACH (const int, entry, entries)
        thinning->is_shown[*entry] = !stands;
    thinning->shown -= stands ? entries.count : 0;
    if (stands)
        FOR_EACH (const int, entry, entries)
            if (*entry >= thinning->site_count)
                CLAUSE(incremental_encoding(thinning->solver)->cnf,
                       -entry_literal(thinning, *entry));
    return stands;
}

/* Whether the wished number is still within reach without this orbit, of `shown` entries. */
static bool leaves_enough(const Thinning *thinning, int orbit, int shown) {
    const Wishes *wishes = &thinning->draft->spec->wishes;
    const int size = thinning->orbits.items[orbit].count, spare = shown - size - wishes->number;
    return wishes->keeping != KEEP_NUMBER ||
           (spare >= 0 && (size % 2 == 0 || spare % 2 == 0 || orbit < thinning->last_odd));
}

static void remove_orbits(Thinning *thinning) {
    Ints batch = {0};
    for (int next = 0, run = 0; next < thinning->orbits.count;) {
        const int size = max_int(run - RUN_BEFORE_BATCHES, 1);
        const int end = min_int(next + size, thinning->orbits.count);
        batch.count = 0;
        for (int orbit = next; orbit < end; orbit++)
            if (leaves_enough(thinning, orbit, thinning->shown - batch.count))
                FOR_EACH (const int, entry, thinning->orbits.items[orbit])
                    PUSH(thinning->scope, batch, *entry);
        const bool stands = batch.count == 0 || try_removing(thinning, batch);
        run = stands ? run + size : 0;
        next = stands || size == 1 ? end : next;
    }
}

int thin_draft(Scope *outer, Draft *draft) {
    Scope *scope = scope_open(outer);
    const int site_count = draft->spec->bare->site_count;
    Thinning thinning = {
        scope, draft, draft->clues, site_count, site_count + draft->clues.count, .last_odd = -1};
    thinning.is_shown = NEW_ARRAY(scope, bool, thinning.entry_count);
    const int *order = order_of_removal(scope, draft);
    if (draft->spec->wishes.keeping == KEEP_NUMBER)
        add_site_orbits(&thinning, order, false);
    add_site_orbits(&thinning, order, true);
    add_clue_orbits(&thinning);
    if (thinning.orbits.count > 0) {
        open_solver(&thinning);
        draft->clues.items = COPY_ARRAY(outer, draft->clues.items, draft->clues.count);
        remove_orbits(&thinning);
        update_draft(&thinning);
    }
    scope_close(scope);
    return thinning.shown;
}
