#include "job/dimensioning.h"

static const double text_millimetres = 2.5;

void job_ask_room_for_dimensions(const burin_job *job, double unit, page_needs *needs) {
    const settings *asked = &job->asked;
    if (!asked->dimensions)
        return;
    needs->least_view_room =
        greater(needs->view_room, dimensions_least_room(text_millimetres * unit));
    needs->view_room = greater(
        needs->view_room, dimensions_room(text_millimetres * unit, given(asked, OPTION_SHEET) ||
                                                                       given(asked, OPTION_SCALE)));
    needs->unit = asked->in_inches ? "in" : "mm";
}

burin_status job_draw_dimensions(burin_context *context, const burin_job *job, double unit,
                                 const page_layout *layout, dimension_trial *trial,
                                 burin_drawing *drawing) {
    if (!job->asked.dimensions)
        return BURIN_OK;
    burin_dimension_options options = burin_dimension_defaults();
    options.inches = job->asked.in_inches;
    options.text_height = text_millimetres * unit;
    const burin_scene *whole = job->apart.solid ? job->apart.solid : job->selected;
    return dimension_page(context, whole, layout, &options, trial, drawing);
}
