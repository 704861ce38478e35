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

CellLists clues_over(Grounder *grounder, int kind, int cell) {
    const Model *model = grounder->model;
    Scope *scratch = grounder->scratch;
    if (!grounder->clues_over)
        grounder->clues_over = NEW_ARRAY(scratch, CellLists *, model->clue_kinds.count);
    if (grounder->clues_over[kind])
        return grounder->clues_over[kind][cell];
    CellLists *over = grounder->clues_over[kind] = NEW_ARRAY(scratch, CellLists, model->cell_count);
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        take_step(grounder);
        const Ints cells = clue->kind == kind ? clue_cells(scratch, model->puzzle,
                                                           &model->clue_kinds.items[kind], clue)
                                              : (Ints){0};
        FOR_EACH (const int, own, cells)
            PUSH(scratch, over[*own], cells);
    }
    return over[cell];
}

const Clue *valued_clue(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = expr->kind == EXPR_CELL_CLUE
                           ? clue_at(grounder, (int)expr->number, frame->cell)
                           : grounder->clue;
    return clue && clue->kind == expr->number && clue->value_count > 0 ? clue : NULL;
}

/* Whose group a word speaks of. */
enum { OF_FIRST = 1, OF_SECOND = 2, OF_NEITHER = 4, OF_ANY = 7 };

typedef struct {
    WordVisitor *visit;
    void *data;
    bool is_each;
    unsigned owners; /* of the words that are visited */
} Visitor;

typedef struct Level {
    bool is_at_clue;
    const struct Level *outer;
} Level;

static void visit_within(const Visitor *visitor, const Expr *expr, const Level *level,
                         unsigned owner) {
    if (!expr || is_known(expr))
        return;
    if (visitor->owners & owner)
        visitor->visit(visitor->data, expr, level->is_at_clue);
    const Level inner = {visitor->is_each && is_fold(expr) && !expr->move && owner != OF_NEITHER,
                         level};
    const Level of_other = {true, level};
    const Level *const levels[] = {level->outer, expr->kind == EXPR_OTHER ? &of_other : level,
                                   &inner};
    owner = has_flag(expr, STANDS_APART) ? OF_NEITHER
            : expr->kind == EXPR_OTHER   ? owner ^ (OF_FIRST | OF_SECOND)
                                         : owner;
    for (Slot slot = 0; slot < SLOTS; slot++)
        visit_within(visitor, expr->operands[slot], levels[shift_of(expr, slot) + 1], owner);
}

static void visit_from_top(Visitor visitor, const Expr *expr) {
    const Level top = {true, &top};
    visit_within(&visitor, expr, &top, OF_FIRST);
}

void visit_words(const Expr *expr, bool is_each, WordVisitor *visit, void *data) {
    visit_from_top((Visitor){visit, data, is_each, OF_ANY}, expr);
}

static void cross_off_clue(void *kind, const Expr *expr, bool is_at_clue) {
    if ((expr->kind == EXPR_GROUP_CLUE || (expr->kind == EXPR_CELL_CLUE && is_at_clue)) &&
        expr->number == *(int *)kind)
        *(int *)kind = -1;
}

bool uses_own_clue(const Expr *test, int kind, bool is_each) {
    visit_from_top((Visitor){cross_off_clue, &kind, is_each, OF_FIRST}, test);
    return kind < 0;
}

bool uses_other_clue(const Expr *test, int kind) {
    visit_from_top((Visitor){cross_off_clue, &kind, true, OF_SECOND}, test);
    return kind < 0;
}

static void note_other_word(void *has_other, const Expr *expr, bool is_at_clue) {
    (void)is_at_clue;
    *(bool *)has_other |= is_clue_value(expr) || expr->kind == EXPR_HAS_CLUE ||
                          has_flag(expr, OF_LAYOUT | NEEDS_LINES | NEEDS_OTHER) ||
                          (is_fold(expr) && (expr->move || !has_flag(expr, ADDS_UP)));
}

bool only_adds_up_symbols(const Expr *test) {
    bool has_other = test->kind == EXPR_AMOUNT && !test->left;
    visit_words(test, false, note_other_word, &has_other);
    return !has_other;
}
