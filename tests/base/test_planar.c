#include "base/context.h"
#include "base/planar.h"
#include "support/check.h"

enum { MOST_SEGMENTS = 40000, MOST_CORNERS = 12 };

static const vec2 SIZE = {100, 100};

typedef struct figure {
    planar_segment segments[MOST_SEGMENTS];
    size_t count;
    size_t outline_count; /* the first segments, which bound the area; the rest are stray */
    double label_reach;   /* 0 for no sharing */
} figure;

typedef uint32_t label_rule(const figure *shape, vec2 point);

static void add_polygon(figure *shape, const vec2 *corners, size_t count) {
    for (size_t i = 0; i < count; i++)
        shape->segments[shape->count++] = (planar_segment){corners[i], corners[(i + 1) % count]};
    shape->outline_count = shape->count;
}

static void add_square(figure *shape, vec2 centre, double radius, double degrees) {
    vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec2_step(centre, vec2_at_angle(degrees + 45 + 90 * i), radius * M_SQRT2);
    add_polygon(shape, corners, 4);
}

static int winding_of(vec2 from, vec2 to, vec2 point) {
    if ((from.y <= point.y) == (to.y <= point.y))
        return 0;
    double x = mix(from.x, to.x, (point.y - from.y) / (to.y - from.y));
    return x > point.x ? 0 : from.y > to.y ? 1 : -1;
}

static uint32_t by_winding(const figure *shape, vec2 point) {
    int winding = 0;
    for (size_t i = 0; i < shape->outline_count; i++)
        winding += winding_of(shape->segments[i].from, shape->segments[i].to, point);
    return winding == 0 ? BURIN_NONE : (uint32_t)abs(winding) % 3;
}

static burin_status label_figure(burin_context *context, const planar_map *map, const figure *truth,
                                 label_rule *rule, uint32_t *labels) {
    for (uint32_t i = 0; i < map->count; i++)
        labels[i] = planar_thickness(map, i) < map->frame.sliver ? PLANAR_UNDECIDED : i;
    if (truth->label_reach > 0)
        TRY(planar_share_labels(context, map, truth->label_reach, labels));
    for (uint32_t i = 0; i < map->count; i++)
        if (labels[i] != PLANAR_UNDECIDED)
            labels[i] = labels[i] == i ? rule(truth, planar_inside(map, i)) : labels[labels[i]];
    return BURIN_OK;
}

static burin_status outline_figure(burin_context *context, const figure *lines, const figure *truth,
                                   label_rule *rule, planar_outlines *outlines) {
    planar_map map;
    uint32_t *labels = NULL;
    burin_status status =
        planar_map_build(context, lines->segments, lines->count, planar_picture_frame(SIZE), &map);
    if (status == BURIN_OK)
        status = ALLOCATE(context, labels, map.count);
    if (status == BURIN_OK)
        status = label_figure(context, &map, truth, rule, labels);
    if (status == BURIN_OK)
        status = planar_trace(context, &map, labels, outlines);
    memory_free(labels);
    planar_map_free(&map);
    return status;
}

/* Also checks that no two regions hold the point, and that outlines wind the stated way. */
static uint32_t label_at(const planar_outlines *outlines, vec2 point) {
    uint32_t label = BURIN_NONE;
    int winding = 0;
    for (size_t i = 0; i < outlines->rings.count; i++) {
        const planar_ring *ring = &outlines->rings.items[i];
        const vec2 *points = outlines->points.items + ring->first;
        for (size_t j = 1; j < ring->count; j++)
            winding += winding_of(points[j - 1], points[j], point);
        if (winding == 0 || (i + 1 < outlines->rings.count && ring[1].region == ring->region))
            continue;
        require(winding == 1 && label == BURIN_NONE, "(%g, %g) is not in one region", point.x,
                point.y);
        label = ring->label;
        winding = 0;
    }
    return label;
}

static bool is_clear_of_lines(const figure *shape, vec2 point) {
    for (size_t i = 0; i < shape->outline_count; i++) {
        vec2 way = vec2_unit(vec2_sub(shape->segments[i].to, shape->segments[i].from));
        if (fabs(vec2_cross(way, vec2_sub(point, shape->segments[i].from))) < 0.01)
            return false;
    }
    return true;
}

static vec2 random_point(uint64_t *seed, double low, double high) {
    double x = random_between(seed, low, high);
    return (vec2){x, random_between(seed, low, high)};
}

