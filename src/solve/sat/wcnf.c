/* Weighted clauses for MaxSAT solvers: under a header, or in the form of 2022 that has none. */
#include "solve/sat/inequalities.h"

void wcnf_write(const Cnf *cnf, const WeightedSum *objective, bool has_header, Sink sink) {
    Scope *scope = scope_open(cnf->scope);
    Text text = text_new(scope);
    long long top = 1;
    FOR_EACH (const WeightedVariable, term, objective->terms)
        top += (long long)magnitude(term->weight);
    if (has_header)
        text_format(&text, "p wcnf %d %d %lld\n", cnf->variable_count,
                    cnf->clause_count + objective->terms.count, top);
    write_clauses(&text, has_header ? format_string(scope, "%lld ", top) : "h ", cnf->literals,
                  sink);
    FOR_EACH (const WeightedVariable, term, objective->terms) {
        text_format(&text, "%lld %d 0\n", (long long)magnitude(term->weight),
                    term->weight > 0 ? -term->variable : term->variable);
        pass_on_if_long(&text, sink);
    }
    sink.write(sink.data, text_span(&text));
    scope_close(scope);
}
