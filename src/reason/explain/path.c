/* Deductions, one after another, each with its reasons and its words. */
#include "reason/explain/explain.h"

#include "reason/explain/phrases.h"

#include <ctype.h>

/* The last step and those that are wanted, after all that they rest on. `is_wanted` may be null. */
static Steps needed_steps(Scope *scope, const Theory *theory, Steps steps,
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

static Narration (*const narrators[])(Speaker, const Deducer *) = {
    [TECHNIQUE_SINGLE] = narrate_single,         [TECHNIQUE_PREMISE] = narrate_premise,
    [TECHNIQUE_PIGEONHOLE] = narrate_pigeonhole, [TECHNIQUE_CASES] = narrate_cases,
    [TECHNIQUE_CHAIN] = narrate_chain,           [TECHNIQUE_SEARCH] = narrate_cases,
    [TECHNIQUE_EXTENTS] = narrate_extents};

/* Crosses are on the grid, and anyone sees why a row's 5 strikes out its other 5s. But what a local
 * rule has struck out in silence would be a riddle without that rule. */
static Ints premises_to_name(Scope *scope, const Deducer *deducer) {
    const Support *support = deducer->support;
    Ints premises = {0};
    FOR_EACH (const int, premise, support->premises)
        if (support->roles[*premise] == ROLE_LEADING ||
            (deducer->theory->has_candidates && !is_group(premise_at(deducer->theory, *premise))))
            PUSH(scope, premises, *premise);
    sort_distinct(&premises);
    return premises;
}

/* Null unless the step decides all that is left, and that is a lot. */
static const char *say_the_rest(Speaker speaker, const Deducer *deducer) {
    const Ints literals = deducer->found.literals;
    if (literals.count <= MOST_LISTED_SITES || deducer->theory->has_candidates)
        return NULL;
    int left = 0;
    for (int site = 0; site < deducer->theory->model->site_count; site++)
        left += deducer->trail->grid[site] == UNDECIDED;
    return left == literals.count ? say_conclusion(speaker, literals, "the rest of the grid")
                                  : NULL;
}

/* A deduction as one sentence for a player: what follows, a colon, and why. Gives the step its
 * words, for what the deducer has found and not yet accepted. */
static void narrate(Scope *scope, const Deducer *deducer, Step *step) {
    const Speaker speaker = {scope_open(scope), deducer->theory, &(Ints){0}};
    const Ints literals = deducer->found.literals;
    const Narration told = narrators[deducer->found.technique](speaker, deducer);
    const char *conclusion = told.conclusion ? told.conclusion : say_the_rest(speaker, deducer);
    const char *clause = SAY(
        speaker, "%s%s", told.why,
        say_grounds(speaker, premises_to_name(speaker.scope, deducer), told.why, told.technique));
    if (literals.count > 0 && !conclusion)
        step->reason = span_string(scope, span_of(clause));
    if (literals.count > 0)
        clause = SAY(speaker, "%s: %s",
                     conclusion ? conclusion : say_conclusion(speaker, literals, NULL), clause);
    step->text = span_string(scope, span_of(as_sentence(speaker, clause)));
    if (told.numbers)
        PUSH(scope, step->suppositions, supposition_of(scope, deducer, told.numbers));
    scope_close(speaker.scope);
}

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

/* Adds the next of them, unless silent ones leave nothing to decide. A step that is at odds with
 * what every solution has would be a fault in this program. */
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

static Step join_steps(Scope *scope, const Theory *theory, Steps steps) {
    Step joined = {.literals = steps.items[steps.count - 1].literals,
                   .premises = premises_of_steps(scope, theory, steps)};
    Text text = text_new(scope);
    FOR_EACH (const Step, step, steps) {
        joined.grade = step->grade > joined.grade ? step->grade : joined.grade;
        FOR_EACH (Supposition, supposition, step->suppositions) {
            supposition->line = (int)(step - steps.items);
            PUSH(scope, joined.suppositions, *supposition);
        }
        if (text.length > 0)
            text_format(&text, "\nThen %c%s", tolower((unsigned char)*step->text), step->text + 1);
        else
            text_add(&text, step->text);
    }
    joined.text = text.bytes;
    return joined;
}

static bool has_reached(const Theory *theory, Steps steps, Goal *goal) {
    for (int i = 0; steps.count > 0 && i < steps.items[steps.count - 1].literals.count; i++)
        if (goal(theory, steps.items[steps.count - 1].literals.items[i]))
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
        FOR_EACH (Step, step, needed) {
            FOR_EACH (Supposition, supposition, step->suppositions)
                for (int site = 0; site < theory->model->site_count; site++)
                    if (grid[site] == UNDECIDED)
                        supposition->grid[site] = UNDECIDED;
            write_sites(theory, (Steps){step, 1, 1}, true, grid);
        }
    }
    scope_close(deducer->scope);
    return needed;
}

Step next_step(Scope *scope, const Theory *theory, const int *forced, int *grid) {
    Deducer *deducer = deducer_new(scope_open(scope), theory, NULL, forced);
    deducer->takes_crosses_as_made = true;
    Steps steps = lead_to(scope, deducer, draws_something, grid);
    if (steps.count == 0)
        steps = lead_to(scope, deducer_new(scope_open(scope), theory, NULL, forced),
                        literal_decides, grid);
    return join_steps(scope, theory, steps);
}
