/* Where each clue inside the grid is drawn. */
#include "formats/write/picture/picture.h"

#include "model/puzzle/walls.h"

#include <stdlib.h>
#include <string.h>

bool spot_between(const Model *model, int cell, int other, Spot *between) {
    const Spot from = spot_of_cell(model, cell), to = spot_of_cell(model, other);
    *between = (Spot){(from.y + to.y) / 2, (from.x + to.x) / 2};
    return abs(from.y - to.y) <= 2 && abs(from.x - to.x) <= 2;
}

static Inscription inscription_of(const Picture *picture, const Clue *clue) {
    const Lettering *lettering = &picture->letterings[clue->kind];
    return (Inscription){.text =
                             format_string(picture->scope, "%s%s",
                                           clue_values(picture->scope, clue), lettering->suffix),
                         .figure = lettering->figure};
}

/* A bare clue that has nothing but its inscription must still be seen. */
static Inscription visible_inscription(const Picture *picture, const Clue *clue) {
    const Inscription inscription = inscription_of(picture, clue);
    if (*inscription.text || inscription.figure != FIGURE_NONE)
        return inscription;
    return picture->letterings[clue->kind].has_values
               ? (Inscription){.text = "?"}
               : (Inscription){.text = "", .figure = FIGURE_DIAMOND};
}

const char *inscription_text(const Picture *picture, Inscription inscription) {
    if (inscription.figure == FIGURE_NONE)
        return inscription.text ? inscription.text : "";
    return format_string(picture->scope, "%s%s", inscription.text,
                         figure_glyph(inscription.figure, picture->medium));
}

static void append(const Picture *picture, const char **words, const char *more) {
    if (*more)
        *words = *words && **words ? format_string(picture->scope, "%s %s", *words, more) : more;
}

static void inscribe(Picture *picture, Spot spot, Inscription inscription) {
    Inscription *there = &picture->clues.inscriptions[spot_index(picture->model, spot)];
    if (!there->text) {
        *there = inscription;
    } else if (there->figure == FIGURE_NONE) {
        there->figure = inscription.figure;
        append(picture, &there->text, inscription.text);
    } else {
        append(picture, &there->text, inscription_text(picture, inscription));
    }
}

static void spell_out(Picture *picture, const Clue *clue) {
    Text text = text_new(picture->scope);
    text_format(&text, "%s:", picture->model->clue_kinds.items[clue->kind].name);
    FOR_EACH (const int, cell, clue->cells)
        text_format(&text, " %s", cell_name(picture->scope, picture->model->width, *cell));
    if (clue->value_count > 0)
        text_format(&text, "%s %s", clue->cells.count > 0 ? " =" : "",
                    clue_values(picture->scope, clue));
    PUSH(picture->scope, picture->legend, text.bytes);
    picture->clues.names_cells = true;
}

static void place_on_cell(Picture *picture, const Clue *clue) {
    static const char *const arrows[2][DIRECTIONS] = {{"↑", "↓", "←", "→"}, {"^", "v", "<", ">"}};
    const int direction = picture->letterings[clue->kind].direction, cell = clue->place;
    Inscription inscription = visible_inscription(picture, clue);
    if (picture->model->puzzle->givens[cell] == HOLE &&
        (direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN)) {
        const char **half =
            direction == DIRECTION_RIGHT ? picture->clues.across : picture->clues.down;
        append(picture, &half[cell], inscription_text(picture, inscription));
        return;
    }
    if (direction != NO_DIRECTION)
        inscription.text = format_string(picture->scope, "%s%s", inscription.text,
                                         arrows[picture->medium == MEDIUM_ASCII][direction]);
    if (picture->writes_in_cells && picture->model->puzzle->givens[cell] != HOLE)
        append(picture, &picture->clues.labels[cell], inscription_text(picture, inscription));
    else
        inscribe(picture, spot_of_cell(picture->model, cell), inscription);
}

static void place_on_region(Picture *picture, const Clue *clue) {
    const int *regions = picture->model->puzzle->regions;
    int first = 0;
    while (regions[first] != regions[clue->place])
        first++;
    append(picture, &picture->clues.labels[first],
           inscription_text(picture, visible_inscription(picture, clue)));
}

/* One outline cannot hold a cage that lies in pieces. */
static void spell_out_split_cages(Picture *picture, int *cages) {
    const Clues clues = picture->model->puzzle->clues;
    const Puzzle caged = {
        .height = picture->model->height, .width = picture->model->width, .regions = cages};
    const int *areas =
        enclosed_areas(picture->scope, &caged, walls_of_regions(picture->scope, &caged));
    int *pieces = NEW_ARRAY(picture->scope, int, clues.count);
    for (int cell = 0; cell < picture->model->cell_count; cell++)
        if (cages[cell] != NO_CAGE && areas[cell] == cell && ++pieces[cages[cell]] == 2)
            spell_out(picture, &clues.items[cages[cell]]);
}

/* The first layer in which no other cage has one of its cells, or null. */
static int *free_layer(Picture *picture, const Clue *clue) {
    for (int layer = 0; layer < (is_terminal(picture->medium) ? 1 : CAGE_LAYERS); layer++) {
        int **cages = &picture->clues.cages[layer];
        if (!*cages)
            *cages = new_filled_ints(picture->scope, picture->model->cell_count, NO_CAGE);
        bool is_free = true;
        FOR_EACH (const int, cell, clue->cells)
            is_free &= (*cages)[*cell] == NO_CAGE;
        if (is_free)
            return *cages;
    }
    return NULL;
}

