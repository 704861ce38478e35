#include "explain/narrate.h"

static const char *why_link(Speaker speaker, const Trail *trail, int reason) {
    if (cut_at(trail, reason))
        return say_cut_briefly(speaker, cut_at(trail, reason));
    const Limit *limit = limit_at(trail, reason);
    if (limit->premise == NO_PREMISE)
        return "its last symbol";
    if (limit->kind == LIMIT_DEGREE) {
        note_named(speaker, limit->premise);
        return "the loop's only way on";
    }
    if (limit->kind == LIMIT_CLAUSE)
        return SAY(speaker, "for %s",
                   speaker.theory->premises.items[limit->premise].group
                       ? say_demand(speaker, limit->premise)
                       : premise_name(speaker.scope, speaker.theory, limit->premise));
    const Bound bound = bound_of(speaker, limit);
    return SAY(speaker, bound.is_lower && !*bound.where ? "last place in %s" : "for %s",
               bound.subject);
}

static const char *say_link(Speaker speaker, const Trail *trail, Link link) {
    return SAY(speaker, "%s %s be %s (%s)",
               say_site(speaker, literal_site(speaker.theory, link.literal)),
               is_placement(speaker.theory, link.literal) ? "would" : "could not",
               say_predicate(speaker, spoken_symbol(speaker.theory, link.literal), false),
               why_link(speaker, trail, link.reason));
}

static const char *why_no_room(Speaker speaker, const Trail *trail, int index) {
    const Limit *limit = limit_at(trail, index);
    const Bound bound = bound_of(speaker, limit);
    Ints places = {0};
    for (int i = 0; i < limit->size; i++)
        if (is_open(trail, limit->literals[i]))
            PUSH(speaker.scope, places, literal_site(speaker.theory, limit->literals[i]));
    return SAY(speaker, "that would rule out %s, the only places where %s can have %s%s",
               say_stretches(speaker, places), bound.subject, say_need(speaker, trail, index),
               bound.where);
}

static bool takes_last_places(Speaker speaker, const Deducer *deducer) {
    const Deduction *found = &deducer->found;
    if (found->links.count > 0 || cut_at(deducer->trail, found->reason) ||
        is_placement(speaker.theory, found->literals.items[0]))
        return false;
    const Limit *limit = limit_at(deducer->trail, found->reason);
    return limit->kind == LIMIT_COUNT && limit->premise != NO_PREMISE && limit->is_lower &&
           deducer->trail->truth[limit->guard] && limit_need(deducer->trail, found->reason) == 1;
}

Narration narrate_chain(Speaker speaker, const Deducer *deducer) {
    const Deduction *found = &deducer->found;
    if (takes_last_places(speaker, deducer))
        return (Narration){.why = why_no_room(speaker, deducer->trail, found->reason)};
    Text text = text_new(speaker.scope);
    if (speaker.theory->sparse || !is_placement(speaker.theory, found->literals.items[0]) ||
        found->links.count > 0 || !cut_at(deducer->trail, found->reason))
        text_format(&text, "%s, ", say_supposition(speaker, found));
    else
        text_add(&text, "otherwise ");
    FOR_EACH (const Link, link, found->links)
        text_format(&text, "%s, then ", say_link(speaker, deducer->trail, *link));
    text_add(&text, say_breach(speaker, deducer->trail, found->reason, false));
    const bool has_name = found->links.count > 0 && !speaker.theory->binary;
    return (Narration){.why = text.bytes, .technique = has_name ? "forcing chain" : NULL};
}
