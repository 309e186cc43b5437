/* When a shaded picture has sky light. */
#ifndef JOB_SKY_H
#define JOB_SKY_H

#include "job/options/settings.h"

static inline bool job_has_sky(const settings *asked) {
    const bool asks_for_speed =
        !asked->render.shadows || asked->render.aa == 1 || asked->frames > 1;
    return given(asked, OPTION_SKY) ? asked->render.sky : !asks_for_speed;
}

/* A front end shows drafts at one sample a pixel, and the view must not jump when the sky comes. */
static inline bool job_is_framed_for_sky(const settings *asked) {
    const bool is_draft = asked->is_lenient && asked->render.aa == 1 && !given(asked, OPTION_SKY);
    return is_draft ? asked->render.shadows && asked->frames <= 1 : job_has_sky(asked);
}

#endif
