/* The scene as the options want it: its objects, its unit, its up axis, its ground and its sides.
 */
#ifndef JOB_SELECTION_H
#define JOB_SELECTION_H

#include "job/options/settings.h"

/* What a selection depends on. They end with OPTION_NONE. */
extern const option_id selection_options[];

/* `selected` is a new scene, or NULL if `scene` is as wanted already. */
burin_status selection_make(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_scene **selected);

#endif
