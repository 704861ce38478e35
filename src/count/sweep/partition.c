#include "count/sweep/walk.h"

#include <math.h>

enum { MOST_SLOTS = 511, NO_SLOT = -1 };

typedef struct {
    Scope *scope;
    Walk *walk;
    Links *plans; /* for each position, before their vertices have slots */
    int *lasts;   /* for each vertex, the last position that concerns it, or -1 */
} Planner;

static void add_plan(Planner *planner, int position, Link link) {
    const Pair ends = link.vertices;
    PUSH(planner->scope, planner->plans[position], link);
    planner->lasts[ends.first] = max_int(planner->lasts[ends.first], position);
    planner->lasts[ends.second] = max_int(planner->lasts[ends.second], position);
}

/* A test that is always true is made at the site, or else at the cell of the later vertex. Returns
 * its position, or -1. */
static int plan_test(Planner *planner, int literal, int site, Link link) {
    Circuit *circuit = planner->walk->circuit;
    const int test = literal_diagram(circuit, literal);
    if (test == FALSE_DIAGRAM)
        return -1;
    const DiagramNode *node = test < 0 ? NULL : node_of(&circuit->diagrams, test);
    const int *positions = planner->walk->positions, cells = circuit->formula->model->cell_count;
    const int position = node              ? planner->walk->level_positions[node->level]
                         : site != NO_SITE ? positions[site]
                                           : max_int(positions[link.vertices.first % cells],
                                                     positions[link.vertices.second % cells]);
    link.test = node ? node->children : NULL;
    add_plan(planner, position, link);
    return position;
}

static Link link_at(LinkKind kind, int vertex) {
    return (Link){kind, .vertices = {vertex, vertex}};
}

static void plan_graph(Planner *planner, const Graph *graph, bool has_borders) {
    int *entries = NEW_ARRAY(planner->scope, int, graph->vertex_count);
    for (int cell = 0; graph->vertices && cell < graph->vertex_count; cell++)
        entries[cell] = plan_test(planner, graph->vertices[cell], cell, link_at(LINK_ENTER, cell));
    FOR_EACH (const GraphEdge, edge, graph->edges) {
        const Pair ends = {edge->from, edge->to};
        if (!graph->vertices || edge->literal != TRUE_LITERAL)
            plan_test(planner, edge->literal, edge->site, (Link){LINK_DRAW, .vertices = ends});
        else if (min_int(entries[ends.first], entries[ends.second]) >= 0)
            add_plan(planner, max_int(entries[ends.first], entries[ends.second]),
                     (Link){LINK_JOIN, .vertices = ends});
        if (has_borders)
            plan_test(planner, -edge->literal, edge->site, (Link){LINK_PART, .vertices = ends});
    }
}

static void plan_track(Planner *planner, const Track *track) {
    FOR_EACH (const Trait, trait, track->traits) {
        Link link = link_at(LINK_ENTER, trait->vertex);
        link.summary = trait->summary;
        plan_test(planner, trait->literal, trait->vertex, link);
    }
    plan_graph(planner, track->graph, track->has_borders);
    for (int vertex = 0; vertex < track->graph->vertex_count; vertex++) {
        if (track->closers && track->closers[vertex] != FALSE_LITERAL) {
            if (track->has_borders) /* a cell among holes has no edge to enter by */
                plan_test(planner, TRUE_LITERAL, vertex, link_at(LINK_ENTER, vertex));
            plan_test(planner, track->closers[vertex], vertex, link_at(LINK_COUNT, vertex));
            plan_test(planner, -track->closers[vertex], vertex, link_at(LINK_SKIP, vertex));
        }
        if (planner->lasts[vertex] >= 0)
            add_plan(planner, planner->lasts[vertex], link_at(LINK_LEAVE, vertex));
    }
}

/* Gives each vertex the number of a slot, and the time at which it leaves. Returns how many slots
 * there are. One is not used again within a position. */
