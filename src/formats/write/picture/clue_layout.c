/* Where each clue inside the grid is drawn. */
#include "formats/write/picture/picture.h"

#include "model/puzzle/walls.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Scope *scope;
    const Model *model;
    const Lettering *letterings;
    Picture *picture;
    ClueLayout *layout; /* the picture's */
} Placer;

bool spot_between(const Model *model, int cell, int other, Spot *between) {
    const Spot from = spot_of_cell(model, cell), to = spot_of_cell(model, other);
    *between = (Spot){(from.y + to.y) / 2, (from.x + to.x) / 2};
    return abs(from.y - to.y) <= 2 && abs(from.x - to.x) <= 2;
}

static Inscription inscription_of(const Placer *placer, const Clue *clue) {
    const Lettering *lettering = &placer->letterings[clue->kind];
    return (Inscription){.text = clue_text(placer->scope, clue, lettering),
                         .figure = lettering->figure};
}

static bool is_empty(Inscription inscription) {
    return !*inscription.text && inscription.figure == FIGURE_NONE;
}

/* A bare clue that has nothing but its inscription must still be seen. */
static Inscription visible_inscription(const Placer *placer, const Clue *clue) {
    const Inscription inscription = inscription_of(placer, clue);
    if (!is_empty(inscription))
        return inscription;
    return placer->letterings[clue->kind].has_values
               ? (Inscription){.text = "?"}
               : (Inscription){.text = "", .figure = FIGURE_DIAMOND};
}

const char *inscription_text(Scope *scope, Inscription inscription, Medium medium) {
    if (inscription.figure == FIGURE_NONE)
        return inscription.text ? inscription.text : "";
    return format_string(scope, "%s%s", inscription.text, figure_glyph(inscription.figure, medium));
}

static const char *as_text(const Placer *placer, Inscription inscription) {
    return inscription_text(placer->scope, inscription, placer->picture->medium);
}

static void append(const Placer *placer, const char **words, const char *more) {
    if (*more)
        *words = *words && **words ? format_string(placer->scope, "%s %s", *words, more) : more;
}

static void inscribe(Placer *placer, Spot spot, Inscription inscription) {
    Inscription *there = &placer->layout->inscriptions[spot_index(placer->model, spot)];
    if (!there->text) {
        *there = inscription;
    } else if (there->figure == FIGURE_NONE) {
        there->figure = inscription.figure;
        append(placer, &there->text, inscription.text);
    } else {
        append(placer, &there->text, as_text(placer, inscription));
    }
}

static void spell_out(Placer *placer, const Clue *clue) {
    Text text = text_new(placer->scope);
    text_format(&text, "%s:", placer->model->clue_kinds.items[clue->kind].name);
    FOR_EACH (const int, cell, clue->cells)
        text_format(&text, " %s", cell_name(placer->scope, placer->model->width, *cell));
    if (clue->value_count > 0)
        text_format(&text, "%s %s", clue->cells.count > 0 ? " =" : "",
                    clue_values(placer->scope, clue));
    PUSH(placer->scope, placer->picture->legend, text.bytes);
    placer->layout->names_cells = true;
}

static void place_on_cell(Placer *placer, const Clue *clue) {
    static const char *const arrows[2][DIRECTIONS] = {{"↑", "↓", "←", "→"}, {"^", "v", "<", ">"}};
    const int direction = placer->letterings[clue->kind].direction, cell = clue->place;
    Inscription inscription = visible_inscription(placer, clue);
    if (placer->model->puzzle->givens[cell] == HOLE &&
        (direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN)) {
        const char **half =
            direction == DIRECTION_RIGHT ? placer->layout->across : placer->layout->down;
        append(placer, &half[cell], as_text(placer, inscription));
        return;
    }
    if (direction != NO_DIRECTION)
        inscription.text =
            format_string(placer->scope, "%s%s", inscription.text,
                          arrows[placer->picture->medium == MEDIUM_ASCII][direction]);
    if (placer->picture->writes_in_cells && placer->model->puzzle->givens[cell] != HOLE)
        append(placer, &placer->layout->labels[cell], as_text(placer, inscription));
    else
        inscribe(placer, spot_of_cell(placer->model, cell), inscription);
}

static void place_on_corner(Placer *placer, const Clue *clue) {
    const int stride = placer->model->width + 1;
    inscribe(placer, (Spot){clue->place / stride * 2, clue->place % stride * 2},
             visible_inscription(placer, clue));
}

static void place_on_region(Placer *placer, const Clue *clue) {
    const int *regions = placer->model->puzzle->regions;
    int first = 0;
    while (regions[first] != regions[clue->place])
        first++;
    append(placer, &placer->layout->labels[first],
           as_text(placer, visible_inscription(placer, clue)));
}

/* One outline cannot hold a cage that lies in pieces. */
static void spell_out_split_cages(Placer *placer, int *cages) {
    const Clues clues = placer->model->puzzle->clues;
    const Puzzle caged = {
        .height = placer->model->height, .width = placer->model->width, .regions = cages};
    const int *areas =
        enclosed_areas(placer->scope, &caged, walls_of_regions(placer->scope, &caged));
    int *pieces = NEW_ARRAY(placer->scope, int, clues.count);
    for (int cell = 0; cell < placer->model->cell_count; cell++)
        if (cages[cell] != NO_CAGE && areas[cell] == cell && ++pieces[cages[cell]] == 2)
            spell_out(placer, &clues.items[cages[cell]]);
}

