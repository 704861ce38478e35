/* One solver answers every question: each clue holds under a selector, each given is assumed, and
 * the draft's own solution is forbidden. One pass is enough, since what is needed now is needed
 * among fewer too. After a run of removals, several are tried at once, which changes no outcome. */
#include "reason/generate/steps.h"

#include "reason/generate/orbits.h"
#include "solve/encode/encode.h"

enum { RUN_BEFORE_BATCHES = 3 };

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
    Ints held; /* orbits that stayed for the grade's sake */
} Thinning;

static void open_solver(Thinning *thinning) {
    Scope *scope = thinning->scope;
    const Model *model = draft_model(scope, thinning->draft, false);
    int *selectors = new_filled_ints(scope, model->constraints.count, NO_SELECTOR);
    for (int i = 0; i < model->constraints.count; i++) {
        const Clue *clue = model->constraints.items[i].group->clue;
        if (clue && is_removable(thinning->draft->spec, clue))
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

static void set_shown(Thinning *thinning, Ints entries, bool is_shown) {
    FOR_EACH (const int, entry, entries)
        thinning->is_shown[*entry] = is_shown;
    thinning->shown += is_shown ? entries.count : -entries.count;
}

typedef enum { REMOVED, NEEDED, NEEDED_FOR_GRADE } Removal;

static Removal try_removing(Thinning *thinning, Ints entries) {
    set_shown(thinning, entries, false);
    const bool is_unique = is_still_unique(thinning, entries);
    if (!is_unique || !keeps_grade(thinning)) {
        set_shown(thinning, entries, true);
        return is_unique ? NEEDED_FOR_GRADE : NEEDED;
    }
    FOR_EACH (const int, entry, entries)
        if (*entry >= thinning->site_count)
            CLAUSE(incremental_encoding(thinning->solver)->cnf, -entry_literal(thinning, *entry));
    return REMOVED;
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
        const Removal removal = batch.count == 0 ? REMOVED : try_removing(thinning, batch);
        const bool stands = removal == REMOVED;
        if (removal == NEEDED_FOR_GRADE && size == 1)
            PUSH(thinning->scope, thinning->held, next);
        run = stands ? run + size : 0;
        next = stands || size == 1 ? end : next;
    }
}

/* Among fewer, some of those that were held have come to be needed, and others can go. */
static int count_held(Thinning *thinning) {
    int held = 0;
    FOR_EACH (const int, orbit, thinning->held)
        held += try_removing(thinning, thinning->orbits.items[*orbit]) == NEEDED_FOR_GRADE;
    return held;
}

static Thinning open_thinning(Scope *scope, Draft *draft) {
    const int site_count = draft->spec->bare->site_count;
    Thinning thinning = {scope,
                         draft,
                         draft->clues,
                         site_count,
                         site_count + draft->clues.count,
                         .orbits = list_orbits(scope, draft),
                         .last_odd = -1};
    thinning.is_shown = NEW_ARRAY(scope, bool, thinning.entry_count);
    for (int i = 0; i < draft->clues.count; i++)
        thinning.is_shown[site_count + i] = true;
    for (int i = 0; i < thinning.orbits.count; i++) {
        set_shown(&thinning, thinning.orbits.items[i], true);
        thinning.last_odd = thinning.orbits.items[i].count % 2 ? i : thinning.last_odd;
    }
    return thinning;
}

Remainder thin_draft(Scope *outer, Draft *draft) {
    Scope *scope = scope_open(outer);
    Thinning thinning = open_thinning(scope, draft);
    int held = 0;
    if (thinning.orbits.count > 0) {
        open_solver(&thinning);
        draft->clues.items = COPY_ARRAY(outer, draft->clues.items, draft->clues.count);
        remove_orbits(&thinning);
        held = draft->spec->wishes.keeping == KEEP_NUMBER ? 0 : count_held(&thinning);
        update_draft(&thinning);
    }
    scope_close(scope);
    return (Remainder){thinning.shown, held};
}
