#include "solve/sat/reply.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/position.h"

#include <stdlib.h>
#include <string.h>

static const char answer_noun[] = "a solver's answer";

/* What a line says of the next: for MiniSat, toulbar2 and z3. */
typedef enum { NEXT_ANYTHING, NEXT_LITERALS, NEXT_SOLUTION, NEXT_TRUTH } Announced;

typedef struct {
    Scope *scope;
    const Cnf *cnf;
    ModelVisitor visitor;
    Position position;
    Reply reply;
    bool *named; /* by variable, in the model that is being read */
    int named_count;
    long long models; /* that are whole */
    bool has_result, in_model, awaits_model;
    bool is_reordered; /* toulbar2 takes those of OPB in the order in which it meets them */
    Announced next;
    long long next_variable;
} ReplyReader;

/* Those that end in a space are how a line starts. */
static const struct {
    const char *line;
    SatResult result;
    bool claims_best;
} verdicts[] = {
    {"s SATISFIABLE", SAT_SATISFIABLE, false},
    {"s OPTIMUM FOUND", SAT_SATISFIABLE, true},
    {"s UNSATISFIABLE", SAT_UNSATISFIABLE, false},
    {"s UNKNOWN", SAT_UNKNOWN, false},
    {"c UNKNOWN", SAT_UNKNOWN, false},
    {"s INDETERMINATE", SAT_UNKNOWN, false},
    {"s SOLUTIONS 0", SAT_UNSATISFIABLE, false},
    /* MiniSat */
    {"SAT", SAT_SATISFIABLE, false},
    {"UNSAT", SAT_UNSATISFIABLE, false},
    {"INDET", SAT_UNKNOWN, false},
    /* z3 */
    {"sat", SAT_SATISFIABLE, true},
    {"unsat", SAT_UNSATISFIABLE, false},
    {"unknown", SAT_UNKNOWN, false},
    {"timeout", SAT_UNKNOWN, false},
    /* toulbar2 */
    {"Optimum: ", SAT_SATISFIABLE, true},
    {"No solution in ", SAT_UNSATISFIABLE, false},
    {"No solution found by initial ", SAT_UNSATISFIABLE, false},
    {"Time limit expired... ", SAT_UNKNOWN, false},
};

static bool parse_verdict(Span line, Reply *reply) {
    for (int i = 0; i < COUNT_OF(verdicts); i++) {
        const char *known = verdicts[i].line;
        Span rest = line;
        if (span_skip(&rest, known) && (rest.length == 0 || known[strlen(known) - 1] == ' ')) {
            reply->result = verdicts[i].result;
            reply->claims_best = verdicts[i].claims_best;
            return true;
        }
    }
    return false;
}

/* A partial model passes unless it decides a whole clause against it. */
static void check_clauses(const ReplyReader *reader) {
    bool may_hold = false;
    int clause = 1;
    FOR_EACH (const int, literal, reader->cnf->literals) {
        if (*literal != 0) {
            may_hold |=
                !reader->named[abs(*literal)] || literal_holds(reader->reply.values, *literal);
            continue;
        }
        if (!may_hold)
            fail_at(reader->scope, reader->position,
                    "a wrong answer, or one to another formula: it makes clause %d false", clause);
        may_hold = false;
        clause++;
    }
}

static void begin_model(ReplyReader *reader) {
    if (reader->in_model)
        return;
    if (reader->models > 0 && !reader->visitor.visit)
        fail_at(reader->scope, reader->position, "a second model begins here; give one at a time");
    memset(reader->named, 0, (size_t)reader->cnf->variable_count + 1);
    memset(reader->reply.values, 0, (size_t)reader->cnf->variable_count + 1);
    reader->named_count = 0;
    reader->in_model = true;
    reader->awaits_model = false;
}

static void end_model(ReplyReader *reader, bool at_zero) {
    if (!reader->in_model)
        return;
    if (!at_zero && reader->visitor.needs_zero && reader->named_count < reader->cnf->variable_count)
        fail_at(reader->scope, reader->position,
                "the answer is cut off: its values do not end in 0");
    check_clauses(reader);
    reader->in_model = false;
    reader->models++;
    if (reader->visitor.visit)
        reader->visitor.visit(reader->visitor.data, &reader->reply);
}

