/* What the rules tell of a kind of clue, and so of the text that may stand for one. */
#include "formats/read/meaning.h"

#include "model/checker.h"
#include "solve/solve.h"

/* Most values can be met in so small a grid, which spares grounding the rules on a large one. */
enum { SMALL_SIDE = 3 };

enum { MOST_VIOLATIONS = 16 };

static bool has_value_of(const Expr *expr, int kind) {
    if (!expr || is_known(expr))
        return false;
    if (expr->kind == EXPR_GROUP_CLUE || expr->kind == EXPR_CELL_CLUE)
        return expr->number == kind;
    for (Slot slot = 0; slot < SLOTS; slot++)
        if (has_value_of(expr->operands[slot], kind))
            return true;
    return false;
}

bool reads_clue_value(const Rules *rules, int kind) {
    bool is_read = rules->clue_kinds.items[kind].is_list;
    FOR_EACH (const Statement *, statement, rules->constraints) {
        is_read |= has_value_of((*statement)->first, kind);
        is_read |= has_value_of((*statement)->second, kind);
        FOR_EACH (const Expr *, test, (*statement)->tests)
            is_read |= has_value_of(*test, kind);
        FOR_EACH (const Expr *, group, (*statement)->groups)
            is_read |= has_value_of(*group, kind);
        FOR_EACH (const Expr *, move, (*statement)->moves)
            is_read |= has_value_of(*move, kind);
    }
    return is_read;
}

/* The rules on a grid with one clue, in its middle or else its first place; or null. It is like the
 * puzzle if that is its size. */
static const Model *ground_lone_clue(Scope *scope, const ReadContext *context, const Puzzle *like,
                                     Offset sides, Clue clue, bool in_middle) {
    Puzzle *puzzle = puzzle_new(scope, sides.rows, sides.columns, like->position);
    if (puzzle->height == like->height && puzzle->width == like->width) {
        puzzle->settings = like->settings;
        if (like->regions)
            puzzle_set_regions(scope, puzzle, like->regions);
    }
    const ClueKind *kind = &context->rules->clue_kinds.items[clue.kind];
    clue.side = has_sides(kind) && sides.rows < sides.columns ? DIRECTION_LEFT : DIRECTION_UP;
    const Offset size = table_size(kind, sides.rows, sides.columns, clue.side);
    if (in_middle)
        clue.place = (size.rows - traits_of(kind)->rim) / 2 * size.columns +
                     (size.columns - traits_of(kind)->rim) / 2;
    if (traits_of(kind)->is_regional && (!puzzle->regions || puzzle->regions[clue.place] == HOLE))
        return NULL;
    PUSH(scope, puzzle->clues, clue);
    return try_ground(scope, context, puzzle);
}

static bool meets_its_clue(Scope *scope, const Model *model) {
    const Violations found = check_grid(scope, model, model_givens(scope, model), MOST_VIOLATIONS);
    FOR_EACH (const Violation, violation, found)
        if (violation->clue)
            return false;
    return true;
}

bool can_be_met(const ReadContext *context, const Puzzle *puzzle, int kind, long long value) {
    const ClueKind *declared = &context->rules->clue_kinds.items[kind];
    if (declared->is_pointing) /* what it can be depends on its place and its way */
        return value >= 0;
    const int side = min_int(SMALL_SIDE, max_int(puzzle->height, puzzle->width));
    const uint64_t bit = side == SMALL_SIDE && value >= 0 && value < 64 ? 1ULL << value : 0;
    if (context->input->met_values[kind] & bit)
        return true;
    Scope *scope = scope_open(context->scope);
    const Clue clue = {.kind = kind, .values = &value, .value_count = 1};
    const Model *model = ground_lone_clue(scope, context, puzzle, (Offset){side, side}, clue, true);
    bool is_met = model && meets_its_clue(scope, model);
    if (is_met)
        context->input->met_values[kind] |= bit;
    /* A distance may need the whole length of the grid. */
    for (int in_middle = 1; in_middle >= 0 && !is_met; in_middle--) {
        model = ground_lone_clue(scope, context, puzzle, (Offset){puzzle->height, puzzle->width},
                                 clue, in_middle);
        is_met = model ? meets_its_clue(scope, model) : in_middle && value >= 0;
    }
    scope_close(scope);
    return is_met;
}

