#include "language/ground/members.h"

#include "base/limits.h"
#include "formula/drawn/sets.h"

/* Each rests on the one before. A ray that winds round a torus starts afresh now and then, so that
 * no term is too deep for a stack. */
static const Term *reached_by_ray(Grounder *grounder, const Members *ray, int index) {
    int next = index;
    while (!ray->conditions[next] && next % MAX_SIDE != 0)
        next--;
    if (!ray->conditions[next])
        ray->conditions[next] = term_and(grounder->terms, ray->passes, next + 1);
    while (next++ < index)
        ray->conditions[next] = both(grounder, ray->conditions[next - 1], ray->passes[next]);
    return ray->conditions[index];
}

const Term *membership(Grounder *grounder, const Members *members, int index) {
    take_step(grounder);
    switch (members->kind) {
    case MEMBERS_OF_RAY:
        return reached_by_ray(grounder, members, index);
    case MEMBERS_OF_AREA:
        return term_same_area(grounder->terms, members->centre, members->cells[index]);
    case MEMBERS_LISTED:
        return members->conditions[index];
    case MEMBERS_OF_SET:
        return term_in_set(grounder->terms, members->set, members->cells[index]);
    case MEMBERS_FIXED:
        break;
    }
    return constant(grounder, 1);
}

const Term *position_among(Grounder *grounder, const Members *members, int index) {
    if (has_no_gaps(members))
        return constant(grounder, index + 1);
    TermList addends = {0};
    PUSH(grounder->scratch, addends, constant(grounder, 1));
    for (int i = 0; i < index; i++)
        PUSH(grounder->scratch, addends, membership(grounder, members, i));
    const Term *position = term_sum(grounder->terms, addends.items, NULL, addends.count);
    release_terms(grounder, addends);
    return position;
}

Members filter_members(Grounder *grounder, const Members *members, const Expr *condition,
                       const Frame *outer) {
    Ints cells = {0};
    TermList conditions = {0};
    bool varies = false;
    for (int i = 0; i < members->size; i++) {
        const Term *passes =
            ground_condition(grounder, condition, &(Frame){members->cells[i], outer, members, i});
        if (is_zero(passes))
            continue;
        passes = both(grounder, passes, membership(grounder, members, i));
        varies |= !is_true(passes);
        PUSH(grounder->scratch, cells, members->cells[i]);
        PUSH(grounder->scratch, conditions, passes);
    }
    const Members kept = {.kind = varies ? MEMBERS_LISTED : MEMBERS_FIXED,
                          .cells = COPY_ARRAY(grounder->scratch, cells.items, cells.count),
                          .size = cells.count,
                          .conditions =
                              COPY_ARRAY(grounder->scratch, conditions.items, cells.count),
                          .owns_cells = true};
    scope_release(grounder->scratch, cells.items, (size_t)cells.capacity * sizeof(int));
    release_terms(grounder, conditions);
    return kept;
}

void release_members(Grounder *grounder, const Members *members) {
    if (!members->owns_cells)
        return;
    scope_release(grounder->scratch, (void *)members->cells, (size_t)members->size * sizeof(int));
    if (members->passes)
        release_terms(grounder, (TermList){members->passes, members->size, members->size});
    if (members->conditions)
        release_terms(grounder, (TermList){members->conditions, members->size, members->size});
}
