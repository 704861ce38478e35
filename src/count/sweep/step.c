#include "count/sweep/step.h"

/* The counter's value once it stands at `count`. Counts that can no longer fail share a value. */
static int value_for(const Counter *counter, const Event *event, int count) {
    const int special = counter->top + 1;
    if (count > counter->most || count + event->cells_to_come < counter->least)
        return event->condition_to_come ? special : BROKEN;
    if (count < counter->least || count + event->cells_to_come > counter->most)
        return count;
    return counter->conditional && !event->condition_to_come ? special : counter->least;
}

static int next_value(const Counter *counter, const Event *event, int value, bool hit) {
    const bool is_special = value > counter->top;
    if (!event->is_condition)
        return is_special ? value : value_for(counter, event, value + hit);
    if (!hit)
        return counter->top + 1;
    return is_special ? BROKEN : value_for(counter, event, value);
}

/* Null if the event changes nothing. */
static const int *flips_of(Scope *scope, const Counter *counter, const Event *event, bool hit) {
    const int values = counter->top + 1 + counter->conditional;
    const bool is_last = event->cells_to_come == 0 && !event->condition_to_come;
    int *flips = NEW_ARRAY(scope, int, values);
    bool changes = false;
    for (int value = 0; value < values; value++) {
        const int next = next_value(counter, event, value, hit);
        flips[value] = next == BROKEN ? BROKEN : value ^ (is_last ? 0 : next);
        changes |= flips[value] != 0;
    }
    return changes ? flips : NULL;
}

static void add_updates(Scope *scope, const Step *step, const Counter *counter,
                        const Event *event) {
    const int *on_hit = flips_of(scope, counter, event, true);
    const int *on_miss = flips_of(scope, counter, event, false);
    FOR_EACH (Move, move, *step) {
        const Update update = {counter->word, counter->shift, ((Word)1 << counter->bits) - 1,
                               move->symbol == event->symbol ? on_hit : on_miss};
        if (update.flips)
            PUSH(scope, move->updates, update);
    }
}

Step step_new(Scope *scope, const Frontier *frontier, int position) {
    const Domains *domains = frontier->domains;
    Step step = {0};
    for (int symbol = 0; symbol < domains->symbol_count; symbol++)
        if (domains_place(domains, frontier_cell(frontier, position), symbol) != PLACE_RULED_OUT)
            PUSH(scope, step, (Move){.symbol = symbol});
    if (step.count == 0)
        PUSH(scope, step, (Move){.symbol = HOLE});
    const Events *events = &frontier->events[position];
    for (int i = 0; i < events->count; i++) {
        if (i % 256 == 255)
            check_stop(scope);
        add_updates(scope, &step, &frontier->counters.items[events->items[i].counter],
                    &events->items[i]);
    }
    return step;
}