static void set_value(ReplyReader *reader, long long variable, bool value) {
    if (variable < 1 || variable > reader->cnf->variable_count)
        fail_at(reader->scope, reader->position,
                "there is no variable %lld: this answers another formula", variable);
    begin_model(reader);
    if (reader->named[variable] && reader->reply.values[variable] != value)
        fail_at(reader->scope, reader->position, "variable %lld is both true and false", variable);
    reader->named_count += !reader->named[variable];
    reader->named[variable] = true;
    reader->reply.values[variable] = value;
}

/* As in DIMACS, with an `x` after any sign, or as in `x3=v0`. */
static void read_literals(ReplyReader *reader, Span line) {
    while (line.length > 0) {
        const Span word = span_cut_word(&line);
        Span value = word, digits = span_cut(&value, '=');
        const bool is_false = span_skip(&digits, "-") || span_is(value, "v0");
        span_skip(&digits, "x");
        long long variable;
        if (!span_integer(digits, &variable) || variable < 0)
            fail_at(reader->scope, reader->position, "`%.*s` is not a literal",
                    min_int(word.length, 20), word.bytes);
        begin_model(reader);
        if (variable == 0)
            end_model(reader, true);
        else
            set_value(reader, variable, !is_false);
    }
}

/* A whole model, as a 0 or 1 for each variable. False if the line has anything else. */
static bool read_bits(ReplyReader *reader, Span line, const char *characters) {
    for (int i = 0; i < line.length; i++)
        if (!strchr(characters, line.bytes[i]))
            return false;
    if (reader->is_reordered)
        fail_at(reader->scope, reader->position, "for OPB, toulbar2 needs -s=3 to name its values");
    for (int i = 0, variable = 1; i < line.length; i++)
        if (line.bytes[i] != ' ')
            set_value(reader, variable++, line.bytes[i] == '1');
    end_model(reader, false);
    return true;
}

static bool is_literal(const ReplyReader *reader, Span word) {
    long long variable;
    return span_integer(word, &variable) && variable <= reader->cnf->variable_count &&
           (word.bytes[0] != '0' || word.length == 1);
}

static void read_cost(ReplyReader *reader, Span line) {
    reader->reply.has_cost = span_integer(span_cut_word(&line), &reader->reply.cost);
}

/* Any line that holds no values. */
static void read_remark(ReplyReader *reader, Span line) {
    const SatResult earlier = reader->reply.result;
    long long count;
    if (parse_verdict(line, &reader->reply)) {
        if (reader->has_result && reader->reply.result != earlier)
            fail_at(reader->scope, reader->position, "this verdict contradicts an earlier one");
        /* In a list, a verdict that comes again heads another model. */
        reader->awaits_model = reader->has_result;
        reader->has_result = true;
        reader->next = span_is(line, "SAT") ? NEXT_LITERALS : NEXT_ANYTHING;
    } else if (span_skip(&line, "s SOLUTIONS ")) {
        if (!span_integer(line, &count) || count != reader->models)
            fail_at(reader->scope, reader->position, "the answer has %lld model%s, not so many",
                    reader->models, plural(reader->models));
    } else if (span_skip(&line, "New solution: ")) {
        read_cost(reader, line);
        reader->next = NEXT_SOLUTION;
    } else if (span_skip(&line, "loading pseudo-Boolean ")) {
        reader->is_reordered = true;
    } else if (span_skip(&line, "o ")) {
        read_cost(reader, line);
    }
}

static void read_line(ReplyReader *reader, Span line) {
    Span rest = line;
    const Span first = span_cut_word(&rest);
    const Announced announced = reader->next;
    reader->next = announced == NEXT_LITERALS ? announced : NEXT_ANYTHING;
    if (announced == NEXT_SOLUTION && read_bits(reader, line, "01 "))
        return;
    if (announced == NEXT_SOLUTION && line.bytes[0] == 'x') {
        read_literals(reader, line);
        end_model(reader, false);
    } else if (announced == NEXT_TRUTH) {
        set_value(reader, reader->next_variable, span_is(line, "true)"));
    } else if (span_is(first, "v")) {
        if (reader->in_model || is_literal(reader, rest) || !read_bits(reader, rest, "01"))
            read_literals(reader, rest);
    } else if (announced == NEXT_LITERALS) {
        read_literals(reader, line);
    } else if (span_is(first, "(define-fun")) {
        /* z3 also shows variables of its own. */
        if (span_skip(&rest, "k!") && span_integer(span_cut_word(&rest), &reader->next_variable) &&
            reader->next_variable > 0 && reader->next_variable <= reader->cnf->variable_count)
            reader->next = NEXT_TRUTH;
    } else {
        if (span_is(first, "s") || span_is(first, "o") || span_skip(&rest, "Answer:"))
            end_model(reader, false);
        read_remark(reader, line);
    }
}

