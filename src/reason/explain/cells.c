#include "reason/explain/cells.h"

#include "reason/explain/clash.h"
#include "solve/incremental.h"
#include "solve/solve.h"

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

/* A model whose doubtful givens have become assumptions. */
typedef struct {
    Scope *scope;
    const Model *model;
    IncrementalSolver *solver;
    Ints sites;   /* of the doubtful givens */
    int *assumed; /* for each of them: its literal, or TRUE_LITERAL */
} AssumedGivens;

static int given_literal(const AssumedGivens *doubts, int index) {
    const int site = doubts->sites.items[index];
    return cell_literal(incremental_encoding(doubts->solver), site,
                        site_given(doubts->model, site));
}

static AssumedGivens assume_givens(Scope *parent, const Model *model, const Model *trusted) {
    Scope *scope = scope_open(parent);
    AssumedGivens doubts = {.scope = scope, .model = model};
    int *givens = model_givens(scope, model);
    for (int site = 0; site < model->site_count; site++)
        if (givens[site] >= 0 && (!trusted || site_given(trusted, site) < 0)) {
            givens[site] = UNDECIDED;
            PUSH(scope, doubts.sites, site);
        }
    doubts.solver = incremental_new(
        encode(scope, model_with_givens(scope, model, givens), &(EncodeOptions){0}));
    doubts.assumed = NEW_ARRAY(scope, int, doubts.sites.count);
    for (int i = 0; i < doubts.sites.count; i++)
        doubts.assumed[i] = given_literal(&doubts, i);
    return doubts;
}

/* After a refutation. */
static void drop_bystanders(const AssumedGivens *doubts) {
    for (int i = 0; i < doubts->sites.count; i++)
        if (!incremental_failed(doubts->solver, doubts->assumed[i]))
            doubts->assumed[i] = TRUE_LITERAL;
}

/* A minimal set of the doubtful givens that cannot hold together. One that presolve finds true
 * needs no test. */
static Ints find_clash(Scope *scope, const Model *model, const Model *trusted) {
    const AssumedGivens doubts = assume_givens(scope, model, trusted);
    Ints clash = {0};
    for (int i = 0; i < doubts.sites.count; i++) {
        if (doubts.assumed[i] == TRUE_LITERAL)
            continue;
        doubts.assumed[i] = TRUE_LITERAL;
        if (incremental_solve(doubts.solver, doubts.assumed, doubts.sites.count,
                              NO_DECISION_LIMIT) == SAT_SATISFIABLE) {
            doubts.assumed[i] = given_literal(&doubts, i);
            PUSH(scope, clash, doubts.sites.items[i]);
        } else {
            drop_bystanders(&doubts);
        }
    }
    scope_close(doubts.scope);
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
