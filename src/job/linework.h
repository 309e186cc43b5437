/* One frame as a drawing, with its pens set. */
#ifndef JOB_LINEWORK_H
#define JOB_LINEWORK_H

#include "job/job.h"

/* The job's frames must be set up. `drawing` is NULL after a failure. */
burin_status job_draw_frame(burin_context *context, burin_job *job, int frame,
                            burin_drawing **drawing);

#endif
