/* What `--format line` writes: a verdict, and the cells if there is a solution. */
#include "formats/read/forms/form.h"
#include "formats/read/forms/line_bits.h"
#include "formats/read/scan.h"
#include "formats/read/typed/typed.h"
#include "model/answer.h"

/* Removes the verdict, and the value that a range puts before it. */
static bool cut_verdict(Span *line, Verdict *verdict) {
    Span word = span_cut_word(line);
    long long value;
    if (line->length > 0 && span_integer(word, &value))
        word = span_cut_word(line);
    for (*verdict = 0; *verdict <= VERDICT_ERROR; ++*verdict)
        if (span_is(word, verdict_word(*verdict)))
            return true;
    return false;
}

/* The word may also be a symbol's name or start a title, but then several words follow. */
static bool recognises(Span line) {
    Verdict verdict;
    const bool is_one_word = !has_byte(line, ' ');
    if ((is_one_word && line.length > (int)strlen("multiple")) || !cut_verdict(&line, &verdict))
        return false;
    const Span cells = span_cut_word(&line);
    return line.length == 0 && (verdict < VERDICT_NONE || cells.length == 0);
}

static Puzzle *read_verdict(ReadContext *context, Span line) {
    const Rules *rules = context->expectation->rules;
    Verdict verdict = VERDICT_NONE;
    const bool is_bare = !has_byte(line, ' ') && is_answer_with_lines(rules, line);
    if (!is_bare && !cut_verdict(&line, &verdict))
        REFUSE(context, "expected `unique`, `multiple` or `solved`, and then the cells");
    if (line.length == 0)
        REFUSE(context, "there is no grid here, only the verdict `%s`", verdict_word(verdict));
    if (reading_wants_regions(context))
        refuse_lone_solution(context);
    if (rules->geometry.layers.count > 1)
        return read_answer_with_lines(context, line);
    const CellTable table = table_of_line(context, line, false, context->subject);
    Puzzle *puzzle = reading_puzzle(context, table.height, table.width);
    read_givens(context, &table, puzzle);
    return puzzle;
}

const Form verdict_form = {.name = "verdict", .recognises = recognises, .read_line = read_verdict};
