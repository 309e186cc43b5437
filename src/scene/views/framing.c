/* Named views, and fitting the camera to the scene. Each side of the frame is a plane of known
 * direction, so the fit needs just how far the scene reaches along four directions. */
#include "base/context.h"
#include "base/options.h"
#include "base/parallel.h"
#include "scene/scene.h"
#include "scene/seen_points.h"
#include "scene/views/front.h"
#include "scene/views/resolution.h"

enum { LEFT, RIGHT, BOTTOM, TOP, NEAR, SIDES };
/* Of the model, of its shadow, and a bound on as much of both as the ground leaves in sight. */
enum { SHADOW = SIDES, UNBURIED = 2 * SIDES, REACHES = 3 * SIDES };
enum { TURN_STEPS = 48, MOST_PROBES = REACHES * (TURN_STEPS + 1), GRAIN = 1 << 12 };

static const burin_framing framing_defaults = {.size = sizeof framing_defaults,
                                               .width = 1024,
                                               .height = 768,
                                               .azimuth = 45,
                                               .elevation = 30,
                                               .fov = 30,
                                               .margin = 0.05};
DEFINE_DEFAULTS(burin_framing, framing_defaults)

typedef struct named_view {
    double azimuth, elevation, receding_scale;
} named_view;

/* The dimetric's asin(1 / sqrt 8) and asin(1 / 3) halve the scale of depth. */
static const named_view named_views[] = {
    [BURIN_VIEW_ISO_FRONT_RIGHT] = {45, ISOMETRIC_ELEVATION, 0},
    [BURIN_VIEW_ISO_FRONT_LEFT] = {-45, ISOMETRIC_ELEVATION, 0},
    [BURIN_VIEW_ISO_BACK_RIGHT] = {135, ISOMETRIC_ELEVATION, 0},
    [BURIN_VIEW_ISO_BACK_LEFT] = {-135, ISOMETRIC_ELEVATION, 0},
    [BURIN_VIEW_DIMETRIC] = {20.704811054635428, 19.471220634490691, 0},
    [BURIN_VIEW_CABINET] = {0, 0, 0.5},
    [BURIN_VIEW_CAVALIER] = {0, 0, 1},
    [BURIN_VIEW_FRONT] = {0, 0, 0},
    [BURIN_VIEW_BACK] = {180, 0, 0},
    [BURIN_VIEW_LEFT] = {-90, 0, 0},
    [BURIN_VIEW_RIGHT] = {90, 0, 0},
    [BURIN_VIEW_TOP] = {0, 90, 0},
    [BURIN_VIEW_BOTTOM] = {0, -90, 0}};

/* How far the scene reaches: the largest value of a function of the offset from its centre. */
typedef struct probe {
    plane measure;
    int side;
} probe;

typedef struct fitting {
    burin_framing framing;
    const burin_scene *scene;
    box bounds;
    double ground; /* its height */
    vec3 centre, right, above, forward, axis;
    vec2 shear; /* of an oblique view, or of the middle ray in two-point perspective */
    vec2 room;  /* half the picture inside its margin: in picture units, or as tangents */
    probe probes[MOST_PROBES];
    size_t probe_count;
    const burin_transform *transform; /* of the object being measured */
    point_set points;                 /* of the same */
    double (*reach)[REACHES];         /* by worker */
} fitting;

static burin_status check_framing(burin_context *context, const burin_framing *framing) {
    if ((unsigned)framing->view > BURIN_VIEW_ANGLES)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no view %d", framing->view);
    if (!isfinite(framing->azimuth) || !(fabs(framing->elevation) <= 90) ||
        !isfinite(framing->front_azimuth) || !(fabs(framing->front_elevation) <= 90))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the azimuth must be finite, and the elevation from -90 to 90 degrees");
    if (!(framing->margin >= 0 && framing->margin < 0.5))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the margin leaves no room for the model");
    if (!(framing->scale >= 0) || !isfinite(framing->scale + framing->orbit + framing->light_orbit))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a scale or an orbit must be finite, and a scale 0 or more");
    for (size_t i = 0; i < framing->more_light_count; i++)
        if (!framing->more_lights || !is_position(framing->more_lights[i]))
            return FAIL(context, BURIN_ERROR_ARGUMENT, "more_lights must be finite directions");
    return BURIN_OK;
}

