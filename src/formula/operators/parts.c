/* The connected parts of a set have the sizes, or the shapes, of a list. The constants say which of
 * the two, how many entries are `?`, and then the others in ascending order. A shape is its number,
 * and after all of those come the cells of each. */
#include "formula/conflicts.h"
#include "formula/drawn/drawn.h"

#include <stdlib.h>

enum { HEAD = 3, TURNS = 8, MOST_STEPS = 400000 };

typedef struct {
    bool by_shape;
    int wild, count;
    const long long *entries, *cells;
} List;

static List list_of(const Term *term) {
    const long long *head = term->constants;
    return (List){head[0], (int)head[1], (int)head[2], head + HEAD, head + HEAD + head[2]};
}

static int ascending(const void *a, const void *b) {
    return (*(const long long *)a > *(const long long *)b) -
           (*(const long long *)a < *(const long long *)b);
}

static long long entry_of(Scope *scope, const Model *model, const List *list, Ints part) {
    return list->by_shape ? shape_number_of_cells(scope, part, model->width, true) : part.count;
}

static Range evaluate(Evaluation *evaluation, const Term *term) {
    const SetExtent *extent = extent_of(evaluation, term->operands[0]);
    if (extent->undecided)
        return (Range){0, 1};
    const List list = list_of(term);
    Scope *scope = scope_open(evaluation->scope);
    const Parts parts = parts_of(scope, &evaluation->model->geometry, extent->cells);
    long long *found = NEW_ARRAY(scope, long long, parts.count);
    for (int i = 0; i < parts.count; i++)
        found[i] = entry_of(scope, evaluation->model, &list, parts.items[i]);
    qsort(found, (size_t)parts.count, sizeof *found, ascending);
    int matched = 0;
    for (int i = 0; i < parts.count && matched < list.count; i++)
        matched += found[i] == list.entries[matched];
    scope_close(scope);
    const bool holds = matched == list.count && parts.count == list.count + list.wild;
    return (Range){holds, holds};
}

static void find_faults(Evaluation *evaluation, const Term *term, int limit, Faults *faults) {
    (void)limit;
    const Ints cells = extent_of(evaluation, term->operands[0])->cells;
    const Parts parts = parts_of(evaluation->scope, &evaluation->model->geometry, cells);
    Text text = text_new(evaluation->scope);
    text_add(&text, parts.count > 0 ? "comes to " : "comes to 0");
    for (int i = 0; i < parts.count; i++)
        text_format(&text, "%s%d", i > 0 ? "," : "", parts.items[i].count);
    PUSH(evaluation->scope, *faults,
         (Fault){NULL, list_of(term).by_shape ? "does not have the listed shapes" : text.bytes,
                 cells});
}

/* Lists every place where a part could lie. */
typedef struct {
    Lowering *lowering;
    Scope *scope;
    List list;
    int *literals; /* for each cell */
    bool *is_seen, *is_in;
    const Conflicts *conflicts; /* or null */
    Ints part, untried;
    int largest, steps;
    Parts places;
} Placer;

static void keep_part(Placer *placer) {
    PUSH(placer->scope, placer->places,
         (Ints){COPY_ARRAY(placer->scope, placer->part.items, placer->part.count),
                placer->part.count, 0});
}

static bool may_join(const Placer *placer, int cell) {
    FOR_EACH (const int, other, placer->part)
        if (placer->conflicts && in_conflict(placer->conflicts, cell, *other))
            return false;
    return true;
}

/* Redelmeier's method meets each connected set once, from its first cell. */
static void grow_part(Placer *placer, int next) {
    const int end = placer->untried.count;
    for (; next < end && placer->steps < MOST_STEPS; next++) {
        const int cell = placer->untried.items[next];
        check_stop_at(placer->scope, placer->steps++);
        if (!may_join(placer, cell))
            continue;
        PUSH(placer->scope, placer->part, cell);
        const long long size = placer->part.count;
        if (placer->list.wild > 0 || bsearch(&size, placer->list.entries,
                                             (size_t)placer->list.count, sizeof size, ascending))
            keep_part(placer);
        for (int side = 0; side < DIRECTIONS && size < placer->largest; side++) {
            const int other = cell_beside(&placer->lowering->model->geometry, cell, side);
            if (other > placer->part.items[0] && placer->literals[other] != FALSE_LITERAL &&
                !placer->is_seen[other]) {
                placer->is_seen[other] = true;
                PUSH(placer->scope, placer->untried, other);
            }
        }
        if (size < placer->largest)
            grow_part(placer, next + 1);
        while (placer->untried.count > end)
            placer->is_seen[placer->untried.items[--placer->untried.count]] = false;
        placer->part.count--;
    }
}

