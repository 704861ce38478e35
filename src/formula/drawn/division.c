/* The operands are the conditions of the vertices, and then those of the links in order of their
 * ends. The constants are the number of vertices, the kind, where each vertex's arcs start, and the
 * arcs. */
#include "formula/drawn/sets.h"

#include <stdlib.h>

static Range evaluate(Evaluation *evaluation, const Term *term) {
    (void)evaluation;
    return (Range){0, vertex_count(term) + 1};
}

static const Term *image(const Mover *mover, const Term *term, const Term **operands) {
    const int count = vertex_count(term), *images = mover->motion->images;
    if (count != terms_model(mover->terms)->cell_count)
        return NULL;
    const TermList members = {NEW_ARRAY(mover->scope, const Term *, count), count, count};
    VECTOR(CellLink) links = {0};
    for (int cell = 0; cell < count; cell++) {
        members.items[images[cell]] = operands[cell];
        FOR_ARCS (arc, term, cell)
            PUSH(mover->scope, links,
                 (CellLink){{images[cell], images[arc->vertex]}, operands[arc->operand]});
    }
    return term_division(mover->terms, (DivisionKind)term->constants[1], members, links.items,
                         links.count);
}

static const Operator division = {.name = "division", .evaluate = evaluate, .image = image};

static int by_ends(const void *a, const void *b) {
    const Pair *one = &((const CellLink *)a)->cells, *other = &((const CellLink *)b)->cells;
    return one->first != other->first ? one->first - other->first : one->second - other->second;
}

/* Leaves one link for each pair of vertices, and returns how many there are. */
static int merge_links(Terms *terms, CellLink *links, int count) {
    for (CellLink *link = links; link < links + count; link++)
        link->cells = (Pair){min_int(link->cells.first, link->cells.second),
                             max_int(link->cells.first, link->cells.second)};
    qsort(links, (size_t)count, sizeof *links, by_ends);
    int kept = 0;
    for (const CellLink *link = links; link < links + count; link++) {
        if (link->cells.first == link->cells.second || link->condition->range.most == 0)
            continue;
        if (kept > 0 && by_ends(&links[kept - 1], link) == 0)
            links[kept - 1].condition =
                term_or(terms, (const Term *[]){links[kept - 1].condition, link->condition}, 2);
        else
            links[kept++] = *link;
    }
    return kept;
}

const Term *term_division(Terms *terms, DivisionKind kind, TermList members, const CellLink *links,
                          int link_count) {
    Scope *scope = scope_open(terms_scope(terms));
    CellLink *merged = COPY_ARRAY(scope, links, link_count);
    const int count = merge_links(terms, merged, link_count), size = members.count + 3 + 4 * count;
    const Term **operands = NEW_ARRAY(scope, const Term *, members.count + count);
    long long *constants = NEW_ARRAY(scope, long long, size), *starts = constants + 2;
    bool are_fixed = true;
    for (int i = 0; i < count; i++) {
        operands[members.count + i] = merged[i].condition;
        are_fixed &= is_fixed(merged[i].condition);
        starts[merged[i].cells.first + 1]++;
        starts[merged[i].cells.second + 1]++;
    }
    for (int vertex = 0; vertex < members.count; vertex++) {
        operands[vertex] = members.items[vertex];
        starts[vertex + 1] += starts[vertex];
    }
    long long *next = COPY_ARRAY(scope, starts, members.count);
    Arc *arcs = (Arc *)(starts + members.count + 1);
    for (int i = 0; i < count; i++) {
        arcs[next[merged[i].cells.first]++] = (Arc){merged[i].cells.second, members.count + i};
        arcs[next[merged[i].cells.second]++] = (Arc){merged[i].cells.first, members.count + i};
    }
    constants[0] = members.count;
    constants[1] = are_fixed ? DIVISION_TIGHT : kind;
    const Term *term =
        term_make(terms, (Term){.op = &division, members.count + count, size, operands, constants});
    scope_close(scope);
    return term;
}
