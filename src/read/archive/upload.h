/* A ZIP archive that stands in for a model's folder. Nothing of it is written to disk. */
#ifndef READ_ARCHIVE_UPLOAD_H
#define READ_ARCHIVE_UPLOAD_H

#include "read/assets.h"

typedef struct upload upload;

/* As asset_find, in the archive that the model came from and in any that holds that one. */
bool upload_find(const upload *folder, const char *referrer, span name, asset *found);

/* Unpacks what was so found. */
burin_status upload_load(const asset *found, source *file);

#endif
