#include "model/checker.h"

typedef struct {
    Scope *scope;
    const Model *model;
    const int *grid;
    int limit;
    int *held; /* cells of the current group with each symbol; all 0 between groups */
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

static const char *content_name(const Checker *checker, int site, int content) {
    if (content < 0)
        return content == HOLE ? "a hole" : "a cell";
    if (site >= checker->model->cell_count)
        return content ? "a line" : "no line";
    return symbol_name(checker->scope, &checker->model->symbols, content);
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
        const char *fault =
            format_string(scope, "is %s, but the grid has %s", content_name(checker, site, given),
                          content_name(checker, site, found));
        Violation *violation = add_violation(checker, NULL, group, fault);
        PUSH(scope, violation->cells, site);
    }
}

static const char *describe_bounds(Scope *scope, const Constraint *constraint) {
    if (constraint->amount->most == 0)
        return "may have none";
    if (constraint->amount->least == constraint->amount->most)
        return format_string(scope, "needs exactly %d", constraint->amount->least);
    if (constraint->amount->least > 0)
        return format_string(scope, "needs at least %d", constraint->amount->least);
    return format_string(scope, "may have at most %d", constraint->amount->most);
}

static void check_amount(Checker *checker, const Constraint *constraint, int symbol, int open) {
    const int held = checker->held[symbol];
    if ((held <= constraint->amount->most && held + open >= constraint->amount->least) ||
        has_enough(checker))
        return;
    Scope *scope = checker->scope;
    const Group *group = constraint->group;
    const char *fault = format_string(scope, "has %d of %s, but %s", held,
                                      symbol_name(scope, &checker->model->symbols, symbol),
                                      describe_bounds(scope, constraint));
    Violation *violation =
        add_violation(checker, constraint->rule, group_name(scope, checker->model, group), fault);
    if (group->kind == GROUP_AROUND)
        PUSH(scope, violation->cells, group->index);
    for (int i = 0; i < group->size; i++)
        if (held < constraint->amount->least || checker->grid[group->cells[i]] == symbol)
            PUSH(scope, violation->cells, group->cells[i]);
}

static void check_constraint(Checker *checker, const Constraint *constraint) {
    const Group *group = constraint->group;
    const int centre = group->kind == GROUP_AROUND ? checker->grid[group->index] : UNDECIDED;
    if ((constraint->amount->when != ANY_SYMBOL && centre != constraint->amount->when) ||
        (constraint->amount->symbol == SAME_SYMBOL && centre < 0))
        return;
    int open = 0;
    for (int i = 0; i < group->size; i++) {
        const int symbol = checker->grid[group->cells[i]];
        if (symbol >= 0)
            checker->held[symbol]++;
        open += symbol == UNDECIDED;
    }
    if (constraint->amount->symbol == EACH_SYMBOL)
        for (int symbol = 0; symbol < checker->model->symbols.count; symbol++)
            check_amount(checker, constraint, symbol, open);
    else
        check_amount(
            checker, constraint,
            constraint->amount->symbol == SAME_SYMBOL ? centre : constraint->amount->symbol, open);
    for (int i = 0; i < group->size; i++)
        if (checker->grid[group->cells[i]] >= 0)
            checker->held[checker->grid[group->cells[i]]] = 0;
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

/* The cell that the group is around, or that has its clue; or NO_SITE. */
static int centre_of(const Model *model, const Group *group) {
    if (group->kind == GROUP_AROUND || group->kind == GROUP_CELL)
        return group->index;
    const bool is_on_cell =
        group->clue && model->clue_kinds.items[group->clue->kind].placement == ON_CELL;
    return is_on_cell ? group->clue->place : NO_SITE;
}

/* At fault are the group's centre, and the cells and drawn lines that the test reads. */
static Fault describe_failure(Checker *checker, const Constraint *constraint) {
    Scope *scope = checker->scope;
    const Model *model = checker->model;
    const Group *group = constraint->group;
    const int centre = centre_of(model, group);
    Fault fault = {NULL, describe_number(checker, group->clue, constraint->test), {0}};
    if (centre != NO_SITE)
        PUSH(scope, fault.sites, centre);
    if (centre != NO_SITE && !group->clue)
        fault.subject = cell_name(scope, model->width, centre);
    const Ints read = term_sites(scope, constraint->test);
    FOR_EACH (const int, site, read)
        if (*site != centre && (*site < model->cell_count || checker->grid[*site] == 1))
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
    if (faults.count == 0)
        PUSH(scope, faults, describe_failure(checker, constraint));
    FOR_EACH (const Fault, fault, faults) {
        const char *group =
            fault->subject ? fault->subject : group_name(scope, checker->model, constraint->group);
        add_violation(checker, constraint->rule, group, fault->text)->cells = fault->sites;
    }
}

Violations check_grid(Scope *scope, const Model *model, const int *grid, int limit) {
    Checker checker = {scope,
                       model,
                       grid,
                       limit,
                       NEW_ARRAY(scope, int, model->symbols.count),
                       evaluation_new(scope, model, grid),
                       {0}};
    check_givens(&checker);
    for (int i = 0; i < model->constraints.count && !has_enough(&checker); i++) {
        check_stop_at(scope, i);
        const Constraint *constraint = &model->constraints.items[i];
        const int earlier = checker.found.count;
        (constraint->amount ? check_constraint : check_test)(&checker, constraint);
        for (int fault = earlier; fault < checker.found.count; fault++)
            checker.found.items[fault].clue = constraint->group->clue;
    }
    const size_t term_count = (size_t)terms_count(model->terms);
    scope_release(scope, checker.evaluation.ranges, term_count * sizeof(Range));
    scope_release(scope, checker.evaluation.is_known, term_count * sizeof(bool));
    scope_release(scope, checker.held, (size_t)model->symbols.count * sizeof(int));
    return checker.found;
}

static const char *first_fault(Scope *scope, const Model *model, const int *grid) {
    for (int site = 0; site < model->site_count; site++)
        if (grid[site] == UNDECIDED)
            return format_string(scope, "%s has no symbol",
                                 site_name(scope, &model->geometry, site));
    const Violations found = check_grid(scope, model, grid, 1);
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
