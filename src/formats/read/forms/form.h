/* The forms that announce themselves. Each is defined in the file of its name, and listed in
 * form.c. Whatever none of them recognises is typed text: see typed.h. */
#ifndef GRIDLAW_FORMATS_READ_FORMS_FORM_H
#define GRIDLAW_FORMATS_READ_FORMS_FORM_H

#include "formats/read/context.h"

struct Form {
    const char *name; /* as --input takes it */
    /* Whether a puzzle starts with this trimmed line. It is asked of every line of a batch. */
    bool (*recognises)(Span line);
    /* A form has one of these. `read` drops the puzzle's lines even if it then fails. */
    Puzzle *(*read_line)(ReadContext *context, Span line);
    Puzzle *(*read)(ReadContext *context);
};

extern const Form array_form, coordinates_form, facts_form, game_id_form, json_form, layers_form,
    layout_form, puzzlink_form, pzprv3_form, saved_game_form, sbn_form, verdict_form, xml_form;

/* Those that --input can name. Ends with null. */
extern const Form *const forms[];

/* Null for typed text. */
const Form *recognise_form(Span line);

/* The same, with what only the rules make known: a clue's section, or an answer with lines. */
const Form *recognise_form_for(const Rules *rules, Span line);

#endif
