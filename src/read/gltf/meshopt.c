/* EXT_meshopt_compression. The library asserts what is checked here. */
#include "base/library.h"
#include "read/gltf/buffers.h"

#include <meshoptimizer.h>

#define MESHOPTIMIZER_FUNCTIONS(X)                                                                 \
    X(meshopt_decodeVertexBuffer)                                                                  \
    X(meshopt_decodeIndexBuffer)                                                                   \
    X(meshopt_decodeIndexSequence)                                                                 \
    X(meshopt_decodeFilterOct)                                                                     \
    X(meshopt_decodeFilterQuat)                                                                    \
    X(meshopt_decodeFilterExp)

typedef LIBRARY_TABLE(MESHOPTIMIZER) meshopt_table;

enum { MOST_STRIDE = 256, UNKNOWN_VERSION = -1 };

typedef struct stream {
    size_t count, stride;
    __typeof__(meshopt_decodeVertexBuffer) *decode;
    __typeof__(meshopt_decodeFilterOct) *filter;
} stream;

static bool choose_decoder(const meshopt_table *call, span mode, stream *chosen) {
    size_t stride = chosen->stride;
    if (text_is(mode, "ATTRIBUTES") && stride > 0 && stride <= MOST_STRIDE && stride % 4 == 0)
        chosen->decode = call->meshopt_decodeVertexBuffer;
    if (text_is(mode, "TRIANGLES") && (stride == 2 || stride == 4) && chosen->count % 3 == 0)
        chosen->decode = call->meshopt_decodeIndexBuffer;
    if (text_is(mode, "INDICES") && (stride == 2 || stride == 4))
        chosen->decode = call->meshopt_decodeIndexSequence;
    return chosen->decode && chosen->count != SIZE_MAX;
}

static bool choose_filter(const meshopt_table *call, span name, stream *chosen) {
    if (text_is(name, "OCTAHEDRAL") && (chosen->stride == 4 || chosen->stride == 8))
        chosen->filter = call->meshopt_decodeFilterOct;
    if (text_is(name, "QUATERNION") && chosen->stride == 8)
        chosen->filter = call->meshopt_decodeFilterQuat;
    if (text_is(name, "EXPONENTIAL") && chosen->stride % 4 == 0)
        chosen->filter = call->meshopt_decodeFilterExp;
    return chosen->filter || span_is_empty(name) || text_is(name, "NONE");
}

burin_status gltf_decode_meshopt(const gltf *file, const json_t *settings, span packed,
                                 source *data) {
    const source *model = &file->model->file;
    meshopt_table call;
    TRY(LIBRARY_BIND(MESHOPTIMIZER, file->context, model->name, &call));
    stream chosen = {whole_number(member(settings, "count")),
                     whole_number(member(settings, "byteStride")), NULL, NULL};
    span filter = text_in(member(settings, "filter"));
    if (!choose_decoder(&call, text_in(member(settings, "mode")), &chosen))
        return GLTF_DAMAGED(file, "a view's meshopt mode, count and stride do not agree");
    if (!choose_filter(&call, filter, &chosen))
        return REFUSE(model, BURIN_ERROR_UNSUPPORTED,
                      "the meshopt filter %.*s is not read at a stride of %zu", QUOTE(filter),
                      chosen.stride);
    TRY(gltf_allocate_unpacked(file, chosen.count, chosen.stride, data));
    int result = chosen.decode(data->block, chosen.count, chosen.stride,
                               (const unsigned char *)packed.at, span_size(packed));
    if (result == UNKNOWN_VERSION)
        return REFUSE(model, BURIN_ERROR_UNSUPPORTED,
                      "its meshopt data is damaged, or needs a later libmeshoptimizer");
    if (result != 0)
        return GLTF_DAMAGED(file, "its meshopt data is damaged");
    if (chosen.filter)
        chosen.filter(data->block, chosen.count, chosen.stride);
    return BURIN_OK;
}
