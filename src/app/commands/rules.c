#include "app/run/report.h"
#include "formats/write/json.h"
#include "language/builtin.h"

/* A built-in file's first line is a comment that says what it is. */
static Span summary_of(const char *text) {
    Span rest = span_of(text);
    span_skip(&rest, "# ");
    return span_cut(&rest, '\n');
}

static void add_json(Text *out, const char *name, const char *text) {
    const Json object = json_open(out->scope);
    json_add_string(object, "name", name);
    json_add_string(object, "summary", span_string(out->scope, summary_of(text)));
    json_add_string(object, "text", text);
    json_write_line(out, object);
}

static void run_rules(Scope *scope, const Request *request, Report *report) {
    const bool as_json = request->style.format == FORMAT_JSON;
    const char *name = request->word;
    Text out = text_new(scope);
    if (name && as_json)
        add_json(&out, name, rules_builtin_text(scope, name));
    else if (name)
        text_add(&out, rules_builtin_text(scope, name));
    for (int i = 0; !name && i < builtin_count; i++) {
        const Span summary = summary_of(builtin_texts[i]);
        if (as_json)
            add_json(&out, builtin_names[i], builtin_texts[i]);
        else
            text_format(&out, "%-11s %.*s\n", builtin_names[i], SPAN_ARGUMENTS(summary));
    }
    report_lines(report, text_span(&out));
}

gridlaw_status gridlaw_rules(gridlaw *context, const char *name) {
    const Command command = {.name = "rules",
                             .single_value = true,
                             .formats = FORMAT_BIT(FORMAT_JSON),
                             .run = run_rules,
                             .word = name};
    return run_command(context, &command);
}
