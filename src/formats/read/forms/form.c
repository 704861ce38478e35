#include "formats/read/forms/form.h"

#include "formats/read/forms/section.h"

/* Those that may quote a link come before it. */
const Form *const forms[] = {
    &json_form,     &saved_game_form, &pzprv3_form,      &xml_form,    &fpuzzles_form,
    &chat_form,     &array_form,      &coordinates_form, &layers_form, &killer_form,
    &puzzlink_form, &sbn_form,        &game_id_form,     &layout_form, &facts_form,
    &non_form,      &lists_form,      &verdict_form,     NULL,
};

/* Most lines of a large batch are like this, and no form is. */
static bool is_digits_and_dots(Span line) {
    int at = 0;
    while (at < line.length && line.bytes[at] >= '.' && line.bytes[at] <= '9')
        at++;
    return at == line.length;
}

const Form *recognise_form(Span line) {
    line = span_trim(line);
    if (is_digits_and_dots(line))
        return NULL;
    for (const Form *const *form = forms; *form; form++)
        if ((*form)->recognises && (*form)->recognises(line))
            return *form;
    return NULL;
}

bool is_unmistakable(const Form *form) {
    return form && form->names_rules && form != &sbn_form && form != &layout_form &&
           form != &killer_form;
}

const Form *recognise_form_for(const Rules *rules, Span line) {
    const Form *form = recognise_form(line);
    if (form || !has_own_sections(rules))
        return form;
    line = span_trim(line);
    if (!has_byte(line, ' ') && is_answer_with_lines(rules, line))
        return &verdict_form;
    return cut_heading(rules, &line).kind != SECTION_NONE ? &layers_form : NULL;
}
