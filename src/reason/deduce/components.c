#include "reason/deduce/components.h"

#include "formula/drawn/sets.h"

/* A test on more sets than this is about the whole grid. */
enum { MOST_SETS = 32 };

typedef struct SetTest {
    int premise;
    const Term *term;
    Ints roots;      /* the vertices of its sets */
    long long check; /* the last that evaluated it */
} SetTest;

static void add_vertex(Components *all, const Term *division, int first, int vertex) {
    PUSH(all->scope, all->vertices,
         (Vertex){division, first, vertex % all->theory->model->cell_count, .clue = NO_PREMISE});
    FOR_EACH (const int, site, all->operand_sites[division->operands[vertex]->id])
        PUSH(all->scope, all->touched[*site], first + vertex);
    FOR_ARCS (arc, division, vertex) {
        const Term *link = division->operands[arc->operand];
        const Term *way = is_fixed(link) ? division->operands[arc->vertex] : link;
        FOR_EACH (const int, site, all->operand_sites[way->id])
            PUSH(all->scope, all->touched[*site], first + vertex);
    }
}

static int first_vertex(Components *all, const Term *division) {
    int first = 0;
    for (; first < all->vertices.count; first += vertex_count(all->vertices.items[first].division))
        if (all->vertices.items[first].division == division)
            return first;
    for (int i = 0; i < division->operand_count; i++)
        if (all->operand_sites[division->operands[i]->id].count == 0)
            all->operand_sites[division->operands[i]->id] =
                term_sites(all->scope, division->operands[i]);
    for (int vertex = 0; vertex < vertex_count(division); vertex++)
        add_vertex(all, division, first, vertex);
    return first;
}

static void find_sets(Scope *scope, const Term *term, int *visits, int visit, TermList *sets) {
    if (!term->set || visits[term->id] == visit || sets->count > MOST_SETS)
        return;
    visits[term->id] = visit;
    if (is_drawn_set(term))
        PUSH(scope, *sets, term);
    for (int i = 0; !is_drawn_set(term) && i < term->operand_count; i++)
        find_sets(scope, term->operands[i], visits, visit, sets);
}

static void allocate(Components *all) {
    const Model *model = all->theory->model;
    const int terms = terms_count(model->terms);
    all->touched = NEW_ARRAY(all->scope, Ints, model->site_count);
    all->operand_sites = NEW_ARRAY(all->scope, Ints, terms);
    all->site_visits = NEW_ARRAY(all->scope, long long, model->site_count);
    all->shown = COPY_ARRAY(all->scope, all->grid, model->site_count);
    for (int site = 0; site < model->site_count; site++)
        all->shown[site] = has_variables(all->theory, site) ? UNDECIDED : all->grid[site];
    all->evaluation = evaluation_new(all->scope, model, all->grid);
    all->evaluation.extents = NEW_ARRAY(all->scope, SetExtent *, terms);
    all->evaluation.learnt = &all->learnt;
    /* A set is noted once for its value and once for its extent. */
    RESERVE(all->scope, all->learnt, 2 * terms);
}

static void add_test(Components *all, int premise, const Term *term, TermList sets) {
    if (all->tests.count == 0)
        allocate(all);
    SetTest test = {premise, term, .check = 0};
    FOR_EACH (const Term *, set, sets) {
        const int first = first_vertex(all, drawn_set_of(*set).division);
        PUSH(all->scope, test.roots, first + drawn_set_of(*set).root);
    }
    sort_distinct(&test.roots);
    FOR_EACH (const int, root, test.roots) {
        Vertex *vertex = &all->vertices.items[*root];
        PUSH(all->scope, vertex->tests, all->tests.count);
        if (vertex->clue == NO_PREMISE && has_clue(premise_at(all->theory, premise)))
            vertex->clue = premise;
    }
    PUSH(all->scope, all->tests, test);
}

