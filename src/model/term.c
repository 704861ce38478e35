#include "model/term.h"

#include "base/interner.h"
#include "base/limits.h"
#include "base/random.h"
#include "model/component_count.h"
#include "model/model.h"

#include <stdlib.h>
#include <string.h>

struct Terms {
    Scope *scope;
    const Model *model;
    Interner shapes;
    TermList by_shape;
    VECTOR(long long) key; /* scratch */
    int count;
    long long size;
    ComponentCounts component_counts;
};

/* What a term costs beside its operands and constants, in those. */
enum { OVERHEAD = 8 };

const Term several_sets = {0};

static const Operator constant_operator = {.name = "constant"};

Terms *terms_new(Scope *scope, const Model *model) {
    Terms *terms = NEW(scope, Terms);
    *terms = (Terms){.scope = scope, .model = model, .shapes = interner_new(scope)};
    return terms;
}

Scope *terms_scope(const Terms *terms) {
    return terms->scope;
}

const Model *terms_model(const Terms *terms) {
    return terms->model;
}

int terms_count(const Terms *terms) {
    return terms->count;
}

ComponentCounts *component_counts(Terms *terms) {
    return &terms->component_counts;
}

/* The constants and sites come first, so that the term can point into the stored key. */
static int intern_shape(Terms *terms, const Term *shape) {
    const int site_words = (shape->site_count + 1) / 2;
    RESERVE(terms->scope, terms->key,
            shape->constant_count + site_words + shape->operand_count + 2);
    long long *end = terms->key.items;
    for (int i = 0; i < shape->constant_count; i++)
        *end++ = shape->constants[i];
    if (site_words > 0) {
        end[site_words - 1] = 0;
        memcpy(end, shape->sites, (size_t)shape->site_count * sizeof(int));
        end += site_words;
    }
    for (int i = 0; i < shape->operand_count; i++)
        *end++ = shape->operands[i]->id;
    *end++ = (long long)shape->site_count << 32 | shape->operand_count;
    *end++ = (long long)(intptr_t)shape->op;
    return intern(&terms->shapes, terms->key.items, (size_t)(end - terms->key.items) * sizeof *end);
}

static void inherit(Term *term) {
    term->is_opaque = term->op->is_opaque;
    term->is_plain = term->op->is_plain;
    term->set = term->op->is_set ? term : NULL;
    for (int i = 0; i < term->operand_count; i++) {
        const Term *operand = term->operands[i];
        term->is_opaque |= operand->is_opaque && !is_condition(operand);
        term->is_plain &= operand->is_plain;
        if (operand->set && operand->set != term->set)
            term->set = term->set ? &several_sets : operand->set;
    }
    term->is_plain |= is_fixed(term);
}

const Term *term_make(Terms *terms, Term shape) {
    const int index = intern_shape(terms, &shape);
    if (index < terms->by_shape.count)
        return terms->by_shape.items[index];
    terms->size += OVERHEAD + shape.operand_count + shape.constant_count;
    if (terms->size > MAX_MODEL_SIZE)
        fail_at(terms->scope, terms->model->puzzle->position,
                "the model is too large: its size passes the limit of %d", MAX_MODEL_SIZE);
    check_stop_at(terms->scope, index);
    Term *term = COPY_ARRAY(terms->scope, &shape, 1);
    PUSH(terms->scope, terms->by_shape, term);
    if (shape.op != &constant_operator) {
        term->range =
            shape.op->evaluate(&(Evaluation){.scope = terms->scope, .model = terms->model}, &shape);
        if (is_fixed(term) && !may_overflow(term)) {
            const Term *constant = term_constant(terms, term->range.least);
            return terms->by_shape.items[index] = constant;
        }
    }
    term->constants = (const void *)terms->shapes.keys.items[index].bytes;
    term->sites = (const void *)(term->constants + shape.constant_count);
    term->operands = COPY_ARRAY(terms->scope, shape.operands, shape.operand_count);
    term->id = terms->count++;
    inherit(term);
    return term;
}

const Term *term_make_unshared(Terms *terms, Term shape) {
    Term *term = scope_allocate(
        terms->scope, 1, sizeof *term + (size_t)shape.constant_count * sizeof *shape.constants);
    *term = shape;
    term->constants =
        memcpy(term + 1, shape.constants, (size_t)shape.constant_count * sizeof *shape.constants);
    term->range = (Range){0, 1};
    term->id = terms->count++;
    return term;
}

