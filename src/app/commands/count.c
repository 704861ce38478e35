#include "app/run/batch.h"
#include "app/run/context.h"
#include "base/random.h"
#include "base/unicode.h"
#include "count/best.h"
#include "count/choice.h"
#include "count/classes/classes.h"
#include "count/shard_record.h"
#include "formats/write/json.h"
#include "formula/operators/operators.h"
#include "model/extension.h"

/* It changes only if an engine deals out other work under the same hash of its choices. */
#define SPLIT_EDITION "1.0.0"

enum { UP_TO_SYMMETRY = 2 };

static mpz_srcptr read_limit(Scope *scope, const char *text) {
    mpz_ptr limit = big_new(scope);
    if (!is_decimal(span_of(text)) || mpz_set_str(limit, text, 10) != 0 || mpz_sgn(limit) == 0)
        fail(scope, STATUS_BAD_INPUT, "--limit takes a whole number above 0, not `%s`",
             printable_string(scope, span_of(text)));
    return limit;
}

static Shard read_shard(Scope *scope, const Request *request) {
    const Options *options = request->options;
    Shard shard;
    if (!shard_read(span_of(options->shard), &shard))
        fail(scope, STATUS_BAD_INPUT,
             "--shard takes I/N, with I from 1 to N and N at most %d, not `%s`", MAX_SHARDS,
             printable_string(scope, span_of(options->shard)));
    if (options->limit || options->by || options->up_to)
        fail(scope, STATUS_BAD_INPUT, "give only one of --shard and %s",
             options->limit ? "--limit"
             : options->by  ? "--by"
                            : "--up-to");
    if (request->style.format == FORMAT_JSON)
        fail(scope, STATUS_BAD_INPUT, "--shard writes a record, not JSON; `merge` takes --format");
    if (request->inputs.count > 1)
        fail(scope, STATUS_BAD_INPUT, "--shard takes one puzzle at a time");
    return shard;
}

typedef struct {
    Report *report;
    const Puzzle *puzzle;
} Audience;

static void note_start(void *data, const char *engines) {
    const Audience *audience = data;
    report_puzzle_note(audience->report, audience->puzzle, STATUS_OK, "starting %s", engines);
}

/* Leaves out, with a note, the solutions for which --by has no value. */
static const Model *keep_valued(Scope *scope, Report *report, const Model *model,
                                const Term *has_value, const CountOptions *given) {
    static const Rule rule = {.text = "--by", .file = ""};
    const CountOptions options = {.methods = given->methods};
    if (has_value->range.least)
        return model;
    model = settle_by_best_engine(scope, model, options.methods);
    const Term *lacks_value = term_not(model->terms, has_value);
    const Count rest =
        count_solutions(scope, model_with_tests(scope, model, &rule, &lacks_value, 1), &options);
    if (mpz_sgn(rest.number) > 0)
        report_puzzle_note(report, model->puzzle, STATUS_OK,
                           "solutions left out, since --by has no value for them: %s",
                           big_string(scope, rest.number));
    return model_with_tests(scope, model, &rule, &has_value, 1);
}

static Count count_model(Scope *scope, const Request *request, Report *report, const Model *model,
                         CountOptions options) {
    const Options *given = request->options;
    Audience audience = {report, model->puzzle};
    options.on_start = given->verbose ? note_start : NULL;
    options.listener = &audience;
    if (given->by) {
        const Term *has_value;
        options.question.by =
            ground_expression(scope, request->rules, model, "--by", given->by, &has_value);
        model = keep_valued(scope, report, model, has_value, &options);
    }
    const Count count = given->up_to
                            ? count_classes(scope, model, &options, given->up_to == UP_TO_SYMMETRY)
                            : count_solutions(scope, model, &options);
    if (given->verbose)
        report_puzzle_note(report, model->puzzle, STATUS_OK, "engine %s: %s", count.engine->name,
                           count.reason);
    return count;
}

static void write_json(Text *line, const Model *model, const Count *count, bool has_table) {
    const Json object = json_open(line->scope);
    json_add_string(object, "count", big_string(line->scope, count->number));
    json_add_boolean(object, "exact", !count->at_limit);
    const Json table = has_table ? json_add_array(object, "by") : object;
    FOR_EACH (const Frequency, frequency, count->frequencies.list) {
        const Json row = json_add_object(table, NULL);
        json_add_integer(row, "value", frequency->value);
        json_add_string(row, "count", big_string(line->scope, frequency->count));
    }
    json_add_model(object, model);
    json_write_line(line, object);
}

static void count_puzzle(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                         void *data) {
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    const Count count = count_model(scope, request, report, model, *(const CountOptions *)data);
    const char *number =
        format_string(scope, "%s%s", big_string(scope, count.number), count.at_limit ? "+" : "");
    Text lines = text_new(scope);
    if (request->style.format == FORMAT_JSON) {
        write_json(&lines, model, &count, request->options->by);
    } else if (request->options->by) {
        if (report_is_batch(report))
            report_paragraph(report);
        FOR_EACH (const Frequency, frequency, count.frequencies.list)
            text_format(&lines, "%lld %s\n", frequency->value, big_string(scope, frequency->count));
    } else {
        text_format(&lines, "%s\n", number);
    }
    report_lines(report, text_span(&lines));
    report_result(report, NULL, number);
}

/* A shard's part is no count, so it is not passed on as a result. */
static void count_shard(Scope *scope, const Request *request, Report *report,
                        const CountOptions *options) {
    const Inputs *inputs = &request->inputs;
    const Puzzle *puzzle =
        read_one_puzzle(scope, request, report, inputs->count > 0 ? inputs->items : NULL);
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    const Count count = count_model(scope, request, report, model, *options);
    const Record record = {.shard = options->shard,
                           .engine = count.engine->name,
                           .problem = count.problem,
                           .split = hash_add_span(count.split, span_of(SPLIT_EDITION)),
                           .sum = big_string(scope, count.number)};
    Text line = text_new(scope);
    record_write(&line, &record);
    report_lines(report, text_span(&line));
}

static void run_count(Scope *scope, const Request *request, Report *report) {
    const Options *given = request->options;
    CountOptions options = {.engine = given->engine ? engine_named(scope, given->engine) : NULL,
                            .limit = given->limit ? read_limit(scope, given->limit) : NULL,
                            .methods = options_methods(given)};
    if (given->by && given->limit)
        fail(scope, STATUS_BAD_INPUT, "give only one of --by and --limit");
    if (given->shard) {
        options.shard = read_shard(scope, request);
        count_shard(scope, request, report, &options);
        return;
    }
    const Batch batch = {
        .work = count_puzzle, .data = &options, .parallel = true, .one_line_each = !given->by};
    run_batch(scope, request, report, &batch);
}

gridlaw_status gridlaw_count(gridlaw *context) {
    const bool is_shard = context->options.shard != NULL;
    const Command command = {.name = is_shard ? "count --shard" : "count",
                             .takes_rules = true,
                             .single_value = is_shard,
                             .formats = FORMAT_BIT(FORMAT_LINE) | FORMAT_BIT(FORMAT_JSON),
                             .run = run_count};
    return run_command(context, &command);
}
