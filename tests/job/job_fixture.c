#include "job_fixture.h"

#include <stdio.h>

static void keep_warning(void *user, const char *message) {
    fixture *with = user;
    snprintf(with->warning, sizeof with->warning, "%s", message);
}

int set_up(void **state) {
    fixture *with = *state = calloc(1, sizeof *with);
    require(with, "no memory");
    burin_context_options options = burin_context_defaults();
    options.warn = keep_warning;
    options.user = with;
    return burin_context_create(&options, &with->context) != BURIN_OK ||
           burin_job_create(with->context, &with->job) != BURIN_OK;
}

int tear_down(void **state) {
    fixture *with = *state;
    burin_job_destroy(with->job);
    burin_scene_destroy(with->scene);
    burin_context_destroy(with->context);
    free(with);
    return 0;
}

burin_status set_all(burin_context *context, burin_job *job, const char *const *options) {
    burin_status status = burin_job_copy_options(context, job, NULL);
    for (; *options && status == BURIN_OK; options += 2)
        status = burin_job_set(context, job, options[0], options[1]);
    return status;
}

void ask(fixture *with, const char *const *options) {
    with->warning[0] = '\0';
    assert_ok(with->context, set_all(with->context, with->job, options));
}

fixture *with_model(void **state, soup *faces) {
    fixture *with = *state;
    with->scene = soup_into_scene(with->context, faces);
    assert_ok(with->context, burin_job_prepare(with->context, with->job, with->scene));
    return with;
}

fixture *with_post(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 3});
    return with_model(state, &faces);
}

burin_camera camera_of(const fixture *with, int frame) {
    burin_camera camera = burin_camera_defaults();
    assert_ok(with->context, burin_job_camera(with->context, with->job, frame, &camera, NULL));
    return camera;
}

burin_drawing *draw(const fixture *with, int frame) {
    burin_drawing *drawing;
    assert_ok(with->context, burin_job_draw(with->context, with->job, frame, &drawing));
    return drawing;
}

measures measure(const fixture *with, int frame, burin_layer layer) {
    burin_drawing *drawing = draw(with, frame);
    burin_camera camera = camera_of(with, frame);
    double pitch = camera.ortho_height / camera.height, left = INFINITY, right = -INFINITY;
    measures found = {0};
    for (size_t i = 0; i < burin_drawing_path_count(drawing, layer); i++) {
        const burin_path *path = burin_drawing_path(drawing, layer, i);
        found.regions += i == 0 || path->region != path[-1].region;
        for (size_t j = 0; j < path->count; j++) {
            found.area += j > 0 ? vec2_cross(path->points[j - 1], path->points[j]) / 2 : 0;
            left = lesser(left, path->points[j].x);
            right = greater(right, path->points[j].x);
        }
    }
    burin_drawing_destroy(drawing);
    return (measures){fabs(found.area) * pitch * pitch, (right - left) * pitch, found.regions};
}
