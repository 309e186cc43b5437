#include "pixels/passes.h"

#include "pixels/rows.h"
#include "scene/scene.h"

typedef struct sample {
    int32_t id;
    float nearness;
    bool is_dark;
} sample;

/* The tile's rows that lie in the band. */
typedef struct row_range {
    int first, end;
} row_range;

static row_range rows_in_band(const tile *work, const burin_target *target) {
    int first = target->top - work->top, end = first + target->rows;
    return (row_range){first > 0 ? first : 0, end < work->height ? end : work->height};
}

static char *row_start(const tile *work, const burin_target *target, burin_buffer buffer, int y,
                       size_t sample_size) {
    return (char *)buffer.data + (size_t)(work->top + y - target->top) * buffer.stride +
           (size_t)work->left * sample_size;
}

static bool is_streamed(const tile *work, const burin_target *target) {
    return rows_should_stream(target->color, work->shot->seen.width, target->rows);
}

static burin_buffer color_rows(const tile *work, const burin_target *target, int first) {
    return (burin_buffer){row_start(work, target, target->color, first, sizeof(burin_color)),
                          target->color.stride};
}

void passes_clear_color(const tile *work, const burin_target *target, int width) {
    const row_range rows = rows_in_band(work, target);
    if (!is_streamed(work, target))
        rows_fill(color_rows(work, target, rows.first), width, rows.end - rows.first,
                  work->shot->options.background);
}

void passes_skip_color(tile *work, const burin_target *target) {
    const row_range rows = rows_in_band(work, target);
    const burin_buffer one_row = {work->pixels, 0};
    if (!is_streamed(work, target))
        return;
    rows_fill(one_row, TILE_SIDE, 1, work->shot->options.background);
    rows_copy(color_rows(work, target, rows.first), one_row, work->width, rows.end - rows.first,
              true);
}

void passes_open_color(tile *work, const burin_target *target) {
    row_range rows = rows_in_band(work, target);
    if (work->width == TILE_SIDE && rows.end - rows.first == TILE_SIDE &&
        !is_streamed(work, target)) {
        work->canvas = color_rows(work, target, 0);
        return;
    }
    work->canvas = (burin_buffer){work->pixels, sizeof *work->pixels};
    rows_fill(work->canvas, TILE_SIDE * TILE_SIDE, 1, work->shot->options.background);
}

void passes_close_color(tile *work, const burin_target *target) {
    const row_range rows = rows_in_band(work, target);
    const burin_buffer own = {work->pixels[rows.first], sizeof *work->pixels};
    if (work->canvas.data == work->pixels)
        rows_copy(color_rows(work, target, rows.first), own, work->width, rows.end - rows.first,
                  is_streamed(work, target));
}

static sample sample_at(const tile *work, int x, int y) {
    size_t patch = patch_at((unsigned)x, (unsigned)y), lane = lane_at((unsigned)x, (unsigned)y);
    return (sample){work->visible.ids[patch][lane], work->visible.nearness[patch][lane],
                    work->dark[patch] >> lane & 1};
}

static float depth_of(const frame *shot, sample seen) {
    double taper = shot->eye.taper;
    if (seen.id == NO_ID)
        return INFINITY;
    if (taper > 0)
        return (float)(shot->unit / (taper * (1 + taper * seen.nearness)));
    return (float)(view_depth(&shot->seen, shot->anchor) - shot->unit * seen.nearness);
}

static vec3 normal_of(const tile *work, int32_t id) {
    const actor *player = tile_actor(work, id)->player;
    const burin_object *object = &work->shot->scene->instances.items[player->object].object;
    uint32_t triangle = tile_triangle(work, id);
    vec3 normal = vec3_unit(
        transform_normal(&object->transform, mesh_triangle_normal(object->mesh, triangle)));
    vec3 point = transform_point(&object->transform, mesh_corner_point(object->mesh, 3 * triangle));
    vec3 to_eye = viewpoint_toward(work->shot->seen.origin, point);
    return vec3_dot(normal, to_eye) < 0 ? vec3_sub((vec3){0, 0, 0}, normal) : normal;
}

/* What the passes hold of a face. Neighbouring samples mostly share it. */
typedef struct face_data {
    int32_t id;
    float normal[3];
    uint32_t face, object;
} face_data;

static face_data describe_face(const tile *work, const burin_target *target, int32_t id) {
    if (id == NO_ID)
        return (face_data){id, {0, 0, 0}, BURIN_NONE, BURIN_NONE};
    const actor *player = tile_actor(work, id)->player;
    vec3 normal = target->normal.data ? normal_of(work, id) : (vec3){0, 0, 0};
    return (face_data){id,
                       {(float)normal.x, (float)normal.y, (float)normal.z},
                       mesh_source_face(player->shape->mesh, tile_triangle(work, id)),
                       player->object};
}

static void put(const tile *work, const burin_target *target, burin_buffer buffer, int x, int y,
                const void *value, size_t size) {
    if (buffer.data)
        memcpy(row_start(work, target, buffer, y, size) + (size_t)x * size, value, size);
}

void passes_write_data(const tile *work, const burin_target *target) {
    row_range rows = rows_in_band(work, target);
    face_data face = describe_face(work, target, NO_ID);
    for (int y = rows.first; y < rows.end; y++)
        for (int x = 0; x < work->width; x++) {
            sample seen = sample_at(work, x, y);
            if (seen.id != face.id)
                face = describe_face(work, target, seen.id);
            float depth = depth_of(work->shot, seen);
            uint8_t dark = seen.is_dark;
            put(work, target, target->depth, x, y, &depth, sizeof depth);
            put(work, target, target->shadow, x, y, &dark, sizeof dark);
            put(work, target, target->normal, x, y, face.normal, sizeof face.normal);
            put(work, target, target->face, x, y, &face.face, sizeof face.face);
            put(work, target, target->object, x, y, &face.object, sizeof face.object);
        }
}
