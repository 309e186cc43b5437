/* Cuts a scene into a new one, so that neither engine needs a clipping plane. */
#include "burin/section.h"

#include "base/context.h"
#include "base/options.h"
#include "base/stats.h"
#include "scene/sections/cut_steps.h"
#include "scene/sections/tolerances.h"
#include "scene/views/resolution.h"

#include <stdio.h>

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
    cut_contours contours;
    planar_segment *segments;
    planar_map map;
    uint32_t *labels;
} cutter;

static burin_status place_plane(cutter *job, cut_plane *cutting) {
    box bounds = scene_bounds(job->whole);
    vec3 normal = vec3_unit(job->section.normal), centre = box_centre(bounds);
    if (!is_position(job->section.point) || !(vec3_length(normal) > 0))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT,
                    "a section's plane needs a finite point and a normal that is not zero");
    if (!(box_diagonal(bounds) > 0))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT, "the scene has nothing to cut");
    cutting->normal = normal;
    cutting->origin =
        vec3_step(centre, normal, vec3_dot(normal, vec3_sub(job->section.point, centre)));
    cutting->x_axis = vec3_turn(vec3_across(normal), normal, AXES_TURN);
    cutting->y_axis = vec3_cross(normal, cutting->x_axis);
    cutting->size = box_diagonal(bounds);
    cutting->tolerance = IN_PLANE * cutting->size;
    cutting->reach = WIDEST_CRACK * cutting->size;
    return BURIN_OK;
}

static burin_status add_kept(cutter *job, const scene_instance *source, burin_mesh *mesh,
                             bool visible) {
    TRY(burin_scene_add(job->context, job->kept, mesh, source->object.name,
                        &source->object.transform));
    scene_instance *added = &job->kept->instances.items[job->kept->instances.count - 1];
    added->object.visible = visible;
    added->object.part = source->object.part;
    added->is_cap = source->is_cap;
    added->color = source->color;
    return source->alias ? scene_set_alias(job->context, job->kept, job->kept->instances.count - 1,
                                           source->alias)
                         : BURIN_OK;
}

static burin_status cut_instance(cutter *job, uint32_t number) {
    const scene_instance *source = &job->whole->instances.items[number];
    const burin_object *object = &source->object;
    const cut_plane *cutting = &job->kept->cut->plane;
    size_t points = object->visible ? object->mesh->point_count : 0, below = 0;
    TRY(ARRAY_RESERVE(job->context, &job->heights, points));
    for (size_t i = 0; i < points; i++) {
        job->heights.items[i] =
            cut_height(cutting, transform_point(&object->transform, object->mesh->points[i]));
        below += job->heights.items[i] < 0;
    }
    if (below == 0 || below == points)
        return add_kept(job, source, object->mesh, below > 0);
    cut_object crossed = {object, (uint32_t)object->part, job->heights.items};
    burin_mesh *mesh = NULL;
    TRY(cut_add_segments(job->context, cutting, &crossed, &job->contours));
    TRY(cut_mesh(job->context, &crossed, &mesh));
    burin_status status = add_kept(job, source, mesh, true);
    burin_mesh_release(mesh);
    return status;
}

