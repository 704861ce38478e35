#include "language/ground/clue_values.h"

static const Clue **place_clues(Grounder *grounder, int kind) {
    const Model *model = grounder->model;
    const Clue **at = NEW_ARRAY(grounder->scratch, const Clue *, model->cell_count);
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        if (clue->kind != kind)
            continue;
        take_step(grounder);
        const Ints cells =
            clue_cells(grounder->scratch, model->puzzle, &model->clue_kinds.items[kind], clue);
        FOR_EACH (const int, cell, cells)
            at[*cell] = clue;
    }
    return at;
}

const Clue *clue_at(Grounder *grounder, int kind, int cell) {
    if (!grounder->clues_at)
        grounder->clues_at =
            NEW_ARRAY(grounder->scratch, const Clue **, grounder->model->clue_kinds.count);
    if (!grounder->clues_at[kind])
        grounder->clues_at[kind] = place_clues(grounder, kind);
    return grounder->clues_at[kind][cell];
}

const Clue *valued_clue(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = expr->kind == EXPR_CELL_CLUE
                           ? clue_at(grounder, (int)expr->number, frame->cell)
                           : grounder->clue;
    return clue && clue->kind == expr->number && clue->value_count > 0 ? clue : NULL;
}

typedef struct Level {
    bool is_at_clue; /* whether the current cell is that of the statement's clue */
    const struct Level *outer;
} Level;

static bool uses_clue(const Expr *expr, int kind, bool is_each, const Level *level) {
    if (expr->kind == EXPR_GROUP_CLUE || expr->kind == EXPR_CELL_CLUE)
        return expr->number == kind && (expr->kind == EXPR_GROUP_CLUE || level->is_at_clue);
    const Level inner = {is_each && !expr->move, level};
    const Level *const levels[] = {level->outer, level, &inner};
    Operand operands[MOST_OPERANDS];
    for (int i = is_known(expr) ? 0 : list_operands(expr, operands); i-- > 0;)
        if (uses_clue(operands[i].expr, kind, is_each, levels[operands[i].shift + 1]))
            return true;
    return false;
}

bool uses_own_clue(const Expr *test, int kind, bool is_each) {
    const Level top = {true, &top};
    return uses_clue(test, kind, is_each, &top);
}
