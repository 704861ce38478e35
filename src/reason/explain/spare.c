/* A given is spare if the others imply it. Mostly unit propagation shows that, and by halving, all
 * the sets that lack one given are propagated in n log n assignments. The solver does the rest. */
#include "reason/explain/explain.h"

#include "model/puzzle/names.h"
#include "reason/explain/phrases.h"

#include <string.h>

/* Work is counted in literals encoded. The last givens of a large puzzle are very hard to tell. */
enum { WORK_TO_REMOVE = 2000000, WORK_PER_DECISION = 200 };

typedef struct {
    Scope *scope;
    Trail *trail;
    Ints sites;     /* of the givens */
    bool *is_spare; /* for each of them */
    bool removes;   /* a given that is found spare stays out */
    bool *may_go;   /* when it removes: the givens that are spare alone */
    long long work_left;
} Sieve;

static int given_literal(const Sieve *sieve, int index) {
    const Theory *theory = sieve->trail->theory;
    const int site = sieve->sites.items[index];
    return literal_of(theory, site, site_given(theory->model, site));
}

static bool solver_implies(Sieve *sieve, int site) {
    if (sieve->removes && sieve->work_left <= 0)
        return false;
    Scope *scope = scope_open(sieve->scope);
    const Model *model = sieve->trail->theory->model;
    Encoding *encoding =
        encode(scope, model_with_givens(scope, model, sieve->trail->grid), &(EncodeOptions){0});
    IncrementalSolver *solver = incremental_new(encoding);
    const int differs = -cell_literal(encoding, site, site_given(model, site));
    const int limit =
        sieve->removes ? (int)(sieve->work_left / WORK_PER_DECISION) : NO_DECISION_LIMIT;
    const SatResult result = incremental_solve(solver, &differs, 1, limit);
    sieve->work_left -=
        encoding->cnf->literals.count + WORK_PER_DECISION * solver_decisions(solver->picosat);
    scope_close(scope);
    return result == SAT_UNSATISFIABLE;
}

static void write_givens(const Sieve *sieve, int start, int end) {
    for (int i = start; i < end; i++)
        if (!(sieve->removes && sieve->is_spare[i]) &&
            is_open(sieve->trail, given_literal(sieve, i)))
            trail_set(sieve->trail, given_literal(sieve, i), BY_GIVEN);
    trail_drop_cuts(sieve->trail);
    trail_follow(sieve->trail, ALL_ROUNDS);
}

/* The trail has the givens outside this range. */
static void sift(Sieve *sieve, int start, int end) {
    Trail *trail = sieve->trail;
    check_stop(sieve->scope);
    if (end - start == 1) {
        sieve->is_spare[start] = (!sieve->removes || sieve->may_go[start]) &&
                                 (trail->truth[given_literal(sieve, start)] ||
                                  solver_implies(sieve, sieve->sites.items[start]));
        return;
    }
    const int middle = start + (end - start) / 2, length = trail->length;
    write_givens(sieve, middle, end);
    sift(sieve, start, middle);
    trail_undo(trail, length);
    write_givens(sieve, start, middle);
    sift(sieve, middle, end);
    trail_undo(trail, length);
}

static Ints find_spare(Scope *scope, Sieve *sieve) {
    Ints spare = {0};
    sieve->is_spare = NEW_ARRAY(sieve->scope, bool, sieve->sites.count);
    sieve->work_left = WORK_TO_REMOVE;
    sift(sieve, 0, sieve->sites.count);
    for (int i = 0; i < sieve->sites.count; i++)
        if (sieve->is_spare[i])
            PUSH(scope, spare, sieve->sites.items[i]);
    return spare;
}

SpareGivens find_spare_givens(Scope *scope, const Theory *theory) {
    Sieve sieve = {.scope = scope_open(scope)};
    SpareGivens spare = {0};
    bool *rules = NEW_ARRAY(sieve.scope, bool, theory->premises.count);
    for (int i = 0; i < theory->premises.count; i++) {
        rules[i] = theory->premises.items[i].kind != PREMISE_GIVEN;
        if (!rules[i])
            PUSH(sieve.scope, sieve.sites, theory->premises.items[i].first);
    }
    if (sieve.sites.count > 0) {
        sieve.trail = trail_new(sieve.scope, theory, rules);
        trail_follow_all(sieve.trail);
        spare.alone = find_spare(scope, &sieve);
        sieve.removes = true;
        sieve.may_go = sieve.is_spare;
        spare.together = find_spare(scope, &sieve);
    }
    scope_close(sieve.scope);
    return spare;
}

/* Where all are of one kind, their places are enough: "at r1c1, r2c3 and r4c4". */
static const char *say_clues(Scope *scope, const Model *model, Clues clues) {
    const Puzzle *puzzle = model->puzzle;
    bool is_one_kind = clues.count > 1;
    FOR_EACH (const Clue, clue, clues)
        is_one_kind &= clue->kind == clues.items->kind;
    Phrases names = {0};
    FOR_EACH (const Clue, clue, clues) {
        const ClueKind *kind = &model->clue_kinds.items[clue->kind];
        Span name = span_of(is_one_kind ? traits_of(kind)->name(scope, puzzle, kind, clue)
                                        : clue_name(scope, puzzle, kind, clue));
        if (names.count > 0 && strncmp(names.items[0], "at ", 3) == 0)
            span_skip(&name, "at ");
        PUSH(scope, names, name.bytes);
    }
    const char *list = say_list((Speaker){.scope = scope}, names, "and");
    return is_one_kind ? format_string(scope, "the `%s` clues %s",
                                       model->clue_kinds.items[clues.items->kind].name, list)
                       : list;
}

void add_spare_clues(Scope *scope, Explanation *path, SpareClues spare) {
    const Model *model = path->answer.model;
    Text text = text_new(scope);
    text_add(&text, path->text);
    if (spare.alone.count == 0 && spare.is_complete)
        text_add(&text, "\nNo clue could be removed.");
    else if (spare.alone.count == 1)
        text_format(&text, "\nOne clue could be removed: %s.",
                    say_clues(scope, model, spare.alone));
    else if (spare.alone.count > spare.together.count)
        text_format(&text, "\nAny one of %s could be removed.",
                    spare.alone.count == model->puzzle->clues.count
                        ? "the clues"
                        : say_clues(scope, model, spare.alone));
    if (spare.together.count > 1)
        text_format(&text, "\nAll these could be removed together: %s.",
                    say_clues(scope, model, spare.together));
    if (!spare.is_complete)
        text_add(&text,
                 "\nThe search for needless clues was cut short; `generate --thin` goes on.");
    path->text = text.bytes;
    path->spare_clues = spare;
}
