/* --dimensions: the room that they need, and adding them to a page. */
#ifndef JOB_DIMENSIONING_H
#define JOB_DIMENSIONING_H

#include "compose/dimensions/dimensions.h"
#include "compose/paper/page_layout.h"
#include "job/job.h"

/* In both, `unit` is the picture units to one millimetre of lettering. */
void job_ask_room_for_dimensions(const burin_job *job, double unit, page_needs *needs);
burin_status job_draw_dimensions(burin_context *context, const burin_job *job, double unit,
                                 const page_layout *layout, dimension_trial *trial,
                                 burin_drawing *drawing);

#endif
