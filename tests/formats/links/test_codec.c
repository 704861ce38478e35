#include "base/random.h"
#include "formats/links/codec.h"
#include "support/test.h"

#include <string.h>

/* Worked out from the definitions in pzprjs. */
static const struct {
    LinkPart part;
    const char *text, *codes;
} examples[] = {
    {{.codec = CODEC_BITS}, "ig", "1 0 0 1 0 1"},
    {{.codec = CODEC_TRITS}, "fi", "1 2 0 2"},
    {{.codec = CODEC_SPARSE}, "j20", "0 0 1 0 0 1"},
    {{.codec = CODEC_FOUR}, "g18c.", ". 1 3 . 2 . . -"},
    {{.codec = CODEC_SPOTS}, "h21e", ". . 1 . 2 1"},
    {{.codec = CODEC_HEX}, "f-10h+100.=001", "15 16 . . 256 - 4097"},
    {{.codec = CODEC_LETTERS, .codec_text = "k"}, "-10gl.", "16 g . . -"},
    {{.codec = CODEC_LETTERS, .codec_text = "5"}, "1c4", "1 . . . . . . . . 4"},
    {{.codec = CODEC_BASE32}, "v-100", "31 32 0"},
    {{.codec = CODEC_BASE36}, "z-10.@", "35 36 . -"},
    {{.codec = CODEC_ARROWS}, "42b1.710-3100", "4,2 . . 1,- 2,16 3,256"},
    {{.codec = CODEC_SHADED_ARROWS}, "230a10.", "3,0,2 . 0,-,1"},
    {{.codec = CODEC_QUADS}, "2.-101g_", "2,-,16,1 . #"},
    {{.codec = CODEC_RINGS}, "0.9aja6bmg", "0 - 1,1,1,1 3,1 1,- 1,1,2 ."},
    {{.codec = CODEC_SUMS}, "jAk.-Z", "20,19 . -,- 45,-"},
    {{.codec = CODEC_FIELD}, "12/", "12"},
    {{.codec = CODEC_SHAPES}, "/1/23lg", "#./#./##"},
    {{.codec = CODEC_SHIPS}, "//c/2/61vg/11g", "3,2,2,1,1,1 6,1"},
};

static Words words_of(Scope *scope, const char *text) {
    Words words = {0};
    for (Span rest = span_of(text); rest.length > 0;)
        PUSH(scope, words, span_string(scope, span_cut_word(&rest)));
    return words;
}

static const char *written(Scope *scope, const Codec *codec, Words codes) {
    Text text = text_new(scope);
    for (int at = 0; at < codes.count;)
        at += max_int(1, write_token(&text, codec, codes.items + at, codes.count - at));
    return text.bytes;
}

static bool reads_as(Scope *scope, const Codec *codec, const char *text, Words wanted) {
    Words codes = {0};
    for (Span rest = span_of(text); rest.length > 0;)
        if (!read_token(scope, codec, &rest, &codes))
            return false;
    bool is_same = codes.count >= wanted.count && codes.count <= wanted.count + codec->padding;
    for (int i = 0; is_same && i < wanted.count; i++)
        is_same = codes.items && strcmp(codes.items[i], wanted.items[i]) == 0;
    return is_same;
}

TEST(codecs_spell_as_the_site_does) {
    for (int i = 0; i < COUNT_OF(examples); i++) {
        const Codec codec = codec_of(&examples[i].part);
        const Words codes = words_of(scope, examples[i].codes);
        EXPECT_STRING(written(scope, &codec, codes), examples[i].text);
        EXPECT(reads_as(scope, &codec, examples[i].text, codes));
    }
}

/* Each example's codes, in any order and with gaps of any length. */
TEST(random_codes_read_back) {
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Random random = {seed};
        const int example = (int)(seed % COUNT_OF(examples));
        const Codec codec = codec_of(&examples[example].part);
        const Words known = words_of(scope, examples[example].codes);
        const bool has_blanks = examples[example].part.codec < CODEC_FIELD;
        const int count = 1 + random_below(&random, 80), rarity = 1 + random_below(&random, 40);
        Words codes = {0};
        for (int i = 0; known.items && i < count; i++)
            PUSH(scope, codes,
                 has_blanks && random_below(&random, rarity) > 0
                     ? codec.blank
                     : known.items[random_below(&random, known.count)]);
        if (!EXPECT(reads_as(scope, &codec, written(scope, &codec, codes), codes)))
            return;
    }
}
