/* Each case is a rule file with one place written as `{wrong|right}`. The right text must load,
 * and the wrong one be refused with that place. */
#include "support/models.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const char start[] = "symbols white \"-\", black \"#\"\nclue number on cell pointing\n"
                            "clue dot on cells\nclue list on side\n";

static void ground_with_regions(Scope *scope, void *text) {
    ground(scope, rules_parse(scope, "test", span_of(text)), &(Settings){0},
           puzzle_of_regions(scope, "aabacbccb"));
}

static void expect_place(Scope *scope, const char *first_lines, const char *rest, bool is_exact) {
    const char *text = format_string(scope, "%s%s\n", first_lines, rest);
    const char *open = strchr(text, '{'), *bar = strchr(open, '|'), *close = strchr(bar, '}');
    const int before = (int)(open - text);
    char *wrong = format_string(scope, "%.*s%.*s%s", before, text, (int)(bar - open - 1), open + 1,
                                close + 1);
    char *right = format_string(scope, "%.*s%.*s%s", before, text, (int)(close - bar - 1), bar + 1,
                                close + 1);
    int line = 1, column = 1;
    for (const char *next = text; next < open; next++) {
        line += *next == '\n';
        column = *next == '\n' ? 1 : column + 1;
    }
    const char *place = is_exact ? format_string(scope, "test:%d:%d: ", line, column)
                                 : format_string(scope, "test:%d:", line);
    const Failure *failure = failure_of(scope, ground_with_regions, wrong);
    if (!EXPECT_STRING(failure_of(scope, ground_with_regions, right)->message, "") ||
        !EXPECT_INT(failure->status, STATUS_BAD_INPUT) || !EXPECT_CONTAINS(failure->message, place))
        printf("\n%s\n", rest);
}

static const char *const slips[] = {
    "{peices|pieces}",
    "lines {acros|across} cells",
    "lines between cells {crosing|crossing}",
    "lines between cells by {knigt|knight}",
    "lines between cells {upp|up} to 2",
    "lines between cells up {too|to} 2",
    "{layr|layer} shade 0..1",
    "layer shade 0..1\neach cell: {shde|shade} = 1",
    "layer shade dim \"d\", lit \"l\"\neach cell: {dimm|dim}",
    "let twice(n) = 2 * {m|n}\neach cell: twice(value) = 2",
    "let twice(n) = 2 * n\neach cell: {twise|twice}(value) = 2",
    "clue fleet on {gird|grid}",
    "clue arrow on cell {pointng|pointing}",
    "clue killer on cells as {rya|ray}",
    "clue killer on cells as cage {gren|green}",
    "for d in {sids|sides}: each cell: white at d",
    "each two row {bye|by} king: first = other(first)",
    "each two row by {kng|king}: first = other(first)",
    "each two row: first = {othr|other}(first)",
    "each two row: none of {othr|other}",
    "{acylic|acyclic} black",
    "acyclic black by {kign|king}",
    "connected black {bye|by} king",
    "lines between cells\nacyclic {lnes|lines}",
    "pieces\neach {peice|piece}: length = 3",
    "lines between cells\neach {paht|path}: length = 3",
    "each {aera|area}(black): length = 3",
    "each area({blak|black}): length = 3",
    "each area(black by {kig|king}): length = 3",
    "each row {wher|where} black: length = 1",
    "around black by {colum|column}: length = 3",
    "around black by {regoin|region}: length = 3",
    "around black by {gird|grid}: length = 9",
    "around black by {joind|joined}(dot): all of black",
    "around black by joined({dto|dot}): all of black",
    "lines between cells\naround black by {alng|along}(left): all of black",
    "lines between cells\naround black by along({lfet|left}): all of black",
    "around black by step({lfet|left}): all of black",
    "around black by king {wher|where} white: length = 2",
    "around black by (king, {knigt|knight}): all of white",
    "each cell: white at {bak|back}(left)",
    "each cell: white at {clockwse|clockwise}(left)",
    "each number: white at {wy|way}(number)",
    "each number: white at way({numbr|number})",
    "each cell: white {att|at} left",
    "each row: {conected|connected}(black)",
    "each grid: {acylic|acyclic}(black)",
    "each region: {rectangel|rectangle}",
    "each grid: {sqare|square}(black)",
    "each region: {symetric|symmetric}",
    "each region: symmetric {abuot|about} dot",
    "each region: symmetric about {dto|dot}",
    "each list: {sizs|sizes}(black) = list",
    "each list: {shaps|shapes}(black) = list",
    "each list: {summs|sums}(value where black) = list",
    "each list: sums(value {wher|where} black) = list",
    "each list: sizes(black) = {lsit|list}",
    "each row: {increasng|increasing}(column)",
    "each region: {shap|shape} = \"##\"",
    "each region: {fixed_shap|fixed_shape}(black) = \"##\"",
    "each grid: count(each {rwo|row}: first = 1) = 1",
    "each row: {nht|nth}(2) = 1",
    "each row: {knds|kinds}(value) = 1",
    "each row: {frist|first}(column where black) = 1",
    "each row: {lsat|last}(column where black) = 1",
    "each row: none of (value < {nxt|next})",
    "each row: none of (value < {previos|previous})",
    "around black by rook: none of ({distnce|distance} = 2)",
    "each row: exactly 3 of {anny|any}",
    "around black by king: all of (region = centre({regoin|region}))",
    "pieces\neach cell: {bordr|border}(left)",
    "pieces\neach cell: {bordrs|borders} = 2",
    "lines between cells\neach cell: lines({lfet|left}) = 1",
    "lines across cells\neach cell: line({risng|rising})",
    "lines across cells\neach cell: line({faling|falling})",
    "each row: sum < {largest_regoin|largest_region}",
};