const Term *term_constant(Terms *terms, long long value) {
    return term_make(terms,
                     (Term){&constant_operator, 0, 1, NULL, &value, .range = {value, value}});
}

static int compare_terms(const void *a, const void *b) {
    return (*(const Term *const *)a)->id - (*(const Term *const *)b)->id;
}

void sort_terms(const Term **terms, int count) {
    for (int i = 1; i < count; i++)
        if (terms[i - 1]->id > terms[i]->id)
            qsort((void *)terms, (size_t)count, sizeof(const Term *), compare_terms);
}

int sort_terms_once_each(const Term **terms, int count) {
    sort_terms(terms, count);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept == 0 || terms[kept - 1] != terms[i])
            terms[kept++] = terms[i];
    return kept;
}

uint64_t term_hash(const Term *term, uint64_t *known) {
    if (known[term->id])
        return known[term->id];
    uint64_t parts = 0;
    for (int i = 0; i < term->operand_count; i++)
        parts +=
            hash_add(term_hash(term->operands[i], known), term->op->is_unordered ? 0 : (uint64_t)i);
    for (int i = 0; i < term->site_count; i++)
        parts += hash_add((uint64_t)term->sites[i], 0);
    uint64_t hash = hash_add_span(parts, span_of(term->op->name));
    for (int i = 0; i < term->constant_count; i++)
        hash = hash_add(hash, (uint64_t)term->constants[i]);
    return known[term->id] = hash;
}

static void collect_sites(Table *seen, const Term *term, Table *sites) {
    const int known = (int)seen->count;
    if (table_intern(seen, &(Word){(Word)term->id}) < known)
        return;
    for (int i = 0; i < term->op->site_constants; i++)
        if (term->constants[i] != NO_SITE)
            table_intern(sites, &(Word){(Word)term->constants[i]});
    for (int i = 0; i < term->site_count; i++)
        table_intern(sites, &(Word){(Word)term->sites[i]});
    for (int i = 0; i < term->operand_count; i++)
        collect_sites(seen, term->operands[i], sites);
}

Ints term_sites(Scope *scope, const Term *term) {
    Table seen = table_new(scope, 1, 0), found = seen;
    collect_sites(&seen, term, &found);
    Ints sites = {0};
    for (size_t i = 0; i < found.count; i++)
        PUSH(scope, sites, (int)*table_key(&found, i));
    table_release(&seen);
    table_release(&found);
    sort_ints(sites.items, sites.count);
    return sites;
}

Evaluation evaluation_new(Scope *scope, const Model *model, const int *grid) {
    const int count = terms_count(model->terms);
    return (Evaluation){scope,
                        model,
                        grid,
                        NEW_ARRAY(scope, Range, count),
                        NEW_ARRAY(scope, bool, count),
                        .term_count = count};
}

/* One without a grid lasts for a single term, and is never released. */
Scope *evaluation_memory(Evaluation *evaluation) {
    if (!evaluation->grid)
        return evaluation->scope;
    if (!evaluation->memory)
        evaluation->memory = scope_open(evaluation->scope);
    return evaluation->memory;
}

void evaluation_release(Evaluation *evaluation) {
    const size_t count = (size_t)evaluation->term_count;
    scope_release(evaluation->scope, evaluation->ranges, count * sizeof(Range));
    scope_release(evaluation->scope, evaluation->is_known, count * sizeof(bool));
    if (evaluation->memory)
        scope_close(evaluation->memory);
}

Range evaluate_term(Evaluation *evaluation, const Term *term) {
    if (!evaluation->grid || is_fixed(term))
        return term->range;
    if (!evaluation->is_known[term->id]) {
        evaluation->ranges[term->id] = term->op->evaluate(evaluation, term);
        evaluation->is_known[term->id] = true;
        note_learnt(evaluation, term);
    }
    return evaluation->ranges[term->id];
}

int evaluate_site(const Evaluation *evaluation, int site) {
    if (evaluation->grid)
        return evaluation->grid[site];
    return site_given(evaluation->model, site) == HOLE ? HOLE : UNDECIDED;
}
