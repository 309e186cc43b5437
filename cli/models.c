#include "models.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* Alone, a model with no unit keeps none, and counts as millimetres on paper. */
static outcome read_model(burin_context *context, const settings *asked, const char *path,
                          burin_scene **model) {
    CHECK(report(context, burin_read_file(context, path, &asked->read, model)));
    double stated = burin_scene_unit(*model);
    if (stated > 0 && given(asked, "units") && stated != asked->unit && !asked->quiet)
        say("warning: %s: its format gives a unit of %g mm, which --units does not change", path,
            stated);
    if (stated == 0 && (given(asked, "units") || asked->model_count > 1))
        burin_scene_set_unit(*model, asked->unit);
    return DONE;
}

static outcome append_model(burin_context *context, const settings *asked, const char *path,
                            burin_scene *scene) {
    burin_scene *model;
    CHECK(read_model(context, asked, path, &model));
    burin_status status = burin_scene_append(context, scene, model);
    burin_scene_destroy(model);
    return report(context, status);
}

static outcome show_matches(burin_context *context, burin_scene *scene, const char *pattern,
                            bool visible) {
    bool found = false;
    for (size_t i = 0; i < burin_scene_object_count(scene); i++) {
        const char *name = burin_scene_object(scene, i)->name;
        if (strcmp(pattern, name) == 0 || fnmatch(pattern, name, FNM_CASEFOLD) == 0) {
            found = true;
            CHECK(report(context, burin_scene_set_visible(context, scene, i, visible)));
        }
    }
    if (!found)
        return COMPLAIN(MISUSED, "no object is named '%s'; burin info lists the names", pattern);
    return DONE;
}

static outcome show_named(burin_context *context, burin_scene *scene, const char *patterns,
                          bool visible) {
    char *copy = strdup(patterns), *rest = copy;
    outcome result = allocated(copy);
    while (result == DONE && rest)
        result = show_matches(context, scene, strsep(&rest, ","), visible);
    free(copy);
    return result;
}

static outcome pick_objects(burin_context *context, const settings *asked, burin_scene *scene) {
    if (asked->only) {
        CHECK(show_matches(context, scene, "*", false));
        CHECK(show_named(context, scene, asked->only, true));
    }
    if (asked->omit)
        CHECK(show_named(context, scene, asked->omit, false));
    burin_vec3 low, high;
    if ((asked->only || asked->omit) && !burin_scene_bounds(scene, &low, &high))
        return COMPLAIN(MISUSED, "--only and --omit leave nothing of %s", asked->models[0]);
    return DONE;
}

static outcome complete_scene(burin_context *context, const settings *asked, burin_scene *scene) {
    for (int i = 1; i < asked->model_count; i++)
        CHECK(append_model(context, asked, asked->models[i], scene));
    if (given(asked, "model-up"))
        burin_scene_set_up_axis(scene, asked->model_up);
    burin_scene_set_ground(scene, asked->ground);
    return pick_objects(context, asked, scene);
}

outcome models_load(burin_context *context, const settings *asked, burin_scene **scene) {
    CHECK(read_model(context, asked, asked->models[0], scene));
    outcome result = complete_scene(context, asked, *scene);
    if (result != DONE) {
        burin_scene_destroy(*scene);
        *scene = NULL;
    }
    return result;
}
