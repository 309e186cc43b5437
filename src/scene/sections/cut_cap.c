/* The cut faces as triangles. Each trapezoid takes in its neighbours' corners along its top and
 * bottom, since a corner in the middle of an edge would open pinholes in pixels. */
#include "base/context.h"
#include "scene/sections/cut_steps.h"

#include <stdlib.h>

/* How bright each shade of part is. */
static const double BRIGHTNESS[] = {1, 0.72, 0.86, 0.58, 0.46, 0.93, 0.79, 0.65};

typedef struct capper {
    burin_context *context;
    const scene_cut *cut;
    const planar_map *map;
    ARRAY(grid_point) points; /* distinct, by row and then x */
    index_array corners, shades;
    vec3 *positions;
} capper;

static int by_row(const void *first, const void *second) {
    const grid_point *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static burin_status gather_points(capper *job, const uint32_t *labels) {
    TRY(ARRAY_RESERVE(job->context, &job->points, 4 * job->map->count));
    grid_point *points = job->points.items;
    size_t count = 0;
    for (size_t i = 0; i < job->map->count; i++)
        if (labels[i] != BURIN_NONE) {
            planar_corners(job->map, i, points + count);
            count += 4;
        }
    qsort(points, count, sizeof *points, by_row);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || by_row(&points[i], &points[job->points.count - 1]) != 0)
            points[job->points.count++] = points[i];
    return BURIN_OK;
}

static uint32_t point_number(const capper *job, grid_point point) {
    const grid_point *found =
        bsearch(&point, job->points.items, job->points.count, sizeof point, by_row);
    return (uint32_t)(found - job->points.items);
}

static burin_status add_trapezoid(capper *job, size_t index, uint32_t shade) {
    grid_point corners[4];
    planar_corners(job->map, index, corners);
    uint32_t top = point_number(job, corners[0]), top_end = point_number(job, corners[1]);
    uint32_t bottom = point_number(job, corners[3]), bottom_end = point_number(job, corners[2]);
    while (top < top_end || bottom < bottom_end) {
        TRY(ARRAY_PUSH(job->context, &job->corners, bottom));
        TRY(ARRAY_PUSH(job->context, &job->corners, top));
        TRY(ARRAY_PUSH(job->context, &job->corners, top < top_end ? ++top : ++bottom));
        TRY(ARRAY_PUSH(job->context, &job->shades, shade % COUNT_OF(BRIGHTNESS)));
    }
    return BURIN_OK;
}

static burin_material shaded_material(burin_color color, double brightness) {
    burin_material material = burin_material_defaults();
    material.color = (burin_color){(uint8_t)(color.r * brightness), (uint8_t)(color.g * brightness),
                                   (uint8_t)(color.b * brightness), UINT8_MAX};
    return material;
}

static burin_status build_cap(capper *job, const uint32_t *labels, burin_color color,
                              burin_mesh **cap) {
    TRY(gather_points(job, labels));
    for (size_t i = 0; i < job->map->count; i++)
        if (labels[i] != BURIN_NONE)
            TRY(add_trapezoid(job, i, job->cut->parts[labels[i]].shade));
    TRY(ALLOCATE(job->context, job->positions, job->points.count));
    for (size_t i = 0; i < job->points.count; i++)
        job->positions[i] =
            cut_point(&job->cut->plane, planar_point(job->map, job->points.items[i]));

    burin_material materials[COUNT_OF(BRIGHTNESS)];
    for (size_t i = 0; i < COUNT_OF(materials); i++)
        materials[i] = shaded_material(color, BRIGHTNESS[i]);
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = job->positions, .count = job->points.count};
    data.face_count = job->shades.count;
    data.corners = job->corners.items;
    data.materials = materials;
    data.material_count = COUNT_OF(materials);
    data.face_materials = job->shades.items;
    return burin_mesh_create(job->context, &data, cap);
}

burin_status cut_cap_mesh(burin_context *context, const scene_cut *cut, const planar_map *map,
                          const uint32_t *labels, burin_color color, burin_mesh **cap) {
    capper job = {.context = context, .cut = cut, .map = map};
    burin_status status = build_cap(&job, labels, color, cap);
    ARRAY_FREE(&job.points);
    ARRAY_FREE(&job.corners);
    ARRAY_FREE(&job.shades);
    memory_free(job.positions);
    return status;
}
