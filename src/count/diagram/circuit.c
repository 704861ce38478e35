#include "count/diagram/circuit.h"

#include <math.h>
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
    } else if (primitive->kind == PRIMITIVE_CLAUSE || primitive->kind == PRIMITIVE_CHOICE) {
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
    } else if (primitive->defines && (PRIMITIVE_BIT(primitive->kind) & CIRCUIT_KINDS ||
                                      primitive->kind == PRIMITIVE_CHOICE)) {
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

static void add_tiles(Scope *scope, const Division *tiling, const Levels *levels, int cell) {
    const int level = levels->of_sites[cell] + 1;
    FOR_EACH (Case *, tile, tiling->cases[cell]) {
        bool is_first = true;
        FOR_EACH (const int, other, (*tile)->cells)
            is_first &= levels->of_sites[*other] >= levels->of_sites[cell];
        if (is_first)
            PUSH(scope, levels->tiles[level], *tile);
    }
    levels->arities[level] = 1 + levels->tiles[level].count;
}

/* `order` has every site. */
static Levels levels_new(Scope *scope, const Formula *formula, const Division *tiling,
                         const int *order) {
    const int site_count = formula->model->site_count, defined = formula->definitions.count;
    const int tiled = tiling ? formula->model->cell_count : 0, count = site_count + defined + tiled;
    const Levels levels = {count,
                           new_filled_ints(scope, count, NO_SITE),
                           new_filled_ints(scope, count, 2),
                           NEW_ARRAY(scope, const int *, count),
                           NEW_ARRAY(scope, int, site_count),
                           NEW_ARRAY(scope, int, defined),
                           tiling ? NEW_ARRAY(scope, Cases, count) : NULL};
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
        const int first_variable = level + 1 + (order[place] < tiled);
        level = first_variable + next[place];
        next[place] = first_variable;
    }
    for (int cell = 0; cell < tiled; cell++)
        add_tiles(scope, tiling, &levels, cell);
    for (int i = 0; i < defined; i++)
        levels.of_variables[i] = next[lasts[i]]++;
    return levels;
}

/* Some seconds, and some hundreds of megabytes. */
enum { MOST_STEPS = 8000000 };

static int own_diagram(Circuit *circuit, int index) {
    const int level = circuit->levels.of_variables[index];
    circuit->is_cut[level] = true;
    return diagram_branch(&circuit->diagrams, level, (const int[]){FALSE_DIAGRAM, TRUE_DIAGRAM});
}

/* A closer has a level of its own, and a tile's literal is a choice at the tile's. */
static void preset_variables(Circuit *circuit) {
    const Formula *formula = circuit->formula;
    FOR_EACH (const Primitive, primitive, formula->primitives)
        if (primitive->kind == PRIMITIVE_CHOICE)
            circuit->variables[primitive->guard - formula->first_defined] =
                own_diagram(circuit, primitive->guard - formula->first_defined);
    for (int level = 0; circuit->levels.tiles && level < circuit->levels.count; level++)
        for (int i = 0; i < circuit->levels.tiles[level].count; i++) {
            const int variable = -circuit->levels.tiles[level].items[i]->literal;
            if (is_constant(variable) || variable < formula->first_defined)
                continue;
            circuit->variables[variable - formula->first_defined] = TRUE_DIAGRAM;
            circuit->tiled[variable - formula->first_defined] = (Pair){level, 1 + i};
        }
}

Circuit *circuit_new(Scope *scope, const Formula *formula, const Tracks *tracks, const int *order) {
    Circuit *circuit = NEW(scope, Circuit);
    const Levels levels = levels_new(scope, formula, tracks ? tracks->tiling : NULL, order);
    const Diagrams diagrams = {scope, levels.arities, interner_new(scope), table_new(scope, 2, 1),
                               .steps_left = MOST_STEPS};
    *circuit = (Circuit){scope,
                         formula,
                         tracks,
                         levels,
                         diagrams,
                         new_filled_ints(scope, formula->definitions.count, FALSE_DIAGRAM),
                         NEW_ARRAY(scope, Pair, formula->definitions.count),
                         NEW_ARRAY(scope, bool, levels.count),
                         .is_read = NEW_ARRAY(scope, bool, levels.count)};
    preset_variables(circuit);
    return circuit;
}

static int *room_for_children(Circuit *circuit, int level) {
    RESERVE(circuit->scope, circuit->children, circuit->levels.arities[level]);
    return circuit->children.items;
}

static int negation(Circuit *circuit, int condition) {
    return diagram_if(&circuit->diagrams, condition, FALSE_DIAGRAM, TRUE_DIAGRAM);
}

static int tile_diagram(Circuit *circuit, Pair tile, bool is_chosen) {
    int *children = room_for_children(circuit, tile.first);
    for (int choice = 0; choice < circuit->levels.arities[tile.first]; choice++)
        children[choice] = leaf_of((choice == tile.second) == is_chosen);
    return diagram_branch(&circuit->diagrams, tile.first, children);
}

