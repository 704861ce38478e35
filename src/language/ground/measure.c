/* Refuses a model that is too large before any of it is built. Its size is the number of times
 * that a word is applied to a cell, with every `for` and `let` written out. */
#include "base/limits.h"
#include "language/ground/folds.h"
#include "language/ground/for_names.h"
#include "language/ground/meanings.h"
#include "language/ground/moves.h"
#include "language/ground/selection.h"
#include "language/ground/stages.h"

/* For clues that list their cells, it is the mean over the grid. */
static int most_in_own_group(const Model *model, const Expr *move) {
    const Puzzle *puzzle = model->puzzle;
    if (!move->left)
        return group_kind(move) == GROUP_REGION ? model->cell_count - puzzle->region_count + 1
                                                : model->cell_count;
    if (model->clue_kinds.items[move->left->number].placement != ON_CELLS)
        return model->cell_count;
    double pairs = 0;
    FOR_EACH (const Clue, clue, puzzle->clues)
        pairs +=
            clue->kind == move->left->number ? (double)clue->cells.count * clue->cells.count : 0;
    return pairs / model->cell_count < model->cell_count ? (int)(pairs / model->cell_count) + 1
                                                         : model->cell_count;
}

/* At most how many cells a move reaches. `before` is left to the caller. */
static int most_reached(const Model *model, const Expr *move) {
    const Lexeme *word = word_of(move);
    if (word->walk == walk_along ||
        (word->walk == walk_own_group && group_kind(move) <= GROUP_COLUMN))
        return model->height + model->width;
    if (word->walk == walk_links)
        return 2 * (model->geometry.layers.count - 1);
    if (word->walk == walk_joined || word->walk == walk_own_group)
        return most_in_own_group(model, move);
    if (!has_flag(move, IS_RAY))
        return min_int(word->step_count ? word->step_count : INT_MAX, model->cell_count);
    const bool winds = model->geometry.wraps_rows && model->geometry.wraps_columns &&
                       (model->height != model->width || !word->steps);
    const int slanted = winds ? model->cell_count : max_int(model->height, model->width);
    int reached = word->steps ? 0 : slanted;
    /* The first half of the steps are the opposites of the second, on the same lines. */
    for (int i = word->step_count / 2; word->steps && i < word->step_count; i++)
        reached += !word->steps[i].rows      ? model->width
                   : !word->steps[i].columns ? model->height
                                             : slanted;
    return min_int(reached, model->cell_count);
}

typedef struct {
    Grounder *grounder;
    double size, constraints;
    /* Of the statement in hand. */
    double groups, group_size;
    bool is_area, is_drawn;
} Measure;

static void measure_expr(Measure *measure, const Expr *expr, double times, double drawn_from);

/* Returns how many cells it reaches. */
static double measure_move(Measure *measure, const Expr *move, double times, double drawn_from) {
    const double cell_count = measure->grounder->model->cell_count;
    take_step(measure->grounder);
    if (move->kind == EXPR_UNION)
        return measure_move(measure, move->left, times, drawn_from) +
               measure_move(measure, move->right, times, drawn_from);
    if (move->kind == EXPR_MOVE_WHERE) {
        const double all = measure_move(measure, move->move, times, drawn_from);
        measure_expr(measure, move->condition, times * all, all);
        return all;
    }
    if (has_flag(move, STANDS_APART)) {
        measure_expr(measure, move->body, cell_count, 0);
        measure->size +=
            move->move ? cell_count * measure_move(measure, move->move, cell_count, 0) : 0;
        return cell_count;
    }
    const double reached =
        has_flag(move, NEEDS_ORDER) ? drawn_from / 2 : most_reached(measure->grounder->model, move);
    measure_expr(measure, move->left, times, drawn_from);
    measure_expr(measure, move->right, times, drawn_from);
    measure_expr(measure, move->body, times * reached, 0);
    return reached;
}

