/* XML as a stream of elements. */
#ifndef READ_ARCHIVE_XML_H
#define READ_ARCHIVE_XML_H

#include "read/reader.h"

enum { XML_PIECE_BYTES = 1 << 16 };

/* Names come without their prefixes; `attributes` is names and values in turn, up to a NULL. */
typedef struct xml_handler {
    burin_status (*start)(void *user, const char *element, const char **attributes);
    burin_status (*end)(void *user, const char *element); /* may be NULL */
    void *user;
    burin_status (*text)(void *user, span piece); /* may be NULL */
} xml_handler;

typedef struct xml_input {
    /* Gives at most XML_PIECE_BYTES, and none at the end. */
    burin_status (*read)(void *user, void *piece, size_t *size);
    void *user;
    const char *part; /* its name in an archive; NULL if it is the model's own file */
} xml_input;

/* Puts the file, the part and the line before the message of any BURIN_ERROR_FORMAT that the
 * handler gives. */
burin_status xml_parse(const reader *model, xml_input input, xml_handler handler);

/* The same for the model's own file. */
burin_status xml_parse_model(const reader *model, xml_handler handler);

/* By its name without a prefix; NULL if it is not there. */
const char *xml_attribute(const char **attributes, const char *name);

/* The same, but empty if it is not there. */
static inline const char *xml_text(const char **attributes, const char *name) {
    const char *value = xml_attribute(attributes, name);
    return value ? value : "";
}

#endif
