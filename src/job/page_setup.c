#include "job/page_setup.h"

#include "base/context.h"
#include "compose/paper/paper.h"
#include "job/camera_axes.h"
#include "job/page.h"
#include "job/page_sheet.h"
#include "job/page_view.h"
#include "scene/sections/cut.h"
#include "scene/views/front.h"

burin_status page_choose_front(burin_context *context, burin_job *job) {
    settings *asked = &job->asked;
    asked->framing.front_azimuth = asked->front.azimuth;
    asked->framing.front_elevation = asked->front.elevation;
    return asked->front.is_square
               ? scene_square_azimuth(context, job->selected, &asked->framing.front_azimuth)
               : BURIN_OK;
}

/* Whether the view is square to a side of the model, or to its section. */
static bool is_true_view(const burin_job *job, const burin_scene *shown) {
    const double parallel = 1 - 1e-6;
    vec3 forward = axes_of(&job->first.camera).forward;
    burin_view named = job->asked.framing.view;
    if (job->first.camera.shear.x != 0)
        return false;
    return (named >= BURIN_VIEW_FRONT && named <= BURIN_VIEW_BOTTOM) ||
           vec3_largest(vec3_abs(forward)) > parallel ||
           (shown->cut && fabs(vec3_dot(forward, shown->cut->plane.normal)) > parallel);
}

/* A DXF may be measured from any side. A plot is taken for a picture, unless it is a true view. */
static void warn_if_not_to_scale(burin_context *context, const burin_job *job,
                                 const burin_scene *shown) {
    const settings *asked = &job->asked;
    const burin_camera *camera = &job->first.camera;
    if (!page_may_be_cut(asked) || given(asked, OPTION_SCALE) ||
        camera->projection != BURIN_PARALLEL ||
        (asked->format != FORMAT_DXF && !is_true_view(job, shown)))
        return;
    double scale = focal_length(camera) / full_size_scale(shown);
    if (fabs(scale - 1) > 1e-6)
        context_warn(context,
                     "the drawing is not to scale: it comes out at %s; to cut or measure from it, "
                     "give --scale 1:1",
                     scale_as_ratio(scale).text);
}

burin_status page_compose(burin_context *context, burin_job *job, const burin_scene *shown) {
    settings *asked = &job->asked;
    if (!given(asked, OPTION_PAPER))
        asked->paper = (paper_size){0};
    if (!given(asked, OPTION_SHEET)) {
        TRY(page_view_compose(context, job, shown));
        warn_if_not_to_scale(context, job, shown);
        return BURIN_OK;
    }
    TRY(shot_compose(context, asked, shown, &job->first));
    return given(asked, OPTION_SCALE) && !given(asked, OPTION_PAPER)
               ? page_sheet_choose_paper(context, job, shown)
               : BURIN_OK;
}
