#include "reason/explain/phrases.h"

#include <string.h>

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
    if (limit->forbids_crossing)
        return SAY(speaker, "or %s", say_crossing(speaker, limit, false));
    if (limit->kind == LIMIT_CLAUSE)
        return SAY(speaker, "for %s",
                   speaker.theory->premises.items[limit->premise].group
                       ? say_demand(speaker, limit->premise)
                       : premise_name(speaker.scope, speaker.theory, limit->premise));
    const Bound bound = bound_of(speaker, limit);
    const bool is_place = bound.is_lower && !*bound.where &&
                          !has_clue(premise_at(speaker.theory, limit->premise)) &&
                          premise_at(speaker.theory, limit->premise)->group->kind != GROUP_CELL;
    return SAY(speaker, is_place ? "last place in %s" : "for %s", bound.subject);
}

/* Takes together those that say the same for the same reason, and returns how many. */
static int add_links(Text *text, Speaker speaker, const Deducer *deducer, int start, int number) {
    const Theory *theory = speaker.theory;
    const Consequence *links = deducer->found.links.items;
    const int first = links[start].literal, symbol = spoken_content(theory, first);
    const char *why = why_link(speaker, deducer->trail, links[start].reason);
    Ints sites = {0};
    for (int i = start; i < deducer->found.links.count; i++) {
        const int literal = links[i].literal;
        if (spoken_content(theory, literal) != symbol ||
            is_placement(theory, literal) != is_placement(theory, first) ||
            strcmp(why, why_link(speaker, deducer->trail, links[i].reason)) != 0)
            break;
        PUSH(speaker.scope, sites, literal_site(theory, literal));
    }
    text_format(text, "[%d] %s %s be %s (%s), then ", number, say_stretches(speaker, sites),
                is_placement(theory, first) ? "would" : "could not",
                say_predicate(speaker, symbol, sites.count > 1), why);
    return sites.count;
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
    if (is_sparse(speaker.theory, found->literals.items[0]) ||
        !is_placement(speaker.theory, found->literals.items[0]) || found->links.count > 0 ||
        !cut_at(deducer->trail, found->reason))
        text_format(&text, "%s, ", say_supposition(speaker, found));
    else
        text_add(&text, "otherwise ");
    int *numbers = NEW_ARRAY(speaker.scope, int, found->links.count);
    for (int done = 0, number = 1; done < found->links.count; number++)
        for (int left = add_links(&text, speaker, deducer, done, number); left > 0; left--)
            numbers[done++] = number;
    text_add(&text, say_breach(speaker, deducer->trail, found->reason, false));
    const bool has_name =
        found->links.count > 0 && !is_binary(speaker.theory, found->literals.items[0]);
    return (Narration){.why = text.bytes,
                       .technique = has_name ? "forcing chain" : NULL,
                       .numbers = found->links.count > 0 ? numbers : NULL};
}
