#include "write/section_outlines.h"

#include "drawing/arcs/arcs.h"
#include "drawing/strokes/overlaps.h"
#include "drawing/tolerances.h"

static const burin_layer line_layers[] = {BURIN_LAYER_VISIBLE, BURIN_LAYER_CONTOUR};

typedef struct thinning {
    burin_context *context;
    segment2_array outlines, lines; /* each with the number of its path for its object */
    point_array stroke;
} thinning;

static burin_status list_segments(burin_context *context, const drawing_layer *layer,
                                  segment2_array *segments) {
    segments->count = 0;
    for (uint32_t i = 0; i < layer->paths.count; i++) {
        const burin_path *path = &layer->paths.items[i];
        for (size_t j = 1; j < path->count; j++)
            TRY(ARRAY_PUSH(context, segments,
                           (segment2){path->points[j - 1], path->points[j], .object = i}));
    }
    return BURIN_OK;
}

/* What is left of each path is still in order. */
static burin_status rejoin(thinning *job, const drawing_layer *from, drawing_layer *to) {
    const segment2 *line = job->lines.items;
    for (size_t i = 0; i < job->lines.count; i++, line++) {
        if (job->stroke.count == 0)
            TRY(ARRAY_PUSH(job->context, &job->stroke, line->a));
        TRY(ARRAY_PUSH(job->context, &job->stroke, line->b));
        if (i + 1 < job->lines.count && line[1].object == line->object &&
            vec2_distance(line[1].a, line->b) < EXACT_TOLERANCE)
            continue;
        burin_path path = from->paths.items[line->object];
        if (path_is_closed(&path) && vec2_distance(job->stroke.items[0], line->b) < EXACT_TOLERANCE)
            job->stroke.items[job->stroke.count - 1] = job->stroke.items[0];
        path.points = job->stroke.items;
        path.count = job->stroke.count;
        TRY(layer_add_path(job->context, to, path));
        job->stroke.count = 0;
    }
    return BURIN_OK;
}

static burin_status thin_lines(thinning *job, const burin_drawing *drawing,
                               burin_drawing *thinned) {
    TRY(list_segments(job->context, &drawing->layers[BURIN_LAYER_SECTION], &job->outlines));
    for (size_t i = 0; i < COUNT_OF(line_layers); i++) {
        const drawing_layer *lines = &drawing->layers[line_layers[i]];
        TRY(list_segments(job->context, lines, &job->lines));
        TRY(remove_covered(job->context, &job->lines, &job->outlines, drawing->size,
                           OVERLAP_TOLERANCES * DEFAULT_TOLERANCE));
        TRY(rejoin(job, lines, &thinned->layers[line_layers[i]]));
    }
    return drawing_find_arcs(job->context, thinned, 0);
}

burin_status thinned_drawing_make(burin_context *context, const burin_drawing *drawing,
                                  burin_drawing *thinned) {
    *thinned = *drawing;
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        thinned->arcs.layers[layer] = (layer_segments){0};
    burin_pen *outline = &thinned->layers[BURIN_LAYER_SECTION].pen;
    for (size_t i = 0; i < COUNT_OF(line_layers); i++) {
        const drawing_layer *lines = &drawing->layers[line_layers[i]];
        thinned->layers[line_layers[i]] = (drawing_layer){.notes = lines->notes, .pen = lines->pen};
        if (lines->paths.count > 0)
            outline->width = greater(outline->width, lines->pen.width);
    }
    thinning job = {.context = context};
    burin_status status = thin_lines(&job, drawing, thinned);
    ARRAY_FREE(&job.outlines);
    ARRAY_FREE(&job.lines);
    ARRAY_FREE(&job.stroke);
    return status;
}

void thinned_drawing_clear(burin_drawing *thinned) {
    for (size_t i = 0; i < COUNT_OF(line_layers); i++) {
        thinned->layers[line_layers[i]].notes = (annotations){0};
        layer_clear(&thinned->layers[line_layers[i]]);
    }
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        ARRAY_FREE(&thinned->arcs.layers[layer].all);
        ARRAY_FREE(&thinned->arcs.layers[layer].ends);
    }
}
