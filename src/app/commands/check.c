/* A claim is a filled grid, alone or with its puzzle. */
#include "app/commands/commands.h"

#include "count/best.h"
#include "formats/write/render.h"
#include "language/ground/inspect.h"

#include <string.h>

typedef struct {
    const Request *request;
    Feed *puzzles; /* null when the grids stand alone */
    Feed *grids;
    const Arrival *first_puzzles[2]; /* without a second, the first has all the grids */
    long long count;
    bool ended;
    Scope *scope;
    Answer meant; /* what `solve` makes of the only puzzle, once that was needed */
} Claims;

typedef struct {
    Arrival grid; /* first, since the batch knows only this; its failure may be the puzzle's */
    Claims *claims;
    const Arrival *puzzle; /* null if the grid stands alone */
    bool is_first_of_puzzle;
} Claim;

static Feed *open_feed(Scope *scope, const Request *request, int index, bool filled) {
    Expectation expectation = request_expectation(request);
    expectation.outline = roomiest_outline;
    expectation.filled = filled;
    Options *options = NEW(scope, Options);
    options->input = index == 0 ? request->options->input : NULL;
    return feed_open(scope, (Inputs){request->inputs.items + index, 1, 0}, expectation, options);
}

static Claims open_claims(Scope *scope, const Request *request) {
    const Inputs inputs = request->inputs;
    Claims claims = {.request = request,
                     .scope = scope,
                     .grids = open_feed(scope, request, inputs.count - 1, true)};
    if (inputs.count == 1)
        return claims;
    claims.puzzles = open_feed(scope, request, 0, false);
    claims.first_puzzles[0] = feed_next(claims.puzzles, scope, NULL);
    claims.first_puzzles[1] = feed_next(claims.puzzles, scope, NULL);
    if (claims.first_puzzles[0]->failure && !claims.first_puzzles[1])
        fail_with(scope, claims.first_puzzles[0]->failure);
    return claims;
}

static const Arrival *next_puzzle(Claims *claims, Scope *scope) {
    if (!claims->first_puzzles[1])
        return claims->first_puzzles[0];
    return claims->count < 2 ? claims->first_puzzles[claims->count]
                             : feed_next(claims->puzzles, scope, NULL);
}

static const Failure *count_mismatch(Scope *scope, const Claims *claims, int short_input) {
    const Input *inputs = claims->request->inputs.items;
    return bad_input(scope, format_string(scope, "%s ends after %lld %s%s, but %s has more",
                                          inputs[short_input].name, claims->count,
                                          short_input ? "grid" : "puzzle", plural(claims->count),
                                          inputs[!short_input].name));
}

static const Arrival *next_claim(Scope *scope, void *data) {
    Claims *claims = data;
    if (claims->ended)
        return NULL;
    const bool are_paired = claims->first_puzzles[1] != NULL;
    const Arrival *puzzle = next_puzzle(claims, scope);
    const Arrival *grid = feed_next(claims->grids, scope, puzzle);
    claims->ended = !grid || (are_paired && !puzzle);
    if (!grid && (!are_paired || !puzzle))
        return NULL;
    Claim *claim = NEW(scope, Claim);
    *claim = (Claim){.claims = claims, puzzle, are_paired || claims->count == 0};
    if (puzzle && puzzle->failure)
        claim->grid = *puzzle;
    else if (claims->ended)
        claim->grid.failure = count_mismatch(scope, claims, !grid);
    else
        claim->grid = *grid;
    claims->count++;
    return &claim->grid;
}

static void require_same_regions(Scope *scope, const Puzzle *puzzle, const Puzzle *filled) {
    if (!puzzle->regions || !filled->regions)
        return;
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->regions[cell] != filled->regions[cell])
            fail_at(scope, filled->position,
                    "this grid belongs to another puzzle: their regions differ at %s",
                    cell_name(scope, puzzle->width, cell));
}

int *claimed_grid(Scope *scope, const Model *outline, const Puzzle *filled) {
    int *grid = NEW_ARRAY(scope, int, outline->site_count);
    for (int site = 0; site < outline->site_count; site++) {
        const bool is_unshown = site < first_site(&outline->geometry);
        const int claimed = puzzle_given(filled, site);
        const bool is_empty =
            claimed == UNDECIDED || (claimed == 0 && (is_unshown || site >= outline->cell_count));
        grid[site] = is_empty && site_given(outline, site) == HOLE ? HOLE
                     : is_empty && is_unshown                      ? 0
                                                                   : claimed;
    }
    return grid;
}

static bool keeps_settings(const Puzzle *filled, const Puzzle *puzzle) {
    FOR_EACH (const Setting, setting, filled->settings) {
        const Setting *own = settings_find(&puzzle->settings, setting->name);
        if (!own || own->value != setting->value)
            return false;
    }
    return true;
}

