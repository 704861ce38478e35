/* The columns with one need form a group. A row is chosen by saying how many columns of each group
 * get each symbol, and stands for as many rows as the binomials of those choices multiply to. */
#include "count/symmetry/symmetry.h"

enum {
    BATCH = 1 << 15,
    MOST_UNFOLDED = 1 << 19,
    MOST_CHOICES = 5000, /* each is a level of recursion */
};

/* One group and one symbol that it may get. */
typedef struct {
    int symbol, weight;
    int symbols; /* that it stands for */
    int group_size;
    int first_peak; /* of its group, among the peaks */
    bool ends_group;
    int word;
    Word unit;       /* adds a column with the need that results */
    int left, taken; /* columns of the group that were without a symbol, and that got this one */
} Choice;

typedef struct {
    int room;  /* how much more of it the row may get */
    int spare; /* how much the row could get beyond what it must, if it took all still on offer */
} Quota;

typedef struct {
    Scope *scope;
    Job *job;
    const Measures *measures;
    const Word *binomials;
    int limbs;
    NeedGroup *groups;
    VECTOR(Choice) choices;
    Quota *quotas; /* for each measure */
    Ints peaks;    /* for each group and sum, the most that one of its symbols weighs */
    Word *key, *value, *wide_ways, *product;
    mpz_ptr ways, factor;
    Table *target;
    long long work; /* not yet reported, like `progress` */
    double progress;
} Spreader;

static void report_work(Spreader *spreader) {
    job_spend(spreader->scope, spreader->job, spreader->work);
    job_advance(spreader->job, spreader->progress);
    spreader->work = 0;
    spreader->progress = 0;
}

static inline void add_work(Spreader *spreader, long long work) {
    spreader->work += work;
    if (spreader->work >= BATCH)
        report_work(spreader);
}

/* The value times the number of rows that the choices stand for, when a word cannot hold that. */
static const Word *value_times_many_ways(Spreader *spreader) {
    mpz_set_ui(spreader->ways, 1);
    FOR_EACH (const Choice, choice, spreader->choices) {
        mpz_bin_uiui(spreader->factor, (unsigned long)choice->left, (unsigned long)choice->taken);
        mpz_mul(spreader->ways, spreader->ways, spreader->factor);
        mpz_ui_pow_ui(spreader->factor, (unsigned long)choice->symbols,
                      (unsigned long)choice->taken);
        mpz_mul(spreader->ways, spreader->ways, spreader->factor);
    }
    wide_set_big(spreader->wide_ways, spreader->limbs, spreader->ways);
    wide_multiply(spreader->product, spreader->value, spreader->wide_ways, spreader->limbs);
    add_work(spreader, 8 * spreader->choices.count + spreader->limbs);
    return spreader->product;
}

static void add_row(Spreader *spreader, Word ways) {
    const Word *value = ways ? spreader->value : value_times_many_ways(spreader);
    Table *target = spreader->target;
    Word *sum = table_insert(target, spreader->key, target->key_words, spreader->limbs);
    wide_add_multiple(sum, value, ways ? ways : 1, spreader->limbs);
    add_work(spreader, 1 + (spreader->limbs + target->key_words) / 2);
}

/* 0 stands for a number that has outgrown a word. */
static inline Word times(Word a, Word b) {
    Word product;
    return __builtin_mul_overflow(a, b, &product) ? 0 : product;
}

/* Charges so many of the choice's columns to the sums. False if some sum can no longer be met. */
static bool charge_sums(Spreader *spreader, const Choice *choice, int columns) {
    const Measures *measures = spreader->measures;
    const int *peak = spreader->peaks.items + choice->first_peak;
    bool fits = true;
    for (int sum = measures->symbols; sum < measures->count; sum++, peak++) {
        const int weight = weight_in(measures, sum, choice->symbol);
        Quota *quota = &spreader->quotas[sum];
        quota->room -= columns * choice->weight * weight;
        quota->spare -= columns * choice->weight * (*peak - weight);
        fits &= quota->room >= 0 && quota->spare >= 0;
    }
    return fits;
}

static void choose(Spreader *spreader, Choice *choice, int left, Word ways) {
    if (choice == spreader->choices.items + spreader->choices.count) {
        add_row(spreader, ways);
        return;
    }
    add_work(spreader, 1);
    Quota *quota = &spreader->quotas[choice->symbol];
    Word *word = &spreader->key[choice->word];
    const Quota before = *quota;
    const Word word_before = *word, *binomials = spreader->binomials + triangle(left);
    choice->left = left;
    for (int taken = choice->ends_group ? left : 0; taken <= left; taken++) {
        quota->room = before.room - taken * choice->weight;
        quota->spare = before.spare - (choice->group_size - taken) * choice->weight;
        if (quota->room < 0)
            break;
        if (quota->spare < 0)
            continue;
        Word more_ways = times(ways, binomials[taken]);
        for (int i = 0; choice->symbols > 1 && i < taken; i++)
            more_ways = times(more_ways, (Word)choice->symbols);
        choice->taken = taken;
        *word = word_before + (Word)taken * choice->unit;
        const bool is_charged = taken > 0 && spreader->peaks.count > 0;
        if (!is_charged || charge_sums(spreader, choice, taken))
            choose(spreader, choice + 1, choice->ends_group ? choice[1].group_size : left - taken,
                   more_ways);
        if (is_charged)
            charge_sums(spreader, choice, -taken);
    }
    *quota = before;
    *word = word_before;
}

