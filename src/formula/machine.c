/* A pass forwards finds the states that can be reached. A pass backwards merges those whose futures
 * are alike, and drops those that have none. */
#include "formula/machine.h"

#include <string.h>

/* About how many literals a transition costs. */
enum { TRANSITION_SIZE = 8 };

typedef struct {
    Scope *scope, *scratch;
    const Machine *machine;
    Transitions *reached, *layers;
    Table states;   /* of the latest layer */
    Table outcomes; /* of the end states */
    long long size;
} Builder;

static void reach_states(Builder *builder, const Model *model) {
    const Machine *machine = builder->machine;
    Table next = builder->states;
    table_intern(&builder->states, &(Word){(Word)machine->start});
    for (int place = 0; place < machine->input_count; place++) {
        const Number *input = machine->inputs[place];
        const int state_count = (int)builder->states.count;
        builder->size += (long long)state_count * input->count * TRANSITION_SIZE;
        require_formula_size(builder->scope, model, builder->size);
        int *targets = NEW_ARRAY(builder->scratch, int, state_count * input->count);
        builder->reached[place] = (Transitions){input, state_count, targets};
        table_reset(&next, 1, 0, (size_t)state_count);
        for (int i = 0; i < state_count; i++) {
            check_stop_at(builder->scope, (long long)place + i);
            const long long state = (long long)*table_key(&builder->states, (size_t)i);
            for (int j = 0; j < input->count; j++) {
                const long long target =
                    state == DEAD_STATE
                        ? state
                        : machine->step(machine->data, place, state, input->alternatives[j].value);
                *targets++ = table_intern(&next, &(Word){(Word)target});
            }
        }
        const Table passed = builder->states;
        builder->states = next;
        next = passed;
    }
}

static int *classify_ends(Builder *builder, bool must_accept) {
    const Machine *machine = builder->machine;
    int *classes = NEW_ARRAY(builder->scratch, int, builder->states.count);
    for (size_t i = 0; i < builder->states.count; i++) {
        const long long state = (long long)*table_key(&builder->states, i);
        const long long outcome = state == DEAD_STATE ? 0
                                  : machine->outcome  ? machine->outcome(machine->data, state)
                                                      : state;
        classes[i] = must_accept && !outcome
                         ? REJECTED
                         : table_intern(&builder->outcomes, &(Word){(Word)outcome});
    }
    return classes;
}

/* Takes the classes of the next layer's states, and returns those of this one's. */
static int *merge_layer(Builder *builder, int place, const int *later) {
    const Transitions *reached = &builder->reached[place];
    const int width = reached->input->count, words = (width + 1) / 2;
    const size_t row_size = (size_t)width * sizeof(int);
    Table *rows = &builder->states;
    table_reset(rows, words, 0, (size_t)reached->state_count);
    int *classes = NEW_ARRAY(builder->scratch, int, reached->state_count + width);
    int *row = classes + reached->state_count;
    Word *key = NEW_ARRAY(builder->scratch, Word, words);
    for (int state = 0; state < reached->state_count; state++) {
        check_stop_at(builder->scope, (long long)place + state);
        bool is_live = false;
        for (int i = 0; i < width; i++) {
            row[i] = later[reached->next[state * width + i]];
            is_live |= row[i] != REJECTED;
        }
        memcpy(key, row, row_size);
        classes[state] = is_live ? table_intern(rows, key) : REJECTED;
    }
    int *next = scope_allocate(builder->scope, rows->count, row_size);
    for (size_t i = 0; i < rows->count; i++)
        memcpy(next + i * (size_t)width, table_key(rows, i), row_size);
    builder->layers[place] = (Transitions){reached->input, (int)rows->count, next};
    return classes;
}

/* The caller closes the scratch scope. */
static Automaton *build(Builder *builder, const Model *model, bool must_accept) {
    const int count = builder->machine->input_count;
    builder->scratch = scope_open(builder->scope);
    builder->reached = NEW_ARRAY(builder->scratch, Transitions, count);
    builder->layers = NEW_ARRAY(builder->scope, Transitions, count);
    builder->states = builder->outcomes = table_new(builder->scratch, 1, 0);
    reach_states(builder, model);
    const int *classes = classify_ends(builder, must_accept);
    if (builder->outcomes.count == 0)
        return NULL;
    for (int place = count - 1; place >= 0; place--)
        classes = merge_layer(builder, place, classes);
    Automaton *automaton = NEW(builder->scope, Automaton);
    *automaton = (Automaton){builder->layers, count, (int)builder->outcomes.count, NULL};
    return automaton;
}

