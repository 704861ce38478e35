/* Arithmetic costs the square of a cell's range to encode. Where there are many symbols, givens
 * often bound their neighbours, so those ranges are cut down first. */
#ifndef GRIDLAW_FORMULA_NARROWING_H
#define GRIDLAW_FORMULA_NARROWING_H

#include "formula/formula.h"

/* Rules out the highest and lowest symbols of cells for as long as one requirement forbids them. */
void narrow_domains(Scope *scope, const Model *model, Requirements requirements, Domains *domains);

#endif
