/* The two back-face tests, which choose the sides to outline and the faces to shade. */
#include "base/context.h"
#include "base/parallel.h"
#include "base/pixel_window.h"
#include "base/stats.h"
#include "classic/classic.h"
#include "scene/meshes/edges.h"

enum { TRIANGLES_IN_A_CHUNK = 4096 };

typedef struct choosing {
    classic_frame *frame;
    const burin_mesh *mesh;
    const mesh_edges *edges;
    const burin_render_options *options;
    viewpoint light;
} choosing;

/* The back-face test with the eye at `from`. The picture is taken along the ray through `a`, which
 * turns a face the same way as any other picture from there, and has no side behind the eye. */
static burin_facing facing_from(viewpoint from, vec3 a, vec3 b, vec3 c) {
    vec3 back = viewpoint_toward(from, a);
    vec3 right =
        fabs(back.x) > fabs(back.z) ? (vec3){-back.y, back.x, 0} : (vec3){0, -back.z, back.y};
    vec3 down = vec3_cross(right, back), to_b = vec3_sub(b, a), to_c = vec3_sub(c, a);
    vec2 corners[3] = {{0, 0},
                       {vec3_dot(to_b, right), vec3_dot(to_b, down)},
                       {vec3_dot(to_c, right), vec3_dot(to_c, down)}};
    return burin_face_facing(corners, 3);
}

static burin_facing triangle_facing(const choosing *job, viewpoint from, uint32_t triangle) {
    return facing_from(from, mesh_corner_point(job->mesh, 3 * triangle),
                       mesh_corner_point(job->mesh, 3 * triangle + 1),
                       mesh_corner_point(job->mesh, 3 * triangle + 2));
}

static bool share_a_face(const classic_frame *frame, uint32_t triangle, uint32_t other) {
    classic_source first = classic_source_of(frame, triangle);
    classic_source second = classic_source_of(frame, other);
    return first.object == second.object && first.face == second.face;
}

/* The neighbour is wound to match, so that a careless file's winding makes no lines. */
static bool is_line(const choosing *job, uint32_t corner, uint32_t neighbour) {
    vec3 a = mesh_corner_point(job->mesh, corner);
    vec3 b = mesh_corner_point(job->mesh, corner_next(corner));
    vec3 ours = mesh_corner_point(job->mesh, corner_previous(corner));
    vec3 theirs = mesh_corner_point(job->mesh, corner_previous(neighbour));
    viewpoint eye = job->frame->seen.origin;
    if (facing_from(eye, a, b, ours) != facing_from(eye, a, theirs, b))
        return true;
    if (job->options->exact)
        return !share_a_face(job->frame, corner / 3, neighbour / 3);
    vec3 first = triangle_normal(a, b, ours), second = triangle_normal(a, theirs, b);
    return vec3_dot(first, second) <
           job->frame->crease_cosine * vec3_length(first) * vec3_length(second);
}

static bool is_one_sided(const choosing *job, uint32_t triangle) {
    const classic_frame *frame = job->frame;
    if (job->options->method == BURIN_METHOD_CULL)
        return true;
    uint32_t object = world_object(frame->whole, triangle);
    const burin_material *material =
        mesh_material(frame->scene->instances.items[object].object.mesh,
                      triangle - frame->whole->first_triangles[object]);
    return material && material->one_sided && !frame->scene->is_two_sided;
}

static bool is_outlined(const choosing *job, uint32_t corner) {
    uint32_t neighbour = job->edges->ring[corner];
    if (neighbour == BURIN_NONE)
        return false;
    if (neighbour == corner || job->edges->ring[neighbour] != corner)
        return true; /* a border, or three faces meet */
    /* One of the two faces draws a shared side, unless culling may take that one away. */
    return (corner < neighbour || is_one_sided(job, neighbour / 3)) &&
           is_line(job, corner, neighbour);
}

/* Rounding would light some of a face that is edge-on to the light, and shade the rest. */
static bool is_grazed(const choosing *job, uint32_t triangle) {
    vec3 normal = mesh_triangle_normal(job->mesh, triangle);
    vec3 way = viewpoint_toward(job->light, mesh_corner_point(job->mesh, 3 * triangle));
    return fabs(vec3_dot(normal, way)) <= EDGE_OF_SHADE * vec3_length(normal) * vec3_length(way);
}

/* Faces are two-sided, so one is in shade unless the light sees the side that the eye does. */
static bool is_shaded(const choosing *job, uint32_t triangle, burin_facing to_eye) {
    const classic_frame *frame = job->frame;
    return job->options->shadows && to_eye != BURIN_FACING_EDGE_ON &&
           (triangle_facing(job, job->light, triangle) != to_eye || is_grazed(job, triangle)) &&
           !frame->scene->instances.items[world_object(frame->whole, triangle)].is_cap;
}

static classic_face choose_face(const choosing *job, uint32_t triangle) {
    const view *seen = &job->frame->seen;
    vec2 corners[4];
    size_t count = classic_project(job->frame, triangle, corners);
    pixel_window picture = {0, 0, seen->width, seen->height};
    pixel_window reach = window_around(corners, count, 1, picture);
    classic_face face = {.triangle = triangle, .top = reach.top, .bottom = reach.bottom};
    burin_facing to_eye = triangle_facing(job, seen->origin, triangle);
    if (window_is_empty(reach) || (to_eye != BURIN_FACING_EYE && is_one_sided(job, triangle)))
        return face;
    face.shaded = !window_is_empty(window_around(corners, count, 0, picture)) &&
                  is_shaded(job, triangle, to_eye);
    for (uint32_t side = 0; side < 3; side++)
        face.outlined |= (uint8_t)(is_outlined(job, 3 * triangle + side) << side);
    return face;
}

static burin_status choose_chunk(void *data, chunk part) {
    const choosing *job = data;
    for (size_t i = part.begin; i < part.end; i++)
        job->frame->faces.items[i] = choose_face(job, (uint32_t)i);
    return BURIN_OK;
}

static burin_status choose_faces(burin_context *context, choosing *job) {
    classic_frame *frame = job->frame;
    size_t count = job->mesh->triangle_count;
    TRY(mesh_get_edges(context, job->mesh, &job->edges));
    TRY(ARRAY_RESERVE(context, &frame->faces, count));
    TRY(parallel_for(context, count, TRIANGLES_IN_A_CHUNK, choose_chunk, job));
    for (size_t i = 0; i < count; i++)
        if (frame->faces.items[i].shaded || frame->faces.items[i].outlined)
            frame->faces.items[frame->faces.count++] = frame->faces.items[i];
    return BURIN_OK;
}

burin_status classic_begin(burin_context *context, classic_frame *frame, const burin_scene *scene,
                           const view *seen, viewpoint light, const burin_render_options *options) {
    /* A flat face's triangles differ by rounding, which even a crease angle of 0 must not draw. */
    static const double least_crease = 0.1;
    frame->scene = scene;
    frame->seen = *seen;
    frame->crease_cosine = vec2_at_angle(greater(options->crease, least_crease)).x;
    frame->faces.count = 0;
    TRY(scene_get_world(context, scene, &frame->whole));
    choosing job = {.frame = frame, .mesh = frame->whole->mesh, .options = options, .light = light};
    stage timer = stage_begin(context, "back-face tests");
    return stage_end(context, &timer, choose_faces(context, &job));
}

void classic_free(classic_frame *frame) { ARRAY_FREE(&frame->faces); }
