#include "app/commands/commands.h"

#include "formats/write/prose.h"
#include "language/builtin.h"
#include "language/catalogue.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_COLUMNS = 20, GROUP_COLUMNS = 8, PIPED_COLUMNS = 120, SCREEN_COLUMNS = 80 };

typedef VECTOR(Listing) Listings;

static int compare_listings(const void *first, const void *second) {
    const Listing *one = first, *other = second;
    const int order = strcmp(one->group, other->group);
    return order ? order : strcmp(one->name, other->name);
}

static Json listing_json(Scope *scope, const Listing *listing) {
    const Json object = json_open(scope);
    json_add_string(object, "name", listing->name);
    json_add_string(object, "summary", listing->summary);
    json_add_string(object, "group", listing->group);
    const Json names = json_add_array(object, "other_names");
    FOR_EACH (const char *, name, listing->other_names)
        json_add_string(names, NULL, *name);
    json_add_string(object, "text", listing->text);
    return object;
}

/* Its name comes first, for scripts. A long summary is cut between words. */
static void write_line(Text *out, const Listing *listing, int columns) {
    const int room = columns - NAME_COLUMNS - GROUP_COLUMNS - 2;
    Span summary = span_of(listing->summary);
    const bool is_cut = summary.length > room;
    if (is_cut)
        summary.length = max_int(0, room - 4);
    while (is_cut && summary.length > 0 && summary.bytes[summary.length] != ' ')
        summary.length--;
    text_format(out, "%-*s %-*s %.*s%s\n", NAME_COLUMNS, listing->name, GROUP_COLUMNS,
                listing->group, SPAN_ARGUMENTS(summary), is_cut ? " ..." : "");
}

/* The names alone, so that all of them fit on a screen. */
static void write_overview(Text *out, Listings listings, const Style *style) {
    for (int first = 0, end = 0; first < listings.count; first = end) {
        const char *group = listings.items[first].group;
        Text names = text_new(out->scope);
        for (; end < listings.count && strcmp(listings.items[end].group, group) == 0; end++)
            text_format(&names, "%s%s", end > first ? ", " : "", listings.items[end].name);
        text_format(out, "%-*s ", GROUP_COLUMNS, group);
        write_wrapped(out, names.bytes, GROUP_COLUMNS + 1, style);
        text_add_char(out, '\n');
    }
    write_wrapped(
        out, "`gridlaw rules NAME` prints one, by any of its names. `gridlaw rules WORD` searches.",
        0, style);
}

static Listings find_listings(Scope *scope, const char *word) {
    Listings found = {0};
    for (int i = 0; i < builtin_count; i++) {
        const Listing listing = builtin_listing(scope, i);
        if (!word || listing_mentions(scope, &listing, word))
            PUSH(scope, found, listing);
    }
    if (found.count == 0)
        fail_unknown_builtin(scope, word);
    qsort(found.items, (size_t)found.count, sizeof *found.items, compare_listings);
    return found;
}

void run_rules(Scope *scope, const Request *request, Report *report) {
    const int named = request->word ? builtin_called(scope, request->word) : -1;
    Listings listings = {0};
    if (named >= 0)
        PUSH(scope, listings, builtin_listing(scope, named));
    else
        listings = find_listings(scope, request->word);
    Style style = request->style;
    style.columns = !style.terminal ? PIPED_COLUMNS
                    : style.columns ? style.columns
                                    : SCREEN_COLUMNS;
    Text text = text_new(scope);
    if (style.format == FORMAT_JSON) {
        FOR_EACH (const Listing, listing, listings)
            report_json(report, listing_json(scope, listing));
        return;
    }
    if (named >= 0)
        text_add(&text, builtin_texts[named]);
    else if (style.terminal && !request->word)
        write_overview(&text, listings, &style);
    else
        FOR_EACH (const Listing, listing, listings)
            write_line(&text, listing, style.columns);
    report_lines(report, text_span(&text));
}
