/* What a job keeps of a model that it takes apart, numbers, ghosts or highlights. */
#ifndef JOB_ASSEMBLY_H
#define JOB_ASSEMBLY_H

#include "compose/assembly/emphasis.h"
#include "compose/assembly/parts_table.h"
#include "compose/paper/page_box.h"
#include "drawing/strokes/segment3.h"
#include "job/section.h"
#include "scene/parts/explosion.h"

/* Starts as all zeros, and stays so unless an option asks for it. */
typedef struct job_assembly {
    /* These last as long as the selection. */
    const burin_scene *at_rest;
    part_list parts;
    disassembly plan;
    object_marks ghosted, highlighted;

    /* These depend on the view. */
    part_move *moves;
    burin_scene *extent; /* all that any frame shows, or NULL if that is just `solid` */
    parts_table table;
    page_box table_box; /* in the first camera's picture */

    /* These are of one frame. */
    double amount;                    /* of the explosion; NAN until they are posed */
    burin_scene *solid, *with_ghosts; /* the second is NULL if nothing is ghosted */
    section_cache ghost_section;      /* of the second */
    segment3_array trails;

    burin_renderer *ghost_renderer;
    ARRAY(burin_color) ghost_band;
} job_assembly;

/* Gives the scene that the camera must hold and the section's plane is placed in. That is
 * `selected`, unless an option asks for more. */
burin_status assembly_prepare(burin_context *context, const settings *asked,
                              const burin_scene *selected, job_assembly *apart,
                              const burin_scene **extent);
void assembly_clear(job_assembly *apart);

/* How far a frame is exploded. */
double explosion_amount(const settings *asked, int frame);

/* Moves the parts and their trails. */
burin_status assembly_pose(burin_context *context, job_assembly *apart, double amount);

/* NULL if nothing is ghosted. It is cut, if there is a section. */
static inline const burin_scene *assembly_with_ghosts(const job_assembly *apart) {
    return apart->ghost_section.cut ? apart->ghost_section.cut : apart->with_ghosts;
}

#endif
