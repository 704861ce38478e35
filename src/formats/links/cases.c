/* What reading a code and spelling one have in common. */
#include "formats/links/board.h"

#include <string.h>

static bool meaning_fits(const Board *board, const LinkPart *part, const Meaning *meaning,
                         Offset spot) {
    ClueAtDepth found;
    switch (meaning->kind) {
    case MEANS_CLUE:
        return own_kind(board, meaning) >= 0 &&
               clue_at_spot(board, own_kind(board, meaning), spot, &found) &&
               (part->has_lists || found.depth == meaning->depth);
    case MEANS_SYMBOL:
    case MEANS_ANY_MARK:
        return board->geometry.has_symbols && cell_at_spot(board, spot) != NO_SITE;
    case MEANS_HOLE:
    case MEANS_PIPE:
        return cell_at_spot(board, spot) != NO_SITE;
    default:
        return !is_outside(board, spot);
    }
}

bool case_fits(const Board *board, const LinkPart *part, const LinkCase *own, Offset spot) {
    for (int i = 0; i < own->count; i++)
        if (!meaning_fits(board, part, &own->meanings[i], spot))
            return false;
    return true;
}

int count_in_pattern(const LinkCase *own, const char *letters) {
    int count = 0;
    for (const char *at = own->pattern; *at; at++)
        count += strchr(letters, *at) != NULL;
    return count;
}

int first_with_value(const LinkCase *own) {
    return own->count - count_in_pattern(own, VALUE_LETTERS);
}

Offset way_of_digit(int digit) {
    return digit >= 1 && digit <= DIRECTIONS ? direction_offset((Direction)(digit - 1))
                                             : (Offset){0, 0};
}

Offset way_of_meaning(const Meaning *meaning) {
    int digit = DIRECTIONS;
    while (digit > 0 && !(meaning->ways >> (digit - 1) & 1))
        digit--;
    return way_of_digit(digit);
}
