/* Whole numbers, wide enough that a product of two long longs cannot overflow. */
#ifndef GRIDLAW_BASE_ARITHMETIC_H
#define GRIDLAW_BASE_ARITHMETIC_H

__extension__ typedef __int128 Long;

static inline Long magnitude(Long number) {
    return number < 0 ? -number : number;
}

static inline long long clamped(Long number, long long cap) {
    return number < -cap ? -cap : number > cap ? cap : (long long)number;
}

/* These round down and up. The divisor is positive. */
static inline Long floor_quotient(Long number, Long divisor) {
    return divisor == 1 ? number : number / divisor - (number % divisor < 0);
}

static inline Long ceiling_quotient(Long number, Long divisor) {
    return -floor_quotient(-number, divisor);
}

/* Never negative. */
static inline long long common_factor(long long a, long long b) {
    while (b != 0) {
        const long long remainder = a % b;
        a = b;
        b = remainder;
    }
    return a < 0 ? -a : a;
}

#endif
