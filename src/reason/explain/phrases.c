/* The words for contents and sites, and what a step concludes of them. */
#include "reason/explain/phrases.h"

#include <string.h>

const char *say_list(Speaker speaker, Phrases items, const char *conjunction) {
    Text text = text_new(speaker.scope);
    for (int i = 0; i < items.count; i++) {
        if (i > 0 && i + 1 == items.count)
            text_format(&text, " %s ", conjunction);
        else if (i > 0)
            text_add(&text, ", ");
        text_add(&text, items.items[i]);
    }
    return text.bytes;
}

static const Content *content_at(Speaker speaker, int content) {
    return &speaker.theory->contents.items[content];
}

static const char *name_of(Speaker speaker, int content) {
    const Content *about = content_at(speaker, content);
    return symbol_name(speaker.scope, about->layer->symbols, about->symbol);
}

static bool is_numbered(Speaker speaker, int content) {
    return !content_at(speaker, content)->layer->symbols->names;
}

/* With null words where the rules have no `call`. Lines and the like have names of prose. */
static Noun noun_of(Speaker speaker, int content) {
    const Content *about = content_at(speaker, content);
    const Noun *nouns = about->layer->symbols->nouns;
    if (nouns)
        return nouns[about->symbol];
    const char *name = about->layer->kind == LAYER_SYMBOLS ? "" : name_of(speaker, content);
    return strncmp(name, "a ", 2) == 0 ? (Noun){name + 2, SAY(speaker, "%ss", name + 2)}
                                       : (Noun){0};
}

/* A name may be any part of speech, so it is never inflected. */
const char *say_noun(Speaker speaker, int content, bool several) {
    const Noun noun = noun_of(speaker, content);
    if (noun.one)
        return several ? noun.several : noun.one;
    if (content_at(speaker, content)->layer->kind != LAYER_SYMBOLS)
        return SAY(speaker, "place%s with %s", several ? "s" : "", name_of(speaker, content));
    return SAY(speaker, "%s%s%s", name_of(speaker, content),
               is_numbered(speaker, content) ? "" : " cell", several ? "s" : "");
}

static const char *article_for(const char *noun) {
    const bool opens_with_vowel =
        (*noun && strchr("aeiou8", *noun)) || strcmp(noun, "11") == 0 || strcmp(noun, "18") == 0;
    return opens_with_vowel ? "an" : "a";
}

/* In words where a numbered symbol follows, since "2 5s" is hard to read. */
static const char *say_number(Speaker speaker, int content, int count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count <= 1 || (is_numbered(speaker, content) && count < COUNT_OF(words)))
        return words[max_int(count, 0)];
    return SAY(speaker, is_numbered(speaker, content) ? "%d of the" : "%d", count);
}

const char *say_count(Speaker speaker, int content, int count) {
    return SAY(speaker, "%s %s", say_number(speaker, content, count),
               say_noun(speaker, content, count > 1));
}

const char *say_amount(Speaker speaker, int content, int count, bool more) {
    const char *noun = say_noun(speaker, content, count > 1);
    if (more)
        return SAY(speaker, "%s more %s",
                   count <= 12 ? say_number(speaker, content, count) : SAY(speaker, "%d", count),
                   noun);
    return count == 1 ? SAY(speaker, "%s %s", article_for(noun), noun)
                      : say_count(speaker, content, count);
}

const char *say_predicate(Speaker speaker, int content, bool several) {
    const Content *about = content_at(speaker, content);
    if (about->layer->kind == LAYER_LINES && about->symbol == 0)
        return "empty";
    if (!noun_of(speaker, content).one && (is_numbered(speaker, content) || !about->is_sparse))
        return name_of(speaker, content);
    return several ? say_noun(speaker, content, true) : say_amount(speaker, content, 1, false);
}

/* Shorter ones are listed. */
enum { SHORTEST_STRETCH = 4 };

int stretch_length(Ints numbers, int start, int step, int least, int most) {
    int length = 1;
    while (start + length < numbers.count && length < most &&
           numbers.items[start + length] == numbers.items[start] + length * step)
        length++;
    return length < least ? 1 : length;
}

const char *say_symbols(Speaker speaker, Ints symbols, bool several, const char *conjunction) {
    Phrases names = {0};
    for (int i = 0, length; i < symbols.count; i += length) {
        const int first = symbols.items[i];
        const char *name = say_predicate(speaker, first, several);
        length = is_numbered(speaker, first) && !content_at(speaker, first)->layer->symbols->nouns
                     ? stretch_length(symbols, i, 1, SHORTEST_STRETCH, symbols.count)
                     : 1;
        PUSH(speaker.scope, names,
             length == 1 ? name
                         : SAY(speaker, "%s to %s", name, name_of(speaker, first + length - 1)));
    }
    return say_list(speaker, names, conjunction);
}

const char *say_site(Speaker speaker, int site) {
    return site_name(speaker.scope, &speaker.theory->model->geometry, site);
}

const char *say_sites(Speaker speaker, Ints sites, const char *conjunction) {
    Phrases names = {0};
    FOR_EACH (const int, site, sites)
        PUSH(speaker.scope, names, say_site(speaker, *site));
    return say_list(speaker, names, conjunction);
}

/* Where lines may be double, those that follow on in a straight line are named by their two ends.
 */
static Phrases name_spans(Speaker speaker, Ints sites) {
    const Geometry *geometry = &speaker.theory->model->geometry;
    Phrases names = {0};
    FOR_EACH (const int, site, sites) {
        const Offset step = site_layer(geometry, *site)->step;
        Offset end = site_start(geometry, *site);
        if (has_int(sites,
                    site_from(geometry, LAYER_LINES, end, (Offset){-step.rows, -step.columns})))
            continue;
        while (has_int(sites, site_from(geometry, LAYER_LINES, end, step)))
            end = (Offset){end.rows + step.rows, end.columns + step.columns};
        PUSH(speaker.scope, names,
             SAY(speaker, "%s-r%dc%d", say_site(speaker, edge_cells(geometry, *site).first),
                 end.rows + 1, end.columns + 1));
    }
    return names;
}

