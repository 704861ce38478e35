/* An explanation or a hint, as prose with a grid, as a picture, or as JSON. */
#include "app/commands/commands.h"

#include "base/unicode.h"
#include "count/best.h"
#include "formats/clues/json.h"
#include "formats/write/prose.h"
#include "formats/write/render.h"
#include "formula/symbol_symmetry.h"
#include "reason/explain/phrases.h"
#include "reason/generate/generate.h"

#include <string.h>

static Json add_cell(Json array, const Model *model, int cell) {
    const Json object = json_add_object(array, NULL);
    json_add_integer(object, "row", cell / model->width + 1);
    json_add_integer(object, "column", cell % model->width + 1);
    return object;
}

static void add_sites(Json parent, const char *key, const Model *model, Ints sites) {
    const Json array = json_add_array(parent, key);
    FOR_EACH (const int, site, sites)
        if (*site < model->cell_count)
            add_cell(array, model, *site);
    json_add_edges(parent, format_string(parent.scope, "%s_", key), model, sites);
}

/* A given comes from no rule: it says what it is, on line 0. */
static const char *rule_text(Scope *scope, const Model *model, const Premise *premise) {
    if (premise->rule)
        return premise->rule->text;
    const int site = premise->first, given = site_given(model, site);
    return format_string(scope, "%s is %s", site_name(scope, &model->geometry, site),
                         content_name(scope, &model->geometry, site, given));
}

static void add_premises(Json parent, const char *key, const Theory *theory, Ints premises) {
    const Json array = json_add_array(parent, key);
    FOR_EACH (const int, index, premises) {
        const Premise *premise = &theory->premises.items[*index];
        const Json object = json_add_object(array, NULL);
        json_add_string(object, "group", premise_name(parent.scope, theory, *index));
        json_add_string(object, "rule", rule_text(parent.scope, theory->model, premise));
        json_add_integer(object, "line", premise->rule ? premise->rule->line : 0);
    }
}

/* Whether being drawn or not is all that can be said of the site. */
static bool is_plain_edge(const Model *model, int site) {
    const Layer *layer = site_layer(&model->geometry, site);
    return layer->kind != LAYER_SYMBOLS && layer->symbols->count == 2;
}

static void add_supposition(Json object, const Theory *theory, const Supposition *supposition) {
    const Geometry *geometry = &theory->model->geometry;
    const Json links = json_add_array(object, "links");
    FOR_EACH (const Pair, link, supposition->links) {
        const Json own = json_add_object(links, NULL);
        const int site = literal_site(theory, link->first);
        json_add_integer(own, "number", link->second);
        json_add_string(own, "at", site_name(object.scope, geometry, site));
        json_add_string(
            own, is_placement(theory, link->first) ? "has" : "lacks",
            content_name(object.scope, geometry, site, spoken_symbol(theory, link->first)));
    }
    const Json breach = json_add_array(object, "fails_at");
    FOR_EACH (const int, site, supposition->breach)
        json_add_string(breach, NULL, site_name(object.scope, geometry, *site));
}

static void add_step(Json object, const Theory *theory, const Step *step) {
    const Model *model = theory->model;
    const Json cells = json_add_array(object, "cells");
    Ints lines = {0}, crosses = {0};
    FOR_EACH (const int, literal, step->literals) {
        const int site = literal_site(theory, *literal);
        if (is_plain_edge(model, site)) {
            Ints *edges = literal_symbol(theory, *literal) ? &lines : &crosses;
            PUSH(object.scope, *edges, site);
            continue;
        }
        const Layer *layer = site_layer(&model->geometry, site);
        const int symbol = spoken_symbol(theory, *literal);
        const Json cell = add_cell(cells, model, edge_cells(&model->geometry, site).first);
        if (site >= model->cell_count)
            json_add_string(cell, layer->kind == LAYER_SYMBOLS ? "layer" : "line", layer->name);
        json_add_string(cell, "symbol",
                        layer->kind == LAYER_SYMBOLS
                            ? symbol_name(object.scope, layer->symbols, symbol)
                            : format_string(object.scope, "%d", symbol));
        json_add_boolean(cell, "holds", is_placement(theory, *literal));
    }
    json_add_edges(object, "", theory->model, lines);
    json_add_edges(object, "no_", theory->model, crosses);
    add_premises(object, "because", theory, step->premises);
    if (step->suppositions.count > 0) {
        const Json array = json_add_array(object, "suppositions");
        FOR_EACH (const Supposition, supposition, step->suppositions)
            add_supposition(json_add_object(array, NULL), theory, supposition);
    }
    json_add_string(object, "text", step->text);
}

