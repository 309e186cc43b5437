/* The room that a job's annotations ask of its page. */
#ifndef JOB_PAGE_NEEDS_H
#define JOB_PAGE_NEEDS_H

#include "compose/paper/page_layout.h"
#include "job/job.h"

/* `unit` is the picture units to one millimetre of lettering. It is also asked while the frames
 * are set up, when the job has its `selected` scene but not yet its `shown` one. */
page_needs page_needs_of(const burin_job *job, double unit);

#endif
