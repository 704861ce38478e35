#include "app/commands/commands.h"

#include "app/run/context.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "count/best.h"
#include "count/shard_record.h"
#include "formula/operators/operators.h"
#include "model/extension.h"

/* A larger one takes minutes to find and check. */
enum { MOST_PROVED_TERMS = 4000 };

static void check_recurrence(Scope *scope, const Request *request) {
    const Options *options = request->options;
    const Parameters *parameters = &request->context->parameters;
    const int count = parameters->variation_count;
    if (options->by || options->limit || options->shard || options->rows ||
        request->inputs.count > 0)
        fail(scope, STATUS_BAD_INPUT,
             "--recurrence takes an empty grid, and no --rows, --by, --limit or --shard");
    if (count == 0 || parameters->variations[count - 1].ranges.count > 1)
        fail(scope, STATUS_BAD_INPUT,
             "--recurrence needs a range such as n=1..30, after any other range or list");
    const ValueRange *range = parameters->variations[count - 1].ranges.items;
    if (range->first < -MAX_STRIP_LENGTH || range->last > MAX_STRIP_LENGTH)
        fail(scope, STATUS_BAD_INPUT, "--recurrence takes values up to %d", MAX_STRIP_LENGTH);
}

void prepare_count(Scope *scope, Request *request) {
    const Options *options = request->options;
    if (options->by && options->limit)
        fail(scope, STATUS_BAD_INPUT, "give only one of --by and --limit");
    prepare_long_count(scope, request);
    if (options->recurrence)
        check_recurrence(scope, request);
    prepare_strips(scope, request);
    if (!options->shard)
        return;
    require_single_value(scope, request, "count --shard");
    if (!shard_read(span_of(options->shard), &(Shard){0}))
        fail(scope, STATUS_BAD_INPUT,
             "--shard takes I/N, with I from 1 to N and N at most %d, not `%s`", MAX_SHARDS,
             options->shard);
    if (options->limit || options->by || options->up_to)
        fail(scope, STATUS_BAD_INPUT, "give only one of --shard and %s",
             options->limit ? "--limit"
             : options->by  ? "--by"
                            : "--up-to");
    if (request->style.format == FORMAT_JSON)
        fail(scope, STATUS_BAD_INPUT, "--shard writes a record, not JSON; `merge` takes --format");
    if (request->inputs.count > 1)
        fail(scope, STATUS_BAD_INPUT, "--shard takes one puzzle at a time");
}

typedef struct {
    Report *report;
    const Puzzle *puzzle;
} Audience;

static void note_start(void *data, const char *engines) {
    const Audience *audience = data;
    report_note(audience->report, audience->puzzle, STATUS_OK, "starting %s", engines);
}

/* Leaves out, with a note, the solutions for which --by has no value. */
static const Model *keep_valued(Scope *scope, Report *report, const Model *model,
                                const Term *has_value, const CountOptions *given) {
    static const Rule rule = {.text = "--by", .file = ""};
    const CountOptions options = {.methods = given->methods, .run = given->run};
    if (has_value->range.least)
        return model;
    model = settle_by_best_engine(scope, model, options.methods);
    const Term *lacks_value = term_not(model->terms, has_value);
    const Count rest =
        count_solutions(scope, model_with_tests(scope, model, &rule, &lacks_value, 1), &options);
    if (mpz_sgn(rest.number) > 0)
        report_note(report, model->puzzle, STATUS_OK,
                    "solutions left out, since --by has no value for them: %s",
                    big_string(scope, rest.number));
    return model_with_tests(scope, model, &rule, &has_value, 1);
}

static mpz_srcptr limit_of(Scope *scope, const Options *options) {
    mpz_ptr limit = options->limit ? big_new(scope) : NULL;
    if (limit)
        mpz_set_str(limit, options->limit, 10);
    return limit;
}

static Count count_model(Scope *scope, const Request *request, Report *report, const Model *model,
                         Shard shard) {
    const Options *given = request->options;
    CountOptions options = {.engine = engine_named(given->engine),
                            .limit = limit_of(scope, given),
                            .shard = shard,
                            .methods = given->methods,
                            .run = long_run_for(scope, request, report, model),
                            .on_start = given->verbose ? note_start : NULL,
                            .listener = &(Audience){report, model->puzzle}};
    if (given->by) {
        const Term *has_value;
        options.question.by =
            ground_expression(scope, request->rules, model, "--by", given->by, &has_value);
        model = keep_valued(scope, report, model, has_value, &options);
    }
    const Count count = given->up_to ? count_classes(scope, model, &options, given->up_to)
                                     : count_solutions(scope, model, &options);
    if (given->verbose)
        report_note(report, model->puzzle, STATUS_OK, "engine %s: %s", count.engine->name,
                    count.reason);
    return count;
}

static Json count_json(Scope *scope, const Model *model, const Count *count, bool has_table) {
    const Json object = json_open(scope);
    json_add_string(object, "count", big_string(scope, count->number));
    json_add_boolean(object, "exact", !count->at_limit);
    const Json table = has_table ? json_add_array(object, "by") : object;
    FOR_EACH (const Frequency, frequency, count->frequencies.list) {
        const Json row = json_add_object(table, NULL);
        json_add_integer(row, "value", frequency->value);
        json_add_string(row, "count", big_string(scope, frequency->count));
    }
    json_add_model(object, model);
    return object;
}

