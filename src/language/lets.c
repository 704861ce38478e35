/* A `let` is read afresh wherever its name stands, and so is an operand. Uses that must come out
 * alike share their nodes. */
#include "language/bind.h"
#include "language/loading.h"

#include <string.h>

/* Marks it as worth keeping once it is grounded. */
static const Expr *shared(Binder *binder, const Expr *bound) {
    Expr *marked = COPY_ARRAY(binder->scope, bound, 1);
    marked->is_let = true;
    return marked;
}

static const Expr *bind_definition(Binder *binder, const Statement *let, const Call *call,
                                   ExprType want, const Depth *depth) {
    /* Most definitions are what they are, and a misuse is then shown where the name stands. */
    const Expr *definition = let->first;
    const bool adapts = word_of(definition)->type == TYPE_ANY || definition->kind == EXPR_NUMBER ||
                        definition->kind == EXPR_SHAPE;
    const Call *outer = binder->call;
    binder->call = call;
    const Expr *body = bind_expr(binder, definition, adapts ? want : TYPE_ANY, depth);
    binder->call = outer;
    return shared(binder, body);
}

static void check_operand_count(const Binder *binder, const Expr *use, const Statement *let,
                                int count) {
    if (let->operands.count != count)
        fail_at(binder->scope, use->position, "`%s` takes %d operand%s, not %d", use->name,
                let->operands.count, let->operands.count == 1 ? "" : "s", count);
}

_Noreturn static void fail_circular(const Binder *binder, const Expr *use) {
    fail_at(binder->scope, use->position, "`%s` depends on itself", use->name);
}

const Expr *bind_let(Binder *binder, const Expr *use, int index, ExprType want,
                     const Depth *depth) {
    BoundLet *let = &binder->lets[index];
    check_operand_count(binder, use, binder->rules->lets.items[index], 0);
    if (let->is_pending)
        fail_circular(binder, use);
    if (let->generation != binder->generation)
        *let = (BoundLet){.generation = binder->generation, .is_used = true};
    if (!let->bound[want]) {
        let->is_pending = true;
        let->bound[want] =
            bind_definition(binder, binder->rules->lets.items[index], NULL, want, depth);
        let->is_pending = false;
    }
    return let->bound[want];
}

const Expr *bind_call(Binder *binder, const Expr *use, ExprType want, const Depth *depth) {
    const Declared declared = find_name(binder, use->name);
    const Statement *let = declared.statements[NAME_LET];
    if (!let) {
        Words functions = {0};
        FOR_EACH (const Statement *, each, binder->rules->lets)
            if ((*each)->operands.count > 0)
                PUSH(binder->scope, functions, (*each)->name);
        fail_unknown_function(binder->scope, use, want, functions);
    }
    check_operand_count(binder, use, let, use->arguments.count);
    for (const Call *outer = binder->call; outer; outer = outer->outer)
        if (outer->let == let)
            fail_circular(binder, use);
    binder->lets[declared.indices[NAME_LET]].is_used = true;
    const Call call = {
        let, use->arguments,
        (const Expr *(*)[TYPES])NEW_ARRAY(binder->scope, const Expr *, use->arguments.count *TYPES),
        binder->call};
    return bind_definition(binder, let, &call, want, depth);
}

const Expr *bind_operand(Binder *binder, const Expr *name, ExprType want, const Depth *depth) {
    const Call *call = binder->call;
    for (int i = 0; call && i < call->arguments.count; i++) {
        if (strcmp(call->let->operands.items[i], name->name) != 0)
            continue;
        Expr argument = *call->arguments.items[i];
        argument.after = name->after;
        binder->call = call->outer;
        const Expr *bound =
            call->bound[i][want] ? call->bound[i][want] : bind_expr(binder, &argument, want, depth);
        binder->call = call;
        if (!call->bound[i][want] && argument.kind != EXPR_NAME && argument.kind != EXPR_NUMBER)
            bound = call->bound[i][want] = shared(binder, bound);
        return bound;
    }
    return NULL;
}
