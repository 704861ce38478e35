#include "tables.h"

#include <stdio.h>
#include <string.h>

const Option *next_option(const Command *command, const Option *previous) {
    for (const Option *option = previous ? previous + 1 : option_table; option->help; option++)
        if (takes_option(command, option))
            return option;
    return NULL;
}

void print_choices(const Command *command, const Option *option) {
    if (strcmp(option->name, "format") == 0)
        fputs(command->formats, stdout);
    else if (option->words)
        for (int i = 0; i < option->most; i++)
            printf("%s%s", i ? " " : "", option->words[i]);
}

bool takes_path(const Option *option) {
    return list_has("FILE DIR", option->argument);
}

const char *first_operand(const Command *command) {
    if (command->takes_rules)
        return "rules";
    if (strcmp(command->name, "rules") == 0)
        return "builtin";
    return command->most_inputs > 0 ? "file" : "none";
}