static burin_status aim(burin_context *context, fitting *fit) {
    const double steepest_two_point = 75;
    const burin_framing *framing = &fit->framing;
    named_view angles = framing->view == BURIN_VIEW_ANGLES
                            ? (named_view){framing->azimuth, framing->elevation, 0}
                            : named_views[framing->view];
    bool perspective = framing->projection == BURIN_PERSPECTIVE;
    if (perspective && angles.receding_scale > 0)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "an oblique view cannot be in perspective");
    fit->shear = (vec2){angles.receding_scale * M_SQRT1_2, angles.receding_scale * M_SQRT1_2};
    if (perspective && framing->two_point) {
        if (fabs(angles.elevation) > steepest_two_point)
            return FAIL(context, BURIN_ERROR_ARGUMENT,
                        "two-point perspective needs an elevation within %g degrees of level",
                        steepest_two_point);
        fit->shear.y = tangent_of(angles.elevation);
        angles.elevation = 0;
    }
    view_axes front = front_axes(fit->scene, framing->front_azimuth, framing->front_elevation);
    view_axes axes = axes_turned(front, angles.azimuth, angles.elevation);
    fit->right = axes.right;
    fit->forward = axes.forward;
    fit->above = axes.up;
    fit->axis = fabs(angles.elevation) == 90 ? fit->above : front.up;
    return BURIN_OK;
}

static vec3 side_direction(const fitting *fit, int side) {
    if (side == NEAR)
        return vec3_scale(fit->forward, -1);
    bool upright = side >= BOTTOM;
    vec3 along = vec3_step(upright ? fit->above : fit->right, fit->forward,
                           upright ? fit->shear.y : fit->shear.x);
    double spread =
        fit->framing.projection == BURIN_PERSPECTIVE ? (upright ? fit->room.y : fit->room.x) : 0;
    return vec3_step(vec3_scale(along, side == LEFT || side == BOTTOM ? -1 : 1), fit->forward,
                     -spread);
}

/* How much further along `direction` a point's shadow lies, for each unit of its height. */
static double shadow_gain(vec3 up, vec3 direction, vec3 toward_light) {
    const double part_held = 2;
    double climb = vec3_dot(toward_light, up);
    if (!(climb > 0))
        return 0;
    vec3 level = vec3_step(toward_light, up, -climb);
    bool is_whole = vec3_length(level) <= LONGEST_SHADOW * climb;
    vec3 ray = vec3_step(up, level, is_whole ? 1 / climb : part_held / vec3_length(level));
    return -vec3_dot(direction, ray);
}

/* Of all the lights, when they are turned by `degrees`. A lamp's rays slant most at the corners of
 * the scene's box. */
static double greatest_gain(const fitting *fit, vec3 direction, viewpoint light, double degrees) {
    vec3 up = scene_up_axis(fit->scene);
    double gain = 0;
    for (int corner = 0; corner < (light.is_point ? 8 : 1); corner++) {
        vec3 toward = viewpoint_toward(light, box_corner(fit->bounds, corner));
        if (vec3_dot(toward, up) > 0)
            gain = greater(gain, shadow_gain(up, direction, vec3_turn(toward, fit->axis, degrees)));
    }
    for (size_t i = 0; i < fit->framing.more_light_count; i++)
        gain = greater(gain, shadow_gain(up, direction, fit->framing.more_lights[i]));
    return gain;
}

/* A point's shadow on the ground is an affine function of the point. For a point below the ground
 * it gives less than the point's own reach, and so does not count. */
static void add_shadow_probe(fitting *fit, vec3 direction, double gain, int side) {
    vec3 up = scene_up_axis(fit->scene);
    double floor_height = fit->ground - vec3_dot(fit->centre, up);
    plane measure = {vec3_step(direction, up, gain), -gain * floor_height};
    fit->probes[fit->probe_count++] = (probe){measure, side};
}

/* Any greater gain bounds what is above the ground too. That of a light overhead takes a buried
 * point up to the ground. */
static void add_ground_probes(fitting *fit, probe direct, double gain) {
    vec3 up = scene_up_axis(fit->scene), direction = direct.measure.normal;
    if (gain > 0)
        add_shadow_probe(fit, direction, gain, SHADOW + direct.side);
    if (fit->ground > vec3_dot(fit->bounds.low, up))
        add_shadow_probe(fit, direction, greater(gain, shadow_gain(up, direction, up)),
                         UNBURIED + direct.side);
}