static void add_steps(Json parent, const char *key, const Theory *theory, Steps steps) {
    const Json array = json_add_array(parent, key);
    FOR_EACH (const Step, step, steps) {
        check_stop(parent.scope);
        add_step(json_add_object(array, NULL), theory, step);
    }
}

static void add_clues(Json object, const Model *model, SpareClues spare) {
    if (model->puzzle->clues.count == 0)
        return;
    json_add_clue_lists(object, "removable_clues", model, spare.alone);
    json_add_clue_lists(object, "removable_clues_together", model, spare.together);
    json_add_boolean(object, "all_clues_judged", spare.is_complete);
}

static Json explanation_json(Scope *scope, const Explanation *explanation) {
    static const char *const blames[] = {"each", "any", "some"};
    const Theory *theory = explanation->theory;
    const Json object = json_open(scope);
    json_add_answer(object, &explanation->answer);
    switch (explanation->kind) {
    case EXPLAINS_PATH:
        add_steps(object, "steps", theory, explanation->steps);
        json_add_string(object, "difficulty", grade_word(explanation->grade));
        add_sites(object, "removable", theory->model, explanation->spare.alone);
        add_sites(object, "removable_together", theory->model, explanation->spare.together);
        add_clues(object, theory->model, explanation->spare_clues);
        break;
    case EXPLAINS_CONFLICT:
        add_premises(object, "conflict", theory, explanation->conflict.premises);
        json_add_boolean(object, "minimal", explanation->conflict.is_minimal);
        add_steps(object, "reasoning", theory, explanation->conflict.reasoning);
        break;
    case EXPLAINS_AMBIGUITY:
        add_sites(object, "undecided", theory->model, explanation->undecided);
        break;
    case EXPLAINS_NEXT_STEP:
        add_steps(object, "steps", theory, explanation->steps);
        break;
    case EXPLAINS_MISTAKE:
        add_sites(object, "wrong", theory->model, explanation->blame.sites);
        json_add_string(object, "blame", blames[explanation->blame.kind]);
        break;
    }
    json_add_string(object, "text", explanation->text);
    return object;
}

/* Sentences may quote the user's rules. Only a picture has room for a supposition's numbers. */
static void write_step(Text *out, const Theory *theory, const Step *step, int indent, bool draws,
                       const Style *style) {
    Style drawn = *style;
    drawn.format = FORMAT_PRETTY;
    Span rest = span_of(step->text);
    for (int line = 0; rest.length > 0; line++) {
        write_wrapped(out, printable_string(out->scope, span_cut(&rest, '\n')), indent, style);
        FOR_EACH (const Supposition, supposition, step->suppositions) {
            if (!draws || supposition->line != line)
                continue;
            Scope *scope = scope_open(out->scope);
            Text picture = text_new(scope);
            const Answer supposed = supposed_answer(scope, theory, supposition);
            render_answer(&picture, &supposed, &drawn);
            text_add_span(out, text_span(&picture));
            scope_close(scope);
        }
    }
}

static void write_lines(Text *out, const char *lines, const Style *style) {
    write_step(out, NULL, &(Step){.text = lines}, 0, false, style);
}

/* Rules that have been quoted in their comments' words are not quoted again, unless the sentence
 * speaks of a rule that it would then leave unnamed. */
static const char *without_repeats(Scope *scope, const char *text, Phrases *quoted) {
    const char *quotes = strstr(text, " (\"");
    if (!quotes || strchr(quotes, '`'))
        return text;
    const char *rest = format_string(scope, "%.*s.", (int)(quotes - text), text);
    return add_once((Speaker){.scope = scope}, quoted, quotes) || strstr(rest, " rule") ? text
                                                                                        : rest;
}

