#include "formats/reader.h"

#include "base/limits.h"

#include <string.h>

struct Reader {
    Expectation expectation;
    const char *name;
    Span rest;
    long long line;
};

typedef struct {
    Reader *reader;
    Span text;
    Puzzle *puzzle;
} Job;

Reader *reader_open(Source *source, const Expectation *expectation, const char *form) {
    (void)form;
    Reader *reader = NEW(source->scope, Reader);
    *reader = (Reader){*expectation, source->name,
                       source_read_all(source, 16 * MAX_PUZZLE_BYTES, "a batch"), 0};
    if (span_trim(reader->rest).length == 0)
        fail_at(source->scope, (Position){.file = source->name}, "no puzzle: the input is empty");
    return reader;
}

static void fill_givens(Scope *scope, const Expectation *expectation, Puzzle *puzzle, Span text) {
    const Model *model = expectation->outline(scope, expectation->data, puzzle);
    for (int cell = 0; cell < text.length && cell < model->cell_count; cell++) {
        puzzle->givens[cell] = symbol_read(&model->symbols, (Span){text.bytes + cell, 1});
        if (puzzle->givens[cell] == UNDECIDED && !strchr(".0", text.bytes[cell]))
            fail_at(scope, puzzle->position, "unknown symbol `%c`", text.bytes[cell]);
    }
}

static void read_line(Scope *scope, void *data) {
    Job *job = data;
    const Expectation *expectation = &job->reader->expectation;
    const Position position = {.file = job->reader->name, .line = job->reader->line};
    int side = 1;
    while (side * side < job->text.length)
        side++;
    if (side * side != job->text.length)
        fail_at(scope, position, "%d cells make no square", job->text.length);
    Puzzle *puzzle = puzzle_new(scope, side, side, position);
    if (expectation->uses_regions) {
        int *regions = NEW_ARRAY(scope, int, side *side);
        for (int cell = 0; cell < side * side; cell++) {
            const char *first = memchr(job->text.bytes, job->text.bytes[cell], (size_t)cell + 1);
            regions[cell] = *first == '.' ? HOLE : (int)(first - job->text.bytes);
        }
        puzzle_set_regions(scope, puzzle, regions);
    } else {
        fill_givens(scope, expectation, puzzle, job->text);
    }
    job->puzzle = puzzle;
}

Reading reader_next(Reader *reader, Scope *scope) {
    Job job = {.reader = reader};
    for (; job.text.length == 0; reader->line++) {
        if (reader->rest.length == 0)
            return (Reading){0};
        job.text = span_trim(span_cut(&reader->rest, '\n'));
    }
    Failure failure;
    if (attempt(scope, read_line, &job, &failure))
        return (Reading){.puzzle = job.puzzle};
    if (failure.status != STATUS_BAD_INPUT)
        fail_with(scope, &failure);
    return (Reading){.error = span_string(scope, span_of(failure.message))};
}

bool is_pasted_puzzle(const char *word) {
    return strstr(word, "://") != NULL;
}

Puzzle *with_first_rows(Scope *scope, const Expectation *expectation, const Puzzle *puzzle,
                        const char *rows) {
    Text cells = text_new(scope);
    for (Span rest = span_of(rows); rest.length > 0;)
        text_add_span(&cells, span_cut(&rest, ','));
    Puzzle *copy = puzzle_copy(
        scope, puzzle ? puzzle : expectation->outline(scope, expectation->data, NULL)->puzzle);
    fill_givens(scope, expectation, copy, text_span(&cells));
    return copy;
}
