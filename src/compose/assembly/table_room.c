#include "compose/assembly/table_room.h"

#include "base/context.h"
#include "scene/scene.h"
#include "scene/views/view.h"

enum { CORNERS = 4, ALIGNMENTS = 9, ZOOM_STEPS = 120 };

static const double ZOOM_STEP = 0.98;
/* What a model off the centre, or a table out of the bottom right corner, costs in size. */
static const double OFF_CENTRE_COST = 0.06, CORNER_COSTS[CORNERS] = {0, 0.03, 0.02, 0.08};

typedef struct room_finder {
    const room_request *wanted;
    vec2 picture;
    page_box *objects, model;
    size_t count;
} room_finder;

/* A place p goes to offset + zoom * p. */
typedef struct arrangement {
    page_box table;
    vec2 offset;
    double zoom, merit;
} arrangement;

static page_box bounds_in_picture(const view *seen, const burin_object *object) {
    page_box bounds = page_box_empty();
    for (uint32_t i = 0; i < object->mesh->point_count; i++) {
        vec3 point = transform_point(&object->transform, object->mesh->points[i]);
        if (view_depth(seen, point) > seen->near)
            bounds = page_box_with(bounds, view_project(seen, point));
    }
    return bounds;
}

static void measure_objects(room_finder *job, const burin_scene *scene, const view *seen) {
    double speck_size = scene_speck_size(scene);
    job->model = page_box_empty();
    if (job->wanted->turns) {
        job->model = job->objects[job->count++] = (page_box){{0, 0}, job->picture};
        return;
    }
    for (size_t i = 0; i < scene->instances.count; i++) {
        page_box bounds = instance_is_seen(&scene->instances.items[i], speck_size)
                              ? bounds_in_picture(seen, &scene->instances.items[i].object)
                              : page_box_empty();
        if (bounds.low.x > bounds.high.x)
            continue;
        job->objects[job->count++] = bounds;
        job->model = page_box_with(page_box_with(job->model, bounds.low), bounds.high);
    }
    if (job->wanted->has_shadow)
        job->model = (page_box){{0, 0}, job->picture};
}

/* Bit 0 of `corner` puts it at the left, and bit 1 at the top. */
static page_box table_in_corner(const room_finder *job, int corner) {
    vec2 margin = {job->wanted->margin, job->wanted->margin};
    vec2 last = vec2_sub(vec2_sub(job->picture, margin), job->wanted->table);
    vec2 low = {corner & 1 ? margin.x : last.x, corner & 2 ? margin.y : last.y};
    return (page_box){low, vec2_add(low, job->wanted->table)};
}

static bool is_table_clear(const room_finder *job, const arrangement *tried, double clearance) {
    page_box grown =
        page_box_moved(page_box_grown(tried->table, clearance), vec2_scale(tried->offset, -1));
    grown =
        (page_box){vec2_scale(grown.low, 1 / tried->zoom), vec2_scale(grown.high, 1 / tried->zoom)};
    for (size_t i = 0; i < job->count; i++)
        if (page_boxes_overlap(grown, job->objects[i]))
            return false;
    return true;
}

/* Alignments count across and then down, in a grid of three by three. */
static vec2 aligned_offset(const room_finder *job, double zoom, int alignment) {
    vec2 spare = vec2_step(job->picture, page_box_size(job->model), -zoom), low;
    vec2 edge = {lesser(job->wanted->clearance, spare.x / 2),
                 lesser(job->wanted->clearance, spare.y / 2)};
    int column = alignment % 3, row = alignment / 3;
    low.x = mix(edge.x, spare.x - edge.x, column / 2.0);
    low.y = mix(edge.y, spare.y - edge.y, row / 2.0);
    return vec2_step(low, job->model.low, -zoom);
}

static void try_zoom(const room_finder *job, double zoom, double clearance, arrangement *best) {
    const int centred = ALIGNMENTS / 2;
    for (int corner = 0; corner < CORNERS; corner++)
        for (int alignment = 0; alignment < ALIGNMENTS; alignment++) {
            double cost = OFF_CENTRE_COST * ((alignment % 3 != 1) + (alignment / 3 != 1));
            arrangement tried = {table_in_corner(job, corner),
                                 {0, 0},
                                 zoom,
                                 zoom * (1 - cost - CORNER_COSTS[corner])};
            if (job->wanted->may_shift)
                tried.offset = aligned_offset(job, zoom, alignment);
            if ((job->wanted->may_shift || alignment == centred) && tried.merit > best->merit &&
                is_table_clear(job, &tried, clearance))
                *best = tried;
        }
}

static arrangement arrange(const room_finder *job) {
    arrangement best = {table_in_corner(job, 0), .zoom = 1};
    double clearance = job->wanted->clearance;
    vec2 size = page_box_size(job->model);
    if (job->count == 0)
        return (arrangement){best.table, .zoom = 1, .merit = 1};
    double zoom = lesser(lesser((job->picture.x - 2 * clearance) / size.x,
                                (job->picture.y - 2 * clearance) / size.y),
                         1);
    for (int step = 0; job->wanted->may_zoom && step < ZOOM_STEPS && zoom > best.merit; step++) {
        try_zoom(job, zoom, clearance, &best);
        zoom *= ZOOM_STEP;
    }
    if (best.merit == 0)
        try_zoom(job, 1, clearance, &best);
    if (best.merit == 0)
        try_zoom(job, 1, 0, &best);
    return best;
}

static void move_camera(const arrangement *chosen, vec2 picture, burin_camera *camera) {
    vec2 target = vec2_step(camera->shift, picture, 0.5);
    camera->shift = vec2_step(vec2_step(chosen->offset, target, chosen->zoom), picture, -0.5);
    if (camera->projection == BURIN_PARALLEL)
        camera->ortho_height /= chosen->zoom;
    else if (chosen->zoom != 1)
        camera->fov = 2 * vec2_angle((vec2){chosen->zoom, tangent_of(camera->fov / 2)});
}

burin_status make_table_room(burin_context *context, const burin_scene *scene,
                             const room_request *wanted, burin_camera *camera, page_box *table,
                             bool *is_clear) {
    view seen;
    TRY(view_from_camera(context, camera, scene, &seen));
    room_finder job = {.wanted = wanted, .picture = view_size(&seen)};
    TRY(ALLOCATE(context, job.objects, scene->instances.count + 1));
    measure_objects(&job, scene, &seen);
    arrangement chosen = arrange(&job);
    memory_free(job.objects);
    if (wanted->may_shift)
        move_camera(&chosen, job.picture, camera);
    *table = chosen.table;
    *is_clear = chosen.merit > 0;
    return BURIN_OK;
}
