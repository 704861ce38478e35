#include "language/context.h"

#include <string.h>

/* What stands for the current cell, at one level. */
typedef struct Level {
    bool has_cell;
    bool is_drawn; /* from a group */
    const struct Level *outer;
} Level;

typedef struct {
    Scope *scope;
    const Rules *rules;
    const Statement *statement;
    bool has_group;
} Context;

static const char *subject_of(const Context *context, const Expr *expr) {
    return expr->name ? format_string(context->scope, "`%s`", expr->name) : "this";
}

/* A word of a `let` may be right in one rule and wrong in another. */
_Noreturn static void fail_in_rule(const Context *context, Position position, const char *subject,
                                   const char *fault) {
    const Position rule = context->statement->position;
    const bool is_elsewhere = rule.file != position.file || rule.line != position.line;
    fail_at(context->scope, position, "%s %s%s", subject, fault,
            is_elsewhere
                ? format_string(context->scope, " (in the rule at %s:%lld)", rule.file, rule.line)
                : "");
}

static void need_cell(const Context *context, const Level *level, const char *subject,
                      Position position) {
    if (!level->has_cell)
        fail_in_rule(context, position, subject,
                     "needs a current cell, and there is none here; try `all of ( )`, `count( )` "
                     "or `each cell`");
}

static void check_clue_value(const Context *context, const Expr *expr, bool is_list) {
    const ClueKind *kind = &context->rules->clue_kinds.items[expr->number];
    if (kind->is_list && kind->placement == ON_SIDE && !is_list)
        fail_in_rule(context, expr->position, subject_of(context, expr),
                     "is a list, as `runs` is compared with it, and a list is no number");
    if (expr->kind == EXPR_CELL_CLUE)
        return;
    FOR_EACH (const Shape, shape, context->statement->shapes)
        if (shape->kind == SHAPE_CLUE && shape->clue_kind == expr->number)
            return;
    fail_in_rule(context, expr->position, subject_of(context, expr),
                 format_string(context->scope, "has a value only under `each %s`", kind->name));
}

static void check_word(const Context *context, const Expr *expr, const Level *level) {
    if (expr->kind == EXPR_CENTRE && (!level->outer || !level->outer->has_cell))
        fail_in_rule(context, expr->position, subject_of(context, expr),
                     strcmp(expr->name, "same") == 0
                         ? "only has a meaning in an `around` rule, or where there is a current "
                           "cell one level further out; did you mean `each`?"
                         : "needs a current cell one level further out, and there is none");
    if (expr->kind >= EXPR_HOLDS && expr->kind < EXPR_CENTRE && !level->has_cell)
        need_cell(context, level, subject_of(context, expr), expr->position);
    if (expr->move)
        need_cell(context, level, "a move", expr->move->position);
    const bool is_before = expr->move && expr->move->kind == MOVE_BEFORE;
    if ((expr->kind == EXPR_POSITION || is_before) && !level->is_drawn)
        fail_in_rule(context, is_before ? expr->move->position : expr->position,
                     is_before ? "`before`" : "`position`",
                     "needs a cell that is drawn from a group, as after `of` or in `count( )`");
    if (is_fold(expr) && !expr->move && !context->has_group)
        fail_in_rule(context, expr->position, subject_of(context, expr),
                     "speaks of the statement's group, which is not known yet here; name the cells "
                     "with `in` and a move");
}

static void check_expr(const Context *context, const Expr *expr, const Level *level) {
    if (!expr || is_known(expr))
        return;
    check_word(context, expr, level);
    if (expr->kind == EXPR_CELL_CLUE || expr->kind == EXPR_GROUP_CLUE)
        check_clue_value(context, expr, false);
    Operand operands[MOST_OPERANDS];
    for (int i = 0, count = list_operands(expr, operands); i < count; i++) {
        const Expr *operand = operands[i].expr;
        const bool is_until = expr->move && operand == expr->move->until && i == count - 1;
        const Level inner = {true, !is_until, level};
        if (expr->kind == EXPR_RUNS && operands[i].shift == 0) {
            check_word(context, operand, level);
            check_clue_value(context, operand, true);
        } else if (operands[i].shift == 0) {
            check_expr(context, operand, level);
        } else {
            check_expr(context, operand, operands[i].shift > 0 ? &inner : level->outer);
        }
    }
}

static void check_known(const Context *context, const Expr *expr) {
    if (expr && !is_known(expr))
        fail_in_rule(context, expr->position, subject_of(context, expr),
                     "depends on cells or clues, but only parameters and the size may stand here");
}

static bool gives_current_cell(const Rules *rules, const Statement *statement) {
    FOR_EACH (const Shape, shape, statement->shapes)
        if (shape->kind == SHAPE_CLUE
                ? rules->clue_kinds.items[shape->clue_kind].placement != ON_CELL
                : shape->kind != SHAPE_CELL)
            return false;
    return statement->kind >= STATEMENT_EACH;
}

void check_context(Scope *scope, const Rules *rules, const Statement *statement) {
    const bool is_around = statement->kind == STATEMENT_AROUND;
    Context context = {scope, rules, statement, !is_around};
    Level top = {.has_cell = gives_current_cell(rules, statement)};
    top.outer = is_around ? &top : NULL;
    FOR_EACH (const ForRange, range, statement->ranges) {
        check_known(&context, range->first);
        check_known(&context, range->last);
    }
    FOR_EACH (const Shape, shape, statement->shapes) {
        check_known(&context, shape->height);
        check_known(&context, shape->width);
    }
    if (statement->kind <= STATEMENT_SYMBOLS) {
        check_known(&context, statement->first);
        check_known(&context, statement->second);
    } else if (statement->kind != STATEMENT_CALL) {
        check_expr(&context, statement->first, &top);
        check_expr(&context, statement->second, &top);
    }
    FOR_EACH (const MoveSyntax, move, statement->moves) {
        check_expr(&context, move->rows, &top);
        check_expr(&context, move->columns, &top);
        check_expr(&context, move->until, &(Level){true, false, &top});
    }
    context.has_group = true;
    FOR_EACH (const Expr *, test, statement->tests)
        check_expr(&context, *test, &top);
}
