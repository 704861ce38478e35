/* Once lines are known to be puzzles, each is read on its own, with no look ahead. */
#include "base/limits.h"
#include "base/random.h"
#include "formats/read/line.h"
#include "formats/read/scan.h"
#include "formats/read/typed/title.h"
#include "formats/read/typed/typed.h"

enum { SHORTEST_DISGUISED = 25 };

/* Whether a line that starts like a comment or a divider is a puzzle after all. */
static bool is_disguised_puzzle(ReadContext *context, Span line, LineKind kind) {
    const LineBatch *batch = &context->input->batch;
    if (kind == LINE_DASHES && batch->has_dashes && line.length == batch->line_length)
        return true;
    Scope *scope = scope_open(context->scope);
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const Row row = row_split(scope, line, &splitting);
    bool is_varied = false;
    for (int i = 1; i < row.count; i++)
        is_varied |= !span_equal(row.cells[i], row.cells[0]);
    const bool fits = is_line_length(context, row.count);
    bool is_puzzle = is_all_symbols(&splitting, &row) && (fits || is_varied);
    if (splitting.regions)
        is_puzzle = row.packed && fits && is_varied && row.count >= SHORTEST_DISGUISED;
    else if (row_is_empty(&row))
        is_puzzle = fits && !batch->delimiter && row.count >= SMALLEST_LIKELY_LINE;
    scope_close(scope);
    return is_puzzle;
}

/* Whether as many lines as this one has cells come before the next blank line. */
static bool starts_square(ReadContext *context) {
    Scope *scope = scope_open(context->scope);
    const Splitting splitting = splitting_for(context, reading_wants_regions(context));
    const int side = row_split(scope, stream_peek(context->stream, 0), &splitting).count;
    scope_close(scope);
    int count = 1;
    while (count <= side && side <= MAX_SIDE &&
           line_kind(stream_peek(context->stream, count)) == LINE_PLAIN)
        count++;
    return count == side;
}

/* A stray line is a bad puzzle. But after a gap, a grid may start. */
static bool ends_batch(ReadContext *context, int length) {
    return context->after_gap && !context->input->forced &&
           (2 * length < context->input->batch.line_length ||
            context->input->batch.line_length == 0 || starts_square(context));
}

Puzzle *read_in_batch(ReadContext *context) {
    LineBatch *batch = &context->input->batch;
    const Span next = stream_peek(context->stream, 0);
    const LineKind kind = line_kind(next);
    if (kind != LINE_PLAIN && !is_disguised_puzzle(context, next, kind)) {
        stream_drop(context->stream, 1);
        context->after_gap = true;
        return NULL;
    }
    if (is_report(next)) {
        reading_note(context, "the text after a puzzle was ignored");
        stream_drop(context->stream, 1);
        return NULL;
    }
    if (kind == LINE_PLAIN && ends_batch(context, next.length)) {
        *batch = (LineBatch){0};
        return read_typed(context);
    }
    const Span line = stream_take(context->stream);
    const bool repeats_header = batch->delimiter && hash_add_span(1, line) == batch->heading;
    return repeats_header ? NULL : read_one_line(context, line);
}
