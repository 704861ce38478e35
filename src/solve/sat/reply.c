#include "solve/sat/reply.h"

#include "base/limits.h"
#include "base/position.h"

#include <stdlib.h>

typedef struct {
    Scope *scope;
    const Cnf *cnf;
    Position position;
    Reply reply;
    bool *named; /* by variable */
    bool has_result, has_values, values_ended, bare_values;
} ReplyReader;

static bool parse_result(Span line, SatResult *result) {
    static const struct {
        const char *line;
        SatResult result;
    } results[] = {
        {"s SATISFIABLE", SAT_SATISFIABLE},
        {"SAT", SAT_SATISFIABLE},
        {"s UNSATISFIABLE", SAT_UNSATISFIABLE},
        {"UNSAT", SAT_UNSATISFIABLE},
        {"s UNKNOWN", SAT_UNKNOWN},
        {"c UNKNOWN", SAT_UNKNOWN},
        {"s INDETERMINATE", SAT_UNKNOWN},
        {"INDET", SAT_UNKNOWN},
    };
    for (int i = 0; i < COUNT_OF(results); i++)
        if (span_is(line, results[i].line)) {
            *result = results[i].result;
            return true;
        }
    return false;
}

static bool read_result(ReplyReader *reader, Span line) {
    SatResult result;
    if (!parse_result(line, &result))
        return false;
    if (reader->has_result && reader->reply.result != result)
        fail_at(reader->scope, reader->position, "this verdict contradicts an earlier one");
    reader->has_result = true;
    reader->reply.result = result;
    reader->bare_values = span_is(line, "SAT");
    return true;
}

static void read_value(ReplyReader *reader, Span word) {
    long long literal;
    if (!span_integer(word, &literal))
        fail_at(reader->scope, reader->position, "`%.*s` is not a literal",
                min_int(word.length, 20), word.bytes);
    if (reader->values_ended)
        fail_at(reader->scope, reader->position, "a second model begins here; give one at a time");
    if (llabs(literal) > reader->cnf->variable_count)
        fail_at(reader->scope, reader->position,
                "there is no variable %lld: this answers another formula", llabs(literal));
    const int variable = (int)llabs(literal);
    if (reader->named[variable] && reader->reply.values[variable] != (literal > 0))
        fail_at(reader->scope, reader->position, "variable %d is both true and false", variable);
    reader->named[variable] = reader->has_values = true;
    reader->reply.values[variable] = literal > 0;
    reader->values_ended = literal == 0;
}

/* A partial model passes unless it decides a whole clause against it. */
static void check_clauses(const ReplyReader *reader, Position whole) {
    bool may_hold = false;
    int clause = 1;
    FOR_EACH (const int, literal, reader->cnf->literals) {
        if (*literal != 0) {
            may_hold |=
                !reader->named[abs(*literal)] || literal_holds(reader->reply.values, *literal);
            continue;
        }
        if (!may_hold)
            fail_at(reader->scope, whole,
                    "a wrong answer, or one to another formula: it makes clause %d false", clause);
        may_hold = false;
        clause++;
    }
}

int reply_size_limit(const Cnf *cnf) {
    const int bytes_a_value = 16;
    return MAX_SOLVER_LOG_BYTES +
           bytes_a_value * min_int(cnf->variable_count, MAX_DIMACS_BYTES / bytes_a_value / 2);
}

bool reply_gives_up(Source *source, int size_limit) {
    SatResult result;
    for (Span text = source_read_text(source, size_limit, "a solver's answer"); text.length > 0;)
        if (parse_result(span_trim(span_cut_line(&text)), &result))
            return result == SAT_UNKNOWN;
    return false;
}

Reply reply_read(Scope *scope, Source *source, const Cnf *cnf) {
    Span text = source_read_text(source, reply_size_limit(cnf), "a solver's answer");
    const Position whole = {.file = source->name};
    ReplyReader reader = {.scope = scope, .cnf = cnf, .position = whole};
    reader.reply.values = NEW_ARRAY(scope, bool, cnf->variable_count + 1);
    reader.named = NEW_ARRAY(scope, bool, cnf->variable_count + 1);
    while (text.length > 0) {
        check_stop_at(scope, ++reader.position.line);
        Span line = span_trim(span_cut_line(&text));
        if (read_result(&reader, line) ||
            !(reader.bare_values || span_is(span_cut_word(&line), "v")))
            continue;
        while (line.length > 0)
            read_value(&reader, span_cut_word(&line));
    }
    if (!reader.has_result)
        fail_at(scope, whole, "no `s SATISFIABLE` or `s UNSATISFIABLE` line: not a whole answer");
    if (reader.reply.result == SAT_UNSATISFIABLE && reader.has_values)
        fail_at(scope, whole, "it says unsatisfiable, yet gives values");
    if (reader.reply.result != SAT_SATISFIABLE)
        return reader.reply;
    if (!reader.values_ended)
        fail_at(scope, whole, "the answer is cut off: %s",
                reader.has_values ? "its values do not end in 0" : "it has no values");
    check_clauses(&reader, whole);
    return reader.reply;
}
