/* A claim is a filled grid, alone or with its puzzle. One is always read ahead, to know whether
 * there is a batch, and so whether each grid gets one line. */
#include "app/run/batch.h"
#include "formats/write/findings.h"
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
} Claims;

typedef struct {
    Scope *scope;
    const Request *request;
    Report *report;
    const Arrival *puzzle, *grid; /* the puzzle is null if the grid stands alone */
    const Failure *failure;
    bool is_first_of_puzzle;
} Claim;

static const Model *outline_for_check(Scope *scope, const void *data, const Puzzle *puzzle) {
    const Request *request = data;
    return roomiest_outline(scope, request->rules, &request->settings, puzzle);
}

static Feed *open_feed(Scope *scope, const Request *request, int index, bool filled) {
    Expectation expectation = request_expectation(request);
    expectation.outline = outline_for_check;
    expectation.filled = filled;
    Options *options = NEW(scope, Options);
    options->input = index == 0 ? request->options->input : NULL;
    return feed_open(scope, (Inputs){request->inputs.items + index, 1, 0}, expectation, options);
}

static Claims open_claims(Scope *scope, const Request *request) {
    const Inputs inputs = request->inputs;
    if (inputs.count < 1 || inputs.count > 2)
        fail(scope, STATUS_BAD_INPUT, "check takes a filled grid, or a puzzle and its solution");
    Claims claims = {.request = request,
                     .grids = open_feed(scope, request, inputs.count - 1, true)};
    if (inputs.count == 1)
        return claims;
    if (strcmp(inputs.items[0].name, "-") == 0 && strcmp(inputs.items[1].name, "-") == 0)
        fail(scope, STATUS_BAD_INPUT, "only one of the puzzle and its solution can be `-`");
    claims.puzzles = open_feed(scope, request, 0, false);
    claims.first_puzzles[0] = feed_next(claims.puzzles, scope);
    claims.first_puzzles[1] = feed_next(claims.puzzles, scope);
    if (claims.first_puzzles[0]->failure && !claims.first_puzzles[1])
        fail_with(scope, claims.first_puzzles[0]->failure);
    return claims;
}

static const Arrival *next_puzzle(Claims *claims, Scope *scope) {
    if (!claims->first_puzzles[1])
        return claims->first_puzzles[0];
    return claims->count < 2 ? claims->first_puzzles[claims->count]
                             : feed_next(claims->puzzles, scope);
}

static const Failure *count_mismatch(Scope *scope, const Claims *claims, int short_input) {
    Failure *failure = NEW(scope, Failure);
    failure->status = STATUS_BAD_INPUT;
    strncat(failure->message,
            format_string(scope, "%s ends after %lld %s%s, but %s has more",
                          claims->request->inputs.items[short_input].name, claims->count,
                          short_input ? "grid" : "puzzle", plural(claims->count),
                          claims->request->inputs.items[!short_input].name),
            sizeof failure->message - 1);
    return failure;
}

