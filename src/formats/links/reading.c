/* Codes to a puzzle. */
#include "formats/links/board.h"

#include "base/unicode.h"
#include "model/puzzle/walls.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Span values[MOST_MEANINGS]; /* one for each meaning; empty if it has none, or an unknown one */
    Offset way;
} Match;

static Span cut_value(Span *code, char letter) {
    Span value = {code->bytes, 0};
    if (letter == 'P' && code->length > 0 && code->bytes[0] == '0')
        return (Span){0};
    if ((letter == 'M' && span_skip(code, "-1")) ||
        (strchr("QM", letter) && (span_skip(code, "-2") || span_skip(code, "-"))))
        return value;
    for (; code->length > 0 && code->bytes[0] >= '0' && code->bytes[0] <= '9'; value.length++)
        *code = span_from(*code, 1);
    return value.length > 0 ? value : (Span){0};
}

static bool match_code(const LinkCase *own, Span code, Match *match) {
    *match = (Match){0};
    int next = first_with_value(own);
    for (const char *at = own->pattern; *at; at++) {
        if (*at == 'D') {
            const int digit = cut_digits(&code, 1, DIRECTIONS + 1);
            if (digit < 0)
                return false;
            match->way = way_of_digit(digit);
        } else if (strchr(VALUE_LETTERS, *at)) {
            const Span value = *at == 'L' ? span_cut(&code, '\0') : cut_value(&code, *at);
            if (!value.bytes)
                return false;
            if (next++ >= 0)
                match->values[next - 1] = value;
        } else if (!span_skip(&code, (char[]){*at, '\0'})) {
            return false;
        }
    }
    return code.length == 0;
}

_Noreturn static void refuse_code(const Board *board, Offset spot, const char *code) {
    Scope *scope = board->scope;
    const Puzzle *puzzle = board->puzzle;
    const int row = max_int(0, min_int(spot.rows / 2, puzzle->height - 1));
    const int column = max_int(0, min_int(spot.columns / 2, puzzle->width - 1));
    const Span shown = {code, min_int((int)strlen(code), 20)};
    fail_at(scope, board->position, "the %s has `%s` %s %s, which the rules `%s` cannot express",
            board->is_saved ? "file" : "link",
            span_is(shown, "-") ? "?" : printable_string(scope, shown),
            cell_at_spot(board, spot) == NO_SITE ? "beside" : "at",
            cell_name(scope, puzzle->width, row * puzzle->width + column), board->rules->name);
}

static bool read_clue(Board *board, const Meaning *meaning, Offset spot, Span value, Offset way) {
    const int index = own_kind(board, meaning);
    const ClueKind *kind = &board->rules->clue_kinds.items[index];
    ClueAtDepth found;
    clue_at_spot(board, index, spot, &found);
    if (kind->is_list && value.bytes) {
        char *list = value.length > 1 || (value.length > 0 && value.bytes[0] != '-')
                         ? span_string(board->scope, value)
                         : span_string(board->scope, span_of("?,"));
        for (char *unknown; (unknown = strchr(list, '-'));)
            *unknown = '?';
        value = span_of(list);
    } else if (kind->is_list) {
        value = span_of("0");
    }
    if (value.length > 0 && !read_entry(board->scope, kind, value, &found.clue))
        return false;
    if (kind->is_pointing)
        found.clue.way = meaning->ways ? way_of_meaning(meaning) : way;
    const Ints cells = found.clue.cells;
    if (meaning->ways >> WAY_BACKWARD & 1 && cells.count == 2) {
        cells.items[0] = cells.items[1];
        cells.items[1] = found.clue.place;
        found.clue.place = cells.items[0];
    }
    if (kind->placement == ON_CELL)
        board->has_clue[found.clue.place] = true;
    PUSH(board->scope, board->found, found);
    return true;
}