/* The first layer in which no other cage has one of its cells, or null. */
static int *free_layer(Placer *placer, const Clue *clue) {
    for (int layer = 0; layer < (is_terminal(placer->picture->medium) ? 1 : CAGE_LAYERS); layer++) {
        int **cages = &placer->layout->cages[layer];
        if (!*cages)
            *cages = new_filled_ints(placer->scope, placer->model->cell_count, NO_CAGE);
        bool is_free = true;
        FOR_EACH (const int, cell, clue->cells)
            is_free &= (*cages)[*cell] == NO_CAGE;
        if (is_free)
            return *cages;
    }
    return NULL;
}

/* The sum or product of one cell is just its number. */
static const char *cage_label(const Placer *placer, const Clue *clue) {
    const char *mark = placer->model->clue_kinds.items[clue->kind].mark;
    if (clue->cells.count == 1 && clue->value_count == 1 && mark &&
        (strcmp(mark, "+") == 0 || strcmp(mark, "×") == 0))
        return clue_values(placer->scope, clue);
    return as_text(placer, inscription_of(placer, clue));
}

static void place_cage(Placer *placer, const Clue *clue) {
    int *cages = free_layer(placer, clue), first = clue->cells.items[0];
    if (!cages) {
        spell_out(placer, clue);
        return;
    }
    FOR_EACH (const int, cell, clue->cells) {
        cages[*cell] = (int)(clue - placer->model->puzzle->clues.items);
        first = min_int(first, *cell);
    }
    append(placer, &placer->layout->labels[first], cage_label(placer, clue));
    /* Where cages overlap, a label alone does not say whose it is. */
    if (cages != placer->layout->cages[0])
        spell_out(placer, clue);
}

/* A terminal can only hint at a path, so there it is always spelt out. */
static void place_path(Placer *placer, const Clue *clue) {
    bool is_clear = !is_terminal(placer->picture->medium);
    Spot between;
    for (int i = 1; i < clue->cells.count; i++)
        is_clear &=
            spot_between(placer->model, clue->cells.items[i - 1], clue->cells.items[i], &between);
    PUSH(placer->scope, placer->layout->paths, clue);
    append(placer, &placer->layout->labels[clue->cells.items[0]],
           as_text(placer, inscription_of(placer, clue)));
    if (!is_clear)
        spell_out(placer, clue);
}

static bool has_room_for_sign(const Placer *placer, const Clue *clue, bool is_pointer) {
    for (int i = 1; i < clue->cells.count; i++) {
        Spot spot;
        if (!spot_between(placer->model, clue->cells.items[i - 1], clue->cells.items[i], &spot) ||
            placer->layout->inscriptions[spot_index(placer->model, spot)].text ||
            (!is_gap(spot) && (is_pointer || is_terminal(placer->picture->medium))))
            return false;
    }
    return clue->cells.count > 1;
}

/* Without a mark or a value it is an inequality sign, which points at the earlier cell. */
static void place_sign(Placer *placer, const Clue *clue) {
    Inscription sign = inscription_of(placer, clue);
    sign.is_pointer = is_empty(sign);
    if (!has_room_for_sign(placer, clue, sign.is_pointer)) {
        spell_out(placer, clue);
        return;
    }
    bool is_clear = sign.is_pointer || clue->cells.count == 2;
    for (int i = 1; i < clue->cells.count; i++) {
        const int from = clue->cells.items[i - 1], to = clue->cells.items[i];
        Spot spot;
        spot_between(placer->model, from, to, &spot);
        sign.direction = spot.y % 2 ? (from < to ? DIRECTION_LEFT : DIRECTION_RIGHT)
                                    : (from < to ? DIRECTION_UP : DIRECTION_DOWN);
        inscribe(placer, spot, sign);
        is_clear &= is_gap(spot);
    }
    if (!is_clear)
        spell_out(placer, clue);
}

static void place_clue(Placer *placer, const Clue *clue) {
    const ClueKind *kind = &placer->model->clue_kinds.items[clue->kind];
    if (kind->placement == ON_CELL)
        place_on_cell(placer, clue);
    else if (kind->placement == ON_CORNER)
        place_on_corner(placer, clue);
    else if (kind->placement == ON_REGION)
        place_on_region(placer, clue);
    else if (has_sides(kind))
        return;
    else if (clue->cells.count == 0)
        spell_out(placer, clue);
    else if (kind->style == DRAWN_AS_SIGN)
        place_sign(placer, clue);
    else if (kind->style == DRAWN_AS_CAGE || kind->style == DRAWN_PLAIN)
        place_cage(placer, clue);
    else
        place_path(placer, clue);
}

void lay_out_clues(Scope *scope, Picture *picture, const Lettering *letterings) {
    const Model *model = picture->model;
    Placer placer = {scope, model, letterings, picture, &picture->clues};
    picture->clues = (ClueLayout){.inscriptions = NEW_ARRAY(scope, Inscription, count_spots(model)),
                                  .labels = NEW_ARRAY(scope, const char *, model->cell_count),
                                  .across = NEW_ARRAY(scope, const char *, model->cell_count),
                                  .down = NEW_ARRAY(scope, const char *, model->cell_count)};
    for (int i = 0; i < model->puzzle->clues.count; i++) {
        check_stop_at(scope, i);
        place_clue(&placer, &model->puzzle->clues.items[i]);
    }
    if (picture->clues.cages[0])
        spell_out_split_cages(&placer, picture->clues.cages[0]);
    for (int cell = 0; cell < model->cell_count; cell++)
        picture->clues.has_labels |= picture->clues.labels[cell] != NULL;
}
