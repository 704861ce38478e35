/* The public interface, as a program uses it. These tests are a promise: add to them, but never
 * change one to suit a new release. */
#include "gridlaw.h"

#include "base/text.h"
#include "support/test.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

_Static_assert(GRIDLAW_OK == 0 && GRIDLAW_NO == 1 && GRIDLAW_BAD_INPUT == 2 && GRIDLAW_STOPPED == 3,
               "the statuses are those of the program");

static const char golf[] = "abbbcdabebcdadddddddddddeffdffeeffff\n";

typedef struct {
    gridlaw *context;
    char output[8192], notes[1024], results[1024];
    int writes_allowed;
} Client;

static int on_output(void *user, const char *bytes, size_t length) {
    Client *client = user;
    const size_t room = sizeof client->output - strlen(client->output) - 1;
    strncat(client->output, bytes, length < room ? length : room);
    return --client->writes_allowed == 0;
}

static void on_note(void *user, gridlaw_status status, const char *message) {
    char *notes = ((Client *)user)->notes;
    snprintf(notes + strlen(notes), 1024 - strlen(notes), "%d %s;", status, message);
}

static void on_result(void *user, const gridlaw_result *result) {
    char *results = ((Client *)user)->results;
    const char *verdict = gridlaw_result_verdict(result);
    snprintf(results + strlen(results), 1024 - strlen(results), "%s %dx%d %d %d;",
             verdict ? verdict : gridlaw_result_number(result), gridlaw_result_height(result),
             gridlaw_result_width(result), gridlaw_result_cell(result, 0, 2),
             gridlaw_result_cell(result, 9, 9));
}

static void free_context(void *context) {
    gridlaw_free(context);
}

static Client *new_client(Scope *scope, const char *rules) {
    Client *client = NEW(scope, Client);
    client->context = gridlaw_new();
    scope_defer(scope, free_context, client->context);
    gridlaw_on_output(client->context, on_output, client);
    gridlaw_on_note(client->context, on_note, client);
    gridlaw_on_result(client->context, on_result, client);
    gridlaw_on_progress(client->context, NULL, NULL);
    if (rules)
        EXPECT_INT(gridlaw_load_rules(client->context, rules), GRIDLAW_OK);
    return client;
}

TEST(solving_gives_output_notes_and_results) {
    Client *client = new_client(scope, "trees");
    EXPECT(gridlaw_needs_puzzle(client->context));
    gridlaw_add_input_text(client->context, "golf", golf, strlen(golf));
    gridlaw_set_parameter(client->context, "k", "1");
    EXPECT_INT(gridlaw_solve(client->context), GRIDLAW_OK);
    EXPECT_STRING(client->output, "abBbcd\nabebCd\nAddddd\ndddDdd\neffdfF\neEffff\n");
    EXPECT_STRING(client->notes, "0 the solution is unique;");
    EXPECT_STRING(client->results, "unique 6x6 1 -1;");
    EXPECT_STRING(gridlaw_error(client->context), "");
    EXPECT_STRING(gridlaw_version(), GRIDLAW_VERSION);
}

static void on_candidates(void *user, const gridlaw_result *result) {
    char *results = ((Client *)user)->results;
    for (int symbol = 0; symbol <= 4; symbol++) {
        const char *count = gridlaw_result_candidate(result, 1, 0, symbol);
        snprintf(results + strlen(results), 1024 - strlen(results), "%s;", count ? count : "no");
    }
}

TEST(a_result_has_each_cells_candidates) {
    Client *client = new_client(scope, "latin");
    gridlaw_on_result(client->context, on_candidates, client);
    gridlaw_set_option(client->context, "rows", "1..");
    EXPECT_INT(gridlaw_candidates(client->context), GRIDLAW_OK);
    gridlaw_set_option(client->context, "counts", "yes");
    EXPECT_INT(gridlaw_candidates(client->context), GRIDLAW_OK);
    EXPECT_STRING(client->results, "no;no;;;no;no;no;2;2;no;");
}

TEST(a_context_serves_many_commands) {
    Client *client = new_client(scope, "board");
    gridlaw *context = client->context;
    gridlaw_set_parameter(context, "size", "2..4");
    EXPECT_INT(gridlaw_count(context), GRIDLAW_BAD_INPUT);
    EXPECT_CONTAINS(gridlaw_error(context), "3 is not divisible by 2");
    gridlaw_set_parameter(context, "size", NULL);
    EXPECT_INT(gridlaw_count(context), GRIDLAW_OK);
    gridlaw_load_rule_text(context, "mine", "grid 1 by 3\nsymbols 5..7\neach row: exactly 3 of 7");
    EXPECT_INT(gridlaw_solve(context), GRIDLAW_OK);
    gridlaw_set_parameter(context, "n", "3");
    EXPECT_INT(gridlaw_greedy(context), GRIDLAW_OK);
    EXPECT_STRING(client->output, "2 2\n4 72\n194400\n777\n14\n");
    EXPECT_STRING(
        client->results,
        "2 0x0 -1 -1;error 0x0 -1 -1;72 0x0 -1 -1;194400 0x0 -1 -1;unique 1x3 7 -1;14 0x0 -1 -1;");
}

