#include "app/commands/commands.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "count/shard_record.h"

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
