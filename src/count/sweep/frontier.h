/* The state of a walk across the grid, cell by cell. Each tally that the givens leave open is a
 * counter, which has a field of bits in the state from its first cell to its last. */
#ifndef GRIDLAW_COUNT_SWEEP_FRONTIER_H
#define GRIDLAW_COUNT_SWEEP_FRONTIER_H

#include "count/problem.h"

/* It counts from 0 to `top`. One with a condition also has the value top + 1: before the
 * condition's cell that means "broken, so the condition must not hold", and after it "met". */
typedef struct {
    int least, most, top;
    bool conditional;
    int events_left; /* while fields are being placed */
    int word, shift, bits;
} Counter;

/* A cell's part in a counter. */
typedef struct {
    int counter, symbol;
    bool is_condition;
    bool condition_to_come;
    int cells_to_come; /* that it counts */
} Event;

typedef VECTOR(Event) Events;

typedef struct {
    const Domains *domains;
    Lines lines; /* walked one after another */
    int length;
    VECTOR(Counter) counters;
    Events *events; /* for each position of the walk */
    int words, bits;
} Frontier;

/* Walks by rows or by columns, whichever has the smaller state. The problem must be possible. */
const Frontier *frontier_new(Scope *scope, const Problem *problem);

static inline int frontier_cell(const Frontier *frontier, int position) {
    const Lines *lines = &frontier->lines;
    return line_cell(lines, position / lines->length, position % lines->length);
}

static inline bool walks_by_rows(const Frontier *frontier, const Problem *problem) {
    return frontier->lines.cell_step == problem->rows.lines.cell_step &&
           frontier->lines.count == problem->rows.lines.count;
}

#endif
