#include "reading.h"

#define FACET(z)                                                                                   \
    "facet normal 0 0 1\nouter loop\nvertex 0 0 " z "\nvertex 1 0 " z "\nvertex 0 1 " z            \
    "\nendloop\nendfacet\n"

enum { RECORDS = 3, WHOLE = 84 + 50 * RECORDS };

/* Three triangles of area 1/2, cut or padded with zeros to `size`. */
static void binary_put(const char *path, const char *header, uint32_t count, uint16_t spare,
                       size_t size) {
    char bytes[2 * WHOLE] = {0};
    memcpy(bytes, header, strlen(header) + 1);
    memcpy(bytes + 80, &count, sizeof count);
    for (int i = 0; i < RECORDS; i++) {
        float z = (float)i, record[] = {0, 0, 1, 0, 0, z, 1, 0, z, 0, 1, z};
        memcpy(mempcpy(bytes + 84 + 50 * i, record, sizeof record), &spare, sizeof spare);
    }
    bytes_put(path, bytes, size);
}

static void binary_is_known_whatever_its_header_and_name(void **state) {
    const char *names[] = {"a.stl", "A.STL", "a", "a.obj"};
    for (size_t i = 0; i < 4; i++) {
        binary_put(names[i], "solid part", RECORDS, 0, WHOLE + 50 * (i % 2) + 7 * (i / 2));
        const outcome *result = expect_model(names[i], 3, 1.5, NULL);
        assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Z);
        assert_true(!mesh_of(result, 0)->colors && !mesh_of(result, 0)->material_count);
    }
    expect_clean_failures("a.stl");
}

static void a_wrong_count_is_read_and_a_cut_record_is_not(void **state) {
    binary_put("a.stl", "", 0, 0, WHOLE);
    expect_model("a.stl", 3, 1.5, "promises 0 triangles, but the file holds 3");
    binary_put("a.stl", "", UINT32_MAX, 0, WHOLE);
    expect_model("a.stl", 3, 1.5, "promises 4294967295 triangles, but the file holds 3");
    for (size_t size = 85; size < WHOLE; size++) {
        binary_put("a.stl", "solid", RECORDS, 0, size);
        if ((size - 84) % 50 != 0)
            expect_refusal("a.stl", NULL, BURIN_ERROR_FORMAT, "cut short");
    }
}

static void both_colour_conventions_are_read(void **state) {
    binary_put("viscam.stl", "", RECORDS, 0x8000 | 31 << 10, WHOLE);
    assert_color(mesh_of(expect_model("viscam.stl", 3, 1.5, NULL), 0)->colors[0], 255, 0, 0, 255);
    binary_put("magics.stl", "COLOR=abcd", RECORDS, 31 << 10, WHOLE);
    assert_color(mesh_of(expect_model("magics.stl", 3, 1.5, NULL), 0)->colors[0], 0, 0, 255, 255);
    binary_put("flagged.stl", "STLB ATF", RECORDS, 0x8000, WHOLE);
    assert_null(mesh_of(expect_model("flagged.stl", 3, 1.5, NULL), 0)->colors);
    binary_put("junk.stl", "", RECORDS, 0x2020, WHOLE);
    assert_null(mesh_of(expect_model("junk.stl", 3, 1.5, NULL), 0)->colors);
}

static void each_text_solid_is_an_object(void **state) {
    const outcome *result = expect_text(
        "a.stl", "SOLID left arm\n" FACET("0") "EndSolid\nsolid\n" FACET("1E+000") "end solid x", 2,
        1, NULL);
    assert_string_equal(name_of(result, 0), "left arm");
    assert_string_equal(name_of(result, 1), "");
    expect_clean_failures("a.stl");
    assert_shell("tr '\\n' ' ' <a.stl | sed 's/EndSolid.*/endsolid/' >line.stl");
    expect_model("line.stl", 1, 0.5, NULL);
    assert_shell("tr l '\\0' <a.stl | head -n 1 >zeros.stl && tail -n +2 a.stl >>zeros.stl");
    expect_model("zeros.stl", 2, 1, NULL);
}

/* Solids and faults lie in different workers' blocks. */
static void large_text_reads_like_small(void **state) {
    file_put("facet", FACET("0"));
    assert_shell("for name in a b; do echo solid $name; yes \"$(cat facet)\" | head -n 140000; "
                 "echo endsolid; done >a.stl");
    const outcome *result = expect_model("a.stl", 40000, 20000, NULL);
    assert_string_equal(name_of(result, 1), "b");
    assert_int_equal(mesh_of(result, 1)->triangle_count, 20000);
    assert_shell("sed -i '100000s/.*/x/; 250000s/.*/y/' a.stl");
    expect_refusal("a.stl", NULL, BURIN_ERROR_FORMAT, "a.stl:100000:");
}

static void damaged_text_is_told_by_line(void **state) {
    expect_damage("a.stl", "solid\n" FACET("x"), "a.stl:4: expected a coordinate, found \"x\"");
    expect_damage("a.stl", "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n", "cut short");
    expect_damage("a.stl", "solid a\nendsolid a\n", "no triangles");
    expect_text("a.stl", "solid\n" FACET("0"), 1, 0.5, "no endsolid");
    expect_text("a.stl", "solid\n" FACET("0") FACET("nan") "endsolid", 1, 0.5, "dropped 1 faces");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(binary_is_known_whatever_its_header_and_name),
        scratch_test(a_wrong_count_is_read_and_a_cut_record_is_not),
        scratch_test(both_colour_conventions_are_read),
        scratch_test(each_text_solid_is_an_object),
        scratch_test(large_text_reads_like_small),
        scratch_test(damaged_text_is_told_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
