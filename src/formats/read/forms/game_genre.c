/* Which game an ID is of, and whether the rules are that game's. */
#include "base/random.h"
#include "formats/read/forms/game_id.h"

/* What an ID is for. */
typedef struct {
    const char *built_in; /* that has its rules, with the settings; null if none does */
    const char *text;     /* the least that rules must demand and declare, to suit it */
    Settings settings;
    const char *trait; /* completes "the ID is for ..." */
    Words rivals;      /* the rules of stricter genres that an ID would have said */
} IdGenre;

static IdGenre built_in_genre(Scope *scope, const char *name, const char *trait) {
    return (IdGenre){name, format_string(scope, "use %s", name), .trait = trait};
}

static IdGenre unruly_genre(Scope *scope, const GameId *id) {
    if (has_flag(id, 'u'))
        return built_in_genre(scope, "takuzu", "Unruly with distinct rows and columns");
    IdGenre genre = built_in_genre(scope, "unruly", "Unruly in which rows and columns may repeat");
    PUSH(scope, genre.rivals, "use takuzu");
    return genre;
}

static IdGenre solo_genre(Scope *scope, const GameId *id, int side) {
    const bool jigsaw = has_flag(id, 'j'), diagonals = has_flag(id, 'x'),
               killer = has_flag(id, 'k');
    const char *name = jigsaw ? "jigsaw" : killer ? "killer" : diagonals ? "sudoku-x" : "sudoku";
    const char *boxes =
        jigsaw ? "a jigsaw's regions"
               : format_string(scope, "boxes %lld high and %lld wide", id->first, side / id->first);
    IdGenre genre =
        built_in_genre(scope, name,
                       format_string(scope, "%sSolo with%s diagonals and with %s",
                                     killer ? "Killer " : "", diagonals ? "" : "out", boxes));
    if (jigsaw && killer)
        genre.text = "use jigsaw\nclue cage on cells\neach cage: sum = cage, all different";
    const char *crossed = format_string(scope, "%s\neach main_diagonal: all different", genre.text);
    if (jigsaw + diagonals + killer > 1) {
        genre.built_in = jigsaw ? "variant-jigsaw" : "variant-sudoku";
        genre.text = diagonals ? crossed : genre.text;
        PUSH(scope, genre.settings, (Setting){"diagonal_down", diagonals, true});
        PUSH(scope, genre.settings, (Setting){"diagonal_up", diagonals, true});
    }
    if (!jigsaw)
        PUSH(scope, genre.settings, (Setting){"h", id->first, true});
    if (!diagonals)
        PUSH(scope, genre.rivals, crossed);
    /* Boxes that are whole lines make a Latin square, which has no others. */
    for (int high = 2; !jigsaw && (id->first == 1 || id->second == 1) && high < side; high++)
        if (side % high == 0)
            PUSH(scope, genre.rivals,
                 format_string(scope, "use sudoku\neach box(%d, %d): all different", high,
                               side / high));
    return genre;
}

static IdGenre adjacent_genre(Scope *scope) {
    IdGenre genre = built_in_genre(scope, "variant-latin", "Unequal's Adjacent mode");
    PUSH(scope, genre.settings, (Setting){"nonconsecutive", 1, true});
    return genre;
}

/* Hashi has two bridges at most, and allows loops. */
static IdGenre bridges_genre(Scope *scope, long long most, bool bans_loops) {
    static const char rules[] =
        "clue number on cell as \"○\"\n"
        "each number: lines = number, lines > 0  # a number counts the bridges of its island\n"
        "each cell where not number: lines(left) = lines(right), lines(up) = lines(down), "
        "not (line(left) and line(up))  # bridges run straight, and never cross\n"
        "connected lines  # the bridges join all the islands\n";
    return (IdGenre){
        .text = format_string(scope, "lines between cells up to %lld\n%s%s", most, rules,
                              bans_loops ? "acyclic lines  # the bridges close no loop" : ""),
        .trait = format_string(scope, "Bridges with up to %lld side by side%s", most,
                               bans_loops ? " and no loop" : "")};
}

static IdGenre genre_of(Scope *scope, const Decoded *decoded, const GameId *id) {
    const Span game = span_of(decoded->game->name);
    if (span_is(game, "Solo"))
        return solo_genre(scope, id, decoded->puzzle->width);
    if (span_is(game, "Filling"))
        return (IdGenre){"filling", "use fillomino", .trait = "Filling"};
    if (span_is(game, "Unruly"))
        return unruly_genre(scope, id);
    if (span_is(game, "Unequal") && has_flag(id, 'a'))
        return adjacent_genre(scope);
    if (span_is(game, "Bridges") && (flag_number(id, 'm', 2) != 2 || has_flag(id, 'L')))
        return bridges_genre(scope, flag_number(id, 'm', 2), has_flag(id, 'L'));
    return built_in_genre(scope, decoded->game->rules, decoded->game->name);
}

