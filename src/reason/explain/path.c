#include "reason/explain/path.h"

#include "reason/explain/narrate.h"

static Step take_step(Scope *scope, Deducer *deducer) {
    const Support *support = deducer->support;
    Step step = {.grade = deducer->found.grade};
    narrate(scope, deducer, &step);
    FOR_EACH (const int, literal, deducer->found.literals)
        PUSH(scope, step.literals, *literal);
    sort_distinct(&deducer->support->premises);
    for (Role role = ROLE_LEADING; role != ROLE_NONE; role--)
        FOR_EACH (const int, premise, support->premises)
            if (support->roles[*premise] == role)
                PUSH(scope, step.premises, *premise);
    sort_distinct(&deducer->support->earlier);
    FOR_EACH (const int, earlier, support->earlier)
        PUSH(scope, step.earlier, *earlier);
    deducer_accept(deducer);
    return step;
}

/* A step that is at odds with what every solution has would be a fault in this program. */
void add_sound_step(Scope *scope, Deducer *deducer, Steps *steps) {
    const Theory *theory = deducer->theory;
    const bool is_found = deduce(deducer, GRADE_HARD);
    if (!is_found && !has_forced_site(deducer))
        return;
    bool is_sound = is_found && deducer->found.literals.count > 0;
    FOR_EACH (const int, literal, deducer->found.literals)
        is_sound &=
            literal_decides(theory, *literal) ==
            (deducer->forced[literal_site(theory, *literal)] == literal_symbol(theory, *literal));
    if (!is_sound)
        fail(scope, STATUS_INTERNAL, "gridlaw's reasoning disagrees with the solution");
    PUSH(scope, *steps, take_step(scope, deducer));
}

static bool is_worth_telling(const Theory *theory, const Step *step) {
    FOR_EACH (const int, literal, step->literals)
        if (literal_decides(theory, *literal))
            return true;
    return step->grade > GRADE_EASY;
}

Steps path_to_solution(Scope *scope, const Theory *theory, const int *forced) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, NULL, forced);
    Steps steps = {0};
    while (has_forced_site(deducer))
        add_sound_step(scope, deducer, &steps);
    scope_close(deducer->scope);
    return needed_steps(scope, theory, steps, is_worth_telling);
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
    return has_ended ? needed_steps(scope, theory, steps, NULL) : (Steps){0};
}
