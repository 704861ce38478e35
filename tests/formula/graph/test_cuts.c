/* Random networks of any degree, part decided, against every way to decide the rest. A set of
 * nodes is a bit mask. */
#include "formula/graph/cuts.h"

#include "base/random.h"
#include "formula/graph/articulation.h"
#include "support/test.h"

enum { NODES = 9, ALL = (1 << NODES) - 1, TRIALS = 400, MOST_BOUNDS = 4 };

typedef struct {
    Flood flood;
    unsigned held, lacked;
    ComponentBound bounds[MOST_BOUNDS];
    int bound_count;
} Sample;

static Sample random_sample(Scope *scope, Random *random) {
    const int odds = 2 + random_below(random, 4);
    Pairs pairs = {0};
    for (int node = 0; node < NODES; node++)
        for (int other = 0; other < node; other++)
            if (random_below(random, odds) == 0)
                PUSH(scope, pairs, (Pair){other, node});
    Network network = network_new(scope, (Ints){.count = NODES}, pairs);
    network.sites = NEW_ARRAY(scope, int, NODES);
    Sample sample = {.flood = flood_of_open_nodes(scope, network)};
    for (int node = 0; node < NODES; node++) {
        const int state = random_below(random, 4);
        sample.held |= (unsigned)(state == 0) << node;
        sample.lacked |= (unsigned)(state == 1) << node;
        set_node(&sample.flood, node, state == 0, state == 1);
    }
    return sample;
}

static const Weights *random_weights(Scope *scope, Random *random, bool is_size) {
    long long *values = NEW_ARRAY(scope, long long, NODES);
    const int least = is_size ? 1 : random_below(random, 2);
    for (int node = 0; node < NODES; node++)
        values[node] = least + (is_size ? 0 : random_below(random, 3));
    const Weights weights = {values, least, .are_fixed = true, .is_size = is_size};
    return COPY_ARRAY(scope, &weights, 1);
}

static BoundedNetwork *add_random_bounds(Scope *scope, Random *random, Sample *sample) {
    const Weights *weights[] = {random_weights(scope, random, true),
                                random_weights(scope, random, false)};
    BoundedNetwork *network = bounded_network_new(sample->flood);
    for (; sample->bound_count < MOST_BOUNDS; sample->bound_count++) {
        ComponentBound *bound = &sample->bounds[sample->bound_count];
        *bound = (ComponentBound){.premise = sample->bound_count, .is_limit = true};
        bound->root = random_below(random, NODES);
        bound->weights = weights[random_below(random, 2)];
        bound->bounds.least = random_below(random, 5);
        bound->bounds.most = bound->bounds.least + random_below(random, 4);
        add_component_bound(network, bound);
    }
    return network;
}

static unsigned component_of(const Network *network, unsigned set, int node) {
    unsigned found = set & 1U << node;
    for (int round = 0; round < network->count; round++)
        for (int member = 0; member < network->count; member++)
            FOR_NEIGHBOURS (other, network, member)
                found |= (found >> member & 1) << *other & set;
    return found;
}

static bool is_joined(const Network *network, unsigned set) {
    return set == 0 || component_of(network, set, __builtin_ctz(set)) == set;
}

static bool keeps_bounds(const Sample *sample, unsigned set, unsigned premises) {
    for (int i = 0; i < sample->bound_count; i++) {
        const ComponentBound *bound = &sample->bounds[i];
        if (!(premises >> i & 1) || !(set >> bound->root & 1))
            continue;
        const unsigned component = component_of(&sample->flood.network, set, bound->root);
        long long sum = 0;
        for (int node = 0; node < NODES; node++)
            sum += component >> node & 1 ? bound->weights->values[node] : 0;
        if (sum < bound->bounds.least || sum > bound->bounds.most)
            return false;
    }
    return true;
}

static bool all_hold(Ints literals, unsigned set) {
    FOR_EACH (const int, literal, literals)
        if ((set >> *literal / 2 & 1) == (*literal & 1U))
            return false;
    return true;
}

static unsigned as_set(Ints nodes) {
    unsigned set = 0;
    FOR_EACH (const int, node, nodes)
        set |= 1U << *node;
    return set;
}

static bool completes(const Sample *sample, unsigned set) {
    return (set & sample->held) == sample->held && (set & sample->lacked) == 0;
}

