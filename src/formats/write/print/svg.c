#include "formats/write/print/drawing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A unit of the drawing is a pixel, unless the picture would pass the width of a page. */
enum { PAGE_WIDTH = 680 };

/* To a tenth. Not printf(), whose decimal point depends on the caller's locale. */
static void add_number(Text *out, double number) {
    const long long tenths = llround(number * 10);
    text_add(out, tenths < 0 ? "-" : "");
    text_add_integer(out, llabs(tenths) / 10);
    if (tenths % 10 != 0)
        text_format(out, ".%lld", llabs(tenths) % 10);
}

static void add_attribute(Text *out, const char *name, double number) {
    text_format(out, " %s=\"", name);
    add_number(out, number);
    text_add_char(out, '"');
}

static void write_text(Text *out, const Element *text) {
    text_add(out, "<text");
    add_attribute(out, "x", text->baseline.x);
    add_attribute(out, "y", text->baseline.y);
    add_attribute(out, "font-size", text->font.size);
    text_format(out, " fill=\"#%06x\"%s", text->font.ink,
                text->font.is_bold ? " font-weight=\"bold\"" : "");
    if (text->font.anchor != ANCHOR_MIDDLE)
        text_format(out, " text-anchor=\"%s\"", text->font.anchor == ANCHOR_END ? "end" : "start");
    text_add_char(out, '>');
    for (const char *byte = text->words; *byte; byte++)
        if (strchr("<>&\"'", *byte))
            text_format(out, "&#%d;", *byte);
        else
            text_add_char(out, *byte);
    text_add(out, "</text>\n");
}

static void write_paint(Text *out, Paint paint) {
    if (paint.fill == NO_FILL)
        text_add(out, " fill=\"none\"");
    else
        text_format(out, " fill=\"#%06x\"", paint.fill);
    if (paint.width == 0)
        return;
    text_format(out, " stroke=\"#%06x\"", paint.stroke);
    add_attribute(out, "stroke-width", paint.width);
    if (paint.dash > 0)
        add_attribute(out, "stroke-dasharray", paint.dash);
    else if (paint.cap == CAP_ROUND)
        text_add(out, " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    else
        text_add(out, " stroke-linecap=\"square\"");
}

static void write_path(Text *out, const Element *path, const Node *nodes) {
    text_add(out, "<path");
    write_paint(out, path->paint);
    text_add(out, " d=\"");
    for (int i = 0; i < path->count; i++) {
        check_stop_at(out->scope, i);
        const bool goes_on = i > 0 && nodes[i - 1].kind == NODE_CONTROL;
        text_add_char(out, (char)(goes_on ? ' ' : "MLC z"[nodes[i].kind]));
        if (nodes[i].kind == NODE_CLOSE)
            continue;
        add_number(out, nodes[i].x);
        text_add_char(out, ' ');
        add_number(out, nodes[i].y);
    }
    text_add(out, "\"/>\n");
}

void write_svg(Text *out, const Drawing *drawing) {
    const long long width = llround(drawing->width), height = llround(drawing->height);
    const long long shown_width = width < PAGE_WIDTH ? width : PAGE_WIDTH;
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%lld\" height=\"%lld\" "
                "viewBox=\"0 0 %lld %lld\" font-family=\"" FONT_FAMILIES "\" "
                "text-anchor=\"middle\">\n"
                "<rect width=\"%lld\" height=\"%lld\" fill=\"#fff\"/>\n",
                shown_width, (height * shown_width + width - 1) / width, width, height, width,
                height);
    for (int i = 0; i < drawing->elements.count; i++) {
        const Element *element = &drawing->elements.items[i];
        check_stop_at(out->scope, i);
        if (element->words)
            write_text(out, element);
        else
            write_path(out, element, drawing->nodes.items + element->first);
    }
    text_add(out, "</svg>\n");
}
