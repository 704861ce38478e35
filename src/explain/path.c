#include "explain/path.h"

#include "explain/narrate.h"

static Step take_step(Scope *scope, Deducer *deducer) {
    const Support *support = deducer->support;
    Step step = {.grade = deducer->found.grade, .text = narrate(scope, deducer)};
    FOR_EACH (const int, literal, deducer->found.literals)
        PUSH(scope, step.literals, *literal);
    sort_distinct(&deducer->support->premises);
    for (Role role = ROLE_LEADING; role != ROLE_NONE; role--)
        FOR_EACH (const int, premise, support->premises)
            if (support->roles[*premise] == role)
                PUSH(scope, step.premises, *premise);
    sort_distinct(&deducer->support->steps);
    FOR_EACH (const int, earlier, support->steps)
        PUSH(scope, step.earlier, *earlier);
    deducer_accept(deducer);
    return step;
}

/* A step that is at odds with what every solution has would be a fault in this program. */
static Step take_sound_step(Scope *scope, Deducer *deducer) {
    const Theory *theory = deducer->theory;
    bool is_sound = deduce(deducer, GRADE_HARD) && deducer->found.literals.count > 0;
    FOR_EACH (const int, literal, deducer->found.literals)
        is_sound &=
            literal_decides(theory, *literal) ==
            (deducer->forced[literal_cell(theory, *literal)] == literal_symbol(theory, *literal));
    if (!is_sound)
        fail(scope, STATUS_BAD_INPUT, "gridlaw's reasoning disagrees with the solution");
    return take_step(scope, deducer);
}

Steps path_to_solution(Scope *scope, const Theory *theory, const int *forced) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, NULL, forced);
    Steps steps = {0};
    while (has_forced_cell(deducer))
        PUSH(scope, steps, take_sound_step(scope, deducer));
    scope_close(deducer->scope);
    return steps;
}

/* The last step, after all those that it rests on. */
static Steps needed_steps(Scope *scope, Steps steps) {
    bool *needed = NEW_ARRAY(scope, bool, steps.count);
    needed[steps.count - 1] = true;
    for (int i = steps.count - 1; i >= 0; i--)
        FOR_EACH (const int, earlier, steps.items[i].earlier)
            needed[*earlier] |= needed[i];
    Steps kept = {0};
    for (int i = 0; i < steps.count; i++)
        if (needed[i])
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

static Step join_steps(Scope *scope, const Theory *theory, Steps steps) {
    Step joined = {.literals = steps.items[steps.count - 1].literals,
                   .premises = premises_of_steps(scope, theory, steps)};
    Text text = text_new(scope);
    FOR_EACH (const Step, step, steps) {
        joined.grade = step->grade > joined.grade ? step->grade : joined.grade;
        text_format(&text, "%s%s", text.length > 0 ? "\nThen " : "", step->text);
    }
    joined.text = text.bytes;
    return joined;
}

static bool decides_a_cell(const Theory *theory, const Step *step) {
    FOR_EACH (const int, literal, step->literals)
        if (literal_decides(theory, *literal))
            return true;
    return false;
}

Step next_step(Scope *scope, const Theory *theory, const int *forced) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, NULL, forced);
    Steps steps = {0};
    do
        PUSH(scope, steps, take_sound_step(scope, deducer));
    while (!decides_a_cell(theory, &steps.items[steps.count - 1]));
    scope_close(deducer->scope);
    return join_steps(scope, theory, needed_steps(scope, steps));
}

Steps path_to_contradiction(Scope *scope, const Theory *theory, const bool *allowed,
                            bool by_counting) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, allowed, NULL);
    Steps steps = {0};
    bool has_ended = false;
    while (!has_ended &&
           (by_counting ? deduce_overcrowding(deducer) : deduce(deducer, GRADE_HARD))) {
        has_ended = deducer->found.literals.count == 0;
        PUSH(scope, steps, take_step(scope, deducer));
    }
    scope_close(deducer->scope);
    return has_ended ? needed_steps(scope, steps) : (Steps){0};
}
