/* A .blend file is a header and blocks. Each block gives the number of its struct, which the block
 * DNA1 names. */
#include "read/assimp/blend.h"

#include "read/bytes.h"
#include "read/number.h"

enum { HEADER_BYTES = 12, VERSION_AT = 9, WITH_COLLECTIONS = 280, WITHOUT_MVERT = 400 };

typedef struct blend_block {
    span code, bytes;
    uint32_t structure;
} blend_block;

typedef struct blend_file {
    span blocks;
    size_t pointer_bytes;
    bool is_big_endian;
    ARRAY(span) types, structures; /* their names */
} blend_file;

/* From Blender 5 the header is longer, and gives its own size first. */
int blend_version(span bytes) {
    if (!span_starts(bytes, "BLENDER") || span_size(bytes) < 2 * (size_t)HEADER_BYTES)
        return 0;
    const char *digits =
        bytes.at + (is_digit(bytes.at[strlen("BLENDER")]) ? HEADER_BYTES + 2 : VERSION_AT);
    int64_t version;
    return number_take_digits(&(span){digits, digits + 3}, &version) ? (int)version : 0;
}

static span take_bytes(span *rest, size_t count) {
    span taken = span_head(*rest, count);
    rest->at = taken.end;
    return taken;
}

/* 0 past the end. */
static uint32_t take_number(const blend_file *file, span *rest, size_t size) {
    span bytes = take_bytes(rest, size);
    return span_size(bytes) < size ? 0
           : size == 2             ? load_ordered16(bytes.at, file->is_big_endian)
                                   : load_ordered32(bytes.at, file->is_big_endian);
}

static blend_block take_block(const blend_file *file, span *rest) {
    blend_block block = {.code = take_bytes(rest, 4)};
    uint32_t size = take_number(file, rest, 4);
    (void)take_bytes(rest, file->pointer_bytes);
    block.structure = take_number(file, rest, 4);
    (void)take_number(file, rest, 4);
    block.bytes = take_bytes(rest, size);
    return block;
}

/* Each table starts on a multiple of four bytes, with a tag. */
static void start_table(span whole, span *rest) {
    (void)take_bytes(rest, (4 - (size_t)(rest->at - whole.at) % 4) % 4 + 4);
}

/* The tables are of fields' names, types' names, types' sizes, and structs. */
static burin_status name_structures(burin_context *context, blend_file *file, span dna) {
    span rest = dna;
    (void)take_bytes(&rest, strlen("SDNANAME"));
    for (uint32_t count = take_number(file, &rest, 4); count > 0 && !span_is_empty(rest); count--)
        (void)text_take_line(&rest, '\0');
    start_table(dna, &rest);
    for (uint32_t count = take_number(file, &rest, 4); count > 0 && !span_is_empty(rest); count--)
        TRY(ARRAY_PUSH(context, &file->types, text_take_line(&rest, '\0')));
    start_table(dna, &rest);
    (void)take_bytes(&rest, 2 * file->types.count);
    start_table(dna, &rest);
    for (uint32_t count = take_number(file, &rest, 4); count > 0 && !span_is_empty(rest); count--) {
        uint32_t type = take_number(file, &rest, 2);
        (void)take_bytes(&rest, 4 * (size_t)take_number(file, &rest, 2));
        TRY(ARRAY_PUSH(context, &file->structures,
                       type < file->types.count ? file->types.items[type] : span_of("")));
    }
    return BURIN_OK;
}

static burin_status find_structures(burin_context *context, blend_file *file) {
    for (span rest = file->blocks; !span_is_empty(rest);) {
        blend_block block = take_block(file, &rest);
        if (span_starts(block.code, "DNA1"))
            return name_structures(context, file, block.bytes);
    }
    return BURIN_OK;
}

/* The kind of a modifier that changes shape and that Assimp does not apply; else empty. */
static span ignored_modifier(span structure) {
    const char *suffix = span_find(structure, "ModifierData");
    span kind = {structure.at, suffix ? suffix : structure.at};
    return text_is_among(kind, "Mirror Subsurf EdgeSplit Collision Triangulate WeightedNormal")
               ? span_of("")
               : kind;
}

static void warn_of_losses(const source *text, const blend_file *file) {
    span modifier = span_of("");
    bool has_other_shapes = false;
    for (span rest = file->blocks; !span_is_empty(rest);) {
        uint32_t number = take_block(file, &rest).structure;
        span name = number < file->structures.count ? file->structures.items[number] : span_of("");
        has_other_shapes |= text_is_among(name, "Curve MetaBall");
        if (span_is_empty(modifier))
            modifier = ignored_modifier(name);
    }
    if (!span_is_empty(modifier))
        source_warn(text, NULL, "modifiers such as %.*s are not applied; " BLEND_ADVICE,
                    QUOTE(modifier));
    if (has_other_shapes)
        source_warn(text, NULL, "curves, text and metaballs are left out; " BLEND_ADVICE);
}

static burin_status refuse_version(const source *file, int version) {
    return REFUSE(file, BURIN_ERROR_UNSUPPORTED,
                  "this is a file of Blender %d.%d, whose meshes Assimp cannot read; " BLEND_ADVICE,
                  version / 100, version % 100);
}

burin_status blend_explain(const source *file, burin_status status) {
    int version = blend_version(file->bytes);
    if (status != BURIN_ERROR_FORMAT || version < WITH_COLLECTIONS)
        return status;
    return refuse_version(file, version);
}

burin_status blend_check(const source *file) {
    span bytes = file->bytes;
    int version = blend_version(bytes);
    if (span_starts(bytes, "\x28\xb5\x2f\xfd"))
        return REFUSE(file, BURIN_ERROR_UNSUPPORTED,
                      "this is a compressed file of Blender 3.0 or later, which Assimp cannot "
                      "read; " BLEND_ADVICE);
    if (version == 0)
        return DAMAGED(file, NULL, "this does not start as a Blender file does");
    if (version >= WITHOUT_MVERT)
        return refuse_version(file, version);
    if (version >= WITH_COLLECTIONS)
        source_warn(file, NULL,
                    "Assimp reads files of Blender 2.80 and later only in part, so objects and "
                    "colours may be missing; " BLEND_ADVICE);
    blend_file blend = {{bytes.at + HEADER_BYTES, bytes.end},
                        bytes.at[VERSION_AT - 2] == '-' ? 8 : 4,
                        .is_big_endian = bytes.at[VERSION_AT - 1] == 'V'};
    burin_status status = find_structures(file->context, &blend);
    if (status == BURIN_OK)
        warn_of_losses(file, &blend);
    ARRAY_FREE(&blend.types);
    ARRAY_FREE(&blend.structures);
    return status;
}
