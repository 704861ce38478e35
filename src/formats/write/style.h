/* How results are to look. */
#ifndef GRIDLAW_FORMATS_WRITE_STYLE_H
#define GRIDLAW_FORMATS_WRITE_STYLE_H

#include <stdbool.h>

typedef enum {
    FORMAT_DEFAULT,
    FORMAT_LINE,
    FORMAT_LETTERS,
    FORMAT_GRID,
    FORMAT_PRETTY, /* box-drawn, for a terminal */
    FORMAT_JSON,
    FORMAT_SVG,
    FORMAT_URL,
    FORMAT_BITS,
    FORMAT_CELLS,
    FORMAT_PUZZLE, /* our own layered file */
    FORMAT_PNG,
    FORMAT_VALUE, /* of the objective */
    FORMAT_PDF,
    FORMAT_PZPRV3,
    FORMAT_FPUZZLES,
    FORMAT_FPUZZLES_JSON,
    FORMAT_SUDOKUPAD,
    FORMAT_OPB, /* these three are for other solvers */
    FORMAT_WCNF,
    FORMAT_WCNF_2022,
    FORMAT_COUNT,
} Format;

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

typedef struct {
    Format format;
    bool terminal; /* the default format is then FORMAT_PRETTY */
    bool color;
    bool ascii;
    const char *title; /* for pictures, in place of the puzzle's own; or null */
    const char *rules; /* the built-in that a puzzle file or JSON is to name; or null */
    int columns;       /* of the terminal, at which prose wraps; 0 for no wrapping */
    bool numbered;     /* pictures number their rows and columns, for text that names cells */
    bool monochrome;   /* pictures for print are black and white */
    bool one_document; /* all the pictures in SVG share one */
    bool solutions;    /* a document shows puzzles, and their solutions at its end */
    Paper paper;
} Style;

static inline bool is_for_print(Format format) {
    return format == FORMAT_SVG || format == FORMAT_PDF || format == FORMAT_PNG;
}

static inline bool is_fpuzzles_format(Format format) {
    return format >= FORMAT_FPUZZLES && format <= FORMAT_SUDOKUPAD;
}

/* Whether each result is one line, so that no blank line need part them. */
static inline bool is_one_line(Format format) {
    return format == FORMAT_LINE || format == FORMAT_JSON || format == FORMAT_URL ||
           format == FORMAT_VALUE || is_fpuzzles_format(format);
}

#endif
