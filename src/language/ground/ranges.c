#include "language/ground/ranges.h"

#include "base/limits.h"

Ranges ranges_open(Scope *scope, const Rules *rules, const Settings *settings,
                   const Puzzle *puzzle) {
    Ranges ranges = {scope, rules, puzzle, open_parameters(scope, rules, settings, puzzle), {0}};
    FOR_EACH (const Setting, setting, *settings)
        PUSH(scope, ranges.settings, *setting);
    FOR_EACH (const OpenParameter, open, ranges.open)
        PUSH(scope, ranges.settings, (Setting){.name = open->name, .value = open->first});
    return ranges;
}

static Setting *tried_setting(const Ranges *ranges, int index) {
    return &ranges->settings.items[ranges->settings.count - ranges->open.count + index];
}

static void require_few(const Ranges *ranges) {
    double ways = 1;
    FOR_EACH (const OpenParameter, open, ranges->open) {
        ways *= (double)open->last - (double)open->first + 1;
        if (ways > MAX_TRIED_VALUES)
            fail(
                ranges->scope, STATUS_BAD_INPUT,
                "too many values to try, with %s from %lld to %lld; the limit is %d: give %s=VALUE",
                open->name, open->first, open->last, MAX_TRIED_VALUES, open->name);
    }
}

bool ranges_next(Ranges *ranges) {
    require_few(ranges);
    for (int i = ranges->open.count - 1; i >= 0; i--) {
        Setting *setting = tried_setting(ranges, i);
        if (setting->value < ranges->open.items[i].last) {
            setting->value++;
            return true;
        }
        setting->value = ranges->open.items[i].first;
    }
    return false;
}

void ranges_skip_to_last(Ranges *ranges) {
    for (int i = 0; i < ranges->open.count; i++)
        tried_setting(ranges, i)->value = ranges->open.items[i].last;
}

const char *ranges_text(Scope *scope, const Ranges *ranges) {
    Text text = text_new(scope);
    for (int i = 0; i < ranges->open.count; i++)
        text_format(&text, "%s%s=%lld", i ? " " : "", tried_setting(ranges, i)->name,
                    tried_setting(ranges, i)->value);
    return ranges->open.count > 0 ? text.bytes : NULL;
}

typedef struct {
    const Ranges *ranges;
    ModelMaker *make;
    Model *model;
} Trial;

static void ground_trial(Scope *scope, void *data) {
    Trial *trial = data;
    const Ranges *ranges = trial->ranges;
    trial->model = trial->make(scope, ranges->rules, &ranges->settings, ranges->puzzle);
}

Model *ranges_try(Scope *scope, const Ranges *ranges, ModelMaker *make) {
    Trial trial = {ranges, make, NULL};
    Failure failure;
    if (!attempt(scope, ground_trial, &trial, &failure) && failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    return trial.model;
}

bool has_symbols_of(const Model *model, const int *grid, const Symbols *read_as) {
    for (int cell = 0; cell < model->cell_count; cell++)
        if (grid[cell] >= model->symbols.count ||
            (grid[cell] >= 0 && model->symbols.first_number != read_as->first_number))
            return false;
    return true;
}