/* False if a line would leave the grid, or two pipes disagree. */
static bool read_edge(Board *board, const Meaning *meaning, Offset spot, int way, int content) {
    const int site = site_at_spot(board, meaning->kind, spot, way);
    if (site == NO_SITE)
        return content == 0 || meaning->kind == MEANS_BORDER;
    const int known = puzzle_given(board->puzzle, site);
    if (known == UNDECIDED)
        puzzle_give(board->scope, board->puzzle, &board->geometry, site, content);
    return known == UNDECIDED || known == content || meaning->kind != MEANS_PIPE;
}

static bool read_edges(Board *board, const Meaning *meaning, Offset spot) {
    const bool is_pipe = meaning->kind == MEANS_PIPE;
    bool fits =
        meaning->ways || is_pipe || read_edge(board, meaning, spot, NO_WAY, meaning->number);
    for (int way = 0; way <= WAY_RISING; way++) {
        const bool is_named = meaning->ways >> way & 1;
        if (is_named || (is_pipe && way < DIRECTIONS))
            fits &= read_edge(board, meaning, spot, way, is_pipe ? is_named : meaning->number);
    }
    return fits;
}

static bool read_meaning(Board *board, const Meaning *meaning, Offset spot, Span value,
                         Offset way) {
    long long number = meaning->number;
    if ((meaning->kind == MEANS_SETTING || meaning->kind == MEANS_ANY_MARK) &&
        (!span_integer(value, &number) || number > INT_MAX))
        return false;
    switch (meaning->kind) {
    case MEANS_CLUE:
        return read_clue(board, meaning, spot, value, way);
    case MEANS_SETTING:
        PUSH(board->scope, board->puzzle->settings, (Setting){meaning->name, number, true});
        return true;
    case MEANS_SYMBOL:
    case MEANS_ANY_MARK:
        PUSH(board->scope, board->symbols, (Pair){cell_at_spot(board, spot), (int)number});
        return true;
    case MEANS_HOLE:
        board->puzzle->givens[cell_at_spot(board, spot)] = HOLE;
        return true;
    case MEANS_WALL:
    case MEANS_OUTLINE:
        board->minds_inner_walls |= meaning->kind == MEANS_WALL;
        if (wall_at_spot(board, spot))
            *wall_at_spot(board, spot) = true;
        return true;
    case MEANS_LINE:
    case MEANS_BORDER:
    case MEANS_PIPE:
        return read_edges(board, meaning, spot);
    default:
        return true;
    }
}

/* Where several values may be missing and all are, the first clue is there without one. */
static bool read_case(Board *board, const LinkCase *own, Offset spot, const Match *match) {
    const int optional = count_in_pattern(own, "M"), first = max_int(0, first_with_value(own));
    bool has_value = optional < 2, is_read = true;
    for (int i = first; i < own->count; i++)
        has_value |= match->values[i].length > 0;
    for (int i = 0; i < own->count; i++)
        if (!optional || i < first || match->values[i].length > 0 || (i == first && !has_value))
            is_read &= read_meaning(board, &own->meanings[i], spot, match->values[i], match->way);
    return is_read;
}

/* A case that spells the code out comes before one with a value. */
void read_code(Board *board, const LinkPart *part, Offset spot, const char *code,
               const char *blank) {
    const int cell = cell_at_spot(board, spot);
    if (part->is_implied && cell != NO_SITE && board->has_clue[cell])
        return;
    const bool is_blank = strcmp(code, blank) == 0;
    for (int has_values = 0; has_values <= (!is_blank || *blank != '.'); has_values++)
        FOR_EACH (const LinkCase, own, part->cases) {
            Match match;
            if (has_values ? !match_code(own, span_of(code), &match)
                           : strcmp(own->pattern, code) != 0)
                continue;
            if (!case_fits(board, part, own, spot))
                continue;
            if (!read_case(board, own, spot, has_values ? &match : &(Match){0}))
                refuse_code(board, spot, code);
            return;
        }
    if (!is_blank)
        refuse_code(board, spot, code);
}

