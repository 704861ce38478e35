/* A walk's registers: a counter for each tally that the givens leave open, and one for each cluster
 * of diagrams; and the look-up tables that take them through a visit. */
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

static Register counter_within(Bounds bounds, int cells) {
    return (Register){bounds.least, bounds.most,
                      .top = bounds.most < cells ? bounds.most : bounds.least};
}

/* `members` are ascending literals. */
static void add_counter(CounterPlan *plan, Ints members, Bounds bounds, int condition) {
    const int cells = members.count;
    Register counter = counter_within(bounds, cells);
    const Register others =
        counter_within((Bounds){cells - min_int(bounds.most, cells), cells - bounds.least}, cells);
    if (others.top >= 0 && others.top < counter.top) {
        counter = others;
        counter.counts_others = true;
    }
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
    if (bounds.least > bounds.most && condition == NO_CONDITION)
        plan->walk->visits[0].choices = 0;
    else if (bounds.least > bounds.most)
        add_counter(plan, (Ints){0}, (Bounds){1, 0}, condition);
    else if (condition != NO_CONDITION && bounds.most == 0)
        add_exclusions(plan, condition);
    else
        add_counter(plan, plan->members, bounds, condition);
}

static void add_tallies(Walk *walk, const Tallies *tallies) {
    CounterPlan plan = {walk->scope, walk, walk->problem->model->symbols.count, NULL, {0}};
    for (int i = 0; i < tallies->count; i++) {
        check_stop_at(walk->scope, 4LL * i + 3);
        add_tally(&plan, &tallies->items[i]);
    }
    for (int literal = 0; plan.excluders && literal < walk->length * plan.symbols; literal++) {
        check_stop_at(walk->scope, literal);
        sort_distinct(&plan.excluders[literal]);
        if (plan.excluders[literal].count > 0)
            add_counter(&plan, plan.excluders[literal], (Bounds){0, 0}, literal);
    }
}

/* A diagram's register holds the node at which the choices so far have arrived. The nodes that can
 * be reached between two of its levels are numbered from 0, so it starts and ends as 0. */
static const int *flips_at(Scope *scope, const Diagrams *diagrams, int level, const Table *before,
                           Table *after) {
    const int states = (int)before->count, choices = diagrams->arities[level];
    int *flips = NEW_ARRAY(scope, int, states *choices);
    for (int state = 0; state < states; state++) {
        check_stop_at(scope, state);
        const int node = (int)*table_key(before, (size_t)state);
        for (int choice = 0; choice < choices; choice++) {
            const int child = diagram_after(diagrams, node, level, choice);
            flips[choice * states + state] =
                child == FALSE_DIAGRAM ? BROKEN : state ^ table_intern(after, &(Word){(Word)child});
        }
    }
    return flips;
}

/* `layers` is room for the states before and after a level. */
static void add_cluster(Walk *walk, const Cluster *cluster, Table *layers) {
    Diagrams *diagrams = &walk->circuit->diagrams;
    size_t widest = 1;
    table_reset(&layers[0], 1, 0, 0);
    table_intern(&layers[0], &(Word){(Word)cluster->diagram});
    for (int i = 0; i < cluster->support.count; i++) {
        const int level = cluster->support.items[i];
        Table *before = &layers[i % 2], *after = &layers[!(i % 2)];
        diagrams->steps_left -= (long long)before->count * diagrams->arities[level] / 4;
        if (diagrams->steps_left < 0)
            return;
        table_reset(after, 1, 0, before->count);
        const Event event = {.target = walk->registers.count,
                             .flips = flips_at(walk->scope, diagrams, level, before, after),
                             .states = (int)before->count};
        Visit *visit = &walk->visits[walk->level_positions[level]];
        PUSH(walk->scope, visit->events, event);
        visit->widening += log2((double)after->count / (double)before->count);
        widest = after->count > widest ? after->count : widest;
    }
    PUSH(walk->scope, walk->registers,
         (Register){.events_left = cluster->support.count,
                    .word = NO_WORD,
                    .bits = max_int(1, bit_length(widest - 1))});
}

/* A field is 0 after its register's last event, and so ready for another of its size. */
static void place_field(Walk *walk, Register *target, Ints *vacant) {
    int offset = walk->bits;
    if (vacant->count > 0) {
        offset = vacant->items[--vacant->count];
    } else {
        if (offset % WORD_BITS + target->bits > WORD_BITS)
            offset += WORD_BITS - offset % WORD_BITS;
        walk->bits = offset + target->bits;
    }
    target->word = offset / WORD_BITS;
    target->shift = offset % WORD_BITS;
}

static void place_fields(Scope *scope, Walk *walk) {
    Ints vacant[WORD_BITS] = {{0}}; /* by size */
    long long seen = 0;
    for (int position = 0; position < walk->length; position++)
        FOR_EACH (const Event, event, walk->visits[position].events) {
            check_stop_at(scope, seen++);
            Register *target = &walk->registers.items[event->target];
            if (target->word == NO_WORD)
                place_field(walk, target, &vacant[target->bits]);
            if (--target->events_left == 0)
                PUSH(scope, vacant[target->bits], target->word * WORD_BITS + target->shift);
        }
    walk->words = words_for_bits(walk->bits);
}

