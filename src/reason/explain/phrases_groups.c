#include "model/puzzle/names.h"
#include "reason/explain/phrases.h"

#include <string.h>

void note_named(Speaker speaker, int premise) {
    if (speaker.named)
        PUSH(speaker.scope, *speaker.named, premise);
}

static const Group *group_of(Speaker speaker, int premise) {
    return speaker.theory->premises.items[premise].group;
}

const char *say_group(Speaker speaker, int premise) {
    const Group *group = group_of(speaker, premise);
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
    const Group *group = group_of(speaker, premise);
    if (group->clue)
        return say_group(speaker, premise);
    note_named(speaker, premise);
    if (speaker.theory->premises.items[premise].rule == speaker.theory->model->objective.rule)
        return "the objective";
    if (group->kind == GROUP_GRID)
        return "the rule";
    if (group->kind == GROUP_AROUND || group->kind == GROUP_CELL)
        return SAY(speaker, "the rule at %s", say_site(speaker, group->index));
    return SAY(speaker, "the rule for %s", say_group(speaker, premise));
}

const char *say_rest_of(Speaker speaker, int premise) {
    const Model *model = speaker.theory->model;
    const Group *group = group_of(speaker, premise);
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
        for (length = 1; i + length < indices.count && indices.items[i + length] == index + length;)
            length++;
        if (length < 3)
            length = 1;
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

/* Several rules may speak of one group. */
static void add_once(Speaker speaker, Phrases *parts, const char *part) {
    FOR_EACH (const char *, earlier, *parts)
        if (strcmp(*earlier, part) == 0)
            return;
    PUSH(speaker.scope, *parts, part);
}

const char *say_groups(Speaker speaker, Ints premises) {
    static const char *const nouns[GROUP_CLUE + 1][2] = {[GROUP_ROW] = {"row", "rows"},
                                                         [GROUP_COLUMN] = {"column", "columns"},
                                                         [GROUP_BOX] = {"box", "boxes"}};
    Phrases parts = {0};
    sort_distinct(&premises);
    for (GroupKind kind = GROUP_ROW; kind <= GROUP_CLUE; kind++) {
        Ints indices = {0};
        FOR_EACH (const int, premise, premises) {
            const Group *group = group_of(speaker, *premise);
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
