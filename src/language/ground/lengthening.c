/* No grid of one length shows that the rules treat all lengths alike: `at most 900 of 1` says
 * nothing on a short one. So this reads the rules themselves. Three kinds of number grow with the
 * strip: the setting, the number of the current line, and a total over a long group. Each may only
 * be compared with what does not grow, or be taken modulo a constant. */
#include "language/ground/lengthening.h"

#include "base/arithmetic.h"
#include "language/ground/evaluate.h"
#include "language/ground/ground.h"
#include "language/ground/meanings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PERIOD = 12 };

typedef struct {
    double setting, line; /* how many times it has each */
    int total;            /* the sign with which it has totals, whose addends are not negative */
    bool is_drawn;        /* some total is over a group that the solver draws */
    double size;          /* no less than the rest of it; INFINITY if that is unknown */
    double reach;         /* in lines; INFINITY if it makes no strip */
} Growth;

typedef struct {
    Values *values;
    const Settings *settings;
    const char *name;
    Lengthening *strip;
    int breadth;
    int modulus; /* of the totals, each of which may rise by a fixed amount in a period */
    double largest_symbol, largest_name; /* of a `for` */
    bool has_negative_symbol;
} Surveyor;

static const Growth refused = {.reach = INFINITY};

static bool grows(Growth growth) {
    return growth.setting != 0 || growth.line != 0 || growth.total != 0;
}

/* `group` is what the folds without a move run over; null if that is short. */
static Growth survey(Surveyor *surveyor, const Expr *expr, const Expr *group);

static Growth of_setting(const Surveyor *surveyor, const Setting *setting) {
    return strcmp(setting->name, surveyor->name) == 0
               ? (Growth){.setting = 1}
               : (Growth){.size = fabs((double)setting->value)};
}

static const Setting *side_setting(const Surveyor *surveyor, bool is_height) {
    const Rules *rules = surveyor->values->rules;
    const Setting *own = settings_find(surveyor->settings, is_height ? "height" : "width");
    return own || (rules->grid && rules_find_parameter(rules, "size") >= 0)
               ? own
               : settings_find(surveyor->settings, "size");
}

static Growth of_side(Surveyor *surveyor, bool is_height) {
    const Setting *setting = side_setting(surveyor, is_height);
    const Statement *grid = surveyor->values->rules->grid;
    return setting ? of_setting(surveyor, setting)
                   : survey(surveyor, is_height ? grid->first : grid->second, NULL);
}

static Growth of_parameter(Surveyor *surveyor, long long index) {
    const Rules *rules = surveyor->values->rules;
    const Statement *parameter = rules->parameters.items[index];
    const Setting *setting = settings_find(surveyor->settings, parameter->name);
    for (int is_height = 1; is_height >= 0 && rules->grid && !setting; is_height--) {
        const Expr *side = is_height ? rules->grid->first : rules->grid->second;
        if (side->kind == EXPR_PARAMETER && side->number == index)
            setting = side_setting(surveyor, is_height);
    }
    return setting             ? of_setting(surveyor, setting)
           : parameter->second ? refused
                               : survey(surveyor, parameter->first, NULL);
}

static Growth sum_of(Growth one, double factor, Growth other) {
    const int total = other.total * ((factor > 0) - (factor < 0));
    if (one.total * total < 0)
        return refused;
    return (Growth){one.setting + factor * other.setting,
                    one.line + factor * other.line,
                    one.total ? one.total : total,
                    one.is_drawn || other.is_drawn,
                    one.size + (factor != 0 ? fabs(factor) * other.size : 0),
                    fmax(one.reach, other.reach)};
}

/* A line may be told by its distance from either end. A total shows all that it can do on a strip
 * with room for its bound, in addends that lie too far apart to affect each other. */
static Growth compared(const Surveyor *surveyor, Growth difference) {
    const int step = surveyor->strip->step;
    if (!grows(difference))
        return (Growth){.size = 1, .reach = difference.reach};
    if (difference.total ? difference.line != 0 || difference.setting != 0
                         : difference.line != 0 && difference.setting != 0 &&
                               difference.line * step != -difference.setting)
        return refused;
    const double distance = difference.size * (difference.setting != 0 ? step : 1) +
                            (difference.setting != 0 ? fabs((double)surveyor->strip->offset) : 0);
    return (Growth){.size = 1,
                    .reach = difference.total ? (difference.size + 1) * (2 * difference.reach + 1)
                                              : difference.reach + fmax(1, distance)};
}

