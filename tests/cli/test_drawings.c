#include "command.h"

#include <stdio.h>

/* The opening tag of a layer of out.svg holds `text`. */
static void assert_layer_has(const char *layer, const char *text) {
    require(shell("grep ' id=\"%s\"' out.svg | grep -qF -e '%s'", layer, text) == 0,
            "the layer %s lacks %s", layer, text);
}

static bool has_layer(const char *words, const char *layer) {
    assert_shell("burin draw ledge.obj -o out.svg %s", words);
    return shell("grep -A 1 ' id=\"%s\"' out.svg | grep -q '<path'", layer) == 0;
}

static void flags_ask_for_layers(void **state) {
    static const char *const cases[][2] = {
        {"--hidden dashed", "hidden"},          {"--fill shadow", "shadow"},
        {"--fill faces,shadow", "faces"},       {"--method painter", "faces"},
        {"--shadow-outline", "shadow-outline"}, {"--section x=0", "section"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(has_layer(cases[i][0], cases[i][1]));
        assert_false(has_layer("", cases[i][1]));
    }
    assert_true(has_layer("", "hatch"));
    assert_false(has_layer("--hatch none", "hatch"));
    assert_false(has_layer("--fill shadow", "hatch"));
    assert_true(has_layer("--fill shadow --hatch shadow", "hatch"));
    assert_true(has_layer(FRONT "--light -1,-1,1 --hatch shadow", "hatch"));
    assert_false(has_layer(FRONT "--light -1,-1,1 --hatch shadow --shadows off", "hatch"));
}

static void pens_are_set_layer_by_layer(void **state) {
    assert_shell("burin draw ledge.obj -o out.svg --hidden dashed --pen-width 2,hatch=25.4mm "
                 "--pen-width hidden=3 --pen-color visible=f80 --pen-dash hidden=4:1");
    assert_layer_has("visible", "stroke-width=\"2\"");
    assert_layer_has("visible", "#ff8800");
    assert_layer_has("hatch", "stroke-width=\"96\"");
    assert_layer_has("hidden", "stroke-dasharray=\"9 6\""); /* round caps add a width */
}

static void pens_grow_with_the_picture(void **state) {
    assert_shell(
        "width() { burin draw cube.obj -o - --format svg \"$@\" | grep ' id=\"visible\"'; }; "
        "test \"$(width --size 4000x4000)\" = \"$(width --size 1000x1000 --pen-width 400%%)\" && "
        "test \"$(width --size 4000x4000)\" != \"$(width --size 1000x1000)\"");
}

static void a_style_is_the_flags_that_it_prints(void **state) {
    static const char *const names[] = {"technical", "patent", "architect",
                                        "engraving", "poster", "plotter"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char by_name[64], spelled_out[64];
        snprintf(by_name, sizeof by_name, "ledge.obj --format svg --style %s", names[i]);
        snprintf(spelled_out, sizeof spelled_out, "ledge.obj --format svg $(burin styles %s)",
                 names[i]);
        assert_true(same_output(by_name, spelled_out));
        assert_false(same_output(by_name, "ledge.obj --format svg"));
        for (const char *const *format = (const char *[]){"png", "dxf", "gcode", NULL}; *format;
             format++)
            assert_shell("burin draw cube.obj -o out.%s --size 90x90 --style %s", *format,
                         names[i]);
    }
}

static void flags_override_a_style_from_either_side(void **state) {
    assert_true(has_layer("--style technical", "hidden"));
    assert_true(has_layer("--style patent --sheet first-angle", "visible"));
    assert_false(has_layer("--hidden none --style technical", "hidden"));
    assert_false(has_layer("--style technical --style patent", "hidden"));
    assert_true(
        same_output("ledge.obj --format svg --style architect --light 1,-2,3 --no-ground",
                    "ledge.obj --format svg $(burin styles architect) --light 1,-2,3 --no-ground"));
}

/* The box of the ink in a PNG of 100 x 60 mm paper, at ten pixels to the millimetre. */
static vec2 inked_millimetres(const char *words) {
    assert_shell("burin draw cube.obj -o out.png --look drawing --paper 100x60 --dpi 254 "
                 "--pen-width 0.1mm %s",
                 words);
    burin_color *pixels = decoded_pixels("out.png", 1000 * 600);
    box ink = box_empty();
    for (int y = 0; y < 600; y++)
        for (int x = 0; x < 1000; x++)
            if (pixels[y * 1000 + x].g < 200)
                ink = box_with(ink, (vec3){x, y, 0});
    free(pixels);
    return (vec2){(ink.high.x - ink.low.x) / 10, (ink.high.y - ink.low.y) / 10};
}

static void paper_is_true_to_scale(void **state) {
    assert_near(inked_millimetres("--view front --units cm --scale 2:1").x, 20, 0.15);
    assert_near(inked_millimetres("--units m --scale 1:40 --eye .5,-5,.5").y, 25, 0.15);
    assert_near(inked_millimetres("--view top --margin 5mm").y, 50, 1.5);
    assert_near(inked_millimetres("--sheet third-angle --margin 4mm").x, 92, 1);
    assert_shell("burin draw cube.obj -o out.pdf --paper letter-portrait && pdfinfo out.pdf | grep "
                 "-q '612 x 792'");
    assert_refused(2, "draw cube.obj -o out.pdf --units m --scale 1:1 --paper A4", "does not fit");
    assert_refused(2, "draw cube.obj -o out.pdf --units km --scale 1:1", "does not fit");
    assert_refused(2, "draw cube.obj -o out.pdf --paper A9", "no paper");
    assert_refused(2, "draw cube.obj -o out.pdf --scale 1:2 --perspective", "perspective");
    assert_refused(2, "draw cube.obj -o out.pdf --sheet first-angle --view top", "--view");
    assert_refused(2, "draw cube.obj -o out.png --paper A4", "--look drawing");
}

static void a_cutting_file_has_each_outline_once_and_says_if_it_is_not_to_scale(void **state) {
    assert_shell("burin draw cube.obj -o out.dxf --view top --units m --scale 1:1 --section z=50%% "
                 "--pen-width section-hatch=0 2> said && test ! -s said "
                 "&& test $(grep -c '^LWPOLYLINE' out.dxf) = 1");
    assert_shell("burin draw cube.obj -o out.dxf 2> said && grep -q 'scale 1:1' said");
    assert_shell("burin draw cube.obj -o out.nc --view top 2> said && grep -q 'scale 1:1' said");
    assert_shell("burin draw cube.obj -o out.nc 2> said && test ! -s said");
}

static void plots_take_their_pens_and_give_their_totals(void **state) {
    assert_shell(
        "burin draw cube.obj -o out.nc --view top --units cm --scale 1:1 --stats --pen-up M5 "
        "--pen-down 'M3 S90' --feed 777 2> said && grep -qx M5 out.nc && grep -qx 'M3 S90' out.nc");
    assert_file_has("out.nc", "F777");
    assert_shell("grep -q '^ink.* 40$' said && grep -q travel said && grep -q 'lifts.* 1$' said");
    assert_shell("burin draw cube.obj -o out.plt --pen-number 7 && grep -q SP7 out.plt");
    assert_refused(2, "draw cube.obj -o out.svg --plot-min-length 1", "--plot");
}

/* At noon on an equinox, 45 degrees north, the sun is due south and 45 degrees up. */
static void the_sun_is_a_light(void **state) {
    assert_shell(
        "draw() { burin draw ledge.obj --pass shadow" FRONT "\"$@\"; }; "
        "draw --sun 45,15,2030-03-20T13:07+02:00 -o sun.npy && draw --light 0,-1,1 -o light.npy && "
        "cmp sun.npy light.npy && draw --sun 45,15,2030-03-20T11:07Z --north 180 -o behind.npy && "
        "! cmp -s sun.npy behind.npy");
    assert_refused(2, "draw cube.obj -o out.svg --sun 45,15,2030-03-20T13:07", "offset from UTC");
    assert_refused(2, "draw cube.obj -o out.svg --sun 45,15,2030-03-20T00:00Z",
                   "below the horizon");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        command_test(flags_ask_for_layers),
        command_test(pens_are_set_layer_by_layer),
        command_test(pens_grow_with_the_picture),
        command_test(a_style_is_the_flags_that_it_prints),
        command_test(flags_override_a_style_from_either_side),
        command_test(paper_is_true_to_scale),
        command_test(a_cutting_file_has_each_outline_once_and_says_if_it_is_not_to_scale),
        command_test(plots_take_their_pens_and_give_their_totals),
        command_test(the_sun_is_a_light)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
