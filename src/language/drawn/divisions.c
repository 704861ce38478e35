/* The graphs whose components are pieces, areas and paths. */
#include "language/drawn/drawn.h"
#include "language/ground/moves.h"
#include "language/ground/sides.h"

/* Every cell that is no hole is a member. */
static TermList all_cells(Grounder *grounder) {
    TermList members = {0};
    for (int cell = 0; cell < grounder->model->cell_count; cell++)
        PUSH(grounder->scratch, members, constant(grounder, !is_hole(grounder, cell)));
    return members;
}

static CellLinks orthogonal_links(Grounder *grounder) {
    static const Direction forwards[] = {DIRECTION_RIGHT, DIRECTION_DOWN};
    CellLinks links = {0};
    for (int cell = 0; cell < grounder->model->cell_count; cell++)
        for (int way = 0; way < COUNT_OF(forwards) && !is_hole(grounder, cell); way++) {
            const int other = cell_beside(&grounder->model->geometry, cell, forwards[way]);
            if (other != NO_SITE && !is_hole(grounder, other))
                PUSH(grounder->scratch, links, (CellLink){{cell, other}, constant(grounder, 1)});
        }
    return links;
}

const Term *division_by_symbols(Grounder *grounder) {
    Terms *terms = grounder->terms;
    if (grounder->areas)
        return grounder->areas;
    const CellLinks links = orthogonal_links(grounder);
    FOR_EACH (CellLink, link, links)
        link->condition = term_compare(terms, term_value(terms, link->cells.first), RELATION_EQUAL,
                                       term_value(terms, link->cells.second));
    return grounder->areas =
               term_division(terms, DIVISION_TIGHT, all_cells(grounder), links.items, links.count);
}

const Term *division_into_pieces(Grounder *grounder) {
    const Geometry *geometry = &grounder->model->geometry;
    if (grounder->pieces)
        return grounder->pieces;
    CellLinks links = {0};
    for (int site = geometry->borders.first; site < geometry->borders.second; site++)
        PUSH(grounder->scratch, links,
             (CellLink){edge_cells(geometry, site), term_holds(grounder->terms, site, 0)});
    return grounder->pieces = term_division(grounder->terms, DIVISION_TIGHT, all_cells(grounder),
                                            links.items, links.count);
}

/* A cell's vertical lines have a vertex of their own, which is linked to the other unless the cell
 * has all four lines. */
static const Term *division_into_paths(Grounder *grounder, bool crosses) {
    const Geometry *geometry = &grounder->model->geometry;
    const int cells = grounder->model->cell_count, count = crosses ? 2 * cells : cells;
    TermList *lines = NEW_ARRAY(grounder->scratch, TermList, count), members = {0};
    CellLinks links = {0};
    for (int site = geometry->lines.first; site < geometry->lines.second; site++) {
        const int shift = crosses && site_layer(geometry, site)->step.rows != 0 ? cells : 0;
        const Pair ends = edge_cells(geometry, site);
        const CellLink link = {{ends.first + shift, ends.second + shift}, has_line(grounder, site)};
        PUSH(grounder->scratch, links, link);
        PUSH(grounder->scratch, lines[link.cells.first], link.condition);
        PUSH(grounder->scratch, lines[link.cells.second], link.condition);
    }
    for (int vertex = 0; vertex < count; vertex++)
        PUSH(grounder->scratch, members,
             term_or(grounder->terms, lines[vertex].items, lines[vertex].count));
    for (int cell = 0; cell < cells && crosses; cell++) {
        const TermList across = lines[cell], down = lines[cell + cells];
        const Term *has_four = across.count + down.count < DIRECTIONS
                                   ? constant(grounder, 0)
                                   : both(grounder, term_and(grounder->terms, across.items, 2),
                                          term_and(grounder->terms, down.items, 2));
        PUSH(grounder->scratch, links,
             (CellLink){{cell, cell + cells}, negation(grounder, has_four)});
    }
    return term_division(grounder->terms,
                         geometry->lines_cross ? DIVISION_LOOSE : DIVISION_BY_LINES, members,
                         links.items, links.count);
}

static const Term *division_into_areas(Grounder *grounder, const Expr *word) {
    const TermList members = all_cells(grounder);
    for (int cell = 0; cell < members.count; cell++) {
        const Frame top = {cell, &top, NULL, 0};
        if (!is_hole(grounder, cell))
            members.items[cell] = ground_condition(grounder, word->body, &top);
    }
    const Expr *move = word->move;
    const CellLinks links =
        move ? list_links(grounder, (Exprs){&move, 1, 1}) : orthogonal_links(grounder);
    return term_division(grounder->terms, DIVISION_LOOSE, members, links.items, links.count);
}

const Term *division_of_word(Grounder *grounder, const Expr *word, bool heeds_crossings) {
    const DrawnKind kind = (DrawnKind)word_of(word)->variant;
    if (kind == DRAWN_PIECE)
        return division_into_pieces(grounder);
    if (kind == DRAWN_AREA && !word->body)
        return division_by_symbols(grounder);
    const Dependence depends = {.on_for_names = word->depends.on_for_names};
    const Term *division = kept_meaning(grounder, word, depends, heeds_crossings)->term;
    if (!division)
        division = kind == DRAWN_PATH
                       ? division_into_paths(grounder, heeds_crossings &&
                                                           grounder->model->geometry.lines_cross)
                       : division_into_areas(grounder, word);
    return kept_meaning(grounder, word, depends, heeds_crossings)->term = division;
}
