/* A formula's constraints, each in the cheapest form that propagates it: implications, clauses of
 * three, or checks.
 *
 * A definition gets only the half that its users need. If no constraint wants a defined literal to
 * be true, nothing need make it false when its definition fails. By induction along the circuit,
 * propagation on a full grid still makes false every wanted literal that is, so it finds any broken
 * constraint. The search chooses only among literals that the sites fix, so nothing counts twice.
 */
#include "count/backtrack/backtrack.h"

/* A larger group of which at most one is true is a check, since implications grow as its square. */
enum { MOST_IMPLIED = 512 };
enum { MOST_PIGEONS = 1024, LEAST_MEAN_CLIQUE = 3 };

typedef struct {
    Scope *scope;
    Tables *tables;
    int variables;
    bool *is_wanted;        /* by literal */
    const Number **numbers; /* by id, with literals as bits */
    VECTOR(Check) demands;  /* those that may turn out to be covers */
    Ints bits, clause;      /* scratch */
} Compiler;

static int positive_bit(int variable) {
    return variable / WORD_BITS * PAIR_BITS + variable % WORD_BITS;
}

static int bit_for(Compiler *compiler, int literal) {
    if (!is_constant(literal) && !compiler->tables->literals[abs(literal)])
        compiler->tables->literals[abs(literal)] = positive_bit(compiler->variables++);
    return literal_bit(compiler->tables, literal);
}

static void add_chunk(Scope *scope, Mask *mask, int word, Word bits) {
    if (mask->count > 0 && mask->items[mask->count - 1].word == word)
        mask->items[mask->count - 1].bits |= bits;
    else if (bits)
        PUSH(scope, *mask, (Chunk){word, bits});
}

static void add_bit(Scope *scope, Mask *mask, int literal) {
    add_chunk(scope, mask, literal / WORD_BITS, bit_in_word(literal));
}

static int compare_chunks(const void *a, const void *b) {
    return ((const Chunk *)a)->word - ((const Chunk *)b)->word;
}

static void merge_chunks(Scope *scope, Mask *mask) {
    const int count = mask->count;
    if (count < 2)
        return;
    qsort(mask->items, (size_t)count, sizeof(Chunk), compare_chunks);
    mask->count = 0;
    for (int i = 0; i < count; i++)
        add_chunk(scope, mask, mask->items[i].word, mask->items[i].bits);
}

static Mask mask_of(Scope *scope, Ints literals) {
    Mask mask = {0};
    FOR_EACH (const int, literal, literals)
        add_bit(scope, &mask, *literal);
    merge_chunks(scope, &mask);
    return mask;
}

static Ints members_of(Compiler *compiler, const Check *check) {
    compiler->clause.count = 0;
    FOR_EACH (const Chunk, chunk, check->members)
        for (Word bits = chunk->bits; bits; bits &= bits - 1)
            PUSH(compiler->scope, compiler->clause, lowest_bit(chunk->word, bits));
    return compiler->clause;
}

/* The check wakes when a member becomes true, or false, or either, or never. */
static void add_check(Compiler *compiler, Check check, bool on_true, bool on_false) {
    Scope *scope = compiler->scope;
    Reaction *reactions = compiler->tables->reactions;
    const int index = compiler->tables->checks.count;
    PUSH(scope, compiler->tables->checks, check);
    const Ints members = members_of(compiler, &check);
    FOR_EACH (const int, member, members) {
        PUSH(scope, reactions[*member].links, index);
        compiler->is_wanted[*member] |= on_false;
        compiler->is_wanted[opposite(*member)] |= on_true;
        if (on_true)
            PUSH(scope, reactions[*member].woken, index);
        if (on_false)
            PUSH(scope, reactions[opposite(*member)].woken, index);
    }
    for (int side = 0; side <= check.defines && check.guard != TRUE_BIT; side++) {
        const int guard = side ? opposite(check.guard) : check.guard;
        compiler->is_wanted[opposite(guard)] = true;
        PUSH(scope, reactions[guard].woken, index);
        PUSH(scope, reactions[guard].links, index);
    }
}

