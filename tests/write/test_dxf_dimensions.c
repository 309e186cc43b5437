#include "burin_io.h"
#include "support/scratch.h"
#include "support/shapes.h"

/* ezdxf must find each length from the entity's points and its style, and the same in its block. */
static const char script[] =
    "import ezdxf\n"
    "document = ezdxf.readfile('out')\n"
    "assert not document.audit().has_errors\n"
    "assert all(int(h, 16) < int(seed, 16) for seed in [open('out').read().split('$HANDSEED')[1]"
    ".split()[1]] for h in (e.dxf.handle for e in document.modelspace()))\n"
    "style = document.dimstyles.get('Standard').dxf\n"
    "assert style.dimlfac == document.header['$DIMLFAC'] == 50\n"
    "found = []\n"
    "for entity in document.modelspace().query('DIMENSION'):\n"
    "    length = round(entity.get_measurement() * style.dimlfac, 4)\n"
    "    assert length == round(entity.dxf.actual_measurement, 4)\n"
    "    drawn = [e.dxf.text for e in entity.virtual_entities() if e.dxftype() == 'TEXT']\n"
    "    assert drawn == ([f'{length:g}'] if entity.dimtype == 0 else []), drawn\n"
    "    found.append((entity.dimtype, length))\n"
    "assert sorted(found) == [(0, 700), (0, 1000.25), (0, 2000), (0, 3000.75), (3, 400)], found\n"
    "notes = sorted(e.dxf.text for e in document.modelspace().query('TEXT'))\n"
    "assert notes == ['Mine', '\\xd8400'], notes\n";

static burin_drawing *draw_slab_with_a_post(burin_context *context) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){3000.75, 2000, 100});
    soup_cylinder(&faces, (vec3){1000.25, 700, 100}, 200, 300, 24);
    burin_scene *scene = soup_into_scene(context, &faces);
    burin_paper paper = burin_paper_defaults();
    burin_framing framing = burin_framing_defaults();
    burin_camera camera = burin_camera_defaults();
    burin_drawing *drawing;
    paper.scale = 1.0 / 50;
    framing.view = BURIN_VIEW_TOP;
    assert_ok(context, burin_camera_frame_on_paper(context, scene, &paper, &framing, &camera));
    assert_ok(context, burin_draw(context, scene, &camera, NULL, NULL, &drawing));
    assert_ok(context, burin_drawing_dimension(context, drawing, scene, NULL));
    assert_ok(context, burin_drawing_place(context, drawing, &paper));
    burin_scene_destroy(scene);
    return drawing;
}

static void dimensions_measure_the_model_at_any_scale(void **state) {
    burin_drawing *drawing = draw_slab_with_a_post(*state);
    burin_text mine = burin_text_defaults();
    burin_vector_options options = burin_vector_defaults();
    burin_output *output;
    mine.string = "Mine";
    options.format = BURIN_VECTOR_DXF;
    assert_ok(*state, burin_drawing_add_text(*state, drawing, BURIN_LAYER_DIMENSIONS, &mine));
    assert_ok(*state, burin_output_open(*state, "out", &output));
    assert_ok(*state, burin_write_drawing(*state, output, drawing, &options));
    assert_ok(*state, burin_output_commit(*state, output));
    burin_output_destroy(output);
    burin_drawing_destroy(drawing);
    file_put("check.py", script);
    assert_shell("/usr/bin/python3 check.py");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(dimensions_measure_the_model_at_any_scale)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
