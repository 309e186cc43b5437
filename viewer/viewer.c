#include "viewer.h"

#include "base/context.h"
#include "job/options/values.h"

#include <stdio.h>
#include <stdlib.h>

static bool is_on(const burin_job *job, const char *name) {
    const char *text = burin_job_get(job, name);
    bool value = false;
    return text && value_parse(&switch_value, text, &value) && value;
}

/* A lenient job would take the user's own --aa 1 for a draft, and frame it as if it had a sky. */
static burin_status state_lack_of_sky(burin_context *context, burin_job *job) {
    const char *aa = burin_job_get(job, "aa");
    return aa && strtol(aa, NULL, 10) == 1 && !is_on(job, "sky")
               ? burin_job_set(context, job, "sky", "off")
               : BURIN_OK;
}

outcome viewer_open(viewer *state) {
    burin_context *context = state->context;
    burin_job_set_lenient(state->job, true);
    CHECK(report(context, burin_job_check(context, state->job)));
    CHECK(report(context, state_lack_of_sky(context, state->job)));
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

/* The room that is left for a shadow depends on the sky, until the eye or the light is placed. One
 * sample a pixel goes without the sky, unless that is asked for, and keeps the framing. */
static burin_status set_draft(burin_context *context, burin_job *job, quality wanted) {
    if (burin_job_is_set(job, "eye") || burin_job_is_set(job, "light")) {
        TRY(burin_job_set(context, job, "sky", "off"));
    } else {
        wanted = ONE_SAMPLE;
        if (is_on(job, "sky"))
            TRY(burin_job_set(context, job, "sky", NULL));
    }
    TRY(burin_job_set(context, job, "light-size", "0"));
    return wanted == ONE_SAMPLE ? burin_job_set(context, job, "aa", "1") : BURIN_OK;
}

outcome viewer_draw(viewer *state, burin_buffer colors, quality wanted) {
    burin_context *context = state->context;
    burin_target target = burin_target_defaults();
    target.color = colors;
    state->changed = false;
    if (wanted != FINISHED)
        CHECK(report(context, set_draft(context, state->job, wanted)));
    CHECK(report(context, burin_job_render(context, state->job, 0, &target)));
    return wanted != FINISHED ? restore(state) : DONE;
}
