#include "model/checker.h"

#include "base/stats.h"

typedef struct {
    Scope *scope;
    const Model *model;
    const int *grid;
    int limit;
    Evaluation evaluation;
    Violations found;
} Checker;

static Violation *add_violation(Checker *checker, const Rule *rule, const char *group,
                                const char *fault) {
    const char *text = format_string(checker->scope, "%s %s", group, fault);
    PUSH(checker->scope, checker->found, (Violation){.rule = rule, .group = group, .text = text});
    return &checker->found.items[checker->found.count - 1];
}

static bool has_enough(const Checker *checker) {
    return checker->found.count >= checker->limit;
}

static void check_givens(Checker *checker) {
    const Model *model = checker->model;
    for (int site = 0; site < model->site_count && !has_enough(checker); site++) {
        const int given = site_given(model, site), found = checker->grid[site];
        if (given == found || found == UNDECIDED || (given == UNDECIDED && found != HOLE))
            continue;
        Scope *scope = checker->scope;
        const char *group =
            format_string(scope, "given %s", site_name(scope, &model->geometry, site));
        const char *fault = format_string(scope, "is %s, but the grid has %s",
                                          content_name(scope, &model->geometry, site, given),
                                          content_name(scope, &model->geometry, site, found));
        Violation *violation = add_violation(checker, NULL, group, fault);
        PUSH(scope, violation->cells, site);
    }
}

/* A test of one number against the clue's own says what that number is. A product is cut off at the
 * top of its range. */
static const char *describe_number(Checker *checker, const Clue *clue, const Term *test) {
    if (!clue || clue->value_count != 1 || test->operand_count != 1 || test->constant_count != 2 ||
        test->constants[0] != clue->values[0] || test->constants[1] != clue->values[0])
        return "breaks the rule";
    const Range found = evaluate_term(&checker->evaluation, test->operands[0]);
    if (found.least == found.most && found.most < test->operands[0]->range.most)
        return format_string(checker->scope, "comes to %lld", found.least);
    return found.least > clue->values[0] ? "is exceeded" : "cannot be reached";
}

/* At fault are the group's centre, and the cells and drawn lines that the test reads. */
static Fault describe_failure(Checker *checker, const Constraint *constraint) {
    Scope *scope = checker->scope;
    const Model *model = checker->model;
    const Group *group = constraint->group;
    const int centre = group_centre(model, group);
    Fault fault = {NULL, describe_number(checker, group->clue, constraint->test), {0}};
    if (centre != NO_SITE)
        PUSH(scope, fault.sites, centre);
    if (centre != NO_SITE && !group->clue)
        fault.subject = cell_name(scope, model->width, centre);
    const Ints read = term_sites(scope, constraint->test);
    FOR_EACH (const int, site, read)
        if (*site != centre && (site_layer(&model->geometry, *site)->kind == LAYER_SYMBOLS ||
                                checker->grid[*site] > 0))
            PUSH(scope, fault.sites, *site);
    const bool has_none = fault.sites.count == 0;
    for (int i = 0; i < group->size && has_none; i++)
        PUSH(scope, fault.sites, group->cells[i]);
    return fault;
}

static void check_test(Checker *checker, const Constraint *constraint) {
    const Term *test = constraint->test;
    if (evaluate_term(&checker->evaluation, test).most != 0)
        return;
    Scope *scope = checker->scope;
    Faults faults = {0};
    if (test->op->find_faults)
        test->op->find_faults(&checker->evaluation, test, checker->limit - checker->found.count,
                              &faults);
    const bool is_described = faults.count > 0;
    if (!is_described)
        PUSH(scope, faults, describe_failure(checker, constraint));
    FOR_EACH (const Fault, fault, faults) {
        const Group *group = constraint->group;
        Violation *violation = add_violation(
            checker, constraint->rule,
            fault->subject ? fault->subject : group_name(scope, checker->model, group),
            fault->text);
        violation->clue = group->clue;
        violation->constraint = constraint;
        if (is_described && group->kind == GROUP_AROUND)
            PUSH(scope, violation->cells, group->index);
        FOR_EACH (const int, site, fault->sites)
            PUSH(scope, violation->cells, *site);
    }
}

Violations check_grid(Scope *scope, const Model *model, const int *grid, int limit) {
    Checker checker = {scope, model, grid, limit, evaluation_new(scope, model, grid), {0}};
    check_givens(&checker);
    for (int i = 0; i < model->constraints.count && !has_enough(&checker); i++) {
        check_stop_at(scope, i);
        check_test(&checker, &model->constraints.items[i]);
    }
    evaluation_release(&checker.evaluation);
    return checker.found;
}

static const char *first_fault(Scope *scope, const Model *model, const int *grid) {
    for (int site = 0; site < model->site_count; site++)
        if (grid[site] == UNDECIDED)
            return format_string(scope, "%s has no symbol",
                                 site_name(scope, &model->geometry, site));
    const Activity outer = begin_activity(scope, CHECKING);
    const Violations found = check_grid(scope, model, grid, 1);
    begin_activity(scope, outer);
    return found.count > 0 ? found.items[0].text : NULL;
}

bool is_solution(Scope *scope, const Model *model, const int *grid) {
    return first_fault(scope, model, grid) == NULL;
}

void require_solution(Scope *scope, const Model *model, const int *grid, const char *author) {
    const char *fault = first_fault(scope, model, grid);
    if (fault)
        fail(scope, STATUS_BAD_INPUT, "%s gave a wrong answer: %s", author, fault);
}

void require_own_solution(Scope *scope, const Model *model, const int *grid, const char *author) {
    const char *fault = first_fault(scope, model, grid);
    if (fault)
        fail(scope, STATUS_INTERNAL, "%s gave a wrong answer: %s", author, fault);
}
