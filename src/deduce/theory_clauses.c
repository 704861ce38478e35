/* Any constraint as limits: the clauses that the encoder gives it when it stands alone. So their
 * auxiliary variables are its own, and what they propagate follows from it and nothing else.
 */
#include "deduce/builder.h"

#include "encode/encode.h"

#include <stdlib.h>

typedef struct {
    Builder *builder;
    Scope *scope;
    Encoding *encoding;
    int *literals; /* for each variable of the encoding, the theory's literal; 0 for none yet */
} Loader;

/* Presolve may have decided a variable, or let one stand for two. */
static void tie_variable(const Loader *loader, int variable, bool is_only_site) {
    const Theory *theory = loader->builder->theory;
    const Meaning meaning = theory->variables.items[variable];
    const int encoded = cell_literal(loader->encoding, meaning.site, meaning.symbol);
    const int own = 2 * variable + (encoded < 0), held = encoded > 0;
    if (is_constant(encoded) && is_only_site && theory->binary && !is_edge(theory, meaning.site) &&
        loader->builder->premise.group->kind == GROUP_CLUE &&
        loader->builder->premise.group->size == 1) {
        add_count(loader->builder, (Ints){&(int){2 * variable}, 1, 1}, (Range){held, held},
                  ALWAYS_TRUE);
    } else if (is_constant(encoded)) {
        add_clause(loader->builder, &own, 1);
    } else if (loader->literals[abs(encoded)] == 0) {
        loader->literals[abs(encoded)] = own;
    } else {
        const int twin = loader->literals[abs(encoded)];
        add_clause(loader->builder, (int[]){own, negation(twin)}, 2);
        add_clause(loader->builder, (int[]){negation(own), twin}, 2);
    }
}

/* A count of lines is kept as one, so that it can be spoken of as one. */
static bool load_count_of_lines(const Loader *loader) {
    const Formula *formula = loader->encoding->formula;
    const Primitive *sum = formula->primitives.items;
    if (formula->primitives.count != 1 || formula->stated.count > 0 ||
        sum->kind != PRIMITIVE_LINEAR || sum->guard != TRUE_LITERAL)
        return false;
    const int count = sum->linear.count;
    int *lines = NEW_ARRAY(loader->scope, int, count), positive = 0;
    Range bounds;
    if (!bound_as_count(&sum->linear, lines, &bounds))
        return false;
    for (int i = 0; i < count; i++) {
        if (abs(lines[i]) < formula->first_edge || abs(lines[i]) >= formula->first_selector)
            return false;
        positive += lines[i] > 0;
        lines[i] = loader->literals[encoded_literal(loader->encoding, abs(lines[i]))];
    }
    if (positive > 0 && positive < count)
        return false;
    add_count(loader->builder, (Ints){lines, count, count},
              positive > 0 ? bounds : (Range){count - bounds.most, count - bounds.least},
              ALWAYS_TRUE);
    return true;
}

/* Returns whether it has nodes that only clauses can decide. */
static bool load_graph(const Loader *loader, const Graph *graph) {
    Scope *scope = loader->builder->scope;
    Theory *theory = loader->builder->theory;
    Connection added = {
        theory->premises.count, network_of_graph(scope, graph), {0}, graph->is_loop};
    int *literals = NEW_ARRAY(scope, int, added.network.count);
    bool needs_clauses = false;
    for (int cell = 0; graph->vertices && cell < graph->vertex_count; cell++)
        if (graph->vertices[cell] != FALSE_LITERAL)
            PUSH(scope, added.sites, cell);
    for (int node = 0; node < added.network.count; node++) {
        literals[node] =
            own_literal(loader->builder, loader->literals,
                        encoded_literal(loader->encoding, added.network.literals[node]));
        needs_clauses |= literals[node] != ALWAYS_TRUE && is_auxiliary(theory, literals[node]);
        if (!graph->vertices)
            PUSH(scope, added.sites, literal_site(theory, literals[node]));
    }
    added.network.literals = literals;
    add_connection(loader->builder, added);
    return needs_clauses;
}

