/* Unruly's IDs: each letter skips some undecided cells, and its case says what comes next. */
#include "read/forms/game_id.h"
#include "read/scan.h"
#include "read/table.h"

static void decode_givens(ReadContext *context, Span letters, Puzzle *puzzle) {
    const int cell_count = puzzle_cell_count(puzzle);
    int cell = 0;
    for (int at = 0; at < letters.length; at++) {
        const char letter = letters.bytes[at];
        if (!is_letter(letter))
            REFUSE(context, "an Unruly ID holds only letters, but this goes on with %s",
                   quoted(context->scope, span_from(letters, at)));
        const int skipped = (letter | 0x20) - 'a';
        cell += skipped;
        if (skipped < 'z' - 'a' && cell++ < cell_count)
            puzzle->givens[cell - 1] = is_upper(letter);
    }
    /* The last letter places a dummy just past the grid. */
    if (cell != cell_count + 1)
        REFUSE(context, "the ID is %s: it describes %d cells, and a %d×%d grid has %d",
               cell <= cell_count ? "cut off" : "too long", max_int(0, cell - 1), puzzle->height,
               puzzle->width, cell_count);
}

static bool has_group(const Model *model, GroupKind kind) {
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->group->kind == kind)
            return true;
    return false;
}

/* A window one cell high or wide is a run by another name. */
static bool limits_runs(const Model *model) {
    return has_group(model, GROUP_RUN) || has_group(model, GROUP_WINDOW) ||
           max_int(model->height, model->width) < 3;
}

Puzzle *read_unruly(ReadContext *context, const GameId *id) {
    Puzzle *puzzle = reading_puzzle(context, id->second, id->first);
    decode_givens(context, id->description, puzzle);
    const char *fitting = id->distinct ? "`takuzu`" : "`unruly`";
    if (context->expectation->uses_regions || reading_outline(context, puzzle)->symbols.count != 2)
        refuse_rules(context, "Unruly, with two symbols and no regions", fitting);
    const Model *model = model_to_judge(context, id, puzzle);
    if (model && (!limits_runs(model) || !has_group(model, GROUP_ROW)))
        refuse_rules(context, "Unruly, with balanced lines and no three alike in a row", fitting);
    if (model && id->distinct != (model->distinct_rows && model->distinct_columns))
        refuse_rules(context,
                     id->distinct ? "Unruly with distinct rows and columns"
                                  : "Unruly in which rows and columns may repeat",
                     fitting);
    accept_game_id(context, id);
    return puzzle;
}
