#include "job/page.h"

#include "base/context.h"
#include "compose/paper/paper.h"
#include "compose/picture_scale.h"

#include <inttypes.h>
#include <math.h>

static const double millimetres_per_inch = 25.4, units_per_inch = 96, print_dots_per_inch = 300;
static const double figures_margin = 25;   /* millimetres; patent offices ask for wide ones */
static const double plotter_margin = 10.5; /* an A4 plotter reaches 276 of the 297 mm */

/* A plotter draws on real paper, unless it is told another size. */
bool page_is_paper(const settings *asked) {
    if (!(asked->traits & TRAIT_DRAWING) || given(asked, OPTION_SIZE) ||
        given(asked, OPTION_CAMERA))
        return false;
    return given(asked, OPTION_PAPER) || given(asked, OPTION_SCALE) || given(asked, OPTION_SHEET) ||
           asked->traits & TRAIT_PLOTTED || page_has_title_block(asked);
}

bool page_has_title_block(const settings *asked) {
    return given(asked, OPTION_TITLE) || given(asked, OPTION_TITLE_FIELDS);
}

bool page_has_furniture(const settings *asked) {
    return asked->traits & TRAIT_DRAWING &&
           (page_has_title_block(asked) || asked->scale_bar || asked->north_arrow);
}

bool page_may_be_cut(const settings *asked) {
    return (asked->format == FORMAT_DXF || file_formats[asked->format].traits & TRAIT_PLOTTED) &&
           !given(asked, OPTION_SHEET) && !page_has_furniture(asked);
}

/* Small paper is all within reach, and a view at a given scale does not grow to fill its paper. */
static bool needs_plotter_margin(const settings *asked, const burin_paper *paper) {
    const double reach = 276;
    return asked->format == FORMAT_HPGL &&
           fmax(paper->width, paper->height) - 2 * paper->margin > reach &&
           !(page_may_be_cut(asked) && given(asked, OPTION_SCALE));
}

burin_status page_paper(burin_context *context, const settings *asked, burin_paper *paper) {
    bool is_figures = given(asked, OPTION_SHEET) && asked->sheet == BURIN_SHEET_FIGURES;
    *paper = burin_paper_defaults();
    paper->scale = asked->scale;
    if (asked->paper.name) {
        TRY(burin_paper_from_name(context, asked->paper.name, paper));
    } else if (asked->paper.width > 0) {
        paper->width = asked->paper.width;
        paper->height = asked->paper.height;
    } else if (is_figures) {
        TRY(burin_paper_from_name(context, "A4-portrait", paper));
    }
    if (is_figures)
        paper->margin = fmin(figures_margin, fmin(paper->width, paper->height) / 8);
    double unit = millimetres_per_inch / units_per_inch;
    if (needs_plotter_margin(asked, paper))
        paper->margin = fmax(paper->margin, plotter_margin);
    if (given(asked, OPTION_MARGIN))
        paper->margin =
            page_length(asked, asked->margin, fmin(paper->width, paper->height) / unit) * unit;
    return BURIN_OK;
}

burin_status page_checked_paper(burin_context *context, const settings *asked, burin_paper *paper) {
    burin_paper unchecked;
    TRY(page_paper(context, asked, &unchecked));
    return paper_read(context, &unchecked, paper);
}

/* Off paper. With furniture, the camera's picture is only a part of it. */
static burin_camera whole_picture(const settings *asked, const burin_camera *camera) {
    return page_has_furniture(asked)
               ? (burin_camera){.width = asked->size.width, .height = asked->size.height}
               : *camera;
}

double page_dots_per_inch(const settings *asked) {
    if (given(asked, OPTION_DPI))
        return asked->dots_per_inch;
    return page_is_paper(asked) ? print_dots_per_inch : 0;
}

static burin_status paper_pixels(burin_context *context, const settings *asked,
                                 picture_size *pixels) {
    burin_paper paper;
    TRY(page_paper(context, asked, &paper));
    double dots_per_inch = page_dots_per_inch(asked);
    double width = round(paper.width / millimetres_per_inch * dots_per_inch);
    double height = round(paper.height / millimetres_per_inch * dots_per_inch);
    if (fmin(width, height) < 1 || fmax(width, height) > BURIN_MAX_SIDE)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "at --dpi %g the paper is %.0f x %.0f pixels; a side must be from 1 to %d",
                    dots_per_inch, width, height, BURIN_MAX_SIDE);
    *pixels = (picture_size){(int)width, (int)height};
    return BURIN_OK;
}

burin_status page_pixels(burin_context *context, const settings *asked, const burin_camera *camera,
                         picture_size *pixels) {
    burin_camera whole = whole_picture(asked, camera);
    *pixels = (picture_size){whole.width, whole.height};
    if (page_is_paper(asked))
        TRY(paper_pixels(context, asked, pixels));
    if ((uint64_t)pixels->width * (uint64_t)pixels->height > asked->limits.max_pixels)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "%d x %d is over the limit of %" PRIu64 " pixels; --max-pixels raises it",
                    pixels->width, pixels->height, asked->limits.max_pixels);
    return BURIN_OK;
}

double page_length(const settings *asked, picture_length length, double whole) {
    bool in_dots = given(asked, OPTION_DPI) && !page_is_paper(asked);
    if (length.unit == IN_MILLIMETRES)
        return length.value / millimetres_per_inch *
               (in_dots ? asked->dots_per_inch : units_per_inch);
    return length.unit == IN_PERCENT ? length.value / 100 * whole : length.value;
}

/* Pens on paper keep their width. */
double page_pen_scale(const settings *asked, const burin_camera *camera) {
    burin_camera whole = whole_picture(asked, camera);
    return page_is_paper(asked) ? 1 : picture_scale(&whole);
}

double page_lettering_unit(const settings *asked, const burin_camera *camera) {
    return page_pen_scale(asked, camera) / DRAWING_UNIT;
}

double page_hatch_spacing(const settings *asked, const burin_camera *camera) {
    double usual = asked->traits & TRAIT_INK
                       ? ink_hatch_spacing(camera, asked->draw.hatch_angle)
                       : asked->draw.hatch_spacing * page_pen_scale(asked, camera);
    return given(asked, OPTION_HATCH_SPACING) ? page_length(asked, asked->hatch_spacing, usual)
                                              : usual;
}
