/* The painter's method in vectors: each source face whole, far to near by mean depth. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "drawing/lighting/face_color.h"
#include "drawing/regions/regions.h"

typedef struct painter {
    const draw_model *model;
    drawing_layer *layer;
    ARRAY(keyed) faces; /* a depth, and the face's first triangle */
    bool *is_used;      /* by corner */
    polygon_clipper polygon;
} painter;

/* A face's triangles follow each other. */
static uint32_t face_end(const draw_model *model, uint32_t first) {
    uint32_t object = model_object(model, first), start = model->whole->first_triangles[object];
    const burin_mesh *mesh = model->scene->instances.items[object].object.mesh;
    uint32_t end = first - start + 1;
    while (end < mesh->triangle_count &&
           mesh_source_face(mesh, end) == mesh_source_face(mesh, first - start))
        end++;
    return start + end;
}

typedef struct face_run {
    uint32_t first, end;
} face_run;

/* The corner across an edge in the same face, or BURIN_NONE at the face's rim. */
static uint32_t inner_twin(const draw_model *model, face_run face, uint32_t corner) {
    for (uint32_t other = model->ring[corner]; other != corner && other != BURIN_NONE;
         other = model->ring[other])
        if (other / 3 >= face.first && other / 3 < face.end &&
            !model_winding_turns(model, corner, other))
            return other;
    return BURIN_NONE;
}

static bool is_on_rim(const draw_model *model, face_run face, uint32_t corner) {
    return model->ring[corner] != BURIN_NONE && inner_twin(model, face, corner) == BURIN_NONE;
}

static burin_status list_faces(painter *job) {
    const draw_model *model = job->model;
    double middle = model_middle_depth(model);
    for (face_run face = {0, 0}; face.end < model->mesh->triangle_count;) {
        face = (face_run){face.end, face_end(model, face.end)};
        double nearness = 0, corners = 0;
        for (uint32_t corner = 3 * face.first; corner < 3 * face.end; corner++)
            if (is_on_rim(model, face, corner)) {
                nearness +=
                    middle - view_depth(&model->seen, mesh_corner_point(model->mesh, corner));
                corners++;
            }
        if (corners > 0)
            TRY(ARRAY_PUSH(model->context, &job->faces,
                           (keyed){float_key((float)(nearness / corners)), face.first}));
    }
    return radix_sort(model->context, job->faces.items, job->faces.count);
}

/* Walks the rim, turning round each point through the face's own triangles. */
static burin_status gather_rim(painter *job, face_run face, uint32_t corner) {
    const draw_model *model = job->model;
    while (!job->is_used[corner]) {
        job->is_used[corner] = true;
        uint32_t twin = inner_twin(model, face, corner);
        if (twin == BURIN_NONE)
            TRY(ARRAY_PUSH(model->context, &job->polygon.corners,
                           mesh_corner_point(model->mesh, corner)));
        corner = corner_next(twin == BURIN_NONE ? corner : twin);
    }
    return BURIN_OK;
}

static burin_status paint_face(painter *job, face_run face, uint32_t region) {
    const draw_model *model = job->model;
    lit_face lit = light_face(model, face.first);
    int band = shade_band((lit.cosines[0] + lit.cosines[1] + lit.cosines[2]) / 3);
    burin_path style = {.object = model_path_object(model, face.first),
                        .region = region,
                        .color = shade_color(face_base_color(model, face.first), band)};
    for (uint32_t corner = 3 * face.first; corner < 3 * face.end; corner++)
        if (!job->is_used[corner] && is_on_rim(model, face, corner)) {
            TRY(gather_rim(job, face, corner));
            TRY(layer_add_polygon(model->context, job->layer, &model->seen, &job->polygon, style));
        }
    return BURIN_OK;
}

static burin_status paint(painter *job) {
    const draw_model *model = job->model;
    TRY(ALLOCATE_ZEROED(model->context, job->is_used, 3 * (size_t)model->mesh->triangle_count));
    TRY(list_faces(job));
    for (uint32_t i = 0; i < job->faces.count; i++) {
        uint32_t first = job->faces.items[i].value;
        TRY(context_poll(model->context));
        TRY(paint_face(job, (face_run){first, face_end(model, first)}, i));
    }
    return BURIN_OK;
}

burin_status paint_faces(const draw_model *model, burin_drawing *drawing) {
    const double outline_width = 0.3;
    painter job = {.model = model, .layer = &drawing->layers[BURIN_LAYER_FACES]};
    job.layer->pen.width = outline_width;
    burin_status status = paint(&job);
    ARRAY_FREE(&job.faces);
    memory_free(job.is_used);
    polygon_clipper_clear(&job.polygon);
    return status;
}
