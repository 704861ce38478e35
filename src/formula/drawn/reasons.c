#include "formula/drawn/sets.h"

static const Range nothing = {1, 0};

void add_reasons_to_miss(Reasons *reasons, const Term *term, Range missed) {
    if (term->op->add_reasons) {
        term->op->add_reasons(reasons, term, missed);
        return;
    }
    Scope *scope = reasons->evaluation->scope;
    for (int i = 0; i < term->op->site_constants; i++)
        if (term->constants[i] != NO_SITE)
            PUSH(scope, reasons->sites, (int)term->constants[i]);
    for (int i = 0; i < term->site_count; i++)
        PUSH(scope, reasons->sites, term->sites[i]);
    for (int i = 0; i < term->operand_count; i++)
        add_reasons_for(reasons, term->operands[i]);
}

void add_reasons_for(Reasons *reasons, const Term *term) {
    if (is_fixed(term) || reasons->marks[term->id] == reasons->mark)
        return;
    reasons->marks[term->id] = reasons->mark;
    if (!is_condition(term) || !reasons->takes(reasons, term))
        add_reasons_to_miss(reasons, term, nothing);
}