TEST(a_failed_call_changes_nothing) {
    Client *client = new_client(scope, "board");
    gridlaw *context = client->context;
    gridlaw_set_parameter(context, "size", "4");
    EXPECT_INT(gridlaw_load_rules(context, "bored"), GRIDLAW_BAD_INPUT);
    EXPECT_CONTAINS(gridlaw_error(context), "did you mean `board`?");
    EXPECT_INT(gridlaw_set_parameter(context, "size", "six"), GRIDLAW_BAD_INPUT);
    EXPECT_INT(gridlaw_set_option(context, "fromat", "line"), GRIDLAW_BAD_INPUT);
    EXPECT_INT(gridlaw_set_option(context, "jobs", "0"), GRIDLAW_BAD_INPUT);
    EXPECT_INT(gridlaw_add_input(context, "no-such-file"), GRIDLAW_OK);
    EXPECT_INT(gridlaw_count(context), GRIDLAW_BAD_INPUT);
    gridlaw_clear_inputs(context);
    EXPECT_INT(gridlaw_count(context), GRIDLAW_OK);
    EXPECT_STRING(client->output, "72\n");
}

TEST(commands_refuse_to_run_without_what_they_need) {
    gridlaw_status (*const commands[])(gridlaw *) = {
        gridlaw_solve,  gridlaw_count, gridlaw_merge,   gridlaw_cnf,  gridlaw_decode,
        gridlaw_greedy, gridlaw_check, gridlaw_explain, gridlaw_hint, gridlaw_generate,
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Client *client = new_client(scope, NULL);
        EXPECT_INT(commands[i](client->context), GRIDLAW_BAD_INPUT);
        EXPECT(*gridlaw_error(client->context));
    }
    EXPECT_INT(gridlaw_rules(new_client(scope, NULL)->context, "no-such-genre"), GRIDLAW_BAD_INPUT);
    gridlaw_free(NULL);
}

TEST(an_interrupt_stops_one_command) {
    Client *client = new_client(scope, "board");
    gridlaw_interrupt(client->context);
    EXPECT_INT(gridlaw_count(client->context), GRIDLAW_STOPPED);
    EXPECT_STRING(gridlaw_error(client->context), "interrupted");
    EXPECT_INT(gridlaw_count(client->context), GRIDLAW_OK);
    EXPECT_STRING(client->output, "194400\n");
}

TEST(an_interrupt_waits_while_rules_are_loaded) {
    Client *client = new_client(scope, "board");
    gridlaw_interrupt(client->context);
    EXPECT_INT(gridlaw_load_rules(client->context, "/dev/null"), GRIDLAW_BAD_INPUT);
    EXPECT_INT(gridlaw_load_rules(client->context, "farming"), GRIDLAW_OK);
    EXPECT_INT(gridlaw_count(client->context), GRIDLAW_STOPPED);
}

TEST(a_failing_output_handler_ends_the_command) {
    Client *client = new_client(scope, "farming");
    client->writes_allowed = 3;
    gridlaw_set_option(client->context, "all", "yes");
    EXPECT_INT(gridlaw_solve(client->context), GRIDLAW_BAD_INPUT);
    EXPECT_INT(client->writes_allowed, 0);
}

typedef struct {
    gridlaw *context;
    int seen;
    Text sizes;
} Listener;

static void take_two_of_each(void *user, const gridlaw_result *result) {
    Listener *listener = user;
    long long size = 0;
    EXPECT(!gridlaw_result_parameter(result, "absent", &size));
    EXPECT(!gridlaw_result_objective(result, &size));
    EXPECT_INT(gridlaw_result_line(result, 0, 0, GRIDLAW_RIGHT), -1);
    EXPECT(gridlaw_result_parameter(result, "size", &size));
    text_format(&listener->sizes, "%lld ", size);
    if (++listener->seen % 2 == 0)
        gridlaw_end_listing(listener->context);
}

TEST(a_handler_ends_a_listing_and_knows_each_value) {
    Listener listener = {new_client(scope, "latin")->context, 0, text_new(scope)};
    gridlaw_on_result(listener.context, take_two_of_each, &listener);
    gridlaw_set_parameter(listener.context, "size", "3..4");
    EXPECT_INT(gridlaw_count(listener.context), GRIDLAW_OK);
    gridlaw_set_option(listener.context, "all", "yes");
    EXPECT_INT(gridlaw_solve(listener.context), GRIDLAW_OK);
    EXPECT_STRING(listener.sizes.bytes, "3 4 3 3 4 4 ");
}

static void note_lines(void *text, const gridlaw_result *result) {
    for (int row = 0; row < 2; row++)
        for (int side = GRIDLAW_UP; side <= GRIDLAW_RIGHT; side++)
            text_format(text, "%d", gridlaw_result_line(result, row, 0, (gridlaw_side)side));
    text_format(text, " %d", gridlaw_result_cell(result, 0, 0));
}

