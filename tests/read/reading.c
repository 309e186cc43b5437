#include "reading.h"

#include <png.h>
#include <stdio.h>
#include <zip.h>

static void keep_line(void *user, const char *line) {
    char *lines = user;
    size_t used = strlen(lines);
    (void)snprintf(lines + used, MESSAGES_CAPACITY - used, "%s\n", line);
}

const outcome *read_path(const char *path, const burin_read_options *options) {
    static outcome result;
    burin_scene_destroy(result.scene);
    result = (outcome){.info = burin_scene_info_defaults()};
    burin_context_options listening = burin_context_defaults();
    listening.threads = 2;
    listening.user = result.messages;
    listening.warn = keep_line;
    burin_context *context;
    assert_int_equal(burin_context_create(&listening, &context), BURIN_OK);
    result.status = burin_read_file(context, path, options, &result.scene);
    if (result.status == BURIN_OK)
        assert_ok(context, burin_scene_measure(context, result.scene, &result.info));
    else
        keep_line(result.messages, burin_context_error(context));
    burin_context_destroy(context);
    return &result;
}

const outcome *read_with_dependencies(const char *path, char paths[MESSAGES_CAPACITY]) {
    burin_read_options options = burin_read_defaults();
    options.isolate = true;
    options.depends_on = keep_line;
    options.user = paths;
    *paths = '\0';
    return read_path(path, &options);
}

void png_put(const char *path, burin_color left, burin_color right) {
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, path, 0, (burin_color[]){left, right}, 0, NULL));
}

const outcome *expect_model(const char *path, uint64_t triangles, double area,
                            const char *warning) {
    const outcome *result = read_path(path, NULL);
    require(result->status == BURIN_OK, "%s", result->messages);
    require(warning ? strstr(result->messages, warning) != NULL : !*result->messages,
            "%s: wanted warning %s, got: %s", path, warning ? warning : "none", result->messages);
    assert_int_equal(result->info.triangles, triangles);
    assert_near(result->info.area, area, 1e-6 * area);
    return result;
}

void expect_refusal(const char *path, const burin_read_options *options, burin_status status,
                    const char *message) {
    const outcome *result = read_path(path, options);
    require(result->status == status && strstr(result->messages, path) &&
                strstr(result->messages, message),
            "%s: wanted %d and \"%s\", got %d: %s", path, status, message, result->status,
            result->messages);
    assert_null(result->scene);
}

const outcome *expect_text(const char *path, const char *text, uint64_t triangles, double area,
                           const char *warning) {
    file_put(path, text);
    return expect_model(path, triangles, area, warning);
}

void expect_damage(const char *path, const char *text, const char *message) {
    file_put(path, text);
    expect_refusal(path, NULL, BURIN_ERROR_FORMAT, message);
}

static burin_status read_and_drop(burin_context *context, void *path) {
    burin_scene *scene;
    burin_status status = burin_read_file(context, path, NULL, &scene);
    burin_scene_destroy(scene);
    return status;
}

void expect_clean_failures(const char *path) {
    check_every_allocation(read_and_drop, (void *)path);
}

const burin_mesh *mesh_of(const outcome *result, size_t object) {
    require(object < burin_scene_object_count(result->scene), "there is no object %zu", object);
    return burin_scene_object(result->scene, object)->mesh;
}

const char *name_of(const outcome *result, size_t object) {
    (void)mesh_of(result, object);
    return burin_scene_object(result->scene, object)->name;
}

void zip_put(const char *path, const char *const *entries) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *entries; entries += 2) {
        const char *content = entries[1];
        zip_source_t *data = *content == '@' ? zip_source_file(zip, content + 1, 0, 0)
                                             : zip_source_buffer(zip, content, strlen(content), 0);
        assert_true(zip_file_add(zip, entries[0], data, 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
}

void assert_bounds(const outcome *result, vec3 low, vec3 high) {
    const burin_scene_info *info = &result->info;
    require(vec3_distance(info->low, low) + vec3_distance(info->high, high) < 1e-6,
            "the bounds are %.12g,%.12g,%.12g to %.12g,%.12g,%.12g", info->low.x, info->low.y,
            info->low.z, info->high.x, info->high.y, info->high.z);
}