/* Whatever is made of a number that grows has some reach. */
static bool is_constant_expr(const Expr *expr, Growth growth) {
    return expr->type == TYPE_NUMBER && is_known(expr) && !expr->depends.on_for_names &&
           !grows(growth) && growth.reach == 0;
}

static void repeat_every(int *period, long long lines) {
    *period = lines < 1 || lines > MOST_PERIOD || *period > MOST_PERIOD
                  ? MOST_PERIOD + 1
                  : *period * (int)(lines / common_factor(*period, lines));
}

static Growth of_arithmetic(Surveyor *surveyor, const Expr *expr, Growth left, Growth right) {
    const Growth none = {0};
    if (expr->kind == EXPR_NEGATE)
        return sum_of(none, -1, left);
    if (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT)
        return sum_of(left, expr->kind == EXPR_ADD ? 1 : -1, right);
    if (expr->kind == EXPR_COMPARE)
        return compared(surveyor, sum_of(left, -1, right));
    if (expr->kind == EXPR_MULTIPLY && is_constant_expr(expr->left, left))
        return sum_of(none, (double)evaluate(surveyor->values, expr->left), right);
    if (!expr->right || !is_constant_expr(expr->right, right))
        return refused;
    const long long constant = evaluate(surveyor->values, expr->right);
    if (expr->kind == EXPR_MULTIPLY)
        return sum_of(none, (double)constant, left);
    if (expr->kind != EXPR_MOD || left.is_drawn)
        return refused;
    if (grows(left))
        repeat_every(left.total ? &surveyor->modulus : &surveyor->strip->period, constant);
    return (Growth){.size = right.size,
                    .reach = left.total ? right.size * (2 * left.reach + 1) : fmax(1, left.reach)};
}

static bool lies_across(const Surveyor *surveyor, const Expr *word) {
    const Lexeme *own = word_of(word);
    const Offset *step = own->step_count == 1 ? own->steps : NULL;
    if (step)
        return (surveyor->strip->adds_rows ? step->rows : step->columns) == 0;
    return (own->walk == walk_own_group || own->divide == divide_plainly) &&
           own->variant == (surveyor->strip->adds_rows ? GROUP_ROW : GROUP_COLUMN);
}

static bool is_slanted(const Expr *word) {
    const Lexeme *own = word_of(word);
    bool is_ray = has_flag(word, IS_RAY) && own->steps;
    for (int i = 0; i < own->step_count && is_ray; i++)
        is_ray = own->steps[i].rows != 0 && own->steps[i].columns != 0;
    return is_ray || own->divide == divide_into_diagonals;
}

static bool wraps(const Surveyor *surveyor) {
    const Geometry *geometry = &surveyor->values->rules->geometry;
    return geometry->wraps_rows || geometry->wraps_columns;
}

/* The group or move, if it may have more cells on a longer strip; or a part of it that may. */
static const Expr *long_part(const Surveyor *surveyor, const Expr *word) {
    if (word->kind == EXPR_GROUP_WHERE || word->kind == EXPR_MOVE_WHERE)
        return long_part(surveyor, word->move);
    if (word->kind == EXPR_UNION) {
        const Expr *left = long_part(surveyor, word->left);
        return left && !has_flag(left, IS_DRAWN | IS_AREA) ? left
               : long_part(surveyor, word->right)          ? long_part(surveyor, word->right)
                                                           : left;
    }
    const Lexeme *own = word_of(word);
    const GroupKind kind = word->type == TYPE_GROUP ? group_kind(word) : GROUP_DRAWN;
    const bool is_short = kind == GROUP_CELL || kind == GROUP_RUN || kind == GROUP_BOX ||
                          kind == GROUP_WINDOW || lies_across(surveyor, word) ||
                          own->walk == walk_in_order || (is_slanted(word) && !wraps(surveyor)) ||
                          (own->step_count > 0 && !has_flag(word, IS_RAY));
    return is_short ? NULL : word;
}

/* A long move makes a constraint for each cell that lasts to the end, and so ever more of them. */
static bool may_be_long(const Expr *part) {
    return !part || has_flag(part, IS_DRAWN | IS_AREA) ||
           (part->type == TYPE_GROUP && !is_slanted(part));
}

/* How far a word looks by itself. `size` is that of its operands. */
static double own_reach(const Surveyor *surveyor, const Expr *expr, double size) {
    const Lexeme *word = word_of(expr);
    if (expr->kind == EXPR_SHAPE)
        return (double)strlen(expr->name);
    if (lies_across(surveyor, expr))
        return 0;
    if (has_flag(expr, NEEDS_FLAT) || is_slanted(expr))
        return surveyor->breadth;
    if (word->forms & FORM_PAIR || word->divide == divide_into_runs)
        return size;
    double reach = word->step_count > 0 || has_flag(expr, NEEDS_ORDER | NEEDS_PIECES);
    for (int i = 0; word->steps && i < word->step_count; i++)
        reach = fmax(reach, abs(word->steps[i].rows));
    return reach;
}

