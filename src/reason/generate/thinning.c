/* One solver answers every question: each clue holds under a selector, each given is assumed, and
 * the draft's own solution is forbidden. One pass is enough, since what is needed now is needed
 * among fewer too. After a run of removals, several are tried at once, which changes no outcome.
 *
 * A fixture that goes changes what other rules say, and may bar the solution. Where one may go,
 * each question is put to a model of its own. */
#include "reason/generate/draft.h"

#include "model/checker.h"

/* What may be taken from a draft, and in which order. An entry is a site's given or, numbered after
 * the sites, a clue. An orbit is an entry with its images under the symmetry. */
typedef VECTOR(Ints) Orbits;

/* The fixtures of a new puzzle are its scenery, and tags that fill a grid hide which matter. */
static bool is_removable(const Draft *draft, int index) {
    const PuzzleSpec *spec = draft->spec;
    const ClueRole *role = &spec->roles[draft->clues.items[index].kind];
    if (is_in_skeleton(draft, index) || spec->wishes.keeping == KEEP_ALL_CLUES)
        return false;
    if (role->tagging && spec->task != TASK_THIN)
        return role->tagging == TAGS_RISE;
    return !role->is_fixture || spec->task != TASK_NEW;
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
 * minutes to solve. Among lists in cells, it is the shortest that say least. */
static int vagueness(const PuzzleSpec *spec, const Clue *clue) {
    const ClueKind *kind = &spec->rules->clue_kinds.items[clue->kind];
    if (is_cage(spec, clue->kind))
        return clue->cells.count;
    return kind->is_list && kind->placement == ON_CELL ? INT_MAX - clue->value_count : 0;
}

static int *order_of_clues(Scope *scope, const Draft *draft) {
    const int count = draft->clues.count;
    int *order = shuffled_numbers(scope, draft->random, count);
    int *ranks = NEW_ARRAY(scope, int, count);
    for (int i = 0; i < count; i++)
        ranks[i] = vagueness(draft->spec, &draft->clues.items[i]);
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count && ranks[order[i]] > 0; j++) {
            const int first = order[i], later = order[j];
            if (ranks[later] > ranks[first]) {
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
        if (is_removable(draft, i))
            PUSH(scope, by_first_clue[min_int(images[i], images[images[i]])],
                 draft->spec->bare->site_count + i);
    const int *order = order_of_clues(scope, draft);
    for (int i = 0; i < count; i++)
        if (by_first_clue[order[i]].count > 0)
            PUSH(scope, *orbits, by_first_clue[order[i]]);
}

/* Givens come before clues. Where a number is wished, sites that are not given come first of all,
 * since they may be needed to make it up. */
static Orbits list_orbits(Scope *scope, const Draft *draft) {
    Orbits orbits = {0};
    const int *order = order_of_removal(scope, draft);
    if (draft->spec->wishes.keeping == KEEP_NUMBER && draft->spec->task != TASK_THIN)
        add_sites(scope, draft, order, false, &orbits);
    add_sites(scope, draft, order, true, &orbits);
    add_clues(scope, draft, &orbits);
    return orbits;
}

enum { RUN_BEFORE_BATCHES = 3 };

/* A rising tag that takes more decisions to judge stays. */
enum { RISE_DECISIONS = 5000 };

/* Work is counted in literals encoded. A decision costs more in a larger formula. */
enum { WORK_PER_DECISION = 20, LITERALS_PER_WORK = 1000, WORK_PER_TERM = 10 };
enum { WORK_FOR_SPARE = 6000000 };

typedef struct {
    Scope *scope;
    Draft *draft;
    Clues clues; /* all that the draft began with */
    int site_count, entry_count;
    bool *is_shown; /* for each entry */
    int shown;
    Orbits orbits;             /* in the order of removal */
    int last_odd;              /* the last of them with an odd size, or -1 */
    IncrementalSolver *solver; /* null if each question has its own model */
    int *assumptions;
    int decision_limit;
    int allowance; /* the work that the next question may take, in place of that limit; or 0 */
    long long work;
    bool has_given_up; /* on some question */
    Ints held;         /* orbits that stayed for the grade's sake */
} Thinning;

/* Plainer rules say the same of a draft, but not of a setter's clue that is bare or on a hole. */
static bool suits_selectors(const Draft *draft) {
    const PuzzleSpec *spec = draft->spec;
    for (int i = 0; i < draft->clues.count; i++)
        if (spec->roles[draft->clues.items[i].kind].is_fixture && is_removable(draft, i))
            return false;
    return spec->task != TASK_THIN || spec->rules == spec->stated;
}

static void open_solver(Thinning *thinning) {
    Scope *scope = thinning->scope;
    const Model *model = draft_model(scope, thinning->draft, false);
    int *selectors = new_filled_ints(scope, model->constraints.count, NO_SELECTOR);
    for (int i = 0; i < model->constraints.count; i++) {
        const Clue *clue = model->constraints.items[i].group->clue;
        if (clue && is_removable(thinning->draft, (int)(clue - thinning->clues.items)))
            selectors[i] = (int)(clue - thinning->clues.items);
    }
    thinning->solver = incremental_new(
        encode(scope, model,
               &(EncodeOptions){.selectors = selectors, .selector_count = thinning->clues.count}));
    forbid_solution(thinning->solver, thinning->draft->givens.solution);
    thinning->assumptions = NEW_ARRAY(scope, int, thinning->entry_count + 1);
    thinning->work = thinning->solver->encoding->cnf->literals.count;
}

static int entry_literal(const Thinning *thinning, int entry) {
    const Encoding *encoding = thinning->solver->encoding;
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

static bool is_refuted(Thinning *thinning, IncrementalSolver *solver, int assumption_count) {
    const long long before = solver_decisions(solver->picosat);
    const int rate = WORK_PER_DECISION + solver->encoding->cnf->literals.count / LITERALS_PER_WORK;
    const int limit =
        thinning->allowance ? thinning->allowance / rate + 1 : thinning->decision_limit;
    const SatResult result =
        incremental_solve(solver, thinning->assumptions, assumption_count, limit);
    thinning->work += rate * (solver_decisions(solver->picosat) - before);
    thinning->has_given_up |= result == SAT_UNKNOWN;
    return result == SAT_UNSATISFIABLE;
}

static bool is_unique_afresh(Thinning *thinning) {
    Scope *scope = scope_open(thinning->scope);
    const Draft *draft = thinning->draft;
    update_draft(thinning);
    const Model *model = ground(scope, draft->spec->stated, &draft->spec->settings,
                                draft_puzzle(scope, draft, true));
    thinning->work += (long long)WORK_PER_TERM * (terms_count(model->terms) + model->site_count);
    bool is_unique = is_solution(scope, model, draft->givens.solution);
    if (is_unique) {
        IncrementalSolver *solver = oracle_new(scope, model, NO_DECISION_LIMIT)->solver;
        forbid_solution(solver, draft->givens.solution);
        thinning->work += solver->encoding->cnf->literals.count;
        is_unique = is_refuted(thinning, solver, 0);
    }
    scope_close(scope);
    return is_unique;
}

/* Without just one given, any new solution differs at that very site. */
static bool is_still_unique(Thinning *thinning, Ints removed) {
    if (!thinning->solver)
        return is_unique_afresh(thinning);
    int count = 0;
    for (int entry = 0; entry < thinning->entry_count; entry++)
        if (thinning->is_shown[entry])
            thinning->assumptions[count++] = entry_literal(thinning, entry);
    if (removed.count == 1 && removed.items[0] < thinning->site_count)
        thinning->assumptions[count++] = -entry_literal(thinning, removed.items[0]);
    return is_refuted(thinning, thinning->solver, count);
}

/* A minimal puzzle of clues is hardly ever easy, so there the grade is kept up all along. */
static bool keeps_grade(const Thinning *thinning) {
    const PuzzleSpec *spec = thinning->draft->spec;
    if (!has_clues_or_edges(spec) && spec->wishes.keeping == KEEP_FEWEST && spec->task != TASK_THIN)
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
        if (*entry >= thinning->site_count && thinning->solver)
            CLAUSE(thinning->solver->encoding->cnf, -entry_literal(thinning, *entry));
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

static Thinning open_thinning(Scope *scope, Draft *draft) {
    const int site_count = draft->spec->bare->site_count;
    Thinning thinning = {scope,      draft,          draft->clues,
                         site_count, .last_odd = -1, .decision_limit = NO_DECISION_LIMIT};
    thinning.entry_count = site_count + draft->clues.count;
    thinning.orbits = list_orbits(scope, draft);
    thinning.is_shown = NEW_ARRAY(scope, bool, thinning.entry_count);
    for (int i = 0; i < draft->clues.count; i++)
        thinning.is_shown[site_count + i] = true;
    for (int i = 0; i < thinning.orbits.count; i++) {
        set_shown(&thinning, thinning.orbits.items[i], true);
        thinning.last_odd = thinning.orbits.items[i].count % 2 ? i : thinning.last_odd;
    }
    if (thinning.orbits.count > 0 && suits_selectors(draft))
        open_solver(&thinning);
    return thinning;
}

static Remainder thin_once(Scope *outer, Draft *draft, bool *may_free_more) {
    Scope *scope = scope_open(outer);
    Thinning thinning = open_thinning(scope, draft);
    if (!thinning.solver && draft->spec->task == TASK_NEW)
        thinning.decision_limit = RISE_DECISIONS;
    const int before = thinning.shown;
    int held = 0;
    draft->clues = copy_clues(outer, draft->clues);
    remove_orbits(&thinning);
    /* Among fewer, some of those that were held have come to be needed, and others can go. */
    FOR_EACH (const int, orbit, thinning.held)
        held += draft->spec->wishes.keeping != KEEP_NUMBER &&
                try_removing(&thinning, thinning.orbits.items[*orbit]) == NEEDED_FOR_GRADE;
    update_draft(&thinning);
    *may_free_more = !thinning.solver && thinning.shown < before && draft->spec->task != TASK_NEW;
    scope_close(scope);
    return (Remainder){thinning.shown, held};
}

Remainder thin_draft(Scope *outer, Draft *draft) {
    bool may_free_more = true;
    Remainder left = {0};
    while (may_free_more)
        left = thin_once(outer, draft, &may_free_more);
    if (draft->spec->skeleton->clues.count == 0)
        close_up_tags(outer, draft);
    return left;
}

/* False once the work is spent. */
static bool limit_next_question(Thinning *thinning) {
    const long long left = WORK_FOR_SPARE - thinning->work;
    thinning->allowance = left > 0 ? (int)(left / 2) + 1 : 0;
    thinning->has_given_up |= left <= 0;
    return left > 0;
}

SpareClues find_spare_clues(Scope *outer, const Rules *rules, const Answer *answer) {
    Scope *scope = scope_open(outer);
    PuzzleSpec spec = spec_from(scope, rules, answer->model, TASK_THIN, answer->grid, (Wishes){0});
    Puzzle *with_givens = puzzle_copy(scope, spec.source);
    with_givens->clues = (Clues){0};
    spec.skeleton = with_givens;
    Draft draft = skeleton_draft(scope, &spec, &(Random){0});
    Thinning thinning = open_thinning(scope, &draft);
    draft.clues = copy_clues(scope, draft.clues);
    SpareClues spare = {0};
    Ints entries = {0};
    for (int i = 0; i < thinning.clues.count && limit_next_question(&thinning); i++) {
        const Ints one = {(int[]){thinning.site_count + i}, 1, 1};
        set_shown(&thinning, one, false);
        if (is_still_unique(&thinning, one)) {
            PUSH(outer, spare.alone, thinning.clues.items[i]);
            PUSH(scope, entries, one.items[0]);
        }
        set_shown(&thinning, one, true);
    }
    spare.is_complete = !thinning.has_given_up;
    thinning.work = 0;
    for (int i = 0; i < entries.count && limit_next_question(&thinning); i++)
        if (try_removing(&thinning, (Ints){&entries.items[i], 1, 1}) == REMOVED)
            PUSH(outer, spare.together, spare.alone.items[i]);
    scope_close(scope);
    return spare;
}
