#include "compose/assembly/emphasis.h"

#include "base/context.h"

static burin_status draw_by_object(burin_context *context, const burin_scene *scene,
                                   const drawing_view *seen, burin_draw_options options,
                                   burin_drawing **drawing) {
    options.by_object = true;
    options.hatch = BURIN_HATCH_NONE;
    options.hidden = options.fill_shadow = options.shadow_outline = options.arcs = false;
    TRY(burin_draw(context, scene, &seen->camera, NULL, &options, drawing));
    drawing_move(*drawing, seen->origin);
    return BURIN_OK;
}

static burin_status copy_marked(burin_context *context, const drawing_layer *from,
                                object_marks marks, bool keeps_objects, drawing_layer *to) {
    uint32_t first_region = to->paths.count ? to->paths.items[to->paths.count - 1].region + 1 : 0;
    for (size_t i = 0; i < from->paths.count; i++) {
        burin_path path = from->paths.items[i];
        if (!is_marked(marks, path.object))
            continue;
        path.object = keeps_objects ? path.object : BURIN_NONE;
        path.region += first_region;
        TRY(layer_add_path(context, to, path));
    }
    return BURIN_OK;
}

burin_status ghosts_add(burin_context *context, const burin_scene *scene, const drawing_view *seen,
                        const burin_draw_options *options, object_marks marks,
                        burin_drawing *drawing) {
    static const burin_layer sources[] = {BURIN_LAYER_CONTOUR, BURIN_LAYER_VISIBLE,
                                          BURIN_LAYER_TANGENT, BURIN_LAYER_FORM};
    burin_draw_options unfilled = *options;
    unfilled.fill_faces = BURIN_FACES_NONE;
    burin_drawing *all;
    burin_status status = draw_by_object(context, scene, seen, unfilled, &all);
    for (size_t i = 0; i < COUNT_OF(sources) && status == BURIN_OK; i++)
        status = copy_marked(context, &all->layers[sources[i]], marks, options->by_object,
                             &drawing->layers[BURIN_LAYER_GHOST]);
    burin_drawing_destroy(all);
    return status;
}

burin_status highlights_add(burin_context *context, const burin_scene *scene,
                            const drawing_view *seen, const burin_draw_options *options,
                            object_marks marks, burin_drawing *drawing) {
    burin_draw_options filled = *options;
    filled.fill_faces = BURIN_FACES_REGIONS;
    burin_drawing *all;
    burin_status status = draw_by_object(context, scene, seen, filled, &all);
    if (status == BURIN_OK)
        status = copy_marked(context, &all->layers[BURIN_LAYER_FACES], marks, options->by_object,
                             &drawing->layers[BURIN_LAYER_FACES]);
    burin_drawing_destroy(all);
    return status;
}
