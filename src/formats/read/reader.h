/* Text in any form that people bring, to a stream of puzzles. */
#ifndef GRIDLAW_FORMATS_READ_READER_H
#define GRIDLAW_FORMATS_READ_READER_H

#include "base/source.h"
#include "formats/genre/genre.h"

typedef struct {
    const Rules *rules;           /* null if each puzzle is to name its own */
    const Settings *settings;     /* the user's */
    const char *alphabet, *blank; /* as the options give them, or null */
    ModelMaker *outline;          /* ground_outline(), or its like */
    bool filled; /* these are answers to be checked, so clashing symbols are no misreading */
    bool wants_progress; /* so the marks in a screenshot are givens */
    bool lacks_regions;  /* which are yet to be drawn */
} Expectation;

typedef struct Reader Reader;

/* A puzzle, or why one could not be read; both are null at the end. */
typedef struct {
    Puzzle *puzzle;
    const char *error;
    const char *note;   /* a guess that the user should hear of, or null */
    const Rules *rules; /* that the puzzle was read under */
    bool has_unread_prose;
} Reading;

/* `form` is a name that --input takes, or null to recognise it. The reader lives in the source's
 * scope. */
Reader *reader_open(Source *source, const Expectation *expectation, const char *form);

/* Allocates the reading in `scope`, which may belong to another tree than the reader's; every
 * failure is raised there. A bad puzzle is an `error`, and reading can go on. What is raised ends
 * the input: a failed read, binary or endless data, no puzzle at all, or the budget.
 *
 * With a `subject`, it reads a filled grid that claims to solve that puzzle, as the givens. */
Reading reader_next(Reader *reader, Scope *scope, const Puzzle *subject);

/* Where no rules were expected, the puzzles from here on have these. They may be null. */
void reader_assume(Reader *reader, const Rules *rules);

/* Whether the text starts with a puzzle that may say which rules it has. */
bool may_name_rules(Source *source);

/* A drawing in two colours, as a picture or as text, with the second symbol given where it is dark
 * and the first elsewhere. For any other text it is null, and `text` has the whole input. */
Puzzle *read_drawing(Source *source, const Expectation *expectation, Span *text);

/* Whether a word on the command line is itself a puzzle, such as a URL or a game ID. */
bool is_pasted_puzzle(const char *word);

/* A copy of `puzzle`, or the empty puzzle if that is null, whose first rows are as `--rows` says.
 */
Puzzle *with_first_rows(Scope *scope, const Expectation *expectation, const Puzzle *puzzle,
                        const char *text);

#endif
