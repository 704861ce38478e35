/* What the fuzzers share. They use the library as a program would. */
#ifndef GRIDLAW_TESTS_FUZZ_HARNESS_H
#define GRIDLAW_TESTS_FUZZ_HARNESS_H

#include "gridlaw.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A context with tight limits. It aborts where any work fails with STATUS_INTERNAL, even within a
 * batch, or if a control character reaches the output or a note. */
gridlaw *fuzz_context(void);

#endif
