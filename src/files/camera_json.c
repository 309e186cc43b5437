/* A camera's matrices in JSON. docs/command.md describes the keys. */
#include "files/camera_json.h"

#include "base/context.h"
#include "base/options.h"
#include "base/vector.h"
#include "burin/job_files.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

static plane row_sum(plane a, double a_times, plane b, double b_times) {
    return (plane){vec3_step(vec3_step((vec3){0}, a.normal, a_times), b.normal, b_times),
                   a.offset * a_times + b.offset * b_times};
}

static json_t *json_of_row(plane row) {
    return json_pack("[ffff]", row.normal.x, row.normal.y, row.normal.z, row.offset);
}

static json_t *json_of_world_to_picture(const burin_matrices *of) {
    const burin_transform *pose = &of->world_to_camera;
    plane one = {.offset = 1}, depth = transform_row(pose, 2);
    plane divisor = of->projection == BURIN_PARALLEL ? one : depth;
    plane beyond_target = row_sum(depth, 1, one, -of->target_distance);
    plane x = row_sum(transform_row(pose, 0), 1, beyond_target, of->shear.x);
    plane y = row_sum(transform_row(pose, 1), 1, beyond_target, -of->shear.y);
    return json_pack("[ooo]", json_of_row(row_sum(x, of->fx, divisor, of->cx)),
                     json_of_row(row_sum(y, of->fy, divisor, of->cy)), json_of_row(divisor));
}

static json_t *json_of_matrices(const burin_matrices *of) {
    const burin_transform *rows = &of->world_to_camera;
    json_t *intrinsics =
        json_pack("[[fff][fff][fff]]", of->fx, 0.0, of->cx, 0.0, of->fy, of->cy, 0.0, 0.0, 1.0);
    json_t *pose = json_pack("[ooo[ffff]]", json_of_row(transform_row(rows, 0)),
                             json_of_row(transform_row(rows, 1)),
                             json_of_row(transform_row(rows, 2)), 0.0, 0.0, 0.0, 1.0);
    return json_pack("{si si ss sf so so so sf s[ff]}", "width", of->width, "height", of->height,
                     "projection", of->projection == BURIN_PARALLEL ? "parallel" : "perspective",
                     "pixel_center", of->pixel_center, "intrinsics", intrinsics, "world_to_camera",
                     pose, "world_to_picture", json_of_world_to_picture(of), "target_distance",
                     of->target_distance, "shear", of->shear.x, of->shear.y);
}

burin_status burin_write_camera(burin_context *context, burin_output *output,
                                const burin_camera *camera) {
    enum { LINE_CAPACITY = 4096 }; /* some forty numbers */
    REQUIRE(context, output);
    burin_matrices matrices = burin_matrices_defaults();
    TRY(burin_camera_to_matrices(context, camera, &matrices));
    char line[LINE_CAPACITY];
    json_t *object = json_of_matrices(&matrices);
    size_t length = object ? json_dumpb(object, line, sizeof line, 0) : 0;
    json_decref(object);
    if (length == 0 || length >= sizeof line)
        return FAIL(context, BURIN_ERROR_FORMAT, "%s: the values cannot be written as JSON",
                    burin_output_name(output));
    line[length] = '\n';
    return burin_output_write(context, output, line, length + 1);
}

/* What the file holds that burin_matrices has in another form, or not at all. */
typedef struct loose_values {
    double width, height, skew, pixel_center;
    const char *projection;
    burin_transform pose;
} loose_values;

#define ROW(row) &(row)[0], &(row)[1], &(row)[2], &(row)[3]

static bool has_pose(const json_t *object) {
    return json_object_get(object, "camera_to_world") &&
           !json_object_get(object, "world_to_camera");
}

static bool unpack(json_t *object, burin_matrices *into, loose_values *loose, json_error_t *error) {
    double zero, (*rows)[4] = has_pose(object) ? loose->pose.m : into->world_to_camera.m;
    return json_unpack_ex(object, error, 0,
                          "{sF sF s?s s?F s[[FFF!][FFF!]] s[[FFFF!][FFFF!][FFFF!]] s?F s?[FF!]}",
                          "width", &loose->width, "height", &loose->height, "projection",
                          &loose->projection, "pixel_center", &loose->pixel_center, "intrinsics",
                          &into->fx, &loose->skew, &into->cx, &zero, &into->fy, &into->cy,
                          has_pose(object) ? "camera_to_world" : "world_to_camera", ROW(rows[0]),
                          ROW(rows[1]), ROW(rows[2]), "target_distance", &into->target_distance,
                          "shear", &into->shear.x, &into->shear.y) == 0;
}