/* Null at the end. */
static Claim *next_claim(Claims *claims, Scope *parent) {
    if (claims->ended)
        return NULL;
    Scope *scope = scope_open(parent);
    Claim *claim = NEW(scope, Claim);
    *claim = (Claim){.scope = scope, .request = claims->request};
    claim->puzzle = next_puzzle(claims, scope);
    claim->grid =
        feed_next_solution(claims->grids, scope, claim->puzzle ? claim->puzzle->puzzle : NULL);
    const bool are_paired = claims->first_puzzles[1] != NULL;
    claim->is_first_of_puzzle = are_paired || claims->count == 0;
    claims->ended = !claim->grid || (are_paired && !claim->puzzle);
    if (claims->ended && (!are_paired || (!claim->grid && !claim->puzzle)))
        return NULL;
    if (claim->puzzle && claim->puzzle->failure)
        claim->failure = claim->puzzle->failure;
    else
        claim->failure =
            claims->ended ? count_mismatch(scope, claims, !claim->grid) : claim->grid->failure;
    claims->ended |= claim->failure && claim->failure->status == STATUS_STOPPED;
    claims->count++;
    return claim;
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

/* A solution need not spell out what the puzzle leaves no choice in: its holes, the edges that they
 * take away, and cells where the rules have no symbols. */
static int *claimed_grid(Scope *scope, const Model *outline, const Puzzle *filled) {
    int *grid = NEW_ARRAY(scope, int, outline->site_count);
    for (int site = 0; site < outline->site_count; site++) {
        const bool is_cell = site < outline->cell_count;
        const int claimed = is_cell         ? filled->givens[site]
                            : filled->edges ? filled->edges[site - outline->cell_count]
                                            : UNDECIDED;
        const bool is_empty =
            claimed == UNDECIDED || (claimed == 0 && (!is_cell || outline->symbols.left_out));
        grid[site] = is_empty && site_given(outline, site) == HOLE      ? HOLE
                     : is_empty && is_cell && outline->symbols.left_out ? 0
                                                                        : claimed;
    }
    return grid;
}

/* A grid alone is its own puzzle, with no givens. */
static Findings inspect_claim(Scope *scope, const Claim *claim) {
    const Request *request = claim->request;
    const Puzzle *filled = claim->grid->puzzle;
    Puzzle *puzzle = puzzle_copy(scope, claim->puzzle ? claim->puzzle->puzzle : filled);
    require_same_regions(scope, puzzle, filled);
    puzzle->settings = filled->settings;
    if (!claim->puzzle) {
        puzzle->edges = NULL;
        for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
            puzzle->givens[cell] = filled->givens[cell] == HOLE ? HOLE : UNDECIDED;
    }
    const int *grid = claimed_grid(scope, outline_for_check(scope, request, puzzle), filled);
    return inspect_grid(scope, request->rules, &request->settings, puzzle, grid);
}

static void judge_claim(Scope *scope, void *data) {
    const Claim *claim = data;
    Report *report = claim->report;
    if (claim->puzzle && claim->is_first_of_puzzle)
        report_reading(claim->request, report, claim->puzzle);
    report_reading(claim->request, report, claim->grid);
    const Findings findings = inspect_claim(scope, claim);
    if (findings.guessed)
        report_assumption(report, claim->grid->puzzle,
                          format_string(scope, "taking %s, which the grid fits%s", findings.guessed,
                                        findings.violations.count > 0 ? " best" : ""));
    if (!claim->puzzle && findings.model->clue_kinds.count > 0 &&
        findings.model->puzzle->clues.count == 0)
        report_assumption(report, claim->grid->puzzle,
                          "no clues were checked, since the grid has none; give its puzzle first");
    Style style = claim->request->style;
    if (style.format == FORMAT_DEFAULT && report_is_batch(report))
        style.format = FORMAT_LINE;
    style.numbered = !findings_pass(&findings);
    const Format format = resolve_format(&style, findings.model);
    if (format == FORMAT_PRETTY || format == FORMAT_SVG) {
        const Answer marked = mark_findings(scope, &findings);
        report_picture(report, &marked, &style);
    }
    Text text = text_new(scope);
    if (format != FORMAT_SVG)
        render_findings(&text, &findings, &style);
    report_lines(report, text_span(&text));
    report_status(report, findings_pass(&findings) ? STATUS_OK : STATUS_NO);
}

/* False if the command must stop. */
static bool report_claim(Report *report, Claim *claim) {
    Failure failure;
    claim->report = report;
    if (!claim->failure && attempt(claim->scope, judge_claim, claim, &failure))
        return true;
    const Failure *failed = claim->failure ? claim->failure : &failure;
    report_failed_puzzle(claim->scope, claim->request, report,
                         claim->failure ? NULL : claim->grid->puzzle, failed, true);
    return failed->status != STATUS_STOPPED;
}

static void run_check(Scope *scope, const Request *request, Report *report) {
    Claims claims = open_claims(scope, request);
    for (Claim *claim = next_claim(&claims, scope), *next; claim; claim = next) {
        next = next_claim(&claims, scope);
        if (next)
            report_set_batch(report);
        if (!report_claim(report, claim))
            return;
        if (claim->grid && claim->grid->progress > 0)
            report_progress(scope, (double)claims.count,
                            (double)claims.count / claim->grid->progress);
        scope_close(claim->scope);
    }
}

gridlaw_status gridlaw_check(gridlaw *context) {
    static const Command command = {.name = "check",
                                    .takes_rules = true,
                                    .formats = FORMAT_BIT(FORMAT_LINE) | FORMAT_BIT(FORMAT_PRETTY) |
                                               FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_SVG),
                                    .run = run_check};
    return run_command(context, &command);
}
