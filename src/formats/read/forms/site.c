#include "formats/read/forms/site.h"

#include "base/random.h"
#include "formats/links/genres.h"
#include "formats/read/meaning.h"
#include "model/extension.h"
#include "solve/solve.h"

static const char *require_builtin(ReadContext *context, Span name) {
    const char *builtin = builtin_for_site(name);
    if (!builtin)
        REFUSE(context,
               "no built-in rules are for puzz.link's genre %s; a rule file of your own "
               "can read it, with a `link` statement",
               quoted(context->scope, name));
    return builtin;
}

const Link *find_site_link(ReadContext *context, Span name) {
    const Link *own = context->lacks_rules ? NULL : link_named(context->rules, name);
    return own ? own : link_named(rules_load(context->scope, require_builtin(context, name)), name);
}

static const char *fitting_builtin(ReadContext *context, const SiteGenre *genre) {
    const char *plain = require_builtin(context, genre->name), *flagged = NULL;
    FOR_EACH (const Span, flag, genre->flags)
        flagged = flagged ? flagged : builtin_for_flag(context->scope, plain, *flag);
    return flagged ? flagged : plain;
}

_Noreturn static void refuse_genre(ReadContext *context, const SiteGenre *genre) {
    REFUSE(context, "the puzzle's genre is %s, unlike the rules `%s`; the rules that fit are `%s`",
           quoted(context->scope, genre->name), context->rules->name,
           fitting_builtin(context, genre));
}

Board open_board(ReadContext *context, const SiteGenre *genre, long long height, long long width) {
    Scope *scope = context->scope;
    if (context->lacks_rules)
        reading_choose_rules(context, fitting_builtin(context, genre));
    const Rules *rules = context->rules;
    const Link *own = link_named(rules, genre->name);
    const Rules *lender = own ? rules : rules_load(scope, require_builtin(context, genre->name));
    const int rim =
        height <= MAX_SIDE && width <= MAX_SIDE ? link_rim(link_named(lender, genre->name)) : 0;
    Puzzle *puzzle = reading_puzzle(context, height + rim, width + rim);
    Board board = board_new(scope, rules, link_named(lender, genre->name), puzzle);
    if (!own) {
        board.kinds = match_clue_kinds(scope, lender->clue_kinds, rules->clue_kinds);
        if (!board.kinds || rules->origin->is_built_in)
            refuse_genre(context, genre);
    }
    board.settings = context->expectation->settings;
    board.outline = context->expectation->outline;
    return board;
}

static const Term *misses_a_point(Scope *scope, const Model *model) {
    const int count = count_points(&model->geometry);
    TermList *empty_edges = NEW_ARRAY(scope, TermList, count), missed = {0};
    for (int edge = model->geometry.lines.first; edge < model->geometry.lines.second; edge++) {
        const Pair ends = edge_points(&model->geometry, edge);
        const Term *is_empty = term_not(model->terms, term_holds(model->terms, edge, 1));
        PUSH(scope, empty_edges[ends.first], is_empty);
        PUSH(scope, empty_edges[ends.second], is_empty);
    }
    for (const TermList *edges = empty_edges; edges < empty_edges + count; edges++)
        PUSH(scope, missed, term_and(model->terms, edges->items, edges->count));
    return term_or(model->terms, missed.items, missed.count);
}

/* Throughout the site `f` says that the loop passes every point. A user's file may say so in too
 * many ways to be recognised, so the solver is asked. */
static bool obeys_unawares(ReadContext *context, const Puzzle *puzzle, Span flag) {
    static const Rule rule = {.text = "the loop misses a point", .file = ""};
    Scope *scope = context->scope;
    const Rules *rules = context->rules;
    if (!span_is(flag, "f") || !rules->lines || rules->origin->is_built_in)
        return false;
    const Model *model = reading_ground(context, puzzle);
    const Term *test = misses_a_point(scope, model);
    Model *lax = model_with_tests(scope, model, &rule, &test, 1);
    lax->objective = (Objective){0};
    return solve_model(scope, lax, &(SolveOptions){.first_only = true}).verdict == VERDICT_NONE;
}

