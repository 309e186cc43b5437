/* A drawing's paths as DXF entities, in millimetres of paper. */
#include "write/dxf_file.h"

#include "base/color.h"
#include "base/context.h"
#include "drawing/strokes/nesting.h"
#include "write/dxf_dimensions.h"

enum {
    LONGEST_BULGE = 180, /* degrees; a bulge grows without bound toward a whole turn */
    TRANSPARENCY_BY_VALUE = 0x02000000
};

static void begin_entity(dxf_file *dxf, const char *type, const path_group *group) {
    dxf_begin_entity(dxf, type, DXF_MODEL_SPACE);
    dxf_layer_name(dxf, 8, group);
    if (group->object != BURIN_NONE)
        dxf_pen(dxf, group->layer);
    else if (group->layer == BURIN_LAYER_SECTION && strcmp(type, "HATCH") != 0)
        dxf_pen_color(dxf, layer_pen(dxf->job, BURIN_LAYER_VISIBLE)->color); /* not the fill's */
}

static void put_point(dxf_file *dxf, vec2 point) {
    vec2 at = paper_place(dxf->job, point);
    dxf_number(dxf, 10, at.x);
    dxf_number(dxf, 20, at.y);
}

static size_t vertex_count(const burin_path *path, segment_run run) {
    size_t count = run.count > 0 ? 1 : path->count;
    for (size_t i = 0; i < run.count; i++)
        count += (size_t)segment_part_count(&run.items[i], LONGEST_BULGE);
    return count - path_is_closed(path);
}

/* A bulge is the tangent of a quarter of the angle, anticlockwise, to the next vertex. */
static void put_vertices(dxf_file *dxf, const burin_path *path, segment_run run) {
    for (size_t i = 0; run.count == 0 && i < vertex_count(path, run); i++)
        put_point(dxf, path->points[i]);
    for (size_t i = 0; i < run.count; i++)
        for (int j = 0, count = segment_part_count(&run.items[i], LONGEST_BULGE); j < count; j++) {
            burin_segment part = segment_part(&run.items[i], j, count);
            put_point(dxf, part.from);
            print_format(dxf->out, "42\n%s\n",
                         precise_decimal_from(tangent_of(-part.sweep / 4)).text);
        }
    if (run.count > 0 && !path_is_closed(path))
        put_point(dxf, run.items[run.count - 1].to);
}

/* Anticlockwise from the right. */
static decimal angle_on(const burin_segment *arc, vec2 point) {
    double degrees = vec2_angle((vec2){point.x - arc->center.x, arc->center.y - point.y});
    return precise_decimal_from(degrees < 0 ? degrees + 360 : degrees);
}

static void put_arc(dxf_file *dxf, const path_group *group, const burin_segment *arc) {
    bool is_whole = vec2_equal(arc->from, arc->to), is_clockwise = arc->sweep > 0;
    begin_entity(dxf, is_whole ? "CIRCLE" : "ARC", group);
    print_text(dxf->out, "100\nAcDbCircle\n");
    put_point(dxf, arc->center);
    dxf_number(dxf, 30, 0);
    dxf_number(dxf, 40, arc->radius * dxf->job->drawing->unit);
    if (!is_whole)
        print_format(dxf->out, "100\nAcDbArc\n50\n%s\n51\n%s\n",
                     angle_on(arc, is_clockwise ? arc->to : arc->from).text,
                     angle_on(arc, is_clockwise ? arc->from : arc->to).text);
}

static void put_stroke(dxf_file *dxf, const path_group *group, size_t index) {
    const int dashes_run_through_corners = 128;
    const burin_path *path = group_path(dxf->job, group, index);
    segment_run run = group_segments(dxf->job, group, index);
    if (run.count == 1 && run.items[0].radius > 0) {
        put_arc(dxf, group, run.items);
        return;
    }
    begin_entity(dxf, "LWPOLYLINE", group);
    print_format(dxf->out, "100\nAcDbPolyline\n90\n%zu\n70\n%d\n", vertex_count(path, run),
                 path_is_closed(path) | dashes_run_through_corners);
    put_vertices(dxf, path, run);
}

