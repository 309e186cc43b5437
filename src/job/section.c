#include "job/section.h"

#include "base/context.h"
#include "job/camera_axes.h"
#include "job/shot.h"
#include "scene/scene.h"
#include "scene/views/front.h"
#include "scene/views/view.h"

/* A parallel view has no place, only a direction, unless that lies in the plane. */
static bool faces_eye(const burin_section *section, const burin_camera *camera) {
    double facing = -vec3_dot(axes_of(camera).forward, section->normal);
    if (camera->projection == BURIN_PARALLEL && fabs(facing) > EDGE_ON_COSINE)
        return facing > 0;
    return vec3_dot(vec3_sub(camera->eye, section->point), section->normal) >= 0;
}

/* A sheet's section looks the way that the nearest of its true views does. */
static bool faces_sheet(const burin_section *section, const settings *asked,
                        const burin_scene *scene) {
    view_axes front =
        front_axes(scene, asked->framing.front_azimuth, asked->framing.front_elevation);
    double side = asked->sheet == BURIN_SHEET_FIRST_ANGLE ? -1 : 1;
    vec3 facing = {side * vec3_dot(section->normal, front.right),
                   -vec3_dot(section->normal, front.forward), vec3_dot(section->normal, front.up)};
    return vec3_largest(facing) == vec3_largest(vec3_abs(facing));
}

static burin_status faces_view(burin_context *context, const burin_section *section,
                               const settings *asked, const burin_scene *scene, bool *faces) {
    /* Only what is left after the cut has to fit the paper. */
    shot whole;
    TRY(shot_compose_unscaled(context, asked, scene, &whole));
    *faces = given(asked, OPTION_SHEET) ? faces_sheet(section, asked, scene)
                                        : faces_eye(section, &whole.camera);
    return BURIN_OK;
}

burin_status section_choose(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_section *section) {
    const cutting_plane *wanted = &asked->section;
    *section = burin_section_defaults();
    section->point = wanted->point;
    section->normal = wanted->normal;
    if (!wanted->by_axis)
        return BURIN_OK;
    if (magnitude(wanted->normal) == 0)
        section->normal = scene_up_axis(scene);
    section->point = vec3_step((vec3){0}, section->normal, wanted->level);
    box bounds = scene_bounds(scene);
    if (wanted->in_percent && !box_is_empty(bounds))
        section->point = vec3_mix(bounds.low, bounds.high, wanted->level / 100);
    bool faces;
    TRY(faces_view(context, section, asked, scene, &faces));
    if (!faces)
        section->normal = vec3_sub((vec3){0}, section->normal);
    return BURIN_OK;
}

burin_status section_cache_fill(burin_context *context, section_cache *cache,
                                const burin_scene *scene, const burin_section *section) {
    if (cache->cut && vec3_equal(cache->section.point, section->point) &&
        vec3_equal(cache->section.normal, section->normal))
        return BURIN_OK;
    section_cache_clear(cache);
    cache->section = *section;
    burin_status status = burin_scene_cut(context, scene, section, &cache->cut);
    /* The plane is sound, so any fault lies in how it meets this model. */
    return status == BURIN_ERROR_ARGUMENT ? BURIN_ERROR_FORMAT : status;
}

void section_cache_clear(section_cache *cache) {
    burin_scene_destroy(cache->cut);
    cache->cut = NULL;
}
