#include "read/assets.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FOLDERS_DROPPED = 16 };

static const char missing[] = "was not found";
static const char outside[] = "is not in or under the model's folder; --asset-root allows another";

/* Real paths; empty where there is none. */
typedef struct search {
    char referrer[PATH_MAX], model[PATH_MAX], root[PATH_MAX];
    const burin_read_options *options;
    asset *found;
} search;

void asset_report(const burin_read_options *options, const char *path) {
    if (options->depends_on)
        options->depends_on(options->user, path);
}

static bool is_separator(char c) { return c == '/' || c == '\\'; }

span path_leaf(span path) {
    const char *leaf = path.end;
    while (leaf > path.at && !is_separator(leaf[-1]))
        leaf--;
    return (span){leaf, path.end};
}

static span take_component(span *path) {
    span component = {path->at, path->at};
    while (component.end < path->end && !is_separator(*component.end))
        component.end++;
    path->at = component.end + (component.end < path->end);
    return component;
}

static void real_folder_of(const char *file, char folder[PATH_MAX]) {
    char given[PATH_MAX];
    const char *slash = file ? strrchr(file, '/') : NULL;
    (void)snprintf(given, sizeof given, "%.*s.", slash ? (int)(slash + 1 - file) : 0,
                   slash ? file : "");
    /* /dev/stdin has no folder of its own. */
    if (!file || !realpath(given, folder) || strcmp(folder, "/dev") == 0)
        folder[0] = '\0';
}

static bool is_under(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || folder[length - 1] == '/');
}

/* Overwrites `name` with the folder's spelling of it. Of several the least wins, so that the order
 * of the listing does not matter. */
static bool correct_case(const char *folder, char *name) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    bool is_found = false;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (text_is(span_of(entry->d_name), name) &&
            (!is_found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name) + 1);
            is_found = true;
        }
    (void)closedir(listing);
    return is_found;
}

static bool append_existing(const search *places, char path[PATH_MAX], span component) {
    size_t length = strlen(path);
    if (length + span_size(component) + 2 > PATH_MAX)
        return false;
    char *name = path + length + 1;
    *(char *)mempcpy(name, component.at, span_size(component)) = '\0';
    path[length] = '/';
    if (access(path, F_OK) == 0)
        return true;
    path[length] = '\0';
    asset_report(places->options, path);
    bool is_found = correct_case(path, name);
    path[length] = '/';
    return is_found;
}

static bool try_path(const search *places, const char *folder, span name) {
    char path[PATH_MAX];
    if (!*folder)
        return false;
    memcpy(path, folder, strlen(folder) + 1);
    while (!span_is_empty(name))
        if (!append_existing(places, path, take_component(&name)))
            return false;
    asset *found = places->found;
    struct stat facts;
    if (!realpath(path, found->path))
        return false;
    asset_report(places->options, path);
    if (!is_under(found->path, places->model) && !is_under(found->path, places->root))
        found->problem = outside;
    else if (stat(found->path, &facts) != 0 || !S_ISREG(facts.st_mode))
        found->problem = "is not a regular file";
    else
        found->problem = NULL;
    return !found->problem;
}

static bool try_folders(const search *places, span name) {
    return try_path(places, places->referrer, name) || try_path(places, places->model, name) ||
           try_path(places, places->root, name);
}

static bool try_shortened(const search *places, span name) {
    if (is_separator(*name.at) && try_path(places, "/", name))
        return true;
    char shelved[PATH_MAX];
    (void)snprintf(shelved, sizeof shelved, "textures/%.*s", QUOTE(path_leaf(name)));
    for (int dropped = 0; dropped < MOST_FOLDERS_DROPPED && !span_is_empty(name); dropped++) {
        if (try_folders(places, name))
            return true;
        (void)take_component(&name);
    }
    return try_folders(places, span_of(shelved));
}

static bool find_in_archive(const reader *model, const char *referrer, span name, asset *found) {
    char plain[PATH_MAX];
    if (model->archive->find(model->archive, referrer, name, found) ||
        (span_find(name, "%") &&
         model->archive->find(model->archive, referrer, text_unescape(name, plain), found)))
        return true;
    found->problem = "is not in the archive";
    return false;
}

static void find_on_disk(const reader *model, const char *referrer, span name, asset *found) {
    search places = {.options = &model->options, .found = found};
    real_folder_of(referrer, places.referrer);
    real_folder_of(model->path, places.model);
    if (!model->options.asset_root || !realpath(model->options.asset_root, places.root))
        places.root[0] = '\0';
    if (!*places.model && !*places.root)
        found->problem = "has no folder to be found in; --asset-root names one";
    char plain[PATH_MAX];
    if (!try_shortened(&places, name) && span_find(name, "%"))
        (void)try_shortened(&places, text_unescape(name, plain));
}

void asset_find(const reader *model, const char *referrer, span name, asset *found) {
    /* A path that leads out gets one answer, whether or not anything is there. */
    bool leads_out = span_starts(name, "/") || span_find(name, "..");
    found->archive = NULL;
    found->problem = leads_out ? outside : missing;
    if (span_is_empty(name) || span_size(name) >= PATH_MAX || memchr(name.at, 0, span_size(name)))
        return;
    const char *scheme_end = span_find(name, "://");
    if (scheme_end && scheme_end > name.at + 1) {
        found->problem = "is a URL, and those are never opened";
        return;
    }
    if (!model->archive)
        find_on_disk(model, referrer, name, found);
    else if (!find_in_archive(model, referrer, name, found) && model->options.asset_root)
        find_on_disk(model, NULL, name, found);
}

burin_status asset_load(const reader *model, asset *found, source *file) {
    *file = (source){.context = model->context, .name = path_leaf(span_of(found->path)).at};
    if (found->archive)
        return found->archive->load(found, file);
    int descriptor = open(found->path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    burin_status status = BURIN_ERROR_IO;
    if (descriptor >= 0) {
        status = source_load(file, descriptor, model->options.max_unpacked_bytes);
        (void)close(descriptor);
    }
    if (status != BURIN_ERROR_IO)
        return status;
    found->problem = "cannot be read";
    return BURIN_OK;
}