/* Not both. */
static void add_conflict(Compiler *compiler, int one, int other) {
    compiler->is_wanted[opposite(one)] = compiler->is_wanted[opposite(other)] = true;
    add_bit(compiler->scope, &compiler->tables->reactions[one].implied, opposite(other));
    add_bit(compiler->scope, &compiler->tables->reactions[other].implied, opposite(one));
}

static void add_at_most_one(Compiler *compiler, Ints members, Mask mask) {
    FOR_EACH (const int, member, members) {
        compiler->is_wanted[opposite(*member)] = true;
        FOR_EACH (const Chunk, chunk, mask)
            add_chunk(
                compiler->scope, &compiler->tables->reactions[*member].implied, chunk->word ^ 1,
                chunk->bits & ~(chunk->word == *member / WORD_BITS ? bit_in_word(*member) : 0));
    }
}

static void add_demand(Compiler *compiler, Ints members, Check demand) {
    FOR_EACH (const int, member, members)
        compiler->is_wanted[*member] = true;
    PUSH(compiler->scope, compiler->demands, demand);
}

static void add_clause(Compiler *compiler, int guard, Ints members) {
    Ints *clause = &compiler->clause;
    clause->count = 0;
    FOR_EACH (const int, member, members)
        PUSH(compiler->scope, *clause, *member);
    if (guard != TRUE_BIT)
        PUSH(compiler->scope, *clause, opposite(guard));
    while (clause->count < 2)
        PUSH(compiler->scope, *clause, FALSE_BIT);
    const int *literals = clause->items;
    if (clause->count == 2)
        add_conflict(compiler, opposite(literals[0]), opposite(literals[1]));
    for (int i = 0; i < 3 && clause->count == 3; i++) {
        compiler->is_wanted[literals[i]] = true;
        PUSH(compiler->scope, compiler->tables->reactions[opposite(literals[i])].triples,
             (Pair){literals[(i + 1) % 3], literals[(i + 2) % 3]});
    }
    if (clause->count > 3)
        add_demand(compiler, *clause,
                   (Check){.bounds = {1, clause->count}, mask_of(compiler->scope, *clause)});
}

/* The members differ. */
static void add_count(Compiler *compiler, int guard, Ints members, Range bounds) {
    const int size = members.count;
    if (bounds.least > bounds.most || bounds.least > size) {
        add_clause(compiler, guard, (Ints){0});
    } else if (bounds.most == 0 || bounds.least == size) {
        FOR_EACH (const int, member, members)
            add_conflict(compiler, guard, bounds.most == 0 ? *member : opposite(*member));
    } else if (bounds.least == 1 && bounds.most >= size) {
        add_clause(compiler, guard, members);
    } else if (bounds.least <= 0 && bounds.most == size - 1) {
        FOR_EACH (int, member, members)
            *member = opposite(*member);
        add_clause(compiler, guard, members);
    } else {
        const Mask mask = mask_of(compiler->scope, members);
        const bool is_sure = guard == TRUE_BIT;
        if (is_sure && bounds.least > 0)
            add_demand(compiler, members, (Check){.bounds = {bounds.least, size}, mask});
        if (is_sure && bounds.most == 1 && size <= MOST_IMPLIED)
            add_at_most_one(compiler, members, mask);
        else if (!is_sure || bounds.most < size)
            add_check(compiler, (Check){guard, .bounds = bounds, mask}, bounds.most < size,
                      !is_sure && bounds.least > 0);
    }
}

static Ints bits_for(Compiler *compiler, const int *literals, int count) {
    compiler->bits.count = 0;
    for (int i = 0; i < count; i++)
        PUSH(compiler->scope, compiler->bits, bit_for(compiler, literals[i]));
    return compiler->bits;
}

/* The search must be able to tell its value. */
static Addend addend_for(Compiler *compiler, Addend addend) {
    const Number *number = addend.number, **known = &compiler->numbers[number->id];
    if (!*known) {
        Alternative *own = COPY_ARRAY(compiler->scope, number->alternatives, number->count);
        for (int i = 0; i < number->count; i++) {
            const int bit = own[i].literal = bit_for(compiler, own[i].literal);
            compiler->is_wanted[bit] = compiler->is_wanted[opposite(bit)] = true;
        }
        *known = COPY_ARRAY(compiler->scope, (&(Number){number->id, number->count, own}), 1);
    }
    return (Addend){addend.coefficient, *known};
}

