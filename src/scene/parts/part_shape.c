/* A part's traits and its axis of symmetry come from the moments of its surface, which do not
 * depend on how flat faces are cut into triangles. Its other axes come from its largest flat faces.
 */
#include "scene/parts/part_shape.h"

#include "scene/surfaces/finding/least_squares.h"

static const double SAME_NORMAL_COSINE = 0.99999, SNAPPING_COSINE = 0.999;
/* Of the whole second moment: how far an axis must stand out, and the other two may differ. */
static const double LEAST_ANISOTROPY = 0.02, MOST_ASYMMETRY = 0.003;
/* The moment that tells left from right is small beside the others. */
static const double HANDEDNESS_GAIN = 10;
static const double LEAST_FLAT_SHARE = 0.08;

static vec3 times(const symmetric3 *matrix, vec3 way) {
    return (vec3){vec3_dot(matrix->rows[0], way), vec3_dot(matrix->rows[1], way),
                  vec3_dot(matrix->rows[2], way)};
}

/* The middles of a triangle's edges integrate any quadratic exactly. In the part's own size. */
static vec3 edge_middle(const scene_part *one, const triangle_walk *walk, int edge) {
    vec3 middle = vec3_mix(walk->corners[edge], walk->corners[(edge + 1) % 3], 0.5);
    return vec3_scale(vec3_sub(middle, one->centroid), 1 / one->size);
}

static double find_centroid(triangle_walk start, scene_part *one) {
    vec3 origin = box_centre(start.objects->bounds), sum = {0, 0, 0};
    double area = 0;
    for (triangle_walk walk = start; walk_next(&walk); area += walk.area)
        for (int k = 0; k < 3; k++)
            sum = vec3_step(sum, vec3_sub(walk.corners[k], origin), walk.area / 3);
    one->centroid = vec3_step(origin, sum, area > 0 ? 1 / area : 0);
    for (triangle_walk walk = start; walk_next(&walk);)
        for (int k = 0; k < 3; k++)
            one->size = greater(one->size, vec3_distance(walk.corners[k], one->centroid));
    return area;
}

static symmetric3 second_moments(triangle_walk walk, const scene_part *one, double area) {
    symmetric3 moments = {0};
    while (walk_next(&walk))
        for (int k = 0; k < 3; k++) {
            vec3 at = edge_middle(one, &walk, k);
            symmetric3_add(&moments, at, vec3_scale(at, walk.area / area / 3));
        }
    return moments;
}

static double trace_of(const symmetric3 *matrix) {
    return matrix->rows[0].x + matrix->rows[1].y + matrix->rows[2].z;
}

static double norm_of(const symmetric3 *matrix) {
    return vec3_length((vec3){vec3_length(matrix->rows[0]), vec3_length(matrix->rows[1]),
                              vec3_length(matrix->rows[2])});
}

/* Less the same moment in every direction. */
static symmetric3 deviator_of(symmetric3 matrix) {
    double mean = trace_of(&matrix) / 3;
    matrix.rows[0].x -= mean;
    matrix.rows[1].y -= mean;
    matrix.rows[2].z -= mean;
    return matrix;
}

static void find_traits(triangle_walk walk, scene_part *one, double area,
                        const symmetric3 *moments) {
    symmetric3 deviator = deviator_of(*moments);
    double volume = 0, skew = 0, handedness = 0;
    while (walk_next(&walk))
        for (int k = 0; k < 3; k++) {
            vec3 at = edge_middle(one, &walk, k);
            double height = vec3_dot(at, walk.normal), weight = walk.area / area / 3;
            volume += weight * height;
            skew += weight * height * height;
            handedness +=
                weight * height * vec3_dot(vec3_cross(at, walk.normal), times(&deviator, at));
        }
    one->winding = volume < 0 ? -1 : 1;
    one->traits[SHAPE_AREA] = sqrt(area) / 4;
    one->traits[SHAPE_VOLUME] = one->size * fabs(volume);
    double square = trace_of(moments), gyration = one->size * sqrt(square);
    double determinant = vec3_dot(moments->rows[0], vec3_cross(moments->rows[1], moments->rows[2]));
    one->traits[SHAPE_GYRATION] = gyration;
    one->traits[SHAPE_ELONGATION] = gyration * norm_of(&deviator) / square;
    one->traits[SHAPE_FLATNESS] = gyration * 27 * determinant / (square * square * square);
    one->traits[SHAPE_SKEW] = one->size * sqrt(skew);
    one->traits[SHAPE_HANDEDNESS] = gyration * HANDEDNESS_GAIN * handedness / (square * square);
}