/* Holes come before the outline round them, for a cutter that follows the file. */
static burin_status put_strokes(dxf_file *dxf, const path_group *group) {
    burin_path *paths;
    keyed *order = NULL;
    TRY(ALLOCATE(dxf->out->context, paths, group->count));
    for (size_t i = 0; i < group->count; i++)
        paths[i] = *group_path(dxf->job, group, i);
    burin_status status = paths_inner_first(dxf->out->context, paths, group->count, &order);
    for (size_t i = 0; status == BURIN_OK && i < group->count; i++)
        put_stroke(dxf, group, order[i].value);
    memory_free(paths);
    memory_free(order);
    return status;
}

/* Some readers ignore transparency. So a shadow is given the colour that it has on white, and is
 * opaque; or nearly so, where there are faces under it. */
static burin_color as_on_white(const dxf_file *dxf, burin_color color) {
    const int over_faces = 192;
    int alpha =
        dxf->job->drawing->layers[BURIN_LAYER_FACES].paths.count > 0 ? over_faces : UINT8_MAX;
    if (color.a >= alpha)
        return color;
    double share = (double)color.a / alpha;
    return (burin_color){byte_from_unit(mix(1, color.r / 255.0, share)),
                         byte_from_unit(mix(1, color.g / 255.0, share)),
                         byte_from_unit(mix(1, color.b / 255.0, share)), (uint8_t)alpha};
}

/* A solid HATCH, filled even-odd between closed polylines. */
static void put_fill(dxf_file *dxf, const path_group *group, size_t first, size_t end,
                     burin_color color) {
    begin_entity(dxf, "HATCH", group);
    print_format(dxf->out, "62\n%d\n420\n%d\n", DXF_FOREGROUND, dxf_true_color(color));
    if (color.a < UINT8_MAX)
        print_format(dxf->out, "440\n%d\n", TRANSPARENCY_BY_VALUE | color.a);
    print_format(dxf->out,
                 "100\nAcDbHatch\n10\n0\n20\n0\n30\n0\n210\n0\n220\n0\n230\n1\n2\nSOLID\n70\n1\n71"
                 "\n0\n91\n%zu\n",
                 end - first);
    for (size_t i = first; i < end; i++) {
        const burin_path *path = group_path(dxf->job, group, i);
        segment_run run = group_segments(dxf->job, group, i);
        print_format(dxf->out, "92\n2\n72\n%d\n73\n1\n93\n%zu\n", run.count > 0,
                     vertex_count(path, run));
        put_vertices(dxf, path, run);
        print_text(dxf->out, "97\n0\n");
    }
    print_text(dxf->out, "75\n0\n76\n1\n98\n0\n");
}

/* A white section stands for bare paper, which a CAD screen does not have. Its outlines are what a
 * cutter follows: see section_outlines.h. */
static burin_status put_regions(dxf_file *dxf, const path_group *group) {
    const burin_color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    bool is_section = group->layer == BURIN_LAYER_SECTION;
    for (size_t first = 0, end; first < group->count; first = end) {
        end = region_end(dxf->job, group, first);
        burin_color fill =
            paint_of_region(dxf->job, group->layer, group_path(dxf->job, group, first)).fill;
        if (group->layer == BURIN_LAYER_SHADOW && fill.a > 0)
            fill = as_on_white(dxf, fill);
        if (!(is_section && color_equal(fill, white)))
            put_fill(dxf, group, first, end, fill);
    }
    bool is_outlined =
        is_section ? !dxf->job->options.by_object : layer_pen(dxf->job, group->layer)->width > 0;
    return is_outlined ? put_strokes(dxf, group) : BURIN_OK;
}

burin_status write_dxf(vector_job *job) {
    dxf_file dxf = {job, &job->out, .next_handle = DXF_FIRST_FREE};
    dxf_put_front(&dxf);
    print_text(dxf.out, "0\nSECTION\n2\nENTITIES\n");
    for (const path_group *group = job->groups.items; group < job->groups.items + job->groups.count;
         group++) {
        if (dxf_group_has_dimensions(&dxf, group)) {
            dxf_put_dimensions(&dxf, group, put_stroke);
            continue;
        }
        if (drawing_fills_layer(job->drawing, group->layer))
            TRY(put_regions(&dxf, group));
        else
            TRY(put_strokes(&dxf, group));
        dxf_put_notes(&dxf, group);
    }
    print_text(dxf.out, "0\nENDSEC\n");
    dxf_put_back(&dxf);
    return BURIN_OK;
}
