/* What a model demands, in a form that can be compared with another's however each was spelt. */
#ifndef GRIDLAW_FORMATS_GENRE_NORMAL_FORM_H
#define GRIDLAW_FORMATS_GENRE_NORMAL_FORM_H

#include "model/model.h"

typedef struct NormalForm NormalForm;

/* The givens are no part of it. */
const NormalForm *normal_form_new(Scope *scope, const Model *model);

/* Whether the first demands all that the second does. A yes is certain; a no may also mean that
 * they say one thing in ways too far apart. Their models have the same sites and symbols. */
bool normal_form_implies(const NormalForm *form, const NormalForm *other);

#endif
