#include "count/sweep/walk.h"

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
