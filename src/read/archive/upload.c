/* A ZIP archive that stands in for a model's folder. Nothing of it is written to disk. */
#include "read/archive/choice.h"
#include "read/assets.h"
#include "read/formats.h"

#include <stdio.h>

/* Enough for a zipped AMF, or a site's "source" archive, inside a download. */
enum { MOST_NESTED = 2 };

typedef struct upload {
    asset_archive assets;
    package *archive;
    const char *name;
    uint32_t model; /* its part */
    const struct upload *outer;
} upload;

static span take_last_component(span *path) {
    span leaf = path_leaf(*path);
    path->end = leaf.at - (leaf.at > path->at);
    return leaf;
}

/* The same, with "." and ".." resolved. */
static span take_last_name(span *path) {
    for (size_t skipped = 0; !span_is_empty(*path);) {
        span leaf = take_last_component(path);
        if (text_is(leaf, ".."))
            skipped++;
        else if (!span_is_empty(leaf) && !text_is(leaf, ".") && skipped-- == 0)
            return leaf;
    }
    return *path;
}

/* How well a part's name ends as `wanted` does: 0 if even the file names differ. Each component
 * counts most, then having no others, then letter case. */
static size_t likeness(span part, span wanted) {
    size_t components = 0;
    bool has_same_case = true;
    for (;; components++) {
        span own = take_last_name(&part), other = take_last_name(&wanted);
        if (span_is_empty(own) || span_size(own) != span_size(other) ||
            !text_is_alike(own.at, other.at, span_size(own)))
            return components == 0 ? 0
                                   : 4 * components + (span_is_empty(own) ? 2 : 0) + has_same_case;
        has_same_case &= text_compare(own, other) == 0;
    }
}

static void name_part(const upload *folder, uint32_t part, char path[PATH_MAX]) {
    (void)snprintf(path, PATH_MAX, "%s/%s", folder->name, package_name(folder->archive, part));
}

static bool find_likeliest(const upload *folder, span wanted, asset *found) {
    size_t best = 0;
    for (uint32_t part = 0; part < package_count(folder->archive); part++) {
        span name = span_of(package_name(folder->archive, part));
        size_t score = span_is_empty(path_leaf(name)) ? 0 : likeness(name, wanted);
        if (score > best) {
            best = score;
            found->part = part;
        }
    }
    if (best == 0)
        return false;
    found->archive = &folder->assets;
    found->problem = NULL;
    name_part(folder, found->part, found->path);
    return true;
}

/* Also in any archive that holds this one. */
static bool find_asset(const asset_archive *archive, const char *referrer, span name,
                       asset *found) {
    const upload *folder = (const upload *)archive;
    span beside = span_of(referrer ? referrer : package_name(folder->archive, folder->model));
    beside.end = path_leaf(beside).at;
    char wanted[PATH_MAX];
    (void)snprintf(wanted, sizeof wanted, "%.*s%.*s", (int)span_size(beside), beside.at,
                   (int)span_size(name), name.at);
    for (; folder; folder = folder->outer)
        if (find_likeliest(folder, span_of(wanted), found))
            return true;
    return false;
}

static burin_status load_asset(const asset *found, source *file) {
    return package_load(((const upload *)found->archive)->archive, found->part, file);
}

/* For the time of the read, the part is the model's file, and has no folder on disk. */
static burin_status read_part(reader *model, const upload *folder) {
    char name[PATH_MAX];
    name_part(folder, folder->model, name);
    source whole = model->file, part = {.context = model->context, .name = name};
    TRY(package_load(folder->archive, folder->model, &part));
    const char *path = model->path;
    model->file = part;
    model->path = NULL;
    model->archive = &folder->assets;
    burin_status status = format_read(model);
    source_close(&model->file);
    model->file = whole;
    model->path = path;
    model->archive = (const asset_archive *)folder->outer;
    return status;
}

static burin_status read_archive(reader *model, upload *folder) {
    if (is_threemf(folder->archive))
        return threemf_read(model);
    size_t depth = 1;
    for (const upload *outer = folder->outer; outer; outer = outer->outer)
        depth++;
    if (depth > MOST_NESTED)
        return REFUSE(&model->file, BURIN_ERROR_LIMIT,
                      "archives are nested more than %d deep; unpack it first", MOST_NESTED);
    TRY(choose_model(model, folder->archive, &folder->model));
    return read_part(model, folder);
}

burin_status zip_read(reader *model) {
    upload folder = {{find_asset, load_asset},
                     .name = model->file.name,
                     .outer = (const upload *)model->archive};
    burin_status status = package_open(model, &folder.archive);
    if (status == BURIN_OK)
        status = read_archive(model, &folder);
    package_close(folder.archive);
    return status;
}