static void read_lines(ReplyReader *reader, Span bytes) {
    Scope *scope = scope_open(reader->scope);
    Source *source = source_open_memory(scope, reader->position.file, bytes);
    for (Span text = source_read_text(source, MAX_DIMACS_BYTES, answer_noun); text.length > 0;) {
        check_stop_at(scope, ++reader->position.line);
        read_line(reader, span_trim(span_cut_line(&text)));
    }
    scope_close(scope);
}

/* A list may be far longer than the memory, so it is taken as it comes. */
static void read_in_pieces(ReplyReader *reader, Source *source) {
    const int limit = reply_size_limit(reader->cnf);
    Text unread = text_new(reader->scope);
    char buffer[16384];
    long long start = 0;
    for (int length; (length = source_read(source, buffer, COUNT_OF(buffer))) > 0;) {
        if (source->offset - start > limit)
            fail(reader->scope, STATUS_BAD_INPUT,
                 "%s: too large: the limit for %s is %d MiB for each model", source->name,
                 answer_noun, limit >> 20);
        int rest = 0;
        while (rest < length && buffer[length - rest - 1] != '\n')
            rest++;
        text_add_span(&unread, (Span){buffer, length});
        if (rest == length || charset_of(text_span(&unread)) != CHARSET_UTF8)
            continue;
        const long long models = reader->models;
        read_lines(reader, (Span){unread.bytes, unread.length - rest});
        start = reader->models > models ? source->offset : start;
        text_clear(&unread);
        text_add_span(&unread, (Span){buffer + length - rest, rest});
    }
    read_lines(reader, text_span(&unread));
}

int reply_size_limit(const Cnf *cnf) {
    const int bytes_a_value = 48;
    return MAX_SOLVER_LOG_BYTES +
           bytes_a_value * min_int(cnf->variable_count, MAX_DIMACS_BYTES / bytes_a_value / 2);
}

bool reply_gives_up(Source *source, int size_limit) {
    Reply reply;
    for (Span text = source_read_text(source, size_limit, answer_noun); text.length > 0;)
        if (parse_verdict(span_trim(span_cut_line(&text)), &reply))
            return reply.result == SAT_UNKNOWN;
    return false;
}

Reply reply_read_models(Scope *scope, Source *source, const Cnf *cnf, ModelVisitor visitor) {
    const Position whole = {.file = source->name};
    ReplyReader reader = {.scope = scope, .cnf = cnf, .visitor = visitor, .position = whole};
    reader.reply.values = NEW_ARRAY(scope, bool, cnf->variable_count + 1);
    reader.named = NEW_ARRAY(scope, bool, cnf->variable_count + 1);
    read_in_pieces(&reader, source);
    if (!reader.has_result)
        fail_at(scope, whole, "no `s SATISFIABLE` or `s UNSATISFIABLE` line: not a whole answer");
    if (reader.reply.result == SAT_UNSATISFIABLE && (reader.in_model || reader.models > 0))
        fail_at(scope, whole, "it says unsatisfiable, yet gives values");
    if (reader.reply.result != SAT_SATISFIABLE)
        return reader.reply;
    end_model(&reader, false);
    if (reader.models == 0 || (reader.awaits_model && !reader.reply.claims_best))
        fail_at(scope, whole,
                "the answer is cut off: it has no values, which z3 prints with -model, and "
                "toulbar2 with -s");
    return reader.reply;
}

Reply reply_read(Scope *scope, Source *source, const Cnf *cnf) {
    return reply_read_models(scope, source, cnf, (ModelVisitor){.needs_zero = true});
}
