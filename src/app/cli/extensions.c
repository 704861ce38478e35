/* What the name of an output file says about its content. */
#include "app/cli/arguments.h"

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

bool extension_suits(const Arguments *arguments, const char *path) {
    static const char compressed[] = "gz bz2 xz lzma lz4 zst zip 7z tar tgz",
                      foreign[] =
                          "opb wcnf qdimacs smt smt2 aig aag lp mps mzn fzn drat csv tsv xls "
                          "xlsx ods doc docx odt rtf html htm xml yaml yml toml tex ps eps "
                          "jpg jpeg gif webp bmp tif tiff";
    const Extension extension = extension_of(path);
    const char *own = format_of_path(path), *name = arguments->command->name;
    const char *format = option_value(arguments, "format");
    const bool is_chosen = format && strcmp(format, "auto") != 0;
    const char *content = is_chosen                                             ? format
                          : strcmp(name, "cnf") == 0                            ? "DIMACS"
                          : strcmp(name, "rules") == 0 && arguments->word_count ? "rules"
                                                                                : "plain text";
    if (list_has(compressed, extension.letters)) {
        say("%s would not be compressed; for that, send the output through a pipe", path);
        return false;
    }
    if (list_has(foreign, extension.letters) ||
        (list_has("cnf dimacs", extension.letters) && strcmp(content, "DIMACS") != 0) ||
        (list_has("rules", extension.letters) && strcmp(content, "rules") != 0) ||
        (list_has("txt", extension.letters) && list_has("png pdf", content)) ||
        (own && format && strcmp(own, format) != 0)) {
        say("%s would hold %s%s, which is not what .%s stands for; give it another name", path,
            is_chosen ? "the format " : "", content, extension.letters);
        return false;
    }
    return true;
}
