/* Files are written here with spaces for line ends. */
#include "reading.h"

#include <stdlib.h>

#define SECTION(name, content) "0 SECTION 2 " name " " content "0 ENDSEC "
#define ENTITIES(content) SECTION("ENTITIES", content) "0 EOF"
#define BLOCK(name, content) "0 BLOCK 2 " name " " content "0 ENDBLK "
#define FACE(more) "0 3DFACE " more "10 0 20 0 11 2 21 0 12 0 22 1 13 0 23 1 "
#define POINT(x, y) "0 VERTEX 10 " #x " 20 " #y " 70 192 "
#define POLYFACE(face)                                                                             \
    "0 POLYLINE 70 64 " POINT(0, 0) POINT(1, 0) POINT(1, 1) POINT(0, 1) "0 VERTEX 70 128 " face    \
                                                                        " 0 SEQEND "
#define MESH(face)                                                                                 \
    "0 MESH 100 AcDbSubDMesh 91 0 92 3 10 0 20 0 30 0 10 4 20 0 30 0 10 0 20 0 30 1 93 4 " face    \
    " 94 0 90 0 "

static const char *dxf_put(const char *tags) {
    char *text = strdup(tags);
    for (char *c = text; c && (c = strchr(c, ' '));)
        *c = '\n';
    file_put("a.dxf", text);
    free(text);
    return "a.dxf";
}

static void layers_are_objects_and_the_unit_is_read(void **state) {
    const outcome *result =
        expect_model(dxf_put("999 hello " SECTION("HEADER", "9 $INSUNITS 70 2 ") ENTITIES(
                         FACE("8 Roof ") FACE("8 Wall ") FACE("8 ROOF ") FACE("67 1 "))),
                     3, 3, NULL);
    assert_near(burin_scene_unit(result->scene), 304.8, 0);
    assert_int_equal(result->info.objects, 2);
    assert_string_equal(name_of(result, 1), "Wall");
    assert_null(mesh_of(result, 0)->colors);
}

static void blocks_are_scaled_and_turned_about_their_base(void **state) {
    const outcome *result =
        expect_model(dxf_put(SECTION("BLOCKS", BLOCK("outer", "0 INSERT 2 PART 30 1 ")
                                                   BLOCK("part", "10 1 " FACE("")))
                                 ENTITIES("0 INSERT 2 outer 10 10 41 2 42 3 43 4 50 90 ")),
                     1, 6, NULL);
    assert_bounds(result, (vec3){7, -2, 4}, (vec3){10, 2, 4});
    expect_clean_failures("a.dxf");
}

static void arrays_lie_in_their_own_plane(void **state) {
    const outcome *result =
        expect_model(dxf_put(SECTION("BLOCKS", BLOCK("a", FACE(""))) ENTITIES(
                         "0 INSERT 2 a 10 1 30 5 41 2 70 3 71 2 44 10 45 20 230 -1 ")),
                     6, 12, NULL);
    assert_bounds(result, (vec3){-25, 0, -5}, (vec3){-1, 21, -5});
}

static void every_kind_of_surface_is_read(void **state) {
    expect_model(dxf_put(ENTITIES(POLYFACE("71 -1 72 2 73 -3 74 4"))), 2, 1, NULL);
    expect_model(dxf_put(ENTITIES(MESH("90 3 90 0 90 1 90 2"))), 1, 2, NULL);
    expect_model(dxf_put(ENTITIES("0 SOLID 10 0 20 0 11 2 21 0 12 0 22 1 13 2 23 1 ")), 2, 2, NULL);
    expect_model(dxf_put(ENTITIES("0 POLYLINE 70 16 71 2 72 3 " POINT(0, 0) POINT(1, 0) POINT(3, 0)
                                      POINT(0, 1) POINT(1, 1) POINT(3, 1) "0 SEQEND ")),
                 4, 3, NULL);
}

static void colours_come_from_entities_layers_and_blocks(void **state) {
    const outcome *result = expect_model(
        dxf_put(SECTION("TABLES", "0 LAYER 2 a 62 30 0 LAYER 2 b 62 3 ")
                    SECTION("BLOCKS", BLOCK("part", FACE("8 c 62 0 ") FACE("8 0 ")))
                        ENTITIES(FACE("8 a ") FACE("8 b 420 66051 ") "0 INSERT 8 b 2 part 62 5 ")),
        4, 4, NULL);
    assert_color(mesh_of(result, 0)->colors[0], 255, 127, 0, 255);
    assert_color(mesh_of(result, 1)->colors[0], 1, 2, 3, 255);
    assert_color(mesh_of(result, 2)->colors[0], 0, 0, 255, 255);
    assert_color(mesh_of(result, 3)->colors[0], 0, 255, 0, 255);
}

static void what_is_not_drawn_is_said(void **state) {
    expect_model(dxf_put(ENTITIES(FACE("") "0 3DSOLID ")), 1, 1, "left out 1 ACIS solids");
    expect_model(dxf_put(ENTITIES(FACE("") "0 LINE 39 2 ")), 1, 1, "thickness of 1");
    expect_model(dxf_put(ENTITIES(FACE("") "0 CIRCLE ")), 1, 1, "skipped 1 lines");
    expect_model(dxf_put(ENTITIES(FACE("") "0 INSERT 2 away ")), 1, 1, "\"away\"");
    expect_refusal(dxf_put(ENTITIES("0 3DSOLID ")), NULL, BURIN_ERROR_UNSUPPORTED, "ACIS");
}

static void faults_and_limits_are_named(void **state) {
    expect_refusal(dxf_put(SECTION("ENTITIES", FACE(""))), NULL, BURIN_ERROR_FORMAT, "cut short");
    expect_refusal(dxf_put(ENTITIES(FACE("30 x "))), NULL, BURIN_ERROR_FORMAT,
                   "a.dxf:8: expected a number");
    expect_refusal(dxf_put(ENTITIES(POLYFACE("71 1 72 2 73 -5"))), NULL, BURIN_ERROR_FORMAT,
                   "vertex 5");
    expect_refusal(dxf_put(ENTITIES(MESH("90 3 90 0 90 1 90 3"))), NULL, BURIN_ERROR_FORMAT,
                   "vertex 3");
    expect_refusal(
        dxf_put(SECTION("BLOCKS", BLOCK("a", "0 INSERT 2 a ")) ENTITIES("0 INSERT 2 a ")), NULL,
        BURIN_ERROR_FORMAT, "contains itself");
    expect_refusal(dxf_put(SECTION("BLOCKS", BLOCK("a", FACE("")))
                               ENTITIES("0 INSERT 2 a 70 30000 71 30000 ")),
                   NULL, BURIN_ERROR_LIMIT, "--max-triangles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(layers_are_objects_and_the_unit_is_read),
        scratch_test(blocks_are_scaled_and_turned_about_their_base),
        scratch_test(arrays_lie_in_their_own_plane),
        scratch_test(every_kind_of_surface_is_read),
        scratch_test(colours_come_from_entities_layers_and_blocks),
        scratch_test(what_is_not_drawn_is_said),
        scratch_test(faults_and_limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
