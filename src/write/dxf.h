/* DXF of the 2007 release, the first in UTF-8. A file is pairs of lines: a group code and a value.
 */
#ifndef WRITE_DXF_H
#define WRITE_DXF_H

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

typedef struct dxf_file {
    vector_job *job;
    printer *out;
    size_t next_handle;
} dxf_file;

static inline void dxf_number(dxf_file *dxf, int code, double value) {
    print_format(dxf->out, "%d\n%s\n", code, decimal_from(value).text);
}

/* The name of the layer that a group goes in, as the value of `code`. */
void dxf_layer_name(dxf_file *dxf, int code, const path_group *group);
/* The colour, line type and line weight of a kind of line. */
void dxf_pen(dxf_file *dxf, burin_layer layer);

/* The sections that come before the entities, and after them. */
void dxf_put_front(dxf_file *dxf);
void dxf_put_back(dxf_file *dxf);

#endif
