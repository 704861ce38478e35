/* The table of the language's words. The parser reads how a word is written; the binder, its types
 * and needs; the grounder, its meaning. So a new word is a row in words.c and a function. */
#ifndef GRIDLAW_LANGUAGE_WORDS_H
#define GRIDLAW_LANGUAGE_WORDS_H

#include "language/expr.h"

/* The ways to write a word with its operands. A word may have several. */
enum {
    FORM_OWN = 0,        /* it has a rule of the grammar to itself, or only the binder makes it */
    FORM_BARE = 1 << 0,  /* WORD */
    FORM_CALL = 1 << 1,  /* WORD "(" left ")" */
    FORM_PAIR = 1 << 2,  /* WORD "(" left "," right ")" */
    FORM_COUNT = 1 << 3, /* WORD "(" body ["in" move] ")" */
    FORM_FOLD = 1 << 4,  /* WORD "(" body ["in" move] ["where" condition] ")" */
    FORM_LIST = 1 << 5,  /* WORD "(" body ")" "=" left, which is a clue */
    FORM_TIMES = 1 << 6, /* left WORD right, and so on from the tightest to the loosest */
    FORM_PLUS = 1 << 7,
    FORM_AND = 1 << 8,
    FORM_OR = 1 << 9,
    FORM_AREA = 1 << 10, /* WORD "(" body ["by" move {"," move}] ")" */
    FORMS_CALLED = FORM_CALL | FORM_PAIR | FORM_COUNT | FORM_FOLD | FORM_AREA,
};

enum {
    /* What a word needs of the rules. */
    NEEDS_SYMBOLS = 1 << 0,
    NEEDS_LINES = 1 << 1,
    NEEDS_LINKS = 1 << 2,     /* lines between cells */
    NEEDS_DIAGONALS = 1 << 3, /* lines across cells */
    NEEDS_PIECES = 1 << 4,
    NEEDS_FLAT = 1 << 5,    /* that no side wraps */
    NEEDS_REGIONS = 1 << 6, /* which the rules have once a word needs them */
    NEEDS_WALLS = 1 << 7,   /* the same */
    /* What it needs of its place. */
    NEEDS_CELL = 1 << 8,
    NEEDS_OUTER = 1 << 9,  /* a cell one level further out, of which its operand speaks */
    NEEDS_ORDER = 1 << 10, /* that the cell is drawn from a group */
    NEEDS_GROUP = 1 << 11, /* the statement's */
    NEEDS_OTHER = 1 << 12, /* the second group of `each two` */
    NEEDS_GRID = 1 << 13,  /* as all that is not known does, with no need to say so */
    NEEDS_OF_PLACE =
        NEEDS_CELL | NEEDS_OUTER | NEEDS_ORDER | NEEDS_GROUP | NEEDS_OTHER | NEEDS_GRID,

    IS_FOLD = 1 << 14,
    IS_RAY = 1 << 15,       /* a move that goes on, and that `until` may stop */
    IS_AREA = 1 << 16,      /* a move whose cells all reach the same cells */
    OF_VALUE = 1 << 17,     /* written bare, its operand is `value` */
    NAMES_SYMBOL = 1 << 18, /* a number that, alone as a target, is a symbol */
    ADDS_UP = 1 << 19,
    OF_TWO = 1 << 20,        /* a fold that speaks of two cells at most */
    HEEDS_ORDER = 1 << 21,   /* read backwards, the group would say something else */
    OF_LAYOUT = 1 << 22,     /* it tells where cells lie or how many, not what they hold */
    STANDS_APART = 1 << 23,  /* its operands know nothing of the cell and the group around it */
    IS_DRAWN = 1 << 24,      /* a group or a move whose cells the solver draws */
    LISTS_SHAPES = 1 << 25,  /* in its clue */
    READS_REGIONS = 1 << 29, /* a number that is known once the puzzle has them */
};

typedef struct Values Values;
typedef struct Grounder Grounder;
typedef struct Grounded Grounded;
typedef struct Frame Frame;
typedef struct MoveWalk MoveWalk;
typedef struct Grouping Grouping;
typedef struct Members Members;

/* The kinds of meaning: of a term that is_known(), of any other, of a move, and of a group. */
typedef long long KnownMeaning(Values *values, const Expr *expr);
typedef Grounded Meaning(Grounder *grounder, const Expr *expr, const Frame *frame);
typedef void MoveMeaning(MoveWalk *walk, const Expr *move);
typedef Members DrawnMeaning(Grounder *grounder, const Expr *move, int start);
typedef void GroupMeaning(Grouping *grouping, const Expr *group);

typedef struct {
    const char *spelling;
    unsigned forms;
    ExprType type;  /* TYPE_ANY if it is that of its main_operand() */
    ExprType takes; /* of its `body` if it is a fold, else of `left` and `right` */
    unsigned flags;
    Meaning *ground;
    KnownMeaning *evaluate;
    MoveMeaning *walk;
    DrawnMeaning *draw; /* in place of that, if it IS_DRAWN */
    GroupMeaning *divide;
    const Offset *steps; /* of a move that has fixed ones, in reading order */
    int step_count;      /* or 0, if there is no telling */
    int variant; /* tells apart words that share a function; a Direction or a GroupKind for those */
    MoveWords prose; /* of a move; without any, its cells are "within reach" */
} Lexeme;

extern const Lexeme lexicon[];
extern const int lexicon_size;

static inline const Lexeme *word_of(const Expr *expr) {
    return &lexicon[expr->kind];
}

static inline bool has_flag(const Expr *expr, unsigned flags) {
    return word_of(expr)->flags & flags;
}

static inline bool is_fold(const Expr *expr) {
    return has_flag(expr, IS_FOLD);
}

static inline GroupKind group_kind(const Expr *group) {
    return has_flag(group, IS_DRAWN) ? GROUP_DRAWN : (GroupKind)word_of(group)->variant;
}

static inline bool is_term_type(ExprType type) {
    return type < TYPE_CLUE;
}

static inline const Expr *main_operand(const Expr *expr) {
    return expr->body ? expr->body : expr->left;
}

/* The flags of its word, with the needs that follow from its operands. */
unsigned needs_of(const Expr *expr);

/* Whether the word has one of the forms and may be written in a place of that type. Terms, moves
 * and groups have their spellings apart, so `row` is both a number and a group. */
bool is_written_at(const Lexeme *word, unsigned forms, ExprType place);

/* The word of that spelling that is so written, or EXPR_NAME. */
ExprKind find_word(Span spelling, unsigned forms, ExprType place);

#endif
