#include "language/words.h"

#include "language/drawn/drawn.h"
#include "language/ground/meanings.h"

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
#define OF_VALUES(type, flags)                                                                     \
    .forms = FORM_BARE | FORM_FOLD, type, TYPE_VALUE, IS_FOLD | OF_VALUE | (flags)
#define OF_TARGET(written, type, flags) .forms = (written), type, TYPE_TARGET, IS_FOLD | (flags)
#define STEPS(first, count) .walk = walk_steps, .steps = (first), .step_count = (count)
#define SIDE(direction)                                                                            \
    FORM_BARE, TYPE_SIDE, .flags = IS_RAY, .evaluate = evaluate_variant, .variant = (direction)
#define MOVE(written, flags) .forms = (written), TYPE_MOVE, TYPE_NUMBER, flags
#define GROUP(forms, kind) forms, TYPE_GROUP, TYPE_NUMBER, .variant = (kind)
#define OF_SHAPE(type) OF_TARGET(FORM_BARE | FORM_COUNT, type, OF_LAYOUT | NEEDS_FLAT)
#define OF_SIDE(written, type, flags) .forms = (written), type, TYPE_SIDE, flags
#define OWN_GROUP(kind, flags) MOVE(FORM_BARE, flags), .walk = walk_own_group, .variant = (kind)
#define DRAWN(written, type, flags)                                                                \
    .forms = (written), type, TYPE_NUMBER, IS_DRAWN | (flags), .draw = reach_drawn
