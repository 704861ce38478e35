/* The group that --up-to names, as few summands. Conjugate members fix as many solutions, and so do
 * those that are powers of each other. Where lines or symbols go in any order, that leaves one
 * permutation for each list of cycle lengths. */
#include "count/classes/burnside.h"

#include "base/arithmetic.h"
#include "base/forest.h"
#include "base/interner.h"
#include "formula/symbol_symmetry.h"

enum { MOST_DECISIONS = 300000, MOST_SUMMANDS = 100000 };

typedef enum { LINES_STAY, LINES_SHIFT, LINES_MIX } Freedom;

typedef struct {
    Scope *scope;
    const Model *model;
    unsigned up_to;
    Ints turns;
    Freedom rows, columns;
    Interner keys;
    Ints owners; /* for each key, its summand */
    Burnside found;
} Equivalence;

static _Noreturn void refuse(const Equivalence *group, const char *subject, const char *reason) {
    static const char *const words[] = {UP_TO_WORDS};
    Text name = text_new(group->scope);
    for (int i = 0; i < COUNT_OF(words); i++)
        if (group->up_to >> i & 1)
            text_format(&name, "%s%s", name.length > 0 ? "," : "", words[i]);
    fail_at(group->scope, group->model->puzzle->position, "cannot count up to %s: %s %s",
            name.bytes, subject, reason);
}

static void require_few(const Equivalence *group, long long summands) {
    if (summands > MOST_SUMMANDS)
        refuse(group, "it needs",
               format_string(group->scope, "more than %d separate counts", MOST_SUMMANDS));
}

static mpz_ptr big_of(Scope *scope, unsigned long value) {
    mpz_ptr big = big_new(scope);
    mpz_set_ui(big, value);
    return big;
}

static const int *shifted(Scope *scope, int size, int distance) {
    int *images = NEW_ARRAY(scope, int, size);
    for (int i = 0; i < size; i++)
        images[i] = (i + distance) % size;
    return images;
}

/* ---- Permutations, by the lengths of their cycles ---- */

typedef struct {
    const int *images;
    mpz_ptr weight;
} Permutation;

typedef VECTOR(Permutation) Permutations;

typedef struct {
    const Equivalence *group;
    int size;
    long long order;
    int *images;
    mpz_ptr ways;    /* to choose the cycles so far */
    mpz_ptr *others; /* by size, the permutations with no cycle whose length divides the order */
    Permutations found;
} CycleLister;

/* Their exponential generating function is E(x) / (1 - x), with E = exp(-sum of x^L / L). */
static mpz_ptr *count_others(Scope *scope, int size, long long order) {
    mpz_ptr *others = NEW_ARRAY(scope, mpz_ptr, size + 1),
            *series = NEW_ARRAY(scope, mpz_ptr, size + 1);
    mpz_ptr falling = big_new(scope);
    for (int n = 0; n <= size; n++) {
        series[n] = big_of(scope, n == 0);
        mpz_set_ui(falling, 1);
        for (int length = 1; length <= n && (order == 0 || length <= order); length++) {
            if (order % length == 0)
                mpz_submul(series[n], falling, series[n - length]);
            mpz_mul_ui(falling, falling, (unsigned long)(n - length));
        }
        mpz_set(others[n] = big_new(scope), series[n]);
        if (n > 0)
            mpz_addmul_ui(others[n], others[n - 1], (unsigned long)n);
    }
    return others;
}

