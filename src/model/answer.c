#include "model/answer.h"

const char *verdict_word(Verdict verdict) {
    static const char *const words[] = {"unique", "multiple", "solved", "none", "unknown", "error"};
    return words[verdict];
}
