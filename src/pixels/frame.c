#include "pixels/frame.h"

#include "base/context.h"
#include "pixels/actors.h"
#include "pixels/painter.h"
#include "scene/scene.h"

/* In stage units. From farther than this, one lens sees the whole scene. */
static const double LAMP_CLEARANCE = 2;
/* A light has no near plane; this only keeps a division finite. */
static const double LAMP_NEAR = 1e-12;
/* The faces of the cube overlap a little, so that no point falls between them. */
static const float CUBE_REACH = 1.01F, FULL_REACH = 1e6F;

/* In pixels, along the longest edge of a cluster. Most of its triangles are far smaller. */
static const double UNSEEN_FACET = 3;

/* A function of the offset from the eye, as one of stage coordinates. */
static plane on_stage(const frame *shot, plane from_eye) {
    return (plane){vec3_scale(from_eye.normal, shot->unit),
                   plane_at(from_eye, vec3_sub(shot->anchor, shot->seen.eye))};
}

static void set_eye(frame *shot) {
    const view *seen = &shot->seen;
    vec3 eye = frame_to_stage(shot, seen->eye);
    if (seen->origin.is_point) {
        shot->eye =
            lens_perspective(plane_through(eye, seen->x.normal), plane_through(eye, seen->y.normal),
                             plane_through(eye, seen->forward), seen->near / shot->unit);
    } else {
        shot->eye = lens_parallel(on_stage(shot, seen->x), on_stage(shot, seen->y), seen->forward);
        eye = vec3_step(eye, seen->forward, -vec3_dot(eye, seen->forward));
    }
    shot->taper = (float)shot->eye.taper;
    shot->samples_per_unit = (float)vec3_length(shot->eye.x.normal);
    double breadth = hypot(seen->width * seen->pitch.x, seen->height * seen->pitch.y) / 2;
    breadth *= seen->origin.is_point ? vec3_length(eye) : 1 / shot->unit;
    shot->scale_of_error += (float)lesser(vec3_length(eye) + breadth, 1);
}

/* The eye's rays run along the lens's x. A jump in depth within a tile then stretches its box in
 * the light's view one way, not two. */
static lens lens_along(const frame *shot, viewpoint source, vec3 forward) {
    vec3 y = vec3_cross(forward, shot->seen.forward);
    y = vec3_unit(vec3_length(y) > 0.01 ? y : vec3_cross(forward, shot->seen.right));
    vec3 x = vec3_cross(y, forward), at = source.position;
    if (!source.is_point)
        return lens_parallel((plane){x, 0}, (plane){y, 0}, forward);
    return lens_perspective(plane_through(at, x), plane_through(at, y), plane_through(at, forward),
                            LAMP_NEAR);
}

static lens cube_face(vec3 at, int face) {
    const vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    return lens_perspective(
        plane_through(at, axes[(face + 1) % 3]), plane_through(at, axes[(face + 2) % 3]),
        plane_through(at, vec3_scale(axes[face % 3], face < 3 ? 1 : -1)), LAMP_NEAR);
}

static void set_light(frame *shot, viewpoint source) {
    source = frame_viewpoint(shot, source);
    lamp *light = &shot->light;
    if (source.is_point && vec3_length(source.position) < LAMP_CLEARANCE) {
        *light = (lamp){.source = source, .lens_count = CUBE_FACES, .reach = CUBE_REACH};
        for (int face = 0; face < CUBE_FACES; face++)
            light->lenses[face] = cube_face(source.position, face);
    } else {
        *light = (lamp){.source = source, .lens_count = 1, .reach = FULL_REACH};
        light->lenses[0] = lens_along(shot, source, vec3_unit(vec3_scale(source.position, -1)));
    }
}

static burin_transform turn_to_face(const view *seen) {
    const vec3 x = seen->right, y = seen->up, z = vec3_scale(seen->forward, -1);
    return (burin_transform){{{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}}};
}

static viewpoint in_studio(const frame *shot, viewpoint source) {
    source.position =
        transform_point(&shot->rig.from_stage, frame_viewpoint(shot, source).position);
    return source;
}