static void add_check_on_numbers(Compiler *compiler, Check check) {
    FOR_EACH (const Addend, addend, check.addends)
        for (int i = 0; i < addend->number->count; i++)
            add_bit(compiler->scope, &check.members, addend->number->alternatives[i].literal);
    merge_chunks(compiler->scope, &check.members);
    add_check(compiler, check, check.automaton && check.automaton->ends, true);
}

static void add_linear(Compiler *compiler, const Primitive *primitive, int guard) {
    const LinearBound *bound = &primitive->linear;
    Check check = {guard, primitive->defines, .bounds = bound->bounds};
    Range counted;
    int *literals = NEW_ARRAY(compiler->scope, int, bound->count);
    if (bound_as_count(bound, literals, &counted)) {
        Ints members = bits_for(compiler, literals, bound->count);
        sort_distinct(&members);
        if (members.count == bound->count && primitive->defines)
            add_check(compiler,
                      (Check){guard, true, .bounds = counted, mask_of(compiler->scope, members)},
                      true, true);
        else if (members.count == bound->count)
            add_count(compiler, guard, members, counted);
        if (members.count == bound->count)
            return;
    }
    for (int i = 0; i < bound->count; i++)
        PUSH(compiler->scope, check.addends, addend_for(compiler, bound->addends[i]));
    add_check_on_numbers(compiler, check);
}

static void add_automaton(Compiler *compiler, const Automaton *automaton) {
    Scope *scope = compiler->scope;
    Check check = {.automaton = automaton};
    int states = automaton->end_count;
    for (int i = 0; i < automaton->layer_count; i++) {
        PUSH(scope, check.addends, addend_for(compiler, (Addend){1, automaton->layers[i].input}));
        states += automaton->layers[i].state_count;
    }
    compiler->tables->most_states = max_int(compiler->tables->most_states, states);
    Alternative *ends = NEW_ARRAY(scope, Alternative, automaton->end_count);
    for (int i = 0; i < automaton->end_count; i++)
        ends[i].literal = automaton->ends ? bit_for(compiler, automaton->ends[i]) : TRUE_BIT;
    PUSH(scope, check.addends,
         (Addend){1, COPY_ARRAY(scope, (&(Number){0, automaton->end_count, ends}), 1)});
    add_check_on_numbers(compiler, check);
}

static void add_primitive(Compiler *compiler, const Primitive *primitive) {
    if (primitive->kind == PRIMITIVE_AUTOMATON) {
        add_automaton(compiler, primitive->automaton);
        return;
    }
    if (primitive->defines && !compiler->tables->literals[abs(primitive->guard)])
        return;
    const int guard = bit_for(compiler, primitive->guard);
    if (primitive->kind == PRIMITIVE_LINEAR) {
        add_linear(compiler, primitive, guard);
        return;
    }
    const bool holds_if_true = !primitive->defines || compiler->is_wanted[guard];
    const bool fails_if_false = primitive->defines && compiler->is_wanted[opposite(guard)];
    const Ints members = bits_for(compiler, primitive->clause.items, primitive->clause.count);
    if (holds_if_true)
        add_clause(compiler, guard, members);
    if (fails_if_false)
        add_count(compiler, opposite(guard), members, (Range){0, 0});
    if (primitive->defines) { /* its own clauses are no users */
        compiler->is_wanted[guard] = holds_if_true;
        compiler->is_wanted[opposite(guard)] = fails_if_false;
    }
}

static void add_site(Compiler *compiler, const Formula *formula, int site) {
    const int symbols = site_value_count(formula, site);
    compiler->bits.count = 0;
    for (int symbol = symbols == 2; symbol < symbols; symbol++) {
        const int literal = site_literal(formula, site, symbol);
        if (is_constant(literal))
            continue;
        const int bit = bit_for(compiler, literal);
        compiler->is_wanted[bit] = compiler->is_wanted[opposite(bit)] = true;
        PUSH(compiler->scope, compiler->bits, bit);
        PUSH(compiler->scope, compiler->tables->places, literal);
    }
    if (symbols > 2 && compiler->bits.count > 0)
        add_count(compiler, TRUE_BIT, compiler->bits, (Range){1, 1});
}

