/* What a job's page settles before any frame is drawn. */
#ifndef JOB_PAGE_SETUP_H
#define JOB_PAGE_SETUP_H

#include "job/job.h"

/* Puts --front into the job's framing. The objects must have been selected. */
burin_status page_choose_front(burin_context *context, burin_job *job);

/* Sets the first shot, and the paper if that is the job's to choose. */
burin_status page_compose(burin_context *context, burin_job *job, const burin_scene *shown);

#endif
