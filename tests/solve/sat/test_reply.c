#include "solve/sat/reply.h"

#include "solve/sat/dimacs.h"
#include "support/test.h"

static const char formula[] = "c two clauses\np cnf 3 2\n1 -2 0\n2\n3 0\n";

static Reply reply_of(Scope *scope, const char *text) {
    return reply_read(scope, source_open_memory(scope, "answer", span_of(text)),
                      dimacs_parse(scope, "cnf", span_of(formula)));
}

TEST(replies_are_read_in_every_solvers_style) {
    const char *styles[] = {
        "s SATISFIABLE\nv 1 -2 3 0\n",
        "c a comment\r\nv 3\r\nv -2 1\r\nv 0\r\ns SATISFIABLE\r\n",
        "SAT\n1 -2 3 0\n",
        "s SATISFIABLE\nv 3 1 0",
    };
    for (int i = 0; i < COUNT_OF(styles); i++) {
        const Reply reply = reply_of(scope, styles[i]);
        EXPECT(reply.result == SAT_SATISFIABLE && reply.values[1] && !reply.values[2] &&
               reply.values[3]);
    }
    EXPECT_INT(reply_of(scope, "UNSAT\n").result, SAT_UNSATISFIABLE);
    EXPECT_INT(reply_of(scope, "s UNKNOWN\n").result, SAT_UNKNOWN);
}

static void read_reply(Scope *scope, void *text) {
    reply_of(scope, text);
}

TEST(bad_replies_are_refused) {
    static char *const cases[][2] = {
        {"", "not a whole answer"},
        {"s SATISFIABLE\n", "it has no values"},
        {"s SATISFIABLE\nv 1 -2", "do not end in 0"},
        {"s SATISFIABLE\nv 1 4 0", "answer:2: there is no variable 4"},
        {"s SATISFIABLE\nv 1 -1 0", "both true and false"},
        {"s SATISFIABLE\nv -1 2 0", "makes clause 1 false"},
        {"s SATISFIABLE\nv 1 x 0", "`x` is not a literal"},
        {"s SATISFIABLE\nv 1 3 0\nv 1 2 0", "a second model"},
        {"s SATISFIABLE\ns UNSATISFIABLE", "contradicts"},
        {"s UNSATISFIABLE\nv 1 0", "yet gives values"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        EXPECT_CONTAINS(failure_of(scope, read_reply, cases[i][0])->message, cases[i][1]);
}

static void read_dimacs(Scope *scope, void *text) {
    dimacs_parse(scope, "cnf", span_of(text));
}

TEST(bad_dimacs_is_refused) {
    static char *const cases[][2] = {
        {"c nothing more\n", "no `p cnf` line"},
        {"1 2 0\n", "cnf:1: this is not DIMACS"},
        {"p cnf 2 2\n1 2 0\n", "says 2 clauses, but there are 1"},
        {"p cnf 2 1\n1 2 0\n-1", "cut off"},
        {"p cnf 2 1\n1 3 0\n", "cnf:2: `3` is not a literal"},
        {"p cnf 99999999999 0\n", "too many variables"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        EXPECT_CONTAINS(failure_of(scope, read_dimacs, cases[i][0])->message, cases[i][1]);
}
