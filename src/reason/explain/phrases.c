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

static const char *name_of(Speaker speaker, int symbol) {
    return symbol_name(speaker.scope, &speaker.theory->model->symbols, symbol);
}

static bool is_numbered(Speaker speaker, int symbol) {
    return symbol != LINE_SYMBOL && !speaker.theory->model->symbols.names;
}

/* Null where the rules have no `call`. */
static const Noun *noun_of(Speaker speaker, int symbol) {
    static const Noun line = {"line", "lines"};
    const Noun *nouns = speaker.theory->model->symbols.nouns;
    return symbol == LINE_SYMBOL ? &line : nouns && nouns[symbol].one ? &nouns[symbol] : NULL;
}

/* A name may be any part of speech, so it is never inflected. */
const char *say_noun(Speaker speaker, int symbol, bool several) {
    const Noun *noun = noun_of(speaker, symbol);
    if (noun)
        return several ? noun->several : noun->one;
    return SAY(speaker, "%s%s%s", name_of(speaker, symbol),
               is_numbered(speaker, symbol) ? "" : " cell", several ? "s" : "");
}

static const char *article_for(const char *noun) {
    const bool opens_with_vowel =
        (*noun && strchr("aeiou8", *noun)) || strcmp(noun, "11") == 0 || strcmp(noun, "18") == 0;
    return opens_with_vowel ? "an" : "a";
}

/* In words where a numbered symbol follows, since "2 5s" is hard to read. */
static const char *say_number(Speaker speaker, int symbol, int count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count <= 1 || (is_numbered(speaker, symbol) && count < COUNT_OF(words)))
        return words[max_int(count, 0)];
    return SAY(speaker, is_numbered(speaker, symbol) ? "%d of the" : "%d", count);
}

const char *say_count(Speaker speaker, int symbol, int count) {
    return SAY(speaker, "%s %s", say_number(speaker, symbol, count),
               say_noun(speaker, symbol, count > 1));
}

const char *say_amount(Speaker speaker, int symbol, int count, bool more) {
    const char *noun = say_noun(speaker, symbol, count > 1);
    if (more && count <= 12)
        return SAY(speaker, "%s more %s", say_number(speaker, symbol, count), noun);
    if (more)
        return SAY(speaker, "%d more %s", count, noun);
    return count == 1 ? SAY(speaker, "%s %s", article_for(noun), noun)
                      : say_count(speaker, symbol, count);
}

const char *say_predicate(Speaker speaker, int symbol, bool several) {
    if (!noun_of(speaker, symbol) && (is_numbered(speaker, symbol) || !speaker.theory->sparse))
        return name_of(speaker, symbol);
    return several ? say_noun(speaker, symbol, true) : say_amount(speaker, symbol, 1, false);
}

/* Shorter ones are listed. */
enum { SHORTEST_STRETCH = 4 };

static int stretch_length(Ints numbers, int start, int step, int most) {
    int length = 1;
    while (start + length < numbers.count && length < most &&
           numbers.items[start + length] == numbers.items[start] + length * step)
        length++;
    return length < SHORTEST_STRETCH ? 1 : length;
}

const char *say_symbols(Speaker speaker, Ints symbols, bool several, const char *conjunction) {
    Phrases names = {0};
    for (int i = 0, length; i < symbols.count; i += length) {
        const int first = symbols.items[i];
        const char *name = say_predicate(speaker, first, several);
        length = is_numbered(speaker, first) && !speaker.theory->model->symbols.nouns
                     ? stretch_length(symbols, i, 1, symbols.count)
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

const char *say_stretches(Speaker speaker, Ints sites) {
    const int width = speaker.theory->model->width, height = speaker.theory->model->height;
    Phrases names = {0};
    for (int i = 0, length; i < sites.count; i += length) {
        const int first = sites.items[i];
        const char *name = say_site(speaker, first);
        length = is_edge(speaker.theory, first)
                     ? 1
                     : max_int(stretch_length(sites, i, 1, width - first % width),
                               stretch_length(sites, i, width, height - first / width));
        PUSH(speaker.scope, names,
             length == 1
                 ? name
                 : SAY(speaker, "%s to %s", name, say_site(speaker, sites.items[i + length - 1])));
    }
    return say_list(speaker, names, "and");
}

/* A site where a line or the only symbol that matters is ruled out has a cross. */
static const char *content_noun(Speaker speaker, int literal, bool several) {
    if (!is_placement(speaker.theory, literal))
        return several ? "crosses" : "cross";
    return say_noun(speaker, spoken_symbol(speaker.theory, literal), several);
}

Phrases say_contents(Speaker speaker, Ints literals) {
    sort_distinct(&literals);
    bool *said = NEW_ARRAY(speaker.scope, bool, literals.count);
    Phrases parts = {0};
    for (int i = 0; i < literals.count; i++) {
        const char *noun = content_noun(speaker, literals.items[i], false);
        Ints sites = {0};
        for (int j = i; j < literals.count; j++)
            if (!said[j] && strcmp(noun, content_noun(speaker, literals.items[j], false)) == 0) {
                said[j] = true;
                PUSH(speaker.scope, sites, literal_site(speaker.theory, literals.items[j]));
            }
        if (sites.count > 0)
            PUSH(speaker.scope, parts,
                 SAY(speaker, "the %s at %s",
                     content_noun(speaker, literals.items[i], sites.count > 1),
                     say_sites(speaker, sites, "and")));
    }
    return parts;
}

const char *as_sentence(Speaker speaker, const char *clause) {
    char *sentence = SAY(speaker, "%s.", clause);
    if (sentence[0] >= 'a' && sentence[0] <= 'z' && (sentence[1] < '0' || sentence[1] > '9'))
        sentence[0] += 'A' - 'a';
    return sentence;
}
