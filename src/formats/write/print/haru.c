#include "formats/write/print/haru.h"

#include <dlfcn.h>
#include <string.h>

static void unload(void *library) {
    dlclose(library);
}

_Noreturn static void fail_to_load(Scope *scope) {
    fail(scope, STATUS_BAD_INPUT, "writing PDF needs libharu: %s", dlerror());
}

static void find_function(Scope *scope, void *library, const char *name, void *member) {
    void *function = dlsym(library, name);
    if (!function)
        fail_to_load(scope);
    memcpy(member, &function, sizeof function);
}

const Haru *haru_load(Scope *scope) {
    void *library = dlopen(HPDF_SONAME, RTLD_NOW);
    if (!library)
        fail_to_load(scope);
    scope_defer(scope, unload, library);
    Haru *haru = NEW(scope, Haru);
#define FIND(name) find_function(scope, library, "HPDF_" #name, (void *)&haru->name);
    HARU_FUNCTIONS(FIND)
#undef FIND
    return haru;
}
