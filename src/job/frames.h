/* What all of a job's frames share: the checks, the selection, the cut and the first camera. */
#ifndef JOB_FRAMES_H
#define JOB_FRAMES_H

#include "job/job.h"

/* Refuses options that do not suit an output in `format`. It needs no scene. */
burin_status job_check_format(burin_context *context, burin_job *job, format_id format);

/* Works out whatever of these the job has forgotten, for an output in `format`. */
burin_status job_set_up_frames(burin_context *context, burin_job *job, format_id format);

/* Of a job whose frames are set up. */
burin_status job_shot(burin_context *context, const burin_job *job, int frame, shot *taken);

/* Passes `status` on. If it blames the model, the model's name goes before the message. */
burin_status job_name_model(burin_context *context, const burin_job *job, burin_status status);

#endif
