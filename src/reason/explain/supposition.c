/* A chain as something to draw. */
#include "reason/explain/phrases.h"

/* A clue on a cell stands for all that it counts. */
static Ints breach_sites(Scope *scope, const Trail *trail, int reason) {
    const Theory *theory = trail->theory;
    const Cut *cut = cut_at(trail, reason);
    const int premise = premise_of(trail, reason);
    const Group *group = premise == NO_PREMISE ? NULL : premise_at(theory, premise)->group;
    const int centre = group ? group_centre(theory->model, group) : NO_SITE;
    Ints sites = {0};
    if (cut) {
        PUSH(scope, sites, cut->site);
        PUSH(scope, sites, cut->other);
    } else if (centre != NO_SITE) {
        PUSH(scope, sites, centre);
    } else if (group && group->kind != GROUP_GRID) {
        for (int i = 0; i < group->size; i++)
            PUSH(scope, sites, group->cells[i]);
    } else {
        const Limit *limit = limit_at(trail, reason);
        for (int i = 0; i <= limit->size; i++)
            PUSH(scope, sites,
                 literal_site(theory, i < limit->size ? limit->literals[i] : limit->guard));
    }
    Ints real = {0};
    FOR_EACH (const int, site, sites)
        if (*site != NO_SITE)
            PUSH(scope, real, *site);
    sort_distinct(&real);
    return real;
}

Supposition supposition_of(Scope *scope, const Deducer *deducer, const int *numbers) {
    const Deduction *found = &deducer->found;
    Supposition made = {
        .breach = breach_sites(scope, deducer->trail, found->reason),
        .grid = COPY_ARRAY(scope, deducer->trail->grid, deducer->theory->model->site_count)};
    PUSH(scope, made.links, (Pair){negation(found->literals.items[0]), 0});
    for (int i = 0; i < found->links.count; i++)
        PUSH(scope, made.links, (Pair){found->links.items[i].literal, numbers[i]});
    FOR_EACH (const int, literal, found->supposed)
        PUSH(scope, made.supposed, *literal);
    return made;
}

Answer supposed_answer(Scope *scope, const Theory *theory, const Supposition *supposition) {
    const Model *model = theory->model;
    int *grid = COPY_ARRAY(scope, supposition->grid, model->site_count);
    const char **notes = NEW_ARRAY(scope, const char *, model->site_count);
    FOR_EACH (const int, literal, supposition->supposed)
        if (literal_decides(theory, *literal))
            grid[literal_site(theory, *literal)] = literal_symbol(theory, *literal);
    FOR_EACH (const Pair, link, supposition->links)
        if (literal_decides(theory, link->first))
            notes[literal_site(theory, link->first)] = format_string(scope, "%d", link->second);
    return (Answer){
        model,
        VERDICT_SOLVED,
        grid,
        .marked = new_set(scope, model->site_count, supposition->breach),
        .notes = notes,
        .caption = "0 is supposed, the rest follow in order, and the marks show where it fails"};
}
