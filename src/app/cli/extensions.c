#include "app/cli/extensions.h"

#include "app/cli/messages.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    char letters[16];
} Extension;

/* In lower case, without the dot; empty if there is none. */
static Extension extension_of(const char *path) {
    Extension extension = {""};
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && dot[i + 1] && i + 1 < sizeof extension.letters; i++)
        extension.letters[i] = (char)tolower((unsigned char)dot[i + 1]);
    return extension;
}

const char *format_of_path(const char *path) {
    static const char *const formats[][2] = {
        {"svg", "svg"}, {"png", "png"},       {"json", "json"}, {"jsonl", "json"},
        {"url", "url"}, {"puzzle", "puzzle"}, {"pdf", "pdf"},
    };
    const Extension extension = extension_of(path);
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(extension.letters, formats[i][0]) == 0)
            return formats[i][1];
    return NULL;
}

void warn_of_extension(const Subcommand *subcommand, const char *path, const char *format) {
    static const char compressed[] = "gz bz2 xz lzma lz4 zst zip 7z tar tgz",
                      foreign[] = "opb wcnf qdimacs smt smt2 aig aag lp mps mzn fzn csv tsv xls "
                                  "xlsx ods doc docx odt rtf html htm xml yaml yml toml tex ps eps "
                                  "jpg jpeg gif webp bmp tif tiff";
    const Extension extension = extension_of(path);
    const char *own = format_of_path(path);
    const bool is_dimacs = subcommand == &cnf_subcommand && !format;
    const char *content = format ? format : is_dimacs ? "DIMACS" : "plain text";
    if (list_has(compressed, extension.letters))
        say("warning: %s will not be compressed; for that, send the output through a pipe", path);
    else if (list_has(foreign, extension.letters) ||
             (list_has("cnf dimacs", extension.letters) && !is_dimacs) ||
             (own && format && strcmp(own, format) != 0 && strcmp(format, "auto") != 0))
        say("warning: %s will hold %s%s, which is not what .%s stands for", path,
            format ? "the format " : "", content, extension.letters);
}