/* The puzzle with the rules' own kinds of clue, in their order; null if they lack one. */
static Puzzle *puzzle_under_rules(ReadContext *context, const Decoded *decoded,
                                  const IdGenre *genre) {
    Scope *scope = context->scope;
    Puzzle *puzzle = COPY_ARRAY(scope, decoded->puzzle, 1);
    puzzle->clues = (Clues){0};
    puzzle->settings = (Settings){0};
    FOR_EACH (const Setting, setting, decoded->puzzle->settings)
        PUSH(scope, puzzle->settings, *setting);
    FOR_EACH (const Setting, setting, genre->settings)
        PUSH(scope, puzzle->settings, *setting);
    if (decoded->kinds.count == 0)
        return puzzle;
    const ClueKinds its = rules_parse(scope, "genre", span_of(genre->text))->clue_kinds;
    const int *kinds = match_clue_kinds(scope, its, context->rules->clue_kinds);
    for (int kind = 0; kinds && kind < its.count; kind++) {
        ClueList list = clue_list_open(context, puzzle, kinds[kind]);
        FOR_EACH (const Clue, clue, decoded->puzzle->clues)
            if (strcmp(decoded->kinds.items[clue->kind], its.items[kind].name) == 0)
                clue_list_add(&list, *clue);
    }
    return kinds ? puzzle : NULL;
}

/* The user may have set the genre's parameters otherwise. */
static bool is_plainly_genre(const ReadContext *context, const Puzzle *puzzle,
                             const IdGenre *genre) {
    const Rules *rules = context->rules;
    if (!genre->built_in || !rules->origin->is_built_in ||
        strcmp(rules->name, genre->built_in) != 0)
        return false;
    const Settings *parameters = &reading_outline(context, puzzle)->parameters;
    FOR_EACH (const Setting, setting, genre->settings)
        if (settings_find(parameters, setting->name)->value != setting->value)
            return false;
    return true;
}

static bool suits(const ReadContext *context, const Puzzle *puzzle, const IdGenre *genre) {
    Scope *scope = context->scope;
    if (context->rules->uses_regions != (puzzle->regions != NULL))
        return false;
    /* Givens that are no symbols of the rules could not be ground. */
    Puzzle *empty = puzzle_copy(scope, puzzle);
    for (int cell = 0; cell < puzzle_cell_count(puzzle); cell++)
        empty->givens[cell] = puzzle->givens[cell] == HOLE ? HOLE : UNDECIDED;
    const Model *model = try_ground(scope, context, empty);
    const Likeness likeness =
        model ? compare_with_genre(scope, model, genre->text, genre->settings) : (Likeness){0};
    if (!likeness.has_its_rules || likeness.has_no_others)
        return likeness.has_its_rules;
    FOR_EACH (const char *, rival, genre->rivals)
        if (compare_with_genre(scope, model, *rival, genre->settings).has_its_rules)
            return false;
    return true;
}

/* A game that would take the ID. */
typedef struct {
    ReadContext *context;
    const GameId *id;
    Decoded decoded;
    IdGenre genre;
} Fit;

typedef VECTOR(Fit) Fits;

static void try_game(Scope *scope, void *data) {
    Fit *fit = data;
    fit->decoded = decode_game(fit->context, fit->decoded.game, fit->id);
    fit->genre = genre_of(scope, &fit->decoded, fit->id);
}

/* Where none fits, the rules may tell which game's complaint is of interest. */
static Fits find_fits(ReadContext *context, const Game *named, const GameId *id) {
    Fits fits = {0};
    Failure complaint = {0};
    for (const Game *game = games; game->name; game++) {
        Fit fit = {context, id, .decoded.game = game};
        Failure failure;
        if (named && game != named)
            continue;
        const char *rules = context->rules->name;
        const bool is_meant = named || strcmp(rules, game->rules) == 0 ||
                              (game->usual_flag == 't' && has_flag(id, 't'));
        if (reading_attempt(context, try_game, &fit, &failure))
            PUSH(context->scope, fits, fit);
        else if (is_meant)
            complaint = failure;
    }
    if (fits.count == 0 && complaint.status)
        fail_with(context->scope, &complaint);
    if (fits.count == 0)
        REFUSE(context, "the ID is cut off or damaged, or is of a game that cannot be read");
    return fits;
}

