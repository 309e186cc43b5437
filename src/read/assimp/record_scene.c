/* Walks Assimp's tree of nodes, and writes each mesh and material before its first use. */
#include "read/assimp/import.h"

#include "read/assimp/blend.h"

#include <assimp/commonMetaData.h>
#include <assimp/metadata.h>

_Static_assert(sizeof(ai_real) == sizeof(float), "Assimp is expected in single precision");

typedef struct recorded_material {
    uint32_t number;
    uv_mapping mapping;
} recorded_material;

/* Numbers among the records are BURIN_NONE until they are written. */
typedef struct walk {
    importer *job;
    burin_context *context;
    uint32_t *meshes;
    recorded_material *materials;
    uint32_t mesh_count, material_count;
    image_numbers images;
    end_record end;
} walk;

static burin_status record_faces(walk *state, const struct aiMesh *mesh) {
    byte_array *records = &state->job->records;
    size_t faces = 0, corners = 0;
    for (const struct aiFace *face = mesh->mFaces; face != mesh->mFaces + mesh->mNumFaces; face++)
        if (face->mNumIndices >= 3)
            faces++, corners += face->mNumIndices;
    state->end.skipped += mesh->mNumFaces - faces;
    void *out;
    TRY(record_reserve(state->context, records, faces * sizeof(uint32_t), &out));
    for (uint32_t i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices >= 3)
            out = mempcpy(out, &mesh->mFaces[i].mNumIndices, sizeof(uint32_t));
    TRY(record_reserve(state->context, records, corners * sizeof(uint32_t), &out));
    for (uint32_t i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices >= 3)
            out = mempcpy(out, mesh->mFaces[i].mIndices,
                          mesh->mFaces[i].mNumIndices * sizeof(uint32_t));
    return BURIN_OK;
}

static burin_status record_uvs(walk *state, const struct aiMesh *mesh, const uv_mapping *mapping) {
    const struct aiVector3D *uvs = NULL;
    if (mapping->channel < AI_MAX_NUMBER_OF_TEXTURECOORDS)
        uvs = mesh->mTextureCoords[mesh->mTextureCoords[mapping->channel] ? mapping->channel : 0];
    size_t count = uvs ? mesh->mNumVertices : 0;
    void *block;
    TRY(record_reserve(state->context, &state->job->records, count * sizeof(float[2]), &block));
    for (size_t i = 0; i < 2 * count; i++) {
        const double *row = mapping->rows[i % 2];
        ((float *)block)[i] = (float)(row[0] * uvs[i / 2].x + row[1] * uvs[i / 2].y + row[2]);
    }
    return BURIN_OK;
}

/* Beside an image, only glTF says that colours tint it; elsewhere they are data for shaders.
 * Assimp leaves alpha at 0 where the file has none. */
static burin_status record_colors(walk *state, const struct aiMesh *mesh, bool has_image) {
    const struct aiColor4D *colors = has_image && !state->job->is_gltf ? NULL : mesh->mColors[0];
    size_t count = colors ? mesh->mNumVertices : 0;
    bool has_alpha = false;
    for (size_t i = 0; i < count; i++)
        has_alpha |= colors[i].a > 0;
    void *block;
    TRY(record_reserve(state->context, &state->job->records, count * sizeof(burin_color), &block));
    for (size_t i = 0; i < count; i++)
        ((burin_color *)block)[i] = color_from_assimp(state->job, colors[i].r, colors[i].g,
                                                      colors[i].b, has_alpha ? colors[i].a : 1);
    return BURIN_OK;
}

static burin_status record_mesh(walk *state, const struct aiMesh *mesh) {
    importer *job = state->job;
    recorded_material material = {BURIN_NONE, {.channel = BURIN_NONE}};
    if (mesh->mMaterialIndex < job->scene->mNumMaterials) {
        recorded_material *known = &state->materials[mesh->mMaterialIndex];
        if (known->number == BURIN_NONE) {
            known->number = state->material_count++;
            TRY(record_material(job, mesh->mMaterialIndex, &state->images, &known->mapping));
        }
        material = *known;
    }
    size_t vector_bytes = mesh->mNumVertices * sizeof *mesh->mVertices;
    TRY(record_start(state->context, &job->records, RECORD_MESH, &material.number,
                     sizeof material.number));
    TRY(record_put(state->context, &job->records, mesh->mVertices, vector_bytes));
    TRY(record_faces(state, mesh));
    /* From a .blend Assimp gives each point's mean normal, even where its faces are flat. */
    TRY(record_put(state->context, &job->records,
                   text_is(job->extension, "blend") ? NULL : mesh->mNormals, vector_bytes));
    TRY(record_uvs(state, mesh, &material.mapping));
    return record_colors(state, mesh, material.mapping.is_for_color);
}

