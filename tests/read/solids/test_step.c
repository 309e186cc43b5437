#include "reading.h"
#include "scene/surfaces/surfaces.h"
#include "step_writer.h"

#include <sys/stat.h>

static const outcome *expect_solid(const char *path, const burin_read_options *options) {
    const outcome *result = read_path(path, options);
    assert_string_equal(result->messages, "");
    assert_int_equal(result->status, BURIN_OK);
    assert_int_equal(result->info.border_edges + result->info.junction_edges, 0);
    assert_int_equal(result->info.degenerate_triangles, 0);
    return result;
}

static void every_unit_becomes_millimetres(void **state) {
    const double millimetres[] = {[MILLIMETRES] = 1, [METRES] = 1000, [INCHES] = 25.4};
    for (step_unit unit = MILLIMETRES; unit <= INCHES; unit++) {
        step_put_rod("rod.step", unit, WHOLE_WALL);
        const outcome *result = expect_solid("rod.step", NULL);
        assert_near(burin_scene_unit(result->scene), 1, 0);
        assert_near(result->info.high.z / millimetres[unit], 5, 1e-9);
        assert_near(result->info.area / pow(millimetres[unit], 2), 28 * M_PI, 0.05);
    }
}

static void a_rod_has_two_rims_and_no_seam(void **state) {
    for (rod_wall wall = WHOLE_WALL; wall <= SPLINE_HALVES; wall++) {
        step_put_rod("rod.step", MILLIMETRES, wall);
        const burin_mesh *mesh = mesh_of(expect_solid("rod.step", NULL), 0);
        const mesh_surfaces *surfaces;
        assert_ok(*state, mesh_get_surfaces(*state, mesh, &surfaces));
        double length = 0;
        for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++)
            if (surfaces_edge(surfaces, corner) != EDGE_INSIDE)
                length += vec3_length(vec3_sub(mesh_corner_point(mesh, corner),
                                               mesh_corner_point(mesh, corner_next(corner))));
        assert_near(length / 2, 2 * 4 * M_PI, 0.01);
    }
}

static void a_ball_has_its_surface_and_true_normals(void **state) {
    step_begin("ball.step", MILLIMETRES);
    step_add_product("IFC ball", step_add_ball(3));
    step_end();
    const burin_mesh *mesh = mesh_of(expect_solid("ball.step", NULL), 0);
    assert_int_equal(mesh->given_surfaces[0].kind, BURIN_SURFACE_SPHERE);
    assert_near(mesh->given_surfaces[0].radius, 3, 1e-12);
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        const float *normal = mesh->normals[corner];
        vec3 outward = vec3_scale((vec3){normal[0], normal[1], normal[2]}, 3);
        assert_near(vec3_length(vec3_sub(outward, mesh_corner_point(mesh, corner))), 0, 1e-3);
        assert_true(vec3_dot(mesh_triangle_normal(mesh, corner / 3), outward) > 0);
    }
}

/* Two pairs of red pins with blue tops. */
static void put_assembly(const char *path) {
    step_begin(path, MILLIMETRES);
    step_rod rod = step_add_rod(2, 5, HALVED_WALL);
    step_product pin = step_add_product("p\\X2\\00EE\\X0\\n", rod.solid);
    step_product pair = step_add_product("pair", 0), whole = step_add_product("whole", 0);
    for (int i = 0; i < 2; i++) {
        step_place(pair, pin, 10 * i, 0, 0);
        step_place(whole, pair, 0, 20 * i, 1);
    }
    step_paint(rod.solid, 0.8, 0.2, 0);
    step_paint(rod.top_face, 0, 0.4, 1);
    step_end();
}

