/* A puzzle that a person set mostly yields to suppositions one step deep. PicoSAT finds those too,
 * but after each it starts on the whole grid again, and it takes ten times as long to load a clause
 * as this takes to watch one. A variable is probed both ways: if one clashes the other holds, and
 * so does whatever follows from both. */
#include "solve/sat/units.h"

#include "solve/sat/connections.h"

/* Probing may take so many steps for each literal of the formula, and earns so many more for each
 * literal of the share that it settles. */
enum { STEPS_PER_LITERAL = 10, EARNED_PER_LITERAL = 20, STEPS_BETWEEN_CHECKS = 1 << 20 };

typedef struct {
    int blocker; /* another literal of the clause */
    int clause;  /* where it starts, or BINARY */
} Watch;

enum { BINARY = -1 };

typedef struct {
    Watch *first, *end;
} Watches;

/* The tables by literal point to their middles. */
typedef struct {
    Scope *scope;
    const Cnf *cnf;
    int *literals; /* the first two of a clause are watched */
    Watches *watches;
    Connections *connections;
    signed char *values;
    int *implied_by; /* the last probe that led to it, and did not clash */
    int *trail, assigned, propagated;
    int given; /* how many were assigned before any probe */
    int probe;
    Ints shared;
    long long steps, next_check;
} Prober;

static inline void assign(Prober *prober, int literal) {
    prober->values[literal] = 1;
    prober->values[-literal] = -1;
    prober->trail[prober->assigned++] = literal;
}

static inline void watch(Prober *prober, int literal, Watch entry) {
    *prober->watches[literal].end++ = entry;
}

/* Moves the watch from a false literal to one that is not. If it stays, it gets as its blocker a
 * true literal, or else the last one that could be. */
static inline bool moves_on(Prober *prober, Watch *entry, int falsified) {
    const signed char *values = prober->values;
    int *clause = prober->literals + entry->clause, *next = clause + 2;
    entry->blocker = clause[0] ^ clause[1] ^ falsified;
    if (values[entry->blocker] > 0)
        return false;
    while (values[*next] < 0)
        next++;
    prober->steps += next - clause;
    if (!*next)
        return false;
    if (values[*next] > 0) {
        entry->blocker = *next;
        return false;
    }
    clause[0] = entry->blocker;
    clause[1] = *next;
    *next = falsified;
    watch(prober, clause[1], *entry);
    return true;
}

/* False on a clash. */
static bool propagate(Prober *prober) {
    const signed char *values = prober->values;
    while (prober->propagated < prober->assigned) {
        const int falsified = -prober->trail[prober->propagated++];
        Watches *own = &prober->watches[falsified];
        prober->steps += 1 + own->end - own->first;
        for (Watch *entry = own->first; entry < own->end; entry++) {
            if (values[entry->blocker] > 0)
                continue;
            if (entry->clause != BINARY && moves_on(prober, entry, falsified))
                *entry-- = *--own->end;
            else if (values[entry->blocker] < 0)
                return false;
            else if (values[entry->blocker] == 0)
                assign(prober, entry->blocker);
        }
    }
    return true;
}

/* Assigns them all, and draws the consequences. False on a clash. */
static bool hold(Prober *prober, Ints literals) {
    while (literals.count > 0) {
        const int known = prober->assigned;
        FOR_EACH (const int, literal, literals) {
            if (*literal == FALSE_LITERAL || prober->values[*literal] < 0)
                return false;
            if (!prober->values[*literal])
                assign(prober, *literal);
        }
        if (!propagate(prober))
            return false;
        const Ints news = {prober->trail + known, prober->assigned - known, 0};
        literals = infer_near(prober->connections, news, &prober->steps);
    }
    return true;
}

static bool holds(Prober *prober, int literal) {
    return hold(prober, (Ints){&literal, 1, 1});
}

/* Each literal has room for a watch in every clause that it is in. */
static void make_room(Prober *prober, const Cnf *cnf) {
    const int count = cnf->variable_count;
    int *occurrences = NEW_ARRAY(prober->scope, int, 2 * count + 1) + count;
    FOR_EACH (const int, literal, cnf->literals)
        occurrences[*literal]++;
    occurrences[0] = 0;
    Watch *room = scope_resize(prober->scope, NULL, 0, (size_t)cnf->literals.count * sizeof *room);
    for (int literal = -count; literal <= count; room += occurrences[literal++])
        prober->watches[literal] = (Watches){room, room};
}

