#include "base/decode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

Charset charset_of(Span start) {
    if (span_skip(&start, "\xff\xfe"))
        return CHARSET_UTF16LE;
    return span_skip(&start, "\xfe\xff") ? CHARSET_UTF16BE : CHARSET_UTF8;
}

Span cut_utf8(Scope *scope, Charset charset, Span *bytes) {
    const Span whole = *bytes;
    *bytes = span_from(whole, whole.length);
    if (charset == CHARSET_UTF8 || whole.length == 0)
        return whole;
    size_t unread = (size_t)whole.length, room = unread / 2 * 3;
    char *const text = NEW_ARRAY(scope, char, room + 1);
    iconv_t converter = iconv_open("UTF-8", charset == CHARSET_UTF16LE ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1)
        fail_system(scope, "decode", "UTF-16");
    char *from = (char *)whole.bytes, *to = text;
    const bool is_invalid =
        iconv(converter, &from, &unread, &to, &room) == (size_t)-1 && errno == EILSEQ;
    iconv_close(converter);
    if (!is_invalid)
        *bytes = span_from(whole, whole.length - (int)unread);
    return (Span){text, (int)(to - text) + is_invalid};
}

Span utf8_from_file_bytes(Scope *scope, Span bytes) {
    Span text = cut_utf8(scope, charset_of(bytes), &bytes);
    span_skip(&text, "\xef\xbb\xbf");
    if (text.length == 0 || !memchr(text.bytes, '\r', (size_t)text.length))
        return text;
    char *lines = NEW_ARRAY(scope, char, text.length + 1);
    int length = 0;
    for (int at = 0; at < text.length; at++)
        if (text.bytes[at] != '\n' || at == 0 || text.bytes[at - 1] != '\r')
            lines[length++] = (char)(text.bytes[at] == '\r' ? '\n' : text.bytes[at]);
    return (Span){lines, length};
}
