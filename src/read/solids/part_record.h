/* A solid's part, as one block among the records. */
#ifndef READ_SOLIDS_PART_RECORD_H
#define READ_SOLIDS_PART_RECORD_H

#include "read/reader.h"
#include "read/solids/module.h"

size_t part_record_size(const solid_part *part);
void part_record_write(const solid_part *part, void *block);

/* The block may have been written by a process that had gone wrong. The caller releases the mesh.
 */
burin_status part_record_read(reader *model, span block, burin_mesh **mesh);

#endif
