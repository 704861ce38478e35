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
    const Lettering *lettering = lettering_of(picture, clue);
    return (Inscription){.text = format_string(picture->scope, "%s%s", shown_values(picture, clue),
                                               lettering->suffix),
                         .figure = lettering->figure,
                         .way = clue->way,
                         .lettering = lettering->has_colour ? lettering : NULL};
}

static bool is_empty(Inscription inscription) {
    return !*inscription.text && inscription.figure == FIGURE_NONE && !*way_arrow(inscription.way);
}

/* A bare clue that has nothing but its inscription must still be seen. */
static Inscription visible_inscription(const Picture *picture, const Clue *clue) {
    const Inscription inscription = inscription_of(picture, clue);
    if (!is_empty(inscription))
        return inscription;
    const Lettering *own = clue->colour ? inscription.lettering : NULL;
    return picture->letterings[clue->kind].has_values
               ? (Inscription){.text = "?", .lettering = own}
               : (Inscription){.text = "", .figure = FIGURE_DIAMOND, .lettering = own};
}

const char *inscription_text(const Picture *picture, Inscription inscription) {
    if (!inscription.text)
        return "";
    return format_string(picture->scope, "%s%s%s", inscription.text,
                         figure_glyph(inscription.figure, picture->medium),
                         way_glyph(inscription.way, picture->medium));
}

/* An arrow parts two entries as well as a space does. */
static void append(const Picture *picture, const char **words, const char *more) {
    Span earlier = span_of(*words ? *words : "");
    const bool needs_space = earlier.length > 0 && !*way_arrow(cut_way(&earlier));
    if (*more)
        *words = format_string(picture->scope, "%s%s%s", *words ? *words : "",
                               needs_space ? " " : "", more);
}

static void add_label(Picture *picture, int cell, const Clue *clue, const char *words) {
    append(picture, &picture->clues.labels[cell], words);
    if (clue->colour && *words)
        picture->clues.label_colours[cell] = &lettering_of(picture, clue)->colour;
}

