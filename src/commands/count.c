#include "count/count.h"
#include "base/random.h"
#include "base/unicode.h"
#include "count/shard_record.h"
#include "run/batch.h"
#include "run/context.h"
#include "write/json.h"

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
    if (options->limit)
        fail(scope, STATUS_BAD_INPUT, "give only one of --shard and --limit");
    if (request->style.format == FORMAT_JSON)
        fail(scope, STATUS_BAD_INPUT, "--shard writes a record, not JSON; `merge` takes --format");
    if (request->inputs.count > 1)
        fail(scope, STATUS_BAD_INPUT, "--shard takes one puzzle at a time");
    return shard;
}

static Count count_model(Scope *scope, const Request *request, Report *report, const Model *model,
                         const CountOptions *options) {
    const Count count = count_solutions(scope, model, options);
    if (request->options->verbose)
        report_puzzle_note(report, model->puzzle, STATUS_OK, "engine %s: %s", count.engine->name,
                           count.reason);
    return count;
}

static void write_json(Text *line, const Model *model, const Count *count) {
    const Json object = json_open(line->scope);
    json_add_string(object, "count", big_string(line->scope, count->number));
    json_add_boolean(object, "exact", !count->at_limit);
    json_add_model(object, model);
    json_write_line(line, object);
}

static void count_puzzle(Scope *scope, const Request *request, Report *report, const Puzzle *puzzle,
                         void *data) {
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    const Count count = count_model(scope, request, report, model, data);
    const char *number =
        format_string(scope, "%s%s", big_string(scope, count.number), count.at_limit ? "+" : "");
    Text line = text_new(scope);
    if (request->style.format == FORMAT_JSON)
        write_json(&line, model, &count);
    else
        text_format(&line, "%s\n", number);
    report_lines(report, text_span(&line));
    report_result(report, NULL, number);
}

/* A shard's part is no count, so it is not passed on as a result. */
static void count_shard(Scope *scope, const Request *request, Report *report,
                        const CountOptions *options) {
    const Inputs *inputs = &request->inputs;
    const Puzzle *puzzle =
        read_one_puzzle(scope, request, report, inputs->count > 0 ? inputs->items : NULL);
    const Model *model = ground_without_guessing(scope, request, report, puzzle);
    const Count count = count_model(scope, request, report, model, options);
    const Record record = {.shard = options->shard,
                           .engine = count.engine->name,
                           .problem = count.problem,
                           .split = hash_add_span(count.split, span_of(GRIDLAW_VERSION)),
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
    if (given->shard) {
        options.shard = read_shard(scope, request);
        count_shard(scope, request, report, &options);
        return;
    }
    const Batch batch = {
        .work = count_puzzle, .data = &options, .parallel = true, .one_line_each = true};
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