TEST(a_result_has_its_lines) {
    static const char puzzle[] = "number:\n33\n..\n";
    gridlaw *context = new_client(scope, "slitherlink")->context;
    Text lines = text_new(scope);
    gridlaw_on_result(context, note_lines, &lines);
    gridlaw_add_input_text(context, "loop", puzzle, strlen(puzzle));
    EXPECT_INT(gridlaw_solve(context), GRIDLAW_OK);
    EXPECT_STRING(lines.bytes, "11101000 -1");
}

static void note_parts(void *text, const gridlaw_result *result) {
    for (int column = 0; column < 4; column++)
        text_format(text, "%d,%d,%d,%d,%d,%d ", gridlaw_result_piece(result, 0, column),
                    gridlaw_result_layer(result, "shade", 0, column),
                    gridlaw_result_lines_by(result, 0, column, 0, -1),
                    gridlaw_result_line(result, 0, column, GRIDLAW_LEFT),
                    gridlaw_result_diagonal(result, 0, column, GRIDLAW_FALLING),
                    gridlaw_result_diagonal(result, 0, column, GRIDLAW_RISING));
}

static const char *parts_of(Scope *scope, const char *rules, const char *puzzle) {
    gridlaw *context = new_client(scope, "latin")->context;
    Text parts = text_new(scope);
    gridlaw_on_result(context, note_parts, &parts);
    EXPECT_INT(gridlaw_load_rule_text(context, "parts", rules), GRIDLAW_OK);
    gridlaw_add_input_text(context, "puzzle", puzzle, strlen(puzzle));
    EXPECT_INT(gridlaw_solve(context), GRIDLAW_OK);
    return parts.bytes;
}

TEST(a_result_has_its_pieces_layers_and_any_lines) {
    EXPECT_STRING(parts_of(scope, "pieces\nlayer shade 3..5\nlines between cells up to 2\n",
                           "shade:\n354\nhorizontal lines:\n=x\nvertical borders:\nx|\n"),
                  "1,3,0,0,-1,-1 1,5,2,1,-1,-1 2,4,0,0,-1,-1 -1,-1,-1,-1,-1,-1 ");
    EXPECT_STRING(
        parts_of(scope, "lines across cells\n", "falling lines:\n\\x\nrising lines:\nx/\n"),
        "-1,-1,-1,-1,1,0 -1,-1,-1,-1,0,1 -1,-1,-1,-1,-1,-1 -1,-1,-1,-1,-1,-1 ");
}

static void note_objective(void *text, const gridlaw_result *result) {
    long long value = -1;
    EXPECT(gridlaw_result_objective(result, &value));
    text_format(text, "%lld ", value);
}

TEST(a_result_has_its_objective) {
    gridlaw *context = new_client(scope, "latin")->context;
    Text values = text_new(scope);
    gridlaw_on_result(context, note_objective, &values);
    gridlaw_load_rule_text(context, "corner", "use latin\nmaximize first + last\n");
    gridlaw_set_parameter(context, "size", "2..3");
    EXPECT_INT(gridlaw_solve(context), GRIDLAW_OK);
    EXPECT_STRING(values.bytes, "4 6 ");
}

static void *solve_and_count(void *data) {
    const Client *client = data;
    gridlaw_solve(client->context);
    gridlaw_count(client->context);
    return NULL;
}

TEST(separate_contexts_work_on_separate_threads) {
    Client *clients[4];
    pthread_t threads[COUNT_OF(clients)];
    for (int i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = new_client(scope, "trees");
        for (int copy = 0; copy < 3; copy++)
            gridlaw_add_input_text(clients[i]->context, "golf", golf, strlen(golf));
        EXPECT_INT(pthread_create(&threads[i], NULL, solve_and_count, clients[i]), 0);
    }
    for (int i = 0; i < COUNT_OF(clients); i++) {
        pthread_join(threads[i], NULL);
        EXPECT_STRING(clients[i]->results, "unique 6x6 1 -1;unique 6x6 1 -1;unique 6x6 1 -1;"
                                           "1 0x0 -1 -1;1 0x0 -1 -1;1 0x0 -1 -1;");
    }
}

static void note_rules(void *user, const gridlaw_result *result) {
    char *results = ((Client *)user)->results;
    snprintf(results + strlen(results), 1024 - strlen(results), "%s %s;",
             gridlaw_result_rules(result), gridlaw_result_number(result));
}

TEST(puzzles_may_name_their_rules) {
    Client *client = new_client(scope, NULL);
    gridlaw_on_result(client->context, note_rules, client);
    gridlaw_add_input(client->context, "https://puzz.link/p?slither/3/1/32d");
    gridlaw_add_input(client->context, "2x2:1o");
    EXPECT_INT(gridlaw_count(client->context), GRIDLAW_OK);
    EXPECT_STRING(client->results, "slitherlink 1;sudoku 72;");
}
