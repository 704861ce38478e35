#include "app/cli/cli.h"

#include "base/ranks.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* For calls other than commands, which give no notes. */
static void require_success(Scope *scope, const gridlaw *context, gridlaw_status status) {
    if (status != GRIDLAW_OK)
        fail(scope, (Status)status, "%s", gridlaw_error(context));
}

/* NAME=VALUE, rather than a path or a URL. */
static bool is_parameter(const char *word) {
    const size_t length =
        strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return length > 0 && word[length] == '=';
}

_Noreturn static void refuse_usage(Scope *scope, const Command *command, const char *fault,
                                   const char *word) {
    REFUSE(scope, "%s%s; usage: gridlaw %s %s", fault, word, command->name, command->operands);
}

static void add_parameter(Scope *scope, gridlaw *context, char *const *words, int index) {
    const char *word = words[index];
    const int length = (int)strcspn(word, "=");
    for (int i = 0; i < index; i++)
        if (strncmp(words[i], word, (size_t)length + 1) == 0 && strcmp(words[i], word) != 0)
            REFUSE(scope, "%s contradicts %s", word, words[i]);
    const char *name = span_string(scope, (Span){word, length});
    require_success(scope, context, gridlaw_set_parameter(context, name, word + length + 1));
}

static void add_input(Scope *scope, gridlaw *context, const Command *command, Input input) {
    if (strcmp(input.name, "-") == 0 && isatty(STDIN_FILENO))
        say("paste %s, then press Enter and Ctrl-D",
            command->takes_rules ? "the puzzle (a grid, a URL or a game ID)" : "the text");
    const size_t length = (size_t)input.text.length;
    require_success(scope, context,
                    input.text.bytes
                        ? gridlaw_add_input_text(context, input.name, input.text.bytes, length)
                        : gridlaw_add_input(context, input.name));
}

