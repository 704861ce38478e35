/* The columns with one need form a group. A row is chosen by saying how many columns of each group
 * get each symbol, and stands for as many rows as the binomials of those choices multiply to. */
#include "count/symmetry/crossing.h"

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

struct Spreader {
    Scope *scope;
    Job *job;
    const Measures *measures;
    const Word *binomials;
    int limbs;
    VECTOR(Choice) choices;
    Quota *quotas; /* for each measure */
    Ints peaks;    /* for each group and sum, the most that one of its symbols weighs */
    VECTOR(Word) key;
    Word *value, *wide_ways, *product;
    mpz_ptr ways, factor;
    Table *target;
    long long work; /* not yet reported, like `progress` */
    double progress;
};

const Word *small_binomials(Scope *scope, int columns) {
    Word *binomials = NEW_ARRAY(scope, Word, triangle(columns + 1));
    for (int n = 0; n <= columns; n++) {
        Word *row = binomials + triangle(n);
        const Word *above = row - n;
        row[0] = row[n] = 1;
        for (int k = 1; k < n; k++)
            if (!above[k - 1] || !above[k] ||
                __builtin_add_overflow(above[k - 1], above[k], row + k))
                row[k] = 0;
    }
    return binomials;
}

Spreader *spreader_new(Scope *scope, Job *job, int limbs) {
    Spreader *spreader = NEW(scope, Spreader);
    *spreader = (Spreader){.scope = scope,
                           .job = job,
                           .measures = &job->problem->measures,
                           .limbs = limbs,
                           .quotas = NEW_ARRAY(scope, Quota, job->problem->measures.count),
                           .value = NEW_ARRAY(scope, Word, limbs),
                           .wide_ways = NEW_ARRAY(scope, Word, limbs),
                           .product = NEW_ARRAY(scope, Word, limbs),
                           .ways = big_new(scope),
                           .factor = big_new(scope)};
    return spreader;
}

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
    Word *sum = table_insert(target, spreader->key.items, target->key_words, spreader->limbs);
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
    Word *word = &spreader->key.items[choice->word];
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
    FOR_EACH (const int, need, crossing->source->present) {
        const int size = columns_with(crossing->source, key, *need);
        if (size > 0 && !add_group(spreader, crossing, *need, size))
            return false;
    }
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

static void spread_entry(Spreader *spreader, const Crossing *crossing, const Table *from,
                         size_t index, BinarySpreader *binary) {
    const Word *key = table_key(from, index);
    spreader->progress += crossing->share;
    add_work(spreader, 1 + crossing->source->present.count / 8);
    if (!shard_owns_key(crossing->shard, key, from->key_words))
        return;
    if (binary)
        add_work(spreader, spread_binary(binary, key, table_value(from, index)));
    if (binary || !list_choices(spreader, crossing, key))
        return;
    wide_multiply(spreader->value, table_value(from, index), crossing->coefficient,
                  spreader->limbs);
    choose(spreader, spreader->choices.items, spreader->choices.items[0].group_size, 1);
}

/* Folding many symbols is slow, so the results gather in a table of their own first, where many
 * coincide. */
void spread_entries(Spreader *spreader, const Crossing *crossing, const Table *from, size_t first,
                    size_t stride, Table *to) {
    Scope *scratch = scope_open(spreader->scope);
    Folder *folder = folder_new(scratch, spreader->job, crossing->needs, crossing->target_node,
                                crossing->target);
    Table unfolded = table_new(scratch, to->key_words, to->value_words);
    spreader->target = folds_many(folder) ? &unfolded : to;
    spreader->binomials = crossing->binomials;
    BinarySpreader *binary = binary_spreader_new(scratch, crossing, to);
    spreader->key.count = 0;
    for (int i = 0; i < to->key_words; i++)
        PUSH(spreader->scope, spreader->key, 0);
    for (size_t i = first; i < from->count; i += stride) {
        spread_entry(spreader, crossing, from, i, binary);
        if (folds_many(folder) && (unfolded.count >= MOST_UNFOLDED || i + stride >= from->count)) {
            fold_entries(folder, &unfolded, to);
            table_reset(&unfolded, to->key_words, to->value_words, 0);
        }
    }
    spreader->target = NULL;
    report_work(spreader);
    scope_close(scratch);
}
