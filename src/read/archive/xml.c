#include "read/archive/xml.h"

#include "base/library.h"

#include <expat.h>
#include <stdio.h>

#define EXPAT_FUNCTIONS(X)                                                                         \
    X(XML_ParserCreate)                                                                            \
    X(XML_ParserFree)                                                                              \
    X(XML_GetCurrentLineNumber)                                                                    \
    X(XML_StopParser)                                                                              \
    X(XML_GetErrorCode)                                                                            \
    X(XML_ErrorString)                                                                             \
    X(XML_SetUserData)                                                                             \
    X(XML_SetElementHandler)                                                                       \
    X(XML_SetCharacterDataHandler)                                                                 \
    X(XML_GetBuffer)                                                                               \
    X(XML_ParseBuffer)

typedef struct xml_run {
    const reader *model;
    xml_input input;
    LIBRARY_TABLE(EXPAT) xml;
    XML_Parser parser;
    xml_handler handler;
    burin_status status;
    unsigned long line; /* of the failure */
} xml_run;

static const char *without_prefix(const char *name) {
    for (const char *c = name; *c; c++)
        if (*c == ':')
            return c + 1;
    return name;
}

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(without_prefix(*attributes), name) == 0)
            return attributes[1];
    return NULL;
}

static void stop_on_failure(xml_run *run, burin_status status) {
    if (status == BURIN_OK)
        return;
    run->status = status;
    run->line = run->xml.XML_GetCurrentLineNumber(run->parser);
    (void)run->xml.XML_StopParser(run->parser, XML_FALSE);
}

static void on_start(void *user, const char *element, const char **attributes) {
    xml_run *run = user;
    if (run->status == BURIN_OK)
        stop_on_failure(run,
                        run->handler.start(run->handler.user, without_prefix(element), attributes));
}

static void on_end(void *user, const char *element) {
    xml_run *run = user;
    if (run->status == BURIN_OK && run->handler.end)
        stop_on_failure(run, run->handler.end(run->handler.user, without_prefix(element)));
}

static void on_text(void *user, const char *text, int size) {
    xml_run *run = user;
    if (run->status == BURIN_OK)
        stop_on_failure(run, run->handler.text(run->handler.user, (span){text, text + size}));
}

static burin_status damaged_at(const xml_run *run, unsigned long line, const char *kind,
                               const char *cause) {
    const char *part = run->input.part;
    return FAIL(run->model->context, BURIN_ERROR_FORMAT, "%.600s%s%s:%lu: %s%s",
                run->model->file.name, part ? ": " : "", part ? part : "", line, kind, cause);
}

static burin_status explain_failure(const xml_run *run) {
    enum XML_Error error = run->xml.XML_GetErrorCode(run->parser);
    if (run->status == BURIN_ERROR_FORMAT) {
        char cause[MESSAGE_CAPACITY];
        (void)snprintf(cause, sizeof cause, "%s", burin_context_error(run->model->context));
        return damaged_at(run, run->line, "", cause);
    }
    if (run->status != BURIN_OK)
        return run->status;
    if (error == XML_ERROR_NO_MEMORY)
        return BURIN_ERROR_MEMORY;
    return damaged_at(run, run->xml.XML_GetCurrentLineNumber(run->parser),
                      "damaged XML: ", run->xml.XML_ErrorString(error));
}

static burin_status parse_pieces(xml_run *run) {
    run->xml.XML_SetUserData(run->parser, run);
    run->xml.XML_SetElementHandler(run->parser, on_start, on_end);
    run->xml.XML_SetCharacterDataHandler(run->parser, run->handler.text ? on_text : NULL);
    for (size_t size = 1; size > 0;) {
        void *piece = run->xml.XML_GetBuffer(run->parser, XML_PIECE_BYTES);
        if (!piece)
            return BURIN_ERROR_MEMORY;
        TRY(run->input.read(run->input.user, piece, &size));
        if (run->xml.XML_ParseBuffer(run->parser, (int)size, size == 0) != XML_STATUS_OK)
            return explain_failure(run);
    }
    return BURIN_OK;
}

burin_status xml_parse(const reader *model, xml_input input, xml_handler handler) {
    xml_run run = {.model = model, .input = input, .handler = handler};
    TRY(LIBRARY_BIND(EXPAT, model->context, model->file.name, &run.xml));
    run.parser = run.xml.XML_ParserCreate(NULL);
    burin_status status = run.parser ? parse_pieces(&run) : BURIN_ERROR_MEMORY;
    run.xml.XML_ParserFree(run.parser);
    return status;
}

static burin_status read_memory(void *user, void *piece, size_t *size) {
    source *rest = user;
    *size = span_size(span_head(rest->bytes, XML_PIECE_BYTES));
    memcpy(piece, rest->bytes.at, *size);
    rest->bytes.at += *size;
    return context_poll(rest->context);
}

burin_status xml_parse_model(const reader *model, xml_handler handler) {
    source rest = model->file;
    return xml_parse(model, (xml_input){read_memory, &rest, NULL}, handler);
}
