/* XML is known only so that it is refused as what it is, and not as a ragged grid. */
#include "formats/read/forms/form.h"

static bool recognises(Span line) {
    return span_skip(&line, "<?xml ") || span_skip(&line, "<svg ");
}

static Puzzle *refuse_xml(ReadContext *context) {
    stream_break(context->stream);
    REFUSE(context, "this is XML or SVG, which cannot be read; give the cells as text");
}

const Form xml_form = {.recognises = recognises, .read = refuse_xml};
