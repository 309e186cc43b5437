#include "base/options.h"
#include "base/stats.h"
#include "read/formats.h"
#include "read/image.h"
#include "scene/meshes/mesh.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static const burin_read_options read_defaults = {
    .size = sizeof read_defaults,
    .max_triangles = 100000000,
    .max_texture_pixels = (uint64_t)16384 * 16384,
    .max_unpacked_bytes = (uint64_t)2 << 30,
    .max_node_depth = 256,
    .max_import_seconds = 5,
    .relative_deflection = 1e-4,
};
DEFINE_DEFAULTS(burin_read_options, read_defaults)

static burin_status refuse_empty(const reader *model) {
    const source *file = &model->file;
    if (model->dropped_faces > 0)
        return DAMAGED(file, NULL,
                       "no triangles: all %llu faces have too few corners, or NaN or infinite ones",
                       (unsigned long long)model->dropped_faces);
    if (model->skipped > 0)
        return DAMAGED(file, NULL, "no triangles, only lines, curves or points; export a mesh");
    if (model->loose_points > 0)
        return DAMAGED(file, NULL, "no triangles: " POINT_CLOUD_ADVICE);
    return DAMAGED(file, NULL, "no triangles");
}

static bool has_area(const burin_scene *scene) {
    for (size_t i = 0; i < burin_scene_object_count(scene); i++) {
        const burin_mesh *mesh = burin_scene_object(scene, i)->mesh;
        for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
            if (!vec3_equal(mesh_triangle_normal(mesh, triangle), (vec3){0}))
                return true;
    }
    return false;
}

static burin_status read_model(reader *model) {
    const source *file = &model->file;
    TRY(burin_scene_create(model->context, &model->scene));
    TRY(format_read(model));
    if (model->triangles == 0)
        return refuse_empty(model);
    if (!has_area(model->scene))
        source_warn(file, NULL, "no face has any area, so there is nothing to draw");
    number_style_warn(&model->numbers, file);
    if (model->skipped > 0)
        source_warn(file, NULL, "skipped %llu lines, curves or points; only faces are drawn",
                    (unsigned long long)model->skipped);
    if (model->slicer_helpers > 0)
        source_warn(file, NULL,
                    "left out %llu slicer modifiers or negative parts; what they would cut away is "
                    "still drawn",
                    (unsigned long long)model->slicer_helpers);
    if (model->dropped_faces > 0)
        source_warn(file, NULL, "dropped %llu faces with too few corners, or NaN or infinite ones",
                    (unsigned long long)model->dropped_faces);
    return BURIN_OK;
}

static burin_status load_path(reader *model, const char *path) {
    if (strcmp(path, "-") == 0) {
        model->file.name = "standard input";
        return source_load(&model->file, STDIN_FILENO, model->options.max_unpacked_bytes);
    }
    model->path = path;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return REFUSE(&model->file, BURIN_ERROR_IO, "cannot open: %s", strerror(errno));
    burin_status status = source_load(&model->file, descriptor, model->options.max_unpacked_bytes);
    (void)close(descriptor);
    return status;
}

/* Reads `path`, or without one the bytes that `file` already has. */
static burin_status read_scene(source file, const char *path, const burin_read_options *options,
                               burin_scene **scene) {
    reader model = {.context = file.context, .options = read_defaults, .file = file};
    TRY(options_read(model.context, &model.options, options, "burin_read_options"));
    if (!(model.options.max_import_seconds > 0))
        return FAIL(model.context, BURIN_ERROR_ARGUMENT, "the time for an import must be above 0");
    if (!(model.options.deflection > 0 || model.options.relative_deflection > 0))
        return FAIL(model.context, BURIN_ERROR_ARGUMENT, "the deflection must be above 0");
    if (model.options.max_node_depth > BURIN_MAX_NODE_DEPTH)
        return FAIL(model.context, BURIN_ERROR_ARGUMENT, "the depth of nodes can be at most %d",
                    BURIN_MAX_NODE_DEPTH);
    stage timer = stage_begin(model.context, "read");
    burin_status status = path ? load_path(&model, path) : BURIN_OK;
    if (status == BURIN_OK)
        status = read_model(&model);
    if (status == BURIN_ERROR_MEMORY)
        source_set_error(&model.file, NULL, "out of memory");
    source_close(&model.file);
    image_release_all(&model);
    if (status == BURIN_OK)
        *scene = model.scene;
    else
        burin_scene_destroy(model.scene);
    return stage_end(model.context, &timer, status);
}

burin_status burin_read_file(burin_context *context, const char *path,
                             const burin_read_options *options, burin_scene **scene) {
    if (scene)
        *scene = NULL;
    REQUIRE(context, path);
    REQUIRE(context, scene);
    return read_scene((source){.context = context, .name = path}, path, options, scene);
}

burin_status burin_read_memory(burin_context *context, const void *bytes, size_t count,
                               const char *name, const burin_read_options *options,
                               burin_scene **scene) {
    if (scene)
        *scene = NULL;
    REQUIRE(context, scene);
    if (count > 0)
        REQUIRE(context, bytes);
    const char *start = bytes ? bytes : "";
    source file = {
        .context = context, .name = name ? name : "model", .bytes = {start, start + count}};
    return read_scene(file, NULL, options, scene);
}
