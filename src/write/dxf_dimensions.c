#include "write/dxf_dimensions.h"

/* The values of group 70. */
enum { ROTATED = 0, DIAMETER = 3, RADIUS = 4, OWNS_ITS_BLOCK = 32, TEXT_IS_PLACED = 128 };

static const dimension_records *records_of(const dxf_file *dxf) {
    return &dxf->job->drawing->dimensions;
}

static const drawing_layer *layer_of(const dxf_file *dxf) {
    return &dxf->job->drawing->layers[BURIN_LAYER_DIMENSIONS];
}

size_t dxf_dimension_count(const dxf_file *dxf) {
    return drawing_shows_layer(dxf->job->drawing, BURIN_LAYER_DIMENSIONS)
               ? records_of(dxf)->all.count
               : 0;
}

/* At a small scale, the thousandths of a millimetre that lines are given in would change a number.
 */
static void put_precise(dxf_file *dxf, int code, double value) {
    const double most_precise = 1e9;
    print_format(dxf->out, "%d\n", code);
    if (fabs(value) < most_precise)
        print_format(dxf->out, "%s\n", precise_decimal_from(value).text);
    else
        print_format(dxf->out, "%.0f\n", value);
}

void dxf_put_dimension_style(dxf_file *dxf, bool in_header) {
    const int decimal_units = 2, no_trailing_zeros = 8, real_code = 40, whole_code = 70;
    const dimension_records *records = records_of(dxf);
    double unit = dxf->job->drawing->unit, height = records->text_height * unit;
    const struct {
        const char *name;
        int code;
        bool is_whole;
        double value;
    } fields[] = {{"DIMSCALE", 40, false, 1},
                  {"DIMASZ", 41, false, ARROW_LENGTH * height},
                  {"DIMEXO", 42, false, EXTENSION_GAP * height},
                  {"DIMEXE", 44, false, EXTENSION_OVERSHOOT * height},
                  {"DIMTXT", 140, false, height},
                  {"DIMLFAC", 144, false, records->factor / unit},
                  {"DIMGAP", 147, false, TEXT_GAP * height},
                  {"DIMTIH", 73, true, 0},
                  {"DIMTOH", 74, true, 0},
                  {"DIMTAD", 77, true, 1},
                  {"DIMZIN", 78, true, no_trailing_zeros},
                  {"DIMTOFL", 172, true, 1},
                  {"DIMDEC", 271, true, records->decimals},
                  {"DIMLUNIT", 277, true, decimal_units},
                  {"DIMDSEP", 278, true, '.'}};
    for (size_t i = 0; i < COUNT_OF(fields) && dxf_dimension_count(dxf) > 0; i++) {
        if (in_header)
            print_format(dxf->out, "9\n$%s\n", fields[i].name);
        int header_code = fields[i].is_whole ? whole_code : real_code;
        put_precise(dxf, in_header ? header_code : fields[i].code, fields[i].value);
    }
}

void dxf_put_dimension_name(dxf_file *dxf, int code, size_t block) {
    print_format(dxf->out, "%d\n*D%zu\n", code, block - dxf->first_dimension_block + 1);
}

static void put_place(dxf_file *dxf, int code, vec2 point) {
    vec2 at = paper_place(dxf->job, point);
    put_precise(dxf, code, at.x);
    put_precise(dxf, code + 10, at.y);
    put_precise(dxf, code + 20, 0);
}

static void begin_entity(dxf_file *dxf, const char *type, size_t owner) {
    dxf_begin_entity(dxf, type, owner);
    print_format(dxf->out, "8\n%s\n", burin_layer_name(BURIN_LAYER_DIMENSIONS));
}

/* Some programs draw a diameter or a radius again with no leader and with its text turned. So such
 * a dimension keeps just its arrowhead, and its leader and note stand beside it. */
static bool is_on_leader(const dimension_record *one) { return one->kind >= DIMENSION_DIAMETER; }

static void put_lines_and_text(dxf_file *dxf, const dimension_record *one, size_t owner) {
    const drawing_layer *layer = layer_of(dxf);
    for (size_t i = one->first.paths; i < one->end.paths; i++) {
        begin_entity(dxf, "LINE", owner);
        print_text(dxf->out, "100\nAcDbLine\n");
        put_place(dxf, 10, layer->paths.items[i].points[0]);
        put_place(dxf, 11, layer->paths.items[i].points[1]);
    }
    dxf_put_text(dxf, owner, BURIN_LAYER_DIMENSIONS, &layer->notes.texts.items[one->first.texts]);
}