bool is_sure_blank(const ReadContext *context, Span text) {
    const char *stated = context->expectation->blank;
    return text.length == 0 || span_is(text, ".") || (stated && span_is(text, stated));
}

static int count_entry(Spans entries, const char *text) {
    int count = 0;
    FOR_EACH (const Span, entry, entries)
        count += span_is(*entry, text);
    return count;
}

/* A large number is a blank only if it fills two cells of a grid; else it is rather a slip. */
static Span find_unmet_number(ReadContext *context, const Puzzle *puzzle, int kind, Spans entries) {
    const Rules *rules = context->rules;
    const bool is_mark = !reads_clue_value(rules, kind);
    long long largest = 0, number;
    FOR_EACH (const Span, entry, entries)
        if (span_integer(*entry, &number) && number > largest)
            largest = number;
    const long long values[] = {-1, 0, largest};
    const Placement placement = rules->clue_kinds.items[kind].placement;
    const bool may_be_large = !is_mark && placement != ON_SIDE && placement != ON_REGION;
    for (int i = 0; i < COUNT_OF(values) && !rules->clue_kinds.items[kind].is_list; i++) {
        const char *text = format_string(context->scope, "%lld", values[i]);
        const int count = count_entry(entries, text);
        const char *name = rules->clue_kinds.items[kind].name;
        if ((values[i] > 0 ? !may_be_large || count < 2 : count == 0) ||
            (!is_mark && can_be_met(context, puzzle, kind, values[i])))
            continue;
        /* We write such a clue in the very same way, and must not read that as another puzzle. */
        if (context->may_be_ours)
            REFUSE(context,
                   "`%s` may be a `%s` or the blank; give `--blank '%s'` if it is the blank, or "
                   "else `--blank .`",
                   text, name, text);
        reading_note(context, "`%s` was taken as a blank, since no `%s` can be that", text, name);
        return span_of(text);
    }
    return (Span){0};
}

/* The first of these marks that is among the entries, and fills no more than `most` of them. */
static Span find_mark(Spans entries, const char *marks, int most) {
    for (; *marks; marks++) {
        const int count = count_entry(entries, (const char[]){*marks, '\0'});
        if (count > 0 && count <= most)
            return (Span){marks, 1};
    }
    return (Span){0};
}

Span find_clue_blank(ReadContext *context, const Puzzle *puzzle, int kind, Spans entries) {
    if (context->expectation->blank)
        return span_of(context->expectation->blank);
    FOR_EACH (const Span, entry, entries)
        if (is_sure_blank(context, *entry))
            return span_of(".");
    Span blank = find_mark(entries, "_-", entries.count);
    if (!blank.bytes)
        blank = find_unmet_number(context, puzzle, kind, entries);
    /* A cross or a star that fills a grid of marks is the mark. */
    const bool is_mark = !reads_clue_value(context->rules, kind);
    return blank.bytes ? blank : find_mark(entries, "xX*", entries.count - is_mark);
}

void require_no_hidden_blank(ReadContext *context, const Puzzle *puzzle) {
    const char *blank = context->possible_blank;
    if (!blank || context->expectation->filled)
        return;
    Scope *scope = scope_open(context->scope);
    const Model *model = try_ground(scope, context, puzzle);
    if (model &&
        solve_model(scope, model, &(SolveOptions){.first_only = true}).verdict == VERDICT_NONE)
        REFUSE(context,
               "`%s` may be a clue or the blank, and as a clue it leaves no solution; give "
               "`--blank '%s'` if it is the blank, or else name that, as in `--blank .`",
               blank, blank);
    scope_close(scope);
}