/* Makes them the groups in hand, `times` over. */
static void measure_selection(Measure *measure, const Expr *word, double times) {
    const Expr *base = base_group(word);
    const long long cells = measure->grounder->model->cell_count;
    const bool is_drawn = has_flag(base, IS_DRAWN);
    const GroupsSize size = is_drawn ? (GroupsSize){cells, cells * cells}
                                     : measure_groups(measure->grounder->values, word);
    if (is_drawn && base->body)
        measure_move(measure, base, 1, 0);
    measure->groups = times * (double)size.groups;
    measure->group_size = size.groups > 0 ? (double)size.cells / (double)size.groups : 0;
    measure->is_area = is_drawn && word == base;
    measure->is_drawn = is_drawn;
    for (; word->kind == EXPR_GROUP_WHERE; word = word->move)
        measure_expr(measure, word->condition, times * (double)size.cells, measure->group_size);
}

static void measure_count_each(Measure *measure, const Expr *count, double times) {
    Measure inner = *measure;
    measure_selection(&inner, count->move, times);
    measure_expr(&inner, count->body, inner.groups, 0);
    measure->size = inner.size + inner.groups * (inner.is_area ? 1 : inner.group_size + 1);
}

static bool is_on_group(const Expr *expr) {
    return expr && expr->depends.on_group;
}

static void measure_fold(Measure *measure, const Expr *fold, double times, double drawn_from) {
    const double size =
        fold->move ? measure_move(measure, fold->move, times, drawn_from) : measure->group_size;
    const bool is_area = fold->move ? has_flag(fold->move, IS_AREA | IS_DRAWN) : measure->is_area;
    if (is_area && has_flag(fold, ADDS_UP | OF_LAYOUT) && speaks_of_one_cell(fold))
        times = is_on_group(fold->body) || is_on_group(fold->condition) ? measure->groups : 1;
    if (fold->counted == OF_BODY && fold->body && !is_known(fold->body))
        measure_expr(measure, fold->body, times * size, size);
    else
        measure->size += times * size * (fold->body && is_known(fold->body) ? fold->body->size : 1);
    measure_expr(measure, fold->condition, times * size, size);
}

/* `times` is how often it is asked for, and `drawn_from` the size of the current cell's group. */
static void measure_expr(Measure *measure, const Expr *expr, double times, double drawn_from) {
    if (!expr || measure->size > MAX_MODEL_SIZE)
        return;
    take_step(measure->grounder);
    if (is_known(expr)) {
        /* Only a `let` can make arithmetic long. */
        measure->size += expr->size > MAX_NESTING * MAX_NESTING ? times * expr->size : 0;
        return;
    }
    measure->size += times;
    const double cell_count = measure->grounder->model->cell_count;
    const double cells = expr->depends.cell_levels > 0 ? cell_count : 1;
    const double groups =
        measure->is_drawn && measure->groups > cell_count ? cell_count : measure->groups;
    const double meanings = cells * (expr->depends.on_group ? groups : 1);
    if (is_kept(expr) && times > meanings)
        times = meanings;
    measure_expr(measure, expr->left, times, drawn_from);
    measure_expr(measure, expr->right, times, drawn_from);
    if (is_fold(expr))
        measure_fold(measure, expr, times, drawn_from);
    else if (expr->kind == EXPR_COUNT_EACH)
        measure_count_each(measure, expr, times);
    else if (expr->kind == EXPR_AT)
        measure_expr(measure, expr->body,
                     times * measure_move(measure, expr->move, times, drawn_from), 0);
    else if (has_flag(expr, NEEDS_GROUP) && expr->left && !is_known(expr->left))
        measure->size += times * measure->group_size;
    else
        measure_expr(measure, expr->condition, times, drawn_from);
}

static void check_size(const Measure *measure, Position position) {
    if (measure->size > MAX_MODEL_SIZE)
        fail_at(measure->grounder->scope, position,
                "the model is too large: with this rule its size passes the limit of %d",
                MAX_MODEL_SIZE);
}

