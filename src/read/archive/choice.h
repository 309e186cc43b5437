/* Which part of a ZIP archive is the model. */
#ifndef READ_ARCHIVE_CHOICE_H
#define READ_ARCHIVE_CHOICE_H

#include "read/archive/package.h"

/* Whether the archive is itself a 3MF file. */
bool is_threemf(const package *archive);

/* Fails unless there is just one, in one format or in several. */
burin_status choose_model(const reader *model, const package *archive, uint32_t *chosen);

#endif
