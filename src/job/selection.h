/* The scene as the options want it: its objects, its unit, its up axis, its ground and its sides.
 */
#ifndef JOB_SELECTION_H
#define JOB_SELECTION_H

#include "job/options/settings.h"

/* What a selection depends on. They end with OPTION_NONE. */
extern const option_id selection_options[];

/* Whether an option works on the model's parts, which a file of one object is then split into. */
static inline bool asks_for_parts(const settings *asked) {
    return given(asked, OPTION_EXPLODE) || given(asked, OPTION_BALLOONS) || asked->ghost ||
           asked->highlight;
}

/* Marks the objects that `patterns` name, and refuses a pattern that names none. `marks` is the
 * caller's to free, after a failure too. */
burin_status selection_mark(burin_context *context, const burin_scene *scene, const char *patterns,
                            bool **marks);

/* `selected` is a new scene, or NULL if `scene` is as wanted already. */
burin_status selection_make(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_scene **selected);

#endif
