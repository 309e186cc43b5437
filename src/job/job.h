/* The inside of a job. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "base/array.h"
#include "base/interval.h"
#include "job/assembly.h"
#include "job/options/resolve.h"
#include "job/options/styles.h"
#include "job/section.h"
#include "job/shot.h"
#include "scene/views/sun_hours.h"

/* The frame that is being rendered. Its parts are made when a band first needs them. */
typedef struct frame_in_hand {
    int number;
    burin_drawing *drawing;  /* with --look drawing, it gives the colour */
    burin_drawing *outlines; /* for a picture of the hours of sun */
    sun_array suns;          /* of those hours */
    burin_drawing *overlay;  /* with another look, what an assembly adds to it; may be NULL */
    bool is_begun;           /* by the renderer */
} frame_in_hand;

struct burin_job {
    option_texts texts;
    bool is_lenient;
    settings asked;
    bool is_checked;

    const burin_scene *scene; /* NULL until the job is prepared */
    burin_scene *own_scene;   /* that scene, if the job read it */
    char *model_name;         /* for messages; NULL unless the job read it */

    const burin_scene *selected; /* NULL until it is worked out; `scene` or `own_selected` */
    burin_scene *own_selected;
    job_assembly apart;
    section_cache section;

    const burin_scene *shown; /* NULL until the frames are set up; `selected` or its cut */
    shot first;
    interval depths; /* of the model over all frames, if the depth pass is asked for */

    burin_renderer *renderer;
    frame_in_hand frame;
    ARRAY(uint8_t) bands; /* for writing */
};

/* The option "format", or `fallback`. */
format_id job_format(const burin_job *job, format_id fallback);

/* Makes `asked` that of an output in this format. */
void job_use_format(burin_job *job, format_id format);

/* Sets several options, all or none. A NULL text unsets one. */
burin_status job_set_all(burin_context *context, burin_job *job, const option_value *values,
                         size_t count);

/* Prepares the job with a scene that it frees. It takes the name too. */
void job_adopt_scene(burin_job *job, burin_scene *scene, char *model_name);

/* Sets the option "camera" to `name`, and keeps what it stands for: a list of so many cameras, or
 * with 0 a single one. */
burin_status job_keep_cameras(burin_context *context, burin_job *job, const char *name,
                              const burin_matrices *given, size_t listed);

void job_drop_frame(burin_job *job);

#endif
