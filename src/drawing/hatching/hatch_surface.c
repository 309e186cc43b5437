/* Slices each triangle by its patch's planes, and keeps what is dark and seen. */
#include "base/collect.h"
#include "base/context.h"
#include "drawing/hatching/hatch.h"
#include "drawing/hatching/patches.h"
#include "drawing/lighting/face_color.h"
#include "drawing/lighting/surface_kinds.h"
#include "drawing/lines/lines.h"

enum { LEAST_GRAIN = 16, GRAIN = 512, PENDING_LINES = 512 };
enum { MOST_LINES_ON_A_FACE = 1 << 24, LINES_TO_A_POLL = 16 };

/* Of the spacing. A shorter stroke reads as a speck. */
static const double shortest_share = 0.75;

typedef struct surface_job {
    const hatch_plan *plan;
    const draw_model *model;
    patch_set surface;
    visibility_map from_eye, from_light;
} surface_job;

/* A piece of a line, held back in case the next face continues it. */
typedef struct pending_line {
    segment3 line;
    uint32_t triangle;
    bool is_held, shows_paint;
    double threshold;
    const patch *even_patch; /* its own, if that is a plane and the triangle has one tone */
    double paint;            /* of such a triangle */
} pending_line;

typedef struct hatcher {
    pending_line *pending; /* by line number, modulo PENDING_LINES */
    const hatch_plan *plan;
    const draw_model *model;
    cast_scratch eye_scratch, light_scratch;
    segment3_array parts, kept; /* of the line in hand, before a test and after it */
    lit_face face;              /* the last that was needed */
    polygon_clipper in_picture;
    segment2_array *found;
} hatcher;

static burin_status keep_visible(hatcher *tool, const pending_line *held) {
    tool->kept.count = 0;
    for (size_t i = 0; i < tool->parts.count; i++)
        TRY(find_visible_parts(&tool->eye_scratch, tool->parts.items[i],
                               model_normal(tool->model, held->triangle), &tool->kept));
    return BURIN_OK;
}

static burin_status keep_dark(hatcher *tool, const pending_line *held) {
    if (tool->parts.count > 0 && (!tool->face.model || tool->face.triangle != held->triangle))
        tool->face = light_face(tool->model, held->triangle);
    paint_scale paint = held->shows_paint ? tool->plan->paint : (paint_scale){tool->model, 0};
    tool->kept.count = 0;
    for (size_t i = 0; i < tool->parts.count; i++)
        TRY(find_painted_dark_parts(&tool->light_scratch, &paint, &tool->face, tool->parts.items[i],
                                    (darkness){held->threshold, true}, &tool->kept));
    return BURIN_OK;
}

/* The test that leaves less goes first. Most lines are hidden, but of those that pass the depth
 * buffer, most are seen and many are light. */
static burin_status hatch_line(hatcher *tool, const pending_line *held) {
    const draw_model *model = tool->model;
    const depth_buffer *depths = tool->plan->depths;
    segment3 line = held->line;
    if (!held->is_held || (depths && (depth_buffer_hides(depths, line) ||
                                      !frustum_clip_segment(&model->seen, &line))))
        return BURIN_OK;
    tool->parts.count = 0;
    TRY(ARRAY_PUSH(model->context, &tool->parts, line));
    TRY(depths ? keep_dark(tool, held) : keep_visible(tool, held));
    segment3_array spare = tool->parts;
    tool->parts = tool->kept;
    tool->kept = spare;
    TRY(depths ? keep_visible(tool, held) : keep_dark(tool, held));
    segment2 style = {.object = model_path_object(model, held->triangle),
                      .layer = BURIN_LAYER_HATCH};
    return add_projected(model->context, &model->seen, &tool->kept, style, tool->found);
}

/* Over a plane of one tone a line can be shaded in one piece, however long it is. */
static bool runs_evenly(const draw_model *model, const pending_line *held,
                        const pending_line *added, segment3 both) {
    if (!held->even_patch || held->even_patch != added->even_patch || held->paint != added->paint ||
        held->shows_paint != added->shows_paint ||
        model_object(model, held->triangle) != model_object(model, added->triangle))
        return false;
    double bend =
        vec3_distance(model_normal(model, held->triangle), model_normal(model, added->triangle));
    return bend * vec3_distance(both.a, both.b) <
           model->tolerance *
               lesser(model_pixel_size(model, both.a), model_pixel_size(model, both.b));
}

