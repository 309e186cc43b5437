#include "read/3mf/package.h"

#include "base/library.h"

#include <expat.h>
#include <limits.h>
#include <zip.h>

#define ZIP_FUNCTIONS(X)                                                                           \
    X(zip_source_buffer_create)                                                                    \
    X(zip_source_free)                                                                             \
    X(zip_open_from_source)                                                                        \
    X(zip_discard)                                                                                 \
    X(zip_get_num_entries)                                                                         \
    X(zip_name_locate)                                                                             \
    X(zip_stat_index)                                                                              \
    X(zip_fopen_index)                                                                             \
    X(zip_fread)                                                                                   \
    X(zip_fclose)                                                                                  \
    X(zip_strerror)                                                                                \
    X(zip_file_strerror)

#define EXPAT_FUNCTIONS(X)                                                                         \
    X(XML_ParserCreate)                                                                            \
    X(XML_ParserFree)                                                                              \
    X(XML_GetCurrentLineNumber)                                                                    \
    X(XML_StopParser)                                                                              \
    X(XML_GetErrorCode)                                                                            \
    X(XML_ErrorString)                                                                             \
    X(XML_SetUserData)                                                                             \
    X(XML_SetElementHandler)                                                                       \
    X(XML_GetBuffer)                                                                               \
    X(XML_ParseBuffer)

enum { PIECE_BYTES = 1 << 16 };

typedef LIBRARY_TABLE(EXPAT) expat_table;

struct package {
    reader *model;
    LIBRARY_TABLE(ZIP) call;
    expat_table xml;
    zip_t *zip;
};

typedef struct open_part {
    const package *archive;
    zip_file_t *stream;
    const char *name;
    uint64_t bytes_left;
} open_part;

burin_status package_open(reader *model, package **archive) {
    TRY(ALLOCATE_ZEROED(model->context, *archive, 1));
    package *made = *archive;
    made->model = model;
    TRY(LIBRARY_BIND(ZIP, model->context, model->file.name, &made->call));
    TRY(LIBRARY_BIND(EXPAT, model->context, model->file.name, &made->xml));
    span bytes = model->file.bytes;
    zip_source_t *input = made->call.zip_source_buffer_create(bytes.at, span_size(bytes), 0, NULL);
    if (!input)
        return BURIN_ERROR_MEMORY;
    made->zip = made->call.zip_open_from_source(input, ZIP_RDONLY, NULL);
    if (made->zip)
        return BURIN_OK;
    made->call.zip_source_free(input);
    return DAMAGED(&model->file, NULL, "this is not a whole zip archive, as a 3MF file must be");
}

void package_close(package *archive) {
    if (archive && archive->zip)
        archive->call.zip_discard(archive->zip);
    memory_free(archive);
}

uint32_t package_find(const package *archive, const char *name) {
    zip_int64_t part = archive->call.zip_name_locate(archive->zip, name + (*name == '/'), 0);
    char plain[PATH_MAX];
    if (part < 0 && strlen(name) < sizeof plain) {
        text_unescape(span_of(name + (*name == '/')), plain);
        part = archive->call.zip_name_locate(archive->zip, plain, ZIP_FL_NOCASE);
    }
    return part < 0 ? BURIN_NONE : (uint32_t)part;
}

size_t package_count(const package *archive) {
    return (size_t)archive->call.zip_get_num_entries(archive->zip, 0);
}

static burin_status start_part(const package *archive, uint32_t number, open_part *part) {
    reader *model = archive->model;
    zip_stat_t facts;
    zip_file_t *stream = NULL;
    if (archive->call.zip_stat_index(archive->zip, number, 0, &facts) == 0) {
        TRY(reader_check_unpacked(model, facts.size));
        stream = archive->call.zip_fopen_index(archive->zip, number, 0);
    }
    if (!stream)
        return DAMAGED(&model->file, NULL, "cannot unpack it: %s",
                       archive->call.zip_strerror(archive->zip));
    model->unpacked += facts.size;
    *part = (open_part){archive, stream, facts.name, facts.size};
    return BURIN_OK;
}

