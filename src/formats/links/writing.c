
#include "formats/links/board.h"
#include "formats/links/genres.h"

#include <string.h>

static Board board_to_write(Scope *scope, const Model *model, const char *format,
                            const int *solution) {
    const Rules *rules = model->rules, *lender = find_lender(scope, model);
    const Link *link = own_link(scope, lender ? lender : rules);
    if (!link)
        fail(scope, STATUS_BAD_INPUT, "--format %s needs a genre of puzz.link, and `%s` %s", format,
             rules->name,
             rules->links.count > 0 ? "adds rules to one: on the site, this would be another puzzle"
                                    : "has no `link` statement");
    Board board = board_new(scope, rules, link, puzzle_copy(scope, model->puzzle));
    if (lender)
        board.kinds = match_clue_kinds(scope, lender->clue_kinds, rules->clue_kinds);
    begin_spelling(&board, model, solution ? solution : model_givens(scope, model), solution);
    return board;
}

static Board board_to_read_back(const Board *written) {
    const Puzzle *puzzle = written->puzzle;
    Board board =
        board_new(written->scope, written->rules, written->link,
                  puzzle_new(written->scope, puzzle->height, puzzle->width, puzzle->position));
    board.kinds = written->kinds;
    return board;
}

static Span first_word(const char *words) {
    Span rest = span_of(words);
    return span_cut_word(&rest);
}

void write_link(Text *out, const Model *model) {
    Board board = board_to_write(out->scope, model, "url", NULL);
    const Link *link = board.link;
    Text body = text_new(out->scope);
    write_body(&body, &board);
    Board again = board_to_read_back(&board);
    read_body(&again, text_span(&body));
    finish_puzzle(&again);
    require_alike(&board, &again, "a link");
    /* As on the site: mail and chat programs would drop a final mark. */
    const bool ends_in_mark = body.length > 0 && strchr(".-@_", body.bytes[body.length - 1]);
    text_format(out, "https://puzz.link/p?%.*s/%s%s%d/%d/%s%s\n",
                SPAN_ARGUMENTS(first_word(link->names)), link->flags, *link->flags ? "/" : "",
                model->width - link_rim(link), model->height - link_rim(link), body.bytes,
                ends_in_mark ? "/" : "");
}

static SavedFile lines_of(Scope *scope, Span text) {
    SavedFile file = {0};
    while (text.length > 0)
        PUSH(scope, file.lines, (NumberedLine){span_trim(span_cut_line(&text)), 0});
    return file;
}

/* It is of the first version, which every release of the site reads. That may have no way to spell
 * a wall within a room: a puzzle is then refused, and a solution says what it lacks. */
void write_saved_game(Text *out, const Model *model, const int *solution) {
    Board board = board_to_write(out->scope, model, "pzprv3", solution);
    const Link *link = board.link;
    if (!link->saved_name)
        fail(out->scope, STATUS_BAD_INPUT, "--format pzprv3 needs a `save` statement in `%s`",
             model->rules->name);
    Text tables = text_new(out->scope);
    write_tables(&tables, &board);
    Board again = board_to_read_back(&board);
    SavedFile file = lines_of(out->scope, text_span(&tables));
    read_tables(&again, &file);
    finish_puzzle(&again);
    require_alike(&board, &again, "a pzprv3 file");
    text_format(out, "pzprv3\n%s\n%d\n", link->saved_name, model->height - link_rim(link));
    if (!*link->sides)
        text_format(out, "%d\n", model->width - link_rim(link));
    text_format(out, "%s%s%s", link->flags, *link->flags ? "\n" : "", tables.bytes);
    if (model->puzzle->walls.right && !again.puzzle->walls.right)
        text_add(out, "info:{\"metadata\":{\"comment\":\"The puzzle also has walls within its "
                      "rooms, which this file cannot show.\"}}\n");
}
