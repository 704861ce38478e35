#include "app/commands/commands.h"
#include "base/random.h"
#include "base/unicode.h"
#include "formats/write/cells.h"
#include "model/puzzle/names.h"
#include "reason/generate/generate.h"

#include <string.h>

/* The longest label that the text starts with. */
static int find_label(const Puzzle *puzzle, const char *text) {
    int found = -1;
    size_t longest = 0;
    for (int region = 0; region < puzzle->region_count; region++) {
        const size_t length = strlen(puzzle->labels[region]);
        if (length > longest && strncmp(text, puzzle->labels[region], length) == 0) {
            found = region;
            longest = length;
        }
    }
    return found;
}

static const bool *read_kept(Scope *scope, const Puzzle *puzzle, const char *labels) {
    bool *is_kept = NEW_ARRAY(scope, bool, puzzle->region_count);
    for (const char *rest = labels; rest && *(rest += strspn(rest, ", "));) {
        const int region = find_label(puzzle, rest);
        if (region < 0)
            fail(scope, STATUS_BAD_INPUT, "--keep names `%s`, but the puzzle has no such region",
                 printable_string(scope, (Span){rest, (int)strcspn(rest, ", ")}));
        is_kept[region] = true;
        rest += strlen(puzzle->labels[region]);
    }
    return is_kept;
}

static void report_changes(Scope *scope, Report *report, const Model *before, const Model *after) {
    const Puzzle *old = before->puzzle, *new = after->puzzle;
    for (int cell = 0; old->regions && cell < before->cell_count; cell++)
        if (old->regions[cell] != new->regions[cell])
            report_note(report, old, STATUS_OK, "moved %s from %s to %s",
                        cell_name(scope, old->width, cell),
                        region_name(scope, old, old->regions[cell]),
                        region_name(scope, old, new->regions[cell]));
    for (int site = 0; site < before->site_count; site++) {
        const int given = site_given(after, site);
        if (given == site_given(before, site))
            continue;
        report_note(report, old, STATUS_OK, "added a given: %s is %s",
                    site_name(scope, &after->geometry, site),
                    content_name(scope, &after->geometry, site, given));
    }
}

/* Whether the puzzle comes out with letters in place of its regions' own labels. */
static bool writes_letters(const Style *style) {
    const Format format = style->format;
    return format == FORMAT_DEFAULT ? !style->terminal
                                    : format == FORMAT_PUZZLE || format == FORMAT_GRID ||
                                          format == FORMAT_LINE || format == FORMAT_LETTERS;
}

static void repair_one(Scope *scope, const Request *request, Report *report,
                       const Arrival *arrival) {
    const Puzzle *puzzle = arrival->puzzle;
    const Options *options = request->options;
    const bool *is_kept = read_kept(scope, puzzle, options->keep);
    Answer answer = solve_with_guess(scope, request, report, puzzle, NULL);
    const Model *model = answer.model;
    if (!answer.grid)
        fail(scope, STATUS_BAD_INPUT,
             "cannot repair a puzzle that has no solution; `gridlaw explain` says why it has none");
    if (answer.verdict == VERDICT_UNIQUE) {
        report_note(report, puzzle, STATUS_OK, "the solution is unique already");
    } else {
        const uint64_t seed = hash_add_span(0, span_of(options->seed ? options->seed : ""));
        answer = repair_puzzle(
            scope, &(RepairJob){request->rules, &model->parameters, model, is_kept, seed});
        report_changes(scope, report, model, answer.model);
        const char *key = plain_label_key(scope, puzzle);
        if (key && writes_letters(&request->style))
            report_note(report, puzzle, STATUS_OK, "the regions are written as %s", key);
    }
    grade_for_booklet(scope, request, &answer);
    report_puzzle(report, &answer);
}

void run_repair(Scope *scope, const Request *request, Report *report) {
    const Options *options = request->options;
    if (options->number || options->difficulty || options->symmetry || options->givens)
        fail(scope, STATUS_BAD_INPUT,
             "--number, --difficulty, --symmetry and --givens are for new puzzles, not a repair");
    if (request->rules->objective)
        fail(scope, STATUS_BAD_INPUT, "cannot repair a puzzle under the objective `%s`",
             request->rules->objective->text);
    run_batch(scope, request, report, (Batch){.work = repair_one});
}