static void add_tally(Compiler *compiler, const Formula *formula, const Tally *tally) {
    const int guard = tally->when_cell == ALWAYS
                          ? TRUE_LITERAL
                          : site_literal(formula, tally->when_cell, tally->when_symbol);
    compiler->bits.count = 0;
    for (int i = 0; i < tally->size; i++)
        PUSH(compiler->scope, compiler->bits,
             bit_for(compiler, site_literal(formula, tally->cells[i], tally->symbol)));
    add_count(compiler, bit_for(compiler, guard), compiler->bits,
              (Range){tally->least, tally->most});
}

static bool are_in_conflict(const Tables *tables, int one, int other) {
    FOR_EACH (const Chunk, chunk, tables->reactions[one].implied)
        if (chunk->word == opposite(other) / WORD_BITS && chunk->bits & bit_in_word(other))
            return true;
    return false;
}

typedef VECTOR(Ints) Cliques;

/* Each literal joins the first that it can. It stops when there are too many. */
static Cliques gather_cliques(Compiler *compiler, Ints literals, int most) {
    Cliques cliques = {0};
    for (int i = 0; i < literals.count && cliques.count <= most; i++) {
        int home = 0;
        for (int met = 0; home < cliques.count && met < cliques.items[home].count;) {
            const bool fits = are_in_conflict(compiler->tables, literals.items[i],
                                              cliques.items[home].items[met]);
            home += !fits;
            met = fits ? met + 1 : 0;
        }
        if (home == cliques.count)
            PUSH(compiler->scope, cliques, (Ints){0});
        PUSH(compiler->scope, cliques.items[home], literals.items[i]);
    }
    return cliques;
}

/* A tally that needs k cells needs k of its cliques. So n queens are one in each row. */
static void add_pigeonholes(Compiler *compiler, const Tally *tally, int *cells) {
    const Formula *formula = compiler->tables->problem->formula;
    const int most = tally->size / LEAST_MEAN_CLIQUE;
    for (int i = 0; i < tally->size; i++)
        cells[i] = bit_for(compiler, site_literal(formula, cells[i], tally->symbol));
    const Cliques cliques = gather_cliques(compiler, (Ints){cells, tally->size, tally->size}, most);
    if (cliques.count > most)
        return;
    Ints filled = {0};
    FOR_EACH (const Ints, clique, cliques) {
        const int is_filled =
            cliques.count == tally->least ? TRUE_BIT : positive_bit(compiler->variables++);
        add_clause(compiler, is_filled, *clique);
        if (is_filled == TRUE_BIT)
            continue;
        add_count(compiler, opposite(is_filled), *clique, (Range){0, 0});
        PUSH(compiler->scope, filled, is_filled);
    }
    if (filled.count > 0)
        add_count(compiler, TRUE_BIT, filled, (Range){tally->least, filled.count});
}

/* By rows, and by columns. */
static void add_all_pigeonholes(Compiler *compiler, const Formula *formula, int most_variables) {
    const int height = formula->model->height, width = formula->model->width;
    FOR_EACH (const Tally, tally, formula->tallies) {
        if (tally->when_cell != ALWAYS || tally->least < 2 || tally->size > MOST_PIGEONS ||
            compiler->variables + tally->size > most_variables)
            continue;
        check_stop(compiler->scope);
        int *cells = COPY_ARRAY(compiler->scope, tally->cells, tally->size);
        add_pigeonholes(compiler, tally, cells);
        for (int i = 0; i < tally->size; i++)
            cells[i] = tally->cells[i] % width * height + tally->cells[i] / width;
        sort_ints(cells, tally->size);
        for (int i = 0; i < tally->size; i++)
            cells[i] = cells[i] % height * width + cells[i] / height;
        add_pigeonholes(compiler, tally, cells);
    }
}

