#include "camera_file.h"

#include "geometry.h"
#include "json_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A calibration is often printed with four or five digits. */
static const double rotation_slack = 1e-3;
static const double no_roll = 1e-9;

/* An affine function of a point. */
typedef struct matrix_row {
    burin_vec3 axis;
    double offset;
} matrix_row;

typedef struct matrices {
    int width, height;
    const char *projection;
    double fx, fy, cx, cy, skew;
    matrix_row x, y, z;
    double pixel_center, target_distance;
    burin_point shear;
} matrices;

static matrix_row row_through(burin_vec3 axis, burin_vec3 origin) {
    return (matrix_row){axis, 0 - dot(axis, origin)};
}

static matrix_row row_sum(matrix_row a, double a_times, matrix_row b, double b_times) {
    return (matrix_row){along(scaled(a.axis, a_times), b.axis, b_times),
                        a.offset * a_times + b.offset * b_times};
}

static json_t *json_of_row(matrix_row row) {
    return json_pack("[ffff]", row.axis.x, row.axis.y, row.axis.z, row.offset);
}

static matrices matrices_of(const burin_camera *camera) {
    camera_axes axes = axes_of(camera);
    bool parallel = camera->projection == BURIN_PARALLEL;
    return (matrices){.projection = parallel ? "parallel" : "perspective",
                      .fx = focal_length(camera) * camera->pixel_aspect,
                      .fy = focal_length(camera),
                      .cx = camera->width / 2.0 + camera->shift.x,
                      .cy = camera->height / 2.0 + camera->shift.y,
                      .x = row_through(axes.right, camera->eye),
                      .y = row_through(scaled(axes.up, -1), camera->eye),
                      .z = row_through(axes.forward, camera->eye),
                      .target_distance = norm(between(camera->eye, camera->target)),
                      .shear = parallel ? camera->shear : (burin_point){0}};
}

static json_t *json_of_world_to_picture(const matrices *of, bool parallel) {
    matrix_row one = {.offset = 1}, divisor = parallel ? one : of->z;
    matrix_row beyond_target = row_sum(of->z, 1, one, -of->target_distance);
    matrix_row x = row_sum(of->x, 1, beyond_target, of->shear.x);
    matrix_row y = row_sum(of->y, 1, beyond_target, -of->shear.y);
    return json_pack("[ooo]", json_of_row(row_sum(x, of->fx, divisor, of->cx)),
                     json_of_row(row_sum(y, of->fy, divisor, of->cy)), json_of_row(divisor));
}

outcome camera_file_write(burin_context *context, const char *path, const burin_camera *camera) {
    matrices of = matrices_of(camera);
    json_t *intrinsics =
        json_pack("[[fff][fff][fff]]", of.fx, 0.0, of.cx, 0.0, of.fy, of.cy, 0.0, 0.0, 1.0);
    json_t *pose = json_pack("[ooo[ffff]]", json_of_row(of.x), json_of_row(of.y), json_of_row(of.z),
                             0.0, 0.0, 0.0, 1.0);
    json_t *object =
        json_pack("{si si ss sf so so so sf s[ff]}", "width", camera->width, "height",
                  camera->height, "projection", of.projection, "pixel_center", 0.5, "intrinsics",
                  intrinsics, "world_to_camera", pose, "world_to_picture",
                  json_of_world_to_picture(&of, camera->projection == BURIN_PARALLEL),
                  "target_distance", of.target_distance, "shear", of.shear.x, of.shear.y);
    return json_file_write(context, path, object);
}

#define ROW(row) &(row).axis.x, &(row).axis.y, &(row).axis.z, &(row).offset

static bool unpack(json_t *object, matrices *into, json_error_t *error) {
    double zero;
    *into = (matrices){.projection = "perspective", .pixel_center = 0.5};
    return json_unpack_ex(object, error, 0,
                          "{si si s?s s?F s[[FFF!][FFF!]] s[[FFFF!][FFFF!][FFFF!]] s?F s?[FF!]}",
                          "width", &into->width, "height", &into->height, "projection",
                          &into->projection, "pixel_center", &into->pixel_center, "intrinsics",
                          &into->fx, &into->skew, &into->cx, &zero, &into->fy, &into->cy,
                          "world_to_camera", ROW(into->x), ROW(into->y), ROW(into->z),
                          "target_distance", &into->target_distance, "shear", &into->shear.x,
                          &into->shear.y) == 0;
}

