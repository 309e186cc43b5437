/* The openings, names and pens that the tables and the entities both give. */
#include "write/dxf_file.h"

#include <string.h>
#include <unistr.h>

enum { LONGEST_NAME = 200 }; /* bytes, leaving room for the number within the format's 255 */

void dxf_begin_entity(dxf_file *dxf, const char *type, size_t owner) {
    print_format(dxf->out, "0\n%s\n5\n%zX\n330\n%zX\n100\nAcDbEntity\n", type, dxf->next_handle++,
                 owner);
}

/* LibreCAD goes by a line type's name, and draws any that it does not know as solid. So the first
 * pens of each kind take names that it knows. */
static const char *usual_line_type(const vector_job *job, burin_layer layer) {
    static const char *const names[2][3] = {{"HIDDEN2", "DASHED2", "DASHED"},
                                            {"DASHDOT2", "CENTER2", "CENTER"}};
    bool has_dot = layer_pen(job, layer)->dot > 0;
    size_t earlier = 0;
    for (burin_layer other = 0; other < layer; other++)
        earlier +=
            pen_is_dashed(layer_pen(job, other)) && (layer_pen(job, other)->dot > 0) == has_dot;
    return earlier < COUNT_OF(names[0]) ? names[has_dot][earlier] : burin_layer_name(layer);
}

const char *dxf_line_type(const vector_job *job, burin_layer layer) {
    return pen_is_dashed(layer_pen(job, layer)) ? usual_line_type(job, layer) : "Continuous";
}

/* What a table's names cannot hold becomes an underscore, and the number keeps them apart. */
static void put_object_name(printer *out, const char *name, uint32_t object) {
    size_t total = strlen(name);
    for (size_t at = strspn(name, " "), length; at < total && at < LONGEST_NAME; at += length) {
        ucs4_t letter;
        length = (size_t)u8_mbtouc(&letter, (const uint8_t *)name + at, total - at);
        if (letter < ' ' || letter == 0xFFFD || strchr("<>/\\\":;?*|,=`^\x7F", name[at]))
            print_text(out, "_");
        else
            print_bytes(out, name + at, length);
    }
    print_format(out, "%s (%u)", name[strspn(name, " ")] ? "" : "object", object);
}

void dxf_layer_name(dxf_file *dxf, int code, const path_group *group) {
    print_format(dxf->out, "%d\n", code);
    if (group->object == BURIN_NONE)
        print_text(dxf->out, burin_layer_name(group->layer));
    else
        put_object_name(dxf->out, burin_drawing_object_name(dxf->job->drawing, group->object),
                        group->object);
    print_text(dxf->out, "\n");
}

/* Black and white are left to the foreground, so that they show on any screen. */
void dxf_pen_color(dxf_file *dxf, burin_color color) {
    int packed = dxf_true_color(color);
    print_format(dxf->out, "62\n%d\n", DXF_FOREGROUND);
    if (packed != 0 && packed != 0xFFFFFF)
        print_format(dxf->out, "420\n%d\n", packed);
}

/* In hundredths of a millimetre; the format allows no others. */
static int nearest_line_weight(double millimetres) {
    static const int weights[] = {0,  5,  9,  13, 15, 18,  20,  25,  30,  35,  40,  50,
                                  53, 60, 70, 80, 90, 100, 106, 120, 140, 158, 200, 211};
    size_t i = 0;
    while (i + 1 < COUNT_OF(weights) && 200 * millimetres > weights[i] + weights[i + 1])
        i++;
    return weights[i];
}

void dxf_pen(dxf_file *dxf, burin_layer layer) {
    const burin_pen *pen = layer_pen(dxf->job, layer);
    dxf_pen_color(dxf, pen->color);
    print_format(dxf->out, "6\n%s\n370\n%d\n", dxf_line_type(dxf->job, layer),
                 nearest_line_weight(pen->width * dxf->job->drawing->unit));
}