/* ---- The puzzle as a whole ---- */

static void keep_inner_wall(Board *board, int cell, int other, bool is_level) {
    Puzzle *puzzle = board->puzzle;
    if (puzzle->givens[cell] == HOLE ||
        (puzzle->regions && puzzle->regions[cell] != puzzle->regions[other]))
        return;
    if (!board->rules->reads_walls)
        fail_at(board->scope, puzzle->position,
                "the puzzle has a wall within a room, at %s, which the rules `%s` cannot express",
                cell_name(board->scope, puzzle->width, cell), board->rules->name);
    if (!puzzle->walls.right)
        puzzle->walls = walls_new(board->scope, puzzle);
    (is_level ? puzzle->walls.below : puzzle->walls.right)[cell] = true;
}

/* On the site too, a hole parts one room from another. */
static void make_regions(Board *board) {
    Puzzle *puzzle = board->puzzle;
    const int count = puzzle_cell_count(puzzle), width = puzzle->width;
    const Walls walls = board->walls;
    for (int cell = 0; cell < count; cell++) {
        const bool is_hole = puzzle->givens[cell] == HOLE;
        walls.right[cell] |= (cell + 1) % width && (is_hole || puzzle->givens[cell + 1] == HOLE);
        walls.below[cell] |=
            cell + width < count && (is_hole || puzzle->givens[cell + width] == HOLE);
    }
    int *areas = enclosed_areas(board->scope, puzzle, walls);
    for (int cell = 0; cell < count; cell++)
        areas[cell] = puzzle->givens[cell] == HOLE ? HOLE : areas[cell];
    puzzle_set_regions(board->scope, puzzle, areas);
    if (board->stated_regions > 0 && board->stated_regions != puzzle->region_count)
        fail_at(board->scope, puzzle->position, "the file says %lld regions, but its grid has %d",
                board->stated_regions, puzzle->region_count);
    for (int cell = 0; board->minds_inner_walls && cell < count; cell++) {
        if (walls.right[cell])
            keep_inner_wall(board, cell, cell + 1, false);
        if (walls.below[cell])
            keep_inner_wall(board, cell, cell + width, true);
    }
}

static void require_region_size(const Board *board, const char *size) {
    const Puzzle *puzzle = board->puzzle;
    int *sizes = NEW_ARRAY(board->scope, int, puzzle->region_count);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        if (puzzle->regions[cell] != HOLE)
            sizes[puzzle->regions[cell]]++;
    for (int region = 0; region < puzzle->region_count; region++)
        if (strcmp(format_string(board->scope, "%d", sizes[region]), size) != 0)
            fail_at(board->scope, puzzle->position,
                    "the site has these rules only for regions of %s cells, and region %s has %d",
                    size, puzzle->labels[region], sizes[region]);
}

static bool has_walls(const LinkPart *part) {
    FOR_EACH (const LinkCase, own, part->cases)
        if (own->meanings[0].kind == MEANS_WALL || own->meanings[0].kind == MEANS_OUTLINE)
            return true;
    return false;
}

/* As a puzzle file has them; the numbers of a list from the outside in. */
static int compare_found(const void *first, const void *second) {
    const ClueAtDepth *a = first, *b = second;
    const int order[] = {a->clue.kind - b->clue.kind, (int)a->clue.side - (int)b->clue.side,
                         a->clue.place - b->clue.place, b->depth - a->depth,
                         a->clue.cells.count - b->clue.cells.count};
    for (int i = 0; i < COUNT_OF(order); i++)
        if (order[i] != 0)
            return order[i];
    return a->clue.cells.count > 1 ? a->clue.cells.items[1] - b->clue.cells.items[1]
                                   : (a->clue.position.line > b->clue.position.line) -
                                         (a->clue.position.line < b->clue.position.line);
}

