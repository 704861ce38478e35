/* What the rules have against a reading. */
#include "formats/read/typed/sheet.h"
#include "formula/quota.h"
#include "model/checker.h"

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

/* Where any number of regions will do, a misreading shows in that most are in pieces. */
static bool is_scattered(Scope *scope, const Puzzle *puzzle) {
    const int *pieces = region_pieces(scope, puzzle);
    int split = 0;
    for (int region = 0; region < puzzle->region_count; region++)
        split += pieces[region] > 1;
    return 2 * split > puzzle->region_count;
}

static void examine(Scope *scope, const Model *model, const Puzzle *puzzle, Evidence *evidence) {
    int *grid = model_givens(scope, model);
    memcpy(grid, puzzle->givens, (size_t)model->cell_count * sizeof *grid);
    evidence->clashes = check_grid(scope, model, grid, model->height).count;
    if (model->puzzle->regions && model->regions_wanted == 0 && is_scattered(scope, model->puzzle))
        evidence->clashes = model->height;
    evidence->unbalanced = model->height != model->width && is_unbalanced(scope, model);
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Group *box = constraint->group;
        if (box->kind == GROUP_BOX && box->index == 0 && box->size > 0 && !evidence->box_height) {
            evidence->box_height = box->cells[box->size - 1] / model->width + 1;
            evidence->box_width = box->cells[box->size - 1] % model->width + 1;
        }
    }
}

Evidence look_for_misreading(const ReadContext *context, const Puzzle *puzzle) {
    Scope *scope = scope_open(context->scope);
    Evidence evidence = {0};
    const Model *model = try_rules(scope, context, ground,
                                   context->subject ? context->subject : puzzle, &evidence.failure);
    evidence.refused = !model;
    if (model)
        examine(scope, model, puzzle, &evidence);
    scope_close(scope);
    return evidence;
}

bool is_too_wide_to_pack(const ReadContext *context, const Row *row) {
    if (!row->packed || reading_wants_regions(context) || context->input->named.names)
        return false;
    const Puzzle *puzzle = puzzle_new(context->scope, 1, row->count, context->position);
    Failure failure;
    const Model *model =
        try_rules(context->scope, context, context->expectation->outline, puzzle, &failure);
    return model && !symbols_fit_one_character(&model->symbols);
}