static bool data_is_waiting(void) {
    int waiting = 0;
    return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static bool may_be_puzzle_file(const char *path) {
    struct stat file;
    const char *extension = strrchr(path, '.');
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           !(extension && strcmp(extension, ".rules") == 0);
}

/* False if the operand is rather a puzzle, which must then name its own. */
static bool load_rules(Scope *scope, gridlaw *context, Input *operand) {
    const char *word = operand->name;
    if (strcmp(word, "-") == 0 || is_puzzle_itself(word))
        return false;
    require_success(scope, context, keep_if_piped(context, operand));
    const gridlaw_status status = gridlaw_load_rule_text(context, word, operand->text.bytes);
    if (status != GRIDLAW_BAD_INPUT || !(operand->text.bytes || may_be_puzzle_file(word))) {
        require_success(scope, context, status);
        return true;
    }
    if (!names_its_rules(scope, operand))
        REFUSE(
            scope,
            "%s\nif %s is the puzzle, RULES is missing: put a name from `gridlaw rules` before it",
            gridlaw_error(context), word);
    return false;
}

/* An operand that is no parameter is RULES, which has a default order. */
static const Command *command_meant(gridlaw *context, const Arguments *arguments) {
    const Command *command = arguments->command;
    if (!command->without_order || option_value(arguments, "order"))
        return command;
    for (int i = 0; i < arguments->word_count; i++)
        if (!is_parameter(arguments->words[i])) {
            gridlaw_set_option(context, "order", "rows");
            return command;
        }
    return command->without_order;
}

/* Hands over the rules, parameters and inputs. */
static void apply_operands(Scope *scope, gridlaw *context, const Arguments *arguments) {
    const Command *command = command_meant(context, arguments);
    bool lacks_rules = command->takes_rules;
    bool may_be_rules = lacks_rules && !arguments->starts_with_puzzle;
    int inputs = 0;
    for (int i = 0; i < arguments->word_count; i++) {
        const char *word = arguments->words[i];
        Input operand = {.name = word};
        if (is_parameter(word) && (command->takes_rules || command->takes_parameters)) {
            add_parameter(scope, context, arguments->words, i);
        } else if (may_be_rules && load_rules(scope, context, &operand)) {
            may_be_rules = lacks_rules = false;
        } else if (is_parameter(word) || ++inputs > command->most_inputs) {
            refuse_usage(scope, command, "unexpected ", word);
        } else {
            add_input(scope, context, command, operand);
            may_be_rules = false;
        }
    }
    const bool may_lack_puzzle = command->needs_grid && inputs == 0;
    const bool lacks_all = lacks_rules && inputs == 0;
    if (lacks_all && (isatty(STDIN_FILENO) || !(command->needs_grid || command->least_inputs)))
        refuse_usage(scope, command, "RULES is missing, such as one from `gridlaw rules`", "");
    if (lacks_all || inputs + 1 == command->least_inputs ||
        (may_lack_puzzle && gridlaw_needs_puzzle(context)))
        add_input(scope, context, command, (Input){.name = "-"});
    else if (inputs < command->least_inputs)
        refuse_usage(scope, command, "an operand is missing", "");
    else if (may_lack_puzzle && data_is_waiting())
        say("warning: standard input was not read; to take the puzzle from it, add `-`");
}

#ifdef __GLIBC__
#include <malloc.h>
#endif

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

/* From the variables alone: loading the locale would cost more than solving a small puzzle. */
static bool locale_is_utf8(void) {
    const char *locale = getenv(is_set("LC_ALL")     ? "LC_ALL"
                                : is_set("LC_CTYPE") ? "LC_CTYPE"
                                                     : "LANG");
    return locale && (strstr(locale, "UTF-8") || strstr(locale, "utf-8") ||
                      strstr(locale, "UTF8") || strstr(locale, "utf8"));
}

/* Such a terminal prints escape sequences as they are. */
static bool terminal_is_dumb(void) {
    const char *terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") == 0;
}

static bool wants_color(const char *when) {
    if (when && strcmp(when, "auto") != 0)
        return strcmp(when, "always") == 0;
    return output_is_terminal() && !is_set("NO_COLOR") && !terminal_is_dumb();
}

static void apply_options(Scope *scope, gridlaw *context, const Arguments *arguments) {
    const char *color = option_value(arguments, "color"), *path = option_value(arguments, "output");
    if (color && !list_has("auto always never", color))
        REFUSE(scope, "--color cannot be `%s`; expected `auto`, `always` or `never`", color);
    if (option_value(arguments, "limit") && !option_value(arguments, "all") &&
        list_has(arguments->command->options, "all"))
        REFUSE(scope, "solve does not take --limit without --all");
    gridlaw_set_option(context, "format", path ? format_of_path(scope, arguments, path) : NULL);
    for (const Option *option = option_table; option->help; option++) {
        const char *value = arguments->values[option - option_table];
        if (value && option->kind != OPTION_OF_PROGRAM)
            require_success(scope, context, gridlaw_set_option(context, option->name, value));
    }
}

static void set_flag(gridlaw *context, const char *name, bool value) {
    gridlaw_set_option(context, name, value ? "yes" : "no");
}

static void describe_output(gridlaw *context, const Arguments *arguments) {
    const char *color = option_value(arguments, "color"), *path = option_value(arguments, "output");
    char columns[16];
    snprintf(columns, sizeof columns, "%d", output_columns());
    gridlaw_set_option(context, "columns", output_columns() ? columns : NULL);
    set_flag(context, "terminal", output_is_terminal());
    set_flag(context, "color", wants_color(color));
    set_flag(context, "monochrome", color && strcmp(color, "never") == 0);
    set_flag(context, "ascii", !locale_is_utf8());
    gridlaw_set_option(context, "destination", path && strcmp(path, "-") != 0 ? path : NULL);
    gridlaw_on_output(context, output_write, NULL);
}

static gridlaw_status run(Scope *scope, gridlaw *context, const Arguments *arguments) {
    const char *timeout = option_value(arguments, "timeout"),
               *format = option_value(arguments, "format");
    stop_on_signals(context);
    apply_options(scope, context, arguments);
    apply_operands(scope, context, arguments);
    output_open(scope, option_value(arguments, "output"), timeout ? strtod(timeout, NULL) : 0);
    if (output_is_terminal() && format && list_has("png pdf", format))
        REFUSE(scope, "a %s cannot be shown on a terminal; add -o FILE.%s",
               format[1] == 'n' ? "PNG" : "PDF", format);
    describe_output(context, arguments);
    show_messages_of(context, !terminal_is_dumb());
    const gridlaw_status status = run_command(context, arguments->command,
                                              arguments->word_count ? arguments->words[0] : NULL);
    erase_progress_bar();
    return output_close(status);
}

static gridlaw_status print_information(Scope *scope, const Arguments *arguments) {
    if (!arguments->help && !arguments->version) {
        print_help(stderr, NULL);
        return GRIDLAW_BAD_INPUT;
    }
    if (arguments->help)
        print_help(stdout, arguments->command);
    else
        printf("gridlaw %s\n", gridlaw_version());
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_system(scope, "write", "standard output");
    return GRIDLAW_OK;
}

/* Each puzzle of a batch frees all its memory. By default glibc would hand that back to the kernel
 * and fetch it again, which takes longer than solving a small puzzle. */
static void keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

/* GMP cannot report a failed allocation, and would abort. With these it exits with status 3. */
static void *resize(void *memory, size_t old_size, size_t new_size) {
    (void)old_size;
    void *resized = realloc(memory, new_size);
    if (resized)
        return resized;
    say("out of memory");
    _Exit((int)output_close(GRIDLAW_STOPPED));
}

static void *allocate(size_t size) {
    return resize(NULL, 0, size);
}

typedef struct {
    int argc;
    char **argv;
    gridlaw *context;
    gridlaw_status status;
    const Ranks *ranks;
} Program;

/* The first rank speaks for all. */
static bool is_silent(const Program *program) {
    return program->ranks && program->ranks->index > 0;
}

static gridlaw_status run_silently(Scope *scope, gridlaw *context, const Arguments *arguments) {
    if (arguments->help || arguments->version || !arguments->command)
        return GRIDLAW_OK;
    stop_on_signals(context);
    apply_options(scope, context, arguments);
    apply_operands(scope, context, arguments);
    return run_command(context, arguments->command, NULL);
}

static void run_program(Scope *scope, void *data) {
    Program *program = data;
    const Arguments arguments = parse_arguments(scope, program->argc, program->argv);
    if (program->ranks && arguments.command && strcmp(arguments.command->name, "count") != 0)
        REFUSE(scope, "gridlaw-mpi only counts; use gridlaw for `%s`", arguments.command->name);
    context_join(program->context, program->ranks);
    program->status = is_silent(program) ? run_silently(scope, program->context, &arguments)
                      : arguments.help || arguments.version || !arguments.command
                          ? print_information(scope, &arguments)
                          : run(scope, program->context, &arguments);
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    keep_freed_memory();
    seconds_elapsed();
    mp_set_memory_functions(allocate, resize, NULL);
    Scope *scope = scope_open_root(&(Budget){0});
    Program program = {argc, argv, gridlaw_new(), GRIDLAW_OK, join_ranks()};
    Failure failure = no_memory;
    if (!scope || !program.context || !attempt(scope, run_program, &program, &failure)) {
        if (!is_silent(&program))
            show_note(failure.message);
        program.status = (gridlaw_status)failure.status;
    } else {
        snprintf(failure.message, sizeof failure.message, "%s", gridlaw_error(program.context));
    }
    const int status = leave_ranks((int)program.status, failure.message);
    stop_on_signals(NULL);
    gridlaw_free(program.context);
    scope_close(scope);
    return status;
}
