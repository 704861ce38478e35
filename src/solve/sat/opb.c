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

static void write_inequality(Text *text, const Inequality *inequality, Sink sink) {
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
    pass_on_if_long(text, sink);
}

void opb_write_header(const Cnf *cnf, Sink sink) {
    sink.write(sink.data, span_of(format_string(
                              cnf->scope, "* #variable= %d #constraint= %d\n", cnf->variable_count,
                              cnf->inequalities->list.count + cnf->clause_count)));
}

void opb_write(const Cnf *cnf, const WeightedSum *objective, Sink sink) {
    Scope *scope = scope_open(cnf->scope);
    Text text = text_new(scope);
    if (objective->terms.count > 0) {
        text_add(&text, "min: ");
        add_terms(&text, objective);
        text_add(&text, ";\n");
    }
    FOR_EACH (const Inequality, inequality, cnf->inequalities->list)
        write_inequality(&text, inequality, sink);
    Inequality clause = {0};
    FOR_EACH (const int, literal, cnf->literals) {
        if (*literal != 0) {
            weighted_add(scope, &clause.sum, 1, *literal);
            continue;
        }
        clause.sum.constant--;
        weighted_merge(&clause.sum);
        write_inequality(&text, &clause, sink);
        clause.sum.constant = clause.sum.terms.count = 0;
    }
    sink.write(sink.data, text_span(&text));
    scope_close(scope);
}
