#include "reason/explain/step.h"

Steps needed_steps(Scope *scope, const Theory *theory, Steps steps,
                   bool (*is_wanted)(const Theory *theory, const Step *step)) {
    bool *is_used = NEW_ARRAY(scope, bool, literal_count(theory));
    bool *is_needed = NEW_ARRAY(scope, bool, steps.count);
    for (int i = steps.count - 1; i >= 0; i--) {
        const Step *step = &steps.items[i];
        is_needed[i] = i == steps.count - 1 || (is_wanted && is_wanted(theory, step));
        FOR_EACH (const int, literal, step->literals)
            is_needed[i] |= is_used[*literal];
        FOR_EACH (const int, literal, step->earlier)
            is_used[*literal] |= is_needed[i];
    }
    Steps kept = {0};
    for (int i = 0; i < steps.count; i++)
        if (is_needed[i])
            PUSH(scope, kept, steps.items[i]);
    return kept;
}

Ints premises_of_steps(Scope *scope, const Theory *theory, Steps steps) {
    bool *named = NEW_ARRAY(scope, bool, theory->premises.count);
    Ints premises = {0};
    FOR_EACH (const Step, step, steps)
        FOR_EACH (const int, premise, step->premises)
            if (!named[*premise]) {
                named[*premise] = true;
                PUSH(scope, premises, *premise);
            }
    return premises;
}
