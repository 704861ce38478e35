/* The linear format of the pseudo-Boolean competition, with no `~` and no `<=`. */
#include "solve/sat/inequalities.h"

static void add_signed(Text *text, Long number, const char *plus) {
    const long long block = 1000000000000000000;
    const Long size = magnitude(number);
    text_add(text, number < 0 ? "-" : plus);
    if (size < block)
        text_add_integer(text, (long long)size);
    else
        text_format(text, "%lld%018lld", (long long)(size / block), (long long)(size % block));
}

static void add_terms(Text *text, const WeightedSum *sum) {
    FOR_EACH (const WeightedVariable, term, sum->terms) {
        add_signed(text, term->weight, "+");
        text_add(text, " x");
        text_add_integer(text, term->variable);
        text_add_char(text, ' ');
    }
}

static void write_inequality(LineWriter *out, const Inequality *inequality) {
    Text *text = &out->lines;
    const WeightedSum *sum = &inequality->sum;
    if (sum->terms.count > 0) {
        add_terms(text, sum);
        text_add(text, inequality->is_equation ? "= " : ">= ");
        add_signed(text, -sum->constant, "");
    } else {
        /* Its terms cancelled, but the format wants one. */
        const bool holds = inequality->is_equation ? sum->constant == 0 : sum->constant >= 0;
        text_add(text, holds ? "+1 x1 >= 0" : "+1 x1 >= 2");
    }
    text_add(text, " ;\n");
    pass_on_if_long(out);
}

void opb_write(LineWriter *out, const Cnf *cnf, const WeightedSum *objective) {
    if (objective->terms.count > 0) {
        text_add(&out->lines, "min: ");
        add_terms(&out->lines, objective);
        text_add(&out->lines, ";\n");
    }
    FOR_EACH (const Inequality, inequality, cnf->inequalities->list)
        write_inequality(out, inequality);
    Inequality clause = {0};
    FOR_EACH (const int, literal, cnf->literals) {
        if (*literal != 0) {
            weighted_add(out->lines.scope, &clause.sum, 1, *literal);
            continue;
        }
        clause.sum.constant--;
        weighted_merge(&clause.sum);
        write_inequality(out, &clause);
        clause.sum.constant = clause.sum.terms.count = 0;
    }
}
