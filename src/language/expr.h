/* Expressions of the rule language: numbers and conditions, and also sides, moves and groups. The
 * parser leaves names as they were typed; binding makes a second tree in which each has its
 * meaning, and in which the uses of a `let` share their nodes. */
#ifndef GRIDLAW_LANGUAGE_EXPR_H
#define GRIDLAW_LANGUAGE_EXPR_H

#include "base/position.h"
#include "formula/operators/operators.h"

/* A row of the table in words.c. Only the rows that some code singles out have a name. */
typedef enum {
    EXPR_NAME, /* not yet bound */
    EXPR_NUMBER,
    EXPR_PARAMETER,
    EXPR_FOR_NAME,
    EXPR_HOLDS, /* the symbol whose index is `number`; or whose own number is `left` */
    EXPR_HAS_CLUE,
    EXPR_CELL_CLUE,  /* the value of a clue `on cell` */
    EXPR_GROUP_CLUE, /* the value of the clue whose cells are the group */
    EXPR_EACH_CLUE,  /* the groups of a kind of clue */
    EXPR_AMOUNT, /* the count of `body`, or of each symbol, against `left`; or all, without one */
    EXPR_COMPARE,
    EXPR_IF, /* `condition`, then `left`, else `right` if there is one */
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_DIV,
    EXPR_MOD,
    EXPR_ABS,
    EXPR_ISQRT,
    EXPR_HEIGHT,
    EXPR_WIDTH,
    EXPR_VALUE,
    EXPR_SAME,
    EXPR_COUNT,
    EXPR_INCREASING,
    EXPR_CALL,        /* only parsed: a `let` with its `arguments` */
    EXPR_UNTIL,       /* only parsed: a name or a side in `move`, and what stops it in `body` */
    EXPR_CLUE,        /* the kind of clue `number`, as an operand */
    EXPR_LAYER,       /* the current cell's number in the further layer `number` */
    EXPR_LAYER_HOLDS, /* it holds that layer's `symbol` */
    EXPR_SHAPE,       /* written out in `name` */
    EXPR_AT,          /* `body` at the one cell of `move` */
    EXPR_COUNT_EACH,  /* of the groups in `move`, those that pass `body` */
    EXPR_OTHER,       /* `left`, of the second group */
    EXPR_SYMMETRIC,   /* about the clue in `left`, if there is one */
    EXPR_LINE,
    EXPR_LINES,
    EXPR_DIAGONAL, /* `line(rising)` if `number` is 1, or else `line(falling)` */
    EXPR_WAY,
    EXPR_STEP,
    EXPR_STEP_TO,     /* the side in `left` */
    EXPR_RAY_TO,      /* the same */
    EXPR_UNION,       /* of the moves `left` and `right` */
    EXPR_MOVE_WHERE,  /* the cells of `move` of which `condition` is true */
    EXPR_GROUP_WHERE, /* the same; `move` is the group */
    EXPR_AREA_MOVE,   /* `area(body by move)`, in which `move` may be null */
    EXPR_AREA_GROUP,
} ExprKind;

/* What an expression is, or what its place asks for. */
typedef enum {
    TYPE_ANY,
    TYPE_NUMBER,
    TYPE_CONDITION,
    TYPE_TARGET, /* only asked for: a condition, or a symbol's number */
    TYPE_VALUE,  /* only asked for: anything that can be compared; a clue's name is its value */
    TYPE_SIDE,
    TYPE_SHAPE,
    TYPE_FIXED_SHAPE,
    TYPE_REGION,
    TYPE_PIECE,
    TYPE_CLUE,
    TYPE_MOVE,
    TYPE_GROUP,
    TYPES
} ExprType;

/* What the value of a bound expression depends on. Levels are counted outwards: 1 is the current
 * cell, 2 is that of `centre`, and 0 is none. */
typedef struct {
    int cell_levels;
    int order_levels; /* the same, for a cell's place in the group that it is drawn from */
    bool on_group;
    bool on_for_names;
    bool on_grid;     /* even if on no one cell or group */
    bool on_other;    /* the second group of `each two`; it is then `on_group` too */
    bool heeds_order; /* of the cells of any group or move */
} Dependence;

/* What an amount counts. `of same` has a body as well. */
typedef enum { OF_BODY, OF_EACH, OF_SAME } Counted;

/* The keywords after which a symbol outranks a parameter. */
typedef enum { AFTER_OTHER, AFTER_OF, AFTER_AROUND, AFTER_CALL } After;

typedef enum { SLOT_CONDITION, SLOT_LEFT, SLOT_RIGHT, SLOT_BODY, SLOT_MOVE, SLOTS } Slot;

typedef VECTOR(const char *) Words;
typedef VECTOR(const struct Expr *) Exprs;

typedef struct Expr {
    ExprKind kind;
    ExprType type;
    Position position;
    const char *name;  /* as it was typed, if it is a word */
    long long number;  /* the value; or the index of a parameter, a `for` name or a kind of clue */
    Relation relation; /* compare, amount */
    Counted counted;   /* amount */
    After after;       /* name */
    bool opens_fact;   /* call */
    int symbol;        /* of a layer */
    union {
        Words unseen;    /* name: the very `text` of each statement that declares it in vain */
        Exprs arguments; /* call */
    };
    /* A fold runs over the cells of its `move`, or else of the statement's group. Its `body`, and
     * its `condition` after `where`, speak of each in turn. A ray's `body` follows `until`. */
    union {
        struct {
            const struct Expr *condition, *left, *right, *body, *move;
        };
        const struct Expr *operands[SLOTS];
    };
    int depth;
    int size; /* its nodes, with every `let` written out */
    Dependence depends;
    bool is_let;
} Expr;

/* Whether parameters, the size and the names of a `for` settle it. */
static inline bool is_known(const Expr *expr) {
    return expr->depends.cell_levels == 0 && !expr->depends.on_group && !expr->depends.on_grid;
}

static inline bool is_clue_value(const Expr *expr) {
    return expr->kind == EXPR_CELL_CLUE || expr->kind == EXPR_GROUP_CLUE;
}

/* Without any `where`. */
static inline const Expr *base_group(const Expr *group) {
    while (group->kind == EXPR_GROUP_WHERE)
        group = group->move;
    return group;
}

/* 1 if that operand speaks of a cell one level further in; -1 if further out. */
int shift_of(const Expr *expr, Slot slot);

/* A copy of `shape`, with the type, depth, size and dependence that follow from its word and its
 * operands. */
Expr *expr_new(Scope *scope, Expr shape);

#endif
