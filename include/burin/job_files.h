/* A job's files: models and cameras in, pictures and cameras out. */
#ifndef BURIN_JOB_FILES_H
#define BURIN_JOB_FILES_H

#include "job.h"
#include "read.h"
#include "write_image.h"

/* Sets, in `options`, the job's limits and asset root, and turns `isolate` on. */
BURIN_API void burin_job_read_options(const burin_job *job, burin_read_options *options);

/* Reads the models into one scene, which the job owns and is prepared with; and calls
 * burin_job_read_camera. NULL options are those of burin_job_read_options. */
BURIN_API burin_status burin_job_read(burin_context *context, burin_job *job,
                                      const char *const *paths, size_t count,
                                      const burin_read_options *options);

/* Reads the file that the option "camera" names, unless it has been read or there is none. */
BURIN_API burin_status burin_job_read_camera(burin_context *context, burin_job *job);

/* Writes `frames` frames in the option "format", and commits nothing. There is one output for each
 * of burin_job_passes, in their order. Pixels are drawn in bands, so that memory does not grow with
 * their number. More than one frame needs a format that holds them. */
BURIN_API burin_status burin_job_write(burin_context *context, burin_job *job, int first_frame,
                                       int frames, burin_output *const *outputs, size_t count);

/* Writes one pass to a file, in the option "format" or else in that of its extension: all the
 * frames if the format holds them, or else the first. */
BURIN_API burin_status burin_job_write_file(burin_context *context, burin_job *job,
                                            const char *path);

/* The next two write what has been made already, in the option "format", with the bytes that
 * burin_job_write would give. They commit nothing. */

/* `drawing` is what burin_job_draw made of `first_frame`, with this scene and these options, while
 * "format" was not set. Where the format needs a drawing of its own, as a plotter's does, or
 * `drawing` is NULL, the frame is drawn again. A raster format shows the drawing too, unless
 * another look is given. */
BURIN_API burin_status burin_job_write_drawing(burin_context *context, burin_job *job,
                                               burin_output *output, int first_frame, int frames,
                                               const burin_drawing *drawing);
/* A pass from burin_job_render; frames follow each other. It needs no scene. Of `layout` it reads
 * the pass, the size, the frames and the range of depth, which burin_job_depth_range gives. */
BURIN_API burin_status burin_job_write_image(burin_context *context, burin_job *job,
                                             burin_output *output, burin_buffer pixels,
                                             const burin_image_options *layout);

/* Cameras as JSON, whose keys docs/command.md lists. `matrices` comes from its defaults function.
 */
BURIN_API burin_status burin_read_camera(burin_context *context, const char *path,
                                         burin_matrices *matrices);
BURIN_API burin_status burin_write_camera(burin_context *context, burin_output *output,
                                          const burin_camera *camera);

#endif