static int number_slots(const Planner *planner, int *slots, int *times) {
    Ints vacant = {0};
    int count = 0, time = 0;
    for (int position = 0; position < planner->walk->length; position++)
        FOR_EACH (const Link, plan, planner->plans[position]) {
            for (int end = 0; end < 2; end++) {
                int *slot = &slots[end ? plan->vertices.second : plan->vertices.first];
                if (*slot == NO_SLOT)
                    *slot = vacant.count > 0 ? vacant.items[--vacant.count] : count++;
            }
            if (plan->kind == LINK_LEAVE) {
                PUSH(planner->scope, vacant, slots[plan->vertices.first]);
                times[plan->vertices.first] = ++time;
            }
        }
    return count;
}

/* They take the walk's next words. */
static Fields add_fields(Walk *walk, int count, int bits) {
    const int per_word = WORD_BITS / bits;
    VertexSlot *slots = NEW_ARRAY(walk->scope, VertexSlot, count + 1);
    Fields fields = {walk->words, (count + per_word - 1) / per_word, bits, ((Word)1 << bits) - 1,
                     .slots = slots};
    for (int i = 0; i < per_word; i++)
        fields.ones |= (Word)1 << i * bits;
    for (int i = 0; i < count; i++)
        slots[i + 1] = (VertexSlot){walk->words + i / per_word, i % per_word * bits, (Word)i + 1};
    walk->words += fields.words;
    return fields;
}

static Partition *lay_out(Walk *walk, const Track *track, int slots) {
    Partition *partition = NEW(walk->scope, Partition);
    *partition = (Partition){
        track, slots, .labels = add_fields(walk, slots + 1, max_int(1, bit_length((Word)slots)))};
    partition->finished = partition->labels.slots[slots + 1];
    partition->finished.label = 1;
    if (track->summaries)
        partition->summaries =
            add_fields(walk, slots, max_int(1, bit_length((Word)track->summaries->count - 1)));
    if (track->has_borders)
        partition->rivals = add_fields(walk, slots, max_int(1, slots));
    return partition;
}

/* About how many bits of state a vertex on the frontier is worth. */
static double vertex_width(const Track *track) {
    return 1 + track->has_borders + (track->summaries ? log2(track->summaries->count) / 2 : 0);
}

static void add_links(const Planner *planner, const Partition *partition, const int *slots,
                      const int *times) {
    Scope *scope = planner->scope;
    int *departures = NEW_ARRAY(scope, int, partition->slots + 1);
    for (int position = 0; position < planner->walk->length; position++) {
        check_stop_at(scope, position);
        Visit *visit = &planner->walk->visits[position];
        if (planner->plans[position].count > 0)
            departures = COPY_ARRAY(scope, departures, partition->slots + 1);
        FOR_EACH (const Link, plan, planner->plans[position]) {
            const Pair ends = plan->vertices;
            int widening = -(plan->kind == LINK_LEAVE);
            for (int end = 0; end < 2; end++) {
                const int vertex = end ? ends.second : ends.first;
                widening += departures[slots[vertex] + 1] != times[vertex];
                departures[slots[vertex] + 1] = times[vertex];
            }
            visit->widening += widening * vertex_width(partition->track);
            PUSH(scope, visit->links,
                 (Link){plan->kind, plan->test, partition, ends, plan->summary,
                        partition->labels.slots[slots[ends.first] + 1],
                        partition->labels.slots[slots[ends.second] + 1], departures});
        }
    }
}

bool add_partition(Walk *walk, const Track *track) {
    Scope *scope = walk->scope;
    const int vertices = track->graph->vertex_count;
    Planner planner = {scope, walk, NEW_ARRAY(scope, Links, walk->length),
                       new_filled_ints(scope, vertices, -1)};
    plan_track(&planner, track);
    int *slots = new_filled_ints(scope, vertices, NO_SLOT),
        *times = NEW_ARRAY(scope, int, vertices);
    const int slot_count = number_slots(&planner, slots, times);
    if (slot_count > (track->has_borders ? WORD_BITS - 1 : MOST_SLOTS) ||
        is_too_large(walk->circuit))
        return false;
    Partition *partition = lay_out(walk, track, slot_count);
    for (int vertex = 0; vertex < vertices; vertex++)
        partition->last_departure = max_int(partition->last_departure, times[vertex]);
    add_links(&planner, partition, slots, times);
    PUSH(scope, walk->partitions, partition);
    walk->bits += 2 * slot_count;
    return true;
}
