/* The picture's size: on paper or not, in pixels, and what lengths come to on it. */
#ifndef JOB_PAGE_H
#define JOB_PAGE_H

#include "job/options/settings.h"

bool page_is_paper(const settings *asked);
burin_status page_paper(burin_context *context, const settings *asked, burin_paper *paper);
/* The same, but refuses one that could hold no drawing. */
burin_status page_checked_paper(burin_context *context, const settings *asked, burin_paper *paper);

/* Whether the options ask for one; a sheet has its own. */
bool page_has_title_block(const settings *asked);
/* A title block, a scale bar or a north arrow. */
bool page_has_furniture(const settings *asked);
/* One bare view, in a format that cutters and plotters take. */
bool page_may_be_cut(const settings *asked);

/* The size of a raster picture. On paper the camera covers just what is inside the margins. */
burin_status page_pixels(burin_context *context, const settings *asked, const burin_camera *camera,
                         picture_size *pixels);

/* In picture units. A percentage is of `whole`. */
double page_length(const settings *asked, picture_length length, double whole);

/* What the default pen widths are multiplied by, to suit the picture's size. */
double page_pen_scale(const settings *asked, const burin_camera *camera);

/* Picture units to one millimetre of lettering, which grows as the pens do. */
double page_lettering_unit(const settings *asked, const burin_camera *camera);

double page_hatch_spacing(const settings *asked, const burin_camera *camera);

/* 0 for pixels that have no size in print. */
double page_dots_per_inch(const settings *asked);

#endif
