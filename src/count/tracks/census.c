/* Finds the tests on components, and what they read. */
#include "count/tracks/census.h"

#include "formula/areas/areas.h"

static bool has_component(const Census *census, const Term *term) {
    char *kind = &census->kinds[term->id];
    if (*kind == NOT_ASKED) {
        bool has = is_drawn_set(term) || is_area_sum(term) || is_same_area(term);
        for (int i = 0; i < term->operand_count && !has; i++)
            has = has_component(census, term->operands[i]);
        *kind = has ? HAS_COMPONENT : IS_PLAIN;
    }
    return *kind != IS_PLAIN;
}

static bool counts_cells(Scope *scope, const Model *model, const Term *weights) {
    check_stop(scope);
    for (int cell = 0; cell < model->cell_count; cell++)
        if (site_given(model, cell) != HOLE &&
            (!is_fixed(weights->operands[cell]) || weights->operands[cell]->range.least != 1))
            return false;
    return true;
}

static bool read_sum(const Census *census, const Term *sum, Test *test) {
    const int cells = census->model->cell_count;
    const DrawnSet set = is_area_sum(sum) ? (DrawnSet){.root = (int)sum->constants[0]}
                                          : drawn_set_of(set_sum_of(sum).set);
    const Term *weights = weights_of(sum);
    if (((test->sums.count > 0 || test->earlier) &&
         (test->division != set.division || test->root != set.root)) ||
        (set.division &&
         (vertex_count(set.division) != cells || has_component(census, set.division))) ||
        weights->range.least < 0 || may_overflow(weights) || has_component(census, weights))
        return false;
    test->division = set.division;
    test->root = set.root;
    test->reaches_out |= set.reaches_out;
    if (!set.division || set_sum_of(sum).end == cells) {
        index_among(census->scope, &test->sums, sum);
        return true;
    }
    const bool is_first = !test->earlier || test->earlier == sum;
    test->earlier = sum;
    return is_first && set_sum_of(sum).end == set.root &&
           counts_cells(census->scope, census->model, weights);
}

/* False unless all that it asks of components is sums over one. */
static bool read_sums(const Census *census, const Term *term, Test *test, TermList *plain) {
    if (!has_component(census, term)) {
        PUSH(census->scope, *plain, term);
        return true;
    }
    if (is_set_sum(term) || is_area_sum(term))
        return read_sum(census, term, test);
    bool is_read = !term->op->is_set && !is_same_area(term) && !has_no_literal(term);
    for (int i = 0; i < term->operand_count && is_read; i++)
        is_read = read_sums(census, term->operands[i], test, plain);
    return is_read;
}

static bool read_test(const Census *census, Test *test) {
    TermList plain = {0};
    if (!is_condition(test->term) || !read_sums(census, test->term, test, &plain))
        return false;
    const Term *member = test->division ? test->division->operands[test->root] : NULL;
    FOR_EACH (const Term *, part, plain) {
        if (*part == member || ((*part)->operand_count == 1 && (*part)->operands[0] == member))
            continue;
        const Ints sites = term_sites(census->scope, *part);
        FOR_EACH (const int, site, sites)
            if (test->division || *site != test->root)
                PUSH(census->scope, test->sites, *site);
    }
    sort_distinct(&test->sites);
    return test->sites.count <= 1;
}

static void add_test(Census *census, Test test) {
    for (int symbol = 0; symbol < (test.division ? 1 : census->model->symbols.count); symbol++) {
        Subject *subject = NULL;
        FOR_EACH (Subject, known, census->subjects)
            subject = known->division == test.division && known->symbol == symbol ? known : subject;
        if (!subject) {
            PUSH(census->scope, census->subjects, (Subject){test.division, .symbol = symbol});
            subject = &census->subjects.items[census->subjects.count - 1];
        }
        PUSH(census->scope, subject->tests, test);
        FOR_EACH (const Term *, sum, test.sums)
            index_among(census->scope, &subject->weights, weights_of(*sum));
    }
}

/* False unless all that the term asks of components is counts of them. */
static bool read_totals(Census *census, const Term *term) {
    if (!has_component(census, term))
        return true;
    if (term->op->is_set || is_area_sum(term) || is_same_area(term))
        return false;
    const int known = census->totals.count;
    if (is_sum(term) && index_among(census->scope, &census->totals, term) < known)
        return true;
    for (int i = 0; i < term->operand_count; i++) {
        const Term *part = term->operands[i];
        Test test = {part, .total = term, .weight = is_sum(term) ? term->constants[i] : 0};
        if (is_sum(term) && has_component(census, part) && read_test(census, &test) &&
            test.division && test.sites.count == 0 && (test.earlier || test.root == 0)) {
            add_test(census, test);
            census->kinds[part->id] = IS_COUNTED;
        } else if (!read_totals(census, part)) {
            return false;
        }
    }
    return true;
}

static bool asks_only_for_rectangles(const Census *census, const Term *term) {
    if (!has_component(census, term) || is_form(term, SET_RECTANGLE))
        return true;
    bool does = !term->op->is_set && !is_area_sum(term) && !is_same_area(term);
    for (int i = 0; i < term->operand_count && does; i++)
        does = asks_only_for_rectangles(census, term->operands[i]);
    return does;
}

/* Leaves the constraints that need no track in `rest`, and those with counts in `counting`. */
static bool sort_constraints(Census *census, Model *rest, Constraints *counting) {
    rest->constraints = (Constraints){0};
    FOR_EACH (const Constraint, constraint, census->model->constraints) {
        check_stop_at(census->scope, constraint - census->model->constraints.items);
        Test test = {.term = constraint->test};
        if (asks_only_for_rectangles(census, test.term))
            PUSH(census->scope, rest->constraints, *constraint);
        else if (read_test(census, &test) && !test.earlier)
            add_test(census, test);
        else if (read_totals(census, test.term))
            PUSH(census->scope, *counting, *constraint);
        else
            return false;
    }
    return true;
}

Formula *formula_with_tracks(Scope *scope, const Model *model, const FormulaOptions *options,
                             const Term *number, Tracks *tracks) {
    const int term_count = terms_count(model->terms);
    Census census = {scope, model, NEW_ARRAY(scope, char, term_count), .tracks = tracks};
    Model *rest = COPY_ARRAY(scope, model, 1);
    Constraints counting = {0};
    if (!sort_constraints(&census, rest, &counting) || (number && !read_totals(&census, number)) ||
        census.subjects.count == 0)
        return NULL;
    census.grid = new_filled_ints(scope, model->site_count, UNDECIDED);
    for (int site = 0; site < model->site_count; site++)
        census.grid[site] = site_given(model, site) == HOLE ? HOLE : UNDECIDED;
    census.evaluation = evaluation_new(scope, model, census.grid);
    census.evaluation.learnt = &census.learnt;
    RESERVE(scope, census.learnt, term_count);
    FOR_EACH (Subject, subject, census.subjects)
        if (!judge_all(&census, subject))
            return NULL;
    Formula *formula = formula_new(scope, rest, options);
    census.lowering = formula->lowering;
    return formula->domains.impossible || lower_census(&census, rest, counting) ? formula : NULL;
}