TEST(a_slip_in_a_wider_word_is_shown_where_it_is) {
    for (int i = 0; i < COUNT_OF(slips); i++)
        expect_place(scope, start, slips[i], true);
}

TEST(a_wider_word_out_of_place_is_refused_with_its_line) {
    static const char *const cases[] = {
        "each {tow|two} row: first = other(first)",
        "each {piece|row}: length = 3",
        "each {path|row}: length = 3",
        "around black by {piece|row}: length = 3",
        "around black by {along|rook}: length = 3",
        "each cell: {border|wall}(left)",
        "each cell: {borders|value} = 1",
        "acyclic {lines|black}",
        "lines between cells\neach cell: line({rising|left})",
        "lines between cells {by king |}crossing",
        "lines between cells {up to 2 |}crossing",
        "lines between cells by {rook|king}",
        "each area(value = {same|1}): length = 3",
        "each area({centre(black)|black}): length = 3",
        "each row: none of ({position|column} at left = 1)",
        "each row: none of ({next|value} at left = 1)",
        "each row: none of (count(black in {before|king}) at left = 1)",
        "each row: first = {other(first)|last}",
        "each row: none of {other|black}",
        "each region: shape {<|!=} \"##\"",
        "each region: shape = {2|\"##\"}",
        "each region: shape = {\"#x\"|\"#.\"}",
        "each cell: region = {1|region at left}",
        "each cell: {region + 1|row + 1} = 2",
        "for d in sides: each cell: d = {1|up}",
        "each dot: all of white at way({dot|number})",
        "let twice(n) = 2 * n\neach cell: twice(value{, 1|}) = 2",
        "let twice(n) = 2 * n\neach cell: twice{|(value)} = 2",
        "wrap rows\neach row: {rectangle|connected}(black)",
        "wrap rows\neach row: {symmetric|acyclic}",
        "wrap rows\neach row: {shape = \"###\"|length = 3}",
        "wrap rows\neach list: {shapes|sizes}(black) = list",
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_place(scope, start, cases[i], false);
    expect_place(scope, "pieces\n", "each {area|piece}: length = 3", false);
}
