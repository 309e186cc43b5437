/* The reader of each format, and the choice among them. */
#ifndef READ_FORMATS_H
#define READ_FORMATS_H

#include "read/reader.h"

#define POINT_CLOUD_ADVICE                                                                         \
    "this is a point cloud; rebuild its surface, as MeshLab and CloudCompare can, and export a "   \
    "mesh"

/* Of a file's name, without its dot or any ".gz". */
span format_extension(const char *name);

/* Undoes any gzip, then tells the format by content or, failing that, by extension. */
burin_status format_choose(reader *model, span *format);

/* The same, and reads the model. */
burin_status format_read(reader *model);

burin_status stl_read_binary(reader *model);
burin_status stl_read_text(reader *model);
burin_status obj_read(reader *model);
/* For a program's output that may not name its MTL file, and that gives the material `placeholder`
 * to faces with no colour. Both may be NULL. */
burin_status obj_read_generated(reader *model, const char *library, const char *placeholder);
burin_status ply_read(reader *model);
burin_status off_read(reader *model);
burin_status threemf_read(reader *model);
/* Passes glTF 1 on to Assimp. The second leaves it unread. */
burin_status gltf_read(reader *model);
burin_status gltf_2_read(reader *model, bool *is_version_1);
burin_status step_read(reader *model);
burin_status iges_read(reader *model);
burin_status amf_read(reader *model);
burin_status dxf_read(reader *model);
burin_status ifc_read(reader *model);
/* The one model in an archive. */
burin_status zip_read(reader *model);
/* `extension` tells Assimp the format. If it is empty, Assimp goes by content. */
burin_status assimp_read(reader *model, span extension);

/* Replaces the file's bytes. */
burin_status gzip_unpack(source *file, uint64_t max_bytes);

/* Binary STL has no signature, so its size must tell: exactly what the header promises, or whole
 * records, or those promised and padding. */
bool stl_size_matches(span bytes);
bool stl_size_is_plausible(span bytes);

bool off_has_keyword(span row);

#endif
