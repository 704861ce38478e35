#include "count/sweep/frontier.h"

#include "base/wide.h"

enum { NO_CONDITION = -1 };

/* A literal says that the cell at a position of the walk holds a symbol: position * symbols +
 * symbol. */
typedef struct {
    Scope *scope;
    Frontier *frontier;
    int symbols;
    int *positions;  /* of each cell */
    Ints *excluders; /* for each literal, earlier ones that rule it out; null until needed */
    Ints members;
} Builder;

static void add_event(Builder *builder, int literal, Event event) {
    Frontier *frontier = builder->frontier;
    event.counter = frontier->counters.count - 1;
    event.symbol = literal % builder->symbols;
    PUSH(builder->scope, frontier->events[literal / builder->symbols], event);
}

/* `members` are ascending literals. */
static void add_counter(Builder *builder, Ints members, Bounds bounds, int condition) {
    Counter counter = {.least = bounds.least, .most = bounds.most};
    counter.top = bounds.most < members.count ? bounds.most : bounds.least;
    counter.conditional = condition != NO_CONDITION;
    counter.bits = max_int(1, bit_length((Word)counter.top + counter.conditional));
    counter.events_left = members.count + counter.conditional;
    counter.word = -1;
    PUSH(builder->scope, builder->frontier->counters, counter);
    int after_condition = 0;
    for (int i = 0; i < members.count; i++) {
        const int member = members.items[i];
        after_condition += member > condition;
        add_event(builder, member,
                  (Event){.condition_to_come = member < condition,
                          .cells_to_come = members.count - 1 - i});
    }
    if (counter.conditional)
        add_event(builder, condition,
                  (Event){.is_condition = true, .cells_to_come = after_condition});
}

/* All the reasons to rule out one literal share one bit, so states that differ only in the reason
 * become one. */
static void add_exclusions(Builder *builder, int condition) {
    if (!builder->excluders)
        builder->excluders =
            NEW_ARRAY(builder->scope, Ints, builder->frontier->length * builder->symbols);
    FOR_EACH (const int, member, builder->members)
        PUSH(builder->scope, builder->excluders[max_int(*member, condition)],
             min_int(*member, condition));
}

static void count_exclusions(Builder *builder) {
    for (int literal = 0; literal < builder->frontier->length * builder->symbols; literal++) {
        check_stop_at(builder->scope, (long long)literal);
        Ints earlier = builder->excluders[literal];
        if (earlier.count == 0)
            continue;
        sort_ints(earlier.items, earlier.count);
        int kept = 1;
        for (int i = 1; i < earlier.count; i++)
            if (earlier.items[i] != earlier.items[kept - 1])
                earlier.items[kept++] = earlier.items[i];
        earlier.count = kept;
        add_counter(builder, earlier, (Bounds){0, 0}, literal);
    }
}

static void add_tally(Builder *builder, const Tally *tally) {
    const int condition =
        tally->when_cell == ALWAYS
            ? NO_CONDITION
            : builder->positions[tally->when_cell] * builder->symbols + tally->when_symbol;
    builder->members.count = 0;
    for (int i = 0; i < tally->size; i++)
        PUSH(builder->scope, builder->members,
             builder->positions[tally->cells[i]] * builder->symbols + tally->symbol);
    sort_ints(builder->members.items, builder->members.count);
    const Bounds bounds = {tally->least, tally->most};
    if (condition != NO_CONDITION && bounds.most == 0)
        add_exclusions(builder, condition);
    else
        add_counter(builder, builder->members, bounds, condition);
}

/* A field is 0 after its counter's last event, and so ready for another of its size. */
static void place_field(Frontier *frontier, Counter *counter, Ints *vacant) {
    int offset = frontier->bits;
    if (vacant->count > 0) {
        offset = vacant->items[--vacant->count];
    } else {
        if (offset % WORD_BITS + counter->bits > WORD_BITS)
            offset += WORD_BITS - offset % WORD_BITS;
        frontier->bits = offset + counter->bits;
    }
    counter->word = offset / WORD_BITS;
    counter->shift = offset % WORD_BITS;
}

static void place_fields(Scope *scope, Frontier *frontier) {
    Ints vacant[WORD_BITS] = {{0}}; /* by size */
    for (int position = 0; position < frontier->length; position++) {
        if (position % 64 == 63)
            check_stop(scope);
        FOR_EACH (const Event, event, frontier->events[position]) {
            Counter *counter = &frontier->counters.items[event->counter];
            if (counter->word < 0)
                place_field(frontier, counter, &vacant[counter->bits]);
            if (--counter->events_left == 0)
                PUSH(scope, vacant[counter->bits], counter->word * WORD_BITS + counter->shift);
        }
    }
    frontier->words = words_for_bits(frontier->bits);
}

static Frontier *walk(Scope *scope, const Problem *problem, Lines lines) {
    const int length = problem->model->cell_count;
    Frontier *frontier = NEW(scope, Frontier);
    *frontier = (Frontier){.domains = &problem->domains,
                           .lines = lines,
                           .length = length,
                           .events = NEW_ARRAY(scope, Events, length)};
    Builder builder = {.scope = scope,
                       .frontier = frontier,
                       .symbols = problem->domains.symbol_count,
                       .positions = NEW_ARRAY(scope, int, length)};
    for (int position = 0; position < length; position++)
        builder.positions[frontier_cell(frontier, position)] = position;
    for (int i = 0; i < problem->open.count; i++) {
        if (i % 256 == 255)
            check_stop(scope);
        add_tally(&builder, &problem->open.items[i]);
    }
    if (builder.excluders)
        count_exclusions(&builder);
    place_fields(scope, frontier);
    return frontier;
}

const Frontier *frontier_new(Scope *scope, const Problem *problem) {
    Scope *for_rows = scope_open(scope), *for_columns = scope_open(scope);
    const Frontier *by_rows = walk(for_rows, problem, problem->rows.lines);
    const Frontier *by_columns = walk(for_columns, problem, problem->columns.lines);
    const bool columns_win = by_columns->bits < by_rows->bits;
    scope_close(columns_win ? for_rows : for_columns);
    return columns_win ? by_columns : by_rows;
}
