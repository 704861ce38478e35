/* Random boards are drawn on a page, saved, and read back. */
#include "support/reading.h"
#include "support/screens.h"
#include "support/test.h"
#include "support/writers.h"

#include <png.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { SEEDS = 80 };

typedef struct {
    Puzzle *puzzle; /* its givens are the marks */
    BoardLook look;
    Screen screen;
} Shot;

static double random_between(Random *random, double least, double most) {
    return least + (most - least) * random_below(random, 1000) / 1000;
}

static Puzzle *coloured_puzzle(Scope *scope, Random *random, int height, int width) {
    Puzzle *puzzle = random_regions(scope, random, height, width, height);
    puzzle->colours = random_palette(scope, random, height);
    return puzzle;
}

/* Below the board are bars like text, and perhaps a small example. */
static Shot random_shot(Scope *scope, Random *random, int height, int width) {
    const bool is_dark = random_below(random, 2);
    const Colour page = is_dark ? (Colour){28, 30, 34} : (Colour){250, 250, 248};
    const double pitch = random_between(random, 24, 48), thin = random_between(random, 0.6, 2);
    Shot shot = {coloured_puzzle(scope, random, height, width),
                 {random_between(random, 8, 90), random_between(random, 8, 90), pitch, thin,
                  thin + random_between(random, 0, pitch / 12),
                  random_below(random, 5) ? (Colour){0, 0, 0} : (Colour){255, 255, 255}},
                 {0}};
    const double bottom = shot.look.top + (height + 0.5) * pitch;
    shot.screen =
        screen_new(scope, (int)(2 * shot.look.left + width * pitch), (int)bottom + 70, page);
    for (int i = 0; i < 12; i++)
        fill_box(shot.screen, random_below(random, shot.screen.width),
                 bottom + random_below(random, 8), 2 + random_below(random, 20), 6,
                 (Colour){128, 128, 128});
    if (random_below(random, 2))
        draw_board(shot.screen, coloured_puzzle(scope, random, 4, 4),
                   (BoardLook){5, bottom + 16, 12, 1, 2, {0, 0, 0}});
    const bool is_played = random_below(random, 2);
    if (is_played)
        add_random_givens(random, shot.puzzle, 1, 1 + random_below(random, 3));
    for (int row = 0; is_played && row < height; row++)
        shot.puzzle->givens[row * width + random_below(random, width)] = 1;
    draw_board(shot.screen, shot.puzzle, shot.look);
    return shot;
}

static Reading read_file(Scope *scope, const char *rules, Span file) {
    return reader_next(reader_of_bytes(scope, rules_load(scope, rules), file, false), scope, NULL);
}

static Span saved(Scope *scope, Random *random, Screen screen) {
    return random_below(random, 3) ? screen_as_jpeg(scope, screen, 65 + random_below(random, 30))
                                   : screen_as_png(scope, screen);
}

static bool reads_back(Scope *scope, Random *random, bool is_square) {
    const int height = 4 + random_below(random, 11);
    const Shot shot = random_shot(scope, random, height, height + !is_square);
    const Reading reading =
        read_file(scope, is_square ? "trees" : "norinori", saved(scope, random, shot.screen));
    Puzzle *wanted = puzzle_copy(scope, shot.puzzle);
    int marks = 0;
    for (int cell = 0; cell < puzzle_cell_count(wanted); cell++) {
        marks += wanted->givens[cell] >= 0;
        wanted->givens[cell] = UNDECIDED;
    }
    const char *difference = puzzle_difference(&reading, wanted);
    bool holds = EXPECT_STRING(difference ? difference : "", "");
    for (int region = 0; holds && region < height; region++)
        holds =
            EXPECT(colour_distance(reading.puzzle->colours[region], wanted->colours[region]) < 20);
    if (marks > 0)
        return holds && EXPECT_CONTAINS(reading.note, format_string(scope, "in %d cell", marks));
    return holds && EXPECT(!reading.note || !strstr(reading.note, "marks"));
}

