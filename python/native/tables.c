/* What the library lists: options, passes, layers and formats. */
#include "handles.h"

static const char *type_name(burin_option_type type) {
    switch (type) {
    case BURIN_OPTION_SWITCH:
        return "switch";
    case BURIN_OPTION_INTEGER:
        return "integer";
    case BURIN_OPTION_NUMBER:
        return "number";
    case BURIN_OPTION_CHOICE:
        return "choice";
    case BURIN_OPTION_CHOICES:
        return "choices";
    case BURIN_OPTION_VECTOR:
        return "vector";
    case BURIN_OPTION_SIZE:
        return "size";
    case BURIN_OPTION_LENGTH:
        return "length";
    case BURIN_OPTION_COLOR:
        return "color";
    case BURIN_OPTION_PATH:
        return "path";
    case BURIN_OPTION_PER_LAYER:
        return "per-layer";
    default:
        return "text";
    }
}

static PyObject *list_of(const char *const *names) {
    PyObject *list = PyList_New(0);
    for (; list && names && *names; names++)
        list_append(&list, PyUnicode_FromString(*names));
    return list;
}

static const char *or_empty(const char *text) { return text ? text : ""; }

static PyObject *options(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    PyObject *list = PyList_New(0);
    burin_option row = burin_option_defaults();
    for (size_t i = 0; list && burin_option_at(i, &row); i++)
        list_append(&list,
                    Py_BuildValue("sssssNssN", row.name, type_name(row.type),
                                  or_empty(row.default_value), row.help, or_empty(row.placeholder),
                                  list_of(row.choices), or_empty(row.expected), row.applies_to,
                                  PyBool_FromLong(row.is_for_models)));
    return list;
}

static PyObject *passes(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    PyObject *list = PyList_New(0);
    burin_option row = burin_option_defaults();
    burin_option_find("pass", &row);
    for (burin_pass pass = 0; list && row.choices[pass]; pass++)
        list_append(&list, Py_BuildValue("ssi", row.choices[pass], burin_pass_type(pass),
                                         burin_pass_channels(pass)));
    return list;
}

static PyObject *layers(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    PyObject *list = PyList_New(0);
    for (burin_layer layer = 0; list && burin_layer_name(layer); layer++)
        list_append(&list, PyUnicode_FromString(burin_layer_name(layer)));
    return list;
}

static PyObject *format_of_path(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *path;
    if (!PyArg_ParseTuple(arguments, "y", &path))
        return NULL;
    const burin_format *format = burin_format_of_path(path);
    return Py_BuildValue("z", format ? format->name : NULL);
}

PyMethodDef table_methods[] = {
    METHOD(options), METHOD(passes), METHOD(layers), METHOD(format_of_path), {0}};
