#include "pixels/tiles/passes.h"

#include "pixels/tiles/normals.h"
#include "pixels/tiles/rows.h"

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
    return rows_should_stream(target->color, work->frame->seen.width, target->rows);
}

static burin_buffer color_rows(const tile *work, const burin_target *target, int first) {
    return (burin_buffer){row_start(work, target, target->color, first, sizeof(burin_color)),
                          target->color.stride};
}

void passes_clear_color(const tile *work, const burin_target *target, int width) {
    const row_range rows = rows_in_band(work, target);
    if (!is_streamed(work, target))
        rows_fill(color_rows(work, target, rows.first), width, rows.end - rows.first,
                  work->frame->options.background);
}

void passes_skip_color(tile *work, const burin_target *target) {
    const row_range rows = rows_in_band(work, target);
    const burin_buffer one_row = {work->pixels, 0};
    if (!is_streamed(work, target))
        return;
    rows_fill(one_row, TILE_SIDE, 1, work->frame->options.background);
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
    rows_fill(work->canvas, TILE_SIDE * TILE_SIDE, 1, work->frame->options.background);
}

void passes_close_color(tile *work, const burin_target *target) {
    const row_range rows = rows_in_band(work, target);
    const burin_buffer own = {work->pixels[rows.first], sizeof *work->pixels};
    if (work->canvas.data == work->pixels)
        rows_copy(color_rows(work, target, rows.first), own, work->width, rows.end - rows.first,
                  is_streamed(work, target));
}

static sample sample_at(const tile *work, int x, int y) {
    size_t stamp = stamp_at((unsigned)x, (unsigned)y), lane = lane_at((unsigned)x, (unsigned)y);
    return (sample){work->visible.ids[stamp][lane], work->visible.nearness[stamp][lane],
                    work->dark[stamp] >> lane & 1};
}

static float depth_of(const pixel_frame *frame, sample seen) {
    double w_slope = frame->eye.w_slope;
    if (seen.id == NO_ID)
        return INFINITY;
    if (w_slope > 0)
        return (float)(frame->unit / (w_slope * (1 + w_slope * seen.nearness)));
    return (float)(view_depth(&frame->seen, frame->anchor) - frame->unit * seen.nearness);
}

/* What the passes hold of a face. Neighbouring samples mostly share it. */
typedef struct face_data {
    int32_t id;
    uint32_t face, object;
} face_data;

static face_data describe_face(const tile *work, int32_t id) {
    if (id == NO_ID)
        return (face_data){id, BURIN_NONE, BURIN_NONE};
    const pixel_instance *instance = tile_instance(work, id)->instance;
    return (face_data){id, mesh_source_face(instance->shape->mesh, tile_triangle(work, id)),
                       instance->object};
}

static void put(const tile *work, const burin_target *target, burin_buffer buffer, int x, int y,
                const void *value, size_t size) {
    if (buffer.data)
        memcpy(row_start(work, target, buffer, y, size) + (size_t)x * size, value, size);
}

void passes_write_data(const tile *work, const burin_target *target) {
    row_range rows = rows_in_band(work, target);
    face_data face = describe_face(work, NO_ID);
    face_normals normals = {.id = NO_ID};
    for (int y = rows.first; y < rows.end; y++)
        for (int x = 0; x < work->width; x++) {
            sample seen = sample_at(work, x, y);
            if (seen.id != face.id)
                face = describe_face(work, seen.id);
            float depth = depth_of(work->frame, seen);
            uint8_t dark = seen.is_dark;
            put(work, target, target->depth, x, y, &depth, sizeof depth);
            put(work, target, target->shadow, x, y, &dark, sizeof dark);
            if (target->normal.data)
                normals_move_to(&normals, work, target, seen.id, (vec2){x + 0.5, y + 0.5});
            put(work, target, target->normal, x, y, normals.here, sizeof normals.here);
            put(work, target, target->face, x, y, &face.face, sizeof face.face);
            put(work, target, target->object, x, y, &face.object, sizeof face.object);
        }
}

void passes_write_light(const tile *work, const burin_target *target, burin_buffer buffer) {
    const row_range rows = rows_in_band(work, target);
    for (int y = rows.first; y < rows.end; y++) {
        float row[TILE_SIDE] = {0};
        for (unsigned x = 0; x < TILE_SIDE; x += STAMP_WIDTH) {
            const size_t stamp = stamp_at(x, (unsigned)y);
            if (work->points.blocks >> stamp / BLOCK_STAMPS & 1)
                memcpy(&row[x], (const float *)&work->points.lit[stamp] + lane_at(x, (unsigned)y),
                       STAMP_WIDTH * sizeof *row);
        }
        memcpy(row_start(work, target, buffer, y, sizeof *row), row,
               (size_t)work->width * sizeof *row);
    }
}
