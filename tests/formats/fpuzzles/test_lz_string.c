#include "base/random.h"
#include "formats/fpuzzles/lz_string.h"
#include "support/test.h"

static const char *expanded(Scope *scope, const char *data, int limit) {
    Span rest = span_of(data);
    return span_string(scope, lz_string_expand(scope, &rest, limit, (Position){.file = "link"}));
}

static char *compressed(Scope *scope, const char *text) {
    Text data = text_new(scope);
    lz_string_compress(&data, span_of(text));
    return data.bytes;
}

/* The data is what lz-string 1.5.0 writes. */
TEST(lz_string_agrees_with_the_library) {
    static const char *const cases[][2] = {{"a", "IZA="},
                                           {"aaaaaaaaaa", "IY1o"},
                                           {"abababababc", "IYI17EGMg==="},
                                           {"{\"size\":4}", "N4IgzglgXgpiBcAWAvkA"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_STRING(compressed(scope, cases[i][0]), cases[i][1]);
        EXPECT_STRING(expanded(scope, cases[i][1], 100), cases[i][0]);
    }
    EXPECT_STRING(expanded(scope, "JeHAJLwbgAewHkA=", 100), "é“😀x");
}

TEST(lz_string_expands_what_it_compresses) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        Scope *own = scope_open(scope);
        Text text = text_new(own);
        for (uint64_t i = 0; i <= seed; i++)
            text_add_char(&text, (char)(' ' + hash_add(seed, i) % (1 + seed % 90)));
        EXPECT_STRING(expanded(own, compressed(own, text.bytes), 300), text.bytes);
        scope_close(own);
    }
}

static void expand_to_nine(Scope *scope, void *data) {
    expanded(scope, data, 9);
}

TEST(lz_string_refuses_what_is_cut_off_damaged_or_too_long) {
    EXPECT_CONTAINS(failure_of(scope, expand_to_nine, "N4Igz")->message, "cut off");
    EXPECT_CONTAINS(failure_of(scope, expand_to_nine, "If//")->message, "damaged");
    EXPECT_CONTAINS(failure_of(scope, expand_to_nine, "IY1o")->message, "which is the limit");
}