static Ints sites_of(Scope *scope, const Theory *theory, Constraints constraints) {
    Ints named = {0}, sites = {0};
    FOR_EACH (const Constraint, constraint, constraints) {
        const Group *group = constraint->group;
        const Ints own = constraint->test ? term_sites(scope, constraint->test) : (Ints){0};
        FOR_EACH (const int, site, own)
            PUSH(scope, named, *site);
        for (int i = 0; constraint->amount && i < group->size; i++)
            PUSH(scope, named, group->cells[i]);
        if (constraint->amount && group->kind == GROUP_AROUND)
            PUSH(scope, named, group->index);
        for (int site = 0; group->kind == GROUP_GRID && site < theory->model->site_count; site++)
            PUSH(scope, named, site);
    }
    sort_distinct(&named);
    FOR_EACH (const int, site, named)
        if (has_variables(theory, *site))
            PUSH(scope, sites, *site);
    return sites;
}

/* Other sites are given some symbol, so that they take no variables and no clauses. */
static const Model *model_alone(Scope *scope, const Theory *theory, Constraints constraints,
                                Ints sites) {
    int *givens = model_givens(scope, theory->model);
    for (int site = 0; site < theory->model->site_count; site++)
        givens[site] = givens[site] == HOLE ? HOLE : 0;
    FOR_EACH (const int, site, sites)
        givens[*site] = UNDECIDED;
    return model_of_constraints(scope, model_with_givens(scope, theory->model, givens),
                                constraints);
}

bool add_encoded(Builder *builder, Constraints constraints) {
    Scope *scope = scope_open(builder->scope);
    const Theory *theory = builder->theory;
    const Ints sites = sites_of(scope, theory, constraints);
    Encoding *encoding =
        encode(scope, model_alone(scope, theory, constraints, sites), &(EncodeOptions){0});
    const Loader loader = {builder, scope, encoding,
                           NEW_ARRAY(scope, int, encoding->cnf->variable_count + 1)};
    FOR_EACH (const int, site, sites) {
        PUSH(builder->scope, builder->premise.sites, *site);
        for (int i = theory->first_variables[*site]; i < theory->first_variables[*site + 1]; i++)
            tie_variable(&loader, i, sites.count == 1);
    }
    bool has_graph = false, needs_clauses = false;
    FOR_EACH (const Primitive, primitive, encoding->formula->primitives)
        if (primitive->kind == PRIMITIVE_CONNECTED) {
            has_graph = true;
            needs_clauses |= load_graph(&loader, primitive->graph);
        }
    if (has_graph ? needs_clauses : !load_count_of_lines(&loader))
        add_cnf(builder, encoding->cnf, loader.literals);
    const bool is_whole = !has_graph && encoding->cnf->lazy.count == 0;
    scope_close(scope);
    return is_whole;
}

/* A literal that can be true only if the cells differ. */
static int add_difference(Builder *builder, int first, int second) {
    const Theory *theory = builder->theory;
    const int differ = add_variable(builder, (Meaning){NO_SITE, 0});
    for (int symbol = 0; symbol < theory->model->symbols.count; symbol++)
        add_clause(builder,
                   (int[]){negation(differ), negation(literal_of(theory, first, symbol)),
                           negation(literal_of(theory, second, symbol))},
                   3);
    PUSH(builder->scope, builder->premise.sites, first);
    PUSH(builder->scope, builder->premise.sites, second);
    return differ;
}

/* The model has one constraint for all pairs of lines, but a player thinks of one pair. */
void add_different_lines(Builder *builder) {
    const Theory *theory = builder->theory;
    const Premise *pair = &builder->premise;
    const Lines lines = premise_lines(theory, pair->kind);
    const int *givens = theory->model->puzzle->givens;
    for (int place = 0; place < lines.length; place++)
        if ((givens[line_cell(&lines, pair->first, place)] == HOLE) !=
            (givens[line_cell(&lines, pair->second, place)] == HOLE))
            return;
    Ints differences = {0};
    for (int place = 0; place < lines.length; place++) {
        const int first = line_cell(&lines, pair->first, place);
        if (!has_variables(theory, first))
            continue;
        const int differ = add_difference(builder, first, line_cell(&lines, pair->second, place));
        PUSH(builder->scope, differences, differ);
    }
    add_clause(builder, differences.items, differences.count);
    sort_distinct(&builder->premise.sites);
}
