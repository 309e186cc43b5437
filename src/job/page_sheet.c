#include "job/page_sheet.h"

#include "base/context.h"
#include "compose/paper/paper.h"
#include "compose/paper/sheet.h"
#include "job/dimensioning.h"
#include "job/page.h"
#include "job/page_needs.h"
#include "job/page_size.h"

static burin_sheet sheet_of(const burin_job *job, const shot *taken) {
    const settings *asked = &job->asked;
    burin_sheet sheet = burin_sheet_defaults();
    sheet.angle = asked->sheet;
    sheet.light_orbit = taken->light_orbit;
    if (given(asked, OPTION_LIGHT_IN_VIEW))
        sheet.light_in_view = asked->light;
    sheet.front_azimuth = asked->framing.front_azimuth;
    sheet.front_elevation = asked->framing.front_elevation;
    sheet.cut = given(asked, OPTION_SECTION) ? job->section.cut : NULL;
    sheet.title = asked->title;
    sheet.fields = asked->title_fields;
    return sheet;
}

static burin_status make_request(burin_context *context, const burin_job *job,
                                 const burin_scene *shown, const shot *taken,
                                 sheet_request *request) {
    const settings *asked = &job->asked;
    *request = (sheet_request){.scene = shown,
                               .sheet = sheet_of(job, taken),
                               .light = light_is_set_by_view(asked) ? NULL : &taken->light,
                               .has_scale_bar = asked->scale_bar,
                               .has_north_arrow = asked->north_arrow,
                               .north = asked->sun.start.north,
                               .light_moves = asked->frames > 1,
                               .light_suits_section = light_suits_section(asked)};
    request->needs = page_needs_of(job, 1 / DRAWING_UNIT);
    return page_checked_paper(context, asked, &request->paper);
}

static burin_status holds_sheet(burin_context *context, const void *request,
                                const burin_paper *paper, bool *fits) {
    sheet_request trial = *(const sheet_request *)request;
    trial.paper = *paper;
    return sheet_fits(context, &trial, fits);
}

burin_status page_sheet_choose_paper(burin_context *context, burin_job *job,
                                     const burin_scene *shown) {
    sheet_request request;
    TRY(make_request(context, job, shown, &job->first, &request));
    return page_enlarge_paper(context, &job->asked, holds_sheet, &request);
}

static burin_status try_dimensions(burin_context *context, const burin_job *job,
                                   const sheet_request *request, const sheet_plan *plan,
                                   dimension_trial *trial) {
    burin_drawing *blank = NULL;
    page_layout layout;
    burin_status status = sheet_draw_plan(context, request, plan, NULL, &blank, &layout);
    if (status == BURIN_OK)
        status = job_draw_dimensions(context, job, 1 / DRAWING_UNIT, &layout, trial, blank);
    burin_drawing_destroy(blank);
    return status;
}

/* The room that dimensions ask for is a guess. So the next scale is tried with less, and is kept if
 * no more of them are left out. */
static burin_status enlarge_if_dimensions_fit(burin_context *context, const burin_job *job,
                                              const sheet_request *request, bool shows_hidden,
                                              sheet_plan *plan) {
    sheet_plan larger = *plan;
    if (!job->asked.dimensions || request->paper.scale > 0 ||
        request->sheet.angle == BURIN_SHEET_FIGURES || !sheet_plan_enlarge(request, &larger))
        return BURIN_OK;
    dimension_trial tight = {.shows_hidden = shows_hidden}, roomy = tight;
    TRY(try_dimensions(context, job, request, &larger, &tight));
    if (tight.loss > 0)
        TRY(try_dimensions(context, job, request, plan, &roomy));
    if (tight.loss <= roomy.loss)
        *plan = larger;
    return BURIN_OK;
}

burin_status page_sheet_draw(burin_context *context, const burin_job *job, const shot *taken,
                             const burin_draw_options *options, burin_drawing **drawing,
                             page_layout *layout) {
    sheet_request request;
    TRY(make_request(context, job, job->shown, taken, &request));
    sheet_plan plan;
    TRY(sheet_plan_make(context, &request, &plan));
    TRY(enlarge_if_dimensions_fit(context, job, &request, options->hidden, &plan));
    return sheet_draw_plan(context, &request, &plan, options, drawing, layout);
}
