/* What all the ways to complete one piece, area or path have in common. A way is found by deciding
 * the sites at the component's edge until it is closed, and a literal follows if its negation
 * leaves no way. The ways that were found stay good until one of their sites is settled, and until
 * then the component is not looked at again. */
#include "formula/drawn/sets.h"
#include "reason/deduce/components.h"
#include "reason/deduce/deduce.h"

enum { MOST_CHOICES = 800 };

typedef enum { COMPLETED, REFUTED, GAVE_UP } Outcome;

typedef struct ExtentAgenda {
    bool *is_exhausted; /* for each vertex */
    Ints *dependents;   /* for each site, the vertices whose ways decide it */
    int seen;           /* so many of the trail's literals */
    Fence fence;
} ExtentAgenda;

typedef struct {
    Scope *scope;
    Deducer *deducer;
    Components *components;
    Thoroughness thoroughness;
    int root;
    Ints agreed; /* the literals that every way so far has */
    Ints sites;  /* that any has decided */
    bool has_way, is_tracing;
    int choices_left;
} Ways;

/* Borders come before their absence, so that small pieces are met first. */
static int choose_literal(const Trail *trail, const Survey *survey) {
    const Geometry *geometry = &trail->theory->model->geometry;
    FOR_EACH (const int, site, survey->sites) {
        if (trail->grid[*site] != UNDECIDED)
            continue;
        const Layer *layer = site_layer(geometry, *site);
        for (int symbol = layer->kind == LAYER_BORDERS; symbol < layer->symbols->count; symbol++)
            if (is_open(trail, literal_of(trail->theory, *site, symbol)))
                return literal_of(trail->theory, *site, symbol);
    }
    return NO_LITERAL;
}

static void note_way(Ways *ways) {
    const Trail *trail = ways->deducer->trail;
    FOR_EACH (const int, site, survey_component(ways->components, ways->root)->sites) {
        if (ways->has_way || trail->grid[*site] < 0)
            continue;
        const int literal = literal_of(trail->theory, *site, trail->grid[*site]);
        if (trail->places[literal / 2] >= trail->settled)
            PUSH(ways->scope, ways->agreed, literal);
    }
    ways->has_way = true;
    FOR_EACH (int, literal, ways->agreed)
        *literal = *literal != NO_LITERAL && trail->truth[*literal] ? *literal : NO_LITERAL;
}

static void note_sites(Ways *ways) {
    const Trail *trail = ways->deducer->trail;
    for (int place = trail->settled; place < trail->length; place++)
        if (!is_auxiliary(trail->theory, trail->literals[place]))
            PUSH(ways->scope, ways->sites, literal_site(trail->theory, trail->literals[place]));
}

static Outcome complete(Ways *ways, int vertex);

static Outcome complete_with(Ways *ways, int vertex, int literal) {
    Trail *trail = ways->deducer->trail;
    const int length = trail->length;
    Outcome outcome = REFUTED;
    trail_set(trail, literal, BY_CHOICE);
    if (trail_follow(trail, ALL_ROUNDS))
        outcome = complete(ways, vertex);
    else if (ways->is_tracing)
        support_add_reason(ways->deducer->support, trail->broken);
    trail_undo(trail, length);
    return outcome;
}

/* Each by itself. */
static Outcome complete_neighbours(Ways *ways) {
    const Ints own = ways->components->survey.vertices;
    const Vertex *root = &ways->components->vertices.items[ways->root];
    Ints neighbours = {0};
    FOR_EACH (const int, member, own)
        FOR_ARCS (arc, root->division, *member - root->first)
            if (!has_int(own, root->first + (int)arc->vertex))
                PUSH(ways->scope, neighbours, root->first + (int)arc->vertex);
    sort_distinct(&neighbours);
    FOR_EACH (const int, neighbour, neighbours) {
        const Outcome outcome = complete(ways, *neighbour);
        if (outcome == REFUTED && ways->is_tracing)
            PUSH(ways->deducer->scope, ways->deducer->found.crowded, *neighbour);
        if (outcome != COMPLETED)
            return outcome;
    }
    return COMPLETED;
}

static Outcome complete(Ways *ways, int vertex) {
    Trail *trail = ways->deducer->trail;
    /* Areas and paths seldom have a bound, so a large one has too many ways to be worth the time.
     */
    const bool has_pieces = trail->theory->model->geometry.has_pieces;
    ways->choices_left -= has_pieces ? 1 : 1 + ways->components->survey.vertices.count;
    if (ways->choices_left < 0)
        return GAVE_UP;
    if (breaks_component(ways->components, vertex,
                         ways->is_tracing ? trail_spare_cut(trail) : NULL)) {
        if (ways->is_tracing)
            support_add_reason(ways->deducer->support, trail_spare_reason(trail));
        return REFUTED;
    }
    const int literal = choose_literal(trail, &ways->components->survey);
    if (literal != NO_LITERAL && ways->components->survey.vertices.count > 0) {
        const Outcome outcome = complete_with(ways, vertex, literal);
        return outcome == REFUTED ? complete_with(ways, vertex, negation(literal)) : outcome;
    }
    const Outcome outcome = vertex == ways->root && ways->thoroughness == WITH_NEIGHBOURS
                                ? complete_neighbours(ways)
                                : COMPLETED;
    if (outcome == COMPLETED)
        note_sites(ways);
    if (outcome == COMPLETED && vertex == ways->root)
        note_way(ways);
    return outcome;
}

