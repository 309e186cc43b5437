#include "read/archive/choice.h"

#include "read/assets.h"
#include "read/formats.h"

#include <stdio.h>

enum { MOST_LISTED = 5, LIST_CAPACITY = 600 };

/* Those that keep most of a model come first. */
static const char *const model_formats[] = {
    "glb", "gltf", "vrm", "3mf", "ifc", "ifczip", "step", "stp", "iges", "igs", "obj",
    "fbx", "dae",  "zae", "amf", "ply", "3ds",    "x3d",  "lwo", "ase",  "off", "stl"};
/* These often lie beside a model, as its source or its drawing, so they count only without one. */
static const char *const last_resorts[] = {"zip", "blend", "dxf", "wrl"};

typedef struct candidates {
    const package *archive;
    const char *const *formats;
    size_t format_count;
    size_t count;
    uint32_t best;
    bool are_one_model;
    char list[LIST_CAPACITY];
} candidates;

bool is_threemf(const package *archive) {
    uint32_t links = package_find(archive, "_rels/.rels");
    for (uint32_t part = 0; links != BURIN_NONE && part < package_count(archive); part++)
        if (text_is(format_extension(package_name(archive, part)), "model"))
            return true;
    return package_find(archive, "3D/3dmodel.model") != BURIN_NONE;
}

/* The place of a part's format in the list; past its end if it is no model. macOS adds a hidden
 * twin of each file. */
static size_t rank_of(const candidates *found, uint32_t part) {
    const char *name = package_name(found->archive, part);
    size_t rank = span_starts(path_leaf(span_of(name)), ".") ? found->format_count : 0;
    while (rank < found->format_count && !text_is(format_extension(name), found->formats[rank]))
        rank++;
    return rank;
}

static span stem_of(const candidates *found, uint32_t part) {
    const char *name = package_name(found->archive, part);
    return (span){path_leaf(span_of(name)).at, format_extension(name).at};
}

static void list_part(candidates *found, uint32_t part) {
    size_t used = strlen(found->list);
    if (found->count <= MOST_LISTED)
        (void)snprintf(found->list + used, LIST_CAPACITY - used, "%s%.100s", used ? ", " : "",
                       found->count < MOST_LISTED ? package_name(found->archive, part)
                                                  : "and more");
}

static void gather(candidates *found) {
    uint64_t formats_seen = 0;
    found->are_one_model = true;
    for (uint32_t part = 0; part < package_count(found->archive); part++) {
        size_t rank = rank_of(found, part);
        if (rank == found->format_count)
            continue;
        if (found->count > 0 &&
            (formats_seen >> rank & 1 ||
             text_compare(stem_of(found, part), stem_of(found, found->best)) != 0))
            found->are_one_model = false;
        if (found->count == 0 || rank < rank_of(found, found->best))
            found->best = part;
        formats_seen |= (uint64_t)1 << rank;
        list_part(found, part);
        found->count++;
    }
}

/* A zipped AMF or IFC file may call its only part anything. */
static bool is_lone_part(const reader *model, const package *archive) {
    return package_count(archive) == 1 &&
           text_is_among(format_extension(model->file.name), "amf ifczip");
}

burin_status choose_model(const reader *model, const package *archive, uint32_t *chosen) {
    candidates found = {archive, model_formats, .format_count = COUNT_OF(model_formats)};
    gather(&found);
    if (found.count == 0) {
        found = (candidates){archive, last_resorts, .format_count = COUNT_OF(last_resorts)};
        gather(&found);
    }
    *chosen = found.best;
    if (found.count == 0 && !is_lone_part(model, archive))
        return REFUSE(
            &model->file, BURIN_ERROR_UNSUPPORTED,
            "the archive holds no model: no file in it ends in .stl, .obj, .glb or the like");
    if (!found.are_one_model)
        return REFUSE(&model->file, BURIN_ERROR_UNSUPPORTED,
                      "the archive holds %zu models (%s); unpack it, and name those to draw",
                      found.count, found.list);
    if (found.count > 1)
        source_warn(&model->file, NULL, "the archive holds its model in %zu formats; read %s",
                    found.count, package_name(archive, found.best));
    return BURIN_OK;
}