static void place_probes(fitting *fit, viewpoint light) {
    const burin_framing *framing = &fit->framing;
    int steps = framing->orbit != 0 || framing->light_orbit != 0 ? TURN_STEPS : 0;
    vec3 ray =
        vec3_step(vec3_step(fit->forward, fit->right, -fit->shear.x), fit->above, -fit->shear.y);
    bool shows_ground = fit->scene->has_ground && vec3_dot(ray, scene_up_axis(fit->scene)) < 0;
    for (int step = 0; step <= steps; step++) {
        double share = (double)step / TURN_STEPS;
        double light_turn = share * clamp(framing->light_orbit, -360, 360);
        for (int side = 0; side < SIDES; side++) {
            vec3 direction = vec3_turn(side_direction(fit, side), fit->axis,
                                       share * clamp(framing->orbit, -360, 360));
            probe direct = {{direction, 0}, side};
            fit->probes[fit->probe_count++] = direct;
            if (shows_ground)
                add_ground_probes(fit, direct, greatest_gain(fit, direction, light, light_turn));
        }
    }
}

static burin_status measure_points(void *argument, chunk part) {
    enum { BATCH = 256 };
    const fitting *fit = argument;
    for (size_t first = part.begin; first < part.end; first += BATCH) {
        vec3 offsets[BATCH];
        size_t count = part.end - first < BATCH ? part.end - first : BATCH;
        for (size_t i = 0; i < count; i++)
            offsets[i] = vec3_sub(transform_point(fit->transform, fit->points.points[first + i]),
                                  fit->centre);
        for (const probe *p = fit->probes; p < fit->probes + fit->probe_count; p++) {
            double *reach = &fit->reach[part.worker][p->side], farthest = *reach;
            for (size_t i = 0; i < count; i++)
                farthest = greater(farthest, plane_at(p->measure, offsets[i]));
            if (farthest > *reach)
                *reach = farthest;
        }
    }
    return BURIN_OK;
}

static burin_status measure_objects(burin_context *context, fitting *fit) {
    double speck_size = scene_speck_size(fit->scene);
    for (size_t i = 0; i < fit->scene->instances.count; i++) {
        const scene_instance *placed = &fit->scene->instances.items[i];
        if (!instance_is_seen(placed, speck_size))
            continue;
        fit->transform = &placed->object.transform;
        fit->points = mesh_all_points(placed->object.mesh);
        if (speck_size > 0)
            TRY(mesh_get_seen_points(context, placed->object.mesh, &fit->points));
        TRY(parallel_for(context, fit->points.count, GRAIN, measure_points, fit));
    }
    return BURIN_OK;
}

static burin_status measure_reach(burin_context *context, fitting *fit, double reach[REACHES]) {
    size_t workers = worker_count(context);
    TRY(ALLOCATE(context, fit->reach, workers));
    for (size_t worker = 0; worker < workers; worker++)
        for (int side = 0; side < REACHES; side++)
            fit->reach[worker][side] = -INFINITY;
    burin_status status = measure_objects(context, fit);
    for (int side = 0; side < REACHES; side++) {
        reach[side] = -INFINITY;
        for (size_t worker = 0; worker < workers; worker++)
            reach[side] = greater(reach[side], fit->reach[worker][side]);
    }
    memory_free(fit->reach);
    return status;
}

/* Extends the model's reach to its shadow's. At a given scale, just the room that the model leaves
 * is shared out. */
static void reach_for_shadow(const fitting *fit, double reach[REACHES]) {
    bool is_fixed = fit->framing.projection == BURIN_PARALLEL && fit->framing.scale > 0;
    double *more = reach + SHADOW;
    for (int side = 0; side < SIDES; side++)
        more[side] = greater(more[side] - reach[side], 0);
    for (int side = LEFT; side < NEAR && is_fixed; side += 2) {
        double room = 2 * (side == LEFT ? fit->room.x : fit->room.y) / fit->framing.scale;
        double spare = greater(room - reach[side] - reach[side + 1], 0);
        double wanted = more[side] + more[side + 1], share = wanted > spare ? spare / wanted : 1;
        more[side] *= share;
        more[side + 1] *= share;
    }
    for (int side = 0; side < SIDES; side++)
        reach[side] += more[side];
}

