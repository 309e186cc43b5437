/* How each pass lies in memory. */
#include "base/array.h"
#include "burin/write_image.h"

typedef struct pass_layout {
    const char *type;
    int channels;
    size_t bytes, offset; /* of a pixel; of its buffer in burin_target */
} pass_layout;

#define LAYOUT(field, c_type, type, channels)                                                      \
    { type, channels, (channels) * sizeof(c_type), offsetof(burin_target, field) }

static const pass_layout layouts[] = {
    [BURIN_PASS_COLOR] = LAYOUT(color, uint8_t, "u1", 4),
    [BURIN_PASS_DEPTH] = LAYOUT(depth, float, "f4", 1),
    [BURIN_PASS_SHADOW] = LAYOUT(shadow, uint8_t, "u1", 1),
    [BURIN_PASS_NORMAL] = LAYOUT(normal, float, "f4", 3),
    [BURIN_PASS_FACE] = LAYOUT(face, uint32_t, "u4", 1),
    [BURIN_PASS_OBJECT] = LAYOUT(object, uint32_t, "u4", 1),
    [BURIN_PASS_SKY] = LAYOUT(sky, float, "f4", 1),
    [BURIN_PASS_SUN_HOURS] = LAYOUT(sun_hours, float, "f4", 1),
};

static pass_layout layout_of(burin_pass pass) {
    return (size_t)pass < COUNT_OF(layouts) ? layouts[pass] : (pass_layout){0};
}

size_t burin_pass_bytes(burin_pass pass) { return layout_of(pass).bytes; }

const char *burin_pass_type(burin_pass pass) { return layout_of(pass).type; }

int burin_pass_channels(burin_pass pass) { return layout_of(pass).channels; }

burin_buffer *burin_target_buffer(burin_target *target, burin_pass pass) {
    size_t offset = layout_of(pass).offset;
    if (!target || offset == 0 || offset + sizeof(burin_buffer) > target->size)
        return NULL;
    return (burin_buffer *)((char *)target + offset);
}