TEST(drawn_boards_read_back) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Scope *own = scope_open(scope);
        if (!reads_back(own, &(Random){seed}, seed % 4))
            printf("seed %d\n", (int)seed);
        scope_close(own);
    }
}

static Reading read_progress(Scope *scope, Span file) {
    static const Settings none;
    const Expectation expectation = {rules_load(scope, "queens"), &none, .outline = ground_outline,
                                     .wants_progress = true};
    return reader_next(reader_open(source_open_memory(scope, "shot", file), &expectation, NULL),
                       scope, NULL);
}

TEST(queens_and_crosses_are_a_players_marks) {
    for (uint64_t seed = 0; seed < SEEDS / 4; seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const Shot shot = random_shot(own, &random, 6, 6);
        const Reading reading = read_progress(own, seed % 2 ? screen_as_png(own, shot.screen)
                                                            : screen_as_jpeg(own, shot.screen, 90));
        const char *difference = puzzle_difference(&reading, shot.puzzle);
        if (!EXPECT_STRING(difference ? difference : "", ""))
            printf("seed %d\n", (int)seed);
        scope_close(own);
    }
}

/* In tenths of a cell: a 1, an L, a speck off the middle, a block and a plus. */
TEST(any_other_mark_is_refused) {
    static const int bars[][2][4] = {{{4, 2, 1, 6}},
                                     {{3, 3, 1, 4}, {3, 6, 4, 1}},
                                     {{2, 2, 1, 1}},
                                     {{3, 3, 4, 4}},
                                     {{2, 4, 6, 1}, {4, 2, 1, 6}}};
    const Puzzle *puzzle = coloured_puzzle(scope, &(Random){1}, 4, 4);
    for (int i = 0; i < COUNT_OF(bars); i++) {
        const Screen screen = screen_new(scope, 200, 200, (Colour){250, 250, 250});
        draw_board(screen, puzzle, (BoardLook){20, 20, 40, 1, 3, {0, 0, 0}});
        for (int j = 0; j < 2; j++) {
            const int *bar = bars[i][j];
            fill_box(screen, 60 + 4 * bar[0], 60 + 4 * bar[1], 4 * bar[2], 4 * bar[3], (Colour){0});
        }
        const Reading reading = read_progress(scope, screen_as_png(scope, screen));
        EXPECT_CONTAINS(reading.error ? reading.error : "", "the mark at r2c2 is unclear");
    }
}

/* Norinori takes any number of regions, so only the geometry can tell. */
TEST(a_board_that_is_cut_off_is_refused) {
    for (uint64_t seed = 0; seed < SEEDS / 2; seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const int side = 7 + random_below(&random, 4), way = (int)(seed % 4);
        const Shot shot = random_shot(own, &random, side, side);
        const double lost = random_between(&random, 0.3, 2.7);
        const int cut = (int)((way < 2 ? shot.look.left : shot.look.top) +
                              (way % 2 ? side - lost : lost) * shot.look.pitch);
        const int left = way == 0 ? cut : 0, right = way == 1 ? cut : shot.screen.width;
        const int top = way == 2 ? cut : 0, bottom = way == 3 ? cut : shot.screen.height;
        const Screen part = crop_screen(own, shot.screen, left, top, right - left, bottom - top);
        const char *const sides[] = {"left", "right", "top", "bottom"};
        if (!EXPECT_CONTAINS(read_file(own, "norinori", saved(own, &random, part)).error,
                             format_string(own, "cut off at the %s", sides[way])))
            printf("seed %d\n", (int)seed);
        scope_close(own);
    }
}

static const char *refusal(Scope *scope, const char *rules, Screen screen) {
    return read_file(scope, rules, screen_as_png(scope, screen)).error;
}

