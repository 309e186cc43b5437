/* Four views in two columns and two rows. The front view fixes one column and one row, the top and
 * side views share those, and the isometric takes the corner that is left. */
#include "base/context.h"
#include "base/options.h"
#include "compose/paper/sheet_border.h"
#include "drawing/arcs/arcs.h"
#include "scene/scene.h"
#include "scene/views/view.h"

/* As shares of the room: the least gap around a view, and the least that the isometric gets. */
static const double LEAST_GAP = 0.04, LEAST_CORNER = 0.28;
static const vec2 SMALLEST_ROOM = {80 / DRAWING_UNIT, 50 / DRAWING_UNIT};

static const burin_sheet sheet_defaults = {.size = sizeof sheet_defaults};
DEFINE_DEFAULTS(burin_sheet, sheet_defaults)

typedef struct sheet_job {
    burin_context *context;
    const burin_scene *scene;
    const burin_light *light;
    burin_draw_options options;
    burin_paper paper;
    burin_sheet sheet;
    double width, height, depth; /* of the model, as seen from the front */
    vec2 room;                   /* for the views and their gaps */
    double scale;                /* picture units to one model unit */
    burin_drawing *drawing;
    uint32_t regions;
} sheet_job;

typedef struct sheet_view {
    burin_view view;
    vec2 centre, extent; /* picture units */
} sheet_view;

static double largest_along(double room, double front, double depth) {
    double free_room = room * (1 - 3 * LEAST_GAP);
    return lesser(free_room / (front + depth), (free_room - room * LEAST_CORNER) / front);
}

static burin_status choose_scale(sheet_job *job) {
    box bounds = scene_bounds(job->scene);
    if (!(box_diagonal(bounds) > 0))
        return FAIL(job->context, BURIN_ERROR_ARGUMENT, "the scene has nothing to frame");
    vec3 extent = vec3_sub(bounds.high, bounds.low);
    job->width = extent.x;
    job->height = job->scene->up == BURIN_UP_Y ? extent.y : extent.z;
    job->depth = job->scene->up == BURIN_UP_Y ? extent.z : extent.y;
    double largest = lesser(largest_along(job->room.x, job->width, job->depth),
                            largest_along(job->room.y, job->height, job->depth)) /
                     full_size_scale(job->scene);
    TRY(paper_check_scale(job->context, &job->paper, largest));
    if (job->paper.scale == 0)
        job->paper.scale = standard_scale(largest);
    job->scale = job->paper.scale * full_size_scale(job->scene);
    return BURIN_OK;
}

/* The three true views look at the centre of the model's box, which is what aligns them. */
static burin_status aim_view(const sheet_job *job, sheet_view part, const burin_light *light,
                             burin_camera *camera) {
    burin_framing framing = burin_framing_defaults();
    framing.view = part.view;
    framing.width = (int)ceil(part.extent.x) + 2 * VIEW_PADDING;
    framing.height = (int)ceil(part.extent.y) + 2 * VIEW_PADDING;
    framing.margin = VIEW_PADDING / (lesser(framing.width, framing.height) + 1);
    framing.light = light;
    TRY(burin_camera_frame(job->context, job->scene, &framing, camera));
    double true_height = camera->height / job->scale;
    if (part.view == BURIN_VIEW_ISO_FRONT_RIGHT) {
        camera->ortho_height = greater(camera->ortho_height, true_height);
        return BURIN_OK;
    }
    vec3 centre = box_centre(scene_bounds(job->scene));
    camera->ortho_height = true_height;
    camera->eye = vec3_add(centre, vec3_sub(camera->eye, camera->target));
    camera->target = centre;
    return BURIN_OK;
}

/* Its lines are of the sheet's last view. */
static burin_status copy_layer(sheet_job *job, const drawing_layer *from, drawing_layer *to) {
    to->pen = from->pen;
    for (size_t i = 0; i < from->paths.count; i++) {
        burin_path path = from->paths.items[i];
        job->regions += i == 0 || path.region != from->paths.items[i - 1].region;
        path.region = job->regions;
        TRY(layer_add_path(job->context, to, path));
        for (size_t j = 0; j + 1 < path.count && from->sources.count > 0; j++) {
            line_source source = layer_source(from, &path, j);
            source.view = (uint16_t)(job->drawing->views.count - 1);
            TRY(layer_set_source(job->context, to, j, source));
        }
    }
    return annotations_add_all(job->context, &to->notes, &from->notes);
}

static burin_status copy_view(sheet_job *job, burin_drawing *drawn, vec2 centre) {
    drawing_move(drawn, vec2_step(centre, drawn->size, -0.5));
    TRY(ARRAY_PUSH(job->context, &job->drawing->views, drawn->views.items[0]));
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        TRY(copy_layer(job, &drawn->layers[layer], &job->drawing->layers[layer]));
    return arcs_add_chords(job->context, &job->drawing->arcs, &drawn->arcs);
}

