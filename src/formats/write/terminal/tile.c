/* A tile as characters and colours. Givens are bold, what was found is blue, and marks are red. */
#include "formats/write/prose.h"
#include "formats/write/terminal/screen.h"

enum { XTERM_INK = 16, XTERM_FOUND = 19, XTERM_FAINT = 244, XTERM_MARK = 160, XTERM_WHITE = 231 };

int tile_columns(const Tile *tile) {
    return columns_of(span_of(tile->text)) + max_int(tile->padding, tile->frame ? 2 : 0) +
           (tile->label ? 2 * columns_of(span_of(tile->label)) : 0);
}

bool is_blank_tile(const Tile *tile) {
    return span_trim(span_of(tile->text)).length == 0 && *tile->left == ' ' && !tile->label;
}

static void repeat(Text *out, const char *string, int count) {
    for (int i = 0; i < count; i++)
        text_add(out, string);
}

/* False if the terminal's own colours will do. */
static bool start_colours(Text *out, const Tile *tile) {
    static const int on_tints[] = {
        [INK_NONE] = XTERM_INK,    [INK_PLAIN] = XTERM_INK,   [INK_GIVEN] = XTERM_INK,
        [INK_FOUND] = XTERM_FOUND, [INK_FAINT] = XTERM_FAINT, [INK_MARK] = XTERM_MARK};
    const Tint *tint = tile->tint;
    if (tile->ink == INK_NONE && !tint)
        return false;
    if (tile->ink == INK_NONE && is_blank_tile(tile)) {
        text_format(out, "\033[48;5;%dm", tint->xterm);
        return true;
    }
    text_add(out, tile->ink == INK_GIVEN || tile->ink == INK_MARK ? "\033[1" : "\033[0");
    if (tint)
        text_format(out, ";48;5;%d;38;5;%dm", tint->xterm,
                    tint->is_dark ? XTERM_WHITE : on_tints[tile->ink]);
    else
        text_add(out, tile->ink == INK_MARK                              ? ";31m"
                      : tile->ink == INK_FOUND || tile->ink == INK_FAINT ? ";36m"
                                                                         : "m");
    return true;
}

void write_tile(Text *out, const Screen *screen, const Tile *tile, int columns) {
    const bool is_coloured = screen->style->color && start_colours(out, tile);
    const int spare = columns - columns_of(span_of(tile->text)) - (tile->frame ? 2 : 0);
    const char *label = tile->label ? tile->label : "";
    text_add_span(out, (Span){tile->frame ? tile->frame : "", tile->frame != NULL});
    text_add(out, label);
    repeat(out, tile->left, (spare + 1) / 2 - columns_of(span_of(label)));
    text_add(out, tile->text);
    repeat(out, tile->right, spare / 2);
    text_add(out, tile->frame ? tile->frame + 1 : "");
    text_add(out, is_coloured ? "\033[0m" : "");
}
