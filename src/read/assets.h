/* Other files that a model names. They may come from strangers, so only regular files in or under
 * the model's folder or the asset root are ever opened. */
#ifndef READ_ASSETS_H
#define READ_ASSETS_H

#include "read/reader.h"

#include <limits.h>

typedef struct asset {
    char path[PATH_MAX];                 /* on disk, absolute and free of links */
    const struct asset_archive *archive; /* that it is a part of; NULL for a file on disk */
    uint32_t part;
    const char *problem; /* NULL if it was found, else words that follow its name in a message */
} asset;

/* An archive that stands in for the model's folder. */
typedef struct asset_archive {
    bool (*find)(const struct asset_archive *archive, const char *referrer, span name,
                 asset *found);
    burin_status (*load)(const asset *found, source *file);
} asset_archive;

/* Looks beside the file `referrer`, if not NULL, then beside the model. Backslashes, letter case,
 * percent escapes and folders left over from the author's machine are forgiven. */
void asset_find(const reader *model, const char *referrer, span name, asset *found);

/* Loads a file that was found, and names `file` after it. If it cannot be read, sets `problem`. */
burin_status asset_load(const reader *model, asset *found, source *file);

/* Tells the caller of a file or a folder that the scene depends on. */
void asset_report(const burin_read_options *options, const char *path);

/* What follows the last slash or backslash. */
span path_leaf(span path);

#endif
