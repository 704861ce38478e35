/* A set has the cells of just one dot, and is symmetric about it. The dots are a term of their own,
 * which the sets share: its constants give for each cell its dot, and for each dot how many cells
 * it has and the sums of their first and last rows and columns. */
#include "formula/drawn/drawn.h"

enum { NO_DOT = -1, SEVERAL_DOTS = -2, DOT_WORDS = 3 };

static const Operator dots_operator, symmetric_about;

static int dot_at(const Term *dots, int cell) {
    return (int)dots->constants[cell];
}

static const long long *dot_words(const Model *model, const Term *dots, int dot) {
    return dots->constants + model->cell_count + DOT_WORDS * dot;
}

/* NO_SITE if no set of that dot can have it. */
static int opposite_cell(const Model *model, const Term *dots, int dot, int cell) {
    const long long *words = dot_words(model, dots, dot);
    const int other =
        cell_at(&model->geometry, words[1] - cell / model->width, words[2] - cell % model->width);
    const bool is_free = other != NO_SITE && site_given(model, other) != HOLE &&
                         (dot_at(dots, other) == NO_DOT || dot_at(dots, other) == dot);
    return is_free ? other : NO_SITE;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const Term *dots = term->operands[1];
    SetExtent *extent = extent_of(evaluation, term->operands[0]);
    int dot = NO_DOT, held = 0;
    FOR_EACH (const int, cell, extent->cells) {
        if (dot_at(dots, *cell) == NO_DOT)
            continue;
        if (dot_at(dots, *cell) == SEVERAL_DOTS || (held++ > 0 && dot != dot_at(dots, *cell)))
            return (Range){0, 0};
        dot = dot_at(dots, *cell);
    }
    bool holds = dot != NO_DOT && held == dot_words(evaluation->model, dots, dot)[0];
    for (int i = 0; i < extent->cells.count && dot != NO_DOT; i++) {
        const int other = opposite_cell(evaluation->model, dots, dot, extent->cells.items[i]);
        if (other == NO_SITE)
            return (Range){0, 0};
        holds = holds && !extent->undecided && extent_has(evaluation, extent, other);
    }
    return (Range){holds, holds || extent->undecided};
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    (void)limit;
    const Ints cells = extent_of(evaluation, term->operands[0])->cells;
    PUSH(evaluation->scope, *faults,
         (Fault){NULL, "is not symmetric about a clue of its own", cells});
}

static bool is_demanded_at(Lowering *lowering, const Term *division, int cell, const Term *dots) {
    const Demands demands = demands_at(lowering, division, cell);
    FOR_EACH (const Requirement *, demand, demands)
        if ((*demand)->term->op == &symmetric_about && (*demand)->term->operands[1] == dots &&
            !(*demand)->is_denied)
            return true;
    return false;
}

static void require_at_dot(Lowering *lowering, DrawnSet set, const Term *dots, int guard) {
    const int dot = dot_at(dots, set.root), *members = members_of_set(lowering, set);
    for (int cell = 0; cell < lowering->model->cell_count; cell++) {
        const int other = opposite_cell(lowering->model, dots, dot, cell);
        if (dot_at(dots, cell) != NO_DOT)
            require_clause(lowering, guard,
                           LITERALS(dot_at(dots, cell) == dot ? members[cell] : -members[cell]));
        require_clause(lowering, guard,
                       LITERALS(-members[cell], other == NO_SITE ? FALSE_LITERAL : members[other]));
    }
}

/* Where the set of every dot must be symmetric, any other cell need only lie in one of those. */
static void require(Lowering *lowering, const Term *term, int guard) {
    const Term *dots = term->operands[1];
    const bool is_own =
        is_drawn_set(term->operands[0]) && !drawn_set_of(term->operands[0]).reaches_out;
    DrawnSet set = is_own ? drawn_set_of(term->operands[0]) : (DrawnSet){0};
    const int cell = set.root,
              count = (dots->constant_count - lowering->model->cell_count) / DOT_WORDS;
    int *roots = new_filled_ints(lowering->scope, count, NO_SITE);
    bool are_all_demanded = is_own && dot_at(dots, cell) != SEVERAL_DOTS;
    for (int other = 0; other < lowering->model->cell_count && are_all_demanded; other++)
        if (dot_at(dots, other) >= 0 && roots[dot_at(dots, other)] == NO_SITE) {
            roots[dot_at(dots, other)] = other;
            are_all_demanded = is_demanded_at(lowering, set.division, other, dots);
        } else {
            are_all_demanded = dot_at(dots, other) != SEVERAL_DOTS;
        }
    if (!are_all_demanded) {
        require_by_cuts(lowering, term, (Range){1, 1}, guard);
    } else if (dot_at(dots, cell) != NO_DOT && roots[dot_at(dots, cell)] == cell) {
        require_at_dot(lowering, set, dots, guard);
    } else {
        for (int dot = 0; dot < count; dot++) {
            set.root = roots[dot];
            roots[dot] = set.root == NO_SITE ? FALSE_LITERAL : members_of_set(lowering, set)[cell];
        }
        require_clause(lowering, guard, roots, count);
    }
    scope_release(lowering->scope, roots, (size_t)count * sizeof *roots);
}

static Range evaluate_dots(Evaluation *evaluation, const Term *term) {
    (void)term;
    return (Range){0, evaluation->model->cell_count + 1};
}

static const Operator dots_operator = {.name = "dots", .evaluate = evaluate_dots};
static const Operator symmetric_about = {.name = "symmetric about",
                                         .evaluate = evaluate,
                                         .find_faults = find_faults,
                                         .require = require,
                                         .is_opaque = true};

const Term *term_dots(Terms *terms, const Ints *dots, int count) {
    const Model *model = terms_model(terms);
    Scope *scope = scope_open(terms_scope(terms));
    const int size = model->cell_count + DOT_WORDS * count;
    long long *constants = NEW_ARRAY(scope, long long, size);
    for (int cell = 0; cell < model->cell_count; cell++)
        constants[cell] = NO_DOT;
    for (int dot = 0; dot < count; dot++) {
        const Box box = box_around(dots[dot], model->width);
        long long *words = constants + model->cell_count + DOT_WORDS * dot;
        FOR_EACH (const int, cell, dots[dot])
            constants[*cell] = constants[*cell] == NO_DOT ? dot : SEVERAL_DOTS;
        words[0] = dots[dot].count;
        words[1] = (long long)box.low.rows + box.high.rows;
        words[2] = (long long)box.low.columns + box.high.columns;
    }
    const Term *term = term_make(
        terms, (Term){.op = &dots_operator, .constant_count = size, .constants = constants});
    scope_close(scope);
    return term;
}

const Term *term_symmetric_about(Terms *terms, const Term *set, const Term *dots) {
    return term_make(terms, (Term){.op = &symmetric_about,
                                   .operand_count = 2,
                                   .operands = (const Term *[]){set, dots}});
}
