#include "compose/render_request.h"

#include "base/array.h"
#include "base/context.h"
#include "base/options.h"
#include "scene/scene.h"

#include <float.h>
#include <math.h>

enum { MAX_SAMPLES_A_SIDE = 8, MAX_LIGHT_SIZE = 90 };

static const burin_render_options render_defaults = {.size = sizeof render_defaults,
                                                     .method = BURIN_METHOD_ZBUFFER,
                                                     .look = BURIN_LOOK_SHADED,
                                                     .aa = 2,
                                                     .shadows = true,
                                                     .crease = 30,
                                                     .hatch_angle = 45,
                                                     .background = {255, 255, 255, 255},
                                                     .color = {240, 235, 226, 255},
                                                     .detail = BURIN_DETAIL_DEFAULT,
                                                     .tangents = BURIN_TANGENTS_DEFAULT};
DEFINE_DEFAULTS(burin_render_options, render_defaults)

static const burin_target target_defaults = {.size = sizeof target_defaults};
DEFINE_DEFAULTS(burin_target, target_defaults)

burin_status render_options_read(burin_context *context, const burin_render_options *given,
                                 burin_render_options *options) {
    *options = render_defaults;
    TRY(options_read(context, options, given, "burin_render_options"));
    if ((unsigned)options->method > BURIN_METHOD_CULL)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no method %d", options->method);
    if ((unsigned)options->look > BURIN_LOOK_CLASSIC)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no look %d", options->look);
    if (options->aa < 1 || options->aa > MAX_SAMPLES_A_SIDE)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "anti-aliasing takes 1 to %d samples along a pixel's side, not %d",
                    MAX_SAMPLES_A_SIDE, options->aa);
    if (!(options->crease >= 0 && options->crease <= 180))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the crease angle must be 0 to 180 degrees");
    if (!isfinite(options->hatch_angle))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the hatch angle must be a finite number");
    if (!(options->hatch_spacing >= 0 && isfinite(options->hatch_spacing)))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the hatch spacing must be positive, or 0 to suit the picture");
    if (!(options->light_size >= 0 && options->light_size <= MAX_LIGHT_SIZE))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the light's size must be 0 to %d degrees",
                    MAX_LIGHT_SIZE);
    return BURIN_OK;
}

static burin_status resolve_rows(burin_context *context, burin_target *target, int height) {
    if (target->top < 0 || target->top >= height || target->rows < 0 ||
        target->rows > height - target->top)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a band of %d rows from row %d does not lie in a picture of %d rows",
                    target->rows, target->top, height);
    if (target->rows == 0)
        target->rows = height - target->top;
    return BURIN_OK;
}

typedef struct pass_layout {
    const char *name;
    burin_buffer *buffer;
    size_t pixel_bytes, alignment;
} pass_layout;

static burin_status resolve_stride(burin_context *context, pass_layout pass, int width) {
    size_t row_bytes = (size_t)width * pass.pixel_bytes;
    if (pass.buffer->stride == 0)
        pass.buffer->stride = row_bytes;
    if (!pass.buffer->data)
        return BURIN_OK;
    if (pass.buffer->stride < row_bytes)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the %s buffer's stride is %zu bytes, but a row takes %zu", pass.name,
                    pass.buffer->stride, row_bytes);
    if (pass.buffer->stride % pass.alignment || (uintptr_t)pass.buffer->data % pass.alignment)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the %s buffer's address and stride must be multiples of %zu", pass.name,
                    pass.alignment);
    return BURIN_OK;
}

static burin_status check_suns(burin_context *context, const burin_target *target) {
    if (target->sun_count > 0 && !target->suns)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the target counts %zu suns, but has none",
                    target->sun_count);
    for (size_t i = 0; i < target->sun_count; i++) {
        const burin_weighted_light *sun = &target->suns[i];
        if (!is_position(sun->toward) || !(vec3_length(sun->toward) > 0) ||
            !(fabs(sun->weight) <= FLT_MAX))
            return FAIL(
                context, BURIN_ERROR_ARGUMENT,
                "sun %zu needs a direction that is finite and not zero, and a finite weight", i);
    }
    return BURIN_OK;
}

burin_status render_target_read(burin_context *context, const burin_target *given, int width,
                                int height, burin_target *target) {
    *target = target_defaults;
    TRY(options_read(context, target, given, "burin_target"));
    TRY(resolve_rows(context, target, height));
    if ((unsigned)target->normal_space > BURIN_NORMALS_OPENGL)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no normal space %d",
                    target->normal_space);
    const pass_layout passes[] = {{"colour", &target->color, sizeof(burin_color), 1},
                                  {"depth", &target->depth, sizeof(float), sizeof(float)},
                                  {"shadow", &target->shadow, 1, 1},
                                  {"normal", &target->normal, 3 * sizeof(float), sizeof(float)},
                                  {"face", &target->face, sizeof(uint32_t), sizeof(uint32_t)},
                                  {"object", &target->object, sizeof(uint32_t), sizeof(uint32_t)},
                                  {"sky", &target->sky, sizeof(float), sizeof(float)},
                                  {"sun-hours", &target->sun_hours, sizeof(float), sizeof(float)}};
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        TRY(resolve_stride(context, passes[i], width));
    if (!target->color.data && !target_has_data_pass(target))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the target has no buffer to draw into");
    return target->sun_hours.data ? check_suns(context, target) : BURIN_OK;
}