static bool watch_clauses(Prober *prober, const Cnf *cnf) {
    for (int start = 0, size, index = 0; start < cnf->literals.count; start += size + 1) {
        const int *clause = prober->literals + start;
        check_stop_at(prober->scope, index++);
        for (size = 1; clause[size];)
            size++;
        if (size == 1 && prober->values[*clause] < 0)
            return false;
        if (size == 1 && prober->values[*clause] == 0)
            assign(prober, *clause);
        for (int i = 0; i < 2 && size > 1; i++)
            watch(prober, clause[i], (Watch){clause[!i], size == 2 ? BINARY : start});
    }
    return propagate(prober);
}

/* Notes what follows, and what followed from the probe before too. */
static bool clashes(Prober *prober, int literal) {
    const int kept = prober->assigned, before = prober->probe++;
    const bool clash = !holds(prober, literal);
    prober->shared.count = 0;
    while (prober->assigned > kept) {
        const int implied = prober->trail[--prober->assigned];
        prober->values[implied] = prober->values[-implied] = 0;
        if (clash)
            continue;
        if (prober->implied_by[implied] == before)
            prober->shared.items[prober->shared.count++] = implied;
        prober->implied_by[implied] = prober->probe;
    }
    prober->propagated = kept;
    return clash;
}

/* False if there is no model. */
static bool probe_variable(Prober *prober, int variable) {
    if (clashes(prober, variable))
        return holds(prober, -variable);
    if (clashes(prober, -variable))
        return holds(prober, variable);
    return hold(prober, prober->shared);
}

static bool has_patience(const Prober *prober) {
    const Cnf *cnf = prober->cnf;
    const long long earned = (long long)EARNED_PER_LITERAL * (prober->assigned - prober->given) *
                             (cnf->literals.count / cnf->variable_count);
    return prober->steps <= (long long)STEPS_PER_LITERAL * cnf->literals.count + earned;
}

/* It passes over a variable if both ways have followed from other probes of the round. */
static bool probe_round(Prober *prober, int first, int end, bool goes_backwards) {
    const int first_probe = prober->probe;
    for (int i = first; i < end; i++) {
        const int variable = goes_backwards ? end - 1 - (i - first) : i;
        if (prober->values[variable] || (prober->implied_by[variable] > first_probe &&
                                         prober->implied_by[-variable] > first_probe))
            continue;
        if (!has_patience(prober))
            break;
        if (prober->steps >= prober->next_check) {
            check_stop(prober->scope);
            prober->next_check = prober->steps + STEPS_BETWEEN_CHECKS;
        }
        if (!probe_variable(prober, variable))
            return false;
    }
    return true;
}

/* The other variables get a round only when the first ones bear no fruit. */
static bool probe_all(Prober *prober, int first_count) {
    const int count = prober->cnf->variable_count;
    prober->given = prober->assigned;
    prober->steps = 0;
    for (int round = 0, before = -1;
         before < prober->assigned && prober->assigned < count && has_patience(prober); round++) {
        before = prober->assigned;
        prober->steps += first_count;
        if (!hold(prober, infer_from_whole_networks(prober->connections, &prober->steps)) ||
            !probe_round(prober, 1, first_count + 1, round % 2))
            return false;
        if (prober->assigned == before &&
            !probe_round(prober, first_count + 1, count + 1, round % 2))
            return false;
    }
    return true;
}

const signed char *find_units(Scope *scope, const Cnf *cnf, int probed_count) {
    const int count = cnf->variable_count, size = 2 * count + 1;
    Scope *scratch = scope_open(scope);
    Prober prober = {.scope = scratch,
                     .cnf = cnf,
                     .literals = COPY_ARRAY(scratch, cnf->literals.items, cnf->literals.count),
                     .watches = NEW_ARRAY(scratch, Watches, size) + count,
                     .values = NEW_ARRAY(scope, signed char, size) + count,
                     .implied_by = NEW_ARRAY(scratch, int, size) + count,
                     .trail = NEW_ARRAY(scratch, int, count),
                     .probe = 1};
    RESERVE(scratch, prober.shared, count);
    prober.connections = connections_new(scratch, cnf, prober.values);
    make_room(&prober, cnf);
    const bool has_model = watch_clauses(&prober, cnf) && probe_all(&prober, probed_count);
    scope_close(scratch);
    return has_model ? prober.values : NULL;
}
