#include "read/plausible.h"

#include "model/checker.h"
#include "puzzle/walls.h"

typedef struct {
    const ReadContext *context;
    const Puzzle *puzzle;
    Signs signs;
} Search;

/* For each symbol, the least and the most of it that one row, or one column, may hold. */
typedef struct {
    long long least, most;
} LineAmount;

static LineAmount *line_amounts(Scope *scope, const Model *model, GroupKind kind, int length) {
    LineAmount *amounts = NEW_ARRAY(scope, LineAmount, model->symbols.count);
    for (int symbol = 0; symbol < model->symbols.count; symbol++)
        amounts[symbol].most = length;
    FOR_EACH (const Constraint, constraint, model->constraints) {
        if (!constraint->amount || constraint->group->kind != kind || constraint->group->index != 0)
            continue;
        for (int symbol = 0; symbol < model->symbols.count; symbol++) {
            if (constraint->amount->symbol != symbol && constraint->amount->symbol != EACH_SYMBOL)
                continue;
            LineAmount *amount = &amounts[symbol];
            *amount = (LineAmount){max_int((int)amount->least, constraint->amount->least),
                                   min_int((int)amount->most, constraint->amount->most)};
        }
    }
    return amounts;
}

static bool is_unbalanced(Scope *scope, const Model *model) {
    const LineAmount *in_row = line_amounts(scope, model, GROUP_ROW, model->width);
    const LineAmount *in_column = line_amounts(scope, model, GROUP_COLUMN, model->height);
    long long room_in_column = 0;
    for (int symbol = 0; symbol < model->symbols.count; symbol++) {
        if (in_row[symbol].least * model->height > in_column[symbol].most * model->width ||
            in_column[symbol].least * model->width > in_row[symbol].most * model->height)
            return true;
        room_in_column += in_column[symbol].most;
    }
    return room_in_column < model->height;
}

static bool is_scattered(Scope *scope, const Puzzle *puzzle) {
    const int *pieces = region_pieces(scope, puzzle);
    int split = 0;
    for (int region = 0; region < puzzle->region_count; region++)
        split += pieces[region] > 1;
    return 2 * split > puzzle->region_count;
}

static void search(Scope *parent, void *data) {
    Search *found = data;
    const Expectation *expectation = found->context->expectation;
    Scope *scope = scope_open(parent);
    const Puzzle *subject = found->context->subject;
    const Model *model =
        expectation->ground(scope, expectation->data, subject ? subject : found->puzzle);
    found->signs.clashes = check_grid(scope, model, found->puzzle->givens, 1).count > 0;
    found->signs.unbalanced = model->height != model->width && is_unbalanced(scope, model);
    found->signs.scattered =
        model->puzzle->regions && model->regions_wanted == 0 && is_scattered(scope, model->puzzle);
    FOR_EACH (const Constraint, constraint, model->constraints)
        found->signs.has_boxes |= constraint->group->kind == GROUP_BOX;
    scope_close(scope);
}

Signs look_for_signs(ReadContext *context, const Puzzle *puzzle) {
    Search found = {.context = context, .puzzle = puzzle};
    found.signs.refused = !reading_attempt(context, search, &found, &found.signs.failure);
    return found.signs;
}
