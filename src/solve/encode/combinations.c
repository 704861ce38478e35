#include "solve/encode/combinations.h"

#include "formula/machine.h"
#include "solve/encode/automaton.h"
#include "solve/encode/tallies.h"

/* The automaton grows with the cube of the symbols or faster. Past this, adders are smaller. */
enum { MOST_SYMBOLS = 25 };

typedef struct {
    int symbols[MOST_SYMBOLS], symbol_count; /* that may occur */
    int cell_count;
    Range bounds;
} Combination;

/* The cell whose symbol the number is, or NO_SITE. */
static int cell_of(const Formula *formula, const Number *number) {
    int cell = NO_SITE;
    for (int i = 0; i < number->count; i++) {
        const Alternative *alternative = &number->alternatives[i];
        if (alternative->literal < 0 || alternative->literal >= formula->first_edge)
            return NO_SITE;
        const SiteSymbol meaning = variable_meaning(formula, alternative->literal);
        if (meaning.symbol != alternative->value || (i > 0 && meaning.site != cell))
            return NO_SITE;
        cell = meaning.site;
    }
    return cell;
}

static bool lie_in(const Group *group, const int *cells, int count) {
    for (int i = 0; i < count; i++)
        if (!group_has_cell(group, cells[i]))
            return false;
    return true;
}

static bool all_differ(Encoding *encoding, const int *cells, int count) {
    if (encoding->all_different)
        return lie_in(encoding->all_different, cells, count);
    for (int symbol = 0; symbol < encoding->model->symbols.count; symbol++)
        for (int i = 1; i < count; i++)
            for (int j = 0; j < i && cell_literal(encoding, cells[i], symbol) != FALSE_LITERAL; j++)
                if (cell_literal(encoding, cells[j], symbol) != FALSE_LITERAL &&
                    !in_conflict(symbol_conflicts(encoding, symbol), cells[i], cells[j]))
                    return false;
    return true;
}

/* A state is the sum so far and, below that, the number of symbols taken. */
static long long take_symbol(const void *data, int place, long long state, long long occurs) {
    const Combination *combination = data;
    const long long next = state + occurs * (combination->symbols[place] * (MOST_SYMBOLS + 1) + 1);
    const int missing = combination->cell_count - (int)(next % (MOST_SYMBOLS + 1));
    if (missing < 0 || missing > combination->symbol_count - 1 - place)
        return DEAD_STATE;
    Range sum = {next / (MOST_SYMBOLS + 1), next / (MOST_SYMBOLS + 1)};
    for (int i = 1; i <= missing; i++) {
        sum.least += combination->symbols[place + i];
        sum.most += combination->symbols[combination->symbol_count - i];
    }
    return sum.least > combination->bounds.most || sum.most < combination->bounds.least ? DEAD_STATE
                                                                                        : next;
}

static long long accept_all(const void *data, long long state) {
    (void)data;
    (void)state;
    return 1;
}

bool encode_combinations(Encoding *encoding, const LinearBound *sum) {
    static const Alternative no_or_yes[] = {{0, -1}, {1, 1}};
    static const Number occurrence = {0, 2, no_or_yes};
    const int symbol_count = encoding->model->symbols.count;
    int cells[MOST_SYMBOLS], holders[MOST_SYMBOLS], inputs[2 * MOST_SYMBOLS], *end = inputs;
    if (symbol_count > MOST_SYMBOLS || sum->count > symbol_count || sum->count < 3)
        return false;
    for (int i = 0; i < sum->count; i++) {
        cells[i] = cell_of(encoding->formula, sum->addends[i].number);
        if (cells[i] == NO_SITE || sum->addends[i].coefficient != 1)
            return false;
    }
    if (!all_differ(encoding, cells, sum->count))
        return false;
    Combination combination = {.cell_count = sum->count, .bounds = sum->bounds};
    const Number *occurrences[MOST_SYMBOLS];
    for (int symbol = 0; symbol < symbol_count; symbol++) {
        int count = 0;
        for (int i = 0; i < sum->count; i++)
            if ((holders[count] = cell_literal(encoding, cells[i], symbol)) != FALSE_LITERAL)
                count++;
        if (count == 0)
            continue;
        const int occurs = cnf_define_or(encoding->cnf, holders, count);
        *end++ = -occurs;
        *end++ = occurs;
        occurrences[combination.symbol_count] = &occurrence;
        combination.symbols[combination.symbol_count++] = symbol;
    }
    Scope *scope = scope_open(encoding->cnf->scope);
    const Automaton *automaton =
        accepting_automaton(scope, encoding->model,
                            &(Machine){occurrences, combination.symbol_count, 0, take_symbol,
                                       accept_all, &combination});
    if (automaton)
        encode_automaton(encoding, automaton, inputs);
    else
        CLAUSE(encoding->cnf, FALSE_LITERAL);
    scope_close(scope);
    return true;
}
