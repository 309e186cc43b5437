/* Small glTF files. Quotes in the JSON are written as apostrophes. */
#ifndef TESTS_READ_GLTF_WRITING_H
#define TESTS_READ_GLTF_WRITING_H

#include "reading.h"

/* Writes a.gltf: version 2, with these members. */
__attribute__((format(printf, 1, 2))) void gltf_put_members(const char *format, ...);

#endif
