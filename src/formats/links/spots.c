/* Which spots a part has, and what lies at each. */
#include "formats/links/board.h"

#include "formats/links/genres.h"
#include "model/puzzle/walls.h"

int link_rim(const Link *link) {
    FOR_EACH (const LinkPart, part, link->body)
        if (part->places == AT_RUNS)
            return 1;
    return 0;
}

Board board_new(Scope *scope, const Rules *rules, const Link *link, Puzzle *puzzle) {
    const int height = puzzle->height, width = puzzle->width;
    if (link->is_wide && height > width)
        fail_at(scope, puzzle->position,
                "on the site a %d×%d `%s` has the numbers 1..%d, but its rules here have 1..%d; "
                "turn the puzzle on its side",
                height, width, rules->name, height, width);
    if (*link->sides &&
        (height != width || !lists_word(link->sides, span_of(format_string(scope, "%d", width)))))
        fail_at(scope, puzzle->position,
                "the site has these rules only on squares with one of the sides %s, and not on "
                "%d×%d",
                link->sides, height, width);
    if (min_int(height, width) <= link_rim(link))
        fail_at(scope, puzzle->position, "the site has no grid as small as %d×%d", height, width);
    Geometry geometry = geometry_resized(scope, &rules->geometry, height, width);
    geometry.has_symbols = rules->symbols != NULL;
    return (Board){scope,
                   rules,
                   link,
                   .settings = NEW(scope, Settings),
                   .outline = ground_outline,
                   .puzzle = puzzle,
                   .geometry = geometry,
                   .walls = walls_new(scope, puzzle),
                   .position = puzzle->position,
                   .has_clue = NEW_ARRAY(scope, bool, puzzle_cell_count(puzzle))};
}

static Offset far_corner(const Board *board) {
    return (Offset){2 * board->puzzle->height, 2 * board->puzzle->width};
}

bool is_outside(const Board *board, Offset spot) {
    const Offset far = far_corner(board);
    return spot.rows < 0 || spot.columns < 0 || spot.rows > far.rows || spot.columns > far.columns;
}

bool is_on_rim(const Board *board, Offset spot) {
    return min_int(spot.rows, spot.columns) < 2 * link_rim(board->link);
}

int cell_at_spot(const Board *board, Offset spot) {
    return !is_outside(board, spot) && spot.rows % 2 && spot.columns % 2
               ? spot.rows / 2 * board->puzzle->width + spot.columns / 2
               : NO_SITE;
}

static Offset spot_of_cell(const Board *board, int cell) {
    const int width = board->puzzle->width;
    return (Offset){2 * (cell / width) + 1, 2 * (cell % width) + 1};
}

/* ---- Bands ---- */

static void add_table(const Board *board, Band *band, Offset first, Offset last, int step) {
    band->columns = 0;
    for (int row = first.rows; row <= last.rows; row += step)
        for (int column = first.columns; column <= last.columns; column += step) {
            PUSH(board->scope, band->spots, (Offset){row, column});
            band->columns += row == first.rows;
        }
}

static void add_inset(const Board *board, Band *band, int rows, int columns, int step) {
    const Offset far = far_corner(board);
    add_table(board, band, (Offset){rows, columns},
              (Offset){far.rows - rows, far.columns - columns}, step);
}

static void add_edges(const Board *board, const LinkPart *part, Band *band, bool are_upright) {
    const bool is_rimmed = part->is_rimmed || (part->places == AT_LINES && board->is_saved &&
                                               board->geometry.edges == EDGES_AROUND_CELLS);
    const int inset = is_rimmed ? 0 : 2;
    add_inset(board, band, are_upright ? 1 : inset, are_upright ? inset : 1, 2);
}

/* A list has room for as many runs as fit in its line. A file has the cells in the same table, and
 * a link goes line by line, from the grid outwards. */