static Growth of_long_fold(const Surveyor *surveyor, const Expr *expr, const Expr *group,
                           Growth parts, Growth bound) {
    const Expr *body = expr->body;
    const Growth total = {.total = 1, has_flag(group, IS_DRAWN | IS_AREA), .reach = parts.reach};
    if (expr->kind == EXPR_AMOUNT)
        return compared(surveyor, sum_of(total, -1, bound));
    if (expr->kind == EXPR_COUNT_EACH || word_of(expr)->ground == ground_kinds)
        return total;
    if (has_flag(expr, ADDS_UP))
        return !body || body->type == TYPE_CONDITION || body->kind == EXPR_LINES ||
                       (body->kind == EXPR_VALUE && !surveyor->has_negative_symbol)
                   ? total
                   : refused;
    if (expr->kind == EXPR_INCREASING)
        parts.reach += 2 * parts.size + 1;
    return word_of(expr)->ground == ground_product ? refused : parts;
}

static Growth of_word(Surveyor *surveyor, const Expr *expr, const Expr *group) {
    const Lexeme *word = word_of(expr);
    const bool has_own_group = (is_fold(expr) || expr->kind == EXPR_COUNT_EACH) && expr->move;
    const Expr *inner = has_own_group ? long_part(surveyor, expr->move) : group;
    if (has_own_group && (!may_be_long(inner) || (expr->kind == EXPR_COUNT_EACH && !group)))
        return refused;
    Growth operands[SLOTS] = {{0}}, parts = {0};
    bool has_growth = false;
    for (Slot slot = 0; slot < SLOTS; slot++) {
        if (!expr->operands[slot])
            continue;
        const bool is_inside = slot == SLOT_BODY || slot == SLOT_CONDITION;
        operands[slot] = survey(surveyor, expr->operands[slot], is_inside && inner ? inner : group);
        has_growth |= grows(operands[slot]);
        parts.size += operands[slot].size;
        parts.reach = slot == SLOT_MOVE ? parts.reach + operands[slot].reach
                                        : fmax(parts.reach, operands[slot].reach);
    }
    parts.reach += own_reach(surveyor, expr, parts.size);
    const bool is_arithmetic =
        expr->kind == EXPR_COMPARE || (expr->kind >= EXPR_NEGATE && expr->kind <= EXPR_MOD);
    if (has_growth)
        return is_arithmetic
                   ? of_arithmetic(surveyor, expr, operands[SLOT_LEFT], operands[SLOT_RIGHT])
                   : refused;
    if (group && (word->ground == ground_position || word->ground == ground_distance ||
                  word->ground == ground_nth ||
                  (word->walk == walk_in_order && expr->kind != EXPR_MOVE_WHERE)))
        return refused;
    if (word->divide == divide_into_boxes) {
        const Expr *side = surveyor->strip->adds_rows ? expr->left : expr->right;
        repeat_every(&surveyor->strip->period,
                     side->depends.on_for_names ? 0 : evaluate(surveyor->values, side));
    }
    if (expr->kind == EXPR_COUNT_EACH || (is_fold(expr) && inner))
        return of_long_fold(surveyor, expr, expr->kind == EXPR_COUNT_EACH ? expr->move : inner,
                            parts, operands[SLOT_LEFT]);
    const bool keeps_size = expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT ||
                            expr->kind == EXPR_NEGATE || expr->kind == EXPR_SAME ||
                            !is_term_type(expr->type) || expr->type == TYPE_SIDE;
    parts.size = expr->type == TYPE_CONDITION    ? 1
                 : expr->kind == EXPR_VALUE      ? surveyor->largest_symbol
                 : expr->kind == EXPR_FOR_NAME   ? surveyor->largest_name
                 : is_constant_expr(expr, parts) ? fabs((double)evaluate(surveyor->values, expr))
                 : keeps_size                    ? parts.size
                                                 : INFINITY;
    return parts;
}