/* Many grids may share one puzzle, which is then solved once. */
static Answer solve_as_meant(Scope *scope, const Claim *claim, const Puzzle *puzzle) {
    Claims *claims = claim->claims;
    const Request *request = request_for(scope, claims->request, &claim->grid);
    const bool is_shared =
        claim->puzzle && !claims->first_puzzles[1] && keeps_settings(puzzle, claim->puzzle->puzzle);
    if (is_shared && claims->meant.model)
        return claims->meant;
    const Guess guess =
        solve_guessing(is_shared ? claims->scope : scope, request->rules, &request->settings,
                       is_shared ? claim->puzzle->puzzle : puzzle,
                       &(SolveOptions){.first_only = true}, solve_by_best_engine);
    if (is_shared)
        claims->meant = guess.answer;
    return guess.answer;
}

/* The grid is held to the parameters that `solve` takes, and to the best value. A grid alone may
 * have had givens that nobody knows now, so only unique regions or clues can overrule it. */
static Findings hold_to_puzzle(Scope *scope, const Claim *claim, const Puzzle *puzzle,
                               Findings fit) {
    const bool must_be_best = claim->puzzle && fit.model->objective.term && findings_pass(&fit);
    const bool may_differ =
        fit.guessed && (claim->puzzle || puzzle->regions || puzzle->clues.count > 0);
    if (!must_be_best && !may_differ)
        return fit;
    const Answer meant = solve_as_meant(scope, claim, puzzle);
    const bool differs = may_differ && strcmp(meant.guessed, fit.guessed) != 0 &&
                         (claim->puzzle || meant.verdict == VERDICT_UNIQUE);
    if (differs && findings_pass(&fit))
        fail_at(scope, claim->grid.puzzle->position,
                "the grid fits %s, but `solve` takes %s for its puzzle: give the one that is meant",
                fit.guessed, meant.guessed);
    if (differs) {
        fit = inspect_grid(scope, claim->grid.rules, &meant.model->parameters, puzzle, fit.grid);
        fit.guessed = meant.guessed;
    }
    long long value, best;
    if (must_be_best && objective_value(scope, fit.model, fit.grid, &value) &&
        objective_value(scope, meant.model, meant.grid, &best) && value != best)
        PUSH(scope, fit.violations,
             (Violation){fit.model->objective.rule, "the grid",
                         .text = format_string(scope, "the value is %lld, but the best is %lld",
                                               value, best)});
    return fit;
}

/* A grid alone is its own puzzle, with no givens. */
static Findings inspect_claim(Scope *scope, const Request *request, const Claim *claim) {
    const Puzzle *filled = claim->grid.puzzle;
    Puzzle *puzzle = puzzle_copy(scope, claim->puzzle ? claim->puzzle->puzzle : filled);
    require_same_regions(scope, puzzle, filled);
    puzzle->settings = filled->settings;
    if (!claim->puzzle) {
        puzzle->edges = NULL;
        for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
            puzzle->givens[cell] = filled->givens[cell] == HOLE ? HOLE : UNDECIDED;
    }
    const int *grid = claimed_grid(
        scope, roomiest_outline(scope, request->rules, &request->settings, puzzle), filled);
    if (!claim->puzzle && request->rules->clue_kinds.count > 0 && puzzle->clues.count == 0 &&
        !filled->has_all_clues)
        fail_at(
            scope, filled->position,
            "this grid has no clues to check; give its puzzle first: check RULES PUZZLE SOLUTION");
    return hold_to_puzzle(scope, claim, puzzle,
                          inspect_grid(scope, request->rules, &request->settings, puzzle, grid));
}

static void judge_claim(Scope *scope, const Request *request, Report *report, const Arrival *grid) {
    const Claim *claim = (const Claim *)grid;
    if (claim->puzzle && claim->is_first_of_puzzle)
        report_reading(request, report, claim->puzzle);
    if (claim->puzzle)
        require_whole_rules(scope, request, claim->puzzle, NULL);
    const Findings findings = inspect_claim(scope, request, claim);
    if (findings.guessed)
        report_assumption(report, claim->grid.puzzle,
                          format_string(scope, "taking %s, %s", findings.guessed,
                                        findings.violations.count > 0 ? "since no value was given"
                                                                      : "which the grid fits"));
    Style style = request->style;
    if (style.format == FORMAT_DEFAULT && report->is_batch)
        style.format = FORMAT_LINE;
    style.numbered = !findings_pass(&findings);
    const Format format = resolve_format(&style, findings.model);
    if (format == FORMAT_PRETTY || is_for_print(format)) {
        const Answer marked = mark_findings(scope, &findings);
        report_picture(report, &marked, &style);
    }
    Text text = text_new(scope);
    if (!is_for_print(format))
        render_findings(&text, &findings, &style);
    report_lines(report, text_span(&text));
    report_status(report, findings_pass(&findings) ? STATUS_OK : STATUS_NO);
}

void run_check(Scope *scope, const Request *request, Report *report) {
    Claims claims = open_claims(scope, request);
    run_batch(scope, request, report,
              (Batch){judge_claim, .in_turn = true, .one_line_each = true, next_claim, &claims});
}
