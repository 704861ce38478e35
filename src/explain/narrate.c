#include "explain/narrate.h"

static const char *say_supposition(Speaker speaker, const Deduction *found) {
    return is_placement(speaker.theory, found->literals.items[0]) ? "if it were not" : "if it were";
}

static const char *why_last_symbol(Speaker speaker, const Trail *trail, const Limit *limit) {
    Ints groups = {0};
    bool uses_steps = false;
    for (int i = 0; i < limit->size; i++) {
        const int reason = trail->reasons[limit->literals[i] / 2];
        if (trail->truth[limit->literals[i]] && reason >= 0)
            PUSH(speaker.scope, groups, limit_at(trail, reason)->premise);
        uses_steps |= trail->truth[limit->literals[i]] && reason < 0;
    }
    Ints majors = {0};
    FOR_EACH (const int, premise, groups)
        if (is_major(&speaker.theory->premises.items[*premise]))
            PUSH(speaker.scope, majors, *premise);
    if (majors.count == 0 || majors.count < groups.count || uses_steps)
        return "every other symbol is ruled out there";
    return SAY(speaker, "every other symbol is already in %s", say_groups(speaker, majors));
}

/* The cells whose symbol has silently struck itself out of the limit's other places. */
static Ints find_blockers(Speaker speaker, const Trail *trail, const Limit *limit, int symbol) {
    Ints cells = {0};
    for (int i = 0; i < limit->size; i++) {
        const int literal = limit->literals[i], reason = trail->reasons[literal / 2];
        if (!trail->truth[literal] || reason < 0 ||
            trail->grid[literal_cell(speaker.theory, literal)] != UNDECIDED)
            continue;
        const Limit *blocking = limit_at(trail, reason);
        for (int j = 0; j <= blocking->size; j++) {
            const int blocker = j < blocking->size ? blocking->literals[j] : blocking->guard;
            if (blocker != speaker.theory->always && trail->truth[blocker] &&
                literal_symbol(speaker.theory, blocker) == symbol)
                PUSH(speaker.scope, cells, literal_cell(speaker.theory, blocker));
        }
    }
    sort_distinct(&cells);
    return cells;
}

static const char *why_last_place(Speaker speaker, const Trail *trail, int limit, Bound bound) {
    const Ints blockers = find_blockers(speaker, trail, limit_at(trail, limit), bound.symbol);
    const char *needs =
        SAY(speaker, "%s needs %s%s", bound.subject, say_need(speaker, trail, limit), bound.where);
    const char *place = limit_need(trail, limit) > 1 ? "places for them" : "place for it";
    if (blockers.count == 0)
        return SAY(speaker, "%s, and has no other %s", needs, place);
    return SAY(speaker, "%s, and the %s at %s leave%s no other %s", needs,
               say_noun(speaker, bound.symbol, blockers.count > 1),
               say_cells(speaker, blockers, "and"), blockers.count > 1 ? "" : "s", place);
}

static const char *why_full(Speaker speaker, const Limit *limit, Bound bound, int concluded) {
    const Theory *theory = speaker.theory;
    const Group *group = theory->premises.items[limit->premise].group;
    if (bound.amount == 0 && theory->sparse && limit->guard != theory->always)
        return SAY(speaker, "%s %s %s", concluded > 1 ? "they are" : "it is",
                   move_of(theory->model, group).relation, bound.subject);
    if (bound.amount == 0)
        return SAY(speaker, "%s may have %s%s", bound.subject, say_count(speaker, bound.symbol, 0),
                   bound.where);
    if (group->kind == GROUP_RUN && bound.amount == limit->size - 1)
        return SAY(speaker, "otherwise %s would be %s in a row",
                   say_cells(speaker, premise_cells(speaker.scope, theory, limit->premise), "and"),
                   say_count(speaker, bound.symbol, limit->size));
    return SAY(speaker, "%s already has %s%s, and may have no more", bound.subject,
               say_amount(speaker, bound.symbol, bound.amount, false), bound.where);
}