/* choose() looks at every cover that is not met, so one that needs a single member never wakes. */
static void settle_demand(Compiler *compiler, const Check *demand, const bool *is_defined) {
    Tables *tables = compiler->tables;
    const Ints members = members_of(compiler, demand);
    const int met = tables->first_cover_word * WORD_BITS + positive_bit(tables->covers.count);
    bool is_cover = true;
    FOR_EACH (const int, member, members)
        is_cover &= is_defined[*member] && is_defined[opposite(*member)];
    const bool sleeps = is_cover && demand->bounds.least == 1;
    for (int i = 0; i < members.count && sleeps; i++)
        add_bit(compiler->scope, &tables->reactions[members.items[i]].implied, met);
    if (is_cover)
        PUSH(compiler->scope, tables->covers, *demand);
    add_check(compiler, *demand, false, !sleeps);
}

/* Bits that stand for nothing start as true, so that they are never open. */
static void lay_out_state(Compiler *compiler) {
    Scope *scope = compiler->scope;
    Tables *tables = compiler->tables;
    const int first_cover = tables->first_cover_word / 2 * WORD_BITS;
    tables->words = tables->first_cover_word + 2 * words_for_bits(tables->covers.count);
    tables->start = NEW_ARRAY(scope, Word, tables->words);
    tables->watched = NEW_ARRAY(scope, Word, tables->words);
    tables->of_sites = NEW_ARRAY(scope, Word, tables->words);
    for (int variable = 0; variable < tables->words / 2 * WORD_BITS; variable++) {
        const int bit = positive_bit(variable);
        if (variable >= first_cover + tables->covers.count ||
            (variable >= compiler->variables && variable < first_cover))
            tables->start[bit / WORD_BITS] |= bit_in_word(bit);
        if (variable < tables->places.count)
            tables->of_sites[bit / WORD_BITS] |= bit_in_word(bit);
    }
    for (int literal = 0; literal < tables->first_cover_word * WORD_BITS; literal++) {
        Reaction *reaction = &tables->reactions[literal];
        check_stop_at(scope, literal);
        merge_chunks(scope, &reaction->implied);
        if (reaction->implied.count + reaction->triples.count + reaction->woken.count > 0)
            tables->watched[literal / WORD_BITS] |= bit_in_word(literal);
    }
}

/* Primitives go last first, so that a definition comes after all its users. */
const Tables *tables_new(Scope *scope, const Problem *problem) {
    const Formula *formula = problem->formula;
    const int most_variables = formula->variable_count + 1 + MOST_PIGEONS;
    const int most_literals = words_for_bits(most_variables) * PAIR_BITS;
    Tables *tables = NEW(scope, Tables);
    *tables = (Tables){problem, .literals = NEW_ARRAY(scope, int, formula->variable_count + 1),
                       .reactions = NEW_ARRAY(scope, Reaction, most_literals)};
    Compiler compiler = {scope, tables, 1, NEW_ARRAY(scope, bool, most_literals),
                         .numbers = NEW_ARRAY(scope, const Number *, formula->number_count)};
    PUSH(scope, tables->places, TRUE_LITERAL);
    for (int site = 0; site < problem->model->site_count; site++)
        add_site(&compiler, formula, site);
    FOR_EACH (const Tally, tally, formula->tallies) {
        check_stop_at(scope, tally - formula->tallies.items);
        add_tally(&compiler, formula, tally);
    }
    for (int i = 0; problem->by && i < problem->by->addends.count; i++)
        PUSH(scope, tables->by, addend_for(&compiler, problem->by->addends.items[i]));
    for (int i = formula->primitives.count - 1; i >= 0; i--) {
        check_stop_at(scope, i);
        add_primitive(&compiler, &formula->primitives.items[i]);
    }
    add_all_pigeonholes(&compiler, formula, most_variables);
    tables->first_cover_word = 2 * words_for_bits(compiler.variables);
    const bool *is_defined = COPY_ARRAY(scope, compiler.is_wanted, most_literals);
    FOR_EACH (const Check, demand, compiler.demands)
        settle_demand(&compiler, demand, is_defined);
    lay_out_state(&compiler);
    return tables;
}
