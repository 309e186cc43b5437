#include "read/formats.h"

#include "read/assets.h"
#include "read/bytes.h"

enum { SNIFFED_BYTES = 1 << 16, TEXT_PROOF_BYTES = 512 };

/* Formats go by their usual extensions here. These two have none of their own. */
#define TEXT_STL "ascii-stl"
#define LFS_POINTER "git-lfs"

span format_extension(const char *name) {
    span leaf = path_leaf(span_of(name));
    if (span_size(leaf) > 3 && text_is((span){leaf.end - 3, leaf.end}, ".gz"))
        leaf.end -= 3;
    const char *dot = memrchr(leaf.at, '.', span_size(leaf));
    return (span){dot ? dot + 1 : leaf.end, leaf.end};
}

static const char *zip_format(span extension) {
    return text_is_among(extension, "zae pk3") ? NULL : text_is(extension, "3mf") ? "3mf" : "zip";
}

static const char *binary_format(span bytes, span extension) {
    const uint16_t main_chunk_3ds = 0x4d4d;
    if (span_starts(bytes, "PK\3\4") || span_starts(bytes, "PK\5\6"))
        return zip_format(extension);
    if (span_starts(bytes, "glTF") && span_size(bytes) > 8 && load_uint32(bytes.at + 4) <= 2)
        return "glb";
    if (span_starts(bytes, "Kaydara FBX Binary"))
        return "fbx";
    if (span_starts(bytes, "BLENDER-") || span_starts(bytes, "BLENDER_") ||
        span_starts(bytes, "BLENDER17-"))
        return "blend";
    if (span_size(bytes) > 6 && load_uint16(bytes.at) == main_chunk_3ds &&
        load_uint32(bytes.at + 2) == span_size(bytes))
        return "3ds";
    return NULL;
}

/* The start of the file, without a byte order mark. Of UTF-16 it keeps the low bytes, which is
 * enough to tell keywords by. */
