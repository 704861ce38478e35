/* A sweep goes in stages of a few visits. A stage leaves most of the state alone, and states that
 * differ there cannot merge during it. So the states are sorted into buckets by that part, and each
 * bucket goes through the whole stage by itself: on any thread, in tables that fit in the cache. */
#ifndef GRIDLAW_COUNT_SWEEP_STAGE_H
#define GRIDLAW_COUNT_SWEEP_STAGE_H

#include "count/long/backlog.h"
#include "count/sweep/walk.h"

/* What a sweep keeps with each state, and how a step carries that to the next states:
 *
 *     | state | score | least grid | greatest grid | ways ... |
 *
 * Only the ways are always there. With an objective they are the ways with the best score, which
 * starts at 1 and only grows. The grids are two of those ways, packed. */
typedef struct {
    int words;      /* of the state */
    int scored;     /* 1 or 0 */
    int grid_words; /* of each grid */
    int limbs;
} Layout;

static inline int ways_offset(const Layout *layout) {
    return layout->words + layout->scored + 2 * layout->grid_words;
}

static inline int entry_words(const Layout *layout) {
    return ways_offset(layout) + layout->limbs;
}

typedef struct {
    const Visit *visit;
    Step moves;
    Word least_score; /* below which no state after it can still reach the job's */
} Transfer;

/* Room for one entry, in `entry`, is the caller's. */
void take_step(Scope *scope, Job *job, const Layout *layout, const Transfer *transfer,
               const Table *from, Table *to, Word *entry);

/* Adds what follows the state in an entry to what follows it in another, which may be all 0. */
void merge_value(const Layout *layout, Word *sum, const Word *value);

const int *unpack_grid(Scope *scope, const Walk *walk, const Word *packed);

/* Entries sorted into buckets by several workers at once, and later read a bucket at a time. They
 * lie in pages that are recycled as they are read, so two layers need little more room than one. */
typedef struct Page {
    struct Page *next;
    int used; /* words */
    Word words[];
} Page;

/* Ranks shorten a stage until its states divide evenly among them. The shortest is a single
 * station, with a bucket for each rank by the whole state. Equal ones that it makes meet only
 * afterwards. */
typedef enum { STAGE_LONG, STAGE_SHORT, STAGE_SCATTERED } StageKind;

typedef struct {
    Scope *scope;
    int first, end; /* positions */
    VECTOR(Transfer) transfers;
    int growth;    /* bits that it can add to the sum of the ways */
    Word *resting; /* the bits that it leaves alone, of each word's contour */
    int buckets;
    Page **input; /* for each worker, a list for each bucket */
    int input_limbs;
    StageKind kind;
    bool has_repeats; /* among its input */
} Stage;

/* Any stage may change any label. What rests is whether a slot is empty or, among pieces, which
 * fill every slot, whether it has the label of the next. The last is not quite sure, but equal
 * states that miss each other in one stage only meet in the next. Outside the labels, all is 0. */
typedef struct {
    Word lower_bits;
    int shift; /* to the next slot; or 0 */
} Contour;

static inline Word contour_of(Word word, Contour contour) {
    return carry_up(contour.shift ? word ^ word >> contour.shift : word, contour.lower_bits);
}

/* What a rank has seen of the sweep, for --verbose. */
typedef struct {
    long long most_states, most_held;  /* by all the ranks, and by any one */
    long long states_made, words_sent; /* by this one, in all stages */
} Traffic;

typedef struct {
    Job *job;
    const Walk *walk;
    Layout layout;
    int workers;
    Page *spare_pages;
    int page_words, slab_pages; /* how many were last allocated at once */
    Contour *contours;          /* for each word of the state */
    const long long *prospects; /* the most that the score can gain after each position */
    Stage stage, next;
    Shard shard;      /* whose states the stage keeps */
    mpz_ptr ways;     /* to all the states so far */
    long long states; /* in the input of `stage`, on all the ranks */
    bool has_parted;  /* from the other shards */
    const Ranks *ranks;
    int stages;
    Checkpoint *checkpoint; /* null unless it is in a long run */
    Traffic traffic;
    double forecast; /* of the most states; 0 until it is made */
    double sampled;  /* the size of its samples */
} Sweep;

/* Of an entry in the stage's input. */
static inline int stored_words(const Sweep *sweep, const Stage *stage) {
    return ways_offset(&sweep->layout) + stage->input_limbs;
}

/* The one that starts at this position, with no input yet. */
Stage plan_stage(Scope *parent, Sweep *sweep, int first, StageKind kind);

/* Adds entries to the stage's input. `scope` is the worker's. */
void deal_states(Scope *scope, Sweep *sweep, Stage *stage, int worker, const Word *entries,
                 size_t count);

/* Room for so many words, which a page can hold. */
Word *list_extend(Scope *scope, Sweep *sweep, Page **list, int words);
void recycle_page(Sweep *sweep, Page **list);

/* Moves the shard's states of one bucket of `stage` to the table, as a list. */
void load_bucket(Scope *scope, Sweep *sweep, int bucket, Table *table);

/* Takes the input of `stage` to that of `next`. `states` and `ways` are then of what it made. */
void run_stage(Sweep *sweep);

/* transit.c. All the ranks call these, but the packer. */

/* Brings every state to the stage's input on its own rank, and adds up `states` and `ways`. It may
 * replace the stage by a shorter one. */
void spread_stage(Scope *scope, Sweep *sweep, Stage *stage);
void tell_traffic(Scope *scope, const Sweep *sweep);

Packer pack_sweep;
void resume_sweep(Scope *outer, Sweep *sweep);

/* forecast.c. After a stage, fails for want of memory if that is sure to come. */
void foresee_memory(Scope *scope, Sweep *sweep);

/* Raises it again. To a want of memory it adds how much was needed. */
_Noreturn void fail_sweep(Scope *scope, const Sweep *sweep, Failure *failure);

#endif