static const char *matrices_fault(const matrices *read) {
    if (strcmp(read->projection, "perspective") != 0 && strcmp(read->projection, "parallel") != 0)
        return "projection must be \"perspective\" or \"parallel\"";
    if (!(read->fx > 0 && read->fy > 0) || read->skew != 0)
        return "intrinsics must be [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], with fx and fy above 0";
    burin_vec3 x = read->x.axis, y = read->y.axis, z = read->z.axis;
    if (!(norm(between(cross(x, y), z)) + norm(between(cross(y, z), x)) + fabs(norm(y) - 1) +
              fabs(norm(z) - 1) <
          rotation_slack))
        return "world_to_camera must be a rotation and a translation, with no scale or mirror";
    return NULL;
}

/* The point where all three rows are 0. The rotation may be rounded, so it is truly inverted. */
static burin_vec3 eye_of(const matrices *read) {
    burin_vec3 x = read->x.axis, y = read->y.axis, z = read->z.axis;
    burin_vec3 sum = scaled(cross(y, z), read->x.offset);
    sum = along(along(sum, cross(z, x), read->y.offset), cross(x, y), read->z.offset);
    return scaled(sum, -1 / dot(x, cross(y, z)));
}

static void place_camera(const matrices *read, const burin_scene *scene, burin_camera *camera) {
    burin_vec3 forward = normalized(read->z.axis), model_up = up_axis_of(scene);
    camera->eye = eye_of(read);
    double distance = read->target_distance > 0
                          ? read->target_distance
                          : dot(between(camera->eye, centre_of(scene)), forward);
    camera->target = along(camera->eye, forward, distance > 0 ? distance : 1);
    bool upright = fabs(dot(read->x.axis, model_up)) < no_roll &&
                   dot(read->y.axis, model_up) < -rotation_slack;
    camera->up = upright ? model_up : scaled(read->y.axis, -1);
}

static void set_lens(const matrices *read, burin_camera *camera) {
    bool parallel = strcmp(read->projection, "parallel") == 0;
    double to_our_centre = 0.5 - read->pixel_center;
    camera->width = read->width;
    camera->height = read->height;
    camera->projection = parallel ? BURIN_PARALLEL : BURIN_PERSPECTIVE;
    camera->fov = atan(read->height / (2 * read->fy)) * 360 / M_PI;
    camera->ortho_height = read->height / read->fy;
    camera->pixel_aspect = read->fx / read->fy;
    camera->shift = (burin_point){read->cx + to_our_centre - read->width / 2.0,
                                  read->cy + to_our_centre - read->height / 2.0};
    camera->shear = read->shear;
}

static outcome read_object(burin_context *context, const char *path, json_t *object,
                           const burin_scene *scene, burin_camera *camera) {
    matrices read;
    json_error_t error;
    if (!unpack(object, &read, &error))
        return COMPLAIN(FAILED,
                        "%s: a camera needs width, height, intrinsics (3 x 3) and "
                        "world_to_camera (4 x 4): %s",
                        path, error.text);
    const char *fault = matrices_fault(&read);
    if (fault)
        return COMPLAIN(FAILED, "%s: %s", path, fault);
    place_camera(&read, scene, camera);
    set_lens(&read, camera);
    if (burin_camera_check(context, camera) != BURIN_OK)
        return COMPLAIN(FAILED, "%s: %s", path, burin_context_error(context));
    return DONE;
}

/* Windows editors put a byte order mark first, with which no JSON can start. */
static void skip_utf8_mark(FILE *file) {
    int first = getc(file);
    if (first != 0xef || getc(file) != 0xbb || getc(file) != 0xbf)
        ungetc(first, file);
}

outcome camera_file_read(burin_context *context, const char *path, const burin_scene *scene,
                         burin_camera *camera) {
    FILE *file = fopen(path, "r");
    if (!file)
        return COMPLAIN(FAILED, "%s: cannot open: %s", path, strerror(errno));
    skip_utf8_mark(file);
    json_error_t error;
    json_t *object = json_loadf(file, 0, &error);
    fclose(file);
    if (!object)
        return COMPLAIN(FAILED, "%s:%d: %s", path, error.line, error.text);
    outcome result = read_object(context, path, object, scene, camera);
    json_decref(object);
    return result;
}
