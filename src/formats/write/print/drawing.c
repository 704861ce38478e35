#include "formats/write/print/drawing.h"

#include "formats/write/prose.h"

#include <math.h>
#include <string.h>

Drawing *drawing_new(Scope *scope, double width, double height) {
    Drawing *drawing = NEW(scope, Drawing);
    *drawing = (Drawing){.scope = scope, .width = width, .height = height};
    return drawing;
}

static void add_node(Drawing *drawing, NodeKind kind, Point point) {
    check_stop_at(drawing->scope, drawing->nodes.count);
    PUSH(drawing->scope, drawing->nodes, (Node){kind, (float)point.x, (float)point.y});
}

void path_move(Drawing *drawing, Point to) {
    add_node(drawing, NODE_MOVE, to);
}

void path_line(Drawing *drawing, Point to) {
    add_node(drawing, NODE_LINE, to);
}

void path_curve(Drawing *drawing, Point first, Point second, Point to) {
    add_node(drawing, NODE_CONTROL, first);
    add_node(drawing, NODE_CONTROL, second);
    add_node(drawing, NODE_CURVE, to);
}

void path_close(Drawing *drawing) {
    add_node(drawing, NODE_CLOSE, (Point){0});
}

void path_segment(Drawing *drawing, Point from, Point to) {
    path_move(drawing, from);
    path_line(drawing, to);
}

void path_rectangle(Drawing *drawing, Point corner, double width, double height) {
    path_segment(drawing, corner, moved(corner, width, 0));
    path_line(drawing, moved(corner, width, height));
    path_line(drawing, moved(corner, 0, height));
    path_close(drawing);
}

void path_circle(Drawing *drawing, Point centre, double radius) {
    const double reach = 0.5523; /* of the control points, for the best quarter circle */
    Point from = {radius, 0};
    path_move(drawing, moved(centre, from.x, from.y));
    for (int quarter = 0; quarter < 4; quarter++) {
        const Point to = {-from.y, from.x};
        path_curve(drawing, moved(centre, from.x + reach * to.x, from.y + reach * to.y),
                   moved(centre, to.x + reach * from.x, to.y + reach * from.y),
                   moved(centre, to.x, to.y));
        from = to;
    }
    path_close(drawing);
}

void paint_path(Drawing *drawing, Paint paint) {
    const int first = drawing->painted_nodes, count = drawing->nodes.count - first;
    if (count > 0)
        PUSH(drawing->scope, drawing->elements,
             (Element){.first = first, .count = count, .paint = paint});
    drawing->painted_nodes += count;
}

double words_width(const char *words, double size) {
    double width = 0.56 * columns_of(span_of(words));
    for (; *words; words++)
        width += strchr(" ,.:;'ijlt", *words) ? -0.26 : strchr("mwMW", *words) ? 0.3 : 0;
    return width * size;
}

static void add_words(Drawing *drawing, Element text) {
    check_stop_at(drawing->scope, drawing->elements.count);
    text.words = span_string(drawing->scope, span_of(text.words));
    PUSH(drawing->scope, drawing->elements, text);
}

void draw_words(Drawing *drawing, Point place, Font font, double room, const char *words) {
    if (!words || !*words)
        return;
    font.size = fmin(font.size, room / words_width(words, font.is_bold ? 1.08 : 1));
    add_words(drawing, (Element){words, .font = font, .baseline = moved(place, 0, 0.36 * font.size),
                                 .room = room});
}

static Point placed(Point point, Point corner, double scale) {
    return moved(corner, scale * point.x, scale * point.y);
}

void draw_part(Drawing *drawing, const Drawing *part, Point corner, double scale) {
    for (int i = 0; i < part->elements.count; i++) {
        Element element = part->elements.items[i];
        element.font.size *= scale;
        element.paint.width *= scale;
        element.paint.dash *= scale;
        if (element.words) {
            element.baseline = placed(element.baseline, corner, scale);
            element.room *= scale;
            add_words(drawing, element);
            continue;
        }
        for (const Node *node = part->nodes.items + element.first; element.count-- > 0; node++)
            add_node(drawing, node->kind, placed((Point){node->x, node->y}, corner, scale));
        paint_path(drawing, element.paint);
    }
}
