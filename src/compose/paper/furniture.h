/* What stands round a page's views: the border, the title block, a table above that, and a plan's
 * scale bar and north arrow. */
#ifndef COMPOSE_PAPER_FURNITURE_H
#define COMPOSE_PAPER_FURNITURE_H

#include "compose/paper/page_layout.h"
#include "compose/paper/title_block.h"

typedef struct furniture_request {
    bool has_title_block; /* and with it the border */
    title_contents title;
    bool has_scale_bar, has_north_arrow;
    double north; /* as in burin_sun */
} furniture_request;

enum { PLACE_TITLE_BLOCK, PLACE_TABLE, PLACE_NORTH_ARROW, PLACE_SCALE_BAR, FURNITURE_PLACES };

/* In picture units, from the top left corner of the border. */
typedef struct furniture {
    furniture_request asked;
    vec2 room;
    double unit; /* picture units to a millimetre of lettering */
    title_block block;
    page_box places[FURNITURE_PLACES]; /* empty for what it lacks */
} furniture;

burin_status furniture_plan(burin_context *context, const furniture_request *asked, vec2 table,
                            vec2 room, double unit, furniture *plan);

/* Where the highest piece begins; the room's bottom if there is none. */
double furniture_top(const furniture *plan);

/* The scale bar and the north arrow are true to `camera`. `scale` is as the block states it. */
burin_status furniture_draw(burin_context *context, const furniture *plan, const burin_scene *scene,
                            const burin_camera *camera, const char *scale, burin_drawing *drawing);

#endif
