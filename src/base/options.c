#include "base/options.h"

#include "base/context.h"

#include <string.h>

static size_t size_of(const void *options) {
    size_t size;
    memcpy(&size, options, sizeof size);
    return size;
}

/* Copies the fields that both structs have, and leaves the size of `to` alone. */
static void copy_fields(void *to, const void *from) {
    size_t shared = size_of(to) < size_of(from) ? size_of(to) : size_of(from);
    if (shared > sizeof(size_t))
        memcpy((char *)to + sizeof(size_t), (const char *)from + sizeof(size_t),
               shared - sizeof(size_t));
}

void options_init(void *theirs, size_t size, const void *defaults) {
    if (!theirs || size < sizeof size)
        return;
    memset(theirs, 0, size);
    memcpy(theirs, &size, sizeof size);
    copy_fields(theirs, defaults);
}

bool options_overlay(void *ours, const void *theirs) {
    if (!theirs)
        return true;
    if (size_of(theirs) <= sizeof(size_t) || size_of(theirs) > size_of(ours))
        return false;
    copy_fields(ours, theirs);
    return true;
}

burin_status options_read(burin_context *context, void *ours, const void *theirs,
                          const char *name) {
    if (!options_overlay(ours, theirs))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a %s did not come from its defaults function, or is from a later burin", name);
    return BURIN_OK;
}

void options_write(void *theirs, const void *ours) {
    if (theirs)
        copy_fields(theirs, ours);
}
