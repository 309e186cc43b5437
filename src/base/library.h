/* Third-party libraries, which burin-io calls through a struct of pointers. The build then decides,
 * in cmake/optional.cmake, whether each is linked, or loaded when a file needs it: linking a large
 * one adds milliseconds to the start of every run. The core library uses none of this.
 *
 * A file lists the functions that it calls as NAME_FUNCTIONS(X), and has a LIBRARY_TABLE(NAME). */
#ifndef BASE_LIBRARY_H
#define BASE_LIBRARY_H

#include "base/context.h"

#include <dlfcn.h>
#include <string.h>

#define LIBRARY_TABLE(name)                                                                        \
    struct {                                                                                       \
        name##_FUNCTIONS(LIBRARY_POINTER)                                                          \
    }

/* Fills the table, for good, and gives a status. A message starts with `subject`. */
#define LIBRARY_BIND(name, context, subject, table)                                                \
    name##_BINDING(context, subject, name##_LIBRARY, name##_FUNCTIONS, table)

/* The failure for a feature that the build left out. The last three are literals. */
#define LIBRARY_MISSING(context, subject, feature, packages, option)                               \
    FAIL(context, BURIN_ERROR_UNSUPPORTED,                                                         \
         "%s: this build lacks " feature "; install " packages " and build burin with -D" option   \
         "=ON",                                                                                    \
         subject)

/* The build defines NAME_BINDING as one of these two. */
#define LIBRARY_LINKED(context, subject, library, FUNCTIONS, table)                                \
    ((void)(context), (void)(subject),                                                             \
     *(table) = (__typeof__(*(table))){FUNCTIONS(LIBRARY_ADDRESS)}, BURIN_OK)
#define LIBRARY_LOADED(context, subject, library, FUNCTIONS, table)                                \
    library_load(context, subject, library, FUNCTIONS(LIBRARY_NAME), table)

#define LIBRARY_POINTER(function) __typeof__ (&(function))(function);
#define LIBRARY_ADDRESS(function) function,
/* In two steps, since a library's header may rename a function by a macro. */
#define LIBRARY_NAME(function) LIBRARY_QUOTE(function) "\0"
#define LIBRARY_QUOTE(function) #function

static inline burin_status library_load(burin_context *context, const char *subject,
                                        const char *library, const char *names, void *table) {
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NODELETE);
    bool is_complete = handle != NULL;
    for (char *next = table; is_complete && *names; names += strlen(names) + 1) {
        void *function = dlsym(handle, names);
        next = mempcpy(next, &function, sizeof function);
        is_complete = function != NULL;
    }
    if (!is_complete)
        context_set_error(context, "%s: install %s, which this needs: %s", subject, library,
                          dlerror());
    if (handle)
        (void)dlclose(handle);
    return is_complete ? BURIN_OK : BURIN_ERROR_UNSUPPORTED;
}

#endif
