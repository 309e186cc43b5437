/* What a caller asks of a renderer, checked and with its defaults filled in. */
#ifndef COMPOSE_RENDER_REQUEST_H
#define COMPOSE_RENDER_REQUEST_H

#include "burin/pixels.h"

burin_status render_options_read(burin_context *context, const burin_render_options *given,
                                 burin_render_options *options);

/* For a picture of `width` x `height`. Leaves no row count and no stride at 0. */
burin_status render_target_read(burin_context *context, const burin_target *given, int width,
                                int height, burin_target *target);

static inline bool target_has_data_pass(const burin_target *target) {
    return target->depth.data || target->shadow.data || target->normal.data || target->face.data ||
           target->object.data || target->sky.data || target->sun_hours.data;
}

#endif
