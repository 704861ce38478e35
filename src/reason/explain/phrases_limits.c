#include "reason/explain/phrases_limits.h"

int counted_symbol(const Theory *theory, const Limit *limit) {
    if (limit->size > 0 && is_edge(theory, literal_site(theory, limit->literals[0])))
        return LINE_SYMBOL;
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
        bound.where = group->move->where;
        bound.subject = group->clue ? bound.subject : say_site(speaker, group->index);
    }
    if (limit->guard != ALWAYS_TRUE && !group->clue)
        bound.subject =
            SAY(speaker, "the %s at %s",
                say_noun(speaker, literal_symbol(theory, limit->guard), false), bound.subject);
    if (limit->is_lower && theory->binary && !theory->sparse && limit->most >= 0 && !group->clue &&
        bound.symbol != LINE_SYMBOL) {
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

static const char *say_wrong_count(Speaker speaker, const Limit *limit, bool as_fact) {
    const char *has = as_fact ? "has" : "would have";
    if (limit->premise == NO_PREMISE)
        return SAY(speaker, "%s %s %s",
                   say_site(speaker, literal_site(speaker.theory, limit->literals[0])), has,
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
    if (speaker.theory->premises.items[limit->premise].group)
        return SAY(speaker, "%s %s be met", say_demand(speaker, limit->premise),
                   as_fact ? "cannot" : "could not");
    if (as_fact)
        return "the grid cannot be completed";
    note_named(speaker, limit->premise);
    return SAY(speaker, "%s would be the same",
               premise_name(speaker.scope, speaker.theory, limit->premise));
}
