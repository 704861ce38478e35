/* Cuts from bounds on components, each no more than a player would take in at one look. */
#include "formula/graph/cuts.h"

static void begin_bound_cut(Cut *cut, const Flood *flood, CutKind kind,
                            const ComponentBound *bound) {
    begin_cut(cut, kind, bound->premise, bound->root, flood->network.literals[bound->root]);
    cut->bound = bound;
    add_reasons(cut, flood, flood->inside);
}

static bool limit_component(const Flood *flood, const Scale *scale, Cut *cut) {
    const long long room = scale->held.upper->bounds.most - scale->held.sum;
    begin_bound_cut(cut, flood, room < 0 ? CUT_EXCESS : CUT_FULL, scale->held.upper);
    FOR_EACH (const int, exit, flood->exits)
        if (room >= 0 && scale->weights->values[*exit] > room)
            add_conclusion(cut, flood, *exit, false);
    return room < 0 || cut->literals.count > 0;
}

static bool lacks_room(BoundedNetwork *network, const Scale *scale, Cut *cut) {
    const Flood *flood = &network->flood;
    begin_bound_cut(cut, flood, CUT_SHORT, scale->held.lower);
    while (grow_one_step(network))
        if (!has_too_little(scale))
            return false;
    FOR_EACH (const Bar, bar, network->bars)
        PUSH(flood->scope, cut->others, bar->bound->premise);
    FOR_EACH (const int, blocker, network->blockers) {
        flood_component(&network->survey, *blocker);
        add_reasons(cut, flood, network->survey.inside);
    }
    add_reasons(cut, flood, flood->walls);
    cut->kind = cut->others.count > 0 ? CUT_TOO_FAR : CUT_SHORT;
    return true;
}

static bool grow_component(BoundedNetwork *network, const Scale *scale, Cut *cut) {
    const Flood *flood = &network->flood;
    if (lacks_room(network, scale, cut))
        return true;
    hold_component(network, flood->inside.items[0], INT_MAX);
    if (flood->exits.count != 1)
        return false;
    begin_bound_cut(cut, flood, CUT_GROWTH, scale->held.lower);
    add_reasons(cut, flood, flood->walls);
    add_conclusion(cut, flood, flood->exits.items[0], true);
    return true;
}

static bool examine_component(BoundedNetwork *network, int node, Cut *cut) {
    hold_component(network, node, INT_MAX);
    for (int i = network->scales.count - 1; i >= 0; i--) {
        const Scale *scale = &network->scales.items[i];
        if (scale->held.upper->is_limit && limit_component(&network->flood, scale, cut))
            return true;
    }
    FOR_EACH (const Scale, scale, network->scales)
        if (has_too_little(scale) && grow_component(network, scale, cut))
            return true;
    return false;
}

static bool may_be_bounded(const BoundedNetwork *network) {
    FOR_EACH (const int, root, network->roots)
        if (!is_false_node(&network->flood, *root))
            return true;
    return false;
}

bool find_bound_cut(BoundedNetwork *network, int node, Cut *cut) {
    const Flood *flood = &network->flood;
    if (!may_be_bounded(network))
        return false;
    network->heeds_only_sizes = true;
    forget_components(network);
    if (is_true_node(flood, node))
        return examine_component(network, node, cut);
    FOR_NEIGHBOURS (other, &flood->network, node)
        if (is_true_node(flood, *other) && examine_component(network, *other, cut))
            return true;
    return false;
}
