/* When a shaded picture has sky light. */
#ifndef JOB_SKY_H
#define JOB_SKY_H

#include "job/options/settings.h"

static inline bool job_has_sky(const settings *asked) {
    const bool asks_for_speed =
        !asked->render.shadows || asked->render.aa == 1 || asked->frames > 1;
    return given(asked, OPTION_SKY) ? asked->render.sky : !asks_for_speed;
}

#endif
