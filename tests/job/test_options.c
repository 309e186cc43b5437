#include "job/options/styles.h"
#include "job/options/table.h"
#include "support/check.h"

#include <string.h>

static burin_job *new_job(burin_context *context) {
    burin_job *job;
    assert_ok(context, burin_job_create(context, &job));
    return job;
}

static void every_option_is_described_and_takes_its_default_and_choices(void **state) {
    burin_job *job = new_job(*state);
    burin_option option = burin_option_defaults(), found = option;
    size_t count = 0;
    for (; burin_option_at(count, &option); count++) {
        assert_true(*option.help && *option.group && *option.applies_to);
        assert_true(option.choices || option.expected);
        assert_true(burin_option_find(option.name, &found));
        assert_ptr_equal(found.help, option.help);
        assert_ptr_equal(burin_job_get(job, option.name), option.default_value);
        assert_ok(*state, burin_job_set(*state, job, option.name, option.default_value));
        for (size_t i = 0; option.choices && option.choices[i]; i++)
            assert_ok(*state, burin_job_set(*state, job, option.name, option.choices[i]));
        assert_ok(*state, burin_job_copy_options(*state, job, NULL));
    }
    assert_int_equal(count, OPTION_COUNT - 1);
    assert_false(burin_option_find("colour", &found));
    burin_job_destroy(job);
}

static void every_style_is_a_set_of_valid_options(void **state) {
    burin_job *styled = new_job(*state), *plain = new_job(*state);
    for (const char *const *each = style_names; *each; each++) {
        assert_non_null(burin_style_help(*each));
        assert_ok(*state, burin_job_set(*state, styled, "style", *each));
        const char *name, *value;
        for (size_t i = 0; (name = burin_style_option(*each, i, &value)); i++) {
            assert_ok(*state, burin_job_set(*state, plain, name, value));
            assert_string_equal(burin_job_get(styled, name), value);
            assert_false(burin_job_is_set(styled, name));
        }
    }
    assert_null(burin_style_help("cubist"));
    burin_job_destroy(styled);
    burin_job_destroy(plain);
}

static void a_refused_option_leaves_the_job_as_it_was(void **state) {
    burin_job *job = new_job(*state);
    assert_ok(*state, burin_job_set(*state, job, "view", "top"));
    assert_int_equal(burin_job_set(*state, job, "eye", "1,2"), BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(*state), "X,Y,Z"));
    assert_int_equal(burin_job_set(*state, job, "veiw", "left"), BURIN_ERROR_ARGUMENT);
    assert_non_null(strstr(burin_context_error(*state), "did you mean 'view'?"));
    assert_string_equal(burin_job_get(job, "view"), "top");
    burin_job_destroy(job);
}

static void later_options_replace_their_alternatives_but_a_style_replaces_none(void **state) {
    burin_job *job = new_job(*state);
    assert_ok(*state, burin_job_set(*state, job, "light", "1,1,1"));
    assert_ok(*state, burin_job_set(*state, job, "light-at", "1,1,9"));
    assert_ok(*state, burin_job_set(*state, job, "style", "patent"));
    assert_null(burin_job_get(job, "light"));
    assert_null(burin_job_get(job, "light-in-view"));
    assert_ok(*state, burin_job_set(*state, job, "light-at", NULL));
    assert_string_equal(burin_job_get(job, "light-in-view"), "-1,1,1");
    assert_ok(*state, burin_job_set(*state, job, "pen-color", "red"));
    assert_ok(*state, burin_job_set(*state, job, "pen-color", "hatch=blue"));
    assert_string_equal(burin_job_get(job, "pen-color"), "red,hatch=blue");
    burin_job_destroy(job);
}

static void a_lenient_job_passes_over_what_does_not_apply(void **state) {
    burin_job *job = new_job(*state);
    assert_ok(*state, burin_job_set(*state, job, "style", "classic"));
    assert_ok(*state, burin_job_set(*state, job, "one-bit", "on"));
    assert_ok(*state, burin_job_set(*state, job, "format", "svg"));
    assert_int_equal(burin_job_check(*state, job), BURIN_ERROR_ARGUMENT);
    burin_job_set_lenient(job, true);
    assert_ok(*state, burin_job_check(*state, job));
    assert_false(burin_job_is_set(job, "one-bit") || burin_job_is_set(job, "style"));
    assert_ok(*state, burin_job_set(*state, job, "format", "png"));
    assert_true(burin_job_is_set(job, "one-bit") && burin_job_is_set(job, "style"));
    burin_job_destroy(job);
}

static void formats_are_found_by_any_extension(void **state) {
    assert_string_equal(burin_format_of_path("a.b/part.JPG")->media_type, "image/jpeg");
    assert_true(burin_format_find("nc")->is_vector);
    assert_true(burin_format_find("gif")->holds_frames);
    assert_null(burin_format_of_path("a.png/part"));
    assert_null(burin_format_find(""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_is_described_and_takes_its_default_and_choices),
        cmocka_unit_test(every_style_is_a_set_of_valid_options),
        cmocka_unit_test(a_refused_option_leaves_the_job_as_it_was),
        cmocka_unit_test(later_options_replace_their_alternatives_but_a_style_replaces_none),
        cmocka_unit_test(a_lenient_job_passes_over_what_does_not_apply),
        cmocka_unit_test(formats_are_found_by_any_extension)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