TEST(a_board_that_is_covered_up_to_a_line_is_refused) {
    const Screen screen = screen_new(scope, 240, 240, (Colour){0, 0, 0});
    draw_board(screen, coloured_puzzle(scope, &(Random){6}, 6, 6),
               (BoardLook){30, 30, 30, 1, 3, {0, 0, 0}});
    fill_box(screen, 0, 181, 240, 59, (Colour){10, 100, 190});
    EXPECT_CONTAINS(refusal(scope, "norinori", screen), "cut off at the bottom");
    fill_box(screen, 0, 181, 240, 59, (Colour){0, 0, 0});
    EXPECT_CONTAINS(refusal(scope, "trees", screen), "5 rows and 6 columns");
}

TEST(a_photograph_is_refused) {
    Random random = {1};
    const Screen scene = screen_new(scope, 300, 300, (Colour){90, 120, 160});
    for (int i = 0; i < 400; i++)
        fill_box(scene, random_below(&random, 300), random_below(&random, 300),
                 random_below(&random, 40), random_below(&random, 40),
                 random_palette(scope, &random, 1)[0]);
    EXPECT_CONTAINS(refusal(scope, "trees", scene), "no board was found");

    const Screen flat = random_shot(scope, &random, 8, 8).screen;
    const Screen tilted = screen_new(scope, flat.width + 50, flat.height, flat.pixels[0]);
    const Screen shaded = crop_screen(scope, flat, 0, 0, flat.width, flat.height);
    for (int i = 0; i < flat.width * flat.height; i++) {
        const int y = i / flat.width;
        tilted.pixels[i + y * 50 + y * 50 / flat.height] = flat.pixels[i];
        shaded.pixels[i].green =
            (unsigned char)(flat.pixels[i].green * (1 - 0.8 * y / flat.height));
    }
    EXPECT_CONTAINS(refusal(scope, "trees", tilted), "tilted");
    EXPECT_CONTAINS(refusal(scope, "norinori", shaded), "colour");
}

TEST(what_is_uncertain_is_refused) {
    Random random = {2};
    Puzzle *puzzle = coloured_puzzle(scope, &random, 6, 6);
    const Screen screen = screen_new(scope, 460, 220, (Colour){255, 255, 255});
    BoardLook look = {20, 20, 30, 1, 3, {0, 0, 0}};
    draw_board(screen, puzzle, look);
    EXPECT(!refusal(scope, "trees", screen));
    EXPECT_CONTAINS(refusal(scope, "sudoku", screen), "`sudoku` has no rule about them");
    fill_box(screen, 52, 52, 26, 26, (Colour){120, 0, 0});
    EXPECT_CONTAINS(refusal(scope, "trees", screen), "r2c2 are in one region");
    for (int i = 0; i < 26 * 26; i++)
        if ((i / 26 + i % 26) % 8 < 4)
            screen.pixels[(52 + i / 26) * screen.width + 52 + i % 26] = (Colour){255, 200, 200};
    EXPECT_CONTAINS(refusal(scope, "trees", screen), "r2c2 has no plain colour");
    look.left = 260;
    draw_board(screen, puzzle, look);
    EXPECT_CONTAINS(refusal(scope, "trees", screen), "several boards");
    puzzle->colours = NEW_ARRAY(scope, Colour, 6);
    look.line = (Colour){200, 200, 200};
    draw_board(screen, puzzle, look);
    EXPECT_CONTAINS(refusal(scope, "trees", crop_screen(scope, screen, 240, 0, 220, 220)),
                    "one colour");
}

TEST(a_colour_may_serve_two_regions_or_one_that_is_split) {
    Puzzle *puzzle = puzzle_new(scope, 4, 4, (Position){0});
    puzzle_set_regions(scope, puzzle, (int[]){0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 0, 0});
    puzzle->colours = random_palette(scope, &(Random){3}, 4);
    const Screen screen = screen_new(scope, 160, 160, (Colour){255, 255, 255});
    draw_board(screen, puzzle, (BoardLook){20, 20, 30, 1, 3, {0, 0, 0}});
    const Reading split = read_file(scope, "trees", screen_as_png(scope, screen));
    EXPECT(!puzzle_difference(&split, puzzle));
    const Reading apart = read_file(scope, "norinori", screen_as_png(scope, screen));
    if (EXPECT_CONTAINS(apart.note, "lie apart"))
        EXPECT_INT(apart.puzzle->region_count, 5);
}

