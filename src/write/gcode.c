/* G-code in millimetres and absolute coordinates, from the paper's bottom left corner. */
#include "base/context.h"
#include "write/vector_formats.h"

static const double FASTEST_FEED = 1e6;

/* Millimetres. Rounding could turn a shorter arc into a whole circle. */
static const double SHORTEST_ARC = 0.01;

static void put_lines(printer *out, const char *lines) {
    if (!lines || !*lines)
        return;
    print_text(out, lines);
    print_text(out, "\n");
}

static void put_move(vector_job *job, const char *code, vec2 point) {
    vec2 at = paper_place(job, point);
    print_format(&job->out, "%s X%s Y%s", code, decimal_from(at.x).text, decimal_from(at.y).text);
}

/* The feed is stated for each stroke, since the pen's own commands may have set another. */
static void end_move(vector_job *job, bool is_first) {
    if (is_first)
        print_format(&job->out, " F%s", decimal_from(job->options.feed).text);
    print_text(&job->out, "\n");
}

/* The centre is measured from the start as it was written. */
static void put_segment(vector_job *job, burin_segment part) {
    bool is_arc =
        part.radius > 0 && vec2_distance(part.from, part.to) * job->drawing->unit > SHORTEST_ARC;
    put_move(job, !is_arc ? "G1" : part.sweep > 0 ? "G2" : "G3", part.to);
    if (!is_arc)
        return;
    vec2 centre = paper_place(job, part.center), from = paper_place(job, part.from);
    print_format(&job->out, " I%s J%s",
                 decimal_from_thousandths(to_thousandths(centre.x) - to_thousandths(from.x)).text,
                 decimal_from_thousandths(to_thousandths(centre.y) - to_thousandths(from.y)).text);
}

static void put_stroke(vector_job *job, const burin_path *path, segment_run run) {
    const double half_turn = 180; /* controllers differ on whole circles */
    put_move(job, "G0", run.count > 0 ? run.items[0].from : path->points[0]);
    print_text(&job->out, "\n");
    put_lines(&job->out, job->options.pen_down);
    for (size_t i = 0; i < run.count; i++)
        for (int part = 0, count = segment_part_count(&run.items[i], half_turn); part < count;
             part++) {
            put_segment(job, segment_part(&run.items[i], part, count));
            end_move(job, i == 0 && part == 0);
        }
    for (size_t i = 1; run.count == 0 && i < path->count; i++) {
        put_move(job, "G1", path->points[i]);
        end_move(job, i == 1);
    }
    put_lines(&job->out, job->options.pen_up);
}

burin_status write_gcode(vector_job *job) {
    printer *out = &job->out;
    if (!(job->options.feed >= 1 && job->options.feed <= FASTEST_FEED))
        return FAIL(out->context, BURIN_ERROR_ARGUMENT,
                    "the feed must be from 1 to %.0f mm a minute", FASTEST_FEED);
    if (job->drawing->arcs.chords.count > 0)
        print_text(out, "G17\n"); /* arcs lie in the plane of X and Y */
    print_format(out, "G21\nG90\nG1 F%s\n", decimal_from(job->options.feed).text);
    put_lines(out, job->options.pen_up);
    for (size_t i = 0; i < job->groups.count; i++) {
        const path_group *group = &job->groups.items[i];
        print_format(out, "(layer %s, pen %d)\n", burin_layer_name(group->layer),
                     layer_pen(job, group->layer)->number);
        if (i > 0 && changes_pen(job, i))
            put_lines(out, job->options.pen_change);
        for (size_t j = 0; j < group->count; j++)
            put_stroke(job, group_path(job, group, j), group_segments(job, group, j));
    }
    print_text(out, "G0 X0 Y0\nM2\n");
    return BURIN_OK;
}
