/* Reasons that come down to "there is no other way", in a shorter form where there is one. */
#include "reason/explain/phrases.h"

typedef struct {
    Speaker speaker;
    Trail *trail;
    Ints literals;
    Ints majors, clues;
} Cases;

/* NO_LIMIT unless the premise just counts one symbol, and has a limit of that direction. */
static int sole_limit(const Cases *cases, int index, bool is_lower) {
    const Premise *premise = premise_at(cases->speaker.theory, index);
    if (premise->limit_count == 0 || premise->limit_count > 2)
        return NO_LIMIT;
    const int limit = premise->first_limit + (is_lower ? premise->limit_count - 1 : 0);
    const Limit *sole = limit_at(cases->trail, limit);
    const bool counts_sparse =
        sole->size > 0 && is_sparse(cases->speaker.theory, sole->literals[0]);
    return counts_sparse && sole->is_lower == is_lower ? limit : NO_LIMIT;
}

static bool rules_out(const Cases *cases) {
    return cases->literals.count > 0 &&
           !is_of_no_line(cases->speaker.theory, cases->literals.items[0]) &&
           !is_placement(cases->speaker.theory, cases->literals.items[0]);
}

static int count_majors_with(const Cases *cases, int cell) {
    int count = 0;
    FOR_EACH (const int, premise, cases->majors)
        count += group_has_cell(premise_at(cases->speaker.theory, *premise)->group, cell);
    return count;
}

/* Whether the other groups share none of its open cells with each other, and the cells that are
 * ruled out are its alone. */
static bool is_shared_out(const Cases *cases, const Group *group) {
    for (int i = 0; i < group->size; i++)
        if (cases->trail->grid[group->cells[i]] == UNDECIDED &&
            count_majors_with(cases, group->cells[i]) > 2)
            return false;
    FOR_EACH (const int, literal, cases->literals) {
        const int cell = literal_site(cases->speaker.theory, *literal);
        if (!group_has_cell(group, cell) || count_majors_with(cases, cell) > 1)
            return false;
    }
    return true;
}

/* The other groups each have to put some of their symbols in this one, and that fills it. */
static const char *say_squeeze(const Cases *cases, int filled) {
    const Speaker speaker = cases->speaker;
    const Group *group = premise_at(cases->speaker.theory, filled)->group;
    const int upper = sole_limit(cases, filled, false);
    if (upper == NO_LIMIT || !is_shared_out(cases, group))
        return NULL;
    const int content = counted_content(speaker.theory, limit_at(cases->trail, upper));
    Phrases shares = {0};
    int room = limit_room(cases->trail, upper);
    FOR_EACH (const int, premise, cases->majors) {
        if (*premise == filled)
            continue;
        const int share = least_share(speaker.scope, cases->trail, *premise, group);
        if (share == 0)
            return NULL;
        room -= share;
        PUSH(speaker.scope, shares,
             SAY(speaker, "%s from %s", say_amount(speaker, content, share, false),
                 say_group(speaker, *premise)));
    }
    if (room > 0 || shares.count == 0)
        return NULL;
    return SAY(speaker, "%s is bound to get %s, and is then full", say_group(speaker, filled),
               say_list(speaker, shares, "and"));
}

/* "fit 2 trees in region c and a tree in row 3"; or null if the groups ask for something else. */
static const char *say_fitting(const Cases *cases) {
    const Speaker speaker = cases->speaker;
    Phrases needs = {0};
    FOR_EACH (const int, premise, cases->majors) {
        const int lower = sole_limit(cases, *premise, true);
        if (lower == NO_LIMIT || limit_need(cases->trail, lower) <= 0)
            return NULL;
        PUSH(speaker.scope, needs,
             SAY(speaker, "%s in %s", say_need(speaker, cases->trail, lower),
                 say_group(speaker, *premise)));
    }
    return SAY(speaker, "fit %s", say_list(speaker, needs, "and"));
}

static const char *say_task(const Cases *cases, bool is_search) {
    const Speaker speaker = cases->speaker;
    if (cases->majors.count + cases->clues.count > MOST_LISTED_GROUPS) {
        FOR_EACH (const int, premise, cases->majors)
            note_named(speaker, *premise);
        FOR_EACH (const int, premise, cases->clues)
            note_named(speaker, *premise);
        return "complete the grid";
    }
    /* What is said of a clue's whole path or area is not said of the clue. */
    if (cases->majors.count == 0 && cases->clues.count == 1 && cases->literals.count > 0 &&
        premise_at(speaker.theory, cases->clues.items[0])->constraints.count > 0 &&
        premise_at(speaker.theory, cases->clues.items[0])->group->varies &&
        cases->trail->components)
        return SAY(speaker, "complete the %s of %s",
                   component_noun(speaker.theory, cases->literals.items[0]),
                   say_groups(speaker, cases->clues));
    if (cases->majors.count == 0)
        return cases->clues.count > 0 ? SAY(speaker, "meet %s", say_groups(speaker, cases->clues))
                                      : "complete the grid";
    const char *fitting = is_search ? NULL : say_fitting(cases);
    return fitting ? fitting : SAY(speaker, "complete %s", say_groups(speaker, cases->majors));
}

static const char *say_no_way(const Cases *cases, bool is_search) {
    const Speaker speaker = cases->speaker;
    const char *task = say_task(cases, is_search);
    const char *trial = is_search ? "by trial and error, " : "";
    if (cases->literals.count == 0)
        return SAY(speaker, "there is no way to %s", task);
    if (!rules_out(cases))
        return SAY(speaker, "%sthere is no other way to %s", trial, task);
    const int first = cases->literals.items[0];
    const char *culprit =
        literal_decides(speaker.theory, first)
            ? SAY(speaker, "%s there",
                  say_amount(speaker, spoken_content(speaker.theory, first), 1, false))
            : "that";
    return SAY(speaker, "%s%s would leave no way to %s", trial, culprit, task);
}

Narration narrate_cases(Speaker speaker, const Deducer *deducer) {
    const bool is_search = deducer->found.technique == TECHNIQUE_SEARCH;
    Cases cases = {speaker, deducer->trail, deducer->found.literals, {0}, {0}};
    FOR_EACH (const int, premise, deducer->support->premises) {
        Ints *list = is_major(premise_at(speaker.theory, *premise)) ? &cases.majors : &cases.clues;
        if (deducer->support->roles[*premise] == ROLE_LEADING &&
            is_group(premise_at(speaker.theory, *premise)))
            PUSH(speaker.scope, *list, *premise);
    }
    sort_distinct(&cases.majors);
    for (int i = 0; !is_search && rules_out(&cases) && i < cases.majors.count; i++) {
        const char *squeeze = say_squeeze(&cases, cases.majors.items[i]);
        if (squeeze)
            return (Narration){.why = squeeze};
    }
    return (Narration){.why = say_no_way(&cases, is_search)};
}
