/* An assembly in a job's frames: where its parts stand, and what is drawn beside them. */
#ifndef JOB_ASSEMBLY_FRAMES_H
#define JOB_ASSEMBLY_FRAMES_H

#include "compose/paper/page_layout.h"
#include "job/job.h"

/* Shrinks and shifts the first camera's picture of `extent`, for balloons and the parts list. */
burin_status job_make_room_for_parts(burin_context *context, burin_job *job,
                                     const burin_scene *extent);

/* The same room on a sheet, which lays its own views out. `unit` is as for page_needs_of. */
void job_ask_room_for_parts(const burin_job *job, double unit, page_needs *needs);

/* Makes `job->shown` that of this frame. */
burin_status job_pose_parts(burin_context *context, burin_job *job, int frame);

/* Adds highlights, ghosts, trails, balloons and the parts list to a frame's finished views. */
burin_status job_draw_parts(burin_context *context, const burin_job *job, const page_layout *layout,
                            const burin_draw_options *options, burin_drawing *drawing);

#endif