const Automaton *accepting_automaton(Scope *scope, const Model *model, const Machine *machine) {
    Builder builder = {.scope = scope, .machine = machine};
    const Automaton *automaton = build(&builder, model, true);
    scope_close(builder.scratch);
    return automaton;
}

static void add_automaton(Lowering *lowering, const Automaton *automaton) {
    long long size = 0;
    for (int i = 0; i < automaton->layer_count; i++)
        size += (long long)automaton->layers[i].state_count * automaton->layers[i].input->count;
    add_primitive(lowering,
                  (Primitive){PRIMITIVE_AUTOMATON, 0, TRUE_LITERAL, automaton->ends != NULL,
                              .automaton = automaton},
                  size * TRANSITION_SIZE);
}

/* Where only one input matters, its own literals serve. */
static const Number *follow_single_input(Lowering *lowering, const Builder *builder) {
    const Transitions *open = NULL;
    for (int place = 0; place < builder->machine->input_count; place++) {
        if (builder->layers[place].input->count > 1 && open)
            return NULL;
        open = builder->layers[place].input->count > 1 ? &builder->layers[place] : open;
    }
    if (!open)
        return NULL;
    Alternative *alternatives =
        COPY_ARRAY(builder->scratch, open->input->alternatives, open->input->count);
    for (int i = 0; i < open->input->count; i++) {
        int state = open->next[i];
        for (const Transitions *layer = open + 1;
             layer < builder->layers + builder->machine->input_count; layer++)
            state = layer->next[state];
        alternatives[i].value = (long long)*table_key(&builder->outcomes, (size_t)state);
    }
    return number_of(lowering, alternatives, open->input->count);
}

static const Number *define_ends(Lowering *lowering, const Builder *builder, Automaton *automaton) {
    const int count = automaton->end_count;
    int *ends = NEW_ARRAY(lowering->scope, int, count);
    Alternative *alternatives = NEW_ARRAY(builder->scratch, Alternative, count);
    for (int i = 0; i < count; i++) {
        ends[i] = count > 1 ? new_defined_variable(lowering) : TRUE_LITERAL;
        alternatives[i] =
            (Alternative){(long long)*table_key(&builder->outcomes, (size_t)i), ends[i]};
    }
    automaton->ends = ends;
    if (count > 1)
        add_automaton(lowering, automaton);
    return number_of(lowering, alternatives, count);
}

const Number *machine_result(Lowering *lowering, const Machine *machine) {
    Builder builder = {.scope = lowering->scope, .machine = machine};
    Automaton *automaton = build(&builder, lowering->model, false);
    const Number *result = follow_single_input(lowering, &builder);
    if (!result)
        result = define_ends(lowering, &builder, automaton);
    scope_close(builder.scratch);
    return result;
}

int define_accepted(Lowering *lowering, const Machine *machine) {
    const Number *result = machine_result(lowering, machine);
    const Alternative *last = &result->alternatives[result->count - 1];
    return last->value ? last->literal : FALSE_LITERAL;
}

void require_accepted(Lowering *lowering, int guard, const Machine *machine) {
    if (guard != TRUE_LITERAL) {
        require_clause(lowering, guard, &(int){define_accepted(lowering, machine)}, 1);
        return;
    }
    const Automaton *automaton = accepting_automaton(lowering->scope, lowering->model, machine);
    if (automaton)
        add_automaton(lowering, automaton);
    else
        require_clause(lowering, guard, NULL, 0);
}

typedef struct {
    const Linear *sum;
    SumFunction function;
} Adding;

static long long add_next(const void *data, int place, long long so_far, long long value) {
    const Adding *adding = data;
    const long long sum = so_far + adding->sum->addends.items[place].coefficient * value;
    const long long period = adding->function.period;
    return period ? sum % period + (sum % period < 0 ? period : 0) : sum;
}

static long long apply_function(const void *data, long long sum) {
    const SumFunction *function = &((const Adding *)data)->function;
    return function->apply ? function->apply(function->data, sum) : sum;
}

const Number *function_of_sum(Lowering *lowering, const Linear *sum, SumFunction function) {
    const int count = sum->addends.count;
    if (count == 1 && !function.apply && !sum->constant && sum->addends.items->coefficient == 1)
        return sum->addends.items->number;
    const Number **inputs = NEW_ARRAY(lowering->scope, const Number *, count);
    for (int i = 0; i < count; i++)
        inputs[i] = sum->addends.items[i].number;
    const Adding adding = {sum, function};
    return machine_result(
        lowering, &(Machine){inputs, count, sum->constant, add_next, apply_function, &adding});
}
