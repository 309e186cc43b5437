#include "read/archive/package.h"

#include "base/library.h"
#include "read/formats.h"

#include <limits.h>
#include <zip.h>

#define ZIP_FUNCTIONS(X)                                                                           \
    X(zip_source_buffer_create)                                                                    \
    X(zip_source_free)                                                                             \
    X(zip_open_from_source)                                                                        \
    X(zip_discard)                                                                                 \
    X(zip_get_num_entries)                                                                         \
    X(zip_get_name)                                                                                \
    X(zip_name_locate)                                                                             \
    X(zip_stat_index)                                                                              \
    X(zip_fopen_index)                                                                             \
    X(zip_fread)                                                                                   \
    X(zip_fclose)                                                                                  \
    X(zip_strerror)                                                                                \
    X(zip_file_strerror)

struct package {
    reader *model;
    LIBRARY_TABLE(ZIP) call;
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
    span bytes = model->file.bytes;
    zip_source_t *input = made->call.zip_source_buffer_create(bytes.at, span_size(bytes), 0, NULL);
    if (!input)
        return BURIN_ERROR_MEMORY;
    made->zip = made->call.zip_open_from_source(input, ZIP_RDONLY, NULL);
    if (made->zip)
        return BURIN_OK;
    made->call.zip_source_free(input);
    return DAMAGED(&model->file, NULL, "this is not a whole zip archive%s",
                   text_is(format_extension(model->file.name), "3mf") ? ", as a 3MF file must be"
                                                                      : "");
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

const char *package_name(const package *archive, uint32_t number) {
    const char *name = archive->call.zip_get_name(archive->zip, number, 0);
    return name ? name : "";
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
static burin_status read_piece(void *user, void *piece, size_t *size) {
    open_part *part = user;
    const package *archive = part->archive;
    TRY(context_poll(archive->model->context));
    zip_int64_t got = archive->call.zip_fread(part->stream, piece, XML_PIECE_BYTES);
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
        TRY(ARRAY_RESERVE(part->archive->model->context, bytes, bytes->count + XML_PIECE_BYTES));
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

burin_status package_parse(const package *archive, uint32_t number, xml_handler handler) {
    open_part part;
    TRY(start_part(archive, number, &part));
    burin_status status =
        xml_parse(archive->model, (xml_input){read_piece, &part, part.name}, handler);
    (void)archive->call.zip_fclose(part.stream);
    return status;
}
