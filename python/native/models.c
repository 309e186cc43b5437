/* Scenes from files, from bytes and from arrays. */
#include "context.h"

#include "base/context.h"

static PyObject *read_files(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    PyObject *names;
    if (!PyArg_ParseTuple(arguments, "O&O&O!", to_context, &own, to_job, &job, &PyTuple_Type,
                          &names))
        return NULL;
    Py_ssize_t count = PyTuple_Size(names);
    const char **paths = PyMem_Calloc((size_t)count, sizeof *paths);
    if (!paths)
        return PyErr_NoMemory();
    bool is_well = true;
    for (Py_ssize_t i = 0; is_well && i < count; i++)
        is_well = PyArg_Parse(PyTuple_GetItem(names, i), "y", &paths[i]);
    is_well =
        is_well && CONTEXT_RUN(own, burin_job_read(own->context, job, paths, (size_t)count, NULL));
    PyMem_Free(paths);
    return none_if(is_well);
}

static PyObject *read_bytes(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_job *job;
    block file;
    const char *name;
    if (!PyArg_ParseTuple(arguments, "O&O&O&y", to_context, &own, to_job, &job, to_block, &file,
                          &name))
        return NULL;
    burin_read_options options = burin_read_defaults();
    burin_job_read_options(job, &options);
    burin_scene *scene = NULL;
    if (CONTEXT_RUN(own,
                    burin_read_memory(own->context, file.data, file.size, name, &options, &scene)))
        return from_scene(scene);
    burin_scene_destroy(scene);
    return NULL;
}

typedef struct image_array {
    block texels;
    int width, height;
} image_array;

typedef struct mesh_arrays {
    block points, corners, sizes, normals, uvs, colors;
    image_array color_image, metal_rough_image, emission_image;
    int has_face_colors, has_material;
    burin_material material;
} mesh_arrays;

static burin_array array_of(block memory, size_t width, burin_scalar type) {
    size_t element = width * (type == BURIN_UINT8 ? 1 : sizeof(double));
    return (burin_array){.data = memory.data, .count = memory.size / element, .type = type};
}

static burin_mesh_data data_of(const mesh_arrays *given) {
    burin_mesh_data data = burin_mesh_defaults();
    data.points = array_of(given->points, 3, BURIN_FLOAT64);
    data.corners = given->corners.data;
    data.face_sizes = given->sizes.data;
    data.face_count = given->sizes.data ? given->sizes.size / sizeof(uint32_t)
                                        : given->corners.size / sizeof(uint32_t[3]);
    data.normals.values = array_of(given->normals, 3, BURIN_FLOAT64);
    data.uvs.values = array_of(given->uvs, 2, BURIN_FLOAT64);
    data.colors.values = array_of(given->colors, 4, BURIN_UINT8);
    data.colors.rate = given->has_face_colors ? BURIN_PER_FACE : BURIN_PER_POINT;
    data.materials = &given->material;
    data.material_count = given->has_material != 0;
    return data;
}

static burin_status texture_of(burin_context *context, image_array image, burin_texture **texture) {
    return image.texels.data ? burin_texture_create(context, image.texels.data, image.width,
                                                    image.height, 0, texture)
                             : BURIN_OK;
}

static burin_status build_scene(burin_context *context, mesh_arrays *given, const char *name,
                                burin_mesh **mesh, burin_scene **scene) {
    TRY(texture_of(context, given->color_image, &given->material.texture));
    TRY(texture_of(context, given->metal_rough_image, &given->material.metal_rough_texture));
    TRY(texture_of(context, given->emission_image, &given->material.emission_texture));
    burin_mesh_data data = data_of(given);
    TRY(burin_mesh_create(context, &data, mesh));
    TRY(burin_scene_create(context, scene));
    return burin_scene_add(context, *scene, *mesh, name, NULL);
}

/* None, or a tuple as in _native.pyi. */
static int to_image(PyObject *object, void *result) {
    image_array *image = result;
    return object == Py_None ||
           (PyArg_ParseTuple(object, "O&ii", to_block, &image->texels, &image->height,
                             &image->width) &&
            block_has_size(image->texels,
                           (size_t)image->width * (size_t)image->height * sizeof(burin_color)));
}

/* The same. */
static int to_material(PyObject *object, void *result) {
    mesh_arrays *given = result;
    burin_material *material = &given->material;
    burin_color *color = &material->color, *glow = &material->emission;
    int alpha = BURIN_ALPHA_OPAQUE;
    given->has_material = object != Py_None;
    if (given->has_material &&
        !PyArg_ParseTuple(object, "(bbbb)idO&ddO&(bbbb)dO&", &color->r, &color->g, &color->b,
                          &color->a, &alpha, &material->alpha_cutoff, to_image, &given->color_image,
                          &material->roughness, &material->metalness, to_image,
                          &given->metal_rough_image, &glow->r, &glow->g, &glow->b, &glow->a,
                          &material->emission_strength, to_image, &given->emission_image))
        return false;
    material->alpha = (burin_alpha)alpha;
    return true;
}

static PyObject *build_mesh(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    const char *name;
    mesh_arrays given = {.material = burin_material_defaults()};
    if (!PyArg_ParseTuple(arguments, "O&yO&O&O&O&O&O&pO&", to_context, &own, &name, to_block,
                          &given.points, to_block, &given.corners, to_block, &given.sizes, to_block,
                          &given.normals, to_block, &given.uvs, to_block, &given.colors,
                          &given.has_face_colors, to_material, &given))
        return NULL;
    burin_mesh *mesh = NULL;
    burin_scene *scene = NULL;
    bool is_built = CONTEXT_RUN(own, build_scene(own->context, &given, name, &mesh, &scene));
    burin_mesh_release(mesh);
    burin_texture_release(given.material.texture);
    burin_texture_release(given.material.metal_rough_texture);
    burin_texture_release(given.material.emission_texture);
    if (is_built)
        return from_scene(scene);
    burin_scene_destroy(scene);
    return NULL;
}

PyMethodDef model_methods[] = {METHOD(read_files), METHOD(read_bytes), METHOD(build_mesh), {0}};