static Screen board_on_page(Scope *scope, const Puzzle *puzzle, BoardLook look) {
    const int side = (int)(2 * look.left + puzzle->width * look.pitch);
    const Screen screen = screen_new(scope, side, side, (Colour){250, 246, 238});
    draw_board(screen, puzzle, look);
    return screen;
}

static Screen cells_alone(Scope *scope, Screen screen, BoardLook look, int side) {
    const int size = (int)(side * look.pitch) - 4;
    return crop_screen(scope, screen, (int)look.left + 2, (int)look.top + 2, size, size);
}

static bool is_read_as(Scope *scope, const char *rules, Span file, const Puzzle *puzzle) {
    const Reading reading = read_file(scope, rules, file);
    const char *difference = puzzle_difference(&reading, puzzle);
    return EXPECT_STRING(difference ? difference : "", "");
}

static void dim_cell(Screen screen, BoardLook look, int row, int column, int percent) {
    for (int i = 0; i < look.pitch * look.pitch; i++) {
        const int y = (int)(look.top + row * look.pitch) + i / (int)look.pitch;
        const int x = (int)(look.left + column * look.pitch) + i % (int)look.pitch;
        Colour *pixel = &screen.pixels[y * screen.width + x];
        *pixel = (Colour){(unsigned char)(pixel->red * percent / 100),
                          (unsigned char)(pixel->green * percent / 100),
                          (unsigned char)(pixel->blue * percent / 100)};
    }
}

/* With walls it is always read. Without, the colours may leave a doubt. */
TEST(any_cell_may_be_under_the_pointer) {
    int read_without_walls = 0;
    for (int seed = 0; seed < 100; seed++) {
        Scope *own = scope_open(scope);
        Random random = {(uint64_t)seed};
        const Puzzle *puzzle = coloured_puzzle(own, &random, 5, 5);
        const bool has_walls = seed % 2;
        const BoardLook look = {20, 20, 32, 1, has_walls ? 3 : 1, {0, 0, 0}};
        const Screen screen = board_on_page(own, puzzle, look);
        dim_cell(screen, look, seed % 5, seed / 5 % 5, 72 + random_below(&random, 16));
        const Span file = saved(own, &random, screen);
        const char *rules = seed % 4 == 1 ? "norinori" : "trees";
        if ((has_walls || !read_file(own, rules, file).error) &&
            EXPECT(is_read_as(own, rules, file, puzzle)))
            read_without_walls += !has_walls;
        scope_close(own);
    }
    EXPECT(read_without_walls >= 40);
}

TEST(a_region_of_one_cell_may_be_a_shade_of_its_neighbour) {
    Puzzle *puzzle = puzzle_new(scope, 4, 4, (Position){0});
    puzzle_set_regions(scope, puzzle, (int[]){0, 0, 0, 0, 0, 1, 0, 0, 2, 2, 2, 2, 3, 3, 3, 3});
    puzzle->colours = (Colour[]){{150, 190, 250}, {120, 152, 200}, {250, 125, 95}, {230, 240, 135}};
    for (int thick = 1; thick <= 3; thick += 2) {
        const BoardLook look = {20, 20, 32, 1, thick, {0, 0, 0}};
        const Screen screen = board_on_page(scope, puzzle, look);
        is_read_as(scope, "trees", screen_as_png(scope, screen), puzzle);
        EXPECT_INT(refusal(scope, "norinori", screen) != NULL, thick == 1);
        /* Now r1c4 looks like a piece of that region. */
        dim_cell(screen, look, 0, 3, 80);
        EXPECT_CONTAINS(refusal(scope, "trees", screen), "one may be highlighted");
    }
}

