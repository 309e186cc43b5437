/* Cuts a scene into a new one, so that neither engine needs a clipping plane. */
#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "burin/section.h"
#include "scene/sections/cut_steps.h"

/* As shares of the scene's size. */
static const double IN_PLANE = 1e-6, WIDEST_CRACK = 1e-5, THINNEST_FACE = 3e-7;

/* Faces meet along the axes far more often than along this turn of them, and contacts that ran
 * level would not be seen in the planar map. */
static const double AXES_TURN = 17.3;

static const burin_section section_defaults = {
    .size = sizeof section_defaults, .normal = {0, 0, 1}, .color = {214, 104, 82, 255}};
DEFINE_DEFAULTS(burin_section, section_defaults)

typedef struct cutter {
    burin_context *context;
    const burin_scene *whole;
    burin_section section;
    burin_scene *kept;
    ARRAY(double) heights;
    cut_figure figure;
    planar_segment *segments;
    planar_map map;
    uint32_t *labels;
} cutter;

static burin_status place_plane(cutter *job, cut_plane *knife) {
    box bounds = scene_bounds(job->whole);
    vec3 normal = vec3_unit(job->section.normal), centre = box_centre(bounds);
    if (!is_position(job->section.point) || !(vec3_length(normal) > 0))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT,
                    "a section's plane needs a finite point and a normal that is not zero");
    if (!(box_diagonal(bounds) > 0))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT, "the scene has nothing to cut");
    knife->normal = normal;
    knife->origin =
        vec3_step(centre, normal, vec3_dot(normal, vec3_sub(job->section.point, centre)));
    knife->x_axis = vec3_turn(vec3_across(normal), normal, AXES_TURN);
    knife->y_axis = vec3_cross(normal, knife->x_axis);
    knife->size = box_diagonal(bounds);
    knife->tolerance = IN_PLANE * knife->size;
    knife->reach = WIDEST_CRACK * knife->size;
    return BURIN_OK;
}

static burin_status add_kept(cutter *job, const instance *source, burin_mesh *mesh, bool visible) {
    TRY(burin_scene_add(job->context, job->kept, mesh, source->object.name,
                        &source->object.transform));
    instance *added = &job->kept->instances.items[job->kept->instances.count - 1];
    added->object.visible = visible;
    added->is_cap = source->is_cap;
    return BURIN_OK;
}

static burin_status cut_instance(cutter *job, uint32_t number) {
    const instance *source = &job->whole->instances.items[number];
    const burin_object *object = &source->object;
    const cut_plane *knife = &job->kept->cut->plane;
    size_t points = object->visible ? object->mesh->point_count : 0, below = 0;
    TRY(ARRAY_RESERVE(job->context, &job->heights, points));
    for (size_t i = 0; i < points; i++) {
        job->heights.items[i] =
            cut_height(knife, transform_point(&object->transform, object->mesh->points[i]));
        below += job->heights.items[i] < 0;
    }
    if (below == 0 || below == points)
        return add_kept(job, source, object->mesh, below > 0);
    cut_object crossed = {object, number, job->heights.items};
    burin_mesh *mesh = NULL;
    TRY(cut_add_slits(job->context, knife, &crossed, &job->figure));
    TRY(cut_mesh(job->context, &crossed, &mesh));
    burin_status status = add_kept(job, source, mesh, true);
    burin_mesh_release(mesh);
    return status;
}

/* Slits in no loop stay as points, so that segments keep the slits' numbers. */
static burin_status map_loops(cutter *job) {
    size_t count = job->figure.slits.count;
    double size = job->kept->cut->plane.size;
    TRY(ALLOCATE_ZEROED(job->context, job->segments, count));
    for (size_t i = 0; i < count; i++) {
        const slit *cut = &job->figure.slits.items[i];
        if (cut->loop != BURIN_NONE)
            job->segments[i] = (planar_segment){cut->ends[0], cut->ends[1]};
    }
    planar_frame frame = {
        .low = {-size, -size}, .high = {size, size}, .sliver = THINNEST_FACE * size};
    TRY(planar_map_build(job->context, job->segments, count, frame, &job->map));
    return ALLOCATE(job->context, job->labels, job->map.count);
}