static void add_sides(const Board *board, const LinkPart *part, Band *band) {
    const Offset far = far_corner(board);
    const int top = part->has_lists ? (board->puzzle->height + 1) / 2 : part->depth;
    const int left = part->has_lists ? (board->puzzle->width + 1) / 2 : part->depth;
    const int beyond = part->places == AT_FRAME ? 1 : -1;
    if (board->is_saved) {
        add_table(board, band, (Offset){1 - 2 * top, 1 - 2 * left},
                  (Offset){far.rows + beyond, far.columns + beyond}, 2);
        return;
    }
    for (int column = 1; column < far.columns; column += 2)
        for (int depth = 0; depth < top; depth++)
            PUSH(board->scope, band->spots, (Offset){-1 - 2 * depth, column});
    if (beyond > 0)
        add_table(board, band, (Offset){far.rows + 1, 1}, (Offset){far.rows + 1, far.columns}, 2);
    for (int row = 1; row < far.rows; row += 2)
        for (int depth = 0; depth < left; depth++)
            PUSH(board->scope, band->spots, (Offset){row, -1 - 2 * depth});
    if (beyond > 0)
        add_table(board, band, (Offset){1, far.columns + 1}, (Offset){far.rows, far.columns + 1},
                  2);
}

static void add_rooms(const Board *board, Band *band) {
    const int *areas = enclosed_areas(board->scope, board->puzzle, board->walls);
    for (int cell = 0; cell < puzzle_cell_count(board->puzzle); cell++)
        if (areas[cell] == cell)
            PUSH(board->scope, band->spots, spot_of_cell(board, cell));
}

/* A link has the rim last, and only where a white cell follows. */
static void add_rim(const Board *board, Band *band) {
    const Puzzle *puzzle = board->puzzle;
    for (int column = 1; column < puzzle->width; column++)
        if (starts_run(puzzle, column, DOWN, 1))
            PUSH(board->scope, band->spots, spot_of_cell(board, column));
    for (int row = 1; row < puzzle->height; row++)
        if (starts_run(puzzle, row * puzzle->width, ACROSS, 1))
            PUSH(board->scope, band->spots, spot_of_cell(board, row * puzzle->width));
}

bool find_band(const Board *board, const LinkPart *part, int index, Band *band) {
    static const char *const names[] = {
        "cells", "corners",       "dots",          "rooms",         "clues",
        "clues", "clues",         "sums",          "settings",      "text",
        "edges", "upright walls", "upright walls", "upright lines", "upright borders"};
    const LinkPlaces places = part->places;
    const bool is_split = places > AT_EDGES || places == (board->is_saved ? AT_EDGES : AT_RUNS);
    if (index > is_split || places == AT_TEXT)
        return false;
    *band = (Band){.what = names[places]};
    if (part->codec == CODEC_SHAPES || part->codec == CODEC_SHIPS)
        band->what = part->codec == CODEC_SHIPS ? "straight ships" : "shapes";
    if (places > AT_EDGES && index > 0)
        band->what = format_string(board->scope, "level %s", band->what + sizeof "upright");
    if (places >= AT_EDGES) {
        add_edges(board, part, band, index == 0);
        if (!is_split)
            add_edges(board, part, band, false);
    } else if (places == AT_RUNS && is_split) {
        if (index == 0)
            add_table(board, band, (Offset){3, 3}, far_corner(board), 2);
        else
            add_rim(board, band);
    } else if (places == AT_SIDES || places == AT_TOTALS || places == AT_FRAME) {
        add_sides(board, part, band);
    } else if (places == AT_ROOMS && !board->is_saved) {
        add_rooms(board, band);
    } else if (places == AT_GRID) {
        add_table(board, band, (Offset){0, 0}, (Offset){0, 0}, 1);
    } else if (places == AT_CELLS) {
        const int first = 1 + 2 * link_rim(board->link);
        add_table(board, band, (Offset){first, first}, far_corner(board), 2);
    } else {
        const int inset = places != AT_CORNERS;
        add_inset(board, band, inset, inset, places == AT_DOTS ? 1 : 2);
    }
    return true;
}

/* ---- What lies there ---- */

