/* burin._native: the library's calls, with nothing added. _native.pyi gives their arguments. */
#include "context.h"

extern PyMethodDef table_methods[], model_methods[], scene_methods[], job_methods[],
    picture_methods[], file_methods[];

static int add_methods(PyObject *module) {
    PyMethodDef *lists[] = {python_context_methods, table_methods, model_methods,
                            scene_methods,          job_methods,   picture_methods,
                            file_methods,           NULL};
    for (PyMethodDef **list = lists; *list; list++)
        if (PyModule_AddFunctions(module, *list) != 0)
            return -1;
    return PyModule_AddStringConstant(module, "VERSION", burin_version());
}

static PyModuleDef_Slot slots[] = {{Py_mod_exec, (void *)add_methods}, {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "burin._native", .m_slots = slots};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