/* A refutation is run again to see what it uses. */
static bool refutes(Ways *ways, int supposed) {
    for (int run = 0; run < 2; run++) {
        ways->is_tracing = run;
        ways->choices_left = MOST_CHOICES;
        if (complete_with(ways, ways->root, supposed) != REFUTED)
            return false;
    }
    return true;
}

/* What is proved is put on the trail, to shorten the other searches. */
static void prove_agreed(Ways *ways) {
    Deducer *deducer = ways->deducer;
    Ints *proved = &deducer->found.literals;
    ways->choices_left = MOST_CHOICES;
    complete(ways, ways->root);
    FOR_EACH (const int, agreed, ways->agreed) {
        const int literal = *agreed;
        if (literal != NO_LITERAL && !is_open(deducer->trail, literal))
            continue;
        if (literal != NO_LITERAL && refutes(ways, negation(literal))) {
            PUSH(deducer->scope, *proved, literal);
            trail_set(deducer->trail, literal, BY_CHOICE);
            deducer->trail->followed = deducer->trail->length;
        } else if (ways->thoroughness == ONLY_WHOLE) {
            proved->count = 0;
            return;
        } else if (ways->choices_left < 0) {
            return;
        }
    }
}

static void describe(const Ways *ways, Ints before) {
    Deduction *found = &ways->deducer->found;
    const Survey *after = survey_component(ways->components, ways->root);
    found->technique = TECHNIQUE_EXTENTS;
    found->root = ways->root;
    found->is_whole = choose_literal(ways->deducer->trail, after) == NO_LITERAL;
    FOR_EACH (const int, member, after->vertices)
        if (found->is_whole || !has_int(before, *member))
            PUSH(ways->deducer->scope, found->cells,
                 ways->components->vertices.items[*member].cell);
    sort_distinct(&found->cells);
    sort_distinct(&found->literals);
}

static bool examine(Deducer *deducer, ExtentAgenda *agenda, int root, Thoroughness thoroughness) {
    Trail *trail = deducer->trail;
    Ways ways = {scope_open(deducer->scope), deducer, trail->components, thoroughness,
                 .root = root};
    const Survey *survey = survey_component(trail->components, root);
    Ints members = {0};
    FOR_EACH (const int, member, survey->vertices)
        PUSH(ways.scope, members, *member);
    FOR_EACH (const int, site, survey->sites)
        PUSH(ways.scope, ways.sites, *site);
    const int own_sites = ways.sites.count;
    check_stop(ways.scope);
    support_clear(deducer->support);
    deducer->found.cells.count = deducer->found.crowded.count = 0;
    trail->fence = &agenda->fence;
    if (members.count > 0)
        prove_agreed(&ways);
    const bool is_found = deducer->found.literals.count > 0;
    if (is_found)
        describe(&ways, members);
    trail_undo(trail, trail->settled);
    trail->fence = NULL;
    /* After a search that was too long, only a change at its edge is worth another. */
    ways.sites.count = ways.choices_left < 0 ? own_sites : ways.sites.count;
    sort_distinct(&ways.sites);
    PUSH(ways.scope, members, root);
    for (int i = 0; !is_found && i < members.count; i++) {
        agenda->is_exhausted[members.items[i]] = true;
        FOR_EACH (const int, site, ways.sites)
            if (trail->grid[*site] == UNDECIDED)
                PUSH(deducer->scope, agenda->dependents[*site], members.items[i]);
    }
    scope_close(ways.scope);
    return is_found;
}

static ExtentAgenda *current_agenda(Deducer *deducer, Thoroughness thoroughness) {
    const Theory *theory = deducer->theory;
    const Trail *trail = deducer->trail;
    Scope *scope = deducer->scope;
    ExtentAgenda *agenda = deducer->extent_agendas[thoroughness];
    if (!agenda) {
        agenda = deducer->extent_agendas[thoroughness] = NEW(scope, ExtentAgenda);
        agenda->is_exhausted = NEW_ARRAY(scope, bool, trail->components->vertices.count);
        agenda->dependents = NEW_ARRAY(scope, Ints, theory->model->site_count);
        agenda->fence = fence_around_all(scope, theory);
    }
    for (; agenda->seen < trail->length; agenda->seen++) {
        const int site = literal_site(theory, trail->literals[agenda->seen]);
        for (; site != NO_SITE && agenda->dependents[site].count > 0;)
            agenda->is_exhausted[agenda->dependents[site].items[--agenda->dependents[site].count]] =
                false;
    }
    return agenda;
}

/* A player starts from the clues. */
bool deduce_by_extents(Deducer *deducer, int thoroughness) {
    const Components *components = deducer->trail->components;
    if (!components)
        return false;
    ExtentAgenda *agenda = current_agenda(deducer, (Thoroughness)thoroughness);
    bool has_clues = false;
    FOR_EACH (const Vertex, vertex, components->vertices)
        has_clues |= vertex->clue != NO_PREMISE;
    for (int bare = 0; bare <= (thoroughness != ONLY_WHOLE || !has_clues); bare++)
        for (int root = 0; root < components->vertices.count; root++) {
            const Vertex *vertex = &components->vertices.items[root];
            if ((vertex->clue == NO_PREMISE) == bare && vertex->tests.count > 0 &&
                !agenda->is_exhausted[root] &&
                examine(deducer, agenda, root, (Thoroughness)thoroughness))
                return true;
        }
    return false;
}

bool deduce_by_pieces(Deducer *deducer, int thoroughness) {
    return deducer->theory->model->geometry.has_pieces && deduce_by_extents(deducer, thoroughness);
}
