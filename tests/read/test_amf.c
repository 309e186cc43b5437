#include "reading.h"

#define VERTEX(x, y)                                                                               \
    "<vertex><coordinates><x>" #x "</x><y> " #y " </y><z>0</z></coordinates></vertex>"
#define VOLUME(attributes, more)                                                                   \
    "<volume " attributes ">" more "<triangle><v1>0</v1><v2>1</v2><v3>2</v3></triangle></volume>"
#define OBJECT(volumes)                                                                            \
    "<object id='1'><mesh><vertices>" VERTEX(0, 0) VERTEX(2, 0)                                    \
        VERTEX(0, 1) "</vertices>\n" volumes "</mesh></object>"
#define PLAIN OBJECT(VOLUME("", ""))
#define GROUP(id, member, more)                                                                    \
    "<constellation id='" #id "'><instance objectid='" #member "'>" more                           \
    "</instance></constellation>"
#define AMF(content) "<amf>" content "</amf>"

static void it_has_a_unit_and_stands_on_z(void **state) {
    const outcome *result = expect_text("nameless", "<amf unit='feet'>" PLAIN "</amf>", 1, 1, NULL);
    assert_near(burin_scene_unit(result->scene), 304.8, 0);
    assert_int_equal(burin_scene_up_axis(result->scene), BURIN_UP_Z);
    assert_string_equal(name_of(result, 0), "1");
    assert_true(!mesh_of(result, 0)->colors && !mesh_of(result, 0)->material_count);
    ZIP_PUT("a.amf", "anything", AMF(PLAIN));
    assert_near(burin_scene_unit(expect_model("a.amf", 1, 1, NULL)->scene), 1, 0);
}

static void instances_turn_and_then_move(void **state) {
    const outcome *result = expect_text("a.amf",
                                        AMF(GROUP(3, 2, "<deltaz>5</deltaz>") PLAIN GROUP(
                                            2, 1, "<deltax>10</deltax><rz>90</rz><rx>90</rx>")),
                                        1, 1, NULL);
    assert_bounds(result, (vec3){10, 0, 5}, (vec3){10, 2, 6});
    expect_clean_failures("a.amf");
}

static void a_slicer_has_radians_and_modifiers(void **state) {
    const outcome *result = expect_text(
        "a.amf",
        AMF(OBJECT(VOLUME("", "") VOLUME("", "<metadata type='slic3r.modifier'>1</metadata>"))
                GROUP(1, 1, "<rz>1.57079632679</rz><scalex>3</scalex><mirrory>-1</mirrory>")),
        1, 3, "left out 1 slicer");
    assert_bounds(result, (vec3){0, 0, 0}, (vec3){1, 6, 0});
}

static void volumes_take_their_own_colour_or_their_material_s(void **state) {
    const outcome *result = expect_text(
        "a.amf",
        AMF(OBJECT(VOLUME("materialid='1'", "") VOLUME(
            "materialid='1'",
            "<color><r>0</r><g>0</g><b>1</b><a>0.2</a></color>")) "<material "
                                                                  "id='1'><color><r>1</r><g>0</"
                                                                  "g><b>0</b></color></material>"),
        2, 2, NULL);
    assert_color(mesh_of(result, 0)->colors[0], 255, 0, 0, 255);
    assert_color(mesh_of(result, 1)->colors[0], 0, 0, 255, 255);
    assert_int_equal(mesh_of(result, 1)->materials->color.a, 51);
    expect_text("a.amf", AMF(OBJECT(VOLUME("", "<color><r>z/2</r></color>"))), 1, 1, "formulas");
}

static void faults_are_named(void **state) {
    expect_damage("a.amf", AMF(OBJECT(VOLUME("", "<triangle><v1>3</v1></triangle>"))),
                  "a.amf:2: a triangle names vertex 3");
    expect_damage("a.amf", AMF(OBJECT(VOLUME("", "<triangle><v1>0</v1></triangle>"))), "no <v2>");
    expect_damage("a.amf", AMF(PLAIN GROUP(2, 9, "")), "9 is used but not defined");
    expect_damage("a.amf", AMF(PLAIN GROUP(2, 3, "") GROUP(3, 2, "")), "contains itself");
    expect_damage("a.amf", "<amf>" PLAIN, "damaged XML");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_has_a_unit_and_stands_on_z),
        scratch_test(instances_turn_and_then_move),
        scratch_test(a_slicer_has_radians_and_modifiers),
        scratch_test(volumes_take_their_own_colour_or_their_material_s),
        scratch_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
