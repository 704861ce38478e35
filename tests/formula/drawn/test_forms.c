/* Rules on the forms of areas that no list of placements carries, against brute force. */
#include "solve/encode/encode.h"
#include "solve/sat/enumerate.h"
#include "support/models.h"
#include "support/test.h"

#include <stdio.h>

TEST(unlisted_forms_and_far_pairs_keep_every_solution_and_no_other) {
    static const char *const texts[] = {
        "each area(1): rectangle",
        "each area(1): rectangle\neach area(2): not rectangle",
        "each area(1 by king): rectangle",
        "each area: rectangle",
        "each area(1): rectangle\neach two area(1) by area(1 by king): length != other(length)",
        "each two area(1) by area(1 by king): shape != other(shape)"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *text = format_string(scope, "symbols 1..2\n%s\n", texts[i]);
        const Model *model = ground(scope, rules_parse(scope, "test", span_of(text)),
                                    &(Settings){0}, puzzle_new(scope, 3, 4, (Position){0}));
        const Encoding *encoding = encode(scope, model, &(EncodeOptions){0});
        const Enumeration listing = {.cnf = encoding->cnf, .projection = encoding->projection};
        if (!EXPECT_INT(enumerate(scope, &listing).count, brute_force_count(scope, model)))
            printf("\n%s", text);
    }
}
