#include "app/commands/commands.h"

#include "language/builtin.h"

#include <string.h>

/* The first sentence of the comment that opens the file. */
static const char *summary_of(Scope *scope, const char *name) {
    const char *opening = rules_load(scope, name)->origin->opening, *stop = strstr(opening, ". ");
    return stop ? span_string(scope, (Span){opening, (int)(stop - opening) + 1}) : opening;
}

static void report_file(Scope *scope, const Request *request, Report *report, const char *name) {
    const char *text = rules_builtin_text(scope, name);
    if (request->style.format == FORMAT_JSON) {
        const Json object = json_open(scope);
        json_add_string(object, "name", name);
        json_add_string(object, "summary", summary_of(scope, name));
        json_add_string(object, "text", text);
        report_json(report, object);
    } else if (request->word) {
        report_lines(report, span_of(text));
    } else {
        report_lines(report,
                     span_of(format_string(scope, "%-11s %s\n", name, summary_of(scope, name))));
    }
}

void run_rules(Scope *scope, const Request *request, Report *report) {
    if (request->word)
        report_file(scope, request, report, request->word);
    for (int i = 0; !request->word && i < builtin_count; i++)
        report_file(scope, request, report, builtin_names[i]);
}
