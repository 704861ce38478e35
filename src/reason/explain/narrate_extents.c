/* What is told of a piece is its cells, and not its borders one by one. */
#include "formula/drawn/sets.h"
#include "reason/deduce/components.h"
#include "reason/explain/phrases.h"

static const char *say_component(Speaker speaker, const Deducer *deducer, int vertex) {
    Components *components = deducer->trail->components;
    const char *noun = component_noun(speaker.theory, deducer->found.literals.items[0]);
    FOR_EACH (const int, member, survey_component(components, vertex)->vertices)
        if (components->vertices.items[*member].clue != NO_PREMISE)
            return SAY(speaker, "the %s of %s", noun,
                       say_group(speaker, components->vertices.items[*member].clue));
    return SAY(speaker, "the %s of %s", noun,
               say_site(speaker, components->vertices.items[vertex].cell));
}

static const char *say_cells(Speaker speaker, Ints cells) {
    const int width = speaker.theory->model->width;
    const Box box = box_around(cells, width);
    const int rows = box.high.rows - box.low.rows + 1,
              columns = box.high.columns - box.low.columns + 1;
    if (rows == 1 || columns == 1 || rows * columns != cells.count)
        return say_stretches(speaker, cells);
    return SAY(speaker, "the block from %s to %s", say_site(speaker, cells.items[0]),
               say_site(speaker, cells.items[cells.count - 1]));
}

/* Null unless it is all about borders. */
static const char *say_extent(Speaker speaker, const Deduction *found, const char *piece) {
    const Geometry *geometry = &speaker.theory->model->geometry;
    Ints borders = {0};
    FOR_EACH (const int, literal, found->literals) {
        if (site_layer(geometry, literal_site(speaker.theory, *literal))->kind != LAYER_BORDERS)
            return NULL;
        if (is_placement(speaker.theory, *literal))
            PUSH(speaker.scope, borders, *literal);
    }
    if (found->cells.count == 0)
        return NULL;
    if (found->is_whole)
        return SAY(speaker, "%s must be %s%s", piece, found->cells.count == 1 ? "just " : "",
                   say_cells(speaker, found->cells));
    return SAY(speaker, "%s must take in %s%s%s", piece, say_cells(speaker, found->cells),
               borders.count > 0 ? ", and " : "",
               borders.count > 0 ? say_conclusion(speaker, borders, NULL) : "");
}

/* The clue that a component without one takes in; or NO_PREMISE. */
static int joined_clue(const Deducer *deducer) {
    Components *components = deducer->trail->components;
    const Vertex *vertices = components->vertices.items;
    FOR_EACH (const int, member, survey_component(components, deducer->found.root)->vertices)
        if (vertices[*member].clue != NO_PREMISE)
            return NO_PREMISE;
    FOR_EACH (const int, cell, deducer->found.cells)
        if (vertices[vertices[deducer->found.root].first + *cell].clue != NO_PREMISE)
            return vertices[vertices[deducer->found.root].first + *cell].clue;
    return NO_PREMISE;
}

Narration narrate_extents(Speaker speaker, const Deducer *deducer) {
    const Deduction *found = &deducer->found;
    const char *piece = say_component(speaker, deducer, found->root);
    const char *conclusion = say_extent(speaker, found, piece), *it = conclusion ? "it" : piece;
    FOR_EACH (const int, premise, deducer->support->premises)
        if (premise_at(speaker.theory, *premise)->rule &&
            is_pieces_rule(premise_at(speaker.theory, *premise)->rule))
            note_named(speaker, *premise);
    Phrases crowded = {0};
    FOR_EACH (const int, neighbour, found->crowded)
        add_once(speaker, &crowded, say_component(speaker, deducer, *neighbour));
    const int joined = joined_clue(deducer);
    const char *why =
        crowded.count > 0 ? SAY(speaker, "any other way to complete %s leaves none for %s", it,
                                say_list(speaker, crowded, "or"))
        : joined != NO_PREMISE
            ? SAY(speaker, "%s has no way but to join %s", it, say_group(speaker, joined))
        : found->is_whole ? SAY(speaker, "%s fits in no other way", it)
                          : SAY(speaker, "there is no other way to complete %s", it);
    return (Narration){.why = why, .conclusion = conclusion};
}
