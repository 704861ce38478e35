/* A layered automaton as clauses, with a variable for each state that its inputs fix. */
#ifndef GRIDLAW_SOLVE_ENCODE_AUTOMATON_H
#define GRIDLAW_SOLVE_ENCODE_AUTOMATON_H

#include "solve/encode/encoding.h"

/* `inputs` has the clauses' literals for the alternatives of each layer in turn. */
void encode_automaton(Encoding *encoding, const Automaton *automaton, const int *inputs);

void encode_automaton_primitive(Encoding *encoding, const Primitive *primitive);

#endif
