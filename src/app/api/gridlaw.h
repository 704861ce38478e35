/* gridlaw: solve, count, explain and generate grid puzzles from a few lines of rules.
 *
 * Make a context, give it rules, parameters, options and inputs, set handlers for what you want
 * to receive, and call a command. The commands, options and formats are those of gridlaw(1).
 *
 * The library never prints, exits or aborts, with one exception: GMP does so if malloc() fails it,
 * unless the program has called mp_set_memory_functions(). GMP is used to count and merge, and to
 * solve under an objective or `distinct`.
 *
 * There is no global state. Separate contexts may be used from separate threads; one context may
 * not, except by gridlaw_interrupt(). It copies every string that it is given. No pointer may be
 * null unless its description says so. */
#ifndef GRIDLAW_H
#define GRIDLAW_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRIDLAW_VERSION "2.0.0"

typedef struct gridlaw gridlaw;
typedef struct gridlaw_result gridlaw_result;

/* The program's exit statuses. After any but the first two, gridlaw_error() says why. */
typedef enum {
    GRIDLAW_OK = 0,
    GRIDLAW_NO = 1,        /* no solution, a failed check, or not unique when that was asked */
    GRIDLAW_BAD_INPUT = 2, /* bad usage or input, input past a limit, or a failed read or write */
    GRIDLAW_STOPPED = 3    /* out of time or memory, or interrupted */
} gridlaw_status;

/* The version of the library that is linked. The string is static. */
const char *gridlaw_version(void);

/* ---- Contexts ---- */

/* Null when memory runs out. */
gridlaw *gridlaw_new(void);

/* Frees the context and all that it holds. Null is allowed. */
void gridlaw_free(gridlaw *context);

/* Why the last call on this context failed, or "". For a batch, the first of its worst faults.
 * The string lasts until the next call that returns a status. */
const char *gridlaw_error(const gridlaw *context);

/* Makes the running command, or else the next one, return GRIDLAW_STOPPED within half a second.
 * Safe in a signal handler and from any thread. */
void gridlaw_interrupt(gridlaw *context);

/* ---- What to work on ----
 * Each of these returns GRIDLAW_OK, GRIDLAW_BAD_INPUT or GRIDLAW_STOPPED, and changes nothing
 * unless it succeeds. What it sets holds for all later commands. */

/* Without rules, each puzzle must name its own, as a link does.
 *
 * Loads a rule file, if the word holds `/` or `.`, or else built-in rules, in place of any
 * earlier ones. */
gridlaw_status gridlaw_load_rules(gridlaw *context, const char *name_or_path);

/* The same from text, which can `use` only built-in rules. `name` is for messages. */
gridlaw_status gridlaw_load_rule_text(gridlaw *context, const char *name, const char *text);

/* `value` is a number, a range "A..B" or a list "A,B,C"; null removes the parameter. Two may have
 * several values. The name is checked against the rules when a command runs. */
gridlaw_status gridlaw_set_parameter(gridlaw *context, const char *name, const char *value);

/* `name` is a long option without its dashes, such as "format" or "timeout". A flag takes "yes"
 * or "no", as do "color", "ascii" and "terminal". Null restores the default. A command ignores
 * the options that it has no use for. */
gridlaw_status gridlaw_set_option(gridlaw *context, const char *name, const char *value);

/* Appends an input: a path, "-" for standard input, or a pasted URL or game ID. A file is not
 * opened until a command reads it. */
gridlaw_status gridlaw_add_input(gridlaw *context, const char *word);

/* Appends an input of `length` bytes. `name` is for messages. */
gridlaw_status gridlaw_add_input_text(gridlaw *context, const char *name, const char *text,
                                      size_t length);

/* Forgets all inputs. It cannot fail. */
void gridlaw_clear_inputs(gridlaw *context);

/* Nonzero if rules are loaded, and neither they, the parameters nor "rows" give the grid a size. */
int gridlaw_needs_puzzle(const gridlaw *context);

/* ---- Handlers ----
 * A command calls them in input order and one at a time, but perhaps from a thread of its own.
 * What they receive lasts only for the call. They must return, and may call no function on the
 * context but gridlaw_interrupt() and gridlaw_end_listing(). Null, the default, discards. */

/* Results in the chosen format. Return nonzero to end the command with GRIDLAW_BAD_INPUT. */
typedef int gridlaw_output_handler(void *user, const char *bytes, size_t length);
void gridlaw_on_output(gridlaw *context, gridlaw_output_handler *handler, void *user);

/* A verdict in words, a note or an error: UTF-8 with no control character but inner newlines. */
typedef void gridlaw_note_handler(void *user, gridlaw_status status, const char *message);
void gridlaw_on_note(gridlaw *context, gridlaw_note_handler *handler, void *user);

/* How far a long command has come, in arbitrary units. `total` is 0 when it is unknown. */
typedef void gridlaw_progress_handler(void *user, double done, double total);
void gridlaw_on_progress(gridlaw *context, gridlaw_progress_handler *handler, void *user);

/* Each solution, verdict, count or greedy term, as data. */
typedef void gridlaw_result_handler(void *user, const gridlaw_result *result);
void gridlaw_on_result(gridlaw *context, gridlaw_result_handler *handler, void *user);

/* For a handler, under the option "all": makes the solution in hand the last of its puzzle. That
 * is no failure, and the command goes on to any other puzzle. Elsewhere it does nothing. */
