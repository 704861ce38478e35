/* Random puzzles, and writers of other people's forms that share no code with the readers. */
#ifndef GRIDLAW_TESTS_WRITERS_H
#define GRIDLAW_TESTS_WRITERS_H

#include "base/random.h"
#include "model/puzzle/puzzle.h"

/* Connected regions, grown from random cells. */
Puzzle *random_regions(Scope *scope, Random *random, int height, int width, int count);

/* Gives about one cell in `rarity` one of that many symbols. */
void add_random_givens(Random *random, Puzzle *puzzle, int symbol_count, int rarity);

/* Star Battles, whose givens are marks. */
void write_sbn(Text *out, const Puzzle *puzzle, int k);
void write_pzprv3(Text *out, const Puzzle *puzzle, int k, char newline);

void write_facts(Text *out, Random *random, const Puzzle *puzzle);

/* The description of a game ID, after the colon. */
void write_unruly(Text *out, const Puzzle *puzzle);
void write_solo(Text *out, const Puzzle *puzzle, int open_for_z);

#endif
