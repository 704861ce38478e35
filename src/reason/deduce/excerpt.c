/* The sites are laid out in one row, in their order, and the terms are made again for them. Only a
 * rule on the whole grid may depend on its shape, and that keeps the grid as it is. */
#include "reason/deduce/excerpt.h"

#include "base/table.h"

#include <stdlib.h>

typedef struct {
    Scope *scope;
    Excerpt excerpt;
    Terms *terms;
    Table copied; /* the ids of the terms, in the order of `copies` */
    TermList copies;
} Copier;

static Ints sites_of(Scope *scope, const Theory *theory, Constraints constraints) {
    Ints named = {0}, sites = {0};
    FOR_EACH (const Constraint, constraint, constraints) {
        const Group *group = constraint->group;
        const Ints own = term_sites(scope, constraint->test);
        FOR_EACH (const int, site, own)
            PUSH(scope, named, *site);
        for (int site = 0; group->kind == GROUP_GRID && site < theory->model->site_count; site++)
            PUSH(scope, named, site);
    }
    sort_distinct(&named);
    FOR_EACH (const int, site, named)
        if (has_variables(theory, *site))
            PUSH(scope, sites, *site);
    return sites;
}

static int compare_sites(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

/* NO_SITE if it is not in the excerpt. */
static int own_site(const Excerpt *excerpt, int site) {
    const Ints sites = excerpt->sites;
    const int *found = sites.count == 0 ? NULL
                                        : bsearch(&site, sites.items, (size_t)sites.count,
                                                  sizeof site, compare_sites);
    return found ? excerpt->own_sites[found - sites.items] : NO_SITE;
}

static const Term *copy_term(Copier *copier, const Term *term) {
    const int index = table_intern(&copier->copied, &(Word){(Word)term->id});
    if (index < copier->copies.count)
        return copier->copies.items[index];
    PUSH(copier->scope, copier->copies, NULL);
    const Term **operands = NEW_ARRAY(copier->scope, const Term *, term->operand_count);
    long long *constants = COPY_ARRAY(copier->scope, term->constants, term->constant_count);
    for (int i = 0; i < term->operand_count; i++)
        operands[i] = copy_term(copier, term->operands[i]);
    for (int i = 0; i < term->op->site_constants; i++)
        constants[i] = own_site(&copier->excerpt, (int)constants[i]);
    int *sites = NEW_ARRAY(copier->scope, int, term->site_count);
    for (int i = 0; i < term->site_count; i++)
        sites[i] = own_site(&copier->excerpt, term->sites[i]);
    Term shape = *term;
    shape.sites = sites;
    shape.operands = operands;
    shape.constants = constants;
    const Term *copy = term_make(copier->terms, shape);
    copier->copies.items[index] = copy;
    return copy;
}

/* Sites that only fill up the row are given some symbol, so that they take no variables. */
static Model *blank_row(Scope *scope, const Theory *theory, const Excerpt *excerpt) {
    int cells = 0;
    FOR_EACH (const int, site, excerpt->sites)
        cells += !is_edge(theory, *site);
    const int edges = excerpt->sites.count - cells, width = max_int(cells, edges + 1);
    const Geometry row = {
        .height = 1, .width = width, .edges = edges > 0 ? EDGES_BETWEEN_CELLS : EDGES_NONE};
    int *givens = NEW_ARRAY(scope, int, count_sites(&row));
    for (int i = 0; i < excerpt->sites.count; i++) {
        excerpt->own_sites[i] = i < cells ? i : width + i - cells;
        givens[excerpt->own_sites[i]] = UNDECIDED;
    }
    Puzzle *puzzle = NEW(scope, Puzzle);
    *puzzle = (Puzzle){.height = 1,
                       .width = width,
                       .givens = givens,
                       .edges = edges > 0 ? givens + width : NULL,
                       .position = theory->model->puzzle->position};
    Model *model = NEW(scope, Model);
    *model = (Model){.puzzle = puzzle,
                     .height = 1,
                     .width = width,
                     .cell_count = width,
                     .geometry = row,
                     .site_count = count_sites(&row),
                     .symbols = theory->model->symbols};
    model->terms = terms_new(scope, model);
    return model;
}

static Excerpt whole_grid(Scope *scope, const Model *model, Ints sites, Constraints constraints) {
    int *givens = model_givens(scope, model);
    FOR_EACH (const int, site, sites)
        givens[*site] = UNDECIDED;
    return (Excerpt){
        model_of_constraints(scope, model_with_givens(scope, model, givens), constraints), sites,
        sites.items};
}

Excerpt excerpt_new(Scope *scope, const Theory *theory, Constraints constraints) {
    static const Group no_cells = {.kind = GROUP_RUN};
    const Ints sites = sites_of(scope, theory, constraints);
    if (constraints.items->group->kind == GROUP_GRID)
        return whole_grid(scope, theory->model, sites, constraints);
    Excerpt excerpt = {NULL, sites, NEW_ARRAY(scope, int, sites.count)};
    Model *model = blank_row(scope, theory, &excerpt);
    excerpt.model = model;
    Copier copier = {scope, excerpt, model->terms, table_new(scope, 1, 0), {0}};
    FOR_EACH (const Constraint, constraint, constraints) {
        Constraint copy = *constraint;
        copy.group = &no_cells;
        copy.test = copy_term(&copier, copy.test);
        PUSH(scope, model->constraints, copy);
    }
    return excerpt;
}