/* Into a pipe, each step is one line that stands by itself. */
static void write_steps(Text *out, const Theory *theory, Steps steps, const Style *style) {
    const bool draws = resolve_format(style, theory->model) == FORMAT_PRETTY;
    const int digits = span_of(format_string(out->scope, "%d", steps.count)).length;
    Phrases quoted = {0};
    for (int i = 0; i < steps.count; i++) {
        Step step = steps.items[i];
        step.text = draws ? without_repeats(out->scope, step.text, &quoted) : step.text;
        text_format(out, "%*d. ", digits, i + 1);
        write_step(out, theory, &step, digits + 2, draws, style);
    }
}

static void write_prose(Text *out, const Explanation *explanation, const Style *style) {
    const Conflict *conflict = &explanation->conflict;
    if (explanation->kind == EXPLAINS_PATH) {
        write_steps(out, explanation->theory, explanation->steps, style);
        render_answer(out, &explanation->answer, style);
    }
    if (explanation->kind == EXPLAINS_NEXT_STEP && explanation->steps.count > 0)
        write_step(out, explanation->theory, explanation->steps.items, 0,
                   style->format == FORMAT_DEFAULT || style->format == FORMAT_PRETTY, style);
    else
        write_lines(out, explanation->text, style);
    if (conflict->reasoning.count > 1)
        write_steps(out, explanation->theory, conflict->reasoning, style);
    if (explanation->kind == EXPLAINS_CONFLICT && !conflict->is_minimal)
        write_lines(out, "Fewer constraints might do: the search for them was cut short.", style);
    if (explanation->kind != EXPLAINS_PATH)
        render_answer(out, &explanation->answer, style);
}

/* A hint's last supposition says more than its outcome does. */
static Answer answer_to_print(Scope *scope, const Explanation *explanation) {
    const Step *step = explanation->kind == EXPLAINS_NEXT_STEP ? explanation->steps.items : NULL;
    if (!step || step->suppositions.count == 0)
        return explanation->answer;
    return supposed_answer(scope, explanation->theory,
                           &step->suppositions.items[step->suppositions.count - 1]);
}

/* As prose with a grid, as a picture, or as JSON. */
static void report_explanation(Scope *scope, const Request *request, Report *report,
                               const Explanation *explanation) {
    const Format format = request->style.format;
    const Answer *answer = &explanation->answer;
    const Position where = answer->model->puzzle->position;
    Style style = request->style;
    style.numbered = true;
    Text text = text_new(scope);
    if (format == FORMAT_JSON) {
        report_json(report, explanation_json(scope, explanation));
    } else if (is_for_print(format)) {
        const Answer shown = answer_to_print(scope, explanation);
        report_picture(report, &shown, &style);
    } else {
        if (report->is_batch && where.file)
            write_lines(&text, format_string(scope, "%s:%lld:", where.file, where.line),
                        &(Style){0});
        write_prose(&text, explanation, &style);
        report_paragraph(report);
        report_lines(report, text_span(&text));
    }
    report_result(report, answer, NULL);
    report_status(report, answer->verdict == VERDICT_NONE ? STATUS_NO : STATUS_OK);
    if (explanation->kind == EXPLAINS_NEXT_STEP && answer->verdict == VERDICT_MULTIPLE &&
        format != FORMAT_JSON)
        report_note(report, answer->model->puzzle, STATUS_OK,
                    "there are multiple solutions; this step holds in all of them");
}

static void explain_puzzle(Scope *scope, const Request *request, Report *report,
                           const Arrival *arrival) {
    const Answer answer = solve_with_guess(scope, request, report, arrival->puzzle, NULL);
    Explanation explanation = explain_answer(scope, &answer);
    if (explanation.kind == EXPLAINS_PATH && answer.model->puzzle->clues.count > 0 &&
        !request->rules->objective)
        add_spare_clues(scope, &explanation, find_spare_clues(scope, request->rules, &answer));
    report_explanation(scope, request, report, &explanation);
}

void run_explain(Scope *scope, const Request *request, Report *report) {
    run_batch(scope, request, report, (Batch){.work = explain_puzzle});
}

