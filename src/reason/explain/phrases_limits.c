/* Limits and cuts in a player's words. */
#include "reason/explain/phrases.h"

static const char *say_members(Speaker speaker, const Cut *cut, bool several) {
    bool has_noun = literal_decides(speaker.theory, cut->member);
    FOR_EACH (const Connection, connection, speaker.theory->connections)
        has_noun &= connection->premise != cut->premise ||
                    say_nodes(speaker, &connection->network, several);
    if (!has_noun && site_layer(&speaker.theory->model->geometry, cut->site)->kind == LAYER_LINES)
        return several ? "lines" : "line";
    if (!has_noun)
        return several ? "cells" : "cell";
    return say_noun(speaker, spoken_content(speaker.theory, cut->member), several);
}

static const char *say_parting(Speaker speaker, const Cut *cut, bool as_fact) {
    return SAY(speaker, "the %s at %s and %s %s cut off from each other",
               say_members(speaker, cut, true), say_site(speaker, min_int(cut->site, cut->other)),
               say_site(speaker, max_int(cut->site, cut->other)), as_fact ? "are" : "would be");
}

static const char *say_area(Speaker speaker, const Cut *cut) {
    if (has_clue(premise_at(speaker.theory, cut->premise)))
        return SAY(speaker, "the area of %s", say_group(speaker, cut->premise));
    note_named(speaker, cut->premise);
    return SAY(speaker, "the area of the %s at %s", say_members(speaker, cut, false),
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

const char *component_noun(const Theory *theory, int literal) {
    static const char *const nouns[] = {
        [LAYER_SYMBOLS] = "area", [LAYER_LINES] = "path", [LAYER_BORDERS] = "piece"};
    return nouns[site_layer(&theory->model->geometry, literal_site(theory, literal))->kind];
}

/* Why its literals follow; or, if it has none, what is or would be wrong. */
static const char *say_cut(Speaker speaker, const Cut *cut, bool as_fact) {
    if (cut->bound)
        return say_area_cut(speaker, cut, as_fact);
    if (cut->kind == CUT_FAILED_TEST && cut->other != NO_SITE) {
        note_named(speaker, cut->premise);
        return SAY(speaker, "the path %s the numbers at %s and %s, and %s those between",
                   as_fact ? "joins" : "would join", say_site(speaker, cut->site),
                   say_site(speaker, cut->other), as_fact ? "skips" : "skip");
    }
    if (cut->kind == CUT_FAILED_TEST && has_clue(premise_at(speaker.theory, cut->premise)))
        return SAY(speaker, "%s %s be met", say_group(speaker, cut->premise),
                   as_fact ? "cannot" : "could not");
    if (cut->kind == CUT_FAILED_TEST)
        return SAY(speaker, "the %s of %s %s a rule", component_noun(speaker.theory, cut->member),
                   say_site(speaker, cut->site), as_fact ? "breaks" : "would break");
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

Bound bound_of(Speaker speaker, const Limit *limit) {
    const Theory *theory = speaker.theory;
    const Group *group = theory->premises.items[limit->premise].group;
    Bound bound = {say_group(speaker, limit->premise), "", limit->is_lower,
                   counted_content(theory, limit), limit->most};
    if (group->kind == GROUP_AROUND) {
        bound.where = group->move->where;
        bound.subject = group->clue ? bound.subject : say_site(speaker, group->index);
    }
    if (limit->guard != ALWAYS_TRUE && !group->clue)
        bound.subject =
            SAY(speaker, "the %s at %s",
                say_noun(speaker, literal_content(theory, limit->guard), false), bound.subject);
    const int first = limit->size > 0 ? limit->literals[0] & ~1 : ALWAYS_TRUE;
    if (is_binary(theory, first) &&
        (limit->is_lower ? !is_sparse(theory, first) && limit->most >= 0 && !group->clue
                         : limit->most < 0)) {
        bound.is_lower = !limit->is_lower;
        bound.content = literal_content(theory, negation(first));
    }
    if (bound.is_lower)
        bound.amount = limit->size - limit->most;
    return bound;
}

const char *say_need(Speaker speaker, const Trail *trail, int limit) {
    const Bound bound = bound_of(speaker, limit_at(trail, limit));
    const int need = limit_need(trail, limit);
    return say_amount(speaker, bound.content, need, need < bound.amount);
}

static const char *say_wrong_count(Speaker speaker, const Limit *limit, bool as_fact) {
    const char *has = as_fact ? "has" : "would have";
    if (limit->premise == NO_PREMISE)
        return SAY(speaker, "%s %s %s",
                   say_site(speaker, literal_site(speaker.theory, limit->literals[0])), has,
                   limit->is_lower ? "no symbol left" : "to hold two symbols");
    const Bound bound = bound_of(speaker, limit);
    if (bound.content == UNDECIDED)
        return SAY(speaker, "%s %s no cells%s for the symbols that it needs", bound.subject, has,
                   bound.where);
    if (bound.is_lower)
        return SAY(speaker, "%s %s no room for %s%s", bound.subject, has,
                   say_amount(speaker, bound.content, bound.amount, false), bound.where);
    if (bound.amount == 0)
        return SAY(speaker, "%s %s %s%s, which is not allowed", bound.subject, has,
                   say_amount(speaker, bound.content, 1, false), bound.where);
    return SAY(speaker, "%s %s more than %s%s", bound.subject, has,
               say_count(speaker, bound.content, bound.amount), bound.where);
}

const char *say_point(Speaker speaker, const Limit *limit) {
    note_named(speaker, limit->premise);
    return point_name(speaker.scope, &speaker.theory->model->geometry, limit->point);
}

const char *say_crossing(Speaker speaker, const Limit *limit, bool as_fact) {
    note_named(speaker, limit->premise);
    note_named(speaker, limit->partner);
    return SAY(speaker, "the two colours %s to cross to hang together",
               as_fact ? "have" : "would have");
}

const char *say_breach(Speaker speaker, const Trail *trail, int reason, bool as_fact) {
    if (cut_at(trail, reason))
        return say_cut(speaker, cut_at(trail, reason), as_fact);
    const Limit *limit = limit_at(trail, reason);
    if (limit->kind == LIMIT_COUNT)
        return say_wrong_count(speaker, limit, as_fact);
    if (limit->kind == LIMIT_DEGREE)
        return SAY(speaker, "the loop %s at %s",
                   limit->is_lower ? (as_fact ? "comes to a dead end" : "would come to a dead end")
                                   : (as_fact ? "branches" : "would branch"),
                   say_point(speaker, limit));
    if (limit->forbids_crossing)
        return say_crossing(speaker, limit, as_fact);
    const Premise *premise = premise_at(speaker.theory, limit->premise);
    if (premise->group && !has_clue(premise) && premise->rule->comment)
        return SAY(speaker, "%s %s", as_fact ? "this breaks" : "that would break",
                   with_comment(speaker, say_demand(speaker, limit->premise), limit->premise));
    if (premise->group)
        return SAY(speaker, "%s %s be met", say_demand(speaker, limit->premise),
                   as_fact ? "cannot" : "could not");
    if (as_fact)
        return "the grid cannot be completed";
    note_named(speaker, limit->premise);
    return SAY(speaker, "%s would be the same",
               premise_name(speaker.scope, speaker.theory, limit->premise));
}
