#include "job/linework.h"

#include "base/context.h"
#include "drawing/drawing.h"
#include "job/frames.h"
#include "job/page.h"
#include "job/page_needs.h"
#include "job/sun_study.h"

static burin_draw_options draw_options(const settings *asked, const burin_camera *camera) {
    burin_draw_options options = asked->draw;
    options.by_angle = given(asked, OPTION_CREASE);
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

static burin_status draw_layers(burin_context *context, const settings *asked,
                                const burin_scene *scene, const shot *taken,
                                burin_drawing **drawing) {
    burin_draw_options options = draw_options(asked, &taken->camera);
    burin_paper paper;
    TRY(page_paper(context, asked, &paper));
    if (given(asked, OPTION_SHEET)) {
        const burin_light *light = light_is_set_by_view(asked) ? NULL : &taken->light;
        burin_sheet sheet = burin_sheet_defaults();
        sheet.angle = asked->sheet;
        sheet.light_orbit = taken->light_orbit;
        if (given(asked, OPTION_LIGHT_IN_VIEW))
            sheet.light_in_view = asked->light;
        return burin_draw_sheet(context, scene, &paper, &sheet, light, &options, drawing);
    }
    TRY(burin_draw(context, scene, &taken->camera, &taken->light, &options, drawing));
    return page_is_paper(asked) ? burin_drawing_place(context, *drawing, &paper) : BURIN_OK;
}

/* What is added to the finished views, on the page. */
static burin_status annotate(burin_context *context, const burin_job *job,
                             const page_layout *layout, burin_drawing *drawing) {
    (void)context, (void)job, (void)layout, (void)drawing;
    return BURIN_OK;
}

static page_layout layout_of(const burin_job *job, const burin_drawing *drawing) {
    static const view_role roles[] = {VIEW_FRONT, VIEW_TOP, VIEW_RIGHT, VIEW_PICTORIAL};
    page_layout layout = {.view_count = drawing->views.count};
    for (size_t i = 0; i < layout.view_count; i++) {
        const drawing_view *seen = &drawing->views.items[i];
        vec2 end = vec2_add(seen->origin, (vec2){seen->camera.width, seen->camera.height});
        layout.views[i] = (page_view){
            layout.view_count > 1 ? roles[i] : VIEW_SINGLE, job->shown, {seen->origin, end}};
    }
    return layout;
}

static burin_status replace_with_plot(burin_context *context, const settings *asked,
                                      burin_drawing **drawing) {
    burin_drawing *drawn = *drawing;
    burin_status status = burin_drawing_plot(context, drawn, &asked->plotting, drawing);
    burin_drawing_destroy(drawn);
    return status;
}

burin_status job_draw_frame(burin_context *context, const burin_job *job, int frame,
                            burin_drawing **drawing) {
    const settings *asked = &job->asked;
    shot taken;
    *drawing = NULL;
    TRY(job_shot(context, job, frame, &taken));
    burin_status status = draw_layers(context, asked, job->shown, &taken, drawing);
    if (status == BURIN_OK)
        status = sun_study_add(context, job, frame, *drawing);
    if (status == BURIN_OK) {
        page_layout layout = layout_of(job, *drawing);
        status = annotate(context, job, &layout, *drawing);
    }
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
