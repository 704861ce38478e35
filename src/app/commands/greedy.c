#include "app/commands/commands.h"

#include "base/limits.h"
#include "base/position.h"
#include "count/greedy/greedy.h"
#include "formats/write/heat_map.h"

static GreedyTask task_of(Scope *scope, const Settings *settings) {
    static const char *const names[] = {"n", "side"};
    FOR_EACH (const Setting, setting, *settings)
        if (!list_has("n side", setting->name))
            fail(scope, STATUS_BAD_INPUT, "greedy has no parameter `%s`%s", setting->name,
                 suggest_word(scope, span_of(setting->name), names, COUNT_OF(names)));
    const Setting *n = settings_find(settings, "n"), *side = settings_find(settings, "side");
    if (!n)
        fail(scope, STATUS_BAD_INPUT, "greedy needs the size of the window, such as n=3");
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
