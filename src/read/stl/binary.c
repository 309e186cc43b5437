/* Binary STL: 80 bytes of header, a count, then records of a normal, three points and two spare
 * bytes, in which two competing conventions keep a colour. */
#include "read/bytes.h"
#include "read/formats.h"
#include "scene/meshes/weld.h"

enum {
    HEADER_BYTES = 80,
    FIRST_RECORD = 84,
    RECORD_BYTES = 50,
    POINTS_OFFSET = 12,
    SPARE_OFFSET = 48,
    COLOR_FLAG = 0x8000,
    POINTS_BYTES = 36,
    RECORDS_TO_RELEASE = 1 << 18
};

typedef struct stl {
    const source *file;
    const char *records;
    size_t count;
    const char *magics_color; /* the whole part's, in a header from Materialise Magics */
    atomic_bool has_colors;
    welding welded;
    burin_color *colors;
} stl;

bool stl_size_matches(span bytes) {
    return span_size(bytes) >= FIRST_RECORD &&
           span_size(bytes) - FIRST_RECORD ==
               (uint64_t)load_uint32(bytes.at + HEADER_BYTES) * RECORD_BYTES;
}

bool stl_size_is_plausible(span bytes) {
    if (span_size(bytes) <= FIRST_RECORD)
        return false;
    uint64_t promised = (uint64_t)load_uint32(bytes.at + HEADER_BYTES) * RECORD_BYTES;
    bytes.at += FIRST_RECORD;
    return span_size(bytes) % RECORD_BYTES == 0 ||
           (promised > 0 && promised < span_size(bytes) &&
            span_is_padding((span){bytes.at + promised, bytes.end}));
}

static burin_status count_records(const source *file, size_t *count) {
    if (span_size(file->bytes) < FIRST_RECORD)
        return DAMAGED(file, NULL, "the file is cut short inside a binary STL's header");
    span body = {file->bytes.at + FIRST_RECORD, file->bytes.end};
    size_t promised = load_uint32(file->bytes.at + HEADER_BYTES);
    size_t held = span_size(body) / RECORD_BYTES;
    bool is_whole = span_size(body) % RECORD_BYTES == 0;
    *count = promised;
    if (promised == held ||
        (promised < held && span_is_padding((span){body.at + promised * RECORD_BYTES, body.end})))
        return BURIN_OK;
    if (is_whole) {
        source_warn(file, NULL, "the header promises %zu triangles, but the file holds %zu",
                    promised, held);
        *count = held;
        return BURIN_OK;
    }
    if (promised > held || promised == 0)
        return DAMAGED(file, NULL,
                       "the file is cut short or is no STL: it ends inside triangle %zu of %zu",
                       held + 1, promised);
    source_warn(file, NULL, "ignored %zu bytes after the %zu triangles that the header promises",
                span_size(body) - promised * RECORD_BYTES, promised);
    return BURIN_OK;
}

/* Magics clears the flag on a face with its own colour; VisCAM and SolidView set it. All zeros and
 * all ones are what writers leave there when they mean nothing. */
static bool has_own_color(const stl *part, uint16_t spare) {
    return spare != 0 && spare != UINT16_MAX && !(spare & COLOR_FLAG) == !!part->magics_color;
}

static uint8_t five_bit_channel(uint16_t spare, int shift) {
    return (uint8_t)(((spare >> shift & 31) * 255 + 15) / 31);
}

static burin_color face_color(const stl *part, uint16_t spare) {
    const uint8_t *whole = (const uint8_t *)part->magics_color;
    if (!has_own_color(part, spare))
        return whole ? (burin_color){whole[0], whole[1], whole[2], 255}
                     : (burin_color){255, 255, 255, 255};
    return (burin_color){five_bit_channel(spare, whole ? 0 : 10), five_bit_channel(spare, 5),
                         five_bit_channel(spare, whole ? 10 : 0), 255};
}

/* The flag alone may mean black, but is also what some exporters put on every face. */
static void load_points(void *job, chunk corners, void *coordinates) {
    stl *part = job;
    const size_t first = corners.begin / 3, end = corners.end / 3;
    const char *records = part->records;
    bool has_colors = false;
    for (size_t i = first; i < end; i++) {
        const char *record = records + i * RECORD_BYTES;
        memcpy((char *)coordinates + (i - first) * POINTS_BYTES, record + POINTS_OFFSET,
               POINTS_BYTES);
        uint16_t spare = load_uint16(record + SPARE_OFFSET);
        has_colors |= spare != COLOR_FLAG && has_own_color(part, spare);
    }
    if (has_colors)
        part->has_colors = true;
    if (first / RECORDS_TO_RELEASE < end / RECORDS_TO_RELEASE) /* for the peak of memory */
        source_done_with(part->file, (span){records + (end - RECORDS_TO_RELEASE) * RECORD_BYTES,
                                            records + end * RECORD_BYTES});
}

static burin_status read_colors(burin_context *context, stl *part, burin_attribute *colors) {
    TRY(ALLOCATE(context, part->colors, part->count));
    for (size_t i = 0; i < part->count; i++)
        part->colors[i] =
            face_color(part, load_uint16(part->records + i * RECORD_BYTES + SPARE_OFFSET));
    colors->values = (burin_array){part->colors, part->count, 0, BURIN_UINT8};
    colors->rate = BURIN_PER_FACE;
    return BURIN_OK;
}

static burin_status read_records(reader *model, stl *part) {
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){part->records, 3 * part->count, 0, BURIN_FLOAT32};
    data.face_count = part->count;
    const point_source points = {data.points.count, false, load_points, part};
    TRY(reader_naming_file(model, weld_points(model->context, points, &part->welded)));
    if (part->has_colors)
        TRY(read_colors(model->context, part, &data.colors));
    source_close(&model->file); /* so that it does not add to the peak of memory */
    return reader_add_welded(model, &data, &part->welded, span_of(""));
}

burin_status stl_read_binary(reader *model) {
    stl part = {.file = &model->file};
    TRY(count_records(&model->file, &part.count));
    TRY(reader_check_triangles(model, part.count));
    const char *start = model->file.bytes.at;
    const char *label = span_find((span){start, start + HEADER_BYTES - 3}, "COLOR=");
    part.magics_color = label ? label + strlen("COLOR=") : NULL;
    part.records = start + FIRST_RECORD;
    burin_status status = read_records(model, &part);
    welding_free(&part.welded);
    memory_free(part.colors);
    return status;
}
