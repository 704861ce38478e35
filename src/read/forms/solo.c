/* Solo's IDs: Sudoku with boxes or a jigsaw's regions, and perhaps diagonals. */
#include "read/forms/game_id.h"
#include "read/meaning.h"
#include "read/scan.h"

static void decode_givens(ReadContext *context, Span text, Puzzle *puzzle) {
    const int side = puzzle->width, cell_count = puzzle_cell_count(puzzle);
    int cell = 0;
    while (text.length > 0) {
        long long number;
        const Span before = text;
        if (is_lower(text.bytes[0]) || text.bytes[0] == '_') {
            cell += text.bytes[0] == '_' ? 0 : text.bytes[0] - 'a' + 1;
            text = span_from(text, 1);
        } else if (!cut_number(&text, &number) || number < 1 || number > side) {
            REFUSE(context, "the ID's givens must be from 1 to %d, but go on with %s", side,
                   quoted(context->scope, before));
        } else if (cell++ < cell_count) {
            puzzle->givens[cell - 1] = (int)number - 1;
        }
    }
    if (cell != cell_count)
        REFUSE(context, "the ID is %s: it describes %d cells, and a %d×%d grid has %d",
               cell < cell_count ? "cut off" : "too long", cell, side, side, cell_count);
}

/* How many edges the text describes, of which the last is a dummy wall. */
static int decode_walls(Span text, int side, int open_for_z, Walls walls) {
    const int half = side * (side - 1);
    int edge = 0;
    for (int at = 0; at < text.length; at++) {
        const char letter = text.bytes[at];
        edge += letter == '_' ? 0 : letter == 'z' ? open_for_z : letter - 'a' + 1;
        if (letter == 'z' || edge++ >= 2 * half)
            continue;
        const int line = (edge - 1) % half / (side - 1), place = (edge - 1) % half % (side - 1);
        if (edge <= half)
            walls.right[line * side + place] = true;
        else
            walls.below[place * side + line] = true;
    }
    return edge;
}

static void read_jigsaw(ReadContext *context, Span text, Puzzle *puzzle) {
    const int side = puzzle->width, wanted = 2 * side * (side - 1) + 1;
    for (int at = 0; at < text.length; at++)
        if (!is_lower(text.bytes[at]) && text.bytes[at] != '_')
            REFUSE(context, "the ID's walls may hold only a-z and `_`, but go on with %s",
                   quoted(context->scope, span_from(text, at)));
    Walls walls = walls_new(context->scope, puzzle);
    const int edges = decode_walls(text, side, 26, walls);
    if (edges != wanted) {
        walls = walls_new(context->scope, puzzle);
        if (decode_walls(text, side, 25, walls) != wanted)
            REFUSE(context, "the ID is %s: its walls describe %d edges, and a %d×%d grid has %d",
                   edges < wanted ? "cut off" : "too long", max_int(0, edges - 1), side, side,
                   wanted - 1);
    }
    read_walls(context, walls, puzzle);
    require_region_count(context, puzzle, side);
}

/* Whether some rule keeps the symbols apart in just these cells: `count` of them, in runs of `run`
 * that start `step` apart. */
static bool is_all_different(const Model *model, int count, int run, int step) {
    FOR_EACH (const Constraint, constraint, model->constraints) {
        const Group *group = constraint->group;
        bool matches = constraint->amount && constraint->amount->symbol == EACH_SYMBOL &&
                       group->size == count &&
                       (constraint->amount->most <= 1 || constraint->amount->least >= 1);
        for (int i = 0; matches && i < count; i++)
            matches = group->cells[i] == i / run * step + i % run;
        if (matches)
            return true;
    }
    return false;
}

static bool has_boxes(const Model *model) {
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->amount && constraint->group->kind == GROUP_BOX &&
            constraint->amount->symbol == EACH_SYMBOL &&
            constraint->group->cells[constraint->group->size - 1] >= model->width &&
            constraint->group->size > 1 && constraint->group->cells[1] == 1)
            return true;
    return false;
}

static const char *fitting_rules(const GameId *id) {
    if (id->jigsaw)
        return id->diagonals ? "`use jigsaw` with `each main_diagonal: all different`" : "`jigsaw`";
    return id->diagonals ? "`sudoku-x`" : "`sudoku`";
}

static void judge_rules(ReadContext *context, const GameId *id, const Model *model) {
    const int side = model->width;
    const bool is_latin = id->first == 1 || id->second == 1;
    if (!is_all_different(model, side, side, 0) || !is_all_different(model, side, 1, side))
        refuse_rules(context, "Solo, with no repeats in a row or column", fitting_rules(id));
    if (!id->jigsaw &&
        (!is_all_different(model, side, (int)id->second, side) || (is_latin && has_boxes(model))))
        refuse_rules(
            context,
            format_string(context->scope, "Solo with boxes %lld high and %lld wide", id->first,
                          id->second),
            format_string(context->scope, "%s, with h=%lld", fitting_rules(id), id->first));
    if (side > 1 && id->diagonals != is_all_different(model, side, 1, side + 1))
        refuse_rules(context, id->diagonals ? "Solo with diagonals" : "Solo without diagonals",
                     fitting_rules(id));
}

Puzzle *read_solo(ReadContext *context, const GameId *id) {
    const long long side = id->first * (id->second ? id->second : 1);
    Puzzle *puzzle = reading_puzzle(context, side, side);
    if (!id->jigsaw)
        reading_imply(context, puzzle, "h", id->first);
    Span walls = id->description;
    decode_givens(context, id->jigsaw ? span_cut(&walls, ',') : id->description, puzzle);
    if (context->expectation->uses_regions != id->jigsaw)
        refuse_rules(context, id->jigsaw ? "Solo with a jigsaw's regions" : "Solo without regions",
                     fitting_rules(id));
    if (reading_outline(context, puzzle)->symbols.count != side)
        refuse_rules(context, format_string(context->scope, "Solo with %lld symbols", side),
                     fitting_rules(id));
    if (id->jigsaw)
        read_jigsaw(context, walls, puzzle);
    const Model *model = model_to_judge(context, id, puzzle);
    if (model)
        judge_rules(context, id, model);
    accept_game_id(context, id);
    return puzzle;
}
