/* The header, tables, blocks and dictionaries that a DXF file must have around its entities. */
#include "write/dxf_file.h"

#include "write/dxf_dimensions.h"

#include <string.h>

enum { FIXED_HANDLES = 64 }; /* more than the tables use apart from their layers */

typedef struct table {
    dxf_file *dxf;
    const char *name, *subclass;
    size_t handle;
} table;

static table begin_table(dxf_file *dxf, const char *name, const char *subclass, size_t count) {
    print_format(dxf->out, "0\nTABLE\n2\n%s\n5\n%zX\n330\n0\n100\nAcDbSymbolTable\n70\n%zu\n", name,
                 dxf->next_handle, count < INT16_MAX ? count : INT16_MAX);
    return (table){dxf, name, subclass, dxf->next_handle++};
}

static void end_table(table ending) { print_text(ending.dxf->out, "0\nENDTAB\n"); }

static void begin_record(table owner, size_t handle) {
    int handle_code = strcmp(owner.name, "DIMSTYLE") == 0 ? 105 : 5;
    print_format(owner.dxf->out,
                 "0\n%s\n%d\n%zX\n330\n%zX\n100\nAcDbSymbolTableRecord\n100\nAcDb%sTableRecord\n",
                 owner.name, handle_code, handle, owner.handle, owner.subclass);
}

static void add_record(table owner, const char *name, const char *fields) {
    begin_record(owner, owner.dxf->next_handle++);
    print_format(owner.dxf->out, "2\n%s\n70\n0\n%s", name, fields);
}

static vec2 paper_size(const dxf_file *dxf) {
    return vec2_scale(dxf->job->drawing->size, dxf->job->drawing->unit);
}

/* Units 4 are millimetres. A path takes two handles at most, and a group's layer one. */
static void put_header(dxf_file *dxf) {
    size_t handles = FIXED_HANDLES + dxf->job->groups.count +
                     DXF_HANDLES_OF_A_DIMENSION * dxf_dimension_count(dxf);
    for (size_t i = 0; i < dxf->job->groups.count; i++) {
        annotations notes = group_notes(dxf->job, &dxf->job->groups.items[i]);
        handles += 2 * dxf->job->groups.items[i].count + notes.texts.count +
                   notes.solids.count * SOLID_MOST_CORNERS;
    }
    print_format(dxf->out,
                 "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1021\n9\n$HANDSEED\n5\n%zX\n"
                 "9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n9\n$LWDISPLAY\n290\n1\n"
                 "9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n",
                 handles);
    dxf_number(dxf, 10, paper_size(dxf).x);
    dxf_number(dxf, 20, paper_size(dxf).y);
    print_text(dxf->out, "9\n$PLIMMIN\n10\n0\n20\n0\n9\n$PLIMMAX\n"); /* the paper to print on */
    dxf_number(dxf, 10, paper_size(dxf).x);
    dxf_number(dxf, 20, paper_size(dxf).y);
    dxf_put_dimension_style(dxf, true);
    print_text(dxf->out, "0\nENDSEC\n0\nSECTION\n2\nCLASSES\n0\nENDSEC\n");
}

/* The file opens showing the whole paper. */
static void put_viewport(dxf_file *dxf) {
    vec2 size = paper_size(dxf);
    table viewports = begin_table(dxf, "VPORT", "Viewport", 1);
    add_record(viewports, "*Active", "10\n0\n20\n0\n11\n1\n21\n1\n");
    dxf_number(dxf, 12, size.x / 2);
    dxf_number(dxf, 22, size.y / 2);
    dxf_number(dxf, 40, size.y);
    dxf_number(dxf, 41, size.x / size.y);
    end_table(viewports);
}

static void put_dashes(dxf_file *dxf, const burin_pen *pen) {
    dash_array dashes = pen_dash_array(pen);
    int64_t lengths[COUNT_OF(dashes.lengths)], period = 0;
    for (int i = 0; i < dashes.count; i++) {
        lengths[i] = to_thousandths(dashes.lengths[i] * dxf->job->drawing->unit);
        period += lengths[i];
    }
    print_format(dxf->out, "73\n%d\n40\n%s\n", dashes.count, decimal_from_thousandths(period).text);
    for (int i = 0; i < dashes.count; i++)
        print_format(dxf->out, "49\n%s\n74\n0\n",
                     decimal_from_thousandths(i % 2 ? -lengths[i] : lengths[i]).text);
}

static void put_line_types(dxf_file *dxf) {
    static const char *const solid[] = {"ByBlock", "ByLayer", "Continuous"};
    table types = begin_table(dxf, "LTYPE", "Linetype", COUNT_OF(solid) + BURIN_LAYER_COUNT);
    for (size_t i = 0; i < COUNT_OF(solid); i++)
        add_record(types, solid[i], "3\n\n72\n65\n73\n0\n40\n0\n");
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        if (!pen_is_dashed(layer_pen(dxf->job, layer)))
            continue;
        add_record(types, dxf_line_type(dxf->job, layer), "3\nDashed\n72\n65\n");
        put_dashes(dxf, layer_pen(dxf->job, layer));
    }
    end_table(types);
}