/* Gives 0 bytes at the end, once the checksum has been found right. */
static burin_status read_piece(open_part *part, void *piece, size_t *size) {
    const package *archive = part->archive;
    TRY(context_poll(archive->model->context));
    zip_int64_t got = archive->call.zip_fread(part->stream, piece, PIECE_BYTES);
    if (got < 0 || (uint64_t)got > part->bytes_left)
        return DAMAGED(&archive->model->file, NULL, "cannot unpack %s: %s", part->name,
                       got < 0 ? archive->call.zip_file_strerror(part->stream)
                               : "it is larger than the archive says");
    *size = (size_t)got;
    part->bytes_left -= *size;
    return BURIN_OK;
}

static burin_status read_whole(open_part *part, byte_array *bytes) {
    for (size_t size = 1; size > 0; bytes->count += size) {
        TRY(ARRAY_RESERVE(part->archive->model->context, bytes, bytes->count + PIECE_BYTES));
        TRY(read_piece(part, bytes->items + bytes->count, &size));
    }
    return BURIN_OK;
}

burin_status package_load(const package *archive, uint32_t number, source *file) {
    open_part part;
    TRY(start_part(archive, number, &part));
    byte_array bytes = {0};
    burin_status status = source_adopt_if(file, &bytes, read_whole(&part, &bytes));
    (void)archive->call.zip_fclose(part.stream);
    return status;
}

typedef struct xml_run {
    open_part part;
    expat_table xml;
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
    stop_on_failure(run,
                    run->handler.start(run->handler.user, without_prefix(element), attributes));
}

static void on_end(void *user, const char *element) {
    xml_run *run = user;
    if (run->status == BURIN_OK && run->handler.end)
        stop_on_failure(run, run->handler.end(run->handler.user, without_prefix(element)));
}

static burin_status explain_failure(const xml_run *run) {
    const reader *model = run->part.archive->model;
    enum XML_Error error = run->xml.XML_GetErrorCode(run->parser);
    if (run->status == BURIN_ERROR_FORMAT)
        return DAMAGED(&model->file, NULL, "%s:%lu: %s", run->part.name, run->line,
                       burin_context_error(model->context));
    if (run->status != BURIN_OK)
        return run->status;
    if (error == XML_ERROR_NO_MEMORY)
        return BURIN_ERROR_MEMORY;
    return DAMAGED(&model->file, NULL, "%s:%lu: damaged XML: %s", run->part.name,
                   run->xml.XML_GetCurrentLineNumber(run->parser), run->xml.XML_ErrorString(error));
}

static burin_status parse_pieces(xml_run *run) {
    run->xml.XML_SetUserData(run->parser, run);
    run->xml.XML_SetElementHandler(run->parser, on_start, on_end);
    for (size_t size = 1; size > 0;) {
        void *piece = run->xml.XML_GetBuffer(run->parser, PIECE_BYTES);
        if (!piece)
            return BURIN_ERROR_MEMORY;
        TRY(read_piece(&run->part, piece, &size));
        if (run->xml.XML_ParseBuffer(run->parser, (int)size, size == 0) != XML_STATUS_OK)
            return explain_failure(run);
    }
    return BURIN_OK;
}

burin_status package_parse(const package *archive, uint32_t number, xml_handler handler) {
    xml_run run = {.xml = archive->xml, .handler = handler};
    TRY(start_part(archive, number, &run.part));
    run.parser = run.xml.XML_ParserCreate(NULL);
    burin_status status = run.parser ? parse_pieces(&run) : BURIN_ERROR_MEMORY;
    run.xml.XML_ParserFree(run.parser);
    (void)archive->call.zip_fclose(run.part.stream);
    return status;
}
