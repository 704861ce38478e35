#include "count/sweep/walk.h"

enum { MOST_SLOTS = 511, NO_SLOT = -1 };

typedef struct {
    Scope *scope;
    Walk *walk;
    const Graph *graph;
    Links *plans; /* for each position, before their vertices have slots */
    int *lasts;   /* for each vertex, the last position that concerns it, or -1 */
} Planner;

static void add_plan(Planner *planner, int position, LinkKind kind, Pair ends, const int *test) {
    PUSH(planner->scope, planner->plans[position], (Link){kind, test, .vertices = ends});
    planner->lasts[ends.first] = max_int(planner->lasts[ends.first], position);
    planner->lasts[ends.second] = max_int(planner->lasts[ends.second], position);
}

/* A test that is always true is made at the level `otherwise`. Returns its position, or -1. */
static int plan_test(Planner *planner, int literal, int otherwise, LinkKind kind, Pair ends) {
    Circuit *circuit = planner->walk->circuit;
    const int test = literal_diagram(circuit, literal);
    if (test == FALSE_DIAGRAM)
        return -1;
    const DiagramNode *node = test < 0 ? NULL : node_of(&circuit->diagrams, test);
    const int position = planner->walk->level_positions[node ? node->level : otherwise];
    add_plan(planner, position, kind, ends, node ? node->children : NULL);
    return position;
}

static void plan_cells(Planner *planner) {
    const Graph *graph = planner->graph;
    int *entries = NEW_ARRAY(planner->scope, int, graph->vertex_count);
    for (int cell = 0; cell < graph->vertex_count; cell++)
        entries[cell] =
            plan_test(planner, graph->vertices[cell], planner->walk->circuit->levels.of_sites[cell],
                      LINK_ENTER, (Pair){cell, cell});
    FOR_EACH (const GraphEdge, edge, graph->edges)
        if (min_int(entries[edge->from], entries[edge->to]) >= 0)
            add_plan(planner, max_int(entries[edge->from], entries[edge->to]), LINK_JOIN,
                     (Pair){edge->from, edge->to}, NULL);
}

static void plan_lines(Planner *planner) {
    const Graph *graph = planner->graph;
    const Circuit *circuit = planner->walk->circuit;
    const Model *model = circuit->formula->model;
    int *reached = new_filled_ints(planner->scope, graph->vertex_count, LEAF_LEVEL);
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        reached[ends.first] = min_int(reached[ends.first], circuit->levels.of_sites[edge]);
        reached[ends.second] = min_int(reached[ends.second], circuit->levels.of_sites[edge]);
    }
    FOR_EACH (const GraphEdge, edge, graph->edges)
        plan_test(planner, edge->literal, max_int(reached[edge->from], reached[edge->to]),
                  LINK_DRAW, (Pair){edge->from, edge->to});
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

static Slot slot_at(const Partition *partition, int number) {
    const int per_word = WORD_BITS / partition->bits;
    return (Slot){partition->first_word + number / per_word, number % per_word * partition->bits,
                  (Word)number + 1};
}

static Partition *lay_out(Scope *scope, int slots, int first_word) {
    Partition *partition = NEW(scope, Partition);
    const int bits = max_int(1, bit_length((Word)slots));
    *partition = (Partition){slots, first_word, .bits = bits, .mask = ((Word)1 << bits) - 1};
    for (int shift = 0; shift + bits <= WORD_BITS; shift += bits)
        partition->ones |= (Word)1 << shift;
    partition->finished = slot_at(partition, slots);
    partition->finished.label = 1;
    partition->words = partition->finished.word + 1 - first_word;
    return partition;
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
            visit->widening += widening;
            PUSH(scope, visit->links,
                 (Link){plan->kind, plan->test, partition, ends,
                        slot_at(partition, slots[ends.first]),
                        slot_at(partition, slots[ends.second]), departures});
        }
    }
}

bool add_partition(Walk *walk, const Graph *graph) {
    Scope *scope = walk->scope;
    const int vertices = graph->vertex_count;
    Planner planner = {scope, walk, graph, NEW_ARRAY(scope, Links, walk->length),
                       new_filled_ints(scope, vertices, -1)};
    (graph->vertices ? plan_cells : plan_lines)(&planner);
    for (int vertex = 0; vertex < vertices; vertex++)
        if (planner.lasts[vertex] >= 0)
            add_plan(&planner, planner.lasts[vertex], LINK_LEAVE, (Pair){vertex, vertex}, NULL);
    int *slots = new_filled_ints(scope, vertices, NO_SLOT),
        *times = NEW_ARRAY(scope, int, vertices);
    const int slot_count = number_slots(&planner, slots, times);
    if (slot_count > MOST_SLOTS || is_too_large(walk->circuit))
        return false;
    const Partition *partition = lay_out(scope, slot_count, walk->words);
    add_links(&planner, partition, slots, times);
    PUSH(scope, walk->partitions, partition);
    walk->words += partition->words;
    walk->bits += 2 * slot_count;
    return true;
}
