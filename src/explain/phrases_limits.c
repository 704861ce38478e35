#include "explain/phrases_limits.h"

#include <stdlib.h>

/* From the shape of the neighbourhood, since the model does not keep the move's name. */
Move move_of(const Model *model, const Group *group) {
    Move move = {" beside it", "beside", "be side by side"};
    for (int i = 0; i < group->size; i++) {
        const int rows = abs(group->cells[i] / model->width - group->index / model->width);
        const int columns = abs(group->cells[i] % model->width - group->index % model->width);
        if (rows + columns == 3)
            return (Move){" a knight's move away", "a knight's move from",
                          "be a knight's move apart"};
        if (rows + columns == 2)
            move = (Move){" touching it", "next to", "touch"};
    }
    return move;
}

static int counted_symbol(const Theory *theory, const Limit *limit) {
    if (theory->binary)
        return theory->featured;
    return limit->size > 0 ? literal_symbol(theory, limit->literals[0]) : UNDECIDED;
}

Bound bound_of(Speaker speaker, const Limit *limit) {
    const Theory *theory = speaker.theory;
    const Group *group = theory->premises.items[limit->premise].group;
    Bound bound = {say_group(speaker, limit->premise), "", limit->is_lower,
                   counted_symbol(theory, limit), limit->most};
    if (group->kind == GROUP_AROUND) {
        bound.where = move_of(theory->model, group).where;
        bound.subject = say_cell(speaker, group->index);
    }
    if (limit->guard != theory->always)
        bound.subject =
            SAY(speaker, "the %s at %s",
                say_noun(speaker, literal_symbol(theory, limit->guard), false), bound.subject);
    if (limit->is_lower && theory->binary && !theory->sparse && limit->most >= 0) {
        bound.is_lower = false;
        bound.symbol = 1 - bound.symbol;
    } else if (limit->is_lower) {
        bound.amount = limit->size - limit->most;
    } else if (limit->most < 0) {
        bound =
            (Bound){bound.subject, bound.where, true, 1 - bound.symbol, limit->size - limit->most};
    }
    return bound;
}

const char *say_need(Speaker speaker, const Trail *trail, int limit) {
    const Bound bound = bound_of(speaker, limit_at(trail, limit));
    const int need = limit_need(trail, limit);
    return say_amount(speaker, bound.symbol, need, need < bound.amount);
}

const char *say_breach(Speaker speaker, const Limit *limit, bool as_fact) {
    const char *has = as_fact ? "has" : "would have";
    if (limit->premise == NO_PREMISE)
        return SAY(speaker, "%s %s %s",
                   say_cell(speaker, literal_cell(speaker.theory, limit->literals[0])), has,
                   limit->is_lower ? "no symbol left" : "to hold two symbols");
    const Bound bound = bound_of(speaker, limit);
    if (bound.symbol == UNDECIDED)
        return SAY(speaker, "%s %s no cells%s for the symbols that it needs", bound.subject, has,
                   bound.where);
    if (bound.is_lower)
        return SAY(speaker, "%s %s no room for %s%s", bound.subject, has,
                   say_amount(speaker, bound.symbol, bound.amount, false), bound.where);
    if (bound.amount == 0)
        return SAY(speaker, "%s %s %s%s, which is not allowed", bound.subject, has,
                   say_amount(speaker, bound.symbol, 1, false), bound.where);
    return SAY(speaker, "%s %s more than %s%s", bound.subject, has,
               say_count(speaker, bound.symbol, bound.amount), bound.where);
}

/* Whether all that the premise says is that a symbol has none like it nearby. */
static bool keeps_equals_apart(const Theory *theory, const Limit *limits, int count) {
    for (int i = 0; i < count; i++)
        if (limits[i].most != 0 || limits[i].size == 0 || limits[i].guard == theory->always ||
            !literal_decides(theory, limits[i].literals[0]) ||
            literal_symbol(theory, limits[i].literals[0]) !=
                literal_symbol(theory, limits[i].guard))
            return false;
    return count == 1 || count == theory->model->symbols.count;
}

/* Null if the rule has no plainer form than its own text. */
static const char *paraphrase(Speaker speaker, const Premise *premise) {
    const Theory *theory = speaker.theory;
    const Limit *limits = theory->limits.items + premise->first_limit;
    const Group *group = premise->group;
    const bool is_one_count = premise->limit_count == 2 && limits[1].mirrors_last;
    if (group->kind == GROUP_RUN && theory->binary && is_one_count &&
        limits[0].most == group->size - 1 && limits[1].most == group->size - 1)
        return SAY(speaker, "no %d cells in a row may be alike", group->size);
    if (group->kind != GROUP_AROUND || premise->limit_count == 0 || limits->guard == theory->always)
        return NULL;
    const Move move = move_of(theory->model, group);
    const int centre = literal_symbol(theory, limits->guard);
    if (keeps_equals_apart(theory, limits, premise->limit_count))
        return SAY(speaker, "%s may not %s",
                   premise->limit_count == 1 ? say_noun(speaker, centre, true) : "equal symbols",
                   move.forbidden);
    if (is_one_count && limits[0].most + limits[1].most == group->size)
        return SAY(speaker, "each %s needs exactly %s%s", say_noun(speaker, centre, false),
                   say_count(speaker, counted_symbol(theory, limits), limits->most), move.where);
    return NULL;
}

static const char *say_local_rule(Speaker speaker, int index) {
    const Premise *premise = &speaker.theory->premises.items[index];
    if (!premise->group)
        return SAY(speaker, "%s must differ", premise_name(speaker.scope, speaker.theory, index));
    const char *plainer = paraphrase(speaker, premise);
    return plainer ? plainer : SAY(speaker, "the rules say `%s`", premise->rule->text);
}

/* A rule is said once, by its largest group: holes and edges hide part of what it means. */
const char *say_local_rules(Speaker speaker, Ints premises) {
    const Premise *all = speaker.theory->premises.items;
    Ints samples = {0};
    FOR_EACH (const int, index, premises) {
        const Premise *premise = &all[*index];
        if (premise->kind == PREMISE_GIVEN || is_major(premise))
            continue;
        int at = 0;
        while (at < samples.count &&
               (!premise->group || all[samples.items[at]].rule != premise->rule))
            at++;
        if (at == samples.count)
            PUSH(speaker.scope, samples, *index);
        else if (premise->group->size > all[samples.items[at]].group->size)
            samples.items[at] = *index;
    }
    Phrases rules = {0};
    FOR_EACH (const int, sample, samples)
        PUSH(speaker.scope, rules, say_local_rule(speaker, *sample));
    return rules.count > 0 ? SAY(speaker, ", as %s", say_list(speaker, rules, "and")) : "";
}
