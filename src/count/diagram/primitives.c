/* A clause, and a sum with its partial sums as states, are automata too. An automaton's diagram is
 * built from its last layer back to its first. */
#include "count/diagram/circuit.h"

#include <stdlib.h>

/* A diagram is small if it takes no more than this, and so much for each of its transitions. */
enum { SPARE_STEPS = 512, STEPS_PER_TRANSITION = 8 };

/* A partial sum that can no longer miss the bounds. */
static const long long SAFE = LLONG_MAX;

typedef struct {
    Addend addend;
    int level, index; /* by which they are sorted */
} PlacedAddend;

static int earlier_first(const void *a, const void *b) {
    const PlacedAddend *one = a, *other = b;
    return one->level != other->level ? (one->level > other->level) - (one->level < other->level)
                                      : one->index - other->index;
}

static Range addend_range(const Addend *addend) {
    const Number *number = addend->number;
    const long long first = addend->coefficient * number->alternatives[0].value;
    const long long last = addend->coefficient * number->alternatives[number->count - 1].value;
    return first < last ? (Range){first, last} : (Range){last, first};
}

static PlacedAddend *sort_addends(Scope *scope, Circuit *circuit, const LinearBound *linear) {
    PlacedAddend *placed = NEW_ARRAY(scope, PlacedAddend, linear->count);
    for (int i = 0; i < linear->count; i++) {
        const Number *number = linear->addends[i].number;
        placed[i] = (PlacedAddend){linear->addends[i], LEAF_LEVEL, i};
        for (int j = 1; j < number->count; j++) {
            const int test = literal_diagram(circuit, number->alternatives[j].literal);
            placed[i].level = min_int(placed[i].level, top_level(&circuit->diagrams, test));
        }
    }
    qsort(placed, (size_t)linear->count, sizeof *placed, earlier_first);
    return placed;
}

/* `rest` is what the later addends can come to. */
static int state_of_sum(Table *states, long long sum, Range rest, Range bounds) {
    if (sum != SAFE && (sum + rest.least > bounds.most || sum + rest.most < bounds.least))
        return REJECTED;
    const bool is_safe =
        sum == SAFE || (sum + rest.least >= bounds.least && sum + rest.most <= bounds.most);
    return table_intern(states, &(Word){(Word)(is_safe ? SAFE : sum)});
}

static Automaton sum_automaton(Scope *scope, Circuit *circuit, const LinearBound *linear) {
    const PlacedAddend *placed = sort_addends(scope, circuit, linear);
    Transitions *layers = NEW_ARRAY(scope, Transitions, linear->count);
    Range rest = {0, 0};
    for (int i = 0; i < linear->count; i++) {
        const Range range = addend_range(&placed[i].addend);
        rest = (Range){rest.least + range.least, rest.most + range.most};
    }
    Table sums = table_new(scope, 1, 0);
    state_of_sum(&sums, 0, rest, linear->bounds);
    for (int i = 0; i < linear->count && !is_too_large(circuit); i++) {
        const Addend *addend = &placed[i].addend;
        const Range range = addend_range(addend);
        rest = (Range){rest.least - range.least, rest.most - range.most};
        const size_t count = (size_t)addend->number->count, size = sums.count * count;
        circuit->diagrams.steps_left -= (long long)size / 2;
        if (is_too_large(circuit))
            break;
        Table later = table_new(scope, 1, 0);
        int *next = NEW_ARRAY(scope, int, size);
        for (size_t j = 0; j < size; j++) {
            const long long sum = (long long)*table_key(&sums, j / count);
            const long long part =
                addend->coefficient * addend->number->alternatives[j % count].value;
            next[j] = state_of_sum(&later, sum == SAFE ? SAFE : sum + part, rest, linear->bounds);
        }
        check_stop(scope);
        layers[i] = (Transitions){addend->number, (int)sums.count, next};
        table_release(&sums);
        sums = later;
    }
    return (Automaton){layers, linear->count, (int)sums.count, NULL};
}

/* Whether it ends in a state that defines `variable`, or in any if it defines none. */
static int automaton_diagram(Scope *scope, Circuit *circuit, const Automaton *automaton,
                             int variable) {
    int *later = NEW_ARRAY(scope, int, automaton->end_count), later_count = automaton->end_count;
    for (int state = 0; state < later_count; state++)
        later[state] = leaf_of(!automaton->ends || automaton->ends[state] == variable);
    for (int i = automaton->layer_count - 1; i >= 0 && !is_too_large(circuit); i--) {
        const Transitions *layer = &automaton->layers[i];
        const int input = number_diagram(circuit, layer->input), count = layer->input->count;
        int *states = NEW_ARRAY(scope, int, layer->state_count);
        int *outcomes = NEW_ARRAY(scope, int, count);
        for (int state = 0; state < layer->state_count && !is_too_large(circuit); state++) {
            for (int j = 0; j < count; j++) {
                const int next = layer->next[state * count + j];
                outcomes[j] = next == REJECTED ? FALSE_DIAGRAM : later[next];
            }
            states[state] = diagram_switch(circuit, layer->input, input, outcomes);
        }
        later = states;
        later_count = layer->state_count;
    }
    return later_count > 0 && !is_too_large(circuit) ? later[0] : FALSE_DIAGRAM;
}

