#include "reason/explain/phrases.h"

/* Why the other places of a symbol, or the other symbols of a cell, are gone. */
typedef struct {
    Ints groups;         /* that have the symbol already */
    Ints blockers;       /* the literals that have silently struck them out */
    const char *earlier; /* what earlier steps have done, or null */
} Strikes;

static void add_blockers(Speaker speaker, const Trail *trail, int struck, Ints *blockers) {
    const Limit *limit = limit_at(trail, trail->reasons[struck / 2]);
    for (int i = 0; i <= limit->size; i++) {
        const int literal = i < limit->size ? limit->literals[i] : limit->guard;
        if (literal != ALWAYS_TRUE && trail->truth[literal] &&
            trail->places[literal / 2] < trail->places[struck / 2])
            PUSH(speaker.scope, *blockers, literal);
    }
}

/* That a cell with another symbol in it is no place needs no saying. */
static Strikes find_strikes(Speaker speaker, const Trail *trail, const Limit *limit) {
    const Theory *theory = speaker.theory;
    Strikes strikes = {0};
    for (int i = 0; i < limit->size; i++) {
        const int literal = limit->literals[i], reason = trail->reasons[literal / 2];
        if (!trail->truth[literal] || (!is_binary(theory, literal) &&
                                       trail->grid[literal_site(theory, literal)] != UNDECIDED))
            continue;
        const int known = strikes.blockers.count;
        if (reason >= 0 && limit->premise == NO_PREMISE && limit_at(trail, reason)->most == 1 &&
            limit_at(trail, reason)->guard == ALWAYS_TRUE &&
            is_group(premise_at(theory, premise_of(trail, reason)))) {
            PUSH(speaker.scope, strikes.groups, premise_of(trail, reason));
            continue;
        }
        if (reason >= 0)
            add_blockers(speaker, trail, literal, &strikes.blockers);
        if (strikes.blockers.count == known)
            strikes.earlier =
                is_sparse(theory, literal) ? "the other crosses" : "earlier eliminations";
    }
    sort_distinct(&strikes.blockers);
    return strikes;
}

static Phrases say_strikes(Speaker speaker, const Strikes *strikes) {
    Phrases causes = say_contents(speaker, strikes->blockers);
    if (strikes->groups.count > 0)
        PUSH(speaker.scope, causes,
             SAY(speaker, "what is in %s", say_groups(speaker, strikes->groups)));
    if (strikes->earlier)
        PUSH(speaker.scope, causes, strikes->earlier);
    return causes;
}

static const char *why_last_symbol(Speaker speaker, const Trail *trail, const Limit *limit) {
    const Strikes strikes = find_strikes(speaker, trail, limit);
    if (limit->size == 1)
        return "there is no other symbol";
    if (strikes.blockers.count == 0 && !strikes.earlier)
        return SAY(speaker, "every other symbol is already in %s",
                   say_groups(speaker, strikes.groups));
    return SAY(speaker, "every other symbol is ruled out there by %s",
               say_list(speaker, say_strikes(speaker, &strikes), "and"));
}

static const char *why_last_place(Speaker speaker, const Trail *trail, int limit, Bound bound) {
    const Strikes strikes = find_strikes(speaker, trail, limit_at(trail, limit));
    const char *needs =
        SAY(speaker, "%s needs %s%s", bound.subject, say_need(speaker, trail, limit), bound.where);
    const char *place = limit_need(trail, limit) > 1 ? "places for them" : "place for it";
    if (strikes.blockers.count == 0)
        return SAY(speaker, "%s, and has no other %s", needs, place);
    return SAY(speaker, "%s, and %s leave%s no other %s", needs,
               say_list(speaker, say_strikes(speaker, &strikes), "and"),
               strikes.blockers.count > 1 || strikes.earlier ? "" : "s", place);
}

static const char *why_full(Speaker speaker, const Limit *limit, Bound bound, int concluded) {
    const Theory *theory = speaker.theory;
    const Group *group = theory->premises.items[limit->premise].group;
    if (bound.amount == 0 && is_sparse(theory, limit->guard))
        return SAY(speaker, "%s %s %s", concluded > 1 ? "they are" : "it is", group->move->relation,
                   bound.subject);
    if (bound.amount == 0)
        return SAY(speaker, "%s may have %s%s", bound.subject, say_count(speaker, bound.content, 0),
                   bound.where);
    if (group->kind == GROUP_RUN && bound.amount == limit->size - 1)
        return SAY(speaker, "otherwise %s would be %s in a row",
                   say_sites(speaker, premise_at(theory, limit->premise)->sites, "and"),
                   say_count(speaker, bound.content, limit->size));
    return SAY(speaker, "%s already has %s%s, and may have no more", bound.subject,
               say_amount(speaker, bound.content, bound.amount, false), bound.where);
}

static Narration narrate_facts(Speaker speaker, const Deducer *deducer, const Limit *limit) {
    const Clue *clue = speaker.theory->premises.items[limit->premise].group->clue;
    const char *name = speaker.theory->model->clue_kinds.items[clue->kind].name;
    const Ints literals = deducer->found.literals;
    FOR_EACH (const int, premise, deducer->support->premises)
        note_named(speaker, *premise);
    if (literals.count == 1)
        return (Narration){.why = SAY(speaker, "it has %s", say_group(speaker, limit->premise))};
    if (literals.count <= MOST_LISTED_SITES)
        return (Narration){.why = SAY(speaker, "each has a %s clue", name)};
    return (Narration){.why = "the rules say so",
                       .conclusion = say_conclusion(
                           speaker, literals, SAY(speaker, "the cells with a %s clue", name))};
}

static Narration narrate_count(Speaker speaker, const Deducer *deducer, const Limit *limit) {
    const Ints literals = deducer->found.literals;
    const Bound bound = bound_of(speaker, limit);
    if (bound.is_lower)
        return (Narration){
            .why = why_last_place(speaker, deducer->trail, deducer->found.reason, bound),
            .technique = is_binary(speaker.theory, literals.items[0]) || bound.amount > 1
                             ? NULL
                             : "hidden single"};
    const char *rest =
        literals.count > MOST_LISTED_SITES ? say_rest_of(speaker, limit->premise) : NULL;
    return (Narration){.why = why_full(speaker, limit, bound, literals.count),
                       .conclusion = say_conclusion(speaker, literals, rest)};
}

Narration narrate_single(Speaker speaker, const Deducer *deducer) {
    const Trail *trail = deducer->trail;
    const int reason = deducer->found.reason;
    if (deducer->found.literals.count == 0 || cut_at(trail, reason))
        return (Narration){.why = say_breach(speaker, trail, reason, true)};
    const Limit *limit = limit_at(trail, reason);
    if (!trail->truth[limit->guard])
        return (Narration){.why = SAY(speaker, "%s, %s", say_supposition(speaker, &deducer->found),
                                      say_breach(speaker, trail, reason, false))};
    if (limit->kind == LIMIT_DEGREE)
        return (Narration){.why = SAY(speaker,
                                      limit->is_lower ? "the loop has no other way to go on from %s"
                                                      : "the loop already passes through %s",
                                      say_point(speaker, limit))};
    if (limit->premise == NO_PREMISE && is_on_edge(speaker.theory, limit->literals[0]))
        return (Narration){.why = "all else has been ruled out there"};
    if (limit->premise == NO_PREMISE)
        return (Narration){.why = why_last_symbol(speaker, trail, limit),
                           .technique = "naked single"};
    return (is_plain_fact(speaker.theory, limit) ? narrate_facts : narrate_count)(speaker, deducer,
                                                                                  limit);
}
