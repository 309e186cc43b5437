/* Frames in a raster format, in bands, so that memory does not grow with their size. */
#ifndef FILES_WRITE_PIXELS_H
#define FILES_WRITE_PIXELS_H

#include "burin/output.h"
#include "job/job.h"

/* The job's frames are set up, and there is an output for each of its passes. */
burin_status job_write_pixels(burin_context *context, burin_job *job, int first_frame, int frames,
                              burin_output *const *outputs);

#endif