static bool extend(const draw_model *model, pending_line *held, const pending_line *added) {
    for (int ends = 0; held->is_held && ends < 4; ends++) {
        segment3 ours = ends & 1 ? (segment3){held->line.b, held->line.a} : held->line;
        segment3 theirs = ends & 2 ? (segment3){added->line.b, added->line.a} : added->line;
        segment3 both = {ours.a, theirs.b};
        if (vec3_equal(ours.b, theirs.a) &&
            (runs_evenly(model, held, added, both) ||
             hatches_as_one(model, held->triangle, added->triangle, both))) {
            held->line = both;
            return true;
        }
    }
    return false;
}

/* A line waits only if the next face could continue it. */
static burin_status add_line(hatcher *tool, double level, const pending_line *added) {
    if (!added->even_patch &&
        !hatches_as_one(tool->model, added->triangle, added->triangle, added->line))
        return hatch_line(tool, added);
    pending_line *held =
        &tool->pending[(size_t)(level - PENDING_LINES * floor(level / PENDING_LINES))];
    if (extend(tool->model, held, added))
        return BURIN_OK;
    TRY(hatch_line(tool, held));
    *held = *added;
    return BURIN_OK;
}

static interval levels_over(plane slicing, const vec3 *corners, size_t count) {
    interval levels = {INFINITY, -INFINITY};
    for (size_t k = 0; k < count; k++) {
        double level = plane_at(slicing, corners[k]);
        levels = (interval){lesser(levels.from, level), greater(levels.to, level)};
    }
    return levels;
}

/* A close view shows a tiny share of a large triangle. */
static burin_status clip_to_picture(hatcher *tool, const vec3 corners[3]) {
    const draw_model *model = tool->model;
    vec3_array *kept = &tool->in_picture.corners;
    TRY(ARRAY_RESERVE(model->context, kept, 3));
    memcpy(kept->items, corners, 3 * sizeof *corners);
    kept->count = 3;
    return frustum_clip_polygon(model->context, &model->seen, &tool->in_picture);
}

/* Where the surface turns away, or recedes, its lines crowd together in the picture. Every second
 * one is then left out, as often as it takes. */
static double line_stride(const hatch_plan *plan, uint32_t triangle, plane slicing, vec3 point) {
    const draw_model *model = plan->model;
    const double closest_share = 0.5, most = 1 << 20;
    vec3 normal = model_normal(model, triangle);
    vec3 toward = vec3_unit(viewpoint_toward(model->seen.origin, point));
    double crowding = vec3_length(vec3_cross(vec3_cross(slicing.normal, normal), toward)) *
                      model_pixel_size(model, point) * plan->spacing /
                      fabs(vec3_dot(normal, toward));
    double stride = 1;
    while (stride < closest_share * crowding && stride < most)
        stride *= 2;
    return stride;
}

/* The levels of a plane at which to cut a triangle: the multiples of `stride` in a range. */
typedef struct slices {
    const vec3 *corners;
    plane slicing;
    interval levels;
    double stride;
} slices;

static pending_line start_line(const hatch_plan *plan, uint32_t triangle, const patch *own) {
    const draw_model *model = plan->model;
    const surface *shape = shaded_surface(model, triangle);
    pending_line line = {.triangle = triangle, .is_held = true};
    if (shape && shape->kind == BURIN_SURFACE_PLANE && !model->light.is_point &&
        !face_color_varies(model, triangle)) {
        line.even_patch = own;
        line.paint =
            paint_darkness(&plan->paint, triangle, mesh_corner_point(model->mesh, 3 * triangle));
    }
    return line;
}

/* The lines are counted first, since past 2^53 adding a stride no longer moves a level. */
static burin_status slice_triangle(hatcher *tool, uint32_t triangle, const patch *own,
                                   slices wanted) {
    const draw_model *model = tool->model;
    double first = wanted.stride * ceil(wanted.levels.from / wanted.stride);
    double strides = (wanted.levels.to - first) / wanted.stride;
    if (!(strides < MOST_LINES_ON_A_FACE))
        return FAIL(model->context, BURIN_ERROR_ARGUMENT,
                    "the hatching is too fine for this view: a face would take over %d lines",
                    MOST_LINES_ON_A_FACE);
    pending_line added = start_line(tool->plan, triangle, own);
    for (int i = 0; i <= strides + 1 && first + i * wanted.stride <= wanted.levels.to; i++) {
        double level = first + i * wanted.stride, heights[3];
        if (i % LINES_TO_A_POLL == LINES_TO_A_POLL - 1)
            TRY(context_poll(model->context));
        for (int k = 0; k < 3; k++)
            heights[k] = plane_at(wanted.slicing, wanted.corners[k]) - level;
        added.threshold = own->is_flat ? EDGE_OF_SHADE : tone_threshold(level);
        added.shows_paint =
            !own->is_flat || floor(level / (2 * wanted.stride)) * 2 * wanted.stride == level;
        if (triangle_level_line(wanted.corners, heights, &added.line))
            TRY(add_line(tool, level, &added));
    }
    return BURIN_OK;
}

