#include "read/forms/form.h"

const Form *const forms[] = {
    &puzzlink_form, &pzprv3_form,      &sbn_form,    &game_id_form, &facts_form, &json_form,
    &array_form,    &coordinates_form, &layers_form, &verdict_form, NULL,
};

const Form *recognise_form(Span line) {
    line = span_trim(line);
    for (const Form *const *form = forms; line.length > 0 && *form; form++)
        if ((*form)->recognises(line))
            return *form;
    return NULL;
}
