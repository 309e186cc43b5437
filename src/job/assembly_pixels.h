/* Ghosts, trails, balloons and the parts list, over a picture that the renderer has made. */
#ifndef JOB_ASSEMBLY_PIXELS_H
#define JOB_ASSEMBLY_PIXELS_H

#include "job/job.h"

/* When the renderer begins a frame, with the same options. */
burin_status job_begin_overlay(burin_context *context, burin_job *job, const shot *taken,
                               const burin_render_options *options);

/* Over the colours of a band whose strides are resolved. */
burin_status job_draw_overlay(burin_context *context, burin_job *job, const burin_target *band);

#endif
