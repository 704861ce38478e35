/* A puzzle to codes. A spot gets the first case that is true of it. Nothing here minds what no case
 * can say: likeness.c finds that afterwards. */
#include "formats/links/board.h"

#include "model/puzzle/walls.h"

#include <string.h>

static Word key_of(int kind, Offset spot) {
    return (Word)kind << 32 | (Word)(spot.rows + 1) << 16 | (Word)(spot.columns + 1);
}

static bool is_total(const Board *board, int kind) {
    FOR_EACH (const LinkPart, part, board->link->body)
        FOR_EACH (const LinkCase, own, part->cases)
            if (part->places == AT_TOTALS && own->meanings[0].kind == MEANS_CLUE &&
                own_kind(board, &own->meanings[0]) == kind)
                return true;
    return false;
}

static bool is_far(const Clue *clue) {
    return clue->side == DIRECTION_DOWN || clue->side == DIRECTION_RIGHT;
}

static bool index_clue(Board *board, const Clue *clue, int index) {
    const Word key = key_of(clue->kind, spot_of_clue(board, clue));
    Word *known = table_insert(&board->clues, &key, 1, 1);
    const bool is_new = *known == 0;
    *known = is_new ? (Word)index + 1 : *known;
    return is_new;
}

/* Moves each to where the site has it: a region's first cell, or the near end of its line. */
static void index_clues(Board *board) {
    Puzzle *puzzle = board->puzzle;
    Clue *clues = COPY_ARRAY(board->scope, puzzle->clues.items, puzzle->clues.count);
    puzzle->clues.items = clues;
    int *firsts = NEW_ARRAY(board->scope, int, puzzle->region_count);
    for (int cell = puzzle_cell_count(puzzle) - 1; puzzle->regions && cell >= 0; cell--)
        if (puzzle->regions[cell] != HOLE)
            firsts[puzzle->regions[cell]] = cell;
    board->clues = table_new(board->scope, 1, 1);
    for (int i = 0; i < puzzle->clues.count; i++) {
        if (puzzle->regions && board->rules->clue_kinds.items[clues[i].kind].placement == ON_REGION)
            clues[i].place = firsts[puzzle->regions[clues[i].place]];
        index_clue(board, &clues[i], i);
    }
    for (int i = 0; i < puzzle->clues.count; i++) {
        Clue near = clues[i];
        near.side = near.side == DIRECTION_DOWN ? DIRECTION_UP : DIRECTION_LEFT;
        if (is_far(&clues[i]) && is_total(board, near.kind) && index_clue(board, &near, i))
            clues[i] = near;
    }
}

void begin_spelling(Board *board, const Model *model, const int *grid, bool is_solved) {
    const Puzzle *puzzle = board->puzzle;
    board->model = model;
    board->grid = grid;
    board->is_solved = is_solved;
    board->shown = NEW_ARRAY(board->scope, bool, model->site_count);
    if (puzzle->regions)
        board->walls = walls_of_regions(board->scope, puzzle);
    for (int cell = 0; puzzle->walls.right && cell < model->cell_count; cell++) {
        board->walls.right[cell] |= puzzle->walls.right[cell];
        board->walls.below[cell] |= puzzle->walls.below[cell];
    }
    index_clues(board);
}

/* What one meaning finds at a spot. */
typedef struct {
    bool holds;
    int site;
    const Clue *clue; /* its values are those at the spot */
} Finding;

static const Clue *clue_of_number(Scope *scope, long long number) {
    return COPY_ARRAY(scope, (&(Clue){.values = COPY_ARRAY(scope, &number, 1), .value_count = 1}),
                      1);
}

static bool is_same_way(Offset a, Offset b) {
    return a.rows == b.rows && a.columns == b.columns;
}

