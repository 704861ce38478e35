#include "solve/encode/binary_sum.h"

enum { DIGITS = 64 };

/* Each addend counts from its least value, so no digit is negative. */
static void add_digits(Scope *scope, Encoding *encoding, const Addend *addend, Ints *columns) {
    const Number *number = addend->number;
    const Range range = addends_range(addend, 1);
    int *literals = NEW_ARRAY(scope, int, number->count);
    for (int digit = 0; (range.most - range.least) >> digit; digit++) {
        int count = 0;
        for (int i = 0; i < number->count; i++)
            if ((addend->coefficient * number->alternatives[i].value - range.least) >> digit & 1)
                literals[count++] = encoded_literal(encoding, number->alternatives[i].literal);
        if (count > 0)
            PUSH(scope, columns[digit], cnf_define_or(encoding->cnf, literals, count));
    }
}

static Pair full_adder(Cnf *cnf, int a, int b, int c) {
    const int sum = cnf_new_variable(cnf), carry = cnf_new_variable(cnf);
    for (int sign = -1; sign <= 1; sign += 2) {
        const int x = sign * a, y = sign * b, z = sign * c;
        CLAUSE(cnf, -x, -y, -z, sign * sum);
        CLAUSE(cnf, -x, y, z, sign * sum);
        CLAUSE(cnf, x, -y, z, sign * sum);
        CLAUSE(cnf, x, y, -z, sign * sum);
        CLAUSE(cnf, -x, -y, sign * carry);
        CLAUSE(cnf, -x, -z, sign * carry);
        CLAUSE(cnf, -y, -z, sign * carry);
    }
    return (Pair){sum, carry};
}

/* A column is a queue, which keeps the network shallow. Returns its one remaining literal. */
static int add_column(Scope *scope, Cnf *cnf, Ints *column, Ints *next) {
    int head = 0;
    while (column->count - head > 1) {
        const int *top = column->items + head, taken = min_int(column->count - head, 3);
        const Pair out = full_adder(cnf, top[0], top[1], taken == 3 ? top[2] : FALSE_LITERAL);
        head += taken;
        PUSH(scope, *column, out.first);
        PUSH(scope, *next, out.second);
    }
    return head < column->count ? column->items[head] : FALSE_LITERAL;
}

static int define_either(Cnf *cnf, int a, int b) {
    if (is_constant(a) || is_constant(b))
        return a == FALSE_LITERAL ? b : b == FALSE_LITERAL ? a : TRUE_LITERAL;
    return cnf_define_or(cnf, (const int[]){a, b}, 2);
}

static int define_at_least(Cnf *cnf, const int *digits, long long mark) {
    int so_far = TRUE_LITERAL;
    for (int digit = 0; digit < DIGITS - 1; digit++)
        so_far = mark >> digit & 1 ? -define_either(cnf, -digits[digit], -so_far)
                                   : define_either(cnf, digits[digit], so_far);
    return so_far;
}

int define_binary_bound(Encoding *encoding, const LinearBound *sum) {
    Cnf *cnf = encoding->cnf;
    Scope *scope = scope_open(cnf->scope);
    Ints columns[DIGITS] = {{0}};
    int digits[DIGITS - 1];
    for (int i = 0; i < sum->count; i++)
        add_digits(scope, encoding, &sum->addends[i], columns);
    for (int digit = 0; digit < DIGITS - 1; digit++)
        digits[digit] = add_column(scope, cnf, &columns[digit], &columns[digit + 1]);
    scope_close(scope);
    const long long base = addends_range(sum->addends, sum->count).least;
    const int too_little = -define_at_least(cnf, digits, sum->bounds.least - base);
    return -define_either(cnf, too_little,
                          define_at_least(cnf, digits, sum->bounds.most + 1 - base));
}
