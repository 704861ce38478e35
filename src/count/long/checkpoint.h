/* Work that can be put away and taken up again, by any number of ranks.
 *
 * An engine's work is always a heap of things whose results add up: states, tasks or cubes. Each
 * rank saves its own as a *part*. To go on, the ranks share out the parts, and deal what is in them
 * just as they deal new work. So one mechanism spreads a count and resumes it. */
#ifndef GRIDLAW_COUNT_LONG_CHECKPOINT_H
#define GRIDLAW_COUNT_LONG_CHECKPOINT_H

#include "base/vector.h"
#include "count/long/store.h"

/* What a count has beyond one process and one sitting. */
typedef struct LongRun {
    const Ranks *ranks;
    const Store *store; /* null without checkpoints */
    double interval;    /* seconds between them, or 0 to choose */
    uint64_t key;       /* of the count in hand */
    bool is_verbose;
    void (*note)(void *listener, const char *message); /* from any thread */
    void *listener;
} LongRun;

typedef struct {
    const LongRun *run;
    const Ranks *ranks; /* that share it */
    const char *name;
    Word subject;
    Word generation; /* on the disk, or 0 for none */
    int parts;       /* of that generation */
    double due, last_pause;
    bool has_rivals; /* which a stop must wait for too */
    Packer *pack;    /* writes this rank's part */
    void *data;
} Checkpoint;

/* How the names of a count's checkpoints start. */
const char *work_prefix(Scope *scope, const LongRun *run);

/* All the ranks call it. `subject` must differ wherever the saved work would mean something else.
 */
Checkpoint *checkpoint_open(Scope *scope, const LongRun *run, const Ranks *ranks, const char *kind,
                            Word subject, Packer *pack, void *data);

/* The parts that this rank is to read, from 0; null after the last. */
Stored *checkpoint_part(Scope *scope, const Checkpoint *checkpoint, int index);

typedef enum {
    SAVE_TOGETHER, /* all the ranks call it, and the parts are replaced as one */
    SAVE_ALONE,    /* the ranks have traded no work since they last saved together */
} Saving;

/* A failure is noted, and leaves the last checkpoint as it was. */
bool checkpoint_save(Scope *outer, Checkpoint *checkpoint, Saving saving);

/* A place where the work can be saved, which it is if that is due. A stop waits a while for the
 * next such place, and is raised here. */
void checkpoint_pause(Scope *scope, Checkpoint *checkpoint, Saving saving);

#endif