Components *components_new(Scope *scope, const Theory *theory, const bool *allowed,
                           const int *grid) {
    Components *all = NEW(scope, Components);
    *all = (Components){.scope = scope, .theory = theory, .grid = grid};
    Scope *scratch = scope_open(scope);
    int *visits = NEW_ARRAY(scratch, int, terms_count(theory->model->terms));
    TermList sets = {0};
    for (int premise = 0; premise < theory->premises.count; premise++)
        FOR_EACH (const int, index, theory->premises.items[premise].constraints) {
            const Term *term = theory->model->constraints.items[*index].test;
            check_stop_at(scope, *index);
            sets.count = 0;
            find_sets(scratch, term, visits, *index + 1, &sets);
            if (allowed[premise] && sets.count > 0 && sets.count <= MOST_SETS)
                add_test(all, premise, term, sets);
        }
    scope_close(scratch);
    all->vertex_visits = NEW_ARRAY(scope, long long, all->vertices.count);
    return all->tests.count > 0 ? all : NULL;
}

static void begin_evaluation(Components *all, const int *grid) {
    Evaluation *evaluation = &all->evaluation;
    FOR_EACH (const int, id, all->learnt) {
        evaluation->is_known[*id] = false;
        evaluation->extents[*id] = NULL;
    }
    all->learnt.count = 0;
    all->epoch++;
    if (evaluation->memory)
        scope_close(evaluation->memory);
    evaluation->memory = scope_open(all->scope);
    evaluation->grid = grid;
}

static bool surely_holds(Components *all, const Term *operand) {
    FOR_EACH (const int, site, all->operand_sites[operand->id])
        if (all->site_visits[*site] != all->visit && all->grid[*site] != HOLE) {
            all->site_visits[*site] = all->visit;
            PUSH(all->scope, all->survey.sites, *site);
        }
    return evaluate_term(&all->evaluation, operand).least;
}

static void survey(Components *all, int root) {
    const Term *division = all->vertices.items[root].division;
    const int first = all->vertices.items[root].first;
    Ints *found = &all->survey.vertices;
    found->count = all->survey.sites.count = 0;
    all->vertex_visits[root] = ++all->visit;
    if (surely_holds(all, division->operands[root - first]))
        PUSH(all->scope, *found, root);
    for (int next = 0; next < found->count; next++)
        FOR_ARCS (arc, division, found->items[next] - first)
            if (surely_holds(all, division->operands[arc->operand]) &&
                all->vertex_visits[first + arc->vertex] != all->visit &&
                surely_holds(all, division->operands[arc->vertex])) {
                all->vertex_visits[first + arc->vertex] = all->visit;
                PUSH(all->scope, *found, first + (int)arc->vertex);
            }
}

const Survey *survey_component(Components *components, int vertex) {
    begin_evaluation(components, components->grid);
    survey(components, vertex);
    return &components->survey;
}

/* An unfinished piece that holds a 3 will have three cells, which matters to its neighbours. So a
 * test that bounds a sum narrows what the evaluation knows of it. True if this one does. */
static bool narrow_sum(Evaluation *evaluation, const Term *test) {
    if (!is_within(test) || !is_set_sum(test->operands[0]))
        return false;
    const SetSum sum = set_sum_of(test->operands[0]);
    SetExtent *extent = extent_of(evaluation, sum.set);
    if (sum.cap != LLONG_MAX || sum.end < evaluation->model->cell_count ||
        !evaluate_term(evaluation, test).most || extent->summed != sum.weights)
        return false;
    const Range bounds = bounds_of_within(test), old = extent->sum;
    extent->sum = (Range){old.least > bounds.least ? old.least : bounds.least,
                          old.most < bounds.most ? old.most : bounds.most};
    if (extent->sum.least > extent->sum.most)
        extent->sum = old;
    return extent->sum.least != old.least || extent->sum.most != old.most;
}

/* Whether the vertex's component is closed, or has a clue; only then is it compared with others.
 * `others` gets the premises that narrow its sums, and may be null. */