static span sniffed_head(span bytes, char narrowed[TEXT_PROOF_BYTES]) {
    bool is_big_endian = span_starts(bytes, "\xfe\xff");
    if (!is_big_endian && !span_starts(bytes, "\xff\xfe")) {
        bytes.at += span_starts(bytes, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
        return span_head(bytes, SNIFFED_BYTES);
    }
    size_t count = 0;
    for (; count < TEXT_PROOF_BYTES && 2 * count + 4 <= span_size(bytes); count++)
        narrowed[count] = bytes.at[2 * count + 2 + is_big_endian];
    return (span){narrowed, narrowed + count};
}

static bool is_text(span head) {
    head = span_head(text_unpadded(head), TEXT_PROOF_BYTES);
    for (const char *c = head.at; c < head.end; c++)
        if ((unsigned char)*c < ' ' && !is_space(*c))
            return false;
    return true;
}

static const char *format_by_row(span row, bool is_first) {
    if (is_first && off_has_keyword(row))
        return "off";
    span word = text_take_word(&row);
    vec3 point;
    if (is_first && text_is(word, "ply"))
        return "ply";
    if (text_is(word, "facet") && text_is(text_peek_word(row), "normal"))
        return TEXT_STL;
    if (text_is(word, "mtllib") ||
        (text_is(word, "v") && number_take_point(&row, &(number_style){0}, &point)))
        return "obj";
    return NULL;
}

/* Elsewhere those letters may start the name of a file or a part. */
static bool has_ifc_schema(span head) {
    const char *schema = span_find(head, "FILE_SCHEMA");
    const char *end = schema ? span_find((span){schema, head.end}, ";") : NULL;
    return span_find(end ? (span){schema, end} : head, "'IFC");
}

/* The first line has its section's letter in column 73, and then its number. */
static bool has_iges_start(span head) {
    const size_t letter = 72, width = 80;
    return span_size(head) > width && !memchr(head.at, '\n', width) && head.at[letter] == 'S' &&
           text_is_among(text_trimmed((span){head.at + letter + 1, head.at + width}), "1 0000001");
}

/* Comments may come before the first section. */
static bool is_dxf(span head) {
    char newline = span_find(head, "\n") ? '\n' : '\r';
    span code, value;
    do {
        code = text_trimmed(text_take_line(&head, newline));
        value = text_trimmed(text_take_line(&head, newline));
    } while (text_is(code, "999"));
    return text_is(code, "0") && text_is(value, "SECTION");
}

/* Many binary STL files start with "solid" too, so that word counts only in clean text. */
static const char *text_format(span head) {
    if (has_iges_start(head))
        return "iges";
    text_skip_gaps(&head);
    if (span_starts(head, "{"))
        return span_find(head, "\"asset\"") || span_find(head, "\"accessors\"") ? "gltf" : NULL;
    if (span_starts(head, "<"))
        return span_find(head, "<COLLADA") ? "dae" : span_find(head, "<amf") ? "amf" : NULL;
    if (span_starts(head, "#VRML"))
        return "wrl";
    if (span_starts(head, "ISO-10303-21"))
        return has_ifc_schema(head) ? "ifc" : "step";
    if (is_dxf(head))
        return "dxf";
    if (span_starts(head, "; FBX"))
        return "fbx";
    if (span_starts(head, "version https://git-lfs"))
        return LFS_POINTER;
    if (text_is(text_peek_word(head), "solid") && is_text(head))
        return TEXT_STL;
    char newline = span_find(head, "\n") ? '\n' : '\r';
    const char *format = NULL;
    for (bool is_first = true; !format && !span_is_empty(head); is_first = false)
        format = format_by_row(text_take_row(&head, newline), is_first);
    return format;
}

static span format_of(const source *file) {
    if (stl_size_matches(file->bytes) && !span_starts(file->bytes, "glTF\2"))
        return span_of("stl");
    span extension = format_extension(file->name);
    char narrowed[TEXT_PROOF_BYTES];
    span head = sniffed_head(file->bytes, narrowed);
    bool has_text = is_text(head);
    const char *format = binary_format(file->bytes, extension);
    if (!format)
        format = text_format(head);
    if (format)
        return span_of(format);
    if (text_is(extension, "stl"))
        return span_of(has_text ? TEXT_STL : "stl");
    bool is_unhelpful =
        span_is_empty(extension) ||
        text_is_among(extension, "obj ply off 3mf glb gltf fbx dae bin dat tmp txt");
    return !has_text && is_unhelpful && stl_size_is_plausible(file->bytes) ? span_of("stl")
                                                                           : extension;
}

burin_status format_choose(reader *model, span *format) {
    source *file = &model->file;
    if (span_starts(file->bytes, "\x1f\x8b\x08") && !stl_size_matches(file->bytes))
        TRY(gzip_unpack(file, model->options.max_unpacked_bytes));
    if (span_is_empty(file->bytes))
        return DAMAGED(file, NULL, "no triangles: the file is empty");
    *format = format_of(file);
    return BURIN_OK;
}

/* Why a file of this format cannot be drawn; NULL if it may be. */
static const char *refusal(span format) {
    if (text_is_among(format, "brep sat x_t sldprt sldasm ipt f3d fcstd 3dm"))
        return "this is a CAD program's own format; export it as STEP";
    if (text_is_among(format, "xyz pts pcd las laz e57"))
        return POINT_CLOUD_ADVICE;
    if (text_is(format, LFS_POINTER))
        return "this is a Git LFS pointer, not the model; fetch that with \"git lfs pull\"";
    return NULL;
}

burin_status format_read(reader *model) {
    static const struct {
        const char *format;
        burin_status (*read)(reader *model);
    } readers[] = {{"stl", stl_read_binary},
                   {TEXT_STL, stl_read_text},
                   {"obj", obj_read},
                   {"ply", ply_read},
                   {"off", off_read},
                   {"3mf", threemf_read},
                   {"gltf glb vrm", gltf_read},
                   {"step stp p21 stpz", step_read},
                   {"iges igs", iges_read},
                   {"zip", zip_read},
                   {"amf", amf_read},
                   {"dxf", dxf_read},
                   {"ifc", ifc_read}};
    const source *file = &model->file;
    span format;
    TRY(format_choose(model, &format));
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        if (text_is_among(format, readers[i].format))
            return readers[i].read(model);
    const char *reason = refusal(format);
    if (reason)
        return REFUSE(file, BURIN_ERROR_UNSUPPORTED, "%s", reason);
    return assimp_read(model, format);
}
