#include "language/ground/evaluate.h"

#include "base/limits.h"
#include "language/ground/meanings.h"

#include <limits.h>
#include <stdlib.h>

/* What a chain of parameters could reach without `let`, and a stack can hold. */
enum { MOST_LEVELS = MAX_NESTING * MAX_NESTING + MAX_EXPANDED_NESTING };

long long force_value(Values *values, Value *value, const Expr *definition, Position use) {
    if (value->state == VALUE_KNOWN)
        return value->number;
    if (value->state == VALUE_PENDING)
        fail_at(values->scope, use, "this value depends on itself");
    values->levels += definition->depth;
    if (++values->depth > MAX_NESTING || values->levels > MOST_LEVELS)
        fail_at(values->scope, use, "parameters depend on one another more than %d deep",
                MAX_NESTING);
    value->state = VALUE_PENDING;
    *value = (Value){VALUE_KNOWN, evaluate(values, definition)};
    values->depth--;
    values->levels -= definition->depth;
    return value->number;
}

long long force_parameter(Values *values, int index, Position use) {
    const Statement *own = values->rules->parameters.items[index], *rival = own->rival;
    if (rival && values->parameters[index].state == VALUE_UNKNOWN)
        fail_at(values->scope, own->position,
                "this default and `%s` at %s:%lld disagree; give %s=VALUE, or a default in %s",
                rival->text, rival->position.file, rival->position.line, own->name,
                values->rules->name);
    return force_value(values, &values->parameters[index], own->first, use);
}

static long long side_of(Values *values, bool is_height, Position use) {
    Value *side = is_height ? &values->height : &values->width;
    if (side->state == VALUE_KNOWN)
        return side->number;
    const Statement *grid = values->rules->grid;
    return force_value(values, side, is_height ? grid->first : grid->second, use);
}

long long evaluate_side(Values *values, const Expr *expr) {
    return side_of(values, expr->kind == EXPR_HEIGHT, expr->position);
}

long long evaluate_size(Values *values, const Expr *expr) {
    const Position use = expr->position;
    if (values->height.state == VALUE_PENDING || values->width.state == VALUE_PENDING)
        fail_at(values->scope, use,
                "the grid needs a size; give size=N, or add a line such as `param size = 6`");
    const long long height = side_of(values, true, use), width = side_of(values, false, use);
    if (height != width)
        fail_at(values->scope, use,
                "a grid of %lld by %lld has no `size`; did you mean `height` or `width`?", height,
                width);
    return height;
}

/* A reader asks for the symbols before it has the regions, and then gets as many as there can be.
 */
long long evaluate_largest_region(Values *values, const Expr *expr) {
    const Puzzle *puzzle = values->puzzle;
    if (!puzzle)
        fail_at(values->scope, expr->position, "`largest_region` needs a puzzle with regions");
    if (!puzzle->regions)
        return min_int(puzzle_cell_count(puzzle), MAX_SYMBOLS - 1);
    if (values->largest_region == 0) {
        int *sizes = NEW_ARRAY(values->scope, int, puzzle->region_count);
        for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
            if (puzzle->givens[cell] != HOLE)
                values->largest_region =
                    max_int(values->largest_region, ++sizes[puzzle->regions[cell]]);
    }
    return values->largest_region;
}

static long long integer_square_root(Scope *scope, const Expr *expr, long long number) {
    if (number < 0)
        fail_at(scope, expr->position, "%lld has no square root", number);
    long long root = 0;
    for (long long bit = 1LL << 31; bit > 0; bit /= 2)
        if (root + bit <= number / (root + bit))
            root += bit;
    return root;
}

static long long divide_exactly(Scope *scope, const Expr *expr, long long left, long long right) {
    if (right == 0)
        fail_at(scope, expr->position, "division by zero");
    if (left % right != 0)
        fail_at(scope, expr->position, "%lld is not divisible by %lld", left, right);
    return left / right;
}

void check_divisor(Scope *scope, const Expr *expr, long long divisor) {
    if (divisor <= 0)
        fail_at(scope, expr->position, "`%s` divides by a positive number, not by %lld", expr->name,
                divisor);
}

void fail_overflow(Scope *scope, const Expr *expr) {
    fail_at(scope, expr->position, "this calculation overflows 64 bits, or could do so");
}

bool is_related(long long left, Relation relation, long long right) {
    if (left == right)
        return relation == RELATION_EQUAL || relation == RELATION_AT_MOST ||
               relation == RELATION_AT_LEAST;
    return relation == RELATION_UNEQUAL ||
           (left < right ? relation == RELATION_BELOW || relation == RELATION_AT_MOST
                         : relation == RELATION_ABOVE || relation == RELATION_AT_LEAST);
}

long long calculate(Scope *scope, const Expr *expr, long long left, long long right) {
    long long result = 0;
    bool overflows = false;
    switch (expr->kind) {
    case EXPR_NEGATE:
        return -left;
    case EXPR_ABS:
        return llabs(left);
    case EXPR_ISQRT:
        return integer_square_root(scope, expr, left);
    case EXPR_DIVIDE:
        return divide_exactly(scope, expr, left, right);
    case EXPR_DIV:
        check_divisor(scope, expr, right);
        return left / right - (left % right < 0);
    case EXPR_MOD:
        check_divisor(scope, expr, right);
        return left % right + (left % right < 0 ? right : 0);
    case EXPR_ADD:
        overflows = __builtin_add_overflow(left, right, &result);
        break;
    case EXPR_SUBTRACT:
        overflows = __builtin_sub_overflow(left, right, &result);
        break;
    case EXPR_MULTIPLY:
        overflows = __builtin_mul_overflow(left, right, &result);
        break;
    default:
        return is_related(left, expr->relation, right);
    }
    /* Without LLONG_MIN, negation and division cannot overflow. */
    if (overflows || result == LLONG_MIN)
        fail_overflow(scope, expr);
    return result;
}

long long evaluate_arithmetic(Values *values, const Expr *expr) {
    check_stop_at(values->scope, values->steps++);
    const long long left = evaluate(values, expr->left);
    return calculate(values->scope, expr, left, expr->right ? evaluate(values, expr->right) : 0);
}

long long evaluate_number(Values *values, const Expr *expr) {
    (void)values;
    return expr->number;
}

long long evaluate_variant(Values *values, const Expr *expr) {
    (void)values;
    return word_of(expr)->variant;
}

long long evaluate_parameter(Values *values, const Expr *expr) {
    const long long value = force_parameter(values, (int)expr->number, expr->position);
    if (value == LLONG_MIN)
        fail_overflow(values->scope, expr);
    return value;
}

long long evaluate_for_name(Values *values, const Expr *expr) {
    return values->for_names[expr->number];
}

long long evaluate_logic(Values *values, const Expr *expr) {
    const bool left = evaluate(values, expr->left);
    if (expr->kind == EXPR_NOT)
        return !left;
    return left == (expr->kind == EXPR_OR) ? left : evaluate(values, expr->right);
}

long long evaluate_if(Values *values, const Expr *expr) {
    const Expr *chosen = evaluate(values, expr->condition) ? expr->left : expr->right;
    return chosen ? evaluate(values, chosen) : 1;
}

int symbol_of(Values *values, const Symbols *symbols, const Expr *holds) {
    if (!holds->left)
        return (int)holds->number;
    const long long number = evaluate(values, holds->left);
    const int first = symbols->first_number, last = first + symbols->count - 1;
    if (number < first || number > last)
        fail_at(values->scope, holds->position, "unknown symbol %lld; the symbols are %d..%d",
                number, first, last);
    return (int)number - first;
}
