#include "model/puzzle/names.h"

#include "base/unicode.h"

#include <string.h>

const char *const *region_words(Scope *scope, const Puzzle *puzzle) {
    return puzzle->colours
               ? colour_words(scope, puzzle->colours, puzzle->labels, puzzle->region_count)
               : puzzle->labels;
}

const char *regions_called(Scope *scope, const Puzzle *puzzle, const char *words, int count) {
    return puzzle->colours ? format_string(scope, "the %s region%s", words, plural(count))
                           : format_string(scope, "region%s %s", plural(count), words);
}

const char *region_name(Scope *scope, const Puzzle *puzzle, int region) {
    return regions_called(scope, puzzle, region_words(scope, puzzle)[region], 1);
}

/* "cage of 17", "cage of 6×", "renban line", "less sign". */
static const char *listed_noun(Scope *scope, const ClueKind *kind, const Clue *clue) {
    static const char *const styles[] = {"clue", "cage", "thermometer", "arrow", "line", "sign"};
    const char *style = styles[kind->style], *values = clue_values(scope, clue);
    if (kind->style == DRAWN_AS_CAGE && kind->mark && *values)
        return format_string(scope, "cage of %s%s", values,
                             printable_string(scope, span_of(kind->mark)));
    const char *noun = strncmp(style, kind->name, strlen(kind->name)) == 0 ? style
                       : strstr(kind->name, style)
                           ? kind->name
                           : format_string(scope, "%s %s", kind->name, style);
    return *values ? format_string(scope, "%s of %s", noun, values) : noun;
}

const char *clue_name(Scope *scope, const Puzzle *puzzle, const ClueKind *kind, const Clue *clue) {
    const char *noun = traits_of(kind)->table_count == 0
                           ? listed_noun(scope, kind, clue)
                           : format_string(scope, "%s %s", kind->name,
                                           clue->value_count ? clue_values(scope, clue) : "clue");
    return format_string(scope, "the %s %s", noun,
                         traits_of(kind)->name(scope, puzzle, kind, clue));
}