/* On a coarse lattice, lines overlap, run level and meet at the same points all the time. */
static void add_random_polygon(figure *shape, uint64_t *seed, double lattice, double jitter) {
    vec2 corners[MOST_CORNERS];
    size_t count = 3 + (size_t)(random_unit(seed) * (MOST_CORNERS - 3));
    for (size_t i = 0; i < count; i++) {
        vec2 cell = vec2_scale(random_point(seed, -20, 120), 1 / lattice);
        corners[i] = vec2_step(random_point(seed, -jitter, jitter),
                               (vec2){round(cell.x), round(cell.y)}, lattice);
    }
    add_polygon(shape, corners, count);
}

static void add_stray_lines(figure *shape, uint64_t *seed, size_t count, double length) {
    for (size_t i = 0; i < count; i++) {
        vec2 from = random_point(seed, -5, 105);
        shape->segments[shape->count++] =
            (planar_segment){from, vec2_add(from, random_point(seed, -length, length))};
    }
}

static void outlines_hold_what_was_labelled(void **state) {
    static figure shape;
    for (uint64_t round = 0, seed = 1; round < 480; round++) {
        shape.count = 0;
        shape.label_reach = round < 240 ? 0 : 0.5;
        for (int i = 0; i < 4; i++)
            add_random_polygon(&shape, &seed, round % 3 ? 20 : 1e-6, round % 3 == 2 ? 0.002 : 0);
        add_stray_lines(&shape, &seed, round % 80 ? 20 : 30000, round % 80 ? 50 : 0.5);
        planar_outlines outlines = {0};
        assert_ok(*state, outline_figure(*state, &shape, &shape, by_winding, &outlines));
        for (int i = 0; i < 300; i++) {
            vec2 point = random_point(&seed, 0.01, 99.99);
            if (is_clear_of_lines(&shape, point))
                assert_int_equal(label_at(&outlines, point), by_winding(&shape, point));
        }
        planar_outlines_free(&outlines);
    }
}

/* Each line is drawn twice, in pieces that fall a little short or long, and a little off. */
static void roughen(const figure *shape, figure *rough, uint64_t *seed) {
    const double error = 0.0002;
    for (size_t i = 0; i < 2 * shape->count; i++) {
        planar_segment whole = shape->segments[i / 2];
        vec2 stops[] = {whole.from, vec2_mix(whole.from, whole.to, random_unit(seed)), whole.to};
        for (int piece = 0; piece < 2; piece++) {
            vec2 from = vec2_add(stops[piece], random_point(seed, -error, error));
            vec2 to = vec2_add(stops[piece + 1], random_point(seed, -error, error));
            rough->segments[rough->count++] = (planar_segment){from, to};
        }
    }
}

static void a_rough_square_with_a_hole_has_eight_corners(void **state) {
    static figure shape, rough;
    for (uint64_t round = 0, seed = 2; round < 500; round++) {
        shape.count = rough.count = 0;
        vec2 centre = random_point(&seed, 45, 55);
        double degrees = round % 4 == 0 ? 0 : random_between(&seed, 0, round % 4 == 1 ? 0.1 : 90);
        add_square(&shape, centre, 30, degrees);
        add_square(&shape, centre, 10, degrees);
        for (size_t i = 4; i < 8; i++)
            shape.segments[i] = (planar_segment){shape.segments[i].to, shape.segments[i].from};
        roughen(&shape, &rough, &seed);
        add_stray_lines(&rough, &seed, 30, 50);
        planar_outlines outlines = {0};
        assert_ok(*state, outline_figure(*state, &rough, &shape, by_winding, &outlines));
        require(outlines.rings.count == 2 && outlines.points.count == 10,
                "round %d: %zu rings and %zu points", (int)round, outlines.rings.count,
                outlines.points.count);
        assert_int_equal(outlines.rings.items[0].region, outlines.rings.items[1].region);
        planar_outlines_free(&outlines);
    }
}

static void parity_follows_from_the_trapezoid_beside(void **state) {
    static figure shape;
    const planar_frame frame = {.low = {-50, -50}, .high = {150, 150}, .step = 0.001};
    for (uint64_t round = 0, seed = 3; round < 300; round++) {
        shape.count = 0;
        for (int i = 0; i < 5; i++)
            add_random_polygon(&shape, &seed, 35, round % 2 ? 0.002 : 0);
        planar_map map;
        bool *odd;
        assert_ok(*state, planar_map_build(*state, shape.segments, shape.count, frame, &map));
        assert_ok(*state, ALLOCATE(*state, odd, map.count));
        for (size_t i = 0; i < map.count; i++) {
            odd[i] = map.trapezoids[i].beside != BURIN_NONE && !odd[map.trapezoids[i].beside];
            vec2 point = planar_inside(&map, i);
            int winding = 0;
            for (size_t j = 0; j < shape.count; j++)
                winding += winding_of(shape.segments[j].from, shape.segments[j].to, point);
            if (is_clear_of_lines(&shape, point))
                assert_int_equal(odd[i], winding % 2 != 0);
        }
        memory_free(odd);
        planar_map_free(&map);
    }
}

