#include "solve/encode/primitives.h"

#include "formula/lowering.h"
#include "solve/encode/automaton.h"
#include "solve/encode/connected.h"
#include "solve/encode/cycles.h"
#include "solve/encode/linear.h"

static void encode_clause(Encoding *encoding, const Primitive *primitive) {
    const int count = primitive->clause.count;
    const size_t room = (size_t)(count + 1) * sizeof(int);
    int *literals = scope_resize(encoding->cnf->scope, NULL, 0, room);
    literals[0] = -encoded_literal(encoding, primitive->guard);
    for (int i = 0; i < count; i++) {
        literals[i + 1] = encoded_literal(encoding, primitive->clause.items[i]);
        if (primitive->defines)
            CLAUSE(encoding->cnf, -literals[i + 1], -literals[0]);
    }
    cnf_add(encoding->cnf, literals, count + 1);
    scope_release(encoding->cnf->scope, literals, room);
}

static void encode_choice(Encoding *encoding, const Primitive *primitive) {
    encoded_literal(encoding, primitive->guard);
    encoding->has_free_variables = true;
}

static void (*const encoders[PRIMITIVE_KINDS])(Encoding *encoding, const Primitive *primitive) = {
    [PRIMITIVE_CLAUSE] = encode_clause,
    [PRIMITIVE_LINEAR] = encode_linear,
    [PRIMITIVE_AUTOMATON] = encode_automaton_primitive,
    [PRIMITIVE_CONNECTED] = encode_connected,
    [PRIMITIVE_ACYCLIC] = encode_cycles,
    [PRIMITIVE_PIECES] = encode_cycles,
    [PRIMITIVE_COMPONENT] = encode_component,
    [PRIMITIVE_COMPONENT_BOUNDS] = encode_component_bounds,
    [PRIMITIVE_LAZY] = encode_lazy,
    [PRIMITIVE_CHOICE] = encode_choice,
};

void encode_primitive(Encoding *encoding, const Primitive *primitive) {
    const Formula *formula = encoding->formula;
    Scope *scope = encoding->cnf->scope;
    while (encoding->literals.count <= formula->variable_count)
        PUSH(scope, encoding->literals, 0);
    while (encoding->steps.count < formula->number_count)
        PUSH(scope, encoding->steps, NULL);
    if (!encoders[primitive->kind])
        fail(scope, STATUS_INTERNAL, "gridlaw has no clauses for a primitive of kind %d",
             (int)primitive->kind);
    encoders[primitive->kind](encoding, primitive);
    require_formula_size(scope, encoding->model, encoding->cnf->literals.count);
}

void encode_new_primitives(Encoding *encoding) {
    const Formula *formula = encoding->formula;
    while (encoding->encoded < formula->primitives.count)
        encode_primitive(encoding, &formula->primitives.items[encoding->encoded++]);
}