/* Lengths ascend. The latest, `shortest`, has come so many times. */
static void add_cycles(CycleLister *lister, int start, int shortest, int times) {
    Scope *scope = lister->group->scope;
    const int left = lister->size - start;
    mpz_ptr ways = big_new(scope);
    mpz_set(ways, lister->ways);
    for (int length = shortest; length <= left && (!lister->order || length <= lister->order);
         length++) {
        if (lister->order % length != 0 || (!lister->order && length < left && 2 * length > left))
            continue;
        const int repeats = length == shortest ? times + 1 : 1;
        mpz_set(lister->ways, ways);
        for (int i = 0; i < length; i++) {
            lister->images[start + i] = start + (i + 1) % length;
            mpz_mul_ui(lister->ways, lister->ways, (unsigned long)(left - i));
        }
        mpz_divexact_ui(lister->ways, lister->ways, (unsigned long)length * (unsigned long)repeats);
        add_cycles(lister, start + length, length, repeats);
    }
    if (mpz_sgn(lister->others[left]) == 0)
        return;
    for (int i = start; i < lister->size; i++)
        lister->images[i] = NO_NAME;
    mpz_mul(ways, ways, lister->others[left]);
    PUSH(scope, lister->found,
         (Permutation){COPY_ARRAY(scope, lister->images, lister->size), ways});
    require_few(lister->group, lister->found.count);
}

/* A cycle whose length does not divide the order is all NO_NAME. Every length divides 0. */
static Permutations list_cycle_types(const Equivalence *group, int size, long long order) {
    Scope *scope = group->scope;
    CycleLister lister = {group,
                          size,
                          order,
                          NEW_ARRAY(scope, int, size),
                          big_of(scope, 1),
                          .others = count_others(scope, size, order)};
    add_cycles(&lister, 0, 1, 0);
    return lister.found;
}

static Permutations list_line_moves(const Equivalence *group, int size, Freedom freedom) {
    if (freedom == LINES_MIX)
        return list_cycle_types(group, size, 0);
    Scope *scope = group->scope;
    Permutations moves = {0};
    for (int distance = 0; distance < (freedom == LINES_SHIFT ? size : 1); distance++)
        PUSH(scope, moves, (Permutation){shifted(scope, size, distance), big_of(scope, 1)});
    return moves;
}

/* ---- Motions, as permutations of the rows, the columns and the four sides ---- */

static int key_length(const Model *model) {
    return model->height + model->width + DIRECTIONS;
}

/* Null rows and columns stay. */
static int *key_of(Scope *scope, const Model *model, const Summand *summand) {
    const int sizes[] = {model->height, model->width}, lines = sizes[0] + sizes[1];
    int *key = NEW_ARRAY(scope, int, key_length(model));
    for (int from = 0; from < 2; from++) {
        const int to = from ^ (summand->turn & 1), reverses = summand->turn >> (1 + to) & 1;
        const int *moves = to ? summand->columns : summand->rows;
        for (int line = 0; line < sizes[from]; line++) {
            const int turned = reverses ? sizes[to] - 1 - line : line;
            key[from * sizes[0] + line] = to * sizes[0] + (moves ? moves[turned] : turned);
        }
        for (int end = 0; end < 2; end++)
            key[lines + 2 * from + end] = lines + 2 * to + (end ^ reverses);
    }
    return key;
}

static long long order_of(const int *key, int length) {
    long long order = 1;
    for (int first = 0; first < length; first++) {
        int cycle = 1;
        for (int next = key[first]; next != first; next = key[next])
            cycle++;
        order *= cycle / common_factor(order, cycle);
    }
    return order;
}

static void claim_conjugates(Scope *scratch, Equivalence *group, const int *key) {
    const int length = key_length(group->model);
    int *conjugate = NEW_ARRAY(scratch, int, length);
    FOR_EACH (const int, number, group->turns) {
        const int *turn = key_of(scratch, group->model, &(Summand){.turn = *number});
        for (int i = 0; i < length; i++)
            conjugate[turn[i]] = turn[key[i]];
        if (intern(&group->keys, conjugate, (size_t)length * sizeof(int)) == group->owners.count)
            PUSH(group->scope, group->owners, group->found.summands.count);
    }
}

static void add_motion(Equivalence *group, Summand motion) {
    Scope *scratch = scope_open(group->scope);
    const int length = key_length(group->model);
    const int *key = key_of(scratch, group->model, &motion);
    const int index = intern(&group->keys, key, (size_t)length * sizeof *key);
    if (index < group->owners.count) {
        mpz_ptr weight = group->found.summands.items[group->owners.items[index]].weight;
        mpz_add(weight, weight, motion.weight);
    } else {
        PUSH(group->scope, group->owners, group->found.summands.count);
        const bool mixes = group->rows == LINES_MIX || group->columns == LINES_MIX;
        const long long order = mixes ? 1 : order_of(key, length);
        int *power = COPY_ARRAY(scratch, key, length);
        for (int exponent = 1; exponent <= order; exponent++) {
            if (common_factor(exponent, order) == 1)
                claim_conjugates(scratch, group, power);
            for (int i = 0; i < length; i++)
                power[i] = key[power[i]];
        }
        PUSH(group->scope, group->found.summands, motion);
    }
    scope_close(scratch);
}

