/* peer-links GENRE FILE
 * Prints each puzzle of the file as the link that cspuz_core reads, or nothing for a genre that is
 * not in the table. A link may spend a character on each blank, so none counts runs of them. */
#include "support/reading.h"

#include <stdio.h>
#include <string.h>

/* The body has a letter for each of its parts: see write_part(). */
typedef struct {
    const char *name, *type, *body;
    char blank, bare;
} Genre;

static const Genre genres[] = {
    {"aqre", "aqre", "Rr", 'g', '.'},
    {"battleships", "battleship", "Sbf", 'g', '.'},
    {"bosanowa", "bosanowa", "Hg", 'g', '.'},
    {"canal-view", "canal", "n", 'g', '.'},
    {"castle-wall", "castle", "w", 'a', '.'},
    {"cave", "cave", "n", 'g', '.'},
    {"cocktail-lamp", "cocktail", "Rr", 'g', '.'},
    {"country-road", "country", "Rr", 'g', '.'},
    {"creek", "creek", "c", 'g', '.'},
    {"double-back", "doubleback", "RH", 'g', '.'},
    {"easy-as-abc", "easyasabc", "V", 'g', '.'},
    {"fillomino", "fillomino", "n", 'g', '.'},
    {"hashi", "hashi", "n", 'g', '.'},
    {"hidato", "hidoku", NULL, 0, 0},
    {"koburin", "koburin", "n", 'g', '.'},
    {"kuromasu", "kurodoko", "n", 'g', '.'},
    {"lits", "lits", "R", 'g', '.'},
    {"nanro", "nanro", "Rg", 'g', '.'},
    {"nurimisaki", "nurimisaki", "n", 'g', '.'},
    {"paintarea", "paintarea", "Rn", 'a', '.'},
    {"regional-yajilin", "yajilin-regions", "Rr", 'g', '.'},
    {"ripple-effect", "ripple", "Rg", 'g', '.'},
    {"shakashaka", "shakashaka", "n", 'g', '.'},
    {"shikaku", "shikaku", "n", 'g', '.'},
    {"shimaguni", "shimaguni", "Rr", 'g', '.'},
    {"shugaku", "shugaku", "n", '6', '5'},
    {"simple-loop", "simpleloop", "H", 'g', '.'},
    {"slant", "gokigen", "c", 'g', '.'},
    {"snake", "snake", "eS", 'g', '.'},
    {"sukoro", "sukoro", "g", 'a', '.'},
    {"yajilin", "yajilin", "a", 'a', '.'},
};

typedef struct {
    Scope *scope;
    const Genre *genre;
    const Model *model;
    const Puzzle *puzzle;
} Link;

/* Or null. A clue that is not on a side has that of the top. */
static const Clue *clue_at(const Link *link, const char *name, Direction side, int place) {
    const int kind = clue_kind_named(link->model->clue_kinds, span_of(name));
    FOR_EACH (const Clue, clue, link->puzzle->clues)
        if (clue->kind == kind && clue->side == side && clue->place == place)
            return clue;
    return NULL;
}

static const Clue *clue_in(const Link *link, const char *name, int place) {
    return clue_at(link, name, DIRECTION_UP, place);
}

static void write_number(long long number) {
    printf(number < 16 ? "%llx" : number < 256 ? "-%llx" : "+%llx", (unsigned long long)number);
}

static void write_clue(const Link *link, const Clue *clue, bool is_hole) {
    if (clue && clue->value_count > 0)
        write_number(clue->values[0]);
    else
        putchar(clue || is_hole ? link->genre->bare : link->genre->blank);
}

/* Five bits to a character, or three digits of base 3. */
static void write_digits(const int *digits, int count, int base) {
    const int each = base == 2 ? 5 : 3;
    for (int first = 0; first < count; first += each) {
        int number = 0;
        for (int i = first; i < first + each; i++)
            number = number * base + (i < count ? digits[i] : 0);
        putchar("0123456789abcdefghijklmnopqrstuv"[number]);
    }
}

static void write_borders(const Link *link) {
    const int width = link->model->width, cells = link->model->cell_count;
    const int *regions = link->puzzle->regions;
    Ints upright = {0}, level = {0};
    for (int cell = 0; cell < cells; cell++) {
        if ((cell + 1) % width)
            PUSH(link->scope, upright, regions[cell] != regions[cell + 1]);
        if (cell + width < cells)
            PUSH(link->scope, level, regions[cell] != regions[cell + width]);
    }
    write_digits(upright.items, upright.count, 2);
    write_digits(level.items, level.count, 2);
}

static void write_region_numbers(const Link *link) {
    for (int region = 0; region < link->puzzle->region_count; region++) {
        const Clue *own = NULL;
        FOR_EACH (const Clue, clue, link->puzzle->clues)
            own = link->puzzle->regions[clue->place] == region ? clue : own;
        write_clue(link, own, false);
    }
}

/* In base 2, the holes; in base 3, the ends of a snake. */
static void write_marks(const Link *link, int base) {
    int *digits = NEW_ARRAY(link->scope, int, link->model->cell_count);
    for (int cell = 0; cell < link->model->cell_count; cell++)
        digits[cell] = base == 2 ? link->puzzle->givens[cell] == HOLE
                                 : 2 * (clue_in(link, "end", cell) != NULL);
    write_digits(digits, link->model->cell_count, base);
}

static void write_side(const Link *link, const char *name, Direction side) {
    for (int place = 0; place < side_length(link->puzzle, side); place++)
        write_clue(link, clue_at(link, name, side, place), false);
}