static void instances_share_a_mesh_with_its_name_and_colors(void **state) {
    put_assembly("pins.stp");
    const outcome *result = expect_solid("pins.stp", NULL);
    assert_int_equal(result->info.objects, 4);
    const burin_mesh *mesh = mesh_of(result, 0);
    for (int i = 0; i < 4; i++) {
        assert_ptr_equal(mesh_of(result, i), mesh);
        assert_string_equal(name_of(result, i), "p\xc3\xaen");
        vec3 place = transform_point(&burin_scene_object(result->scene, i)->transform, (vec3){0});
        assert_true(vec3_equal(place, (vec3){i % 2 ? 10 : 0, i < 2 ? 0 : 20, 1}));
    }
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        burin_color color = mesh->materials[mesh->triangle_materials[triangle]].color;
        if (mesh->normals[3 * triangle][2] > 0.5)
            assert_color(color, 0, 102, 255, 255);
        else
            assert_color(color, 204, 51, 0, 255);
    }
}

/* How far the chords of a rod of that radius lie inside its wall. */
static double deflection_of(const burin_mesh *mesh, double radius) {
    double most = 0;
    for (uint32_t corner = 0; corner < 3 * mesh->triangle_count; corner++) {
        vec3 sum =
            vec3_add(mesh_corner_point(mesh, corner), mesh_corner_point(mesh, corner_next(corner)));
        if (fabsf(mesh->normals[corner][2]) < 0.5)
            most = fmax(most, radius - hypot(sum.x, sum.y) / 2);
    }
    return most;
}

/* The flags are names and values, up to a NULL. */
static void expect_deflection(burin_context *context, double wanted, const char *const *flags) {
    burin_job *job;
    assert_ok(context, burin_job_create(context, &job));
    assert_ok(context, burin_job_set(context, job, "format", "svg"));
    for (; *flags; flags += 2)
        assert_ok(context, burin_job_set(context, job, flags[0], flags[1]));
    burin_read_options options = burin_read_defaults();
    burin_job_read_options(job, &options);
    burin_job_destroy(job);
    double got = deflection_of(mesh_of(expect_solid("rod.step", &options), 0), 2);
    require(got <= wanted && got > wanted / 3, "a deflection of %g, for %g", got, wanted);
}

static void the_mesh_is_as_fine_as_the_output_shows(void **state) {
    step_put_rod("rod.step", MILLIMETRES, WHOLE_WALL);
    double diagonal = sqrt(4 * 4 + 4 * 4 + 5 * 5);
    expect_deflection(*state, diagonal / 2000, (const char *[]){"size", "400x300", NULL});
    expect_deflection(*state, diagonal / 20000, (const char *[]){"size", "4000x3000", NULL});
    expect_deflection(*state, 0.001, (const char *[]){"size", "500x500", "ortho", "2", NULL});
    expect_deflection(*state, 0.004, (const char *[]){"scale", "10:1", NULL});
    expect_deflection(*state, diagonal * 0.04 / 500, (const char *[]){"paper", "400x300", NULL});
}

static void threads_change_no_byte(void **state) {
    put_assembly("pins.stp");
    assert_shell("for n in 1 7; do " BURIN
                 " draw pins.stp --threads $n -o $n.svg || exit; done >said 2>&1"
                 " && cmp 1.svg 7.svg && [ ! -s said ]");
}

static void a_batch_takes_solids(void **state) {
    assert_int_equal(mkdir("parts", 0700), 0);
    step_put_rod("parts/rod.STEP", MILLIMETRES, WHOLE_WALL);
    assert_shell("gzip <parts/rod.STEP >parts/packed.stpz && " BURIN
                 " batch parts -o out --size 32x32 --quiet"
                 " && [ $(find out -name '*.png' | wc -l) = 2 ]");
}

static void put_referrer(const char *path, const char *other) {
    step_begin(path, MILLIMETRES);
    step_product part = step_add_product("rod", 0);
    step_refer(part, other);
    step_place(step_add_product("whole", 0), part, 0, 0, 1);
    step_end();
}

