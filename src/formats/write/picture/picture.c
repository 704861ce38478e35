#include "formats/write/picture/picture.h"

#include "base/unicode.h"
#include "formats/clues/pencil.h"
#include "formats/write/cells.h"
#include "formats/write/prose.h"
#include "model/puzzle/names.h"
#include "model/puzzle/walls.h"

#include <stdlib.h>

enum { WIDEST_LABEL = 6 };

bool has_figure(const Picture *picture, Figure figure) {
    for (int symbol = 0; symbol < picture->model->symbols.count; symbol++)
        if (picture->faces[0][symbol].figure == figure)
            return true;
    return false;
}

bool touches_cell(const Picture *picture, Spot corner) {
    for (int i = 0; i < 4; i++) {
        const Spot spot = {corner.y - i / 2, corner.x - i % 2};
        if (zone_of(picture, cell_of_spot(picture->model, spot)) != HOLE)
            return true;
    }
    return false;
}

static void add_faces(Picture *picture) {
    const Model *model = picture->model;
    picture->faces = NEW_ARRAY(picture->scope, const Face *, model->geometry.layers.count);
    FOR_EACH (const Layer, layer, model->geometry.layers) {
        if (layer->kind != LAYER_SYMBOLS)
            break;
        const Face *faces = symbol_faces(picture->scope, model, layer, picture->medium);
        picture->writes_layers |= picture->cell_layers > 0 && faces[0].figure == FIGURE_NONE;
        picture->faces[picture->cell_layers++] = faces;
    }
    picture->writes_in_cells =
        picture->writes_layers ||
        (picture->has_symbols && (!has_figure(picture, FIGURE_BLANK) || !model->symbols.names));
}

/* A terminal draws only the lines between cells that touch. Any others are listed, as chains. */
static void list_long_lines(Picture *picture, const int *grid, const char *heading) {
    const Geometry *geometry = &picture->model->geometry;
    bool *is_left = NEW_ARRAY(picture->scope, bool, picture->model->site_count);
    for (int site = geometry->lines.first; site < geometry->lines.second; site++) {
        const Offset step = site_layer(geometry, site)->step;
        Spot between;
        const Pair cells = edge_cells(geometry, site);
        is_left[site] = grid[site] > 0 && step.rows + abs(step.columns) > 1 &&
                        (step.rows > 1 || abs(step.columns) > 1 || grid[site] > 1 ||
                         !spot_between(picture->model, cells.first, cells.second, &between));
    }
    Text text = text_new(picture->scope);
    for (int first = geometry->lines.first; first < geometry->lines.second; first++) {
        if (!is_left[first])
            continue;
        int cell = edge_cells(geometry, first).first, sites[2 * MAX_LAYERS];
        text_format(&text, "%s %s", text.length ? ";" : heading,
                    cell_name(picture->scope, geometry->width, cell));
        for (int site = first; site != NO_SITE;) {
            const Pair ends = edge_cells(geometry, site);
            is_left[site] = false;
            cell = ends.first + ends.second - cell;
            text_format(&text, " %s %s", grid[site] > 1 ? "=" : "-",
                        cell_name(picture->scope, geometry->width, cell));
            site = NO_SITE;
            for (int i = lines_at_point(geometry, cell, sites); i-- > 0;)
                site = is_left[sites[i]] ? sites[i] : site;
        }
    }
    if (text.length > 0)
        PUSH(picture->scope, picture->legend, text.bytes);
    picture->clues.names_cells |= text.length > 0;
}

/* The constraints on groups of one kind, but for those that no grid can break: whether such a one
 * is in the model at all depends on how it was spelt. */
static Constraints demands_on(Scope *scope, const Picture *picture, GroupKind kind) {
    const Model *model = picture->model;
    int *blank = NEW_ARRAY(scope, int, model->site_count);
    for (int site = 0; site < model->site_count; site++)
        blank[site] = picture->givens[site] == HOLE ? HOLE : UNDECIDED;
    Evaluation evaluation = evaluation_new(scope, model, blank);
    Constraints demands = {0};
    FOR_EACH (const Constraint, constraint, model->constraints)
        if (constraint->group->kind == kind &&
            evaluate_term(&evaluation, constraint->test).least == 0)
            PUSH(scope, demands, *constraint);
    return demands;
}