void dxf_put_dimension_block(dxf_file *dxf, size_t block) {
    const dimension_record *one = &records_of(dxf)->all.items[block - dxf->first_dimension_block];
    begin_entity(dxf, "BLOCK", block);
    print_text(dxf->out, "100\nAcDbBlockBegin\n");
    dxf_put_dimension_name(dxf, 2, block);
    print_text(dxf->out, "70\n1\n10\n0\n20\n0\n30\n0\n"); /* anonymous, and at the origin */
    dxf_put_dimension_name(dxf, 3, block);
    print_text(dxf->out, "1\n\n");
    if (!is_on_leader(one))
        put_lines_and_text(dxf, one, block);
    for (size_t i = one->first.solids; i < one->end.solids; i++)
        dxf_put_solid(dxf, block, BURIN_LAYER_DIMENSIONS, &layer_of(dxf)->notes.solids.items[i]);
    begin_entity(dxf, "ENDBLK", block);
    print_text(dxf->out, "100\nAcDbBlockEnd\n");
}

static double length_of(const dimension_record *one) {
    vec2 run = vec2_sub(one->to, one->from);
    return is_on_leader(one) ? vec2_length(run)
                             : fabs(one->kind == DIMENSION_VERTICAL ? run.y : run.x);
}

/* In its text, <> stands for the measurement, and one space for no text at all. */
static void put_common_part(dxf_file *dxf, const dimension_record *one, size_t block) {
    const int middle_centre = 5;
    const burin_text *text = &layer_of(dxf)->notes.texts.items[one->first.texts];
    vec2 up = one->kind == DIMENSION_VERTICAL ? (vec2){-1, 0} : (vec2){0, -1};
    int type = one->kind == DIMENSION_DIAMETER ? DIAMETER : is_on_leader(one) ? RADIUS : ROTATED;
    print_text(dxf->out, "100\nAcDbDimension\n");
    dxf_put_dimension_name(dxf, 2, block);
    put_place(dxf, 10, is_on_leader(one) ? one->from : one->through);
    put_place(dxf, 11,
              is_on_leader(one) ? one->through : vec2_step(text->place, up, text->height / 2));
    print_format(dxf->out, "70\n%d\n71\n%d\n", type | OWNS_ITS_BLOCK | TEXT_IS_PLACED,
                 middle_centre);
    put_precise(dxf, 42, length_of(one) * records_of(dxf)->factor);
    if (is_on_leader(one))
        print_text(dxf->out, "1\n \n");
    else
        print_format(dxf->out, "1\n%s<>%s\n", one->label.before, one->label.after);
    print_text(dxf->out, "3\n" DXF_DIMENSION_STYLE "\n");
}

static void put_dimension(dxf_file *dxf, const dimension_record *one, size_t block) {
    begin_entity(dxf, "DIMENSION", DXF_MODEL_SPACE);
    put_common_part(dxf, one, block);
    if (is_on_leader(one)) {
        print_format(dxf->out, "100\nAcDb%sDimension\n",
                     one->kind == DIMENSION_DIAMETER ? "Diametric" : "Radial");
        put_place(dxf, 15, one->to);
        put_precise(dxf, 40, vec2_distance(one->to, one->through) * dxf->job->drawing->unit);
        put_lines_and_text(dxf, one, DXF_MODEL_SPACE);
        return;
    }
    print_text(dxf->out, "100\nAcDbAlignedDimension\n");
    put_place(dxf, 13, one->from);
    put_place(dxf, 14, one->to);
    print_format(dxf->out, "50\n%d\n100\nAcDbRotatedDimension\n",
                 one->kind == DIMENSION_VERTICAL ? 90 : 0);
}

void dxf_put_dimensions(dxf_file *dxf, const path_group *group, dxf_path_writer *put_path) {
    const dimension_record *all = records_of(dxf)->all.items;
    size_t count = dxf_dimension_count(dxf);
    for (size_t i = 0; i < count; i++)
        put_dimension(dxf, &all[i], dxf->first_dimension_block + i);
    layer_counts first = all->first, end = all[count - 1].end;
    annotations notes = group_notes(dxf->job, group);
    for (size_t i = 0; i < group->count; i++)
        if (group->members[i].value < first.paths || group->members[i].value >= end.paths)
            put_path(dxf, group, i);
    for (size_t i = 0; i < notes.solids.count; i++)
        if (i < first.solids || i >= end.solids)
            dxf_put_solid(dxf, DXF_MODEL_SPACE, group->layer, &notes.solids.items[i]);
    for (size_t i = 0; i < notes.texts.count; i++)
        if (i < first.texts || i >= end.texts)
            dxf_put_text(dxf, DXF_MODEL_SPACE, group->layer, &notes.texts.items[i]);
}