static void inscribe(Picture *picture, Spot spot, Inscription inscription) {
    Inscription *there = &picture->clues.inscriptions[spot_index(picture->model, spot)];
    if (!there->text) {
        *there = inscription;
    } else if (there->figure == FIGURE_NONE && !*way_arrow(inscription.way)) {
        there->figure = inscription.figure;
        there->lettering = inscription.lettering;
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
    if (clue->value_count > 0 || has_way(clue))
        text_format(&text, "%s %s%s", clue->cells.count > 0 ? " =" : "",
                    shown_values(picture, clue), way_glyph(clue->way, picture->medium));
    PUSH(picture->scope, picture->legend, text.bytes);
    picture->clues.names_cells |= clue->cells.count > 0;
}

/* The side that a kind's mark is the arrow for, where several kinds have such marks; or else
 * NO_DIRECTION. */
static int quarter_of(const Picture *picture, const ClueKind *kind) {
    int own = NO_DIRECTION, count = 0;
    FOR_EACH (const ClueKind, other, picture->model->clue_kinds)
        for (int side = 0; side < DIRECTIONS && other->mark && other->placement == ON_CELL; side++)
            if (strcmp(other->mark, way_arrow(direction_offset((Direction)side))) == 0) {
                count++;
                own = other == kind ? side : own;
            }
    return count > 1 ? own : NO_DIRECTION;
}

/* What print has room for, and a terminal has not. False if the clue is none of those. */
static bool place_in_print(Picture *picture, const Clue *clue, bool is_floor) {
    const ClueKind *kind = &picture->model->clue_kinds.items[clue->kind];
    const Inscription inscription = inscription_of(picture, clue);
    const int cell = clue->place, quarter = quarter_of(picture, kind);
    if (has_way(clue) || picture->givens[cell] == HOLE)
        return false;
    if (quarter != NO_DIRECTION && !picture->writes_in_cells &&
        !picture->clues.quarters[quarter][cell]) {
        picture->clues.quarters[quarter][cell] = shown_values(picture, clue);
        return true;
    }
    if (picture->writes_in_cells && inscription.figure && !*inscription.text &&
        (inscription.lettering || inscription.figure == FIGURE_WHITE_STONE) &&
        !picture->clues.backs[cell].text) {
        picture->clues.backs[cell] = inscription;
        return true;
    }
    return is_empty(inscription) && is_floor;
}

static void place_on_cell(Picture *picture, const Clue *clue) {
    const Lettering *lettering = lettering_of(picture, clue);
    const int direction = lettering->direction, cell = clue->place;
    Inscription inscription = visible_inscription(picture, clue);
    const ClueKind *kind = &picture->model->clue_kinds.items[clue->kind];
    const bool is_floor = kind->colour && !kind->mark && !picture->clues.floors[cell];
    if (is_floor) {
        picture->clues.floors[cell] = &lettering->pale;
        inscription.lettering = NULL;
    }
    if (!is_terminal(picture->medium) && place_in_print(picture, clue, is_floor))
        return;
    if (picture->model->puzzle->givens[cell] == HOLE &&
        (direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN)) {
        const char **half =
            direction == DIRECTION_RIGHT ? picture->clues.across : picture->clues.down;
        append(picture, &half[cell], inscription_text(picture, inscription));
        return;
    }
    if (direction != NO_DIRECTION)
        inscription.text =
            format_string(picture->scope, "%s%s", inscription.text,
                          way_glyph(direction_offset((Direction)direction), picture->medium));
    if (picture->writes_in_cells && picture->model->puzzle->givens[cell] != HOLE)
        add_label(picture, cell, clue, inscription_text(picture, inscription));
    else
        inscribe(picture, spot_of_cell(picture->model, cell), inscription);
}

static void place_on_region(Picture *picture, const Clue *clue) {
    const int *regions = picture->model->puzzle->regions;
    int first = 0;
    while (regions[first] != regions[clue->place])
        first++;
    add_label(picture, first, clue, inscription_text(picture, visible_inscription(picture, clue)));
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
    const Lettering *lettering = lettering_of(picture, clue);
    FOR_EACH (const int, cell, clue->cells) {
        cages[*cell] = (int)(clue - picture->model->puzzle->clues.items);
        first = min_int(first, *cell);
        if (lettering->has_colour && !picture->clues.floors[*cell])
            picture->clues.floors[*cell] = &lettering->pale;
    }
    add_label(picture, first, clue, cage_label(picture, clue));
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
    add_label(picture, clue->cells.items[0], clue,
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

/* The spot in the middle of one cell, or of a block of four. False for any other cells. */
static bool find_middle(const Model *model, Ints cells, Spot *middle) {
    *middle = (Spot){0, 0};
    FOR_EACH (const int, cell, cells) {
        const Spot spot = spot_of_cell(model, *cell);
        *middle = (Spot){middle->y + spot.y, middle->x + spot.x};
    }
    *middle = (Spot){middle->y / cells.count, middle->x / cells.count};
    bool is_block = cells.count == 4;
    FOR_EACH (const int, cell, cells) {
        const Spot spot = spot_of_cell(model, *cell);
        is_block &= abs(spot.y - middle->y) == 1 && abs(spot.x - middle->x) == 1;
    }
    return is_block || cells.count == 1;
}

/* Without a mark or a value it is an inequality sign, which points at the earlier cell. */
static void place_sign(Picture *picture, const Clue *clue) {
    Inscription sign = inscription_of(picture, clue);
    sign.is_pointer = is_empty(sign);
    sign.is_sign = true;
    Spot middle;
    if (!sign.is_pointer && find_middle(picture->model, clue->cells, &middle)) {
        if (!is_corner(middle) && picture->writes_in_cells)
            add_label(picture, clue->place, clue, inscription_text(picture, sign));
        else
            inscribe(picture, middle, sign);
        return;
    }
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

static bool is_outside(const Model *model, int cell, Offset step) {
    const Geometry flat = {.height = model->height, .width = model->width};
    return cell_at(&flat, cell / model->width + step.rows, cell % model->width + step.columns) ==
           NO_SITE;
}

/* Whether the cells run from rim to rim by that step. */
static bool crosses_grid(const Model *model, Ints cells, Offset step) {
    for (int i = 1; i < cells.count; i++)
        if (is_outside(model, cells.items[i - 1], step) ||
            cells.items[i] != cells.items[i - 1] + step.rows * model->width + step.columns)
            return false;
    return is_outside(model, cells.items[0], (Offset){-step.rows, -step.columns}) &&
           is_outside(model, cells.items[cells.count - 1], step);
}

/* A terminal has no room at the corners of its margins, so there it is always spelt out. */
static void place_ray(Picture *picture, const Clue *clue) {
    bool is_placed = false;
    for (int i = 8; i >= 0 && !is_placed; i--) {
        const Offset step = {i / 3 - 1, i % 3 - 1};
        is_placed = i != 4 && crosses_grid(picture->model, clue->cells, step);
        FOR_EACH (const Ray, other, picture->clues.rays)
            is_placed &= other->cell != clue->place || other->step.rows != step.rows ||
                         other->step.columns != step.columns;
        if (is_placed)
            PUSH(
                picture->scope, picture->clues.rays,
                (Ray){clue->place, step, inscription_text(picture, inscription_of(picture, clue))});
    }
    if (!is_placed || is_terminal(picture->medium))
        spell_out(picture, clue);
}

ShapeCells bank_shape(Scope *scope, const Clue *bank, int entry) {
    ShapeCells bar = {0};
    for (int column = 0; !bank->shapes && column < bank->values[entry]; column++)
        PUSH(scope, bar, (Offset){0, column});
    return bank->shapes ? bank->shapes[entry] : bar;
}

/* A list of shapes or of lengths is drawn, if each could lie in the grid. */
static void place_on_grid(Picture *picture, const Clue *clue) {
    const Model *model = picture->model;
    bool is_bank =
        model->clue_kinds.items[clue->kind].is_list && clue->value_count > 0 && !has_way(clue);
    for (int i = 0; i < clue->value_count && !clue->shapes; i++)
        is_bank &= clue->values[i] == ANY_ENTRY ||
                   (clue->values[i] > 0 && clue->values[i] <= max_int(model->height, model->width));
    if (is_bank)
        PUSH(picture->scope, picture->clues.banks, clue);
    else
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
    else if (kind->placement == ON_GRID)
        place_on_grid(picture, clue);
    else if (kind->style == DRAWN_AS_RAY)
        place_ray(picture, clue);
    else if (kind->style == DRAWN_AS_SIGN)
        place_sign(picture, clue);
    else if (kind->style == DRAWN_AS_CAGE || kind->style == DRAWN_PLAIN ||
             kind->style == DRAWN_AS_SYMBOL)
        place_cage(picture, clue);
    else
        place_path(picture, clue);
}

void lay_out_clues(Picture *picture) {
    const Model *model = picture->model;
    Scope *scope = picture->scope;
    picture->clues =
        (ClueLayout){.inscriptions = NEW_ARRAY(scope, Inscription, count_spots(model)),
                     .labels = NEW_ARRAY(scope, const char *, model->cell_count),
                     .label_colours = NEW_ARRAY(scope, const Tint *, model->cell_count),
                     .across = NEW_ARRAY(scope, const char *, model->cell_count),
                     .down = NEW_ARRAY(scope, const char *, model->cell_count),
                     .floors = NEW_ARRAY(scope, const Tint *, model->cell_count),
                     .backs = NEW_ARRAY(scope, Inscription, model->cell_count)};
    for (int side = 0; side < DIRECTIONS; side++)
        picture->clues.quarters[side] = NEW_ARRAY(scope, const char *, model->cell_count);
    for (int i = 0; i < model->puzzle->clues.count; i++) {
        check_stop_at(scope, i);
        place_clue(picture, &model->puzzle->clues.items[i]);
    }
    if (picture->clues.cages[0])
        spell_out_split_cages(picture, picture->clues.cages[0]);
    for (int cell = 0; cell < model->cell_count; cell++)
        picture->clues.has_labels |= picture->clues.labels[cell] != NULL;
}
