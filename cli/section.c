#include "section.h"

#include "geometry.h"
#include "shot.h"

/* Below this cosine, a parallel view sees the plane edge on. */
static const double edge_on = 1e-9;

/* A parallel view has no place, only a direction, unless that lies in the plane. */
static bool faces_eye(const burin_section *section, const burin_camera *camera) {
    double facing = -dot(axes_of(camera).forward, section->normal);
    if (camera->projection == BURIN_PARALLEL && fabs(facing) > edge_on)
        return facing > 0;
    return dot(between(section->point, camera->eye), section->normal) >= 0;
}

outcome section_choose(burin_context *context, const settings *asked, const burin_scene *scene,
                       burin_section *section) {
    const cutting_plane *plane = &asked->section;
    *section = burin_section_defaults();
    section->point = plane->point;
    section->normal = plane->normal;
    if (!plane->by_axis)
        return DONE;
    if (norm(plane->normal) == 0)
        section->normal = up_axis_of(scene);
    section->point = scaled(section->normal, plane->level);
    burin_vec3 low, high;
    if (plane->in_percent && burin_scene_bounds(scene, &low, &high))
        section->point = along(low, between(low, high), plane->level / 100);
    /* Only what is left after the cut has to fit the paper. */
    settings unscaled = *asked;
    unscaled.scale = 0;
    shot whole;
    CHECK(shot_compose(context, &unscaled, scene, &whole));
    if (!faces_eye(section, &whole.camera))
        section->normal = scaled(section->normal, -1);
    return DONE;
}

outcome section_cut(burin_context *context, const settings *asked, const burin_scene *scene,
                    burin_scene **cut) {
    *cut = NULL;
    if (!given(asked, "section"))
        return DONE;
    burin_section section;
    CHECK(section_choose(context, asked, scene, &section));
    /* The plane is sound, so any fault lies in how it meets this model. */
    if (burin_scene_cut(context, scene, &section, cut) != BURIN_OK)
        return COMPLAIN(FAILED, "%s: %s", asked->models[0], burin_context_error(context));
    return DONE;
}
