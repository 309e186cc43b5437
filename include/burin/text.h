/* Text in a drawing, and adding to a drawing. */
#ifndef BURIN_TEXT_H
#define BURIN_TEXT_H

#include "drawing.h"

typedef enum burin_align { BURIN_ALIGN_LEFT, BURIN_ALIGN_CENTER, BURIN_ALIGN_RIGHT } burin_align;

/* The middle and the top are those of the capitals. */
typedef enum burin_vertical_align {
    BURIN_ALIGN_BASELINE,
    BURIN_ALIGN_MIDDLE,
    BURIN_ALIGN_TOP
} burin_vertical_align;

/* One line, in the colour of its layer's pen. */
typedef struct burin_text {
    size_t size;
    const char *string; /* UTF-8 */
    burin_point place;  /* picture units */
    double height;      /* of the capitals, in picture units; 3.5 mm by default */
    double angle;       /* about `place`, rising to the right */
    burin_align align;  /* these two say which point of the text lies at `place` */
    burin_vertical_align vertical_align;
} burin_text;
BURIN_DEFAULTS(burin_text, burin_text_defaults)

/* With capitals of that height. It is the same in every format. */
BURIN_API double burin_text_width(const char *string, double height);

/* Copies a text into a layer of lines, with a space for each control character. Refuses one that is
 * not UTF-8 or is over 1,000 bytes, and warns of a missing glyph. A plot cannot be added to. */
BURIN_API burin_status burin_drawing_add_text(burin_context *context, burin_drawing *drawing,
                                              burin_layer layer, const burin_text *text);
/* Copies a polyline, which nothing hides. In a filled layer it is a region, and must be closed. */
BURIN_API burin_status burin_drawing_add_path(burin_context *context, burin_drawing *drawing,
                                              burin_layer layer, const burin_point *points,
                                              size_t count);

/* A plot has none: its texts have become paths. */
BURIN_API size_t burin_drawing_text_count(const burin_drawing *drawing, burin_layer layer);
/* NULL past the last one. Valid until the drawing changes. */
BURIN_API const burin_text *burin_drawing_text(const burin_drawing *drawing, burin_layer layer,
                                               size_t index);

/* Where a point of the scene lands in the camera's picture, hidden or not. In perspective, one that
 * is not in front of the eye is refused. */
BURIN_API burin_status burin_camera_project(burin_context *context, const burin_camera *camera,
                                            burin_vec3 point, burin_point *place);

/* One, unless it is a sheet. */
BURIN_API size_t burin_drawing_view_count(const burin_drawing *drawing);
/* The same for one of a drawing's views, wherever that lies on the page. */
BURIN_API burin_status burin_drawing_project(burin_context *context, const burin_drawing *drawing,
                                             size_t view_index, burin_vec3 point,
                                             burin_point *place);

#endif
