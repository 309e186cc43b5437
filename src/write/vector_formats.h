/* What the writers of drawings share. */
#ifndef WRITE_VECTOR_FORMATS_H
#define WRITE_VECTOR_FORMATS_H

#include "base/radix_sort.h"
#include "burin/write_drawing.h"
#include "drawing/arcs/arcs.h"
#include "drawing/strokes/dashes.h"
#include "write/printer.h"

/* Paths that are written together. One with none has texts or solid shapes. */
typedef struct path_group {
    burin_layer layer;
    uint32_t object;      /* BURIN_NONE unless strokes are grouped by object */
    const keyed *members; /* each value is the number of a path in the layer */
    size_t count;
} path_group;

typedef struct vector_job {
    const burin_drawing *drawing;
    burin_drawing *plot;   /* made for this job, if the format needs one */
    burin_drawing thinned; /* likewise: see section_outlines.h */
    burin_vector_options options;
    ARRAY(path_group) groups; /* bottom to top: those of no object, then object after object */
    keyed *members[BURIN_LAYER_COUNT];
    printer out;
} vector_job;

static inline const burin_path *group_path(const vector_job *job, const path_group *group,
                                           size_t index) {
    return &job->drawing->layers[group->layer].paths.items[group->members[index].value];
}

/* The same path as lines and arcs; none if its polyline is to be written. */
static inline segment_run group_segments(const vector_job *job, const path_group *group,
                                         size_t index) {
    return arcs_of_path(&job->drawing->arcs, group->layer, group->members[index].value);
}

static inline const burin_pen *layer_pen(const vector_job *job, burin_layer layer) {
    return &job->drawing->layers[layer].pen;
}

/* A layer's texts and solid shapes belong to no object. */
static inline annotations group_notes(const vector_job *job, const path_group *group) {
    return group->object == BURIN_NONE ? job->drawing->layers[group->layer].notes
                                       : (annotations){0};
}

/* In millimetres from the paper's bottom left corner. */
static inline vec2 paper_place(const vector_job *job, vec2 point) {
    return vec2_scale((vec2){point.x, job->drawing->size.y - point.y}, job->drawing->unit);
}

/* Whether a group, not the first, has another pen than the one before it. */
static inline bool changes_pen(const vector_job *job, size_t group) {
    return layer_pen(job, job->groups.items[group].layer)->number !=
           layer_pen(job, job->groups.items[group - 1].layer)->number;
}

/* Where the region that starts at path `first` of a filled group ends. */
size_t region_end(const vector_job *job, const path_group *group, size_t first);

/* How a region is painted. Its edge has no width if it is not stroked. */
typedef struct region_paint {
    burin_color fill, edge;
    double edge_width;
} region_paint;

region_paint paint_of_region(const vector_job *job, burin_layer layer, const burin_path *first);

burin_status write_svg(vector_job *job);
burin_status write_pdf(vector_job *job);
burin_status write_dxf(vector_job *job);
burin_status write_hpgl(vector_job *job);
burin_status write_gcode(vector_job *job);

#endif
