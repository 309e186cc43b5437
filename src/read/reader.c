#include "read/reader.h"

#include "base/color.h"
#include "scene/meshes/mesh.h"
#include "scene/meshes/mesh_build.h"

#include <stdio.h>

enum { NAME_CAPACITY = 1024, NODE_BYTES = 512 };

burin_status reader_check_triangles(const reader *model, uint64_t more) {
    if (more <= model->options.max_triangles - model->triangles)
        return BURIN_OK;
    return REFUSE(&model->file, BURIN_ERROR_LIMIT,
                  "has more than %llu triangles; raise --max-triangles to read it",
                  (unsigned long long)model->options.max_triangles);
}

burin_status reader_check_unpacked(const reader *model, uint64_t more) {
    uint64_t limit = model->options.max_unpacked_bytes;
    return more <= limit - model->unpacked ? BURIN_OK : source_too_large(&model->file, limit);
}

burin_status reader_check_depth(const reader *model, uint64_t depth) {
    if (depth <= model->options.max_node_depth)
        return BURIN_OK;
    return REFUSE(&model->file, BURIN_ERROR_LIMIT,
                  "has nodes nested more than %u deep; raise --max-node-depth to read it",
                  model->options.max_node_depth);
}

static uint64_t saturated(double count) { return count < 0x1p64 ? (uint64_t)count : UINT64_MAX; }

burin_status reader_check_tree(const reader *model, tree_size roots) {
    TRY(reader_check_depth(model, saturated(greater(roots.depth - 1, 0))));
    TRY(reader_check_triangles(model, saturated(roots.triangles)));
    return reader_check_unpacked(model, saturated(roots.nodes * NODE_BYTES));
}

static uint64_t count_triangles(const burin_mesh_data *data) {
    if (!data->face_sizes)
        return data->face_count;
    uint64_t count = 0;
    for (size_t face = 0; face < data->face_count; face++)
        count += data->face_sizes[face] > 2 ? data->face_sizes[face] - 2 : 0;
    return count;
}

burin_status reader_naming_file(const reader *model, burin_status status) {
    if (status != BURIN_ERROR_ARGUMENT && status != BURIN_ERROR_LIMIT)
        return status;
    return REFUSE(&model->file, status == BURIN_ERROR_LIMIT ? status : BURIN_ERROR_FORMAT, "%s",
                  burin_context_error(model->context));
}

static burin_status make_mesh(reader *model, const burin_mesh_data *data, welding *welded,
                              burin_mesh **mesh) {
    TRY(reader_check_triangles(model, count_triangles(data)));
    TRY(reader_naming_file(model, mesh_create_welded(model->context, data, welded, mesh)));
    model->dropped_faces += (*mesh)->dropped_faces;
    return BURIN_OK;
}

burin_status reader_make_mesh(reader *model, const burin_mesh_data *data, burin_mesh **mesh) {
    return make_mesh(model, data, NULL, mesh);
}

burin_status reader_place(reader *model, burin_mesh *mesh, span name,
                          const burin_transform *transform) {
    if (mesh->triangle_count == 0)
        return BURIN_OK;
    TRY(context_poll(model->context));
    TRY(reader_check_triangles(model, mesh->triangle_count));
    model->triangles += mesh->triangle_count;
    char text[NAME_CAPACITY];
    name = span_head(name, sizeof text - 1);
    (void)snprintf(text, sizeof text, "%.*s", (int)span_size(name), name.at);
    return reader_naming_file(model,
                              burin_scene_add(model->context, model->scene, mesh, text, transform));
}

burin_status reader_add_welded(reader *model, const burin_mesh_data *data, welding *welded,
                               span name) {
    if (data->face_count == 0)
        return BURIN_OK;
    burin_mesh *mesh;
    TRY(make_mesh(model, data, welded, &mesh));
    burin_status status = reader_place(model, mesh, name, NULL);
    burin_mesh_release(mesh);
    return status;
}

burin_status reader_add(reader *model, const burin_mesh_data *data, span name) {
    return reader_add_welded(model, data, NULL, name);
}

void reader_set_unit(const reader *model, const char *name) {
    static const struct {
        const char *names;
        double millimetres;
    } units[] = {{"millimeter millimetre", 1}, {"micron micrometer", 0.001},
                 {"centimeter", 10},           {"inch", 25.4},
                 {"foot feet", 304.8},         {"meter metre", 1000}};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (!*name || text_is_among(span_of(name), units[i].names)) {
            burin_scene_set_unit(model->scene, units[i].millimetres);
            return;
        }
    source_warn(&model->file, NULL, "the unit \"%s\" is not known", name);
}

bool marks_slicer_helper(span key, span value) {
    if (text_is(key, "modifier"))
        return text_is(value, "1");
    return text_is(key, "volume_type") &&
           text_is_among(value, "NegativeVolume ParameterModifier SupportBlocker SupportEnforcer");
}

void material_set_opacity(burin_material *material, double opacity) {
    uint8_t alpha = byte_from_unit(opacity);
    if (alpha == 0 || alpha == UINT8_MAX)
        return;
    material->color.a = alpha;
    material->alpha = BURIN_ALPHA_BLEND;
}

bool names_z_up_exporter(span comment) {
    return span_find(comment, "Rhino") || span_find(comment, "FreeCAD") ||
           span_find(comment, "OpenSCAD");
}
