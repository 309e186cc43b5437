/* A scene's list of objects. */
#include "context.h"

#include "job/options/advice.h"
#include "scene/scene.h"

static PyObject *create_scene(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene;
    if (!PyArg_ParseTuple(arguments, "O&", to_context, &own) ||
        !python_context_check(own, burin_scene_create(own->context, &scene)))
        return NULL;
    return from_scene(scene);
}

static PyObject *append_scene(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene, *other;
    return none_if(PyArg_ParseTuple(arguments, "O&O&O&", to_context, &own, to_scene, &scene,
                                    to_scene, &other) &&
                   python_context_check(own, burin_scene_append(own->context, scene, other)));
}

static PyObject *append_selection(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene;
    burin_job *job;
    const burin_scene *selected;
    return none_if(
        PyArg_ParseTuple(arguments, "O&O&O&", to_context, &own, to_scene, &scene, to_job, &job) &&
        python_context_check(own, burin_job_scene(own->context, job, &selected)) &&
        python_context_check(own, burin_scene_append(own->context, scene, selected)));
}

static PyObject *add_instance(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene, *other;
    Py_ssize_t index;
    const char *name;
    burin_transform transform;
    int joins_last_part = false;
    if (!PyArg_ParseTuple(arguments, "O&O&O&nyO&|p", to_context, &own, to_scene, &scene, to_scene,
                          &other, &index, &name, to_transform, &transform, &joins_last_part))
        return NULL;
    const burin_object *object = burin_scene_object(other, (size_t)index);
    size_t added = burin_scene_object_count(scene);
    if (!python_context_check(own, burin_scene_add(own->context, scene,
                                                   object ? object->mesh : NULL, name, &transform)))
        return NULL;
    if (joins_last_part && added > 0)
        scene->instances.items[added].object.part = scene->instances.items[added - 1].object.part;
    return none_if(true);
}

static PyObject *list_objects(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_scene *scene;
    Py_ssize_t first;
    if (!PyArg_ParseTuple(arguments, "O&n", to_scene, &scene, &first))
        return NULL;
    PyObject *list = PyList_New(0);
    const burin_object *object;
    for (size_t i = (size_t)first; list && (object = burin_scene_object(scene, i)); i++)
        list_append(&list,
                    Py_BuildValue("yy#Nn", object->name, &object->transform,
                                  (Py_ssize_t)sizeof object->transform,
                                  PyBool_FromLong(object->visible), (Py_ssize_t)object->part));
    return list;
}

static PyObject *set_transform(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene;
    Py_ssize_t index;
    burin_transform transform;
    return none_if(PyArg_ParseTuple(arguments, "O&O&nO&", to_context, &own, to_scene, &scene,
                                    &index, to_transform, &transform) &&
                   python_context_check(own, burin_scene_set_transform(own->context, scene,
                                                                       (size_t)index, &transform)));
}

static PyObject *set_visible(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene;
    Py_ssize_t index;
    int visible;
    return none_if(PyArg_ParseTuple(arguments, "O&O&np", to_context, &own, to_scene, &scene, &index,
                                    &visible) &&
                   python_context_check(
                       own, burin_scene_set_visible(own->context, scene, (size_t)index, visible)));
}

static PyObject *read_color(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    const char *text;
    burin_color color;
    if (!PyArg_ParseTuple(arguments, "O&y", to_context, &own, &text) ||
        !python_context_check(own,
                              value_read(own->context, &opaque_color_value, "color", text, &color)))
        return NULL;
    return Py_BuildValue("iii", color.r, color.g, color.b);
}

static PyObject *set_color(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene;
    Py_ssize_t index;
    PyObject *given;
    burin_color color = {0};
    if (!PyArg_ParseTuple(arguments, "O&O&nO", to_context, &own, to_scene, &scene, &index,
                          &given) ||
        (given != Py_None && !PyArg_ParseTuple(given, "bbb", &color.r, &color.g, &color.b)))
        return NULL;
    return none_if(
        python_context_check(own, burin_scene_set_color(own->context, scene, (size_t)index,
                                                        given != Py_None ? &color : NULL)));
}

static PyObject *remove_objects(PyObject *Py_UNUSED(module), PyObject *arguments) {
    python_context *own;
    burin_scene *scene;
    Py_ssize_t first, count;
    return none_if(
        PyArg_ParseTuple(arguments, "O&O&nn", to_context, &own, to_scene, &scene, &first, &count) &&
        python_context_check(
            own, burin_scene_remove(own->context, scene, (size_t)first, (size_t)count)));
}

static PyObject *get_bounds(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_scene *scene;
    burin_vec3 low, high;
    if (!PyArg_ParseTuple(arguments, "O&", to_scene, &scene))
        return NULL;
    if (!burin_scene_bounds(scene, &low, &high))
        return none_if(true);
    return Py_BuildValue("(ddd)(ddd)", low.x, low.y, low.z, high.x, high.y, high.z);
}

static PyObject *get_axes(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_scene *scene;
    if (!PyArg_ParseTuple(arguments, "O&", to_scene, &scene))
        return NULL;
    return Py_BuildValue("di", burin_scene_unit(scene), burin_scene_up_axis(scene));
}

static PyObject *set_axes(PyObject *Py_UNUSED(module), PyObject *arguments) {
    burin_scene *scene;
    double unit;
    int up;
    if (!PyArg_ParseTuple(arguments, "O&(di)", to_scene, &scene, &unit, &up))
        return NULL;
    burin_scene_set_unit(scene, unit);
    burin_scene_set_up_axis(scene, (burin_up)up);
    return none_if(true);
}

PyMethodDef scene_methods[] = {METHOD(create_scene),     METHOD(append_scene),
                               METHOD(append_selection), METHOD(add_instance),
                               METHOD(list_objects),     METHOD(set_transform),
                               METHOD(set_visible),      METHOD(read_color),
                               METHOD(set_color),        METHOD(remove_objects),
                               METHOD(get_bounds),       METHOD(get_axes),
                               METHOD(set_axes),         {0}};
