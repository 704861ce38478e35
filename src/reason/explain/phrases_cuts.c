#include "reason/explain/phrases_limits.h"

/* A connected condition need not be a symbol. */
static const char *member_noun(Speaker speaker, int member, bool several) {
    const Theory *theory = speaker.theory;
    if (literal_decides(theory, member))
        return say_noun(speaker, spoken_symbol(theory, member), several);
    return several ? "cells" : "cell";
}

static bool is_one_symbol(const Theory *theory, const Network *network) {
    for (int node = 0; node < network->count; node++)
        if (!literal_decides(theory, network->literals[node]) ||
            spoken_symbol(theory, network->literals[node]) !=
                spoken_symbol(theory, network->literals[0]))
            return false;
    return network->count > 0;
}

const char *say_connection(Speaker speaker, const Connection *connection) {
    if (connection->is_loop)
        return "the lines must form one loop";
    if (!is_one_symbol(speaker.theory, &connection->network))
        return NULL;
    return SAY(speaker, "the %s must hang together",
               member_noun(speaker, connection->network.literals[0], true));
}

static const char *say_members(Speaker speaker, const Cut *cut, bool several) {
    FOR_EACH (const Connection, connection, speaker.theory->connections)
        if (connection->premise == cut->premise &&
            !is_one_symbol(speaker.theory, &connection->network))
            return several ? "cells" : "cell";
    return member_noun(speaker, cut->member, several);
}

static const char *say_parting(Speaker speaker, const Cut *cut, bool as_fact) {
    return SAY(speaker, "the %s at %s and %s %s cut off from each other",
               say_members(speaker, cut, true), say_site(speaker, min_int(cut->site, cut->other)),
               say_site(speaker, max_int(cut->site, cut->other)), as_fact ? "are" : "would be");
}

static const char *say_area(Speaker speaker, const Cut *cut) {
    if (has_clue(&speaker.theory->premises.items[cut->premise]))
        return SAY(speaker, "the area of %s", say_group(speaker, cut->premise));
    note_named(speaker, cut->premise);
    return SAY(speaker, "the area of the %s at %s", member_noun(speaker, cut->member, false),
               say_site(speaker, cut->site));
}

/* The kind of clue whose cells alone weigh 1, or null. */
static const char *counted_clue(Speaker speaker, const Weights *weights) {
    const Model *model = speaker.theory->model;
    long long total = 0;
    for (int cell = 0; cell < model->cell_count; cell++)
        total += weights->values[cell];
    for (int kind = 0; kind < model->clue_kinds.count; kind++) {
        bool is_counted = model->clue_kinds.items[kind].placement == ON_CELL;
        long long count = 0;
        FOR_EACH (const Clue, clue, model->puzzle->clues)
            if (is_counted && clue->kind == kind) {
                is_counted = weights->values[clue->place] == 1;
                count++;
            }
        if (is_counted && count == total)
            return model->clue_kinds.items[kind].name;
    }
    return NULL;
}

/* "3 cells", "1 number clue", "a total of 7". */
static const char *say_weight(Speaker speaker, const Cut *cut, long long amount) {
    const Weights *weights = cut->bound->weights;
    if (weights->is_size)
        return SAY(speaker, "%lld cell%s", amount, plural(amount));
    const char *clue = counted_clue(speaker, weights);
    return clue ? SAY(speaker, "%lld %s clue%s", amount, clue, plural(amount))
                : SAY(speaker, "a total of %lld", amount);
}

static const char *say_area_cut(Speaker speaker, const Cut *cut, bool as_fact) {
    const char *area = say_area(speaker, cut), *has = as_fact ? "has" : "would have";
    const char *least = say_weight(speaker, cut, cut->bound->bounds.least);
    const char *most = say_weight(speaker, cut, cut->bound->bounds.most);
    switch (cut->kind) {
    case CUT_EXCESS:
        return SAY(speaker, "%s %s more than %s", area, has, most);
    case CUT_FULL:
        return SAY(speaker, "%s may have no more than %s", area, most);
    case CUT_GROWTH:
        return SAY(speaker, "%s needs %s, and has no other way to grow", area, least);
    case CUT_TOO_FAR:
        return SAY(speaker, "%s %s no way to get %s without making another area too large", area,
                   has, least);
    default:
        return SAY(speaker, "%s %s no way to get %s", area, has, least);
    }
}

const char *say_cut(Speaker speaker, const Cut *cut, bool as_fact) {
    if (cut->bound)
        return say_area_cut(speaker, cut, as_fact);
    note_named(speaker, cut->premise);
    switch (cut->kind) {
    case CUT_APART:
        return say_parting(speaker, cut, as_fact);
    case CUT_EXIT:
        return SAY(speaker, "otherwise %s", say_parting(speaker, cut, false));
    case CUT_EARLY_LOOP:
        return SAY(speaker, "this line would close a loop too early, without the line at %s",
                   say_site(speaker, cut->other));
    default:
        return SAY(speaker, "any %s there would be cut off from the one at %s",
                   say_members(speaker, cut, false), say_site(speaker, cut->site));
    }
}

const char *say_cut_briefly(Speaker speaker, const Cut *cut) {
    if (cut->bound)
        return SAY(speaker, cut->kind == CUT_FULL ? "%s is full" : "only way for %s to grow",
                   say_area(speaker, cut));
    note_named(speaker, cut->premise);
    if (cut->kind == CUT_EARLY_LOOP)
        return "it would close a loop too early";
    return SAY(speaker,
               cut->kind == CUT_EXIT ? "only way out for the %s at %s"
                                     : "cut off from the %s at %s",
               say_members(speaker, cut, false), say_site(speaker, cut->site));
}
