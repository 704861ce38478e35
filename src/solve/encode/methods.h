/* The choice of encodings. Under every one, the cells fix all other variables. */
#ifndef GRIDLAW_SOLVE_ENCODE_METHODS_H
#define GRIDLAW_SOLVE_ENCODE_METHODS_H

typedef enum { AMO_BY_SIZE, AMO_PAIRWISE, AMO_SEQUENTIAL, AMO_COMMANDER } AmoMethod;

typedef enum {
    CARDINALITY_BY_SIZE,
    CARDINALITY_SEQUENTIAL,
    CARDINALITY_TOTALIZER,
} CardinalityMethod;

typedef struct {
    AmoMethod amo;
    CardinalityMethod cardinality;
} Methods;

#endif
