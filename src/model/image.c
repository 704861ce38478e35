/* An image is made by the operators' own constructors wherever they have a normal form. So the
 * image of a symmetric rule's constraint is nearly always another of its constraints, the very
 * object. */
#include "model/image.h"

const Term *image_in_place(const Mover *mover, const Term *term, const Term **operands) {
    const int *images = mover->motion->images;
    long long *constants = COPY_ARRAY(mover->scope, term->constants, term->constant_count);
    for (int i = 0; i < term->op->site_constants; i++)
        constants[i] = constants[i] == NO_SITE ? NO_SITE : images[constants[i]];
    int *sites = NEW_ARRAY(mover->scope, int, term->site_count);
    for (int i = 0; i < term->site_count; i++)
        sites[i] = images[term->sites[i]];
    sort_ints(sites, term->site_count);
    if (term->op->is_unordered)
        sort_terms(operands, term->operand_count);
    Term shape = *term;
    shape.operands = operands;
    shape.constants = constants;
    shape.sites = sites;
    return term_make(mover->terms, shape);
}

const Term *image_by_cell(const Mover *mover, const Term *term, const Term **operands) {
    const Term **moved = NEW_ARRAY(mover->scope, const Term *, term->operand_count);
    for (int cell = 0; cell < term->operand_count; cell++)
        moved[mover->motion->images[cell]] = operands[cell];
    return image_in_place(mover, term, moved);
}

Mover mover_new(Scope *scope, const Model *model, const Motion *motion) {
    return (Mover){scope, model->terms, motion,
                   NEW_ARRAY(scope, const Term *, terms_count(model->terms))};
}

const Term *term_image(const Mover *mover, const Term *term) {
    if (is_fixed(term) && !may_overflow(term))
        return term;
    if (mover->known[term->id] || !term->op->image ||
        (mover->motion->scrambles && !term->op->ignores_layout))
        return mover->known[term->id];
    check_stop_at(mover->scope, term->id);
    const Term **operands = NEW_ARRAY(mover->scope, const Term *, term->operand_count + 1);
    for (int i = 0; i < term->operand_count; i++)
        if (!(operands[i] = term_image(mover, term->operands[i])))
            return NULL;
    return mover->known[term->id] = term->op->image(mover, term, operands);
}
