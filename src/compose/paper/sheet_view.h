/* One view of a sheet: where it looks from, how much room it takes, and its camera and light. */
#ifndef COMPOSE_PAPER_SHEET_VIEW_H
#define COMPOSE_PAPER_SHEET_VIEW_H

#include "burin/paper.h"
#include "compose/paper/page_layout.h"
#include "scene/views/front.h"

typedef struct sheet_view {
    view_role role;
    const burin_scene *scene;
    view_axes axes;
    vec3 vertical; /* the camera's up */
    vec3 centre;   /* what it looks at; the true views share it, which is what aligns them */
    double distance;
    bool in_perspective;

    page_box outline;  /* of the model, in its own units from the centre */
    page_box extent;   /* the same, with any shadow on the ground */
    double room;       /* picture units that stay clear round it */
    double room_above; /* but less under a caption, which would otherwise seem to float */
    double caption;    /* and further ones for a caption: above a section, and below a figure */

    /* Where it is put, in picture units. */
    double scale; /* to one model unit */
    vec2 anchor;  /* where the centre lands */
    page_box cell;
} sheet_view;

/* Any role but a section's. */
sheet_view sheet_view_of(const burin_scene *scene, view_axes front, view_role role);

/* Looks square on at the cut faces, as upright as the nearest true view is. */
sheet_view sheet_view_of_cut(const burin_scene *whole, const burin_scene *cut, view_axes front);

/* `given` may be NULL, for the view's own light as the sheet sets it. */
burin_light sheet_view_light(const sheet_view *part, const burin_sheet *sheet,
                             const burin_light *given);

/* Sets the outline and the extent. `light` is NULL to leave the shadow out. */
burin_status sheet_view_measure(burin_context *context, sheet_view *part, const burin_light *light);

/* In model units from the centre, with y down. */
vec2 sheet_view_project(const sheet_view *part, vec3 point);

/* In picture units from the anchor, with its room but not its caption. */
page_box sheet_view_box(const sheet_view *part, double scale);

/* The picture's sides must be whole. */
burin_camera sheet_view_camera(const sheet_view *part, page_box picture);

#endif
