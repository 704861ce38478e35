/* Random rules seldom need much reasoning. Random clues under a genre's rules do. */
#include "support/explaining.h"
#include "support/random_rules.h"
#include "support/reading.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    const char *rules, *section;
    const char *entries; /* each cell of the section gets one of these */
    int side;
} Genre;

static void check_genre(Scope *scope, Genre genre) {
    const Rules *rules = rules_parse(scope, "test.rules", span_of(genre.rules));
    for (uint64_t seed = first_seed(); seed < first_seed() + seed_count(8); seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        Text text = text_new(own);
        text_format(&text, "height = %d\nwidth = %d\n%s:\n", genre.side, genre.side, genre.section);
        for (int cell = 1; cell <= genre.side * genre.side; cell++)
            text_format(&text, "%c%s",
                        genre.entries[random_below(&random, (int)strlen(genre.entries))],
                        cell % genre.side ? "" : "\n");
        const Reading reading =
            reader_next(reader_of_text(own, rules, text.bytes, false), own, NULL);
        if (!everything_holds(own, ground(own, rules, &(Settings){0}, reading.puzzle), seed))
            EXPECT_STRING(text.bytes, "");
        scope_close(own);
    }
}

TEST(explanations_of_loops_hold) {
    check_genre(scope, (Genre){"use slitherlink", "number", "....1223", 3});
    check_genre(scope, (Genre){"use masyu", "white", ".......o", 4});
    check_genre(scope, (Genre){"lines between cells\nclue end on cell\neach end: lines = 1\n"
                               "each cell: lines <= 2\nconnected lines",
                               "end", "....o", 3});
}

TEST(explanations_of_connection_hold) {
    check_genre(scope, (Genre){"use hitori", "number", "1234", 4});
    check_genre(scope, (Genre){"use yinyang", "givens", "......wb", 4});
    check_genre(scope, (Genre){"symbols 1..3\neach row: at most 2 of each\n"
                               "connected value < 3\nconnected 3",
                               "givens", "......123", 3});
}

TEST(explanations_of_areas_hold) {
    check_genre(scope, (Genre){"use nurikabe", "number", "...............234", 4});
    check_genre(scope, (Genre){"symbols 1..3\naround any by area: length = value", "givens",
                               "........23", 3});
    check_genre(scope,
                (Genre){"symbols 1..3\naround any by area: length = 1 or length = 3 or value = 2\n"
                        "around 2 by area: sum <= 4",
                        "givens", "....123", 3});
}

TEST(explanations_of_counts_at_clues_hold) {
    check_genre(scope, (Genre){"use minesweeper", "number", ".....123", 4});
    check_genre(scope, (Genre){"use tents", "tree", "....T", 4});
}

TEST(explanations_of_pieces_and_bridges_hold) {
    check_genre(scope, (Genre){"use shikaku", "number", "......???234", 3});
    check_genre(scope, (Genre){"use fillomino", "number", ".......1234", 3});
    check_genre(scope, (Genre){"use hashi", "number", "....??23", 3});
    check_genre(scope, (Genre){"use choco-banana", "number", ".......123", 3});
}

TEST(explanations_of_numbers_in_order_hold) {
    static const char *const grids[] = {"1..\n.3.\n2.4", "1.3\n...\n2.4", "1.2\n...\n4.3",
                                        "1.5\n.7.\n..9", "2.4\n.1.\n..3", "1.3\n.2.\n3.4"};
    check_genre(scope, (Genre){"use zip", "number", ".........11234", 3});
    const Rules *rules = rules_parse(scope, "test.rules", span_of("use zip"));
    for (int i = 0; i < COUNT_OF(grids); i++) {
        const char *text = format_string(scope, "number:\n%s\n", grids[i]);
        const Reading reading = reader_next(reader_of_text(scope, rules, text, false), scope, NULL);
        if (!everything_holds(scope, ground(scope, rules, &(Settings){0}, reading.puzzle), 1))
            EXPECT_STRING(text, "");
    }
}