/* A clue on a region must stand at its first cell already. */
Offset spot_of_clue(const Board *board, const Clue *clue) {
    const Offset far = far_corner(board);
    const int corners = board->puzzle->width + 1, line = 2 * clue->place + 1;
    switch (board->rules->clue_kinds.items[clue->kind].placement) {
    case ON_CORNER:
        return (Offset){2 * (clue->place / corners), 2 * (clue->place % corners)};
    case ON_SIDE:
        return clue->side == DIRECTION_UP     ? (Offset){-1, line}
               : clue->side == DIRECTION_DOWN ? (Offset){far.rows + 1, line}
               : clue->side == DIRECTION_LEFT ? (Offset){line, -1}
                                              : (Offset){line, far.columns + 1};
    case ON_CELLS: {
        Offset sum = {0, 0};
        FOR_EACH (const int, cell, clue->cells) {
            sum.rows += spot_of_cell(board, *cell).rows;
            sum.columns += spot_of_cell(board, *cell).columns;
        }
        const int count = max_int(1, clue->cells.count);
        return (Offset){sum.rows / count, sum.columns / count};
    }
    case ON_GRID:
        return (Offset){0, 0};
    default:
        return spot_of_cell(board, clue->place);
    }
}

static bool place_on_side(const Board *board, Offset spot, ClueAtDepth *found) {
    const bool is_level = !is_outside(board, (Offset){1, spot.columns});
    const int across = is_level ? spot.rows : spot.columns;
    found->clue.side = is_level ? (across < 0 ? DIRECTION_UP : DIRECTION_DOWN)
                                : (across < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
    found->clue.place = (is_level ? spot.columns : spot.rows) / 2;
    found->depth = across < 0 ? -across / 2 : 0;
    return is_level != !is_outside(board, (Offset){spot.rows, 1});
}

static bool place_on_cells(const Board *board, Offset spot, Clue *clue) {
    for (int row = spot.rows - 1; row <= spot.rows + 1; row++)
        for (int column = spot.columns - 1; column <= spot.columns + 1; column++)
            if (cell_at_spot(board, (Offset){row, column}) != NO_SITE)
                PUSH(board->scope, clue->cells, cell_at_spot(board, (Offset){row, column}));
    clue->place = clue->cells.count > 0 ? clue->cells.items[0] : 0;
    return !is_outside(board, spot);
}

bool clue_at_spot(const Board *board, int kind, Offset spot, ClueAtDepth *found) {
    *found = (ClueAtDepth){.clue = {.kind = kind, .position = board->position}};
    switch (board->rules->clue_kinds.items[kind].placement) {
    case ON_CORNER:
        found->clue.place = spot.rows / 2 * (board->puzzle->width + 1) + spot.columns / 2;
        return !is_outside(board, spot) && spot.rows % 2 == 0 && spot.columns % 2 == 0;
    case ON_SIDE:
        return place_on_side(board, spot, found);
    case ON_CELLS:
        return place_on_cells(board, spot, &found->clue);
    case ON_GRID:
        return true;
    default:
        found->clue.place = cell_at_spot(board, spot);
        return found->clue.place != NO_SITE;
    }
}

/* A cell that has the edge for a side, with that side. */
static int cell_by_edge(const Board *board, Offset spot, int *way) {
    for (*way = 0; *way < DIRECTIONS; ++*way) {
        const Offset step = direction_offset((Direction)*way);
        const int cell =
            cell_at_spot(board, (Offset){spot.rows - step.rows, spot.columns - step.columns});
        if (cell != NO_SITE)
            return cell;
    }
    return NO_SITE;
}

int site_at_spot(const Board *board, MeaningKind kind, Offset spot, int way) {
    const Geometry *geometry = &board->geometry;
    const int cell = way == NO_WAY ? cell_by_edge(board, spot, &way) : cell_at_spot(board, spot);
    if (cell == NO_SITE || way > WAY_RISING)
        return NO_SITE;
    if (way >= WAY_FALLING)
        return diagonal_of_cell(geometry, cell, way == WAY_RISING);
    if (kind == MEANS_BORDER)
        return border_of_cell(geometry, cell, (Direction)way);
    return geometry->edges ? edge_of_cell(geometry, cell, (Direction)way) : NO_SITE;
}

bool *wall_at_spot(const Board *board, Offset spot) {
    const Offset step = spot.rows % 2 ? (Offset){0, 1} : (Offset){1, 0};
    const int before =
        cell_at_spot(board, (Offset){spot.rows - step.rows, spot.columns - step.columns});
    const int after =
        cell_at_spot(board, (Offset){spot.rows + step.rows, spot.columns + step.columns});
    if (before == NO_SITE || after == NO_SITE)
        return NULL;
    return step.rows ? &board->walls.below[before] : &board->walls.right[before];
}
