/* The classic shadow pipeline: the back-face test from the eye finds the outlines, the same test
 * from the light finds the faces in shade, and each of those is seed-filled with a pattern.
 * That alone draws a convex body. Where faces overlap, a picture of the visible faces masks them.
 */
#ifndef CLASSIC_CLASSIC_H
#define CLASSIC_CLASSIC_H

#include "base/array.h"
#include "burin/classic.h"
#include "burin/pixels.h"
#include "scene/views/view.h"
#include "scene/world.h"

/* What is to be drawn of one of the world's triangles. */
typedef struct classic_face {
    uint32_t triangle;
    int top, bottom;  /* the rows that it can touch */
    uint8_t outlined; /* bit i: the side from corner i */
    bool shaded;
} classic_face;

/* Starts as all zeros, and keeps its memory from frame to frame. */
typedef struct classic_frame {
    const burin_scene *scene;
    const world *whole;
    view seen;
    double crease_cosine;
    ARRAY(classic_face) faces;
} classic_frame;

burin_status classic_begin(burin_context *context, classic_frame *frame, const burin_scene *scene,
                           const view *seen, viewpoint light, const burin_render_options *options);

/* Adds black to the colours of `band`. `visible` holds the depth, normal, face and object passes of
 * those rows, and of the row above and the row below where the picture has them. */
burin_status classic_draw(burin_context *context, const classic_frame *frame,
                          const burin_target *visible, const burin_target *band);

void classic_free(classic_frame *frame);

/* A face as the object and face passes name it. */
typedef struct classic_source {
    uint32_t object, face;
} classic_source;

static inline classic_source classic_source_of(const classic_frame *frame, uint32_t triangle) {
    uint32_t object = world_object(frame->whole, triangle);
    const burin_mesh *mesh = frame->scene->instances.items[object].object.mesh;
    return (classic_source){
        object, mesh_source_face(mesh, triangle - frame->whole->first_triangles[object])};
}

/* Cuts the segment to the part beyond the view's least depth; false if there is none. */
bool classic_clip(const view *seen, vec3 ends[2]);

/* The part of a triangle beyond the least depth, in the picture. Gives 0, 3 or 4 corners. */
size_t classic_project(const classic_frame *frame, uint32_t triangle, vec2 corners[4]);

#endif