static void require_obeyed(ReadContext *context, const SiteGenre *genre, const Board *board,
                           Span flag) {
    Scope *scope = context->scope;
    if (!lists_word(board->link->variants, flag) || span_is(flag, board->link->flags) ||
        obeys_unawares(context, board->puzzle, flag))
        return;
    const char *plain = builtin_for_site(genre->name);
    const char *fit = plain ? builtin_for_flag(scope, plain, flag) : NULL;
    const bool is_full = span_is(flag, "f") && board->geometry.edges;
    const bool has_corners = board->geometry.edges == EDGES_AROUND_CELLS;
    REFUSE(context, "the puzzle is marked %s, for a variant%s, which `%s` is not; %s",
           quoted(scope, flag),
           is_full ? format_string(scope, " whose loop passes every %s",
                                   has_corners ? "corner" : "cell")
                   : " of the site",
           board->rules->name,
           fit ? format_string(scope, "the rules that fit are `%s`", fit)
               : format_string(scope, "a rule file of your own can say `link with \"%.*s\"`",
                               SPAN_ARGUMENTS(flag)));
}

/* A file that adds to a genre without clues may well be making another genre of it. */
static bool is_another_genre(Scope *scope, const Model *model) {
    const Rules *rules = model->rules;
    FOR_EACH (const Statement *, statement, rules->declarations)
        if ((*statement)->kind == STATEMENT_CLUE && (*statement)->origin->is_built_in &&
            rules->links.count > 0)
            return true;
    return own_link(scope, rules) || find_lender(scope, model);
}

/* Rules without a link of that name have borrowed the built-in's, so they are compared with it:
 * once for a batch, but not by a puzzle without clues, on which several genres may agree. Returns
 * whether they are known to be just the same. */
static bool judge_borrower(ReadContext *context, const SiteGenre *genre, const Puzzle *puzzle) {
    Scope *scope = context->scope;
    const char *builtin = fitting_builtin(context, &(SiteGenre){.name = genre->name});
    const uint64_t hash = hash_add_span(2, span_of(builtin));
    if (hash == context->input->accepted_genre && genre->variant.length == 0)
        return false;
    Failure failure;
    const Model *model = try_rules(scope, context, ground, puzzle, &failure);
    if (!model)
        fail(scope, STATUS_BAD_INPUT, "%s; the puzzle is for the rules `%s`", failure.message,
             builtin);
    const Likeness likeness =
        compare_with_genre(scope, model, format_string(scope, "use %s", builtin), (Settings){0});
    if (!likeness.has_its_rules && !likeness.has_no_others && is_another_genre(scope, model))
        refuse_genre(context, genre);
    if (!likeness.has_its_rules)
        reading_note(context, "the puzzle is for the rules `%s`, and `%s` may have other solutions",
                     builtin, context->rules->name);
    if (puzzle->clues.count > 0 || model->clue_kinds.count == 0)
        context->input->accepted_genre = hash;
    return likeness.has_its_rules && likeness.has_no_others;
}

Puzzle *close_board(ReadContext *context, const SiteGenre *genre, Board *board) {
    const Rules *rules = board->rules;
    finish_puzzle(board);
    const bool is_plain = board->kinds
                              ? judge_borrower(context, genre, board->puzzle)
                              : genre->variant.length > 0 && own_link(context->scope, rules);
    if (genre->variant.length > 0 && is_plain)
        REFUSE(context, "the puzzle is marked %s, so it has a rule that `%s` lacks",
               quoted(context->scope, genre->variant), rules->name);
    FOR_EACH (const Span, flag, genre->flags)
        require_obeyed(context, genre, board, *flag);
    if (board->puzzle->regions)
        require_region_count(context, board->puzzle,
                             reading_outline(context, board->puzzle)->regions_wanted);
    return board->puzzle;
}
