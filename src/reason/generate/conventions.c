/* Rules may allow more than their genre does, since they need only be right for its puzzles. A
 * `link` statement says what those look like. */
#include "reason/generate/generate.h"

#include "base/arithmetic.h"
#include "language/link.h"

#include <stdlib.h>

static void note_hole(const LinkCase *spelt, ClueRole *roles) {
    for (int i = 1; i < spelt->count && spelt->meanings[0].kind == MEANS_HOLE; i++)
        if (spelt->meanings[i].kind == MEANS_CLUE) {
            ClueRole *role = &roles[spelt->meanings[i].number];
            role->stands_on_hole |= !role->is_fixture;
        }
}

void follow_conventions(PuzzleSpec *spec, ClueRole *roles) {
    FOR_EACH (const Link *const, link, spec->rules->links)
        FOR_EACH (const LinkPart, part, (*link)->body) {
            if (part->places == AT_REGIONS && part->text)
                spec->region_size =
                    (int)clamped(strtol(part->text, NULL, 10), spec->bare->cell_count);
            FOR_EACH (const LinkCase, spelt, part->cases)
                note_hole(spelt, roles);
        }
}
