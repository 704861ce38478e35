#include "solve/sat/dimacs.h"

#include "base/limits.h"

#include <stdlib.h>

enum { CHUNK_BYTES = 1 << 16 };

static void write_shown(Text *text, int shown) {
    text_add(text, "c p show ");
    for (int variable = 1; variable <= shown; variable++) {
        text_add_integer(text, variable);
        text_add_char(text, ' ');
    }
    text_add(text, "0\n");
}

void pass_on(LineWriter *out) {
    check_stop(out->lines.scope);
    if (out->lines.length > 0)
        out->sink.write(out->sink.data, text_span(&out->lines));
    text_clear(&out->lines);
}

void pass_on_if_long(LineWriter *out) {
    if (out->lines.length >= CHUNK_BYTES)
        pass_on(out);
}

void write_clauses(LineWriter *out, const char *prefix, Ints literals) {
    Text *lines = &out->lines;
    FOR_EACH (const int, literal, literals) {
        if (*prefix && (literal == literals.items || literal[-1] == 0))
            text_add(lines, prefix);
        text_add_integer(lines, *literal);
        text_add_char(lines, *literal ? ' ' : '\n');
        if (*literal == 0)
            pass_on_if_long(out);
    }
}

void dimacs_write(const Cnf *cnf, int shown, Sink sink) {
    Scope *scope = scope_open(cnf->scope);
    LineWriter out = {text_new(scope), sink};
    text_format(&out.lines, "p cnf %d %d\n", cnf->variable_count, cnf->clause_count);
    /* Without this, a counter that follows the model counting competition counts all variables. */
    if (shown != NOTHING_SHOWN)
        text_add(&out.lines, "c t pmc\n");
    if (shown != NOTHING_SHOWN && shown <= MOST_SHOWN_EARLY)
        write_shown(&out.lines, shown);
    write_clauses(&out, "", cnf->literals);
    if (shown > MOST_SHOWN_EARLY)
        write_shown(&out.lines, shown);
    pass_on(&out);
    scope_close(scope);
}

/* Returns the number of clauses that the header promises. */
static long long parse_header(Cnf *cnf, Span line, Position position) {
    long long variables, clauses;
    if (!span_is(span_cut_word(&line), "p") || !span_is(span_cut_word(&line), "cnf") ||
        !span_integer(span_cut_word(&line), &variables) || !span_integer(line, &clauses) ||
        variables < 0 || clauses < 0)
        fail_at(cnf->scope, position, "this is not DIMACS: expected `p cnf VARIABLES CLAUSES`");
    if (variables > MAX_FORMULA_SIZE)
        fail_at(cnf->scope, position, "too many variables; the limit is %d", MAX_FORMULA_SIZE);
    cnf->variable_count = (int)variables;
    return clauses;
}

static void parse_literals(Cnf *cnf, Span line, Position position) {
    while (line.length > 0) {
        const Span word = span_cut_word(&line);
        long long literal;
        if (!span_integer(word, &literal) || llabs(literal) > cnf->variable_count)
            fail_at(cnf->scope, position, "`%.*s` is not a literal of this formula",
                    min_int(word.length, 20), word.bytes);
        PUSH(cnf->scope, cnf->literals, (int)literal);
        cnf->clause_count += literal == 0;
    }
}

Comments leading_comments(Scope *scope, const char *file, Span text) {
    Comments comments = {0};
    for (Position position = {.file = file, .line = 1}; text.length > 0; position.line++) {
        check_stop_at(scope, position.line);
        Span line = span_trim(span_cut_line(&text));
        if (span_skip(&line, "c") || span_skip(&line, "*"))
            PUSH(scope, comments, (Comment){position, span_trim(line)});
        else if (line.length > 0)
            break;
    }
    return comments;
}

Cnf *dimacs_parse(Scope *scope, const char *file, Span text) {
    Cnf *cnf = cnf_new(scope);
    long long promised = -1;
    for (Position position = {.file = file, .line = 1}; text.length > 0; position.line++) {
        check_stop_at(scope, position.line);
        Span line = span_trim(span_cut_line(&text));
        if (line.length == 0 || span_skip(&line, "c"))
            continue;
        if (promised < 0)
            promised = parse_header(cnf, line, position);
        else
            parse_literals(cnf, line, position);
    }
    const Ints *literals = &cnf->literals;
    if (promised < 0)
        fail_at(scope, (Position){.file = file}, "no `p cnf` line: it is cut off, or not DIMACS");
    if (promised != cnf->clause_count ||
        (literals->count > 0 && literals->items[literals->count - 1] != 0))
        fail_at(scope, (Position){.file = file},
                "the header says %lld clauses, but there are %d: it is cut off or was changed",
                promised, cnf->clause_count);
    return cnf;
}
