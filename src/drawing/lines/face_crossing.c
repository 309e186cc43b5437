/* Each triangle meets the other's plane in a chord, and both chords lie on one line. */
#include "drawing/lines/face_crossing.h"

typedef struct face {
    uint32_t triangle;
    vec3 corners[3];
    vec3 normal;
    double heights[3]; /* over the other's plane; 0 within rounding */
} face;

static void load_face(const draw_model *model, uint32_t triangle, face *loaded) {
    loaded->triangle = triangle;
    model_corners(model, triangle, loaded->corners);
    loaded->normal = mesh_triangle_normal(model->mesh, triangle);
}

static double rounding_at(const draw_model *model, vec3 point) {
    return lesser(model_rounding(model, point), model->tolerance * model_pixel_size(model, point));
}

/* True if `ours` passes through the other's plane, or rests on it along an edge of no note. */
static bool meets_plane(const draw_model *model, face *ours, const face *other, double rounding) {
    double slack_squared = rounding * rounding * vec3_dot(other->normal, other->normal);
    int above = 0, below = 0, off_plane = 0;
    for (int k = 0; k < 3; k++) {
        double height = vec3_dot(other->normal, vec3_sub(ours->corners[k], other->corners[0]));
        ours->heights[k] = height * height > slack_squared ? height : 0;
        above += ours->heights[k] > 0;
        below += ours->heights[k] < 0;
        off_plane = ours->heights[k] != 0 ? k : off_plane;
    }
    if (above + below == 1)
        return !is_feature_edge(model, corner_next(3 * ours->triangle + (uint32_t)off_plane));
    return above > 0 && below > 0;
}

/* Its ends come in order along `way`. */
static segment3 chord(const face *ours, vec3 way) {
    vec3 ends[3] = {0};
    int count = 0;
    for (int k = 0; k < 3; k++) {
        double here = ours->heights[k], next = ours->heights[(k + 1) % 3];
        if (here == 0)
            ends[count++] = ours->corners[k];
        else if (next != 0 && (here < 0) != (next < 0))
            ends[count++] =
                vec3_mix(ours->corners[k], ours->corners[(k + 1) % 3], here / (here - next));
    }
    bool backward = vec3_dot(way, vec3_sub(ends[1], ends[0])) < 0;
    return (segment3){ends[backward], ends[!backward]};
}

bool faces_cross(const draw_model *model, uint32_t first, uint32_t second, segment3 *line) {
    face ours, theirs;
    load_face(model, first, &ours);
    load_face(model, second, &theirs);
    double rounding =
        lesser(rounding_at(model, ours.corners[0]), rounding_at(model, theirs.corners[0]));
    if (!meets_plane(model, &ours, &theirs, rounding) ||
        !meets_plane(model, &theirs, &ours, rounding))
        return false;
    vec3 way = vec3_unit(vec3_cross(ours.normal, theirs.normal));
    segment3 one = chord(&ours, way), other = chord(&theirs, way);
    line->a = vec3_dot(way, vec3_sub(one.a, other.a)) > 0 ? one.a : other.a;
    line->b = vec3_dot(way, vec3_sub(one.b, other.b)) < 0 ? one.b : other.b;
    return vec3_dot(way, vec3_sub(line->b, line->a)) > rounding;
}