static burin_status light_view(const sheet_job *job, const burin_camera *camera,
                               burin_light *light) {
    vec3 way = job->sheet.light_in_view;
    view seen;
    TRY(view_from_camera(job->context, camera, job->scene, &seen));
    burin_light_from_camera(camera, light);
    if (vec3_length(way) != 0)
        light->position = vec3_step(vec3_step(vec3_scale(seen.right, way.x), seen.up, way.y),
                                    seen.forward, -way.z);
    light->position = vec3_turn(light->position, scene_up_axis(job->scene), job->sheet.light_orbit);
    return BURIN_OK;
}

static burin_status add_view(sheet_job *job, sheet_view part) {
    burin_camera camera = burin_camera_defaults();
    burin_draw_options options = job->options;
    burin_drawing *drawn;
    options.hidden = options.hidden && part.view != BURIN_VIEW_ISO_FRONT_RIGHT;
    burin_light own = burin_light_defaults();
    const burin_light *light = job->light;
    TRY(aim_view(job, part, light, &camera));
    if (!light && (vec3_length(job->sheet.light_in_view) != 0 || job->sheet.light_orbit != 0)) {
        TRY(light_view(job, &camera, &own));
        light = &own;
        TRY(aim_view(job, part, light, &camera)); /* to hold its shadow on the ground */
    }
    TRY(burin_draw(job->context, job->scene, &camera, light, &options, &drawn));
    burin_status status = copy_view(job, drawn, part.centre);
    burin_drawing_destroy(drawn);
    return status;
}

/* The room that the isometric of the model's box takes: at the sheet's scale, or less. */
static vec2 isometric_extent(const sheet_job *job, vec2 front) {
    double across = job->width + job->depth;
    vec2 extent = {across / sqrt(2), (2 * job->height + across) / sqrt(6)};
    vec2 corner = vec2_sub(vec2_scale(job->room, 1 - 3 * LEAST_GAP), front);
    return vec2_scale(extent, lesser(job->scale, lesser(corner.x / extent.x, corner.y / extent.y)));
}

static burin_status add_views(sheet_job *job) {
    bool first_angle = job->sheet.angle == BURIN_SHEET_FIRST_ANGLE;
    double depth = job->depth * job->scale;
    vec2 front = vec2_scale((vec2){job->width, job->height}, job->scale);
    vec2 isometric = isometric_extent(job, front);
    vec2 corner = {greater(depth, isometric.x), greater(depth, isometric.y)};
    vec2 gap = vec2_scale(vec2_sub(job->room, vec2_add(front, corner)), 1.0 / 3);
    vec2 near = vec2_step(gap, front, 0.5), far = vec2_step(vec2_sub(job->room, gap), corner, -0.5);
    if (!first_angle) {
        near.y = job->room.y - near.y;
        far.y = job->room.y - far.y;
    }
    const sheet_view views[] = {
        {BURIN_VIEW_FRONT, near, front},
        {BURIN_VIEW_TOP, {near.x, far.y}, {front.x, depth}},
        {first_angle ? BURIN_VIEW_LEFT : BURIN_VIEW_RIGHT, {far.x, near.y}, {depth, front.y}},
        {BURIN_VIEW_ISO_FRONT_RIGHT, far, corner}};
    for (size_t i = 0; i < COUNT_OF(views); i++)
        TRY(add_view(job, views[i]));
    return BURIN_OK;
}

static burin_status draw_sheet(sheet_job *job) {
    vec2 size = paper_room(&job->paper);
    if ((unsigned)job->sheet.angle > BURIN_SHEET_THIRD_ANGLE)
        return FAIL(job->context, BURIN_ERROR_ARGUMENT, "there is no sheet angle %d",
                    job->sheet.angle);
    if (size.x < SMALLEST_ROOM.x || size.y < SMALLEST_ROOM.y)
        return FAIL(job->context, BURIN_ERROR_ARGUMENT,
                    "a sheet needs %.0f x %.0f mm inside its margins",
                    SMALLEST_ROOM.x * DRAWING_UNIT, SMALLEST_ROOM.y * DRAWING_UNIT);
    job->room = (vec2){size.x, size.y - TITLE_HEIGHT};
    TRY(choose_scale(job));
    TRY(drawing_create(job->context, job->scene, size, &job->drawing));
    TRY(add_views(job));
    TRY(sheet_add_border(job->context, job->drawing, job->sheet.angle, job->paper.scale));
    TRY(drawing_find_arcs(job->context, job->drawing, 0));
    return burin_drawing_place(job->context, job->drawing, &job->paper);
}

burin_status burin_draw_sheet(burin_context *context, const burin_scene *scene,
                              const burin_paper *paper, const burin_sheet *sheet,
                              const burin_light *light, const burin_draw_options *options,
                              burin_drawing **drawing) {
    if (drawing)
        *drawing = NULL;
    REQUIRE(context, drawing);
    REQUIRE(context, scene);
    sheet_job job = {.context = context,
                     .scene = scene,
                     .light = light,
                     .options = burin_draw_defaults(),
                     .sheet = sheet_defaults};
    TRY(options_read(context, &job.sheet, sheet, "burin_sheet"));
    TRY(paper_read(context, paper, &job.paper));
    TRY(options_read(context, &job.options, options, "burin_draw_options"));
    burin_status status = draw_sheet(&job);
    if (status == BURIN_OK)
        *drawing = job.drawing;
    else
        burin_drawing_destroy(job.drawing);
    return status;
}
