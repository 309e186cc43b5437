/* Room for a table in a corner of a picture, and for balloons round the model. */
#ifndef COMPOSE_ASSEMBLY_TABLE_ROOM_H
#define COMPOSE_ASSEMBLY_TABLE_ROOM_H

#include "burin/camera.h"
#include "compose/paper/page_box.h"

/* Lengths are in picture units. */
typedef struct room_request {
    vec2 table;
    double margin;    /* between the table and the picture's edge */
    double clearance; /* round the model */
    bool may_shift, may_zoom;
    bool has_shadow; /* all of the picture must stay in view, not just the objects */
    bool turns;      /* likewise, and the objects may come anywhere in it */
} room_request;

/* Shrinks and shifts the camera's picture as little as will do, and places the table. `is_clear` is
 * false if the table lies on the model all the same. */
burin_status make_table_room(burin_context *context, const burin_scene *scene,
                             const room_request *wanted, burin_camera *camera, page_box *table,
                             bool *is_clear);

#endif