static bool are_spans(const Geometry *geometry, Ints sites) {
    bool are_lines = geometry->most_lines > 1 && geometry->edges == EDGES_BETWEEN_CELLS &&
                     !geometry->wraps_rows && !geometry->wraps_columns;
    FOR_EACH (const int, site, sites)
        are_lines &= site_layer(geometry, *site)->kind == LAYER_LINES;
    return are_lines;
}

/* Whether the verb is plural. */
static bool are_several(Speaker speaker, Ints sites) {
    return (are_spans(&speaker.theory->model->geometry, sites) ? name_spans(speaker, sites).count
                                                               : sites.count) > 1;
}

const char *say_stretches(Speaker speaker, Ints sites) {
    if (are_spans(&speaker.theory->model->geometry, sites))
        return say_list(speaker, name_spans(speaker, sites), "and");
    const int width = speaker.theory->model->width, height = speaker.theory->model->height;
    Phrases names = {0};
    for (int i = 0, length; i < sites.count; i += length) {
        const int first = sites.items[i];
        const char *name = say_site(speaker, first);
        length = first >= speaker.theory->model->cell_count
                     ? 1
                     : max_int(stretch_length(sites, i, 1, SHORTEST_STRETCH, width - first % width),
                               stretch_length(sites, i, width, SHORTEST_STRETCH,
                                              height - first / width));
        PUSH(speaker.scope, names,
             length == 1
                 ? name
                 : SAY(speaker, "%s to %s", name, say_site(speaker, sites.items[i + length - 1])));
    }
    return say_list(speaker, names, "and");
}

typedef struct {
    bool placed;
    Ints symbols, sites;
} Remark;

typedef VECTOR(Remark) Remarks;

static void add_remark(Scope *scope, Remarks *remarks, Remark wanted, int site) {
    int at = 0;
    while (at < remarks->count && (remarks->items[at].placed != wanted.placed ||
                                   remarks->items[at].symbols.count != wanted.symbols.count ||
                                   memcmp(remarks->items[at].symbols.items, wanted.symbols.items,
                                          (size_t)wanted.symbols.count * sizeof(int)) != 0))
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
            PUSH(speaker.scope, remark.symbols, spoken_content(theory, literals.items[i]));
        add_remark(speaker.scope, &remarks, remark, site);
    }
    return remarks;
}

static const char *say_remark(Speaker speaker, const Remark *remark, const char *subject) {
    const Content *first = content_at(speaker, remark->symbols.items[0]);
    if (!subject && !remark->placed && remark->symbols.count == 1 && first->symbol == 0 &&
        first->layer->kind == LAYER_LINES)
        return SAY(speaker, "%s must have at least one line",
                   say_stretches(speaker, remark->sites));
    return SAY(speaker, "%s %s be %s", subject ? subject : say_stretches(speaker, remark->sites),
               remark->placed ? "must" : "cannot",
               say_symbols(speaker, remark->symbols, subject || are_several(speaker, remark->sites),
                           "or"));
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
        text_format(
            &text, "%s%s can only be %s", text.length > 0 ? "; " : "",
            say_stretches(speaker, remark->sites),
            say_symbols(speaker, remark->symbols, are_several(speaker, remark->sites), "or"));
    return text.bytes;
}

/* A site where a line or the only symbol that matters is ruled out has a cross. */
Phrases say_contents(Speaker speaker, Ints literals) {
    sort_distinct(&literals);
    const Remarks remarks = gather_remarks(speaker, literals);
    Phrases parts = {0};
    FOR_EACH (const Remark, remark, remarks) {
        const bool several = remark->sites.count > 1;
        const Content *content = content_at(speaker, remark->symbols.items[0]);
        const bool is_cross =
            !remark->placed || (content->layer->kind == LAYER_LINES && content->symbol == 0);
        const char *cross = several ? "crosses" : "cross";
        PUSH(speaker.scope, parts,
             SAY(speaker, "the %s at %s",
                 is_cross ? cross : say_noun(speaker, remark->symbols.items[0], several),
                 say_sites(speaker, remark->sites, "and")));
    }
    return parts;
}

const char *as_sentence(Speaker speaker, const char *clause) {
    char *sentence = SAY(speaker, "%s.", clause);
    if (sentence[0] >= 'a' && sentence[0] <= 'z' && (sentence[1] < '0' || sentence[1] > '9'))
        sentence[0] += 'A' - 'a';
    return sentence;
}

int counted_content(const Theory *theory, const Limit *limit) {
    return limit->size > 0 ? literal_content(theory, limit->literals[0] & ~1) : UNDECIDED;
}

const char *say_nodes(Speaker speaker, const Network *network, bool several) {
    const Theory *theory = speaker.theory;
    for (int node = 0; node < network->count; node++)
        if (!literal_decides(theory, network->literals[node]) ||
            spoken_content(theory, network->literals[node]) !=
                spoken_content(theory, network->literals[0]))
            return NULL;
    return network->count ? say_noun(speaker, spoken_content(theory, network->literals[0]), several)
                          : NULL;
}

const char *say_connection(Speaker speaker, const Connection *connection) {
    const char *members = say_nodes(speaker, &connection->network, true);
    if (connection->is_loop)
        return "the lines must form one loop";
    return members ? SAY(speaker, "the %s must hang together", members) : NULL;
}
