#include "count/sweep/partition.h"

enum { MOST_SLOTS = 511, NO_SLOT = -1 };

/* A link before its vertices have slots. */
typedef struct {
    LinkKind kind;
    const int *test;
    int first, second;
} Plan;

typedef VECTOR(Plan) Plans;

typedef struct {
    Scope *scope;
    const GraphTests *graph;
    const int *positions; /* of the levels */
    int length;
    Plans *plans; /* for each position */
    int *lasts;   /* for each vertex, the last position that concerns it, or -1 */
} Planner;

bool takes_graph(const Formula *formula, const Primitive *connected) {
    const Graph *graph = connected->graph;
    FOR_EACH (const GraphEdge, edge, graph->edges)
        if (graph->vertices && edge->literal != TRUE_LITERAL)
            return false;
    return !connected->defines && connected->guard == TRUE_LITERAL &&
           graph->vertex_count == (graph->vertices ? formula->model->cell_count
                                                   : count_points(&formula->model->geometry));
}

GraphTests graph_tests(Circuit *circuit, const Graph *graph) {
    const int count = graph->vertices ? graph->vertex_count : graph->edges.count;
    const GraphTests tests = {circuit, graph, NEW_ARRAY(circuit->scope, int, count)};
    for (int i = 0; i < count && !is_too_large(circuit); i++)
        tests.tests[i] = shallow_literal(circuit, graph->vertices ? graph->vertices[i]
                                                                  : graph->edges.items[i].literal);
    return tests;
}

static void add_plan(Planner *planner, int position, Plan plan) {
    PUSH(planner->scope, planner->plans[position], plan);
    planner->lasts[plan.first] = max_int(planner->lasts[plan.first], position);
    planner->lasts[plan.second] = max_int(planner->lasts[plan.second], position);
}

/* A test that is always true is made at the level `otherwise`. Returns its position, or -1. */
static int plan_test(Planner *planner, int test, int otherwise, Plan plan) {
    if (test == FALSE_DIAGRAM)
        return -1;
    const DiagramNode *node = test < 0 ? NULL : node_of(&planner->graph->circuit->diagrams, test);
    const int position = planner->positions[node ? node->level : otherwise];
    plan.test = node ? node->children : NULL;
    add_plan(planner, position, plan);
    return position;
}

static void plan_cells(Planner *planner) {
    const Graph *graph = planner->graph->graph;
    int *entries = NEW_ARRAY(planner->scope, int, graph->vertex_count);
    for (int cell = 0; cell < graph->vertex_count; cell++)
        entries[cell] = plan_test(planner, planner->graph->tests[cell],
                                  planner->graph->circuit->levels.of_sites[cell],
                                  (Plan){LINK_ENTER, NULL, cell, cell});
    FOR_EACH (const GraphEdge, edge, graph->edges)
        if (min_int(entries[edge->from], entries[edge->to]) >= 0)
            add_plan(planner, max_int(entries[edge->from], entries[edge->to]),
                     (Plan){LINK_JOIN, NULL, edge->from, edge->to});
}

static void plan_lines(Planner *planner) {
    const Graph *graph = planner->graph->graph;
    const Circuit *circuit = planner->graph->circuit;
    const Model *model = circuit->formula->model;
    int *reached = new_filled_ints(planner->scope, graph->vertex_count, LEAF_LEVEL);
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        reached[ends.first] = min_int(reached[ends.first], circuit->levels.of_sites[edge]);
        reached[ends.second] = min_int(reached[ends.second], circuit->levels.of_sites[edge]);
    }
    for (int i = 0; i < graph->edges.count; i++) {
        const GraphEdge edge = graph->edges.items[i];
        plan_test(planner, planner->graph->tests[i], max_int(reached[edge.from], reached[edge.to]),
                  (Plan){LINK_DRAW, NULL, edge.from, edge.to});
    }
}

/* Gives each vertex the number of a slot, and the time at which it leaves. Returns how many slots
 * there are. One is not used again within a position. */
static int number_slots(const Planner *planner, int *slots, int *times) {
    Ints vacant = {0};
    int count = 0, time = 0;
    for (int position = 0; position < planner->length; position++)
        FOR_EACH (const Plan, plan, planner->plans[position]) {
            for (int end = 0; end < 2; end++) {
                int *slot = &slots[end ? plan->second : plan->first];
                if (*slot == NO_SLOT)
                    *slot = vacant.count > 0 ? vacant.items[--vacant.count] : count++;
            }
            if (plan->kind == LINK_LEAVE) {
                PUSH(planner->scope, vacant, slots[plan->first]);
                times[plan->first] = ++time;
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
                      const int *times, Links *links) {
    Scope *scope = planner->scope;
    int *departures = NEW_ARRAY(scope, int, partition->slots + 1);
    for (int position = 0; position < planner->length; position++) {
        check_stop_at(scope, position);
        if (planner->plans[position].count > 0)
            departures = COPY_ARRAY(scope, departures, partition->slots + 1);
        FOR_EACH (const Plan, plan, planner->plans[position]) {
            int widening = -(plan->kind == LINK_LEAVE);
            for (int end = 0; end < 2; end++) {
                const int vertex = end ? plan->second : plan->first;
                widening += departures[slots[vertex] + 1] != times[vertex];
                departures[slots[vertex] + 1] = times[vertex];
            }
            PUSH(scope, links[position],
                 (Link){plan->kind, plan->test, partition, slot_at(partition, slots[plan->first]),
                        slot_at(partition, slots[plan->second]), departures, widening});
        }
    }
}

const Partition *partition_new(Scope *scope, const GraphTests *graph, const int *positions,
                               int length, int first_word, Links *links) {
    const int vertices = graph->graph->vertex_count;
    Planner planner = {scope,
                       graph,
                       positions,
                       length,
                       NEW_ARRAY(scope, Plans, length),
                       new_filled_ints(scope, vertices, -1)};
    (graph->graph->vertices ? plan_cells : plan_lines)(&planner);
    for (int vertex = 0; vertex < vertices; vertex++)
        if (planner.lasts[vertex] >= 0)
            add_plan(&planner, planner.lasts[vertex], (Plan){LINK_LEAVE, NULL, vertex, vertex});
    int *slots = new_filled_ints(scope, vertices, NO_SLOT),
        *times = NEW_ARRAY(scope, int, vertices);
    const int slot_count = number_slots(&planner, slots, times);
    if (slot_count > MOST_SLOTS)
        return NULL;
    const Partition *partition = lay_out(scope, slot_count, first_word);
    add_links(&planner, partition, slots, times, links);
    return partition;
}
