/* A literal follows if its negation leaves no filling. Only those that hold in every filling seen
 * so far are worth that test, and each new filling is steered away from them, so a few fillings
 * are enough to show that a set of groups has nothing to say. */
#include "reason/deduce/deduce.h"

enum { MOST_CHOICES = 2000 };

typedef enum { FILLED, REFUTED, GAVE_UP } Outcome;

typedef struct {
    Deducer *deducer;
    const OpenGroup *groups;
    int group_count;
    bool has_filling, is_tracing;
    int choices_left;
} Fillings;

OpenGroup open_group(Scope *scope, const Trail *trail, int premise) {
    const Theory *theory = trail->theory;
    const Premise *about = premise_at(theory, premise);
    OpenGroup open = {.premise = premise};
    for (int i = 0; i < (about->has_clauses ? about->sites.count : about->group->size); i++) {
        const int site = (about->has_clauses ? about->sites.items : about->group->cells)[i];
        for (int j = theory->first_variables[site]; j < theory->first_variables[site + 1]; j++)
            if (is_open(trail, 2 * j))
                PUSH(scope, open.literals, 2 * j);
    }
    return open;
}

static void heed_premise(Trail *trail, int premise, bool heeded) {
    const Premise *switched = premise_at(trail->theory, premise);
    for (int i = 0; i < switched->limit_count; i++)
        trail->active[switched->first_limit + i] = heeded;
}

void heed_major_premises(Trail *trail, bool heeded) {
    for (int premise = 0; premise < trail->theory->premises.count; premise++)
        if (trail->allowed[premise] && is_major(premise_at(trail->theory, premise)))
            heed_premise(trail, premise, heeded);
}

/* In the group with the least left open, since that fails soonest. */
static int choose_literal(const Fillings *fillings) {
    const Trail *trail = fillings->deducer->trail;
    int chosen = NO_LITERAL, fewest = 0;
    for (int i = 0; i < fillings->group_count; i++) {
        int open = 0, best = NO_LITERAL;
        FOR_EACH (const int, literal, fillings->groups[i].literals)
            if (is_open(trail, *literal) &&
                (open++ == 0 || fillings->deducer->is_agreed[negation(*literal)]))
                best = *literal;
        if (open > 0 && (chosen == NO_LITERAL || open < fewest)) {
            chosen = best;
            fewest = open;
        }
    }
    return chosen;
}

static void note_filling(Fillings *fillings) {
    const Trail *trail = fillings->deducer->trail;
    Ints *agreed = &fillings->deducer->agreed;
    for (int i = trail->settled; !fillings->has_filling && i < trail->length; i++)
        if (!is_auxiliary(trail->theory, trail->literals[i]))
            PUSH(fillings->deducer->scope, *agreed, trail->literals[i]);
    fillings->has_filling = true;
    int kept = 0;
    FOR_EACH (const int, literal, *agreed) {
        fillings->deducer->is_agreed[*literal] = trail->truth[*literal];
        if (trail->truth[*literal])
            agreed->items[kept++] = *literal;
    }
    agreed->count = kept;
}

static Outcome fill_with(Fillings *fillings, int literal);

static Outcome fill(Fillings *fillings) {
    const int literal = choose_literal(fillings);
    if (literal == NO_LITERAL) {
        note_filling(fillings);
        return FILLED;
    }
    if (--fillings->choices_left < 0)
        return GAVE_UP;
    const Outcome outcome = fill_with(fillings, literal);
    return outcome == REFUTED ? fill_with(fillings, negation(literal)) : outcome;
}

static Outcome fill_with(Fillings *fillings, int literal) {
    Trail *trail = fillings->deducer->trail;
    const int length = trail->length;
    Outcome outcome = REFUTED;
    trail_set(trail, literal, BY_CHOICE);
    if (trail_follow(trail, ALL_ROUNDS))
        outcome = fill(fillings);
    else if (fillings->is_tracing)
        support_add_reason(fillings->deducer->support, trail->broken);
    trail_undo(trail, length);
    return outcome;
}

/* NO_LITERAL supposes nothing. A refutation is run again to see what it uses, and takes the same
 * course. */