/* Lines that mix absorb their reversal. If the sides are swapped too, only the product of the two
 * permutations matters. */
static void add_motions(Equivalence *group) {
    Scope *scope = group->scope;
    const int width = group->model->width;
    const Permutations rows = list_line_moves(group, group->model->height, group->rows);
    const Permutations columns = list_line_moves(group, width, group->columns);
    require_few(group, (long long)rows.count * columns.count);
    const int absorbed = (group->rows == LINES_MIX ? 2 : 0) | (group->columns == LINES_MIX ? 4 : 0);
    FOR_EACH (const int, turn, group->turns)
        FOR_EACH (const Permutation, down, rows)
            FOR_EACH (const Permutation, across, columns) {
                check_stop(scope);
                mpz_ptr weight = big_new(scope);
                mpz_mul(weight, down->weight, across->weight);
                const Permutation *kept = *turn & 1 && absorbed ? columns.items : across;
                add_motion(group,
                           (Summand){*turn & ~absorbed, down->images, kept->images, NULL, weight});
            }
}

/* A cell comes back after as many steps as the motion's order, and its symbol must too. */
static void add_renamings(Equivalence *group) {
    Scope *scope = group->scope;
    const Model *model = group->model;
    const Burnside motions = group->found;
    group->found = (Burnside){0};
    FOR_EACH (Summand, motion, motions.summands) {
        const long long order = order_of(key_of(scope, model, motion), key_length(model));
        const Permutations renamings = list_cycle_types(group, model->symbols.count, order);
        FOR_EACH (const Permutation, renaming, renamings) {
            mpz_mul(renaming->weight, renaming->weight, motion->weight);
            PUSH(scope, group->found.summands,
                 (Summand){motion->turn, motion->rows, motion->columns, renaming->images,
                           renaming->weight});
        }
        require_few(group, group->found.summands.count);
        check_stop(scope);
    }
}

/* ---- The proof, for members that generate the group ---- */

static void require_kept(const Equivalence *group, Prover *prover, const char *name,
                         Motion motion) {
    const char *breach = find_breach(prover, &motion);
    if (breach)
        refuse(group, name, breach);
}

static void prove_turns(const Equivalence *group, Prover *prover) {
    static const struct {
        int number;
        const char *name;
    } turns[] = {{5, "a quarter turn"},
                 {6, "a half turn"},
                 {4, "swapping left and right"},
                 {2, "swapping top and bottom"},
                 {1, "mirroring in the main diagonal"},
                 {7, "mirroring in the other diagonal"}};
    unsigned proved = 1;
    for (int i = 0; i < COUNT_OF(turns); i++) {
        const int turn = turns[i].number;
        if (!has_int(group->turns, turn) || proved >> turn & 1)
            continue;
        require_kept(
            group, prover, turns[i].name,
            (Motion){turned_sites(group->scope, group->model, turn), .swaps_sides = turn & 1});
        proved = generated_turns(proved | 1U << turn);
    }
}

static void prove_line_move(const Equivalence *group, Prover *prover, const char *name,
                            Summand move, bool scrambles) {
    const Model *model = group->model;
    FOR_EDGE_LAYERS (layer, &model->geometry)
        if (layer->kind != LAYER_SYMBOLS && (scrambles || layer->on_corners))
            refuse(group, name,
                   format_string(group->scope, "would tear the %s", layer_noun(layer->kind)));
    const int *images = summand_images(group->scope, model, &move);
    for (int site = 0; images && site < model->site_count; site++)
        if ((site_given(model, site) == HOLE) != (site_given(model, images[site]) == HOLE))
            refuse(group, name, "does not keep the holes");
    if (images)
        require_kept(group, prover, name, (Motion){images, .scrambles = scrambles});
}

