#include "commands/json_file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *json_of_text(const char *text) {
    json_t *string = json_string(text);
    char *ascii = string ? NULL : malloc(strlen(text) * strlen("\\xE9") + 1), *next = ascii;
    if (!ascii)
        return string;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        next += sprintf(next, *byte > SCHAR_MAX ? "\\x%02X" : "%c", *byte);
    string = json_stringn(ascii, (size_t)(next - ascii));
    free(ascii);
    return string;
}

static burin_status write_line(burin_context *context, const char *path, char *text) {
    size_t length = strlen(text);
    text[length] = '\n';
    burin_output *output;
    burin_status status = burin_output_open(context, path, &output);
    if (status == BURIN_OK)
        status = burin_output_write(context, output, text, length + 1);
    if (status == BURIN_OK)
        status = burin_output_commit(context, output);
    burin_output_destroy(output);
    return status;
}

outcome json_file_write(burin_context *context, const char *path, json_t *value) {
    char *text = value ? json_dumps(value, 0) : NULL;
    json_decref(value);
    if (!text)
        return COMPLAIN(FAILED, "%s: the values cannot be written as JSON", path);
    burin_status status = write_line(context, path, text);
    free(text);
    return report(context, status);
}
