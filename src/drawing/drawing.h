/* The inside of a drawing, and how one is filled. */
#ifndef DRAWING_DRAWING_H
#define DRAWING_DRAWING_H

#include "base/array.h"
#include "base/vector.h"
#include "burin/drawing.h"
#include "drawing/annotations.h"
#include "drawing/dimension_records.h"
#include "drawing/drawing_arcs.h"
#include "drawing/layers.h"
#include "drawing/line_source.h"

/* Millimetres to one picture unit, as in CSS. */
#define DRAWING_UNIT (25.4 / 96)

typedef ARRAY(vec2) point_array;

typedef struct drawing_layer {
    ARRAY(burin_path) paths;
    point_array points; /* of all the paths, in order */
    /* Of the segment that starts at each point. Points past the last of these have no source. */
    ARRAY(line_source) sources;
    annotations notes;
    burin_pen pen;
} drawing_layer;

/* What a camera puts at a place in its picture lies at `origin` plus that place in the drawing. */
typedef struct drawing_view {
    burin_camera camera;
    vec2 origin;
    vec2 spare_before, spare_after; /* on a sheet, the room that it has round its picture */
} drawing_view;

struct burin_drawing {
    vec2 size;
    double unit;
    bool on_paper; /* `unit` was chosen, so files state their size in millimetres */
    bool is_plot;  /* every layer is solid strokes */
    drawing_layer layers[BURIN_LAYER_COUNT];
    ARRAY(drawing_view) views;
    drawing_arcs arcs;
    dimension_records dimensions;
    char **object_names;
    size_t object_count;
};

static inline bool drawing_fills_layer(const burin_drawing *drawing, burin_layer layer) {
    return layer_is_filled(layer) && !drawing->is_plot;
}

/* A stroked layer whose pen has no width or no colour is left out. */
static inline bool drawing_shows_layer(const burin_drawing *drawing, burin_layer layer) {
    const burin_pen *pen = &drawing->layers[layer].pen;
    return drawing_fills_layer(drawing, layer) || (pen->width > 0 && pen->color.a > 0);
}

/* Just past the last path of the region that starts at path `first`. */
static inline size_t layer_region_end(const drawing_layer *layer, size_t first) {
    const burin_path *paths = layer->paths.items;
    size_t end = first + 1;
    while (end < layer->paths.count && paths[end].region == paths[first].region)
        end++;
    return end;
}

static inline bool path_is_closed(const burin_path *path) {
    return path->count > 2 && vec2_equal(path->points[0], path->points[path->count - 1]);
}

/* An empty drawing with the default pens for its size, and the names of the scene's objects. */
burin_status drawing_create(burin_context *context, const burin_scene *scene, vec2 size,
                            burin_drawing **drawing);

/* An empty drawing with the size, pens, views, chords and names of `model`. */
burin_status drawing_create_like(burin_context *context, const burin_drawing *model,
                                 burin_drawing **drawing);

/* Refuses a value that is no layer. */
burin_status drawing_check_layer(burin_context *context, burin_layer layer);

/* Appends a copy of `path`, whose points must not lie in this layer. */
burin_status layer_add_path(burin_context *context, drawing_layer *layer, burin_path path);

/* Gives a source to the segment that starts at point `index` of the layer's last path. */
burin_status layer_set_source(burin_context *context, drawing_layer *layer, size_t index,
                              line_source source);

/* Of the segment that starts at point `index` of one of the layer's paths. */
static inline line_source layer_source(const drawing_layer *layer, const burin_path *path,
                                       size_t index) {
    size_t point = (size_t)(path->points - layer->points.items) + index;
    return point < layer->sources.count ? layer->sources.items[point] : (line_source){0};
}

static inline burin_status layer_add_text(burin_context *context, drawing_layer *layer,
                                          burin_text text) {
    return annotations_add_text(context, &layer->notes, text);
}

static inline burin_status layer_add_solid(burin_context *context, drawing_layer *layer,
                                           solid_shape solid) {
    return annotations_add_solid(context, &layer->notes, solid);
}

/* Moves all that it holds, and its views. */
void drawing_move(burin_drawing *drawing, vec2 offset);

/* Frees what it holds, and keeps the pen. */
void layer_clear(drawing_layer *layer);

#endif
