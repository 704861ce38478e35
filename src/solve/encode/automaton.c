/* The support encoding of a decision diagram. A state needs a successor, a predecessor and a value
 * that leads to it, and a value needs a state on each side. By induction just the state that the
 * inputs lead to is true in each layer. Where each state is entered by one value, as in runs, unit
 * propagation on these clauses alone rules out every value that no accepted path has. */
#include "solve/encode/automaton.h"

#include "solve/encode/cardinality.h"

#include <string.h>

enum { END_OF_LIST = -1 };

typedef struct {
    Cnf *cnf;
    const Transitions *layer;
    const int *values, *from, *to; /* literals */
    int to_count;
    /* The transitions into each state, as lists in ascending order. */
    int *first_in, *next_in;
    Ints clause;
    int *marks, mark; /* by state or by value: whether the clause in hand has it */
} Step;

static void begin_clause(Step *step, int literal) {
    step->clause.items[0] = literal;
    step->clause.count = 1;
    step->mark++;
}

static void add_once(Step *step, const int *literals, int index) {
    if (step->marks[index] != step->mark)
        step->clause.items[step->clause.count++] = literals[index];
    step->marks[index] = step->mark;
}

static void end_clause(Step *step) {
    cnf_add(step->cnf, step->clause.items, step->clause.count);
}

/* Returns whether a single value leads to it. */
static bool support_target(Step *step, int target) {
    const int width = step->layer->input->count;
    begin_clause(step, -step->to[target]);
    for (int in = step->first_in[target]; in != END_OF_LIST; in = step->next_in[in])
        add_once(step, step->from, in / width);
    const int sources = step->clause.count - 1;
    if (sources < step->layer->state_count)
        end_clause(step);
    begin_clause(step, -step->to[target]);
    for (int in = step->first_in[target]; in != END_OF_LIST; in = step->next_in[in])
        add_once(step, step->values, in % width);
    const int values = step->clause.count - 1;
    if (values < width)
        end_clause(step);
    for (int in = step->first_in[target]; in != END_OF_LIST && values > 1;) {
        const int source = in / width;
        begin_clause(step, -step->to[target]);
        for (; in != END_OF_LIST && in / width == source; in = step->next_in[in])
            add_once(step, step->values, in % width);
        step->clause.items[step->clause.count++] = -step->from[source];
        if (step->clause.count - 2 < values)
            end_clause(step);
    }
    return values == 1;
}

static void support_source(Step *step, int source, bool with_transitions) {
    const int width = step->layer->input->count, *next = &step->layer->next[source * width];
    begin_clause(step, -step->from[source]);
    for (int i = 0; i < width; i++)
        if (next[i] != REJECTED)
            add_once(step, step->to, next[i]);
    end_clause(step);
    for (int i = 0; i < width && with_transitions; i++)
        if (next[i] != REJECTED)
            CLAUSE(step->cnf, -step->from[source], -step->values[i], step->to[next[i]]);
}

static void support_value(Step *step, int value) {
    const int width = step->layer->input->count, *next = step->layer->next + value;
    begin_clause(step, -step->values[value]);
    for (int source = 0; source < step->layer->state_count; source++)
        if (next[source * width] != REJECTED)
            add_once(step, step->from, source);
    if (step->clause.count <= step->layer->state_count)
        end_clause(step);
    begin_clause(step, -step->values[value]);
    for (int source = 0; source < step->layer->state_count; source++)
        if (next[source * width] != REJECTED)
            add_once(step, step->to, next[source * width]);
    if (step->clause.count <= step->to_count)
        end_clause(step);
}

static void encode_layer(Step *step) {
    const Transitions *layer = step->layer;
    const int width = layer->input->count;
    for (int target = 0; target < step->to_count; target++)
        step->first_in[target] = END_OF_LIST;
    for (int in = layer->state_count * width - 1; in >= 0; in--)
        if (layer->next[in] != REJECTED) {
            step->next_in[in] = step->first_in[layer->next[in]];
            step->first_in[layer->next[in]] = in;
        }
    bool values_tell = true;
    for (int target = 0; target < step->to_count; target++)
        values_tell &= support_target(step, target);
    for (int source = 0; source < layer->state_count; source++)
        support_source(step, source, !values_tell);
    for (int value = 0; value < width; value++)
        support_value(step, value);
}

/* A state that only one transition enters, from a sure state or by a sure value, needs no variable
 * of its own. If all of a layer's are such, it returns true, and only rejections need clauses. */
static bool borrow_states(Step *step, int *to) {
    const Transitions *layer = step->layer;
    const int width = layer->input->count, count = layer->state_count * width;
    int live = 0;
    for (int in = 0; in < count; in++)
        live += layer->next[in] != REJECTED;
    if (live != step->to_count || (width > 1 && layer->state_count > 1))
        return false;
    for (int in = 0; in < count; in++) {
        const int literal = width > 1 ? step->values[in] : step->from[in];
        if (layer->next[in] == REJECTED)
            CLAUSE(step->cnf, -literal);
        else
            to[layer->next[in]] = live == 1 ? TRUE_LITERAL : literal;
    }
    return true;
}

static void new_states(Cnf *cnf, int *states, int count) {
    for (int i = 0; i < count; i++)
        states[i] = count == 1        ? TRUE_LITERAL
                    : count == 2 && i ? -states[0]
                                      : cnf_new_variable(cnf);
}

void encode_automaton(Encoding *encoding, const Automaton *automaton, const int *inputs) {
    int most = automaton->end_count;
    for (int i = 0; i < automaton->layer_count; i++)
        most = max_int(most, automaton->layers[i].state_count * automaton->layers[i].input->count);
    int *room = NEW_ARRAY(encoding->cnf->scope, int, 6 * (size_t)most + 2);
    int *from = room, *to = from + most;
    Step step = {.cnf = encoding->cnf, .values = inputs, .first_in = to + most};
    step.next_in = step.first_in + most;
    step.marks = step.next_in + most;
    step.clause.items = step.marks + most;
    from[0] = TRUE_LITERAL;
    for (int i = 0; i < automaton->layer_count; i++) {
        step.layer = &automaton->layers[i];
        step.from = from;
        step.to = to;
        step.to_count =
            i + 1 < automaton->layer_count ? step.layer[1].state_count : automaton->end_count;
        if (!borrow_states(&step, to)) {
            new_states(step.cnf, to, step.to_count);
            encode_layer(&step);
        }
        step.values += step.layer->input->count;
        memcpy(from, to, (size_t)step.to_count * sizeof *to);
    }
    for (int i = 0; automaton->ends && i < automaton->end_count; i++)
        encoding->literals.items[automaton->ends[i]] = from[i];
    if (automaton->end_count > 2)
        encode_cardinality(step.cnf, encoding->methods,
                           (Cardinality){from, automaton->end_count, 1, 1, TRUE_LITERAL});
    scope_release(encoding->cnf->scope, room, (6 * (size_t)most + 2) * sizeof *room);
}

void encode_automaton_primitive(Encoding *encoding, const Primitive *primitive) {
    const Automaton *automaton = primitive->automaton;
    Scope *scope = encoding->cnf->scope;
    Ints inputs = {0};
    for (int i = 0; i < automaton->layer_count; i++) {
        const Number *input = automaton->layers[i].input;
        for (int j = 0; j < input->count; j++)
            PUSH(scope, inputs, encoded_literal(encoding, input->alternatives[j].literal));
    }
    encode_automaton(encoding, automaton, inputs.items);
    scope_release(scope, inputs.items, (size_t)inputs.capacity * sizeof(int));
}
