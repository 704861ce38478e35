/* The plain program is one process. gridlaw-mpi is linked with app/mpi/ in place of this file. */
#include "app/cli/cli.h"

const struct Ranks *join_ranks(void) {
    return NULL;
}

int leave_ranks(int status, const char *error) {
    (void)error;
    return status;
}