static const Clue *find_clue(const Board *board, const Meaning *meaning, Offset spot) {
    ClueAtDepth here;
    clue_at_spot(board, own_kind(board, meaning), spot, &here);
    const Word key = key_of(here.clue.kind, spot_of_clue(board, &here.clue));
    const int index = board->clues.count > 0 ? table_find(&board->clues, &key) : -1;
    if (index < 0)
        return NULL;
    const Clue *clue = &board->puzzle->clues.items[*table_value(&board->clues, (size_t)index) - 1];
    const ClueKind *kind = &board->rules->clue_kinds.items[clue->kind];
    if (kind->is_list && has_sides(kind))
        return here.depth < clue->value_count
                   ? clue_of_number(board->scope, clue->values[clue->value_count - 1 - here.depth])
                   : NULL;
    const bool is_backward = clue->cells.count == 2 && clue->cells.items[0] > clue->cells.items[1];
    return meaning->ways >> (is_backward ? WAY_FORWARD : WAY_BACKWARD) & 1 ? NULL : clue;
}

static bool is_beside_one_hole(const Board *board, int site) {
    const Pair cells = edge_cells(&board->model->geometry, site);
    return (board->puzzle->givens[cells.first] == HOLE) !=
           (board->puzzle->givens[cells.second] == HOLE);
}

/* A solved board needs no crosses where there is no line, but may need borders around its holes. */
static int content_at(const Board *board, const Meaning *meaning, int site) {
    if (site == NO_SITE)
        return UNDECIDED;
    const int given = site_given(board->model, site);
    if (meaning->is_given || meaning->kind == MEANS_PIPE)
        return given;
    if (given == HOLE && meaning->kind == MEANS_BORDER)
        return board->is_solved && is_beside_one_hole(board, site) ? 1 : HOLE;
    const bool is_needless =
        board->is_solved && site >= board->model->cell_count && board->grid[site] == 0;
    return board->shown[site] || is_needless ? UNDECIDED : board->grid[site];
}

static bool has_lines(const Board *board, const Meaning *meaning, Offset spot) {
    const bool is_pipe = meaning->kind == MEANS_PIPE;
    for (int way = 0; way <= WAY_RISING; way++) {
        const int content =
            content_at(board, meaning, site_at_spot(board, meaning->kind, spot, way));
        const bool is_absent = site_at_spot(board, meaning->kind, spot, way) == NO_SITE;
        if (meaning->ways >> way & 1 ? content != (is_pipe ? 1 : meaning->number)
                                     : is_pipe && !is_absent && content != 0 && content != HOLE)
            return false;
    }
    return true;
}

static Finding find_symbol(const Board *board, const Meaning *meaning, int cell) {
    const Symbols *symbols = &board->model->symbols;
    const int symbol = content_at(board, meaning, cell);
    const long long number = symbol + (symbols->names ? 0LL : symbols->first_number);
    if (symbol < 0 || (meaning->kind == MEANS_SYMBOL && number != meaning->number))
        return (Finding){.site = NO_SITE};
    return (Finding){true, cell, clue_of_number(board->scope, number)};
}

/* A file that borrows the link may have its number of stars under another name, or under none. */
static Finding find_setting(const Board *board, const Meaning *meaning) {
    const Setting *setting = settings_find(&board->model->parameters, meaning->name);
    const int stars = board->kinds ? star_count(board->scope, board->model) : 0;
    return (Finding){stars || setting, NO_SITE,
                     clue_of_number(board->scope, stars || !setting ? stars : setting->value)};
}

