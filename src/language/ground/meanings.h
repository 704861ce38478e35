/* The functions that the table of words names. */
#ifndef GRIDLAW_LANGUAGE_GROUND_MEANINGS_H
#define GRIDLAW_LANGUAGE_GROUND_MEANINGS_H

#include "language/words.h"

/* evaluate.c */
KnownMeaning evaluate_number, evaluate_variant, evaluate_parameter, evaluate_for_name;
KnownMeaning evaluate_side, evaluate_size, evaluate_largest_region, evaluate_arithmetic,
    evaluate_logic, evaluate_if;

/* operations.c */
Meaning ground_arithmetic, ground_comparison, ground_not, ground_junction, ground_if;

/* cell_words.c */
Meaning ground_holds, ground_has_clue, ground_clue_value, ground_value, ground_place;
Meaning ground_position, ground_centre;
Meaning ground_layer, ground_distance, ground_region, ground_elsewhere;

/* sides.c */
KnownMeaning evaluate_turn;
Meaning ground_way, ground_turn, ground_line, ground_lines, ground_diagonal, ground_wall;
Meaning ground_border, ground_borders;

/* selection.c */
Meaning ground_count_each, ground_other, ground_in_other;

/* places.c */
Meaning ground_nth, ground_neighbour;

/* totals.c */
Meaning ground_amount, ground_total;

/* sequences.c */
Meaning ground_product, ground_extreme, ground_end, ground_increasing, ground_runs, ground_kinds;

/* moves.c */
MoveMeaning walk_steps, walk_measured, walk_area, walk_links, walk_towards, walk_along;
MoveMeaning walk_own_group, walk_joined, walk_union, walk_in_order;

/* groups.c */
GroupMeaning divide_plainly, divide_into_runs, divide_into_boxes, divide_into_windows;
GroupMeaning divide_into_diagonals, divide_into_main_diagonals, divide_by_regions, divide_by_clues;
GroupMeaning divide_as_base;

/* language/drawn/ */
Meaning ground_piece, ground_form, ground_shape, ground_written_shape, ground_parts;

#endif
