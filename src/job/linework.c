#include "job/linework.h"

#include "base/context.h"
#include "drawing/drawing.h"
#include "job/assembly_frames.h"
#include "job/dimensioning.h"
#include "job/frames.h"
#include "job/page.h"
#include "job/page_sheet.h"
#include "job/page_view.h"
#include "job/sun_study.h"

static burin_draw_options draw_options(const settings *asked, const burin_camera *camera) {
    burin_draw_options options = asked->draw;
    if (!given(asked, OPTION_ARCS))
        options.arcs = asked->format == FORMAT_DXF && !options.exact;
    options.shadows = asked->render.shadows;
    options.fill_shadow = asked->fills & FILL_SHADOW;
    options.fill_faces = asked->render.method == BURIN_METHOD_PAINTER ? BURIN_FACES_PAINTER
                         : asked->fills & FILL_FACES                  ? BURIN_FACES_REGIONS
                                                                      : BURIN_FACES_NONE;
    /* Surface hatching has no angle. */
    if (given(asked, OPTION_HATCH_ANGLE) && !given_by_caller(asked, OPTION_HATCH))
        options.hatch = BURIN_HATCH_SHADOW;
    /* A fill already shows the shade. */
    if (asked->fills & (FILL_SHADOW | FILL_FACES) && !given(asked, OPTION_HATCH))
        options.hatch = BURIN_HATCH_NONE;
    options.hatch_spacing = page_hatch_spacing(asked, camera);
    if (given(asked, OPTION_COLOR))
        options.color = asked->render.color;
    sun_study_adjust(asked, &options);
    return options;
}

static void adjust_pen(const settings *asked, burin_layer layer, burin_pen *pen) {
    unsigned bit = 1U << layer;
    if (asked->pen_widths.given & bit)
        pen->width = page_length(asked, asked->pen_widths.of[layer], pen->width);
    if (asked->pen_colors.given & bit)
        pen->color = asked->pen_colors.of[layer];
    if (asked->pen_numbers.given & bit)
        pen->number = asked->pen_numbers.of[layer];
    if (asked->pen_dashes.given & bit) {
        pen->dash = asked->pen_dashes.of[layer].dash;
        pen->gap = asked->pen_dashes.of[layer].gap;
    }
}

static burin_status set_pens(burin_context *context, const settings *asked, double scale,
                             burin_drawing *drawing) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        burin_pen pen = burin_pen_defaults();
        TRY(burin_drawing_pen(context, drawing, layer, &pen));
        pen.width *= scale;
        adjust_pen(asked, layer, &pen);
        TRY(burin_drawing_set_pen(context, drawing, layer, &pen));
    }
    return BURIN_OK;
}

static burin_status draw_page(burin_context *context, const burin_job *job, const shot *taken,
                              burin_drawing **drawing, page_layout *layout) {
    const settings *asked = &job->asked;
    burin_draw_options options = draw_options(asked, &taken->camera);
    if (given(asked, OPTION_SHEET))
        return page_sheet_draw(context, job, taken, &options, drawing, layout);
    TRY(burin_draw(context, job->shown, &taken->camera, &taken->light, &options, drawing));
    return page_view_finish(context, job, *drawing, layout);
}

/* What is added to the finished views, on the page. */
static burin_status annotate(burin_context *context, const burin_job *job,
                             const page_layout *layout, burin_drawing *drawing) {
    burin_draw_options options = draw_options(&job->asked, &job->first.camera);
    TRY(job_draw_parts(context, job, layout, &options, drawing));
    double unit = page_lettering_unit(&job->asked, &job->first.camera);
    return job_draw_dimensions(context, job, unit, layout, NULL, drawing);
}

static burin_status replace_with_plot(burin_context *context, const settings *asked,
                                      burin_drawing **drawing) {
    burin_drawing *drawn = *drawing;
    burin_status status = burin_drawing_plot(context, drawn, &asked->plotting, drawing);
    burin_drawing_destroy(drawn);
    return status;
}

burin_status job_draw_frame(burin_context *context, burin_job *job, int frame,
                            burin_drawing **drawing) {
    const settings *asked = &job->asked;
    shot taken;
    *drawing = NULL;
    TRY(job_pose_parts(context, job, frame));
    TRY(job_shot(context, job, frame, &taken));
    page_layout layout;
    burin_status status = draw_page(context, job, &taken, drawing, &layout);
    if (status == BURIN_OK)
        status = sun_study_add(context, job, frame, *drawing);
    if (status == BURIN_OK)
        status = annotate(context, job, &layout, *drawing);
    if (status == BURIN_OK)
        status = set_pens(context, asked, page_pen_scale(asked, &taken.camera), *drawing);
    if (status == BURIN_OK && asked->traits & TRAIT_PLOTTED)
        status = replace_with_plot(context, asked, drawing);
    if (status != BURIN_OK) {
        burin_drawing_destroy(*drawing);
        *drawing = NULL;
    }
    return job_name_model(context, job, status);
}

burin_status burin_job_draw(burin_context *context, burin_job *job, int frame,
                            burin_drawing **drawing) {
    REQUIRE(context, drawing);
    *drawing = NULL;
    REQUIRE(context, job);
    format_id format = job_format(job, FORMAT_SVG);
    job_use_format(job, format);
    TRY(job_set_up_frames(context, job, job->asked.traits & TRAIT_DRAWING ? format : FORMAT_SVG));
    return job_draw_frame(context, job, frame, drawing);
}
