/* The words about shape. Each asks something of the set of cells that `count` would count. */
#include "language/drawn/drawn.h"
#include "language/ground/clue_values.h"
#include "language/ground/folds.h"
#include "language/ground/meanings.h"

static Grounded part_of_drawn(Fold *fold) {
    Grounder *grounder = fold->grounder;
    const Term *whole = fold->members.set;
    if (fold->members.kind == MEMBERS_OF_AREA)
        whole = term_drawn_set(
            grounder->terms, (DrawnSet){division_by_symbols(grounder), fold->members.centre, false,
                                        grounder->asks_of_few ? ASKED_OF_FEW : ASKED_OF_ALL});
    const DrawnSet set = drawn_set_of(whole);
    if (!fold->expr->body && !set.reaches_out)
        return (Grounded){whole, set.division->operands[set.root]};
    const Term *passes = fold_weights(fold);
    const Term *size = term_set_sum(
        grounder->terms, (SetSum){whole, passes, grounder->model->cell_count, LLONG_MAX});
    return (Grounded){term_part(grounder->terms, whole, passes),
                      term_compare(grounder->terms, size, RELATION_ABOVE, constant(grounder, 0))};
}

/* A cell may be listed several times, as along a path. */
static Grounded list_counted(Fold *fold) {
    Grounder *grounder = fold->grounder;
    Scope *scope = scope_open(grounder->scratch);
    Table places = table_new(scope, 1, 0);
    Ints cells = {0};
    const Term **conditions = NEW_ARRAY(scope, const Term *, fold->members.size);
    for (int i = 0; i < fold->members.size; i++) {
        const Term *passes = fold_body(fold, i).term;
        const Term *counts = is_zero(passes)
                                 ? passes
                                 : both(grounder, passes, membership(grounder, &fold->members, i));
        const int place = table_intern(&places, &(Word){(Word)fold->members.cells[i]});
        if (place == cells.count) {
            PUSH(scope, cells, fold->members.cells[i]);
            conditions[place] = constant(grounder, 0);
        }
        conditions[place] = either(grounder, conditions[place], counts);
    }
    const Grounded set = {term_listed_set(grounder->terms, cells.items, conditions, cells.count),
                          term_or(grounder->terms, conditions, cells.count)};
    scope_close(scope);
    return set;
}

/* It has a value if it has a cell. */
static Grounded counted_set(Grounder *grounder, const Expr *expr, const Frame *frame) {
    Fold fold = fold_open(grounder, expr, frame);
    const Grounded set = is_over_whole_area(&fold) ? part_of_drawn(&fold) : list_counted(&fold);
    fold_close(&fold);
    return set;
}

static const Term *dots_of(Grounder *grounder, const Expr *expr) {
    const Model *model = grounder->model;
    const Term *known = kept_meaning(grounder, expr->left, (Dependence){0}, 0)->term;
    if (known)
        return known;
    VECTOR(Ints) dots = {0};
    FOR_EACH (const Clue, clue, model->puzzle->clues) {
        if (clue->kind != expr->left->number)
            continue;
        const Ints all = clue_cells(grounder->scratch, model->puzzle,
                                    &model->clue_kinds.items[clue->kind], clue);
        Ints cells = {0};
        FOR_EACH (const int, cell, all)
            if (!is_hole(grounder, *cell))
                PUSH(grounder->scratch, cells, *cell);
        PUSH(grounder->scratch, dots, cells);
    }
    known = term_dots(grounder->terms, dots.items, dots.count);
    return kept_meaning(grounder, expr->left, (Dependence){0}, 0)->term = known;
}

Grounded ground_form(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Term *set = counted_set(grounder, expr, frame).term;
    return with_value(
        grounder, expr->left ? term_symmetric_about(grounder->terms, set, dots_of(grounder, expr))
                             : term_form(grounder->terms, set, (SetForm)word_of(expr)->variant));
}

Grounded ground_shape(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Grounded set = counted_set(grounder, expr, frame);
    return (Grounded){term_shape(grounder->terms, set.term, expr->type == TYPE_SHAPE),
                      set.has_value};
}

Grounded ground_written_shape(Grounder *grounder, const Expr *expr, const Frame *frame) {
    (void)frame;
    const ShapeCells cells = read_shape(grounder->scratch, span_of(expr->name));
    const long long number = shape_number(cells.items, cells.count, expr->type == TYPE_SHAPE);
    scope_release(grounder->scratch, cells.items, (size_t)cells.capacity * sizeof(Offset));
    return with_value(grounder, constant(grounder, number));
}

Grounded ground_parts(Grounder *grounder, const Expr *expr, const Frame *frame) {
    const Clue *clue = valued_clue(grounder, expr->left, frame);
    if (!clue)
        return with_value(grounder, constant(grounder, 0));
    return with_value(grounder, term_parts(grounder->terms, counted_set(grounder, expr, frame).term,
                                           clue, has_flag(expr, LISTS_SHAPES)));
}