static void long_lines_are_not_cut_by_far_ends(void **state) {
    static figure comb;
    for (uint64_t seed = 4; comb.count < 4000; comb.count++) {
        double x = (double)comb.count / 40, top = random_between(&seed, 0, 50);
        comb.segments[comb.count] = (planar_segment){{x, top}, {x, top + 45}};
    }
    planar_map map;
    assert_ok(*state, planar_map_build(*state, comb.segments, comb.count,
                                       planar_picture_frame(SIZE), &map));
    assert_in_range(map.count, comb.count, 10 * comb.count);
    planar_map_free(&map);
}

static void separate_areas_are_separate_regions(void **state) {
    static figure shape;
    add_square(&shape, (vec2){20, 50}, 10, 0);
    add_square(&shape, (vec2){70, 50}, 10, 20);
    shape.segments[shape.count++] = (planar_segment){{NAN, 0}, {INFINITY, 5}};
    planar_outlines outlines = {0};
    assert_ok(*state, outline_figure(*state, &shape, &shape, by_winding, &outlines));
    require(outlines.rings.count == 2, "%zu rings", outlines.rings.count);
    assert_int_not_equal(outlines.rings.items[0].region, outlines.rings.items[1].region);
    planar_outlines_free(&outlines);
}

/* Two boxes share a level side, and ends on their left cut them every tenth of a unit. */
static void labels_are_shared_only_nearby_and_not_across_lines(void **state) {
    static figure shape;
    const double rung = 20.25, reach = 0.5;
    add_polygon(&shape, (vec2[]){{10, 10}, {30, 10}, {30, rung}, {10, rung}}, 4);
    add_polygon(&shape, (vec2[]){{10, rung}, {30, rung}, {30, 30}, {10, 30}}, 4);
    for (int i = 1; i < 200; i++)
        shape.segments[shape.count++] =
            (planar_segment){{5, 10 + i * 0.1}, {10.5, 10.01 + i * 0.1}};
    planar_map map;
    assert_int_equal(
        planar_map_build(*state, shape.segments, shape.count, planar_picture_frame(SIZE), &map),
        BURIN_OK);
    static uint32_t sources[MOST_SEGMENTS];
    assert_true(map.count <= MOST_SEGMENTS);
    for (uint32_t i = 0; i < map.count; i++)
        sources[i] = i;
    assert_int_equal(planar_share_labels(*state, &map, reach, sources), BURIN_OK);
    size_t shared = 0;
    for (uint32_t i = 0; i < map.count; i++) {
        const trapezoid *own = &map.trapezoids[i], *source = &map.trapezoids[sources[i]];
        vec2 inside = planar_inside(&map, i);
        assert_true((own->bottom - source->bottom) * map.frame.step <= reach);
        if (inside.x > 10 && inside.x < 30 && inside.y > 10 && inside.y < 30) {
            assert_true((inside.y < rung) == (planar_inside(&map, sources[i]).y < rung));
            shared += sources[i] != i;
        }
    }
    assert_true(shared > 150);
    planar_map_free(&map);
}

static burin_status outline_and_free(burin_context *context, void *shape) {
    planar_outlines outlines = {0};
    burin_status status = outline_figure(context, shape, shape, by_winding, &outlines);
    planar_outlines_free(&outlines);
    return status;
}

static void every_allocation_may_fail(void **state) {
    static figure shape;
    shape.label_reach = 0.5;
    add_random_polygon(&shape, &(uint64_t){5}, 1, 0);
    check_every_allocation(outline_and_free, &shape);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_hold_what_was_labelled),
        cmocka_unit_test(a_rough_square_with_a_hole_has_eight_corners),
        cmocka_unit_test(parity_follows_from_the_trapezoid_beside),
        cmocka_unit_test(long_lines_are_not_cut_by_far_ends),
        cmocka_unit_test(separate_areas_are_separate_regions),
        cmocka_unit_test(labels_are_shared_only_nearby_and_not_across_lines),
        cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