/* No group of a kind that other code knows. */
#define LOOSE_GROUP(written, flags)                                                                \
    .forms = (written), TYPE_GROUP, TYPE_NUMBER, flags, .variant = GROUP_AROUND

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
    [EXPR_INCREASING] = {"increasing",
                         OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_CONDITION, HEEDS_ORDER),
                         ground_increasing},
    [EXPR_CALL] = {.forms = FORM_OWN},
    [EXPR_UNTIL] = {NULL, MOVE(FORM_OWN, 0)},
    [EXPR_CLUE] = {NULL, FORM_OWN, TYPE_CLUE},
    [EXPR_LAYER] = {NULL, OF_CELL(FORM_OWN, TYPE_NUMBER, OF_LAYOUT), ground_layer},
    [EXPR_LAYER_HOLDS] = {NULL, OF_CELL(FORM_OWN, TYPE_CONDITION, OF_LAYOUT), ground_layer},
    [EXPR_SHAPE] = {NULL, FORM_OWN, TYPE_SHAPE, .flags = NEEDS_GRID | NEEDS_FLAT,
                    ground_written_shape},
    [EXPR_AT] = {"at", FORM_OWN, TYPE_ANY, TYPE_ANY, OF_LAYOUT, ground_elsewhere},
    [EXPR_COUNT_EACH] = {"count", FORM_OWN, TYPE_NUMBER, TYPE_CONDITION, STANDS_APART | OF_LAYOUT,
                         ground_count_each},
    [EXPR_OTHER] = {"other", FORM_CALL, TYPE_ANY, TYPE_ANY, NEEDS_OTHER, .ground = ground_other},
    [EXPR_SYMMETRIC] = {"symmetric", OF_TARGET(FORM_BARE, TYPE_CONDITION, OF_LAYOUT | NEEDS_FLAT),
                        ground_form, .variant = SET_SYMMETRIC},
    [EXPR_LINE] = {"line", OF_CELL(FORM_CALL, TYPE_CONDITION, NEEDS_LINES), ground_line},
    [EXPR_LINES] = {"lines", OF_CELL(FORM_BARE | FORM_CALL, TYPE_NUMBER, NEEDS_LINES),
                    ground_lines},
    [EXPR_DIAGONAL] = {NULL, OF_CELL(FORM_OWN, TYPE_CONDITION, NEEDS_LINES | NEEDS_DIAGONALS),
                       ground_diagonal},
    [EXPR_WAY] = {"way", FORM_CALL, TYPE_SIDE, TYPE_CLUE, NEEDS_CELL | OF_LAYOUT,
                  .ground = ground_way},
    [EXPR_STEP] = {"step", MOVE(FORM_PAIR, 0), .walk = walk_measured, .step_count = 1},
    [EXPR_STEP_TO] = {NULL, OF_SIDE(FORM_OWN, TYPE_MOVE, 0), .walk = walk_towards, .step_count = 1},
    [EXPR_RAY_TO] = {NULL, OF_SIDE(FORM_OWN, TYPE_MOVE, IS_RAY), .walk = walk_towards,
                     .step_count = 1},
    [EXPR_UNION] = {NULL, FORM_OWN, TYPE_MOVE, TYPE_MOVE, .walk = walk_union},
    [EXPR_MOVE_WHERE] = {"where", MOVE(FORM_OWN, 0), .walk = walk_in_order},
    [EXPR_GROUP_WHERE] = {"where", LOOSE_GROUP(FORM_OWN, STANDS_APART), .divide = divide_as_base},
    [EXPR_AREA_MOVE] = {"area", DRAWN(FORM_AREA, TYPE_MOVE, STANDS_APART), .walk = walk_area,
                        .variant = DRAWN_AREA,
                        .prose = {" in its area", "in the area of", "share an area"}},
    [EXPR_AREA_GROUP] = {"area", DRAWN(FORM_AREA, TYPE_GROUP, STANDS_APART), .variant = DRAWN_AREA},

    {"size", KNOWN(FORM_BARE), .evaluate = evaluate_size},
    {"largest_region", FORM_BARE, TYPE_NUMBER,
     .flags = NAMES_SYMBOL | NEEDS_REGIONS | READS_REGIONS, .evaluate = evaluate_largest_region},
    {"any", FORM_BARE, TYPE_CONDITION, .evaluate = evaluate_variant, .variant = 1},
    {"back", OF_SIDE(FORM_CALL, TYPE_SIDE, 0), ground_turn, evaluate_turn, .variant = 2},
    {"clockwise", OF_SIDE(FORM_CALL, TYPE_SIDE, 0), ground_turn, evaluate_turn, .variant = 1},

    {"row", OF_CELL(FORM_BARE, TYPE_NUMBER, OF_LAYOUT), ground_place, .variant = GROUP_ROW},
    {"column", OF_CELL(FORM_BARE, TYPE_NUMBER, OF_LAYOUT), ground_place, .variant = GROUP_COLUMN},
    {"position", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_ORDER | OF_LAYOUT), ground_position},
    {"next", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_SYMBOLS | NEEDS_ORDER | HEEDS_ORDER | OF_LAYOUT),
     ground_neighbour, .variant = 1},
    {"previous",
     OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_SYMBOLS | NEEDS_ORDER | HEEDS_ORDER | OF_LAYOUT),
     ground_neighbour, .variant = -1},
    {"distance", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_OUTER | OF_LAYOUT), ground_distance},
    {"region", OF_CELL(FORM_BARE, TYPE_REGION, NEEDS_REGIONS | OF_LAYOUT), ground_region},
    {"other", OF_CELL(FORM_BARE, TYPE_CONDITION, NEEDS_OTHER), ground_in_other},
    {"wall", OF_CELL(FORM_CALL, TYPE_CONDITION, NEEDS_WALLS | OF_LAYOUT), ground_wall},
    {"border", OF_CELL(FORM_CALL, TYPE_CONDITION, NEEDS_PIECES | OF_LAYOUT), ground_border},
    {"borders", OF_CELL(FORM_BARE, TYPE_NUMBER, NEEDS_PIECES | OF_LAYOUT), ground_borders},
    {"centre", .forms = FORM_CALL, TYPE_ANY, TYPE_ANY, NEEDS_CELL | NEEDS_OUTER, ground_centre},
    {"center", .forms = FORM_CALL, TYPE_ANY, TYPE_ANY, NEEDS_CELL | NEEDS_OUTER, ground_centre},

    {"length", OF_TARGET(FORM_BARE, TYPE_NUMBER, ADDS_UP | OF_LAYOUT), ground_total},
    {"sum", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, ADDS_UP), ground_total},
    {"product", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, 0), ground_product},
    {"min", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, OF_TWO), ground_extreme, .variant = -1},
    {"max", OF_NUMBERS(FORM_BARE | FORM_FOLD, TYPE_NUMBER, OF_TWO), ground_extreme, .variant = 1},
    {"first", OF_VALUES(TYPE_ANY, OF_TWO | HEEDS_ORDER), ground_end, .variant = -1},
    {"last", OF_VALUES(TYPE_ANY, OF_TWO | HEEDS_ORDER), ground_end, .variant = 1},
    {"kinds", OF_VALUES(TYPE_NUMBER, 0), ground_kinds},
    {"nth", FORM_CALL, TYPE_NUMBER, TYPE_NUMBER,
     NEEDS_SYMBOLS | NEEDS_GROUP | HEEDS_ORDER | OF_LAYOUT, .ground = ground_nth},
    {"sums", OF_NUMBERS(FORM_LIST, TYPE_CONDITION, 0), ground_runs},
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
    {"orthogonal", MOVE(FORM_BARE, 0), STEPS(beside, 4),
     .prose = {" beside it", "beside", "be side by side"}},
    {"king", MOVE(FORM_BARE, 0), STEPS(king, 8), .prose = {" touching it", "next to", "touch"}},
    {"knight", MOVE(FORM_BARE, 0), STEPS(knight, 8),
     .prose = {" a knight's move away", "a knight's move from", "be a knight's move apart"}},
    {"area", MOVE(FORM_BARE, NEEDS_SYMBOLS | IS_AREA), .walk = walk_area,
     .prose = {" in its area", "in the area of", "share an area"}},
    {"linked", MOVE(FORM_BARE, NEEDS_LINKS), .walk = walk_links, .step_count = DIRECTIONS,
     .prose = {" linked to it", "linked to", "be linked"}},
    {"before", MOVE(FORM_BARE, NEEDS_ORDER | HEEDS_ORDER), .walk = walk_in_order},
    {"along", OF_SIDE(FORM_BARE | FORM_CALL, TYPE_MOVE, NEEDS_LINKS), .walk = walk_along},
    {"joined", FORM_CALL, TYPE_MOVE, TYPE_CLUE, .walk = walk_joined},
    {"row", OWN_GROUP(GROUP_ROW, 0), .prose = {" in its row", "in the row of", "share a row"}},
    {"column", OWN_GROUP(GROUP_COLUMN, 0),
     .prose = {" in its column", "in the column of", "share a column"}},
    {"region", OWN_GROUP(GROUP_REGION, NEEDS_REGIONS),
     .prose = {" in its region", "in the region of", "share a region"}},
    {"grid", OWN_GROUP(GROUP_GRID, 0)},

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

    /* What the solver draws, and the words about shape. */
    {"piece", DRAWN(FORM_BARE, TYPE_GROUP, NEEDS_PIECES), .variant = DRAWN_PIECE},
    {"path", DRAWN(FORM_BARE, TYPE_GROUP, NEEDS_LINKS), .variant = DRAWN_PATH},
    {"area", DRAWN(FORM_BARE, TYPE_GROUP, NEEDS_SYMBOLS), .variant = DRAWN_AREA},
    {"piece", DRAWN(FORM_BARE, TYPE_MOVE, NEEDS_PIECES), .walk = walk_area, .variant = DRAWN_PIECE,
     .prose = {" in its piece", "in the piece of", "share a piece"}},
    {"path", DRAWN(FORM_BARE, TYPE_MOVE, NEEDS_LINKS), .walk = walk_area, .variant = DRAWN_PATH,
     .prose = {" in its path", "in the path of", "share a path"}},
    {"piece", OF_CELL(FORM_BARE, TYPE_PIECE, NEEDS_PIECES | OF_LAYOUT), ground_piece},
    {"connected", OF_TARGET(FORM_BARE | FORM_COUNT, TYPE_CONDITION, OF_LAYOUT), ground_form,
     .variant = SET_CONNECTED},
    {"acyclic", OF_TARGET(FORM_BARE | FORM_COUNT, TYPE_CONDITION, OF_LAYOUT), ground_form,
     .variant = SET_ACYCLIC},
    {"rectangle", OF_SHAPE(TYPE_CONDITION), ground_form, .variant = SET_RECTANGLE},
    {"square", OF_SHAPE(TYPE_CONDITION), ground_form, .variant = SET_SQUARE},
    {"shape", OF_SHAPE(TYPE_SHAPE), ground_shape},
    {"fixed_shape", OF_SHAPE(TYPE_FIXED_SHAPE), ground_shape},
    {"sizes", OF_TARGET(FORM_LIST, TYPE_CONDITION, OF_LAYOUT), ground_parts},
    {"shapes", OF_TARGET(FORM_LIST, TYPE_CONDITION, OF_LAYOUT | NEEDS_FLAT | LISTS_SHAPES),
     ground_parts},
};

const int lexicon_size = COUNT_OF(lexicon);

bool is_written_at(const Lexeme *word, unsigned forms, ExprType place) {
    if (!(word->forms & forms))
        return false;
    if (is_term_type(place) && place != TYPE_SIDE)
        return is_term_type(word->type);
    return word->type == place || (place == TYPE_MOVE && word->walk);
}

ExprKind find_word(Span spelling, unsigned forms, ExprType place) {
    /* Most searches are for what follows an operand, and those words stand together. */
    const bool is_infix = forms & (FORM_TIMES | FORM_PLUS | FORM_AND | FORM_OR);
    if (spelling.length == 0 || spelling.bytes[0] == ',' || spelling.bytes[0] == ')')
        return EXPR_NAME;
    const int end = is_infix ? EXPR_MOD + 1 : lexicon_size;
    for (int kind = EXPR_AND; kind < end; kind++) {
        const Lexeme *word = &lexicon[kind];
        if (word->forms & forms && word->spelling[0] == spelling.bytes[0] &&
            is_written_at(word, forms, place) && span_is(spelling, word->spelling))
            return (ExprKind)kind;
    }
    return EXPR_NAME;
}
