/* Exact vector drawings: layers of polylines and regions in picture units. */
#ifndef BURIN_DRAWING_H
#define BURIN_DRAWING_H

#include "camera.h"

typedef struct burin_drawing burin_drawing;

typedef enum burin_hatch {
    BURIN_HATCH_NONE,
    BURIN_HATCH_SHADOW,  /* parallel lines, exactly where the visible surface is in shadow */
    BURIN_HATCH_TONE,    /* sparse where light grazes, denser in shade, crossed in cast shadow */
    BURIN_HATCH_SURFACE, /* lines that follow flat faces' edges and wrap round curved ones */
    BURIN_HATCH_STIPPLE
} burin_hatch;

typedef enum burin_fill_faces {
    BURIN_FACES_NONE,
    BURIN_FACES_REGIONS, /* the visible surface, as regions that do not overlap */
    BURIN_FACES_PAINTER  /* whole faces, far to near, in place of all other layers */
} burin_fill_faces;

/* The edges where two surfaces meet with no bend, as along a fillet. */
typedef enum burin_tangents {
    BURIN_TANGENTS_AUTO, /* a fillet that is narrow in the picture is one line */
    BURIN_TANGENTS_ALL,
    BURIN_TANGENTS_NONE,
    BURIN_TANGENTS_DEFAULT /* as AUTO, but none on a mesh that is drawn by angle */
} burin_tangents;

/* A `detail` of 1, or of 0 in a drawing by angle. */
#define BURIN_DETAIL_DEFAULT (-1.0)

typedef struct burin_draw_options {
    size_t size;
    double crease;    /* a sharper bend is a line */
    bool exact;       /* the mesh's true geometry: nothing is smoothed or thinned for looks */
    bool hidden;      /* fill BURIN_LAYER_HIDDEN */
    bool merge_flush; /* no seam between flush solids */
    bool by_object;   /* no path spans two objects */
    bool shadows;     /* false: just the sides turned from the light are in shadow */
    bool fill_shadow;
    bool shadow_outline;
    burin_fill_faces fill_faces;
    burin_hatch hatch;
    double hatch_angle;   /* rising to the right */
    double hatch_spacing; /* picture units */
    burin_color color;    /* of faces that have none of their own; its alpha is not used */
    double detail;        /* of the lines of form: 0 for none, 1 as usual. None if `exact` */
    double darkness;      /* of hatching: 1 as usual, and 2 for twice the ink */
    burin_tangents tangents;
    /* A mesh's lines go by `crease` alone, and not by the surfaces that its facets stand for. That
     * is also so if `exact` is set, or `crease` is not its default. */
    bool by_angle;
    bool arcs; /* find the circles and arcs, for the formats that have them */
} burin_draw_options;
BURIN_DEFAULTS(burin_draw_options, burin_draw_defaults)

/* `light` may be NULL: see burin_light_from_camera. */
BURIN_API burin_status burin_draw(burin_context *context, const burin_scene *scene,
                                  const burin_camera *camera, const burin_light *light,
                                  const burin_draw_options *options, burin_drawing **drawing);
BURIN_API void burin_drawing_destroy(burin_drawing *drawing);

/* Up to CONTOUR these are painted bottom to top. The first three are filled, and the rest are
 * stroked. A later version may add layers after these, of either kind and painted anywhere among
 * them, so BURIN_LAYER_COUNT is the one value that may change. */
typedef enum burin_layer {
    BURIN_LAYER_FACES,
    BURIN_LAYER_SHADOW,
    BURIN_LAYER_SECTION,
    BURIN_LAYER_HATCH,
    BURIN_LAYER_SECTION_HATCH,
    BURIN_LAYER_SHADOW_OUTLINE,
    BURIN_LAYER_HIDDEN,
    BURIN_LAYER_VISIBLE,
    BURIN_LAYER_CONTOUR, /* the outer lines, which are then not in VISIBLE; empty if `exact` */
    BURIN_LAYER_TANGENT, /* this and the next are painted between HIDDEN and VISIBLE */
    BURIN_LAYER_FORM,    /* the lines that show the shape of a scan or a sculpt */
    BURIN_LAYER_GHOST,   /* the lines of ghosted objects; painted under HIDDEN */
    BURIN_LAYER_TRAILS,  /* the ways that exploded parts have come; painted under HIDDEN */
    /* These annotate, and are painted over all the others. */
    BURIN_LAYER_CENTRE_LINES,
    BURIN_LAYER_CUTTING_LINE, /* where a section is taken */
    BURIN_LAYER_DIMENSIONS,
    BURIN_LAYER_BALLOONS,
    BURIN_LAYER_PARTS_LIST,
    BURIN_LAYER_LABELS, /* captions, legends, scale bars and north arrows */
    BURIN_LAYER_TITLE_BLOCK,
    BURIN_LAYER_COUNT
} burin_layer;

/* As files name it: lower case, with hyphens. NULL past the last one. */
BURIN_API const char *burin_layer_name(burin_layer layer);

/* A polyline. It is closed if its last point equals its first, as in every filled layer. */
typedef struct burin_path {
    const burin_point *points;
    size_t count;
    uint32_t object;   /* or BURIN_NONE */
    uint32_t region;   /* a run of paths with one number is filled together, even-odd */
    burin_color color; /* in BURIN_LAYER_FACES */
} burin_path;

/* The calls that give no status take a NULL drawing for an empty one. */
BURIN_API size_t burin_drawing_path_count(const burin_drawing *drawing, burin_layer layer);
/* NULL past the last one. Valid until the drawing changes. */
BURIN_API const burin_path *burin_drawing_path(const burin_drawing *drawing, burin_layer layer,
                                               size_t index);
/* "" for an object with no name, or none. */
BURIN_API const char *burin_drawing_object_name(const burin_drawing *drawing, uint32_t object);

/* How a layer is inked. */
typedef struct burin_pen {
    size_t size;
    double width;      /* picture units. In a filled layer, of its outline; 0 for none */
    burin_color color; /* of the strokes, or of the fill */
    double dash, gap;  /* in widths; a solid line if either is 0 */
    int number;        /* a plotter's pen, from 1 */
    double dot;        /* in widths; if not 0, each gap is two, with a dash this short between */
} burin_pen;
BURIN_DEFAULTS(burin_pen, burin_pen_defaults)

/* Fills `pen`, which comes from burin_pen_defaults. */
BURIN_API burin_status burin_drawing_pen(burin_context *context, const burin_drawing *drawing,
                                         burin_layer layer, burin_pen *pen);
BURIN_API burin_status burin_drawing_set_pen(burin_context *context, burin_drawing *drawing,
                                             burin_layer layer, const burin_pen *pen);

/* Width and height, in picture units. */
BURIN_API burin_point burin_drawing_size(const burin_drawing *drawing);
/* Millimetres of paper to one picture unit: 25.4 / 96 unless the drawing was laid out on paper. */
BURIN_API double burin_drawing_unit(const burin_drawing *drawing);

#endif
