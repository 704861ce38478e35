#include "count/shard_record.h"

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

Span record_line(Scope *scope, const Record *record) {
    const char *fields = format_string(
        scope, "%s %d part=%d/%d engine=%s problem=%016" PRIx64 " split=%016" PRIx64 " sum=%s",
        magic, VERSION, record->shard.index + 1, record->shard.count, record->engine,
        record->problem, record->split, record->sum);
    return span_of(format_string(scope, "%s check=%016" PRIx64 "\n", fields,
                                 hash_add_span(0, span_of(fields))));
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

/* A line that is no intact record is bad input. */
static Record record_read(Scope *scope, Span line, Position position) {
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

enum { MOST_NAMED_GAPS = 20 };

void records_read(Scope *scope, Records *records, const char *file, Span text) {
    const int before = records->count;
    for (Position position = {.file = file, .line = 1}; text.length > 0; position.line++) {
        check_stop_at(scope, position.line);
        const Span line = span_trim(span_cut_line(&text));
        if (line.length > 0)
            PUSH(scope, *records, record_read(scope, line, position));
    }
    if (records->count == before)
        fail_at(scope, (Position){.file = file},
                "there is no shard record here; did that shard run to its end?");
}

/* How the record differs from those of the reference's count, or null. */
static const char *difference(Scope *scope, const Record *record, const Record *reference) {
    if (record->problem != reference->problem)
        return "counts another problem";
    if (record->shard.count != reference->shard.count)
        return format_string(scope, "is one of %d shards, not of %d", record->shard.count,
                             reference->shard.count);
    if (strcmp(record->engine, reference->engine) != 0)
        return format_string(scope, "is from the %s engine, not %s", record->engine,
                             reference->engine);
    if (record->split != reference->split)
        return "was split another way, by other options or another version of gridlaw";
    return NULL;
}

/* By Boyer and Moore's majority vote, so that the stranger is blamed even if it comes first. */
static const Record *most_typical(Scope *scope, const Records *records) {
    const Record *leader = records->items;
    int lead = 1;
    for (int i = 1; i < records->count; i++) {
        if (lead == 0 && difference(scope, &records->items[i], leader))
            leader = &records->items[i];
        lead += difference(scope, &records->items[i], leader) ? -1 : 1;
    }
    return leader;
}

static void require_all(Scope *scope, const Record *const *parts, int count) {
    Text gaps = text_new(scope);
    int missing = 0, named = 0;
    for (int first = 0; first < count; first++) {
        if (parts[first])
            continue;
        int last = first;
        while (last + 1 < count && !parts[last + 1])
            last++;
        missing += last - first + 1;
        if (++named <= MOST_NAMED_GAPS)
            text_format(&gaps, "%s%d%s", named > 1 ? ", " : "", first + 1,
                        last > first ? format_string(scope, "..%d", last + 1) : "");
        first = last;
    }
    if (missing > 0)
        fail(scope, STATUS_BAD_INPUT, "missing %d of %d shards: %s%s", missing, count, gaps.bytes,
             named > MOST_NAMED_GAPS ? " and more" : "");
}

mpz_srcptr records_total(Scope *scope, const Records *records) {
    if (records->count == 0)
        fail(scope, STATUS_BAD_INPUT, "there are no shard records to merge");
    const Record *reference = most_typical(scope, records);
    const Record **parts = NEW_ARRAY(scope, const Record *, reference->shard.count);
    mpz_ptr total = big_new(scope), sum = big_new(scope);
    FOR_EACH (const Record, record, *records) {
        check_stop(scope);
        const Shard shard = record->shard;
        const char *foreign = difference(scope, record, reference);
        if (foreign)
            fail_at(scope, record->position, "foreign shard %d/%d: compared with %s:%lld, it %s",
                    shard.index + 1, shard.count, reference->position.file,
                    reference->position.line, foreign);
        const Record *earlier = parts[shard.index];
        if (earlier)
            fail_at(scope, record->position, "repeated shard %d/%d: it is also at %s:%lld",
                    shard.index + 1, shard.count, earlier->position.file, earlier->position.line);
        parts[shard.index] = record;
        mpz_set_str(sum, record->sum, 10);
        mpz_add(total, total, sum);
    }
    require_all(scope, parts, reference->shard.count);
    if (mpz_sgn(total) < 0)
        fail(scope, STATUS_BAD_INPUT, "the shards add up to less than 0, so one of them is wrong");
    return total;
}