/* The games take more forms of their parameters than they write. */
static Fits usual_fits(Scope *scope, Fits fits, const GameId *id) {
    Fits usual = {0};
    FOR_EACH (const Fit, fit, fits) {
        const Game *game = fit->decoded.game;
        if ((!game->usual_flag || has_flag(id, game->usual_flag)) &&
            (id->second || game->size != SIZE_OF_GRID))
            PUSH(scope, usual, *fit);
    }
    return usual.count > 0 ? usual : fits;
}

_Noreturn static void refuse_fits(const ReadContext *context, Fits fits) {
    Text traits = text_new(context->scope), names = text_new(context->scope);
    for (int i = 0; i < fits.count; i++) {
        const IdGenre *genre = &fits.items[i].genre;
        const char *joint = i == 0 ? "" : i + 1 < fits.count ? ", " : " or ";
        text_format(&traits, "%s%s", joint, genre->trait);
        text_format(&names, genre->built_in ? "%s`%s`" : "%sits own: leave out RULES", joint,
                    genre->built_in);
        FOR_EACH (const Setting, setting, genre->settings)
            text_format(&names, "%s %s=%lld", setting == genre->settings.items ? ", with" : "",
                        setting->name, setting->value);
    }
    if (context->lacks_rules)
        REFUSE(context, "the ID may be for %s; say which by putting %s before it", traits.bytes,
               names.bytes);
    REFUSE(context, "the %s is for %s, unlike the rules `%s`; the rules that fit are %s",
           fits.items[0].id->description.bytes ? "ID" : "puzzle", traits.bytes,
           context->rules->name, names.bytes);
}

static Puzzle *choose_rules(ReadContext *context, Fits fits) {
    const IdGenre *genre = &fits.items[0].genre;
    if (fits.count > 1)
        refuse_fits(context, fits);
    if (genre->built_in) {
        reading_choose_rules(context, genre->built_in);
    } else {
        reading_adopt_rules(context, rules_parse(context->scope, fits.items[0].decoded.game->name,
                                                 span_of(genre->text)));
        reading_note(context, "the puzzle is %s, which no built-in rules are", genre->trait);
    }
    return puzzle_under_rules(context, &fits.items[0].decoded, genre);
}

/* A batch is judged once for each genre, but not by a puzzle on which the rules of several may
 * agree for want of clues. */
static Puzzle *choose_game(ReadContext *context, Fits fits, const GameId *id) {
    for (int is_thorough = 0; is_thorough <= 1; is_thorough++)
        FOR_EACH (const Fit, fit, fits) {
            const uint64_t hash =
                hash_add_span(hash_add_span(0, span_of(fit->genre.text)), id->parameters);
            Puzzle *puzzle = puzzle_under_rules(context, &fit->decoded, &fit->genre);
            if (!puzzle || (is_thorough ? !suits(context, puzzle, &fit->genre)
                                        : hash != context->input->accepted_genre &&
                                              !is_plainly_genre(context, puzzle, &fit->genre)))
                continue;
            if (puzzle->clues.count > 0 || context->rules->clue_kinds.count == 0)
                context->input->accepted_genre = hash;
            if (span_is(span_of(fit->genre.trait), "Filling") &&
                !builds_on(context->rules, "filling"))
                reading_note(context,
                             "the ID is for `filling`, which has no piece of over 9 cells, and "
                             "`%s` may have other solutions",
                             context->rules->name);
            return puzzle;
        }
    refuse_fits(context, usual_fits(context->scope, fits, id));
}

static Puzzle *choose(ReadContext *context, Fits fits, const GameId *id) {
    Puzzle *puzzle = context->lacks_rules
                         ? choose_rules(context, usual_fits(context->scope, fits, id))
                         : choose_game(context, fits, id);
    if (has_flag(id, 'j'))
        require_region_count(context, puzzle, puzzle->width);
    return puzzle;
}

Puzzle *read_game_id(ReadContext *context, const Game *game, const GameId *id) {
    return choose(context, find_fits(context, game, id), id);
}

Puzzle *puzzle_of_game(ReadContext *context, Decoded decoded, const GameId *id) {
    Fit fit = {context, id, decoded, genre_of(context->scope, &decoded, id)};
    return choose(context, (Fits){&fit, 1, 0}, id);
}
