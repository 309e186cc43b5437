/* SVG 1.1, with Inkscape's layers. Paths move by whole thousandths, so no error adds up. */
#include "drawing/text/layout.h"
#include "write/vector_formats.h"

#include <stdio.h>
#include <string.h>
#include <unistr.h>

/* XML parsers refuse very long attributes, and editors crawl on them. */
enum { POINTS_IN_AN_ELEMENT = 2000 };

typedef struct path_data {
    printer *out;
    char command;      /* that more numbers would repeat */
    bool after_number; /* so the next one needs a sign or a space */
    int64_t x, y;
} path_data;

static void put_command(path_data *data, char command) {
    if (command == data->command && command == 'l')
        return;
    print_bytes(data->out, &command, 1);
    data->command = command;
    data->after_number = false;
}

static void put_number(path_data *data, int64_t thousandths) {
    decimal number = decimal_from_thousandths(thousandths);
    if (data->after_number && thousandths >= 0)
        print_bytes(data->out, " ", 1);
    print_bytes(data->out, number.text, number.length);
    data->after_number = true;
}

static void put_line(path_data *data, vec2 to) {
    int64_t across = to_thousandths(to.x) - data->x, down = to_thousandths(to.y) - data->y;
    if (across == 0 && down == 0)
        return;
    put_command(data, (char)(down == 0 ? 'h' : across == 0 ? 'v' : 'l'));
    if (across != 0)
        put_number(data, across);
    if (down != 0)
        put_number(data, down);
    data->x += across;
    data->y += down;
}

static void put_arc(path_data *data, burin_segment arc) {
    data->x = to_thousandths(arc.to.x);
    data->y = to_thousandths(arc.to.y);
    put_command(data, 'A');
    put_number(data, to_thousandths(arc.radius));
    put_number(data, to_thousandths(arc.radius));
    print_text(data->out, arc.sweep > 0 ? " 0 0 1" : " 0 0 0");
    put_number(data, data->x);
    put_number(data, data->y);
}

/* SVG finds an arc's centre from its rounded ends, which goes badly near a half turn. */
static void put_segment(path_data *data, const burin_segment *whole) {
    const double quarter_turn = 90;
    if (whole->radius == 0)
        put_line(data, whole->to);
    for (int i = 0, count = segment_part_count(whole, quarter_turn); whole->radius > 0 && i < count;
         i++)
        put_arc(data, segment_part(whole, i, count));
}

static void put_path(vector_job *job, const path_group *group, size_t index) {
    const burin_path *path = group_path(job, group, index);
    segment_run run = group_segments(job, group, index);
    bool closed = path_is_closed(path);
    vec2 start = run.count > 0 ? run.items[0].from : path->points[0];
    path_data data = {.out = &job->out, .x = to_thousandths(start.x), .y = to_thousandths(start.y)};
    put_command(&data, 'M');
    put_number(&data, data.x);
    put_number(&data, data.y);
    for (size_t i = 0; i < run.count; i++)
        put_segment(&data, &run.items[i]);
    for (size_t i = 1; run.count == 0 && i < path->count - closed; i++)
        put_line(&data, path->points[i]);
    if (data.command == 'M')
        print_text(data.out, "h0"); /* its round caps make a dot */
    else if (closed)
        print_text(data.out, "z");
}

static void put_color(printer *out, const char *attribute, burin_color color) {
    print_format(out, " %s=\"#%02x%02x%02x\"", attribute, color.r, color.g, color.b);
    if (color.a < UINT8_MAX)
        print_format(out, " %s-opacity=\"%s\"", attribute, decimal_from(color.a / 255.0).text);
}

static void put_stroke(printer *out, burin_color color, double width) {
    put_color(out, "stroke", color);
    print_format(out, " stroke-width=\"%s\"", decimal_from(width).text);
}

static void put_regions(vector_job *job, const path_group *group) {
    printer *out = &job->out;
    print_text(out, " fill-rule=\"evenodd\">\n");
    for (size_t i = 0; i < group->count;) {
        region_paint paint = paint_of_region(job, group->layer, group_path(job, group, i));
        print_text(out, "<path");
        put_color(out, "fill", paint.fill);
        if (paint.edge_width > 0)
            put_stroke(out, paint.edge, paint.edge_width);
        print_text(out, " d=\"");
        for (size_t end = region_end(job, group, i); i < end; i++)
            put_path(job, group, i);
        print_text(out, "\"/>\n");
    }
}