static void put_layers(dxf_file *dxf) {
    const char *const plain = "62\n7\n6\nContinuous\n370\n-3\n";
    const path_group *groups = dxf->job->groups.items;
    table layers = begin_table(dxf, "LAYER", "Layer", dxf->job->groups.count + 1);
    add_record(layers, "0", plain);
    print_format(dxf->out, "390\n%X\n", DXF_NORMAL_PLOT_STYLE);
    for (size_t i = 0; i < dxf->job->groups.count; i++) {
        bool is_object = groups[i].object != BURIN_NONE;
        if (is_object && i > 0 && groups[i].object == groups[i - 1].object)
            continue;
        begin_record(layers, dxf->next_handle++);
        dxf_layer_name(dxf, 2, &groups[i]);
        print_format(dxf->out, "70\n0\n%s", is_object ? plain : "");
        if (!is_object)
            dxf_pen(dxf, groups[i].layer);
        print_format(dxf->out, "390\n%X\n", DXF_NORMAL_PLOT_STYLE);
    }
    end_table(layers);
}

static void put_unused_tables(dxf_file *dxf) {
    const char *const arial = "40\n0\n41\n1\n50\n0\n71\n0\n42\n2.5\n3\narial.ttf\n4\n\n";
    table styles = begin_table(dxf, "STYLE", "TextStyle", 2);
    add_record(styles, "Standard", arial);
    add_record(styles, DXF_STYLE_BEYOND_LATIN_1, arial);
    end_table(styles);
    end_table(begin_table(dxf, "VIEW", "View", 0));
    end_table(begin_table(dxf, "UCS", "UCS", 0));
    table applications = begin_table(dxf, "APPID", "RegApp", 1);
    add_record(applications, "ACAD", "");
    end_table(applications);
    table dimensions = begin_table(dxf, "DIMSTYLE", "DimStyle", 1);
    print_text(dxf->out, "100\nAcDbDimStyleTable\n");
    add_record(dimensions, DXF_DIMENSION_STYLE, "");
    dxf_put_dimension_style(dxf, false);
    end_table(dimensions);
}

static const char *space_name(size_t space) {
    return space == DXF_MODEL_SPACE ? "*Model_Space" : "*Paper_Space";
}

static void put_block(dxf_file *dxf, size_t space) {
    dxf_begin_entity(dxf, "BLOCK", space);
    print_format(dxf->out,
                 "8\n0\n100\nAcDbBlockBegin\n2\n%s\n70\n0\n10\n0\n20\n0\n30\n0\n3\n%s\n1\n\n",
                 space_name(space), space_name(space));
    dxf_begin_entity(dxf, "ENDBLK", space);
    print_text(dxf->out, "8\n0\n100\nAcDbBlockEnd\n");
}

void dxf_put_front(dxf_file *dxf) {
    put_header(dxf);
    print_text(dxf->out, "0\nSECTION\n2\nTABLES\n");
    put_viewport(dxf);
    put_line_types(dxf);
    put_layers(dxf);
    put_unused_tables(dxf);
    table blocks = begin_table(dxf, "BLOCK_RECORD", "Block", 2 + dxf_dimension_count(dxf));
    for (size_t space = DXF_MODEL_SPACE; space <= DXF_PAPER_SPACE; space++) {
        begin_record(blocks, space);
        print_format(dxf->out, "2\n%s\n", space_name(space));
    }
    dxf->first_dimension_block = dxf->next_handle;
    for (size_t i = 0; i < dxf_dimension_count(dxf); i++) {
        begin_record(blocks, dxf->next_handle);
        dxf_put_dimension_name(dxf, 2, dxf->next_handle++);
    }
    end_table(blocks);
    print_text(dxf->out, "0\nENDSEC\n0\nSECTION\n2\nBLOCKS\n");
    put_block(dxf, DXF_MODEL_SPACE);
    put_block(dxf, DXF_PAPER_SPACE);
    for (size_t i = 0; i < dxf_dimension_count(dxf); i++)
        dxf_put_dimension_block(dxf, dxf->first_dimension_block + i);
    print_text(dxf->out, "0\nENDSEC\n");
}

static void begin_dictionary(dxf_file *dxf, const char *type, int handle, int owner) {
    print_format(dxf->out, "0\n%s\n5\n%X\n330\n%X\n100\nAcDbDictionary\n281\n1\n", type, handle,
                 owner);
}

void dxf_put_back(dxf_file *dxf) {
    print_text(dxf->out, "0\nSECTION\n2\nOBJECTS\n");
    begin_dictionary(dxf, "DICTIONARY", DXF_ROOT_DICTIONARY, 0);
    print_format(dxf->out, "3\nACAD_GROUP\n350\n%X\n3\nACAD_PLOTSTYLENAME\n350\n%X\n", DXF_GROUPS,
                 DXF_PLOT_STYLES);
    begin_dictionary(dxf, "DICTIONARY", DXF_GROUPS, DXF_ROOT_DICTIONARY);
    begin_dictionary(dxf, "ACDBDICTIONARYWDFLT", DXF_PLOT_STYLES, DXF_ROOT_DICTIONARY);
    print_format(dxf->out, "3\nNormal\n350\n%X\n100\nAcDbDictionaryWithDefault\n340\n%X\n",
                 DXF_NORMAL_PLOT_STYLE, DXF_NORMAL_PLOT_STYLE);
    print_format(dxf->out, "0\nACDBPLACEHOLDER\n5\n%X\n330\n%X\n0\nENDSEC\n0\nEOF\n",
                 DXF_NORMAL_PLOT_STYLE, DXF_PLOT_STYLES);
}
