/* Whatever is written for the site is read back, and must be the same puzzle. That one test stands
 * for every limit of every codec and case. */
#include "formats/links/board.h"

#include "base/random.h"
#include "model/puzzle/walls.h"

#include <string.h>

static void require_same_regions(const Board *written, const Puzzle *read, const char *form) {
    Scope *scope = written->scope;
    const Puzzle *puzzle = written->puzzle;
    const int *pieces = puzzle->regions ? region_pieces(scope, puzzle) : NULL;
    for (int region = 0; pieces && region < puzzle->region_count; region++)
        if (pieces[region] > 1)
            fail(scope, STATUS_BAD_INPUT,
                 "%s cannot show split regions, and region %s is in %d pieces", form,
                 puzzle->labels[region], pieces[region]);
    if (puzzle->regions && puzzle->region_count != read->region_count)
        fail(scope, STATUS_BAD_INPUT, "%s cannot show these regions", form);
    for (int cell = 0; !written->is_solved && cell < puzzle_cell_count(puzzle); cell++)
        for (Direction side = DIRECTION_UP; side <= DIRECTION_RIGHT; side++)
            if (puzzle_has_wall(puzzle, cell, side) != puzzle_has_wall(read, cell, side))
                fail(scope, STATUS_BAD_INPUT, "%s cannot show the walls of %s", form,
                     cell_name(scope, puzzle->width, cell));
}

static void require_same_givens(const Board *written, const Model *read, const char *form) {
    const Model *model = written->model;
    for (int site = 0; site < model->site_count; site++) {
        const int own = site_given(model, site), other = site_given(read, site);
        if (own == other || (written->is_solved && own != HOLE && other != HOLE))
            continue;
        const char *name = site_name(written->scope, &model->geometry, site);
        if (other == HOLE)
            fail(written->scope, STATUS_BAD_INPUT,
                 "%s has black cells along the top and the left, but %s is otherwise", form, name);
        fail(written->scope, STATUS_BAD_INPUT, "%s cannot show %s, and %s is one", form,
             own == HOLE ? "holes" : "givens", name);
    }
}

static Word hash_clue(const Board *board, const Clue *clue) {
    const Offset spot = spot_of_clue(board, clue);
    const Word place[] = {(Word)clue->kind, (Word)spot.rows, (Word)spot.columns};
    Word hash =
        hash_add_span(hash_key(place, COUNT_OF(place)), span_of(clue_entry(board->scope, clue)));
    FOR_EACH (const int, cell, clue->cells)
        hash += hash_add(1, (Word)*cell);
    return hash;
}

/* Whether the site has it without a value just as it has none, beside the others of its case. */
static bool may_be_missing(const Board *board, const Clue *clue) {
    FOR_EACH (const LinkPart, part, board->link->body)
        FOR_EACH (const LinkCase, own, part->cases)
            for (int i = 0; part->places != AT_RUNS && i < own->count; i++)
                if (own->meanings[i].kind == MEANS_CLUE &&
                    own_kind(board, &own->meanings[i]) == clue->kind && strchr(own->pattern, 'M'))
                    return true;
    return false;
}

/* The first clue of one board that the other lacks. */
static const Clue *find_unmatched(const Board *board, const Board *other, bool spares_holes) {
    Table known = table_new(board->scope, 1, 0);
    table_intern(&known, &(Word){0});
    FOR_EACH (const Clue, clue, other->puzzle->clues)
        table_intern(&known, &(Word){hash_clue(other, clue)});
    FOR_EACH (const Clue, clue, board->puzzle->clues) {
        const bool is_on_hole = board->rules->clue_kinds.items[clue->kind].placement == ON_CELL &&
                                board->puzzle->givens[clue->place] == HOLE;
        const bool is_spared = clue->value_count == 0 && !has_way(clue) &&
                               ((spares_holes && is_on_hole) || may_be_missing(board, clue));
        if (!is_spared && table_find(&known, &(Word){hash_clue(board, clue)}) < 0)
            return clue;
    }
    return NULL;
}

static void require_same_clues(const Board *written, const Board *read, const char *form) {
    Scope *scope = written->scope;
    const Clue *lost = find_unmatched(written, read, true);
    const Clue *clue = lost ? lost : find_unmatched(read, written, false);
    if (!clue)
        return;
    const ClueKind *kind = &written->rules->clue_kinds.items[clue->kind];
    const Ints cells = clue_cells(scope, written->puzzle, kind, clue);
    const char *place = kind->placement == ON_GRID
                            ? "the grid"
                            : cell_name(scope, written->puzzle->width, cells.items[0]);
    if (lost)
        fail(scope, STATUS_BAD_INPUT, "%s cannot show the `%s` at %s", form, kind->name, place);
    fail(scope, STATUS_BAD_INPUT, "%s needs a clue for every %s, and there is no `%s` at %s", form,
         has_sides(kind)              ? "line"
         : kind->placement == ON_GRID ? "grid"
                                      : "run",
         kind->name, place);
}

void require_alike(const Board *written, const Board *read, const char *form) {
    const Model *model = read->outline(read->scope, read->rules, read->settings, read->puzzle);
    require_same_givens(written, model, form);
    require_same_regions(written, read->puzzle, form);
    require_same_clues(written, read, form);
    FOR_EACH (const Setting, parameter, written->model->parameters) {
        const Setting *again = settings_find(&model->parameters, parameter->name);
        if (!again || again->value != parameter->value)
            fail(written->scope, STATUS_BAD_INPUT,
                 "%s cannot state %s=%lld, without which this is another puzzle", form,
                 parameter->name, parameter->value);
    }
}
