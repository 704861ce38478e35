#include "formats/read/plausible.h"

#include "formula/quota.h"
#include "model/checker.h"
#include "model/puzzle/walls.h"

#include <string.h>

typedef struct {
    const ReadContext *context;
    const Puzzle *puzzle;
    MisreadEvidence evidence;
} Search;

static bool is_unbalanced(Scope *scope, const Model *model) {
    const Quota row = quota_of(scope, model, GROUP_ROW);
    const Quota column = quota_of(scope, model, GROUP_COLUMN);
    const long long height = model->height, width = model->width;
    for (int symbol = 0; symbol < model->symbols.count; symbol++)
        if (row.least[symbol] * height > min_int(column.most[symbol], model->height) * width ||
            column.least[symbol] * width > min_int(row.most[symbol], model->width) * height)
            return true;
    return column.largest < height;
}

static bool is_scattered(Scope *scope, const Puzzle *puzzle) {
    const int *pieces = region_pieces(scope, puzzle);
    int split = 0;
    for (int region = 0; region < puzzle->region_count; region++)
        split += pieces[region] > 1;
    return 2 * split > puzzle->region_count;
}

static void measure_boxes(const Model *model, MisreadEvidence *evidence) {
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Group *box = constraint->group;
        if (box->kind == GROUP_BOX && box->index == 0 && box->size > 0) {
            evidence->box_height = box->cells[box->size - 1] / model->width + 1;
            evidence->box_width = box->cells[box->size - 1] % model->width + 1;
            return;
        }
    }
}

static void search(Scope *parent, void *data) {
    Search *found = data;
    const Expectation *expectation = found->context->expectation;
    Scope *scope = scope_open(parent);
    const Puzzle *subject = found->context->subject;
    const Model *model =
        expectation->ground(scope, expectation->data, subject ? subject : found->puzzle);
    int *grid = model_givens(scope, model);
    memcpy(grid, found->puzzle->givens, (size_t)model->cell_count * sizeof *grid);
    found->evidence.clashes = check_grid(scope, model, grid, model->height).count;
    found->evidence.unbalanced = model->height != model->width && is_unbalanced(scope, model);
    found->evidence.scattered =
        model->puzzle->regions && model->regions_wanted == 0 && is_scattered(scope, model->puzzle);
    measure_boxes(model, &found->evidence);
    scope_close(scope);
}

MisreadEvidence look_for_misreading(ReadContext *context, const Puzzle *puzzle) {
    Search found = {.context = context, .puzzle = puzzle};
    found.evidence.refused = !reading_attempt(context, search, &found, &found.evidence.failure);
    return found.evidence;
}

typedef struct {
    const ReadContext *context;
    int width;
    bool is_too_wide;
} Packing;

static void judge_packing(Scope *scope, void *data) {
    Packing *packing = data;
    const Puzzle *row = puzzle_new(scope, 1, packing->width, packing->context->position);
    packing->is_too_wide =
        !symbols_fit_one_character(&reading_outline(packing->context, row)->symbols);
}

bool is_too_wide_to_pack(const ReadContext *context, int width) {
    Packing packing = {context, width, false};
    Failure failure;
    return !reading_wants_regions(context) && !context->input->named.names &&
           reading_attempt(context, judge_packing, &packing, &failure) && packing.is_too_wide;
}
