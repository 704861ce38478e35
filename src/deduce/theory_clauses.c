/* Any constraint as limits: the clauses that the encoder gives it when it stands alone. So their
 * auxiliary variables are its own, and what they propagate follows from it and nothing else.
 *
 * Connection has too many clauses to list. It is kept as a network, in which cuts are looked for.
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

static int own_literal(const Loader *loader, int literal) {
    if (is_constant(literal))
        return literal == TRUE_LITERAL ? ALWAYS_TRUE : negation(ALWAYS_TRUE);
    int *own = &loader->literals[abs(literal)];
    if (*own == 0)
        *own = add_variable(loader->builder, (Meaning){NO_SITE, 0});
    return literal > 0 ? *own : negation(*own);
}

/* Presolve may have decided a variable, or let one stand for two. */
static void tie_variable(const Loader *loader, int variable) {
    const Meaning meaning = loader->builder->theory->variables.items[variable];
    const int encoded = cell_literal(loader->encoding, meaning.site, meaning.symbol);
    const int own = 2 * variable + (encoded < 0);
    if (is_constant(encoded)) {
        add_clause(loader->builder, &own, 1);
    } else if (loader->literals[abs(encoded)] == 0) {
        loader->literals[abs(encoded)] = own;
    } else {
        const int twin = loader->literals[abs(encoded)];
        add_clause(loader->builder, (int[]){own, negation(twin)}, 2);
        add_clause(loader->builder, (int[]){negation(own), twin}, 2);
    }
}

/* The cell's own limit says that it has one symbol at most. */
static bool is_about_one_cell(const Theory *theory, Ints clause) {
    return clause.count == 2 && !is_auxiliary(theory, clause.items[0]) &&
           literal_site(theory, clause.items[0]) == literal_site(theory, clause.items[1]) &&
           clause.items[0] != clause.items[1] && !is_positive(clause.items[0]) &&
           !is_positive(clause.items[1]);
}

static void load_clauses(const Loader *loader) {
    Ints clause = {0};
    FOR_EACH (const int, literal, loader->encoding->cnf->literals) {
        if (*literal != 0) {
            const int own = own_literal(loader, *literal);
            PUSH(loader->scope, clause, own);
            continue;
        }
        sort_distinct(&clause);
        if (!is_about_one_cell(loader->builder->theory, clause))
            add_clause(loader->builder, clause.items, clause.count);
        clause.count = 0;
    }
}

/* A loop has at most two lines at a point, and no line ends there. */
static void add_degree_limits(Builder *builder, int point, Ints lines) {
    Limit limit = {.size = lines.count,
                   .most = 2,
                   .premise = builder->theory->premises.count,
                   .point = point,
                   .kind = LIMIT_DEGREE};
    int *drawn = lines.count > limit.most ? add_limit(builder, limit) : NULL;
    limit.size = lines.count - 1;
    limit.most = limit.size - 1;
    limit.is_lower = true;
    for (int i = 0; i < lines.count; i++) {
        if (drawn)
            drawn[i] = lines.items[i];
        limit.guard = lines.items[i];
        int *crossed = add_limit(builder, limit);
        for (int j = 0; j < limit.size; j++)
            crossed[j] = negation(lines.items[j + (j >= i)]);
    }
}

static void add_degrees(const Loader *loader, const Connection *loop) {
    const Geometry *geometry = &loader->builder->theory->model->geometry;
    Ints *lines = NEW_ARRAY(loader->scope, Ints, count_points(geometry));
    for (int node = 0; node < loop->network.count; node++) {
        const Pair ends = edge_points(geometry, loop->sites.items[node]);
        PUSH(loader->scope, lines[ends.first], loop->network.literals[node]);
        PUSH(loader->scope, lines[ends.second], loop->network.literals[node]);
    }
    for (int point = 0; point < count_points(geometry); point++)
        add_degree_limits(loader->builder, point, lines[point]);
}

/* Returns whether it has nodes that only clauses can decide. */
static bool add_connection(const Loader *loader, const Graph *graph) {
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
            own_literal(loader, encoded_literal(loader->encoding, added.network.literals[node]));
        needs_clauses |= literals[node] != ALWAYS_TRUE && is_auxiliary(theory, literals[node]);
        if (!graph->vertices)
            PUSH(scope, added.sites, literal_site(theory, literals[node]));
    }
    added.network.literals = literals;
    PUSH(scope, theory->connections, added);
    if (graph->is_loop)
        add_degrees(loader, &added);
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
            tie_variable(&loader, i);
    }
    bool has_graph = false, needs_clauses = false;
    FOR_EACH (const Primitive, primitive, encoding->formula->primitives)
        if (primitive->kind == PRIMITIVE_CONNECTED) {
            has_graph = true;
            needs_clauses |= add_connection(&loader, primitive->graph);
        }
    if (needs_clauses || !has_graph)
        load_clauses(&loader);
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