/* Where two of the principal moments are equal, the third's axis; otherwise zero. */
static vec3 symmetry_axis(const symmetric3 *moments) {
    enum { ITERATIONS = 40 };
    symmetric3 rest = deviator_of(*moments);
    vec3 axis = rest.rows[0];
    for (int k = 1; k < 3; k++)
        axis = vec3_length(rest.rows[k]) > vec3_length(axis) ? rest.rows[k] : axis;
    for (int i = 0; i < ITERATIONS; i++)
        axis = vec3_unit(times(&rest, axis));
    double excess = 1.5 * vec3_dot(axis, times(&rest, axis)), whole = trace_of(moments);
    symmetric3_add(&rest, axis, vec3_scale(axis, -excess));
    rest = deviator_of(rest);
    bool is_symmetric =
        fabs(excess) > LEAST_ANISOTROPY * whole && norm_of(&rest) < MOST_ASYMMETRY * whole;
    return is_symmetric ? axis : (vec3){0, 0, 0};
}

/* By sample, the area that faces its way or the opposite one. */
static void sum_parallel_areas(const surface_sample *samples, double *areas) {
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        if (i > 0 && vec3_equal(samples[i].normal, samples[i - 1].normal)) {
            areas[i] = areas[i - 1];
            continue;
        }
        areas[i] = 0;
        for (int j = 0; j < SAMPLE_COUNT; j++)
            if (fabs(vec3_dot(samples[i].normal, samples[j].normal)) > SAME_NORMAL_COSINE)
                areas[i] += samples[j].area;
    }
}

/* That of the largest flat, among those whose cosine to `axis` is in the range; or -1. */
static int largest_flat(const surface_sample *samples, const double *areas, vec3 axis,
                        interval cosines) {
    int best = -1;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        double cosine = fabs(vec3_dot(samples[i].normal, axis));
        if (areas[i] > (best < 0 ? 0 : areas[best]) && cosine >= cosines.from &&
            cosine <= cosines.to)
            best = i;
    }
    return best;
}

static void find_axes(triangle_walk start, scene_part *one, double area, vec3 symmetry) {
    vec3 *axes = one->bound.axes;
    surface_sample samples[SAMPLE_COUNT];
    double areas[SAMPLE_COUNT];
    sample_surface(start, axes, samples);
    sum_parallel_areas(samples, areas);
    one->is_turned = vec3_length(symmetry) > 0;
    int first =
        largest_flat(samples, areas, symmetry, (interval){one->is_turned ? SNAPPING_COSINE : 0, 2});
    one->is_rounded = !one->is_turned && (first < 0 || areas[first] < LEAST_FLAT_SHARE * area);
    if (one->is_rounded)
        return;
    axes[0] = first < 0 ? symmetry : samples[first].normal;
    int second = largest_flat(samples, areas, axes[0], (interval){0, 0.01});
    if (second < 0)
        second = largest_flat(samples, areas, axes[0], (interval){0, 0.99});
    axes[2] =
        second < 0 ? vec3_across(axes[0]) : vec3_unit(vec3_cross(axes[0], samples[second].normal));
    axes[1] = vec3_cross(axes[2], axes[0]);
}

void part_measure(const burin_scene *scene, scene_part *one) {
    triangle_walk start = walk_of_part(scene, one);
    one->bound = (envelope){.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    double area = find_centroid(start, one);
    symmetric3 moments = second_moments(start, one, area);
    find_traits(start, one, area, &moments);
    find_axes(start, one, area, symmetry_axis(&moments));
}

static vec3 in_axes(const envelope *bound, vec3 point) {
    vec3 way = vec3_sub(point, bound->centre);
    return (vec3){vec3_dot(way, bound->axes[0]), vec3_dot(way, bound->axes[1]),
                  vec3_dot(way, bound->axes[2])};
}

void part_enclose(const burin_scene *scene, scene_part *one) {
    envelope *bound = &one->bound;
    box extent = box_with(box_empty(), (vec3){0, 0, 0});
    bound->centre = one->centroid;
    for (triangle_walk walk = walk_of_part(scene, one); walk_next(&walk);)
        for (int k = 0; k < 3; k++)
            extent = box_with(extent, in_axes(bound, walk.corners[k]));
    for (int k = 0; k < 3; k++) {
        bound->centre = vec3_step(bound->centre, bound->axes[k], vec3_axis(box_centre(extent), k));
        bound->halves[k] = vec3_axis(vec3_sub(extent.high, extent.low), k) / 2;
    }
    vec3 squares = {0, 0, 0};
    for (triangle_walk walk = walk_of_part(scene, one); walk_next(&walk);)
        for (int k = 0; k < 3; k++) {
            vec3 at = in_axes(bound, walk.corners[k]);
            double x = at.x * at.x, y = at.y * at.y, z = at.z * at.z;
            squares = vec3_max(squares, (vec3){y + z, z + x, x + y});
        }
    for (int k = 0; k < 3; k++)
        bound->radii[k] = sqrt(vec3_axis(squares, k));
}
