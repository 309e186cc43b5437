/* What a caller adds to a drawing, and how it finds where. */
#include "base/context.h"
#include "base/options.h"
#include "drawing/drawing.h"
#include "drawing/text/layout.h"
#include "scene/views/view.h"

static const double FARTHEST = 16.0 * BURIN_MAX_SIDE; /* picture units from the origin */

static const burin_text text_defaults = {
    .size = sizeof text_defaults, .string = "", .height = 3.5 / DRAWING_UNIT};
DEFINE_DEFAULTS(burin_text, text_defaults)

static burin_status check_places(burin_context *context, const vec2 *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!(fabs(points[i].x) <= FARTHEST && fabs(points[i].y) <= FARTHEST))
            return FAIL(context, BURIN_ERROR_ARGUMENT,
                        "a place in a drawing must be within %.0f of its corner", FARTHEST);
    return BURIN_OK;
}

static burin_status read_text(burin_context *context, const burin_text *given, burin_text *text) {
    *text = text_defaults;
    TRY(options_read(context, text, given, "burin_text"));
    if (!text->string)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a text's string is NULL");
    if (!(text->height > 0 && text->height <= BURIN_MAX_SIDE) || !isfinite(text->angle))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a text's height must be above 0 and at most %d, and its angle finite",
                    BURIN_MAX_SIDE);
    if ((unsigned)text->align > BURIN_ALIGN_RIGHT ||
        (unsigned)text->vertical_align > BURIN_ALIGN_TOP)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a text's alignment is unknown");
    text->angle = fmod(text->angle, 360);
    return check_places(context, &text->place, 1);
}

static burin_status check_can_add(burin_context *context, const burin_drawing *drawing,
                                  burin_layer layer) {
    if (drawing->is_plot)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a plot is finished: add to the drawing that it is made from");
    return drawing_check_layer(context, layer);
}

burin_status burin_drawing_add_text(burin_context *context, burin_drawing *drawing,
                                    burin_layer layer, const burin_text *text) {
    REQUIRE(context, drawing);
    REQUIRE(context, text);
    burin_text checked;
    TRY(check_can_add(context, drawing, layer));
    TRY(read_text(context, text, &checked));
    if (layer_is_filled(layer))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the layer %s is filled, and holds no text",
                    burin_layer_name(layer));
    return layer_add_text(context, &drawing->layers[layer], checked);
}

/* The points are copied first, since they may be the layer's own. */
burin_status burin_drawing_add_path(burin_context *context, burin_drawing *drawing,
                                    burin_layer layer, const burin_point *points, size_t count) {
    REQUIRE(context, drawing);
    REQUIRE(context, points);
    TRY(check_can_add(context, drawing, layer));
    TRY(check_places(context, points, count));
    drawing_layer *own = &drawing->layers[layer];
    uint32_t region = own->paths.count > 0 ? own->paths.items[own->paths.count - 1].region + 1 : 0;
    burin_path path = {points, count, BURIN_NONE, region, own->pen.color};
    if (count < 2 || (layer_is_filled(layer) && !path_is_closed(&path)))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a path needs two points, and in a filled layer it must end where it starts");
    vec2 *copy = memory_copy(context, points, count, sizeof *points);
    path.points = copy;
    burin_status status = copy ? layer_add_path(context, own, path) : BURIN_ERROR_MEMORY;
    memory_free(copy);
    return status;
}

size_t burin_drawing_text_count(const burin_drawing *drawing, burin_layer layer) {
    return drawing && is_layer(layer) ? drawing->layers[layer].notes.texts.count : 0;
}

const burin_text *burin_drawing_text(const burin_drawing *drawing, burin_layer layer,
                                     size_t index) {
    return index < burin_drawing_text_count(drawing, layer)
               ? &drawing->layers[layer].notes.texts.items[index]
               : NULL;
}

double burin_text_width(const char *string, double height) {
    return string ? text_width(string, height) : 0;
}

burin_status burin_camera_project(burin_context *context, const burin_camera *camera,
                                  burin_vec3 point, burin_point *place) {
    REQUIRE(context, camera);
    REQUIRE(context, place);
    view seen;
    TRY(view_of_camera_alone(context, camera, &seen));
    if (!vec3_is_finite(point) || (seen.origin.is_point && !(view_depth(&seen, point) > 0)))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a point must be finite, and in perspective it must be in front of the eye");
    *place = view_project(&seen, point);
    return BURIN_OK;
}

size_t burin_drawing_view_count(const burin_drawing *drawing) {
    return drawing ? drawing->views.count : 0;
}

burin_status burin_drawing_project(burin_context *context, const burin_drawing *drawing,
                                   size_t view_index, burin_vec3 point, burin_point *place) {
    REQUIRE(context, drawing);
    REQUIRE(context, place);
    if (view_index >= drawing->views.count)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no view %zu in a drawing of %zu",
                    view_index, drawing->views.count);
    const drawing_view *seen = &drawing->views.items[view_index];
    TRY(burin_camera_project(context, &seen->camera, point, place));
    *place = vec2_add(*place, seen->origin);
    return BURIN_OK;
}
