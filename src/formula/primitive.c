#include "formula/primitive.h"

Range addends_range(const Addend *addends, int count) {
    Range range = {0, 0};
    for (int i = 0; i < count; i++) {
        const Addend *addend = &addends[i];
        const Number *number = addend->number;
        const long long first = addend->coefficient * number->alternatives[0].value;
        const long long last = addend->coefficient * number->alternatives[number->count - 1].value;
        range.least += first < last ? first : last;
        range.most += first < last ? last : first;
    }
    return range;
}

bool bound_as_count(const LinearBound *bound, int *literals, Range *bounds) {
    *bounds = bound->bounds;
    for (int i = 0; i < bound->count; i++) {
        const Addend *addend = &bound->addends[i];
        const Alternative *alternatives = addend->number->alternatives;
        if (addend->number->count != 2 || alternatives[1].value != alternatives[0].value + 1 ||
            (addend->coefficient != 1 && addend->coefficient != -1))
            return false;
        const bool rises = addend->coefficient > 0;
        const long long base = addend->coefficient * alternatives[!rises].value;
        literals[i] = alternatives[rises].literal;
        *bounds = (Range){bounds->least - base, bounds->most - base};
    }
    return true;
}
