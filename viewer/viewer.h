/* What the viewer shows, apart from its window. Its picture is a lenient job's, whose options the
 * controls set, so the line that it prints cannot disagree with what it shows or saves. */
#ifndef VIEWER_VIEWER_H
#define VIEWER_VIEWER_H

#include "arguments/request.h"

typedef struct viewer {
    burin_context *context;
    const request *asked;
    burin_job *job;
    /* These three only keep options. */
    burin_job *first, *last_good, *before_light;
    int width, height;
    bool changed; /* since the last frame */
    bool spinning;
    bool at_light;       /* the eye is at the light, and goes where it goes */
    burin_point pointer; /* this and the next as of the event in hand, which may be a frame old */
    unsigned modifiers;
} viewer;

/* Reads the models. `context`, `asked` and `job` are set. */
outcome viewer_open(viewer *state);
void viewer_close(viewer *state);

/* Ends a change to the job, which gave `status`. If the change or the picture that it asks for is
 * refused, the reason is said and the earlier options come back. */
outcome viewer_show(viewer *state, burin_status status);

/* Sets one option, and shows the result. */
outcome viewer_set(viewer *state, const char *name, const char *value);
outcome viewer_resize(viewer *state, int width, int height);

/* Each is quicker than the last. The second has no sky or soft shadows. */
typedef enum quality { FINISHED, HARD_LIGHT, ONE_SAMPLE } quality;

/* Into `height` rows of burin_color. */
outcome viewer_draw(viewer *state, burin_buffer colors, quality wanted);

#endif