static const char *why_single(Speaker speaker, const Deducer *deducer) {
    const Trail *trail = deducer->trail;
    const Limit *limit = limit_at(trail, deducer->found.limit);
    if (deducer->found.literals.count == 0)
        return say_breach(speaker, limit, true);
    if (!trail->truth[limit->guard])
        return SAY(speaker, "%s, %s", say_supposition(speaker, &deducer->found),
                   say_breach(speaker, limit, false));
    if (limit->premise == NO_PREMISE)
        return why_last_symbol(speaker, trail, limit);
    const Bound bound = bound_of(speaker, limit);
    return bound.is_lower ? why_last_place(speaker, trail, deducer->found.limit, bound)
                          : why_full(speaker, limit, bound, deducer->found.literals.count);
}

static const char *say_link(Speaker speaker, const Trail *trail, Link link) {
    const Limit *limit = limit_at(trail, link.limit);
    const char *why = "its last symbol";
    if (limit->premise != NO_PREMISE) {
        const Bound bound = bound_of(speaker, limit);
        why = SAY(speaker, bound.is_lower && !*bound.where ? "last place in %s" : "for %s",
                  bound.subject);
    }
    return SAY(speaker, "%s would be %s (%s)",
               say_cell(speaker, literal_cell(speaker.theory, link.literal)),
               say_predicate(speaker, spoken_symbol(speaker.theory, link.literal), false), why);
}

static const char *why_no_room(Speaker speaker, const Trail *trail, int index) {
    const Limit *limit = limit_at(trail, index);
    const Bound bound = bound_of(speaker, limit);
    Ints places = {0};
    for (int i = 0; i < limit->size; i++)
        if (is_open(trail, limit->literals[i]))
            PUSH(speaker.scope, places, literal_cell(speaker.theory, limit->literals[i]));
    return SAY(speaker, "that would rule out %s, the only places where %s can have %s%s",
               say_cells(speaker, places, "and"), bound.subject, say_need(speaker, trail, index),
               bound.where);
}

static bool takes_last_places(Speaker speaker, const Deducer *deducer) {
    const Deduction *found = &deducer->found;
    if (found->links.count > 0 || found->limit == NO_LIMIT ||
        is_placement(speaker.theory, found->literals.items[0]))
        return false;
    const Limit *limit = limit_at(deducer->trail, found->limit);
    return limit->premise != NO_PREMISE && limit->is_lower && deducer->trail->truth[limit->guard] &&
           limit_need(deducer->trail, found->limit) == 1;
}

static const char *why_chain(Speaker speaker, const Deducer *deducer) {
    const Deduction *found = &deducer->found;
    if (takes_last_places(speaker, deducer))
        return why_no_room(speaker, deducer->trail, found->limit);
    Text text = text_new(speaker.scope);
    text_format(&text, "%s, ", say_supposition(speaker, found));
    FOR_EACH (const Link, link, found->links)
        text_format(&text, "%s, then ", say_link(speaker, deducer->trail, *link));
    if (found->limit == NO_LIMIT)
        text_format(&text, "%s would be the same",
                    premise_name(speaker.scope, speaker.theory, found->pair));
    else
        text_add(&text, say_breach(speaker, limit_at(deducer->trail, found->limit), false));
    return text.bytes;
}

static const char *why(Speaker speaker, const Deducer *deducer) {
    switch (deducer->found.technique) {
    case TECHNIQUE_SINGLE:
        return why_single(speaker, deducer);
    case TECHNIQUE_PIGEONHOLE:
        return narrate_pigeonhole(speaker, deducer);
    case TECHNIQUE_CHAIN:
        return why_chain(speaker, deducer);
    default:
        return narrate_cases(speaker, deducer);
    }
}

const char *narrate(Scope *scope, const Deducer *deducer) {
    const Speaker speaker = {scope_open(scope), deducer->theory};
    const char *clause = why(speaker, deducer);
    if (deducer->found.literals.count > 0)
        clause = SAY(speaker, "%s: %s", say_conclusion(speaker, deducer->found.literals), clause);
    const char *sentence = span_string(scope, span_of(as_sentence(speaker, clause)));
    scope_close(speaker.scope);
    return sentence;
}
