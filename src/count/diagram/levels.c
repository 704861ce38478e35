#include "count/diagram/levels.h"

#include <stdlib.h>

static void add_input(Scope *scope, Ints *literals, int literal) {
    if (!is_constant(literal))
        PUSH(scope, *literals, literal);
}

static void add_number(Scope *scope, Ints *literals, const Number *number) {
    for (int i = 0; i < number->count; i++)
        add_input(scope, literals, number->alternatives[i].literal);
}

void list_inputs(Scope *scope, const Primitive *primitive, Ints *literals) {
    literals->count = 0;
    if (primitive->kind == PRIMITIVE_AUTOMATON) {
        for (int i = 0; i < primitive->automaton->layer_count; i++)
            add_number(scope, literals, primitive->automaton->layers[i].input);
    } else if (primitive->kind == PRIMITIVE_LINEAR) {
        for (int i = 0; i < primitive->linear.count; i++)
            add_number(scope, literals, primitive->linear.addends[i].number);
    } else if (primitive->kind == PRIMITIVE_CLAUSE) {
        FOR_EACH (const int, literal, primitive->clause)
            add_input(scope, literals, *literal);
    } else {
        return;
    }
    if (primitive->kind != PRIMITIVE_AUTOMATON && !primitive->defines)
        add_input(scope, literals, primitive->guard);
}

void list_outputs(Scope *scope, const Primitive *primitive, Ints *outputs) {
    outputs->count = 0;
    if (primitive->kind == PRIMITIVE_AUTOMATON) {
        const Automaton *automaton = primitive->automaton;
        for (int i = 0; automaton->ends && i < automaton->end_count; i++)
            add_input(scope, outputs, automaton->ends[i]);
    } else if (primitive->defines && PRIMITIVE_BIT(primitive->kind) & CIRCUIT_KINDS) {
        add_input(scope, outputs, primitive->guard);
    }
}

/* For each defined variable, where its last site is in the order. */
static int *last_places(Scope *scope, const Formula *formula, const int *places) {
    int *lasts = NEW_ARRAY(scope, int, formula->definitions.count);
    Ints inputs = {0}, outputs = {0};
    for (int i = 0; i < formula->primitives.count; i++) {
        check_stop_at(scope, i);
        list_outputs(scope, &formula->primitives.items[i], &outputs);
        if (outputs.count == 0)
            continue;
        list_inputs(scope, &formula->primitives.items[i], &inputs);
        int last = 0;
        FOR_EACH (const int, input, inputs) {
            const int variable = abs(*input);
            last = max_int(last, variable < formula->first_defined
                                     ? places[variable_meaning(formula, variable).site]
                                     : lasts[variable - formula->first_defined]);
        }
        FOR_EACH (const int, output, outputs)
            lasts[abs(*output) - formula->first_defined] = last;
    }
    return lasts;
}

static void add_site(Scope *scope, const Formula *formula, const Levels *levels, int site) {
    const Model *model = formula->model;
    const int level = levels->of_sites[site];
    const int symbols = site_symbol_count(&model->geometry, site);
    const bool is_hole = site_given(model, site) == HOLE;
    Ints choices = {0};
    for (int symbol = 0; symbol < symbols && !is_hole; symbol++)
        if (site_literal(formula, site, symbol) != FALSE_LITERAL)
            PUSH(scope, choices, symbol);
    if (choices.count == 0)
        PUSH(scope, choices, HOLE);
    levels->sites[level] = site;
    levels->arities[level] = choices.count;
    levels->symbols[level] = choices.items;
}

Levels levels_new(Scope *scope, const Formula *formula, const int *order) {
    const int site_count = formula->model->site_count, defined = formula->definitions.count;
    const int count = site_count + defined;
    const Levels levels = {count,
                           new_filled_ints(scope, count, NO_SITE),
                           new_filled_ints(scope, count, 2),
                           NEW_ARRAY(scope, const int *, count),
                           NEW_ARRAY(scope, int, site_count),
                           NEW_ARRAY(scope, int, defined)};
    int *places = NEW_ARRAY(scope, int, site_count), *next = NEW_ARRAY(scope, int, site_count);
    for (int place = 0; place < site_count; place++)
        places[order[place]] = place;
    const int *lasts = last_places(scope, formula, places);
    for (int i = 0; i < defined; i++)
        next[lasts[i]]++;
    for (int place = 0, level = 0; place < site_count; place++) {
        check_stop_at(scope, place);
        levels.of_sites[order[place]] = level;
        add_site(scope, formula, &levels, order[place]);
        level += 1 + next[place];
        next[place] = levels.of_sites[order[place]] + 1;
    }
    for (int i = 0; i < defined; i++)
        levels.of_variables[i] = next[lasts[i]]++;
    return levels;
}
