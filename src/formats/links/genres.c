#include "formats/links/genres.h"

#include "formats/genre/genre.h"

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
     .parts = {{&cell_marks, .codec = &trits_codec}}, .has_full_flag = true},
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
               {&given_symbols, .codec = &hexadecimal_codec}}, .counts_to_longer_side = true},
    {"slitherlink", {"slither", "slitherlink"}, {ON(CELL, "number")},
     .parts = {{&cell_numbers, .codec = &up_to_four_codec}}, .has_full_flag = true},
    {"tents", {"tents"}, {ON(CELL, "tree"), ON(SIDE, "number")},
     .parts = {{&side_numbers, .codec = &hexadecimal_codec, .kind = 1},
               {&cell_marks, .codec = &sparse_bits_codec}}},
    {"yinyang", {"yinyang"},
     .parts = {{&given_symbols, .codec = &trits_codec}}},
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

/* Fails if the site and the built-in would mean different puzzles by a grid of that size. */
static void require_link_size(Scope *scope, const LinkGenre *genre, const Puzzle *puzzle) {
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

static const LinkGenre *require_genre(Scope *scope, const Model *model) {
    Text others = text_new(scope);
    for (const LinkGenre *genre = link_genres; genre->rules; genre++) {
        if (match_link_kinds(scope, genre, model->clue_kinds) &&
            is_genre(scope, model, genre->rules))
            return genre;
        if (genre > link_genres)
            text_format(&others, "%s%s", genre[1].rules ? ", " : " or ", genre->rules);
    }
    fail(scope, STATUS_BAD_INPUT,
         "--format url needs a Star Battle%s, with no rule added or left out: on the site, this "
         "would be another puzzle",
         others.bytes);
}

static void require_all_shown(const BodyWriter *writer, const LinkGenre *genre) {
    Scope *scope = writer->out->scope;
    const Model *model = writer->model;
    const bool are_givens_marks = genre->parts[0].shape == &stars_in_a_line;
    for (int site = 0; site < model->site_count; site++) {
        const int given = site_given(model, site);
        if (given == UNDECIDED || writer->shows_given[site] || (given >= 0 && are_givens_marks))
            continue;
        fail(scope, STATUS_BAD_INPUT, "a link cannot show %s, and %s is one",
             given == HOLE ? "holes" : "givens", site_name(scope, &model->geometry, site));
    }
    for (int i = 0; i < model->puzzle->clues.count; i++) {
        const Clue *clue = &model->puzzle->clues.items[i];
        const ClueKind *kind = &model->clue_kinds.items[clue->kind];
        if (!writer->shows_clue[i])
            fail(scope, STATUS_BAD_INPUT, "a link cannot show the `%s` at %s", kind->name,
                 cell_name(scope, model->width,
                           clue_cells(scope, model->puzzle, kind, clue).items[0]));
    }
}

void write_link(Text *out, const Model *model) {
    Scope *scope = out->scope;
    const LinkGenre *genre = require_genre(scope, model);
    require_link_size(scope, genre, model->puzzle);
    Text link = text_new(scope);
    BodyWriter writer = {.out = &link,
                         .model = model,
                         .puzzle = model->puzzle,
                         .kinds = match_link_kinds(scope, genre, model->clue_kinds),
                         .shows_clue = NEW_ARRAY(scope, bool, model->puzzle->clues.count),
                         .shows_given = NEW_ARRAY(scope, bool, model->site_count)};
    text_format(&link, "https://puzz.link/p?%s/%d/%d/", genre->names[0], model->width - genre->rim,
                model->height - genre->rim);
    for (int i = 0; i < MOST_LINK_PARTS && genre->parts[i].shape; i++)
        genre->parts[i].shape->write(&writer, &genre->parts[i]);
    require_all_shown(&writer, genre);
    /* As on the site: mail and chat programs would drop a final mark. */
    const char last = link.bytes[link.length - 1];
    text_format(out, "%s%s\n", link.bytes, last == '.' || last == '-' || last == '@' ? "/" : "");
}
