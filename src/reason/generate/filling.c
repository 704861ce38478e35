/* Values for hidden clues, by counterexamples. One solver proposes solutions of the draft. The
 * values are read off each, and a second solver looks for rivals under them, small ones first. A
 * rival differs in a few sites and changes no value, so it is likely to be a rival wherever
 * those sites hold the same. The first solver is told to avoid that pattern.
 * This may rule out a good solution, so a search that fails proves nothing. */
#include "reason/generate/draft.h"

#include <string.h>

enum { MOST_ROUNDS = 300, MOST_DECISIONS = 50000, LOCAL_DECISIONS = 300, LOCAL_REACH = 2 };

typedef struct {
    Scope *scope; /* of one round */
    Draft *draft;
    Oracle *proposer, *critic;
    bool *is_judged; /* for each cell, whether a rival differs there */
} Filling;

static void avoid_rival(Filling *filling) {
    const Model *model = filling->proposer->model;
    const int *own = filling->draft->givens.solution, *rival = filling->critic->solver->grid;
    Encoding *encoding = filling->proposer->encoding;
    Ints clause = {0};
    for (int site = 0; site < model->site_count; site++)
        if (own[site] != rival[site]) {
            filling->is_judged[cell_of_site(model, site)] = true;
            PUSH(filling->scope, clause, -cell_literal(encoding, site, own[site]));
        }
    cnf_add(encoding->cnf, clause.items, clause.count);
}

static bool has_rival_near(Filling *filling, int centre) {
    const Model *model = filling->critic->model;
    const int *own = filling->draft->givens.solution;
    Ints *kept = &filling->critic->literals;
    kept->count = 0;
    for (int site = first_site(&model->geometry); site < model->site_count; site++)
        if (own[site] != HOLE &&
            steps_between(model, cell_of_site(model, site), centre) > LOCAL_REACH)
            PUSH(filling->scope, *kept, cell_literal(filling->critic->encoding, site, own[site]));
    return incremental_solve(filling->critic->solver, kept->items, kept->count, LOCAL_DECISIONS) ==
           SAT_SATISFIABLE;
}

static bool has_hidden_clue(const Draft *draft) {
    FOR_EACH (const Clue, clue, draft->clues)
        if (is_hidden(draft->spec, clue))
            return true;
    return false;
}

static bool read_hidden_values(Scope *scope, Draft *draft) {
    draft->clues = copy_clues(scope, draft->spec->skeleton->clues);
    if (!fit_tags(scope, draft))
        return false;
    draft->clues = read_all_clues(scope, draft);
    return !has_hidden_clue(draft);
}

static bool has_no_rival(Filling *filling) {
    Scope *scope = filling->scope;
    const Draft *draft = filling->draft;
    const int cell_count = draft->spec->bare->cell_count;
    filling->critic = oracle_new(scope, draft_model(scope, draft, false), MOST_DECISIONS);
    filling->is_judged = NEW_ARRAY(scope, bool, cell_count);
    forbid_solution(filling->critic->solver, draft->givens.solution);
    bool has_rival = false;
    for (int cell = 0; cell < cell_count; cell++)
        if (!filling->is_judged[cell] && has_rival_near(filling, cell)) {
            avoid_rival(filling);
            has_rival = true;
        }
    if (has_rival)
        return false;
    const SatResult result = incremental_solve(filling->critic->solver, NULL, 0, MOST_DECISIONS);
    if (result == SAT_SATISFIABLE)
        avoid_rival(filling);
    return result == SAT_UNSATISFIABLE;
}

static bool avoid_all_rivals(Scope *outer, Draft *draft) {
    Scope *scope = scope_open(outer);
    const int site_count = draft->spec->bare->site_count;
    Oracle *proposer = oracle_new(scope, draft->spec->bare, MOST_DECISIONS);
    memset(draft->givens.given, 0, (size_t)site_count * sizeof(bool));
    prefer_solution(proposer->solver, draft->givens.solution);
    bool is_filled = false;
    for (int round = 0; round < MOST_ROUNDS && !is_filled; round++) {
        if (incremental_solve(proposer->solver, NULL, 0, MOST_DECISIONS) != SAT_SATISFIABLE)
            break;
        memcpy(draft->givens.solution, proposer->solver->grid, (size_t)site_count * sizeof(int));
        incremental_exclude(proposer->solver);
        Filling filling = {scope_open(outer), draft, .proposer = proposer};
        is_filled = read_hidden_values(filling.scope, draft) && has_no_rival(&filling);
        if (!is_filled)
            scope_close(filling.scope);
    }
    scope_close(scope);
    return is_filled;
}

/* The last proposal is mostly close to unique, and hill climbing heeds no pattern. */
bool fill_draft(Scope *scope, Draft *draft) {
    if (!draft->spec->solution && avoid_all_rivals(scope, draft))
        return true;
    if (!read_hidden_values(scope, draft))
        return false;
    give_everything(draft);
    settle_clues(scope, draft);
    return count_givens(draft) == 0 && !has_hidden_clue(draft);
}
