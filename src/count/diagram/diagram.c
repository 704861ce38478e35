#include "count/diagram/circuit.h"

enum { MOST_DEPTH = 4000 };

bool is_shallow(const Diagrams *diagrams, int diagram) {
    if (diagram < 0)
        return true;
    const DiagramNode *node = node_of(diagrams, diagram);
    for (int choice = 0; choice < diagrams->arities[node->level]; choice++)
        if (node->children[choice] >= 0)
            return false;
    return true;
}

/* Takes a level and its children off the stack. */
static int pop_node(Diagrams *diagrams, int start) {
    const int *node = diagrams->stack.items + start, size = diagrams->stack.count - start;
    diagrams->stack.count = start;
    diagrams->steps_left -= 1 + size / 8;
    check_stop_at(diagrams->scope, diagrams->nodes.keys.count);
    for (int i = 2; i < size; i++)
        if (node[i] != node[1])
            return intern(&diagrams->nodes, node, (size_t)size * sizeof *node);
    return node[1];
}

int diagram_branch(Diagrams *diagrams, int level, const int *children) {
    const int start = diagrams->stack.count;
    PUSH(diagrams->scope, diagrams->stack, level);
    for (int choice = 0; choice < diagrams->arities[level]; choice++)
        PUSH(diagrams->scope, diagrams->stack, children[choice]);
    return pop_node(diagrams, start);
}

static int choose(Diagrams *diagrams, int condition, int then, int otherwise, int depth) {
    if (condition == TRUE_DIAGRAM || then == otherwise)
        return then;
    if (depth > MOST_DEPTH)
        diagrams->steps_left = -1;
    if (condition == FALSE_DIAGRAM || diagrams->steps_left < 0)
        return otherwise;
    if (then == TRUE_DIAGRAM && otherwise == FALSE_DIAGRAM)
        return condition;
    const Word key[] = {(Word)condition, (Word)(uint32_t)then << 32 | (uint32_t)otherwise};
    const size_t entry = (size_t)table_intern(&diagrams->cache, key);
    const Word is_known = (Word)1 << 32, known = *table_value(&diagrams->cache, entry);
    if (known)
        return (int)(uint32_t)known;
    check_stop_at(diagrams->scope, (long long)entry);
    const int level = min_int(top_level(diagrams, condition),
                              min_int(top_level(diagrams, then), top_level(diagrams, otherwise)));
    const int start = diagrams->stack.count;
    PUSH(diagrams->scope, diagrams->stack, level);
    for (int choice = 0; choice < diagrams->arities[level]; choice++) {
        const int child = choose(diagrams, diagram_after(diagrams, condition, level, choice),
                                 diagram_after(diagrams, then, level, choice),
                                 diagram_after(diagrams, otherwise, level, choice), depth + 1);
        PUSH(diagrams->scope, diagrams->stack, child);
    }
    const int result = pop_node(diagrams, start);
    if (diagrams->steps_left >= 0)
        *table_value(&diagrams->cache, entry) = is_known | (uint32_t)result;
    return result;
}

int diagram_if(Diagrams *diagrams, int condition, int then, int otherwise) {
    return choose(diagrams, condition, then, otherwise, 0);
}

static void meet_node(Diagrams *diagrams, int diagram, Ints *nodes) {
    if (diagram < 0 || diagrams->visits.items[diagram] == diagrams->traversals)
        return;
    diagrams->visits.items[diagram] = diagrams->traversals;
    PUSH(diagrams->scope, *nodes, diagram);
}

void list_nodes(Diagrams *diagrams, int diagram, Ints *nodes) {
    while (diagrams->visits.count < diagrams->nodes.keys.count)
        PUSH(diagrams->scope, diagrams->visits, 0);
    diagrams->traversals++;
    nodes->count = 0;
    meet_node(diagrams, diagram, nodes);
    for (int i = 0; i < nodes->count; i++) {
        check_stop_at(diagrams->scope, i);
        const DiagramNode *node = node_of(diagrams, nodes->items[i]);
        for (int choice = 0; choice < diagrams->arities[node->level]; choice++)
            meet_node(diagrams, node->children[choice], nodes);
    }
}
