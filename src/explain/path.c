#include "explain/path.h"

#include "explain/narrate.h"

#include <ctype.h>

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
static void add_sound_step(Scope *scope, Deducer *deducer, Steps *steps) {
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

Steps path_to_solution(Scope *scope, const Theory *theory, const int *forced) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, NULL, forced);
    Steps steps = {0};
    while (has_forced_site(deducer))
        add_sound_step(scope, deducer, &steps);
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
        if (text.length > 0)
            text_format(&text, "\nThen %c%s", tolower((unsigned char)*step->text), step->text + 1);
        else
            text_add(&text, step->text);
    }
    joined.text = text.bytes;
    return joined;
}

typedef bool Goal(const Theory *theory, int literal);

static bool has_reached(const Theory *theory, Steps steps, Goal *goal) {
    for (int i = 0; steps.count > 0 && i < steps.items[steps.count - 1].literals.count; i++)
        if (goal(theory, steps.items[steps.count - 1].literals.items[i]))
            return true;
    return false;
}

static bool can_reach(const Deducer *deducer, Goal *goal) {
    for (int site = 0; site < deducer->theory->model->site_count; site++)
        if (deducer->trail->grid[site] == UNDECIDED && deducer->forced[site] >= 0 &&
            goal(deducer->theory, literal_of(deducer->theory, site, deducer->forced[site])))
            return true;
    return false;
}

static void write_sites(const Theory *theory, Steps steps, bool are_taken, int *grid) {
    FOR_EACH (const Step, step, steps)
        FOR_EACH (const int, literal, step->literals)
            if (literal_decides(theory, *literal))
                grid[literal_site(theory, *literal)] =
                    are_taken ? literal_symbol(theory, *literal) : UNDECIDED;
}

/* None if no such literal is forced. */
static Steps lead_to(Scope *scope, Deducer *deducer, Goal *goal, int *grid) {
    const Theory *theory = deducer->theory;
    Steps steps = {0}, needed = {0};
    while (!has_reached(theory, steps, goal) && can_reach(deducer, goal))
        add_sound_step(scope, deducer, &steps);
    if (has_reached(theory, steps, goal)) {
        needed = needed_steps(scope, steps);
        for (int site = 0; site < theory->model->site_count; site++)
            grid[site] = deducer->trail->grid[site];
        write_sites(theory, steps, false, grid);
        write_sites(theory, needed, true, grid);
    }
    scope_close(deducer->scope);
    return needed;
}

Step next_step(Scope *scope, const Theory *theory, const int *forced, int *grid) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, NULL, forced);
    deducer->takes_crosses_as_made = true;
    Steps steps = lead_to(scope, deducer, is_placement, grid);
    if (steps.count == 0)
        steps = lead_to(scope, deducer_new(scope_open(scope), theory, NULL, forced),
                        literal_decides, grid);
    return join_steps(scope, theory, steps);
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
