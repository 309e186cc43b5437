#include "job/selection.h"

#include "base/context.h"
#include "job/options/c_locale.h"
#include "scene/parts/find_parts.h"
#include "scene/parts/pieces.h"

#include <fnmatch.h>
#include <string.h>

const option_id selection_options[] = {
    OPTION_MODEL_UP,  OPTION_UNITS,        OPTION_ONLY,      OPTION_OMIT,    OPTION_OBJECT_COLOR,
    OPTION_GROUND,    OPTION_GROUND_LEVEL, OPTION_TWO_SIDED, OPTION_EXPLODE, OPTION_BALLOONS,
    OPTION_HIGHLIGHT, OPTION_GHOST,        OPTION_NONE};

static bool matches(const char *pattern, const char *name) {
    locale_t earlier = c_locale_enter();
    bool is_match = strcmp(pattern, name) == 0 || fnmatch(pattern, name, FNM_CASEFOLD) == 0;
    c_locale_leave(earlier);
    return is_match;
}

static const char *earlier_name(const scene_instance *placed) {
    return placed->alias ? placed->alias : placed->object.name;
}

static bool is_earlier_name(const burin_scene *scene, const char *text) {
    for (size_t i = 0; i < scene->instances.count; i++)
        if (strcmp(earlier_name(&scene->instances.items[i]), text) == 0)
            return true;
    return false;
}

/* A name from an earlier release selects just what it did there, even if others now have it too. */
static burin_status mark_matches(burin_context *context, const burin_scene *scene,
                                 const char *pattern, bool *marks) {
    bool found = false, is_earlier = is_earlier_name(scene, pattern);
    for (size_t i = 0; i < scene->instances.count; i++) {
        const scene_instance *placed = &scene->instances.items[i];
        if (matches(pattern, earlier_name(placed)) ||
            (!is_earlier && placed->alias && matches(pattern, placed->object.name)))
            found = marks[i] = true;
    }
    if (!found)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "no object is named '%s'; burin info lists the names", pattern);
    return BURIN_OK;
}

burin_status selection_mark(burin_context *context, const burin_scene *scene, const char *patterns,
                            bool **marks) {
    TRY(ALLOCATE_ZEROED(context, *marks, scene->instances.count));
    char *copy = memory_copy_text(context, patterns), *rest = copy;
    burin_status status = copy ? BURIN_OK : BURIN_ERROR_MEMORY;
    while (status == BURIN_OK && rest)
        status = mark_matches(context, scene, strsep(&rest, ","), *marks);
    memory_free(copy);
    return status;
}

/* Hides the objects that `patterns` name, or all the others. */
static burin_status hide(burin_context *context, burin_scene *scene, const char *patterns,
                         bool hide_named) {
    bool *named;
    burin_status status = selection_mark(context, scene, patterns, &named);
    for (size_t i = 0; i < scene->instances.count && status == BURIN_OK; i++)
        if (named[i] == hide_named)
            status = burin_scene_set_visible(context, scene, i, false);
    memory_free(named);
    return status;
}

/* `item` is NAME=COLOR. */
static burin_status color_named(burin_context *context, burin_scene *scene, char *item) {
    const char *pattern = strsep(&item, "=");
    burin_color color;
    value_parse(&opaque_color_value, item, &color);
    bool *named;
    burin_status status = selection_mark(context, scene, pattern, &named);
    for (size_t i = 0; i < scene->instances.count && status == BURIN_OK; i++)
        if (named[i])
            status = burin_scene_set_color(context, scene, i, &color);
    memory_free(named);
    return status;
}

static burin_status color_objects(burin_context *context, burin_scene *scene, const char *items) {
    char *copy = memory_copy_text(context, items), *rest = copy;
    burin_status status = copy ? BURIN_OK : BURIN_ERROR_MEMORY;
    while (status == BURIN_OK && rest)
        status = color_named(context, scene, strsep(&rest, ","));
    memory_free(copy);
    return status;
}

/* Colour marks a part out only if the rest have none. */
static burin_status highlight(burin_context *context, burin_scene *scene, const char *patterns) {
    static const burin_color accent = {255, 150, 60, 255}, plain = {222, 222, 222, 255};
    bool *named;
    burin_status status = selection_mark(context, scene, patterns, &named);
    for (size_t i = 0; i < scene->instances.count && status == BURIN_OK; i++)
        status = burin_scene_set_color(context, scene, i, named[i] ? &accent : &plain);
    memory_free(named);
    return status;
}

static burin_status pick_objects(burin_context *context, const settings *asked,
                                 burin_scene *scene) {
    if (asks_for_parts(asked) && scene->instances.count == 1)
        TRY(scene_split_object(context, scene));
    if (asks_for_parts(asked))
        TRY(parts_give_names(context, scene));
    if (asked->highlight)
        TRY(highlight(context, scene, asked->highlight));
    if (asked->object_colors)
        TRY(color_objects(context, scene, asked->object_colors));
    if (asked->only)
        TRY(hide(context, scene, asked->only, false));
    if (asked->omit)
        TRY(hide(context, scene, asked->omit, true));
    if ((asked->only || asked->omit) && box_is_empty(scene_bounds(scene)))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "--only and --omit leave nothing of the model");
    return BURIN_OK;
}

burin_status selection_make(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_scene **selected) {
    *selected = NULL;
    burin_up up = given(asked, OPTION_MODEL_UP) ? asked->model_up : scene->up;
    double unit = given(asked, OPTION_UNITS) && scene->unit == 0 ? asked->unit : scene->unit;
    bool has_level = given(asked, OPTION_GROUND_LEVEL);
    bool ground = asked->options[OPTION_GROUND].source == FROM_DEFAULT
                      ? scene->has_ground || has_level
                      : asked->ground;
    if (up == scene->up && unit == scene->unit && ground == scene->has_ground && !asked->only &&
        !asked->omit && !asked->object_colors && !asked->two_sided && !has_level &&
        !asks_for_parts(asked))
        return BURIN_OK;
    if (scene->cut)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a job cannot change a scene that is cut; give it the whole, and --section");
    TRY(burin_scene_create(context, selected));
    burin_status status = burin_scene_append(context, *selected, scene);
    burin_scene_set_up_axis(*selected, up);
    burin_scene_set_unit(*selected, unit);
    burin_scene_set_ground(*selected, ground);
    burin_scene_set_ground_level(*selected,
                                 has_level ? asked->ground_level : burin_scene_ground_level(scene));
    (*selected)->is_two_sided = asked->two_sided;
    if (status == BURIN_OK)
        status = pick_objects(context, asked, *selected);
    if (status != BURIN_OK) {
        burin_scene_destroy(*selected);
        *selected = NULL;
    }
    return status;
}