static void put_pen(printer *out, const burin_pen *pen, bool is_nested) {
    put_stroke(out, pen->color, pen->width);
    if (is_nested && pen->color.a == UINT8_MAX)
        print_text(out, " stroke-opacity=\"1\"");
    if (pen_is_dashed(pen)) {
        dash_array dashes = pen_dash_array(pen);
        for (int i = 0; i < dashes.count; i++)
            print_format(out, "%s%s", i == 0 ? " stroke-dasharray=\"" : " ",
                         decimal_from(dashes.lengths[i]).text);
        print_text(out, "\"");
    } else if (is_nested) {
        print_text(out, " stroke-dasharray=\"none\"");
    }
}

static void put_strokes(vector_job *job, const path_group *group, bool is_nested) {
    print_text(&job->out, " fill=\"none\"");
    put_pen(&job->out, layer_pen(job, group->layer), is_nested);
    print_text(&job->out, ">\n");
    for (size_t i = 0; i < group->count;) {
        print_text(&job->out, "<path d=\"");
        for (size_t points = 0; i < group->count && points < POINTS_IN_AN_ELEMENT; i++) {
            put_path(job, group, i);
            points += group_path(job, group, i)->count;
        }
        print_text(&job->out, "\"/>\n");
    }
}

/* What XML cannot hold, control characters and broken UTF-8, becomes U+FFFD. */
static void put_escaped(printer *out, const char *text) {
    for (size_t left = strlen(text), length; left > 0; left -= length, text += length) {
        ucs4_t letter;
        length = (size_t)u8_mbtouc(&letter, (const uint8_t *)text, left);
        if ((letter < ' ' && letter != '\t') || (letter >= 0xFFFD && letter <= 0xFFFF))
            print_text(out, "&#xFFFD;");
        else if (strchr("&<>\"\t", *text))
            print_format(out, "&#%u;", letter);
        else
            print_bytes(out, text, length);
    }
}

/* The three fonts have the same widths, and nearly every machine has one of them. */
static void put_text(printer *out, const burin_text *text, burin_color color) {
    static const char *const anchors[] = {"start", "middle", "end"};
    vec2 at = text_baseline_point(text, text_aligned_share(text));
    decimal x = decimal_from(at.x), y = decimal_from(at.y);
    print_format(out, "<text x=\"%s\" y=\"%s\" font-size=\"%s\" text-anchor=\"%s\"", x.text, y.text,
                 decimal_from(text_font_size(text)).text, anchors[text->align]);
    if (text->angle != 0)
        print_format(out, " transform=\"rotate(%s %s %s)\"", decimal_from(-text->angle).text,
                     x.text, y.text);
    put_color(out, "fill", color);
    print_text(out, " stroke=\"none\" font-family=\"Liberation Sans,Arial,Helvetica,sans-serif\""
                    " xml:space=\"preserve\">");
    put_escaped(out, text->string);
    print_text(out, "</text>\n");
}

static void put_solid(printer *out, const solid_shape *solid, burin_color color) {
    print_text(out, "<path");
    put_color(out, "fill", color);
    print_text(out, " stroke=\"none\" d=\"");
    for (size_t i = 0; i < solid->count; i++)
        print_format(out, "%c%s %s", i == 0 ? 'M' : 'L', decimal_from(solid->corners[i].x).text,
                     decimal_from(solid->corners[i].y).text);
    print_text(out, "z\"/>\n");
}

static void put_notes(vector_job *job, const path_group *group) {
    annotations notes = group_notes(job, group);
    burin_color color = layer_pen(job, group->layer)->color;
    for (size_t i = 0; i < notes.solids.count; i++)
        put_solid(&job->out, &notes.solids.items[i], color);
    for (size_t i = 0; i < notes.texts.count; i++)
        put_text(&job->out, &notes.texts.items[i], color);
}

