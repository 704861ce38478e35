#include "model/checker.h"

typedef struct {
    Scope *scope;
    const Model *model;
    const int *grid;
    int limit;
    int *held; /* cells of the current group with each symbol; all 0 between groups */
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

static const char *content_name(const Checker *checker, int content) {
    if (content < 0)
        return content == HOLE ? "a hole" : "a cell";
    return symbol_name(checker->scope, &checker->model->symbols, content);
}

static void check_givens(Checker *checker) {
    const Model *model = checker->model;
    for (int cell = 0; cell < model->cell_count && !has_enough(checker); cell++) {
        const int given = model->puzzle->givens[cell], found = checker->grid[cell];
        if (given == found || found == UNDECIDED || (given == UNDECIDED && found != HOLE))
            continue;
        Scope *scope = checker->scope;
        const char *group = format_string(scope, "given %s", cell_name(scope, model->width, cell));
        const char *fault =
            format_string(scope, "is %s, but the grid has %s", content_name(checker, given),
                          content_name(checker, found));
        Violation *violation = add_violation(checker, NULL, group, fault);
        PUSH(scope, violation->cells, cell);
    }
}

static const char *describe_bounds(Scope *scope, const Constraint *constraint) {
    if (constraint->most == 0)
        return "may have none";
    if (constraint->least == constraint->most)
        return format_string(scope, "needs exactly %d", constraint->least);
    if (constraint->least > 0)
        return format_string(scope, "needs at least %d", constraint->least);
    return format_string(scope, "may have at most %d", constraint->most);
}

static void check_amount(Checker *checker, const Constraint *constraint, int symbol, int open) {
    const int held = checker->held[symbol];
    if ((held <= constraint->most && held + open >= constraint->least) || has_enough(checker))
        return;
    Scope *scope = checker->scope;
    const Group *group = constraint->group;
    const char *fault =
        format_string(scope, "has %d of %s, but %s", held, content_name(checker, symbol),
                      describe_bounds(scope, constraint));
    Violation *violation =
        add_violation(checker, constraint->rule, group_name(scope, checker->model, group), fault);
    if (group->kind == GROUP_AROUND)
        PUSH(scope, violation->cells, group->index);
    for (int i = 0; i < group->size; i++)
        if (held < constraint->least || checker->grid[group->cells[i]] == symbol)
            PUSH(scope, violation->cells, group->cells[i]);
}

static void check_constraint(Checker *checker, const Constraint *constraint) {
    const Group *group = constraint->group;
    const int centre = group->kind == GROUP_AROUND ? checker->grid[group->index] : UNDECIDED;
    if ((constraint->when != ANY_SYMBOL && centre != constraint->when) ||
        (constraint->symbol == SAME_SYMBOL && centre < 0))
        return;
    int open = 0;
    for (int i = 0; i < group->size; i++) {
        const int symbol = checker->grid[group->cells[i]];
        if (symbol >= 0)
            checker->held[symbol]++;
        open += symbol == UNDECIDED;
    }
    if (constraint->symbol == EACH_SYMBOL)
        for (int symbol = 0; symbol < checker->model->symbols.count; symbol++)
            check_amount(checker, constraint, symbol, open);
    else
        check_amount(checker, constraint,
                     constraint->symbol == SAME_SYMBOL ? centre : constraint->symbol, open);
    for (int i = 0; i < group->size; i++)
        if (checker->grid[group->cells[i]] >= 0)
            checker->held[checker->grid[group->cells[i]]] = 0;
}

static bool lines_are_equal(const int *grid, const Lines *lines, int first, int second) {
    for (int place = 0; place < lines->length; place++) {
        const int content = grid[line_cell(lines, first, place)];
        if (content == UNDECIDED || content != grid[line_cell(lines, second, place)])
            return false;
    }
    return true;
}

static void check_distinct(Checker *checker, Lines lines) {
    for (int first = 0; lines.distinct && first < lines.count; first++)
        for (int second = first + 1; second < lines.count && !has_enough(checker); second++) {
            if (!lines_are_equal(checker->grid, &lines, first, second))
                continue;
            const char *group =
                format_string(checker->scope, "%ss %d and %d", lines.noun, first + 1, second + 1);
            Violation *violation = add_violation(checker, lines.distinct, group, "are equal");
            for (int place = 0; place < lines.length; place++) {
                PUSH(checker->scope, violation->cells, line_cell(&lines, first, place));
                PUSH(checker->scope, violation->cells, line_cell(&lines, second, place));
            }
        }
}

Violations check_grid(Scope *scope, const Model *model, const int *grid, int limit) {
    Checker checker = {scope, model, grid, limit, NEW_ARRAY(scope, int, model->symbols.count), {0}};
    check_givens(&checker);
    for (int i = 0; i < model->constraints.count && !has_enough(&checker); i++) {
        if (i % 4096 == 4095)
            check_stop(scope);
        check_constraint(&checker, &model->constraints.items[i]);
    }
    check_distinct(&checker, model_rows(model));
    check_distinct(&checker, model_columns(model));
    scope_release(scope, checker.held, (size_t)model->symbols.count * sizeof(int));
    return checker.found;
}

static const char *first_fault(Scope *scope, const Model *model, const int *grid) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (grid[cell] == UNDECIDED)
            return format_string(scope, "%s has no symbol", cell_name(scope, model->width, cell));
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
