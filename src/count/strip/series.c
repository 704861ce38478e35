/* One strip serves every length that differs from its own by whole blocks. It is trusted on three
 * grounds: the rules treat all lengths alike, its walk repeats in the middle, and it foretells the
 * count of the next longer grid, which is counted by itself. */
#include "count/strip/series.h"

#include "count/classes/burnside.h"
#include "count/strip/strip.h"
#include "language/ground/ground.h"
#include "language/ground/lengthening.h"

enum { MOST_TRIES = 4, LEAST_SHRUNK_LENGTH = 200 };

/* The values that are alike modulo the period. It has a strip for each summand of Burnside's. */
typedef struct {
    bool is_tried;
    long long base; /* the value of its models */
    Burnside burnside;
    Strip **strips; /* null if there are none */
    const Model *model;
} Residue;

struct Series {
    Scope *scope;
    SeriesPlan plan;
    Lengthening lengthening;
    Residue *residues; /* null if it is no strip */
    Failure failure;   /* of the last strip that was tried */
};

typedef struct {
    Series *series;
    long long value;
    Residue *residue;
} Try;

static const Settings *settings_at(Scope *scope, const Series *series, long long value) {
    const Settings settings =
        settings_with(scope, &series->plan.settings, series->plan.name, value);
    return COPY_ARRAY(scope, &settings, 1);
}

static double length_at(const Series *series, long long value) {
    return (double)series->lengthening.step * (double)value + (double)series->lengthening.offset;
}

static void try_lengthening(Scope *scope, void *data) {
    const Try *try = data;
    Series *series = try->series;
    if (find_lengthening(scope, series->plan.rules, settings_at(scope, series, try->value),
                         series->plan.name, &series->lengthening))
        series->residues = NEW_ARRAY(series->scope, Residue, series->lengthening.period);
}

/* Only a stop, or gridlaw's own fault, is passed on. */
static bool succeeds(Scope *scope, ScopeWork *work, Try try) {
    Failure *failure = &try.series->failure;
    if (attempt(scope, work, &try, failure))
        return true;
    if (failure->status == STATUS_INTERNAL)
        fail_with(scope, failure);
    check_stop(scope);
    return false;
}

Series *series_new(Scope *scope, SeriesPlan plan) {
    static const long long modest_values[] = {8, 1, 64};
    Series *series = NEW(scope, Series);
    *series = (Series){scope, .plan = plan};
    series->plan.settings = *settings_at(scope, series, 0);
    for (int i = 0; i < COUNT_OF(modest_values); i++)
        if (succeeds(scope, try_lengthening, (Try){series, .value = modest_values[i]}))
            break;
    return series;
}

static void add_up_strips(Scope *scope, const Residue *residue, long long blocks, mpz_ptr count) {
    mpz_ptr part = big_new(scope);
    mpz_set_ui(count, 0);
    for (int i = 0; i < residue->burnside.summands.count; i++) {
        count_strip(residue->strips[i], blocks, part);
        mpz_addmul(count, part, residue->burnside.summands.items[i].weight);
    }
}

static void try_strips(Scope *scope, void *data) {
    const Try *try = data;
    const Series *series = try->series;
    const SeriesPlan *plan = &series->plan;
    const Lengthening *lengthening = &series->lengthening;
    const Model *model = ground(scope, plan->rules, settings_at(scope, series, try->value), NULL);
    Residue residue = {true, try->value, burnside_new(scope, model, plan->up_to, NULL),
                       .model = model};
    residue.strips = NEW_ARRAY(scope, Strip *, residue.burnside.summands.count);
    for (int i = 0; i < residue.burnside.summands.count; i++) {
        residue.strips[i] =
            strip_new(scope, fixed_model(scope, model, &residue.burnside.summands.items[i]),
                      lengthening->adds_rows, lengthening->step * lengthening->period);
        if (!residue.strips[i])
            return;
        if (length_at(series, plan->last) >= LEAST_SHRUNK_LENGTH)
            shrink_strip(residue.strips[i]);
    }
    Scope *scratch = scope_open(scope);
    const Model *next = ground(
        scratch, plan->rules, settings_at(scratch, series, try->value + lengthening->period), NULL);
    const CountOptions options = {.engine = &sweep_engine};
    mpz_ptr counted = count_classes(scratch, next, &options, plan->up_to).number;
    mpz_ptr foretold = big_new(scratch);
    add_up_strips(scratch, &residue, 1, foretold);
    mpz_submul(foretold, counted, residue.burnside.order);
    if (mpz_sgn(foretold) == 0)
        *try->residue = residue;
    scope_close(scratch);
}