/* A pose read in the wrong convention looks away from the model, so none is assumed. */
static const char *take_pose(burin_context *context, const json_t *object,
                             const burin_transform *pose, burin_matrices *into) {
    const char *convention = json_string_value(json_object_get(object, "convention"));
    bool is_opengl = convention && strcmp(convention, "opengl") == 0;
    if (!is_opengl && !(convention && strcmp(convention, "opencv") == 0))
        return "camera_to_world needs a convention, \"opencv\" or \"opengl\"";
    burin_status status =
        burin_matrices_set_pose(context, into, pose, is_opengl ? BURIN_OPENGL : BURIN_OPENCV);
    return status == BURIN_OK ? NULL : burin_context_error(context);
}

static bool is_side(double value) {
    return value >= 1 && value <= BURIN_MAX_SIDE && value == floor(value);
}

/* Sizes often pass through floats on their way into a file. */
static const char *take_loose_values(const loose_values *loose, burin_matrices *into) {
    bool parallel = strcmp(loose->projection, "parallel") == 0;
    if (!parallel && strcmp(loose->projection, "perspective") != 0)
        return "projection must be \"perspective\" or \"parallel\"";
    if (loose->skew != 0)
        return "intrinsics must be [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], with no skew";
    if (!is_side(loose->width) || !is_side(loose->height))
        return "width and height must be whole numbers from 1 to 65536";
    into->projection = parallel ? BURIN_PARALLEL : BURIN_PERSPECTIVE;
    into->width = (int)loose->width;
    into->height = (int)loose->height;
    return NULL;
}

static burin_status read_object(burin_context *context, json_t *object, burin_matrices *read) {
    *read = burin_matrices_defaults();
    loose_values loose = {.projection = "perspective", .pixel_center = NAN};
    json_error_t error;
    if (!unpack(object, read, &loose, &error))
        return FAIL(context, BURIN_ERROR_FORMAT,
                    "a camera needs width, height, intrinsics (3 x 3) and %s (4 x 4): %s",
                    has_pose(object) ? "camera_to_world" : "world_to_camera", error.text);
    const char *fault = take_loose_values(&loose, read);
    if (!fault && has_pose(object))
        fault = take_pose(context, object, &loose.pose, read);
    if (!isnan(loose.pixel_center))
        read->pixel_center = loose.pixel_center;
    burin_camera trial = burin_camera_defaults();
    if (!fault && burin_camera_from_matrices(context, NULL, read, &trial) != BURIN_OK)
        fault = burin_context_error(context);
    return fault ? FAIL(context, BURIN_ERROR_FORMAT, "%s", fault) : BURIN_OK;
}

static burin_status read_all(burin_context *context, const char *path, json_t *root,
                             camera_file *read) {
    read->is_list = json_is_array(root);
    size_t count = read->is_list ? json_array_size(root) : 1;
    if (count == 0)
        return FAIL(context, BURIN_ERROR_FORMAT, "%s: the list of cameras is empty", path);
    for (size_t i = 0; i < count; i++) {
        burin_matrices one;
        if (read_object(context, read->is_list ? json_array_get(root, i) : root, &one) != BURIN_OK)
            return read->is_list ? FAIL(context, BURIN_ERROR_FORMAT, "%s: camera %zu: %s", path, i,
                                        burin_context_error(context))
                                 : FAIL(context, BURIN_ERROR_FORMAT, "%s: %s", path,
                                        burin_context_error(context));
        TRY(ARRAY_PUSH(context, &read->cameras, one));
    }
    return BURIN_OK;
}

/* Windows editors put a byte order mark first, with which no JSON can start. */
static void skip_utf8_mark(FILE *file) {
    int first = getc(file);
    if (first != 0xef || getc(file) != 0xbb || getc(file) != 0xbf)
        ungetc(first, file);
}

burin_status camera_file_read(burin_context *context, const char *path, camera_file *read) {
    FILE *file = fopen(path, "re");
    if (!file)
        return FAIL(context, BURIN_ERROR_IO, "%s: cannot open: %s", path, strerror(errno));
    skip_utf8_mark(file);
    json_error_t error;
    json_t *object = json_loadf(file, 0, &error);
    fclose(file);
    if (!object)
        return FAIL(context, BURIN_ERROR_FORMAT, "%s:%d: %s", path, error.line, error.text);
    burin_status status = read_all(context, path, object, read);
    json_decref(object);
    return status;
}

burin_status burin_read_camera(burin_context *context, const char *path, burin_matrices *matrices) {
    REQUIRE(context, path);
    REQUIRE(context, matrices);
    camera_file read = {0};
    burin_status status = camera_file_read(context, path, &read);
    if (status == BURIN_OK && read.cameras.count > 1)
        status = FAIL(context, BURIN_ERROR_FORMAT, "%s: it lists %zu cameras, where one is wanted",
                      path, read.cameras.count);
    if (status == BURIN_OK)
        options_write(matrices, read.cameras.items);
    ARRAY_FREE(&read.cameras);
    return status;
}