static void leave_out_buried(double reach[REACHES]) {
    for (int side = 0; side < NEAR; side++)
        if (isfinite(reach[UNBURIED + side]))
            reach[side] = lesser(reach[side], reach[UNBURIED + side]);
}

/* An orbit turns about the target, which must then stay on the axis through the scene's centre. */
static vec3 middle_of_frame(const fitting *fit, double reach[SIDES]) {
    const double steepest_slide = 0.3;
    bool turning = fit->framing.orbit != 0;
    vec3 slide = turning ? fit->axis : fit->above;
    double rise = vec3_dot(slide, fit->above);
    if (turning)
        reach[LEFT] = reach[RIGHT] = greater(reach[LEFT], reach[RIGHT]);
    if (rise < steepest_slide)
        reach[BOTTOM] = reach[TOP] = greater(reach[BOTTOM], reach[TOP]);
    return vec3_step(vec3_step(fit->centre, fit->right, (reach[RIGHT] - reach[LEFT]) / 2), slide,
                     (reach[TOP] - reach[BOTTOM]) / 2 / rise);
}

static void place_camera(const fitting *fit, double reach[SIDES], burin_camera *camera) {
    double size = box_diagonal(fit->bounds) > 0 ? box_diagonal(fit->bounds) : 1;
    vec3 middle = middle_of_frame(fit, reach);
    double needed = greater((reach[LEFT] + reach[RIGHT]) / 2 / fit->room.x,
                            (reach[BOTTOM] + reach[TOP]) / 2 / fit->room.y);
    double distance = 2 * size;
    if (camera->projection == BURIN_PERSPECTIVE) {
        distance = greater(needed, reach[NEAR] + size / 100) +
                   vec3_dot(vec3_sub(middle, fit->centre), fit->forward);
        middle = vec3_step(middle, fit->above, fit->shear.y * distance);
        camera->shift.y = -fit->shear.y * camera->height / 2 / tangent_of(camera->fov / 2);
    } else {
        double pitch = needed > 1e-9 * size / fit->room.y ? needed : size / fit->room.y;
        camera->ortho_height =
            camera->height * (fit->framing.scale > 0 ? 1 / fit->framing.scale : pitch);
        camera->shear = fit->shear;
    }
    camera->target = middle;
    camera->eye = vec3_step(middle, fit->forward, -distance);
}

static burin_status fit_camera(burin_context *context, fitting *fit, burin_camera *camera) {
    const burin_framing *framing = &fit->framing;
    TRY(aim(context, fit));
    *camera = burin_camera_defaults();
    camera->width = framing->width;
    camera->height = framing->height;
    camera->projection = framing->projection;
    camera->fov = framing->fov;
    camera->eye = vec3_scale(fit->forward, -1);
    camera->up = fit->axis;
    TRY(burin_camera_check(context, camera));

    double margin = framing->margin * lesser(camera->width, camera->height);
    fit->room = (vec2){camera->width / 2.0 - margin, camera->height / 2.0 - margin};
    if (camera->projection == BURIN_PERSPECTIVE)
        fit->room = vec2_scale(fit->room, 2 * tangent_of(camera->fov / 2) / camera->height);

    viewpoint light;
    double reach[REACHES];
    TRY(viewpoint_from_light(context, framing->light, camera, &light));
    place_probes(fit, light);
    TRY(measure_reach(context, fit, reach));
    reach_for_shadow(fit, reach);
    leave_out_buried(reach);
    place_camera(fit, reach, camera);
    view seen;
    return blame_coordinates(context, fit->scene,
                             view_from_camera(context, camera, fit->scene, &seen));
}

burin_status burin_camera_frame(burin_context *context, const burin_scene *scene,
                                const burin_framing *framing, burin_camera *camera) {
    REQUIRE(context, scene);
    REQUIRE(context, camera);
    fitting fit = {.framing = framing_defaults, .scene = scene, .bounds = scene_bounds(scene)};
    burin_camera fitted = burin_camera_defaults();
    TRY(options_read(context, &fitted, camera, "burin_camera"));
    TRY(options_read(context, &fit.framing, framing, "burin_framing"));
    TRY(check_framing(context, &fit.framing));
    if (box_is_empty(fit.bounds))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the scene has nothing to frame");
    fit.centre = box_centre(fit.bounds);
    fit.ground = ground_height(scene);
    TRY(fit_camera(context, &fit, &fitted));
    options_write(camera, &fitted);
    return BURIN_OK;
}
