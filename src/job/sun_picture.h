/* --pass sun-hours as a picture: the colours of the hours, under outlines and with a legend. */
#ifndef JOB_SUN_PICTURE_H
#define JOB_SUN_PICTURE_H

#include "job/job.h"

/* Turns the hours that job_render_band has just left in `band`, in packed rows, into colours in the
 * same place. */
burin_status job_color_sun_hours(burin_context *context, burin_job *job, int frame,
                                 const burin_target *band);

#endif