static void report_count(Scope *scope, const Request *request, Report *report, const Model *model,
                         Count count) {
    const char *number =
        format_string(scope, "%s%s", big_string(scope, count.number), count.at_limit ? "+" : "");
    Text lines = text_new(scope);
    if (request->style.format == FORMAT_JSON) {
        report_json(report, count_json(scope, model, &count, request->options->by));
    } else if (request->options->by) {
        if (report->is_batch)
            report_paragraph(report);
        FOR_EACH (const Frequency, frequency, count.frequencies.list)
            text_format(&lines, "%lld %s\n", frequency->value, big_string(scope, frequency->count));
    } else {
        text_format(&lines, "%s\n", number);
    }
    report_lines(report, text_span(&lines));
    report_result(report, NULL, number);
}

static void count_puzzle(Scope *scope, const Request *request, Report *report,
                         const Arrival *arrival) {
    const Model *model = ground_without_guessing(scope, request, report, arrival->puzzle);
    report_count(scope, request, report, model,
                 count_model(scope, request, report, model, (Shard){0}));
}

/* False if the term must be counted by itself. */
static bool count_along_strip(Scope *scope, const Request *request, Report *report) {
    Series *series = series_of(request);
    Count count = {.number = big_new(scope)};
    const Model *outline =
        series ? series_term(scope, series, &request->settings, count.number) : NULL;
    if (!holds_on_all_ranks(scope, request, outline))
        return false;
    if (request->options->verbose)
        report_note(report, NULL, STATUS_OK,
                    "engine sweep: one pass along the strip gives every term");
    clamp_to_limit(&count, limit_of(scope, request->options));
    report_count(scope, request, report, outline, count);
    report_stats(report, NULL);
    return true;
}

/* It goes past the end of the range if that is enough for a proof. */
static Sequence count_sequence(Scope *scope, const Request *request, Report *report) {
    const Parameters *parameters = &request->context->parameters;
    const Variation *variation = &parameters->variations[parameters->variation_count - 1];
    const ValueRange range = variation->ranges.items[0];
    Series *series = series_of(request);
    long long start = range.first;
    Sequence sequence = {variation->name, range.first,
                         .order = series ? series_order(series, &start) : -1};
    sequence.irregular = start > range.first ? start - range.first : 0;
    const long long enough = sequence.order < 0 ? 0 : 2 * (sequence.irregular + sequence.order) + 1;
    const long long wanted = enough <= MOST_PROVED_TERMS ? enough : 0;
    for (long long value = range.first; value <= range.last || sequence.terms.count < wanted;
         value++) {
        Scope *own = scope_open(scope);
        Request term = *request;
        term.settings = settings_with(own, &request->settings, variation->name, value);
        mpz_ptr number = big_new(scope);
        if (!holds_on_all_ranks(own, request,
                                series && series_term(own, series, &term.settings, number))) {
            const Model *model = ground_without_guessing(own, &term, report, NULL);
            mpz_set(number, count_model(own, &term, report, model, (Shard){0}).number);
        }
        PUSH(scope, sequence.terms, number);
        scope_close(own);
    }
    return sequence;
}

/* A shard's part is no count, so it is not passed on as a result. */
static void count_shard(Scope *scope, const Request *request, Report *report) {
    Shard shard = {0};
    shard_read(span_of(request->options->shard), &shard);
    const Puzzle *puzzle = read_one(scope, &request, report, NULL);
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    const Count count = count_model(scope, request, report, model, shard);
    /* Another version may deal out other work under the same hash of its choices. */
    const Record record = {.shard = shard,
                           .engine = count.engine->name,
                           .problem = count.problem,
                           .split = hash_add_span(count.split, span_of(GRIDLAW_VERSION)),
                           .sum = big_string(scope, count.number)};
    report_lines(report, record_line(scope, &record));
    report_stats(report, puzzle);
}

static void count_one(Scope *scope, const Request *request, Report *report) {
    const Puzzle *puzzle = read_one(scope, &request, report, NULL);
    count_puzzle(scope, request, report, &(Arrival){.puzzle = puzzle});
}

void run_count(Scope *scope, const Request *request, Report *report) {
    if (request->options->shard) {
        count_shard(scope, request, report);
    } else if (request->options->recurrence) {
        const Sequence sequence = count_sequence(scope, request, report);
        report_recurrence(scope, request, report, &sequence);
        report_stats(report, NULL);
    } else if (count_along_strip(scope, request, report)) {
        return;
    } else if (request->long_count) {
        count_one(scope, request, report);
    } else {
        run_batch(scope, request, report,
                  (Batch){count_puzzle, .one_line_each = !request->options->by});
    }
}

/* Each file is closed before the next is opened, as there may be more than a process can hold. */
static void read_input(Scope *scope, Records *records, const Input *input) {
    Scope *scratch = scope_open(scope);
    Source *source = input_open(scratch, input);
    const Span bytes = source_read_text(source, MAX_RECORD_FILE_BYTES, "a file of shard records");
    records_read(scope, records, printable_string(scope, span_of(source->name)), bytes);
    scope_close(scratch);
}

void run_merge(Scope *scope, const Request *request, Report *report) {
    Records records = {0};
    FOR_EACH (const Input, input, request->inputs)
        read_input(scope, &records, input);
    const char *total = big_string(scope, records_total(scope, &records));
    if (request->style.format == FORMAT_JSON) {
        const Json object = json_open(scope);
        json_add_string(object, "count", total);
        json_add_boolean(object, "exact", true);
        json_add_integer(object, "shards", records.count);
        report_json(report, object);
    } else {
        report_lines(report, span_of(format_string(scope, "%s\n", total)));
    }
    report_result(report, NULL, total);
}