static Growth survey(Surveyor *surveyor, const Expr *expr, const Expr *group) {
    check_stop(surveyor->values->scope);
    if (expr->kind == EXPR_PARAMETER)
        return of_parameter(surveyor, expr->number);
    if (expr->kind == EXPR_HEIGHT || expr->kind == EXPR_WIDTH)
        return of_side(surveyor, expr->kind == EXPR_HEIGHT);
    if (word_of(expr)->ground != ground_place)
        return of_word(surveyor, expr, group);
    return (word_of(expr)->variant == GROUP_ROW) == surveyor->strip->adds_rows
               ? (Growth){.line = 1}
               : (Growth){.size = surveyor->breadth};
}

static double reach_of(Surveyor *surveyor, const Expr *expr, const Expr *group) {
    const Growth growth = expr ? survey(surveyor, expr, group) : (Growth){0};
    return grows(growth) ? INFINITY : growth.reach;
}

static double statement_reach(Surveyor *surveyor, const Statement *statement) {
    if (statement->kind == STATEMENT_DISTINCT || is_objective(statement) ||
        (statement->is_of_two && statement->moves.count == 0))
        return INFINITY;
    double outer = 0, inner = 0;
    surveyor->largest_name = 0;
    FOR_EACH (const ForRange, range, statement->ranges)
        for (int end = 0; end < 2 && !range->is_of_sides; end++) {
            const Growth bound = survey(surveyor, end ? range->last : range->first, NULL);
            outer = fmax(outer, grows(bound) ? INFINITY : bound.reach);
            surveyor->largest_name = fmax(surveyor->largest_name, bound.size);
        }
    const Expr *group = NULL;
    for (int are_moves = 0; are_moves < 2; are_moves++)
        FOR_EACH (const Expr *, word, *(are_moves ? &statement->moves : &statement->groups)) {
            const Expr *part = long_part(surveyor, *word);
            outer = fmax(outer, may_be_long(part) ? reach_of(surveyor, *word, part) : INFINITY);
            group = part && !(group && has_flag(group, IS_DRAWN | IS_AREA)) ? part : group;
        }
    FOR_EACH (const Expr *, test, statement->tests)
        inner = fmax(inner, reach_of(surveyor, *test, group));
    return outer + fmax(inner, fmax(reach_of(surveyor, statement->first, NULL),
                                    reach_of(surveyor, statement->second, NULL)));
}

bool find_lengthening(Scope *scope, const Rules *rules, const Settings *settings, const char *name,
                      Lengthening *found) {
    Values values = settle_values(scope, rules, settings, NULL);
    Surveyor surveyor = {&values, settings,     name,
                         found,   .modulus = 1, .largest_symbol = MAX_SYMBOLS};
    *found = (Lengthening){.step = 1, .period = 1};
    const Growth height = of_side(&surveyor, true), width = of_side(&surveyor, false);
    found->adds_rows = grows(height);
    const Growth along = found->adds_rows ? height : width,
                 across = found->adds_rows ? width : height;
    if (along.setting < 1 || along.setting > MAX_SIDE || grows(across) ||
        along.reach + across.reach > 0 || found->period > 1)
        return false;
    found->step = (int)along.setting;
    found->offset = (found->adds_rows ? values.height : values.width).number -
                    found->step * settings_find(settings, name)->value;
    surveyor.breadth = (int)(found->adds_rows ? values.width : values.height).number;
    double reach = rules->symbols ? statement_reach(&surveyor, rules->symbols) : 0;
    if (rules->symbols && reach == 0) {
        const Symbols symbols = ground_outline(scope, rules, settings, NULL)->symbols;
        surveyor.largest_symbol = abs(symbols.first_number) + symbols.count;
        surveyor.has_negative_symbol = symbols.first_number < 0;
    }
    const Statements lists[] = {rules->layers, rules->declarations, rules->constraints};
    double steps = 0; /* of the lines, which every rule about those may take */
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (const Statement *, statement, lists[i]) {
            double *own = (*statement)->kind == STATEMENT_LINES ? &steps : &reach;
            *own = fmax(*own, statement_reach(&surveyor, *statement));
        }
    reach = (reach + 1) * (steps + 1) * found->period;
    found->period *= surveyor.modulus;
    found->reach = (int)fmin(reach, MAX_SIDE);
    return found->period <= MOST_PERIOD && reach < MAX_SIDE;
}

Settings parameters_of(Scope *scope, const Rules *rules, const Settings *settings,
                       const Model *model) {
    const Puzzle blank = {.height = model->height, .width = model->width};
    const Values values = settle_values(scope, rules, settings, &blank);
    Settings parameters = {0};
    for (int i = 0; i < rules->parameters.count; i++)
        PUSH(scope, parameters,
             (Setting){rules->parameters.items[i]->name, values.parameters[i].number, false});
    return parameters;
}
