/* Pictures of boards as a screen would show them, and their PNG and JPEG files. */
#ifndef GRIDLAW_TESTS_SCREENS_H
#define GRIDLAW_TESTS_SCREENS_H

#include "base/random.h"
#include "model/puzzle/puzzle.h"

typedef struct {
    int width, height;
    Colour *pixels;
} Screen;

/* In pixels. */
typedef struct {
    double left, top, pitch, thin, thick;
    Colour line;
} BoardLook;

Screen screen_new(Scope *scope, int width, int height, Colour background);
void fill_box(Screen screen, double left, double top, double width, double height, Colour colour);

/* The puzzle has colours. A given is marked: 0 with a cross, and 1 with a large disc. */
void draw_board(Screen screen, const Puzzle *puzzle, BoardLook look);

/* That many colours that lie well apart, up to 18, and that are no line's. */
const Colour *random_palette(Scope *scope, Random *random, int count);

Screen crop_screen(Scope *scope, Screen screen, int left, int top, int width, int height);

Span screen_as_png(Scope *scope, Screen screen);
Span screen_as_jpeg(Scope *scope, Screen screen, int quality);

#endif
