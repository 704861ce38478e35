/* A minimal set of premises can still be large and obscure. So the search starts from what a
 * player's reasoning uses, where that finds the contradiction, and only otherwise from all. */
#include "reason/explain/explain.h"

#include "reason/explain/phrases.h"

enum { DECISIONS_EACH = 200000, DECISIONS_IN_ALL = 2000000, MAJOR_WEIGHT = 4 };

/* An area whose bounds may lapse can lie anywhere, which makes each decision much dearer. */
enum { AREA_COST = 20 };

/* From the premises of steps that lead to a contradiction; or if there are none, from all. */
static Conflict shrink(Scope *scope, const Theory *theory, Steps steps) {
    Scope *scratch = scope_open(scope);
    bool *rules =
        new_set(scratch, theory->premises.count, premises_of_steps(scratch, theory, steps));
    Conflict conflict = {0};
    for (int i = 0; i < theory->premises.count; i++) {
        rules[i] |= steps.count == 0;
        if (rules[i] && theory->premises.items[i].kind == PREMISE_GIVEN) {
            rules[i] = false;
            PUSH(scope, conflict.premises, i);
        }
    }
    const Trail *blank = trail_new(scratch, theory, rules);
    const Ints unsettled = unsettled_premises(scratch, blank);
    FOR_EACH (const int, premise, unsettled)
        PUSH(scope, conflict.premises, *premise);
    Cores *cores = cores_new(scratch, blank, &conflict.premises, false);
    const int cost = cores->cost * (theory->area_bounds.count > 0 ? AREA_COST : 1);
    conflict.is_minimal = cores_shrink(cores, &conflict.premises, NO_LITERAL, DECISIONS_EACH / cost,
                                       DECISIONS_IN_ALL / cost);
    sort_distinct(&conflict.premises);
    scope_close(scratch);
    return conflict;
}

static int weigh(const Theory *theory, Ints premises) {
    int weight = 0;
    FOR_EACH (const int, premise, premises)
        weight += is_group(premise_at(theory, *premise)) ? MAJOR_WEIGHT : 1;
    return weight;
}

/* Counting takes one sentence, so it wins unless it needs far more premises. */
static Conflict choose_conflict(Scope *scope, const Theory *theory) {
    const Steps counted = path_to_contradiction(scope, theory, NULL, true);
    const Steps reasoned = path_to_contradiction(scope, theory, NULL, false);
    if (counted.count == 0)
        return shrink(scope, theory, reasoned);
    const bool is_longer =
        reasoned.count > 0 && weigh(theory, counted.items->premises) >
                                  2 * weigh(theory, premises_of_steps(scope, theory, reasoned));
    return shrink(scope, theory, is_longer ? reasoned : counted);
}

/* Neighbourhoods are too many to list, as single cells may be, and the rule says enough about them.
 */
static const char *summarise(Speaker speaker, Ints premises) {
    Ints groups = {0}, givens = {0};
    bool has_clues = false;
    FOR_EACH (const int, index, premises) {
        const Premise *premise = premise_at(speaker.theory, *index);
        has_clues |= has_clue(premise);
        if (premise->kind == PREMISE_GIVEN)
            PUSH(speaker.scope, givens, premise->first);
        else if (is_group(premise) ||
                 (premise->group && premise->group->kind != GROUP_AROUND &&
                  premise->group->kind != GROUP_GRID &&
                  (premise->group->kind != GROUP_CELL || premises.count <= MOST_LISTED_GROUPS)))
            PUSH(speaker.scope, groups, *index);
    }
    const char *start = givens.count == 0
                            ? ""
                            : SAY(speaker, "with the given%s at %s, ", plural(givens.count),
                                  say_sites(speaker, givens, "and"));
    const char *subject = groups.count > 0 ? say_groups(speaker, groups) : "the grid";
    const char *verb = !has_clues         ? "be completed"
                       : groups.count > 2 ? "all be met"
                       : groups.count > 1 ? "both be met"
                                          : "be met";
    return as_sentence(speaker, SAY(speaker, "%s%s cannot %s%s", start, subject, verb,
                                    say_grounds(speaker, premises, "", NULL)));
}

/* Rows and columns together would cover most of the grid, so only the most telling are marked. */
static int prominence(const Premise *premise) {
    if (premise->kind == PREMISE_GIVEN)
        return 3;
    return is_group(premise) ? 1 + (has_clue(premise) || premise->group->kind == GROUP_REGION) : 0;
}

/* A clue is shown by its own cells, and so is a test on an area, which may involve any. */
static void mark_premise(const Premise *premise, bool *marked) {
    const Group *group = premise->group;
    const bool is_clue = group && group->kind == GROUP_CLUE;
    for (int i = 0; is_clue && i < group->size; i++)
        marked[group->cells[i]] = true;
    for (int i = 0; !is_clue && premise->constraints.count == 0 && i < premise->sites.count; i++)
        marked[premise->sites.items[i]] = true;
    if (group && group->kind == GROUP_AROUND)
        marked[group->index] = true;
}

static const bool *mark_sites(Scope *scope, const Theory *theory, Ints premises) {
    bool *marked = NEW_ARRAY(scope, bool, theory->model->site_count);
    int highest = 0;
    FOR_EACH (const int, premise, premises)
        highest = max_int(highest, prominence(premise_at(theory, *premise)));
    FOR_EACH (const int, premise, premises)
        if (prominence(premise_at(theory, *premise)) == highest)
            mark_premise(premise_at(theory, *premise), marked);
    return marked;
}

Conflict find_conflict(Scope *scope, const Theory *theory) {
    Conflict conflict = choose_conflict(scope, theory);
    const bool *allowed = new_set(scope, theory->premises.count, conflict.premises);
    conflict.reasoning = path_to_contradiction(scope, theory, allowed, true);
    if (conflict.reasoning.count == 0)
        conflict.reasoning = path_to_contradiction(scope, theory, allowed, false);
    conflict.text = conflict.reasoning.count == 1
                        ? conflict.reasoning.items->text
                        : summarise((Speaker){scope, theory, &(Ints){0}}, conflict.premises);
    conflict.marked = mark_sites(scope, theory, conflict.premises);
    return conflict;
}
