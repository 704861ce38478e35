#include "tables.h"

#include <stdio.h>
#include <string.h>

const Option *next_option(const Subcommand *command, const Option *previous) {
    for (const Option *option = previous ? previous + 1 : options; option->name; option++)
        if (list_has(command->options, option->name))
            return option;
    return NULL;
}

/* Whether the help is nothing but "one, two or three". */
static bool lists_choices(const char *help) {
    const char *last = strstr(help, " or ");
    for (const char *space = strchr(help, ' '); last && space < last;
         space = strchr(space + 1, ' '))
        if (space[-1] != ',')
            return false;
    return last && !strchr(last + strlen(" or "), ' ');
}

void print_choices(const Subcommand *command, const Option *option) {
    if (strcmp(option->name, "format") == 0 && command->formats) {
        fputs(command->formats, stdout);
    } else if (lists_choices(option->help)) {
        const char *last = strstr(option->help, " or ");
        for (const char *at = option->help; at < last; at++)
            if (*at != ',')
                putchar(*at);
        fputs(last + strlen(" or"), stdout);
    }
}

bool takes_path(const Option *option) {
    return list_has("FILE DIR", option->argument);
}

const char *first_operand(const Subcommand *command) {
    if (command->takes_rules)
        return "rules";
    if (command->run_on_word)
        return "builtin";
    return command->most_inputs > 0 ? "file" : "none";
}
