/* What stands in for the readers that the build leaves out. */
#include "base/library.h"
#include "read/codecs/codecs.h"
#include "read/formats.h"

#ifdef BURIN_WITH_GLTF
#include "read/gltf/buffers.h"
#include "read/gltf/draco.h"
#endif

#ifndef BURIN_WITH_GZIP
burin_status gzip_unpack(source *file, uint64_t max_bytes) {
    (void)max_bytes;
    return LIBRARY_MISSING(file->context, file->name, "gzip", "zlib", "BURIN_GZIP");
}
#endif

#ifndef BURIN_WITH_3MF
burin_status threemf_read(reader *model) {
    return LIBRARY_MISSING(model->context, model->file.name, "3MF", "libzip and Expat,",
                           "BURIN_3MF");
}

burin_status amf_read(reader *model) {
    return LIBRARY_MISSING(model->context, model->file.name, "AMF", "libzip and Expat,",
                           "BURIN_3MF");
}

burin_status zip_read(reader *model) {
    return LIBRARY_MISSING(model->context, model->file.name, "ZIP", "libzip and Expat,",
                           "BURIN_3MF");
}
#endif

#ifndef BURIN_WITH_IFC
burin_status ifc_read(reader *model) {
    return LIBRARY_MISSING(model->context, model->file.name, "IFC", "Jansson", "BURIN_IFC");
}
#endif

#ifndef BURIN_WITH_GLTF
burin_status gltf_read(reader *model) {
    return LIBRARY_MISSING(model->context, model->file.name, "glTF", "Jansson", "BURIN_GLTF");
}
#endif

#if defined(BURIN_WITH_GLTF) && !defined(BURIN_WITH_DRACO)
burin_status gltf_decode_draco_views(gltf *file) {
    return LIBRARY_MISSING(file->context, file->model->file.name, "Draco", "libdraco",
                           "BURIN_DRACO");
}
#endif

#if defined(BURIN_WITH_GLTF) && !defined(BURIN_WITH_MESHOPT)
burin_status gltf_decode_meshopt(const gltf *file, const json_t *settings, span packed,
                                 source *data) {
    (void)settings, (void)packed, (void)data;
    return LIBRARY_MISSING(file->context, file->model->file.name, "meshopt", "meshoptimizer",
                           "BURIN_MESHOPT");
}
#endif

#ifndef BURIN_WITH_ASSIMP
burin_status assimp_read(reader *model, span extension) {
    (void)extension;
    return LIBRARY_MISSING(model->context, model->file.name,
                           "Assimp, which reads FBX, COLLADA and other formats", "Assimp",
                           "BURIN_ASSIMP");
}
#endif

#ifndef BURIN_WITH_SOLIDS
burin_status step_read(reader *model) {
    return LIBRARY_MISSING(model->context, model->file.name, "STEP and IGES",
                           "OpenCASCADE (libocct-data-exchange-dev)", "BURIN_SOLIDS");
}

burin_status iges_read(reader *model) { return step_read(model); }
#endif

#ifndef BURIN_WITH_PNG
burin_status decode_png(burin_context *context, span bytes, bitmap *image) {
    (void)bytes, (void)image;
    return LIBRARY_MISSING(context, CODEC_FAILURE, "PNG", "libpng and zlib,", "BURIN_PNG");
}
#endif

#ifndef BURIN_WITH_JPEG
burin_status decode_jpeg(burin_context *context, span bytes, bitmap *image) {
    (void)bytes, (void)image;
    return LIBRARY_MISSING(context, CODEC_FAILURE, "JPEG", "libjpeg-turbo", "BURIN_JPEG");
}
#endif

#ifndef BURIN_WITH_WEBP
burin_status decode_webp(burin_context *context, span bytes, bitmap *image) {
    (void)bytes, (void)image;
    return LIBRARY_MISSING(context, CODEC_FAILURE, "WebP", "libwebp", "BURIN_WEBP");
}
#endif

#ifndef BURIN_WITH_STB
burin_status decode_tga_or_bmp(burin_context *context, span bytes, bitmap *image) {
    (void)bytes, (void)image;
    return LIBRARY_MISSING(context, CODEC_FAILURE, "TGA and BMP", "libstb", "BURIN_STB");
}
#endif
