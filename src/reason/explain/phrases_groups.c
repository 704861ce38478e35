/* The words for groups, and for the rules that a sentence rests on. */
#include "model/puzzle/names.h"
#include "reason/explain/phrases.h"

#include <string.h>

void note_named(Speaker speaker, int premise) {
    if (speaker.named)
        PUSH(speaker.scope, *speaker.named, premise);
}

bool is_pieces_rule(const Rule *rule) {
    return strcmp(rule->text, "pieces") == 0;
}

const char *say_group(Speaker speaker, int premise) {
    const Group *group = premise_at(speaker.theory, premise)->group;
    const char *name = group_name(speaker.scope, speaker.theory->model, group);
    note_named(speaker, premise);
    if (group->kind == GROUP_AROUND && !group->clue)
        return SAY(speaker, "the cells %s", name);
    const bool takes_article =
        group->kind == GROUP_GRID ||
        (group->size > 0 && (group->kind == GROUP_DIAGONAL || group->kind == GROUP_RUN ||
                             group->kind == GROUP_WINDOW));
    return takes_article ? SAY(speaker, "the %s", name) : name;
}

const char *say_demand(Speaker speaker, int premise) {
    const Group *group = premise_at(speaker.theory, premise)->group;
    if (group->clue)
        return say_group(speaker, premise);
    note_named(speaker, premise);
    if (speaker.theory->premises.items[premise].rule == speaker.theory->model->objective.rule)
        return "the objective";
    if (group->kind == GROUP_GRID)
        return is_pieces_rule(premise_at(speaker.theory, premise)->rule)
                   ? "the rule that no border runs within a piece"
                   : "the rule";
    if (group->kind == GROUP_AROUND || group->kind == GROUP_CELL)
        return SAY(speaker, "the rule at %s", say_site(speaker, group->index));
    return SAY(speaker, "the rule for %s", say_group(speaker, premise));
}

const char *with_comment(Speaker speaker, const char *demand, int premise) {
    const char *words = premise_at(speaker.theory, premise)->rule->comment;
    const bool is_clause = words && *words >= 'a' && *words <= 'z' && !strchr(words, '.');
    return is_clause && !has_clue(premise_at(speaker.theory, premise))
               ? SAY(speaker, "%s that %s", demand, words)
               : demand;
}

const char *say_rest_of(Speaker speaker, int premise) {
    const Model *model = speaker.theory->model;
    const Group *group = premise_at(speaker.theory, premise)->group;
    const Clue *clue = group->clue;
    if (group->kind == GROUP_AROUND)
        return NULL;
    const Placement placement = clue ? model->clue_kinds.items[clue->kind].placement : ON_CELLS;
    if (placement == ON_SIDE)
        return SAY(speaker, "the rest of %s %d",
                   clue->side == DIRECTION_UP || clue->side == DIRECTION_DOWN ? "column" : "row",
                   clue->place + 1);
    if (placement == ON_REGION)
        return "the rest of its region";
    return placement == ON_CELLS ? SAY(speaker, "the rest of %s", say_group(speaker, premise))
                                 : NULL;
}

/* "1, 2 and 4 to 6". */
static const char *say_numbers(Speaker speaker, Ints indices) {
    Phrases items = {0};
    for (int i = 0, length; i < indices.count; i += length) {
        const int index = indices.items[i];
        length = stretch_length(indices, i, 1, 3, indices.count);
        PUSH(speaker.scope, items,
             length == 1 ? SAY(speaker, "%d", index + 1)
                         : SAY(speaker, "%d to %d", index + 1, index + length));
    }
    return say_list(speaker, items, "and");
}

static const char *say_regions(Speaker speaker, Ints regions) {
    const Puzzle *puzzle = speaker.theory->model->puzzle;
    const char *const *words = region_words(speaker.scope, puzzle);
    Phrases names = {0};
    FOR_EACH (const int, region, regions)
        PUSH(speaker.scope, names, words[*region]);
    return regions_called(speaker.scope, puzzle, say_list(speaker, names, "and"), regions.count);
}

bool add_once(Speaker speaker, Phrases *parts, const char *part) {
    FOR_EACH (const char *, earlier, *parts)
        if (strcmp(*earlier, part) == 0)
            return false;
    PUSH(speaker.scope, *parts, part);
    return true;
}

/* Several rules may speak of one group. */
const char *say_groups(Speaker speaker, Ints premises) {
    static const char *const nouns[GROUP_CLUE + 1][2] = {[GROUP_ROW] = {"row", "rows"},
                                                         [GROUP_COLUMN] = {"column", "columns"},
                                                         [GROUP_BOX] = {"box", "boxes"}};
    Phrases parts = {0};
    sort_distinct(&premises);
    for (GroupKind kind = GROUP_ROW; kind <= GROUP_CLUE; kind++) {
        Ints indices = {0};
        FOR_EACH (const int, premise, premises) {
            const Group *group = premise_at(speaker.theory, *premise)->group;
            if (group->kind != kind)
                continue;
            note_named(speaker, *premise);
            if (nouns[kind][0] || kind == GROUP_REGION)
                PUSH(speaker.scope, indices, group->index);
            else
                add_once(speaker, &parts, say_group(speaker, *premise));
        }
        sort_distinct(&indices);
        if (indices.count > 0)
            PUSH(speaker.scope, parts,
                 kind == GROUP_REGION ? say_regions(speaker, indices)
                                      : SAY(speaker, "%s %s", nouns[kind][indices.count > 1],
                                            say_numbers(speaker, indices)));
    }
    return say_list(speaker, parts, "and");
}

