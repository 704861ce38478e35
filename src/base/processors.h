#ifndef GRIDLAW_BASE_PROCESSORS_H
#define GRIDLAW_BASE_PROCESSORS_H

/* Those that this process may run on, which under a job scheduler are fewer than the machine's. */
int available_processors(void);

#endif
