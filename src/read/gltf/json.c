/* Exporters write NaN and Infinity into bounds and extras, and names in old encodings. Such a file
 * is parsed again, with those respelled. */
#include "read/gltf/json.h"

#include "read/number.h"

#include <stdio.h>

enum { FLAGS = JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL };

static span take_string(span *text) {
    span string = {text->at, text->at + 1};
    while (string.end < text->end && *string.end != '"')
        string.end += *string.end == '\\' && text->end - string.end > 1 ? 2 : 1;
    text->at = string.end += string.end < text->end;
    return string;
}

/* Jansson takes only UTF-8. A string that is not is taken as Latin-1. */
static burin_status copy_string(burin_context *context, span *text, byte_array *out) {
    span string = take_string(text);
    json_t *valid = json_stringn(string.at, span_size(string));
    json_decref(valid);
    if (valid)
        return bytes_append(context, out, string);
    for (const char *c = string.at; c < string.end; c++) {
        char escape[sizeof "\\u0000"];
        (void)snprintf(escape, sizeof escape, "\\u%04x", (uint8_t)*c);
        TRY(bytes_append(context, out,
                         (uint8_t)*c > INT8_MAX ? span_of(escape) : (span){c, c + 1}));
    }
    return BURIN_OK;
}

static bool ends_word(char c) { return is_space(c) || strchr("\",:[]{}", c); }

static burin_status copy_word(burin_context *context, span *text, byte_array *out) {
    span word = {text->at, text->at + 1};
    while (!ends_word(*word.at) && word.end < text->end && !ends_word(*word.end))
        word.end++;
    text->at = word.end;
    span digits = word;
    double value;
    bool is_unbounded = number_take(&digits, &(number_style){0}, &value) && !isfinite(value);
    return bytes_append(context, out, is_unbounded ? span_of("null") : word);
}

static burin_status respell(burin_context *context, span text, byte_array *out) {
    while (!span_is_empty(text))
        TRY(*text.at == '"' ? copy_string(context, &text, out) : copy_word(context, &text, out));
    return BURIN_OK;
}

static burin_status parse_respelled(const source *file, span text, json_t **root) {
    source copy = {.context = file->context, .name = file->name};
    byte_array bytes = {0};
    TRY(source_adopt_if(&copy, &bytes, respell(file->context, text, &bytes)));
    copy.newline = file->newline;
    json_error_t error;
    *root = json_loadb(copy.bytes.at, span_size(copy.bytes), FLAGS, &error);
    if (!*root)
        source_set_error(&copy, span_head(copy.bytes, (size_t)error.position).end,
                         "damaged JSON: %s", error.text);
    source_close(&copy);
    return *root ? BURIN_OK : BURIN_ERROR_FORMAT;
}

burin_status gltf_parse_json(const source *file, span text, json_t **root) {
    if (span_is_empty(text))
        return DAMAGED(file, NULL, "the file has no JSON");
    *root = json_loadb(text.at, span_size(text), FLAGS, NULL);
    return *root ? BURIN_OK : parse_respelled(file, text, root);
}
