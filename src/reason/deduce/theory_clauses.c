/* Any constraint as limits: the clauses that the encoder gives it when it stands alone. So their
 * auxiliary variables are its own, and what they propagate follows from it alone. */
#include "reason/deduce/builder.h"

#include "reason/deduce/excerpt.h"
#include "solve/encode/encode.h"

#include <stdlib.h>

typedef struct {
    Builder *builder;
    Scope *scope;
    Encoding *encoding;
    int *literals; /* for each variable of the encoding, the theory's literal; 0 for none yet */
} Loader;

/* Presolve may have decided a variable, or let one stand for two. */
static void tie_variable(const Loader *loader, int variable, int own_site, bool is_only_site) {
    const Theory *theory = loader->builder->theory;
    const Meaning meaning = theory->variables.items[variable];
    const int encoded = cell_literal(loader->encoding, own_site, meaning.symbol);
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

bool add_encoded(Builder *builder, Constraints constraints) {
    Scope *scope = scope_open(builder->scope);
    const Theory *theory = builder->theory;
    const Excerpt excerpt = excerpt_new(scope, theory, constraints);
    Encoding *encoding = encode(scope, excerpt.model, &(EncodeOptions){0});
    const Loader loader = {builder, scope, encoding,
                           NEW_ARRAY(scope, int, encoding->cnf->variable_count + 1)};
    for (int i = 0; i < excerpt.sites.count; i++) {
        const int site = excerpt.sites.items[i];
        PUSH(builder->scope, builder->premise.sites, site);
        for (int j = theory->first_variables[site]; j < theory->first_variables[site + 1]; j++)
            tie_variable(&loader, j, excerpt.own_sites[i], excerpt.sites.count == 1);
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
