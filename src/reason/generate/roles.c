#include "reason/generate/generate.h"

#include "language/ground/clue_values.h"

/* What is found in the expressions of some statements, with one kind of clue in mind. */
typedef struct {
    long long kind;
    unsigned flags; /* of all the words */
    unsigned sides; /* a bit for each Direction in which a ray runs on its own */
    bool has_ray;   /* that only a hole or the edge stops */
    bool has_wide_fold;
    const Lexeme *end; /* the last word that was met for one end or extreme of the group */
    bool compares_ends;
    bool reads_cell;
    bool asks_place, reads_own, reads_other, reads_way;
    bool regroups; /* its clues are groups of `where`, `each two` or `count(each` */
    int as_number; /* how often its value is read, less how often as a list */
} Survey;

static void survey_group(Survey *survey, const Expr *group) {
    const Expr *base = base_group(group);
    survey->regroups |= base->kind == EXPR_EACH_CLUE && base->number == survey->kind;
}

static void survey_word(void *data, const Expr *expr, bool is_at_clue) {
    Survey *survey = data;
    const Lexeme *word = word_of(expr);
    const bool is_value = is_clue_value(expr);
    if (expr->kind == EXPR_COUNT_EACH)
        survey_group(survey, expr->move);
    survey->flags |= word->flags;
    survey->sides |= word->type == TYPE_SIDE ? 1U << word->variant : 0;
    survey->has_ray |= word->flags & IS_RAY && !expr->body;
    survey->has_wide_fold |= is_fold(expr) && !has_flag(expr, OF_TWO);
    if (is_fold(expr) && has_flag(expr, OF_TWO)) {
        survey->compares_ends |= survey->end && survey->end != word;
        survey->end = word;
    }
    survey->reads_cell |= is_at_clue && (expr->kind == EXPR_HOLDS ||
                                         has_flag(expr, NEEDS_SYMBOLS | NEEDS_LINES | NEEDS_LINKS));
    survey->as_number -= word->forms & FORM_LIST && expr->left->number == survey->kind;
    /* A clue's own way is chosen with its place. Any other word that names a clue looks for it. */
    const bool is_own_way = expr->kind == EXPR_WAY && is_at_clue;
    if (expr->left && expr->left->kind == EXPR_CLUE && expr->left->number == survey->kind)
        *(is_own_way ? &survey->reads_way : &survey->asks_place) = true;
    if ((!is_value && expr->kind != EXPR_HAS_CLUE && expr->kind != EXPR_EACH_CLUE) ||
        expr->number != survey->kind)
        return;
    survey->as_number += is_value;
    survey->asks_place |= !is_value;
    survey->reads_own |= is_value && (expr->kind == EXPR_GROUP_CLUE || is_at_clue);
    survey->reads_other |= expr->kind == EXPR_CELL_CLUE && !is_at_clue;
}

static bool has_group(const Statement *statement, GroupKind kind, long long clue_kind) {
    FOR_EACH (const Expr *, group, statement->groups)
        if (!statement->is_of_two && group_kind(*group) == kind &&
            (kind != GROUP_CLUE || (*group)->number == clue_kind))
            return true;
    return false;
}

static bool is_cell_clue(const Rules *rules, const Expr *expr, int kind) {
    return expr && expr->kind == EXPR_HAS_CLUE && expr->number == kind &&
           rules->clue_kinds.items[kind].placement == ON_CELL;
}

/* `is_around` says that its subject is the clue. */
static void survey_statement(Survey *survey, const Statement *statement, bool is_around) {
    const bool is_each = has_group(statement, GROUP_CLUE, survey->kind);
    FOR_EACH (const Expr *, group, statement->groups) {
        survey->flags |= word_of(base_group(*group))->flags;
        if (is_each)
            continue;
        survey_group(survey, *group);
        visit_words(*group, false, survey_word, survey);
    }
    visit_words(is_around ? NULL : statement->first, is_each, survey_word, survey);
    visit_words(statement->second, is_each, survey_word, survey);
    FOR_EACH (const Expr *, move, statement->moves)
        visit_words(*move, is_each, survey_word, survey);
    FOR_EACH (const Expr *, test, statement->tests)
        visit_words(*test, is_each, survey_word, survey);
}