static void merge_labels(cutter *job) {
    uint32_t first = BURIN_NONE;
    for (size_t i = 0; i < job->map.count; i++) {
        first = first == BURIN_NONE ? job->labels[i] : first;
        job->labels[i] = job->labels[i] == BURIN_NONE ? BURIN_NONE : first;
    }
}

static burin_status add_cap(cutter *job) {
    instance cap = {.object = {.name = "section", .transform = transform_identity()},
                    .is_cap = true};
    TRY(cut_cap_mesh(job->context, job->kept->cut, &job->map, job->labels, job->section.color,
                     &cap.object.mesh));
    burin_status status = add_kept(job, &cap, cap.object.mesh, true);
    burin_mesh_release(cap.object.mesh);
    return status;
}

static void warn_of_faults(const cutter *job) {
    if (job->figure.slits.count == 0)
        context_warn(job->context, "the section's plane cuts nothing");
    for (size_t i = 0; i < job->figure.slits.count; i++)
        if (slit_is_open(&job->figure.slits.items[i])) {
            context_warn(job->context,
                         "the section crosses a surface that is open: there it is only a line");
            return;
        }
}

static burin_status cut_scene(cutter *job) {
    TRY(burin_scene_create(job->context, &job->kept));
    TRY(ALLOCATE_ZEROED(job->context, job->kept->cut, 1));
    scene_cut *cut = job->kept->cut;
    job->kept->up = job->whole->up;
    job->kept->unit = job->whole->unit;
    job->kept->has_ground = job->whole->has_ground;
    TRY(place_plane(job, &cut->plane));
    for (uint32_t i = 0; i < job->whole->instances.count; i++)
        TRY(cut_instance(job, i));
    if (box_is_empty(scene_bounds(job->kept)))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT, "the section takes the whole model away");
    TRY(cut_chain_loops(job->context, &cut->plane, &job->figure));
    TRY(map_loops(job));
    TRY(cut_find_parts(job->context, &job->figure, &job->map, job->labels, cut));
    TRY(cut_outline(job->context, &job->figure, &job->map, job->labels, cut, true));
    if (cut->apart.outlines.rings.count > 0)
        TRY(add_cap(job));
    merge_labels(job);
    TRY(cut_outline(job->context, &job->figure, &job->map, job->labels, cut, false));
    warn_of_faults(job);
    return BURIN_OK;
}

burin_status burin_scene_cut(burin_context *context, const burin_scene *scene,
                             const burin_section *section, burin_scene **cut) {
    *cut = NULL;
    cutter job = {.context = context, .whole = scene, .section = section_defaults};
    TRY(options_read(context, &job.section, section, "burin_section"));
    stage timer = stage_begin(context, "section");
    burin_status status = cut_scene(&job);
    ARRAY_FREE(&job.heights);
    ARRAY_FREE(&job.figure.slits);
    ARRAY_FREE(&job.figure.bodies);
    ARRAY_FREE(&job.figure.loops);
    memory_free(job.segments);
    planar_map_free(&job.map);
    memory_free(job.labels);
    if (status == BURIN_OK)
        *cut = job.kept;
    else
        burin_scene_destroy(job.kept);
    return stage_end(context, &timer, status);
}

static void free_faces(cut_faces *faces) {
    planar_outlines_free(&faces->outlines);
    ARRAY_FREE(&faces->lines);
}

void scene_cut_destroy(scene_cut *cut) {
    if (!cut)
        return;
    memory_free(cut->parts);
    free_faces(&cut->apart);
    free_faces(&cut->merged);
    memory_free(cut);
}
