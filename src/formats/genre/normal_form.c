/* Counts become upper limits, since "at least" limits the cells without the symbol. A limit is
 * implied by one as tight on the same cells. If all that it says is that some pairs exclude each
 * other, it is also implied pair by pair: so `around` can match `window`. Any other test is known
 * by a hash of its term. */
#include "formats/genre/genre.h"

#include "base/random.h"
#include "base/table.h"
#include "formula/formula.h"

#include <stdlib.h>

/* That a cell holds a symbol; with ~symbol, that it does not. */
typedef struct {
    int cell, symbol;
} Content;

typedef struct {
    const int *cells; /* ascending */
    int size, symbol, most;
    Content when; /* its cell may be ALWAYS */
} Limit;

struct NormalForm {
    const Model *model;
    VECTOR(Limit) limits;
    Table slack;    /* from a limit's hash to the most cells that any such limit spares */
    Ints *touching; /* for each cell, the limits that exclude pairs with it */
    Table tests;    /* their hashes */
};

static Word hash_limit(const Limit *limit) {
    uint64_t hash = hash_add((uint64_t)limit->symbol, 0);
    if (limit->when.cell != ALWAYS)
        hash = hash_add(hash_add(hash, (uint64_t)limit->when.cell), (uint64_t)limit->when.symbol);
    hash = hash_add(hash, (uint64_t)limit->size);
    for (int i = 0; i < limit->size; i++)
        hash = hash_add(hash, (uint64_t)limit->cells[i]);
    return hash;
}

static bool is_pairwise(const Limit *limit) {
    return limit->most == (limit->when.cell == ALWAYS);
}

static void add_limit(Scope *scope, NormalForm *form, Limit limit) {
    if (limit.most >= limit.size)
        return;
    const Word hash = hash_limit(&limit), spared = (Word)(limit.size - limit.most);
    Word *slack = table_insert(&form->slack, &hash, 1, 1);
    *slack = *slack > spared ? *slack : spared;
    for (int i = 0; is_pairwise(&limit) && i < limit.size; i++)
        PUSH(scope, form->touching[limit.cells[i]], form->limits.count);
    PUSH(scope, form->limits, limit);
}

static void add_tally(Scope *scope, NormalForm *form, const Tally *tally) {
    const Content when = {tally->when_cell, tally->when_symbol};
    const int others = form->model->symbols.count == 2 ? 1 - tally->symbol : ~tally->symbol;
    add_limit(scope, form,
              (Limit){tally->cells, tally->size, others, tally->size - tally->least, when});
    add_limit(scope, form, (Limit){tally->cells, tally->size, tally->symbol, tally->most, when});
}

const NormalForm *normal_form_new(Scope *scope, const Model *model) {
    NormalForm *form = NEW(scope, NormalForm);
    *form = (NormalForm){.model = model,
                         .slack = table_new(scope, 1, 1),
                         .touching = NEW_ARRAY(scope, Ints, model->cell_count),
                         .tests = table_new(scope, 1, 0)};
    Requirements rest;
    const Tallies tallies = formula_counts(scope, model, &rest);
    for (int i = 0; i < tallies.count; i++) {
        check_stop_at(scope, i);
        add_tally(scope, form, &tallies.items[i]);
    }
    Word *known = NEW_ARRAY(scope, Word, terms_count(model->terms));
    FOR_EACH (const Requirement, test, rest) {
        const Word term = hash_add(term_hash(test->term, known), test->is_denied);
        table_intern(&form->tests, &(Word){hash_add(term, (uint64_t)test->guard)});
    }
    return form;
}

static int compare_cells(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

/* Whether a limit that counts `counted` forbids it beside `other`. */
static bool rules_out(const NormalForm *form, Content counted, Content other) {
    FOR_EACH (const int, index, form->touching[counted.cell]) {
        const Limit *limit = &form->limits.items[*index];
        if (limit->symbol != counted.symbol)
            continue;
        if (limit->when.cell != ALWAYS
                ? limit->when.cell == other.cell && limit->when.symbol == other.symbol
                : limit->symbol == other.symbol &&
                      bsearch(&other.cell, limit->cells, (size_t)limit->size, sizeof(int),
                              compare_cells))
            return true;
    }
    return false;
}

static bool excludes(const NormalForm *form, Content first, Content second) {
    return rules_out(form, first, second) || rules_out(form, second, first);
}

static bool implies_pairs(const NormalForm *form, const Limit *limit) {
    const bool is_conditional = limit->when.cell != ALWAYS;
    for (int i = 0; i < limit->size; i++) {
        const Content own = {limit->cells[i], limit->symbol};
        if (is_conditional && !excludes(form, own, limit->when))
            return false;
        for (int j = 0; !is_conditional && j < i; j++)
            if (!excludes(form, own, (Content){limit->cells[j], limit->symbol}))
                return false;
    }
    return true;
}

static const Word *look_up(const Table *table, Word key) {
    const int index = table->count > 0 ? table_find(table, &key) : -1;
    return index < 0 ? NULL : table_value(table, (size_t)index);
}

static bool implies_limit(const NormalForm *form, const Limit *limit) {
    const Word *slack = look_up(&form->slack, hash_limit(limit));
    return (slack && *slack >= (Word)(limit->size - limit->most)) ||
           (is_pairwise(limit) && implies_pairs(form, limit));
}

bool normal_form_implies(const NormalForm *form, const NormalForm *other) {
    for (size_t i = 0; i < other->tests.count; i++)
        if (!look_up(&form->tests, *table_key(&other->tests, i)))
            return false;
    for (int i = 0; i < other->limits.count; i++) {
        check_stop_at(form->slack.scope, i);
        if (!implies_limit(form, &other->limits.items[i]))
            return false;
    }
    return true;
}
