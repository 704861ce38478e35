#include "formats/links/body.h"

#include "base/unicode.h"

#include <string.h>

enum { QUOTED_BYTES = 12 };

bool is_body_over(const BodyReader *reader) {
    for (int at = 0; at < reader->rest.length; at++)
        if (!strchr(">)]\"'`.,;/", reader->rest.bytes[at]))
            return false;
    return true;
}

const int *take_entries(BodyReader *reader, const Codec *codec, int count, const char *what) {
    Scope *scope = reader->scope;
    const Position position = reader->puzzle->position;
    if (reader->is_blank)
        return new_filled_ints(scope, count, codec->blank);
    Ints entries = {0};
    RESERVE(scope, entries, count + 1);
    while (entries.count < count) {
        const Span token = {reader->rest.bytes, min_int(reader->rest.length, QUOTED_BYTES)};
        if (token.length > 0 && codec->read(scope, &reader->rest, &entries))
            continue;
        if (is_body_over(reader))
            fail_at(scope, position, "the link is cut off: its %s end after %d of %d", what,
                    entries.count, count);
        fail_at(scope, position, "the link's %s may hold only %s, but go on with `%s`", what,
                codec->alphabet, printable_string(scope, token));
    }
    if (entries.count > count + codec->padding)
        fail_at(scope, position, "the link is too long: its %s describe %d places, not %d", what,
                entries.count, count);
    return entries.items;
}

void add_entry_as_clue(BodyReader *reader, const Part *part, int place, int entry) {
    if (entry == NO_ENTRY)
        return;
    const long long value = entry;
    PUSH(reader->scope, reader->puzzle->clues,
         (Clue){.kind = reader->kinds[part->kind],
                .place = place,
                .side = part->side,
                .values = entry >= 0 ? COPY_ARRAY(reader->scope, &value, 1) : NULL,
                .value_count = entry >= 0,
                .position = reader->puzzle->position});
}

void put_entries(BodyWriter *writer, const Codec *codec, const int *entries, int count) {
    for (int at = 0; at < count;)
        at += codec->write(writer->out, entries + at, count - at);
}

bool belongs_to_part(const BodyWriter *writer, const Part *part, const Clue *clue) {
    return clue->kind == writer->kinds[part->kind] &&
           (!has_sides(&writer->model->clue_kinds.items[clue->kind]) || clue->side == part->side);
}

int *show_clues(BodyWriter *writer, const Part *part, int count) {
    int *entries = new_filled_ints(writer->out->scope, count, NO_ENTRY);
    for (int i = 0; i < writer->puzzle->clues.count; i++) {
        const Clue *clue = &writer->puzzle->clues.items[i];
        if (!belongs_to_part(writer, part, clue) ||
            (clue->value_count > 0 &&
             (clue->values[0] < 0 || clue->values[0] > part->codec->largest)))
            continue;
        entries[clue->place] = clue->value_count > 0 ? (int)clue->values[0] : BARE_ENTRY;
        writer->shows_clue[i] = true;
    }
    return entries;
}
