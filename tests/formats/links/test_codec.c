#include "base/random.h"
#include "formats/links/body.h"
#include "support/test.h"

#include <string.h>

enum { NO = NO_ENTRY, BARE = BARE_ENTRY };

/* Worked out from the definitions in pzprjs. */
static const struct {
    const Codec *codec;
    const char *text;
    int count, entries[8];
} examples[] = {
    {&bits_codec, "ig", 6, {1, 0, 0, 1, 0, 1}},
    {&trits_codec, "fi", 4, {1, 2, 0, 2}},
    {&sparse_bits_codec, "j20", 6, {0, 0, 1, 0, 0, 1}},
    {&up_to_four_codec, "g18c.", 8, {NO, 1, 3, NO, 2, NO, NO, BARE}},
    {&hexadecimal_codec, "f-10h+100.=001", 7, {15, 16, NO, NO, 256, BARE, 4097}},
    {&base_36_codec, "z-10.@", 4, {35, 36, NO, BARE}},
    {&kakuro_cells_codec, "jAk.-Z", 8, {19, 20, NO, NO, BARE, BARE, BARE, 45}},
};

static const char *written(Scope *scope, const Codec *codec, const int *entries, int count) {
    Text text = text_new(scope);
    for (int at = 0; at < count;)
        at += codec->write(&text, entries + at, count - at);
    return text.bytes;
}

static bool reads_as(Scope *scope, const Codec *codec, const char *text, const int *wanted,
                     int count) {
    Ints entries = {0};
    for (Span rest = span_of(text); rest.length > 0;)
        if (!codec->read(scope, &rest, &entries))
            return false;
    return entries.items && entries.count >= count && entries.count <= count + codec->padding &&
           memcmp(entries.items, wanted, (size_t)count * sizeof(int)) == 0;
}

TEST(codecs_spell_as_the_site_does) {
    for (int i = 0; i < COUNT_OF(examples); i++) {
        const Codec *codec = examples[i].codec;
        EXPECT_STRING(written(scope, codec, examples[i].entries, examples[i].count),
                      examples[i].text);
        EXPECT(reads_as(scope, codec, examples[i].text, examples[i].entries, examples[i].count));
    }
}

TEST(random_entries_read_back) {
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Random random = {seed};
        const Codec *codec = examples[seed % 6].codec;
        const bool has_gaps = codec->largest > 2;
        const int count = 1 + random_below(&random, 80), rarity = 1 + random_below(&random, 40);
        int *entries = new_filled_ints(scope, count, has_gaps ? NO : 0);
        for (int i = 0; i < count; i++) {
            const int bound = 1 + (codec->largest >> (has_gaps ? random_below(&random, 12) : 0));
            if (random_below(&random, rarity) == 0)
                entries[i] = has_gaps && i % 7 == 0 ? BARE : random_below(&random, bound);
        }
        if (!EXPECT(reads_as(scope, codec, written(scope, codec, entries, count), entries, count)))
            return;
    }
}
