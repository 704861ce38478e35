/* A picture as a list of paths and words, from back to front. SVG, PDF and PNG are all written
 * from it. The origin is at the top left. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_DRAWING_H
#define GRIDLAW_FORMATS_WRITE_PRINT_DRAWING_H

#include "base/text.h"
#include "base/vector.h"

typedef struct {
    double x, y;
} Point;

/* A curve is a cubic one: two nodes of NODE_CONTROL, and then one of NODE_CURVE. */
typedef enum { NODE_MOVE, NODE_LINE, NODE_CONTROL, NODE_CURVE, NODE_CLOSE } NodeKind;

typedef struct {
    NodeKind kind;
    float x, y;
} Node;

/* Colours are 0xRRGGBB. */
enum { NO_FILL = -1, WHITE = 0xffffff };

typedef enum { CAP_SQUARE, CAP_ROUND } Cap;

typedef struct {
    int fill, stroke;
    double width; /* of the stroke, or 0 for none */
    double dash;  /* the length of a dash and of a gap, or 0 */
    Cap cap;
} Paint;

#define FONT_FAMILIES "Helvetica, Arial, sans-serif"

typedef enum { ANCHOR_MIDDLE, ANCHOR_START, ANCHOR_END } Anchor;

typedef struct {
    int ink;
    double size;
    bool is_bold;
    Anchor anchor;
} Font;

typedef struct {
    const char *words; /* null for a path */
    int first, count;  /* its nodes */
    Paint paint;
    Font font;
    Point baseline;
    double room; /* the width that the words must not pass */
} Element;

typedef struct {
    Scope *scope;
    double width, height;
    VECTOR(Element) elements;
    VECTOR(Node) nodes;
    int painted_nodes;
} Drawing;

Drawing *drawing_new(Scope *scope, double width, double height);

/* These add to the path that the next paint_path() ends. */
void path_move(Drawing *drawing, Point to);
void path_line(Drawing *drawing, Point to);
void path_curve(Drawing *drawing, Point first, Point second, Point to);
void path_close(Drawing *drawing);
void path_segment(Drawing *drawing, Point from, Point to);
void path_rectangle(Drawing *drawing, Point corner, double width, double height);
void path_circle(Drawing *drawing, Point centre, double radius);

/* An empty path leaves nothing. */
void paint_path(Drawing *drawing, Paint paint);

static inline Paint fill_with(int colour) {
    return (Paint){.fill = colour};
}

static inline Paint stroke_with(int colour, double width, Cap cap) {
    return (Paint){.fill = NO_FILL, .stroke = colour, .width = width, .cap = cap};
}

/* `place` is halfway up a digit. The font shrinks until the words are no wider than `room`. */
void draw_words(Drawing *drawing, Point place, Font font, double room, const char *words);

/* About how wide they are in a sans-serif font. */
double words_width(const char *words, double size);

/* Adds a scaled copy of `part`, with its origin at `corner`. */
void draw_part(Drawing *drawing, const Drawing *part, Point corner, double scale);

static inline Point moved(Point point, double right, double down) {
    return (Point){point.x + right, point.y + down};
}

/* Shapes and text only, on white. */
void write_svg(Text *out, const Drawing *drawing);

/* press.c. PDF and PNG, through Cairo and Pango. Those are loaded only when a press is opened, so
 * that other commands start no slower and work without them. */
typedef struct Press Press;

/* It lasts as long as this scope. The other calls allocate and fail in the one that they take.
 * Words that no font has are refused, and the title, which may be null, at once. */
Press *press_open(Scope *scope, const char *title);

Span press_png(Scope *scope, Press *press, const Drawing *drawing);

/* Drawings as the pages of a document, which lives in this scope. A unit is a point. */
typedef struct Pdf Pdf;

Pdf *pdf_open(Scope *scope, Press *press);

/* The bookmark may be null. */
void pdf_add_page(Scope *scope, Pdf *pdf, const Drawing *drawing, const char *bookmark);
Span pdf_finish(Scope *scope, Pdf *pdf);

#endif