/* The older register first. The order of the constraints need not repeat along a strip, as where
 * two kinds of diagonal are listed in turns, but this one does. */
static void sort_events(Walk *walk) {
    int *births = new_filled_ints(walk->scope, walk->registers.count, walk->length);
    for (int position = 0; position < walk->length; position++) {
        check_stop(walk->scope);
        Event *events = walk->visits[position].events.items;
        for (int i = 0; i < walk->visits[position].events.count; i++) {
            const Event event = events[i];
            const int birth = births[event.target] = min_int(births[event.target], position);
            int place = i;
            for (; place > 0 && births[events[place - 1].target] > birth; place--)
                events[place] = events[place - 1];
            events[place] = event;
        }
    }
}

bool add_registers(Walk *walk) {
    add_tallies(walk, &walk->problem->formula->tallies);
    const Clusters clusters = cluster_requirements(walk->circuit);
    Table layers[] = {table_new(walk->scope, 1, 0), table_new(walk->scope, 1, 0)};
    FOR_EACH (const Cluster, cluster, clusters) {
        check_stop_at(walk->scope, cluster - clusters.items);
        if (cluster->diagram == FALSE_DIAGRAM)
            walk->visits[0].choices = 0;
        else
            add_cluster(walk, cluster, layers);
    }
    if (is_too_large(walk->circuit))
        return false;
    if (walk->problem->question.is_strip)
        sort_events(walk);
    place_fields(walk->scope, walk);
    return true;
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
        return is_special ? value
                          : value_for(counter, event, value + (hit != counter->counts_others));
    if (!hit)
        return counter->top + 1;
    return is_special ? BROKEN : value_for(counter, event, value);
}

/* For each value of a tally's register, the bits that change or BROKEN, if the cell holds the
 * event's symbol or if it does not. */
static const int *tally_flips(Scope *scope, const Register *counter, const Event *event, bool hit) {
    const int values = counter->top + 1 + counter->conditional;
    const bool is_last = event->cells_to_come == 0 && !event->condition_to_come;
    int *flips = NEW_ARRAY(scope, int, values);
    for (int value = 0; value < values; value++) {
        const int next = next_value(counter, event, value, hit);
        flips[value] = next == BROKEN ? BROKEN : value ^ (is_last ? 0 : next);
    }
    return flips;
}

uint64_t event_hash(Scope *scope, const Walk *walk, const Visit *visit, const Event *event) {
    const Register *target = &walk->registers.items[event->target];
    const int values = event->flips ? event->states : target->top + 1 + target->conditional;
    uint64_t hash = 0;
    for (int choice = 0; choice < visit->choices; choice++) {
        const int *flips = event->flips ? event->flips + choice * values
                                        : tally_flips(scope, target, event,
                                                      visit->symbols[choice] == event->symbol);
        for (int value = 0; value < values; value++)
            hash = hash_add(hash, (uint64_t)flips[value]);
    }
    return hash;
}

/* Null if they change nothing. */
static const int *unless_idle(const int *flips, int count) {
    for (int i = 0; i < count; i++)
        if (flips[i])
            return flips;
    return NULL;
}

static void add_updates(Scope *scope, const Step *step, const Visit *visit, const Register *target,
                        const Event *event) {
    const int *on_hit[2] = {NULL, NULL};
    for (int hit = 0; hit < 2 && !event->flips; hit++)
        on_hit[hit] = unless_idle(tally_flips(scope, target, event, hit),
                                  target->top + 1 + target->conditional);
    FOR_EACH (Move, move, *step) {
        const Update update = {
            target->word, target->shift, ((Word)1 << target->bits) - 1,
            event->flips ? unless_idle(event->flips + move->choice * event->states, event->states)
                         : on_hit[visit->symbols[move->choice] == event->symbol]};
        if (update.flips)
            PUSH(scope, move->updates, update);
    }
}

Step step_new(Scope *scope, const Walk *walk, int position) {
    const Visit *visit = &walk->visits[position];
    Step step = {0};
    for (int choice = 0; choice < visit->choices; choice++) {
        Move move = {.choice = choice, .by = visit->by ? (Word)visit->by[choice] : 0};
        FOR_EACH (const Link, link, visit->links)
            if (!link->test || link->test[choice] == TRUE_DIAGRAM)
                PUSH(scope, move.links, *link);
        PUSH(scope, step, move);
    }
    for (int i = 0; i < visit->events.count; i++) {
        check_stop_at(scope, 4LL * i + 3);
        const Event *event = &visit->events.items[i];
        add_updates(scope, &step, visit, &walk->registers.items[event->target], event);
    }
    return step;
}