TEST(a_wall_within_one_colour_is_refused) {
    Puzzle *puzzle = puzzle_new(scope, 4, 4, (Position){0});
    puzzle_set_regions(scope, puzzle, (int[]){0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3});
    puzzle->colours = (Colour[]){{150, 190, 250}, {250, 125, 95}, {250, 125, 95}, {230, 240, 135}};
    const Screen screen = board_on_page(scope, puzzle, (BoardLook){20, 20, 32, 1, 3, {0, 0, 0}});
    EXPECT_CONTAINS(refusal(scope, "norinori", screen), "a wall between them");
}

TEST(a_board_needs_no_frame) {
    for (uint64_t seed = 0; seed < SEEDS / 4; seed++) {
        Scope *own = scope_open(scope);
        Random random = {seed};
        const int side = 5 + random_below(&random, 5);
        Puzzle *puzzle = coloured_puzzle(own, &random, side, side);
        const BoardLook look = {20, 20, 36, 1, 3, {0, 0, 0}};
        const Screen cropped = cells_alone(own, board_on_page(own, puzzle, look), look, side);
        is_read_as(own, "trees", saved(own, &random, cropped), puzzle);
        EXPECT_CONTAINS(refusal(own, "norinori", cropped), "cut off");
        /* Lines that only tint the cells, the last of which are dark. */
        Colour *colours = COPY_ARRAY(own, puzzle->colours, side);
        colours[puzzle->regions[side * side - 1]] = (Colour){30, 50, 80};
        puzzle->colours = colours;
        const Screen faint =
            board_on_page(own, puzzle, (BoardLook){20, 20, 36, 0.25, 0.25, {0, 0, 0}});
        is_read_as(own, "trees", screen_as_png(own, faint), puzzle);
        scope_close(own);
    }
}

/* The last row and column are one region, so the rest has as many colours as rows. */
TEST(a_board_is_never_read_as_a_smaller_one) {
    int regions[36];
    for (int cell = 0; cell < 36; cell++)
        regions[cell] = cell % 6 == 5 ? 5 : cell / 6;
    Puzzle *puzzle = puzzle_new(scope, 6, 6, (Position){0});
    puzzle_set_regions(scope, puzzle, regions);
    puzzle->colours = random_palette(scope, &(Random){5}, 6);
    const Screen screen = board_on_page(scope, puzzle, (BoardLook){20, 20, 30, 1, 3, {0, 0, 0}});
    for (int size = 162; size <= 192; size++)
        EXPECT_CONTAINS(refusal(scope, "trees", crop_screen(scope, screen, 0, 0, size, size)),
                        "cut off");
}

/* Puts bytes after the mark that starts a JPEG file. */
static Span with_segment(Scope *scope, Span jpeg, Span segment) {
    Text file = text_new(scope);
    text_add_span(&file, (Span){jpeg.bytes, 2});
    text_add_span(&file, segment);
    text_add_span(&file, span_from(jpeg, 2));
    return text_span(&file);
}

/* As the standard has it: the side of the picture that the stored first row is, and the side that
 * the first column is. */
