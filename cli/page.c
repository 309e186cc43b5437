#include "page.h"

#include <math.h>

static const double millimetres_per_inch = 25.4, units_per_inch = 96;

/* The side of the square picture that the library's own pens and spacing suit. */
static const double usual_side = 1000;

/* A plotter draws on real paper, unless it is told another size. */
bool page_is_paper(const settings *asked) {
    if (!(asked->traits & TRAIT_DRAWING) || given(asked, "size") || given(asked, "camera"))
        return false;
    return given(asked, "paper") || given(asked, "scale") || given(asked, "sheet") ||
           asked->traits & TRAIT_PLOTTED;
}

outcome page_paper(burin_context *context, const settings *asked, burin_paper *paper) {
    *paper = burin_paper_defaults();
    paper->scale = asked->scale;
    if (asked->paper.name) {
        CHECK(report(context, burin_paper_from_name(context, asked->paper.name, paper)));
    } else if (given(asked, "paper")) {
        paper->width = asked->paper.width;
        paper->height = asked->paper.height;
    }
    double unit = millimetres_per_inch / units_per_inch;
    if (given(asked, "margin"))
        paper->margin =
            page_length(asked, asked->margin, fmin(paper->width, paper->height) / unit) * unit;
    return DONE;
}

outcome page_pixels(burin_context *context, const settings *asked, const burin_camera *camera,
                    picture_size *pixels) {
    *pixels = (picture_size){camera->width, camera->height};
    if (!page_is_paper(asked))
        return DONE;
    burin_paper paper;
    CHECK(page_paper(context, asked, &paper));
    double width = round(paper.width / millimetres_per_inch * asked->dots_per_inch);
    double height = round(paper.height / millimetres_per_inch * asked->dots_per_inch);
    if (fmin(width, height) < 1 || fmax(width, height) > BURIN_MAX_SIDE)
        return COMPLAIN(MISUSED,
                        "at --dpi %g the paper is %.0f x %.0f pixels; a side must be from 1 to %d",
                        asked->dots_per_inch, width, height, BURIN_MAX_SIDE);
    *pixels = (picture_size){(int)width, (int)height};
    return DONE;
}

double page_length(const settings *asked, picture_length length, double whole) {
    bool in_dots = given(asked, "dpi") && !page_is_paper(asked);
    if (length.unit == IN_MILLIMETRES)
        return length.value / millimetres_per_inch *
               (in_dots ? asked->dots_per_inch : units_per_inch);
    return length.unit == IN_PERCENT ? length.value / 100 * whole : length.value;
}

/* Lines grow in step with a larger picture, and shrink more slowly, to stay seen in a small one.
 * Pens on paper keep their width. */
double page_detail(const settings *asked, const burin_camera *camera) {
    double scale = sqrt((double)camera->width * camera->height) / usual_side;
    return page_is_paper(asked) ? 1 : scale > 1 ? scale : sqrt(scale);
}

double page_hatch_spacing(const settings *asked, const burin_camera *camera) {
    double usual = asked->draw.hatch_spacing * page_detail(asked, camera);
    return given(asked, "hatch-spacing") ? page_length(asked, asked->hatch_spacing, usual) : usual;
}
