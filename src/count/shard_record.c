#include "count/shard_record.h"

#include "base/random.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char magic[] = "gridlaw-shard";

enum { VERSION = 1, HASH_DIGITS = 16 };

bool shard_read(Span text, Shard *shard) {
    long long index, count;
    if (!span_integer(span_cut(&text, '/'), &index) || !span_integer(text, &count) || index < 1 ||
        index > count || count > MAX_SHARDS)
        return false;
    *shard = (Shard){(int)index - 1, (int)count};
    return true;
}

void record_write(Text *out, const Record *record) {
    const int start = out->length;
    text_format(out,
                "%s %d part=%d/%d engine=%s problem=%016" PRIx64 " split=%016" PRIx64 " sum=%s",
                magic, VERSION, record->shard.index + 1, record->shard.count, record->engine,
                record->problem, record->split, record->sum);
    text_format(out, " check=%016" PRIx64 "\n", hash_add_span(0, span_from(text_span(out), start)));
}

/* Empty if the next word is not this field. */
static Span cut_field(Span *rest, const char *prefix) {
    Span word = span_cut_word(rest);
    return span_skip(&word, prefix) ? word : span_of("");
}

static bool read_hash(Scope *scope, Span text, uint64_t *hash) {
    const char *digits = span_string(scope, text);
    *hash = strtoull(digits, NULL, 16);
    return text.length == HASH_DIGITS && strspn(digits, "0123456789abcdef") == HASH_DIGITS;
}

/* `rest` is what follows the version in `line`. Returns what is wrong, or null. */
static const char *read_fields(Scope *scope, Span line, Span rest, Record *record) {
    const Span part = cut_field(&rest, "part="), engine = cut_field(&rest, "engine=");
    const Span problem = cut_field(&rest, "problem="), split = cut_field(&rest, "split=");
    const Span sum = cut_field(&rest, "sum="), check = cut_field(&rest, "check=");
    record->sum = span_string(scope, sum);
    const int sign = *record->sum == '-', digits = (int)strspn(record->sum + sign, "0123456789");
    uint64_t checksum;
    if (!shard_read(part, &record->shard) || engine.length == 0 ||
        !read_hash(scope, problem, &record->problem) || !read_hash(scope, split, &record->split) ||
        digits == 0 || sign + digits != sum.length || !read_hash(scope, check, &checksum) ||
        span_trim(rest).length > 0)
        return "it is cut off, or a field is malformed";
    if (checksum !=
        hash_add_span(0, (Span){line.bytes, (int)(sum.bytes + sum.length - line.bytes)}))
        return "its checksum does not match";
    record->engine = printable_string(scope, engine);
    return NULL;
}

Record record_read(Scope *scope, Span line, Position position) {
    Span rest = line;
    long long version;
    if (!span_is(span_cut_word(&rest), magic) || !span_integer(span_cut_word(&rest), &version))
        fail_at(scope, position,
                "this is not a shard record; `gridlaw count --shard I/N` writes them");
    if (version != VERSION)
        fail_at(scope, position, "this shard record has version %lld, and only version %d is known",
                version, VERSION);
    Record record = {.position = position};
    const char *fault = read_fields(scope, line, rest, &record);
    if (fault)
        fail_at(scope, position, "damaged shard record: %s", fault);
    return record;
}
