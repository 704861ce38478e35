#include "model/puzzle/colours.h"

#include "base/vector.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

double colour_distance(Colour first, Colour second) {
    const double red = first.red - second.red, blue = first.blue - second.blue;
    const double luma = 0.299 * red + 0.587 * (first.green - second.green) + 0.114 * blue;
    const double cb = 0.564 * (blue - luma), cr = 0.713 * (red - luma);
    return sqrt(luma * luma + cb * cb + cr * cr);
}

/* Out of 255. Chroma is the spread of the three channels. */
enum { GREY_CHROMA = 18, DULL_CHROMA = 60, VISIBLE_SHADE = 10, MOST_SHADES = 4 };

/* Each reaches up to its hue, in degrees. */
static const struct {
    int hue;
    const char *word;
} hues[] = {{16, "red"},   {40, "orange"},  {72, "yellow"}, {160, "green"}, {192, "turquoise"},
            {250, "blue"}, {295, "purple"}, {345, "pink"},  {360, "red"}};

static int hue_of(Colour colour, int most, int chroma) {
    const int hue = most == colour.red     ? 60 * (colour.green - colour.blue) / chroma
                    : most == colour.green ? 120 + 60 * (colour.blue - colour.red) / chroma
                                           : 240 + 60 * (colour.red - colour.green) / chroma;
    return (hue + 360) % 360;
}

static const char *basic_word(Colour colour) {
    const int most = max_int(colour.red, max_int(colour.green, colour.blue));
    const int least = min_int(colour.red, min_int(colour.green, colour.blue));
    const int chroma = most - least;
    if (chroma < GREY_CHROMA)
        return most < 64 ? "black" : least > 228 ? "white" : "grey";
    const int hue = hue_of(colour, most, chroma);
    const bool is_earthy = hue >= 10 && hue < 55;
    if (is_earthy && chroma < DULL_CHROMA && most >= 160)
        return "beige";
    if (is_earthy && most < 200)
        return "brown";
    int family = 0;
    while (hue >= hues[family].hue)
        family++;
    return strcmp(hues[family].word, "red") == 0 && least > 150 ? "pink" : hues[family].word;
}

/* Lightest first. */
static const char *const shades[MOST_SHADES + 1][MOST_SHADES] = {
    [2] = {"light", "dark"},
    [3] = {"light", "medium", "dark"},
    [4] = {"pale", "light", "medium", "dark"},
};

/* Null if the others of its word are too many, or one is too like it. */
static const char *shade_of(const Colour *colours, const Ints *alike, int own) {
    if (alike->count > MOST_SHADES)
        return NULL;
    int lighter = 0;
    FOR_EACH (const int, other, *alike) {
        const int difference = colour_lightness(colours[*other]) - colour_lightness(colours[own]);
        if (*other != own && abs(difference) < VISIBLE_SHADE)
            return NULL;
        lighter += difference > 0;
    }
    return shades[alike->count][lighter];
}

const char **colour_words(Scope *scope, const Colour *colours, const char *const *labels,
                          int count) {
    const char **basic = NEW_ARRAY(scope, const char *, count);
    for (int i = 0; i < count; i++)
        basic[i] = basic_word(colours[i]);
    const char **words = COPY_ARRAY(scope, basic, count);
    Ints alike = {0};
    for (int i = 0; i < count; i++) {
        check_stop_at(scope, i);
        alike.count = 0;
        for (int other = 0; other < count && alike.count <= MOST_SHADES; other++)
            if (strcmp(basic[other], basic[i]) == 0)
                PUSH(scope, alike, other);
        if (alike.count == 1)
            continue;
        const char *shade = shade_of(colours, &alike, i);
        words[i] = shade ? format_string(scope, "%s %s", shade, basic[i])
                         : format_string(scope, "%s (%s)", basic[i], labels[i]);
    }
    return words;
}

static const struct {
    Colour colour;
    const char *emoji;
} emoji_colours[] = {
    {{237, 85, 85}, "🟥🔴❤♥🍎🍓"},
    {{250, 160, 60}, "🟧🟠🧡🔶🍊"},
    {{250, 220, 80}, "🟨🟡💛🍋"},
    {{120, 200, 100}, "🟩🟢💚🍏"},
    {{90, 160, 240}, "🟦🔵💙🔷"},
    {{175, 125, 220}, "🟪🟣💜🍇"},
    {{160, 110, 70}, "🟫🟤🤎"},
    {{55, 55, 60}, "⬛⚫🖤◼🔲"},
    {{245, 245, 245}, "⬜⚪🤍◻🔳"},
    {{250, 165, 205}, "🩷💗💖🌸"},
    {{130, 225, 225}, "🩵"},
    {{165, 165, 165}, "🩶🔘"},
    {{204, 70, 60}, "🧱"},
};

/* With or without the selector that asks for a picture. */
static const Colour *emoji_colour(const char *label) {
    if ((unsigned char)label[0] < 128)
        return NULL;
    const char *selector = strstr(label, "\xef\xb8\x8f");
    const size_t length = selector ? (size_t)(selector - label) : strlen(label);
    for (int i = 0; i < COUNT_OF(emoji_colours) && length >= 3 && length <= 4; i++)
        for (const char *emoji = emoji_colours[i].emoji; *emoji; emoji++)
            if (strncmp(emoji, label, length) == 0)
                return &emoji_colours[i].colour;
    return NULL;
}

const Colour *colours_of_emoji(Scope *scope, const char *const *labels, int count) {
    int known = 0;
    for (int i = 0; i < count; i++)
        known += emoji_colour(labels[i]) != NULL;
    if (2 * known <= count)
        return NULL;
    Colour *colours = NEW_ARRAY(scope, Colour, count);
    for (int i = 0; i < count; i++)
        colours[i] = emoji_colour(labels[i]) ? *emoji_colour(labels[i]) : (Colour){200, 200, 200};
    return colours;
}
