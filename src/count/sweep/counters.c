/* Each tally that the givens leave open is a counter. */
#include "count/sweep/walk.h"

#include <math.h>

enum { NO_CONDITION = -1 };

/* A literal says that the cell at a position of the walk holds a symbol: position * symbols +
 * symbol. */
typedef struct {
    Scope *scope;
    Walk *walk;
    int symbols;
    Ints *excluders; /* for each literal, earlier ones that rule it out; null until needed */
    Ints members;
} CounterPlan;

static void add_event(CounterPlan *plan, int literal, Event event) {
    Walk *walk = plan->walk;
    event.target = walk->registers.count - 1;
    event.symbol = literal % plan->symbols;
    PUSH(plan->scope, walk->visits[literal / plan->symbols].events, event);
}

/* `members` are ascending literals. */
static void add_counter(CounterPlan *plan, Ints members, Bounds bounds, int condition) {
    Register counter = {.least = bounds.least, .most = bounds.most};
    counter.top = bounds.most < members.count ? bounds.most : bounds.least;
    counter.conditional = condition != NO_CONDITION;
    counter.bits = max_int(1, bit_length((Word)counter.top + counter.conditional));
    counter.events_left = members.count + counter.conditional;
    counter.word = NO_WORD;
    PUSH(plan->scope, plan->walk->registers, counter);
    const int first = members.count > 0 ? members.items[0] : condition;
    const int last = members.count > 0 ? members.items[members.count - 1] : condition;
    const double width = counter.top > 0 ? log2(counter.top + 1 + counter.conditional) : 1;
    Visit *visits = plan->walk->visits;
    visits[(counter.conditional ? min_int(first, condition) : first) / plan->symbols].widening +=
        width;
    visits[max_int(last, condition) / plan->symbols].widening -= width;
    int after_condition = 0;
    for (int i = 0; i < members.count; i++) {
        const int member = members.items[i];
        after_condition += member > condition;
        add_event(plan, member,
                  (Event){.condition_to_come = member < condition,
                          .cells_to_come = members.count - 1 - i});
    }
    if (counter.conditional)
        add_event(plan, condition, (Event){.is_condition = true, .cells_to_come = after_condition});
}

/* All the reasons to rule out one literal share one bit, so states that differ only in the reason
 * become one. */
static void add_exclusions(CounterPlan *plan, int condition) {
    if (!plan->excluders)
        plan->excluders = NEW_ARRAY(plan->scope, Ints, plan->walk->length * plan->symbols);
    FOR_EACH (const int, member, plan->members)
        PUSH(plan->scope, plan->excluders[max_int(*member, condition)],
             min_int(*member, condition));
}

static void count_exclusions(CounterPlan *plan) {
    for (int literal = 0; literal < plan->walk->length * plan->symbols; literal++) {
        check_stop_at(plan->scope, (long long)literal);
        Ints earlier = plan->excluders[literal];
        if (earlier.count == 0)
            continue;
        sort_distinct(&earlier);
        add_counter(plan, earlier, (Bounds){0, 0}, literal);
    }
}

static void add_tally(CounterPlan *plan, const Tally *tally) {
    const int condition =
        tally->when_cell == ALWAYS
            ? NO_CONDITION
            : plan->walk->positions[tally->when_cell] * plan->symbols + tally->when_symbol;
    plan->members.count = 0;
    for (int i = 0; i < tally->size; i++)
        PUSH(plan->scope, plan->members,
             plan->walk->positions[tally->cells[i]] * plan->symbols + tally->symbol);
    sort_ints(plan->members.items, plan->members.count);
    const Bounds bounds = {tally->least, tally->most};
    if (condition != NO_CONDITION && bounds.most == 0)
        add_exclusions(plan, condition);
    else
        add_counter(plan, plan->members, bounds, condition);
}

void add_tallies(Walk *walk, const Tallies *tallies) {
    CounterPlan plan = {walk->scope, walk, walk->problem->model->symbols.count, NULL, {0}};
    for (int i = 0; i < tallies->count; i++) {
        check_stop_at(walk->scope, 4LL * i + 3);
        add_tally(&plan, &tallies->items[i]);
    }
    if (plan.excluders)
        count_exclusions(&plan);
}

/* The counter's value once it stands at `count`. Counts that can no longer fail share a value. */
static int value_for(const Register *counter, const Event *event, int count) {
    const int special = counter->top + 1;
    if (count > counter->most || count + event->cells_to_come < counter->least)
        return event->condition_to_come ? special : BROKEN;
    if (count < counter->least || count + event->cells_to_come > counter->most)
        return count;
    return counter->conditional && !event->condition_to_come ? special : counter->least;
}

static int next_value(const Register *counter, const Event *event, int value, bool hit) {
    const bool is_special = value > counter->top;
    if (!event->is_condition)
        return is_special ? value : value_for(counter, event, value + hit);
    if (!hit)
        return counter->top + 1;
    return is_special ? BROKEN : value_for(counter, event, value);
}

const int *tally_flips(Scope *scope, const Register *counter, const Event *event, bool hit) {
    const int values = counter->top + 1 + counter->conditional;
    const bool is_last = event->cells_to_come == 0 && !event->condition_to_come;
    int *flips = NEW_ARRAY(scope, int, values);
    for (int value = 0; value < values; value++) {
        const int next = next_value(counter, event, value, hit);
        flips[value] = next == BROKEN ? BROKEN : value ^ (is_last ? 0 : next);
    }
    return flips;
}
