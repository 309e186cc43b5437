#include "read/solids/available.h"

#ifdef BURIN_WITH_SOLIDS
#include "read/module.h"

bool solids_are_available(void) {
    char path[PATH_MAX];
    return module_path(SOLIDS_MODULE, path) == path;
}
#else
bool solids_are_available(void) { return false; }
#endif
