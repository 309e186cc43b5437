#include "read/module.h"

#include "read/assets.h"

#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const folders[] = {"", MODULE_FOLDER_FROM_COMMAND "/"};

/* The loader has no name for the program itself. */
static bool find_own_file(char path[PATH_MAX]) {
    Dl_info symbol;
    struct link_map *own;
    return dladdr1((const void *)folders, &symbol, (void **)&own, RTLD_DL_LINKMAP) &&
           realpath(*own->l_name ? own->l_name : "/proc/self/exe", path);
}

const char *module_path(const char *name, char path[PATH_MAX]) {
    char own[PATH_MAX];
    if (!find_own_file(own))
        return name;
    int length = (int)(path_leaf(span_of(own)).at - own);
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (snprintf(path, PATH_MAX, "%.*s%s%s", length, own, folders[i], name) < PATH_MAX &&
            access(path, F_OK) == 0)
            return path;
    return name;
}
