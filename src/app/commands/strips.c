/* What `count` keeps from one value of a range to the next. */
#include "app/commands/commands.h"

#include "app/run/context.h"
#include "base/limits.h"

#include <string.h>

typedef struct {
    long long other; /* the value of the other range, if there are two */
    Series *series;
} Kept;

struct Strips {
    Scope *scope, *inner;
    const char *name, *other; /* the setting that may lengthen the grid; the other range, or null */
    bool changes_fastest;
    long long last;
    VECTOR(Kept) kept; /* in `inner` */
};

static long long highest_of(const Variation *variation) {
    long long highest = LLONG_MIN;
    FOR_EACH (const ValueRange, range, variation->ranges)
        highest = range->last > highest ? range->last : highest;
    return highest;
}

/* Of two ranges it takes the one that goes further. With none, the largest setting may still make a
 * strip that is too long for a grid. */
void prepare_strips(Scope *scope, Request *request) {
    const Options *options = request->options;
    const Parameters *parameters = &request->context->parameters;
    const Engine *engine = engine_named(options->engine);
    if (!request->rules || request->inputs.count > 0 || options->rows || options->by ||
        options->shard || (engine && engine != &sweep_engine) ||
        (options->up_to && options->up_to != UP_TO_SYMBOLS))
        return;
    const int count = parameters->variation_count;
    struct Strips strips = {scope, .last = 0};
    for (int i = options->recurrence ? count - 1 : 0; i < count; i++)
        if (highest_of(&parameters->variations[i]) >= strips.last)
            strips = (struct Strips){scope,
                                     NULL,
                                     parameters->variations[i].name,
                                     count > 1 ? parameters->variations[!i].name : NULL,
                                     i == count - 1,
                                     .last = highest_of(&parameters->variations[i])};
    FOR_EACH (const Setting, setting, request->settings)
        if (count == 0 && setting->value > strips.last && setting->value > MAX_SIDE / 8)
            strips = (struct Strips){scope, .name = setting->name, .last = setting->value};
    strips.last = options->recurrence ? MAX_STRIP_LENGTH : strips.last;
    request->strips = strips.name ? COPY_ARRAY(scope, &strips, 1) : NULL;
}

Series *series_of(const Request *request) {
    struct Strips *strips = request->strips;
    if (!strips)
        return NULL;
    const long long other =
        strips->other ? settings_find(&request->settings, strips->other)->value : 0;
    FOR_EACH (const Kept, kept, strips->kept)
        if (kept->other == other)
            return kept->series;
    if (strips->changes_fastest || !strips->inner) {
        Scope *old = strips->inner;
        strips->inner = scope_open(strips->scope);
        memset(&strips->kept, 0, sizeof strips->kept);
        scope_close(old);
    }
    const bool is_alone = request->context->parameters.variation_count == 0;
    Series *series =
        series_new(strips->inner, (SeriesPlan){request->rules, request->settings, strips->name,
                                               strips->last, request->options->up_to, is_alone});
    PUSH(strips->inner, strips->kept, (Kept){other, series});
    return series;
}