/* False if the group can take no symbol. */
static bool add_group(Spreader *spreader, const Crossing *crossing, int need, int size) {
    const int *starts = &crossing->outlets->starts.items[need];
    const int weight = crossing->weights->items[need];
    const Outlet *outlets = crossing->outlets->outlets.items;
    const int first_peak = spreader->peaks.count;
    for (int sum = spreader->measures->symbols; sum < spreader->measures->count; sum++) {
        int peak = 0;
        for (int i = starts[0]; i < starts[1]; i++)
            peak = max_int(peak, weight_in(spreader->measures, sum, outlets[i].symbol));
        PUSH(spreader->scope, spreader->peaks, peak);
        spreader->quotas[sum].spare += size * weight * peak;
    }
    for (int i = starts[0]; i < starts[1]; i++) {
        const Outlet *outlet = &outlets[i];
        const Field *field = &crossing->target->fields[outlet->need];
        PUSH(spreader->scope, spreader->choices,
             (Choice){outlet->symbol, weight, outlet->symbols, size, first_peak, i + 1 == starts[1],
                      field->word, (Word)1 << field->shift, 0, 0});
        spreader->quotas[outlet->symbol].spare += size * weight;
    }
    return starts[0] < starts[1];
}

/* False if it is already plain that no row fits. */
static bool list_choices(Spreader *spreader, const Crossing *crossing, const Word *key) {
    for (int symbol = 0; symbol < spreader->measures->count; symbol++)
        spreader->quotas[symbol] =
            (Quota){crossing->bounds[symbol].most, -crossing->bounds[symbol].least};
    spreader->choices.count = spreader->peaks.count = 0;
    const int count = list_need_groups(crossing->source, key, spreader->groups);
    for (int i = 0; i < count; i++)
        if (!add_group(spreader, crossing, spreader->groups[i].need, spreader->groups[i].size))
            return false;
    for (int symbol = 0; symbol < spreader->measures->count; symbol++)
        if (spreader->quotas[symbol].spare < 0)
            return false;
    if (spreader->choices.count > MOST_CHOICES)
        fail(spreader->scope, STATUS_BAD_INPUT,
             "the symmetry engine takes at most %d pairs of a symbol and a kind of column",
             MOST_CHOICES);
    /* The last choice looks one further. */
    PUSH(spreader->scope, spreader->choices, (Choice){0});
    spreader->choices.count--;
    return true;
}

static Spreader spreader_new(Scope *scope, const Margins *margins, Table *target) {
    return (Spreader){.scope = scope,
                      .job = margins->job,
                      .measures = margins->measures,
                      .binomials = margins->binomials,
                      .limbs = margins->limbs,
                      .groups = NEW_ARRAY(scope, NeedGroup, margins->columns.side->lines.count),
                      .quotas = NEW_ARRAY(scope, Quota, margins->measures->count),
                      .key = NEW_ARRAY(scope, Word, target->key_words),
                      .value = NEW_ARRAY(scope, Word, margins->limbs),
                      .wide_ways = NEW_ARRAY(scope, Word, margins->limbs),
                      .product = NEW_ARRAY(scope, Word, margins->limbs),
                      .ways = big_new(scope),
                      .factor = big_new(scope),
                      .target = target};
}

static void spread_entry(Spreader *spreader, const Crossing *crossing, const Word *key,
                         BinarySpreader *binary) {
    const Word *value = key + crossing->from->key_words;
    spreader->progress += crossing->share;
    add_work(spreader, 1 + crossing->source->present.count / 8);
    if (!shard_owns_key(crossing->shard, key, crossing->from->key_words))
        return;
    if (binary) {
        add_work(spreader, spread_binary(binary, key, value));
    } else if (list_choices(spreader, crossing, key)) {
        wide_multiply(spreader->value, value, crossing->coefficient, spreader->limbs);
        choose(spreader, spreader->choices.items, spreader->choices.items[0].group_size, 1);
    }
}

/* Folding many symbols is slow, so the results gather in a table of their own first, where many
 * coincide. */
void spread_stripe(Scope *outer, const Crossing *crossing, int stripe, Table *to) {
    Scope *scope = scope_open(outer);
    Folder *folder = folder_new(scope, crossing->margins, crossing->target_node, crossing->target);
    Table unfolded = table_new(scope, to->key_words, to->value_words);
    Spreader spreader = spreader_new(scope, crossing->margins, folds_many(folder) ? &unfolded : to);
    BinarySpreader *binary = binary_spreader_new(scope, crossing, to);
    const size_t count = crossing->from->count, stride = (size_t)crossing->stripes;
    for (size_t i = (size_t)stripe; i < count; i += stride) {
        spread_entry(&spreader, crossing, table_key(crossing->from, i), binary);
        if (folds_many(folder) && (unfolded.count >= MOST_UNFOLDED || i + stride >= count)) {
            fold_entries(folder, &unfolded, to);
            table_reset(&unfolded, to->key_words, to->value_words, 0);
        }
    }
    if (binary)
        finish_binary(binary);
    report_work(&spreader);
    scope_close(scope);
}
