#include "reason/explain/narrate.h"

#include "reason/explain/grounds.h"

static Narration (*const narrators[])(Speaker, const Deducer *) = {
    [TECHNIQUE_SINGLE] = narrate_single,         [TECHNIQUE_PREMISE] = narrate_premise,
    [TECHNIQUE_PIGEONHOLE] = narrate_pigeonhole, [TECHNIQUE_CASES] = narrate_cases,
    [TECHNIQUE_CHAIN] = narrate_chain,           [TECHNIQUE_SEARCH] = narrate_cases};

/* Crosses are on the grid, and anyone sees why a row's 5 strikes out its other 5s. But what a local
 * rule has struck out in silence would be a riddle without that rule. */
static Ints premises_to_name(Scope *scope, const Deducer *deducer) {
    const Support *support = deducer->support;
    Ints premises = {0};
    FOR_EACH (const int, premise, support->premises)
        if (support->roles[*premise] == ROLE_LEADING ||
            (!deducer->theory->binary && !is_group(&deducer->theory->premises.items[*premise])))
            PUSH(scope, premises, *premise);
    sort_distinct(&premises);
    return premises;
}

/* Null unless the step decides all that is left, and that is a lot. */
static const char *say_the_rest(Speaker speaker, const Deducer *deducer) {
    const Ints literals = deducer->found.literals;
    if (literals.count <= MOST_LISTED_SITES || !deducer->theory->binary)
        return NULL;
    int left = 0;
    for (int site = 0; site < deducer->theory->model->site_count; site++)
        left += deducer->trail->grid[site] == UNDECIDED;
    return left == literals.count ? say_conclusion(speaker, literals, "the rest of the grid")
                                  : NULL;
}

void narrate(Scope *scope, const Deducer *deducer, Step *step) {
    const Speaker speaker = {scope_open(scope), deducer->theory, &(Ints){0}};
    const Ints literals = deducer->found.literals;
    const Narration told = narrators[deducer->found.technique](speaker, deducer);
    const char *conclusion = told.conclusion ? told.conclusion : say_the_rest(speaker, deducer);
    const char *clause =
        SAY(speaker, "%s%s", told.why,
            say_grounds(speaker, premises_to_name(speaker.scope, deducer), told.technique));
    if (literals.count > 0 && !conclusion)
        step->reason = span_string(scope, span_of(clause));
    if (literals.count > 0)
        clause = SAY(speaker, "%s: %s",
                     conclusion ? conclusion : say_conclusion(speaker, literals, NULL), clause);
    step->text = span_string(scope, span_of(as_sentence(speaker, clause)));
    scope_close(speaker.scope);
}