static burin_status hatch_triangle(hatcher *tool, uint32_t triangle, const patch *own) {
    const draw_model *model = tool->model;
    plane slicing = patch_slicing(own, model_normal(model, triangle));
    vec3 corners[3];
    model_corners(model, triangle, corners);
    interval levels = levels_over(slicing, corners, 3);
    if (!(ceil(levels.from) <= levels.to))
        return BURIN_OK;
    TRY(clip_to_picture(tool, corners));
    const vec3_array *seen = &tool->in_picture.corners;
    levels = levels_over(slicing, seen->items, seen->count);
    if (!(ceil(levels.from) <= levels.to))
        return BURIN_OK;
    double stride = line_stride(tool->plan, triangle, slicing,
                                vec3_mix(seen->items[0], seen->items[seen->count / 2], 0.5));
    return slice_triangle(tool, triangle, own, (slices){corners, slicing, levels, stride});
}

static bool is_sliced(const hatch_plan *plan, uint32_t triangle) {
    return model_has_triangle(plan->model, triangle) &&
           !(plan->leaves_sampled && is_sampled(plan->model, triangle));
}

static bool has_caps(const burin_scene *scene) {
    for (size_t i = 0; i < scene->instances.count; i++)
        if (scene->instances.items[i].is_cap)
            return true;
    return false;
}

static bool has_sliced_faces(const hatch_plan *plan) {
    if (plan->leaves_sampled && plan->model->surfaces->surface_count == 0 &&
        !has_caps(plan->model->scene))
        return false;
    for (uint32_t t = 0; t < plan->model->mesh->triangle_count; t++)
        if (is_sliced(plan, t))
            return true;
    return false;
}

static burin_status hatch_chunk(void *argument, chunk part, void *found) {
    const surface_job *job = argument;
    hatcher tool = {.plan = job->plan,
                    .model = job->model,
                    .eye_scratch = {.model = job->model, .map = &job->from_eye},
                    .light_scratch = {.model = job->model, .map = &job->from_light},
                    .found = found};
    burin_status status = ALLOCATE_ZEROED(job->model->context, tool.pending, PENDING_LINES);
    for (uint32_t t = (uint32_t)part.begin; t < part.end && status == BURIN_OK; t++)
        if (is_sliced(job->plan, t))
            status = hatch_triangle(&tool, t, &job->surface.patches[job->surface.numbers[t]]);
    for (size_t i = 0; i < PENDING_LINES && status == BURIN_OK; i++)
        status = hatch_line(&tool, &tool.pending[i]);
    memory_free(tool.pending);
    cast_scratch_clear(&tool.eye_scratch);
    cast_scratch_clear(&tool.light_scratch);
    ARRAY_FREE(&tool.parts);
    ARRAY_FREE(&tool.kept);
    polygon_clipper_clear(&tool.in_picture);
    return status;
}

static burin_status hatch_patches(surface_job *job, segment2_array *lines, burin_drawing *drawing) {
    const draw_model *model = job->model;
    TRY(find_patches(model, job->plan->spacing, &job->surface));
    /* After a depth buffer, the maps would cost more than the casts that they spare. */
    if (!job->plan->depths) {
        TRY(visibility_map_make(model, visibility_grid_of_eye(model), &job->from_eye));
        TRY(visibility_map_make(model, visibility_grid_of_light(model), &job->from_light));
    }
    size_t count = model->mesh->triangle_count;
    TRY(COLLECT(model->context, count, grain_to_share(count, LEAST_GRAIN, GRAIN), hatch_chunk, job,
                lines));
    TRY(remove_doubled_lines(model, lines));
    stroke_limits limits = line_limits(model);
    limits.shortest =
        model->options.exact ? shortest_hatch(model) : shortest_share * job->plan->spacing;
    return join_strokes(model->context, lines, limits, drawing->layers);
}

burin_status hatch_surface(const hatch_plan *plan, burin_drawing *drawing) {
    if (!has_sliced_faces(plan))
        return BURIN_OK;
    surface_job job = {.plan = plan, .model = plan->model};
    segment2_array lines = {0};
    burin_status status = hatch_patches(&job, &lines, drawing);
    ARRAY_FREE(&lines);
    memory_free(job.from_eye.cells);
    memory_free(job.from_light.cells);
    memory_free(job.surface.numbers);
    memory_free(job.surface.patches);
    return status;
}