static void other_files_are_read_from_its_folder_alone(void **state) {
    step_put_rod("rod.step", INCHES, WHOLE_WALL);
    put_referrer("whole.step", "rod.step");
    assert_near(expect_solid("whole.step", NULL)->info.high.z, 128, 1e-9);
    char paths[MESSAGES_CAPACITY];
    read_with_dependencies("whole.step", paths);
    assert_non_null(strstr(paths, "/rod.step"));
    assert_int_equal(mkdir("inner", 0700), 0);
    put_referrer("inner/whole.step", "../rod.step");
    expect_refusal("inner/whole.step", NULL, BURIN_ERROR_FORMAT,
                   "\"../rod.step\", which holds a part");
    put_referrer("a.step", "b.step");
    put_referrer("b.step", "a.step");
    expect_refusal("a.step", NULL, BURIN_ERROR_FORMAT, "contains itself");
}

static void expect_damage_by(const char *edit, const char *message) {
    assert_shell("%s <rod.step >bad.step", edit);
    expect_refusal("bad.step", NULL, BURIN_ERROR_FORMAT, message);
    assert_shell(BURIN " info bad.step >said 2>&1; [ $? = 1 ] && [ $(wc -l <said) = 1 ]");
}

static void damage_costs_one_line(void **state) {
    step_put_rod("rod.step", MILLIMETRES, HALVED_WALL);
    expect_damage_by("head -n 30", "cut short");
    expect_damage_by("grep -v CYLINDRICAL", "damaged");
    expect_damage_by("grep -v VERTEX_POINT", "damaged");
    expect_damage_by("sed 's/CIRCLE(/CIRCLE((/'", "damaged");
    expect_damage_by("grep -v '^#[1-9][0-9]'", "no triangles");
    expect_damage("notes.step", "Dear reader,\n", "not STEP");
}

/* Each level holds the next twice over. */
static void put_nest(const char *path, int levels) {
    step_begin(path, MILLIMETRES);
    step_product inner = step_add_product("rod", step_add_rod(2, 5, WHOLE_WALL).solid);
    for (int level = 0; level < levels; level++) {
        step_product outer = step_add_product("level", 0);
        step_place(outer, inner, 0, 0, 0);
        step_place(outer, inner, 10 * (level + 1), 0, 0);
        inner = outer;
    }
    step_end();
}

static void limits_name_their_flags(void **state) {
    put_nest("nest.step", 3);
    burin_read_options options = burin_read_defaults();
    options.max_triangles = 10;
    expect_refusal("nest.step", &options, BURIN_ERROR_LIMIT, "--max-triangles");
    options = burin_read_defaults();
    options.max_node_depth = 2;
    expect_refusal("nest.step", &options, BURIN_ERROR_LIMIT, "--max-node-depth");
    options = burin_read_defaults();
    options.max_import_seconds = 0.5;
    put_nest("endless.step", 60);
    expect_refusal("endless.step", &options, BURIN_ERROR_LIMIT, "--max-import-seconds");
    options.relative_deflection = 0;
    assert_int_equal(read_path("nest.step", &options)->status, BURIN_ERROR_ARGUMENT);
}

static void a_lack_of_memory_is_clean(void **state) {
    step_put_rod("rod.step", MILLIMETRES, WHOLE_WALL);
    expect_clean_failures("rod.step");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_unit_becomes_millimetres),
        scratch_test(a_rod_has_two_rims_and_no_seam),
        scratch_test(a_ball_has_its_surface_and_true_normals),
        scratch_test(instances_share_a_mesh_with_its_name_and_colors),
        scratch_test(the_mesh_is_as_fine_as_the_output_shows),
        scratch_test(threads_change_no_byte),
        scratch_test(a_batch_takes_solids),
        scratch_test(other_files_are_read_from_its_folder_alone),
        scratch_test(damage_costs_one_line),
        scratch_test(limits_name_their_flags),
        scratch_test(a_lack_of_memory_is_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
