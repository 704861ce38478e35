#include "formats/fpuzzles/fpuzzles.h"

#include <string.h>

const Key fpuzzles_keys[] = {
    {"diagonal-", KEY_FLAG, .plain = "diagonal_down",
     .sentence = "No digit repeats on the diagonal from the top left corner."},
    {"diagonal+", KEY_FLAG, .plain = "diagonal_up",
     .sentence = "No digit repeats on the diagonal from the bottom left corner."},
    {"antiknight", KEY_FLAG, .plain = "antiknight",
     .sentence = "Cells a knight's move apart hold different digits."},
    {"antiking", KEY_FLAG, .plain = "antiking",
     .sentence = "Cells that touch at a corner hold different digits."},
    {"disjointgroups", KEY_FLAG, .plain = "disjoint",
     .sentence = "Cells in the same place of their boxes hold different digits."},
    {"nonconsecutive", KEY_FLAG, .plain = "nonconsecutive",
     .sentence = "Neighbours without a dot are not consecutive."},
    {"ratio", KEY_NEGATIVE, .plain = "negative_double",
     .sentence = "Neighbours without a dot are not a digit and its double."},
    {"xv", KEY_NEGATIVE, .plain = "negative_xv",
     .sentence = "Neighbours without an X or V add up to neither 10 nor 5."},
    {"odd", KEY_CELL, .plain = "odd", .sentence = "A grey disc marks an odd digit."},
    {"even", KEY_CELL, .plain = "even", .sentence = "A grey square marks an even digit."},
    {"minimum", KEY_CELL, .plain = "minimum",
     .sentence = "A digit is smaller than each neighbour from which an arrowhead points in."},
    {"maximum", KEY_CELL, .plain = "maximum",
     .sentence = "A digit is larger than each neighbour to which an arrowhead points out."},
    {"rowindexer", KEY_MARKS, .plain = "row_index",
     .sentence = "A digit N in a green cell of row R puts R in row N of its column.",
     .cosmetic = {"Row Indexer", "#7CC77C", 0}},
    {"columnindexer", KEY_MARKS, .plain = "column_index",
     .sentence = "A digit N in a red cell of column C puts C in column N of its row.",
     .cosmetic = {"Column Indexer", "#C77C7C", 0}},
    {"quadruple", KEY_CORNER, .other = "quadruple",
     .sentence = "The four cells around a ring hold its digits."},
    {"killercage", KEY_CELLS, .plain = "cage", .other = "cage",
     .sentence = "The digits in a cage differ, and add up to any number that it has."},
    {"extraregion", KEY_CELLS, .plain = "extra",
     .sentence = "No digit repeats in a shaded extra region."},
    {"clone", KEY_CLONE, .plain = "clone",
     .sentence = "A shaded clone and its copy hold the same digits in the same places."},
    {"difference", KEY_DOT, .plain = "consecutive", .other = "difference",
     .sentence = "Digits at a white dot differ by 1, or by its number.", .usual = 1},
    {"ratio", KEY_DOT, .plain = "double", .other = "ratio",
     .sentence = "At a black dot one digit is twice the other, or as many times as it says.",
     .usual = 2},
    {"xv", KEY_LETTER, .plain = "ten", .other = "five",
     .sentence = "Digits at an X add up to 10, and at a V to 5."},
    {"thermometer", KEY_LINES, .plain = "thermo",
     .sentence = "Digits rise along a grey thermometer, from its bulb."},
    {"slowthermometer", KEY_LINES, .plain = "slow_thermo",
     .sentence = "Digits never fall along a blue thermometer, from its bulb.",
     .cosmetic = {"Slow Thermometer", "#6495ED", 1}},
    {"arrow", KEY_ARROW, .plain = "arrow", .other = "pill",
     .sentence = "The digits along an arrow add up to the number in its circle or pill."},
    {"renban", KEY_LINES, .plain = "renban",
     .sentence = "A pink line holds consecutive digits, in any order.",
     .cosmetic = {"Renban", "#F067F0", 0}},
    {"nabner", KEY_LINES, .plain = "nabner",
     .sentence = "No two digits on a yellow line are equal or consecutive.",
     .cosmetic = {"Nabner", "#C9C883", 0}},
    {"whispers", KEY_LINES, .plain = "whisper", .other = "gap",
     .sentence =
         "Neighbours on a green line differ by at least its number, or else half the grid's width.",
     .usual = HALF_THE_SIZE, .cosmetic = {"German Whispers", "#67F067", 0}},
    {"palindrome", KEY_LINES, .plain = "palindrome",
     .sentence = "A grey line reads the same from both ends."},
    {"zipperline", KEY_LINES, .plain = "zipper",
     .sentence =
         "On a lilac line, pairs equally far from the middle have one sum, as does a middle digit.",
     .cosmetic = {"Zipper Line", "#CDB1EC", 0}},
    {"betweenline", KEY_LINES, .plain = "between",
     .sentence =
         "Digits on a line between two grey rings lie strictly between those in the rings."},
    {"doublearrow", KEY_LINES, .plain = "double_arrow",
     .sentence = "The two ends of a crimson line have the same sum as the digits between.",
     .cosmetic = {"Double Arrow", "#C54B8B", 2}},
    {"entropicline", KEY_LINES, .plain = "entropic",
     .sentence = "Any three in a row on a peach line are a low, a middle and a high digit.",
     .cosmetic = {"Entropic Line", "#FFCCAA", 0}},
    {"modularline", KEY_LINES, .plain = "modular",
     .sentence = "Any three in a row on a teal line leave different remainders by 3.",
     .cosmetic = {"Modular Line", "#33BBBB", 0}},
    {"regionsumline", KEY_LINES, .plain = "region_sum",
     .sentence = "Thick walls cut a sky-blue line into stretches that all have one sum.",
     .cosmetic = {"Region Sum Line", "#2ECBFF", 0}},
    {"littlekillersum", KEY_DIAGONAL, .other = "little_killer",
     .sentence = "A number with a slanting arrow is the sum of that diagonal."},
    {"sandwichsum", KEY_SIDE, .other = "sandwich",
     .sentence = "A plain number outside is the sum between the 1 and the largest digit."},
    {"xsum", KEY_SIDE, .other = "xsum",
     .sentence = "A number with an x is the sum of the first X digits, where X is the first.",
     .cosmetic.name = "X Sum"},
    {"skyscraper", KEY_SIDE, .other = "skyscraper",
     .sentence = "A number with an s counts the digits that are larger than all before them.",
     .cosmetic.name = "Skyscraper"},
    {0},
};

