#include "app/cli/arguments.h"
#include "app/cli/messages.h"
#include "app/cli/output.h"
#include "app/cli/signals.h"

#include <errno.h>
#include <gmp.h>
#include <stdlib.h>
#include <string.h>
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

static gridlaw_status apply_options(gridlaw *context, const Arguments *arguments) {
    const char *color = option_value(arguments, "color"), *path = option_value(arguments, "output");
    if (color && !list_has("auto always never", color)) {
        say("--color cannot be `%s`; expected `auto`, `always` or `never`", color);
        return GRIDLAW_BAD_INPUT;
    }
    if (option_value(arguments, "limit") && !option_value(arguments, "all") &&
        list_has(arguments->command->options, "all")) {
        say("solve does not take --limit without --all");
        return GRIDLAW_BAD_INPUT;
    }
    gridlaw_status status =
        gridlaw_set_option(context, "format", path ? format_of_path(path) : NULL);
    for (const Option *option = option_table; option->help && status == GRIDLAW_OK; option++)
        if (arguments->values[option - option_table] && option->kind != OPTION_OF_PROGRAM)
            status =
                gridlaw_set_option(context, option->name, arguments->values[option - option_table]);
    return show_failure(context, status);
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

static gridlaw_status run(gridlaw *context, const Arguments *arguments) {
    const char *timeout = option_value(arguments, "timeout"),
               *format = option_value(arguments, "format"),
               *path = option_value(arguments, "output");
    gridlaw_status status = apply_options(context, arguments);
    if (status == GRIDLAW_OK && path && !extension_suits(arguments, path))
        return GRIDLAW_BAD_INPUT;
    if (status == GRIDLAW_OK)
        status = apply_operands(context, arguments);
    if (status != GRIDLAW_OK)
        return status;
    if (!output_open(path, timeout ? strtod(timeout, NULL) : 0))
        return GRIDLAW_BAD_INPUT;
    if (output_is_terminal() && format && list_has("png pdf", format)) {
        say("a %s cannot be shown on a terminal; add -o FILE.%s", format[1] == 'n' ? "PNG" : "PDF",
            format);
        return GRIDLAW_BAD_INPUT;
    }
    describe_output(context, arguments);
    show_messages_of(context, !terminal_is_dumb());
    status = run_command(context, arguments->command,
                         arguments->word_count ? arguments->words[0] : NULL);
    erase_progress_bar();
    return output_close(status);
}

static gridlaw_status print_information(const Arguments *arguments) {
    if (!arguments->help && !arguments->version) {
        print_help(stderr, NULL);
        return GRIDLAW_BAD_INPUT;
    }
    if (arguments->help)
        print_help(stdout, arguments->command);
    else
        printf("gridlaw %s\n", gridlaw_version());
    if (fflush(stdout) == 0 && !ferror(stdout))
        return GRIDLAW_OK;
    say("cannot write standard output: %s", strerror(errno));
    return GRIDLAW_BAD_INPUT;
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

int main(int argc, char **argv) {
    Arguments arguments;
    reserve_standard_streams();
    if (!parse_arguments(argc, argv, &arguments))
        return GRIDLAW_BAD_INPUT;
    if (arguments.help || arguments.version || !arguments.command)
        return (int)print_information(&arguments);
    gridlaw *context = gridlaw_new();
    if (!context) {
        say("out of memory");
        return GRIDLAW_STOPPED;
    }
    keep_freed_memory();
    seconds_elapsed();
    mp_set_memory_functions(allocate, resize, NULL);
    stop_on_signals(context);
    const gridlaw_status status = run(context, &arguments);
    stop_on_signals(NULL);
    gridlaw_free(context);
    return (int)status;
}
