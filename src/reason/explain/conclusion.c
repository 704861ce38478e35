/* What a step concludes, with the sites of which the same is said taken together. */
#include "reason/explain/phrases.h"

#include <string.h>

typedef struct {
    bool placed;
    Ints symbols, sites;
} Remark;

typedef VECTOR(Remark) Remarks;

static bool are_equal(Ints a, Ints b) {
    return a.count == b.count && memcmp(a.items, b.items, (size_t)a.count * sizeof(int)) == 0;
}

static void add_remark(Scope *scope, Remarks *remarks, Remark wanted, int site) {
    int at = 0;
    while (at < remarks->count && (remarks->items[at].placed != wanted.placed ||
                                   !are_equal(remarks->items[at].symbols, wanted.symbols)))
        at++;
    if (at == remarks->count)
        PUSH(scope, *remarks, wanted);
    PUSH(scope, remarks->items[at].sites, site);
}

/* A site's literals are next to each other. */
static Remarks gather_remarks(Speaker speaker, Ints literals) {
    const Theory *theory = speaker.theory;
    Remarks remarks = {0};
    for (int i = 0; i < literals.count;) {
        const int site = literal_site(theory, literals.items[i]);
        Remark remark = {is_placement(theory, literals.items[i]), {0}, {0}};
        for (; i < literals.count && literal_site(theory, literals.items[i]) == site &&
               is_placement(theory, literals.items[i]) == remark.placed;
             i++)
            PUSH(speaker.scope, remark.symbols, spoken_symbol(theory, literals.items[i]));
        add_remark(speaker.scope, &remarks, remark, site);
    }
    return remarks;
}

static const char *say_remark(Speaker speaker, const Remark *remark, const char *subject) {
    return SAY(speaker, "%s %s be %s", subject ? subject : say_stretches(speaker, remark->sites),
               remark->placed ? "must" : "cannot",
               say_symbols(speaker, remark->symbols, subject || remark->sites.count > 1, "or"));
}

const char *say_conclusion(Speaker speaker, Ints literals, const char *subject) {
    literals.items = COPY_ARRAY(speaker.scope, literals.items, literals.count);
    sort_distinct(&literals);
    const Remarks remarks = gather_remarks(speaker, literals);
    Remark all = {remarks.items->placed, {0}, {0}};
    bool only_rules_out = true;
    Text text = text_new(speaker.scope);
    FOR_EACH (const Remark, remark, remarks) {
        text_format(&text, "%s%s", text.length > 0 ? "; " : "", say_remark(speaker, remark, NULL));
        only_rules_out &= !remark->placed;
        FOR_EACH (const int, symbol, remark->symbols)
            PUSH(speaker.scope, all.symbols, *symbol);
    }
    sort_distinct(&all.symbols);
    return subject && (remarks.count == 1 || only_rules_out) ? say_remark(speaker, &all, subject)
                                                             : text.bytes;
}

const char *say_candidates(Speaker speaker, Ints literals) {
    const Remarks remarks = gather_remarks(speaker, literals);
    Text text = text_new(speaker.scope);
    FOR_EACH (const Remark, remark, remarks)
        text_format(&text, "%s%s can only be %s", text.length > 0 ? "; " : "",
                    say_stretches(speaker, remark->sites),
                    say_symbols(speaker, remark->symbols, remark->sites.count > 1, "or"));
    return text.bytes;
}
