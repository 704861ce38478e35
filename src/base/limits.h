/* The stated limits. Input past one is refused as bad input; docs/limits.md lists them. */
#ifndef GRIDLAW_BASE_LIMITS_H
#define GRIDLAW_BASE_LIMITS_H

enum {
    MAX_SIDE = 256,
    MAX_STRIP_LENGTH = 1000000,
    MAX_GREEDY_SIDE = 65536,
    MAX_SYMBOLS = 4096,
    MAX_LAYERS = 64,
    MAX_PARALLEL_LINES = 9, /* `--format line` has one digit for them */
    MAX_SYMBOL_NUMBER = 1000000,
    MAX_RULE_FILE_BYTES = 1 << 20,
    MAX_STATEMENTS = 1000,
    MAX_NESTING = 64,
    MAX_EXPANDED_NESTING = 256, /* with every `let` written out */
    MAX_USE_DEPTH = 16,
    MAX_TRIED_VALUES = 1000, /* of the parameters that have a range and no value, together */
    MAX_PUZZLE_BYTES = 4 << 20,
    MAX_SCREENSHOT_BYTES = 64 << 20,
    MAX_SCREENSHOT_PIXELS = 40000000,
    MAX_SCREENSHOT_SIDE = 64,     /* in cells */
    MAX_PIPED_BYTES = 16 << 20,   /* of a pipe that has to be read more than once */
    MAX_MODEL_SIZE = 50000000,    /* cells, summed over the ground constraints */
    MAX_FORMULA_SIZE = 200000000, /* literals, as estimated before encoding */
    MAX_BOOKLET_PUZZLES = 10000,
    MAX_RECORD_FILE_BYTES = 32 << 20,
    MAX_DIMACS_BYTES = 1000 << 20,
    MAX_SOLVER_LOG_BYTES = 16 << 20, /* in a solver's answer, beside the values */
};

#endif
