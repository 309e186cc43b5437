/* How a writer keeps a part of an image or a drawing from being committed. */
#ifndef WRITE_OUTPUT_H
#define WRITE_OUTPUT_H

#include "burin/output.h"

/* From here on burin_output_commit refuses, until output_end_document is given BURIN_OK. */
void output_begin_document(burin_output *output);
/* Passes `status` on. After a failure that wrote no byte, something else may still be written. */
burin_status output_end_document(burin_output *output, burin_status status);

#endif