/* The marks need not repeat the givens. */
static const int *add_marks(Scope *scope, const Model *model, const Puzzle *marks) {
    int *progress = model_givens(scope, model);
    for (int site = 0; site < model->site_count; site++) {
        const int mark = puzzle_given(marks, site);
        if (mark >= 0 && progress[site] != HOLE)
            progress[site] = mark;
    }
    return progress;
}

/* `marks` may be null. */
static void report_hint(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                        const Puzzle *marks) {
    Answer answer = solve_with_guess(scope, request, report, puzzle, NULL);
    if (marks && marks->struck.count > 0 && answer.grid)
        answer.model = with_pencil_marks(scope, answer.model, marks->struck);
    const Explanation hint =
        give_hint(scope, &answer, marks ? add_marks(scope, answer.model, marks) : NULL);
    report_explanation(scope, request, report, &hint);
}

static bool is_unique(Scope *parent, const Request *request, const Puzzle *puzzle) {
    Scope *scope = scope_open(parent);
    const Verdict verdict = solve_guessing(scope, request->rules, &request->settings, puzzle,
                                           &(SolveOptions){0}, solve_by_best_engine)
                                .answer.verdict;
    scope_close(scope);
    return verdict == VERDICT_UNIQUE;
}

/* Whether the givens are a player's marks: the clues decide the puzzle without them, or the regions
 * could be all the clues there are. Where symbols can trade names, as in a jigsaw Sudoku, some
 * givens must be clues. */
static bool givens_are_marks(Scope *scope, const Request *request, const Puzzle *puzzle) {
    const Puzzle *bare = without_marks(scope, puzzle);
    if (puzzle->clues.count > 0)
        return is_unique(scope, request, bare);
    if (!request->rules->uses_regions)
        return false;
    const Model *model = ground(scope, request->rules, &request->settings, bare);
    /* Marks may be wrong, so they settle a parameter only if the regions alone do not. */
    return interchangeable_symbols(scope, model).count == 0 &&
           (open_parameters(scope, request->rules, &request->settings, puzzle).count == 0 ||
            is_unique(scope, request, bare) || !is_unique(scope, request, puzzle));
}

/* As the given lines of a Pipelink are, or the pencil marks of a Sukaku: only with them does it
 * have one solution. */
static bool edges_are_clues(Scope *scope, const Request *request, const Puzzle *puzzle,
                            const Puzzle *unlined) {
    return !is_unique(scope, request, unlined) && is_unique(scope, request, puzzle);
}

/* Lines and pencil marks are a player's too. But under an objective every given has a say in which
 * grids are best, so none can be called wrong for differing from the best grid without it. */
static void hint_at_puzzle(Scope *scope, const Request *request, Report *report,
                           const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    Puzzle *unlined = puzzle_copy(scope, puzzle);
    unlined->edges = NULL;
    unlined->struck = (Struck){0};
    const bool may_be_marked = !request->rules->objective;
    if (may_be_marked && has_marks(unlined) && givens_are_marks(scope, request, puzzle))
        report_hint(scope, request, report, without_marks(scope, puzzle), puzzle);
    else if (!may_be_marked || (!puzzle->edges && puzzle->struck.count == 0) ||
             edges_are_clues(scope, request, puzzle, unlined))
        report_hint(scope, request, report, puzzle, NULL);
    else
        report_hint(scope, request, report, unlined, puzzle);
}

static void require_same_puzzle(Scope *scope, const Puzzle *puzzle, const Puzzle *marks) {
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++) {
        const int mark = marks->givens[cell];
        if ((mark != UNDECIDED && (mark == HOLE) != (puzzle->givens[cell] == HOLE)) ||
            (puzzle->regions && marks->regions && puzzle->regions[cell] != marks->regions[cell]))
            fail_at(scope, marks->position, "these marks belong to another puzzle: see %s",
                    cell_name(scope, puzzle->width, cell));
    }
}

void run_hint(Scope *scope, const Request *request, Report *report) {
    if (request->inputs.count < 2) {
        run_batch(scope, request, report, (Batch){.work = hint_at_puzzle});
        return;
    }
    const Puzzle *puzzle = read_one(scope, &request, report, NULL);
    const Puzzle *marks = read_one(scope, &request, report, puzzle);
    require_same_puzzle(scope, puzzle, marks);
    report_hint(scope, request, report, puzzle, marks);
}
