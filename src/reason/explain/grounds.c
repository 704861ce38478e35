#include "reason/explain/grounds.h"

#include "reason/explain/phrases_limits.h"

/* Whether all that the premise says is that a symbol has none like it nearby. */
static bool keeps_equals_apart(const Theory *theory, const Limit *limits, int count) {
    for (int i = 0; i < count; i++)
        if (limits[i].most != 0 || limits[i].size == 0 || limits[i].guard == ALWAYS_TRUE ||
            !literal_decides(theory, limits[i].literals[0]) ||
            literal_symbol(theory, limits[i].literals[0]) !=
                literal_symbol(theory, limits[i].guard))
            return false;
    return count == 1 || count == theory->model->symbols.count;
}

static const char *paraphrase_counts(Speaker speaker, const Premise *premise) {
    const Theory *theory = speaker.theory;
    const Limit *limits = theory->limits.items + premise->first_limit;
    const Group *group = premise->group;
    const bool is_one_count = premise->limit_count == 2 && limits[1].mirrors_last;
    if (group->kind == GROUP_RUN && theory->binary && is_one_count &&
        limits[0].most == group->size - 1 && limits[1].most == group->size - 1)
        return SAY(speaker, "no %d cells in a row may be alike", group->size);
    if (group->kind != GROUP_AROUND || premise->limit_count == 0 || limits->guard == ALWAYS_TRUE)
        return NULL;
    const MoveWords *move = group->move;
    const int centre = literal_symbol(theory, limits->guard);
    if (keeps_equals_apart(theory, limits, premise->limit_count))
        return SAY(speaker, "%s may not %s",
                   premise->limit_count == 1 ? say_noun(speaker, centre, true) : "equal symbols",
                   move->forbidden);
    if (is_one_count && limits[0].most + limits[1].most == group->size)
        return SAY(speaker, "each %s needs exactly %s%s", say_noun(speaker, centre, false),
                   say_count(speaker, counted_symbol(theory, limits), limits->most), move->where);
    return NULL;
}

/* Null if the rule has no plainer form than its own text, or its author has given it one. */
static const char *paraphrase(Speaker speaker, int index) {
    const Premise *premise = &speaker.theory->premises.items[index];
    if (!premise->group)
        return SAY(speaker, "%s must differ", premise_name(speaker.scope, speaker.theory, index));
    if (premise->rule->comment || has_clue(premise))
        return NULL;
    FOR_EACH (const Connection, connection, speaker.theory->connections)
        if (connection->premise == index)
            return say_connection(speaker, connection);
    const bool only_counts = premise->sites.count == 0 && premise->constraints.count == 0;
    return only_counts ? paraphrase_counts(speaker, premise) : NULL;
}

/* A sentence that names a plain count has said all that the rule would. */
static bool needs_its_rule(Speaker speaker, int index) {
    const Premise *premise = &speaker.theory->premises.items[index];
    if (premise->kind == PREMISE_GIVEN || is_major(premise))
        return false;
    if (!has_int(*speaker.named, index) || has_clue(premise))
        return true;
    return premise->group && premise->sites.count + premise->constraints.count > 0 &&
           !paraphrase(speaker, index);
}

/* A rule is said once, by its largest group: holes and edges hide part of what it means. */
static Ints sample_rules(Speaker speaker, Ints premises) {
    const Premise *all = speaker.theory->premises.items;
    Ints samples = {0};
    FOR_EACH (const int, index, premises) {
        const Premise *premise = &all[*index];
        if (!needs_its_rule(speaker, *index))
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
    return samples;
}

static void add_unnamed_groups(Text *text, Speaker speaker, Ints premises) {
    Ints groups = {0};
    FOR_EACH (const int, premise, premises)
        if (is_group(&speaker.theory->premises.items[*premise]) &&
            !has_int(*speaker.named, *premise))
            PUSH(speaker.scope, groups, *premise);
    if (groups.count > MOST_LISTED_GROUPS)
        text_format(text, ", given %d other groups and clues", groups.count);
    else if (groups.count > 0)
        text_format(text, ", given %s", say_groups(speaker, groups));
}

const char *say_grounds(Speaker speaker, Ints premises, const char *technique) {
    Text text = text_new(speaker.scope), aside = text_new(speaker.scope);
    const Ints samples = sample_rules(speaker, premises);
    Phrases plain = {0};
    add_unnamed_groups(&text, speaker, premises);
    text_add(&aside, technique ? technique : "");
    FOR_EACH (const int, sample, samples) {
        const Rule *rule = speaker.theory->premises.items[*sample].rule;
        const char *plainer = paraphrase(speaker, *sample);
        if (plainer)
            PUSH(speaker.scope, plain, plainer);
        else
            text_format(&aside, rule->comment ? "%s\"%s\"" : "%s`%s`", aside.length > 0 ? "; " : "",
                        rule->comment ? rule->comment : rule->text);
    }
    if (plain.count > 0)
        text_format(&text, ", as %s", say_list(speaker, plain, "and"));
    if (aside.length > 0)
        text_format(&text, " (%s)", aside.bytes);
    return text.bytes;
}
