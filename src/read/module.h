/* Modules of burin's own, which wrap a C++ library and are loaded when a file needs them. */
#ifndef READ_MODULE_H
#define READ_MODULE_H

#include "base/library.h"

#include <limits.h>

/* As LIBRARY_BIND, for the module that the build names NAME_MODULE. */
#define MODULE_BIND(name, context, subject, table)                                                 \
    library_load(context, subject, module_path(name##_MODULE, (char[PATH_MAX]){0}),                \
                 name##_FUNCTIONS(LIBRARY_NAME), table)

/* Looks beside the file that holds this code, then from there as from an installed command. If it
 * is in neither place, gives `name`, for the loader to look for. */
const char *module_path(const char *name, char path[PATH_MAX]);

#endif
