/* What the reader of each form works with. Private to this folder. */
#ifndef GRIDLAW_FORMATS_READ_CONTEXT_H
#define GRIDLAW_FORMATS_READ_CONTEXT_H

#include "formats/read/reader.h"
#include "formats/read/stream.h"

#include <stdint.h>

/* How `--input` says that typed text is laid out. */
typedef enum { LAYOUT_UNKNOWN, LAYOUT_LINES, LAYOUT_GRID } Layout;

/* Puzzles of fewer cells are seldom written on one line. */
enum { SMALLEST_LIKELY_LINE = 16 };

/* A run of lines that are a puzzle each. */
typedef struct {
    bool is_open;
    bool has_links;   /* or IDs, so that words between them are titles */
    int line_length;  /* of the last; 0 after a link or an ID */
    bool has_dashes;  /* likewise */
    char delimiter;   /* of a table, or 0 */
    int field;        /* that holds its puzzles */
    uint64_t heading; /* a hash of the line above, which comes again where files were joined */
} LineBatch;

typedef struct Form Form;

/* What holds for a whole input, so that a batch is examined once and not at every puzzle. */
typedef struct {
    Symbols named; /* the rules' symbols if they have names, and those of --alphabet and --blank */
    bool has_numbered_symbols;
    Words alphabet;                /* as --alphabet gives it */
    int usual_height, usual_width; /* of the rules' empty puzzle; 0 if they have none */
    Layout forced;                 /* by --input */
    bool bits;                     /* likewise */
    uint64_t *met_values; /* for each kind of clue, a bit for each small value known to be met */
    LineBatch batch;
    int line_offset;        /* how much of the next line has been read, if it has several puzzles */
    const Form *unfinished; /* that goes on with another puzzle; or null */
    uint64_t accepted_genre; /* a hash of the last that suited the rules */
    long long puzzles;       /* good and bad */
    /* The form that a line starts, or null. The forms call the typed reader, not the reverse. */
    const Form *(*recognise)(const Rules *rules, Span line);
} InputState;

typedef struct {
    Scope *scope; /* the puzzle's */
    const Expectation *expectation;
    const Rules *rules;
    const Puzzle *subject; /* the puzzle whose solution is being read, or null */
    Stream *stream;
    InputState *input;
    Position position;     /* of the puzzle's first line */
    bool lacks_rules;      /* none were named yet, and `rules` only stand in */
    bool after_gap;        /* lines were skipped since the last puzzle */
    bool has_givens_layer; /* so the regions are not letters with marks */
    bool has_unread_prose; /* which may add a rule */
    bool may_be_ours;      /* a puzzle file that states its height and width, as we do */
    Settings settings;     /* that stood before the puzzle */
    Clue total;            /* a clue on the grid that a header gives; it has no value otherwise */
    const char *title, *note;
    const char *possible_blank; /* was read as a clue, in a grid with no other blank */
    int skipped_lines;          /* before the puzzle */
} ReadContext;

typedef Puzzle *LineReader(ReadContext *context, Span line);

static inline const Form *form_starting(const ReadContext *context, Span line) {
    return context->input->recognise(context->rules, line);
}

static inline Position line_position(const ReadContext *context, long long line) {
    return (Position){.file = context->position.file, .line = line};
}

/* Bad input at the puzzle's first line. */
#define REFUSE(context, ...) fail_at((context)->scope, (context)->position, __VA_ARGS__)

/* Sets what follows from the rules in the input's state. */
void input_follow_rules(const ReadContext *context);

/* A form that knows its genre says so before it looks at the rules. If some have been named
 * already, those stay. */
void reading_choose_rules(ReadContext *context, const char *built_in);
void reading_adopt_rules(ReadContext *context, const Rules *rules);

/* The same for `rules = NAME`. False if no built-in is called so. */
bool reading_state_rules(ReadContext *context, Span name);
_Noreturn void refuse_stated_rules(const ReadContext *context, Span name);

/* Fails if neither the user nor the puzzle has named any. */
void require_rules(const ReadContext *context);

/* Tells the user of a guess. */
void reading_note(ReadContext *context, const char *format, ...) PRINTF_LIKE(2);

/* An empty puzzle at the context's position. Fails if it cannot be a solution of the subject. */
Puzzle *reading_puzzle(ReadContext *context, long long height, long long width);
void reading_imply(ReadContext *context, Puzzle *puzzle, const char *name, long long value);

const Model *reading_outline(const ReadContext *context, const Puzzle *puzzle);
const Model *reading_ground(const ReadContext *context, const Puzzle *puzzle);

/* As try_making(), with the puzzle's rules and the user's settings. */
const Model *try_rules(Scope *scope, const ReadContext *context, ModelMaker *make,
                       const Puzzle *puzzle, Failure *failure);

/* The ground model, or null likewise. */
const Model *try_ground(Scope *scope, const ReadContext *context, const Puzzle *puzzle);

/* Whether a puzzle's bare grid is the regions, and not the givens; and whether this one is. */
bool shows_regions(const ReadContext *context);
bool reading_wants_regions(const ReadContext *context);

/* That of the subject, or else the rules' usual one, which may be 0 by 0. */
Offset expected_size(const ReadContext *context);

/* Whether that many cells on a line could be a whole puzzle. */
bool is_line_length(const ReadContext *context, int count);

/* Runs `work`, and returns false with `failure` filled in if it finds its input bad. Any other
 * failure, and one that ends the input, is raised. */
bool reading_attempt(const ReadContext *context, ScopeWork *work, void *data, Failure *failure);

/* The puzzle that `read` makes of a line, or null if it finds that bad. It leaves no trace. */
const Puzzle *try_reading(const ReadContext *context, LineReader *read, Span line);

#endif