static burin_transform transform_of(const struct aiNode *node) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    return (burin_transform){
        {{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}

static burin_status record_object(walk *state, const struct aiNode *node, uint32_t index,
                                  const burin_transform *transform) {
    importer *job = state->job;
    if (index >= job->scene->mNumMeshes || !job->scene->mMeshes[index])
        return DAMAGED(&job->model->file, NULL, "a node names a mesh that the file does not have");
    const struct aiMesh *mesh = job->scene->mMeshes[index];
    if (state->meshes[index] == BURIN_NONE) {
        TRY(record_mesh(state, mesh));
        state->meshes[index] = state->mesh_count++;
    }
    object_record object;
    memset(&object, 0, sizeof object);
    object.transform = *transform;
    object.mesh = state->meshes[index];
    span name = span_of_assimp(node->mName.length ? &node->mName : &mesh->mName);
    TRY(record_start(state->context, &job->records, RECORD_OBJECT, &object, sizeof object));
    return record_put(state->context, &job->records, name.at, span_size(name));
}

/* `transform` includes the node's own. */
static burin_status record_node(walk *state, const struct aiNode *node,
                                const burin_transform *transform, uint32_t depth) {
    TRY(reader_check_depth(state->job->model, depth));
    for (uint32_t i = 0; i < node->mNumMeshes; i++)
        TRY(record_object(state, node, node->mMeshes[i], transform));
    for (uint32_t i = 0; i < node->mNumChildren; i++) {
        const struct aiNode *child = node->mChildren[i];
        burin_transform own = transform_of(child), whole = transform_compose(transform, &own);
        TRY(record_node(state, child, &whole, depth + 1));
    }
    return BURIN_OK;
}

static double metadata_number(const struct aiMetadata *metadata, const char *key, double absent) {
    for (uint32_t i = 0; metadata && i < metadata->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &metadata->mValues[i];
        if (!text_is(span_of_assimp(&metadata->mKeys[i]), key))
            continue;
        return entry->mType == AI_INT32    ? *(const int32_t *)entry->mData
               : entry->mType == AI_FLOAT  ? *(const float *)entry->mData
               : entry->mType == AI_DOUBLE ? *(const double *)entry->mData
                                           : absent;
    }
    return absent;
}

static span metadata_text(const struct aiMetadata *metadata, const char *key) {
    for (uint32_t i = 0; metadata && i < metadata->mNumProperties; i++)
        if (text_is(span_of_assimp(&metadata->mKeys[i]), key) &&
            metadata->mValues[i].mType == AI_AISTRING)
            return span_of_assimp(metadata->mValues[i].mData);
    return span_of("");
}

/* Blender has kept its materials in linear light since 2.5, and exports them as they are. */
static bool has_linear_materials(const importer *job) {
    const int first_linear = 250;
    span generator = metadata_text(job->scene->mMetaData, AI_METADATA_SOURCE_GENERATOR);
    if (text_is(job->extension, "blend"))
        return blend_version(job->model->file.bytes) >= first_linear;
    return text_is_among(job->extension, "fbx dae zae") && span_find(generator, "Blender") &&
           !span_find(generator, "Blender v:2.4") && !span_find(generator, "Blender version 2.4");
}

/* Learns the unit and the up axis. For some formats Assimp's root turns the model Y-up and scales
 * it to metres; that is read off and dropped, which leaves the file's own coordinates. */
static burin_transform choose_frame(walk *state) {
    const importer *job = state->job;
    const double metre = 1000, centimetre = 10, z_axis = 2, unit_rounding = 1e5;
    burin_transform root = transform_of(job->scene->mRootNode);
    end_record *end = &state->end;
    bool is_z_up = text_is(job->extension, "blend") ||
                   metadata_number(job->scene->mMetaData, "UpAxis", 1) == z_axis;
    end->up = is_z_up ? BURIN_UP_Z : BURIN_UP_Y;
    end->unit = job->is_gltf
                    ? metre
                    : centimetre * metadata_number(job->scene->mMetaData, "UnitScaleFactor", 0);
    /* An FBX file's root has no transform; from 5.4 on, Assimp gives it one. */
    if (text_is(job->extension, "fbx"))
        return transform_identity();
    vec3 up = transform_row(&root, 1).normal;
    if (!text_is_among(job->extension, "dae zae ifc ifczip 3ds prj ase") ||
        greater(up.y, up.z) < 0.99 * vec3_length(up))
        return root;
    end->up = up.z > up.y ? BURIN_UP_Z : BURIN_UP_Y;
    if (text_is_among(job->extension, "dae zae ifc ifczip"))
        end->unit = round(metre * vec3_length(up) * unit_rounding) / unit_rounding;
    return transform_identity();
}

static burin_status new_numbers(burin_context *context, void *pointer, size_t count, size_t size) {
    void *block = memory_alloc(context, count, size);
    memcpy(pointer, &block, sizeof block);
    if (!block)
        return BURIN_ERROR_MEMORY;
    memset(block, 0xff, count * size);
    return BURIN_OK;
}

static burin_status warn_of_up_axis(importer *job) {
    static const char warning[] = "its up axis is neither +Y nor +Z; --up turns the camera to suit";
    const struct aiMetadata *metadata = job->scene->mMetaData;
    if (metadata_number(metadata, "UpAxis", 1) != 0 &&
        metadata_number(metadata, "UpAxisSign", 1) >= 0)
        return BURIN_OK;
    return record_start(job->model->context, &job->records, RECORD_WARNING, warning,
                        strlen(warning));
}

static burin_status record_all(walk *state) {
    const struct aiScene *scene = state->job->scene;
    burin_context *context = state->context;
    TRY(new_numbers(context, &state->meshes, scene->mNumMeshes, sizeof *state->meshes));
    TRY(new_numbers(context, &state->materials, scene->mNumMaterials, sizeof *state->materials));
    TRY(new_numbers(context, &state->images.embedded, scene->mNumTextures, sizeof(uint32_t)));
    TRY(warn_of_up_axis(state->job));
    if (scene->mRootNode) {
        burin_transform frame = choose_frame(state);
        TRY(record_node(state, scene->mRootNode, &frame, 0));
    }
    return record_start(context, &state->job->records, RECORD_END, &state->end, sizeof state->end);
}

burin_status record_scene(importer *job) {
    job->has_linear_materials = has_linear_materials(job);
    walk state = {.job = job, .context = job->model->context};
    burin_status status = record_all(&state);
    memory_free(state.meshes);
    memory_free(state.materials);
    memory_free(state.images.embedded);
    return status;
}
