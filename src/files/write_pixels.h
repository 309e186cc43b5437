/* Frames in a raster format, in bands, so that memory does not grow with their size. */
#ifndef FILES_WRITE_PIXELS_H
#define FILES_WRITE_PIXELS_H

#include "burin/output.h"
#include "job/job.h"

/* The job's frames are set up, and there is an output for each of its passes. `hours` is NULL,
 * or the values of its one pass, sun-hours. */
burin_status job_write_pixels(burin_context *context, burin_job *job, int first_frame, int frames,
                              const float *hours, burin_output *const *outputs);

/* In write_frames.c. As burin_job_write of sun-hours alone, from values that were rendered earlier.
 */
burin_status job_write_sun_hours(burin_context *context, burin_job *job, burin_output *output,
                                 int first_frame, const float *hours,
                                 const burin_image_options *layout);

#endif
