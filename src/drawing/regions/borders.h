/* Where the visible surface changes without a line: the edges of shadows, shades and colours.
 * Regions need only that no change is missed, so there may be more segments than changes. */
#ifndef DRAWING_REGIONS_BORDERS_H
#define DRAWING_REGIONS_BORDERS_H

#include "drawing/casting/model.h"
#include "drawing/strokes/segment2.h"

/* Both append. */
burin_status find_shadow_borders(const draw_model *model, segment2_array *found);
burin_status find_color_borders(const draw_model *model, segment2_array *found);

#endif
