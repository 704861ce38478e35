/* What makes the program gridlaw-mpi. MPI's own errors end all the ranks. */
#include "app/cli/cli.h"

#include "base/ranks.h"

#include <mpi.h>
#include <stdlib.h>
#include <time.h>

/* For which a rank that has failed waits, in case all fail alike or have checkpoints to finish. */
enum { PATIENCE_SECONDS = 3 };

static const double BUSY_SECONDS = 50e-6;

static Ranks ranks;
static MPI_Request *requests;
static MPI_Comm farewell; /* apart from the exchanges, in which the others may be */

static void rest(void) {
    nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
}

/* MPI's own wait keeps the processor from any rank that shares it. */
static void await_requests(int count) {
    const double until = seconds_now() + BUSY_SECONDS;
    for (int has_ended = count == 0; !has_ended;) {
        MPI_Testall(count, requests, &has_ended, MPI_STATUSES_IGNORE);
        if (!has_ended && seconds_now() > until)
            rest();
    }
}

static void swap_parcels(const Parcel *out, Parcel *in) {
    int count = 0;
    for (int step = 1; step < ranks.count; step++) {
        const int from = (ranks.index + ranks.count - step) % ranks.count;
        const int to = (ranks.index + step) % ranks.count;
        if (in[from].count > 0)
            MPI_Irecv(in[from].items, in[from].count, MPI_UINT64_T, from, 0, MPI_COMM_WORLD,
                      &requests[count++]);
        if (out[to].count > 0)
            MPI_Isend(out[to].items, out[to].count, MPI_UINT64_T, to, 0, MPI_COMM_WORLD,
                      &requests[count++]);
    }
    await_requests(count);
}

static void say_as_rank(const char *message) {
    say("rank %d: %s", ranks.index, message);
}

/* Several ranks take no turns among engines, so only the first thread calls MPI. */
const Ranks *join_ranks(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &(int){0});
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.index);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.count);
    MPI_Comm_dup(MPI_COMM_WORLD, &farewell);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks.on_machine);
    MPI_Comm_free(&machine);
    ranks.swap = swap_parcels;
    ranks.say = say_as_rank;
    requests = calloc(2 * (size_t)ranks.count, sizeof(MPI_Request));
    if (!requests)
        MPI_Abort(MPI_COMM_WORLD, GRIDLAW_STOPPED);
    return &ranks;
}

/* The first rank has told of its own failure. Another speaks only if it fails alone. */
int leave_ranks(int status, const char *error) {
    const double deadline = seconds_now() + PATIENCE_SECONDS;
    int worst, has_ended = 0;
    MPI_Iallreduce(&status, &worst, 1, MPI_INT, MPI_MAX, farewell, requests);
    while (!has_ended && (status == GRIDLAW_OK || seconds_now() < deadline)) {
        rest();
        MPI_Test(requests, &has_ended, MPI_STATUS_IGNORE);
    }
    if (!has_ended && ranks.index > 0)
        say_as_rank(error);
    if (!has_ended)
        MPI_Abort(MPI_COMM_WORLD, status);
    free(requests);
    MPI_Finalize();
    return worst;
}