static bool refutes(Fillings *fillings, int supposed) {
    for (int run = 0; run < 2; run++) {
        fillings->is_tracing = run;
        fillings->choices_left = MOST_CHOICES;
        if ((supposed == NO_LITERAL ? fill(fillings) : fill_with(fillings, supposed)) != REFUTED)
            return false;
    }
    return true;
}

/* What a placement implies round about is left to easier steps, if there is a placement. */
static bool is_preferred(const Fillings *fillings, int literal) {
    const Theory *theory = fillings->deducer->theory;
    for (int i = 0; is_placement(theory, literal) && i < fillings->group_count; i++)
        FOR_EACH (const int, own, fillings->groups[i].literals)
            if (*own / 2 == literal / 2)
                return true;
    return false;
}

/* One step says one kind of thing, so that its reason fits all its cells. */
static bool is_like_proved(const Deducer *deducer, int literal) {
    const Ints *proved = &deducer->found.literals;
    return proved->count == 0 || is_placement(deducer->theory, proved->items[0]) ==
                                     is_placement(deducer->theory, literal);
}

static bool prove_agreed(Fillings *fillings, bool preferred) {
    Deducer *deducer = fillings->deducer;
    Ints *proved = &deducer->found.literals;
    const Trail *trail = deducer->trail;
    for (int last = NO_LITERAL;;) {
        int next = literal_count(trail->theory);
        FOR_EACH (const int, literal, fillings->deducer->agreed)
            if (*literal > last && *literal < next &&
                is_preferred(fillings, *literal) == preferred && is_like_proved(deducer, *literal))
                next = *literal;
        if (next == literal_count(trail->theory))
            return proved->count > 0;
        if (refutes(fillings, negation(next)))
            PUSH(deducer->scope, *proved, next);
        else if (fillings->choices_left < 0)
            return proved->count > 0;
        last = next;
    }
}

bool deduce_from_fillings(Deducer *deducer, const OpenGroup *groups, int count) {
    Fillings fillings = {.deducer = deducer, .groups = groups, .group_count = count};
    check_stop(deducer->scope);
    for (int i = 0; !deducer->trail->fence && i < count; i++)
        heed_premise(deducer->trail, groups[i].premise, true);
    const bool found = refutes(&fillings, NO_LITERAL) || prove_agreed(&fillings, true) ||
                       prove_agreed(&fillings, false);
    while (deducer->agreed.count > 0)
        deducer->is_agreed[deducer->agreed.items[--deducer->agreed.count]] = false;
    for (int i = 0; !deducer->trail->fence && i < count; i++)
        heed_premise(deducer->trail, groups[i].premise, false);
    return found;
}

typedef struct {
    Trail *trail;
    Ints literals, shared;
    int least, choices_left;
} Share;

static void lower_share(Share *share, int next) {
    Trail *trail = share->trail;
    int held = 0;
    FOR_EACH (const int, literal, share->shared)
        held += trail->truth[*literal];
    while (next < share->literals.count && !is_open(trail, share->literals.items[next]))
        next++;
    if (next == share->literals.count)
        share->least = min_int(share->least, held);
    for (int sign = 0; sign < 2 && held < share->least && --share->choices_left > 0; sign++) {
        const int length = trail->length;
        trail_set(trail, share->literals.items[next] + sign, BY_CHOICE);
        if (trail_follow(trail, ALL_ROUNDS))
            lower_share(share, next + 1);
        trail_undo(trail, length);
    }
}

int least_share(Scope *scope, Trail *trail, int premise, const Group *other) {
    Share share = {trail, open_group(scope, trail, premise).literals, .choices_left = MOST_CHOICES};
    FOR_EACH (const int, literal, share.literals)
        if (group_has_cell(other, literal_site(trail->theory, *literal)))
            PUSH(scope, share.shared, *literal);
    share.least = share.shared.count;
    heed_major_premises(trail, false);
    heed_premise(trail, premise, true);
    lower_share(&share, 0);
    heed_major_premises(trail, true);
    return share.choices_left > 0 ? share.least : 0;
}