/* Those of the first rule that has any. */
static bool find_boxes(Constraints demands, int *zones) {
    const Rule *rule = NULL;
    bool has_several = false;
    FOR_EACH (const Constraint, constraint, demands) {
        const Group *group = constraint->group;
        if (rule && rule != constraint->rule)
            continue;
        rule = constraint->rule;
        has_several |= group->index > 0;
        for (int i = 0; i < group->size; i++)
            zones[group->cells[i]] = group->index;
    }
    return has_several;
}

/* Where there are no boxes, cages that tile the grid take their place. */
static void add_boxes(Scope *scope, Picture *picture) {
    const Model *model = picture->model;
    int *zones = NEW_ARRAY(scope, int, model->cell_count);
    picture->has_zones = find_boxes(demands_on(scope, picture, GROUP_BOX), zones);
    const int *cages = picture->clues.cages[0];
    bool cages_tile_grid = cages != NULL;
    for (int cell = 0; cages && cell < model->cell_count; cell++)
        cages_tile_grid &= cages[cell] != NO_CAGE || picture->givens[cell] == HOLE;
    if (!picture->has_zones && cages_tile_grid) {
        zones = picture->clues.cages[0];
        picture->clues.cages[0] = NULL;
        picture->has_zones = true;
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        if (picture->givens[cell] == HOLE)
            zones[cell] = HOLE;
    picture->zones = zones;
}

/* Where text speaks of the regions they have their names, or else letters and a key to those. */
static const char *const *showable_labels(Scope *scope, Picture *picture, bool is_discussed) {
    const Puzzle *puzzle = picture->model->puzzle;
    const char *const *labels = is_discussed ? region_words(scope, puzzle) : puzzle->labels;
    bool fits = true;
    for (int region = 0; region < puzzle->region_count; region++)
        fits &=
            can_show(picture->medium, labels[region]) &&
            (!is_terminal(picture->medium) || columns_of(span_of(labels[region])) <= WIDEST_LABEL);
    if (fits)
        return labels;
    const char *key = is_discussed ? plain_label_key(scope, puzzle) : NULL;
    if (key)
        PUSH(scope, picture->legend, key);
    return plain_labels(scope, puzzle);
}

static bool has_floors(const Picture *picture) {
    for (int cell = 0; cell < picture->model->cell_count; cell++)
        if (picture->clues.floors[cell])
            return true;
    return false;
}

/* A region is named where walls cannot show it, and when text may speak of it. A terminal has room
 * in the walls, so it names them all unless they could be taken for clues. */
static void add_regions(Scope *scope, Picture *picture, const Style *style, bool is_discussed) {
    const Puzzle *puzzle = picture->model->puzzle;
    const int *pieces = region_pieces(scope, puzzle);
    const int *areas = enclosed_areas(scope, puzzle, walls_of_regions(scope, puzzle));
    const char *const *labels = showable_labels(scope, picture, is_discussed);
    const bool names_all = (is_discussed && demands_on(scope, picture, GROUP_REGION).count > 0) ||
                           (is_terminal(picture->medium) && !picture->model->clue_kinds.count);
    picture->zones = puzzle->regions;
    picture->has_zones = true;
    if (!style->monochrome &&
        (puzzle->colours || !(has_figure(picture, FIGURE_FILLED) || has_floors(picture))))
        picture->tints = region_tints(scope, puzzle);
    for (int cell = 0; cell < picture->model->cell_count; cell++) {
        const int region = puzzle->regions[cell];
        if (region != HOLE && areas[cell] == cell && (names_all || pieces[region] > 1))
            picture->region_labels[cell] = labels[region];
    }
}

/* A rule about every diagonal says nothing special of the long ones. */
static void find_diagonals(Scope *scope, Picture *picture) {
    const Constraints demands = demands_on(scope, picture, GROUP_DIAGONAL);
    const Model *model = picture->model;
    const Rule *general = NULL;
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH (const Constraint, constraint, demands) {
            const Group *group = constraint->group;
            if (group->size < 2 || constraint->rule == general)
                continue;
            bool falls = model->height == model->width, rises = falls;
            for (int i = 0; i < group->size; i++) {
                const int row = group->cells[i] / model->width;
                falls &= group->cells[i] % model->width == row;
                rises &= group->cells[i] % model->width == model->width - 1 - row;
            }
            if (!falls && !rises)
                general = constraint->rule;
            else if (pass == 1)
                picture->has_diagonals[rises] = true;
        }
}

static Medium medium_of(const Style *style) {
    if (is_for_print(style->format))
        return style->format == FORMAT_SVG ? MEDIUM_SVG : MEDIUM_PRESS;
    return style->ascii ? MEDIUM_ASCII : MEDIUM_TERMINAL;
}

static const char *caption_of(Scope *scope, const Answer *answer) {
    Text text = text_new(scope);
    long long value;
    if (answer->caption)
        return answer->caption;
    if (answer->prospects && answer->prospects->counts)
        text_format(&text, "of %s solution%s", answer->prospects->total,
                    answer->verdict == VERDICT_UNIQUE ? "" : "s");
    if (answer->other || answer->verdict == VERDICT_NONE)
        text_add(&text, answer->other ? "two solutions, marked where they differ" : "no solution");
    if (objective_value(scope, answer->model, answer->grid, &value))
        text_format(&text, "%svalue %lld", text.length ? "; " : "", value);
    if (answer->guessed)
        text_format(&text, "%staking %s", text.length ? "; " : "", answer->guessed);
    return text.length ? text.bytes : NULL;
}

/* The candidates of each open site. That one of two symbols is open needs no saying. */
static const char *const *notes_of(Scope *scope, const Answer *answer, const int *grid) {
    const Model *model = answer->model;
    const char **notes = NEW_ARRAY(scope, const char *, model->site_count);
    if (answer->notes || (!answer->prospects && model->puzzle->struck.count == 0))
        return answer->notes ? answer->notes : notes;
    const Prospects open = answer->prospects
                               ? *answer->prospects
                               : (Prospects){.possible = pencilled_places(scope, model, grid)};
    FOR_LAYERS (layer, &model->geometry)
        for (int site = layer->first; site < layer_end(layer); site++) {
            if (grid[site] != UNDECIDED || (layer->symbols->count == 2 && !open.counts))
                continue;
            Text text = text_new(scope);
            if (layer->symbols->count == 2 && layer->kind != LAYER_SYMBOLS)
                text_add(&text, open.counts[layer_place(layer, site, 1)]);
            else
                write_candidates(&text, layer, site, &open, " ");
            notes[site] = text.bytes;
        }
    return notes;
}

Picture picture_of(Scope *scope, const Answer *answer, const Style *style) {
    const Model *model = answer->model;
    const int *givens = model_givens(scope, model), *grid = answer->grid ? answer->grid : givens;
    Picture picture = {
        .scope = scope,
        .model = model,
        .medium = medium_of(style),
        .givens = givens,
        .grids = {grid, answer->other},
        .marked = NEW_ARRAY(scope, bool, model->site_count),
        .notes = notes_of(scope, answer, grid),
        .region_labels = NEW_ARRAY(scope, const char *, model->cell_count),
        .title =
            style->title ? printable_string(scope, span_of(style->title)) : model->puzzle->title,
        .caption = caption_of(scope, answer),
        .is_monochrome = style->monochrome,
        .has_colours = !is_terminal(medium_of(style)) && !style->monochrome,
        .has_symbols = model->geometry.has_symbols,
        .has_lines_through = model->geometry.edges == EDGES_BETWEEN_CELLS,
        .has_lines_around = model->geometry.edges == EDGES_AROUND_CELLS,
    };
    bool has_marks = false;
    for (int site = 0; site < model->site_count; site++) {
        picture.marked[site] = (answer->marked && answer->marked[site]) ||
                               (answer->other && answer->other[site] != grid[site]);
        has_marks |= picture.marked[site];
    }
    add_faces(&picture);
    letter_clues(&picture);
    lay_out_clues(&picture);
    for (int i = 0; i < 2 && is_terminal(picture.medium) && picture.has_lines_through; i++)
        if (picture.grids[i])
            list_long_lines(&picture, picture.grids[i], i ? "the other's lines:" : "lines:");
    lay_out_margins(&picture, style->numbered || picture.clues.names_cells);
    if (model->puzzle->regions)
        add_regions(scope, &picture, style, style->numbered || (has_marks && !answer->other));
    else
        add_boxes(scope, &picture);
    find_diagonals(scope, &picture);
    return picture;
}
