#include "burin_io.h"
#include "support/scratch.h"

#include <locale.h>
#include <string.h>
#include <unistd.h>

static const char *const model = "wedge.obj";

static void put_model(void) {
    file_put(model, "v 0 0 0\nv 30 0 0\nv 0 20 0\nv 0 0 10\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
}

static void the_example_makes_the_commands_patent_sheet(void **state) {
    put_model();
    assert_shell(PROGRAM_FOLDER "/examples/patent wedge.obj ours.pdf && " PROGRAM_FOLDER
                                "/burin draw wedge.obj -o its.pdf --style patent "
                                "--sheet third-angle && cmp ours.pdf its.pdf");
}

static burin_status write_turn(burin_context *context, void *path) {
    static const char *const options[][2] = {
        {"size", "12x8"}, {"frames", "2"}, {"orbit", "22.5"}, {"light", "0.5,-1.5,2"}};
    burin_job *job = NULL;
    burin_status status = burin_job_create(context, &job);
    for (size_t i = 0; i < sizeof options / sizeof *options && status == BURIN_OK; i++)
        status = burin_job_set(context, job, options[i][0], options[i][1]);
    if (status == BURIN_OK)
        status = burin_job_read(context, job, (const char *[]){model, model}, 2, NULL);
    if (status == BURIN_OK)
        status = burin_job_pan(context, job, (burin_point){0.5, 0});
    if (status == BURIN_OK)
        status = burin_job_write_file(context, job, path);
    burin_job_destroy(job);
    return status;
}

static void a_file_takes_all_frames_in_the_format_of_its_extension(void **state) {
    put_model();
    size_t count;
    assert_ok(*state, write_turn(*state, "turn.rgba"));
    free(file_get("turn.rgba", &count));
    assert_int_equal(count, 2 * 12 * 8 * 4);
    assert_int_equal(write_turn(*state, "turn.bmp"), BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(*state), "turn.bmp does not tell the format"));
    check_every_allocation(write_turn, "again.rgba");
}

static void options_are_spelled_alike_in_every_locale(void **state) {
    put_model();
    assert_ok(*state, write_turn(*state, "plain.svg"));
    file_put("commas", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\n"
                       "END LC_NUMERIC\n");
    /* It warns of the categories that are left out. */
    shell("localedef -c -i ./commas ./xx 2>/dev/null");
    char *here = getcwd(NULL, 0);
    setenv("LOCPATH", here, 1);
    free(here);
    require(setlocale(LC_NUMERIC, "xx") && *localeconv()->decimal_point == ',', "no locale");
    burin_status status = write_turn(*state, "commas.svg");
    setlocale(LC_NUMERIC, "C");
    assert_ok(*state, status);
    assert_shell("cmp plain.svg commas.svg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_example_makes_the_commands_patent_sheet),
        scratch_test(a_file_takes_all_frames_in_the_format_of_its_extension),
        scratch_test(options_are_spelled_alike_in_every_locale)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
