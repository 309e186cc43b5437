#include "writing.h"

#include <stdio.h>

void gltf_put_members(const char *format, ...) {
    char members[4096], text[sizeof members + 64];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(members, sizeof members, format, values);
    va_end(values);
    (void)snprintf(text, sizeof text, "{'asset':{'version':'2.0'},%s}", members);
    for (char *c = text; (c = strchr(c, '\''));)
        *c = '"';
    file_put("a.gltf", text);
}