int literal_diagram(Circuit *circuit, int literal) {
    const Formula *formula = circuit->formula;
    if (is_constant(literal))
        return leaf_of(literal == TRUE_LITERAL);
    if (abs(literal) >= formula->first_defined) {
        const int index = abs(literal) - formula->first_defined;
        if (circuit->tiled[index].second > 0)
            return tile_diagram(circuit, circuit->tiled[index], literal < 0);
        const int diagram = circuit->variables[index];
        return literal > 0 ? diagram : negation(circuit, diagram);
    }
    const SiteSymbol meaning = variable_meaning(formula, abs(literal));
    const int level = circuit->levels.of_sites[meaning.site];
    circuit->is_read[level] = true;
    int *children = room_for_children(circuit, level);
    for (int choice = 0; choice < circuit->levels.arities[level]; choice++)
        children[choice] =
            leaf_of((circuit->levels.symbols[level][choice] == meaning.symbol) == (literal > 0));
    return diagram_branch(&circuit->diagrams, level, children);
}

int shallow_literal(Circuit *circuit, int literal) {
    const int index = abs(literal) - circuit->formula->first_defined;
    if (!is_constant(literal) && index >= 0 &&
        !is_shallow(&circuit->diagrams, circuit->variables[index])) {
        const int own = own_diagram(circuit, index);
        const int agrees =
            diagram_if(&circuit->diagrams, circuit->variables[index], own, negation(circuit, own));
        PUSH(circuit->scope, circuit->required, agrees);
        circuit->variables[index] = own;
    }
    return literal_diagram(circuit, literal);
}

int number_diagram(Circuit *circuit, const Number *number) {
    int diagram = leaf_of(0);
    for (int i = 1; i < number->count; i++)
        diagram = diagram_if(&circuit->diagrams,
                             literal_diagram(circuit, number->alternatives[i].literal), leaf_of(i),
                             diagram);
    return diagram;
}

int diagram_switch(Circuit *circuit, const Number *number, int diagram, const int *outcomes) {
    Diagrams *diagrams = &circuit->diagrams;
    if (diagram < 0)
        return outcomes[leaf_number(diagram)];
    const int level = top_level(diagrams, diagram);
    bool comes_first = is_shallow(diagrams, diagram);
    for (int i = 0; comes_first && i < number->count; i++)
        comes_first = level < top_level(diagrams, outcomes[i]);
    if (comes_first) {
        int *children = room_for_children(circuit, level);
        for (int choice = 0; choice < diagrams->arities[level]; choice++)
            children[choice] = outcomes[leaf_number(node_of(diagrams, diagram)->children[choice])];
        return diagram_branch(diagrams, level, children);
    }
    int result = outcomes[0];
    for (int i = 1; i < number->count; i++)
        result = diagram_if(diagrams, literal_diagram(circuit, number->alternatives[i].literal),
                            outcomes[i], result);
    return result;
}

/* The diagram is shallow, and `values` has one for each of its leaves. */
static void add_gains(Circuit *circuit, Gains *gains, int diagram, const long long *values) {
    if (diagram < 0) {
        gains->constant += values[leaf_number(diagram)];
        return;
    }
    const DiagramNode *node = node_of(&circuit->diagrams, diagram);
    const int arity = circuit->levels.arities[node->level];
    if (!gains->gains[node->level])
        gains->gains[node->level] = NEW_ARRAY(circuit->scope, long long, arity);
    for (int choice = 0; choice < arity; choice++)
        gains->gains[node->level][choice] += values[leaf_number(node->children[choice])];
}

static void add_addend(Circuit *circuit, Gains *gains, const Addend *addend) {
    const Number *number = addend->number;
    long long *values = NEW_ARRAY(circuit->scope, long long, number->count);
    for (int i = 0; i < number->count; i++)
        values[i] = addend->coefficient * number->alternatives[i].value;
    const int diagram = number_diagram(circuit, number);
    if (is_shallow(&circuit->diagrams, diagram)) {
        add_gains(circuit, gains, diagram, values);
        return;
    }
    gains->constant += values[0];
    for (int i = 1; i < number->count; i++) {
        const int test = shallow_literal(circuit, number->alternatives[i].literal);
        if (!is_too_large(circuit))
            add_gains(circuit, gains, test, (const long long[]){0, values[i] - values[0]});
    }
}

/* Above any partial sum of the gains. */
static double reach_of(const Linear *linear) {
    double reach = fabs((double)linear->constant);
    FOR_EACH (const Addend, addend, linear->addends)
        for (int i = 0; i < addend->number->count; i++)
            reach += fabs((double)addend->coefficient) * addend->number->count *
                     fabs((double)addend->number->alternatives[i].value);
    return reach;
}

Gains gains_of(Circuit *circuit, const Linear *linear) {
    Gains gains = {linear->constant, NEW_ARRAY(circuit->scope, long long *, circuit->levels.count)};
    if (reach_of(linear) > 0x1p60)
        circuit->diagrams.steps_left = -1;
    for (int i = 0; i < linear->addends.count && !is_too_large(circuit); i++)
        add_addend(circuit, &gains, &linear->addends.items[i]);
    for (int level = 0; level < circuit->levels.count; level++) {
        long long *row = gains.gains[level], least = LLONG_MAX;
        for (int choice = 0; row && choice < circuit->levels.arities[level]; choice++)
            least = row[choice] < least ? row[choice] : least;
        for (int choice = 0; row && choice < circuit->levels.arities[level]; choice++)
            row[choice] -= least;
        gains.constant += row ? least : 0;
    }
    return gains;
}
