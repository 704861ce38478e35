/* The stretches of true conditions have the lengths that the constants list. */
#include "formula/filters/filter.h"
#include "formula/machine.h"
#include "formula/operators/operators.h"

/* `fits[end]`: the conditions before `end` can hold the runs so far and nothing else, and leave a
 * gap after them. So `end` may be one past the line. */
static bool can_fit(Scope *scope, const Term *term, const Range *conditions) {
    const int count = term->operand_count;
    bool *fits = NEW_ARRAY(scope, bool, 2 * (count + 2)), *next = fits + count + 2;
    fits[0] = true;
    for (int run = 0;; run++) {
        for (int end = 1; end <= count + 1; end++)
            fits[end] |= fits[end - 1] && (end > count || !conditions[end - 1].least);
        if (run == term->constant_count)
            break;
        for (int stop = 0, possible = 0; stop <= count; stop++) {
            next[stop + 1] = possible >= term->constants[run] &&
                             fits[stop - term->constants[run]] &&
                             (stop == count || !conditions[stop].least);
            possible = stop < count && conditions[stop].most ? possible + 1 : 0;
        }
        for (int end = 0; end <= count + 1; end++)
            fits[end] = next[end];
    }
    const bool result = fits[count + 1];
    scope_release(scope, fits, 2 * (size_t)(count + 2) * sizeof *fits);
    return result;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    if (term->constant_count > term->operand_count)
        return (Range){0, 0};
    Range *conditions = NEW_ARRAY(evaluation->scope, Range, term->operand_count);
    bool is_decided = true;
    for (int i = 0; i < term->operand_count; i++) {
        conditions[i] = evaluate_term(evaluation, term->operands[i]);
        is_decided &= conditions[i].least == conditions[i].most;
    }
    const bool fits = can_fit(evaluation->scope, term, conditions);
    scope_release(evaluation->scope, conditions, (size_t)term->operand_count * sizeof *conditions);
    return (Range){fits && is_decided, fits};
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    (void)limit;
    Text found = text_new(evaluation->scope);
    for (int i = 0, length = 0; i <= term->operand_count; i++) {
        const Range condition =
            i < term->operand_count ? evaluate_term(evaluation, term->operands[i]) : (Range){0, 0};
        if (condition.least != condition.most)
            return;
        if (!condition.least && length > 0)
            text_format(&found, "%s%d", found.length ? "," : "has runs of ", length);
        length = condition.least ? length + 1 : 0;
    }
    PUSH(evaluation->scope, *faults,
         (Fault){NULL, found.length ? found.bytes : "has no runs",
                 term_sites(evaluation->scope, term)});
}

/* The shortest line that fits, with a gap at each end. A state is a place in it, and stays in a gap
 * for as long as the line has room to spare. */
typedef struct {
    VECTOR(bool) is_run;
    int line_length;
} Pattern;

static long long advance(const void *data, int place, long long state, long long value) {
    const Pattern *pattern = data;
    const bool *is_run = pattern->is_run.items;
    const int last = pattern->is_run.count - 1;
    const long long next = value || is_run[state] ? state + 1 : state;
    if (next > last || is_run[next] != value || last - 1 - next > pattern->line_length - 1 - place)
        return DEAD_STATE;
    return next;
}

static long long is_complete(const void *data, long long state) {
    const Pattern *pattern = data;
    return state >= pattern->is_run.count - 2;
}

static Machine matcher(Lowering *lowering, const Term *term, Pattern *pattern) {
    *pattern = (Pattern){.line_length = term->operand_count};
    PUSH(lowering->scope, pattern->is_run, false);
    for (int run = 0; run < term->constant_count; run++)
        for (long long i = 0; i <= term->constants[run]; i++)
            PUSH(lowering->scope, pattern->is_run, i < term->constants[run]);
    return (Machine){
        lower_operands(lowering, term), term->operand_count, 0, advance, is_complete, pattern};
}

static int lower(Lowering *lowering, const Term *term) {
    Pattern pattern;
    const Machine machine = matcher(lowering, term, &pattern);
    return define_accepted(lowering, &machine);
}

static void require(Lowering *lowering, const Term *term, int guard) {
    Pattern pattern;
    const Machine machine = matcher(lowering, term, &pattern);
    require_accepted(lowering, guard, &machine);
}

/* The pattern's places as bits: those of runs, and after them those of gaps. */
static const Word *mark_places(Scope *scope, const Term *term, int place_count, int words) {
    Word *marks = NEW_ARRAY(scope, Word, 2 * words);
    for (int place = 0, run = 0, gap = 0; place < place_count; place++) {
        marks[(place == gap) * words + place / WORD_BITS] |= (Word)1 << place % WORD_BITS;
        if (place == gap && run < term->constant_count)
            gap += (int)term->constants[run++] + 1;
    }
    return marks;
}

static Filter *filter(Filtering *filtering, Lowering *lowering, const Term *term) {
    enum { WAYS = 3 };
    Scope *scope = filtering_scope(filtering);
    const int count = term->operand_count;
    long long last = 0;
    for (int run = 0; run < term->constant_count && last <= count + 1; run++)
        last += term->constants[run] > count ? count + 2 : term->constants[run] + 1;
    if (last > count + 1)
        return NULL;
    const int words = words_for_bits((int)last + 1);
    const Word *in_run = mark_places(scope, term, (int)last + 1, words), *in_gap = in_run + words;
    int *cells = NEW_ARRAY(scope, int, count);
    Moves *moves = NEW_ARRAY(scope, Moves, count);
    for (int i = 0; i < count; i++) {
        const Term *condition = term->operands[i];
        const int literal =
            is_plain(condition) ? lower_condition(lowering, condition) : TRUE_LITERAL;
        const CellTest test = cell_test(lowering->formula, literal);
        if ((cells[i] = test.cell) == NO_SITE)
            return NULL;
        const Move ways[WAYS] = {
            {test.symbols, 1, in_run}, {~test.symbols, 1, in_gap}, {~test.symbols, 0, in_gap}};
        const bool is_as_before = i > 0 && moves[i - 1].moves->symbols == test.symbols;
        moves[i] = is_as_before ? moves[i - 1] : (Moves){COPY_ARRAY(scope, ways, WAYS), WAYS};
    }
    return filter_of_walk(scope, (Walk){cells, moves, count, (int)last - 1, (int)last});
}

static const Operator runs = {.name = "runs",
                              .image = image_in_place,
                              .ignores_layout = true,
                              .evaluate = evaluate,
                              .find_faults = find_faults,
                              .lower_condition = lower,
                              .require = require,
                              .filter = filter};

const Term *term_runs(Terms *terms, const Term *const *conditions, int count,
                      const long long *lengths, int length_count) {
    return term_make(terms, (Term){.op = &runs, count, length_count, conditions, lengths});
}

bool is_runs(const Term *term) {
    return term->op == &runs;
}