/* One for each group and test, and for each side of an `and`. */
static void add_parts(Scope *scope, Statements *parts, Statement part, const Expr *test) {
    if (test->kind == EXPR_AND) {
        add_parts(scope, parts, part, test->left);
        add_parts(scope, parts, part, test->right);
        return;
    }
    part.tests = (Exprs){COPY_ARRAY(scope, &test, 1), 1, 1};
    PUSH(scope, *parts, COPY_ARRAY(scope, &part, 1));
}

Statements split_statements(Scope *scope, Statements statements) {
    Statements parts = {0};
    FOR_EACH (const Statement *, each, statements) {
        Statement part = **each;
        if (part.tests.count == 0)
            PUSH(scope, parts, *each);
        for (int i = 0; i < max_int((*each)->groups.count, 1); i++) {
            if (part.groups.count > 0)
                part.groups = (Exprs){(*each)->groups.items + i, 1, 1};
            FOR_EACH (const Expr *, test, (*each)->tests)
                add_parts(scope, &parts, part, *test);
        }
    }
    return parts;
}

/* The test that is left of `if CLUE then TEST` or `not CLUE or TEST`, or null. */
static const Expr *guarded_test(const Rules *rules, const Expr *test, int kind) {
    if (test->kind == EXPR_IF && !test->right && is_cell_clue(rules, test->condition, kind))
        return test->left;
    const bool is_guarded = test->kind == EXPR_OR && test->left->kind == EXPR_NOT &&
                            is_cell_clue(rules, test->left->left, kind);
    return is_guarded ? test->right : NULL;
}

/* With `each CLUE:` in place of each `each cell: if CLUE then`; null if there is none. */
static Rules *unguarded(Scope *scope, const Rules *rules, int kind) {
    Rules *copy = COPY_ARRAY(scope, rules, 1);
    copy->constraints = split_statements(scope, rules->constraints);
    bool has_guard = false;
    FOR_EACH (const Statement *, each, copy->constraints) {
        Statement part = **each;
        const Expr *test =
            has_group(&part, GROUP_CELL, 0) ? guarded_test(rules, part.tests.items[0], kind) : NULL;
        if (!test)
            continue;
        const Expr *group =
            expr_new(scope, (Expr){EXPR_EACH_CLUE, .position = part.position, .number = kind});
        part.groups = (Exprs){COPY_ARRAY(scope, &group, 1), 1, 1};
        part.tests = (Exprs){COPY_ARRAY(scope, &test, 1), 1, 1};
        *each = COPY_ARRAY(scope, &part, 1);
        has_guard = true;
    }
    return has_guard ? copy : NULL;
}

static const Statement *find_lower_bound(Scope *scope, const Statement *part, int kind) {
    const bool is_each = part->kind == STATEMENT_EACH;
    Expr test = *part->tests.items[0];
    if ((test.kind != EXPR_COMPARE && test.kind != EXPR_AMOUNT) || !test.left ||
        test.relation != RELATION_EQUAL || !uses_own_clue(&test, kind, is_each))
        return NULL;
    const bool is_left = uses_own_clue(test.left, kind, is_each);
    if (test.kind == EXPR_AMOUNT && !is_left)
        return NULL;
    test.relation = test.kind == EXPR_COMPARE && is_left ? RELATION_AT_LEAST : RELATION_AT_MOST;
    Statements bound = {0};
    add_parts(scope, &bound, *part, COPY_ARRAY(scope, &test, 1));
    return bound.items[0];
}

