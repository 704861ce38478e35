/* What the name of an output file says about its content. */
#include "app/cli/arguments.h"

#include "app/cli/messages.h"

#include <ctype.h>
#include <string.h>

static const char formats[] = "svg png json url puzzle pdf";
static const char compressed[] = "gz bz2 xz lzma lz4 zst zip 7z tar tgz";
static const char foreign[] =
    "opb wcnf qdimacs smt smt2 aig aag lp mps mzn fzn drat csv tsv xls xlsx "
    "ods doc docx odt rtf html htm xml yaml yml toml tex ps eps jpg jpeg gif "
    "webp bmp tif tiff";

/* In lower case, without the dot; empty if there is none. */
static const char *extension_of(Scope *scope, const char *path) {
    Text extension = text_new(scope);
    for (const char *dot = strrchr(path, '.'); dot && *++dot;)
        text_add_char(&extension, (char)tolower((unsigned char)*dot));
    return strcmp(extension.bytes, "jsonl") == 0 ? "json" : extension.bytes;
}

static const char *default_content(const Arguments *arguments) {
    const char *name = arguments->command->name;
    if (strcmp(name, "cnf") == 0)
        return "DIMACS";
    return strcmp(name, "rules") == 0 && arguments->word_count > 0 ? "rules" : "plain text";
}

const char *format_of_path(Scope *scope, const Arguments *arguments, const char *path) {
    const char *extension = extension_of(scope, path), *format = option_value(arguments, "format");
    const bool is_chosen = format && strcmp(format, "auto") != 0;
    const char *content = is_chosen ? format : default_content(arguments);
    if (list_has(compressed, extension))
        REFUSE(scope, "%s would not be compressed; for that, send the output through a pipe", path);
    if (list_has(foreign, extension) ||
        (list_has("cnf dimacs", extension) && strcmp(content, "DIMACS") != 0) ||
        (list_has("rules", extension) && strcmp(content, "rules") != 0) ||
        (list_has("txt", extension) && list_has("png pdf", content)) ||
        (list_has(formats, extension) && format && strcmp(extension, format) != 0))
        REFUSE(scope, "%s would hold %s%s, which is not what .%s stands for; give it another name",
               path, is_chosen ? "the format " : "", content, extension);
    return list_has(formats, extension) ? extension : NULL;
}