static void place_shape(Placer *placer, const long long *cells, int size, int turn) {
    const Model *model = placer->lowering->model;
    for (int origin = 0; origin < model->cell_count; origin++) {
        placer->part.count = 0;
        for (int i = 0; i < size && placer->part.count == i; i++) {
            const Offset step = turned_offset(
                (Offset){(int)(cells[2 * i] - cells[0]), (int)(cells[2 * i + 1] - cells[1])}, turn);
            const int cell = cell_at(&model->geometry, origin / model->width + step.rows,
                                     origin % model->width + step.columns);
            if (cell != NO_SITE && placer->literals[cell] != FALSE_LITERAL)
                PUSH(placer->scope, placer->part, cell);
        }
        check_stop_at(placer->scope, placer->steps++);
        if (placer->part.count == size &&
            parts_of(placer->scope, &model->geometry, placer->part).count == 1)
            keep_part(placer);
    }
}

/* False if there are too many. */
static bool list_places(Placer *placer, const Term *term) {
    const long long *end = term->constants + term->constant_count;
    if (placer->list.by_shape && placer->list.wild == 0) {
        for (const long long *shape = placer->list.cells; shape < end; shape += 1 + 2 * shape[0])
            for (int turn = 0; turn < TURNS; turn++)
                place_shape(placer, shape + 1, (int)shape[0], turn);
        return true;
    }
    for (int cell = 0; cell < placer->lowering->model->cell_count; cell++)
        if (placer->literals[cell] != FALSE_LITERAL) {
            placer->untried.count = 0;
            PUSH(placer->scope, placer->untried, cell);
            grow_part(placer, 0);
        }
    return placer->steps < MOST_STEPS;
}

/* It is a part if its cells are true, and those beside it are not. */
static int define_place(Placer *placer, Ints cells) {
    Ints *conditions = &placer->untried;
    conditions->count = 0;
    FOR_EACH (const int, cell, cells)
        placer->is_in[*cell] = true;
    FOR_EACH (const int, cell, cells) {
        PUSH(placer->scope, *conditions, placer->literals[*cell]);
        for (int side = 0; side < DIRECTIONS; side++) {
            const int other = cell_beside(&placer->lowering->model->geometry, *cell, side);
            if (other != NO_SITE && !placer->is_in[other])
                PUSH(placer->scope, *conditions, -placer->literals[other]);
        }
    }
    FOR_EACH (const int, cell, cells)
        placer->is_in[*cell] = false;
    return define_and(placer->lowering, conditions->items, conditions->count);
}

/* Every true cell lies in a listed part, and there are as many of each as the list has. */
static void require_places(Placer *placer, int guard) {
    Lowering *lowering = placer->lowering;
    const Model *model = lowering->model;
    const List *list = &placer->list;
    Ints *covering = NEW_ARRAY(placer->scope, Ints, model->cell_count), all = {0};
    Ints *of_entry = NEW_ARRAY(placer->scope, Ints, list->count);
    Table defined = table_new(placer->scope, 1, 0);
    FOR_EACH (Ints, place, placer->places) {
        sort_ints(place->items, place->count);
        const int literal = define_place(placer, *place);
        const Word key =
            literal == TRUE_LITERAL ? (Word)(-1 - place->items[0]) << 32 : (Word)literal;
        if (literal == FALSE_LITERAL || table_intern(&defined, &key) < all.count)
            continue;
        const long long entry = entry_of(placer->scope, model, list, *place);
        PUSH(placer->scope, all, literal);
        FOR_EACH (const int, cell, *place)
            PUSH(placer->scope, covering[*cell], literal);
        for (int i = 0; i < list->count; i++)
            if (list->entries[i] == entry)
                PUSH(placer->scope, of_entry[i], literal);
    }
    for (int cell = 0; cell < model->cell_count; cell++) {
        PUSH(placer->scope, covering[cell], -placer->literals[cell]);
        require_clause(lowering, guard, covering[cell].items, covering[cell].count);
    }
    for (int first = 0, end = 0; first < list->count; first = end) {
        while (end < list->count && list->entries[end] == list->entries[first])
            end++;
        require_count(lowering, guard, of_entry[first].items, of_entry[first].count,
                      (Range){end - first, end - first + list->wild});
    }
    if (list->wild > 0)
        require_count(lowering, guard, all.items, all.count,
                      (Range){list->count + list->wild, list->count + list->wild});
}

