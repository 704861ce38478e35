#include "app/run/context.h"
#include "app/run/report.h"
#include "base/limits.h"
#include "base/position.h"
#include "count/greedy/grid.h"
#include "formats/write/heat_map.h"
#include "formats/write/json.h"

#include <string.h>

static void check_names(Scope *scope, const Settings *settings) {
    static const char *const names[] = {"n", "side"};
    FOR_EACH (const Setting, setting, *settings)
        if (strcmp(setting->name, "n") != 0 && strcmp(setting->name, "side") != 0)
            fail(scope, STATUS_BAD_INPUT, "greedy has no parameter `%s`%s", setting->name,
                 suggest_word(scope, span_of(setting->name), names, COUNT_OF(names)));
}

static int side_of(Scope *scope, long long n, const Setting *side) {
    if (side && (side->value < 1 || side->value > MAX_GREEDY_SIDE))
        fail(scope, STATUS_BAD_INPUT, "side must be from 1 to %d, not %lld", MAX_GREEDY_SIDE,
             side->value);
    if (!side && n > MAX_GREEDY_SIDE / n)
        fail(scope, STATUS_BAD_INPUT,
             "the side, n*n, is past the limit of %d; give a smaller n, or a side",
             MAX_GREEDY_SIDE);
    return (int)(side ? side->value : n * n);
}

static GreedyTask task_of(Scope *scope, const Settings *settings) {
    check_names(scope, settings);
    const Setting *n = settings_find(settings, "n");
    if (!n)
        fail(scope, STATUS_BAD_INPUT, "greedy needs the size of the window, such as n=3");
    if (n->value < 1)
        fail(scope, STATUS_BAD_INPUT, "n must be at least 1, not %lld", n->value);
    return (GreedyTask){.n = n->value,
                        .side = side_of(scope, n->value, settings_find(settings, "side"))};
}

/* Each of these fills the grid, writes it in one format, and returns the term. */

static long long write_term(Scope *scope, Report *report, GreedyTask task) {
    const long long term = greedy_fill(scope, &task);
    report_lines(report, span_of(format_string(scope, "%lld\n", term)));
    return term;
}

static long long write_json(Scope *scope, Report *report, GreedyTask task) {
    const long long term = greedy_fill(scope, &task);
    const Json object = json_open(scope);
    const Json parameters = json_add_object(object, "parameters");
    json_add_integer(parameters, "n", task.n);
    json_add_integer(parameters, "side", task.side);
    json_add_string(object, "term", format_string(scope, "%lld", term));
    Text line = text_new(scope);
    json_write_line(&line, object);
    report_lines(report, text_span(&line));
    return term;
}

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

static long long write_in_format(Scope *scope, Report *report, GreedyTask task, Format format) {
    switch (format) {
    case FORMAT_JSON:
        return write_json(scope, report, task);
    case FORMAT_GRID:
        return write_grid(scope, report, task);
    case FORMAT_PNG:
        return write_png(scope, report, task);
    default:
        return write_term(scope, report, task);
    }
}

static void run_greedy(Scope *scope, const Request *request, Report *report) {
    const GreedyTask task = task_of(scope, &request->settings);
    const long long term = write_in_format(scope, report, task, request->style.format);
    report_result(report, NULL, format_string(scope, "%lld", term));
}

gridlaw_status gridlaw_greedy(gridlaw *context) {
    const bool picture = options_style(&context->options).format == FORMAT_PNG;
    const Command command = {
        .name = picture ? "a picture" : "greedy",
        .single_value = picture,
        .formats = FORMAT_BIT(FORMAT_LINE) | FORMAT_BIT(FORMAT_GRID) | FORMAT_BIT(FORMAT_JSON) |
                   FORMAT_BIT(FORMAT_PNG),
        .run = run_greedy,
    };
    return run_command(context, &command);
}