static void prove_lines(const Equivalence *group, Prover *prover, bool of_rows) {
    Scope *scope = group->scope;
    const Geometry *geometry = &group->model->geometry;
    const Freedom freedom = of_rows ? group->rows : group->columns;
    const int size = of_rows ? geometry->height : geometry->width;
    if (freedom == LINES_STAY || size == 1)
        return;
    Summand move = {0, shifted(scope, geometry->height, of_rows),
                    .columns = shifted(scope, geometry->width, !of_rows)};
    prove_line_move(group, prover,
                    of_rows ? "shifting the rows down" : "shifting the columns right", move,
                    !(of_rows ? geometry->wraps_columns : geometry->wraps_rows));
    int *swap = new_forest(scope, size);
    swap[0] = 1;
    swap[1] = 0;
    *(of_rows ? &move.rows : &move.columns) = swap;
    if (freedom == LINES_MIX)
        prove_line_move(group, prover,
                        of_rows ? "swapping rows 1 and 2" : "swapping columns 1 and 2", move, true);
}

static void prove_symbols(const Equivalence *group, Prover *prover, const Term *by) {
    Scope *scope = group->scope;
    const Model *model = group->model;
    if (!model->geometry.has_symbols)
        refuse(group, "the rules", "have no symbols");
    if (!by && interchangeable_symbols(scope, model).count == model->symbols.count)
        return;
    const int *sites = new_forest(scope, model->site_count);
    for (int symbol = 1; symbol < model->symbols.count; symbol++)
        require_kept(group, prover,
                     format_string(scope, "swapping %s and %s",
                                   symbol_name(scope, &model->symbols, 0),
                                   symbol_name(scope, &model->symbols, symbol)),
                     (Motion){sites, .first_symbol_for = symbol});
}

/* Shifts go along the sides that wrap, or along both if none does. Where a turn swaps the sides, it
 * hands on to each what the other may do. */
static Equivalence group_new(Scope *scope, const Model *model, unsigned up_to) {
    const Geometry *geometry = &model->geometry;
    Equivalence group = {scope, model, up_to, .keys = interner_new(scope)};
    if (up_to & UP_TO_SHIFTS) {
        group.rows = geometry->wraps_columns || !geometry->wraps_rows ? LINES_SHIFT : LINES_STAY;
        group.columns = geometry->wraps_rows || !geometry->wraps_columns ? LINES_SHIFT : LINES_STAY;
    }
    group.rows = up_to & UP_TO_ROWS ? LINES_MIX : group.rows;
    group.columns = up_to & UP_TO_COLUMNS ? LINES_MIX : group.columns;
    for (int turn = 0; turn < TURNS; turn++) {
        const bool is_mirror = __builtin_parity((unsigned)turn);
        if (turn > 0 && !(up_to & (is_mirror ? UP_TO_SYMMETRY : UP_TO_SYMMETRY | UP_TO_ROTATION) &&
                          turned_sites(scope, model, turn)))
            continue;
        PUSH(scope, group.turns, turn);
        if (turn & 1 && group.rows != group.columns)
            group.rows = group.columns = LINES_MIX;
    }
    return group;
}

Burnside burnside_new(Scope *scope, const Model *model, unsigned up_to, const Term *by) {
    Equivalence group = group_new(scope, model, up_to);
    Scope *proof = scope_open(scope);
    Prover *prover = prover_new(proof, model, by, MOST_DECISIONS);
    prove_turns(&group, prover);
    prove_lines(&group, prover, true);
    prove_lines(&group, prover, false);
    if (up_to & UP_TO_SYMBOLS)
        prove_symbols(&group, prover, by);
    scope_close(proof);
    add_motions(&group);
    if (up_to & UP_TO_SYMBOLS)
        add_renamings(&group);
    group.found.order = big_new(scope);
    FOR_EACH (const Summand, summand, group.found.summands)
        mpz_add(group.found.order, group.found.order, summand->weight);
    return group.found;
}
