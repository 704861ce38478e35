#include "base/interner.h"

#include <string.h>

Interner interner_new(Scope *scope) {
    return (Interner){.table = table_new(scope, 1, 0)};
}

static Word hash_bytes(Span span) {
    Word pair[2] = {(Word)span.length, 0};
    int done = 0;
    for (; done + (int)sizeof(Word) <= span.length; done += (int)sizeof(Word)) {
        memcpy(&pair[1], span.bytes + done, sizeof(Word));
        pair[0] = hash_key(pair, 2);
    }
    for (pair[1] = 0; done < span.length; done++)
        pair[1] = pair[1] << 8 | (unsigned char)span.bytes[done];
    return hash_key(pair, 2);
}

/* The table holds hashes. Where two keys share one, the later takes the next that is free. */
int intern(Interner *interner, const void *key, size_t size) {
    Scope *scope = interner->table.scope;
    const Span span = {key, (int)size};
    for (Word hash = hash_bytes(span);; hash++) {
        const int number =
            (int)(table_insert(&interner->table, &hash, 1, 0) - 1 - interner->table.entries);
        if (number == interner->keys.count)
            PUSH(scope, interner->keys, (Span){scope_copy(scope, key, size, 1), span.length});
        else if (!span_equal(interner->keys.items[number], span))
            continue;
        return number;
    }
}