/* A longer model may repeat where a shorter one does not, as its ends lie further apart. */
static const Residue *residue_of(Series *series, long long value) {
    const Lengthening *lengthening = &series->lengthening;
    const int period = lengthening->period, lines = lengthening->step * period;
    Residue *residue = &series->residues[(value % period + period) % period];
    int length = 2 * lengthening->reach + 2 * lines + 1;
    for (int tries = 0; tries < MOST_TRIES && !residue->is_tried; tries++, length += length / 2) {
        long long base = (length - lengthening->offset) / lengthening->step + 1;
        base += ((value - base) % period + period) % period;
        if (length_at(series, base + period) > MAX_SIDE ||
            (length_at(series, series->plan.last) <= MAX_SIDE &&
             length_at(series, series->plan.last) < 2 * length_at(series, base)))
            break;
        Scope *own = scope_open(series->scope);
        residue->is_tried =
            !succeeds(own, try_strips, (Try){series, base, residue}) || residue->strips;
        if (!residue->strips)
            scope_close(own);
    }
    residue->is_tried = true;
    return residue;
}

static const Model *outline_at(Scope *scope, const Series *series, const Residue *residue,
                               long long value) {
    Model *model = COPY_ARRAY(scope, residue->model, 1);
    *(series->lengthening.adds_rows ? &model->height : &model->width) =
        (int)length_at(series, value);
    model->parameters =
        parameters_of(scope, series->plan.rules, settings_at(scope, series, value), model);
    return model;
}

const Model *series_term(Scope *scope, Series *series, const Settings *settings, mpz_ptr count) {
    const long long value = settings_find(settings, series->plan.name)->value;
    const double length = series->residues ? length_at(series, value) : 0;
    if (length <= (series->plan.is_alone ? MAX_SIDE : 2 * series->lengthening.reach))
        return NULL;
    if (length > MAX_STRIP_LENGTH)
        fail(scope, STATUS_BAD_INPUT, "the strip would be %.0f long; the limit is %d", length,
             MAX_STRIP_LENGTH);
    const Residue *residue = residue_of(series, value);
    if (!residue->strips && length > MAX_SIDE && series->failure.status != STATUS_OK)
        fail_with(scope, &series->failure);
    if (!residue->strips || value < residue->base)
        return NULL;
    add_up_strips(scope, residue, (value - residue->base) / series->lengthening.period, count);
    divide_by_order(scope, &residue->burnside, count);
    return outline_at(scope, series, residue, value);
}

/* A strip's terms are u M^k v, so they obey the characteristic polynomial of its matrix. A sum, or
 * an interleaving, of such sequences obeys the product of theirs, in steps of the period. */
long long series_order(Series *series, long long *start) {
    long long states = 0;
    for (int i = 0; series->residues && i < series->lengthening.period; i++) {
        const Residue *residue = residue_of(series, i);
        if (!residue->strips)
            return -1;
        *start = i == 0 || residue->base > *start ? residue->base : *start;
        for (int j = 0; j < residue->burnside.summands.count; j++)
            states += residue->strips[j]->tail.count;
    }
    return series->residues ? states * series->lengthening.period : -1;
}
