#include "scene/parts/blocking.h"

#include "base/context.h"
#include "base/parallel.h"
#include "scene/parts/part_shape.h"
#include "scene/trees/tree.h"

/* One hit may come from the facets of a round pin, which stand out past those of its hole. */
enum { LEAST_HITS = 2, GRAIN = 8 };

/* A face that is nearer than this cosine to the way along it only slides. */
static const double SLIDING_COSINE = 0.15;
/* Of the smaller part's size: rays start this far under the surface, to meet a face that is on it.
 */
static const double START_DEPTH = 2e-3;

typedef struct ray_start {
    float offset[3], normal[3]; /* from the part's centroid; outward, or zero */
} ray_start;

typedef struct ray_target {
    const mesh_tree *tree; /* NULL if no ray can meet it */
    vec3 inverse[3];       /* rows that undo its transform, but for the move */
} ray_target;

static vec3 widened(const float values[3]) { return (vec3){values[0], values[1], values[2]}; }

static burin_status sample_parts(void *argument, chunk run) {
    const blocking_tester *tester = argument;
    for (size_t i = run.begin; i < run.end; i++) {
        const scene_part *one = &tester->parts[i];
        surface_sample samples[SAMPLE_COUNT];
        sample_surface(walk_of_part(tester->scene, one), one->bound.axes, samples);
        for (size_t j = 0; j < SAMPLE_COUNT; j++) {
            vec3 at = samples[j].area > 0 ? vec3_sub(samples[j].point, one->centroid) : (vec3){0};
            vec3 out = vec3_scale(samples[j].normal, one->winding);
            tester->starts[i * SAMPLE_COUNT + j] =
                (ray_start){{(float)at.x, (float)at.y, (float)at.z},
                            {(float)out.x, (float)out.y, (float)out.z}};
        }
    }
    return BURIN_OK;
}

static vec3 transform_column(const burin_transform *transform, int column) {
    return (vec3){transform->m[0][column], transform->m[1][column], transform->m[2][column]};
}

static burin_status prepare_target(burin_context *context, const burin_object *object,
                                   ray_target *target) {
    const burin_transform *placing = &object->transform;
    double determinant = transform_determinant(placing);
    if (!object->visible || object->mesh->triangle_count == 0 || !isnormal(determinant))
        return BURIN_OK;
    for (int k = 0; k < 3; k++)
        target->inverse[k] = vec3_scale(vec3_cross(transform_column(placing, (k + 1) % 3),
                                                   transform_column(placing, (k + 2) % 3)),
                                        1 / determinant);
    return mesh_get_tree(context, object->mesh, &target->tree);
}

burin_status blocking_prepare(burin_context *context, const burin_scene *scene,
                              const part_list *all, blocking_tester *tester) {
    *tester = (blocking_tester){.scene = scene, .parts = all->parts.items};
    TRY(ALLOCATE(context, tester->starts, all->parts.count * SAMPLE_COUNT));
    TRY(ALLOCATE_ZEROED(context, tester->targets, scene->instances.count));
    for (size_t i = 0; i < scene->instances.count; i++)
        TRY(prepare_target(context, &scene->instances.items[i].object, &tester->targets[i]));
    return parallel_for(context, all->parts.count, GRAIN, sample_parts, tester);
}

void blocking_free(blocking_tester *tester) {
    memory_free(tester->starts);
    memory_free(tester->targets);
}

static vec3 in_mesh(const ray_target *target, vec3 way) {
    return (vec3){vec3_dot(target->inverse[0], way), vec3_dot(target->inverse[1], way),
                  vec3_dot(target->inverse[2], way)};
}

/* Infinite for a miss, and below 0 for a ray that starts inside the part. */
static double distance_to(const blocking_tester *tester, const scene_part *one, vec3 origin,
                          vec3 way) {
    double nearest = INFINITY, sign = 1;
    for (uint32_t i = one->first_object; i < one->first_object + one->object_count; i++) {
        const burin_object *object = &tester->scene->instances.items[i].object;
        const ray_target *target = &tester->targets[i];
        if (!target->tree)
            continue;
        ray probe = {in_mesh(target, vec3_sub(origin, transform_column(&object->transform, 3))),
                     in_mesh(target, way), 0, nearest};
        uint32_t hit = tree_nearest_hit(target->tree, object->mesh, &probe);
        if (hit == BURIN_NONE)
            continue;
        nearest = probe.far;
        sign = -one->winding * vec3_dot(mesh_triangle_normal(object->mesh, hit), probe.direction);
    }
    return copysign(nearest, sign);
}

static bool may_meet(const envelope *bound, vec3 origin, vec3 way, double margin) {
    interval inside = {0, INFINITY};
    for (int k = 0; k < 3; k++)
        inside = interval_within(inside, vec3_dot(vec3_sub(origin, bound->centre), bound->axes[k]),
                                 vec3_dot(way, bound->axes[k]),
                                 (interval){-bound->halves[k] - margin, bound->halves[k] + margin});
    return inside.from <= inside.to;
}

static int count_hits(const blocking_tester *tester, uint32_t moving, vec3 way, uint32_t still,
                      bool *touches) {
    const scene_part *from = &tester->parts[moving], *to = &tester->parts[still];
    const ray_start *starts = tester->starts + (size_t)moving * SAMPLE_COUNT;
    double size = lesser(from->size, to->size), depth = START_DEPTH * size;
    int hits = 0;
    for (int i = 0; i < SAMPLE_COUNT && !(hits >= LEAST_HITS && *touches); i++) {
        vec3 normal = widened(starts[i].normal);
        double cosine = vec3_dot(normal, way);
        if (cosine < SLIDING_COSINE)
            continue;
        vec3 origin =
            vec3_step(vec3_add(from->centroid, widened(starts[i].offset)), normal, -depth);
        if (!may_meet(&to->bound, origin, way, depth))
            continue;
        double distance = distance_to(tester, to, origin, way);
        hits += distance > 0 && isfinite(distance);
        *touches |= distance < WIDEST_CLEARANCE * size;
    }
    return hits;
}

bool is_blocked(const blocking_tester *tester, uint32_t moving, vec3 way, uint32_t still,
                bool *touches) {
    int hits = count_hits(tester, moving, way, still, touches);
    if (hits < LEAST_HITS || !*touches)
        hits += count_hits(tester, still, vec3_scale(way, -1), moving, touches);
    return hits >= LEAST_HITS;
}