/* The sum or product of one cell is just its number. */
static const char *cage_label(const Picture *picture, const Clue *clue) {
    const char *mark = picture->model->clue_kinds.items[clue->kind].mark;
    if (clue->cells.count == 1 && clue->value_count == 1 && mark &&
        (strcmp(mark, "+") == 0 || strcmp(mark, "×") == 0))
        return clue_values(picture->scope, clue);
    return inscription_text(picture, inscription_of(picture, clue));
}

static void place_cage(Picture *picture, const Clue *clue) {
    int *cages = free_layer(picture, clue), first = clue->cells.items[0];
    if (!cages) {
        spell_out(picture, clue);
        return;
    }
    FOR_EACH (const int, cell, clue->cells) {
        cages[*cell] = (int)(clue - picture->model->puzzle->clues.items);
        first = min_int(first, *cell);
    }
    append(picture, &picture->clues.labels[first], cage_label(picture, clue));
    /* Where cages overlap, a label alone does not say whose it is. */
    if (cages != picture->clues.cages[0])
        spell_out(picture, clue);
}

/* A terminal can only hint at a path, so there it is always spelt out. */
static void place_path(Picture *picture, const Clue *clue) {
    bool is_clear = !is_terminal(picture->medium);
    Spot between;
    for (int i = 1; i < clue->cells.count; i++)
        is_clear &=
            spot_between(picture->model, clue->cells.items[i - 1], clue->cells.items[i], &between);
    PUSH(picture->scope, picture->clues.paths, clue);
    append(picture, &picture->clues.labels[clue->cells.items[0]],
           inscription_text(picture, inscription_of(picture, clue)));
    if (!is_clear)
        spell_out(picture, clue);
}

static bool has_room_for_sign(const Picture *picture, const Clue *clue, bool is_pointer) {
    for (int i = 1; i < clue->cells.count; i++) {
        Spot spot;
        if (!spot_between(picture->model, clue->cells.items[i - 1], clue->cells.items[i], &spot) ||
            picture->clues.inscriptions[spot_index(picture->model, spot)].text ||
            (!is_gap(spot) && (is_pointer || is_terminal(picture->medium))))
            return false;
    }
    return clue->cells.count > 1;
}

/* Without a mark or a value it is an inequality sign, which points at the earlier cell. */
static void place_sign(Picture *picture, const Clue *clue) {
    Inscription sign = inscription_of(picture, clue);
    sign.is_pointer = !*sign.text && sign.figure == FIGURE_NONE;
    if (!has_room_for_sign(picture, clue, sign.is_pointer)) {
        spell_out(picture, clue);
        return;
    }
    bool is_clear = sign.is_pointer || clue->cells.count == 2;
    for (int i = 1; i < clue->cells.count; i++) {
        const int from = clue->cells.items[i - 1], to = clue->cells.items[i];
        Spot spot;
        spot_between(picture->model, from, to, &spot);
        sign.direction = spot.y % 2 ? (from < to ? DIRECTION_LEFT : DIRECTION_RIGHT)
                                    : (from < to ? DIRECTION_UP : DIRECTION_DOWN);
        inscribe(picture, spot, sign);
        is_clear &= is_gap(spot);
    }
    if (!is_clear)
        spell_out(picture, clue);
}

static void place_clue(Picture *picture, const Clue *clue) {
    const ClueKind *kind = &picture->model->clue_kinds.items[clue->kind];
    const int stride = picture->model->width + 1; /* of corners */
    if (kind->placement == ON_CELL)
        place_on_cell(picture, clue);
    else if (kind->placement == ON_CORNER)
        inscribe(picture, (Spot){clue->place / stride * 2, clue->place % stride * 2},
                 visible_inscription(picture, clue));
    else if (kind->placement == ON_REGION)
        place_on_region(picture, clue);
    else if (has_sides(kind))
        return;
    else if (clue->cells.count == 0)
        spell_out(picture, clue);
    else if (kind->style == DRAWN_AS_SIGN)
        place_sign(picture, clue);
    else if (kind->style == DRAWN_AS_CAGE || kind->style == DRAWN_PLAIN)
        place_cage(picture, clue);
    else
        place_path(picture, clue);
}

void lay_out_clues(Picture *picture) {
    const Model *model = picture->model;
    Scope *scope = picture->scope;
    picture->clues = (ClueLayout){.inscriptions = NEW_ARRAY(scope, Inscription, count_spots(model)),
                                  .labels = NEW_ARRAY(scope, const char *, model->cell_count),
                                  .across = NEW_ARRAY(scope, const char *, model->cell_count),
                                  .down = NEW_ARRAY(scope, const char *, model->cell_count)};
    for (int i = 0; i < model->puzzle->clues.count; i++) {
        check_stop_at(scope, i);
        place_clue(picture, &model->puzzle->clues.items[i]);
    }
    if (picture->clues.cages[0])
        spell_out_split_cages(picture, picture->clues.cages[0]);
    for (int cell = 0; cell < model->cell_count; cell++)
        picture->clues.has_labels |= picture->clues.labels[cell] != NULL;
}
