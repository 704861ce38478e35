/* libharu, which is loaded only when a PDF is asked for, so that other commands start no slower. */
#ifndef GRIDLAW_FORMATS_WRITE_PRINT_HARU_H
#define GRIDLAW_FORMATS_WRITE_PRINT_HARU_H

#include "base/scope.h"

#include <hpdf.h>
#include <hpdf_conf.h>
#include <hpdf_font.h>
#include <hpdf_pages.h>

// clang-format off
#define HARU_FUNCTIONS(X) \
    X(New) X(Free) X(GetError) X(ResetError) X(SetCompressionMode) X(AddPage) \
    X(SaveToStream) X(GetStreamSize) X(ReadFromStream) \
    X(GetFont) X(UseUTFEncodings) X(LoadTTFontFromFile) X(TTFontDef_GetGlyphid) \
    X(MemStream_FreeData) X(Stream_WriteStr) \
    X(Page_SetWidth) X(Page_SetHeight) X(Page_SetRGBFill) X(Page_SetRGBStroke) \
    X(Page_SetLineWidth) X(Page_SetLineCap) X(Page_SetLineJoin) \
    X(Page_MoveTo) X(Page_LineTo) X(Page_CurveTo) X(Page_ClosePath) \
    X(Page_Fill) X(Page_Stroke) X(Page_FillStroke) \
    X(Page_BeginText) X(Page_EndText) X(Page_SetFontAndSize) X(Page_TextWidth) X(Page_TextOut)
// clang-format on

/* Each member is the function HPDF_ of that name. */
typedef struct {
#define HARU_MEMBER(name) __typeof__(HPDF_##name) *(name);
    HARU_FUNCTIONS(HARU_MEMBER)
#undef HARU_MEMBER
} Haru;

/* It stays loaded until the scope closes. */
const Haru *haru_load(Scope *scope);

#endif
