#include "formats/write/render.h"

#include "base/unicode.h"
#include "formats/write/prose.h"

enum { MOST_SITES_NAMED = 8 };

/* The cells among them, or the edges. */
static void write_undecided(Text *out, const Findings *findings, bool of_edges,
                            const char *between) {
    const Model *model = findings->model;
    Ints sites = {0};
    FOR_EACH (const int, site, findings->undecided)
        if ((*site >= model->cell_count) == of_edges)
            PUSH(out->scope, sites, *site);
    if (sites.count == 0)
        return;
    const bool is_border = site_layer(&model->geometry, sites.items[0])->kind == LAYER_BORDERS;
    text_format(out, "%s%d %s%s undecided:", out->length > 0 ? between : "", sites.count,
                is_border  ? "border"
                : of_edges ? "line"
                           : "cell",
                sites.count == 1 ? " is" : "s are");
    for (int i = 0; i < min_int(sites.count, MOST_SITES_NAMED); i++)
        text_format(out, "%s %s", of_edges && i > 0 ? "," : "",
                    site_name(out->scope, &model->geometry, sites.items[i]));
    text_add(out, sites.count > MOST_SITES_NAMED ? " ..." : "");
}

/* On one line, a statement is quoted once, after the last of its violations. */
static void write_faults(Text *out, const Findings *findings, bool one_line) {
    const char *between = one_line ? "; " : "\n";
    const Violations *violations = &findings->violations;
    write_undecided(out, findings, false, between);
    write_undecided(out, findings, true, between);
    for (int i = 0; i < violations->count; i++) {
        const Rule *rule = violations->items[i].rule;
        text_add(out, out->length > 0 ? between : "");
        text_add(out, violations->items[i].text);
        if (rule &&
            (!one_line || i + 1 == violations->count || violations->items[i + 1].rule != rule))
            text_format(out, " [%s]", printable_string(out->scope, span_of(rule->text)));
    }
    if (findings->has_more)
        text_format(out, "%sand more", between);
}

static void write_text(Text *out, const Findings *findings, const Style *style) {
    const bool one_line = style->format == FORMAT_LINE, passes = findings_pass(findings);
    long long value;
    const bool has_value = objective_value(out->scope, findings->model, findings->grid, &value);
    Text faults = text_new(out->scope);
    write_faults(&faults, findings, one_line);
    if (passes || one_line) {
        text_format(out, "%s%s%s\n", passes ? "ok" : "failed: ", faults.bytes,
                    passes && has_value ? format_string(out->scope, ": value %lld", value) : "");
        return;
    }
    for (Span rest = text_span(&faults); rest.length > 0;)
        write_wrapped(out, span_string(out->scope, span_cut(&rest, '\n')), 0, style);
    if (has_value)
        text_format(out, "the grid's value is %lld\n", value);
}

static void write_json(Text *out, const Findings *findings) {
    const Model *model = findings->model;
    const Json object = json_open(out->scope);
    json_add_string(object, "verdict", findings_pass(findings) ? "ok" : "failed");
    json_add_model(object, model);
    if (findings->guessed)
        json_add_string(object, "guessed", findings->guessed);
    long long value;
    if (objective_value(out->scope, model, findings->grid, &value))
        json_add_integer(object, "value", value);
    json_add_sites(object, "undecided", "undecided_", model, findings->undecided);
    const Json list = json_add_array(object, "violations");
    FOR_EACH (const Violation, violation, findings->violations) {
        const Json item = json_add_object(list, NULL);
        json_add_string(item, "group", violation->group);
        json_add_string(item, "message", violation->text);
        json_add_string(item, "rule", violation->rule ? violation->rule->text : NULL);
        json_add_sites(item, "cells", "", model, violation->cells);
    }
    if (findings->has_more)
        json_add_boolean(object, "more", true);
    json_write_line(out, object);
}

void render_findings(Text *out, const Findings *findings, const Style *style) {
    if (style->format == FORMAT_JSON)
        write_json(out, findings);
    else
        write_text(out, findings, style);
}

Answer mark_findings(Scope *scope, const Findings *findings) {
    bool *marked = NEW_ARRAY(scope, bool, findings->model->site_count);
    FOR_EACH (const Violation, violation, findings->violations)
        FOR_EACH (const int, site, violation->cells)
            marked[*site] = true;
    return (Answer){.model = findings->model,
                    .verdict = VERDICT_SOLVED,
                    .grid = findings->grid,
                    .marked = marked,
                    .guessed = findings->guessed};
}