static Finding find_meaning(const Board *board, const Meaning *meaning, Offset spot) {
    Finding finding = {.holds = meaning->kind == MEANS_BLANK, .site = NO_SITE};
    switch (meaning->kind) {
    case MEANS_CLUE:
        finding.clue = find_clue(board, meaning, spot);
        finding.holds = finding.clue != NULL;
        break;
    case MEANS_SETTING:
        return find_setting(board, meaning);
    case MEANS_SYMBOL:
    case MEANS_ANY_MARK:
        return find_symbol(board, meaning, cell_at_spot(board, spot));
    case MEANS_HOLE:
        finding.holds = board->puzzle->givens[cell_at_spot(board, spot)] == HOLE;
        break;
    case MEANS_WALL:
    case MEANS_OUTLINE:
        finding.holds = !wall_at_spot(board, spot) || *wall_at_spot(board, spot);
        break;
    case MEANS_LINE:
    case MEANS_BORDER:
    case MEANS_PIPE:
        finding.site = meaning->ways ? NO_SITE : site_at_spot(board, meaning->kind, spot, NO_WAY);
        finding.holds = meaning->ways ? has_lines(board, meaning, spot)
                                      : content_at(board, meaning, finding.site) == meaning->number;
        break;
    default:
        break;
    }
    return finding;
}

static bool spell_value(Text *code, char letter, const Clue *clue, bool is_outside) {
    if (letter == 'L' && clue) {
        const char *list = clue_values(code->scope, clue);
        for (const char *at = strcmp(list, "?,") == 0 ? "?" : list; *at; at++)
            text_add_char(code, (char)(*at == '?' ? '-' : *at));
        return *list;
    }
    if (clue && clue->value_count > 0 && clue->values[0] != ANY_ENTRY) {
        text_add_integer(code, clue->values[0]);
        return clue->values[0] >= (letter == 'P');
    }
    text_add(code, letter == 'M' ? "-1" : is_outside ? "-2" : "-");
    return letter == 'Q' || letter == 'M';
}

/* Whether a clue that the pattern has no value for is as bare as reading would make it. */
static bool is_bare(const Board *board, const Clue *clue) {
    return board->rules->clue_kinds.items[clue->kind].is_list
               ? clue->value_count == 1 && clue->values[0] == 0
               : clue->value_count == 0;
}

static bool case_holds(const Board *board, const LinkCase *own, Offset spot, Finding *findings) {
    const int optional = count_in_pattern(own, "M"), first = first_with_value(own);
    bool has_some = optional == 1;
    for (int i = 0; i < own->count; i++) {
        const Meaning *meaning = &own->meanings[i];
        findings[i] = find_meaning(board, meaning, spot);
        has_some |= findings[i].holds;
        if (!findings[i].holds && (!optional || i < first))
            return false;
        const Clue *clue = meaning->kind == MEANS_CLUE ? findings[i].clue : NULL;
        if (clue && i < first && !is_bare(board, clue))
            return false;
        if (clue && !strchr(own->pattern, 'D') && !is_same_way(clue->way, way_of_meaning(meaning)))
            return false;
    }
    return has_some && first >= 0;
}

/* Null if the case is not true there. */
static const char *spell_case(Board *board, const LinkCase *own, Offset spot) {
    Finding findings[MOST_MEANINGS] = {0};
    if (!case_holds(board, own, spot, findings))
        return NULL;
    Text code = text_new(board->scope);
    const Clue *pointer = findings[own->count - 1].clue;
    int next = first_with_value(own), digit = DIRECTIONS;
    while (digit > 0 && !(pointer && is_same_way(pointer->way, way_of_digit(digit))))
        digit--;
    for (const char *at = own->pattern; *at; at++)
        if (!strchr(VALUE_LETTERS, *at))
            text_add_char(&code, (char)(*at == 'D' ? '0' + digit : *at));
        else if (!spell_value(&code, *at, findings[next++].clue, is_outside(board, spot)))
            return NULL;
    for (int i = 0; i < own->count; i++)
        if (own->meanings[i].is_given && findings[i].site != NO_SITE)
            board->shown[findings[i].site] = true;
    return code.bytes;
}

const char *spell_code(Board *board, const LinkPart *part, Offset spot, const char *blank) {
    FOR_EACH (const LinkCase, own, part->cases) {
        const char *code = case_fits(board, part, own, spot) ? spell_case(board, own, spot) : NULL;
        if (code)
            return code;
    }
    return blank;
}
