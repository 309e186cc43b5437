#include "viewer.h"

#include "job/options/values.h"

#include <stdio.h>

outcome viewer_open(viewer *state) {
    burin_context *context = state->context;
    burin_job_set_lenient(state->job, true);
    CHECK(report(context, burin_job_check(context, state->job)));
    const double room_to_zoom = 4; /* a solid is meshed just once */
    burin_read_options options = burin_read_defaults();
    burin_job_read_options(state->job, &options);
    options.relative_deflection /= room_to_zoom;
    CHECK(report(context, burin_job_read(context, state->job, state->asked->models,
                                         state->asked->model_count, &options)));
    CHECK(
        report(context, burin_job_pixel_size(context, state->job, &state->width, &state->height)));
    burin_job **keepers[] = {&state->first, &state->last_good, &state->before_light};
    for (size_t i = 0; i < LENGTH_OF(keepers); i++) {
        CHECK(report(context, burin_job_create(context, keepers[i])));
        CHECK(report(context, burin_job_copy_options(context, *keepers[i], state->job)));
    }
    return viewer_resize(state, state->width, state->height);
}

void viewer_close(viewer *state) {
    burin_job_destroy(state->first);
    burin_job_destroy(state->last_good);
    burin_job_destroy(state->before_light);
}

static outcome restore(viewer *state) {
    return report(state->context,
                  burin_job_copy_options(state->context, state->job, state->last_good));
}

outcome viewer_show(viewer *state, burin_status status) {
    burin_context *context = state->context;
    if (status == BURIN_OK)
        status = burin_job_pixel_size(context, state->job, &state->width, &state->height);
    if (status == BURIN_OK)
        status = burin_job_copy_options(context, state->last_good, state->job);
    outcome result = report(context, status);
    if (result != DONE)
        CHECK(restore(state));
    state->changed = true;
    return result;
}

outcome viewer_set(viewer *state, const char *name, const char *value) {
    return viewer_show(state, burin_job_set(state->context, state->job, name, value));
}

outcome viewer_resize(viewer *state, int width, int height) {
    char size[sizeof "-2147483648x-2147483648"];
    snprintf(size, sizeof size, "%dx%d", width, height);
    CHECK(viewer_set(state, "size", size));
    return report(state->context, burin_job_set(state->context, state->first, "size", size));
}

/* One sample a pixel goes without the sky unless that is asked for. To turn the sky off could
 * change the framing. */
static outcome set_draft(viewer *state) {
    burin_context *context = state->context;
    const char *sky = burin_job_get(state->job, "sky");
    bool has_sky = false;
    if (sky && value_parse(&switch_value, sky, &has_sky) && has_sky)
        CHECK(report(context, burin_job_set(context, state->job, "sky", NULL)));
    CHECK(report(context, burin_job_set(context, state->job, "light-size", "0")));
    return report(context, burin_job_set(context, state->job, "aa", "1"));
}

outcome viewer_draw(viewer *state, burin_buffer colors, bool is_draft) {
    burin_context *context = state->context;
    burin_target target = burin_target_defaults();
    target.color = colors;
    state->changed = false;
    if (is_draft)
        CHECK(set_draft(state));
    CHECK(report(context, burin_job_render(context, state->job, 0, &target)));
    return is_draft ? restore(state) : DONE;
}