/* Holes suit rules that have rays for them to stop, and no rows or other shapes to spoil. */
static bool suits_holes(const Rules *rules) {
    Survey survey = {.kind = -1};
    FOR_EACH (const Statement *, statement, rules->constraints) {
        FOR_EACH (const Expr *, group, (*statement)->groups)
            if (group_kind(*group) != GROUP_CELL && group_kind(*group) != GROUP_CLUE)
                return false;
        survey_statement(&survey, *statement, false);
    }
    return survey.has_ray && !rules->uses_regions;
}

/* Of the flags of the words that stand beside the tags in a rule. */
static Tagging tagging_by(unsigned flags) {
    const bool follows_paths = flags & IS_DRAWN && flags & NEEDS_LINKS;
    return !follows_paths ? TAGS_FILL_GRID : flags & HEEDS_ORDER ? TAGS_RISE : TAGS_NAME_PATHS;
}

static ClueRole find_role(Scope *scope, const Rules *rules, int kind) {
    ClueRole role = {0};
    Survey own = {.kind = kind}, others = own;
    unsigned tag_flags = 0;
    bool needs_cell = rules->clue_kinds.items[kind].placement != ON_CELL;
    const Statements parts = split_statements(scope, rules->constraints);
    FOR_EACH (const Statement *, each, parts) {
        const Statement *part = *each;
        const bool is_around =
            part->kind == STATEMENT_AROUND && is_cell_clue(rules, part->first, kind);
        const bool is_own = is_around || has_group(part, GROUP_CLUE, kind);
        survey_statement(is_own ? &own : &others, part, is_around);
        Survey alone = {.kind = kind};
        survey_statement(&alone, part, is_around);
        if (alone.reads_other || (alone.reads_own && !is_own)) {
            PUSH(scope, role.entangling, part);
            tag_flags |= alone.flags;
        }
        if (!is_own)
            continue;
        PUSH(scope, role.statements, part);
        needs_cell |= !is_around && part->tests.items[0]->depends.on_group;
        if (!role.lower_bound)
            role.lower_bound = find_lower_bound(scope, part, kind);
    }
    role.tagging = role.entangling.count > 0 ? tagging_by(tag_flags) : NO_TAGS;
    role.is_looked_for = own.asks_place || others.asks_place || others.reads_way;
    role.is_fixture = role.is_looked_for || own.regroups || others.regroups || role.tagging;
    role.has_value = own.reads_own || role.tagging;
    role.is_number = own.as_number + others.as_number > 0;
    role.suits_pairs = !own.has_wide_fold || own.compares_ends;
    role.has_viewpoint = own.flags & HEEDS_ORDER;
    role.sides = own.sides;
    role.stands_on_hole = role.statements.count > 0 && !needs_cell && !own.reads_cell &&
                          !role.is_fixture && suits_holes(rules);
    return role;
}

/* `each cell` passes over a clue on a hole, and fails on a bare one, as a fixture may be. Of any
 * other clue it says what `each CLUE` does, under which tests can be traced to their clues. */
ClueRole *find_roles(Scope *scope, const Rules **rules) {
    const int count = (*rules)->clue_kinds.count;
    bool *was_guard = NEW_ARRAY(scope, bool, count);
    for (int kind = 0; kind < count; kind++) {
        const Rules *plainer = unguarded(scope, *rules, kind);
        was_guard[kind] = plainer && !find_role(scope, plainer, kind).is_fixture;
        *rules = was_guard[kind] ? plainer : *rules;
    }
    ClueRole *roles = NEW_ARRAY(scope, ClueRole, count);
    for (int kind = 0; kind < count; kind++) {
        roles[kind] = find_role(scope, *rules, kind);
        roles[kind].stands_on_hole &= !was_guard[kind];
    }
    return roles;
}

RegionUse use_of_regions(const Statement *part) {
    if (has_group(part, GROUP_REGION, 0))
        return only_adds_up_symbols(part->tests.items[0]) ? MAY_ONLY_COUNT : ASKS_SHAPE;
    Survey survey = {.kind = -1};
    survey_statement(&survey, part, false);
    return survey.flags & (NEEDS_REGIONS | NEEDS_WALLS) ? ASKS_SHAPE : IGNORES_REGIONS;
}