/* From 1, in the order of Direction; 0 for none. */
static int way_number(const Clue *clue) {
    return clue->way.rows  ? 1 + (clue->way.rows > 0)
           : has_way(clue) ? 3 + (clue->way.columns > 0)
                           : 0;
}

static void write_arrow(const Clue *clue) {
    if (clue->value_count == 0)
        printf("%d.", way_number(clue));
    else
        printf("%d%llx", way_number(clue) + (clue->values[0] < 16 ? 0 : 5),
               (unsigned long long)clue->values[0]);
}

static bool write_castle(const Link *link, int cell) {
    static const char *const names[] = {"plain", "white", "black"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Clue *clue = clue_in(link, names[i], cell);
        if (clue) {
            printf("%d", i);
            write_arrow(clue);
            return true;
        }
    }
    return false;
}

/* Or -1. */
static int ship_number(const Link *link, int cell) {
    const Clue *end = clue_in(link, "end", cell);
    return end                             ? way_number(end)
           : clue_in(link, "middle", cell) ? 5
           : clue_in(link, "single", cell) ? 6
                                           : min_int(0, link->puzzle->givens[cell]);
}

static void write_fleet(const Link *link) {
    const Clue *fleet = clue_in(link, "fleet", 0);
    printf("/%d", fleet->value_count);
    for (int i = 0; i < fleet->value_count; i++) {
        const int length = (int)fleet->values[i];
        printf("/%x1", (unsigned)length);
        write_digits(new_filled_ints(link->scope, length, 1), length, 2);
    }
}

/* The parts that have an entry for each cell: a number, a given, an arrow, a castle, or a ship. */
static void write_cell(const Link *link, char part, int cell) {
    const Clue *number = clue_in(link, "number", cell);
    const int given = link->puzzle->givens[cell];
    if (part == 'n')
        write_clue(link, number, given == HOLE);
    else if (part == 'g' && given >= 0)
        write_number(link->model->symbols.first_number + given);
    else if (part == 'a' && number)
        write_arrow(number);
    else if (part == 'b' && ship_number(link, cell) >= 0)
        write_number(ship_number(link, cell));
    else if (part != 'w' || !write_castle(link, cell))
        putchar(link->genre->blank);
}

static void write_part(const Link *link, char part) {
    const Model *model = link->model;
    switch (part) {
    case 'R':
        write_borders(link);
        break;
    case 'r':
        write_region_numbers(link);
        break;
    case 'H':
    case 'e':
        write_marks(link, part == 'H' ? 2 : 3);
        break;
    case 'S':
        write_side(link, "number", DIRECTION_UP);
        write_side(link, "number", DIRECTION_LEFT);
        break;
    case 'V':
        printf("%lld/", settings_find(&model->parameters, "k")->value);
        for (int side = 0; side < DIRECTIONS; side++)
            write_side(link, "view", (Direction)side);
        break;
    case 'f':
        write_fleet(link);
        break;
    case 'c':
        for (int corner = 0; corner < (model->height + 1) * (model->width + 1); corner++)
            write_clue(link, clue_in(link, "number", corner), false);
        break;
    default:
        for (int cell = 0; cell < model->cell_count; cell++)
            write_cell(link, part, cell);
    }
}

/* Kudamono's form: the givens up each column, each followed by its distance from the last. */
static void write_kudamono(const Link *link) {
    const int height = link->model->height, width = link->model->width;
    printf("https://pedros.works/paper-puzzle-player?W=%dx%d&L=", width, height);
    for (int i = 0, last = 0; i < height * width; i++) {
        const int given = link->puzzle->givens[(height - 1 - i % height) * width + i / height];
        if (given == UNDECIDED)
            continue;
        if (given == HOLE)
            printf("x%d", i - last);
        else
            printf("(%d)%d", given + 1, i - last);
        last = i;
    }
    printf("&G=%s\n", link->genre->type);
}

static void write_link(const Link *link) {
    if (!link->genre->body) {
        write_kudamono(link);
        return;
    }
    printf("https://puzz.link/p?%s/%d/%d/", link->genre->type, link->model->width,
           link->model->height);
    for (const char *part = link->genre->body; *part; part++)
        write_part(link, *part);
    putchar('\n');
}

static void convert(Scope *scope, void *data) {
    char **arguments = data;
    const Genre *genre = genres;
    while (genre < genres + COUNT_OF(genres) && strcmp(genre->name, arguments[1]) != 0)
        genre++;
    if (genre == genres + COUNT_OF(genres))
        return;
    const Rules *rules = rules_load(scope, genre->name);
    const Span text = source_read_text(source_open_file(scope, arguments[2]), 1 << 24, "a corpus");
    Reader *reader = reader_of_bytes(scope, rules, text, false);
    for (Reading next; (next = reader_next(reader, scope, NULL)).puzzle || next.error;) {
        if (next.error)
            fail(scope, STATUS_BAD_INPUT, "%s", next.error);
        const Model *model = ground_outline(scope, rules, &(Settings){0}, next.puzzle);
        write_link(&(Link){scope, genre, model, next.puzzle});
    }
}

int main(int argc, char **argv) {
    Budget budget = {.jobs = 1};
    Scope *scope = scope_open_root(&budget);
    Failure failure = {STATUS_BAD_INPUT, false, "usage: peer-links GENRE FILE"};
    const bool is_done = scope && argc == 3 && attempt(scope, convert, argv, &failure);
    scope_close(scope);
    if (!is_done)
        fprintf(stderr, "%s\n", failure.message);
    return !is_done;
}
