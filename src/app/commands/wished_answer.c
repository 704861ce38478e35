/* The solution that a setter wants a puzzle for. */
#include "app/commands/commands.h"

#include "language/ground/inspect.h"

static Feed *open_answer(Scope *scope, const Request *request, Span text, bool has_regions) {
    Expectation expectation = request_expectation(request);
    expectation.outline = roomiest_outline;
    expectation.filled = true;
    expectation.lacks_regions = !has_regions;
    const Input input = {request->options->answer, text};
    return feed_open(scope, (Inputs){COPY_ARRAY(scope, &input, 1), 1, 1}, expectation,
                     NEW(scope, Options));
}

/* Its regions may be left for the generator to draw. */
static const Puzzle *read_filled(Scope *scope, const Request *request, Report *report,
                                 const Puzzle *puzzle) {
    const Expectation expectation = request_expectation(request);
    Span text;
    const Puzzle *drawing =
        read_drawing(source_open_file(scope, request->options->answer), &expectation, &text);
    if (drawing) {
        report_note(report, NULL, STATUS_OK, "the drawing was read as %d×%d", drawing->height,
                    drawing->width);
        return drawing;
    }
    const Arrival subject = {puzzle, .rules = request->rules};
    Feed *feed = open_answer(scope, request, text, puzzle != NULL);
    const Arrival *arrival = feed_next(feed, scope, &subject);
    if (arrival->failure && expects_regions(request->rules)) {
        feed = open_answer(scope, request, text, true);
        arrival = feed_next(feed, scope, &subject);
    }
    const Arrival *second = arrival->failure ? arrival : feed_next(feed, scope, &subject);
    if (second && second->failure)
        fail_with(scope, second->failure);
    if (second)
        fail_at(scope, second->puzzle->position, "a second answer begins here; give one at a time");
    report_reading(request, report, arrival);
    return arrival->puzzle;
}

/* People mark only the queens, the black cells or the lines, and leave the rest blank. */
static void fill_in_blanks(Scope *scope, const Model *outline, const Puzzle *filled, int *grid) {
    bool has_any = false;
    for (int site = first_site(&outline->geometry); site < outline->site_count; site++)
        has_any |= grid[site] >= 0;
    FOR_LAYERS (layer, &outline->geometry) {
        bool shows_first = false;
        for (int site = layer->first; site < layer_end(layer); site++)
            shows_first |= grid[site] == 0;
        const bool may_be_blank =
            has_any && !shows_first && (layer->kind != LAYER_SYMBOLS || layer->symbols->count == 2);
        for (int site = layer->first; site < layer_end(layer); site++) {
            if (grid[site] == UNDECIDED && !may_be_blank)
                fail_at(scope, filled->position, "the answer leaves %s undecided",
                        site_name(scope, &outline->geometry, site));
            grid[site] = grid[site] == UNDECIDED ? 0 : grid[site];
        }
    }
}

Answer read_wished_answer(Scope *scope, const Request *request, Report *report,
                          const Puzzle *puzzle) {
    const Rules *rules = request->rules;
    const Puzzle *filled = read_filled(scope, request, report, puzzle);
    if (puzzle && (puzzle->height != filled->height || puzzle->width != filled->width))
        fail_at(scope, filled->position, "the answer is %d×%d, but the puzzle is %d×%d",
                filled->height, filled->width, puzzle->height, puzzle->width);
    puzzle = puzzle ? puzzle : without_marks(scope, filled);
    const Model *outline = roomiest_outline(scope, rules, &request->settings, puzzle);
    int *grid = claimed_grid(scope, outline, filled);
    fill_in_blanks(scope, outline, filled, grid);
    Puzzle *judged = puzzle_copy(scope, puzzle);
    const bool lacks_regions = rules->uses_regions && !puzzle->regions;
    for (int cell = 0; cell < outline->cell_count && lacks_regions; cell++)
        if (grid[cell] == HOLE)
            fail_at(scope, filled->position, "an answer with holes must come with its regions");
    if (lacks_regions)
        puzzle_set_regions(scope, judged, NEW_ARRAY(scope, int, outline->cell_count));
    const Findings fit = inspect_grid(scope, rules, &request->settings, judged, grid);
    if (fit.guessed)
        report_assumption(
            report, filled,
            format_string(scope, "taking %s, which the answer fits best", fit.guessed));
    const Model *model =
        lacks_regions ? ground_outline(scope, rules, &fit.model->parameters, puzzle) : fit.model;
    return (Answer){model, VERDICT_SOLVED, .grid = grid};
}