TEST(all_eight_orientations_are_undone) {
    static const char sides[8][3] = {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
    const Puzzle *puzzle = coloured_puzzle(scope, &(Random){7}, 6, 6);
    const Screen shown = screen_new(scope, 220, 260, (Colour){255, 255, 255});
    draw_board(shown, puzzle, (BoardLook){20, 20, 30, 1, 3, {0, 0, 0}});
    for (int i = 0; i < 8; i++) {
        const bool rows_are_columns = strchr("LR", sides[i][0]);
        const Screen stored = screen_new(scope, rows_are_columns ? 260 : 220,
                                         rows_are_columns ? 220 : 260, (Colour){0});
        for (int pixel = 0; pixel < 220 * 260; pixel++) {
            const int x = pixel % 220, y = pixel / 220;
            const int from[128] = {['T'] = y, ['B'] = 259 - y, ['L'] = x, ['R'] = 219 - x};
            stored.pixels[from[(int)sides[i][0]] * stored.width + from[(int)sides[i][1]]] =
                shown.pixels[pixel];
        }
        char exif[] = "\xff\xe1\0\x22"
                      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
        exif[29] = (char)(i + 1);
        is_read_as(scope, "trees",
                   with_segment(scope, screen_as_jpeg(scope, stored, 90), (Span){exif, 36}),
                   puzzle);
    }
}

TEST(odd_headers_of_a_jpeg_do_no_harm) {
    const Puzzle *puzzle = coloured_puzzle(scope, &(Random){8}, 5, 5);
    const Screen screen = board_on_page(scope, puzzle, (BoardLook){20, 20, 30, 1, 3, {0, 0, 0}});
    const Span file = screen_as_jpeg(scope, screen, 90);
    is_read_as(scope, "trees", with_segment(scope, file, span_of("stray")), puzzle);
    char *bytes = COPY_ARRAY(scope, file.bytes, file.length), *scan = bytes;
    bytes[11] = 2; /* the major version of JFIF */
    while (memcmp(scan, "\xff\xda", 2) != 0)
        scan++;
    scan[12] = 0; /* the last coefficient of the scan */
    is_read_as(scope, "trees", (Span){bytes, file.length}, puzzle);
}

static void add_png_bytes(png_structp encoder, png_bytep bytes, size_t count) {
    text_add_span(png_get_io_ptr(encoder), (Span){(const char *)bytes, (int)count});
}

/* Its page is black, but transparent. */
TEST(a_png_may_be_deep_and_interlaced) {
    const Puzzle *puzzle = coloured_puzzle(scope, &(Random){9}, 5, 5);
    const Screen screen = board_on_page(scope, puzzle, (BoardLook){20, 20, 30, 1, 3, {0, 0, 0}});
    png_bytepp rows = NEW_ARRAY(scope, png_bytep, screen.height);
    for (int y = 0; y < screen.height; y++) {
        rows[y] = NEW_ARRAY(scope, png_byte, 8 * screen.width);
        for (int i = 0; i < 8 * screen.width; i++) {
            const Colour pixel = screen.pixels[y * screen.width + i / 8];
            const png_byte channels[] = {pixel.red, pixel.green, pixel.blue, 255};
            rows[y][i] = pixel.blue == 238 ? 0 : channels[i % 8 / 2];
        }
    }
    Text file = text_new(scope);
    png_structp encoder = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(encoder);
    png_set_write_fn(encoder, &file, add_png_bytes, NULL);
    png_set_IHDR(encoder, info, (png_uint_32)screen.width, (png_uint_32)screen.height, 16,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_rows(encoder, info, rows);
    png_write_png(encoder, info, 0, NULL);
    png_destroy_write_struct(&encoder, &info);
    is_read_as(scope, "trees", text_span(&file), puzzle);
}

TEST(a_damaged_file_is_refused) {
    const Screen screen = random_shot(scope, &(Random){4}, 6, 6).screen;
    const Span files[] = {screen_as_png(scope, screen), screen_as_jpeg(scope, screen, 80)};
    for (int i = 0; i < 2; i++)
        for (int eighths = 0; eighths < 8; eighths++) {
            const Span part = {files[i].bytes, 3 + files[i].length * eighths / 8};
            EXPECT_CONTAINS(read_file(scope, "trees", part).error, "damaged");
        }
}

/* The header claims 65536 by 65536 pixels, and almost none follow. */
TEST(the_pixel_limit_comes_before_decoding) {
    const Span small = screen_as_png(scope, screen_new(scope, 1, 1, (Colour){0}));
    unsigned char *bytes = COPY_ARRAY(scope, small.bytes, small.length);
    memcpy(bytes + 16, (unsigned char[]){0, 1, 0, 0, 0, 1, 0, 0}, 8);
    const uLong sum = crc32(0, bytes + 12, 17);
    for (int i = 0; i < 4; i++)
        bytes[29 + i] = (unsigned char)(sum >> (24 - 8 * i));
    EXPECT_CONTAINS(read_file(scope, "trees", (Span){(char *)bytes, small.length}).error,
                    "65536×65536 pixels; the limit is 40 million");
}