/* Whether all that the premise says is that a symbol has none like it nearby. */
static bool keeps_equals_apart(const Theory *theory, const Limit *limits, int count) {
    for (int i = 0; i < count; i++)
        if (limits[i].most != 0 || limits[i].size == 0 || limits[i].guard == ALWAYS_TRUE ||
            !literal_decides(theory, limits[i].literals[0]) ||
            literal_content(theory, limits[i].literals[0]) !=
                literal_content(theory, limits[i].guard))
            return false;
    return count == 1 || count == theory->model->symbols.count;
}

static const char *paraphrase_counts(Speaker speaker, const Premise *premise) {
    const Theory *theory = speaker.theory;
    const Limit *limits = theory->limits.items + premise->first_limit;
    const Group *group = premise->group;
    const bool is_one_count = premise->limit_count == 2 && limits[1].mirrors_last;
    if (group->kind == GROUP_RUN && is_one_count && limits->size > 0 &&
        is_binary(theory, limits->literals[0]) && limits[0].most == group->size - 1 &&
        limits[1].most == group->size - 1)
        return SAY(speaker, "no %d cells in a row may be alike", group->size);
    if (group->kind != GROUP_AROUND || premise->limit_count == 0 || limits->guard == ALWAYS_TRUE)
        return NULL;
    const MoveWords *move = group->move;
    const int centre = literal_content(theory, limits->guard);
    if (keeps_equals_apart(theory, limits, premise->limit_count))
        return SAY(speaker, "%s may not %s",
                   premise->limit_count == 1 ? say_noun(speaker, centre, true) : "equal symbols",
                   move->forbidden);
    if (is_one_count && limits[0].most + limits[1].most == group->size)
        return SAY(speaker, "each %s needs exactly %s%s", say_noun(speaker, centre, false),
                   say_count(speaker, counted_content(theory, limits), limits->most), move->where);
    return NULL;
}

/* Null if the rule has no plainer form than its own text, or its author has given it one. */
static const char *paraphrase(Speaker speaker, int index) {
    const Premise *premise = premise_at(speaker.theory, index);
    if (!premise->group)
        return SAY(speaker, "%s must differ", premise_name(speaker.scope, speaker.theory, index));
    if (premise->rule == &pencil_rule)
        return "the pencil marks show";
    if (is_pieces_rule(premise->rule))
        return "no border runs within a piece";
    if (premise->rule->comment || has_clue(premise))
        return NULL;
    FOR_EACH (const Connection, connection, speaker.theory->connections)
        if (connection->premise == index)
            return say_connection(speaker, connection);
    const bool only_counts = !premise->has_clauses && premise->constraints.count == 0;
    return only_counts ? paraphrase_counts(speaker, premise) : NULL;
}

/* A sentence that names a plain count has said all that the rule would. */
static bool needs_its_rule(Speaker speaker, int index) {
    const Premise *premise = premise_at(speaker.theory, index);
    if (premise->kind == PREMISE_GIVEN || is_major(premise))
        return false;
    if (!has_int(*speaker.named, index) || has_clue(premise))
        return true;
    return premise->group && (premise->has_clauses || premise->constraints.count > 0) &&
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
        if (is_group(premise_at(speaker.theory, *premise)) && !has_int(*speaker.named, *premise))
            PUSH(speaker.scope, groups, *premise);
    if (groups.count > MOST_LISTED_GROUPS)
        text_format(text, ", given %d other groups and clues", groups.count);
    else if (groups.count > 0)
        text_format(text, ", given %s", say_groups(speaker, groups));
}

const char *say_grounds(Speaker speaker, Ints premises, const char *said, const char *technique) {
    Text text = text_new(speaker.scope), aside = text_new(speaker.scope);
    const Ints samples = sample_rules(speaker, premises);
    Phrases plain = {0}, quoted = {0}; /* two rules may have the same words */
    add_unnamed_groups(&text, speaker, premises);
    text_add(&aside, technique ? technique : "");
    FOR_EACH (const int, sample, samples) {
        const Rule *rule = speaker.theory->premises.items[*sample].rule;
        const char *plainer = paraphrase(speaker, *sample);
        if (rule->comment && !add_once(speaker, &quoted, rule->comment))
            continue;
        if (plainer)
            PUSH(speaker.scope, plain, plainer);
        else if (!rule->comment || !strstr(said, SAY(speaker, "that %s", rule->comment)))
            text_format(&aside, rule->comment ? "%s\"%s\"" : "%s`%s`", aside.length > 0 ? "; " : "",
                        rule->comment ? rule->comment : rule->text);
    }
    if (plain.count > 0)
        text_format(&text, ", as %s", say_list(speaker, plain, "and"));
    if (aside.length > 0)
        text_format(&text, " (%s)", aside.bytes);
    return text.bytes;
}
