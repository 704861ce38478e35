#include "formats/write/link.h"

#include "formats/genre/genre.h"
#include "formats/links/genres.h"
#include "formats/links/parts.h"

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
