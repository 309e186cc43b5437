/* DXF of the 2007 release, the first in UTF-8. A file is pairs of lines: a group code and a value.
 */
#ifndef WRITE_DXF_FILE_H
#define WRITE_DXF_FILE_H

#include "write/vector_formats.h"

/* Of the things that others refer to. */
enum dxf_handle {
    DXF_ROOT_DICTIONARY = 1,
    DXF_GROUPS,
    DXF_PLOT_STYLES,
    DXF_NORMAL_PLOT_STYLE,
    DXF_MODEL_SPACE,
    DXF_PAPER_SPACE,
    DXF_FIRST_FREE
};

/* Both text styles ask for Arial, whose widths are those of our font. LibreCAD goes by a style's
 * name instead, and this is the name of its font with the most letters. */
#define DXF_STYLE_BEYOND_LATIN_1 "lc_opengost-br"

typedef struct dxf_file {
    vector_job *job;
    printer *out;
    size_t next_handle;
    size_t first_dimension_block; /* the handle of its record, which the others follow */
} dxf_file;

enum {
    DXF_FOREGROUND = 7
}; /* the colour index that is black on paper and white on a dark screen */

static inline int dxf_true_color(burin_color color) {
    return color.r << 16 | color.g << 8 | color.b;
}

static inline void dxf_number(dxf_file *dxf, int code, double value) {
    print_format(dxf->out, "%d\n%s\n", code, decimal_from(value).text);
}

/* What every entity opens with, before its layer. It takes a handle. `owner` is the handle of a
 * block's record. */
void dxf_begin_entity(dxf_file *dxf, const char *type, size_t owner);
/* The name of the layer that a group goes in, as the value of `code`. */
void dxf_layer_name(dxf_file *dxf, int code, const path_group *group);
const char *dxf_line_type(const vector_job *job, burin_layer layer);
void dxf_pen_color(dxf_file *dxf, burin_color color);
/* The colour, line type and line weight of a kind of line. */
void dxf_pen(dxf_file *dxf, burin_layer layer);

/* A text takes one handle, and a solid shape fewer than it has corners. */
void dxf_put_text(dxf_file *dxf, size_t owner, burin_layer layer, const burin_text *text);
void dxf_put_solid(dxf_file *dxf, size_t owner, burin_layer layer, const solid_shape *solid);
/* All that the group has of both. */
void dxf_put_notes(dxf_file *dxf, const path_group *group);

/* The sections that come before the entities, and after them. */
void dxf_put_front(dxf_file *dxf);
void dxf_put_back(dxf_file *dxf);

#endif
