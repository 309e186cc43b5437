/* The child process's side of reading a solid: it answers the module's calls by writing records. */
#ifndef READ_SOLIDS_HOST_H
#define READ_SOLIDS_HOST_H

#include "read/isolation/isolate.h"
#include "read/solids/module.h"

burin_status solids_record(const reader *model, solid_format format, child_limits *limits,
                           byte_array *records);

#endif
