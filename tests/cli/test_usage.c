#include "command.h"

static void wrong_usage_gets_one_line_and_status_2(void **state) {
    static const char *const cases[][2] = {
        {"", "no command"},
        {"drwa cube.obj", "did you mean draw?"},
        {"draw -o out.svg", "no model"},
        {"draw cube.obj", "needs -o"},
        {"draw cube.obj -o out.bmp", "does not tell the format"},
        {"draw cube.obj -o -", "does not tell the format"},
        {"draw cube.obj -o cube.obj --format svg", "is the model"},
        {"draw cube.obj -o out.svg --hach none", "did you mean --hatch?"},
        {"draw cube.obj -o out.svg --colour=red", "did you mean --color?"},
        {"draw cube.obj -o out.svg --persp", "did you mean --perspective?"},
        {"draw cube.obj -o out.svg -ortho 2", "did you mean --ortho?"},
        {"draw cube.obj -oout.svg", "as in -o FILE"},
        {"draw cube.obj -o out.svg --zzzzzz", "burin help flags"},
        {"draw cube.obj -o out.svg --exact=yes", "--exact takes no value"},
        {"draw cube.obj -o out.svg --size", "--size needs a value"},
        {"draw cube.obj -o out.svg --size 0x10", "--size cannot be '0x10'"},
        {"draw cube.obj -o out.svg --size 70000x10", "65536"},
        {"draw cube.obj -o out.svg --size 10.5x10", "--size"},
        {"draw cube.obj -o out.svg --eye nan,0,0", "finite"},
        {"draw cube.obj -o out.svg --eye 1,2", "X,Y,Z"},
        {"draw cube.obj -o out.svg --eye 1,2,3,4", "X,Y,Z"},
        {"draw cube.obj -o out.svg --eye 1,1,1 --target 1,1,1", "target"},
        {"draw cube.obj -o out.svg --eye 0,0,9 --target 0,0,0 --up 0,0,1", "up"},
        {"draw cube.obj -o out.svg --light 0,0,0", "not all 0"},
        {"draw cube.obj -o out.svg --fov 180", "--fov"},
        {"draw cube.obj -o out.svg --view above", "front, back, left"},
        {"draw cube.obj -o out.svg --hatch-spacing 0", "above 0"},
        {"draw cube.obj -o out.svg --hatch-spacing 0.0001", "too small"},
        {"draw cube.obj -o out.svg --background 12345", "RRGGBB"},
        {"draw cube.obj -o out.svg --pen-width outline=2", "LAYER is"},
        {"draw cube.obj -o out.svg --section w=1", "x=V"},
        {"draw cube.obj -o out.svg --omit lid", "no object is named 'lid'"},
        {"draw cube.obj -o out.svg --omit cube", "leave nothing"},
        {"draw cube.obj -o out.png --max-pixels 1M", "--max-pixels"},
        {"draw cube.obj -o out.pdf --size 2x2", "out.pdf: a PDF page's sides"},
        {"draw cube.obj -o out.webp --size 16384x1", "16383"},
        {"draw cube.obj -o - --format npy --pass depth,face > /dev/null", "a file each"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(2, cases[i][0], cases[i][1]);
    assert_shell("test \"$(ls | xargs)\" = 'cube.obj ledge.obj'");
}

static void a_flag_that_only_tunes_another_output_gets_a_warning(void **state) {
    assert_shell("burin draw cube.obj -o out.svg --aa 4 2>said");
    assert_file_has("said", "--aa does nothing here");
    assert_refused(0, "draw cube.obj -o out.gif --size 9x9 --ground --background transparent",
                   "no shadow");
    assert_refused(0, "draw cube.obj -o out.svg --orbit 90", "without --frames");
    assert_true(
        same_output("ledge.obj --format svg" FRONT, "ledge.obj --format svg -q --orbit 90" FRONT));
    assert_true(same_output("ledge.obj --format npy --pass shadow",
                            "ledge.obj --format npy --pass shadow --shadows off --crease 5"));
}

static void a_flag_that_other_flags_leave_unused_gets_a_warning(void **state) {
    static const char *const cases[][2] = {
        {"-o out.svg --look ink", "--look does nothing"},
        {"-o out.svg --method painter --hatch tone", "--hatch does nothing"},
        {"-o out.svg --hatch surface --hatch-angle 10", "--hatch-angle does nothing"},
        {"-o out.svg --fill shadow --hatch-spacing 9", "--hatch-spacing does nothing"},
        {"-o out.hpgl --pen-color red", "--pen-color does nothing"},
        {"-o out.gcode --pen-width 2", "--pen-width does nothing"},
        {"-o out.png --size 9x9 --look ink --method cull", "--method does nothing"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_shell("burin draw cube.obj %s 2> said && grep -q -e '%s' said", cases[i][0],
                     cases[i][1]);
    assert_shell("burin draw cube.obj -o out.svg --style ink 2> said && test ! -s said");
}

static void each_view_of_a_sheet_takes_the_light_that_is_asked_for(void **state) {
#define SHEET "ledge.obj --format svg --sheet third-angle --style architect "
    assert_true(same_output(SHEET, SHEET "--light-in-view -1,1,1"));
    assert_false(same_output(SHEET, SHEET "--light-in-view 1,1,1"));
    assert_shell(
        "burin draw ledge.obj -o f%%d.svg --sheet third-angle --frames 2 --light-orbit 180 "
        "&& burin draw ledge.obj -o still.svg --sheet third-angle "
        "&& cmp still.svg f0.svg && ! cmp -s f0.svg f1.svg");
}

static void a_length_of_100_percent_is_the_default_in_every_look(void **state) {
    assert_true(
        same_output("ledge.obj --format rgba --size 300x200 --look ink",
                    "ledge.obj --format rgba --size 300x200 --look ink --hatch-spacing 100%"));
    assert_true(
        same_output("ledge.obj --format svg --size 300x200",
                    "ledge.obj --format svg --size 300x200 --hatch-spacing 100% --pen-width 100%"));
}

static void a_model_that_no_camera_fits_is_blamed_by_name(void **state) {
    file_put("far.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nv 9e29 -9e29 9e29\nf 1 2 3\nf 1 2 4\n");
    assert_refused(1, "draw far.obj -o out.png --look ink --ground",
                   "far.obj: the model's coordinates");
    assert_refused(1, "draw far.obj -o out.svg --sheet third-angle",
                   "far.obj: the model's coordinates");
}

static void a_model_that_a_scale_makes_a_dot_gets_a_warning(void **state) {
    assert_refused(0, "draw cube.obj -o out.svg --scale 1:50", "give --units");
    assert_shell("burin draw cube.obj -o out.svg --scale 1:50 --units m 2> said && test ! -s said");
}

static void a_flag_that_cannot_apply_is_refused(void **state) {
    assert_refused(2, "draw cube.obj -o out.png --fill shadow", "--look drawing");
    assert_refused(2, "draw cube.obj -o out.svg --pass depth", "--pass applies only to");
    assert_refused(2, "draw cube.obj -o out.png --quality 50", "JPEG and WebP");
    assert_refused(2, "draw cube.obj -o out.svg --style classic", "raster format");
    assert_refused(2, "draw cube.obj -o out.svg --method cull", "only to pixels");
    assert_refused(2, "draw cube.obj -o out.jpg --background transparent", "JPEG cannot");
    assert_refused(2, "draw cube.obj -o out.png --color ff000080", "RRGGBB");
    assert_refused(2, "draw cube.obj -o out.svg --up 0,1,0", "--model-up");
    assert_refused(2, "draw cube.obj -o out.svg --method painter --hidden dashed", "whole faces");
    assert_refused(2, "draw cube.obj -o out.svg --eye 5,5,5 --margin 9",
                   "cannot be used with --eye");
    assert_refused(2, "draw cube.obj -o out.svg --json", "burin info");
    assert_refused(2, "info cube.obj --size 9x9", "burin draw");
    assert_shell("burin draw cube.obj -o out.npy --pass depth --exact --aa 1 --edges off");
}

static void a_failed_run_leaves_the_earlier_file(void **state) {
    file_put("out.svg", "kept");
    file_put("empty.stl", "");
    file_put("damaged.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    assert_refused(1, "draw absent.stl -o out.svg", "absent.stl");
    assert_refused(1, "draw empty.stl -o out.svg", "empty.stl");
    assert_refused(1, "draw cube.obj damaged.obj -o out.svg", "damaged.obj:4:");
    assert_refused(1, "draw cube.obj -o out.svg --max-triangles 11", "--max-triangles");
    assert_refused(1, "draw cube.obj -o out.svg --save-camera absent/camera.json", "absent/");
    assert_refused(1, "draw cube.obj -o out.svg --save-camera /dev/full", "No space left");
    assert_refused(1, "draw cube.obj -o /dev/full --format png --save-camera out.svg", "No space");
    assert_shell("(ulimit -f 1; burin draw cube.obj -o out.svg 2> said; test $? = 1)");
    assert_file_has("said", "out.svg: cannot write");
    assert_shell("test \"$(cat out.svg)\" = kept && ! ls -A | grep -q part");
}

static void lost_output_is_reported(void **state) {
    assert_refused(1, "draw cube.obj -o /dev/full --format png", "No space left");
    assert_refused(1, "info cube.obj > /dev/full", "standard output");
    assert_refused(1, "info cube.obj --json > /dev/full", "standard output");
    assert_refused(1, "--help > /dev/full", "standard output");
    assert_shell("(burin draw cube.obj -o - --format rgba 2> said; echo status $? >> said) | true");
    assert_file_has("said", "standard output: cannot write: Broken pipe\nstatus 1");
}

static void the_last_flag_counts(void **state) {
    assert_true(same_output("cube.obj --format svg --ortho 3 --perspective",
                            "cube.obj --format svg --perspective"));
    assert_true(same_output("cube.obj --format svg --view top --view -30,20",
                            "--view=-30,20 --format svg cube.obj"));
    assert_false(same_output("cube.obj --format svg", "cube.obj --format svg --ground"));
    assert_true(same_output("cube.obj --format svg", "cube.obj --format svg --ground --no-ground"));
    assert_true(same_output("ledge.obj --format svg --fov 50 --view top --light-at 0,-3,0" FRONT
                            "--light 1,-1,1",
                            "ledge.obj --format svg" FRONT "--light 1,-1,1"));
}

static void help_and_version_succeed(void **state) {
    assert_shell("burin --help | grep -q 'burin draw part.stl -o part.svg'");
    assert_shell("test \"$(burin --version)\" = 'burin " BURIN_VERSION "'");
    assert_shell("burin draw --help | grep -q -e --hatch-angle");
    assert_shell("burin info -h > info && grep -q -e --json info && ! grep -q -e --hatch info");
    assert_shell("! (burin --help; burin help flags) | grep '.\\{81\\}'");
}

static void the_manual_lists_the_flags_as_they_are(void **state) {
    assert_shell("burin help markdown > table && sed -e '1,/^<!-- burin help markdown/d' "
                 "-e '/^<!-- end/,$d' \"$DOCS\"/command.md | diff - table");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        command_test(wrong_usage_gets_one_line_and_status_2),
        command_test(a_flag_that_cannot_apply_is_refused),
        command_test(a_flag_that_only_tunes_another_output_gets_a_warning),
        command_test(a_flag_that_other_flags_leave_unused_gets_a_warning),
        command_test(each_view_of_a_sheet_takes_the_light_that_is_asked_for),
        command_test(a_length_of_100_percent_is_the_default_in_every_look),
        command_test(a_model_that_no_camera_fits_is_blamed_by_name),
        command_test(a_model_that_a_scale_makes_a_dot_gets_a_warning),
        command_test(a_failed_run_leaves_the_earlier_file),
        command_test(lost_output_is_reported),
        command_test(the_last_flag_counts),
        command_test(help_and_version_succeed),
        command_test(the_manual_lists_the_flags_as_they_are)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
