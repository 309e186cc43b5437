/* A job makes what the command makes, from options that are set by name. It works out the section,
 * the camera, the light, the paper and the pens when a picture is asked for, and keeps them until
 * an option changes. One thread uses it at a time. burin/job_files.h adds files in and out. */
#ifndef BURIN_JOB_H
#define BURIN_JOB_H

#include "drawing.h"
#include "matrices.h"
#include "pixels.h"

typedef struct burin_job burin_job;

BURIN_API burin_status burin_job_create(burin_context *context, burin_job **job);
BURIN_API void burin_job_destroy(burin_job *job);

/* `name` and `value` are spelled as the command's flags are: see burin/options.h. A switch takes
 * "on" or "off", and a NULL value unsets the option. Setting one unsets its alternatives, as "eye"
 * does "view"; but a value for each layer adds to the earlier ones. A style never overrides an
 * option that is set. After a failure the job is as it was. */
BURIN_API burin_status burin_job_set(burin_context *context, burin_job *job, const char *name,
                                     const char *value);
/* Takes the place of the option "camera" and its file. */
BURIN_API burin_status burin_job_set_matrices(burin_context *context, burin_job *job,
                                              const burin_matrices *matrices);
/* The same for a list, which makes a frame of each. They are of one size, unless "size" is set. */
BURIN_API burin_status burin_job_set_cameras(burin_context *context, burin_job *job,
                                             const burin_matrices *cameras, size_t count);
/* Gives `job` the options of `other`, or with NULL unsets all. Its scene stays. */
BURIN_API burin_status burin_job_copy_options(burin_context *context, burin_job *job,
                                              const burin_job *other);

/* The value in force: the one that is set, the style's or the default; or NULL. Valid until an
 * option changes. */
BURIN_API const char *burin_job_get(const burin_job *job, const char *name);
/* Whether the option is set, and not passed over by a lenient job. */
BURIN_API bool burin_job_is_set(const burin_job *job, const char *name);

/* An option that does not apply to the output, such as "edges" to an SVG, is by default refused or
 * warned of. A lenient job passes over it, so that one set of controls can serve every format. */
BURIN_API void burin_job_set_lenient(burin_job *job, bool lenient);

/* Refuses options that make no sense together, which needs no scene. The calls below do so too.
 * Where the option "format" is not set, burin_job_draw works as for SVG, and all else as for PNG.
 */
BURIN_API burin_status burin_job_check(burin_context *context, burin_job *job);

/* Gives the job its scene, which it does not change, and which must stay as it is while the job
 * uses it. After a change to the scene, prepare again. */
BURIN_API burin_status burin_job_prepare(burin_context *context, burin_job *job,
                                         const burin_scene *scene);
/* That scene, with the objects, the unit, the up axis and the ground that the options ask for, and
 * before any section. Valid until the job changes, or a lenient one makes another format. */
BURIN_API burin_status burin_job_scene(burin_context *context, burin_job *job,
                                       const burin_scene **scene);

BURIN_API int burin_job_frame_count(const burin_job *job);
/* The passes that the options ask for: bit 1 << p for each burin_pass p. */
BURIN_API unsigned burin_job_passes(const burin_job *job);

/* Whether the picture is laid out on paper, or as such with a title block, a scale bar or a north
 * arrow. Its camera then covers just the part that the margins and those leave. */
BURIN_API bool burin_job_is_on_paper(const burin_job *job);

/* Sets `camera` and `light`, which come from their defaults functions; either may be NULL. Frames
 * count from 0. */
BURIN_API burin_status burin_job_camera(burin_context *context, burin_job *job, int frame,
                                        burin_camera *camera, burin_light *light);

/* One frame's drawing: on its paper, with its pens set, and ready to plot if that is asked for. */
BURIN_API burin_status burin_job_draw(burin_context *context, burin_job *job, int frame,
                                      burin_drawing **drawing);

/* The size of what burin_job_render makes. On paper it is not the camera's. */
BURIN_API burin_status burin_job_pixel_size(burin_context *context, burin_job *job, int *width,
                                            int *height);
/* One frame in pixels, in any look, into the buffers that `target` has. The bands of a frame share
 * their work if they follow each other. */
BURIN_API burin_status burin_job_render(burin_context *context, burin_job *job, int frame,
                                        const burin_target *target);
/* The ends of the grey scale in a picture of the depth pass, which one range serves in all frames;
 * 0 and 1 if that pass is not asked for. */
BURIN_API burin_status burin_job_depth_range(burin_context *context, burin_job *job,
                                             double *nearest, double *farthest);

/* For a pointer or a finger. Each moves the first frame's camera or light, and sets the options
 * that state the result, in rounded numbers. A drag is in picture units, with y down. */

/* As on a turntable: sideways about the model's up axis, and over the top. */
BURIN_API burin_status burin_job_orbit(burin_context *context, burin_job *job, burin_point drag);
BURIN_API burin_status burin_job_pan(burin_context *context, burin_job *job, burin_point drag);
/* Enlarges the picture `factor` times about `place`. */
BURIN_API burin_status burin_job_zoom(burin_context *context, burin_job *job, double factor,
                                      burin_point place);
BURIN_API burin_status burin_job_drag_light(burin_context *context, burin_job *job,
                                            burin_point drag);
/* Between parallel and perspective, with the target at the same scale. */
BURIN_API burin_status burin_job_switch_projection(burin_context *context, burin_job *job);
/* Puts the eye where the light is, so that what is in shadow is just what cannot be seen. */
BURIN_API burin_status burin_job_look_from_light(burin_context *context, burin_job *job);

#endif
