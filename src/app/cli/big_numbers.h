#ifndef GRIDLAW_APP_CLI_BIG_NUMBERS_H
#define GRIDLAW_APP_CLI_BIG_NUMBERS_H

/* GMP cannot report a failed allocation, and would abort. This makes it exit with status 3. */
void guard_big_numbers(void);

#endif
