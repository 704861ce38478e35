#include "app/commands/commands.h"

#include "base/limits.h"
#include "base/position.h"
#include "count/greedy/greedy.h"
#include "formats/write/heat_map.h"
#include "model/checker.h"

#include <string.h>

static GreedyTask task_of(Scope *scope, const Settings *settings) {
    static const char *const names[] = {"n", "side"};
    FOR_EACH (const Setting, setting, *settings)
        if (!list_has("n side", setting->name))
            fail(scope, STATUS_BAD_INPUT, "greedy has no parameter `%s`%s", setting->name,
                 suggest_word(scope, span_of(setting->name), names, COUNT_OF(names)));
    const Setting *n = settings_find(settings, "n"), *side = settings_find(settings, "side");
    if (!n)
        fail(scope, STATUS_BAD_INPUT,
             "greedy needs the size of the window, such as n=3, or else RULES");
    if (n->value < 1)
        fail(scope, STATUS_BAD_INPUT, "n must be at least 1, not %lld", n->value);
    if (side && (side->value < 1 || side->value > MAX_GREEDY_SIDE))
        fail(scope, STATUS_BAD_INPUT, "side must be from 1 to %d, not %lld", MAX_GREEDY_SIDE,
             side->value);
    if (!side && n->value > MAX_GREEDY_SIDE / n->value)
        fail(scope, STATUS_BAD_INPUT,
             "the side, n*n, is past the limit of %d; give a smaller n, or a side",
             MAX_GREEDY_SIDE);
    return (GreedyTask){.n = n->value, .side = (int)(side ? side->value : n->value * n->value)};
}

/* Like write_png(), it returns the largest symbol. */
static long long write_grid(Scope *scope, Report *report, GreedyTask task) {
    const GreedyGrid grid = greedy_grid(scope, task);
    Text line = text_new(scope);
    report_paragraph(report);
    for (int row = 0; row < grid.side; row++) {
        check_stop(scope);
        text_clear(&line);
        for (int column = 0; column < grid.side; column++) {
            text_add_integer(&line, greedy_symbol(&grid, row, column));
            text_add_char(&line, column + 1 < grid.side ? ' ' : '\n');
        }
        report_lines(report, text_span(&line));
    }
    return grid.largest;
}

static void add_to_map(void *map, long long first_symbol, const GreedyCell *cells, int count) {
    for (int i = 0; i < count; i++)
        heat_map_add(map, cells[i].row, cells[i].column, first_symbol + cells[i].offset);
}

static long long write_png(Scope *scope, Report *report, GreedyTask task) {
    HeatMap map = heat_map_new(scope, task.side);
    task.visit = add_to_map;
    task.data = &map;
    const long long term = greedy_fill(scope, &task);
    report_bytes(report, heat_map_png(scope, &map, term));
    return term;
}

void prepare_greedy(Scope *scope, Request *request) {
    if (request->style.format == FORMAT_PNG)
        require_single_value(scope, request, "a picture");
}

void run_greedy(Scope *scope, const Request *request, Report *report) {
    const GreedyTask task = task_of(scope, &request->settings);
    const Format format = request->style.format;
    const long long largest = format == FORMAT_GRID  ? write_grid(scope, report, task)
                              : format == FORMAT_PNG ? write_png(scope, report, task)
                                                     : greedy_fill(scope, &task);
    const char *term = format_string(scope, "%lld", largest);
    if (format == FORMAT_JSON) {
        const Json object = json_open(scope);
        const Json parameters = json_add_object(object, "parameters");
        json_add_integer(parameters, "n", task.n);
        json_add_integer(parameters, "side", task.side);
        json_add_string(object, "term", term);
        report_json(report, object);
    } else if (format != FORMAT_GRID && format != FORMAT_PNG) {
        report_lines(report, span_of(format_string(scope, "%s\n", term)));
    }
    report_result(report, NULL, term);
}

static void write_terms(Scope *scope, Report *report, const Model *model, Ints order,
                        const int *grid) {
    const int first = model->symbols.names ? 0 : model->symbols.first_number;
    Text lines = text_new(scope);
    for (int i = 0; i < order.count && grid[order.items[i]] != UNDECIDED; i++)
        text_format(&lines, "%d %d\n", i + 1, first + grid[order.items[i]]);
    if (report->is_batch)
        report_paragraph(report);
    report_lines(report, text_span(&lines));
}

/* The terms before a dead end are right, so they are written. */
static void fill_puzzle(Scope *scope, const Request *request, Report *report,
                        const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    if (model->site_count > model->cell_count || !model->geometry.has_symbols)
        fail_at(scope, puzzle->position,
                "greedy fills cells, and takes no lines, pieces or further layers");
    const Ints order = cells_in_order(scope, model, strcmp(request->options->order, "rows") != 0);
    int *grid = model_givens(scope, model);
    const Violations clashes = check_grid(scope, model, grid, 1);
    const int stuck = clashes.count > 0 ? NO_SITE : fill_greedily(scope, model, order, grid);
    const bool is_full = clashes.count == 0 && stuck == NO_SITE;
    if (is_full)
        require_own_solution(scope, model, grid, "the greedy fill");
    const Answer answer = {model, VERDICT_SOLVED, .grid = grid};
    if (request->style.format == FORMAT_VALUE && clashes.count == 0)
        write_terms(scope, report, model, order, grid);
    if (request->style.format == FORMAT_VALUE && is_full)
        report_result(report, &answer, NULL);
    else if (is_full)
        report_answer(report, &answer);
    else if (request->style.format == FORMAT_LINE || request->style.format == FORMAT_JSON)
        report_answer(report, &(Answer){.model = model, .verdict = VERDICT_UNKNOWN});
    if (clashes.count > 0)
        report_note(report, puzzle, STATUS_NO, "a rule is broken from the start: %s",
                    clashes.items->text);
    else if (!is_full)
        report_note(report, puzzle, STATUS_NO, "every symbol breaks a rule at %s",
                    cell_name(scope, model->width, stuck));
}

void run_greedy_by_rules(Scope *scope, const Request *request, Report *report) {
    run_batch(scope, request, report, (Batch){.work = fill_puzzle});
}
