#include "write/findings.h"

#include "base/unicode.h"
#include "write/json.h"
#include "write/render.h"

enum { MOST_CELLS_NAMED = 8 };

static void write_undecided(Text *out, const Findings *findings) {
    const Ints cells = findings->undecided;
    text_format(out, "%d cell%s undecided:", cells.count, cells.count == 1 ? " is" : "s are");
    for (int i = 0; i < min_int(cells.count, MOST_CELLS_NAMED); i++)
        text_format(out, " %s", cell_name(out->scope, findings->model->width, cells.items[i]));
    text_add(out, cells.count > MOST_CELLS_NAMED ? " ..." : "");
}

/* On one line, a statement is quoted once, after the last of its violations. */
static void write_faults(Text *out, const Findings *findings, bool one_line) {
    const char *between = one_line ? "; " : "\n";
    const Violations *violations = &findings->violations;
    if (findings->undecided.count > 0)
        write_undecided(out, findings);
    for (int i = 0; i < violations->count; i++) {
        const Rule *rule = violations->items[i].rule;
        text_add(out, i > 0 || findings->undecided.count > 0 ? between : "");
        text_add(out, violations->items[i].text);
        if (rule &&
            (!one_line || i + 1 == violations->count || violations->items[i + 1].rule != rule))
            text_format(out, " [%s]", printable_string(out->scope, span_of(rule->text)));
    }
    if (findings->has_more)
        text_format(out, "%sand more", between);
}

static void write_text(Text *out, const Findings *findings, bool one_line) {
    text_add(out, findings_pass(findings) ? "ok" : one_line ? "failed: " : "");
    write_faults(out, findings, one_line);
    text_add_char(out, '\n');
}

static void write_json(Text *out, const Findings *findings) {
    const Model *model = findings->model;
    const Json object = json_open(out->scope);
    json_add_string(object, "verdict", findings_pass(findings) ? "ok" : "failed");
    json_add_model(object, model);
    if (findings->guessed)
        json_add_string(object, "guessed", findings->guessed);
    json_add_cells(object, "undecided", model, findings->undecided);
    const Json list = json_add_array(object, "violations");
    FOR_EACH (const Violation, violation, findings->violations) {
        const Json item = json_add_object(list, NULL);
        json_add_string(item, "group", violation->group);
        json_add_string(item, "message", violation->text);
        json_add_string(item, "rule", violation->rule ? violation->rule->text : NULL);
        json_add_cells(item, "cells", model, violation->cells);
    }
    if (findings->has_more)
        json_add_boolean(object, "more", true);
    json_write_line(out, object);
}

static void draw_marks(Text *out, const Findings *findings, const Style *style) {
    bool *marked = NEW_ARRAY(out->scope, bool, findings->model->cell_count);
    FOR_EACH (const Violation, violation, findings->violations)
        FOR_EACH (const int, cell, violation->cells)
            marked[*cell] = true;
    render_answer(out,
                  &(Answer){.model = findings->model,
                            .verdict = VERDICT_SOLVED,
                            .grid = findings->grid,
                            .marked = marked,
                            .guessed = findings->guessed},
                  style);
}

void render_findings(Text *out, const Findings *findings, const Style *style) {
    const Format format = resolve_format(style, findings->model);
    if (format == FORMAT_PRETTY || format == FORMAT_SVG)
        draw_marks(out, findings, style);
    if (format == FORMAT_JSON)
        write_json(out, findings);
    else if (format != FORMAT_SVG)
        write_text(out, findings, format == FORMAT_LINE);
}