static void measure_tests(Measure *measure, const Statement *statement, Position position) {
    FOR_EACH (const Expr *, test, statement->tests) {
        const double before = measure->size;
        /* Its cells are listed even if no test looks at them. */
        const double listed = measure->is_area ? 0 : measure->groups * measure->group_size;
        measure->size -= measure->groups;
        measure_expr(measure, *test, measure->groups, 0);
        measure->size = measure->size > before + listed ? measure->size : before + listed;
        measure->size += CONSTRAINT_OVERHEAD * (measure->groups + 1);
        measure->constraints += measure->groups;
        check_size(measure, position);
    }
}

static double count_centres(const Model *model, const Expr *subject) {
    if (!subject || subject->kind != EXPR_HAS_CLUE ||
        model->clue_kinds.items[subject->number].placement != ON_CELL)
        return model->cell_count;
    int count = 0;
    FOR_EACH (const Clue, clue, model->puzzle->clues)
        count += clue->kind == subject->number;
    return count;
}

static void measure_around(Measure *measure, const Statement *statement) {
    const Model *model = measure->grounder->model;
    const Expr *first = statement->moves.items[0];
    measure->groups = count_centres(model, statement->first);
    measure->group_size = 0;
    measure->is_area = statement->moves.count == 1 && has_flag(first, IS_AREA | IS_DRAWN);
    if (statement->first && statement->first->kind != EXPR_HOLDS)
        measure_expr(measure, statement->first, model->cell_count, 0);
    FOR_EACH (const Expr *, move, statement->moves)
        measure->group_size += measure_move(measure, *move, measure->groups, 0);
    measure_tests(measure, statement, first->position);
}

static void measure_whole_grid_rule(Measure *measure, const Statement *statement) {
    const Model *model = measure->grounder->model;
    const double times = is_objective(statement) ? 1 : model->cell_count;
    measure->groups = 1;
    measure->group_size = model->cell_count;
    measure_expr(measure, statement->first, times, 0);
    measure_expr(measure, statement->second, times, 0);
    FOR_EACH (const Expr *, move, statement->moves)
        measure->size += CONSTRAINT_OVERHEAD * times * measure_move(measure, *move, times, 0);
    measure->size += CONSTRAINT_OVERHEAD + model->site_count;
    measure->constraints++;
    check_size(measure, statement->position);
}

/* From the groups to their pairs. */
static void measure_pairs(Measure *measure, const Statement *statement) {
    const double cells = measure->groups * (measure->is_drawn ? 1 : measure->group_size);
    const double holders = cells / measure->grounder->model->cell_count;
    double meetings = 0;
    FOR_EACH (const Expr *, move, statement->moves)
        meetings += cells * measure_move(measure, *move, cells, 0) * (holders > 1 ? holders : 1);
    measure->size += meetings;
    measure->groups *= measure->groups;
    if (statement->moves.count > 0 && meetings < measure->groups)
        measure->groups = meetings;
}

static void measure_statement(Measure *measure, const Statement *statement) {
    if (is_switched_off(measure->grounder->values, statement))
        return;
    measure->is_area = measure->is_drawn = false;
    if (statement->kind == STATEMENT_AROUND)
        measure_around(measure, statement);
    else if (statement->kind != STATEMENT_EACH && statement->kind != STATEMENT_DISTINCT)
        measure_whole_grid_rule(measure, statement);
    FOR_EACH (const Expr *, word, statement->groups) {
        measure_selection(measure, *word, 1);
        if (statement->is_of_two)
            measure_pairs(measure, statement);
        measure_tests(measure, statement, (*word)->position);
    }
}

int measure_rules(Grounder *grounder, Statements statements) {
    Measure measure = {.grounder = grounder};
    FOR_EACH (const Statement *, statement, statements) {
        ForNames names = for_names_open(grounder->values, *statement);
        while (for_names_next(&names))
            measure_statement(&measure, *statement);
        /* Ranges that come to nothing are work too. */
        measure.size += names.total / CONSTRAINT_OVERHEAD;
        check_size(&measure, (*statement)->position);
    }
    return (int)measure.constraints;
}
