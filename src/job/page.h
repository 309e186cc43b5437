/* The picture's size: on paper or not, in pixels, and what lengths come to on it. */
#ifndef JOB_PAGE_H
#define JOB_PAGE_H

#include "job/options/settings.h"

bool page_is_paper(const settings *asked);
burin_status page_paper(burin_context *context, const settings *asked, burin_paper *paper);

/* The size of a raster picture. On paper the camera covers just what is inside the margins. */
burin_status page_pixels(burin_context *context, const settings *asked, const burin_camera *camera,
                         picture_size *pixels);

/* In picture units. A percentage is of `whole`. */
double page_length(const settings *asked, picture_length length, double whole);

/* What the default pen widths are multiplied by, to suit the picture's size. */
double page_pen_scale(const settings *asked, const burin_camera *camera);

double page_hatch_spacing(const settings *asked, const burin_camera *camera);

#endif
