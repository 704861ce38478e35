#include "language/catalogue.h"

#include "language/builtin.h"
#include "language/lexer.h"

#include <string.h>
#include <strings.h>

/* The rest of the line that starts so; empty if there is none. */
static Span line_after(const char *text, const char *start) {
    const char *found = strstr(text, start);
    Span rest = span_of(found ? found + strlen(start) : "");
    return span_trim(span_cut_line(&rest));
}

static Words other_names(Scope *scope, const char *text) {
    Words names = {0};
    for (Span rest = line_after(text, "\n# Also called:"); rest.length > 0;)
        PUSH(scope, names, span_string(scope, span_trim(span_cut(&rest, ','))));
    return names;
}

Listing builtin_listing(Scope *scope, int index) {
    const char *text = builtin_texts[index], *opening = opening_comment(scope, span_of(text));
    const Span group = line_after(text, "\n# Group:");
    opening = opening ? opening : "";
    const char *stop = strstr(opening, ". ");
    return (Listing){builtin_names[index],
                     text,
                     opening,
                     stop ? span_string(scope, (Span){opening, (int)(stop - opening) + 1})
                          : opening,
                     group.length > 0 ? span_string(scope, group) : "other",
                     other_names(scope, text)};
}

/* In small letters, without what may stand between the words of a name. */
static const char *folded(Scope *scope, const char *words) {
    Text text = text_new(scope);
    for (; *words; words++)
        if (!strchr(" -_'", *words))
            text_add_char(&text, (char)(*words >= 'A' && *words <= 'Z' ? *words | 0x20 : *words));
    return text.bytes;
}

int builtin_called(Scope *scope, const char *name) {
    for (int i = 0; i < builtin_count; i++)
        if (strcmp(builtin_names[i], name) == 0)
            return i;
    const char *wanted = folded(scope, name);
    for (int i = 0; i < builtin_count; i++) {
        Words names = other_names(scope, builtin_texts[i]);
        PUSH(scope, names, builtin_names[i]);
        FOR_EACH (const char *, own, names)
            if (strcmp(folded(scope, *own), wanted) == 0)
                return i;
    }
    return -1;
}

bool listing_mentions(Scope *scope, const Listing *listing, const char *words) {
    const char *wanted = folded(scope, words);
    bool is_found = strstr(folded(scope, listing->name), wanted) || strstr(listing->group, wanted);
    FOR_EACH (const char *, name, listing->other_names)
        is_found |= strstr(folded(scope, *name), wanted) != NULL;
    /* In prose it must start a word, or `ring` would be in "neighbouring". */
    for (const char *at = listing->opening; *at && !is_found; at++)
        is_found = (at == listing->opening || strchr(" (-", at[-1])) &&
                   strncasecmp(at, words, strlen(words)) == 0;
    return is_found;
}
