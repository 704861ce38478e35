#include "language/lexer.h"

#include "base/limits.h"
#include "base/unicode.h"

#include <string.h>

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

static Span skip_spaces(Span rest) {
    /* The last is the no-break space, which comes along with text pasted from a web page. */
    for (;;) {
        if (rest.length > 0 && (rest.bytes[0] == ' ' || rest.bytes[0] == '\t'))
            rest = (Span){rest.bytes + 1, rest.length - 1};
        else if (rest.length == 0 || rest.bytes[0] != '\xc2' || !span_skip(&rest, "\xc2\xa0"))
            return rest;
    }
}

static int word_length(Span rest, bool hyphens) {
    int length = 0;
    while (length < rest.length && (is_letter(rest.bytes[length]) || is_digit(rest.bytes[length]) ||
                                    (hyphens && rest.bytes[length] == '-')))
        length++;
    return length;
}

static int number_length(Span rest) {
    int length = 0;
    while (length < rest.length && is_digit(rest.bytes[length]))
        length++;
    return length;
}

static int string_length(Scope *scope, Span rest, Position position) {
    const char *closing = memchr(rest.bytes + 1, '"', (size_t)rest.length - 1);
    if (!closing)
        fail_at(scope, position, "this string has no closing quote");
    return (int)(closing - rest.bytes) + 1;
}

static int mark_length(Scope *scope, Span rest, Position position) {
    if (rest.bytes[0] != 0 && strchr("(),:=+-*/", rest.bytes[0]))
        return 1;
    const Span character = {rest.bytes, grapheme_length(rest)};
    if (character.length == 0 || !is_printable(character))
        fail_at(scope, position, "unexpected byte 0x%02x: a rule file is text in UTF-8",
                (unsigned char)rest.bytes[0]);
    const bool is_pair = span_skip(&rest, "..") || span_skip(&rest, "!=") ||
                         span_skip(&rest, "<=") || span_skip(&rest, ">=");
    return is_pair ? 2 : character.length;
}

/* The first token at or after a position. A comment is the end of the line. With `hyphens`, a
 * word may hold them and start with a digit, as the name of a file does. */
static Token token_at(Scope *scope, Position position, bool hyphens) {
    const Span rest = skip_spaces(span_from(position.line_text, position.offset));
    position.offset = position.line_text.length - rest.length;
    if (rest.length == 0 || rest.bytes[0] == '#')
        return (Token){TOKEN_END, {rest.bytes, 0}, position, 0};
    const char first = rest.bytes[0];
    if (is_letter(first) || (hyphens && is_digit(first)))
        return (Token){TOKEN_WORD, {rest.bytes, word_length(rest, hyphens)}, position, 0};
    if (is_digit(first))
        return (Token){TOKEN_NUMBER, {rest.bytes, number_length(rest)}, position, 0};
    if (first == '"')
        return (Token){
            TOKEN_STRING, {rest.bytes, string_length(scope, rest, position)}, position, 0};
    return (Token){TOKEN_MARK, {rest.bytes, mark_length(scope, rest, position)}, position, 0};
}

static const char *comment_in(Scope *scope, Span rest) {
    if (!span_skip(&rest, "#") || span_trim(rest).length == 0)
        return NULL;
    return printable_string(scope, span_trim(rest));
}

const char *opening_comment(Scope *scope, Span text) {
    Text joined = text_new(scope);
    for (const char *line; (line = comment_in(scope, skip_spaces(span_cut_line(&text))));)
        text_format(&joined, "%s%s", joined.length > 0 ? " " : "", line);
    return joined.length > 0 ? joined.bytes : NULL;
}

typedef struct {
    Scope *scope;
    Span rest;
    Position line; /* the last one that was read */
    /* Of the last statement. */
    VECTOR(Token) tokens;
    const char *text, *comment;
} Lexer;

/* Adds the tokens of the next line, and returns its end. */
static Token lex_line(Lexer *lexer) {
    lexer->line.line++;
    lexer->line.line_text = span_cut_line(&lexer->rest);
    for (Position next = lexer->line;;) {
        const bool is_file_name =
            lexer->tokens.count == 1 && span_is(lexer->tokens.items[0].text, "use");
        const Token token = token_at(lexer->scope, next, is_file_name);
        if (token.kind == TOKEN_END)
            return token;
        PUSH(lexer->scope, lexer->tokens, token);
        next.offset = token.position.offset + token.text.length;
    }
}

/* False after the last. */
static bool lex_statement(Lexer *lexer) {
    Text text = text_new(lexer->scope);
    Token end = {0};
    int open = 0;
    lexer->tokens.count = 0;
    lexer->comment = NULL;
    for (bool goes_on = true; goes_on && lexer->rest.length > 0;) {
        const int known = lexer->tokens.count;
        const Token line_end = lex_line(lexer);
        if (lexer->tokens.count == known)
            continue;
        end = line_end;
        Token *first = &lexer->tokens.items[known];
        const Token *last = &lexer->tokens.items[lexer->tokens.count - 1];
        for (Token *token = first; token <= last; token++) {
            open += is_token(token, "(") - is_token(token, ")");
            token->place =
                text.length + (known > 0) + token->position.offset - first->position.offset;
        }
        const int length = last->position.offset + last->text.length - first->position.offset;
        text_add(&text, known > 0 ? " " : "");
        text_add_span(&text, (Span){first->text.bytes, length});
        if (!lexer->comment)
            lexer->comment =
                comment_in(lexer->scope, span_from(end.position.line_text, end.position.offset));
        goes_on = open > 0 || is_token(last, ",");
    }
    if (lexer->tokens.count == 0)
        return false;
    PUSH(lexer->scope, lexer->tokens, end);
    lexer->text = printable_string(lexer->scope, text_span(&text));
    return true;
}

LexedFile lex_file(Scope *scope, Position start, Span text) {
    LexedFile file = {0};
    for (Lexer lexer = {scope, text, .line = start}; lex_statement(&lexer);) {
        if (file.count == MAX_STATEMENTS)
            fail_at(scope, lexer.line, "too many statements; the limit is %d", MAX_STATEMENTS);
        const Token *tokens = COPY_ARRAY(scope, lexer.tokens.items, lexer.tokens.count);
        PUSH(scope, file, (Lexed){tokens, lexer.text, lexer.comment});
    }
    return file;
}
