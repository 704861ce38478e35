/* Lists what a listed set can be: every choice among its open cells if those are few, or else those
 * of the size that a tally allows. */
#include "formula/drawn/drawn.h"

enum { MOST_FREE_CELLS = 9, MOST_SUBSETS = 60000, MOST_KEPT = 3000 };

typedef struct {
    Lowering *lowering;
    const Term *set;
    Demands demands;
    Ints open, literals; /* the undecided cells, and their conditions */
    Range sizes;         /* how many of those it has */
    SetExtent extent;
    Cases kept, refused;
} Chooser;

static bool has_few_subsets(const Chooser *chooser) {
    const int count = chooser->open.count;
    double subsets = 0, of_size = 1;
    for (int size = 0; size <= chooser->sizes.most && subsets <= MOST_SUBSETS; size++) {
        subsets += of_size;
        of_size = of_size * (count - size) / (size + 1);
    }
    return count <= MOST_FREE_CELLS || (chooser->sizes.most < count && subsets <= MOST_SUBSETS);
}

static void try_subset(Chooser *chooser) {
    Lowering *lowering = chooser->lowering;
    check_stop(lowering->scope);
    assume_extent(lowering, chooser->set, &chooser->extent);
    const bool passes = may_meet(lowering, chooser->demands);
    end_assumption(lowering);
    chooser->extent.has = NULL;
    if (!passes && chooser->open.count > MOST_FREE_CELLS)
        return;
    const Ints cells = chooser->extent.cells;
    const Case subset = {{COPY_ARRAY(lowering->scope, cells.items, cells.count), cells.count, 0},
                         0};
    Cases *cases = passes ? &chooser->kept : &chooser->refused;
    PUSH(lowering->scope, *cases, COPY_ARRAY(lowering->scope, &subset, 1));
}

static void choose_from(Chooser *chooser, int first, int size) {
    if (size >= chooser->sizes.least)
        try_subset(chooser);
    for (int next = first; next < chooser->open.count && size < chooser->sizes.most &&
                           chooser->kept.count <= MOST_KEPT;
         next++) {
        PUSH(chooser->lowering->scope, chooser->extent.cells, chooser->open.items[next]);
        choose_from(chooser, next + 1, size + 1);
        chooser->extent.cells.count--;
    }
}

static bool has_cell(const Case *subset, int cell) {
    FOR_EACH (const int, other, subset->cells)
        if (*other == cell)
            return true;
    return false;
}

int subset_literal(Lowering *lowering, const Term *set, Case *subset) {
    if (subset->literal)
        return subset->literal;
    int *literals = NEW_ARRAY(lowering->scope, int, set->operand_count);
    for (int i = 0; i < set->operand_count; i++)
        literals[i] = (has_cell(subset, (int)set->constants[i]) ? 1 : -1) *
                      lower_condition(lowering, set->operands[i]);
    subset->literal = define_and(lowering, literals, set->operand_count);
    scope_release(lowering->scope, literals, (size_t)set->operand_count * sizeof *literals);
    return subset->literal;
}

/* One of the kept subsets holds; and so does one that agrees with each literal. */
static void require_kept(const Chooser *chooser) {
    Lowering *lowering = chooser->lowering;
    int *literals = NEW_ARRAY(lowering->scope, int, chooser->kept.count);
    for (int i = -1; i < 2 * chooser->open.count; i++) {
        int count = 0;
        FOR_EACH (Case *, subset, chooser->kept)
            if (i < 0 || has_cell(*subset, chooser->open.items[i / 2]) == i % 2)
                literals[count++] = subset_literal(lowering, chooser->set, *subset);
        require_clause(lowering,
                       i < 0 ? TRUE_LITERAL : (i % 2 ? 1 : -1) * chooser->literals.items[i / 2],
                       literals, count);
    }
}

/* Where most subsets pass, it is cheaper to forbid the others one by one, as the tests will. */
const Cases *list_subsets(Lowering *lowering, const Term *set, Demands demands) {
    Scope *scope = lowering->scope;
    Chooser chooser = {lowering, set, .demands = demands};
    for (int i = 0; i < set->operand_count; i++) {
        const int literal = lower_condition(lowering, set->operands[i]);
        if (literal == TRUE_LITERAL)
            PUSH(scope, chooser.extent.cells, (int)set->constants[i]);
        if (!is_constant(literal)) {
            PUSH(scope, chooser.open, (int)set->constants[i]);
            PUSH(scope, chooser.literals, literal);
        }
    }
    chooser.sizes = stated_count(lowering, chooser.literals.items, chooser.literals.count);
    if (!has_few_subsets(&chooser))
        return NULL;
    choose_from(&chooser, 0, 0);
    if (chooser.kept.count > MOST_KEPT)
        return NULL;
    if (chooser.open.count > MOST_FREE_CELLS || chooser.refused.count > chooser.kept.count)
        require_kept(&chooser);
    else
        FOR_EACH (Case *, subset, chooser.refused)
            PUSH(scope, chooser.kept, *subset);
    return COPY_ARRAY(scope, &chooser.kept, 1);
}
