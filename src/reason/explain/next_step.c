/* What a hint says. */
#include "reason/explain/path.h"
#include "reason/explain/phrases.h"

#include <ctype.h>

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

static void drop_unused_conclusions(Scope *scope, const Theory *theory, Steps steps) {
    const Speaker speaker = {scope, theory, NULL};
    bool *is_used = NEW_ARRAY(scope, bool, literal_count(theory));
    FOR_EACH (const Step, step, steps)
        FOR_EACH (const int, literal, step->earlier)
            is_used[*literal] = true;
    for (Step *step = steps.items; step < steps.items + steps.count - 1; step++) {
        if (!step->reason)
            continue;
        Ints used = {0};
        FOR_EACH (const int, literal, step->literals)
            if (is_used[*literal])
                PUSH(scope, used, *literal);
        step->literals = used;
        step->text = as_sentence(
            speaker, SAY(speaker, "%s: %s", say_conclusion(speaker, used, NULL), step->reason));
    }
}

/* None if no such literal is forced. */
static Steps lead_to(Scope *scope, Deducer *deducer, Goal *goal, int *grid) {
    const Theory *theory = deducer->theory;
    Steps steps = {0}, needed = {0};
    while (!has_reached(theory, steps, goal) && can_reach(deducer, goal))
        add_sound_step(scope, deducer, &steps);
    if (has_reached(theory, steps, goal)) {
        needed = needed_steps(scope, theory, steps, NULL);
        drop_unused_conclusions(scope, theory, needed);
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
