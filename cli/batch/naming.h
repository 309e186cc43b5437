/* What a model's pictures are called. A name follows from the model's path and the base folder
 * alone, and two paths never share one, so shards need not know of each other. */
#ifndef CLI_BATCH_NAMING_H
#define CLI_BATCH_NAMING_H

#include "files.h"

#define RECORDS_FOLDER ".burin"
#define REPORT_FILE "report.jsonl"
#define CONTACT_SHEET_FILE "contact-sheet.html"

/* The end of `source` that lies under `base`, or all of it. Both are from path_absolute. */
const char *name_under(const char *base, const char *source);

/* From what name_under gave to the start of the pictures' paths in the output folder. */
bool name_pictures(const char *name, char stem[PATH_MAX]);

#endif