bool says_nothing(const json_t *value) {
    return !json_is_true(value) && json_number_value(value) == 0 &&
           json_string_length(value) + json_array_size(value) + json_object_size(value) == 0;
}

bool has_key(const json_t *object, const Key *key) {
    if (key->shape != KEY_NEGATIVE)
        return !says_nothing(json_object_get(object, key->key));
    const json_t *words = json_object_get(object, "negative");
    for (size_t i = 0; i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        if (word && span_is(span_of(word), key->key))
            return true;
    }
    return false;
}

const char *ruleset_of(Scope *scope, const json_t *object) {
    Text text = text_new(scope);
    text_add(&text, "Every row, column and outlined region holds each digit once.");
    for (const Key *key = fpuzzles_keys; key->key; key++)
        if (has_key(object, key))
            text_format(&text, "\n%s", key->sentence);
    return text.bytes;
}

int usual_box_height(int size) {
    int height = 1;
    for (int divisor = 2; divisor * divisor <= size; divisor++)
        height = size % divisor == 0 ? divisor : height;
    return height;
}

int box_of(int size, int box_height, int cell) {
    return cell / size / box_height * box_height + cell % size / (size / box_height);
}

bool is_always_on(const Rules *rules, const Key *key) {
    return strstr(key->key, "diagonal") && builds_on(rules, "sudoku-x");
}
