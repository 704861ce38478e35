#include "count/diagram/circuit.h"

#include <math.h>
#include <stdlib.h>

/* Some seconds, and some hundreds of megabytes. */
enum { MOST_STEPS = 8000000 };

Circuit *circuit_new(Scope *scope, const Formula *formula, const int *order) {
    Circuit *circuit = NEW(scope, Circuit);
    const Levels levels = levels_new(scope, formula, order);
    *circuit = (Circuit){scope,
                         formula,
                         levels,
                         diagrams_new(scope, levels.arities, MOST_STEPS),
                         new_filled_ints(scope, formula->definitions.count, FALSE_DIAGRAM),
                         NEW_ARRAY(scope, bool, levels.count),
                         {0},
                         {0}};
    return circuit;
}

static int *room_for_children(Circuit *circuit, int level) {
    RESERVE(circuit->scope, circuit->children, circuit->levels.arities[level]);
    return circuit->children.items;
}

static int negation(Circuit *circuit, int condition) {
    return diagram_if(&circuit->diagrams, condition, FALSE_DIAGRAM, TRUE_DIAGRAM);
}

int literal_diagram(Circuit *circuit, int literal) {
    const Formula *formula = circuit->formula;
    if (is_constant(literal))
        return leaf_of(literal == TRUE_LITERAL);
    if (abs(literal) >= formula->first_defined) {
        const int diagram = circuit->variables[abs(literal) - formula->first_defined];
        return literal > 0 ? diagram : negation(circuit, diagram);
    }
    const SiteSymbol meaning = variable_meaning(formula, abs(literal));
    const int level = circuit->levels.of_sites[meaning.site];
    int *children = room_for_children(circuit, level);
    for (int choice = 0; choice < circuit->levels.arities[level]; choice++)
        children[choice] =
            leaf_of((circuit->levels.symbols[level][choice] == meaning.symbol) == (literal > 0));
    return diagram_branch(&circuit->diagrams, level, children);
}

int shallow_literal(Circuit *circuit, int literal) {
    const int index = abs(literal) - circuit->formula->first_defined;
    if (!is_constant(literal) && index >= 0 &&
        !is_shallow(&circuit->diagrams, circuit->variables[index])) {
        const int level = circuit->levels.of_variables[index];
        const int own =
            diagram_branch(&circuit->diagrams, level, (const int[]){FALSE_DIAGRAM, TRUE_DIAGRAM});
        const int agrees =
            diagram_if(&circuit->diagrams, circuit->variables[index], own, negation(circuit, own));
        PUSH(circuit->scope, circuit->required, agrees);
        circuit->variables[index] = own;
        circuit->is_cut[level] = true;
    }
    return literal_diagram(circuit, literal);
}

int number_diagram(Circuit *circuit, const Number *number) {
    int diagram = leaf_of(0);
    for (int i = 1; i < number->count; i++)
        diagram = diagram_if(&circuit->diagrams,
                             literal_diagram(circuit, number->alternatives[i].literal), leaf_of(i),
                             diagram);
    return diagram;
}

int diagram_switch(Circuit *circuit, const Number *number, int diagram, const int *outcomes) {
    Diagrams *diagrams = &circuit->diagrams;
    if (diagram < 0)
        return outcomes[leaf_number(diagram)];
    const int level = top_level(diagrams, diagram);
    bool comes_first = is_shallow(diagrams, diagram);
    for (int i = 0; comes_first && i < number->count; i++)
        comes_first = level < top_level(diagrams, outcomes[i]);
    if (comes_first) {
        int *children = room_for_children(circuit, level);
        for (int choice = 0; choice < diagrams->arities[level]; choice++)
            children[choice] = outcomes[leaf_number(node_of(diagrams, diagram)->children[choice])];
        return diagram_branch(diagrams, level, children);
    }
    int result = outcomes[0];
    for (int i = 1; i < number->count; i++)
        result = diagram_if(diagrams, literal_diagram(circuit, number->alternatives[i].literal),
                            outcomes[i], result);
    return result;
}

/* The diagram is shallow, and `values` has one for each of its leaves. */
static void add_gains(Circuit *circuit, Gains *gains, int diagram, const long long *values) {
    if (diagram < 0) {
        gains->constant += values[leaf_number(diagram)];
        return;
    }
    const DiagramNode *node = node_of(&circuit->diagrams, diagram);
    const int arity = circuit->levels.arities[node->level];
    if (!gains->gains[node->level])
        gains->gains[node->level] = NEW_ARRAY(circuit->scope, long long, arity);
    for (int choice = 0; choice < arity; choice++)
        gains->gains[node->level][choice] += values[leaf_number(node->children[choice])];
}

static void add_addend(Circuit *circuit, Gains *gains, const Addend *addend) {
    const Number *number = addend->number;
    long long *values = NEW_ARRAY(circuit->scope, long long, number->count);
    for (int i = 0; i < number->count; i++)
        values[i] = addend->coefficient * number->alternatives[i].value;
    const int diagram = number_diagram(circuit, number);
    if (is_shallow(&circuit->diagrams, diagram)) {
        add_gains(circuit, gains, diagram, values);
        return;
    }
    gains->constant += values[0];
    for (int i = 1; i < number->count; i++) {
        const int test = shallow_literal(circuit, number->alternatives[i].literal);
        if (!is_too_large(circuit))
            add_gains(circuit, gains, test, (const long long[]){0, values[i] - values[0]});
    }
}

/* Above any partial sum of the gains. */
static double reach_of(const Linear *linear) {
    double reach = fabs((double)linear->constant);
    FOR_EACH (const Addend, addend, linear->addends)
        for (int i = 0; i < addend->number->count; i++)
            reach += fabs((double)addend->coefficient) * addend->number->count *
                     fabs((double)addend->number->alternatives[i].value);
    return reach;
}

Gains gains_of(Circuit *circuit, const Linear *linear) {
    Gains gains = {linear->constant, NEW_ARRAY(circuit->scope, long long *, circuit->levels.count)};
    if (reach_of(linear) > 0x1p60)
        circuit->diagrams.steps_left = -1;
    for (int i = 0; i < linear->addends.count && !is_too_large(circuit); i++)
        add_addend(circuit, &gains, &linear->addends.items[i]);
    for (int level = 0; level < circuit->levels.count; level++) {
        long long *row = gains.gains[level], least = LLONG_MAX;
        for (int choice = 0; row && choice < circuit->levels.arities[level]; choice++)
            least = row[choice] < least ? row[choice] : least;
        for (int choice = 0; row && choice < circuit->levels.arities[level]; choice++)
            row[choice] -= least;
        gains.constant += row ? least : 0;
    }
    return gains;
}
