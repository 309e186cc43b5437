#include "support/scenes.h"

#include "drawing/drawing.h"

burin_scene *empty_scene(burin_context *context) {
    burin_scene *scene;
    assert_ok(context, burin_scene_create(context, &scene));
    return scene;
}

burin_scene *box_scene(burin_context *context, vec3 low, vec3 high) {
    soup faces = {0};
    soup_box(&faces, low, high);
    return soup_into_scene(context, &faces);
}

burin_scene *box_of_size(burin_context *context, vec3 size) {
    return box_scene(context, (vec3){0, 0, 0}, size);
}

burin_drawing *empty_drawing(burin_context *context, vec2 size) {
    burin_scene *scene = empty_scene(context);
    burin_drawing *drawing;
    assert_ok(context, drawing_create(context, scene, size, &drawing));
    burin_scene_destroy(scene);
    return drawing;
}