static bool share_place(const Clue *a, const Clue *b) {
    return a->kind == b->kind && a->side == b->side && a->place == b->place && a->cells.count == 0;
}

/* Among other numbers, a 0 is an empty place. */
static Clue joined_list(Scope *scope, const ClueAtDepth *first, const ClueAtDepth *end) {
    Clue list = first->clue;
    long long *values = NEW_ARRAY(scope, long long, end - first);
    int count = 0;
    for (; first < end; first++)
        if (first->clue.value_count > 0 && first->clue.values[0] != 0)
            values[count++] = first->clue.values[0];
    list.values = values;
    list.value_count = max_int(1, count);
    return list;
}

/* Of two in one place, the setter's comes first, and the player's number is left out. */
static void add_clues(Board *board) {
    const ClueKinds kinds = board->rules->clue_kinds;
    ClueAtDepth *found = board->found.items;
    if (!found)
        return;
    qsort(found, (size_t)board->found.count, sizeof *found, compare_found);
    ClueList list = {.kind_index = -1};
    for (const ClueAtDepth *end = found + board->found.count, *next; found < end;
         found += next - found) {
        const ClueKind *kind = &kinds.items[found->clue.kind];
        for (next = found + 1; next < end && share_place(&found->clue, &next->clue);)
            next++;
        if (list.kind_index != found->clue.kind)
            list = clue_list_new(board->scope, board->puzzle, kinds, found->clue.kind);
        clue_list_add(&list, kind->is_list && has_sides(kind)
                                 ? joined_list(board->scope, found, next)
                                 : found->clue);
    }
}

/* The site lets a border stand beside a hole, where it says nothing. */
static void check_edges(const Board *board, const Model *outline) {
    Puzzle *puzzle = board->puzzle;
    const Geometry *geometry = &outline->geometry;
    if (outline->site_count != count_sites(&board->geometry))
        fail_at(board->scope, puzzle->position, "the site has no lines like those of these rules");
    for (int site = outline->cell_count; site < outline->site_count; site++) {
        if (puzzle_given(puzzle, site) >= site_symbol_count(geometry, site))
            fail_at(board->scope, puzzle->position,
                    "%s is a double line, which the rules `%s` lack",
                    site_name(board->scope, geometry, site), board->rules->name);
        if (site_given(outline, site) == HOLE &&
            (puzzle_given(puzzle, site) == 0 || site_layer(geometry, site)->kind == LAYER_BORDERS))
            puzzle_give(board->scope, puzzle, geometry, site, UNDECIDED);
    }
}

static void add_symbols(Board *board, Symbols symbols) {
    Puzzle *puzzle = board->puzzle;
    const int least = symbols.names ? 0 : symbols.first_number;
    FOR_EACH (const Pair, mark, board->symbols) {
        if (puzzle->givens[mark->first] != UNDECIDED)
            continue;
        if (mark->second < least || mark->second - (long long)least >= symbols.count)
            fail_at(board->scope, puzzle->position, "the %s gives %d at %s; the symbols are %d..%d",
                    board->is_saved ? "file" : "link", mark->second,
                    cell_name(board->scope, puzzle->width, mark->first), least,
                    least + symbols.count - 1);
        puzzle->givens[mark->first] = mark->second - least;
    }
}

void finish_puzzle(Board *board) {
    FOR_EACH (const LinkPart, part, board->link->body) {
        if (part->places == AT_RUNS)
            settle_runs(board, part);
        if (has_walls(part))
            make_regions(board);
        if (has_walls(part) && part->text)
            require_region_size(board, part->text);
    }
    add_clues(board);
    if (board->symbols.count == 0 && !board->puzzle->edges)
        return;
    const Model *outline =
        board->outline(board->scope, board->rules, board->settings, board->puzzle);
    add_symbols(board, outline->symbols);
    if (board->puzzle->edges)
        check_edges(board, outline);
}