/* It must follow from the premises and reasons that it names, whatever the other nodes are. */
static bool is_sound(const Sample *sample, const Cut *cut) {
    const unsigned premises = as_set(cut->others) | 1U << cut->premise;
    FOR_EACH (const int, reason, cut->reasons)
        if (!sample->flood.truth[*reason])
            return false;
    for (unsigned set = 0; set <= ALL; set++)
        if (all_hold(cut->reasons, set) &&
            (cut->literals.count == 0 || !all_hold(cut->literals, set)) &&
            (cut->bound ? keeps_bounds(sample, set, premises)
                        : is_joined(&sample->flood.network, set)))
            return false;
    return true;
}

TEST(a_cut_follows_from_its_reasons_alone) {
    Random random = {1};
    unsigned kinds = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Sample sample = random_sample(scope, &random);
        BoundedNetwork *bounded = add_random_bounds(scope, &random, &sample);
        const Connection connection = {.network = sample.flood.network};
        Flood flood = flood_new(scope, connection.network, sample.flood.truth, NULL);
        Cut cut = {0};
        for (int node = 0; node < NODES; node++) {
            if (!((sample.held | sample.lacked) >> node & 1))
                continue;
            if (find_connection_cut(&connection, &flood, node, true, &cut) &&
                EXPECT(is_sound(&sample, &cut)))
                kinds |= 1U << cut.kind;
            if (find_bound_cut(bounded, node, &cut) && EXPECT(is_sound(&sample, &cut)))
                kinds |= 1U << cut.kind;
        }
    }
    EXPECT_INT(kinds | 1U << CUT_EARLY_LOOP, (2 << CUT_TOO_FAR) - 1);
}

TEST(no_component_grows_into_a_barred_node) {
    Random random = {2};
    int bars = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Sample sample = random_sample(scope, &random);
        BoundedNetwork *bounded = add_random_bounds(scope, &random, &sample);
        const int root = random_below(&random, NODES);
        if (sample.lacked >> root & 1)
            continue;
        hold_component(bounded, root, NODES);
        while (grow_one_step(bounded))
            continue;
        bars += bounded->bars.count;
        unsigned possible = 0;
        for (unsigned set = 0; set <= ALL; set++)
            if (completes(&sample, set) && keeps_bounds(&sample, set, ALL))
                possible |= component_of(&sample.flood.network, set, root);
        EXPECT_INT(possible & ~as_set(bounded->flood.inside), 0);
    }
    EXPECT(bars > TRIALS / 2);
}

TEST(articulation_finds_all_that_connection_decides) {
    Random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        Sample sample = random_sample(scope, &random);
        unsigned always = ALL, ever = 0;
        for (unsigned set = 0; set <= ALL; set++)
            if (completes(&sample, set) && is_joined(&sample.flood.network, set)) {
                always &= set;
                ever |= set;
            }
        find_articulation(&sample.flood);
        if (sample.held == 0)
            EXPECT_INT(sample.flood.exits.count + sample.flood.walls.count, 0);
        else if (ever == 0)
            EXPECT(as_set(sample.flood.walls) & sample.held);
        else if (EXPECT_INT(as_set(sample.flood.exits), always & ~sample.held))
            EXPECT_INT(as_set(sample.flood.walls), ALL & ~ever & ~sample.lacked);
    }
}

static bool is_network_joined(Scope *scope, const Graph *graph, unsigned edges) {
    const Network network = network_of_graph(scope, graph);
    unsigned set = 0;
    for (int node = 0; node < network.count; node++)
        if (network.literals[node] == TRUE_LITERAL || edges >> (network.literals[node] - 1) & 1)
            set |= 1U << node;
    return is_joined(&network, set);
}

/* Of the 1024 graphs on five named vertices, 728 are connected. With fewer vertices they number 1,
 * 4 and 38, so 1 + 10 + 10 * 4 + 5 * 38 + 728 have their edges in one piece. */
TEST(edges_with_literals_join_what_they_should) {
    static const int vertices[] = {TRUE_LITERAL, TRUE_LITERAL, TRUE_LITERAL, TRUE_LITERAL,
                                   TRUE_LITERAL};
    Graph lines = {.vertex_count = COUNT_OF(vertices)};
    for (int from = 0, literal = 1; from < lines.vertex_count; from++)
        for (int to = 0; to < from; to++)
            PUSH(scope, lines.edges, (GraphEdge){from, to, literal++, NO_SITE});
    Graph spanning = lines;
    spanning.vertices = vertices;
    int spanning_count = 0, lines_count = 0;
    for (unsigned edges = 0; edges < 1U << lines.edges.count; edges++) {
        spanning_count += is_network_joined(scope, &spanning, edges);
        lines_count += is_network_joined(scope, &lines, edges);
    }
    EXPECT_INT(spanning_count, 728);
    EXPECT_INT(lines_count, 969);
}
