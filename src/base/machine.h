/* What the system lets this process use. Finding out takes as long as solving a small puzzle. */
#ifndef GRIDLAW_BASE_MACHINE_H
#define GRIDLAW_BASE_MACHINE_H

#include <stddef.h>

/* Under a job scheduler or in a container, these are fewer than the machine's. */
int machine_processors(void);

/* Three quarters of it, since past the whole the kernel would kill rather than refuse. SIZE_MAX if
 * it is unknown. */
size_t machine_memory(void);

#endif
