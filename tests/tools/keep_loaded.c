// Linked into sanitized programs. The leak checker cannot tell whose a leak is once the library that made it has been
// unloaded, so nothing ever is.
#include <dlfcn.h>

int dlclose(void *handle) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    (void)handle;
    return 0;
}
