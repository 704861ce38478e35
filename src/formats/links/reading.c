/* What one code says of its spot. */
#include "formats/links/board.h"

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
    value = cut_among(code, DIGITS);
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
    fail_at(scope, board->position, "the %s has %s %s %s, which the rules `%s` cannot express",
            board->is_saved ? "file" : "link",
            quoted(scope, span_of(strcmp(code, "-") == 0 ? "?" : code)),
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
