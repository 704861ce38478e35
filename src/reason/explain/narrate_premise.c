/* What one clue, or one rule in one place, leaves possible. */
#include "reason/explain/phrases.h"

/* The sentence lists up to so many of the known sites that it rests on. */
enum { MOST_LISTED_FACTS = 4 };

/* The filling of one premise may turn out to rest only on those that cross it. */
static int main_premise(const Deducer *deducer) {
    const Support *support = deducer->support;
    if (support->roles[deducer->found.premise] != ROLE_LEADING)
        FOR_EACH (const int, premise, support->premises)
            if (support->roles[*premise] == ROLE_LEADING)
                return *premise;
    return deducer->found.premise;
}

static const char *say_facts(Speaker speaker, const Deducer *deducer) {
    const Theory *theory = speaker.theory;
    Ints decided = {0};
    bool has_eliminations = false;
    FOR_EACH (const int, fact, deducer->support->facts) {
        const int site = literal_site(theory, *fact), symbol = deducer->trail->grid[site];
        has_eliminations |= symbol == UNDECIDED;
        if (symbol != UNDECIDED)
            PUSH(speaker.scope, decided, literal_of(theory, site, symbol));
    }
    sort_distinct(&decided);
    if (decided.count > MOST_LISTED_FACTS)
        return "with what is known there, ";
    Phrases facts = say_contents(speaker, decided);
    if (has_eliminations)
        PUSH(speaker.scope, facts, "the candidates that are left");
    return facts.count > 0 ? SAY(speaker, "with %s, ", say_list(speaker, facts, "and")) : "";
}

/* Adds the cell's literals that stay open. False if an earlier step has struck one out, since a
 * hint may not show that step. */
static bool add_what_is_left(Speaker speaker, const Deducer *deducer, int cell, Ints *left) {
    const Trail *trail = deducer->trail;
    const int known = left->count;
    for (int symbol = 0; symbol < site_symbol_count(&speaker.theory->model->geometry, cell);
         symbol++) {
        const int literal = literal_of(speaker.theory, cell, symbol);
        if (trail->truth[negation(literal)] && trail->reasons[literal / 2] == BY_STEP)
            return false;
        if (is_open(trail, literal) && !has_int(deducer->found.literals, negation(literal)))
            PUSH(speaker.scope, *left, literal);
    }
    return left->count > known;
}

/* "r1c1 and r1c2 can only be 8 or 9"; or null if that is more than what is ruled out. */
static const char *say_what_is_left(Speaker speaker, const Deducer *deducer) {
    const Ints literals = deducer->found.literals;
    Ints cells = {0}, left = {0};
    FOR_EACH (const int, literal, literals) {
        if (literal_decides(speaker.theory, *literal))
            return NULL;
        PUSH(speaker.scope, cells, literal_site(speaker.theory, *literal));
    }
    sort_distinct(&cells);
    FOR_EACH (const int, cell, cells)
        if (!add_what_is_left(speaker, deducer, *cell, &left))
            return NULL;
    return left.count <= literals.count ? say_candidates(speaker, left) : NULL;
}

Narration narrate_premise(Speaker speaker, const Deducer *deducer) {
    const Ints literals = deducer->found.literals;
    const int premise = main_premise(deducer);
    if (!speaker.theory->premises.items[premise].group) {
        note_named(speaker, premise);
        return (Narration){.why = SAY(speaker, "%s must differ",
                                      premise_name(speaker.scope, speaker.theory, premise))};
    }
    const char *facts = say_facts(speaker, deducer);
    const int reason = deducer->found.reason;
    if (reason != NO_LIMIT && limit_at(deducer->trail, reason)->forbids_crossing)
        return (Narration){.why =
                               SAY(speaker, "otherwise, %s%s", facts,
                                   say_crossing(speaker, limit_at(deducer->trail, reason), false))};
    if (reason != NO_LIMIT && literals.count > 1 && is_told_together(deducer->trail, reason))
        return (Narration){.why = SAY(speaker, "anything else would break %s",
                                      with_comment(speaker, "the rule", premise))};
    const char *demand = with_comment(speaker, say_demand(speaker, premise), premise);
    if (literals.count == 0)
        return (Narration){.why = SAY(speaker, "%s%s cannot be met", facts, demand)};
    const char *left = say_what_is_left(speaker, deducer);
    bool places = left != NULL;
    FOR_EACH (const int, literal, literals)
        places |= is_placement(speaker.theory, *literal) || is_of_no_line(speaker.theory, *literal);
    return (Narration){
        .why = SAY(speaker,
                   places ? "%snothing else meets %s" : "%sthat would leave no way to meet %s",
                   facts, demand),
        .conclusion = left};
}
