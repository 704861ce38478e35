#include "reason/generate/roles.h"

#include "language/ground/clue_values.h"

#define BIT(kind) (1ULL << (kind))

/* What is found in a statement's expressions. */
typedef struct {
    int kind;
    bool is_each;                    /* the group is the clue's own cells */
    unsigned long long exprs, moves; /* a BIT for each kind of them */
    bool asks_place, reads_own, reads_other;
    int as_number; /* how often its value is read, less how often by `runs` */
} Survey;

typedef struct Level {
    bool is_at_clue; /* whether the current cell is that of the statement's clue */
    const struct Level *outer;
} Level;

static void survey_expr(Survey *survey, const Expr *expr, const Level *level) {
    if (!expr || is_known(expr))
        return;
    survey->exprs |= BIT(expr->kind);
    survey->moves |= expr->move ? BIT(expr->move->kind) : 0;
    survey->as_number -= expr->kind == EXPR_RUNS && expr->left->number == survey->kind;
    if (expr->number == survey->kind) {
        survey->as_number += expr->kind == EXPR_GROUP_CLUE || expr->kind == EXPR_CELL_CLUE;
        survey->asks_place |= expr->kind == EXPR_HAS_CLUE;
        survey->reads_own |=
            expr->kind == EXPR_GROUP_CLUE || (expr->kind == EXPR_CELL_CLUE && level->is_at_clue);
        survey->reads_other |= expr->kind == EXPR_CELL_CLUE && !level->is_at_clue;
    }
    const Level inner = {survey->is_each && !expr->move, level};
    const Level *const levels[] = {level->outer, level, &inner};
    Operand operands[MOST_OPERANDS];
    for (int i = list_operands(expr, operands); i-- > 0;)
        survey_expr(survey, operands[i].expr, levels[operands[i].shift + 1]);
}

static bool has_shape(const Statement *statement, ShapeKind shape, int clue_kind) {
    FOR_EACH (const Shape, each, statement->shapes)
        if (each->kind == shape && (shape != SHAPE_CLUE || each->clue_kind == clue_kind))
            return true;
    return false;
}

static bool is_around(const Rules *rules, const Statement *statement, int kind) {
    const Expr *subject = statement->first;
    return statement->kind == STATEMENT_AROUND && subject && subject->kind == EXPR_HAS_CLUE &&
           subject->number == kind && rules->clue_kinds.items[kind].placement == ON_CELL;
}

static Survey survey_statement(const Statement *statement, int kind, bool is_around_it) {
    Survey survey = {.kind = kind, .is_each = has_shape(statement, SHAPE_CLUE, kind)};
    const Level top = {is_around_it || survey.is_each, &top};
    survey_expr(&survey, is_around_it ? NULL : statement->first, &top);
    survey_expr(&survey, statement->second, &top);
    FOR_EACH (const MoveSyntax, move, statement->moves) {
        survey.moves |= BIT(move->kind);
        survey_expr(&survey, move->until, &(Level){false, &top});
    }
    FOR_EACH (const Expr *, test, statement->tests)
        survey_expr(&survey, *test, &top);
    return survey;
}

static const Statement *find_lower_bound(Scope *scope, const Statement *statement, Survey survey) {
    FOR_EACH (const Expr *, each, statement->tests) {
        Expr test = **each;
        if ((test.kind != EXPR_COMPARE && test.kind != EXPR_AMOUNT) || !test.left ||
            test.relation != RELATION_EQUAL || !uses_own_clue(&test, survey.kind, survey.is_each))
            continue;
        const bool is_left = uses_own_clue(test.left, survey.kind, survey.is_each);
        test.relation = test.kind == EXPR_COMPARE && is_left ? RELATION_AT_LEAST : RELATION_AT_MOST;
        Statement *bound = COPY_ARRAY(scope, statement, 1);
        bound->tests = (Exprs){0};
        PUSH(scope, bound->tests, COPY_ARRAY(scope, &test, 1));
        return bound;
    }
    return NULL;
}

/* Holes suit rules that have rays for them to stop, and no rows or other shapes to spoil. */
static bool suits_holes(const Rules *rules) {
    bool has_ray = false;
    FOR_EACH (const Statement *, statement, rules->constraints) {
        FOR_EACH (const Shape, shape, (*statement)->shapes)
            if (shape->kind != SHAPE_CELL && shape->kind != SHAPE_CLUE)
                return false;
        FOR_EACH (const MoveSyntax, move, (*statement)->moves)
            has_ray |= move->kind <= MOVE_RAY && !move->until;
    }
    return has_ray && !rules->uses_regions;
}

static ClueRole find_role(Scope *scope, const Rules *rules, int kind) {
    ClueRole role = {0};
    Survey own = {0};
    FOR_EACH (const Statement *, statement, rules->constraints) {
        const bool is_around_it = is_around(rules, *statement, kind);
        const Survey survey = survey_statement(*statement, kind, is_around_it);
        role.is_fixture |= survey.asks_place;
        role.has_value |= survey.reads_own;
        role.is_number |= survey.as_number > 0;
        role.entangling = survey.reads_other ? *statement : role.entangling;
        if (!is_around_it && !survey.is_each)
            continue;
        PUSH(scope, role.statements, *statement);
        own.is_each |= survey.is_each;
        own.exprs |= survey.exprs;
        own.moves |= survey.moves;
        if (!role.lower_bound)
            role.lower_bound = find_lower_bound(scope, *statement, survey);
    }
    const unsigned long long ends = BIT(EXPR_FIRST) | BIT(EXPR_LAST);
    const unsigned long long folds = own.exprs & ~(BIT(EXPR_AMOUNT) - 1);
    role.suits_pairs = !(folds & ~(ends | BIT(EXPR_MIN) | BIT(EXPR_MAX)));
    role.has_viewpoint = own.exprs & (ends | BIT(EXPR_INCREASING)) || own.moves & BIT(MOVE_BEFORE);
    role.stands_on_hole = role.statements.count > 0 && !own.is_each && !role.is_fixture &&
                          !(own.moves & (BIT(MOVE_AREA) | BIT(MOVE_LINKED))) && suits_holes(rules);
    return role;
}

const ClueRole *find_roles(Scope *scope, const Rules *rules) {
    ClueRole *roles = NEW_ARRAY(scope, ClueRole, rules->clue_kinds.count);
    for (int kind = 0; kind < rules->clue_kinds.count; kind++)
        roles[kind] = find_role(scope, rules, kind);
    return roles;
}

bool asks_shape_of_regions(const Statement *statement) {
    bool asks = survey_statement(statement, -1, false).exprs & BIT(EXPR_WALL);
    FOR_EACH (const Expr *, test, statement->tests)
        asks |= has_shape(statement, SHAPE_REGION, 0) &&
                ((*test)->kind != EXPR_AMOUNT || ((*test)->left && !is_known((*test)->left)));
    return asks;
}
