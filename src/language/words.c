#include "language/words.h"

#include "language/ground/meanings.h"

#include <string.h>

static const Offset beside[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
static const Offset slanted[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
static const Offset king[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
static const Offset knight[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                {1, -2},  {1, 2},  {2, -1},  {2, 1}};

/* The columns that words of one family share. */
#define KNOWN(forms) forms, TYPE_NUMBER, .flags = NAMES_SYMBOL
#define LOGIC(forms) forms, TYPE_CONDITION, TYPE_CONDITION, .evaluate = evaluate_logic
#define ARITHMETIC(written)                                                                        \
    .forms = (written), TYPE_NUMBER, TYPE_NUMBER, 0, ground_arithmetic, evaluate_arithmetic
#define OF_CELL(written, type, flags) .forms = (written), type, TYPE_SIDE, NEEDS_CELL | (flags)
#define OF_NUMBERS(written, type, flags)                                                           \
    .forms = (written), type, TYPE_NUMBER, IS_FOLD | OF_VALUE | (flags)
#define OF_TARGET(written, type, flags) .forms = (written), type, TYPE_TARGET, IS_FOLD | (flags)
#define STEPS(first, count) .walk = walk_steps, .steps = (first), .step_count = (count)
#define SIDE(direction)                                                                            \
    FORM_BARE, TYPE_SIDE, .flags = IS_RAY, .evaluate = evaluate_variant, .variant = (direction)
#define MOVE(written, flags) .forms = (written), TYPE_MOVE, TYPE_NUMBER, flags
#define GROUP(forms, kind) forms, TYPE_GROUP, TYPE_NUMBER, .variant = (kind)

const Lexeme lexicon[] = {
    [EXPR_NAME] = {.forms = FORM_OWN},
    [EXPR_NUMBER] = {NULL, KNOWN(FORM_OWN), .evaluate = evaluate_number},
    [EXPR_PARAMETER] = {NULL, KNOWN(FORM_OWN), .evaluate = evaluate_parameter},
    [EXPR_FOR_NAME] = {NULL, KNOWN(FORM_OWN), .evaluate = evaluate_for_name},
    [EXPR_HOLDS] = {NULL, OF_CELL(FORM_OWN, TYPE_CONDITION, 0), ground_holds},
    [EXPR_HAS_CLUE] = {NULL, OF_CELL(FORM_OWN, TYPE_CONDITION, 0), ground_has_clue},
    [EXPR_CELL_CLUE] = {NULL, OF_CELL(FORM_OWN, TYPE_NUMBER, 0), ground_clue_value},
    [EXPR_GROUP_CLUE] = {NULL, FORM_OWN, TYPE_NUMBER, .flags = NEEDS_GROUP, ground_clue_value},
    [EXPR_EACH_CLUE] = {NULL, GROUP(FORM_OWN, GROUP_CLUE), .divide = divide_by_clues},
    [EXPR_AMOUNT] = {NULL, OF_TARGET(FORM_OWN, TYPE_CONDITION, ADDS_UP), ground_amount},
    [EXPR_COMPARE] = {NULL, FORM_OWN, TYPE_CONDITION, TYPE_NUMBER, .ground = ground_comparison,
                      evaluate_arithmetic},
    [EXPR_IF] = {"if", FORM_OWN, TYPE_ANY, TYPE_ANY, .ground = ground_if, evaluate_if},
    [EXPR_NOT] = {"not", LOGIC(FORM_OWN), .ground = ground_not},
    [EXPR_AND] = {"and", LOGIC(FORM_AND), .ground = ground_junction},
    [EXPR_OR] = {"or", LOGIC(FORM_OR), .ground = ground_junction},
    [EXPR_NEGATE] = {"-", ARITHMETIC(FORM_OWN)},
    [EXPR_ADD] = {"+", ARITHMETIC(FORM_PLUS)},
    [EXPR_SUBTRACT] = {"-", ARITHMETIC(FORM_PLUS)},
    [EXPR_MULTIPLY] = {"*", ARITHMETIC(FORM_TIMES)},
    [EXPR_DIVIDE] = {"/", ARITHMETIC(FORM_TIMES)},
    [EXPR_DIV] = {"div", ARITHMETIC(FORM_TIMES)},
    [EXPR_MOD] = {"mod", ARITHMETIC(FORM_TIMES)},
    [EXPR_ABS] = {"abs", ARITHMETIC(FORM_CALL)},
    [EXPR_ISQRT] = {"isqrt", ARITHMETIC(FORM_CALL)},
    [EXPR_HEIGHT] = {"height", KNOWN(FORM_BARE), .evaluate = evaluate_side},
    [EXPR_WIDTH] = {"width", KNOWN(FORM_BARE), .evaluate = evaluate_side},
    [EXPR_VALUE] = {"value", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_SYMBOLS), ground_value},
    [EXPR_SAME] = {"same", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_OUTER | OF_VALUE), ground_centre},
    [EXPR_COUNT] = {"count", OF_TARGET(FORM_COUNT, TYPE_NUMBER, ADDS_UP), ground_total},
    [EXPR_INCREASING] = {"increasing", OF_NUMBERS(FORM_BARE, TYPE_CONDITION, HEEDS_ORDER),
                         ground_increasing},

    {"size", KNOWN(FORM_BARE), .evaluate = evaluate_size},

    {"row", OF_CELL(FORM_BARE, TYPE_NUMBER, OF_LAYOUT), ground_place, .variant = GROUP_ROW},
    {"column", OF_CELL(FORM_BARE, TYPE_NUMBER, OF_LAYOUT), ground_place, .variant = GROUP_COLUMN},
    {"position", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_ORDER | OF_LAYOUT), ground_position},
    {"lines", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_LINES), ground_lines},
    {"line", OF_CELL(FORM_CALL, TYPE_CONDITION, NEEDS_LINES), ground_line},
    {"wall", OF_CELL(FORM_CALL, TYPE_CONDITION, NEEDS_REGIONS | OF_LAYOUT), ground_wall},
    {"centre", .forms = FORM_CALL, TYPE_ANY, TYPE_ANY, NEEDS_CELL | NEEDS_OUTER, ground_centre},
    {"center", .forms = FORM_CALL, TYPE_ANY, TYPE_ANY, NEEDS_CELL | NEEDS_OUTER, ground_centre},

    {"length", OF_TARGET(FORM_BARE, TYPE_NUMBER, ADDS_UP | OF_LAYOUT), ground_total},
    {"sum", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, ADDS_UP), ground_total},
    {"product", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, 0), ground_product},
    {"min", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, OF_TWO), ground_extreme, .variant = -1},
    {"max", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, OF_TWO), ground_extreme, .variant = 1},
    {"first", OF_NUMBERS(FORM_BARE, TYPE_NUMBER, OF_TWO | HEEDS_ORDER), ground_end, .variant = -1},
    {"last", OF_NUMBERS(FORM_BARE, TYPE_NUMBER, OF_TWO | HEEDS_ORDER), ground_end, .variant = 1},
    {"runs", OF_TARGET(FORM_LIST, TYPE_CONDITION, 0), ground_runs},

    {"up", SIDE(DIRECTION_UP), STEPS(beside, 1),
     .prose = {" above it", "above", "be one above the other"}},
    {"down", SIDE(DIRECTION_DOWN), STEPS(beside + 3, 1),
     .prose = {" below it", "below", "be one below the other"}},
    {"left", SIDE(DIRECTION_LEFT), STEPS(beside + 1, 1),
     .prose = {" to its left", "to the left of", "be one to the left of the other"}},
    {"right", SIDE(DIRECTION_RIGHT), STEPS(beside + 2, 1),
     .prose = {" to its right", "to the right of", "be one to the right of the other"}},
    {"rook", MOVE(FORM_BARE, IS_RAY), STEPS(beside, 4),
     .prose = {" in line with it", "in line with", "see each other"}},
    {"bishop", MOVE(FORM_BARE, IS_RAY), STEPS(slanted, 4),
     .prose = {" on its diagonals", "on a diagonal with", "share a diagonal"}},
    {"queen", MOVE(FORM_BARE, IS_RAY), STEPS(king, 8),
     .prose = {" a queen's move away", "a queen's move from", "be a queen's move apart"}},
    {"ray", MOVE(FORM_PAIR, IS_RAY), .walk = walk_measured, .step_count = 1},
    {"step", MOVE(FORM_PAIR, 0), .walk = walk_measured, .step_count = 1},
    {"orthogonal", MOVE(FORM_BARE, 0), STEPS(beside, 4),
     .prose = {" beside it", "beside", "be side by side"}},
    {"king", MOVE(FORM_BARE, 0), STEPS(king, 8), .prose = {" touching it", "next to", "touch"}},
    {"knight", MOVE(FORM_BARE, 0), STEPS(knight, 8),
     .prose = {" a knight's move away", "a knight's move from", "be a knight's move apart"}},
    {"area", MOVE(FORM_BARE, NEEDS_SYMBOLS | IS_AREA), .walk = walk_area,
     .prose = {" in its area", "in the area of", "share an area"}},
    {"linked", MOVE(FORM_BARE, NEEDS_LINKS), .walk = walk_links, .step_count = DIRECTIONS,
     .prose = {" linked to it", "linked to", "be linked"}},
    {"before", MOVE(FORM_BARE, NEEDS_ORDER | HEEDS_ORDER)}, /* see members_of_fold() */

    {"row", GROUP(FORM_BARE, GROUP_ROW), .divide = divide_plainly},
    {"column", GROUP(FORM_BARE, GROUP_COLUMN), .divide = divide_plainly},
    {"region", GROUP(FORM_BARE, GROUP_REGION), .divide = divide_by_regions, .flags = NEEDS_REGIONS},
    {"grid", GROUP(FORM_BARE, GROUP_GRID), .divide = divide_plainly},
    {"diagonal", GROUP(FORM_BARE, GROUP_DIAGONAL), .divide = divide_into_diagonals},
    {"main_diagonal", GROUP(FORM_BARE, GROUP_DIAGONAL), .divide = divide_into_main_diagonals},
    {"cell", GROUP(FORM_BARE, GROUP_CELL), .divide = divide_plainly},
    {"run", GROUP(FORM_CALL, GROUP_RUN), .divide = divide_into_runs},
    {"box", GROUP(FORM_PAIR, GROUP_BOX), .divide = divide_into_boxes},
    {"window", GROUP(FORM_PAIR, GROUP_WINDOW), .divide = divide_into_windows},
};

const int lexicon_size = COUNT_OF(lexicon);

bool is_written_at(const Lexeme *word, unsigned forms, ExprType place) {
    if (!(word->forms & forms))
        return false;
    if (is_term_type(place))
        return is_term_type(word->type);
    return word->type == place || (place == TYPE_MOVE && word->walk);
}

ExprKind find_word(Span spelling, unsigned forms, ExprType place) {
    /* Most searches are for what follows an operand, and end at a comma or the like. */
    if (spelling.length == 0 || strchr(",:)=", spelling.bytes[0]))
        return EXPR_NAME;
    for (int kind = 0; kind < lexicon_size; kind++)
        if (is_written_at(&lexicon[kind], forms, place) &&
            lexicon[kind].spelling[0] == spelling.bytes[0] &&
            span_is(spelling, lexicon[kind].spelling))
            return (ExprKind)kind;
    return EXPR_NAME;
}
