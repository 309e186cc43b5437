/* libdraco has no C interface. This is a module of its own, so that only a file that needs it loads
 * the C++ runtime. */
#include "decoded.h"

#include <cstring>
#include <draco/compression/decode.h>

namespace {

template <typename T> void put(char *&out, const T &value) {
    std::memcpy(out, &value, sizeof value);
    out += sizeof value;
}

size_t decoded_size(const draco::Mesh &mesh) {
    size_t size = sizeof(draco_header) + sizeof(uint32_t[3]) * mesh.num_faces();
    for (int i = 0; i < mesh.num_attributes(); i++)
        size += sizeof(draco_attribute) +
                sizeof(float) * mesh.attribute(i)->num_components() * mesh.num_points();
    return size;
}

/* The accessor says whether integers are normalised, whatever Draco's own flag does. */
bool put_attribute(char *&out, draco::PointAttribute &attribute, uint32_t point_count) {
    uint32_t width = attribute.num_components();
    put(out, draco_attribute{attribute.unique_id(), width,
                             draco::IsDataTypeIntegral(attribute.data_type())});
    attribute.set_normalized(false);
    float values[UINT8_MAX];
    for (draco::PointIndex point(0); point < point_count; ++point) {
        draco::AttributeValueIndex index = attribute.mapped_index(point);
        if (index.value() >= attribute.size() || !attribute.ConvertValue(index, values))
            return false;
        std::memcpy(out, values, width * sizeof *values);
        out += width * sizeof *values;
    }
    return true;
}

bool put_mesh(char *out, draco::Mesh &mesh) {
    put(out, draco_header{mesh.num_faces(), mesh.num_points()});
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (draco::PointIndex corner : mesh.face(face))
            put(out, corner.value());
    for (int i = 0; i < mesh.num_attributes(); i++)
        if (!put_attribute(out, *mesh.attribute(i), mesh.num_points()))
            return false;
    return true;
}

} // namespace

bool burin_draco_decode(const char *bytes, size_t size, draco_reserve *reserve, void *user) try {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes, size);
    auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!result.ok())
        return false;
    draco::Mesh &mesh = *result.value();
    void *room = reserve(user, decoded_size(mesh));
    return room && put_mesh(static_cast<char *>(room), mesh);
} catch (const std::exception &) {
    return false;
}
