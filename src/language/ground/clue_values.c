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

typedef struct Visit {
    WordVisitor *visit;
    void *data;
    bool is_each, is_at_clue;
    const struct Visit *outer;
} Visit;

static void visit_within(const Expr *expr, const Visit *level) {
    if (!expr || is_known(expr))
        return;
    level->visit(level->data, expr, level->is_at_clue);
    const Visit inner = {level->visit, level->data, level->is_each,
                         level->is_each && is_fold(expr) && !expr->move, level};
    const Visit *const levels[] = {level->outer, level, &inner};
    for (Slot slot = 0; slot < SLOTS; slot++)
        visit_within(expr->operands[slot], levels[shift_of(expr, slot) + 1]);
}

void visit_words(const Expr *expr, bool is_each, WordVisitor *visit, void *data) {
    const Visit top = {visit, data, is_each, true, &top};
    visit_within(expr, &top);
}

static void cross_off_clue(void *kind, const Expr *expr, bool is_at_clue) {
    if ((expr->kind == EXPR_GROUP_CLUE || (expr->kind == EXPR_CELL_CLUE && is_at_clue)) &&
        expr->number == *(int *)kind)
        *(int *)kind = -1;
}

bool uses_own_clue(const Expr *test, int kind, bool is_each) {
    visit_words(test, is_each, cross_off_clue, &kind);
    return kind < 0;
}

static void note_other_word(void *has_other, const Expr *expr, bool is_at_clue) {
    (void)is_at_clue;
    *(bool *)has_other |= is_clue_value(expr) || expr->kind == EXPR_HAS_CLUE ||
                          has_flag(expr, OF_LAYOUT | NEEDS_LINES) ||
                          (is_fold(expr) && (expr->move || !has_flag(expr, ADDS_UP)));
}

bool only_adds_up_symbols(const Expr *test) {
    bool has_other = test->kind == EXPR_AMOUNT && !test->left;
    visit_words(test, false, note_other_word, &has_other);
    return !has_other;
}