/* Segments in no loop stay as points, so that all keep their numbers in the map. */
static burin_status map_loops(cutter *job) {
    size_t count = job->contours.segments.count;
    double size = job->kept->cut->plane.size;
    TRY(ALLOCATE_ZEROED(job->context, job->segments, count));
    for (size_t i = 0; i < count; i++) {
        const cut_segment *cut = &job->contours.segments.items[i];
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
    scene_instance cap = {.object = {.name = "section",
                                     .transform = transform_identity(),
                                     .part = job->kept->instances.count},
                          .is_cap = true};
    TRY(cut_cap_mesh(job->context, job->kept->cut, &job->map, job->labels, job->section.color,
                     &cap.object.mesh));
    burin_status status = add_kept(job, &cap, cap.object.mesh, true);
    burin_mesh_release(cap.object.mesh);
    return status;
}

/* Names the first object, and counts the rest. An object's segments follow each other. */
static void warn_of_open_surfaces(const cutter *job) {
    uint32_t first = BURIN_NONE, last = BURIN_NONE, count = 0;
    for (size_t i = 0; i < job->contours.segments.count; i++) {
        const cut_segment *cut = &job->contours.segments.items[i];
        if (!segment_is_open(cut) || segment_object(&job->contours, cut) == last)
            continue;
        last = segment_object(&job->contours, cut);
        first = count++ == 0 ? last : first;
    }
    if (count == 0)
        return;
    char unnamed[sizeof "object 4294967295"], others[sizeof " and 4294967295 other objects"] = "";
    const char *name = job->whole->instances.items[first].object.name, *quote = *name ? "\"" : "";
    snprintf(unnamed, sizeof unnamed, "object %u", first);
    if (count > 1)
        snprintf(others, sizeof others, " and %u other object%s", count - 1, count > 2 ? "s" : "");
    context_warn(job->context,
                 "the section crosses a surface that is open, in %s%s%s%s: there it is only a line",
                 quote, *name ? name : unnamed, quote, others);
}

static burin_status cut_scene(cutter *job) {
    TRY(burin_scene_create(job->context, &job->kept));
    TRY(ALLOCATE_ZEROED(job->context, job->kept->cut, 1));
    scene_cut *cut = job->kept->cut;
    job->kept->up = job->whole->up;
    job->kept->unit = job->whole->unit;
    job->kept->has_ground = job->whole->has_ground;
    burin_scene_set_ground_level(job->kept, burin_scene_ground_level(job->whole));
    job->kept->is_two_sided = job->whole->is_two_sided;
    TRY(place_plane(job, &cut->plane));
    for (uint32_t i = 0; i < job->whole->instances.count; i++)
        TRY(cut_instance(job, i));
    if (box_is_empty(scene_bounds(job->kept)))
        return blame_coordinates(
            job->context, job->whole,
            FAIL(job->context, BURIN_ERROR_ARGUMENT, "the section takes the whole model away"));
    TRY(cut_chain_loops(job->context, &cut->plane, &job->contours));
    TRY(map_loops(job));
    TRY(cut_find_parts(job->context, &job->contours, &job->map, cut->plane.reach, job->labels));
    TRY(cut_close_facet_gaps(job->context, &job->contours, &job->map, cut->plane.size,
                             job->labels));
    TRY(cut_shade_parts(job->context, &job->contours, &job->map, job->labels, cut));
    TRY(cut_outline(job->context, &job->contours, &job->map, job->labels, cut, true));
    if (cut->apart.outlines.rings.count > 0)
        TRY(add_cap(job));
    merge_labels(job);
    TRY(cut_outline(job->context, &job->contours, &job->map, job->labels, cut, false));
    if (job->contours.segments.count == 0)
        context_warn(job->context, "the section's plane cuts nothing");
    warn_of_open_surfaces(job);
    return BURIN_OK;
}

burin_status burin_scene_cut(burin_context *context, const burin_scene *scene,
                             const burin_section *section, burin_scene **cut) {
    REQUIRE(context, cut);
    *cut = NULL;
    REQUIRE(context, scene);
    cutter job = {.context = context, .whole = scene, .section = section_defaults};
    TRY(options_read(context, &job.section, section, "burin_section"));
    stage timer = stage_begin(context, "section");
    burin_status status = cut_scene(&job);
    ARRAY_FREE(&job.heights);
    ARRAY_FREE(&job.contours.segments);
    ARRAY_FREE(&job.contours.bodies);
    ARRAY_FREE(&job.contours.loops);
    memory_free(job.segments);
    planar_map_free(&job.map);
    memory_free(job.labels);
    if (status == BURIN_OK)
        *cut = job.kept;
    else
        burin_scene_destroy(job.kept);
    return stage_end(context, &timer, status);
}
