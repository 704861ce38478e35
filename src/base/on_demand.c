#include "base/on_demand.h"

#include <dlfcn.h>

static void *require_loaded(SharedLibrary library, void *loaded) {
    if (!loaded)
        fail(library.scope, STATUS_BAD_INPUT, "%s: %s", library.need, dlerror());
    return loaded;
}

static void unload(void *handle) {
    dlclose(handle);
}

SharedLibrary load_library(Scope *scope, const char *file, const char *need) {
    SharedLibrary library = {scope, need, NULL};
    library.handle = require_loaded(library, dlopen(file, RTLD_LAZY | RTLD_NODELETE));
    scope_defer(scope, unload, library.handle);
    return library;
}

void *find_function(SharedLibrary library, const char *name) {
    return require_loaded(library, dlsym(library.handle, name));
}
