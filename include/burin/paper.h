/* Drawings on paper, true to scale. A scene that does not know its unit is in millimetres. */
#ifndef BURIN_PAPER_H
#define BURIN_PAPER_H

#include "drawing.h"

typedef struct burin_paper {
    size_t size;
    double width, height; /* millimetres; A4 landscape by default */
    double margin;        /* millimetres, on every side */
    double scale;         /* length on paper over true length: 0.5 is 1:2. 0 fills the paper */
} burin_paper;
BURIN_DEFAULTS(burin_paper, burin_paper_defaults)

/* Sets the width and height from A0 to A6, B0 to B6, letter, legal, tabloid, ansi-a to ansi-e or
 * arch-a to arch-e, in either case. It is landscape unless "-portrait" follows. */
BURIN_API burin_status burin_paper_from_name(burin_context *context, const char *name,
                                             burin_paper *paper);

/* As burin_camera_frame, with the picture's size and scale taken from the paper. Refuses a scale at
 * which the model does not fit, naming one at which it does. */
BURIN_API burin_status burin_camera_frame_on_paper(burin_context *context, const burin_scene *scene,
                                                   const burin_paper *paper,
                                                   const burin_framing *framing,
                                                   burin_camera *camera);

/* Gives a camera that is already aimed the paper's picture size, and its scale if it has one. */
BURIN_API burin_status burin_camera_fit_paper(burin_context *context, const burin_scene *scene,
                                              const burin_paper *paper, burin_camera *camera);

/* Centres a drawing on the paper, whose size it then has, in files too. */
BURIN_API burin_status burin_drawing_place(burin_context *context, burin_drawing *drawing,
                                           const burin_paper *paper);

typedef enum burin_sheet_angle {
    BURIN_SHEET_FIRST_ANGLE, /* the top view below the front, and the left view on its right */
    BURIN_SHEET_THIRD_ANGLE, /* the top view above the front, and the right view on its right */
    /* FIG. 1 to 7: a perspective, then the front, back, left, right, top and bottom. It has a
     * border only if it has a title or fields, and a paper scale of 0 fills the page. */
    BURIN_SHEET_FIGURES
} burin_sheet_angle;

typedef struct burin_sheet {
    size_t size;
    burin_sheet_angle angle;
    /* Where each view has its own light: its direction right, up and toward the viewer, or 0 for
     * that of burin_light_from_camera; and a turn of it about the model's up axis. */
    burin_vec3 light_in_view;
    double light_orbit;
    double front_azimuth, front_elevation; /* as in burin_framing */
    /* Each of these may be NULL. */
    const burin_scene *cut; /* made of the scene by burin_scene_cut: a further view, A-A */
    const char *title;      /* UTF-8 */
    const char *fields;     /* the rest of the title block, as NAME=VALUE with commas between */
} burin_sheet;
BURIN_DEFAULTS(burin_sheet, burin_sheet_defaults)

/* Three aligned views at one scale and an isometric, in a border that states the scale and the
 * projection. A paper scale of 0 picks the largest of the series 1, 2, 5, 10 that fits. `light` may
 * be NULL, for each view's own. */
BURIN_API burin_status burin_draw_sheet(burin_context *context, const burin_scene *scene,
                                        const burin_paper *paper, const burin_sheet *sheet,
                                        const burin_light *light, const burin_draw_options *options,
                                        burin_drawing **drawing);

#endif
