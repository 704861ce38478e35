#include "reason/explain/explain.h"

#include "model/checker.h"
#include "solve/solve.h"

#include <string.h>

const int *find_common_sites(Scope *scope, const Answer *answer) {
    const Model *model = answer->model;
    int *common = COPY_ARRAY(scope, answer->grid, model->site_count);
    for (int site = 0; site < model->site_count; site++)
        if (common[site] != answer->other[site])
            common[site] = UNDECIDED;
    Scope *scratch = scope_open(scope);
    narrow_to_backbone(incremental_new(encode(scratch, model, &(EncodeOptions){0})), NULL, 0,
                       common, NO_DECISION_LIMIT);
    scope_close(scratch);
    return common;
}

const Model *focus_on_clash(Scope *scope, const Model *model) {
    const Violations found = check_grid(scope, model, model_givens(scope, model), 1);
    if (found.count == 0)
        return model;
    Constraints broken = {0};
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->rule == found.items->rule &&
            strcmp(group_name(scope, model, constraint->group), found.items->group) == 0)
            PUSH(scope, broken, *constraint);
    const Model *part = model_of_constraints(scope, model, broken);
    Requirements beyond_counts;
    formula_amounts(scope, part, &beyond_counts);
    if (broken.count == 0 || beyond_counts.count > 0)
        return model;
    int *givens = new_filled_ints(scope, model->site_count, HOLE);
    FOR_EACH (const Constraint, constraint, broken) {
        const Ints sites = term_sites(scope, constraint->test);
        FOR_EACH (const int, site, sites)
            givens[*site] = site_given(model, *site);
    }
    return model_with_givens(scope, part, givens);
}

/* A minimal set of the doubtful givens that cannot hold together. One that presolve finds true
 * needs no test. */
static Ints find_clash(Scope *scope, const Model *model, const Model *trusted) {
    Scope *scratch = scope_open(scope);
    int *givens = model_givens(scratch, model);
    for (int site = 0; site < model->site_count; site++)
        if (givens[site] >= 0 && (!trusted || site_given(trusted, site) < 0))
            givens[site] = UNDECIDED;
    Encoding *encoding =
        encode(scratch, model_with_givens(scratch, model, givens), &(EncodeOptions){0});
    Cores cores = {.solver = incremental_new(encoding),
                   .selectors = NEW_ARRAY(scratch, int, model->site_count),
                   .cnf = encoding->cnf};
    Ints clash = {0};
    for (int site = model->site_count - 1; site >= 0; site--) {
        if (givens[site] == site_given(model, site))
            continue;
        cores.selectors[site] = cell_literal(encoding, site, site_given(model, site));
        if (cores.selectors[site] != TRUE_LITERAL)
            PUSH(scope, clash, site);
    }
    cores_shrink(&cores, &clash, NO_LITERAL, NO_DECISION_LIMIT, LLONG_MAX / 2);
    sort_distinct(&clash);
    scope_close(scratch);
    return clash;
}

static Verdict verdict_without(Scope *parent, const Model *model, int site) {
    Scope *scope = scope_open(parent);
    int *givens = model_givens(scope, model);
    givens[site] = UNDECIDED;
    const Verdict verdict =
        solve_model(scope, model_with_givens(scope, model, givens), &(SolveOptions){0}).verdict;
    scope_close(scope);
    return verdict;
}

/* A given whose removal mends the puzzle is in every clash, so one clash holds all of them. Taking
 * out the wrong mark leaves all the clues, which in a proper puzzle allow just one solution. */
Blame blame_givens(Scope *scope, const Model *model, const Model *trusted) {
    const Ints clash = find_clash(scope, trusted ? model : focus_on_clash(scope, model), trusted);
    if (clash.count <= 1)
        return (Blame){BLAME_EACH, clash};
    Ints mending = {0}, proper = {0};
    FOR_EACH (const int, site, clash) {
        const Verdict verdict = verdict_without(scope, model, *site);
        if (verdict != VERDICT_NONE)
            PUSH(scope, mending, *site);
        if (verdict == VERDICT_UNIQUE && !trusted)
            PUSH(scope, proper, *site);
    }
    if (mending.count == 0)
        return (Blame){BLAME_SOME, clash};
    return (Blame){BLAME_ANY_ONE, proper.count > 0 ? proper : mending};
}
