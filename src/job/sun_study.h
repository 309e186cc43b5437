/* What a span of --sun adds to a drawing of one view. */
#ifndef JOB_SUN_STUDY_H
#define JOB_SUN_STUDY_H

#include "job/job.h"

/* A shadow study's lines are drawn with no shadows but those of a --hatch that is asked for. */
void sun_study_adjust(const settings *asked, burin_draw_options *options);

/* Adds a study's shadows, each with its time, and a caption; to one of several frames, just its
 * caption. */
burin_status sun_study_add(burin_context *context, const burin_job *job, int frame,
                           burin_drawing *drawing);

#endif