static void set_ground(frame *shot, viewpoint light) {
    vec3 corners[4], up = scene_up_axis(shot->scene);
    ground *floor = &shot->floor;
    floor->is_shown = ground_rectangle(shot->scene, &shot->seen, light, corners);
    if (!floor->is_shown)
        return;
    floor->level = plane_through(frame_to_stage(shot, corners[0]), up);
    floor->extent = floor->in_sight = box_empty();
    for (int i = 0; i < 4; i++) {
        vec3 corner = frame_to_stage(shot, corners[i]);
        floor->extent = box_union(floor->extent, (box){vec3_sub(corner, up), vec3_add(corner, up)});
        vec2 place = view_project(&shot->seen, corners[i]);
        box in_sight = {{place.x, place.y, 0}, {place.x, place.y, 0}};
        if (view_depth(&shot->seen, corners[i]) <= shot->seen.near)
            in_sight = (box){{0, 0, 0}, {shot->seen.width, shot->seen.height, 0}};
        floor->in_sight = box_union(floor->in_sight, in_sight);
    }
}

static const paint *find_sole_paint(const frame *shot) {
    const paint *sole = NULL;
    for (size_t i = 0; i < shot->actors.count; i++) {
        const model *shape = shot->actors.items[i].shape;
        const paint *own = frame_paint(shot, model_paint(shape, 0));
        if (shape->has_many_paints || (sole && own != sole))
            return NULL;
        sole = own;
    }
    return sole;
}

burin_status frame_set(burin_context *context, frame *shot, const burin_scene *scene,
                       const view *seen, viewpoint light, const burin_render_options *options) {
    shot->scene = scene;
    shot->seen = *seen;
    shot->options = *options;
    shot->default_paint = paint_from_color(options->color);
    shot->rig.from_stage = turn_to_face(seen);
    TRY(actors_place(context, shot));
    shot->sole_paint = find_sole_paint(shot);
    set_eye(shot);
    set_light(shot, light);
    shot->rig.viewer = in_studio(shot, seen->origin);
    shot->rig.key = in_studio(shot, light);
    shot->rig.halfway = vec3_unit(vec3_add(shot->rig.key.position, (vec3){0, 0, 1}));
    set_ground(shot, light);
    return painter_order(context, shot);
}

/* Whether most triangles are too small in the picture to show as facets. */
static bool is_mostly_fine(const frame *shot, const actor *player) {
    const box bounds = shot->scene->instances.items[player->object].bounds;
    double least_w = INFINITY;
    for (int corner = 0; corner < 8; corner++)
        least_w = lesser(least_w,
                         plane_at(shot->eye.w, frame_to_stage(shot, box_corner(bounds, corner))));
    const double scale = greater(vec3_length(plane_before(shot->eye.x, &player->to_stage).normal),
                                 vec3_length(plane_before(shot->eye.y, &player->to_stage).normal));
    return player->shape->usual_edge * scale < UNSEEN_FACET * least_w;
}

burin_status frame_add_normals(burin_context *context, frame *shot) {
    for (size_t i = 0; i < shot->actors.count; i++) {
        actor *player = &shot->actors.items[i];
        if (player->normals)
            continue;
        const model *shape = player->shape;
        player->flat_edge =
            !shape->mesh->normals && is_mostly_fine(shot, player) ? shape->usual_edge : -1;
        TRY(smoothing_get(context, shape, shot->options.crease, player->flat_edge,
                          &player->normals));
    }
    return BURIN_OK;
}

/* The other methods may show a point that lies behind a face. */
burin_status frame_add_enclosures(burin_context *context, frame *shot) {
    for (size_t i = 0; i < shot->actors.count; i++) {
        actor *player = &shot->actors.items[i];
        if (!player->enclosed && player->shape->cluster_count > 1 &&
            shot->options.method == BURIN_METHOD_ZBUFFER)
            TRY(enclosure_get(context, player->shape, &player->enclosed));
    }
    return BURIN_OK;
}

void frame_clear(frame *shot) {
    ARRAY_FREE(&shot->actors);
    ARRAY_FREE(&shot->tree.nodes);
    ARRAY_FREE(&shot->places);
}