static int clause_diagram(Scope *scope, Circuit *circuit, const Ints *clause) {
    PlacedAddend *placed = NEW_ARRAY(scope, PlacedAddend, clause->count);
    for (int i = 0; i < clause->count; i++) {
        const int test = literal_diagram(circuit, clause->items[i]);
        placed[i] = (PlacedAddend){.level = top_level(&circuit->diagrams, test), .index = i};
    }
    qsort(placed, (size_t)clause->count, sizeof *placed, earlier_first);
    int any = FALSE_DIAGRAM;
    for (int i = clause->count - 1; i >= 0; i--)
        any =
            diagram_if(&circuit->diagrams, literal_diagram(circuit, clause->items[placed[i].index]),
                       TRUE_DIAGRAM, any);
    return any;
}

/* `automaton` stands for the primitive, unless that is a clause. */
static int gate_diagram(Scope *scope, Circuit *circuit, const Primitive *primitive,
                        const Automaton *automaton, int output) {
    const int holds = primitive->kind == PRIMITIVE_CLAUSE
                          ? clause_diagram(scope, circuit, &primitive->clause)
                          : automaton_diagram(scope, circuit, automaton, output);
    if (output || primitive->kind == PRIMITIVE_AUTOMATON)
        return holds;
    return diagram_if(&circuit->diagrams, literal_diagram(circuit, primitive->guard), holds,
                      TRUE_DIAGRAM);
}

/* One diagram for all that lies along a strip could come to a constant on this length alone, as
 * where the ends must agree and each step adds 1 modulo 7. */
static void cut_if_long(Circuit *circuit, Ints inputs) {
    const int first_defined = circuit->formula->first_defined;
    int first = LEAF_LEVEL, last = 0;
    FOR_EACH (const int, input, inputs) {
        const int top = top_level(&circuit->diagrams, literal_diagram(circuit, *input));
        first = min_int(first, top);
        last = max_int(last, abs(*input) < first_defined
                                 ? top
                                 : circuit->levels.of_variables[abs(*input) - first_defined]);
    }
    for (int i = 0; i < inputs.count && last - first >= circuit->levels.count / 2; i++)
        shallow_literal(circuit, inputs.items[i]);
}

/* `output` is the variable that is being defined, or 0. */
static int compile(Circuit *circuit, const Primitive *primitive, int output) {
    Scope *scope = scope_open(circuit->scope);
    Automaton automaton = {0};
    Ints inputs = {0};
    list_inputs(scope, primitive, &inputs);
    if (circuit->is_strip)
        cut_if_long(circuit, inputs);
    if (primitive->kind == PRIMITIVE_LINEAR)
        automaton = sum_automaton(scope, circuit, &primitive->linear);
    else if (primitive->kind == PRIMITIVE_AUTOMATON)
        automaton = *primitive->automaton;
    long long *left = &circuit->diagrams.steps_left, transitions = inputs.count;
    for (int i = 0; i < automaton.layer_count && *left >= 0; i++)
        transitions += automaton.layers[i].state_count * automaton.layers[i].input->count;
    const long long small = SPARE_STEPS + STEPS_PER_TRANSITION * transitions;
    const long long reserve = *left > small ? *left - small : 0;
    *left -= reserve;
    int diagram = gate_diagram(scope, circuit, primitive, &automaton, output);
    const bool overflowed = is_too_large(circuit);
    *left += reserve;
    if (overflowed && !is_too_large(circuit)) {
        FOR_EACH (const int, input, inputs)
            shallow_literal(circuit, *input);
        if (primitive->kind == PRIMITIVE_LINEAR)
            automaton = sum_automaton(scope, circuit, &primitive->linear);
        diagram = gate_diagram(scope, circuit, primitive, &automaton, output);
    }
    scope_close(scope);
    return diagram;
}

void add_definitions(Circuit *circuit) {
    const Formula *formula = circuit->formula;
    Ints outputs = {0};
    for (int i = 0; i < formula->primitives.count && !is_too_large(circuit); i++) {
        list_outputs(circuit->scope, &formula->primitives.items[i], &outputs);
        FOR_EACH (const int, output, outputs)
            if (circuit->variables[*output - formula->first_defined] == FALSE_DIAGRAM)
                circuit->variables[*output - formula->first_defined] =
                    compile(circuit, &formula->primitives.items[i], *output);
    }
}

void add_requirements(Circuit *circuit) {
    const Formula *formula = circuit->formula;
    for (int i = 0; i < formula->primitives.count && !is_too_large(circuit); i++) {
        const Primitive *primitive = &formula->primitives.items[i];
        if (primitive->defines || !(PRIMITIVE_BIT(primitive->kind) & CIRCUIT_KINDS) ||
            (circuit->tracks && circuit->tracks->is_covered[i]) ||
            (primitive->kind == PRIMITIVE_AUTOMATON && primitive->automaton->ends))
            continue;
        const int diagram = compile(circuit, primitive, 0);
        PUSH(circuit->scope, circuit->required, diagram);
    }
}