static bool is_comparable(Components *all, int root, Ints *others) {
    Vertex *vertices = all->vertices.items;
    if (vertices[root].epoch == all->epoch)
        return vertices[root].is_comparable;
    survey(all, root);
    bool is_closed = true, has_clue = false;
    FOR_EACH (const int, site, all->survey.sites)
        is_closed &= all->grid[*site] != UNDECIDED;
    FOR_EACH (const int, member, all->survey.vertices)
        for (int i = 0; vertices[*member].clue != NO_PREMISE && i < vertices[*member].tests.count;
             i++) {
            const SetTest *bound = &all->tests.items[vertices[*member].tests.items[i]];
            has_clue = true;
            if (narrow_sum(&all->evaluation, bound->term) && others)
                PUSH(all->scope, *others, bound->premise);
        }
    FOR_EACH (const int, member, all->survey.vertices) {
        vertices[*member].epoch = all->epoch;
        vertices[*member].is_comparable = is_closed || has_clue;
    }
    return is_closed || has_clue;
}

static bool fails(Components *all, const SetTest *test, Ints *others) {
    for (int i = 0; test->roots.count == 2 && i < 2; i++)
        if (!is_comparable(all, test->roots.items[i], others))
            return false;
    return !evaluate_term(&all->evaluation, test->term).most;
}

static void add_reason(Components *all, int site, Cut *cut) {
    if (all->grid[site] < 0 || all->shown[site] >= 0)
        return;
    all->shown[site] = all->grid[site];
    PUSH(all->scope, cut->reasons, literal_of(all->theory, site, all->grid[site]));
}

/* The reasons are the test's components. That they are enough is seen on a grid without the rest.
 */
static bool explain_failure(Components *all, const SetTest *test, int vertex, Cut *cut) {
    begin_cut(cut, CUT_FAILED_TEST, test->premise, all->vertices.items[vertex].cell, ALWAYS_TRUE);
    FOR_EACH (const int, root, test->roots) {
        survey(all, *root);
        FOR_EACH (const int, site, all->survey.sites)
            add_reason(all, *site, cut);
        FOR_EACH (const int, member, all->survey.vertices)
            add_reason(all, all->vertices.items[*member].cell, cut);
    }
    cut->member = cut->reasons.count > 0 ? cut->reasons.items[0] : ALWAYS_TRUE;
    begin_evaluation(all, all->shown);
    const bool is_enough = cut->reasons.count > 0 && fails(all, test, &cut->others);
    FOR_EACH (const int, reason, cut->reasons)
        all->shown[literal_site(all->theory, *reason)] = UNDECIDED;
    begin_evaluation(all, all->grid);
    return is_enough;
}

/* A rule about each component says the same at all of its vertices. */
static bool breaks(Components *all, int root, Cut *cut) {
    survey(all, root);
    const Ints members = all->survey.vertices;
    const long long visit = all->visit;
    Scope *scope = scope_open(all->scope);
    const int *own = COPY_ARRAY(scope, members.items, members.count);
    bool is_broken = false;
    for (int i = 0; i < members.count; i++)
        all->vertices.items[own[i]].check = all->check;
    for (int i = 0; i < members.count && !is_broken; i++)
        FOR_EACH (const int, index, all->vertices.items[own[i]].tests) {
            SetTest *test = &all->tests.items[*index];
            if (is_broken || test->check == all->check ||
                (i > 0 && premise_at(all->theory, test->premise)->named->kind == GROUP_DRAWN))
                continue;
            test->check = all->check;
            is_broken = fails(all, test, NULL) && (!cut || explain_failure(all, test, root, cut));
        }
    scope_close(scope);
    if (!is_broken && all->visit != visit)
        survey(all, root);
    return is_broken;
}

bool breaks_component(Components *components, int vertex, Cut *cut) {
    components->check++;
    begin_evaluation(components, components->grid);
    return breaks(components, vertex, cut);
}

bool find_component_cut(Components *components, int literal, Cut *cut, Ints *looked_at) {
    const Theory *theory = components->theory;
    if (!literal_decides(theory, literal))
        return false;
    components->check++;
    begin_evaluation(components, components->grid);
    FOR_EACH (const int, vertex, components->touched[literal_site(theory, literal)]) {
        if (components->vertices.items[*vertex].check == components->check)
            continue;
        if (breaks(components, *vertex, cut))
            return true;
        FOR_EACH (const int, site, components->survey.sites)
            if (components->grid[*site] == UNDECIDED)
                PUSH(components->scope, *looked_at, literal_of(theory, *site, 0));
    }
    return false;
}
