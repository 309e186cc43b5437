/* One frame in pixels, in any look, a band at a time. The job's frames must be set up. */
#ifndef JOB_PICTURE_H
#define JOB_PICTURE_H

#include "job/job.h"

burin_status job_render_band(burin_context *context, burin_job *job, int frame,
                             const burin_target *target);

#endif
