#include "support/reading.h"

#include <string.h>

static Reader *reader_of(Scope *scope, const Rules *rules, Span bytes, bool filled,
                         const char *blank) {
    const Expectation expectation = {.filled = filled,
                                     .outline = ground_outline,
                                     .rules = rules,
                                     .blank = blank,
                                     .settings = NEW(scope, Settings)};
    return reader_open(source_open_memory(scope, "text", bytes), &expectation, NULL);
}

Reader *reader_of_text(Scope *scope, const Rules *rules, const char *text, bool filled) {
    return reader_of(scope, rules, span_of(text), filled, NULL);
}

Reader *reader_of_bytes(Scope *scope, const Rules *rules, Span bytes, bool filled) {
    return reader_of(scope, rules, bytes, filled, NULL);
}

Reader *reader_with_blank(Scope *scope, const Rules *rules, const char *text, const char *blank) {
    return reader_of(scope, rules, span_of(text), false, blank);
}

const char *puzzle_difference(const Reading *reading, const Puzzle *wanted) {
    const Puzzle *puzzle = reading->puzzle;
    if (!puzzle)
        return reading->error ? reading->error : "no puzzle";
    if (puzzle->height != wanted->height || puzzle->width != wanted->width)
        return "another size";
    const size_t bytes = (size_t)puzzle_cell_count(puzzle) * sizeof(int);
    if (wanted->regions &&
        (!puzzle->regions || memcmp(puzzle->regions, wanted->regions, bytes) != 0))
        return "other regions";
    return memcmp(puzzle->givens, wanted->givens, bytes) == 0 ? NULL : "other givens";
}
