/* The forms that announce themselves. Each is defined in the file of its name or its site, and
 * listed in form.c. Whatever none of them recognises is typed text: see typed.h. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_FORM_H
#define GRIDLAW_FORMATS_READ_FORMS_FORM_H

#include "formats/read/meaning.h"

struct Form {
    const char *name; /* as --input takes it */
    /* Whether a puzzle starts with this trimmed line. It is asked of every line of a batch. Null if
     * only the rules can tell. */
    bool (*recognises)(Span line);
    /* A form has one of these. `read` drops the puzzle's lines even if it then fails. */
    LineReader *read_line;
    Puzzle *(*read)(ReadContext *context);
    bool names_rules; /* it calls reading_choose_rules(), or else require_rules() */
};

extern const Form array_form, chat_form, coordinates_form, facts_form, fpuzzles_form, game_id_form,
    json_form, killer_form, lists_form, non_form, xml_form, layers_form, layout_form, puzzlink_form,
    pzprv3_form, saved_game_form, sbn_form, verdict_form;

/* Those that --input can name. Ends with null. */
extern const Form *const forms[];

/* Null for typed text. */
const Form *recognise_form(Span line);

/* Whether its first line could be no row of a grid, and so ends a puzzle even without a gap. */
bool is_unmistakable(const Form *form);

/* As recognise_form(), with what only the rules make known: a clue's section, or an answer with
 * lines. */
const Form *recognise_form_for(const Rules *rules, Span line);

/* Whether it is an answer in parts even without a verdict, and not rather the rows of a puzzle. */
bool is_answer_with_lines(const Rules *rules, Span word);

/* The form of a link that surely is meant for a puzzle; or null. It is not empty. */
const Form *form_of_address(Span address);

/* Drops the lines of words that stand above a link or below the last, if those come next. */
bool skip_talk(ReadContext *context);

/* A picture announces itself by its first bytes, so nothing may have been read. */
bool is_screenshot(Source *source);
Puzzle *read_screenshot(ReadContext *context, const Source *source);

/* Takes lines from the stream until every `[` and `{` outside quotes is closed, and returns them
 * joined by newlines, without comments. Fails if the input ends first. */
Span take_bracketed(ReadContext *context);

/* Of puzz.link: what follows any `?` and `name=value&`, and what precedes any `#`. */
Span query_of(Span line);
Span without_fragment(Span line);

/* Of a square: first the walls within each row, then those within each column. */
static inline void set_wall(Walls walls, int side, int index) {
    const int half = side * (side - 1), line = index % half / (side - 1),
              place = index % (side - 1);
    *(index < half ? &walls.right[line * side + place] : &walls.below[place * side + line]) = true;
}

/* ---- nonogram.c: a list of runs for each row and each column ---- */

/* Whether the rules' only clues are such lists. */
bool wants_runs(const ReadContext *context);

/* Whether the name ends as those of the files do that hold nothing but numbers. */
bool is_named_as_runs(const char *file);

/* The form that this trimmed line starts only where a nonogram is expected; or null. */
const Form *nonogram_form_at(const ReadContext *context, Span line);

/* Numbers between spaces or commas. None at all is an empty line. */
Clue read_runs(const ReadContext *context, Span text, long long line);

_Noreturn void refuse_colours(const ReadContext *context);

/* Chooses the rules `nonogram`, or fails if those that were named have no use for the lists. */
Puzzle *puzzle_of_runs(ReadContext *context, Clues rows, Clues columns);

#endif