/* Leaves the tag open for more attributes. */
static void begin_layer(printer *out, const char *id, const char *label) {
    print_format(out, "<g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"", id);
    put_escaped(out, label);
    print_text(out, "\"");
}

static void put_kind_layer(vector_job *job, const path_group *group) {
    begin_layer(&job->out, burin_layer_name(group->layer), burin_layer_name(group->layer));
    if (drawing_fills_layer(job->drawing, group->layer))
        put_regions(job, group);
    else
        put_strokes(job, group, layer_traits_of(group->layer)->is_sublayer);
    put_notes(job, group);
}

static bool is_kind(const vector_job *job, size_t index, burin_layer layer) {
    return index < job->groups.count && job->groups.items[index].object == BURIN_NONE &&
           job->groups.items[index].layer == layer;
}

static bool is_sublayer_at(int order) {
    return order < BURIN_LAYER_COUNT && layer_traits_of(layer_painted_at(order))->is_sublayer;
}

/* Gives the number of groups written. A layer that has sublayers is always there, to hold them. */
static size_t put_kind_layers(vector_job *job) {
    size_t next = 0;
    for (int order = 0; order < BURIN_LAYER_COUNT; order++) {
        burin_layer layer = layer_painted_at(order);
        bool is_parent = !is_sublayer_at(order) && is_sublayer_at(order + 1);
        bool has_paths = is_kind(job, next, layer);
        if (has_paths || is_parent)
            put_kind_layer(job,
                           has_paths ? &job->groups.items[next++] : &(path_group){.layer = layer});
        if (has_paths && !is_parent)
            print_text(&job->out, "</g>\n");
        if (is_sublayer_at(order) && !is_sublayer_at(order + 1))
            print_text(&job->out, "</g>\n");
    }
    return next;
}

static size_t put_object_layer(vector_job *job, size_t next) {
    uint32_t object = job->groups.items[next].object;
    const char *name = burin_drawing_object_name(job->drawing, object);
    char id[sizeof "object-4294967295"];
    snprintf(id, sizeof id, "object-%u", object);
    begin_layer(&job->out, id, *name ? name : id);
    print_text(&job->out, ">\n");
    for (; next < job->groups.count && job->groups.items[next].object == object; next++) {
        print_format(&job->out, "<g class=\"%s\"", burin_layer_name(job->groups.items[next].layer));
        put_strokes(job, &job->groups.items[next], false);
        print_text(&job->out, "</g>\n");
    }
    print_text(&job->out, "</g>\n");
    return next;
}

/* Plotting software would trace a rectangle, so a plot has a style in its place. */
static void end_head(vector_job *job) {
    burin_color paper = job->options.background;
    if (paper.a > 0 && job->drawing->is_plot)
        print_format(&job->out, " style=\"background-color:rgba(%d,%d,%d,%s)\"", paper.r, paper.g,
                     paper.b, decimal_from(paper.a / 255.0).text);
    print_text(&job->out, ">\n");
    if (paper.a == 0 || job->drawing->is_plot)
        return;
    print_format(&job->out, "<rect id=\"background\" width=\"%s\" height=\"%s\"",
                 decimal_from(job->drawing->size.x).text, decimal_from(job->drawing->size.y).text);
    put_color(&job->out, "fill", paper);
    print_text(&job->out, "/>\n");
}

static void put_head(vector_job *job) {
    const burin_drawing *drawing = job->drawing;
    decimal width = decimal_from(drawing->size.x), height = decimal_from(drawing->size.y);
    vec2 stated = vec2_scale(drawing->size, drawing->on_paper ? drawing->unit : 1);
    const char *unit = drawing->on_paper ? "mm" : "";
    print_format(&job->out,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                 "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
                 "width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\" "
                 "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
                 decimal_from(stated.x).text, unit, decimal_from(stated.y).text, unit, width.text,
                 height.text);
    end_head(job);
}

burin_status write_svg(vector_job *job) {
    put_head(job);
    for (size_t next = put_kind_layers(job); next < job->groups.count;)
        next = put_object_layer(job, next);
    print_text(&job->out, "</svg>\n");
    return BURIN_OK;
}
