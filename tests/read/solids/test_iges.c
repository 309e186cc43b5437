#include "base/array.h"
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>

enum { RED = 2, BLUE = 4 };

typedef struct entity {
    const char *parameters; /* at most 64 letters */
    int color;
    bool is_part_of_another;
} entity;

/* In inches. */
static void iges_put(const char *path, const entity *entities, int count) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    (void)fprintf(file, "%72sS%7d\n%-72sG%7d\n", "", 1,
                  ",,,,,,32,38,6,308,15,,1.,1,4HINCH,1,1.,,0.000001,10.,,,11,0;", 1);
    for (int i = 0; i < count; i++) {
        long type = strtol(entities[i].parameters, NULL, 10);
        (void)fprintf(file, "%8ld%8d%48s00%02d0000D%7d\n%8ld%8d%8d%8d%8d%32sD%7d\n", type, i + 1,
                      "", entities[i].is_part_of_another, 2 * i + 1, type, 0, entities[i].color, 1,
                      0, "", 2 * i + 2);
    }
    for (int i = 0; i < count; i++)
        (void)fprintf(file, "%-64s%8dP%7d\n", entities[i].parameters, 2 * i + 1, i + 1);
    (void)fprintf(file, "S%7dG%7dD%7dP%7d%40sT%7d\n", 1, 1, 2 * count, count, "", 1);
    assert_int_equal(fclose(file), 0);
}

/* A pencil's stub, as three lines turned about z. Its base misses the wall by a hair. */
static const entity stub[] = {
    {"110,0.,0.,0.,0.,0.,1.;", 0, true},           {"110,0.,0.,0.00001,1.,0.,0.00001;", 0, true},
    {"110,1.,0.,0.,1.,0.,2.;", 0, true},           {"110,1.,0.,2.,0.,0.,3.;", 0, true},
    {"120,1,3,0.,6.283185307179586;", RED, false}, {"120,1,5,0.,6.283185307179586;", RED, false},
    {"120,1,7,0.,6.283185307179586;", BLUE, false}};

static void loose_faces_make_one_closed_part(void **state) {
    iges_put("stub", stub, COUNT_OF(stub));
    const outcome *result = read_path("stub", NULL);
    assert_string_equal(result->messages, "");
    assert_int_equal(result->info.objects, 1);
    assert_int_equal(result->info.border_edges, 0);
    assert_near(result->info.high.z, 3 * 25.4, 1e-3);
    assert_near(result->info.area / (25.4 * 25.4), (5 + M_SQRT2) * M_PI, 0.02);
}

static void turned_lines_keep_their_surfaces_and_colors(void **state) {
    iges_put("stub.igs", stub, COUNT_OF(stub));
    const burin_mesh *mesh = mesh_of(read_path("stub.igs", NULL), 0);
    const burin_surface_kind kinds[] = {BURIN_SURFACE_PLANE, BURIN_SURFACE_CYLINDER,
                                        BURIN_SURFACE_CONE};
    assert_int_equal(mesh->given_surface_count, 3);
    for (int i = 0; i < 3; i++)
        assert_int_equal(mesh->given_surfaces[i].kind, kinds[i]);
    assert_near(mesh->given_surfaces[1].radius, 25.4, 1e-6);
    assert_near(fabs(mesh->given_surfaces[2].angle), 45, 1e-6);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        bool is_tip = mesh->triangle_surfaces[triangle] == 2;
        assert_color(mesh->materials[mesh->triangle_materials[triangle]].color, is_tip ? 0 : 255, 0,
                     is_tip ? 255 : 0, 255);
    }
}

static void what_has_no_faces_is_refused(void **state) {
    iges_put("wire.igs", &(entity){"110,0.,0.,0.,0.,0.,1.;", 0, false}, 1);
    expect_refusal("wire.igs", NULL, BURIN_ERROR_FORMAT, "only lines, curves or points");
    iges_put("stub.igs", stub, COUNT_OF(stub));
    assert_shell("head -n 20 stub.igs >cut.igs");
    expect_refusal("cut.igs", NULL, BURIN_ERROR_FORMAT, "cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(loose_faces_make_one_closed_part),
        scratch_test(turned_lines_keep_their_surfaces_and_colors),
        scratch_test(what_has_no_faces_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
