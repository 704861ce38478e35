#include "solve/encode/tallies.h"

#include "solve/encode/cardinality.h"

#include <string.h>

typedef struct SharedClique {
    Clique clique;
    int symbol, literal;
    const struct SharedClique *next;
} SharedClique;

struct CliqueLiterals {
    Conflicts **conflicts;         /* for each symbol, found when first needed */
    const SharedClique **starting; /* for each cell, the cliques whose first cell it is */
    Ints literals;                 /* scratch */
};

CliqueLiterals *clique_literals_new(Encoding *encoding) {
    Scope *scope = encoding->cnf->scope;
    CliqueLiterals *shared = NEW(scope, CliqueLiterals);
    shared->conflicts = NEW_ARRAY(scope, Conflicts *, encoding->model->symbols.count);
    shared->starting = NEW_ARRAY(scope, const SharedClique *, encoding->model->cell_count);
    return shared;
}

Conflicts *symbol_conflicts(Encoding *encoding, int symbol) {
    Conflicts **conflicts = &encoding->shared->conflicts[symbol];
    if (!*conflicts)
        *conflicts = conflicts_new(encoding->cnf->scope, encoding->model->cell_count,
                                   &encoding->formula->tallies, symbol);
    return *conflicts;
}

/* The result lasts until the next call. */
static const int *literals_of(Encoding *encoding, const int *cells, int count, int symbol) {
    Ints *literals = &encoding->shared->literals;
    RESERVE(encoding->cnf->scope, *literals, count);
    for (int i = 0; i < count; i++)
        literals->items[i] = cell_literal(encoding, cells[i], symbol);
    return literals->items;
}

/* Counters that meet the same clique share its literal, and so hear of each other's findings. */
static int clique_literal(Encoding *encoding, Clique clique, int symbol) {
    if (clique.size == 1)
        return cell_literal(encoding, clique.cells[0], symbol);
    const SharedClique **first = &encoding->shared->starting[clique.cells[0]];
    for (const SharedClique *known = *first; known; known = known->next)
        if (known->symbol == symbol && known->clique.size == clique.size &&
            memcmp(known->clique.cells, clique.cells, (size_t)clique.size * sizeof(int)) == 0)
            return known->literal;
    const int *members = literals_of(encoding, clique.cells, clique.size, symbol);
    SharedClique *known = NEW(encoding->cnf->scope, SharedClique);
    *known =
        (SharedClique){clique, symbol, cnf_define_or(encoding->cnf, members, clique.size), *first};
    *first = known;
    return known->literal;
}

int *clique_literals(Encoding *encoding, const Cliques *cliques, int symbol) {
    int *literals = NEW_ARRAY(encoding->cnf->scope, int, cliques->count);
    for (int i = 0; i < cliques->count; i++)
        literals[i] = clique_literal(encoding, cliques->items[i], symbol);
    return literals;
}

/* A bound of one needs no counter. Those tallies also make the conflicts, which they therefore
 * cannot take for granted. */
static bool counts_cliques(const Tally *tally) {
    return tally->when_cell == ALWAYS && tally->most > 1 &&
           (tally->least > 1 || tally->most < tally->size);
}

static void encode_tally(Encoding *encoding, const Tally *tally) {
    Cardinality constraint = {NULL, tally->size, tally->least, tally->most, TRUE_LITERAL};
    if (tally->when_cell != ALWAYS)
        constraint.condition = cell_literal(encoding, tally->when_cell, tally->when_symbol);
    if (!encoding->cnf->inequalities && counts_cliques(tally) &&
        symbol_conflicts(encoding, tally->symbol)->edge_count > 0) {
        const Cliques cliques = cover_with_cliques(symbol_conflicts(encoding, tally->symbol),
                                                   tally->cells, tally->size);
        constraint.literals = clique_literals(encoding, &cliques, tally->symbol);
        constraint.count = cliques.count;
    } else {
        constraint.literals = literals_of(encoding, tally->cells, tally->size, tally->symbol);
    }
    encode_cardinality(encoding->cnf, encoding->methods, constraint);
}

/* Neighbours name each other, so their tallies would write each clause twice. */
static void encode_no_adjacency(Encoding *encoding, int symbol) {
    const Conflicts *conflicts = symbol_conflicts(encoding, symbol);
    for (int cell = 0; cell < encoding->model->cell_count; cell++)
        FOR_EACH (const int, neighbour, conflicts->neighbours[cell])
            if (*neighbour > cell)
                CLAUSE(encoding->cnf, -cell_literal(encoding, cell, symbol),
                       -cell_literal(encoding, *neighbour, symbol));
}

void encode_tallies(Encoding *encoding) {
    const int symbol_count = encoding->model->symbols.count;
    bool *has_adjacency = NEW_ARRAY(encoding->cnf->scope, bool, symbol_count);
    FOR_EACH (const Tally, tally, encoding->formula->tallies)
        has_adjacency[tally->symbol] |= tally->when_cell != ALWAYS && is_conflict(tally);
    for (int symbol = 0; symbol < symbol_count; symbol++)
        if (has_adjacency[symbol])
            encode_no_adjacency(encoding, symbol);
    FOR_EACH (const Tally, tally, encoding->formula->tallies) {
        Tally rest = *tally;
        /* The conflicts have said "at most" already. */
        if (has_adjacency[tally->symbol] && is_conflict(tally) &&
            (tally->when_cell != ALWAYS ||
             (encoding->methods.amo == AMO_BY_SIZE && !encoding->cnf->inequalities)))
            rest.most = rest.size;
        if (rest.least > 0 || rest.most < rest.size)
            encode_tally(encoding, &rest);
    }
}