/* Of the symbol that all the conditions ask for, if they do. */
static const Conflicts *find_conflicts(const Placer *placer, const Term *set) {
    const Formula *formula = placer->lowering->formula;
    int symbol = UNDECIDED;
    for (int i = 0; i < set->operand_count; i++) {
        const int cell = (int)set->constants[i], literal = placer->literals[cell];
        for (int each = 0;
             symbol == UNDECIDED && !is_constant(literal) && each < formula->model->symbols.count;
             each++)
            symbol = literal == site_literal(formula, cell, each) ? each : symbol;
        if (!is_constant(literal) &&
            (symbol == UNDECIDED || literal != site_literal(formula, cell, symbol)))
            return NULL;
    }
    return symbol == UNDECIDED ? NULL
                               : conflicts_new(placer->scope, formula->model->cell_count,
                                               &formula->tallies, symbol);
}

static void require(Lowering *lowering, const Term *term, int guard) {
    const Term *set = term->operands[0];
    const int cell_count = lowering->model->cell_count;
    Scope *scope = scope_open(lowering->scope);
    Placer placer = {lowering,
                     scope,
                     list_of(term),
                     new_filled_ints(scope, cell_count, FALSE_LITERAL),
                     NEW_ARRAY(scope, bool, cell_count),
                     NEW_ARRAY(scope, bool, cell_count),
                     .largest = cell_count};
    if (!placer.list.by_shape && placer.list.wild == 0 &&
        (placer.list.count == 0 || placer.list.entries[placer.list.count - 1] < cell_count))
        placer.largest = placer.list.count ? (int)placer.list.entries[placer.list.count - 1] : 0;
    for (int i = 0; i < set->operand_count && is_listed_set(set); i++)
        placer.literals[set->constants[i]] = lower_condition(lowering, set->operands[i]);
    placer.conflicts = is_listed_set(set) ? find_conflicts(&placer, set) : NULL;
    if (is_listed_set(set) && list_places(&placer, term))
        require_places(&placer, guard);
    else
        require_by_cuts(lowering, term, (Range){1, 1}, guard);
    scope_close(scope);
}

static const Operator parts = {.name = "parts",
                               .evaluate = evaluate,
                               .find_faults = find_faults,
                               .image = image_in_place,
                               .require = require,
                               .is_opaque = true};

const Term *term_parts(Terms *terms, const Term *set, const Clue *clue, bool by_shape) {
    Scope *scope = scope_open(terms_scope(terms));
    VECTOR(long long) constants = {0};
    const int count = clue->value_count == 1 && clue->values[0] == 0 ? 0 : clue->value_count;
    for (int i = 0; i < HEAD; i++)
        PUSH(scope, constants, i == 0 && by_shape);
    for (int i = 0; i < count; i++)
        if (clue->values[i] != ANY_ENTRY)
            PUSH(scope, constants,
                 by_shape ? shape_number(clue->shapes[i].items, clue->shapes[i].count, true)
                          : clue->values[i]);
    constants.items[2] = constants.count - HEAD;
    constants.items[1] = count - constants.items[2];
    qsort(constants.items + HEAD, (size_t)constants.items[2], sizeof(long long), ascending);
    for (int i = 0; i < count && by_shape; i++) {
        if (clue->values[i] != ANY_ENTRY)
            PUSH(scope, constants, clue->shapes[i].count);
        FOR_EACH (const Offset, cell, clue->shapes[i]) {
            PUSH(scope, constants, cell->rows);
            PUSH(scope, constants, cell->columns);
        }
    }
    const Term *term =
        term_make(terms, (Term){.op = &parts, 1, constants.count, &set, constants.items});
    scope_close(scope);
    return term;
}

bool is_parts(const Term *term) {
    return term->op == &parts;
}
