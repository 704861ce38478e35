#include "formats/links/genres.h"

#include "formats/genre/genre.h"
#include "formats/links/parts.h"

#include <string.h>

#define ON(where, word)                                                                            \
    { .name = (word), .placement = ON_##where }

// clang-format off
const LinkGenre link_genres[] = {
    {"trees", {"starbattle"},
     .parts = {{.shape = &stars_in_a_line}, {&region_walls, .codec = &bits_codec}}},
    {"akari", {"akari", "lightup", "bijutsukan"}, {ON(CELL, "number")},
     .parts = {{&numbered_holes, .codec = &up_to_four_codec}}},
    {"heyawake", {"heyawake", "heyawacky"}, {ON(REGION, "number")},
     .parts = {{&region_walls, .codec = &bits_codec},
               {&region_numbers, .codec = &hexadecimal_codec}}},
    {"hitori", {"hitori"}, {ON(CELL, "number")},
     .parts = {{&cell_numbers, .codec = &base_36_codec}}},
    {"kakuro", {"kakuro"}, {ON(CELL, "across"), ON(CELL, "down")},
     .parts = {{&kakuro_sums, .codec = &kakuro_cells_codec}}, .rim = 1},
    {"masyu", {"masyu", "mashu", "pearl"}, {ON(CELL, "white"), ON(CELL, "black")},
     .parts = {{&cell_marks, .codec = &trits_codec}}, .rule_flags = "f"},
    {"minesweeper", {"mines"}, {ON(CELL, "number")},
     .parts = {{&cell_numbers, .codec = &hexadecimal_codec}}},
    {"nonogram", {"nonogram"}, {{.name = "blocks", .placement = ON_SIDE, .is_list = true}},
     .parts = {{&side_lists, .codec = &hexadecimal_codec}}},
    {"norinori", {"norinori"},
     .parts = {{&region_walls, .codec = &bits_codec}}},
    {"nurikabe", {"nurikabe"}, {ON(CELL, "number")},
     .parts = {{&cell_numbers, .codec = &hexadecimal_codec}}},
    {"skyscrapers", {"skyscrapers", "skyscraper", "building"}, {ON(SIDE, "view")},
     .parts = {{&side_numbers, .codec = &hexadecimal_codec, .has_far_sides = true},
               {&given_numbers, .codec = &hexadecimal_codec}}, .counts_to_longer_side = true},
    {"slitherlink", {"slither", "slitherlink"}, {ON(CELL, "number")},
     .parts = {{&cell_numbers, .codec = &up_to_four_codec}}, .rule_flags = "f"},
    {"tents", {"tents"}, {ON(CELL, "tree"), ON(SIDE, "number")},
     .parts = {{&side_numbers, .codec = &hexadecimal_codec, .kind = 1},
               {&cell_marks, .codec = &sparse_bits_codec}}},
    {"yinyang", {"yinyang"},
     .parts = {{&stones, .codec = &trits_codec}}},
    {0},
};
// clang-format on

const LinkGenre *find_link_genre(Span name) {
    for (const LinkGenre *genre = link_genres; genre->rules; genre++)
        for (int i = 0; i < MOST_LINK_NAMES && genre->names[i]; i++)
            if (span_is(name, genre->names[i]))
                return genre;
    return NULL;
}

const int *match_link_kinds(Scope *scope, const LinkGenre *genre, ClueKinds own) {
    int count = 0;
    while (count < MOST_LINK_KINDS && genre->kinds[count].name)
        count++;
    return match_clue_kinds(scope, genre->kinds, count, own);
}

void require_link_size(Scope *scope, const LinkGenre *genre, const Puzzle *puzzle) {
    if (genre->counts_to_longer_side && puzzle->height > puzzle->width)
        fail_at(scope, puzzle->position,
                "on the site a %d×%d `%s` has the numbers 1..%d, but its rules here have 1..%d; "
                "turn the puzzle on its side",
                puzzle->height, puzzle->width, genre->rules, puzzle->height, puzzle->width);
}

void read_link_body(Scope *scope, const LinkGenre *genre, const int *kinds, Span body,
                    Puzzle *puzzle) {
    BodyReader reader = {.scope = scope, .rest = body, .puzzle = puzzle, .kinds = kinds};
    require_link_size(scope, genre, puzzle);
    reader.is_blank = is_body_over(&reader) && !memchr(body.bytes, '.', (size_t)body.length);
    for (int i = 0; i < MOST_LINK_PARTS && genre->parts[i].shape; i++)
        genre->parts[i].shape->read(&reader, &genre->parts[i]);
    if (!is_body_over(&reader))
        fail_at(scope, puzzle->position,
                "the link is too long: %d character%s past what a %d×%d grid needs",
                reader.rest.length, plural(reader.rest.length), puzzle->height, puzzle->width);
}
