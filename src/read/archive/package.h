/* A zip archive, whose files are called parts. */
#ifndef READ_ARCHIVE_PACKAGE_H
#define READ_ARCHIVE_PACKAGE_H

#include "read/archive/xml.h"

typedef struct package package;

/* The caller closes `*archive`, even after a failure. */
burin_status package_open(reader *model, package **archive);
void package_close(package *archive);

/* The number of a part, by its name in any letter case; BURIN_NONE if it is not there. */
uint32_t package_find(const package *archive, const char *name);

size_t package_count(const package *archive);
const char *package_name(const package *archive, uint32_t number);

/* Unpacks a part into `file`. */
burin_status package_load(const package *archive, uint32_t number, source *file);

/* Streams a part through the handler, as xml_parse does. */
burin_status package_parse(const package *archive, uint32_t number, xml_handler handler);

#endif