void gridlaw_end_listing(gridlaw *context);

/* ---- Results ----
 * None of these can fail. Their strings last as long as the result. */

/* "unique", "multiple", "solved", "none", "unknown" or "error"; null for a number. */
const char *gridlaw_result_verdict(const gridlaw_result *result);

/* A count or a greedy term in decimal, with "+" after a count cut off by "limit"; else null. */
const char *gridlaw_result_number(const gridlaw_result *result);

/* The name of the rules, which the puzzle may have chosen; null unless they are built in. */
const char *gridlaw_result_rules(const gridlaw_result *result);

/* The size of the result's grid; 0 if it has none. */
int gridlaw_result_height(const gridlaw_result *result);
int gridlaw_result_width(const gridlaw_result *result);

/* The symbol at a row and column, each counted from 0: its number, or for a named symbol its
 * place in the `symbols` statement, from 0. -1 for a hole, an undecided cell or no such cell,
 * and where the rules have no symbols. */
int gridlaw_result_cell(const gridlaw_result *result, int row, int column);

/* After gridlaw_candidates(): null unless some solution has that symbol, as gridlaw_result_cell()
 * gives it, in the cell. Then it is "", or under the option "counts" how many have, in decimal. */
const char *gridlaw_result_candidate(const gridlaw_result *result, int row, int column, int symbol);

typedef enum { GRIDLAW_UP, GRIDLAW_DOWN, GRIDLAW_LEFT, GRIDLAW_RIGHT } gridlaw_side;

/* Whether a line leaves the cell that way or, with lines around cells, is that side of it: 1 or 0.
 * -1 if that is undecided, or there is no such cell, or the rules have neither kind. */
int gridlaw_result_line(const gridlaw_result *result, int row, int column, gridlaw_side side);

/* How many lines lead from the cell to the one that lies so many rows down and columns to the
 * right, either of which may be negative: 2 for a double bridge, or 1 for a knight's line. -1 if
 * that is undecided, or there is no such cell, or the rules have no lines between cells. */
int gridlaw_result_lines_by(const gridlaw_result *result, int row, int column, int rows,
                            int columns);

typedef enum { GRIDLAW_FALLING, GRIDLAW_RISING } gridlaw_slope;

/* Whether the cell has that diagonal: 1 or 0. -1 if that is undecided, or there is no such cell, or
 * the rules have no lines across cells. */
int gridlaw_result_diagonal(const gridlaw_result *result, int row, int column, gridlaw_slope slope);

/* As gridlaw_result_cell(), for the `layer` of that name; -1 also if there is none. */
int gridlaw_result_layer(const gridlaw_result *result, const char *name, int row, int column);

/* The cell's piece. They are numbered from 1, as they first appear in reading order. -1 for a hole
 * or no such cell, and unless the result divides the whole grid into pieces. */
int gridlaw_result_piece(const gridlaw_result *result, int row, int column);

/* These two return nonzero and set `*value` if the result has one.
 *
 * A result has each parameter that was set, and so the current value of a range. One with a
 * verdict on a puzzle has the rules' other parameters too, including those that were guessed. */
int gridlaw_result_parameter(const gridlaw_result *result, const char *name, long long *value);

/* What the rules minimize or maximize, for the result's grid. */
int gridlaw_result_objective(const gridlaw_result *result, long long *value);

/* ---- Commands ----
 * Each runs to its end, and returns the highest status of all its puzzles and values. Those that
 * take puzzles work on the empty one when there are no inputs. */

/* Solves each puzzle, and says whether its solution is unique. */
gridlaw_status gridlaw_solve(gridlaw *context);

/* Counts each puzzle's solutions exactly. */
gridlaw_status gridlaw_count(gridlaw *context);

/* Adds up the shard records in the inputs. Needs no rules. */
gridlaw_status gridlaw_merge(gridlaw *context);

/* Writes one puzzle as DIMACS or, by the options "format" and "cubes", as OPB, WCNF or iCNF. */
gridlaw_status gridlaw_cnf(gridlaw *context);

/* Reads two inputs, that export and a solver's answer, and checks the answer. Needs no rules. */
gridlaw_status gridlaw_decode(gridlaw *context);

/* Names every rule that each filled grid breaks. A second input holds the grids, if the first
 * holds only puzzles. */
gridlaw_status gridlaw_check(gridlaw *context);

/* Says why each puzzle is impossible, where it is ambiguous, or how to solve it step by step. */
gridlaw_status gridlaw_explain(gridlaw *context);

/* Leads to the next placement in a part-solved puzzle, or names a wrong mark. */
gridlaw_status gridlaw_hint(gridlaw *context);

/* Finds what each cell and line can be. A result's grid has what all solutions share. */
gridlaw_status gridlaw_candidates(gridlaw *context);

/* Draws or converts puzzles, without solving them. */
gridlaw_status gridlaw_show(gridlaw *context);

/* Makes puzzles with exactly one solution, or repairs those of an input. */
gridlaw_status gridlaw_generate(gridlaw *context);

/* Fills the greedy grid for the parameters "n" and "side". Needs no rules and reads no inputs.
 * With the option "order", it fills each puzzle by the rules instead. */
gridlaw_status gridlaw_greedy(gridlaw *context);

/* Writes the built-in rule file of that name, or for null a list of them all. */
gridlaw_status gridlaw_rules(gridlaw *context, const char *name);

#ifdef __cplusplus
}
#endif

#endif
